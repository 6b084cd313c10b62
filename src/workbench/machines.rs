//! The machines that tabs are debugging. Each order runs one for a moment at most, so no program can hold the server.

use std::collections::{BTreeMap, VecDeque};
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::Value;

use super::protocol;
use super::snapshot::{self, Panel};
use super::transcript::Transcript;
use crate::debugger::{Debugger, Event, Motion, Move};
use crate::failure::{Failure, Outcome};
use crate::program::places::Stride;
use crate::program::{Program, values};

const MAX_MACHINES: usize = 16;
/// How far a machine runs in all. Going back needs memory in proportion.
const MAX_STEPS: u64 = 2_000_000_000;
/// How long one order may run a machine, and how many instructions pass between looks at the clock.
const TURN: Duration = Duration::from_millis(60);
const SLICE: u64 = 200_000;

/// By name, the most recently used last.
#[derive(Default)]
pub(super) struct Machines(Mutex<VecDeque<(String, Arc<Mutex<Session>>)>>);

#[derive(Deserialize)]
pub(super) struct Load {
    program: protocol::Program,
    input: String,
    /// The tab's earlier machine, which is no longer wanted.
    replaces: Option<String>,
}

/// What to do, if anything, and what to show afterwards.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Order {
    /// All the lines that have one.
    breakpoints: Vec<u32>,
    motion: Option<Wish>,
    /// Whether to go on with a motion that is unfinished.
    resume: bool,
    input: String,
    end_input: bool,
    panels: Vec<Panel>,
    /// Where the panel of memory starts.
    address: String,
}

#[derive(Clone, Copy, Deserialize)]
struct Wish {
    #[serde(rename = "move")]
    kind: Move,
    stride: Stride,
    back: bool,
}

struct Session {
    debugger: Debugger,
    /// The number of the breakpoint on each line.
    breakpoints: BTreeMap<u32, usize>,
    transcript: Transcript,
    /// Why the machine last stopped.
    event: Event,
}

impl Machines {
    /// Gives the new machine's name.
    pub(super) fn load(&self, load: Load) -> Outcome<String> {
        let request = load.program.request("")?;
        request.options.suit(&request.languages())?;
        let mut debugger = Debugger::new(Program::load(&request)?, request.options.simulator()?, Vec::new());
        debugger.max_steps = MAX_STEPS;
        let input = values::encoded(&load.input, debugger.program.encoding()).map_err(Failure::input)?;
        debugger.tape().supply(&input);
        if !load.input.is_empty() && !load.input.ends_with('\n') {
            debugger.tape().supply(b"\n");
        }
        let session =
            Session { debugger, breakpoints: BTreeMap::new(), transcript: Transcript::default(), event: Event::Start };
        // A tab that outlives one server must not find its machine's name in use in the next.
        let name = format!("{:016x}", RandomState::new().hash_one(()));
        let mut all = lock(&self.0);
        all.retain(|(other, _)| Some(other) != load.replaces.as_ref());
        if all.len() == MAX_MACHINES {
            all.pop_front();
        }
        all.push_back((name.clone(), Arc::new(Mutex::new(session))));
        Ok(name)
    }

    pub(super) fn command(&self, name: &str, order: Order) -> Outcome<Value> {
        let session = self
            .find(name)
            .ok_or_else(|| Failure::input("this tab's machine has made room for others; press Restart"))?;
        lock(&session).obey(order)
    }

    fn find(&self, name: &str) -> Option<Arc<Mutex<Session>>> {
        let mut all = lock(&self.0);
        let place = all.iter().position(|(other, _)| other == name)?;
        all.make_contiguous()[place..].rotate_left(1);
        all.back().map(|(_, session)| session.clone())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Session {
    fn obey(&mut self, order: Order) -> Outcome<Value> {
        self.set_breakpoints(&order.breakpoints);
        self.transcript.supply(&mut self.debugger, &order.input)?;
        if order.end_input {
            self.debugger.tape().end_input();
        }
        if let Some(Wish { kind, stride, back }) = order.motion {
            self.debugger.start(Motion { kind, stride, is_backward: back, count: 1 });
        }
        let mut is_running = false;
        if let Some(number) = order.motion.and_then(|wish| self.breakpoint_at_start(wish)) {
            self.event = Event::Breakpoint(number);
        } else if order.motion.is_some() || order.resume {
            let started = Instant::now();
            let turn = std::iter::repeat_with(|| self.debugger.resume(SLICE))
                .find(|it| it.is_some() || started.elapsed() > TURN);
            let event = turn.flatten();
            is_running = event.is_none();
            self.event = event.unwrap_or(Event::Arrived);
        }
        let output = self.transcript.text(&mut self.debugger);
        let event = (!is_running).then_some(&self.event);
        snapshot::snapshot(&self.debugger, event, output, &order.panels, &order.address)
    }

    /// A motion leaves the place where it starts. But Run has yet to stop at the first instruction.
    fn breakpoint_at_start(&self, wish: Wish) -> Option<usize> {
        let machine = self.debugger.machine();
        let is_run = wish.kind == Move::Continue && !wish.back && machine.steps() == 0;
        self.debugger.points.at(machine.pc()).filter(|_| is_run && !matches!(self.event, Event::Breakpoint(_)))
    }

    /// A line with no code after it gets none.
    fn set_breakpoints(&mut self, lines: &[u32]) {
        for (_, number) in self.breakpoints.extract_if(.., |line, _| !lines.contains(line)) {
            self.debugger.delete(number);
        }
        for &line in lines {
            if !self.breakpoints.contains_key(&line)
                && let Ok(number) = self.debugger.add_breakpoint(&line.to_string())
            {
                self.breakpoints.insert(line, number);
            }
        }
    }
}
