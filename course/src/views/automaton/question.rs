//! What may be asked about an automaton.

use std::path::Path;

use sicpas_base::{Diagnostic, Message, Phase, Source, message};
use sicpas_grammar::automaton;
use sicpas_grammar::foreign::{Notation, jflap};

use super::Subject;
use crate::choice::{self, Choice, choice};
use crate::failure;
use crate::failure::{Failure, Outcome};
use crate::page::{Medium, Page};
use crate::session::Session;
use crate::source::{self, has_extension};
use crate::views::refuse_unheeded;

/// What to show of an automaton.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each has its description in the catalogue")]
pub enum View {
    Nfa,
    Dfa,
    Minimal,
    Run,
    Equal,
    Source,
}

choice!(View {
    Nfa => "nfa",
    Dfa => "dfa",
    Minimal => "minimal",
    Run => "run",
    Equal => "equal",
    Source => "source",
});

impl View {
    /// What it shows, in a line.
    pub fn about(self) -> Message {
        choice::about("automaton-view", self.name())
    }

    /// The options that it heeds.
    pub(crate) fn options(self) -> Vec<&'static str> {
        match self {
            Self::Nfa | Self::Dfa | Self::Minimal => vec!["state"],
            Self::Run => vec!["on"],
            Self::Equal => vec!["against"],
            Self::Source => Vec::new(),
        }
    }
}

/// An automaton as its user wrote it.
pub enum Definition {
    /// A regular expression.
    Expression(String),
    /// The patterns of a LEX file.
    Lex(Source),
    /// A state table, regular definitions, or a file of JFLAP's.
    File(Source),
}

/// A view, an automaton, and what else the view needs.
pub struct Question {
    /// What to show.
    pub view: View,
    /// Of what.
    pub automaton: Definition,
    /// The strings to run on.
    pub strings: Vec<String>,
    /// The automaton to compare with.
    pub against: Option<Definition>,
    /// The states that are wanted. None means all.
    pub states: Vec<String>,
}

impl Question {
    pub(crate) fn answer(&self, session: &Session, page: &mut Page) -> Outcome {
        self.show(&self.subject(session)?, session, page)
    }

    /// The automaton, if the question is one that can be asked.
    pub(crate) fn subject(&self, session: &Session) -> Outcome<Subject> {
        let heeds = |option| self.view.options().contains(&option);
        refuse_unheeded(
            self.view,
            &[
                ("--on", !self.strings.is_empty(), heeds("on")),
                ("--against", self.against.is_some(), heeds("against")),
                ("--state", !self.states.is_empty(), heeds("state")),
            ],
        )?;
        self.automaton.read(session)
    }

    pub(crate) fn show(&self, subject: &Subject, session: &Session, page: &mut Page) -> Outcome {
        match (self.view, &self.against) {
            _ if page.medium() == Medium::Jflap && !self.states.is_empty() => {
                Err(Failure::usage(message!("part-for-jflap")))
            }
            _ if page.medium() == Medium::Jflap => subject.for_jflap(self.view, page),
            (View::Source, _) => subject.source(page),
            (View::Nfa, _) => subject.nfa(&self.states, page),
            (View::Dfa, _) => subject.dfa(&self.states, page),
            (View::Minimal, _) => subject.minimal(&self.states, page),
            (View::Run, _) => subject.run(&self.strings, page),
            (View::Equal, Some(other)) => subject.equal(&other.read(session)?, page),
            (View::Equal, None) => Err(Failure::usage(message!("nothing-to-compare"))),
        }
    }
}

impl Definition {
    /// Whether a word that could be a regular expression is meant as a file's name, even if there is no such file.
    pub fn is_file_name(word: &str) -> bool {
        has_extension(
            word.as_ref(),
            &["fsa", "dfa", "nfa", "txt", "csv", "tsv", "md", "l", "lex", "re", "regex", "jff"],
        )
    }

    /// The regular expression that a text is, if it is one line and defines no name.
    pub(crate) fn of_line(text: &str) -> Option<Self> {
        let line = text.trim_end();
        (!line.contains(['\n', '\r', '=', '→']) && !jflap::is_xml(line)).then(|| Self::Expression(line.to_owned()))
    }

    /// What a file defines.
    pub fn of_file(path: &Path, source: Source) -> Self {
        if has_extension(path, &["l", "ll", "lex"]) {
            return Self::Lex(source);
        }
        Self::of_line(source.text()).filter(|_| has_extension(path, &["re", "regex"])).unwrap_or(Self::File(source))
    }

    fn read(&self, session: &Session) -> Outcome<Subject> {
        let (name, source) = match self {
            Self::Expression(text) => (text, Source::new("<text>", text.as_str())),
            Self::Lex(source) | Self::File(source) => (&source.name, source.clone()),
        };
        let text = source.text();
        session.warn(source::doubt_encoding(&source));
        let with_warnings = |automaton| match &automaton {
            automaton::Source::Lex(scanner) => {
                let warnings = scanner.warnings().to_vec();
                (automaton, warnings)
            }
            automaton::Source::Expression(..) => (automaton, automaton::doubt_definitions(text).into_iter().collect()),
            automaton::Source::Table(_) => (automaton, Vec::new()),
        };
        let read = match (self, Notation::of(&source)) {
            (Self::Expression(_), _) => {
                automaton::Source::expression(text).map(|it| (it, automaton::doubt(text).into_iter().collect()))
            }
            (Self::Lex(_), _) => automaton::Scanner::read(text).map(automaton::Source::Lex).map(with_warnings),
            (Self::File(_), Some(Notation::Jflap)) => jflap::read_automaton(text),
            (Self::File(_), Some(Notation::Antlr)) => Err(Diagnostic::new(message!("antlr-for-automaton"))),
            (Self::File(_), _) => automaton::Source::file(text).map(with_warnings),
        };
        let (automaton, warnings) = read.map_err(|error| Failure::in_source(&source, Phase::Automaton, error))?;
        session.warn(failure::quoted(
            &source,
            warnings.into_iter().map(|it| it.into_warning().found_by(Phase::Automaton)),
        ));
        Ok(Subject { name: name.clone(), automaton, source })
    }
}
