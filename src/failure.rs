//! How a command ends when it cannot do what was asked: an exit status, and messages that say why.

use std::io;

use crate::message::Message;

/// The result of a command, a view or any step of one.
pub(crate) type Outcome<T = ()> = Result<T, Failure>;

/// The exit statuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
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
    /// The user pressed Ctrl-C.
    Interrupted,
    /// The program chose its own status, with `halt`.
    Halted(u8),
}

impl Status {
    pub(crate) fn code(self) -> u8 {
        match self {
            Self::Closed => 0,
            Self::Input => 1,
            Self::Usage => 2,
            Self::Fault => 3,
            Self::StepLimit => 4,
            Self::Interrupted => 130,
            Self::Halted(status) => status,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Failure {
    pub(crate) status: Status,
    pub(crate) messages: Vec<Message>,
}

impl Failure {
    pub(crate) fn new(status: Status, message: Message) -> Self {
        Self { status, messages: vec![message] }
    }

    /// An end that needs no message.
    pub(crate) fn quiet(status: Status) -> Self {
        Self { status, messages: Vec::new() }
    }

    /// A fault of the input that has no one place in it.
    pub(crate) fn input(text: impl Into<String>) -> Self {
        Self::new(Status::Input, Message::error(text))
    }

    pub(crate) fn usage(text: impl Into<String>) -> Self {
        Self::new(Status::Usage, Message::error(text))
    }

    /// The same failure, with a remedy added to its last message.
    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        if let Some(last) = self.messages.last_mut() {
            last.help = Some(help.into());
        }
        self
    }
}

/// The errors found in an input.
impl From<Vec<Message>> for Failure {
    fn from(messages: Vec<Message>) -> Self {
        Self { status: Status::Input, messages }
    }
}

/// A failure to write the result.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::quiet(Status::Closed),
            _ => Self::input(format!("cannot write the output: {error}")),
        }
    }
}
