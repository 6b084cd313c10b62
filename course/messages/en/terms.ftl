# Fixed words in the cells of tables. JSON always has the English.
# An answer may use any of them, so within one language no two may be alike.

term-yes = yes
term-no = no
term-right = right
term-wrong = wrong
term-unanswered = unanswered
term-unread = unread
term-marked = marked
term-not-handed-in = not handed in
term-passed = passed
term-wrong-output = wrong output
term-wrong-status = wrong status
term-compile-error = compile error
term-run-time-error = run-time error
term-step-limit = step limit
term-unrecognised = unrecognised
term-absolute = absolute
term-relative = relative
term-external = external
term-illegal = illegal
term-program = program
term-runtime = runtime
term-constant = constant
term-type = type
term-variable = variable
term-parameter = parameter
term-parameter-by-reference = parameter by reference
term-function = function
term-procedure = procedure
term-label = label
term-global = global
term-breakpoint = breakpoint
term-watchpoint = watchpoint
term-start = start
term-terminals = terminals
term-nonterminals = nonterminals
term-left-recursive = left-recursive
term-undefined = undefined
term-unreachable = unreachable
term-unproductive = unproductive
term-shift-reduce = shift/reduce
term-shift-reduce-reduce = shift/reduce/reduce
term-reduce-reduce = reduce/reduce

verdict-count = { $verdict } { $count }
