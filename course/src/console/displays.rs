//! The expressions that `display WHAT` shows at every stop. With no argument, `display` is the display of Fig. 5.32.
//!
//! An expression is checked once, so its names go on meaning the variables that they meant then. It is shown only where
//! those variables exist: a routine's local is left out while the program is stopped outside that routine.

use std::collections::BTreeMap;

use sicpas_base::message;

use super::looking::{in_radix, split_radix};
use super::{Conversation, Reply};
use crate::debugger::Bound;
use crate::table::{Table, row};

#[derive(Default)]
pub(super) struct Displays {
    /// By number.
    all: BTreeMap<usize, Displayed>,
    last_number: usize,
}

struct Displayed {
    expression: Bound,
    is_hex: bool,
}

impl Conversation {
    pub(super) fn display(&mut self, what: &str) -> Reply {
        if what.is_empty() {
            return self.table(self.debugger.display()?);
        }
        let (is_hex, what) = split_radix(what);
        let expression = self.debugger.bind(what, self.frame)?;
        self.displays.last_number += 1;
        self.displays.all.insert(self.displays.last_number, Displayed { expression, is_hex });
        self.show_display(self.displays.last_number)
    }

    pub(super) fn undisplay(&mut self, numbers: &str) -> Reply {
        if numbers.is_empty() {
            self.displays.all.clear();
        }
        let all = &self.displays.all;
        let known = |word: &str| {
            word.parse().ok().filter(|number| all.contains_key(number)).ok_or(message!("unknown-display", word))
        };
        for number in numbers.split_whitespace().map(known).collect::<Result<Vec<usize>, _>>()? {
            self.displays.all.remove(&number);
        }
        Ok(())
    }

    pub(super) fn list_displays(&mut self) -> Reply {
        let rows = self.displays.all.iter().map(|(&number, displayed)| row![number, &displayed.expression.text]);
        self.table(Table::untitled(["number", "shows"]).with_rows(rows))
    }

    pub(super) fn show_displays(&mut self) -> Reply {
        for number in Vec::from_iter(self.displays.all.keys().copied()) {
            self.show_display(number)?;
        }
        Ok(())
    }

    /// An expression that has no value now, such as `p^` while `p` is nil, may well have one at the next stop.
    fn show_display(&mut self, number: usize) -> Reply {
        let Displayed { expression, is_hex } = &self.displays.all[&number];
        let value = match self.debugger.print_bound(expression, self.frame) {
            Some(Ok(value)) => in_radix(value, *is_hex),
            Some(Err(reason)) => message!("display-without-value", reason).into(),
            None => return Ok(()),
        };
        self.say(format!("{number}: {} = {value}", expression.text))
    }
}
