unknown-start = the grammar has no rule for `{ $wanted }`
  .help = the view `summary` lists the nonterminals
unknown-sample = there is no sample called `{ $typed }`
  .help = `sicpas samples` lists them
unknown-command = there is no command `{ $word }`; { $help }
  .help = `help` lists them
unknown-location = no routine with code, and no label, is called `{ $location }`; { $help }
  .help = an address is `*1036`
findings-left-out = only the first { $shown } are shown; there are { $more } more
in-file = { $file }: { $message }
unknown-nonterminal =
  .help = the nonterminals are { $names }
unknown-routine = there is no routine called `{ $wanted }`
  .help = `show scopes` lists the routines
routine-without-code = no routine with code is called `{ $name }`
  .help = `show profile` lists them
unknown-pcode-routine = no routine is called `{ $name }`
  .help = `show pcode --runtime` lists them all
unknown-view = there is no view called `{ $name }`
  .help = `sicpas show` lists the views

not-for-command = `{ $command }` takes { $wanted }, and { $name } is { $found }
  .help = `compile` translates Pascal, `asm` assembly, and `disasm` an object program
pcode-with-source = the P-code, with its copy of the source,
not-for-compile = `compile` takes Pascal or quadruples, and { $name } is { $found }
  .help = `sicpas asm` assembles, and `sicpas link` links
page-full = The rest is left out here. The command line gives it all.
no-picture = there is no picture here, and SVG and DOT hold only pictures
  .help = a table can be text, markdown, csv, json, latex or html
tree-interpreter = the tree interpreter
invalid-setting = `{ $value }` will not do for `{ $option }`: { $reason }
setting-without-value = `{ $option }` needs a value
unknown-setting = there is no option `--{ $name }`
one-pass-code = one-pass code
no-language = no program
conflicting-settings = `{ $one }` cannot be used with `{ $other }`
unheeded = `{ $option }` does not apply to { $what }
expected-no-value = it takes no value
expected-number = it should be a whole number from { $least } to { $most }
expected-word = it should be { $words }
language = { $language ->
    [pascal] Pascal
    [quad] quadruples
    [asm] assembly
    [obj] an object program
   *[pcode] P-code
  }
title-opcodes = Opcodes
title-statistics = Statistics
detail-with-interpreter = `--stats=detailed` counts SIC/XE instructions, and an interpreter executes none
device-with-interpreter = `--device` does not apply to an interpreter, which has only input and output
unwritable-language = the output's name says { $named }, which `compile` does not write
  .help = end the name with .asm, .obj or .pcode
load-address-with-assembly = `--load-address` does not apply to assembly
  .help = add `-o NAME.obj` to link the program
cannot-write-output = cannot write the output: { $error }
addressing-indexed = indexed
addressing-direct = direct
addressing-base-relative = base-relative
addressing-pc-relative = PC-relative
addressing-indirect = indirect
addressing-immediate = immediate
addressing-simple = simple
calls-left-out = ... { $skipped } more calls ...
failed-in = in { $routine }
called-from = { $times ->
    [one] called from { $routine } at { $file }:{ $line }
   *[other] called from { $routine } at { $file }:{ $line } ({ $times } times)
  }
device-is-file = device { $device } would be a file, and here a program has only its input and its output
device-not-readable = device { $device } cannot be read, or takes no more output
device-not-writable = device { $device } cannot be written
interrupted = interrupted
step-limit = the program is still running at the step limit of { $steps }
  .help = is there an endless loop? If not, give a larger `--max-steps`
pcode-has-no-names = a file of P-code has no names of variables to set or print
  .help = run the Pascal file with `--engine pcode`
pcode-from-text = P-code is read from a file, not from a text
not-for-interpreter = the interpreters run Pascal, and this input is { $found }
pcode-needs-its-engine = a file of P-code runs only with `--engine pcode`
immovable-program =
  .help = a program can be moved if it has `START 0` and is assembled with `--machine xe`
undefined-external =
  .help = add the file that defines it, and names it in EXTDEF
in-runtime-section = { $is_other ->
    [true] and in section { $name } of the runtime
   *[false] in section { $name } of the runtime
  }
in-section = { $is_other ->
    [true] and in section { $name } of { $file }
   *[false] in section { $name } of { $file }
  }
cannot-be-linked = { $name } is { $found }, which cannot be linked
ran-into-data = the instruction on line { $line } runs on into this data
  .help = end the code with `RSUB` or `HALT J HALT`, or jump over the data
base-not-loaded =
  .help = BASE only informs the assembler: put `+LDB #NAME` before `BASE NAME`
returns-to-itself =
  .help = save L before the JSUB, with `STL RETADR`, and return with `J @RETADR`
bytes-at-fault = the bytes at { $pc } are { $bytes }
instruction-at-fault = the instruction at { $pc } is { $opcode } ({ $code })
compiled-from-line = it was compiled from line { $line } of the source
linking-compiled-program = only assembly and object files can be linked together
  .help = a Pascal program is one file; `--input FILE` names its input
in-register = in { $register }
title-fixed-record = { $routine } (fixed)
title-record = { $routine } at { $address }
title-no-record = { $routine } (no record now)
return-address = return address
title-register = register
title-display = display
display-level = level { $level }
records-left-out = { $count } more
title-static-variables = static: { $routine }
optimised-out = optimised out
address-of = address of { $name }
invalid-selector = `{ $selectors }` is not a subscript or a field of it
unknown-field = the record has no field `{ $name }`
partial-subscripts = in column order, an array needs all its subscripts
subscript-without-array = there is no array for the subscript `{ $subscript }`
unencodable-input = the program is in { $encoding }, which has no `{ $lacking }`
value-out-of-range = `{ $text }` is not a value in { $first }..{ $last }
routine-as-variable = a routine cannot be given a value
invalid-real = `{ $text }` is not a real that the machine can hold
too-many-elements = there are more values than the array has elements
value-too-long = `{ $text }` is too long for the variable
whole-record = a record is set a field at a time, as in `r.x=1`
pointer-not-nil = a pointer can be given only the value nil
bytes-and-zeros = X'{ $bytes }' and { $zeros } zero bytes
repeated-value = { $value } ({ $times } times)
too-many-values = there is room for only { $room }
integer-does-not-fit = { $size ->
    [1] `{ $item }` is not an integer that fits a byte
   *[other] `{ $item }` is not an integer that fits a word
  }
cannot-print = cannot print `{ $name }`: { $reason }
cannot-set = cannot set `{ $name }`: { $reason }
part-needs-offset = a part of it is named by its offset in bytes, as in `{ $name }+3`
unknown-variable = { $is_pascal ->
    [true] the program has no global variable called `{ $name }`
   *[false] the program has no label of data called `{ $name }`
  }
past-end-of-memory = it lies past the end of memory
picture-too-large = a picture of { $nodes } nodes and { $edges } edges is too large to read (the limit is { $max_nodes } and { $max_edges }); { $smaller }
  .help = `--format text` and `--format dot` have no such limit
not-drawn = Not drawn: { $refusal }.
sketched-state = { $name }{ $is_start ->
    [true] { " " }(start)
   *[false] { "" }
  }{ $is_final ->
    [true] { " " }(final)
   *[false] { "" }
  }
note-samples = `sicpas samples -o FOLDER` writes them out.
title-samples = Samples
one-file-at-a-time = this takes one file at a time
no-program-to-show = there is no program to show
  .help = name a FILE, or give `-e TEXT`
needs-simulator = this needs the simulator, so the engine must be `step`, `fast` or `jit`
no-jit = this build of sicpas has no `jit` engine
  .help = install it again with `cargo install --features jit`
expected-assignment = it should be a name, `=` and a value
expected-steps = a range of steps is written 20..50, 20.. or ..50, and they count from 1
expected-address = an address is hexadecimal, from 0 to FFFFF
expected-registers = the registers are A, X, L, B, S, T and F
registers-lack-a = A must be among them, since most instructions work only on A
source-too-large = { $name } is larger than the limit of { $limit } MiB for a source
malformed-text = line { $line } of { $name } is not text in { $encoding }
  .help = save it as UTF-8, or name its encoding with `--encoding`
rich-text = { $name } is a rich text document
  .help = save it as plain text
cannot-load-pcode = cannot load { $name }: { $reason }
  .help = `sicpas compile NAME.pas -o NAME.pcode` makes it again
include-not-found = there is no file { $file } to include
unknown-encoding = there is no encoding `{ $name }`
unencodable-document = { $name } is in { $encoding }, which has no `{ $lacking }`
not-editable = the workbench edits sources, and { $name } is { $found }
workbench-step-limit = in the workbench `--max-steps` is at most { $max_steps }
workbench-takes-no-input = the workbench reads no file, so it takes no `--input`
document-too-large = it passes the workbench's limit of { $limit } MiB
machine-in-routine = In { $routine } · { $steps } executed
machine-paused = Paused · { $steps } executed
machine-at-breakpoint = At a breakpoint · { $steps } executed
machine-failed = Run-time error · { $steps } executed
machine-at-step-limit = At the step limit · { $steps } executed
machine-halted-with-status = Halted with status { $status } · { $steps } executed
machine-halted = Halted · { $steps } executed
machine-needs-input = Waiting for input · { $steps } executed
machine-at-start = At the start · { $steps } executed
machine-running = Running · { $steps } executed
too-much-typed = a program takes at most { $limit } MiB of typed input
note-one-pass-quadruples = One-pass code has no quadruples.
