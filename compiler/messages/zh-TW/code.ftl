### Code generation, in Traditional Chinese (Taiwan). Model-written.

internal-error = 編譯器內部錯誤：{ $fault }
program-too-large = 程式放不進機器的 1 MiB：程式碼有 { $code } 個位元組，資料有 { $data } 個
  .code = -O2 和 --no-checks 都能縮短程式碼
compiled-at-o2 = 用 -O3 時程式放不進機器的記憶體，所以改用 -O2 編譯
largest-variables = 變數之中，{ $sizes }
variable-size = `{ $name }` 佔 { $size } 個位元組
