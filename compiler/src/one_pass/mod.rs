//! The book's one-pass code generator.
