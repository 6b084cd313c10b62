//! The views: each shows what one phase really made, as tables or pictures.
//!
//! A view is one entry of [`TOPICS`], and that is all that `show`, `report` and the workbench know of it. Its function
//! takes a [`Session`] and fills a [`Page`]; it touches no file and no terminal.

mod allocation;
pub(crate) mod assembler;
mod ast;
pub mod automaton;
mod calls;
mod compare;
mod dag;
mod execution;
pub(crate) mod first_pass;
mod formula;
mod frames;
pub mod grammar;
mod heap;
mod interpreters;
mod layout;
mod loader;
mod machine;
mod macros;
mod memory;
mod multi_pass;
mod object;
mod one_pass;
pub(crate) mod parsing;
mod passes;
mod postfix;
mod quadruples;
mod registers;
mod routine_texts;
mod routines;
pub(crate) mod scopes;
mod screen;
mod source;
mod ssa;
pub(crate) mod syntax;
mod triples;

pub(crate) use self::passes::idle_passes;
pub(crate) use self::quadruples::flow_graph;
use sicpas_base::spelling::guess_and_advise;
use sicpas_base::{Message, message};

use crate::choice::{self, Choice};
use crate::failure::{Failure, Outcome};
use crate::page::{Medium, Page};
use crate::session::Session;
use crate::settings::{Codegen, Group, Setting};
use crate::source::{Language, starts_like_assembly, starts_like_object_program};
use crate::table::{Table, row};

/// A fragment or a program up to this long has a parse tree that fits a page.
const SHORT_BYTES: usize = 600;

pub(crate) struct View {
    pub(crate) name: &'static str,
    /// The languages that it reads.
    pub(crate) reads: &'static [Language],
    /// The options that it heeds. Any other is wrong usage.
    pub(crate) takes: &'static [Group],
    pub(crate) show: fn(&Session, &mut Page) -> Outcome,
}

/// Views that belong together.
pub(crate) struct Topic {
    /// The catalogue's entry `about-topic-NAME` is its heading.
    name: &'static str,
    /// The chapter of the book, unless it is of use in any.
    chapter: Option<u32>,
    pub(crate) views: &'static [View],
}

/// Every view, in the order of the book.
pub(crate) const TOPICS: &[Topic] = &[
    Topic {
        name: "any",
        chapter: None,
        views: &[source::SOURCE, scopes::SYMBOLS, execution::TRACE, execution::PROFILE, screen::SCREEN],
    },
    Topic { name: "machine", chapter: Some(1), views: &[machine::OPTAB, machine::DECODE] },
    Topic {
        name: "assemblers",
        chapter: Some(2),
        views: &[
            first_pass::PASS1,
            assembler::LISTING,
            assembler::ENCODING,
            assembler::LITERALS,
            assembler::SECTIONS,
            object::OBJECT,
            one_pass::FORWARD_REFERENCES,
            multi_pass::DEPENDENCIES,
        ],
    },
    Topic { name: "loaders", chapter: Some(3), views: &[loader::LOAD_MAP, loader::RELOCATION, loader::MEMORY] },
    Topic {
        name: "macros",
        chapter: Some(4),
        views: &[macros::MACRO_TABLES, macros::MACRO_TRACE, assembler::EXPANSION],
    },
    Topic {
        name: "parsing",
        chapter: Some(5),
        views: &[
            syntax::TOKENS,
            syntax::PARSE_TREE,
            syntax::DERIVATION,
            syntax::PRECEDENCE,
            syntax::PRECEDENCE_TRACE,
            syntax::SHIFT_REDUCE,
            syntax::DESCENT,
            syntax::PRATT,
            ast::AST,
        ],
    },
    Topic {
        name: "code",
        chapter: Some(5),
        views: &[
            routines::ROUTINES,
            quadruples::QUADS,
            triples::TRIPLES,
            triples::INDIRECT_TRIPLES,
            postfix::POSTFIX,
            quadruples::NEXT_USE,
            registers::REGISTERS,
            registers::CODE,
            registers::PIPELINE,
            interpreters::PCODE,
            interpreters::ENGINES,
        ],
    },
    Topic {
        name: "optimisation",
        chapter: Some(5),
        views: &[
            quadruples::BLOCKS,
            quadruples::FLOW_GRAPH,
            dag::DAG,
            passes::DATAFLOW,
            ssa::DOMINATORS,
            ssa::SSA,
            passes::PASSES,
            allocation::LIVE_RANGES,
            allocation::INTERFERENCE,
            compare::COMPARE,
        ],
    },
    Topic {
        name: "storage",
        chapter: Some(5),
        views: &[scopes::SCOPES, layout::LAYOUT, frames::FRAMES, calls::CALLS, heap::HEAP],
    },
];

impl Topic {
    pub(crate) fn heading(&self) -> Message {
        choice::about("topic", self.name)
    }
}

fn all() -> impl Iterator<Item = &'static View> {
    TOPICS.iter().flat_map(|topic| topic.views)
}

fn find(name: &str) -> Outcome<&'static View> {
    all().find(|view| view.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let help = guess_and_advise(name, all().map(|view| view.name), message!("unknown-view.help"));
        Failure::usage(message!("unknown-view", name)).with_help(help)
    })
}

impl View {
    /// What it shows, in a line: the catalogue's entry `about-view-NAME`.
    pub(crate) fn summary(&self) -> Message {
        choice::about("view", self.name)
    }

    pub(crate) fn heeds(&self, setting: Setting) -> bool {
        self.takes.iter().any(|group| group.contains(&setting))
    }
}

/// Refuses a session in a language that one of `views` cannot read, or with an option that none of them heeds.
fn check(views: &[&View], session: &Session) -> Outcome {
    let languages = session.languages();
    for view in views {
        if let Some(language) = languages.iter().find(|language| !view.reads.contains(language)) {
            let wanted = Message::one_of(view.reads.iter().map(|language| language.noun()));
            let problem = message!("view-of-other-language", name = view.name, wanted, found = language.noun());
            return Err(Failure::usage(problem));
        }
    }
    let what = match views {
        [view] => message!("the-view", name = view.name),
        _ => message!("these-views"),
    };
    session.settings.allow(&what, |setting| views.iter().any(|view| view.heeds(setting)))?;
    session.settings.suit(&languages)
}

/// Refuses a session that the view of this name would refuse, and otherwise gives the view's own name.
pub(crate) fn accept(name: &str, session: &Session) -> Outcome<&'static str> {
    let view = find(name)?;
    check(&[view], session).and(Ok(view.name))
}

/// The tables that a view makes for a program to read, with the main one first.
pub(crate) fn tables(name: &str, session: &Session) -> Outcome<Vec<Table>> {
    Page::tables_of(|page| show_unchecked(name, session, page))
}

/// Shows a view, whatever settings the session has that it does not heed.
pub(crate) fn show_unchecked(name: &str, session: &Session, page: &mut Page) -> Outcome {
    (find(name)?.show)(session, page)
}

/// Whether there is a view of this name that heeds a setting.
pub(crate) fn heeds(name: &str, setting: Setting) -> bool {
    find(name).is_ok_and(|view| view.heeds(setting))
}

/// The names of the views.
pub fn names() -> impl Iterator<Item = &'static str> {
    all().map(|view| view.name)
}

/// The language of an unnamed input to this view, if that cannot be Pascal. `fragment` is its text, if that was typed.
pub fn usual_language(name: &str, fragment: Option<&str>) -> Option<Language> {
    let reads = find(name).ok()?.reads;
    if reads.contains(&Language::Object) && fragment.is_some_and(starts_like_object_program) {
        return Some(Language::Object);
    }
    if reads.contains(&Language::Assembly) && fragment.is_some_and(starts_like_assembly) {
        return Some(Language::Assembly);
    }
    reads.first().copied().filter(|_| !reads.contains(&Language::Pascal))
}

/// Lists the views: under a heading for each topic, or for a program in one table.
pub(crate) fn list(page: &mut Page) -> Outcome {
    if page.medium() == Medium::Data {
        let rows = TOPICS.iter().flat_map(|topic| {
            topic.views.iter().map(|view| row![view.name, view.summary(), topic.chapter, topic.name])
        });
        return page.table(Table::new(message!("views-title"), ["view", "shows", "chapter", "topic"]).with_rows(rows));
    }
    for topic in TOPICS {
        let rows = topic.views.iter().map(|view| row![view.name, view.summary()]);
        page.table(Table::new(topic.heading(), ["view", "shows"]).with_rows(rows))?;
    }
    Ok(())
}

/// The views of a report for which none were chosen.
fn usual(session: &Session) -> Outcome<Vec<&'static str>> {
    let unit = session.unit()?;
    let scanning: &[_] = if unit.source.bytes().len() <= SHORT_BYTES { &["tokens", "parse-tree"] } else { &[] };
    Ok(match unit.language {
        Language::Pascal if session.settings.codegen == Some(Codegen::OnePass) => {
            [&["source"], scanning, &["symbols", "routines", "code"]].concat()
        }
        Language::Pascal => [&["source"], scanning, &["symbols", "quads", "blocks", "flow-graph", "code"]].concat(),
        Language::Quadruples => vec!["quads", "blocks", "flow-graph", "next-use", "code"],
        Language::Assembly => vec!["listing", "symbols", "sections", "encoding", "object"],
        Language::Object => vec!["source", "load-map"],
        Language::Hex => vec!["decode"],
        Language::Pcode => vec!["pcode"],
    })
}

/// Shows the views of these names in order, or with no names the usual ones.
pub(crate) fn show(names: &[String], session: &Session, page: &mut Page) -> Outcome {
    let names = if names.is_empty() { usual(session)? } else { names.iter().map(String::as_str).collect() };
    let chosen: Vec<&View> = names.into_iter().map(find).collect::<Outcome<_>>()?;
    check(&chosen, session)?;
    chosen.iter().try_for_each(|view| (view.show)(session, page))
}

/// Refuses an option that does not apply to a view. Each has its name, whether it was given, and whether it applies.
fn refuse_unheeded(view: impl Choice, options: &[(&str, bool, bool)]) -> Outcome {
    let Some((option, ..)) = options.iter().find(|&&(_, given, applies)| given && !applies) else { return Ok(()) };
    Err(Failure::usage(message!("unheeded", option, what = message!("the-view", name = view.name()))))
}
