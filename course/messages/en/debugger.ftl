## Commands that are wrong

no-reverse = `{ $name }` is not a way of running, so it has no reverse
unknown-command = there is no command `{ $word }`; { $help }
  .help = `help` lists them
ambiguous-command = `{ $word }` could be { $names }

## Running and stopping

complaint = error: { $complaint }
invalid-count = `{ $argument }` is not a count: give a whole number, 1 or more
command-usage = write `{ $usage }`
no-quadruples-to-step = this program has no quadruples: step by line or by instruction
no-caller = the main program has no caller to return to: `continue` runs it to its end
cannot-read-input = cannot read the input: { $error }
input-prompt = input (Ctrl-D ends it)>{ " " }
run-time-error = Run-time error: { $error }
  .help = help: { $help }
no-frames = The program has ended, so no routine is active.
program-ended = The program has ended with status { $status }, after { $steps } instructions.
stopped-on-return = Returned { $value }, in { $place }, step { $step }
stopped-at-breakpoint = Breakpoint { $number }, in { $place }, step { $step }
stopped-at-start = At the start, in { $place }, step { $step }
stopped-by-interrupt = Interrupted, in { $place }, step { $step }
stopped = In { $place }, step { $step }
in-runtime = (in the runtime's { $routine })
breakpoint-set = Breakpoint { $number } at { $subject }
watchpoint-set = Watchpoint { $number } on { $what }
unknown-point = there is no breakpoint or watchpoint `{ $word }`
going-backwards-note = To go backwards, put `reverse-` or `r` first: reverse-step, rs, rn, rsq, rsi, ru, rfin, rc.
debugger-keys-note = An empty line repeats. Ctrl-C interrupts. A register that has changed is marked *.
none-to-list = There are none.

## Looking at the program

unknown-topic = `info` tells of { $topics }
frame-at = { $routine }{ $arguments } at { $place }
more-frames = ... and { $count } more: `backtrace N` lists N
unknown-frame = the frames are 0 to { $last }
past-last-line = { $file } has only { $lines } lines
unknown-unit = `{ $other }` is not a unit: those are b, w, f and i

## Locations

no-source-for-location = there is no source for `{ $location }`
unknown-source = `{ $name }` is not a source of this program
no-lines-to-break-at = an object program has no lines: give `*ADDRESS`
no-code-from-line = there is no code from line { $line } on
unknown-location = no routine with code, and no label, is called `{ $location }`; { $help }
  .help = an address is `*1036`
location-at-address = { $location }, address { $address }

## Values

outside-memory = `{ $text }` is outside memory
not-a-variable = `{ $text }` is not a variable
target-optimised-out = `{ $target }` is optimised out here
invalid-condition-code = the condition code is <, = or >
not-in-memory = `{ $text }` is not in memory here; without -O, every variable is
watched-change = { $is_backward ->
    [true] Watchpoint { $number }: { $subject } changes from { $old } to { $new } at the next instruction
   *[false] Watchpoint { $number }: { $subject } changes from { $old } to { $new }
  }
at-register = register { $register }
value-not-set = <not set>
value-optimised-out = <optimised out>
address-outside-memory = address { $address } is outside memory
unsuitable-value = { $text } does not suit
needs-optimised-out = a value that this needs is optimised out
expression-has-effects = the debugger calls none of the program's routines, and reads no input
not-an-expression = `{ $text }` is not a Pascal expression
shared-register = `{ $name }` shares a register with another value here: step on, and try again

## Addresses, and an instruction taken apart

no-activation-records = only a Pascal program has activation records and a display
unknown-address = `{ $base }` is not a label, a variable in memory, a $register or a hexadecimal address
pc-outside-memory = PC is outside memory: the program has returned
no-instruction-at-pc = there is no instruction at PC: { $reason }
explained-format = format: { $format }
explained-addressing = addressing: { $words }
explained-target = target address: { $sum }
explained-effect = effect: { $effect }
indirect-address = { $place }, found in the word at { $pointer }
operand-immediate = operand: the number { $target } itself
operand-address = operand: the address { $place }
operand-in-memory = { $unit ->
    [byte] operand: the byte at { $place }, now { $value }
    [float] operand: the float at { $place }, now { $value }
   *[word] operand: the word at { $place }, now { $value }
  }
operand-outside-memory = operand: { $place }, which is outside memory
invalid-key = a key is one character, or its code from 10 to 255, such as 10 for Enter and 32 for the space bar
