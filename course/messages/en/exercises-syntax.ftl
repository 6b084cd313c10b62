# The exercises on scanning and parsing.


exercise-shift-reduce = Show the steps of a shift-reduce parser on this text.
  .how = Give each step a row: the symbols on the stack, the input that is left, and the action. That is shift, or accept, or a reduction with its rule, as in reduce <factor> ::= id. You need no states.
exercise-matrix = Work out the precedence matrix of this grammar. Go by its rules, which may not be those of arithmetic.
  .how = A row is for the terminal on the left, and a column for the terminal that follows it. Write <, = or > in a cell, and leave it empty if the two can never follow each other.
exercise-precedence = Parse this text by operator precedence, with the matrix below. A name is an id, and a number an int.
  .how = Give each step a row: the stack, which starts as $; the relation between its topmost terminal and the next token, as <, = or >; the input that is left; and the action, which is shift, reduce or accept. For a reduction give the handle too, and call the new nonterminals N1, N2, and so on.
exercise-tree = Draw the parse tree of this text.
  .how = List the nodes from the root down, each before its children, with its depth: 0 for the root, 1 for its children, and so on. Or write a node on each line, with its children indented below it. Or write each subtree in brackets, as in [<term> [<factor> id]].
  .grammar = Use this grammar, whose start symbol is that of rule 1. A name is an id, and a number an int.
exercise-dfa = Give a deterministic finite automaton that accepts exactly the strings of this regular expression.
  .how = Here | is a choice, * repeats any number of times, + repeats at least once, and ? marks what may be left out. Write a state table with a row for each state, the start state first, and a column for each character. Leave a cell empty where there is no move, and write yes in the column final for a final state. The states may have any names.
exercise-minimal-dfa = Give the deterministic finite automaton with the fewest states that accepts exactly the strings of this regular expression.
exercise-tokens = Scan this text into tokens.
  .codes = Give each token a row, with its code from this list. An identifier (id) also has a specifier such as ^SUM, and an integer (int) one such as #100.
exercise-left-recursion = Rewrite this grammar so that it has no left recursion, direct or indirect, and still derives the same sentences. Its first rule is that of the start symbol.
  .how = Write all the rules of the new grammar, with blanks between the symbols, | between the alternatives, and ε or eps for the empty string. New nonterminals may have any names.
exercise-slr = Build the SLR(1) table of the grammar with these productions, whose start symbol is S.
  .how = Give each state a row, and number the states as you like. Below a terminal or $, write s4 to shift and go to state 4, r2 to reduce by production 2, or acc to accept. Below a nonterminal, write the state to go to.
exercise-items = Add the production S' -> S to this grammar, and build its sets of LR(0) items.
  .how = Give each item a row, with the number of its state, and write it with a period for the dot, as in S' -> . S. Under goto, give the state that the symbol after the dot leads to. You may number the states as you like.
exercise-ll1 = Build the LL(1) table of this grammar, whose start symbol is S.
  .how = There is a row for each nonterminal, and a column for each terminal and for $, the end of the input. In a cell write the production that the parser chooses, or only its right side, with ε or eps for an empty one. Leave the cell empty if there is none.
exercise-sets = Find FIRST and FOLLOW of each nonterminal of this grammar, whose start symbol is S.
  .how = Fill in the table, or write lines such as FIRST(S) = { "{" }a, b{ "}" }. Write $ for the end of the input, and ε or eps in the FIRST of a nonterminal that derives the empty string.

about-exercise-tokens = The codes and specifiers of the tokens of a text
about-exercise-dfa = A deterministic automaton for a regular expression
about-exercise-tree = A parse tree, by the book's rules or by changed ones
about-exercise-precedence = The steps of an operator-precedence parse
about-exercise-precedence-matrix = The precedence matrix of a grammar
about-exercise-shift-reduce = The steps of a shift-reduce parse
about-exercise-first-follow = The FIRST and FOLLOW sets of a grammar
about-exercise-ll1 = The LL(1) table of a grammar
about-exercise-lr = The sets of LR(0) items of a grammar, or its SLR(1) table
about-exercise-left-recursion = A grammar without its left recursion
