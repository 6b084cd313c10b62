//! Looking for inputs on which two routines differ.
//!
//! Small numbers come first, since they make the best examples. Random numbers seldom fall on the boundary of a
//! comparison or behind a rare one, so each trial that does something new is then steered: one input at a time is
//! moved, by the secant method, until the two sides of each comparison on its way are equal, and one step to each side.

use std::collections::{HashSet, VecDeque};

use sicpas_base::word::{MAXINT, MININT};

use super::routine::{Action, Names, Routine, Step};
use super::run::{Compared, Inputs};
use super::trial::{LONG_RUN, Trial};

const RANDOM_TRIALS: u64 = 120;
/// The most steps in all the trials of one search, and in a random trial.
const MOST_STEPS: usize = 1_000_000;
pub(super) const SHORT_RUN: usize = 2_000;
/// Only so many of a trial's inputs are moved.
const MOST_MOVED: usize = 12;
const MOST_TELLING: usize = 200;
const FEW: usize = 4;
const SECANT_STEPS: usize = 12;

pub(super) enum Finding {
    Differs(Box<Trial>),
    /// No trial differed, and every comparison was tried on both sides of its boundary and at it.
    Agrees,
    /// No trial differed, but this row of the answer, or else a part of the key, could not be tried so.
    Untried(Option<usize>),
}

/// Numbers that are easy to work with by hand, and unlike one another.
pub(super) fn first_inputs() -> Inputs {
    Inputs::new(vec![2, 3, 5, 4, 7, 6, 9, 8], None)
}

/// Which routine, and which of its comparisons.
type Site = (usize, usize);

pub(super) struct Search<'a> {
    routines: [&'a Routine; 2],
    names: &'a Names,
    /// What all the complete trials have seen.
    seen: [Vec<Compared>; 2],
    /// What any trial has seen, with whether it was proper.
    reached: HashSet<(Site, usize, bool)>,
    worklist: VecDeque<Trial>,
    /// How the comparisons came out, in each of the telling trials.
    ways: HashSet<Vec<([bool; 3], i8)>>,
    /// The inputs of the first few complete and proper trials, and of each that went a new way or came near a boundary.
    pub(super) telling: Vec<Inputs>,
    /// A difference for which a subscript had to be out of range.
    improper: Option<Trial>,
    complete: usize,
    proper: usize,
    steps: usize,
}

/// The search goes on, unless it has found a difference.
type Going<T> = Result<T, Box<Trial>>;

impl<'a> Search<'a> {
    pub(super) fn new(routines: [&'a Routine; 2], names: &'a Names) -> Self {
        Self {
            routines,
            names,
            seen: routines.map(|routine| vec![Compared::default(); 2 * routine.steps.len()]),
            reached: HashSet::new(),
            worklist: VecDeque::new(),
            ways: HashSet::new(),
            telling: Vec::new(),
            improper: None,
            complete: 0,
            proper: 0,
            steps: 0,
        }
    }

    pub(super) fn find(&mut self) -> Finding {
        match self.try_all(RANDOM_TRIALS) {
            Err(trial) => Finding::Differs(trial),
            Ok(()) => match self.improper.take().filter(|_| self.proper == 0) {
                Some(trial) => Finding::Differs(trial.into()),
                None => self.coverage(),
            },
        }
    }

    pub(super) fn try_all(&mut self, random_trials: u64) -> Going<()> {
        self.attempt(first_inputs(), LONG_RUN)?;
        let constants = self.routines.iter().flat_map(|routine| routine.constants());
        let near_constants = constants.flat_map(|it| [it - 1, it, it + 1]).filter(|it| (MININT..=MAXINT).contains(it));
        let pools: [Vec<i32>; 6] = [
            (1..=5).collect(),
            (0..=12).collect(),
            (-9..=9).collect(),
            near_constants.chain(0..=3).collect(),
            (-40..=40).map(|it| it * 37 + it * it % 11).collect(),
            (0..23).flat_map(|power| [(1 << power) + power, 3 - (1 << power)]).collect(),
        ];
        for (seed, pool) in (0..random_trials).zip(pools.iter().cycle()) {
            self.attempt(Inputs::new(pool.clone(), Some(seed)), SHORT_RUN)?;
        }
        while let Some(trial) = self.worklist.pop_front() {
            for input in 0..trial.inputs.chosen.len().min(MOST_MOVED) {
                self.steer(&trial, input)?;
            }
        }
        Ok(())
    }

    /// Makes a trial, and gives how its comparisons came out. It gives nothing once the search has had its steps.
    fn attempt(&mut self, inputs: Inputs, most_steps: usize) -> Going<Option<[Vec<Compared>; 2]>> {
        if self.steps > MOST_STEPS {
            return Ok(None);
        }
        let trial = Trial::new(self.routines, self.names, inputs, most_steps);
        self.steps += trial.steps() + trial.inputs.chosen.len();
        let is_proper = trial.runs[0].is_proper;
        if trial.difference.is_some() && is_proper {
            return Err(trial.into());
        }
        let compared = [0, 1].map(|side| trial.runs[side].compared.clone());
        let counts = trial.is_complete() && trial.difference.is_none();
        let mut is_new = self.complete == 0 && counts;
        self.complete += usize::from(counts);
        self.proper += usize::from(counts && is_proper);
        for (site, now) in sites(&compared) {
            let seen = &mut self.seen[site.0][site.1];
            seen.is_variable |= now.is_variable;
            for outcome in (0..3).filter(|&outcome| now.outcomes[outcome]) {
                is_new |= self.reached.insert((site, outcome, is_proper && counts));
                seen.outcomes[outcome] |= counts;
            }
        }
        let nearness = |it: &Compared| it.closest.filter(|it| it.abs() == 1.0).map_or(0, |it| it as i8);
        let is_jump = |(step, _): &(&Step, &Compared)| matches!(step.action, Action::Branch(..));
        let way = || {
            self.routines[0]
                .steps
                .iter()
                .zip(&compared[0])
                .filter(is_jump)
                .map(|(_, it)| (it.outcomes, nearness(it)))
                .collect()
        };
        if is_proper && counts && self.telling.len() < MOST_TELLING && (self.ways.insert(way()) || self.proper <= FEW) {
            self.telling.push(trial.inputs.clone());
        }
        if trial.difference.is_some() && self.improper.is_none() {
            self.improper = Some(Trial::new(self.routines, self.names, trial.inputs.clone(), most_steps));
        }
        if is_new {
            self.worklist.push_back(trial);
        }
        Ok(Some(compared))
    }

    /// Tries the inputs of a trial with another value for one of them.
    fn moved(&mut self, trial: &Trial, input: usize, value: f64) -> Going<Option<[Vec<Compared>; 2]>> {
        if !(f64::from(MININT)..=f64::from(MAXINT)).contains(&value) || self.steps > MOST_STEPS {
            return Ok(None);
        }
        let mut inputs = trial.inputs.clone();
        inputs.chosen[input] = value as i32;
        self.attempt(inputs, LONG_RUN / 4)
    }

    /// Moves one input to the boundary of each comparison that depends on it.
    fn steer(&mut self, trial: &Trial, input: usize) -> Going<()> {
        let start = f64::from(trial.inputs.chosen[input]);
        let before = [0, 1].map(|side| trial.runs[side].compared.clone());
        let mut steered = HashSet::new();
        let mut boundaries = Vec::new();
        // A quotient changes only after a longer stride.
        for stride in [1.0, -1.0, 101.0] {
            let Some(after) = self.moved(trial, input, start + stride)? else { continue };
            for ((site, old), (_, new)) in sites(&before).zip(sites(&after)) {
                if let Some((old, new)) = old.closest.zip(new.closest).filter(|(old, new)| old != new)
                    && steered.insert(site)
                {
                    self.solve(trial, input, site, [(start, old), (start + stride, new)], &mut boundaries)?;
                }
            }
        }
        Ok(())
    }

    /// Each point is a value of the input, and the difference of the comparison's sides for it.
    fn solve(
        &mut self,
        trial: &Trial,
        input: usize,
        site: Site,
        mut points: [(f64, f64); 2],
        done: &mut Vec<f64>,
    ) -> Going<()> {
        for _ in 0..SECANT_STEPS {
            let [(x0, y0), (x1, y1)] = points;
            let x = (x1 - y1 * (x1 - x0) / (y1 - y0)).round();
            if y0 == y1 || x == x1 {
                break;
            }
            if done.contains(&x) {
                return Ok(());
            }
            let Some(y) = self.moved(trial, input, x)?.and_then(|after| after[site.0][site.1].closest) else { break };
            points = [(x1, y1), (x, y)];
        }
        let (boundary, _) = points[1];
        done.push(boundary);
        self.moved(trial, input, boundary - 1.0)?;
        self.moved(trial, input, boundary + 1.0).map(drop)
    }

    fn coverage(&self) -> Finding {
        if self.complete == 0 {
            return Finding::Untried(None);
        }
        let jumps = |side: usize| {
            let steps = self.routines[side].steps.iter().zip(&self.seen[side]);
            steps.filter(|(step, _)| matches!(step.action, Action::Branch(..)))
        };
        // If no input decides a jump, every run goes the same way, and there is no other to try.
        if !jumps(0).chain(jumps(1)).any(|(_, seen)| seen.is_variable) {
            return Finding::Agrees;
        }
        let untried = |side| jumps(side).find(|(step, seen)| !is_tried(&step.action, seen)).map(|(step, _)| step.row);
        match (untried(1), untried(0)) {
            (None, None) => Finding::Agrees,
            (row, _) => Finding::Untried(row),
        }
    }
}

fn sites(compared: &[Vec<Compared>; 2]) -> impl Iterator<Item = (Site, Compared)> {
    (0..2).flat_map(move |side| compared[side].iter().enumerate().map(move |(at, &it)| ((side, at), it)))
}

/// Whether a jump has been both taken and not, and its sides have been equal if an input decides them.
fn is_tried(jump: &Action, seen: &Compared) -> bool {
    use sicpas_compiler::value::{Value::Word, compare};
    let Action::Branch(relation, _) = *jump else { return true };
    let has_gone =
        |way| (0..3).any(|outcome| seen.outcomes[outcome] && compare(relation, Word(outcome as i32), Word(1)) == way);
    has_gone(true) && has_gone(false) && (seen.outcomes[1] || !seen.is_variable)
}
