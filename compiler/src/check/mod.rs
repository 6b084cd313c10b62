//! Semantic analysis: from the tree to the typed tree.

pub mod typed;
pub mod types;
