//! Lexical and syntactic analysis: from bytes to a tree.
