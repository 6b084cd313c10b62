//! The commands that look at the stopped program and change nothing in it.

use sicpas_assembler::float;
use sicpas_assembler::isa::MEMORY_SIZE;
use sicpas_base::{Message, message};

use super::commands::TOPICS;
use super::{Conversation, Reply, count};
use crate::debugger::Frame;
use crate::graph::Graph;
use crate::page::Figure;
use crate::program::records::hex;
use crate::program::values;
use crate::table::{Table, row};

/// How many frames `backtrace` lists unless it is asked for more.
const FRAMES: usize = 20;
/// How many of them come with their arguments, each of which takes a walk down the stack.
const WITH_ARGUMENTS: usize = 200;
/// How many lines `list` and `disassemble` show.
const LINES: u32 = 10;

/// Whether an argument starts with `/x`, and the rest of it.
pub(super) fn split_radix(argument: &str) -> (bool, &str) {
    argument.strip_prefix("/x").map_or((false, argument), |rest| (true, rest.trim()))
}

/// A printed value, in hexadecimal if it is an integer and that is wanted.
pub(super) fn in_radix(value: String, is_hex: bool) -> String {
    value.parse::<i32>().ok().filter(|_| is_hex).map_or(value, |word| hex(word as u32))
}

impl Conversation {
    pub(super) fn print(&mut self, what: &str) -> Reply {
        let (is_hex, what) = split_radix(what);
        let value = self.debugger.print(what, self.frame)?;
        self.say(format!("{what} = {}", in_radix(value, is_hex)))
    }

    pub(super) fn info(&mut self, topic: &str) -> Reply {
        let topic = if "watchpoints".starts_with(topic) { TOPICS[0] } else { topic };
        match TOPICS.into_iter().find(|name| name.starts_with(topic)) {
            Some("breakpoints") => self.list_points(),
            Some("display") => self.list_displays(),
            Some("registers") => {
                let rows = self
                    .debugger
                    .registers()
                    .into_iter()
                    .map(|it| row![it.name, it.hex, it.value, it.is_changed.then_some("*")]);
                self.table(Table::untitled(["register", "hex", "value", "changed"]).with_rows(rows))
            }
            Some("output") => {
                self.show_output(0)?;
                Ok(self.end_line()?)
            }
            Some(topic) => self.table(self.debugger.variables(self.frame, topic == "locals")),
            None => Err(message!("unknown-topic", topics = Message::list(TOPICS)).into()),
        }
    }

    /// `factorial(k = 3) at factorial.pas:8`. The arguments need the frame's number.
    pub(super) fn describe(&self, frame: &Frame, number: Option<usize>) -> Message {
        let routine = if frame.routine.is_empty() { "main" } else { &frame.routine };
        let place = frame.line.map(|(file, line)| format!("{}:{line}", self.debugger.places.sources[file].name));
        let arguments = number.map(|number| self.debugger.arguments(number)).unwrap_or_default();
        message!("frame-at", routine, arguments, place = place.unwrap_or_else(|| hex(frame.address)))
    }

    pub(super) fn backtrace(&mut self, argument: &str) -> Reply {
        let machine = self.debugger.machine();
        if machine.pc() as usize >= machine.memory().len() {
            return self.say(message!("no-frames"));
        }
        let (most, frames) = (if argument.is_empty() { FRAMES } else { count(argument)? }, self.debugger.frames());
        let line = |(number, frame)| {
            format!("#{number:<3}{}", self.describe(frame, Some(number).filter(|&number| number < WITH_ARGUMENTS)))
        };
        let mut lines: Vec<_> = frames.iter().enumerate().take(most).map(line).collect();
        if frames.len() > most {
            lines.push(message!("more-frames", count = frames.len() - most).to_string());
        }
        self.say(lines.join("\n"))
    }

    pub(super) fn frame(&mut self, number: &str) -> Reply {
        self.choose(if number.is_empty() { Some(self.frame) } else { number.parse().ok() })
    }

    pub(super) fn up(&mut self, argument: &str) -> Reply {
        self.choose(self.frame.checked_add(count(argument)?))?;
        self.again = format!("up {argument}");
        Ok(())
    }

    pub(super) fn down(&mut self, argument: &str) -> Reply {
        self.choose(self.frame.checked_sub(count(argument)?))?;
        self.again = format!("down {argument}");
        Ok(())
    }

    fn choose(&mut self, number: Option<usize>) -> Reply {
        let frames = self.debugger.frames();
        self.frame =
            number.filter(|&number| number < frames.len()).ok_or(message!("unknown-frame", last = frames.len() - 1))?;
        let frame = &frames[self.frame];
        let source = frame.line.map(|(file, line)| {
            format!("\n  {line:<6}  {}", self.debugger.places.sources[file].line_text(line).trim())
        });
        self.say(format!("#{:<3}{}{}", self.frame, self.describe(frame, Some(self.frame)), source.unwrap_or_default()))
    }

    pub(super) fn stack(&mut self, _: &str) -> Reply {
        let picture = self.debugger.stack()?;
        self.draw(Figure::Picture(picture))
    }

    pub(super) fn screen(&mut self, _: &str) -> Reply {
        let screens = self.debugger.program.wiring.drawn(self.debugger.machine().memory());
        if screens.is_empty() {
            return self.say(message!("screens-are-blank"));
        }
        for screen in screens {
            self.draw(Figure::Picture(Graph::of_screen(screen.kind.title(), screen)))?;
        }
        Ok(())
    }

    pub(super) fn explain(&mut self, _: &str) -> Reply {
        let explanation = self.debugger.explain()?;
        let column = |(name, bits): &(&str, String)| name.len().max(bits.len());
        let names: Vec<_> = explanation.fields.iter().map(|field| format!("{:1$}", field.0, column(field))).collect();
        let bits: Vec<_> = explanation.fields.iter().map(|field| format!("{:1$}", field.1, column(field))).collect();
        let lines = [explanation.text, names.join(" ").trim_end().to_owned(), bits.join(" ")]
            .into_iter()
            .chain(explanation.remarks.into_iter().map(String::from));
        self.say(lines.collect::<Vec<_>>().join("\n  "))
    }

    pub(super) fn list(&mut self, place: &str) -> Reply {
        let here = if self.frame == 0 { self.debugger.frame().line } else { self.debugger.frames()[self.frame].line };
        let (file, line) = match here.filter(|_| place.is_empty()) {
            Some(line) => line,
            None => self.debugger.line_of(&self.place_or_here(place))?,
        };
        let source = &self.debugger.places.sources[file];
        let (first, end) = (line.saturating_sub(LINES / 2).max(1), source.last_line() + 1);
        if first >= end {
            return Err(message!("past-last-line", file = source.name, lines = end - 1).into());
        }
        let shown = (first..end.min(first + LINES)).map(|number| {
            let mark = if here == Some((file, number)) { "=>" } else { "" };
            format!("{mark:2} {number:<4} {}", source.line_text(number).replace('\t', "    ")).trim_end().to_owned()
        });
        let text = shown.collect::<Vec<_>>().join("\n");
        self.again = format!("list {}:{}", source.name, first + LINES + LINES / 2);
        self.say(text)
    }

    pub(super) fn disassemble(&mut self, place: &str) -> Reply {
        let start = match place {
            "" => self.debugger.machine().pc(),
            _ => self.debugger.locate(place)?.1[0],
        };
        self.instructions(start, LINES as usize)
    }

    fn instructions(&mut self, mut address: u32, count: usize) -> Reply {
        let mut lines = Vec::new();
        while lines.len() < count && address < MEMORY_SIZE {
            let (text, length) = self.debugger.instruction(address);
            lines.push(format!("{:2} {text}", if address == self.debugger.machine().pc() { "=>" } else { "" }));
            address += length;
        }
        self.again = format!("x/{count}i 0x{address:X}");
        self.say(lines.join("\n"))
    }

    /// `x ADDRESS`, or `x/NU ADDRESS` for N of the unit U.
    pub(super) fn examine(&mut self, argument: &str) -> Reply {
        let (form, address) = match argument.strip_prefix('/') {
            Some(rest) => rest.split_once([' ', '\t']).ok_or(message!("command-usage", usage = "x/8w ADDRESS"))?,
            None => ("64b", argument),
        };
        let (digits, letters) = form.split_at(form.find(|c: char| !c.is_ascii_digit()).unwrap_or(form.len()));
        let (address, count) = (self.debugger.address(address)?, count(digits)?.min(MEMORY_SIZE as usize));
        // Both hexadecimal and decimal are shown, so gdb's letters for those choose nothing.
        let (table, size) = match letters.trim_matches(['x', 'd']) {
            "i" => return self.instructions(address, count),
            "b" | "c" => (self.debugger.dump(address, count), 1),
            "w" | "" => (self.units(address, count, 3, &|word| values::number(word).to_string()), 3),
            "f" => (
                self.units(address, count, float::SIZE, &|bytes| {
                    values::float_in(self.debugger.program.dialect, bytes)
                }),
                float::SIZE,
            ),
            other => return Err(message!("unknown-unit", other).into()),
        };
        self.again = format!("x/{form} 0x{:X}", address as usize + count * size);
        self.table(table)
    }

    fn units(&self, address: u32, count: usize, size: usize, value: &dyn Fn(&[u8]) -> String) -> Table {
        let units = self.debugger.machine().memory()[address as usize..].chunks_exact(size).take(count);
        let rows = (address..).step_by(size).zip(units).map(|(address, bytes)| {
            row![hex(address), self.debugger.places.label(address), sicpas_assembler::object::hex(bytes), value(bytes)]
        });
        Table::untitled(["address", "label", "hex", "value"]).with_rows(rows)
    }
}
