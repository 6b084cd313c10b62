## Scanning

tokens-title = Tokens
illegal-token-note = Code -1 marks an illegal token.
scanner-names-title = Names that the scanner entered

## The grammars, as a title names them

grammar-of-book = the grammar of Fig. 5.2
grammar-for-descent = the grammar of Fig. 5.15
grammar-of-pascal = the full grammar
grammar-of-expressions = the full grammar's expressions

## Titles and notes

parse-tree-title = Parse tree, by { $grammar }
  .smaller = parse a part of the input, with `--start` to say what it is
leftmost-derivation-title = Leftmost derivation, by { $grammar }
rightmost-derivation-title = Rightmost derivation, by { $grammar }
precedence-matrix-title = Precedence matrix of { $grammar }
precedence-matrix-start = The start of the input is { $sign } each of: { $terminals }
precedence-matrix-end = Each of these is { $sign } the end of the input: { $terminals }
precedence-options-unused = these options say how to read a program, and there is none
precedence-parse-title = Operator-precedence parse, by { $grammar }
precedence-tree-title = Tree of the operator-precedence parse, by { $grammar }
shift-reduce-title = Shift-reduce parse, by { $grammar }
predictive-title = LL(1) parse, by { $grammar }
descent-title = Recursive descent, by { $grammar }
descent-tree-title = Calls of recursive descent, by { $grammar }
expression-title = Operator-precedence parse of an expression on line { $line }, by the full grammar
expression-tree-title = Tree of the operator-precedence parse of an expression on line { $line }
no-expression-note = The shift-reduce parser handed no expression to the operator-precedence parser. The view `shift-reduce` has its steps.
hand-over-note = A row without states is a step of the operator-precedence parser, which has a stack of its own. To it, the token after the expression is $.
supplied-tokens-note = The compiler supplied these tokens, which the text leaves out: { $tokens }

## What a parser does in a step

step-shift = shift
step-reduce = reduce
step-reduce-rule = reduce { $rule }
step-reduce-handle = reduce { $handle } to { $node }
step-hand-over = hand over to the operator-precedence parser
step-take-over = take over
step-hand-back = hand back <expression>
step-expand = expand { $rule }
step-match = match { $terminal }
step-call = call { $procedure }
step-return = return from { $procedure }
step-accept = accept
step-refused = error: the tokens fit the grammar, but the compiler refuses the text
step-error = error: { $why }
numbered-rule = { $production }  (rule { $number })

## Why a parser stops. $found is a token, or the end of the input.

end-of-sentence = the end of the input
stuck-no-action = there is no action for { $found }
stuck-nothing-fits = nothing can stand here, but there is { $found }
stuck-expected = expected { $expected }, but found { $found }
stuck-handle = the handle that ends before { $found } is the right side of no rule
stuck-left-recursion = `{ $nonterminal }` is left-recursive, so a top-down parser never gets to { $found }
stuck-too-large = at { $found } the parse passes the limit of its size; try a shorter sentence
stuck-endless = the parser goes round a cycle of rules, and never gets past { $found }
