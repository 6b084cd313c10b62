### Conditions, temporary breakpoints and displays, in Traditional Chinese (Taiwan). Model-written.

## Conditions and temporary breakpoints

condition-missing = 請在 `if` 之後寫條件
condition-not-boolean = `{ $text }` 既非真也非假：條件必須是布林運算式，例如 `i = 3`
condition-not-comparison = `{ $text }` 不是像 `$X >= 6` 或 `COUNT = 0` 這樣的比較
condition-not-number = `{ $text }` 不是單一的字組、位元組或浮點數，無法比較
condition-failed = 第 { $number } 點的條件在這裡沒有值：{ $reason }
point-with-condition = { $point }，條件是 { $condition }
temporary-breakpoint = 暫時中斷點
temporary-breakpoint-set = 暫時中斷點 { $number } 設在 { $subject }
stopped-at-temporary-breakpoint = 暫時中斷點 { $number }，位於 { $place }，第 { $step } 步

## Expressions that are shown at every stop

unknown-display = 沒有編號為 `{ $word }` 的運算式；`info display` 會列出它們
display-without-value = <錯誤：{ $reason }>
