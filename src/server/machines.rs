//! The machines that tabs are debugging.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Deserialize;
use serde_json::Value;
use sicpas_base::message;
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::workbench::{Draft, Machine, Order};

use crate::clock::clock;

const MAX_MACHINES: usize = 16;

/// By name, the most recently used last.
#[derive(Default)]
pub(super) struct Machines(Mutex<VecDeque<(String, Arc<Mutex<Machine>>)>>);

#[derive(Deserialize)]
pub(super) struct Load {
    program: Draft,
    input: String,
    /// The tab's earlier machine, which is no longer wanted.
    replaces: Option<String>,
}

impl Machines {
    /// Gives the new machine's name.
    pub(super) fn load(&self, load: Load) -> Outcome<String> {
        let machine = Machine::load(load.program, &load.input)?;
        // A tab that outlives one server must not find its machine's name in use in the next.
        let name = format!("{:016x}", RandomState::new().hash_one(()));
        let mut all = lock(&self.0);
        all.retain(|(other, _)| Some(other) != load.replaces.as_ref());
        if all.len() == MAX_MACHINES {
            all.pop_front();
        }
        all.push_back((name.clone(), Arc::new(Mutex::new(machine))));
        Ok(name)
    }

    pub(super) fn command(&self, name: &str, order: Order) -> Outcome<Value> {
        let machine = self.find(name).ok_or_else(|| Failure::input(message!("machine-dropped")))?;
        lock(&machine).obey(order, clock)
    }

    fn find(&self, name: &str) -> Option<Arc<Mutex<Machine>>> {
        let mut all = lock(&self.0);
        let place = all.iter().position(|(other, _)| other == name)?;
        all.make_contiguous()[place..].rotate_left(1);
        all.back().map(|(_, machine)| machine.clone())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
