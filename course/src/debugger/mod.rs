//! The debugger's engine. It has no terminal and no browser in it: `sicpas debug` and the workbench both drive it.
//!
//! | Module | Job |
//! |---|---|
//! | [`history`], [`tape`], [`journal`] | any earlier moment of the run, with its input, its output and its files |
//! | [`motion`] | step, next, until, finish and continue, forwards and backwards |
//! | [`points`], [`condition`] | breakpoints and watchpoints, and when they stop the program |
//! | [`inspect`] | frames, registers, memory and the instruction at PC |
//! | [`evaluate`], [`data`] | variables by their names and types; printing, setting and watching them |

mod condition;
mod data;
mod evaluate;
mod history;
mod inspect;
mod journal;
mod motion;
mod points;
mod tape;
#[cfg(test)]
mod tests;
mod unset;

use sicpas_base::spelling::guess_and_advise;
use sicpas_base::{Message, message};
use std::path::Path;

use sicpas_simulator::{Engine, Machine, Registers};

pub(crate) use self::data::Bound;
use self::history::History;
pub(crate) use self::inspect::Frame;
use self::motion::{Destination, Goal};
pub(crate) use self::motion::{Motion, Move};
pub(crate) use self::points::Trigger;
use self::points::{Change, Point, Points};
use self::tape::Tape;
use crate::disk::Disk;
use crate::failure::Outcome;
use crate::program::LoadedProgram;
use crate::program::places::{InstructionPlace, Places};
use crate::program::records::hex;

/// Why a session cannot be met. Nothing has changed.
pub(crate) type Answer<T> = Result<T, Message>;

pub(crate) struct Debugger {
    pub(crate) program: LoadedProgram,
    pub(crate) places: Places,
    pub(crate) points: Points,
    history: History,
    goal: Option<Goal>,
    /// The registers before the latest motion.
    before: Registers,
    /// The moment beyond which the program is not run.
    pub(crate) max_steps: u64,
}

/// Why a motion has stopped.
#[derive(Clone, Debug)]
pub(crate) enum Event {
    /// It has gone as far as was asked.
    Arrived,
    /// With its number.
    Breakpoint(usize),
    /// The same, of one that has now been deleted.
    TemporaryBreakpoint(usize),
    Watchpoint(Change),
    /// The condition of the point with this number has no value, for this reason.
    ConditionFailed(usize, Message),
    /// Going backwards, it has come to the start of the run.
    Start,
    /// The program is waiting. The motion goes on when it is resumed.
    NeedsInput,
    /// The program has halted or failed. All is still there to inspect, and it can go backwards.
    Ended(Outcome),
}

impl Debugger {
    /// `files` has the contents of each device that does not read standard input.
    pub(crate) fn new(program: LoadedProgram, engine: Engine, files: Vec<(u8, Vec<u8>)>) -> Self {
        let (places, machine) = (Places::of(&program), program.machine());
        let before = machine.registers();
        let disk = program.has_files().then(|| Disk::kept(program.volume.clone()));
        let history = History::new(machine, Tape::new(files, disk), engine);
        Self { program, places, points: Points::default(), history, goal: None, before, max_steps: u64::MAX }
    }

    pub(crate) fn machine(&self) -> &Machine {
        &self.history.machine
    }

    /// The program's input and output.
    pub(crate) fn tape(&mut self) -> &mut Tape {
        &mut self.history.tape
    }

    /// Brings the program's files up to the furthest moment that the run has come to, in the storage of its request.
    pub(crate) fn save_files(&mut self) -> Outcome {
        self.history.tape.disk().map_or(Ok(()), Disk::save)
    }

    /// Begins a motion, in place of any that is unfinished. [`Self::resume`] carries it out.
    pub(crate) fn start(&mut self, motion: Motion) {
        let here = self.places.position(self.frame().address);
        self.start_for(motion, Destination::Beyond(here));
    }

    /// Begins an `until` that ends at a location.
    pub(crate) fn start_until(&mut self, motion: Motion, location: &str) -> Answer<()> {
        let (_, addresses) = self.locate(location)?;
        self.start_for(motion, Destination::At(addresses));
        Ok(())
    }

    fn start_for(&mut self, motion: Motion, destination: Destination) {
        self.before = self.machine().registers();
        self.goal = Some(Goal::new(motion, destination, self.history.now()));
    }

    /// Goes on with the motion for about `budget` instructions. `None` means that it has further to go; to pause is
    /// simply not to call this again.
    pub(crate) fn resume(&mut self, budget: u64) -> Option<Event> {
        let Some(mut goal) = self.goal.take() else { return Some(Event::Arrived) };
        let event = self.pursue(&mut goal, budget.max(1));
        self.goal = matches!(event, None | Some(Event::NeedsInput)).then_some(goal);
        event.map(|event| self.delete_temporary(event))
    }

    /// Stops at a breakpoint at PC, if there is one. A motion leaves the place where it starts, so a run from the start
    /// asks this first.
    pub(crate) fn stop_here(&mut self) -> Option<Event> {
        self.arrival().map(|event| self.delete_temporary(event))
    }

    /// If `event` is a breakpoint, deletes each temporary one that has had a part in it.
    fn delete_temporary(&mut self, event: Event) -> Event {
        let Event::Breakpoint(first) = event else { return event };
        for number in self.points.at(self.machine().pc()) {
            if self.points.all.get(&number).is_some_and(|point| point.is_temporary && self.holds(point) == Ok(true)) {
                self.delete(number);
            }
        }
        if self.points.all.contains_key(&first) { event } else { Event::TemporaryBreakpoint(first) }
    }

    /// Presses a key. That becomes part of the past, so it goes down again whenever the run comes by this moment.
    pub(crate) fn press(&mut self, key: u8) {
        let wiring = self.program.wiring;
        self.history.edit(|machine| wiring.press(machine, key));
    }

    /// Goes back to the start of the run. Points and input stay; changes made since with [`Self::set`] are forgotten.
    pub(crate) fn rewind(&mut self) {
        self.history.seek(0);
        self.history.edit(|_| {});
        (self.goal, self.before) = (None, self.machine().registers());
    }

    /// Sets a breakpoint on `LINE`, `FILE:LINE`, a routine, a label or `*ADDRESS`, and gives its number.
    pub(crate) fn add_breakpoint(
        &mut self,
        location: &str,
        condition: Option<&str>,
        is_temporary: bool,
    ) -> Answer<usize> {
        let (subject, addresses) = self.locate(location)?;
        let trigger = Trigger::Arrival(addresses);
        let condition = condition.map(|text| self.condition(text, &trigger, 0)).transpose()?;
        Ok(self.add(Point { subject, trigger, condition, is_temporary }))
    }

    /// Sets a watchpoint on whatever [`Self::print`] could show from memory or a register, and gives its number.
    pub(crate) fn add_watchpoint(&mut self, text: &str, condition: Option<&str>, frame: usize) -> Answer<usize> {
        let trigger = self.trigger(text, frame)?;
        let condition = condition.map(|text| self.condition(text, &trigger, frame)).transpose()?;
        Ok(self.add(Point { subject: text.to_owned(), trigger, condition, is_temporary: false }))
    }

    fn add(&mut self, point: Point) -> usize {
        self.points.add(point, &mut self.history.machine, &self.program)
    }

    pub(crate) fn delete(&mut self, number: usize) {
        self.points.remove(number, &mut self.history.machine, &self.program);
    }

    /// The source and the line of a location.
    pub(crate) fn line_of(&self, location: &str) -> Answer<(usize, u32)> {
        let located =
            || self.places.around(self.locate(location)?.1[0]).ok_or(message!("no-source-for-location", location));
        self.numbered_line(location).unwrap_or_else(|| located().map(InstructionPlace::source_line))
    }

    /// `None` if the location is neither `LINE` nor `FILE:LINE`.
    fn numbered_line(&self, location: &str) -> Option<Answer<(usize, u32)>> {
        let (file, line) = location.rsplit_once(':').map_or((None, location), |(file, line)| (Some(file), line));
        let (sources, line) = (&self.places.sources, line.parse().ok()?);
        let file = match file {
            Some(name) => {
                let named = sources.iter().position(|source| Path::new(&source.name).ends_with(name));
                named.ok_or(message!("unknown-source", name))
            }
            None if sources.is_empty() => Err(message!("no-lines-to-break-at")),
            None => Ok(self.frame().line.map_or(0, |(file, _)| file)),
        };
        Some(file.map(|file| (file, line)))
    }

    /// A description of a location, and the addresses at which control arrives there.
    pub(crate) fn locate(&self, location: &str) -> Answer<(String, Vec<u32>)> {
        let places = &self.places;
        if let Some((file, line)) = self.numbered_line(location).transpose()? {
            let (line, addresses) = places.arrivals(file, line).ok_or(message!("no-code-from-line", line))?;
            return Ok((format!("{}:{line}", places.sources[file].name), addresses));
        }
        let addresses = match places.entries(location) {
            entries if !entries.is_empty() => entries,
            _ if location.starts_with(['*', '$'])
                || location.starts_with("0x")
                || places.symbol(location).is_some() =>
            {
                vec![self.address(location)?]
            }
            _ => {
                let known = places.routines.iter().map(String::as_str).chain(places.symbol_names());
                let help = guess_and_advise(location, known, message!("unknown-location.help"));
                return Err(message!("unknown-location", location, help));
            }
        };
        let subject = match places.at(addresses[0]) {
            Some(place) => format!("{location}, {}:{}", places.sources[place.file].name, place.line),
            None => message!("location-at-address", location, address = hex(addresses[0])).into(),
        };
        Ok((subject, addresses))
    }
}
