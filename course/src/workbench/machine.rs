//! A machine that a window is running. Each order runs it for a moment at most, so no program can hold up the page.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use sicpas_simulator::{Clock, Engine, FRAME};

use super::document::Document;
use super::draft::Draft;
use super::screens;
use super::snapshot::{self, Panel};
use super::transcript::Transcript;
use crate::debugger::{Debugger, Event, Motion, Move};
use crate::disk::MemoryFiles;
use crate::failure::Outcome;
use crate::program::Drawing;
use crate::settings::Stride;

/// How long one order may run a machine, and how many instructions pass between looks at the clock.
const LONGEST: Duration = Duration::from_millis(60);
const SLICE: u64 = 200_000;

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
    /// A key that has gone down, as a browser names it.
    key: Option<String>,
    /// Whether the user wants the screens in sight. Otherwise they come when the program draws.
    screens: Option<bool>,
    /// The most instructions to execute while they are in sight, which is how the page keeps a pace.
    budget: Option<u64>,
}

#[derive(Clone, Copy, Deserialize)]
struct Wish {
    #[serde(rename = "move")]
    kind: Move,
    stride: Stride,
    back: bool,
}

/// A program in the debugger, with what the page shows beside it.
pub(super) struct Machine {
    debugger: Debugger,
    files: Arc<MemoryFiles>,
    /// The number of the breakpoint on each line.
    breakpoints: BTreeMap<u32, usize>,
    transcript: Transcript,
    /// Why the machine last stopped.
    event: Event,
    drawing: Drawing,
}

impl Machine {
    /// A machine with a draft loaded, which will read the draft's input first.
    pub(super) fn load(draft: &Draft) -> Outcome<Self> {
        let files = draft.files();
        let debugger = Debugger::new(draft.load(files.clone()).0?, Engine::default(), Vec::new());
        let mut transcript = Transcript::default();
        let line_end = if draft.input.is_empty() || draft.input.ends_with('\n') { "" } else { "\n" };
        transcript.offer(&debugger, &format!("{}{line_end}", draft.input), false)?;
        let drawing = debugger.program.drawing();
        Ok(Self { debugger, files, breakpoints: BTreeMap::new(), transcript, event: Event::Start, drawing })
    }

    /// Carries out an order, and gives the state after it.
    pub(super) fn obey(&mut self, order: Order, clock: Clock) -> Outcome<Value> {
        self.set_breakpoints(&order.breakpoints);
        self.transcript.offer(&self.debugger, &order.input, order.end_input)?;
        if let Some(key) = order.key.as_deref().filter(|_| !matches!(self.event, Event::Ended(_))) {
            self.debugger.press(screens::key_named(key));
        }
        if let Some(Wish { kind, stride, back }) = order.motion {
            self.debugger.start(Motion { kind, stride, is_backward: back, count: 1 });
        }
        let mut is_running = false;
        if let Some(event) = order.motion.and_then(|wish| self.breakpoint_at_start(wish)) {
            self.event = event;
        } else if order.motion.is_some() || order.resume {
            let event = self.run(&order, clock);
            is_running = event.is_none();
            self.event = event.unwrap_or(Event::Arrived);
        }
        let output = self.transcript.pieces(&mut self.debugger);
        let event = (!is_running).then_some(&self.event);
        let mut snapshot = snapshot::snapshot(&mut self.debugger, event, output, &order.panels, &order.address)?;
        snapshot["files"] = json!(self.written_files()?);
        snapshot["mayDraw"] = json!(self.drawing != Drawing::Never || self.debugger.program.compiled().is_none());
        snapshot["screens"] = match self.shows_screens(&order) {
            true => screens::to_json(&self.debugger.program.wiring.screens(self.debugger.machine().memory())),
            false => Value::Null,
        };
        Ok(snapshot)
    }

    /// Goes on with the motion until it ends, or the order's time or budget does.
    fn run(&mut self, order: &Order, clock: Clock) -> Option<Event> {
        let started = clock();
        let mut budget = order.budget.unwrap_or(u64::MAX);
        loop {
            let is_watched = self.shows_screens(order);
            let slice = match self.drawing {
                _ if is_watched => budget.min(SLICE),
                // The first thing that is drawn must not go by unseen.
                Drawing::Perhaps => (self.debugger.machine().steps() / 8).clamp(FRAME / 10, SLICE),
                _ => SLICE,
            };
            if slice == 0 {
                return None;
            }
            let event = self.advance(slice);
            if event.is_some() || clock() - started > LONGEST {
                return event;
            }
            budget -= if is_watched { slice } else { 0 };
        }
    }

    /// Whether the screens are in sight. Once a program has drawn they stay, though it clears them or is run backwards.
    fn shows_screens(&mut self, order: &Order) -> bool {
        let has_drawn = || !self.debugger.program.wiring.drawn(self.debugger.machine().memory()).is_empty();
        if self.drawing == Drawing::Perhaps && has_drawn() {
            self.drawing = Drawing::Surely;
        }
        order.screens.unwrap_or(self.drawing == Drawing::Surely)
    }

    /// What the program has written, once it has ended.
    fn written_files(&mut self) -> Outcome<Vec<Document>> {
        if !matches!(self.event, Event::Ended(_)) {
            return Ok(Vec::new());
        }
        self.debugger.save_files()?;
        let hint = self.debugger.program.encoding().as_hint();
        Ok(self.files.written().iter().map(|(name, bytes)| Document::of_data(name, bytes, &hint)).collect())
    }

    /// Goes on for a slice. The machine waits only if there is no input to give it.
    fn advance(&mut self, slice: u64) -> Option<Event> {
        match self.debugger.resume(slice) {
            Some(Event::NeedsInput) if self.transcript.feed(&mut self.debugger) => None,
            event => event,
        }
    }

    /// A motion leaves the place where it starts. But Run has yet to stop at the first instruction.
    fn breakpoint_at_start(&mut self, wish: Wish) -> Option<Event> {
        let is_run = wish.kind == Move::Continue && !wish.back && self.debugger.machine().steps() == 0;
        if is_run && !matches!(self.event, Event::Breakpoint(_)) { self.debugger.stop_here() } else { None }
    }

    /// A line with no code after it gets none.
    fn set_breakpoints(&mut self, lines: &[u32]) {
        for (_, number) in self.breakpoints.extract_if(.., |line, _| !lines.contains(line)) {
            self.debugger.delete(number);
        }
        let Some(file) = self.debugger.places.sources.first().map(|source| source.name.clone()) else { return };
        for &line in lines {
            if !self.breakpoints.contains_key(&line)
                && let Ok(number) = self.debugger.add_breakpoint(&format!("{file}:{line}"), None, false)
            {
                self.breakpoints.insert(line, number);
            }
        }
    }
}
