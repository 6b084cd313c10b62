//! Going backwards, by checkpoints and replay.
//!
//! A *moment* is a count of executed instructions. The machine is deterministic, so to be at an earlier moment it is
//! enough to restore a checkpoint from before it and to run forwards. Memory stays bounded however long the run: when
//! there are too many checkpoints, every other one is dropped.

use std::ops::ControlFlow;

use sicpas_simulator::{Checkpoint, Engine, Executed, Machine, Stop};

use super::tape::{Position, Tape};

/// Each may hold a whole copy of memory.
const MOST_CHECKPOINTS: usize = 96;
const MOST_WAYPOINTS: usize = 32;
const FIRST_INTERVAL: u64 = 1 << 20;
/// A replay this short is quicker than a checkpoint.
const NEAR: u64 = 1 << 14;

/// How far back a review goes, at least if the run is that long, and at most.
const REVIEWED: [u64; 2] = [1 << 16, 1 << 22];

/// Is shown each instruction after it is executed, and may stop the run.
pub(super) type Observer<'o> = &'o mut dyn FnMut(&Machine, &Executed) -> ControlFlow<()>;

pub(super) struct History {
    pub(super) machine: Machine,
    pub(super) tape: Tape,
    engine: Engine,
    /// In order. The first is of the start.
    saved: Vec<Saved>,
    interval: u64,
    /// Checkpoints left on the way to recent targets, each nearer than the last, so that the next step back is quick.
    waypoints: Vec<Saved>,
}

struct Saved {
    checkpoint: Checkpoint,
    position: Position,
    /// Whether the user changed the machine at this moment. No replay could arrive at such a state.
    is_edit: bool,
}

impl Saved {
    fn moment(&self) -> u64 {
        self.checkpoint.steps()
    }
}

impl History {
    pub(super) fn new(machine: Machine, tape: Tape, engine: Engine) -> Self {
        let mut history =
            Self { machine, tape, engine, saved: Vec::new(), interval: FIRST_INTERVAL, waypoints: Vec::new() };
        history.edit(|_| {});
        history
    }

    pub(super) fn now(&self) -> u64 {
        self.machine.steps()
    }

    /// Runs until the machine stops, or until the moment `limit`.
    pub(super) fn run(&mut self, limit: u64, mut observer: Option<Observer>) -> Stop {
        loop {
            let later = self.saved.partition_point(|saved| saved.moment() <= self.now());
            let due = self.saved.get(later).map_or(self.saved[later - 1].moment() + self.interval, Saved::moment);
            let stop = match &mut observer {
                Some(observer) => self.machine.observe(&mut self.tape, limit.min(due), observer),
                None => self.machine.run(self.engine, &mut self.tape, limit.min(due)),
            };
            match self.saved.get(later) {
                _ if self.now() < due => return stop,
                Some(saved) if saved.is_edit => self.machine.restore(&saved.checkpoint),
                Some(_) => {}
                None => self.save(),
            }
            let is_revived = matches!(stop, Stop::Halted { .. }) && self.machine.status().is_none();
            if stop != Stop::StepLimit && !is_revived {
                return stop;
            }
        }
    }

    /// Goes to a moment at which the machine has been.
    pub(super) fn seek(&mut self, target: u64) {
        self.waypoints.retain(|waypoint| waypoint.moment() <= target);
        let earlier = self.saved.iter().chain(&self.waypoints).filter(|saved| saved.moment() <= target);
        if let Some(nearest) = earlier.max_by_key(|saved| saved.moment())
            && !(nearest.moment()..=target).contains(&self.now())
        {
            self.machine.restore(&nearest.checkpoint);
            self.tape.position = nearest.position.clone();
        }
        while target - self.now() > NEAR && self.replay(self.now().midpoint(target)) {
            if self.waypoints.len() == MOST_WAYPOINTS {
                self.waypoints.remove(0);
            }
            self.waypoints.push(self.snapshot(self.waypoints.last().or(self.saved.last()), false));
        }
        self.replay(target);
    }

    /// Plays the recent past on another machine, from no earlier than the latest edit.
    pub(super) fn review(&self, visit: &mut dyn FnMut(&Machine, &Executed)) {
        let age = |saved: &Saved| self.now() - saved.moment();
        let mut earlier = self.saved.iter().rev().filter(|saved| saved.moment() <= self.now());
        let start = earlier.find(|saved| saved.is_edit || age(saved) >= REVIEWED[0]);
        let Some(start) = start.filter(|saved| age(saved) <= REVIEWED[1]) else { return };
        let mut machine = Machine::new();
        machine.restore(&start.checkpoint);
        machine.observe(&mut self.tape.inputs_from(&start.position), self.now(), |machine, executed| {
            visit(machine, executed);
            ControlFlow::Continue(())
        });
    }

    /// Runs past breakpoints to `target`, and says whether it got there.
    fn replay(&mut self, target: u64) -> bool {
        while let Stop::Address | Stop::Watch { .. } = self.run(target, None) {}
        self.now() == target
    }

    /// Changes the machine. The change becomes part of the past, and what was the future is forgotten.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Machine)) {
        change(&mut self.machine);
        let now = self.now();
        self.saved.retain(|saved| saved.moment() < now);
        self.waypoints.clear();
        self.tape.forget_future();
        self.saved.push(self.snapshot(self.saved.last(), true));
    }

    fn save(&mut self) {
        self.saved.push(self.snapshot(self.saved.last(), false));
        if self.saved.iter().filter(|saved| !saved.is_edit).count() > MOST_CHECKPOINTS {
            let mut keeps = [true, false].into_iter().cycle();
            self.saved.retain(|saved| saved.is_edit || keeps.next() == Some(true));
            self.interval *= 2;
        }
    }

    fn snapshot(&self, similar: Option<&Saved>, is_edit: bool) -> Saved {
        let checkpoint = self.machine.checkpoint(similar.map(|saved| &saved.checkpoint));
        Saved { checkpoint, position: self.tape.position.clone(), is_edit }
    }
}
