//! A machine's output as a terminal would show it, with each typed line where it was typed.

use sicpas_base::message;

use crate::debugger::Debugger;
use crate::failure::{Failure, Outcome};
use crate::program::values;

/// How much of the end of the output is shown.
const SHOWN_BYTES: u64 = 64 << 10;
const MAX_TYPED_BYTES: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Transcript {
    typed: Vec<Typed>,
}

struct Typed {
    /// How many instructions had been executed, and how many bytes written.
    steps: u64,
    written: u64,
    text: Vec<u8>,
}

impl Transcript {
    /// Gives the program more input.
    pub(super) fn supply(&mut self, debugger: &mut Debugger, text: &str) -> Outcome {
        let text = values::encoded(text, debugger.program.encoding()).map_err(Failure::input)?;
        if self.typed.iter().map(|typed| typed.text.len()).sum::<usize>() + text.len() > MAX_TYPED_BYTES {
            return Err(Failure::input(message!("too-much-typed", limit = MAX_TYPED_BYTES >> 20)));
        }
        if !text.is_empty() {
            debugger.tape().supply(&text);
            self.typed.push(Typed { steps: debugger.machine().steps(), written: debugger.tape().written(), text });
        }
        Ok(())
    }

    pub(super) fn text(&self, debugger: &mut Debugger) -> String {
        let (now, tape) = (debugger.machine().steps(), debugger.tape());
        let mut rest = tape.output_after(tape.written().saturating_sub(SHOWN_BYTES));
        let mut position = tape.written() - rest.len() as u64;
        let mut text = if position > 0 { b"...\n".to_vec() } else { Vec::new() };
        for typed in self.typed.iter().filter(|typed| typed.steps < now) {
            if let Some(before) = typed.written.checked_sub(position).and_then(|count| rest.split_off(..count as usize))
            {
                text.extend([before, &typed.text].concat());
                position = typed.written;
            }
        }
        text.extend(rest);
        debugger.program.encoding().show(&text)
    }
}
