//! The debugger's conversation in a terminal: read a command, ask the [`Debugger`], print the answer.
//!
//! Everything goes to one screen, complaints too, so that a transcript is whole.

mod commands;
mod displays;
mod looking;

use std::collections::BTreeSet;
use std::io::{Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use sicpas_assembler::isa::Register;
use sicpas_base::text::Encoding;
use sicpas_base::{Diagnostic, Message, message};

use self::commands::Action;
pub use self::commands::complete;
use self::displays::Displays;
use crate::choice;
use crate::debugger::{Debugger, Event, Motion, Move, Trigger};
use crate::failure::{Failure, Outcome, Status};
use crate::page::Figure;
use crate::program::values;
use crate::program::variables::ValueShape;
use crate::render::{Document, Format};
use crate::screen::key_code;
use crate::settings::Stride;
use crate::table::{Cell, Table, row};

/// How many instructions run between looks at the output and at Ctrl-C.
const SLICE: u64 = 1 << 20;

/// A keyboard and a screen.
pub trait Console {
    /// Starts the conversation. `names` are the program's own, for completing what is typed, and `encoding` is that of
    /// its text.
    fn begin(&mut self, warnings: &[Diagnostic], names: BTreeSet<String>, encoding: &Encoding);

    /// The next command.
    fn command(&mut self) -> Outcome<Typed>;

    /// The program's input, unless it is to be asked for.
    fn input(&mut self) -> Option<&mut dyn Read>;

    /// Asks for a line of it.
    fn ask(&mut self, prompt: &str) -> Outcome<Typed>;

    /// Where the conversation is shown.
    fn screen(&mut self) -> &mut dyn Write;

    /// Shows there what the program has written.
    fn show_output(&mut self, bytes: &[u8]) -> Outcome;

    /// How many characters fit a line, if tables are to be wrapped.
    fn width(&self) -> Option<usize>;

    /// A flag that is raised when a running program is to stop.
    fn interrupt(&self) -> &AtomicBool;
}

/// What came from the keyboard.
pub enum Typed {
    /// A line, without its end.
    Line(String),
    /// Ctrl-C.
    Interrupt,
    /// There is no more.
    End,
}

/// How a command ends. Wrong usage is a complaint, and the conversation goes on; any other failure ends it.
type Reply = Result<(), Trouble>;

enum Trouble {
    Complaint(Message),
    Fatal(Failure),
}

impl From<Message> for Trouble {
    fn from(complaint: Message) -> Self {
        Self::Complaint(complaint)
    }
}

impl From<Failure> for Trouble {
    fn from(failure: Failure) -> Self {
        Self::Fatal(failure)
    }
}

struct Conversation {
    debugger: Debugger,
    console: Box<dyn Console>,
    /// The frame that `up` and `down` have chosen; 0 is the innermost.
    frame: usize,
    displays: Displays,
    /// What an empty line does.
    again: String,
    /// Whether the program's output has left a line unfinished.
    is_mid_line: bool,
}

/// Obeys commands until there are no more.
pub(crate) fn converse(debugger: Debugger, console: Box<dyn Console>) -> Outcome {
    let mut conversation = Conversation {
        debugger,
        console,
        frame: 0,
        displays: Displays::default(),
        again: String::new(),
        is_mid_line: false,
    };
    let mut reply = conversation.show_stop(Some(Event::Start), None);
    loop {
        conversation.debugger.save_files()?;
        match reply {
            Ok(()) => {}
            Err(Trouble::Complaint(complaint)) => {
                writeln!(conversation.console.screen(), "{}", message!("complaint", complaint))?
            }
            Err(Trouble::Fatal(failure)) if failure.status == Status::Closed => return Ok(()),
            Err(Trouble::Fatal(failure)) => return Err(failure),
        }
        reply = match conversation.console.command()? {
            Typed::Line(line) => conversation.obey(&line),
            Typed::Interrupt => Ok(()),
            Typed::End => return Ok(()),
        };
    }
}

/// A count, which is 1 if none is given.
fn count(argument: &str) -> Result<usize, Message> {
    let count = if argument.is_empty() { Some(1) } else { argument.parse().ok().filter(|&count| count > 0) };
    count.ok_or(message!("invalid-count", argument))
}

/// What stands before the word `if`, and the condition after it.
fn split_condition(argument: &str) -> Result<(&str, Option<&str>), Message> {
    let lower = argument.to_ascii_lowercase();
    let is_word = |&at: &usize| {
        let starts_word = at == 0 || lower[..at].ends_with(char::is_whitespace);
        starts_word && !lower[at + 2..].starts_with(|c: char| c.is_alphanumeric() || c == '_')
    };
    let Some(at) = lower.match_indices("if").map(|(at, _)| at).find(is_word) else { return Ok((argument, None)) };
    match argument[at + 2..].trim() {
        "" => Err(message!("condition-missing")),
        condition => Ok((argument[..at].trim(), Some(condition))),
    }
}

impl Conversation {
    fn obey(&mut self, line: &str) -> Reply {
        let again = std::mem::take(&mut self.again);
        let line = if line.trim().is_empty() { again.as_str() } else { line.trim() };
        if line.is_empty() || line.starts_with('#') {
            return Ok(());
        }
        let (word, argument) = line.split_at(line.find([' ', '\t', '/']).filter(|&end| end > 0).unwrap_or(line.len()));
        let ((command, is_backward), argument) = (commands::find(word)?, argument.trim());
        let is_optional = command.argument.starts_with('[') && command.argument.ends_with(']');
        if !is_optional && argument.is_empty() != command.argument.is_empty() {
            let usage = format!("{} {}", command.names[0], command.argument);
            return Err(message!("command-usage", usage = usage.trim_end()).into());
        }
        match command.action {
            Action::Move(Move::Until, stride) if !argument.is_empty() => {
                let motion = Motion { kind: Move::Until, stride, is_backward, count: 1 };
                self.debugger.start_until(motion, argument)?;
                self.again = line.to_owned();
                self.follow(motion)
            }
            Action::Move(kind, stride) => {
                let motion = Motion { kind, stride, is_backward, count: count(argument)? as u64 };
                self.check(motion)?;
                self.again = line.to_owned();
                self.go(motion)
            }
            Action::Do(action) => action(self, argument),
            Action::Quit => Err(Failure::quiet(Status::Closed).into()),
        }
    }

    fn check(&self, motion: Motion) -> Result<(), Message> {
        if motion.stride == Stride::Quadruple && !self.debugger.places.has_quadruples() {
            return Err(message!("no-quadruples-to-step"));
        }
        if motion.kind == Move::Finish && self.debugger.is_outermost() {
            return Err(message!("no-caller"));
        }
        Ok(())
    }

    fn go(&mut self, motion: Motion) -> Reply {
        self.debugger.start(motion);
        self.follow(motion)
    }

    /// Carries out the motion that has been started, with the program's input and output, and shows where it ends.
    fn follow(&mut self, motion: Motion) -> Reply {
        let is_finish = motion.kind == Move::Finish && !motion.is_backward && motion.count == 1;
        let result = self.debugger.result_type().filter(|_| is_finish);
        self.console.interrupt().store(false, Ordering::Relaxed);
        self.frame = 0;
        let event = loop {
            let written = self.debugger.tape().written();
            let event = self.debugger.resume(SLICE);
            self.show_output(written)?;
            match event {
                Some(Event::NeedsInput) if !self.supply_input()? => break None,
                Some(Event::NeedsInput) | None if self.console.interrupt().swap(false, Ordering::Relaxed) => {
                    break None;
                }
                Some(Event::NeedsInput) | None => {}
                event => break event,
            }
        };
        match &event {
            Some(Event::Ended(ending)) => return self.show_ending(ending.clone()),
            Some(Event::Watchpoint(change)) => self.say(self.debugger.describe(change, motion.is_backward))?,
            _ => {}
        }
        self.show_stop(event, result)
    }

    /// Shows what the program has written after its first `skipped` bytes.
    fn show_output(&mut self, skipped: u64) -> Outcome {
        let output = self.debugger.tape().output_after(skipped);
        self.is_mid_line = output.last().map_or(self.is_mid_line, |&last| last != b'\n');
        self.console.show_output(output)
    }

    /// Gives the program more input, or the end of it, unless what is typed is refused. False if the user has
    /// pressed Ctrl-C instead.
    fn supply_input(&mut self) -> Outcome<bool> {
        let bytes = if let Some(input) = self.console.input() {
            let mut buffer = vec![0; 1 << 16];
            let count =
                input.read(&mut buffer).map_err(|error| Failure::input(message!("cannot-read-input", error)))?;
            buffer[..count].to_vec()
        } else {
            self.end_line()?;
            match self.console.ask(&message!("input-prompt").to_string())? {
                Typed::Line(line) => match values::encoded(&(line + "\n"), self.debugger.program.encoding()) {
                    Ok(bytes) => bytes,
                    Err(complaint) => {
                        writeln!(self.console.screen(), "{}", message!("complaint", complaint))?;
                        return Ok(true);
                    }
                },
                Typed::Interrupt => return Ok(false),
                Typed::End => Vec::new(),
            }
        };
        if bytes.is_empty() {
            self.debugger.tape().end_input()
        } else {
            self.debugger.tape().supply(&bytes)
        }
        Ok(true)
    }

    fn show_ending(&mut self, ending: Outcome) -> Reply {
        let status = match ending {
            Ok(()) => 0,
            Err(Failure { status: Status::Halted(status), .. }) => status,
            Err(failure) => {
                self.end_line()?;
                for Diagnostic { message: error, help, .. } in failure.diagnostics {
                    self.say(message!("run-time-error", error))?;
                    if let Some(help) = help {
                        self.say(message!("run-time-error.help", help))?;
                    }
                }
                return self.show_stop(Some(Event::Arrived), None);
            }
        };
        let machine = self.debugger.machine();
        let results = self.debugger.program.compiled().map(|compiled| compiled.results(machine)).unwrap_or_default();
        let ended = message!("program-ended", status, steps = machine.steps());
        self.say(format!("{results}{ended}"))
    }

    /// Why it has stopped, then the line, the quadruple, the instruction and the registers. With no `event` it was
    /// interrupted. `result` is the type of what a function has just returned.
    fn show_stop(&mut self, event: Option<Event>, result: Option<ValueShape>) -> Reply {
        if let Some(Event::ConditionFailed(number, reason)) = &event {
            self.say(message!("condition-failed", number = *number, reason))?;
        }
        let (debugger, frame) = (&self.debugger, self.debugger.frame());
        let (places, machine) = (&debugger.places, debugger.machine());
        let (place, step) = (self.describe(&frame, Some(0)), machine.steps());
        let heading = match (event, result) {
            (Some(Event::Arrived), Some(shape)) => {
                message!("stopped-on-return", place, step, value = debugger.returned(shape)?)
            }
            (Some(Event::Breakpoint(number)), _) => message!("stopped-at-breakpoint", number, place, step),
            (Some(Event::TemporaryBreakpoint(number)), _) => {
                message!("stopped-at-temporary-breakpoint", number, place, step)
            }
            (Some(Event::Start), _) => message!("stopped-at-start", place, step),
            (Some(Event::NeedsInput) | None, _) => message!("stopped-by-interrupt", place, step),
            (Some(_), _) => message!("stopped", place, step),
        };
        let mut lines = vec![heading.to_string()];
        lines.extend(
            frame.line.map(|(file, line)| format!("  {line:<6}  {}", places.sources[file].line_text(line).trim())),
        );
        let quadruple = places.around(frame.address).and_then(|place| places.quadruple(place));
        lines.extend(
            quadruple.as_ref().and_then(|it| it.split_once(' ')).map(|(row, text)| format!("  {row:<6}  {text}")),
        );
        let runtime = Some(machine.pc()).filter(|&pc| places.is_runtime(pc));
        let remark = runtime.map(|pc| format!("   {}", message!("in-runtime", routine = places.routine_at(pc))));
        lines.push(format!("  {}{}", debugger.instruction(machine.pc()).0, remark.unwrap_or_default()));
        let registers = debugger.registers().into_iter().filter(|it| it.register != Register::Pc).map(|it| {
            let value = if matches!(it.register, Register::F | Register::Sw) { it.value } else { it.hex };
            format!("{} {value}{}", it.name, if it.is_changed { "*" } else { " " })
        });
        lines.push(format!("  {}", registers.collect::<Vec<_>>().join(" ").trim_end()));
        self.say(lines.join("\n"))?;
        self.show_displays()
    }

    fn run(&mut self, _: &str) -> Reply {
        if self.debugger.machine().steps() > 0 {
            self.debugger.rewind();
        }
        self.frame = 0;
        match self.debugger.stop_here() {
            Some(event) => self.show_stop(Some(event), None),
            None => self.go(Motion { kind: Move::Continue, stride: Stride::Line, is_backward: false, count: 1 }),
        }
    }

    fn restart(&mut self, _: &str) -> Reply {
        self.debugger.rewind();
        self.frame = 0;
        self.show_stop(Some(Event::Start), None)
    }

    fn add_breakpoint(&mut self, argument: &str) -> Reply {
        self.break_at(argument, false)
    }

    fn add_temporary_breakpoint(&mut self, argument: &str) -> Reply {
        self.break_at(argument, true)
    }

    fn break_at(&mut self, argument: &str, is_temporary: bool) -> Reply {
        let (place, condition) = split_condition(argument)?;
        let number = self.debugger.add_breakpoint(&self.place_or_here(place), condition, is_temporary)?;
        let subject = self.subject(number);
        if is_temporary {
            self.say(message!("temporary-breakpoint-set", number, subject))
        } else {
            self.say(message!("breakpoint-set", number, subject))
        }
    }

    /// What a point is on, with its condition.
    fn subject(&self, number: usize) -> Message {
        let point = &self.debugger.points.all[&number];
        match &point.condition {
            Some(condition) => message!("point-with-condition", point = point.subject, condition = condition.text),
            None => Message::verbatim(&point.subject),
        }
    }

    fn place_or_here(&self, place: &str) -> String {
        match self.debugger.frame().line {
            _ if !place.is_empty() => place.to_owned(),
            Some((_, line)) => line.to_string(),
            None => format!("*{:06X}", self.debugger.machine().pc()),
        }
    }

    fn add_watchpoint(&mut self, argument: &str) -> Reply {
        let (what, condition) = split_condition(argument)?;
        let number = self.debugger.add_watchpoint(what, condition, self.frame)?;
        self.say(message!("watchpoint-set", number, what = self.subject(number)))
    }

    fn delete(&mut self, numbers: &str) -> Reply {
        let all = &self.debugger.points.all;
        let known = |word: &str| {
            word.parse().ok().filter(|number| all.contains_key(number)).ok_or(message!("unknown-point", word))
        };
        let numbers: Vec<usize> = match numbers {
            "" => all.keys().copied().collect(),
            _ => numbers.split_whitespace().map(known).collect::<Result<_, _>>()?,
        };
        for number in numbers {
            self.debugger.delete(number);
        }
        Ok(())
    }

    fn list_points(&mut self) -> Reply {
        let rows = self.debugger.points.all.iter().map(|(&number, point)| match point.trigger {
            Trigger::Arrival(_) if point.is_temporary => {
                row![number, message!("temporary-breakpoint"), self.subject(number)]
            }
            Trigger::Arrival(_) => row![number, Cell::term("breakpoint"), self.subject(number)],
            _ => row![number, Cell::term("watchpoint"), self.subject(number)],
        });
        self.table(Table::untitled(["number", "kind", "on"]).with_rows(rows))
    }

    fn set(&mut self, assignment: &str) -> Reply {
        let assignment =
            ["var ", "variable "].iter().find_map(|word| assignment.strip_prefix(word)).unwrap_or(assignment);
        let (target, value) =
            assignment.split_once('=').ok_or(message!("command-usage", usage = "set WHAT = VALUE"))?;
        let target = target.trim_end_matches(':').trim();
        self.debugger.set(target, value.trim(), self.frame)?;
        // A new PC, base or link can cut the chain of calls short of the chosen frame.
        if self.frame > 0 && self.frame >= self.debugger.frames().len() {
            self.frame = 0;
        }
        self.print(target)
    }

    /// One character is that key. Anything longer is its code, as for Enter or the space bar.
    fn key(&mut self, key: &str) -> Reply {
        let code = key.parse().map(key_code).ok().or(key.parse().ok());
        self.debugger.press(code.ok_or(message!("invalid-key"))?);
        Ok(())
    }

    fn help(&mut self, name: &str) -> Reply {
        let chosen = if name.is_empty() { commands::COMMANDS } else { std::slice::from_ref(commands::find(name)?.0) };
        let rows = chosen.iter().map(|it| {
            let (name, short) = (it.names[0], it.names[1..].join(" "));
            row![format!("{name} {}", it.argument), short, choice::about("command", name)]
        });
        let mut table = Table::untitled(["command", "short", "does"]).with_rows(rows);
        if matches!(chosen[0].action, Action::Move(..)) {
            table = table.with_note(message!("going-backwards-note")).with_note(message!("debugger-keys-note"));
        }
        self.table(table)
    }

    fn table(&mut self, table: Table) -> Reply {
        if table.rows.is_empty() {
            return self.say(message!("none-to-list"));
        }
        self.draw(Figure::Table(table))
    }

    fn draw(&mut self, figure: Figure) -> Reply {
        let width = self.console.width();
        Ok(Document::new(self.console.screen(), Format::Text, width).write(&[figure])?)
    }

    /// Prints lines of the debugger's own.
    fn say(&mut self, lines: impl ToString) -> Reply {
        self.end_line()?;
        let printable = lines.to_string().replace('\t', " ").replace(|c: char| c.is_control() && c != '\n', "\u{FFFD}");
        Ok(writeln!(self.console.screen(), "{printable}").map_err(Failure::from)?)
    }

    fn end_line(&mut self) -> Outcome {
        if std::mem::take(&mut self.is_mid_line) {
            writeln!(self.console.screen())?;
        }
        Ok(())
    }
}
