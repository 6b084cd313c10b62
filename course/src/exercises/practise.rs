//! Practice as a dialogue: a problem, the student's answer, the first mistake in it, and another try.

use sicpas_base::{Message, Source, message};

use super::{Exercise, Level, Problem, dice::Dice};
use crate::answers::{self, Answer, Checker};
use crate::choice::{Choice, choice};
use crate::console::{Console, Typed};
use crate::failure::Outcome;
use crate::page::{Figure, Passage};
use crate::render::{Document, Format};
use crate::table::{Cell, Table};

/// What to practise.
pub struct Drill {
    /// The kinds, which come in turn. None means any.
    pub kinds: Vec<String>,
    /// That of the first problem. Each later one has it with a number.
    pub seed: String,
    /// How hard the problems are.
    pub level: Level,
}

/// What a student may type instead of an answer.
#[derive(Clone, Copy, PartialEq)]
enum Command {
    Fill,
    Hint,
    Key,
    Show,
    Skip,
    Help,
    Quit,
}

choice!(Command {
    Fill => "fill",
    Hint => "hint",
    Key => "key",
    Show => "show",
    Skip => "skip" | "next",
    Help => "help" | "?",
    Quit => "quit" | "exit",
});

/// What came of a prompt.
enum Reply {
    Command(Command),
    Answer(String),
}

/// How a problem ended.
#[derive(PartialEq)]
enum Ending {
    Solved,
    Left,
    Quit,
}

/// Sets problems until the student has had enough.
pub(crate) fn converse(drill: &Drill, console: &mut dyn Console) -> Outcome {
    let chosen = drill.kinds.iter().map(|name| Ok(super::find(name)?.name));
    let mut kinds: Vec<&str> = chosen.collect::<Outcome<_>>()?;
    if kinds.is_empty() {
        kinds = super::names().collect();
        Dice::new(&drill.seed).shuffle(&mut kinds);
    }
    let (mut solved, mut tried) = (0, 0);
    for (number, kind) in (1..).zip(kinds.iter().cycle()) {
        let seed = if number == 1 { drill.seed.clone() } else { format!("{}-{number}", drill.seed) };
        let exercise = Exercise { kind: (*kind).to_owned(), seed, level: drill.level, generator: 1 };
        let mut round = Round::new(exercise.problem()?, console);
        let (seed, level) = (&exercise.seed, drill.level.name());
        round.say(message!("practise-heading", number, kind, level, seed))?;
        let ending = round.play(number == 1)?;
        solved += usize::from(ending == Ending::Solved && round.rows_shown == 0);
        tried += usize::from(ending != Ending::Quit || round.has_answered);
        if ending == Ending::Quit {
            return round.say(message!("practise-summary", solved, tried));
        }
    }
    Ok(())
}

/// One problem.
struct Round<'a> {
    problem: Problem,
    console: &'a mut dyn Console,
    /// The blank, with what `fill` has put in it so far.
    form: Table,
    /// How many rows of the key the hints have shown.
    rows_shown: usize,
    has_answered: bool,
}

impl<'a> Round<'a> {
    fn new(problem: Problem, console: &'a mut dyn Console) -> Self {
        Self { form: problem.checker.blank(), problem, console, rows_shown: 0, has_answered: false }
    }

    fn checker(&self) -> &dyn Checker {
        self.problem.checker.as_ref()
    }

    fn draw(&mut self, figures: &[Figure]) -> Outcome {
        let width = self.console.width();
        Document::new(self.console.screen(), Format::Text, width).write(figures)?;
        Ok(writeln!(self.console.screen())?)
    }

    fn say(&mut self, text: Message) -> Outcome {
        self.draw(&[Figure::Passage(Passage::Prose(text))])
    }

    fn show(&mut self) -> Outcome {
        let mut form = self.checker().blank();
        form.rows.retain(|row| row.iter().any(|cell| *cell != Cell::Empty));
        form.title = message!("practise-form-title");
        self.draw(&[&self.problem.statement[..], &[Figure::Table(form)]].concat())
    }

    fn help(&mut self) -> Outcome {
        self.say(message!("practise-help"))
    }

    fn play(&mut self, is_first: bool) -> Outcome<Ending> {
        self.show()?;
        if is_first {
            self.help()?;
        }
        loop {
            let answer = match self.reply()? {
                Reply::Answer(text) => Some(text),
                Reply::Command(Command::Fill) => self.fill()?,
                Reply::Command(Command::Hint) => self.hint().and(Ok(None))?,
                Reply::Command(Command::Show) => self.show().and(Ok(None))?,
                Reply::Command(Command::Help) => self.help().and(Ok(None))?,
                Reply::Command(Command::Key) => {
                    return self.draw(&[Figure::Table(self.checker().key())]).and(Ok(Ending::Left));
                }
                Reply::Command(Command::Skip) => return Ok(Ending::Left),
                Reply::Command(Command::Quit) => return Ok(Ending::Quit),
            };
            if let Some(text) = answer
                && self.judge(text)?
            {
                return Ok(Ending::Solved);
            }
        }
    }

    /// Reads a command, or the lines of an answer up to an empty one. Ctrl-C drops what was typed.
    fn reply(&mut self) -> Outcome<Reply> {
        let mut text = String::new();
        loop {
            let prompt = if text.is_empty() { message!("practise-prompt") } else { Message::verbatim("      > ") };
            match self.console.ask(&prompt.to_string())? {
                Typed::Line(line)
                    if text.is_empty()
                        && let Some(command) = Command::named(line.trim()) =>
                {
                    return Ok(Reply::Command(command));
                }
                Typed::Line(line) if !line.trim().is_empty() => text += &format!("{line}\n"),
                Typed::Interrupt | Typed::End if text.is_empty() => return Ok(Reply::Command(Command::Quit)),
                Typed::Line(_) if text.is_empty() => {}
                Typed::Interrupt => text.clear(),
                Typed::Line(_) | Typed::End => return Ok(Reply::Answer(text)),
            }
        }
    }

    /// Says what is first wrong with an answer, or that it is right.
    fn judge(&mut self, text: String) -> Outcome<bool> {
        let verdict =
            match Answer::of_source(Source::new("", text)).and_then(|answer| answers::judge(self.checker(), &answer)) {
                Ok(verdict) => verdict,
                Err(mut failure) => {
                    let problem = failure.diagnostics.swap_remove(0);
                    let line = problem.excerpt.map_or(1, |excerpt| excerpt.line);
                    let said = message!("practise-unreadable", line, problem = problem.message);
                    return self.say(said).and(Ok(false));
                }
            };
        self.has_answered = true;
        let percent = (100.0 * verdict.score()).round() as u32;
        self.say(match verdict.mistake() {
            None => message!("practise-right"),
            Some(mistake) => match (mistake.row, &mistake.column, &mistake.reason) {
                (Some(row), Some(_), reason) => {
                    message!("practise-wrong-cell", percent, row, column = verdict.heading().to_string(), reason)
                }
                (Some(row), None, reason) => message!("practise-wrong-row", percent, row, reason),
                (None, _, reason) => message!("practise-wrong", percent, reason),
            },
        })?;
        Ok(verdict.is_right())
    }

    /// Shows one more row of the key than before, not counting those that are all given.
    fn hint(&mut self) -> Outcome {
        let (mut key, blank) = (self.checker().key(), self.checker().blank());
        key.rows.retain(|row| !blank.rows.contains(row));
        if self.rows_shown + 1 >= key.rows.len() {
            return self.say(message!("practise-no-hint"));
        }
        self.rows_shown += 1;
        key.rows.truncate(self.rows_shown);
        self.draw(&[Figure::Table(Table { title: message!("practise-hint-title"), notes: Vec::new(), ..key })])
    }

    /// Asks for each empty cell of the blank, and gives the table as text. Where nothing is given, an empty row ends it.
    fn fill(&mut self) -> Outcome<Option<String>> {
        let blank = self.checker().blank();
        let is_asked = |column: &usize| blank.rows.iter().all(|row| row[*column] == Cell::Empty);
        let asked: Vec<usize> = (0..blank.columns.len()).filter(is_asked).collect();
        let is_open = asked.len() == blank.columns.len();
        self.say(message!("practise-fill"))?;
        for row in 0..if is_open { usize::MAX } else { blank.rows.len() } {
            if row == self.form.rows.len() {
                self.form.push(Vec::new());
            }
            let given = blank.rows.get(row).into_iter().flatten().map(Cell::to_string).filter(|cell| !cell.is_empty());
            let given = if is_open { format!("({})", row + 1) } else { given.collect::<Vec<_>>().join(" ") };
            for &column in &asked {
                let (label, cell) = (&blank.columns[column].label, &mut self.form.rows[row][column]);
                let kept = if *cell == Cell::Empty { String::new() } else { format!(" [{cell}]") };
                let Typed::Line(typed) = self.console.ask(&format!("{given} | {label}{kept}> "))? else {
                    return Ok(None);
                };
                match typed.trim() {
                    "" => {}
                    // In a table of quadruples a dash is a minus.
                    "-" if *cell != Cell::Empty => *cell = Cell::Empty,
                    text => *cell = text.into(),
                }
            }
            if is_open && self.form.rows[row].iter().all(|cell| *cell == Cell::Empty) {
                break;
            }
        }
        let mut text = Vec::new();
        Document::new(&mut text, Format::Csv, None).write(&[Figure::Table(self.form.clone())])?;
        Ok(Some(String::from_utf8_lossy(&text).into_owned()))
    }
}
