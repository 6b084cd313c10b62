//! Code generation in one pass (section 5.1.4): the semantic routines of Figs. 5.18 to 5.20.
//!
//! There is no intermediate form. Each rule of the book's grammar has a routine, which runs when the parser reduces by
//! that rule and writes machine code at once. All that one routine can tell a later one is a *specifier*, which says
//! where the value of a phrase is, and REGA, which says whose value is in register A.
//!
//! A jump forwards is written before its target is known, so room is kept for it and it is *patched* later. IF, WHILE
//! and REPEAT, which the book leaves as exercises, need nothing more than that.

mod generator;
mod object;
mod routines;

use std::fmt;
use std::ops::Range;
use std::sync::LazyLock;

use object::{Format, Object};
pub use routines::{Action, GETA, Operand};
use sicpas_base::{Diagnostic, Span};
use sicpas_grammar::Production;

use crate::check::typed::Program;
use crate::codegen::Assembly;
use crate::syntax::rules::extended::Rule;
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

/// A production, and its semantic routine.
#[derive(Debug)]
#[non_exhaustive]
pub struct Routine {
    /// The number of its rule. Those up to 17 are in Fig. 5.2.
    pub number: &'static str,
    /// The left side.
    pub left: &'static str,
    /// The symbols of the right side.
    pub right: Vec<&'static str>,
    /// What the routine does.
    pub actions: &'static [Action],
}

impl Routine {
    /// That of each production, in order.
    pub fn all() -> &'static [Routine] {
        static ALL: LazyLock<Vec<Routine>> = LazyLock::new(|| Rule::ALL.iter().copied().map(Routine::new).collect());
        &ALL
    }

    fn new(rule: Rule) -> Self {
        let grammar = &*book::EXTENDED;
        let production = &grammar[Production::new(rule as usize)];
        Self {
            number: production.number.as_deref().unwrap_or_default(),
            left: grammar.name(production.left),
            right: production.right.iter().map(|&symbol| grammar.name(symbol)).collect(),
            actions: routines::routine(rule),
        }
    }

    fn of(production: Production) -> &'static Routine {
        &Self::all()[production.index() - 1]
    }
}

/// One run of a semantic routine.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// The routine.
    pub routine: &'static Routine,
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
    /// Those among them that are only room for a jump.
    pub kept: Vec<usize>,
    /// The earlier jumps that it filled in, each with the address of its target.
    pub patched: Vec<(usize, u32)>,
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

/// Compiles the source of a checked program. Fails if it is outside the book's grammar, extended by IF, WHILE and REPEAT.
pub(crate) fn translate(
    source: &Scanned,
    program: &Program,
    options: &syntax::Options,
    checks: bool,
) -> Result<Translation, Diagnostic> {
    let moves = book::extended_moves(source, options)?;
    let run = |format| generator::run(&source.source, program, &moves, Object::new(format, checks));
    // The routines cannot know how far away a label will be. If the program outgrows format 3, they start again.
    let translation = run(Format::Three);
    let fits = translation.addresses.last().is_some_and(|&size| size <= object::REACH);
    Ok(if fits { translation } else { run(Format::Four) })
}
