//! A run-time error in a student's words: what went wrong, with which value, on which line, and who had called.

use sicpas_base::{Diagnostic, Phase, Source};
use sicpas_compiler::fault::{Caller, Fault};
use sicpas_simulator::Stream;

use crate::failure::{Failure, Outcome, Status};

/// How many calls are listed from each end of a long chain.
const ENDS: usize = 4;

pub(crate) fn message(fault: &Fault, source: &Source) -> Diagnostic {
    let found = fault.diagnostic(&source.encoding.as_hint());
    let message = Diagnostic::new(found.message).with_help(found.help);
    located(message, &fault.chain, source)
}

/// The end of a program that has chosen its exit status. The system has only a byte for it, so any other is 255.
pub(crate) fn halted(status: i32) -> Outcome {
    match u8::try_from(status).unwrap_or(u8::MAX) {
        0 => Ok(()),
        status => Err(Failure::quiet(Status::Halted(status))),
    }
}

/// An ending as a view takes it: the status that a program chooses is no failure of the view's.
pub(crate) fn unless_halted(ending: Outcome) -> Outcome {
    ending.or_else(|failure| if let Status::Halted(_) = failure.status { Ok(()) } else { Err(failure) })
}

pub(crate) fn step_limit(steps: u64) -> Failure {
    Failure::new(
        Status::StepLimit,
        Diagnostic::new(format!("the program is still running at the step limit of {steps}")),
    )
    .with_help("is there an endless loop? If not, give a larger `--max-steps`")
}

pub(crate) fn interrupted() -> Failure {
    Failure::new(Status::Interrupted, Diagnostic::new("interrupted"))
}

/// Why devices that are only buffers would refuse a transfer.
pub(crate) fn refused(device: u8) -> Failure {
    let text = match Stream::of(device) {
        Some(Stream::Input) => format!("device {device:02X} cannot be written"),
        Some(_) => format!("device {device:02X} cannot be read, or takes no more output"),
        None => format!("device {device:02X} would be a file, and here a program has only its input and its output"),
    };
    Failure::new(Status::Fault, Diagnostic::new(text))
}

/// Points a message at the line that was running, and lists the calls that led there.
pub(crate) fn located(message: Diagnostic, chain: &[Caller], source: &Source) -> Diagnostic {
    let mut message = message.found_by(Phase::RunTime);
    let Some(innermost) = chain.first() else { return message };
    if chain.len() > 1 {
        message = message.with_note(calls(chain, source));
    }
    message.at(innermost.span).quoting(source)
}

/// The call chain, in which a run of recursive calls from one place takes one line.
fn calls(chain: &[Caller], source: &Source) -> String {
    let runs: Vec<_> = chain[1..].chunk_by(|a, b| a == b).collect();
    let line = |run: &&[Caller]| {
        let times = if run.len() > 1 { format!(" ({} times)", run.len()) } else { String::new() };
        let (file, offset) = source.origin(run[0].span.start);
        format!("called from {} at {}:{}{times}", run[0].routine, file.name, file.line_at(offset))
    };
    let mut lines = vec![format!("in {}", chain[0].routine)];
    if runs.len() > 2 * ENDS + 1 {
        let skipped: usize = runs[ENDS..runs.len() - ENDS].iter().map(|run| run.len()).sum();
        lines.extend(runs[..ENDS].iter().map(line));
        lines.push(format!("... {skipped} more calls ..."));
        lines.extend(runs[runs.len() - ENDS..].iter().map(line));
    } else {
        lines.extend(runs.iter().map(line));
    }
    lines.join("\n")
}
