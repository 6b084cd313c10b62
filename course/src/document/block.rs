//! From the words and the body of a block to a request, and from the engine's response to figures.
//!
//! The body is the first thing that the words leave out: the program, the grammar or the automaton; or, if that is in a
//! file, what it is to read.

use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use sicpas_base::{Diagnostic, Message, Source, message};

use super::folder::Reader;
use super::markdown::Fence;
use super::words::{self, Known, Words};
use super::{exercise, run};
use crate::answers::Practice;
use crate::choice::{Choice, choice};
use crate::disk::MemoryFiles;
use crate::engine::{self, Question, Request, Response, Task};
use crate::failure::{Failure, Outcome, Status};
use crate::input::Input;
use crate::manuscript::{ExerciseBlock, Part};
use crate::page::{Figure, Medium, Page, Passage};
use crate::program::values::encoded;
use crate::settings::{Arity, Setting, values};
use crate::source::{self, Language, Unit};
use crate::views::automaton::{self, Definition};
use crate::views::{self, grammar};

/// The most steps that a block's program may take, and the most rows that a block may show.
const MOST_STEPS: u64 = 20_000_000;
const MOST_ROWS: usize = 5_000;

/// What titles call a text, a grammar and an automaton that are inside a block.
pub(super) const INNER_NAMES: [&str; 3] = [TEXT, GRAMMAR, AUTOMATON];
const TEXT: &str = "<text>";
const GRAMMAR: &str = "G";
const AUTOMATON: &str = "M";

/// What a block can do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Command {
    Show,
    Grammar,
    Automaton,
    Run,
    Exercise,
}

choice!(Command { Show => "show", Grammar => "grammar", Automaton => "automaton", Run => "run", Exercise => "exercise" });

impl Command {
    fn options(self) -> Vec<Known> {
        use Arity::{Flag, List, One, Repeated};
        let own: &[Known] = match self {
            Self::Exercise => return exercise::OPTIONS.to_vec(),
            Self::Show => &[("blank", Flag), ("lang", One)],
            Self::Run => &[("print", Repeated), ("lang", One)],
            Self::Automaton => &[("blank", Flag), ("on", Repeated), ("against", One), ("state", List)],
            Self::Grammar => &[
                ("blank", Flag),
                ("method", One),
                ("start", One),
                ("input", One),
                ("lex", One),
                ("against", One),
                ("state", List),
            ],
        };
        let mut options = [own, &[("text", One), ("no-echo", Flag)]].concat();
        let is_offered = |setting: &Setting| match self {
            Self::Show => true,
            Self::Run => !crate::settings::VIEWING.contains(setting) && *setting != Setting::Carets,
            _ => false,
        };
        options.extend(Setting::all().into_iter().filter(is_offered).map(|setting| (setting.name(), setting.arity())));
        options
    }
}

/// A block that is being read.
struct Block<'a> {
    words: Words,
    /// What is inside the fence, until something has taken it.
    body: Option<&'a str>,
    files: &'a Reader<'a>,
}

/// What a block stands for.
pub(super) fn expand(fence: &Fence, files: &Reader, warnings: &mut Vec<Diagnostic>) -> Outcome<Part> {
    let mut words = words::split(&fence.words)?;
    let command = words.pop_front().and_then(|word| Command::named(&word)).ok_or_else(|| {
        let commands = Message::one_of(Command::names().into_iter().map(Message::code));
        Failure::input(message!("block-no-command", commands))
    })?;
    let words = Words::sort(words, &command.options())?;
    // The reader has to see what a table is about, unless the table is that very text.
    let is_echoed =
        !words.has("no-echo") && words.operands.front().is_none_or(|view| !view.eq_ignore_ascii_case("source"));
    let body = Some(fence.body.as_str()).filter(|body| !body.trim().is_empty());
    let given = body.into_iter().chain(words.value("text")).filter(|_| is_echoed);
    let mut figures: Vec<Figure> =
        given.map(|text| Figure::Passage(Passage::Code(text.trim_end().to_owned()))).collect();

    let mut block = Block { words, body, files };
    let response = match command {
        Command::Exercise => return ExerciseBlock::read(fence, block.words).map(Part::Exercise),
        Command::Show => respond(block.show()?),
        Command::Grammar => respond(block.grammar()?),
        Command::Automaton => respond(block.automaton()?),
        Command::Run => run::transcript(block.program(None)?, block.words.values("print").map(str::to_owned).collect()),
    };
    warnings.extend(response.warnings);
    match response.outcome {
        Err(failure) if failure.status == Status::Closed => {
            Err(Failure::input(message!("block-too-long", most = MOST_ROWS)).with_help(message!("block-too-long.help")))
        }
        Err(failure) if failure.status == Status::StepLimit => {
            Err(failure.with_help(message!("block-step-limit.help")))
        }
        Err(failure) if matches!(failure.status, Status::Halted(_)) => Ok(()),
        Err(failure) if failure.diagnostics.is_empty() => Err(Failure::input(message!("block-failed"))),
        outcome => outcome.map(drop),
    }?;
    figures.extend(response.figures);
    Ok(Part::Figures(figures))
}

fn respond(request: Request) -> Response {
    engine::respond(request, Page::new(Medium::Document).with_room_for(MOST_ROWS))
}

impl Block<'_> {
    fn show(&mut self) -> Outcome<Request<'static>> {
        let view = self.words.operands.pop_front().ok_or_else(no_view)?;
        let request = self.program(Some(&view))?;
        Ok(Request { task: self.task(Question::Show(view))?, ..request })
    }

    /// A request with the program, its settings and its input.
    fn program(&mut self, view: Option<&str>) -> Outcome<Request<'static>> {
        let mut settings = self.words.settings()?;
        let text = match self.words.value("text") {
            Some(text) => Some(text),
            None if self.words.operands.is_empty() => self.body.take(),
            None => None,
        };
        let asked: Option<Language> = self.words.choice("lang")?;
        let language = asked.or(match view {
            Some(view) => views::usual_language(view, text),
            None => text.is_some_and(source::starts_like_assembly).then_some(Language::Assembly),
        });
        let program: Vec<Unit> = match text {
            Some(text) => vec![self.files.unit(language.unwrap_or(Language::Pascal), Source::new(TEXT, text))],
            None => {
                self.words.operands.drain(..).map(|name| self.files.program(&name, language)).collect::<Outcome<_>>()?
            }
        };
        self.words.finish()?;
        if let (Some(asked), Some(first)) = (asked, program.first())
            && program.iter().all(|unit| unit.language != asked)
        {
            let (name, noun) = (&first.source.name, first.language.noun());
            return Err(Failure::input(message!("block-language-contradicted", name, noun, asked = asked.noun())));
        }
        let mut libraries = Vec::new();
        for name in self.words.values("library") {
            libraries.extend(self.files.library(name)?);
        }
        let is_run = view.is_none_or(|view| views::heeds(view, Setting::Input));
        let input = if is_run { self.input(&program)? } else { Vec::new() };
        self.finish()?;
        if *settings.max_steps.get_or_insert(MOST_STEPS) > MOST_STEPS {
            return Err(Failure::input(message!("block-step-limit", most = MOST_STEPS)));
        }
        // The program gets copies of the files that `--file` names, and so can change none.
        let files = Arc::new(MemoryFiles::default());
        for path in settings.bound_paths() {
            if let Some(bytes) = self.files.find(&path)? {
                files.supply(&path, bytes);
            }
        }
        let input = Input::new(Cursor::new(input));
        Ok(Request { program, libraries, settings, input, files, ..Request::new(Task::Load) })
    }

    /// What a program reads: text in its own encoding for one in Pascal, and a file's own bytes for one in assembly.
    fn input(&mut self, program: &[Unit]) -> Outcome<Vec<u8>> {
        let Some(name) = self.words.value("input") else {
            let (Some(unit), Some(text)) = (program.first(), self.body.take()) else { return Ok(Vec::new()) };
            return encoded(text, &unit.source.encoding).map_err(Failure::input);
        };
        let bytes = self.files.bytes(name)?;
        let reads_bytes = program.iter().any(|unit| matches!(unit.language, Language::Assembly | Language::Object));
        let is_marked = [&b"\xEF\xBB\xBF"[..], b"\xFF\xFE", b"\xFE\xFF"].iter().any(|mark| bytes.starts_with(mark));
        if reads_bytes || !is_marked {
            return Ok(bytes);
        }
        Ok(source::decode(name, &bytes, self.files.hint())?.text().into())
    }

    fn grammar(&mut self) -> Outcome<Request<'static>> {
        let view: grammar::View = self.view()?;
        let grammar = match self.words.operands.pop_front() {
            Some(name) => self.grammar_named(&name)?,
            None => Source::new(GRAMMAR, self.body.take().ok_or_else(no_input)?),
        };
        let sentence = match (self.words.value("text"), self.words.value("input")) {
            (Some(_), Some(_)) => {
                return Err(Failure::input(message!("conflicting-settings", one = "-e", other = "--input")));
            }
            (Some(text), None) => Some((Source::new(TEXT, text), "-e")),
            (None, Some(name)) => Some((self.files.text(name)?, "--input")),
            (None, None) => {
                let has_sentence = matches!(view, grammar::View::Parse | grammar::View::Run);
                self.body.take_if(|_| has_sentence).map(|text| (Source::new(TEXT, text.trim_end()), "-e"))
            }
        };
        let question = grammar::Question {
            view,
            imports: grammar::imports(&grammar, |name| self.beside(&grammar, name))?,
            grammar,
            method: self.words.choice("method")?,
            start: self.words.value("start").map(str::to_owned),
            sentence,
            lex: self.words.value("lex").map(|name| self.files.text(name)).transpose()?,
            against: self.words.value("against").map(|name| self.grammar_named(name)).transpose()?,
            states: self.words.read("state", |text| values::number(text, 0..=u32::MAX.into()))?,
        };
        self.task(Question::Grammar(Box::new(question))).map(Request::new)
    }

    /// The file of a name in the same folder as another, if there is one.
    fn beside(&self, other: &Source, name: &str) -> Outcome<Option<Source>> {
        let path = Path::new(&other.name).with_file_name(name).display().to_string();
        self.files.find(&path)?.map(|bytes| crate::source::decode(&path, &bytes, self.files.hint())).transpose()
    }

    /// A file, or else a grammar that is built in.
    fn grammar_named(&self, name: &str) -> Outcome<Source> {
        match grammar::built_in(name) {
            Some(source) if self.files.find(name)?.is_none() => Ok(source),
            _ => self.files.text(name),
        }
    }

    fn automaton(&mut self) -> Outcome<Request<'static>> {
        let view: automaton::View = self.view()?;
        let automaton = match self.words.value("text") {
            Some(expression) => Definition::Expression(expression.to_owned()),
            None => match self.words.operands.pop_front() {
                Some(name) => self.automaton_in(&name)?,
                None => {
                    let text = self.body.take().ok_or_else(no_input)?.trim_end();
                    Definition::of_line(text).unwrap_or_else(|| Definition::File(Source::new(AUTOMATON, text)))
                }
            },
        };
        let against = match self.words.value("against") {
            Some(name) if Definition::is_file_name(name) || matches!(self.files.find(name), Ok(Some(_))) => {
                Some(self.automaton_in(name)?)
            }
            other => other.map(|expression| Definition::Expression(expression.to_owned())),
        };
        let listed = self.body.take_if(|_| view == automaton::View::Run).unwrap_or_default();
        let strings: Vec<String> = self.words.values("on").chain(listed.lines()).map(str::to_owned).collect();
        if view == automaton::View::Run && strings.is_empty() {
            return Err(Failure::input(message!("block-no-strings")));
        }
        let states = self.words.values("state").map(str::to_owned).collect();
        self.task(Question::Automaton(Box::new(automaton::Question { view, automaton, strings, against, states })))
            .map(Request::new)
    }

    fn automaton_in(&self, name: &str) -> Outcome<Definition> {
        Ok(Definition::of_file(Path::new(name), self.files.text(name)?))
    }

    fn view<V: Choice>(&mut self) -> Outcome<V> {
        let word = self.words.operands.pop_front().ok_or_else(no_view)?;
        values::word(&word).map_err(|reason| Failure::input(message!("block-unknown-view", word, reason)))
    }

    fn task(&self, question: Question) -> Outcome<Task<'static>> {
        self.finish()?;
        Ok(question.task(self.words.has("blank").then_some(Practice::Blank)))
    }

    /// Refuses a word or a body that nothing has taken.
    fn finish(&self) -> Outcome {
        self.words.finish()?;
        match self.body {
            Some(_) => Err(Failure::input(message!("block-body-unused"))),
            None => Ok(()),
        }
    }
}

fn no_view() -> Failure {
    Failure::input(message!("block-no-view"))
}

fn no_input() -> Failure {
    Failure::input(message!("block-no-input"))
}
