//! The names that a program need not declare. They stand in a block around the program, so it may redeclare any.

use sicpas_base::word::MAXINT;

use super::types::{TypeId, Types};

/// What a predefined name stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Predefined {
    Type(TypeId),
    /// One of Free Pascal's integer types, as a subrange.
    Integers(i32, i32),
    Word(i32, TypeId),
    Pi,
    /// `input` or `output`.
    File,
    Function(Function),
    Procedure(Procedure),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Function {
    Abs,
    Sqr,
    Trunc,
    Round,
    /// A real function of a real, which the library has under this name.
    OfReal(&'static str),
    Ord,
    Chr,
    Succ,
    Pred,
    Odd,
    Low,
    High,
    Assigned,
    Random,
    Eof,
    Eoln,
    ReadKey,
    /// A question about the screen or the keyboard, which always has this answer.
    Screen(i32, TypeId),
    Length,
    Copy,
    Pos,
    Concat,
    /// A change of letter case, by the library's routines for a character and for a string.
    Case(&'static str, &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Procedure {
    Read,
    ReadLn,
    Write,
    WriteLn,
    Page,
    Flush,
    Str,
    Val,
    New,
    Dispose,
    Pack,
    Unpack,
    Inc,
    Dec,
    Include,
    Exclude,
    Delete,
    Insert,
    SetLength,
    Randomize,
    Break,
    Continue,
    Exit,
    Halt,
    /// Does nothing, with this many integers.
    Screen(usize),
}

const fn function(function: Function) -> Predefined {
    Predefined::Function(function)
}

const fn procedure(procedure: Procedure) -> Predefined {
    Predefined::Procedure(procedure)
}

const fn number(value: i32) -> Predefined {
    Predefined::Word(value, Types::INTEGER)
}

/// The names that every program has.
pub(super) const SYSTEM: &[(&str, Predefined)] = &[
    ("integer", Predefined::Type(Types::INTEGER)),
    ("real", Predefined::Type(Types::REAL)),
    ("boolean", Predefined::Type(Types::BOOLEAN)),
    ("char", Predefined::Type(Types::CHAR)),
    ("string", Predefined::Type(Types::STRING)),
    ("shortstring", Predefined::Type(Types::STRING)),
    ("longint", Predefined::Type(Types::INTEGER)),
    ("single", Predefined::Type(Types::REAL)),
    ("double", Predefined::Type(Types::REAL)),
    ("extended", Predefined::Type(Types::REAL)),
    ("shortint", Predefined::Integers(-128, 127)),
    ("smallint", Predefined::Integers(-32768, 32767)),
    ("byte", Predefined::Integers(0, 255)),
    ("word", Predefined::Integers(0, 65535)),
    ("cardinal", Predefined::Integers(0, MAXINT)),
    ("longword", Predefined::Integers(0, MAXINT)),
    ("false", Predefined::Word(0, Types::BOOLEAN)),
    ("true", Predefined::Word(1, Types::BOOLEAN)),
    ("maxint", number(MAXINT)),
    ("maxlongint", number(MAXINT)),
    ("pi", Predefined::Pi),
    ("input", Predefined::File),
    ("output", Predefined::File),
    ("read", procedure(Procedure::Read)),
    ("readln", procedure(Procedure::ReadLn)),
    ("write", procedure(Procedure::Write)),
    ("writeln", procedure(Procedure::WriteLn)),
    ("page", procedure(Procedure::Page)),
    ("flush", procedure(Procedure::Flush)),
    ("str", procedure(Procedure::Str)),
    ("val", procedure(Procedure::Val)),
    ("new", procedure(Procedure::New)),
    ("dispose", procedure(Procedure::Dispose)),
    ("pack", procedure(Procedure::Pack)),
    ("unpack", procedure(Procedure::Unpack)),
    ("inc", procedure(Procedure::Inc)),
    ("dec", procedure(Procedure::Dec)),
    ("include", procedure(Procedure::Include)),
    ("exclude", procedure(Procedure::Exclude)),
    ("delete", procedure(Procedure::Delete)),
    ("insert", procedure(Procedure::Insert)),
    ("setlength", procedure(Procedure::SetLength)),
    ("randomize", procedure(Procedure::Randomize)),
    ("break", procedure(Procedure::Break)),
    ("continue", procedure(Procedure::Continue)),
    ("exit", procedure(Procedure::Exit)),
    ("halt", procedure(Procedure::Halt)),
    ("abs", function(Function::Abs)),
    ("sqr", function(Function::Sqr)),
    ("trunc", function(Function::Trunc)),
    ("round", function(Function::Round)),
    ("int", function(Function::OfReal("XINT"))),
    ("frac", function(Function::OfReal("XFRAC"))),
    ("sqrt", function(Function::OfReal("XSQRT"))),
    ("sin", function(Function::OfReal("XSIN"))),
    ("cos", function(Function::OfReal("XCOS"))),
    ("exp", function(Function::OfReal("XEXP"))),
    ("ln", function(Function::OfReal("XLN"))),
    ("arctan", function(Function::OfReal("XATAN"))),
    ("ord", function(Function::Ord)),
    ("chr", function(Function::Chr)),
    ("succ", function(Function::Succ)),
    ("pred", function(Function::Pred)),
    ("odd", function(Function::Odd)),
    ("low", function(Function::Low)),
    ("high", function(Function::High)),
    ("assigned", function(Function::Assigned)),
    ("random", function(Function::Random)),
    ("eof", function(Function::Eof)),
    ("eoln", function(Function::Eoln)),
    ("length", function(Function::Length)),
    ("copy", function(Function::Copy)),
    ("pos", function(Function::Pos)),
    ("concat", function(Function::Concat)),
    ("upcase", function(Function::Case("XUPPER", "XSUPPR"))),
    ("lowercase", function(Function::Case("XLOWER", "XSLOWR"))),
];

/// The names that `uses crt` adds.
pub(super) const CRT: &[(&str, Predefined)] = &[
    ("readkey", function(Function::ReadKey)),
    ("keypressed", function(Function::Screen(1, Types::BOOLEAN))),
    ("wherex", function(Function::Screen(1, Types::INTEGER))),
    ("wherey", function(Function::Screen(1, Types::INTEGER))),
    ("clrscr", procedure(Procedure::Screen(0))),
    ("clreol", procedure(Procedure::Screen(0))),
    ("delline", procedure(Procedure::Screen(0))),
    ("insline", procedure(Procedure::Screen(0))),
    ("highvideo", procedure(Procedure::Screen(0))),
    ("lowvideo", procedure(Procedure::Screen(0))),
    ("normvideo", procedure(Procedure::Screen(0))),
    ("cursoron", procedure(Procedure::Screen(0))),
    ("cursoroff", procedure(Procedure::Screen(0))),
    ("cursorbig", procedure(Procedure::Screen(0))),
    ("nosound", procedure(Procedure::Screen(0))),
    ("initwincrt", procedure(Procedure::Screen(0))),
    ("donewincrt", procedure(Procedure::Screen(0))),
    ("textcolor", procedure(Procedure::Screen(1))),
    ("textbackground", procedure(Procedure::Screen(1))),
    ("textmode", procedure(Procedure::Screen(1))),
    ("delay", procedure(Procedure::Screen(1))),
    ("sound", procedure(Procedure::Screen(1))),
    ("gotoxy", procedure(Procedure::Screen(2))),
    ("cursorto", procedure(Procedure::Screen(2))),
    ("window", procedure(Procedure::Screen(4))),
    ("black", number(0)),
    ("blue", number(1)),
    ("green", number(2)),
    ("cyan", number(3)),
    ("red", number(4)),
    ("magenta", number(5)),
    ("brown", number(6)),
    ("lightgray", number(7)),
    ("darkgray", number(8)),
    ("lightblue", number(9)),
    ("lightgreen", number(10)),
    ("lightcyan", number(11)),
    ("lightred", number(12)),
    ("lightmagenta", number(13)),
    ("yellow", number(14)),
    ("white", number(15)),
    ("blink", number(128)),
    ("bw40", number(0)),
    ("co40", number(1)),
    ("bw80", number(2)),
    ("co80", number(3)),
];

/// Looks a name up in one of the tables.
pub(super) fn find(table: &[(&str, Predefined)], name: &str) -> Option<Predefined> {
    table.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, meaning)| meaning)
}
