### Bounds that are letters, in Traditional Chinese (Taiwan). Model-written.

## Bounds that are letters

needs-numeric-bounds = 在這裡，`{ $ty }` 的上下界必須是數字
  .help = 以字母為上下界的陣列只有位址公式；請用 CONST 給這些字母值
