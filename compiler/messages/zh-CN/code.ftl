### 代码生成的消息。简体中文，由模型翻译（model-written）。

internal-error = 编译器内部错误：{ $fault }
program-too-large = 机器的 1 MiB 内存放不下这个程序：代码有 { $code } 字节，数据有 { $data } 字节
  .code = -O2 和 --no-checks 都能缩短代码
compiled-at-o2 = 用 -O3 编译时内存放不下这个程序，所以改用 -O2
largest-variables = 变量中，{ $sizes }
variable-size = `{ $name }` 占 { $size } 字节
