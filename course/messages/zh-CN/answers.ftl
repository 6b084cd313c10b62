### 读取答案及指出一般错误的消息。简体中文，由模型翻译（model-written）。

no-checker = 无法检查视图 `{ $view }` 的答案
  .help = 可以检查的视图有：{ $checked }
no-table-in-answer = 从这里往下找不到含有 { $columns } 各列的表
  .help = 请把列名写在各行上方；`--blank` 会给出待填写的表
answer-too-long = `{ $name }` 超过 { $most } 行
answer-not-text = `{ $name }` 不是文本、电子表格或 Word 文档
  .help = 请把表存为 .xlsx、.docx 或 .csv，或粘贴到文本文件中
spreadsheet-too-large = `{ $name }` 的单元格远多于答案所需
unreadable-spreadsheet = 无法把 `{ $name }` 作为电子表格读取：{ $reason }
verdict-title = 你的答案
nothing-filled-in = 没有填写任何内容
cell-wrong = “{ $label }”不是 `{ $written }`
not-hexadecimal = `{ $written }` 不是十六进制数
decimal-for-hexadecimal = `{ $written }` 是十进制，而“{ $label }”要用十六进制
cell-not-wanted = 这一行的“{ $label }”应留空
cell-empty = “{ $label }”没有填写
unknown-heading = 无法识别列名 `{ $heading }`，而且缺少 `{ $label }` 列
cell-rounded = 电子表格把这个单元格四舍五入成了 `{ $written }`
  .help = 请把这一列的格式设为文本，再重新输入这个单元格
missing-column = 缺少 `{ $label }` 列
row-missing = 少了一行
row-missing-after = 第 { $row } 行之后少了一行
given-cells = { $cells } { $cell }
given-row-missing = 缺少 `{ $given }` 那一行
row-not-wanted = 表中不应有这一行
word-document-too-large = `{ $name }` 的文字太多，不像是答案
unreadable-document = 无法把 `{ $name }` 作为 Word 文档读取：{ $reason }
matrix-cell-astray = `{ $text }` 的上方没有列名
matrix-cell-unknown = `{ $equation }` 不是这张表的单元格：请在方括号中写出行与列，再写 `=`
matrix-row-unknown = 这张表没有 `{ $name }` 这一行
no-matrix-in-answer = 从这里往下找不到带有本题表头的表
  .help = `--blank` 会给出待填写的表
quoted-heading = “{ $label }”
