//! The machines that windows are running. Each window makes up the name of its own.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::Value;
use sicpas_base::message;
use sicpas_simulator::Clock;

use super::draft::Draft;
use super::machine::{Machine, Order};
use crate::failure::{Failure, Outcome};

const MOST_MACHINES: usize = 16;

/// By name, the most recently used last. One that is at work is taken out, so that it holds up no other.
#[derive(Default)]
pub(super) struct Machines(Mutex<VecDeque<(String, Machine)>>);

impl Machines {
    /// Makes a machine, in place of any of the same name.
    pub(super) fn load(&self, name: String, draft: &Draft) -> Outcome {
        self.take(&name);
        self.put(name, Machine::load(draft)?);
        Ok(())
    }

    pub(super) fn command(&self, name: &str, order: Order, clock: Clock) -> Outcome<Value> {
        let (name, mut machine) = self.take(name).ok_or_else(|| Failure::input(message!("machine-dropped")))?;
        let snapshot = machine.obey(order, clock);
        self.put(name, machine);
        snapshot
    }

    fn take(&self, name: &str) -> Option<(String, Machine)> {
        let mut all = self.all();
        let place = all.iter().position(|(other, _)| other == name)?;
        all.remove(place)
    }

    fn put(&self, name: String, machine: Machine) {
        let mut all = self.all();
        if all.len() == MOST_MACHINES {
            all.pop_front();
        }
        all.push_back((name, machine));
    }

    fn all(&self) -> MutexGuard<'_, VecDeque<(String, Machine)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
