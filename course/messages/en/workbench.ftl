## The machine

machine-running = Running · { $steps } executed
machine-at-start = At the start · { $steps } executed
machine-needs-input = Waiting for input · { $steps } executed
machine-halted = Halted · { $steps } executed
machine-halted-with-status = Halted with status { $status } · { $steps } executed
machine-failed = Run-time error · { $steps } executed
machine-in-routine = In { $routine } · { $steps } executed
machine-at-breakpoint = At a breakpoint · { $steps } executed
machine-paused = Paused · { $steps } executed

## Files and limits

unencodable-document = { $name } is in { $encoding }, which has no `{ $lacking }`
unknown-encoding = there is no encoding `{ $name }`
workbench-takes-no-input = the workbench reads no file, so it takes no `--input`
workbench-step-limit = in the workbench `--max-steps` is at most { $max_steps }
document-too-large = it passes the workbench's limit of { $limit } MiB
too-much-typed = a program takes at most { $limit } MiB of typed input
one-pass-quadruples-note = One-pass code has no quadruples.
not-editable = { $name } is not text
not-a-program = { $name } is not a program
form-with-blocks = this is a document with `sicpas` blocks, and no form; change its kind under File
no-such-tab = no tab is called `{ $name }`
machine-dropped = this window's machine has made room for others; press Run again
question-unreadable = the page and the engine do not understand each other: { $error }
left-out-of-build = this build has only the views and the machine
kind-of-file = { $kind ->
    [pascal] Pascal
    [asm] Assembly
    [quad] Quadruples
    [object] Object program
    [hex] Instructions in hexadecimal
    [grammar] Grammar
    [automaton] Automaton
    [markdown] Document
    [form] Form of an assignment
   *[text] Data
  }

## The editor

fix-write = Write `{ $text }`
fix-add = Add `{ $text }`
fix-remove = Remove `{ $text }`
fix-space = Write an ordinary space
unit-has-no-code = A unit is compiled with the program that uses it, from a tab of the unit's own name. Here it is only checked.
predefined-word = predefined

## Views that have nothing to show

nothing-to-show = There is nothing of this kind to show.
table-is-empty = There are none.
notice-with-help = { $message }; { $help }
beyond-the-book = This view knows only the book's grammar, Fig. 5.2, so try it on `stats.pas` or on a fragment such as `X := A + B * C`. As it stands, { $why }.
type-a-sentence = Type a sentence to parse in the field above.
type-some-strings = Type some strings in the field above, with blanks between them.
type-another-automaton = Type a regular expression, or the name of another tab, in the field above.

## Options

option-of-page-library = Other tabs, in which to look for what the program leaves undefined
option-of-page-sentence = The sentence to parse
option-of-page-method = The method of parsing
option-of-page-start = The start symbol, if not the grammar's own
option-of-page-lex = A tab with the LEX rules that scan the sentence
option-of-page-other-grammar = Another tab, or `book`, to set the precedence matrix against
option-of-page-state = Show only these states
option-of-page-on = The strings to run on; one that is empty or has a blank goes between double quotes
option-of-page-other-automaton = A regular expression, or another tab, to compare with
