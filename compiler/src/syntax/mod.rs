//! Lexical and syntactic analysis: from bytes to a tree.

pub mod tree;
