//! Stepping and running, in either direction.
//!
//! A run is a sequence of [`Moment`]s, and a motion is a rule for choosing one. Forwards, the moments are tried as they
//! happen. Backwards, a window of the past is played again, its moments are noted, and they are tried in reverse. The
//! rule is the same, so n steps forwards and n steps back end where they began.

use std::ops::ControlFlow;

use serde::Deserialize;
use sicpas_assembler::isa::{Fields, Instruction, Mode, Opcode};
use sicpas_base::Message;
use sicpas_compiler::codegen::Part;
use sicpas_simulator::{Executed, Machine, Stop};

use super::points::{Change, Points};
use super::{Debugger, Event};
use crate::program::places::Places;
use crate::program::{LoadedProgram, state};
use crate::settings::Stride;

/// The first window of a motion backwards. Each further one is larger, up to the last size.
const WINDOWS: [u64; 2] = [1 << 8, 1 << 19];
/// A condition takes far longer than an instruction. Where there is one, the user is heard after this many of those.
const BUDGET_WITH_CONDITIONS: u64 = 1 << 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Move {
    /// One stride, into calls.
    Step,
    /// One stride, over calls.
    Next,
    /// Over calls, and on until a [`Destination`] in this activation of the routine, or out of it.
    Until,
    /// Out of the routine.
    Finish,
    /// To a breakpoint or a watchpoint.
    Continue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Motion {
    pub(crate) kind: Move,
    pub(crate) stride: Stride,
    pub(crate) is_backward: bool,
    /// How many times.
    pub(crate) count: u64,
}

/// Where `until` ends.
pub(super) enum Destination {
    /// At the first line beyond this [position](Places::position). A jump back to the top of a loop is not beyond.
    Beyond(u32),
    /// At one of these addresses.
    At(Vec<u32>),
}

/// A motion that is under way.
pub(super) struct Goal {
    motion: Motion,
    destination: Destination,
    /// The moment at which it began.
    origin: u64,
    /// How many calls deeper than then the machine is, and the least that this has been.
    depth: i64,
    floor: i64,
    window: u64,
}

/// What is notable about the time just after an instruction.
pub(super) struct Moment {
    pub(super) steps: u64,
    /// The instruction's address.
    pub(super) from: u32,
    /// The next instruction's address, and its [position](Places::position).
    to: u32,
    position: u32,
    /// 1 if the instruction called a routine, -1 if it returned, and less for a GOTO out of several.
    pub(super) descent: i64,
    is_boundary: bool,
    hits: Option<Box<Hits>>,
}

/// The points that are met at one moment, each kind in the order of their numbers.
#[derive(Default)]
struct Hits {
    breakpoints: Vec<usize>,
    changes: Vec<Change>,
    /// A point whose condition has no value, and why.
    failure: Option<(usize, Message)>,
}

impl Hits {
    /// The event of arriving here.
    fn arrival(&self) -> Option<Event> {
        match &self.failure {
            Some((number, reason)) => Some(Event::ConditionFailed(*number, reason.clone())),
            None => self.breakpoints.first().copied().map(Event::Breakpoint),
        }
    }
}

impl Goal {
    pub(super) fn new(motion: Motion, destination: Destination, origin: u64) -> Self {
        Self { motion, destination, origin, depth: 0, floor: 0, window: WINDOWS[0] }
    }

    /// The stride to look out for; `None` if only points matter, so that the machine can run at full speed.
    fn stride(&self) -> Option<Stride> {
        match self.motion.kind {
            Move::Step | Move::Next => Some(self.motion.stride),
            Move::Until if self.has_addresses() => Some(Stride::Instruction),
            Move::Until | Move::Finish => Some(Stride::Line),
            Move::Continue => None,
        }
    }

    fn has_addresses(&self) -> bool {
        matches!(self.destination, Destination::At(_))
    }

    /// Passes over the instruction that leads to `moment`, in the motion's direction. Says if that ends the motion.
    fn pass(&mut self, moment: &Moment) -> Option<Event> {
        self.depth += if self.motion.is_backward { -moment.descent } else { moment.descent };
        let has_left = self.depth < self.floor;
        self.floor = self.floor.min(self.depth);
        let ends_outside = self.motion.kind == Move::Finish || self.has_addresses();
        match moment.hits.as_ref().and_then(|hits| hits.changes.first()) {
            Some(change) => self.hit(Event::Watchpoint(change.clone())),
            None => (has_left && ends_outside && self.counts_down()).then_some(Event::Arrived),
        }
    }

    /// Says if the motion ends at `moment`.
    fn arrive(&mut self, moment: &Moment) -> Option<Event> {
        let is_stride = match self.motion.kind {
            Move::Step => moment.is_boundary,
            Move::Next => moment.is_boundary && self.depth <= self.floor,
            Move::Until => moment.is_boundary && self.depth <= self.floor && self.is_destination(moment),
            Move::Finish | Move::Continue => false,
        };
        match moment.hits.as_ref().and_then(|hits| hits.arrival()) {
            Some(failure @ Event::ConditionFailed(..)) => Some(failure),
            Some(breakpoint) => self.hit(breakpoint),
            None => (is_stride && self.counts_down()).then_some(Event::Arrived),
        }
    }

    fn is_destination(&self, moment: &Moment) -> bool {
        match self.destination {
            Destination::At(ref addresses) => addresses.contains(&moment.to),
            Destination::Beyond(_) if self.floor < 0 => true,
            Destination::Beyond(position) if self.motion.is_backward => moment.position < position,
            Destination::Beyond(position) => moment.position > position,
        }
    }

    /// A point ends any motion, except that `continue` counts it.
    fn hit(&mut self, event: Event) -> Option<Event> {
        (self.motion.kind != Move::Continue || self.counts_down()).then_some(event)
    }

    fn counts_down(&mut self) -> bool {
        self.motion.count = self.motion.count.saturating_sub(1);
        self.motion.count == 0
    }
}

impl Debugger {
    /// Pursues `goal` for about `budget` instructions. `None` means that it is not reached yet.
    pub(super) fn pursue(&mut self, goal: &mut Goal, budget: u64) -> Option<Event> {
        let mut budget = budget;
        if self.points.have_conditions() {
            budget = budget.min(BUDGET_WITH_CONDITIONS);
            goal.window = goal.window.min(BUDGET_WITH_CONDITIONS);
        }
        if goal.motion.is_backward { self.backward(goal, budget) } else { self.forward(goal, budget) }
    }

    /// The event of a breakpoint at PC, if there is one that stops the program now.
    pub(super) fn arrival(&self) -> Option<Event> {
        let mut hits = Hits { breakpoints: self.points.at(self.machine().pc()), ..Hits::default() };
        self.test_conditions(&mut hits);
        hits.arrival()
    }

    /// Keeps the points whose conditions are true.
    fn test_conditions(&self, hits: &mut Hits) {
        let mut holds = |number: usize| {
            self.holds(&self.points.all[&number]).unwrap_or_else(|reason| {
                hits.failure.get_or_insert((number, reason));
                false
            })
        };
        hits.breakpoints.retain(|&number| holds(number));
        hits.changes.retain(|change| holds(change.number));
    }

    /// Scans, and pauses at each point to test its condition, before `visit` is shown the moment.
    fn scan_and_test(
        &mut self,
        limit: u64,
        stride: Option<Stride>,
        visit: &mut dyn FnMut(Moment) -> ControlFlow<()>,
    ) -> Stop {
        if !self.points.have_conditions() {
            return self.scan(limit, stride, visit);
        }
        loop {
            let mut untested = None;
            let stop = self.scan(limit, stride, &mut |moment| {
                if moment.hits.is_none() {
                    return visit(moment);
                }
                untested = Some(moment);
                ControlFlow::Break(())
            });
            let Some(mut moment) = untested else { return stop };
            if let Some(hits) = &mut moment.hits {
                self.test_conditions(hits);
            }
            if visit(moment).is_break() || stop != Stop::Interrupted {
                return stop;
            }
        }
    }

    fn forward(&mut self, goal: &mut Goal, budget: u64) -> Option<Event> {
        let (mut event, limit) = (None, self.history.now().saturating_add(budget).min(self.max_steps));
        let stop = self.scan_and_test(limit, goal.stride(), &mut |moment| {
            event = goal.pass(&moment).or_else(|| goal.arrive(&moment));
            if event.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        match stop {
            Stop::Interrupted => event,
            Stop::StepLimit if limit < self.max_steps => None,
            Stop::Refused { device } if self.history.tape.is_awaited(device) => Some(Event::NeedsInput),
            _ => {
                let ending = self.program.ending(&self.history.machine, stop);
                Some(Event::Ended(match self.history.tape.disk() {
                    Some(disk) => disk.explain(ending),
                    None => ending,
                }))
            }
        }
    }

    fn backward(&mut self, goal: &mut Goal, budget: u64) -> Option<Event> {
        let enough = self.history.now().saturating_sub(budget);
        if goal.stride().is_none() && self.points.all.is_empty() {
            self.history.seek(0);
        }
        while self.history.now() > enough {
            let end = self.history.now();
            let start = end.saturating_sub(goal.window);
            goal.window = (4 * goal.window).min(WINDOWS[1]);
            let mut moments = Vec::new();
            self.history.seek(start);
            self.scan_and_test(end, goal.stride(), &mut |moment| {
                moments.push(moment);
                ControlFlow::Continue(())
            });
            let origin = goal.origin;
            let found = moments.iter().rev().find_map(|moment| {
                let here = (moment.steps < origin).then(|| goal.arrive(moment)).flatten();
                here.map(|event| (moment.steps, event)).or_else(|| Some((moment.steps - 1, goal.pass(moment)?)))
            });
            self.history.seek(found.as_ref().map_or(start, |found| found.0));
            if let Some((_, event)) = found {
                return Some(event);
            }
        }
        (self.history.now() == 0).then_some(Event::Start)
    }

    /// Runs to `limit` and shows `visit` the moments of note, until it breaks or the program can go no further.
    pub(super) fn scan(
        &mut self,
        limit: u64,
        stride: Option<Stride>,
        visit: &mut dyn FnMut(Moment) -> ControlFlow<()>,
    ) -> Stop {
        let Self { program, places, points, history, .. } = self;
        let watches_register = points.watches_register();
        let values = points.values(&history.machine);
        let depth = stride.map_or(0, |_| depth(program, &history.machine));
        let mut scout = Scout { program, places, points, stride, watches_register, values, depth };
        let mut flow = ControlFlow::Continue(());
        loop {
            if history.now() < limit && has_failed(program, &history.machine) {
                return Stop::Address;
            }
            let stop = if stride.is_some() || watches_register {
                history.run(
                    limit,
                    Some(&mut |machine, executed| {
                        flow = scout.observe(machine, executed).map_or(ControlFlow::Continue(()), &mut *visit);
                        flow
                    }),
                )
            } else {
                let stop = history.run(limit, None);
                flow = scout.at_stop(&history.machine, stop).map_or(ControlFlow::Continue(()), &mut *visit);
                stop
            };
            match stop {
                Stop::Address if has_failed(program, &history.machine) => return stop,
                Stop::Address | Stop::Watch { .. } if flow.is_break() => return Stop::Interrupted,
                Stop::Address | Stop::Watch { .. } => {}
                _ => return stop,
            }
        }
    }
}

/// Whether a check has failed. What follows would only print that and halt, and the evidence would be gone.
fn has_failed(program: &LoadedProgram, machine: &Machine) -> bool {
    program.compiled().is_some_and(|compiled| compiled.fault(machine, Stop::Address).is_some())
}

/// How many records a Pascal program has.
fn depth(program: &LoadedProgram, machine: &Machine) -> i64 {
    let chain = program.compiled().map(|compiled| compiled.executable.activations(&state(machine)));
    chain.into_iter().flatten().filter(|activation| !activation.is_inlined).count() as i64
}

/// Turns what the machine does into moments.
struct Scout<'d> {
    program: &'d LoadedProgram,
    places: &'d Places,
    points: &'d Points,
    stride: Option<Stride>,
    watches_register: bool,
    values: Vec<Vec<u8>>,
    /// Of the program's own routines.
    depth: i64,
}

impl Scout<'_> {
    fn observe(&mut self, machine: &Machine, executed: &Executed) -> Option<Moment> {
        let (from, to) = (executed.address, machine.pc());
        let descent = if self.stride.is_some() { self.descent(machine, executed) } else { 0 };
        let is_boundary = self.stride.is_some_and(|stride| self.places.is_boundary(stride, from, to));
        let hits = if executed.stop.is_some() || self.watches_register { self.hits(machine) } else { None };
        (is_boundary || descent != 0 || hits.is_some()).then(|| Moment {
            from,
            descent,
            is_boundary,
            ..self.moment(machine, hits)
        })
    }

    fn at_stop(&mut self, machine: &Machine, stop: Stop) -> Option<Moment> {
        let hits = matches!(stop, Stop::Address | Stop::Watch { .. }).then(|| self.hits(machine))?;
        Some(self.moment(machine, hits))
    }

    fn moment(&self, machine: &Machine, hits: Option<Box<Hits>>) -> Moment {
        let (steps, to) = (machine.steps(), machine.pc());
        Moment { steps, from: 0, to, position: self.places.position(to), descent: 0, is_boundary: false, hits }
    }

    fn hits(&mut self, machine: &Machine) -> Option<Box<Hits>> {
        let changes = self.points.changes(&mut self.values, machine, self.program);
        let breakpoints = self.points.at(machine.pc());
        let is_any = !changes.is_empty() || !breakpoints.is_empty();
        is_any.then(|| Box::new(Hits { breakpoints, changes, failure: None }))
    }

    /// The machine has no stack, so calls and returns are known by their looks. The whole runtime counts as one level.
    fn descent(&mut self, machine: &Machine, executed: &Executed) -> i64 {
        use Opcode::*;
        if !matches!(executed.opcode, J | Jeq | Jgt | Jlt | Jsub | Rsub) {
            return 0;
        }
        let (from, to) = (executed.address, machine.pc());
        let [left, entered] = [from, to].map(|address| self.places.is_runtime(address));
        if left || entered {
            return i64::from(entered) - i64::from(left);
        }
        let descent = match (self.places.at(from), self.places.at(to)) {
            _ if executed.opcode == Jsub => 1,
            _ if executed.opcode == Rsub => -1,
            (Some(last), Some(next)) if self.program.compiled().is_some() => match last.part {
                Part::Epilogue if follows_call(machine, from, to) => -1,
                _ if next.routine != last.routine && next.part != Part::Fault => {
                    depth(self.program, machine) - self.depth
                }
                _ => 0,
            },
            _ => -i64::from(follows_call(machine, from, to)),
        };
        self.depth += descent;
        descent
    }
}

/// Whether the jump at `from` is indirect, and `to` comes right after a JSUB: the book's `J @RETADR`.
fn follows_call(machine: &Machine, from: u32, to: u32) -> bool {
    let decode = |address: u32| Instruction::decode(machine.memory().get(address as usize..)?).ok();
    let is_call =
        |length| decode(to.wrapping_sub(length)).is_some_and(|it| it.opcode == Opcode::Jsub && it.length() == length);
    decode(from).is_some_and(|jump| matches!(jump.fields, Fields::Memory { mode: Mode::Indirect, .. }))
        && [3, 4].into_iter().any(is_call)
}
