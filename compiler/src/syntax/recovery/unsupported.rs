//! Knows the parts of Free Pascal that this compiler lacks, so that a correct program is not called wrong.
//!
//! Words such as `class` and `try` are not reserved, because ISO programs use them as names. They are looked for only
//! where the parser is stuck.

use sicpas_base::{Diagnostic, Message, Phase, message};

use super::Recovery;
use crate::syntax::kind::Kind::*;

/// A feature that a program uses.
pub(super) struct Unsupported {
    pub diagnostic: Diagnostic,
    /// Whether it changes the shape of the program so much that the rest cannot be read.
    pub is_fatal: bool,
}

/// How a feature starts, and what to say of it and advise instead. In a pattern, `_` stands for any token, and the
/// parser is stuck at the one marked `!` or at the next.
type Feature = (&'static str, fn() -> (Message, Message));

const FATAL: &[Feature] = &[
    ("!unit _ ;", || (message!("unit-alone"), message!("unit-alone.help"))),
    ("!library _ ;", || (message!("unsupported-libraries"), message!("unsupported-libraries.help"))),
    ("= !class", || (message!("unsupported-classes"), message!("unsupported-classes.help"))),
    ("= class ( _ ) !_", || (message!("unsupported-classes"), message!("unsupported-classes.help"))),
    ("= !object", || (message!("unsupported-objects"), message!("unsupported-objects.help"))),
    ("= !interface", || (message!("unsupported-interfaces"), message!("unsupported-interfaces.help"))),
    ("!constructor", || (message!("unsupported-classes"), message!("unsupported-classes.help"))),
    ("!destructor", || (message!("unsupported-classes"), message!("unsupported-classes.help"))),
    ("procedure _ !.", || (message!("unsupported-methods"), message!("unsupported-methods.help"))),
    ("function _ !.", || (message!("unsupported-methods"), message!("unsupported-methods.help"))),
    ("!generic _", || (message!("unsupported-generics"), message!("unsupported-generics.help"))),
    ("!specialize _", || (message!("unsupported-generics"), message!("unsupported-generics.help"))),
    ("!operator _", || {
        (message!("unsupported-overloaded-operators"), message!("unsupported-overloaded-operators.help"))
    }),
    ("!try", || (message!("unsupported-exceptions"), message!("unsupported-exceptions.help"))),
    ("!raise", || (message!("unsupported-exceptions"), message!("unsupported-exceptions.help"))),
    ("_ !< _ > =", || (message!("unsupported-generics"), message!("unsupported-generics.help"))),
    ("!of object", || (message!("unsupported-methods"), message!("unsupported-methods.help"))),
    ("!asm", || (message!("unsupported-assembler-blocks"), message!("unsupported-assembler-blocks.help"))),
    ("!resourcestring _", || (message!("unsupported-resource-strings"), message!("unsupported-resource-strings.help"))),
    ("!threadvar _", || (message!("unsupported-threads"), message!("unsupported-threads.help"))),
    ("; !external", || (message!("unsupported-external-routines"), message!("unsupported-external-routines.help"))),
];

const LOCAL: &[Feature] = &[
    ("( var _ !)", untyped_parameters),
    ("( var _ !;", untyped_parameters),
    ("( var _ , _ !)", untyped_parameters),
    ("( var _ , _ !;", untyped_parameters),
    ("!file ;", || (message!("unsupported-untyped-files"), message!("unsupported-untyped-files.help"))),
    ("!file )", || (message!("unsupported-untyped-files"), message!("unsupported-untyped-files.help"))),
    ("array of !const", || (message!("unsupported-array-of-const"), message!("unsupported-array-of-const.help"))),
    ("; !overload ;", || {
        (message!("unsupported-overloaded-routines"), message!("unsupported-overloaded-routines.help"))
    }),
    ("; !cdecl ;", || (message!("unsupported-calling-conventions"), message!("unsupported-calling-conventions.help"))),
    ("; !stdcall ;", || {
        (message!("unsupported-calling-conventions"), message!("unsupported-calling-conventions.help"))
    }),
    ("; !far ;", || (message!("unsupported-calling-conventions"), message!("unsupported-calling-conventions.help"))),
    ("!absolute _", || (message!("unsupported-absolute-variables"), message!("unsupported-absolute-variables.help"))),
    ("> !<", || (message!("unsupported-symmetric-differences"), message!("unsupported-symmetric-differences.help"))),
    ("= ( _ !=", || {
        (
            message!("unsupported-enumerations-with-assigned-values"),
            message!("unsupported-enumerations-with-assigned-values.help"),
        )
    }),
    ("= ( _ !:=", || {
        (
            message!("unsupported-enumerations-with-assigned-values"),
            message!("unsupported-enumerations-with-assigned-values.help"),
        )
    }),
    ("!bitpacked _", || (message!("unsupported-bit-packed-types"), message!("unsupported-bit-packed-types.help"))),
];

fn untyped_parameters() -> (Message, Message) {
    (message!("unsupported-untyped-parameters"), message!("unsupported-untyped-parameters.help"))
}

impl Recovery<'_> {
    pub(super) fn unsupported(&mut self) -> Option<Unsupported> {
        let stuck = self.stuck();
        let known = FATAL.iter().map(|feature| (feature, true)).chain(LOCAL.iter().map(|feature| (feature, false)));
        let mut found =
            known.filter_map(|(&(pattern, wording), is_fatal)| Some((self.find(pattern)?, wording(), is_fatal)));
        let (at, (message, help), is_fatal) = match found.next() {
            Some(found) => found,
            None if self.kind(stuck) == Equal
                && self.expects(&[Semicolon, Var, Identifier, Colon, Identifier, RightParen]) =>
            {
                (stuck, (message!("unsupported-default-values"), message!("unsupported-default-values.help")), false)
            }
            None => {
                (self.open_try()?, (message!("unsupported-exceptions"), message!("unsupported-exceptions.help")), true)
            }
        };
        let diagnostic = Diagnostic::error(Phase::Syntax, self.tokens[at].span, message);
        Some(Unsupported { diagnostic: diagnostic.with_help(help), is_fatal })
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
        let first = self.stuck().saturating_sub(1).max(self.repaired).max(mark);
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
