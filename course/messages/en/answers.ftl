# Reading an answer, and what is said of any wrong one.

no-checker = an answer to the view `{ $view }` cannot be checked
  .help = these views can: { $checked }
no-table-in-answer = no table with the columns { $columns } starts here or below
  .help = put the names of the columns above the rows; `--blank` gives a table to fill in
answer-too-long = `{ $name }` has more than { $most } lines
answer-not-text = `{ $name }` is not text, a spreadsheet or a Word document
  .help = save the table as .xlsx, .docx or .csv, or paste it into a text file
spreadsheet-too-large = `{ $name }` has far more cells than an answer needs
unreadable-spreadsheet = `{ $name }` cannot be read as a spreadsheet: { $reason }
verdict-title = Your answer
nothing-filled-in = nothing has been filled in
cell-wrong = the { $label } is not `{ $written }`
not-hexadecimal = `{ $written }` is not a number in hexadecimal
decimal-for-hexadecimal = `{ $written }` is decimal, and the { $label } is written in hexadecimal
cell-not-wanted = this row has no { $label }
cell-empty = the { $label } is not filled in
unknown-heading = the heading `{ $heading }` is not known, and the column `{ $label }` is missing
cell-rounded = a spreadsheet has rounded this cell to `{ $written }`
  .help = format the column as text, and type the cell again
missing-column = the column `{ $label }` is missing
row-missing = a row is missing
row-missing-after = a row is missing after row { $row }
given-cells = { $cells } { $cell }
given-row-missing = the row for `{ $given }` is missing
row-not-wanted = this row does not belong in the table
word-document-too-large = `{ $name }` has too much text to be an answer
unreadable-document = `{ $name }` cannot be read as a Word document: { $reason }
matrix-cell-astray = `{ $text }` stands below no heading
matrix-cell-unknown = `{ $equation }` is no cell of this table: write its row and its column in brackets, then `=`
matrix-row-unknown = this table has no row for `{ $name }`
no-matrix-in-answer = no table with the headings of this question starts here or below
  .help = `--blank` gives a table to fill in
quoted-heading = `{ $label }`
