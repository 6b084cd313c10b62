//! The file in the editor, with what has been chosen for it and the files in the other tabs, as a request.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;
use sicpas_base::{Diagnostic, Source, message};

use super::document::Document;
use super::kind::Kind;
use crate::choice::Choice;
use crate::disk::MemoryFiles;
use crate::engine::{self, Loaded, Product, Request, Task};
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::page::Page;
use crate::program::{LoadedProgram, values};
use crate::settings::{Setting, Settings, Written};
use crate::source::{Language, Unit, least_user};

/// The most steps that a view may be told to run a program for. A server cannot take a question back.
const MOST_STEPS: u64 = 2_000_000_000;

#[derive(Deserialize)]
pub(super) struct Draft {
    #[serde(flatten)]
    pub(super) document: Document,
    pub(super) settings: Written,
    /// What a program reads.
    pub(super) input: String,
    /// The only other files that there are.
    pub(super) beside: Vec<Document>,
}

impl Draft {
    /// The file in another tab. The tabs have no folders, so only the last part of a path counts.
    pub(super) fn find(&self, path: &Path) -> Option<&Document> {
        let name = path.file_name()?;
        let exact = self.beside.iter().find(|other| name == other.name.as_str());
        exact.or_else(|| self.beside.iter().find(|other| name.eq_ignore_ascii_case(&other.name)))
    }

    /// The same, of a file that has to be there.
    pub(super) fn tab(&self, name: &str) -> Outcome<&Document> {
        self.find(name.as_ref()).ok_or_else(|| Failure::usage(message!("no-such-tab", name)))
    }

    /// A program, with the files that it includes.
    fn unit(&self, document: &Document) -> Outcome<Unit> {
        let language = document.language()?;
        let read = |path: &Path| -> Option<Outcome<Source>> { self.find(path).map(Document::source) };
        Ok(Unit::including(language, document.source()?, &read))
    }

    /// A request about a program.
    pub(super) fn request<'a>(&self, task: Task<'a>) -> Outcome<Request<'a>> {
        let settings = Settings::try_from(self.settings.clone()).map_err(Failure::usage)?;
        if settings.has(Setting::Input) {
            return Err(Failure::usage(message!("workbench-takes-no-input")));
        }
        if settings.max_steps > Some(MOST_STEPS) {
            return Err(Failure::usage(message!("workbench-step-limit", max_steps = MOST_STEPS)));
        }
        let names = self.settings.get(Setting::Library.name()).into_iter().flatten();
        let libraries = names.map(|name| self.unit(self.tab(name)?)).collect::<Outcome<_>>()?;
        let unit = self.unit(&self.document)?;
        let input =
            Input::new(Cursor::new(values::encoded(&self.input, &unit.source.encoding).map_err(Failure::input)?));
        Ok(Request { program: vec![unit], libraries, settings, input, files: self.files(), ..Request::new(task) })
    }

    /// Copies of the other tabs, for the program to read and write.
    pub(super) fn files(&self) -> Arc<MemoryFiles> {
        let files = MemoryFiles::default();
        for other in &self.beside {
            files.supply(&other.name, other.save().or_else(|_| other.contents()).unwrap_or_default());
        }
        Arc::new(files)
    }

    /// The program, ready for a machine, and the warnings.
    pub(super) fn load(&self, files: Arc<MemoryFiles>) -> (Outcome<LoadedProgram>, Vec<Diagnostic>) {
        let response = match self.request(Task::Load) {
            Ok(request) => engine::respond(Request { files, ..request }, Page::default()),
            Err(failure) => return (Err(failure), Vec::new()),
        };
        let program = response.outcome.map(|product| match product {
            Product::Loaded(Loaded(program)) => *program,
            _ => unreachable!("the task was to load"),
        });
        (program, response.warnings)
    }

    /// For a unit, the least program that uses it.
    pub(super) fn using_it(&self) -> Self {
        let text = least_user(crate::samples::stem(&self.document.name));
        Self {
            document: Document::of_pascal("<program>", text),
            settings: self.settings.clone(),
            input: String::new(),
            beside: [std::slice::from_ref(&self.document), &self.beside].concat(),
        }
    }

    pub(super) fn is_in(&self, language: Language) -> bool {
        self.document.kind == Kind::Program(language)
    }
}
