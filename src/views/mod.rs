//! The views: each shows what one phase really made, as tables or pictures.
//!
//! A view is one entry of [`VIEWS`], and that is all that `show`, `report` and the workbench know of it. Its function
//! takes a [`Request`] and fills a [`Page`]; it touches no file and no terminal.

mod assembler;
mod ast;
pub(crate) mod automaton;
mod calls;
mod compare;
mod execution;
mod frames;
pub(crate) mod grammar;
mod interpreters;
mod layout;
mod parsing;
mod passes;
mod quadruples;
mod registers;
mod routines;
mod scopes;
mod source;
mod syntax;

pub(crate) use self::quadruples::flow_graph;
use sicpas_base::message;
use sicpas_base::spelling::guess_and_advise;

use crate::failure::{Failure, Outcome};
use crate::options::{Group, Options};
use crate::render::Page;
use crate::request::{Request, ViewOptions};
use crate::source::Language;

pub(crate) struct View {
    pub(crate) name: &'static str,
    /// What it shows, in a line.
    pub(crate) summary: &'static str,
    /// The languages that it reads.
    pub(crate) reads: &'static [Language],
    /// The options that it heeds. Any other is wrong usage.
    pub(crate) takes: &'static [Group],
    pub(crate) show: fn(&Request, &mut Page) -> Outcome,
}

/// Every view, in the order of the phases.
pub(crate) const VIEWS: &[View] = &[
    source::SOURCE,
    // Scanning and parsing.
    syntax::TOKENS,
    syntax::PARSE_TREE,
    syntax::DERIVATION,
    syntax::PRECEDENCE,
    syntax::PRECEDENCE_TRACE,
    syntax::SHIFT_REDUCE,
    syntax::DESCENT,
    routines::ROUTINES,
    // Scopes, types and storage.
    scopes::SYMBOLS,
    scopes::SCOPES,
    ast::AST,
    layout::LAYOUT,
    frames::FRAMES,
    calls::CALLS,
    // Quadruples and code.
    quadruples::QUADS,
    quadruples::BLOCKS,
    quadruples::FLOW_GRAPH,
    quadruples::NEXT_USE,
    passes::DATAFLOW,
    passes::PASSES,
    registers::REGISTERS,
    registers::CODE,
    registers::PIPELINE,
    compare::COMPARE,
    // Assembling and loading.
    assembler::EXPANSION,
    assembler::LISTING,
    assembler::ENCODING,
    assembler::LITERALS,
    assembler::SECTIONS,
    assembler::LOAD_MAP,
    // Running.
    execution::TRACE,
    execution::PROFILE,
    interpreters::PCODE,
    interpreters::ENGINES,
];

pub(crate) fn find(name: &str) -> Outcome<&'static View> {
    VIEWS.iter().find(|view| view.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let help = guess_and_advise(name, VIEWS.iter().map(|view| view.name), message!("unknown-view.help"));
        Failure::usage(format!("there is no view called `{name}`")).with_help(help)
    })
}

impl View {
    pub(crate) fn heeds(&self, option: &str) -> bool {
        self.takes.iter().any(|group| group.contains(&option))
    }
}

/// Refuses a request in a language that one of `views` cannot read, or with an option that none of them heeds.
pub(crate) fn check(views: &[&View], request: &Request) -> Outcome {
    let languages = request.languages();
    for view in views {
        if let Some(language) = languages.iter().find(|language| !view.reads.contains(language)) {
            let nouns: Vec<_> = view.reads.iter().map(|language| language.noun()).collect();
            let (name, nouns, noun) = (view.name, nouns.join(" or "), language.noun());
            return Err(Failure::usage(format!("the view `{name}` is of {nouns}, and this input is {noun}")));
        }
    }
    let what = match views {
        [view] => format!("the view `{}`", view.name),
        _ => "any of these views".to_owned(),
    };
    let heeded = |option: &str| views.iter().any(|view| view.heeds(option));
    let given = &request.options.compile.given;
    given.allow::<Options>(&what, heeded)?;
    given.allow::<ViewOptions>(&what, heeded)?;
    request.options.suit(&languages)
}
