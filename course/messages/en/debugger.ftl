ambiguous-command = `{ $word }` could be { $names }
no-reverse = `{ $name }` is not a way of running, so it has no reverse
unknown-unit = `{ $other }` is not a unit: those are b, w, f and i
past-last-line = { $file } has only { $lines } lines
unknown-frame = the frames are 0 to { $last }
more-frames = ... and { $count } more: `backtrace N` lists N
frame-at = { $routine }{ $arguments } at { $place }
unknown-topic = `info` tells of { $topics }
none-to-list = There are none.
note-debugger-keys = An empty line repeats. Ctrl-C interrupts. A register that has changed is marked *.
note-going-backwards = To go backwards, put `reverse-` or `r` first: reverse-step, rs, rn, rsq, rsi, rfin, rc.
unknown-point = there is no breakpoint or watchpoint `{ $word }`
watchpoint-set = Watchpoint { $number } on { $what }
breakpoint-set = Breakpoint { $number } at { $subject }
in-runtime = (in the runtime's { $routine })
stopped = In { $place }, step { $step }
stopped-by-interrupt = Interrupted, in { $place }, step { $step }
stopped-at-start = At the start, in { $place }, step { $step }
stopped-at-breakpoint = Breakpoint { $number }, in { $place }, step { $step }
stopped-on-return = Returned { $value }, in { $place }, step { $step }
program-ended = The program has ended with status { $status }, after { $steps } instructions.
run-time-error = Run-time error: { $error }
  .help = help: { $help }
input-prompt = input (Ctrl-D ends it)>{ " " }
cannot-read-input = cannot read the input: { $error }
no-caller = the main program has no caller to return to: `continue` runs it to its end
no-quadruples-to-step = this program has no quadruples: step by line or by instruction
command-usage = write `{ $usage }`
invalid-count = `{ $argument }` is not a count: give a whole number, 1 or more
complaint = error: { $complaint }
value-optimised-out = <optimised out>
value-not-set = <not set>
at-register = register { $register }
watched-change = { $is_backward ->
    [true] Watchpoint { $number }: { $subject } changes from { $old } to { $new } at the next instruction
   *[false] Watchpoint { $number }: { $subject } changes from { $old } to { $new }
  }
not-in-memory = `{ $text }` is not in memory here; without -O, every variable is
not-a-variable = `{ $text }` is not a variable
invalid-condition-code = the condition code is <, = or >
target-optimised-out = `{ $target }` is optimised out here
outside-memory = `{ $text }` is outside memory
shared-register = `{ $name }` shares a register with another value here: step on, and try again
error-with-help = { $error }; { $help }
not-an-expression = `{ $text }` is not a Pascal expression
expression-has-effects = the debugger calls none of the program's routines, and reads no input
needs-optimised-out = a value that this needs is optimised out
unsuitable-value = { $text } does not suit
address-outside-memory = address { $address } is outside memory
operand-outside-memory = operand: { $place }, which is outside memory
operand-in-memory = { $unit ->
    [byte] operand: the byte at { $place }, now { $value }
    [float] operand: the float at { $place }, now { $value }
   *[word] operand: the word at { $place }, now { $value }
  }
operand-address = operand: the address { $place }
operand-immediate = operand: the number { $target } itself
indirect-address = { $place }, found in the word at { $pointer }
explained-effect = effect: { $effect }
explained-target = target address: { $sum }
explained-addressing = addressing: { $words }
explained-format = format: { $format }
no-instruction-at-pc = there is no instruction at PC: { $reason }
pc-outside-memory = PC is outside memory: the program has returned
unknown-address = `{ $base }` is not a label, a variable in memory, a $register or a hexadecimal address
no-activation-records = only a Pascal program has activation records and a display
location-at-address = { $location }, address { $address }
no-code-from-line = there is no code from line { $line } on
no-lines-to-break-at = an object program has no lines: give `*ADDRESS`
unknown-source = `{ $name }` is not a source of this program
no-source-for-location = there is no source for `{ $location }`
