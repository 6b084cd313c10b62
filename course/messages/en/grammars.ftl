procedure-call = if { $procedure } returns success then
procedure-advance = advance to next token
procedure-return = if FOUND = TRUE then return success else return failure
procedure-conflict = In { $procedure }, `{ $token }` fits more than one alternative. The first test that it passes decides.
procedure-left-recursive = { $procedure } can be called again before a token is read, and so for ever. The view `rewrite` removes left recursion.
procedures-key = TOKEN is the code of the next token. A parse calls { $procedure }, and must then be at the end of the input.
procedures-title = Recursive-descent procedures for { $grammar }
descent-conflicts = the next token does not always decide between the alternatives, and a procedure then takes the first that fits
  .help = the view `procedures` says where
step-fail = return failure from { $procedure }
note-changed-cells = { $count ->
    [one] One cell differs.
   *[other] { $count } cells differ.
  }
title-changed-cells = Cells that differ from those of { $grammar }
note-marked-cells = Brackets mark the cells that differ from those of { $grammar }.
start-guessed = the sentence is no `{ $own }`, so it is parsed as `{ $other }`
  .help = `--start` says what it must be
against-needs-precedence = `--against` compares precedence matrices, so the method must be `precedence`
own-result-title = Result
own-code-title = Code
own-quadruples-title = Quadruples
note-routine-within = A • marks where a routine stands, if that is not at the end.
own-routines-title = Semantic routines, by { $grammar }
routines-ambiguous = the sentence has more than one tree, and the routines run on the one that is shown
  .help = the view `parse` shows two of them
attributes-tree-title = Parse tree with its attributes, by { $grammar }
no-routines = { $grammar } has no routines to run
  .help = write one after an alternative, as in `E -> E + T { "{" }: $$ = $1 + $3 :{ "}" }`; the C actions of YACC do not run
action-generate = write [{ $instruction }]
action-pop-and-generate = pop { $name }, and write [{ $operation } { $name }]
action-end = write [Ti RESW 1] for each temporary, and [END]
action-patch-entry = put EXADDR for the ? of the first jump
action-keep-entry = write [J ?] and [RETADR RESW 1]
action-start = write [{ $token } START 0] and [EXTREF XREAD,XWRITE]
action-patch-loop = pop JUMPADDR and LOOPADDR, and put LOOPADDR for each ? there
action-patch-earlier = take out the JUMPADDR below that one, and put LOCCTR for each ? there
action-patch-here = pop JUMPADDR, and put LOCCTR for each ? there
action-keep-jumps = write { $jumps }, and push the place as JUMPADDR
action-push-index = push { $token } as INDEX
action-push-loop = push LOCCTR as LOOPADDR
action-reserve-list = write [name RESW 1] for each name; empty the list
action-write-list = write [WORD LISTCOUNT], then [WORD name] for each name; empty the list
action-add-to-list = add { $token } to the list, and 1 to LISTCOUNT
action-spill = if REGA is not null, take a new Ti, write [STA Ti], and S(REGA) := Ti
action-if-in-a = if S({ $symbol }) is rA
action-unless-in-a = unless S({ $symbol }) is rA
action-specify-like = S({ $left }) := S({ $symbol }); if that is rA, REGA := { $left }
action-specify-number = S({ $left }) := the constant #{ $token }
action-specify-variable = S({ $left }) := the variable { $token }
action-otherwise = otherwise
routine-texts-rest = Rules 18 to 24 are not in the book. A rule that is not listed does nothing.
routine-texts-key = S(x) says where the value of x is; rA is register A. REGA is whose value is in A, or null. LOCCTR is the address of the next instruction.
routine-texts-title = The semantic routines of one-pass code generation
pratt-unsuitable =
  .help = give each level of precedence a rule, as in `E -> E + T | T`, or use another `--method`
pratt-cycle = chain rules lead from `{ $nonterminal }` back to itself
pratt-conflict = at `{ $token }` a Pratt parser cannot choose between `{ $first }` and `{ $second }`
pratt-no-level = `{ $production }` gives its operator no level of precedence
pratt-empty = a Pratt parser cannot have the empty production `{ $production }`
pratt-note = The number of a call is the least binding power that it takes.
step-return-no-operator = return
step-return-too-loose = { $power } < { $least }, so return and leave { $token }
step-infix = { $power } ≥ { $least }, so infix { $rule }
step-prefix = prefix { $rule }
pratt-title = Pratt parse, by { $grammar }
binding-powers-note = A prefix token begins a phrase, and an infix token continues one. Powers are compared only within one kind of phrase.
binding-kind = { $kind ->
    [prefix] prefix
   *[infix] infix
  }
binding-powers-title = Binding powers, by { $grammar }
too-many-imports = the grammar passes the limit of { $most } files that it takes rules from
renamed-for-jflap = JFLAP names a symbol by one character, so { $pairs }
  .one = `{ $name }` is written `{ $letter }`
lex-for-antlr = `--lex` takes a LEX file, and this is a grammar of ANTLR's
  .help = name it in the parser grammar, with `options { "{" } tokenVocab = NAME; { "}" }`
antlr-for-automaton = this is a grammar of ANTLR's, which `sicpas grammar` reads
part-for-jflap = a JFLAP file holds the whole automaton, so `--state` does not apply
