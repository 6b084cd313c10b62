# The mistakes in scanning, parsing, grammars and automata.

