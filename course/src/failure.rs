//! How a command ends when it cannot do what was asked: an exit status, and diagnostics that say why.

use std::io;

use sicpas_base::{Diagnostic, Message, Phase, Source, message};

/// The result of a command, a view or any step of one.
pub type Outcome<T = ()> = Result<T, Failure>;

/// The exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Whoever was reading the output has had enough, which is no error.
    Closed,
    /// The input has errors, or a file cannot be read or written.
    Input,
    /// The command line is wrong.
    Usage,
    /// The program failed as it ran.
    Fault,
    /// The program was still running at the step limit.
    StepLimit,
    /// An answer was read, and is not right.
    Wrong,
    /// The user pressed Ctrl-C.
    Interrupted,
    /// The program chose its own status, with `halt`.
    Halted(u8),
}

impl Status {
    /// The number that a shell sees.
    pub fn code(self) -> u8 {
        match self {
            Self::Closed => 0,
            Self::Input => 1,
            Self::Usage => 2,
            Self::Fault => 3,
            Self::StepLimit => 4,
            Self::Wrong => 5,
            Self::Interrupted => 130,
            Self::Halted(status) => status,
        }
    }
}

/// Why something was not done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// What kind of failure it is.
    pub status: Status,
    /// What to tell the user.
    pub diagnostics: Vec<Diagnostic>,
}

impl Failure {
    /// A failure with one message.
    pub fn new(status: Status, diagnostic: Diagnostic) -> Self {
        Self { status, diagnostics: vec![diagnostic] }
    }

    /// An end that needs no message.
    pub fn quiet(status: Status) -> Self {
        Self { status, diagnostics: Vec::new() }
    }

    /// A fault of the input that has no one place in it.
    pub fn input(message: Message) -> Self {
        Self::new(Status::Input, Diagnostic::new(message))
    }

    /// Something that cannot be asked for.
    pub fn usage(message: Message) -> Self {
        Self::new(Status::Usage, Diagnostic::new(message))
    }

    /// What is asked needs a part of the engine that this build does not have.
    pub(crate) fn left_out() -> Self {
        Self::usage(message!("left-out-of-build"))
    }

    pub(crate) fn is_left_out(&self) -> bool {
        self.diagnostics.iter().any(|it| it.code() == Some("left-out-of-build"))
    }

    /// What the compiler-compiler has found in a source. A mistake that has no place names the file.
    pub(crate) fn in_source(source: &Source, phase: Phase, error: Diagnostic) -> Self {
        let error = match error.span {
            Some(_) => error.quoting(source),
            None => Diagnostic { message: message!("in-file", file = source.name, message = error.message), ..error },
        };
        Self::new(Status::Input, error.found_by(phase))
    }

    /// The same failure, with a remedy added to its last message.
    pub fn with_help(mut self, help: Message) -> Self {
        if let Some(last) = self.diagnostics.last_mut() {
            last.help = Some(help);
        }
        self
    }
}

/// The errors found in an input.
impl From<Vec<Diagnostic>> for Failure {
    fn from(diagnostics: Vec<Diagnostic>) -> Self {
        Self { status: Status::Input, diagnostics }
    }
}

/// A failure to write the result.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::quiet(Status::Closed),
            _ => Self::input(message!("cannot-write-output", error)),
        }
    }
}

/// How many errors, and how many warnings, are shown.
const SHOWN: usize = 50;

/// What is shown of a phase's findings: the first warnings, then the first errors. The last of each says how many
/// were left out.
pub(crate) fn first_of(findings: impl IntoIterator<Item = Diagnostic>) -> Vec<Diagnostic> {
    let (errors, warnings): (Vec<_>, Vec<_>) = findings.into_iter().partition(Diagnostic::is_error);
    let mut shown = Vec::new();
    for mut kind in [warnings, errors] {
        if kind.len() > SHOWN {
            let more = kind.drain(SHOWN..).len();
            kind[SHOWN - 1].notes.push(message!("findings-left-out", more, shown = SHOWN));
        }
        shown.append(&mut kind);
    }
    shown
}

/// The same, each with the line of `source` that it points to.
pub(crate) fn quoted(source: &Source, findings: impl IntoIterator<Item = Diagnostic>) -> Vec<Diagnostic> {
    let quote = |finding: Diagnostic| if finding.excerpt.is_some() { finding } else { finding.quoting(source) };
    first_of(findings).into_iter().map(quote).collect()
}
