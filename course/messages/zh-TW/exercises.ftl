### Choosing an exercise, and practising, in Traditional Chinese (Taiwan). Model-written.

unknown-generator = `{ $name }` 沒有第 { $number } 版產生器：最新的是第 { $last } 版
exercises-title = 題型
unknown-exercise = 沒有 `{ $name }` 這種題型
  .help = `sicpas exercise` 會列出題型
practise-fill = 直接按 Enter 會保留格子原有的內容，`-` 會清空它。題目沒有給定各列時，以空的一列結束。
practise-hint-title = 解答的開頭
practise-no-hint = 再提示就是完整的解答了。輸入 `key` 可查看。
practise-wrong = 還不對：答對 { $percent }%，但{ $reason }。
practise-wrong-row = 還不對：答對 { $percent }%。第 { $row } 列：{ $reason }。
practise-wrong-cell = 還不對：答對 { $percent }%。第 { $row } 列的「{ $column }」欄：{ $reason }。
practise-right = 答對了。
practise-unreadable = 看不懂第 { $line } 行：{ $problem }。請再試一次，或輸入 `fill`。
practise-prompt = 答案>{ " " }
practise-help = 請輸入或貼上答案，每列一行，最後加一個空白行。只需輸入空著的欄。也可以輸入 `fill` 逐格作答、`hint` 看一列解答、`key` 看完整解答、`show` 再看一次題目、`skip` 跳過，或 `quit` 離開。
practise-form-title = 你的答案要有這些欄
practise-summary = { $tried } 題中，你不靠提示答對了 { $solved } 題。
practise-heading = 第 { $number } 題：{ $kind }，難度 { $level }，種子 { $seed }
