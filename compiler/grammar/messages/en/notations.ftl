## Any of the notations of other tools

expected-in-notation = read as { $notation }, this needs { $what } here
a-rule = a rule
a-character = a quoted character
an-element = a name, a terminal or a bracket
closer-on-line = a closing `{ $closer }` on the line that starts
range-not-of-characters = a range runs from one character to a later one
nothing-is-left = this leaves nothing to match
prose-taken-as-terminal = `{ $name }` is taken as a terminal of its own
  .help = write a rule for what it stands for
parsing-expressions = this is a parsing expression grammar, whose choices are ordered, and it is not read
  .help = write it in EBNF, with `|` for a choice and no `!` or `&`

## ISO EBNF

exception-not-listed = an exception with `-` can be made into productions only if both its sides have few strings
  .help = write rules for what remains

## ABNF

defined-again = `{ $name }` is defined again, which is taken as `=/`
matches-no-text = `{ $name }` has no rule, so it is taken as a terminal that no text matches
bad-repetition = a repetition stands before its element, as in `*item`, `3item` or `1*3item`
bad-value = this is not a character or a range of them
  .help = write `%x41`, `%x41-5A`, `%d13.10` or `%s"Text"`
too-many-classes = the grammar passes the limit of 1,000 different characters and ranges
character-in-no-rule = no rule of the grammar has the character { $character }

## ANTLR

antlr-3 = this sign belongs to ANTLR 3, or to a lexer rule
import-missing = there is no grammar `{ $name }` in a file `{ $name }.g4` beside this one
  .lexer = without it, a sentence must name its tokens
no-parser-rules = the grammar has no parser rules
  .help = give the parser grammar, which finds this one by its `tokenVocab`
rule-defined-twice = `{ $name }` has a rule already
no-such-lexer-rule = `{ $name }` is not a lexer rule
no-such-mode = `{ $name }` is not a mode of the lexer
unknown-lexer-command = a lexer command is `skip`, `more`, `popMode`, `type(T)`, `channel(C)`, `mode(M)` or `pushMode(M)`
unknown-escape = this escape has no meaning in ANTLR
empty-literal = a literal needs at least one character
not-one-character = only single characters and sets can follow `~` in a lexer rule
unknown-property = the Unicode property `{ $name }` is not known, so it is taken to have no characters
actions-passed-over = { $count ->
    [one] this action is
   *[other] this action and the others, { $count } in all, are
  } passed over
predicates-passed-over = { $count ->
    [one] this predicate is
   *[other] this predicate and the others, { $count } in all, are
  } taken to be true
no-lexer-rule-matches = no lexer rule matches what starts with { $character }
token-in-no-rule = this is the token `{ $name }`, which no parser rule has
token-unfinished = the sentence ends within this token
lexer-too-deep = the lexer rules pass the limit of 1,000 levels of calls, as a left-recursive one does
lexer-too-slow = the lexer passes the limit of 100,000,000 steps, or of 100,000 ways at once

## JFLAP

bad-xml = this is not well-formed XML: { $reason }
xml-has-doctype = the file has a DOCTYPE, which JFLAP never writes and which is not read
too-many-attributes = the XML passes the limit of 100 attributes in a tag, or of 100 namespaces
not-jflap = this XML is not a file of JFLAP 7 or earlier, which has a `<type>` in a `<structure>`
element-missing = this has no `<{ $name }>`
jflap-holds = this JFLAP file holds { $kind ->
    [fa] a finite automaton
    [re] a regular expression
    [grammar] a grammar
    [pda] a pushdown automaton
    [turing] a Turing machine
    [turingbb] a Turing machine
    [mealy] a Mealy machine
    [moore] a Moore machine
    [lsystem] an L-system
   *[other] a `{ $kind }`
  }
  .grammar = `sicpas grammar` reads it
  .automaton = `sicpas automaton` reads it
  .other = only finite automata, regular expressions and context-free grammars are read
not-context-free = the left side `{ $left }` is not one capital letter, so the grammar is not context-free
no-initial-state = the automaton has no initial state
state-without-id = each state needs an `id` of its own
no-such-state-id = no state has the id `{ $id }`
jflap-takes-as-symbol = { $sign } is a symbol like any other here, as it is to JFLAP
jflap-blanks-ignored = the blanks here are ignored, though JFLAP takes them as symbols
jflap-plus = to JFLAP `+` is a choice, and needs something on each side
jflap-typed-lambda = this `{ $sign }` is taken as the empty string, though JFLAP takes it as a symbol
jflap-reads-string = this transition reads all of `{ $read }`, one character after another
  .help = for a choice, give each character a transition of its own
jflap-class-too-large = JFLAP needs each character listed, and a class here has more than 256
  .help = name the characters that `.`, `[^x]` or `other` stands for
jflap-cannot-hold = this kind of JFLAP file has no way to write the symbol { $character }
jflap-too-many-symbols = JFLAP names a symbol by one character, which allows 26 nonterminals and 67 terminals
jflap-file-too-large = the JFLAP file would pass the limit of 8 MiB
