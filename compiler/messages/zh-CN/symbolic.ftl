### 以字母为上下界的数组的消息。简体中文，由模型翻译（model-written）。

needs-numeric-bounds = 这里 `{ $ty }` 的上下界必须是数
  .help = 以字母为上下界的数组只有地址公式；请用 CONST 给这些字母赋值
