//! Knows the parts of Free Pascal that this compiler lacks, so that a correct program is not called wrong.
//!
//! Words such as `class` and `try` are not reserved, because ISO programs use them as names. They are looked for only
//! where the parser is stuck.

use sicpas_base::{Diagnostic, Phase};

use super::Recovery;
use super::repairs::{Reason, Repair};
use crate::syntax::kind::Kind::*;

/// A feature that a program uses.
pub(super) struct Unsupported {
    pub diagnostic: Diagnostic,
    /// Whether it changes the shape of the program so much that the rest cannot be read.
    pub is_fatal: bool,
    /// How to read past it, if that is known.
    pub repair: Option<Repair>,
}

/// How a feature starts, what it is called, and what to do instead. In a pattern, `_` stands for any token, and the
/// parser is stuck at the one marked `!` or at the next.
type Feature = (&'static str, &'static str, &'static str);

const ONE_FILE: &str = "put everything in one program";
const USE_RECORDS: &str = "use a record, and procedures that take it as a parameter";
const TEST_FIRST: &str = "test for the error with `if` before it can happen";
const FIXED_BOUNDS: &str = "declare an array type with fixed bounds, as in `array[1..100] of integer`";
const ROUTINE_PARAMETER: &str = "a routine can be a parameter, as in `procedure p(function f(x: real): real)`";

const FATAL: &[Feature] = &[
    ("!unit _ ;", "units", ONE_FILE),
    ("!library _ ;", "libraries", ONE_FILE),
    ("= !class", "classes", USE_RECORDS),
    ("= class ( _ ) !_", "classes", USE_RECORDS),
    ("= !object", "objects", USE_RECORDS),
    ("= !interface", "interfaces", USE_RECORDS),
    ("!constructor", "classes", USE_RECORDS),
    ("!destructor", "classes", USE_RECORDS),
    ("procedure _ !.", "methods", USE_RECORDS),
    ("function _ !.", "methods", USE_RECORDS),
    ("!generic _", "generics", "write the type or routine out for each type of element"),
    ("!specialize _", "generics", "write the type or routine out for each type of element"),
    ("!operator _", "overloaded operators", "write a function"),
    ("!try", "exceptions", TEST_FIRST),
    ("!asm", "assembler blocks", "write the statements in Pascal"),
    ("!resourcestring _", "resource strings", "write `const`"),
    ("!threadvar _", "threads", "write `var`"),
    ("; !external", "external routines", ONE_FILE),
];

const LOCAL: &[Feature] = &[
    (": !file", "files other than input and output", "read from the input and write to the output"),
    ("= !file", "files other than input and output", "read from the input and write to the output"),
    ("!file of", "files other than input and output", "read from the input and write to the output"),
    ("array !of", "dynamic and open arrays", FIXED_BOUNDS),
    ("array [ _ .. _ !:", "conformant arrays", FIXED_BOUNDS),
    ("!@", "addresses taken with `@`", "use a `var` parameter, or a pointer from `new`; pass a routine by its name"),
    ("!raise", "exceptions", TEST_FIRST),
    ("for _ !in", "`for ... in` loops", "count with `for i := first to last do`"),
    ("= !procedure", "procedural types", ROUTINE_PARAMETER),
    ("= !function", "procedural types", ROUTINE_PARAMETER),
    (": !procedure", "procedural types", ROUTINE_PARAMETER),
    (": !function", "procedural types", ROUTINE_PARAMETER),
    ("( !out _", "`out` parameters", "write `var`"),
    ("; !out _ :", "`out` parameters", "write `var`"),
    ("; !out _ ,", "`out` parameters", "write `var`"),
    ("!constref _", "`constref` parameters", "write `const`"),
    ("; !overload ;", "overloaded routines", "give each routine a name of its own"),
    ("; !inline ;", "directives such as `inline`", "leave it out; -O3 inlines small routines by itself"),
    ("; !cdecl ;", "calling conventions", "leave it out"),
    ("; !stdcall ;", "calling conventions", "leave it out"),
    ("; !far ;", "calling conventions", "leave it out"),
    ("!absolute _", "`absolute` variables", "use a record with variants"),
    ("> !<", "symmetric differences of sets", "write `(a - b) + (b - a)`; \"not equal\" is `<>`"),
    ("= ( _ !=", "enumerations with assigned values", "declare constants"),
    ("= ( _ !:=", "enumerations with assigned values", "declare constants"),
    ("!bitpacked _", "bit-packed types", "write `packed`"),
];

impl Recovery<'_> {
    pub(super) fn unsupported(&mut self) -> Option<Unsupported> {
        let stuck = self.stuck();
        let known = FATAL.iter().map(|feature| (feature, true)).chain(LOCAL.iter().map(|feature| (feature, false)));
        let mut found =
            known.filter_map(|(&(pattern, name, help), is_fatal)| Some((self.find(pattern)?, name, help, is_fatal)));
        let (at, name, help, is_fatal) = match found.next() {
            Some(found) => found,
            None if self.kind(stuck) == Equal
                && self.expects(&[Semicolon, Var, Identifier, Colon, Identifier, RightParen]) =>
            {
                (stuck, "default values of parameters", "pass the value in each call", false)
            }
            None => (self.open_try()?, "exceptions", TEST_FIRST, true),
        };
        let diagnostic = Diagnostic::error(Phase::Syntax, self.tokens[at].span, format!("{name} are unsupported"));
        let repair = (self.kind(at) == In).then(|| Repair::new(at..at + 1, &[Assign, Error, To], Reason::Skip));
        Some(Unsupported { diagnostic: diagnostic.with_help_text(help), is_fatal, repair })
    }

    /// The place of the marked token, if the pattern fits where the parser is stuck.
    fn find(&self, pattern: &str) -> Option<usize> {
        let mark = pattern.split(' ').position(|word| word.starts_with('!'))?;
        let fits = |&at: &usize| {
            let words = pattern.split(' ').map(|word| word.trim_start_matches('!'));
            (at - mark..).zip(words).all(|(at, word)| word == "_" || self.is(at, word))
        };
        let used_as_name = |&at: &usize| {
            self.kind(at) == Identifier
                && !pattern.ends_with("!_")
                && (matches!(self.kind(at + 1), Assign | Comma | Colon | RightParen | LeftBracket)
                    || self.is_declared(at))
        };
        let first = self.stuck().saturating_sub(1).max(self.settled).max(mark);
        (first..=self.stuck()).find(|at| fits(at) && !used_as_name(at))
    }

    /// Whether the word at `at` was used as a name earlier in the program.
    fn is_declared(&self, at: usize) -> bool {
        let word = self.tokens[at].text(self.source);
        let declares = |at: usize| {
            matches!(self.kind(at + 1), Comma | Colon | Equal)
                || at > 0 && matches!(self.kind(at - 1), Procedure | Function)
        };
        (0..at).any(|earlier| self.is(earlier, &word) && declares(earlier))
    }

    /// `try;` passes for a call, so the parser may get as far as its `except` or `finally`.
    fn open_try(&self) -> Option<usize> {
        let near = self.stuck().saturating_sub(1)..=self.stuck();
        near.into_iter().find(|&at| (self.is(at, "except") || self.is(at, "finally")) && !self.is_declared(at))
    }
}
