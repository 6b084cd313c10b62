//! A lesson is two small texts, of which one has a mistake. What sicpas says of them is never written down: it is found
//! by translating them and running them.

use std::io::Cursor;

use sicpas_base::{Diagnostic, Source};
use sicpas_course::editor::Syntax;
use sicpas_course::engine::{self, Request, Task};
use sicpas_course::input::Input;
use sicpas_course::page::{Medium, Page};
use sicpas_course::source::{Language, Unit};
use sicpas_course::views::grammar::{Question, View};

pub(super) struct Lesson {
    pub(super) code: &'static str,
    pub(super) wrong: &'static str,
    pub(super) right: &'static str,
    /// The line that both read.
    pub(super) input: Option<&'static str>,
}

/// Each example starts on the line after its quote, so that it lines up in the source.
pub(super) const fn lesson(code: &'static str, wrong: &'static str, right: &'static str) -> Lesson {
    Lesson { code, wrong: wrong.split_at(1).1, right: right.split_at(1).1, input: None }
}

impl Lesson {
    pub(super) const fn reading(self, input: &'static str) -> Self {
        Self { input: Some(input), ..self }
    }

    /// The warnings and errors of one of its examples.
    pub(super) fn diagnostics(&self, syntax: Syntax, example: &str) -> Vec<Diagnostic> {
        let source = |extension: &str| Source::new(format!("demo.{extension}"), example);
        // The view `profile` runs a program without a terminal.
        let run = |language: Language| Request {
            program: vec![Unit::new(language, source(language.extension()))],
            input: Input::new(Cursor::new(format!("{}\n", self.input.unwrap_or_default()))),
            ..Request::new(Task::Show(vec!["profile".to_owned()]))
        };
        let request = match syntax {
            Syntax::Pascal => run(Language::Pascal),
            Syntax::Assembly => run(Language::Assembly),
            Syntax::Grammar => Request::new(Task::Grammar(Box::new(Question::new(View::Sets, source("bnf"))))),
        };
        let response = engine::respond(request, Page::new(Medium::Data));
        let errors = response.outcome.err().map(|failure| failure.diagnostics).unwrap_or_default();
        [response.warnings, errors].concat()
    }
}
