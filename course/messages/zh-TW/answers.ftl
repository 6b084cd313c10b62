### Reading an answer, and what is said of any wrong one, in Traditional Chinese (Taiwan). Model-written.

no-checker = 檢視 `{ $view }` 的答案無法檢查
  .help = 可以檢查的檢視有：{ $checked }
no-table-in-answer = 從這裡往下找不到含有 { $columns } 各欄的表格
  .help = 請在各列上方寫出欄名；`--blank` 會給出待填的表格
answer-too-long = `{ $name }` 超過 { $most } 行
answer-not-text = `{ $name }` 不是文字檔、試算表或 Word 文件
  .help = 請把表格存成 .xlsx、.docx 或 .csv，或貼到文字檔中
spreadsheet-too-large = `{ $name }` 的儲存格遠多於答案所需
unreadable-spreadsheet = 無法以試算表讀取 `{ $name }`：{ $reason }
verdict-title = 你的答案
nothing-filled-in = 什麼都沒有填
cell-wrong = 「{ $label }」不是 `{ $written }`
not-hexadecimal = `{ $written }` 不是十六進位數
decimal-for-hexadecimal = `{ $written }` 是十進位，而「{ $label }」要用十六進位寫
cell-not-wanted = 這一列沒有「{ $label }」
cell-empty = 「{ $label }」沒有填
unknown-heading = 不認得欄名 `{ $heading }`，而且少了 `{ $label }` 這一欄
cell-rounded = 試算表把這一格四捨五入成 `{ $written }`
  .help = 請把這一欄的格式設為文字，再重新輸入這一格
missing-column = 少了 `{ $label }` 這一欄
row-missing = 少了一列
row-missing-after = 第 { $row } 列之後少了一列
given-cells = { $cells } { $cell }
given-row-missing = 少了 `{ $given }` 那一列
row-not-wanted = 表中不該有這一列
word-document-too-large = `{ $name }` 的文字太多，不像是答案
unreadable-document = 無法以 Word 文件讀取 `{ $name }`：{ $reason }
matrix-cell-astray = `{ $text }` 的上方沒有欄名
matrix-cell-unknown = `{ $equation }` 不是這張表的儲存格：請在中括號內寫出列與欄，再寫 `=`
matrix-row-unknown = 這張表沒有 `{ $name }` 這一列
no-matrix-in-answer = 從這裡往下找不到欄名與本題相符的表格
  .help = `--blank` 會給出待填的表格
quoted-heading = 「{ $label }」
