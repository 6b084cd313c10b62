//! What the workbench's page asks, and the answers. Both travel as JSON, whether the engine is in the page itself or
//! in `sicpas serve`; `web/page/engine/protocol.js` has the same types.
//!
//! A question carries all the files that it is about and becomes a [`Request`](crate::engine::Request), so nothing is
//! remembered between questions. Only a [`machine`] that is being run has a state, and the translations stay once they
//! have been installed.

mod assignment;
mod catalogue;
mod colours;
mod document;
mod draft;
mod hints;
mod homework;
pub(crate) mod kind;
mod machine;
mod machines;
mod messages;
mod output;
mod practice;
mod screens;
mod show;
mod snapshot;
mod subject;
#[cfg(test)]
mod tests;
mod transcript;
mod translate;

use serde::Deserialize;
use serde_json::{Value, json};
use sicpas_base::locale::Translation;
use sicpas_base::text::Hint;
use sicpas_base::{Locale, message};
use sicpas_simulator::Clock;

pub use self::document::Document;
use self::document::Upload;
use self::draft::Draft;
use self::machine::Order;
use self::machines::Machines;
use self::practice::{Attempt, Grid};
use self::subject::Subject;
use crate::IS_WHOLE;
use crate::answers::Practice;
use crate::failure::{Failure, Outcome};
use crate::render::{Fonts, Format};

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Question {
    Install { locale: Locale, translations: Vec<Translation> },
    Catalogue,
    Open { file: Upload },
    Save { document: Document },
    Translate { draft: Draft, rows: bool },
    Describe { draft: Draft, word: String, line: u32 },
    Words { draft: Draft },
    Show { subject: Subject },
    Load { machine: String, draft: Draft },
    Command { machine: String, order: Order },
    Compile { draft: Draft, extension: String },
    Write { subject: Subject, format: String },
    Flow { draft: Draft, address: Option<u32> },
    Exercises,
    Blank { subject: Subject },
    Key { subject: Subject },
    Check { subject: Subject, answer: Attempt },
    Tabulate { grid: Grid, format: String },
    Preview { draft: Draft },
    Report { draft: Draft, format: String },
    Papers { draft: Draft, whom: assignment::Whom },
    Form { text: String, sheet: Vec<String> },
    Fill { text: String, tables: Vec<Grid> },
}

/// What any question may say besides.
#[derive(Default, Deserialize)]
struct Reader {
    #[serde(default)]
    locale: Locale,
}

/// The engine as the page sees it, with what it needs from the world outside.
pub struct Workbench {
    clock: Clock,
    /// How to decode a file that is not UTF-8. With none, the browser's language decides.
    pub hint: Option<Hint>,
    /// For the pictures in PNG and Word files.
    pub fonts: fn() -> Fonts,
    /// A file for the page to open at once.
    pub served: Option<Document>,
    machines: Machines,
}

impl Workbench {
    /// A workbench with no machine yet.
    pub fn new(clock: Clock) -> Self {
        Self { clock, hint: None, fonts: Fonts::default, served: None, machines: Machines::default() }
    }

    /// Replies `{"answer": ...}` or `{"refusal": [messages]}`. To what it leaves out, a build without the feature
    /// `whole` replies `null`. The reply is in the question's `locale`.
    pub fn reply(&self, question: &str) -> String {
        let Reader { locale } = serde_json::from_str(question).unwrap_or_default();
        locale.during(|| self.reply_to(question))
    }

    fn reply_to(&self, question: &str) -> String {
        let question = serde_json::from_str(question)
            .map_err(|error| Failure::usage(message!("question-unreadable", error = error.to_string())));
        match question.and_then(|question| self.answer(question)) {
            Ok(Some(answer)) => format!(r#"{{"answer":{answer}}}"#),
            Ok(None) => Value::Null.to_string(),
            Err(failure) => json!({ "refusal": messages::of(&failure.diagnostics) }).to_string(),
        }
    }

    fn answer(&self, question: Question) -> Outcome<Option<String>> {
        let shown = |request| Ok(show::in_page(request, self.clock).map(|shown| shown.to_string()));
        let answer = match question {
            Question::Install { locale, translations } => {
                locale.install(translations);
                Value::Null
            }
            Question::Catalogue => catalogue::catalogue(self.served.as_ref()),
            Question::Open { file } => json!(Document::open(&file.name, &file.bytes()?, &self.hint_for(&file))?),
            Question::Save { document } => output::file(&document.save()?, &[]),
            // It has thousands of rows and follows every keystroke, so it is written without a tree of values.
            Question::Translate { draft, rows } => {
                return Ok(serde_json::to_string(&translate::translate(&draft, rows)?).ok());
            }
            Question::Describe { draft, word, line } => json!(hints::describe(&draft, &word, line)?),
            Question::Words { draft } => hints::words(&draft)?,
            Question::Show { subject: Subject::Exercise { .. } } if !IS_WHOLE => return Ok(None),
            Question::Show { subject } => return shown(subject.request(None)),
            Question::Load { machine, draft } => json!(self.machines.load(machine, &draft)?),
            Question::Command { machine, order } => self.machines.command(&machine, order, self.clock)?,
            _ if !IS_WHOLE => return Ok(None),
            Question::Compile { draft, extension } => translate::into_file(&draft, &extension)?,
            Question::Write { subject, format } => {
                show::as_file(subject.request(None)?, format_named(&format)?, (self.fonts)(), self.clock)?
            }
            Question::Exercises => json!(Grid::of(&crate::exercises::list())),
            Question::Blank { subject } => json!(practice::blank(&subject)?),
            Question::Key { subject } => return shown(subject.request(Some(Practice::Key))),
            Question::Flow { draft, address } => json!(snapshot::flow(&draft, address)?),
            Question::Check { subject, answer } => practice::check(&subject, answer, |file| self.hint_for(file))?,
            Question::Tabulate { grid, format } => output::file(&grid.written(format_named(&format)?)?, &[]),
            Question::Preview { draft } => homework::preview(&draft)?,
            Question::Report { draft, format } => homework::report(&draft, format_named(&format)?, (self.fonts)())?,
            Question::Papers { draft, whom } => assignment::papers(&draft, &whom, |file| self.hint_for(file))?,
            Question::Form { text, sheet } => assignment::sections(&text, &sheet)?,
            Question::Fill { text, tables } => json!(assignment::fill(&text, tables)?),
        };
        Ok(Some(answer.to_string()))
    }

    fn hint_for(&self, file: &Upload) -> Hint {
        self.hint.clone().unwrap_or_else(|| Hint::of_locale(&file.locale))
    }
}

fn format_named(name: &str) -> Outcome<Format> {
    crate::settings::values::word(name).map_err(Failure::usage)
}
