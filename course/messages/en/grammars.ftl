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
