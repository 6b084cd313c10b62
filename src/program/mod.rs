//! A program of any kind, loaded and run.

pub(crate) mod blocks;
pub(crate) mod faults;
pub(crate) mod records;
pub(crate) mod values;
