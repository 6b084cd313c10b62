# Choosing an exercise, and practising.

unknown-generator = `{ $name }` has no generator { $number }: its latest is { $last }
exercises-title = Kinds of exercise
unknown-exercise = there is no kind of exercise `{ $name }`
  .help = `sicpas exercise` lists the kinds
practise-fill = Enter alone keeps what a cell has, and `-` empties it. Where no rows are given, an empty row is the last.
practise-hint-title = The key starts so
practise-no-hint = Any more would be the whole key. Type `key` to see it.
practise-wrong = Not yet: { $percent }% is right, but { $reason }.
practise-wrong-row = Not yet: { $percent }% is right. In row { $row }: { $reason }.
practise-wrong-cell = Not yet: { $percent }% is right. In row { $row }, at { $column }: { $reason }.
practise-right = Right.
practise-unreadable = I cannot read line { $line } of that: { $problem }. Try again, or type `fill`.
practise-prompt = answer>{ " " }
practise-help = Type or paste your answer, a row to a line, and then an empty line. You need type only the columns that are empty. Or type `fill` to be asked cell by cell, `hint` for a row of the key, `key` for all of it, `show` to see the problem again, `skip`, or `quit`.
practise-form-title = Your answer has these columns
practise-summary = You solved { $solved } of { $tried } without hints.
practise-heading = Problem { $number }: { $kind }, level { $level }, seed { $seed }
