trace-of-pcode = a trace of P-code
these-views = any of these views
the-view = the view `{ $name }`
view-of-other-language = the view `{ $name }` is of { $wanted }, and this input is { $found }
nothing-to-compare = there is no second automaton to compare with
no-clock = there is no clock here to time the engines by
note-entry-point = Execution starts at { $address }.
title-load-map = Load map
default-block = (default)
title-sections = Sections and blocks
title-literals = Literal table
title-symbol-table = Symbol table
note-hexadecimal = Addresses and fields are hexadecimal.
title-encoding = Encoding
title-expansion = Macro expansion
note-assembled-for-xe = Assembled for SIC/XE.
note-assembled-for-sic = Assembled for plain SIC.
title-listing = Listing
note-has-errors = The program has errors. Mending them may move what comes after.
node-computed = { $name } after
node-binding = { $name } stands for
title-ast = Abstract syntax tree
  .help = use --routine, or give one statement with -e
token-skipped = (skipped)
some-states =
  .help = `--state 4,7` draws only those states and their moves
token-itself = (itself)
title-diagram = { $kind ->
    [nfa] Diagram of the NFA for { $name }
    [dfa] Diagram of the DFA for { $name }
   *[minimal] Diagram of the minimal DFA for { $name }
  }
title-automaton = { $kind ->
    [nfa] NFA for { $name }
    [dfa] DFA for { $name }
   *[minimal] Minimal DFA for { $name }
  }
unknown-state = there is no state { $missing }
note-minimal-states = The states are those of the minimal DFA.
title-scanned-tokens = Tokens by { $name }
token-unmatched = (no pattern matches)
title-equivalence = Whether { $first } and { $second } accept the same strings
run-ends = { $accepted ->
    [true] state { $last } is final
   *[false] state { $last } is not final
  }
run-stuck = state { $last } has no move on { $next }
title-minimal-runs = Runs of the minimal DFA for { $name }
title-runs = Runs of { $name }
names-left-out = ({ $count } more)
title-after-event = After event { $number }: { $event }
event-jump = { $name } jumps out to { $target }
event-wrong-return = { $name } returns to the wrong place
note-overwritten-return = { $name } should have returned to { $address }, but a later call overwrote its one RETADR. The run is ended here.
event-return = { $name } returns
event-call = { $caller } calls { $callee }
event-start = { $callee } starts
too-many-events = the table ends after { $events } calls and returns, and the program is still running
  .help = give it a smaller task
calls-need-pascal = only Pascal has calls to show
outline-without-sequence = an outline has no statements to run
  .help = say which routines are called, as in `--sequence A,B,C,C,D,return`
invalid-sequence =
  .help = `--sequence` lists the routines called and `return`, as in A,B,C,return
unknown-event = there is no event { $wanted }: the last is { $last }
title-calls = Calls and returns
note-checks-in-counts = Checks keep what could fault in its place; --no-checks gives the book's counts.
title-comparison = Comparison
note-comparison = Bytes are those of the program's own instructions. The counts of a run include the runtime.
title-routines = Routines
title-lines = Lines
note-total-steps = { $steps } instructions in all.
line-without-code = line { $line } has no code
runtime-by-instruction = the runtime can be traced only by instruction
no-lines-to-trace = an object program has no lines
no-quadruples-to-trace = this program has no quadruples
note-trace = Each row has the registers as they are afterwards.
title-trace = Trace
title-frame = { $routine }, { $bytes } bytes
title-frame-offsets = Activation records, with offsets
  .help = use --routine
holds-variable = a variable
holds-working-value = a working value
holds-working-address = an address being worked with
holds-result = the result
holds-parameter = a parameter
holds-argument-address = the address of an argument
holds-result-address = the address for the result
holds-display-copy = the whole display, for routine parameters and gotos
holds-display-entry = the display's entry for this level, to put back on return
holds-return-address = the return address
holds-next = where the next record will start
holds-previous = the address of the caller's record
storage-unlinked = automatic: a record for each call, without links
storage-linked = automatic: a record for each call, which B points at
storage-static = static: one record, at fixed addresses
title-sizes = Sizes
note-static-variables = The variables of { $program } are static, and so in no record.
title-frames = Activation records
frames-need-pascal = only Pascal has activation records
title-obstacles = Productions that an operator grammar may not have
obstacle = { $is_empty ->
    [true] its right side is empty
   *[false] two nonterminals stand side by side
  }
relation-from = { $relation } from { $production }
note-more-conflicts = These are the first { $listed }; there are { $more } more.
note-conflict-input = The input has been read up to the •, and the token after it comes next.
note-no-conflicts = There are no conflicts.
title-conflicts = Conflicts of the { $method } method in { $grammar }
title-lr-automaton = { $method } automaton of { $grammar }
title-items = { $method } items of { $grammar }
unknown-lr-state = there is no state { $missing }; the states are 0 to { $last }
method-without-items = the { $method } method has no items
  .help = only the LR methods have them
parse-table-too-large = the parse table would pass the limit of 20,000,000 cells
method-name = { $method ->
    [ll1] LL(1)
    [precedence] operator-precedence
    [lr0] LR(0)
    [slr] SLR(1)
    [lalr] LALR(1)
   *[lr1] LR(1)
  }
no-sentence = there is no sentence to parse
  .help = give `-e SENTENCE` or `--input FILE`
not-operator-grammar = { $is_empty ->
    [true] this is not an operator grammar: in `{ $production }`, its right side is empty
   *[false] this is not an operator grammar: in `{ $production }`, two nonterminals stand side by side
  }
  .help = rewrite that rule, or use another `--method`
title-one-of-two = { $which ->
    [first] { $title } (first of two)
   *[second] { $title } (second of two)
  }
note-ambiguous = { $which ->
    [first] The sentence is ambiguous. This is the first of two trees that Earley's method found.
   *[second] The sentence is ambiguous. This is the second of two trees that Earley's method found.
  }
note-earley = The grammar is not LALR(1), so this is by Earley's method. The sentence has no other tree.
table-conflicts = { $conflicts ->
    [one] the { $method } table has { $conflicts } conflict, where the parser prefers to shift
   *[other] the { $method } table has { $conflicts } conflicts, where the parser prefers to shift
  }
  .help = the view `conflicts` with `--method { $method }` says where
predictive-conflicts = { $conflicts ->
    [one] the LL(1) table has { $conflicts } conflict, where the parser takes the earliest alternative
   *[other] the LL(1) table has { $conflicts } conflicts, where the parser takes the earliest alternative
  }
not-parsed =
  .other-start = with `--start '{ $start }'` it is a sentence
  .other-method = it is a sentence of the grammar, but this method cannot parse it; leave out `--method`
  .left-recursion = the view `rewrite` removes left recursion
title-rewritten = { $grammar } without left recursion and common prefixes
note-not-ll1 = This grammar is still not LL(1): { $nonterminal } has more than one choice on { $terminal }
note-ll1 = This grammar is LL(1).
title-helper-rules = Rules made for repetitions, options, groups and inner actions
note-epsilon-in-first = Some books put ε in the FIRST set of each nullable nonterminal.
title-sets = Sets of { $grammar }
title-grammar-symbols = Symbols
unfit-not-operator-grammar = no: not an operator grammar
unfit-left-recursion = no: left recursion
title-methods = Methods for { $grammar }
title-productions = Productions
note-lr-table = s5 shifts and goes to state 5; r2 reduces by production 2; acc accepts.
note-predictive-table = A cell holds the right side to expand to.
note-not-operator-grammar = This is not an operator grammar, because of { $production }
title-parse-table = { $method } table of { $grammar }
engine-runs = { $engine ->
    [tree] the typed tree
    [pcode] P-code
    [step] SIC/XE code, decoded at each step
    [fast] SIC/XE code, decoded once
   *[jit] SIC/XE code, made native where hot
  }
note-no-jit = This build has no jit; `cargo install --features jit` adds it.
note-engine-steps = A step is a node of the tree, a P-code instruction or a SIC/XE instruction.
note-engine-translation = Translation starts from the source. Code includes the runtime or the library, and no variables.
title-engines = Engines
note-pcode-trace = Each row has the stack as it is afterwards, with its top on the right.
note-pcode-size = { $has_library ->
    [true] { $count } instructions in { $bytes } bytes, with the library routines that --runtime shows.
   *[false] { $count } instructions in { $bytes } bytes.
  }
title-pcode = P-code
tree-has-no-trace = the tree has no instructions to trace
  .help = use `--engine pcode`
title-cells-in-part = { $part ->
    [row] Cells of { $names }: row { $subscript }
    [column] Cells of { $names }: column { $subscript }
   *[plane] Cells of { $names }: plane { $subscript }
  }
title-storage = Storage, with offsets
  .help = give one declaration with -e
note-some-cells = The first and last { $shown } of { $count } cells.
title-cells = Cells of { $names }
title-known-elements = Elements with constant subscripts
note-variants = The variants share their bytes.
title-fields = Fields of { $names }
title-structures = Arrays and records
note-subscripts = s1, s2, ... are the subscripts; an element's address is its array's plus the offset.
note-no-structures = The program has no array or record.
nothing-to-lay-out = the program has no array or record to draw
title-views = Views
note-old-numbers = A row's number is the one that it had before the step.
note-no-changes = No pass changed anything.
title-after-pass = After step { $step }: { $pass }
title-before-passes = Before any pass
title-pass-changes = What the passes changed
title-natural-loops = Natural loops
title-dominators = Dominators
title-available-expressions = Available expressions
title-reaching-definitions = Reaching definitions
title-live-names = Live names
note-next-use = live: not wanted again in this block, but perhaps after it. dead: never wanted again.
title-next-use = Next use
use-dead = { $name }: dead
use-live = { $name }: live
flow-exit = exit
title-flow-graph = Flow graph
  .help = `--routine NAME` draws one routine
leader-after-jump = it follows a jump
leader-call = it is a CALL
leader-jump-target = ({ $jump }) jumps to it
leader-first = it is first
title-basic-blocks = Basic blocks
title-quadruples = Quadruples
routine-extent = { $routine } is ({ $first }) to ({ $last })
title-pipeline = Pipeline
title-code = Code
note-loop-registers = The loop at ({ $row }) is shortest with { $kept } all the way round.
values-in-register = { $values } in { $register }
note-registers-forgotten = Registers are forgotten at each jump, label and call, once what is still wanted has been stored.
note-unsaved = * marks a value that is newer than the one in memory.
title-registers = Registers
routine-end = (end)
routine-entry = (entry)
note-forward-jump = A ? is room for a forward jump, which a later step patches.
note-specifiers = S(x) says where the value of x is; rA is register A. REGA is whose value is in A after the step.
title-semantic-routines = Semantic routines, by the grammar of Fig. 5.2
routines-need-one-pass = the view `routines` is of `--codegen one-pass`
note-scanned-names = The text has errors, so these are only the names that the scanner met.
title-blocks = Blocks
title-visible-variables = The variables that each block can use
title-source = Source
