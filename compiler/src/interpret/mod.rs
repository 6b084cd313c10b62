//! Running a program without translating it to machine code.
