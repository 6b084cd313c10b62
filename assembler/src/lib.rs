//! A two-pass assembler and linking loader for SIC and SIC/XE.

pub mod float;
pub mod isa;
