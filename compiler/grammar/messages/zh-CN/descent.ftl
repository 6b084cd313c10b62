### 递归下降过程的消息。简体中文，由模型翻译（model-written）。

procedures-too-large = 在 `{ $name }` 处，过程超过了 { $depth } 层、{ $size } 个符号的上限
