//! Proving that two routines do the same, for every input.
//!
//! Both run side by side on unknowns, and every way through their jumps is followed. Where both are about to make the
//! same comparison they *meet*. All the states that arrive at one meeting are summed up as the first of them plus any
//! multiples of the differences that have been seen (Karr's analysis), and the run goes on from that sum. So a loop is
//! followed a few times, however often it runs, and relations such as `t = 3*I - 3` are found and kept.
//!
//! A proof that fails shows nothing: the routines may be the same for a reason that is beyond it.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::condition::{Condition, Facts};
use super::routine::{Action, Names, Routine};
use super::symbolic::{Algebra, State};
use crate::answers::code::polynomial::{Monomial, Polynomial};

/// The proof is given up when it has handled about this many terms for each step and name, or this many in all.
const WORK_FOR_EACH: usize = 40;
const MOST_WORK: usize = 2_000_000;

/// Whether the two are sure to make the same calls and leave the same results, short of overflow and division by zero.
pub(super) fn are_equivalent(routines: [&Routine; 2], names: &Names) -> bool {
    let mut algebra = Algebra::new(names);
    let start = algebra.start();
    let mut proof = Proof { routines, names, algebra, meetings: HashMap::new(), worklist: BTreeSet::new(), work: 0 };
    proof
        .prove(Path { next: [0, 0], states: [start.clone(), start], facts: Facts::default(), has_met: false })
        .is_some()
}

/// One way through both routines, as far as it has been followed.
#[derive(Clone)]
struct Path {
    next: [usize; 2],
    states: [State; 2],
    facts: Facts,
    /// Whether it starts from a meeting, and has not yet left it.
    has_met: bool,
}

struct Proof<'a> {
    routines: [&'a Routine; 2],
    names: &'a Names,
    algebra: Algebra<'a>,
    meetings: HashMap<[usize; 2], Meeting>,
    /// The meetings whose sums have grown since the run last went on from them.
    worklist: BTreeSet<[usize; 2]>,
    work: usize,
}

impl Proof<'_> {
    fn prove(&mut self, start: Path) -> Option<()> {
        self.explore(start)?;
        while let Some(next) = self.worklist.pop_first() {
            let mut values = self.meetings[&next].any_state(&mut self.algebra);
            let second = values.split_off(values.len() / 2);
            self.explore(Path {
                next,
                states: [State(values), State(second)],
                facts: Facts::default(),
                has_met: true,
            })?;
        }
        Some(())
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.work += work;
        let steps = self.routines[0].steps.len() + self.routines[1].steps.len();
        (self.work <= (WORK_FOR_EACH * steps).saturating_mul(self.names.0.len() + 10).min(MOST_WORK)).then_some(())
    }

    /// Follows every continuation of a path to a meeting or to the end.
    fn explore(&mut self, start: Path) -> Option<()> {
        let mut paths = vec![start];
        while let Some(mut path) = paths.pop() {
            self.spend(4 * self.names.0.len() + path.facts.0.len())?;
            let conditions = [self.advance(&mut path, 0)?, self.advance(&mut path, 1)?];
            match &conditions {
                [None, None] => self.compare_results(&path)?,
                [Some(a), Some(b)] if !path.has_met && a.is_like(b, &path.facts) => self.meet(path)?,
                _ => {
                    // A jump that can go only one way may have no partner in the other routine, so it is passed alone.
                    let is_decided = |&side: &usize| conditions[side].as_ref().is_some_and(|it| path.facts.decide(it));
                    let alone = (0..2).find(is_decided).filter(|_| !path.has_met);
                    let mut forks = vec![Path { has_met: false, ..path }];
                    for (side, condition) in conditions.iter().enumerate() {
                        if let Some(condition) = condition.as_ref().filter(|_| alone.is_none_or(|it| it == side)) {
                            forks = forks.iter().flat_map(|fork| fork.both_ways(side, condition)).collect();
                        }
                    }
                    paths.extend(forks);
                }
            }
        }
        Some(())
    }

    /// Runs one routine up to a conditional jump, whose condition it gives, or to a return.
    fn advance(&mut self, path: &mut Path, side: usize) -> Option<Option<Condition>> {
        let (next, state) = (&mut path.next[side], &mut path.states[side]);
        // A longer run has come round to where it was, and will never leave.
        for _ in 0..self.routines[side].steps.len() {
            let step = &self.routines[side].steps[*next];
            self.spend(8 + step.reads().map(|name| state.0[name.0].terms().len()).sum::<usize>())?;
            match step.action {
                Action::Return => return Some(None),
                Action::Jump(target) => *next = target,
                Action::Branch(relation, target) => {
                    let [left, right] = [0, 1].map(|at| self.algebra.value(step.operands[at], state));
                    return Condition::new(&left.minus(&right), relation, target).map(Some);
                }
                _ => {
                    self.algebra.execute(step, state);
                    *next += 1;
                }
            }
        }
        None
    }

    fn compare_results(&mut self, path: &Path) -> Option<()> {
        let [first, second] = [0, 1].map(|side| {
            let state = &path.states[side];
            let returned = self.routines[side].steps[path.next[side]].operands.iter();
            let mut results: Vec<Polynomial> = returned.map(|&value| self.algebra.value(value, state)).collect();
            results.extend(self.names.results().map(|name| state.0[name.0].clone()));
            results.push(state.world().clone());
            results
        });
        (first == second).then_some(())
    }

    fn meet(&mut self, path: Path) -> Option<()> {
        let [first, second] = path.states;
        // A loop that never ends has no results, but it has its calls.
        if first.world() != second.world() {
            return None;
        }
        let values = [first.0, second.0].concat();
        let has_grown = match self.meetings.get_mut(&path.next) {
            Some(meeting) => meeting.include(&values, &mut self.work)?,
            None => self.meetings.insert(path.next, Meeting { first: values, differences: BTreeMap::new() }).is_none(),
        };
        if has_grown {
            self.worklist.insert(path.next);
        }
        Some(())
    }
}

impl Path {
    /// The path with one routine's jump taken, and with it not taken, as far as each can be.
    fn both_ways(&self, side: usize, condition: &Condition) -> impl Iterator<Item = Self> {
        [(true, condition.target), (false, self.next[side] + 1)].into_iter().filter_map(move |(holds, next)| {
            let possible = self.facts.values_if(condition, holds);
            (!possible.is_empty()).then(|| {
                let mut path = self.clone();
                path.next[side] = next;
                path.facts.0.insert(condition.form.clone(), possible);
                path
            })
        })
    }
}

/// The states in which both routines come to one pair of jumps.
struct Meeting {
    /// The values of the first routine's names, and then of the second's.
    first: Vec<Polynomial>,
    /// Vectors by which those values can differ together, in echelon form: by the position of the first that does.
    differences: BTreeMap<usize, Vector>,
}

/// The entries that are not zero, by their positions.
type Vector = BTreeMap<usize, i64>;

impl Meeting {
    /// Widens the sum to hold another state, and tells whether it had to.
    fn include(&mut self, values: &[Polynomial], work: &mut usize) -> Option<bool> {
        let mut vectors = BTreeMap::<Monomial, Vector>::new();
        for (position, (value, first)) in values.iter().zip(&self.first).enumerate().filter(|(_, (a, b))| a != b) {
            for (monomial, coefficient) in value.minus(first).terms() {
                vectors.entry(monomial.clone()).or_default().insert(position, coefficient);
            }
        }
        let mut has_grown = false;
        for mut vector in vectors.into_values() {
            // Euclid's algorithm clears the first entry, and keeps every multiple whole.
            while let Some((&position, &entry)) = vector.first_key_value() {
                let known = self.differences.entry(position).or_default();
                let quotient = known.get(&position).map_or(Some(0), |&divisor| entry.checked_div(divisor))?;
                for (&at, &other) in known.iter() {
                    let own = vector.entry(at).or_default();
                    *own = own.checked_sub(quotient.checked_mul(other)?)?;
                }
                *work += vector.len();
                vector.retain(|_, entry| *entry != 0);
                if vector.contains_key(&position) {
                    std::mem::swap(known, &mut vector);
                    has_grown = true;
                }
            }
        }
        Some(has_grown)
    }

    fn any_state(&self, algebra: &mut Algebra) -> Vec<Polynomial> {
        let mut values = self.first.clone();
        for vector in self.differences.values() {
            let times = algebra.free();
            for (&position, &entry) in vector {
                values[position] = values[position].plus(entry, &times);
            }
        }
        values
    }
}
