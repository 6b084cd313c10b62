//! An instruction-level simulator of SIC/XE.
