### 条件断点、临时断点和自动显示的消息。简体中文，由模型翻译（model-written）。

condition-missing = 请在 `if` 后写出条件
condition-not-boolean = `{ $text }` 没有真假：条件应为布尔表达式，如 `i = 3`
condition-not-comparison = `{ $text }` 不是 `$X >= 6` 或 `COUNT = 0` 这样的比较
condition-not-number = `{ $text }` 不是单个字、字节或浮点数，无法比较
condition-failed = { $number } 号点的条件在这里无法求值：{ $reason }
point-with-condition = { $point }，条件为 { $condition }
temporary-breakpoint = 临时断点
temporary-breakpoint-set = 临时断点 { $number } 设在 { $subject }
stopped-at-temporary-breakpoint = 临时断点 { $number }，位于 { $place }，第 { $step } 步
unknown-display = 没有编号为 `{ $word }` 的表达式；`info display` 可列出它们
display-without-value = <错误：{ $reason }>
