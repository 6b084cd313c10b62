## Choosing a view

unknown-view = there is no view called `{ $name }`
  .help = `sicpas show` lists the views
view-of-other-language = the view `{ $name }` is of { $wanted }, and this input is { $found }
the-view = the view `{ $name }`
these-views = any of these views
views-title = Views
source-title = Source

## Semantic routines

routines-need-one-pass = the view `routines` is of `--codegen one-pass`
semantic-routines-title = Semantic routines, by the grammar of Fig. 5.2
specifiers-note = S(x) says where the value of x is; rA is register A. REGA is whose value is in A after the step.
forward-jump-note = A ? is room for a forward jump, which a later step patches.

## Scopes, symbols and the syntax tree

blocks-title = Blocks
visible-variables-title = The variables that each block can use
symbol-table-title = Symbol table
scanned-names-note = The text has errors, so these are only the names that the scanner met.
ast-title = Abstract syntax tree
  .help = use --routine, or give one statement with -e
node-binding = { $name } stands for
node-computed = { $name } after

## Arrays and records

nothing-to-lay-out = the program has no array or record to draw
no-structures-note = The program has no array or record.
subscripts-note = s1, s2, ... are the subscripts; an element's address is its array's plus the offset.
structures-title = Arrays and records
fields-title = Fields of { $names }
low-byte-note = A variant of one byte lies at the low byte of another's word, so that each reads as the other's value.
variants-note = The variants share their bytes.
known-elements-title = Elements with constant subscripts
cells-title = Cells of { $names }
some-cells-note = The first and last { $shown } of { $count } cells.
storage-title = Storage, with offsets
  .help = give one declaration with -e
cells-in-part-title = { $part ->
    [row] Cells of { $names }: row { $subscript }
    [column] Cells of { $names }: column { $subscript }
   *[plane] Cells of { $names }: plane { $subscript }
  }

## Activation records

frames-need-pascal = only Pascal has activation records
frames-title = Activation records
static-variables-note = The variables of { $program } are static, and so in no record.
sizes-title = Sizes
storage-static = static: one record, at fixed addresses
storage-linked = automatic: a record for each call, which B points at
storage-unlinked = automatic: a record for each call, without links
holds-previous = the address of the caller's record
holds-next = where the next record will start
holds-return-address = the return address
holds-display-entry = the display's entry for this level, to put back on return
holds-display-copy = the whole display, for routine parameters and gotos
holds-working-value = a working value
holds-result-address = the address for the result
holds-argument-address = the address of an argument
holds-parameter = a parameter
holds-result = the result
holds-working-address = an address being worked with
holds-variable = a variable
frame-offsets-title = Activation records, with offsets
  .help = use --routine
frame-title = { $routine }, { $bytes } bytes

## Calls and returns

calls-title = Calls and returns
unknown-event = there is no event { $wanted }: the last is { $last }
invalid-sequence =
  .help = `--sequence` lists the routines called and `return`, as in A,B,C,return
outline-without-sequence = an outline has no statements to run
  .help = say which routines are called, as in `--sequence A,B,C,C,D,return`
calls-need-pascal = only Pascal has calls to show
too-many-events = the table ends after { $events } calls and returns, and the program is still running
  .help = give it a smaller task
event-start = { $callee } starts
event-call = { $caller } calls { $callee }
event-return = { $name } returns
overwritten-return-note = { $name } should have returned to { $address }, but a later call overwrote its one RETADR. The run is ended here.
event-wrong-return = { $name } returns to the wrong place
event-jump = { $name } jumps out to { $target }
after-event-title = After event { $number }: { $event }
names-left-out = ({ $count } more)

## Quadruples and basic blocks

routine-extent = { $routine } is ({ $first }) to ({ $last })
quadruples-title = Quadruples
basic-blocks-title = Basic blocks
leader-first = it is first
leader-jump-target = ({ $jump }) jumps to it
leader-call = it is a CALL
leader-after-jump = it follows a jump
flow-graph-title = Flow graph
  .help = `--routine NAME` draws one routine
flow-exit = exit
use-live = { $name }: live
use-dead = { $name }: dead
next-use-title = Next use
next-use-note = live: not wanted again in this block, but perhaps after it. dead: never wanted again.

## The optimiser

live-names-title = Live names
reaching-definitions-title = Reaching definitions
available-expressions-title = Available expressions
dominators-title = Dominators
natural-loops-title = Natural loops
pass-changes-title = What the passes changed
before-passes-title = Before any pass
after-pass-title = After step { $step }: { $pass }
no-changes-note = No pass changed anything.
no-passes-note = -O0 runs no pass. Choose a higher level, or some passes.
idle-pass = `{ $pass }` changed nothing. It needs { $pass ->
    [fold] an operation whose operands are constants, or an identity such as `X * 1`
    [cse] the same operation on the same values twice in one block, while a name still holds the first result
    [copy] a temporary that is only copied to a variable, or a copy that is used in its block
    [dead] a value that is never used or a row that is never reached, as `propagate` often leaves
    [rearrange] a `-` or DIV whose operands are both computed, the first one first
    [propagate] a use of a variable that has the same constant or copy on every path
    [sccp] a variable that is constant on every path that can run, or a jump that constants decide
    [global-cse] an operation that every path has already done on the same values
    [checks] a check or a comparison that the ranges of the values decide; views have checks only with `--checks`
    [rotate] a loop with a short test at its top
    [address] a subscript with a constant or an invariant part to regroup
    [loads] an element that a loop reads and never changes
    [invariants] an operation in a loop whose operands do not change there, and that cannot fail sooner for being moved
    [induction] a subscript that follows a loop's counter, as a rule after `rotate` and `address`
    [powers] a power, or MOD by a power of two of a value that cannot be negative
    [strength] a loop that multiplies its counter by a constant, or raises a constant to it
    [unroll] a short loop that counts between constant limits
    [jam] two loops in a row that count alike, where neither depends on the other's later iterations
    [arguments] a routine to which every call passes the same constant, or the same variable for a VAR parameter
    [tail-calls] a routine whose last act is to call itself, and `--no-checks`
    [thread] a flag that is given a constant and then tested, or a test that is soon repeated
    [guard] a FOR loop that checks its counter as a subscript; views have checks only with `--checks`
    [members] IN with a set that is not constant, or the adding or removing of one member
    [words] an operation on whole sets, or a copy or a comparison of a short record or array
    [parameters] a routine that only looks at an array, a record or a set that is passed by value, and calls no other
    [fields] a record whose address is never taken; a global one only if its values are not asked for
    [constants] a typed constant that the program never changes, and no `--set`
    [promote] a loop that changes one element again and again, and has another subscript that varies
    [states] a loop that tests a variable, and gives it nothing but constants or changes it only at times
    [scale] a subscript that a loop multiplies by the size of an element, and that is not its counter
   *[inline] a call of a short routine
  }.
old-numbers-note = A row's number is the one that it had before the step.
comparison-note = Bytes are those of the program's own instructions. The counts of a run include the runtime.
comparison-title = Comparison
checks-in-counts-note = Checks keep what could fault in its place; --no-checks gives the book's counts.

## Registers and code

routine-entry = (entry)
routine-end = (end)
registers-title = Registers
reordered-note = The code is not in the order of the quadruples. The position of an instruction is its place in the code.
unsaved-note = * marks a value that is newer than the one in memory.
registers-forgotten-note = Registers are forgotten at each jump, label and call, once what is still wanted has been stored.
values-in-register = { $values } in { $register }
loop-registers-note = The loop at ({ $row }) keeps { $kept }; `show live-ranges` says why.
code-title = Code
pipeline-title = Pipeline

## The assembler and the loader

has-errors-note = The program has errors. Mending them may move what comes after.
listing-title = Listing
assembled-for-sic-note = Assembled for plain SIC.
assembled-for-xe-note = Assembled for SIC/XE.
expansion-title = Macro expansion
encoding-title = Encoding
hexadecimal-note = Addresses and fields are hexadecimal.
literals-title = Literal table
sections-title = Sections and blocks
default-block = (default)
load-map-title = Load map
entry-point-note = Execution starts at { $address }.

## Traces and profiles

trace-title = Trace
trace-note = Each row has the registers as they are afterwards.
no-quadruples-to-trace = this program has no quadruples
no-lines-to-trace = an object program has no lines
runtime-by-instruction = the runtime can be traced only by instruction
line-without-code = line { $line } has no code
routine-without-code = no routine with code is called `{ $name }`
  .help = `show profile` lists them
total-steps-note = { $steps } instructions in all.
lines-title = Lines
routines-title = Routines

## Interpreters

unknown-pcode-routine = no routine is called `{ $name }`
  .help = `show pcode --runtime` lists them all
tree-has-no-trace = the tree has no instructions to trace
  .help = use `--engine pcode`
pcode-title = P-code
pcode-size-note = { $has_library ->
    [true] { $count } instructions in { $bytes } bytes, with the library routines that --runtime shows.
   *[false] { $count } instructions in { $bytes } bytes.
  }
trace-of-pcode = a trace of P-code
pcode-trace-note = Each row has the stack as it is afterwards, with its top on the right.
no-clock = there is no clock here to time the engines by
engines-title = Engines
engine-translation-note = Translation starts from the source. Code includes the runtime or the library, and no variables.
engine-steps-note = A step is a node of the tree, a P-code instruction or a SIC/XE instruction.
no-jit-note = This build has no jit; `cargo install --path . --features jit` adds it.
engine-runs = { $engine ->
    [tree] the typed tree
    [pcode] P-code
    [step] SIC/XE code, decoded at each step
    [fast] SIC/XE code, decoded once
   *[jit] SIC/XE code, made native where hot
  }

## Grammars

method-name = { $method ->
    [ll1] LL(1)
    [precedence] operator-precedence
    [lr0] LR(0)
    [slr] SLR(1)
    [lalr] LALR(1)
   *[lr1] LR(1)
  }
parse-table-too-large = the parse table would pass the limit of 20,000,000 cells
no-sentence = there is no sentence to parse
  .help = give `-e SENTENCE` or `--input FILE`
unknown-start = the grammar has no rule for `{ $wanted }`
  .help = the view `summary` lists the nonterminals
methods-title = Methods for { $grammar }
unfit-left-recursion = no: left recursion
unfit-not-operator-grammar = no: not an operator grammar
grammar-symbols-title = Symbols
sets-title = Sets of { $grammar }
epsilon-in-first-note = Some books put ε in the FIRST set of each nullable nonterminal.
helper-rules-title = Rules made for repetitions, options, groups and inner actions
ll1-note = This grammar is LL(1).
not-ll1-note = This grammar is still not LL(1): { $nonterminal } has more than one choice on { $terminal }
rewritten-title = { $grammar } without left recursion and common prefixes

## Parse tables, items and conflicts

parse-table-title = { $method } table of { $grammar }
not-operator-grammar-note = This is not an operator grammar, because of { $production }
predictive-table-note = A cell holds the right side to expand to.
lr-table-note = s5 shifts and goes to state 5; r2 reduces by production 2; acc accepts.
productions-title = Productions
method-without-items = the { $method } method has no items
  .help = only the LR methods have them
unknown-lr-state = there is no state { $missing }; the states are 0 to { $last }
items-title = { $method } items of { $grammar }
lr-automaton-title = { $method } automaton of { $grammar }
some-states =
  .help = `--state 4,7` draws only those states and their moves
conflicts-title = Conflicts of the { $method } method in { $grammar }
no-conflicts-note = There are no conflicts.
conflict-input-note = The input has been read up to the •, and the token after it comes next.
more-conflicts-note = These are the first { $listed }; there are { $more } more.
relation-from = { $relation } from { $production }
obstacle = { $is_empty ->
    [true] its right side is empty
   *[false] two nonterminals stand side by side
  }
obstacles-title = Productions that an operator grammar may not have

## Parsing a sentence

not-parsed =
  .other-start = with `--start '{ $start }'` it is a sentence
  .other-method = it is a sentence of the grammar, but this method cannot parse it; leave out `--method`
  .left-recursion = the view `rewrite` removes left recursion
predictive-conflicts = { $conflicts ->
    [one] the LL(1) table has { $conflicts } conflict, where the parser takes the earliest alternative
   *[other] the LL(1) table has { $conflicts } conflicts, where the parser takes the earliest alternative
  }
table-conflicts = { $conflicts ->
    [one] the { $method } table has { $conflicts } conflict, where the parser prefers to shift
   *[other] the { $method } table has { $conflicts } conflicts, where the parser prefers to shift
  }
  .help = the view `conflicts` with `--method { $method }` says where
precedence-unheeded = an LALR(1) parser, as YACC makes, refuses this sentence; Earley's method pays no heed to `%left` and its like
earley-note = The grammar is not LALR(1), so this is by Earley's method. The sentence has no other tree.
ambiguous-note = { $which ->
    [first] The sentence is ambiguous. This is the first of two trees that Earley's method found.
   *[second] The sentence is ambiguous. This is the second of two trees that Earley's method found.
  }
one-of-two-title = { $which ->
    [first] { $title } (first of two)
   *[second] { $title } (second of two)
  }
not-operator-grammar = { $is_empty ->
    [true] this is not an operator grammar: in `{ $production }`, its right side is empty
   *[false] this is not an operator grammar: in `{ $production }`, two nonterminals stand side by side
  }
  .help = rewrite that rule, or use another `--method`

## Automata

runs-title = Runs of { $name }
minimal-runs-title = Runs of the minimal DFA for { $name }
run-stuck = state { $last } has no move on { $next }
run-ends = { $accepted ->
    [true] state { $last } is final
   *[false] state { $last } is not final
  }
equivalence-title = Whether { $first } and { $second } accept the same strings
token-unmatched = (no pattern matches)
scanned-tokens-title = Tokens by { $name }
minimal-states-note = The states are those of the minimal DFA.
unknown-state = there is no state { $missing }
automaton-title = { $kind ->
    [nfa] NFA for { $name }
    [dfa] DFA for { $name }
   *[minimal] Minimal DFA for { $name }
  }
diagram-title = { $kind ->
    [nfa] Diagram of the NFA for { $name }
    [dfa] Diagram of the DFA for { $name }
   *[minimal] Diagram of the minimal DFA for { $name }
  }
token-itself = (itself)
token-skipped = (skipped)
nothing-to-compare = there is no second automaton to compare with
node-checking = checks are on
interference-note = x marks two values that are both live at the start or the end of some block.
interference-in-title = Interference in { $place }
interference-title = Interference
no-live-ranges-note = No value is live from one block to another, so there is nothing to allocate.
live-ranges-note = The numbers are instructions for one call, if a loop makes 8 iterations. A cost below 0 is a load or a store that is spared. A value with a priority above 0 goes without only if those that it interferes with have taken its registers.
live-ranges-title = Live ranges
optimised-quadruples-title = Quadruples after the passes
outside-loops = { $routine }, outside any loop
loop-at = the loop at ({ $row })
no-global-allocation = registers are allocated across blocks only from `-O1`
screens-are-blank = Both screens are blank.
screen-meanwhile-title = { $name }, after { $steps } instructions
no-screen-unit = the program does not draw
  .help = a Pascal program reaches the screens through `uses sicscreen`
