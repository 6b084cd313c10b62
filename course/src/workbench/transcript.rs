//! A machine's input and output, as a terminal would show them.
//!
//! The machine is given one line at a time, and only when it asks. So each line has its place among the output, whether
//! it was typed just then or written beforehand.

use std::collections::VecDeque;

use sicpas_base::message;

use super::colours::Piece;
use crate::debugger::Debugger;
use crate::failure::{Failure, Outcome};
use crate::program::values;

/// How much of the end of the output is shown, and how many of the last lines of input.
const SHOWN_BYTES: u64 = 64 << 10;
const SHOWN_LINES: usize = 1_000;
const MOST_INPUT_MIB: usize = 8;

#[derive(Default)]
pub(super) struct Transcript {
    /// The lines that the program has yet to ask for.
    waiting: VecDeque<Vec<u8>>,
    /// Whether no more will come after those.
    is_ended: bool,
    taken: Vec<Taken>,
    bytes: usize,
}

struct Taken {
    /// How many instructions had been executed, and how many bytes written.
    steps: u64,
    written: u64,
    line: Vec<u8>,
}

impl Transcript {
    /// Adds to what the program may read.
    pub(super) fn offer(&mut self, debugger: &Debugger, text: &str, is_last: bool) -> Outcome {
        let text = values::encoded(text, debugger.program.encoding()).map_err(Failure::input)?;
        self.bytes += text.len();
        if self.bytes > MOST_INPUT_MIB << 20 {
            return Err(Failure::input(message!("too-much-typed", limit = MOST_INPUT_MIB)));
        }
        self.waiting.extend(text.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::to_vec));
        self.is_ended |= is_last;
        Ok(())
    }

    /// Gives a program that asks for input its next line, or the end. Says whether there was either.
    pub(super) fn feed(&mut self, debugger: &mut Debugger) -> bool {
        match self.waiting.pop_front() {
            Some(line) => {
                debugger.tape().supply(&line);
                self.taken.push(Taken { steps: debugger.machine().steps(), written: debugger.tape().written(), line });
            }
            None if self.is_ended => debugger.tape().end_input(),
            None => return false,
        }
        true
    }

    /// The output up to the present moment, with pieces of the class `typed` between.
    pub(super) fn pieces(&self, debugger: &mut Debugger) -> Vec<Piece> {
        let (now, encoding) = (debugger.machine().steps(), debugger.program.encoding().clone());
        let tape = debugger.tape();
        let mut rest = tape.output_after(tape.written().saturating_sub(SHOWN_BYTES));
        let mut position = tape.written() - rest.len() as u64;
        let past = &self.taken[..self.taken.partition_point(|taken| taken.steps < now)];
        let mut pieces = if position > 0 || past.len() > SHOWN_LINES { vec![("", "...\n".into())] } else { Vec::new() };
        for taken in &past[past.len().saturating_sub(SHOWN_LINES)..] {
            let count = taken.written.checked_sub(position);
            if let Some(before) = count.and_then(|count| rest.split_off(..count as usize)) {
                // A last line may lack its end, but what follows it must not run on.
                let line = encoding.show(taken.line.strip_suffix(b"\n").unwrap_or(&taken.line));
                pieces.extend([("", encoding.show(before)), ("typed", line + "\n")]);
                position = taken.written;
            }
        }
        pieces.push(("", encoding.show(rest)));
        pieces.retain(|(_, text)| !text.is_empty());
        pieces
    }
}
