//! The devices of a program that is run from the command line: the standard streams, and files.
//!
//! Output is buffered, and leaves before the program waits for input, so that a prompt comes first. Standard input is
//! read by a thread of its own, so that Ctrl-C is noticed during the wait.

use std::io::{self, BufWriter, IsTerminal, Read, Stdout, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{thread, vec};

use sicpas_base::text::Encoding;
use sicpas_base::{Diagnostic, Message, message};
use sicpas_course::engine;
use sicpas_course::failure::{Failure, Outcome, Status};
use sicpas_simulator::{Devices, Refused, Stream};

use crate::ctrl_c::interrupt;
use crate::device_files::{DeviceFiles, Route};
use crate::monitor::Monitor;
use crate::transcoding::{self, Transcoder};

pub(crate) struct Terminal<'f> {
    files: DeviceFiles<'f>,
    input: Keyboard,
    /// Whether that is typed in the terminal that the monitor takes.
    is_typed: bool,
    /// That of the program's text, if what is typed has to be put into it.
    encoding: Option<Encoding>,
    /// For standard output and for standard error.
    transcoders: [Transcoder; 2],
    monitor: Option<Monitor>,
    output: BufWriter<Stdout>,
    /// Whether someone is watching the output, and wants each line as it ends.
    watched: bool,
    /// Whether the output so far ends in the middle of a line.
    mid_line: bool,
    /// Why a transfer was refused.
    refusal: Option<Failure>,
}

impl<'f> Terminal<'f> {
    /// `speed` is in instructions a second, if the user has chosen one.
    pub(crate) fn new(input: Box<dyn Read + Send>, is_typed: bool, files: DeviceFiles<'f>, speed: Option<u64>) -> Self {
        let watched = io::stdout().is_terminal();
        Self {
            files,
            input: Keyboard { unread: Some(input), reader: None, chunk: Vec::new().into_iter() },
            is_typed,
            encoding: None,
            transcoders: Default::default(),
            monitor: (watched || speed.is_some()).then(|| Monitor::new(speed, watched, interrupt())),
            output: BufWriter::new(io::stdout()),
            watched,
            mid_line: false,
            refusal: None,
        }
    }

    /// Makes sure of the next byte of standard input, unless that has ended.
    fn await_input(&mut self) -> Outcome {
        if !self.input.chunk.as_slice().is_empty() {
            return Ok(());
        }
        if self.is_typed && !self.input.has_ended() && self.monitor.as_ref().is_some_and(Monitor::is_open) {
            return Err(in_the_monitors_way());
        }
        self.flush()?;
        self.input.wait()?;
        if let (Some(encoding), Ok(typed)) = (&self.encoding, str::from_utf8(self.input.chunk.as_slice())) {
            let bytes =
                engine::encoded(typed, encoding).map_err(|it| Failure::new(Status::Fault, Diagnostic::new(it)))?;
            self.input.chunk = bytes.into_iter();
        }
        Ok(())
    }

    /// Sends all output on its way.
    fn flush(&mut self) -> Outcome {
        self.files.flush()?;
        Ok(self.output.flush()?)
    }

    fn try_read(&mut self, device: u8) -> Outcome<u8> {
        match self.files.route(device, Stream::Input) {
            Route::Stream(Stream::Input) => {
                self.await_input()?;
                Ok(self.input.chunk.next().unwrap_or(0))
            }
            Route::Stream(_) => Err(misuse(device, Stream::Output)),
            Route::File(path) => self.files.read(device, &path).map_err(|it| it.with_help(attach(device))),
        }
    }

    fn try_write(&mut self, device: u8, byte: u8) -> Outcome {
        let is_error = match self.files.route(device, Stream::Output) {
            Route::Stream(Stream::Input) => return Err(misuse(device, Stream::Input)),
            Route::Stream(stream) => stream == Stream::Error,
            Route::File(path) => {
                return self.files.write(device, &path, byte).map_err(|it| it.with_help(attach(device)));
            }
        };
        let monitor = self.monitor.as_mut().filter(|monitor| monitor.is_open());
        if monitor.as_ref().is_some_and(|monitor| monitor.is_full()) {
            return Err(in_the_monitors_way());
        }
        if !is_error {
            self.mid_line = byte != b'\n';
        }
        let written = [byte];
        let shown = self.transcoders[usize::from(is_error)].convert(&written);
        match monitor {
            Some(monitor) if is_error => monitor.errors.extend_from_slice(&shown),
            Some(monitor) => monitor.output.extend_from_slice(&shown),
            None if is_error => {
                self.flush()?;
                io::stderr().write_all(&shown)?;
            }
            None => {
                self.output.write_all(&shown)?;
                if byte == b'\n' && self.watched {
                    self.flush()?;
                }
            }
        }
        Ok(())
    }

    fn try_test(&mut self, device: u8) -> Outcome<bool> {
        match self.files.route(device, Stream::Input) {
            Route::File(path) => self.files.is_at_end(device, &path),
            Route::Stream(_) => self.await_input().map(|()| self.input.chunk.as_slice().is_empty()),
        }
    }

    fn refuse(&mut self, failure: Failure) -> Refused {
        self.refusal = Some(failure);
        Refused
    }
}

impl engine::Terminal for Terminal<'_> {
    fn begin(&mut self, warnings: &[Diagnostic], encoding: &Encoding) {
        crate::diagnostics::print(warnings);
        self.encoding = (self.is_typed && transcoding::is_unicode(&io::stdin())).then(|| encoding.clone());
        self.transcoders = [Transcoder::new(encoding, &io::stdout()), Transcoder::new(encoding, &io::stderr())];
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

    fn monitor(&mut self) -> Option<&mut dyn engine::Monitor> {
        let monitor = self.monitor.as_mut()?;
        // What has been written comes before anything that the monitor shows. A failure will be met again at the end.
        let _ = self.output.flush();
        Some(monitor)
    }
}

impl Devices for Terminal<'_> {
    fn read(&mut self, device: u8) -> Result<u8, Refused> {
        self.try_read(device).map_err(|failure| self.refuse(failure))
    }

    fn write(&mut self, device: u8, byte: u8) -> Result<(), Refused> {
        self.try_write(device, byte).map_err(|failure| self.refuse(failure))
    }

    fn is_at_end(&mut self, device: u8) -> Result<bool, Refused> {
        self.try_test(device).map_err(|failure| self.refuse(failure))
    }
}

/// No one is told of this refusal: the engine closes the monitor, and tries the transfer again.
fn in_the_monitors_way() -> Failure {
    Failure::quiet(Status::Closed)
}

/// A transfer in the wrong direction, on a device that is for `stream`.
fn misuse(device: u8, stream: Stream) -> Failure {
    let problem = message!("device-misused", is_input = stream == Stream::Input, device = format!("{device:02X}"));
    Failure::new(Status::Fault, Diagnostic::new(problem)).with_help(attach(device))
}

fn attach(device: u8) -> Message {
    message!("device-misused.help", device = format!("{device:02X}"))
}

/// The program's input, of which no more is read than it asks for. Keys that are pressed later may be for the monitor.
struct Keyboard {
    unread: Option<Box<dyn Read + Send>>,
    reader: Option<Reader>,
    chunk: vec::IntoIter<u8>,
}

/// A thread that answers each request with a chunk.
struct Reader {
    requests: Sender<()>,
    chunks: Receiver<io::Result<Vec<u8>>>,
}

impl Reader {
    fn of(mut stream: Box<dyn Read + Send>) -> Self {
        let (requests, asked) = mpsc::channel();
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            for () in asked {
                let chunk = stream.read(&mut buffer).map(|count| buffer[..count].to_vec());
                if chunk.as_ref().is_ok_and(Vec::is_empty) || sender.send(chunk).is_err() {
                    break;
                }
            }
        });
        Self { requests, chunks }
    }
}

impl Keyboard {
    fn has_ended(&self) -> bool {
        self.unread.is_none() && self.reader.is_none()
    }

    /// Waits for the next chunk. At the end of the input there is none.
    fn wait(&mut self) -> Outcome {
        if let Some(stream) = self.unread.take() {
            self.reader = Some(Reader::of(stream));
        }
        self.reader.take_if(|reader| reader.requests.send(()).is_err());
        while let Some(reader) = &self.reader {
            match reader.chunks.recv_timeout(Duration::from_millis(50)) {
                Ok(chunk) => {
                    let failed = |error: io::Error| Diagnostic::new(message!("cannot-read-input", error));
                    self.chunk = chunk.map_err(|error| Failure::new(Status::Fault, failed(error)))?.into_iter();
                    break;
                }
                Err(RecvTimeoutError::Disconnected) => self.reader = None,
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
