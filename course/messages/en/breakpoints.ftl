## Conditions and temporary breakpoints

condition-missing = write a condition after `if`
condition-not-boolean = `{ $text }` is neither true nor false: a condition is a Boolean expression, such as `i = 3`
condition-not-comparison = `{ $text }` is not a comparison, such as `$X >= 6` or `COUNT = 0`
condition-not-number = `{ $text }` is not one word, byte or float, so it cannot be compared
condition-failed = The condition of point { $number } has no value here: { $reason }
point-with-condition = { $point }, if { $condition }
temporary-breakpoint = temporary breakpoint
temporary-breakpoint-set = Temporary breakpoint { $number } at { $subject }
stopped-at-temporary-breakpoint = Temporary breakpoint { $number }, in { $place }, step { $step }

## Expressions that are shown at every stop

unknown-display = no expression has the number `{ $word }`; `info display` lists them
display-without-value = <error: { $reason }>
