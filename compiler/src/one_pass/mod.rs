//! Code generation in one pass (section 5.1.4): the semantic routines of Figs. 5.18 to 5.20.
//!
//! There is no intermediate form. Each rule of the book's grammar has a routine, which runs when the parser reduces by
//! that rule and writes machine code at once. All that one routine can tell a later one is a *specifier*, which says
//! where the value of a phrase is, and REGA, which says whose value is in register A.
//!
//! A jump forwards is written before its target is known, so room is kept for it and it is *patched* later.

mod object;
mod routines;

use std::fmt;
use std::ops::Range;

use object::{Format, Object};
use sicpas_base::{Diagnostic, Span};

use crate::check::typed::Program;
use crate::codegen::Assembly;
use crate::syntax::{self, Scanned, book};

/// A program or fragment that was compiled in one pass.
#[derive(Debug)]
#[non_exhaustive]
pub struct Translation {
    /// The code, as in Fig. 5.21.
    pub assembly: Assembly,
    /// The value of LOCCTR at each statement of the assembly.
    pub addresses: Vec<u32>,
    /// What each routine did, in order.
    pub steps: Vec<Step>,
}

/// One run of a semantic routine.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// The number of its rule in Fig. 5.2.
    pub number: &'static str,
    /// The production: `<term> ::= <term> DIV <factor>`.
    pub rule: &'static str,
    /// The phrase that was recognised.
    pub span: Span,
    /// The phrases whose specifiers it set.
    pub specifiers: Vec<(Span, Specifier)>,
    /// The phrase whose value is in register A afterwards.
    pub rega: Option<Span>,
    /// LISTCOUNT afterwards, if it added a name to the list.
    pub listed: Option<usize>,
    /// The statements of the assembly that it wrote.
    pub written: Range<usize>,
    /// The one among them that is only room for a jump.
    pub kept: Option<usize>,
    /// The earlier jump that it filled in, and the address of the target.
    pub patched: Option<(usize, u32)>,
}

/// Where a value is: S(node) in the book.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Specifier {
    /// In the variable or temporary with this label.
    Word(String),
    /// Nowhere: it is this number.
    Constant(i64),
    /// In register A.
    RegisterA,
}

impl fmt::Display for Specifier {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Word(label) => out.write_str(label),
            Self::Constant(value) => write!(out, "#{value}"),
            Self::RegisterA => out.write_str("rA"),
        }
    }
}

/// Compiles the source of a checked program. Fails if it is outside the book's grammar.
pub(crate) fn translate(
    source: &Scanned,
    program: &Program,
    options: &syntax::Options,
    checks: bool,
) -> Result<Translation, Diagnostic> {
    let moves = book::moves(source, options)?;
    let run = |format| routines::run(&source.source, program, &moves, Object::new(format, checks));
    // The routines cannot know how far away a label will be. If the program outgrows format 3, they start again.
    let translation = run(Format::Three);
    let fits = translation.addresses.last().is_some_and(|&size| size <= object::REACH);
    Ok(if fits { translation } else { run(Format::Four) })
}
