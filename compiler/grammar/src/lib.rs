//! A compiler-compiler: grammars, parse tables, parsers and automata.
