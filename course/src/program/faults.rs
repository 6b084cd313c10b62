//! A run-time error in a student's words: what went wrong, with which value, on which line, and who had called.

use sicpas_base::{Diagnostic, Message, Phase, Source, message};
use sicpas_compiler::fault::{Caller, Fault};
use sicpas_compiler::primitive::DISK;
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
    Failure::new(Status::StepLimit, Diagnostic::new(message!("step-limit", steps)))
        .with_help(message!("step-limit.help"))
}

pub(crate) fn interrupted() -> Failure {
    Failure::new(Status::Interrupted, Diagnostic::new(message!("interrupted")))
}

/// Why devices that are only buffers would refuse a transfer.
pub(crate) fn refused(device: u8) -> Failure {
    if device == DISK {
        return Failure::new(Status::Fault, Diagnostic::new(message!("disk-refuses")));
    }
    let (stream, device) = (Stream::of(device), format!("{device:02X}"));
    let text = match stream {
        Some(Stream::Input) => message!("device-not-writable", device),
        Some(_) => message!("device-not-readable", device),
        None => message!("device-is-file", device),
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
fn calls(chain: &[Caller], source: &Source) -> Message {
    let runs: Vec<_> = chain[1..].chunk_by(|a, b| a == b).collect();
    let line = |run: &&[Caller]| {
        let (file, offset) = source.origin(run[0].span.start);
        let (routine, times) = (&run[0].routine, run.len());
        message!("called-from", routine, file = file.name, line = file.line_at(offset), times)
    };
    let mut lines = vec![message!("failed-in", routine = chain[0].routine)];
    if runs.len() > 2 * ENDS + 1 {
        let skipped: usize = runs[ENDS..runs.len() - ENDS].iter().map(|run| run.len()).sum();
        lines.extend(runs[..ENDS].iter().map(line));
        lines.push(message!("calls-left-out", skipped));
        lines.extend(runs[runs.len() - ENDS..].iter().map(line));
    } else {
        lines.extend(runs.iter().map(line));
    }
    Message::verbatim(lines.iter().map(Message::to_string).collect::<Vec<_>>().join("\n"))
}
