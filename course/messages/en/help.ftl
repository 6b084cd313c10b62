## The settings

about-setting-optimise = How hard to optimise, from 0 (the default) to 3
about-setting-pass = Run exactly these passes, in this order
about-setting-checks = Check subscripts, ranges, pointers and overflow [default, except in views that neither run the program nor show addresses]
about-setting-no-checks = Leave the checks out
about-setting-registers = The registers that may hold values, such as A for the accumulator alone
about-setting-dialect = Read the program in this style, whatever its heading suggests
about-setting-parser = Parse a program of the book's grammar by this method alone
about-setting-start = Parse a fragment as this nonterminal, such as id-list, exp or stmt
about-setting-strict = Accept only the grammar of Fig. 5.2
about-setting-codegen = Make code from quadruples (the default), or in one pass as in Figs. 5.18 to 5.20
about-setting-array-order = Store arrays by rows (the default) or by columns
about-setting-storage = Keep a routine's variables on the stack (the default), or in one fixed record as in Fig. 5.29
about-setting-machine = Assemble for this machine, whatever the source suggests
about-setting-load-address = Load a relocatable program at this hexadecimal address
about-setting-input = Read the program's input from this file instead of standard input
about-setting-set = Give a variable or a labelled word its first value
about-setting-max-steps = Stop with status 4 after this many steps
about-setting-seed = Make `randomize` repeatable
about-setting-overflow = What integer overflow does in an assembly or object program [default: wrap, unless it was compiled with checks]
about-setting-engine = What executes the program: one of three simulators, or an interpreter of the tree or of P-code
about-setting-word-size = The bytes in a word, for address arithmetic [default: 3]
about-setting-routine = Show only this routine
about-setting-sequence = The calls and returns to play, in place of the program's statements
about-setting-event = The row of the table of calls to draw [default: the deepest]
about-setting-labels = Show the symbol table of the assembly that the Pascal compiles to
about-setting-line = Trace only this line of the source
about-setting-range = Trace only these steps
about-setting-by = What a row of a trace stands for [default: instruction]
about-setting-runtime = Trace the runtime's instructions too
about-setting-decimal = Give a trace's registers in decimal

## The methods of parsing, and the views of a grammar and of an automaton

about-method-ll1 = Top down, with one token of lookahead
about-method-precedence = Operator precedence
about-method-lr0 = Shift-reduce, with no lookahead
about-method-slr = Shift-reduce, with FOLLOW sets
about-method-lalr = Shift-reduce, as YACC does it
about-method-lr1 = Shift-reduce, with the canonical LR(1) states
about-grammar-view-summary = States and conflicts by each method; undefined and useless symbols
about-grammar-view-sets = Nullable, FIRST, FOLLOW, LEADING and TRAILING
about-grammar-view-items = The sets of LR items; as a picture, the automaton
about-grammar-view-table = The parse table or the precedence matrix
about-grammar-view-conflicts = Each conflict, with its items and a shortest input that reaches it
about-grammar-view-parse = The trace, derivation and tree of a sentence
about-grammar-view-rewrite = The grammar without left recursion and common prefixes
about-grammar-view-source = The text of the grammar, to save and edit
about-automaton-view-nfa = Thompson's construction; of a state table, the table as it was read
about-automaton-view-dfa = The subset construction
about-automaton-view-minimal = The DFA with the fewest states
about-automaton-view-run = The states passed on each string; for a LEX file, the tokens
about-automaton-view-equal = Whether two automata accept the same strings, or a shortest string that tells them apart

## The commands of the debugger

about-command-step = run to the next line, into calls
about-command-next = run to the next line, over calls
about-command-stepq = one quadruple, into calls
about-command-nextq = one quadruple, over calls
about-command-stepi = one instruction
about-command-nexti = one instruction, over a JSUB
about-command-finish = run until the routine returns
about-command-continue = run to a breakpoint, a watchpoint or the end
about-command-run = start again, and continue
about-command-start = go back to the start
about-command-break = stop at LINE, FILE:LINE, a routine, a label or *ADDRESS
about-command-watch = stop when a variable, *ADDRESS or $REGISTER changes
about-command-delete = remove those breakpoints or watchpoints, or all
about-command-print = show an expression, a label, *ADDRESS or $REGISTER
about-command-set = change a variable, *ADDRESS or $REGISTER
about-command-info = breakpoints, registers, locals, variables or output
about-command-backtrace = list the calls that are under way
about-command-frame = choose whose variables `print` sees
about-command-up = choose the caller's frame
about-command-down = choose the frame that it called
about-command-stack = draw the activation records
about-command-display = show where each entry of the display points
about-command-explain = take the next instruction apart
about-command-list = show the source
about-command-disassemble = show the instructions
about-command-x = dump N units of memory: b bytes, w words, f floats, i instructions
about-command-help = list the commands, or explain one
about-command-quit = leave
