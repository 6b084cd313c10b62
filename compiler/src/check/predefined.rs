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
    /// An integer that does not fit a word.
    Wide(i128),
    Text(&'static str),
    Pi,
    File(Stream),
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
    /// The lower half of an integer's bits.
    Lo,
    Hi,
    Assigned,
    Random,
    SizeOf,
    /// `@`, as a function.
    Addr,
    File(FileFunction),
    Listed(Listed),
    Utility(Utility),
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
    File(FileProcedure),
    FillChar,
    Move,
    DivMod,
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
    /// The routine of the library that has this name, and what it takes.
    Listed(&'static str, &'static [TypeId]),
}

/// A standard file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stream {
    Input,
    Output,
    Errors,
}

impl Stream {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Input => "input",
            Self::Output => "output",
            Self::Errors => "stderr",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum FileFunction {
    Eof,
    Eoln,
    SeekEof,
    SeekEoln,
    Position,
    Size,
    IoResult,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum FileProcedure {
    Assign,
    Reset,
    Rewrite,
    Append,
    Close,
    Get,
    Put,
    Seek,
    Truncate,
    Erase,
    Rename,
}

/// A function that is a routine of the library.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Listed {
    pub(super) routine: &'static str,
    pub(super) takes: &'static [TypeId],
    /// One more argument, which the program does not write.
    pub(super) then: Option<i32>,
    pub(super) gives: TypeId,
}

/// A function of `math` or `sysutils` that takes arguments of several types.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Utility {
    Min,
    Max,
    Sign,
    InRange,
    EnsureRange,
    IfThen,
    /// The integer that is the result of this routine of the library.
    Whole(&'static str),
    IntToStr,
    IntToHex,
    BoolToStr,
    TryStrTo,
    StrToDef(TypeId),
    StringReplace,
    Format,
}

/// The names of a unit.
pub(super) type Table = &'static [(&'static str, Predefined)];

const REAL: TypeId = Types::REAL;
const INTEGER: TypeId = Types::INTEGER;
const STRING: TypeId = Types::STRING;

const fn listed(routine: &'static str, takes: &'static [TypeId], gives: TypeId) -> Predefined {
    function(Function::Listed(Listed { routine, takes, then: None, gives }))
}

const fn listed_with(routine: &'static str, takes: &'static [TypeId], then: i32, gives: TypeId) -> Predefined {
    function(Function::Listed(Listed { routine, takes, then: Some(then), gives }))
}

const fn utility(utility: Utility) -> Predefined {
    function(Function::Utility(utility))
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
pub(super) const SYSTEM: Table = &[
    ("integer", Predefined::Type(Types::INTEGER)),
    ("real", Predefined::Type(Types::REAL)),
    ("boolean", Predefined::Type(Types::BOOLEAN)),
    ("char", Predefined::Type(Types::CHAR)),
    ("string", Predefined::Type(Types::STRING)),
    ("shortstring", Predefined::Type(Types::STRING)),
    ("longint", Predefined::Type(Types::LONGINT)),
    ("int32", Predefined::Type(Types::LONGINT)),
    ("cardinal", Predefined::Type(Types::CARDINAL)),
    ("longword", Predefined::Type(Types::CARDINAL)),
    ("dword", Predefined::Type(Types::CARDINAL)),
    ("uint32", Predefined::Type(Types::CARDINAL)),
    ("int64", Predefined::Type(Types::INT64)),
    ("sizeint", Predefined::Type(Types::INT64)),
    ("nativeint", Predefined::Type(Types::INT64)),
    ("qword", Predefined::Type(Types::QWORD)),
    ("uint64", Predefined::Type(Types::QWORD)),
    ("text", Predefined::Type(Types::TEXT)),
    ("textfile", Predefined::Type(Types::TEXT)),
    ("pointer", Predefined::Type(Types::POINTER)),
    ("single", Predefined::Type(Types::REAL)),
    ("double", Predefined::Type(Types::REAL)),
    ("extended", Predefined::Type(Types::REAL)),
    ("shortint", Predefined::Integers(-128, 127)),
    ("smallint", Predefined::Integers(-32768, 32767)),
    ("byte", Predefined::Integers(0, 255)),
    ("word", Predefined::Integers(0, 65535)),
    ("int8", Predefined::Integers(-128, 127)),
    ("int16", Predefined::Integers(-32768, 32767)),
    ("uint8", Predefined::Integers(0, 255)),
    ("uint16", Predefined::Integers(0, 65535)),
    ("false", Predefined::Word(0, Types::BOOLEAN)),
    ("true", Predefined::Word(1, Types::BOOLEAN)),
    ("maxint", number(MAXINT)),
    ("maxlongint", Predefined::Wide(i32::MAX as i128)),
    ("lineending", Predefined::Text("\n")),
    ("pi", Predefined::Pi),
    ("input", Predefined::File(Stream::Input)),
    ("output", Predefined::File(Stream::Output)),
    ("stdout", Predefined::File(Stream::Output)),
    ("stderr", Predefined::File(Stream::Errors)),
    ("erroutput", Predefined::File(Stream::Errors)),
    ("assign", procedure(Procedure::File(FileProcedure::Assign))),
    ("assignfile", procedure(Procedure::File(FileProcedure::Assign))),
    ("reset", procedure(Procedure::File(FileProcedure::Reset))),
    ("rewrite", procedure(Procedure::File(FileProcedure::Rewrite))),
    ("append", procedure(Procedure::File(FileProcedure::Append))),
    ("close", procedure(Procedure::File(FileProcedure::Close))),
    ("closefile", procedure(Procedure::File(FileProcedure::Close))),
    ("get", procedure(Procedure::File(FileProcedure::Get))),
    ("put", procedure(Procedure::File(FileProcedure::Put))),
    ("seek", procedure(Procedure::File(FileProcedure::Seek))),
    ("truncate", procedure(Procedure::File(FileProcedure::Truncate))),
    ("erase", procedure(Procedure::File(FileProcedure::Erase))),
    ("rename", procedure(Procedure::File(FileProcedure::Rename))),
    ("fillchar", procedure(Procedure::FillChar)),
    ("fillbyte", procedure(Procedure::FillChar)),
    ("move", procedure(Procedure::Move)),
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
    ("lo", function(Function::Lo)),
    ("hi", function(Function::Hi)),
    ("assigned", function(Function::Assigned)),
    ("random", function(Function::Random)),
    ("eof", function(Function::File(FileFunction::Eof))),
    ("eoln", function(Function::File(FileFunction::Eoln))),
    ("seekeof", function(Function::File(FileFunction::SeekEof))),
    ("seekeoln", function(Function::File(FileFunction::SeekEoln))),
    ("filepos", function(Function::File(FileFunction::Position))),
    ("filesize", function(Function::File(FileFunction::Size))),
    ("ioresult", function(Function::File(FileFunction::IoResult))),
    ("sizeof", function(Function::SizeOf)),
    ("addr", function(Function::Addr)),
    ("stringofchar", listed("XSTIME", &[Types::CHAR, INTEGER], STRING)),
    ("space", listed("XSPACE", &[INTEGER], STRING)),
    ("binstr", listed_with("XDIGIT", &[Types::INT64, INTEGER], 1, STRING)),
    ("octstr", listed_with("XDIGIT", &[Types::INT64, INTEGER], 3, STRING)),
    ("hexstr", listed_with("XDIGIT", &[Types::INT64, INTEGER], 4, STRING)),
    ("length", function(Function::Length)),
    ("copy", function(Function::Copy)),
    ("pos", function(Function::Pos)),
    ("concat", function(Function::Concat)),
    ("upcase", function(Function::Case("XUPPER", "XSUPPR"))),
    ("lowercase", function(Function::Case("XLOWER", "XSLOWR"))),
];

/// The names that `uses crt` adds.
const CRT: Table = &[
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

/// The names that `uses math` adds.
const MATH: Table = &[
    ("float", Predefined::Type(REAL)),
    ("min", utility(Utility::Min)),
    ("max", utility(Utility::Max)),
    ("sign", utility(Utility::Sign)),
    ("inrange", utility(Utility::InRange)),
    ("ensurerange", utility(Utility::EnsureRange)),
    ("ifthen", utility(Utility::IfThen)),
    ("randomrange", listed("XRANGE", &[Types::LONGINT, Types::LONGINT], Types::LONGINT)),
    ("floor", utility(Utility::Whole("XFLOOR"))),
    ("floor64", utility(Utility::Whole("XFLOOR"))),
    ("ceil", utility(Utility::Whole("XCEIL"))),
    ("ceil64", utility(Utility::Whole("XCEIL"))),
    ("divmod", procedure(Procedure::DivMod)),
    ("power", listed("XPOW", &[REAL, REAL], REAL)),
    ("intpower", listed("XPOW", &[REAL, REAL], REAL)),
    ("logn", listed("XLOGN", &[REAL, REAL], REAL)),
    ("hypot", listed("XHYPOT", &[REAL, REAL], REAL)),
    ("arctan2", listed("XANGLE", &[REAL, REAL], REAL)),
    ("roundto", listed("XRNDTO", &[REAL, INTEGER], REAL)),
    ("log10", function(Function::OfReal("XLOG10"))),
    ("log2", function(Function::OfReal("XLOG2"))),
    ("tan", function(Function::OfReal("XTAN"))),
    ("cotan", function(Function::OfReal("XCOTAN"))),
    ("cot", function(Function::OfReal("XCOTAN"))),
    ("arcsin", function(Function::OfReal("XASIN"))),
    ("arccos", function(Function::OfReal("XACOS"))),
    ("sinh", function(Function::OfReal("XSINH"))),
    ("cosh", function(Function::OfReal("XCOSH"))),
    ("tanh", function(Function::OfReal("XTANH"))),
    ("degtorad", function(Function::OfReal("XRADS"))),
    ("radtodeg", function(Function::OfReal("XDEGS"))),
];

/// The names that `uses sysutils` adds.
const SYSUTILS: Table = &[
    ("inttostr", utility(Utility::IntToStr)),
    ("inttohex", utility(Utility::IntToHex)),
    ("booltostr", utility(Utility::BoolToStr)),
    ("floattostr", listed("XFLOAT", &[REAL], STRING)),
    ("format", utility(Utility::Format)),
    ("strtoint", listed("XTOINT", &[STRING], Types::LONGINT)),
    ("strtoint64", listed("XTO64", &[STRING], Types::INT64)),
    ("strtofloat", listed("XTOREA", &[STRING], REAL)),
    ("strtointdef", utility(Utility::StrToDef(Types::LONGINT))),
    ("strtoint64def", utility(Utility::StrToDef(Types::INT64))),
    ("strtofloatdef", utility(Utility::StrToDef(REAL))),
    ("trystrtoint", utility(Utility::TryStrTo)),
    ("trystrtoint64", utility(Utility::TryStrTo)),
    ("trystrtofloat", utility(Utility::TryStrTo)),
    ("trim", listed("XTRIM", &[STRING], STRING)),
    ("trimleft", listed("XLTRIM", &[STRING], STRING)),
    ("trimright", listed("XRTRIM", &[STRING], STRING)),
    ("uppercase", listed("XSUPPR", &[STRING], STRING)),
    ("ansiuppercase", listed("XSUPPR", &[STRING], STRING)),
    ("ansilowercase", listed("XSLOWR", &[STRING], STRING)),
    ("quotedstr", listed("XQUOTE", &[STRING], STRING)),
    ("leftstr", listed("XLEFT", &[STRING, INTEGER], STRING)),
    ("rightstr", listed("XRIGHT", &[STRING, INTEGER], STRING)),
    ("comparestr", listed("XSCOMP", &[STRING, STRING], INTEGER)),
    ("comparetext", listed("XTCOMP", &[STRING, STRING], INTEGER)),
    ("sametext", listed("XTSAME", &[STRING, STRING], Types::BOOLEAN)),
    ("stringreplace", utility(Utility::StringReplace)),
    ("rfreplaceall", number(0)),
    ("rfignorecase", number(1)),
    ("fileexists", listed_with("XFPATH", &[STRING], 0, Types::BOOLEAN)),
    ("deletefile", listed_with("XFPATH", &[STRING], 1, Types::BOOLEAN)),
];

/// The names that `uses sicscreen` adds.
const SICSCREEN: Table = &[
    ("screenwidth", number(64)),
    ("screenheight", number(64)),
    ("textcolumns", number(80)),
    ("textrows", number(25)),
    ("black", number(0x00)),
    ("blue", number(0xC3)),
    ("green", number(0xCC)),
    ("cyan", number(0xCF)),
    ("red", number(0xF0)),
    ("magenta", number(0xF3)),
    ("orange", number(0xF8)),
    ("yellow", number(0xFC)),
    ("grey", number(0x7F)),
    ("gray", number(0x7F)),
    ("white", number(0xFF)),
    ("rgb", listed("XRGB", &[INTEGER; 3], INTEGER)),
    ("clearscreen", procedure(Procedure::Listed("XFLOOD", &[INTEGER]))),
    ("putpixel", procedure(Procedure::Listed("XPIXEL", &[INTEGER; 3]))),
    ("getpixel", listed("XCOLOR", &[INTEGER; 2], INTEGER)),
    ("drawline", procedure(Procedure::Listed("XLINE", &[INTEGER; 5]))),
    ("fillrect", procedure(Procedure::Listed("XRECT", &[INTEGER; 5]))),
    ("fillcircle", procedure(Procedure::Listed("XDISC", &[INTEGER; 4]))),
    ("cleartext", procedure(Procedure::Listed("XWIPE", &[]))),
    ("puttext", procedure(Procedure::Listed("XLABEL", &[INTEGER, INTEGER, STRING]))),
    ("getkey", listed("XKEY", &[], Types::CHAR)),
    ("waitframes", procedure(Procedure::Listed("XFRAME", &[INTEGER]))),
];

/// The units that need no file.
pub(super) const UNITS: [(&str, Table); 6] = [
    ("system", SYSTEM),
    ("crt", CRT),
    ("wincrt", CRT),
    ("math", MATH),
    ("sysutils", SYSUTILS),
    ("sicscreen", SICSCREEN),
];

/// The names of one of those.
pub(super) fn unit(name: &str) -> Option<Table> {
    UNITS.iter().find(|(unit, _)| unit.eq_ignore_ascii_case(name)).map(|&(_, table)| table)
}

/// Looks a name up in one of the tables.
pub(super) fn find(table: &[(&str, Predefined)], name: &str) -> Option<Predefined> {
    table.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, meaning)| meaning)
}
