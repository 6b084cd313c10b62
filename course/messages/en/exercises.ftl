# Choosing an exercise, and practising.

unknown-generator = `{ $name }` has no generator { $number }: its latest is { $last }
exercises-title = Kinds of exercise
unknown-exercise = there is no kind of exercise `{ $name }`
  .help = `sicpas exercise` lists the kinds
