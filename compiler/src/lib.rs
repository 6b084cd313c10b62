//! A Pascal compiler for SIC/XE whose every phase can be inspected.

pub mod check;
pub mod diagnostic;
pub mod fault;
pub mod interpret;
pub mod one_pass;
pub mod primitive;
pub mod syntax;
pub mod value;
