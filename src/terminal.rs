//! The devices of a program that is run from the command line: the standard streams, and files.
//!
//! Output is buffered, and leaves before the program waits for input, so that a prompt comes first. Standard input is
//! read by a thread of its own, so that Ctrl-C is noticed during the wait.

use std::io::{self, BufWriter, IsTerminal, Read, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{thread, vec};

use sicpas_base::{Diagnostic, Message, message};
use sicpas_course::engine;
use sicpas_course::failure::{Failure, Outcome, Status};
use sicpas_simulator::{Devices, Refused, Stream};
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::device_files::{DeviceFiles, Route};

/// A flag that Ctrl-C raises from now on. Should it still be up at the next Ctrl-C, the process ends.
pub(crate) fn interrupt() -> &'static Arc<AtomicBool> {
    static RAISED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
        let raised = Arc::<AtomicBool>::default();
        // Should these fail, Ctrl-C ends the process as it does any other.
        let _ = flag::register_conditional_shutdown(SIGINT, Status::Interrupted.code().into(), raised.clone());
        let _ = flag::register(SIGINT, raised.clone());
        raised
    });
    &RAISED
}

pub(crate) struct Terminal<'f> {
    files: DeviceFiles<'f>,
    input: Keyboard,
    output: BufWriter<Stdout>,
    /// Whether someone is watching the output, and wants each line as it ends.
    watched: bool,
    /// Whether the output so far ends in the middle of a line.
    mid_line: bool,
    /// Why a transfer was refused.
    refusal: Option<Failure>,
}

impl<'f> Terminal<'f> {
    pub(crate) fn new(input: Box<dyn Read + Send>, files: DeviceFiles<'f>) -> Self {
        Self {
            files,
            input: Keyboard { unread: Some(input), chunks: None, chunk: Vec::new().into_iter() },
            output: BufWriter::new(io::stdout()),
            watched: io::stdout().is_terminal(),
            mid_line: false,

            refusal: None,
        }
    }

    /// Sends all output on its way.
    fn flush(&mut self) -> Outcome {
        self.files.flush()?;
        Ok(self.output.flush()?)
    }

    fn try_read(&mut self, device: u8) -> Outcome<u8> {
        match self.files.route(device, Stream::Input) {
            Route::Stream(Stream::Input) => {
                if self.input.chunk.as_slice().is_empty() {
                    self.flush()?;
                    self.input.wait()?;
                }
                Ok(self.input.chunk.next().unwrap_or(0))
            }
            Route::Stream(_) => Err(misuse(device, Stream::Output)),
            Route::File(path) => self.files.read(device, &path).map_err(|it| it.with_help(attach(device))),
        }
    }

    fn try_write(&mut self, device: u8, byte: u8) -> Outcome {
        match self.files.route(device, Stream::Output) {
            Route::Stream(Stream::Output) => {
                self.output.write_all(&[byte])?;
                self.mid_line = byte != b'\n';
                if byte == b'\n' && self.watched { self.flush() } else { Ok(()) }
            }
            Route::Stream(Stream::Error) => {
                self.flush()?;
                Ok(io::stderr().write_all(&[byte])?)
            }
            Route::Stream(Stream::Input) => Err(misuse(device, Stream::Input)),
            Route::File(path) => self.files.write(device, &path, byte).map_err(|it| it.with_help(attach(device))),
        }
    }

    fn refuse(&mut self, failure: Failure) -> Refused {
        self.refusal = Some(failure);
        Refused
    }
}

impl engine::Terminal for Terminal<'_> {
    fn warn(&mut self, warnings: &[Diagnostic]) {
        crate::diagnostics::print(warnings);
    }

    fn interrupt(&self) -> Arc<AtomicBool> {
        interrupt().clone()
    }

    fn has_attachments(&self) -> bool {
        !self.files.attached.is_empty()
    }

    fn append(&mut self, lines: &str) -> Outcome {
        let gap = if !lines.is_empty() && std::mem::take(&mut self.mid_line) { "\n" } else { "" };
        Ok(write!(self.output, "{gap}{lines}")?)
    }

    /// Ends the output. On a screen, a message about how the program ended then starts a line of its own.
    fn finish(&mut self, ending: &Outcome) -> Outcome {
        self.files.finish()?;
        self.flush()?;
        let message_follows = ending.as_ref().is_err_and(|failure| !failure.diagnostics.is_empty());
        if message_follows
            && self.watched
            && (self.mid_line || ending.as_ref().is_err_and(|it| it.status == Status::Interrupted))
        {
            writeln!(io::stderr())?;
        }
        Ok(())
    }

    fn take_refusal(&mut self) -> Option<Failure> {
        self.refusal.take()
    }
}

impl Devices for Terminal<'_> {
    fn read(&mut self, device: u8) -> Result<u8, Refused> {
        self.try_read(device).map_err(|failure| self.refuse(failure))
    }

    fn write(&mut self, device: u8, byte: u8) -> Result<(), Refused> {
        self.try_write(device, byte).map_err(|failure| self.refuse(failure))
    }
}

/// A transfer in the wrong direction, on a device that is for `stream`.
fn misuse(device: u8, stream: Stream) -> Failure {
    let problem = message!("device-misused", is_input = stream == Stream::Input, device = format!("{device:02X}"));
    Failure::new(Status::Fault, Diagnostic::new(problem)).with_help(attach(device))
}

fn attach(device: u8) -> Message {
    message!("device-misused.help", device = format!("{device:02X}"))
}

/// The program's input, which is not touched until the program asks for it.
struct Keyboard {
    unread: Option<Box<dyn Read + Send>>,
    chunks: Option<Receiver<io::Result<Vec<u8>>>>,
    chunk: vec::IntoIter<u8>,
}

impl Keyboard {
    /// Waits for the next chunk. At the end of the input there is none.
    fn wait(&mut self) -> Outcome {
        if let Some(mut stream) = self.unread.take() {
            let (sender, chunks) = mpsc::sync_channel(0);
            self.chunks = Some(chunks);
            thread::spawn(move || {
                let mut buffer = vec![0; 1 << 16];
                let mut next = || stream.read(&mut buffer).map(|count| (count > 0).then(|| buffer[..count].to_vec()));
                std::iter::from_fn(|| next().transpose()).try_for_each(|chunk| sender.send(chunk))
            });
        }
        while let Some(chunks) = &self.chunks {
            match chunks.recv_timeout(Duration::from_millis(50)) {
                Ok(chunk) => {
                    let failed = |error: io::Error| Diagnostic::new(message!("cannot-read-input", error));
                    self.chunk = chunk.map_err(|error| Failure::new(Status::Fault, failed(error)))?.into_iter();
                    break;
                }
                Err(RecvTimeoutError::Disconnected) => self.chunks = None,
                Err(RecvTimeoutError::Timeout) if interrupt().load(Ordering::Relaxed) => {
                    return Err(Failure::new(Status::Interrupted, Diagnostic::new(message!("interrupted-in-input"))));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Ok(())
    }
}

/// The width of standard output, if it is a terminal.
pub(crate) fn width() -> Option<usize> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
}
