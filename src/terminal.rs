//! The devices of a program that is run from the command line: the standard streams, and files.
//!
//! Output is buffered, and leaves before the program waits for input, so that a prompt comes first. Standard input is
//! read by a thread of its own, so that Ctrl-C is noticed during the wait.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, IsTerminal, Read, Stdout, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{thread, vec};

use sicpas_simulator::{Devices, Refused, Stream};
use signal_hook::consts::SIGINT;
use signal_hook::flag;

use crate::failure::{Failure, Outcome, Status};
use crate::files;
use crate::message::Message;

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

/// Parses `F1=PATH`.
pub(crate) fn attachment(text: &str) -> Result<(u8, PathBuf), String> {
    let sides = text.split_once('=').filter(|(_, path)| !path.is_empty());
    let parsed = sides.and_then(|(device, path)| Some((u8::from_str_radix(device, 16).ok()?, path.into())));
    parsed
        .ok_or_else(|| "it should be a hexadecimal device from 00 to FF, `=` and a file, as in F1=data.txt".to_owned())
}

pub(crate) struct Terminal {
    /// The files that stand in for some devices. `-` is standard input or output.
    attached: Vec<(u8, PathBuf)>,
    input: Keyboard,
    output: BufWriter<Stdout>,
    /// Whether someone is watching the output, and wants each line as it ends.
    watched: bool,
    /// Whether the output so far ends in the middle of a line.
    mid_line: bool,
    readers: HashMap<u8, io::Bytes<BufReader<File>>>,
    writers: HashMap<PathBuf, BufWriter<File>>,
    /// Why a transfer was refused.
    refusal: Option<Failure>,
}

impl Terminal {
    pub(crate) fn new(input: Box<dyn Read + Send>, attached: Vec<(u8, PathBuf)>) -> Self {
        Self {
            attached,
            input: Keyboard { unread: Some(input), chunks: None, chunk: Vec::new().into_iter() },
            output: BufWriter::new(io::stdout()),
            watched: io::stdout().is_terminal(),
            mid_line: false,
            readers: HashMap::new(),
            writers: HashMap::new(),
            refusal: None,
        }
    }

    /// Adds whole lines of our own to the program's output.
    pub(crate) fn append(&mut self, lines: &str) -> Outcome {
        let gap = if !lines.is_empty() && std::mem::take(&mut self.mid_line) { "\n" } else { "" };
        Ok(write!(self.output, "{gap}{lines}")?)
    }

    /// Ends the output. On a screen, a message about how the program ended then starts a line of its own.
    pub(crate) fn finish(&mut self, ending: &Outcome) -> Outcome {
        self.flush()?;
        let message_follows = ending.as_ref().is_err_and(|failure| !failure.messages.is_empty());
        if message_follows
            && self.watched
            && (self.mid_line || ending.as_ref().is_err_and(|it| it.status == Status::Interrupted))
        {
            writeln!(io::stderr())?;
        }
        Ok(())
    }

    /// Sends all output on its way.
    fn flush(&mut self) -> Outcome {
        for (path, writer) in &mut self.writers {
            writer.flush().map_err(|error| device_error("write", path, &error))?;
        }
        Ok(self.output.flush()?)
    }

    /// Why the last transfer was refused, if it was.
    pub(crate) fn take_refusal(&mut self) -> Option<Failure> {
        self.refusal.take()
    }

    /// The standard stream that a device is, or else its file. `dash` is the stream that `-` means.
    fn route(&self, device: u8, dash: Stream) -> Result<Stream, PathBuf> {
        match self.attached.iter().find(|(attached, _)| *attached == device) {
            Some((_, path)) if files::is_standard(path) => Ok(dash),
            Some((_, path)) => Err(path.clone()),
            None => Stream::of(device).ok_or_else(|| format!("{device:02X}.dev").into()),
        }
    }

    fn try_read(&mut self, device: u8) -> Outcome<u8> {
        match self.route(device, Stream::Input) {
            Ok(Stream::Input) => {
                if self.input.chunk.as_slice().is_empty() {
                    self.flush()?;
                    self.input.wait()?;
                }
                Ok(self.input.chunk.next().unwrap_or(0))
            }
            Ok(_) => Err(misuse(device, "RD", "output")),
            Err(path) => {
                let failed = |error| device_error("read", &path, &error).with_help(attach(device));
                if let Some(writer) = self.writers.get_mut(&path) {
                    writer.flush().map_err(failed)?;
                }
                let reader = match self.readers.entry(device) {
                    Entry::Occupied(open) => open.into_mut(),
                    Entry::Vacant(new) => new.insert(BufReader::new(File::open(&path).map_err(failed)?).bytes()),
                };
                reader.next().unwrap_or(Ok(0)).map_err(failed)
            }
        }
    }

    fn try_write(&mut self, device: u8, byte: u8) -> Outcome {
        match self.route(device, Stream::Output) {
            Ok(Stream::Output) => {
                self.output.write_all(&[byte])?;
                self.mid_line = byte != b'\n';
                if byte == b'\n' && self.watched { self.flush() } else { Ok(()) }
            }
            Ok(Stream::Error) => {
                self.flush()?;
                Ok(io::stderr().write_all(&[byte])?)
            }
            Ok(Stream::Input) => Err(misuse(device, "WD", "input")),
            Err(path) => {
                let failed = |error| device_error("write", &path, &error).with_help(attach(device));
                let writer = match self.writers.entry(path.clone()) {
                    Entry::Occupied(open) => open.into_mut(),
                    Entry::Vacant(new) => new.insert(BufWriter::new(File::create(&path).map_err(failed)?)),
                };
                writer.write_all(&[byte]).map_err(failed)
            }
        }
    }

    fn refuse(&mut self, failure: Failure) -> Refused {
        self.refusal = Some(failure);
        Refused
    }
}

impl Devices for Terminal {
    fn read(&mut self, device: u8) -> Result<u8, Refused> {
        self.try_read(device).map_err(|failure| self.refuse(failure))
    }

    fn write(&mut self, device: u8, byte: u8) -> Result<(), Refused> {
        self.try_write(device, byte).map_err(|failure| self.refuse(failure))
    }
}

fn device_error(verb: &str, path: &Path, error: &io::Error) -> Failure {
    Failure { status: Status::Fault, ..files::cannot(verb, path, error) }
}

fn misuse(device: u8, instruction: &str, purpose: &str) -> Failure {
    let message = Message::error(format!("{instruction} on device {device:02X}, which is for {purpose}"));
    Failure::new(Status::Fault, message).with_help(attach(device))
}

fn attach(device: u8) -> String {
    format!("`--device {device:02X}=FILE` gives the device a file, and `--device {device:02X}=-` a standard stream")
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
                    self.chunk = chunk.map_err(|error| device_error("read", "the input".as_ref(), &error))?.into_iter();
                    break;
                }
                Err(RecvTimeoutError::Disconnected) => self.chunks = None,
                Err(RecvTimeoutError::Timeout) if interrupt().load(Ordering::Relaxed) => {
                    return Err(Failure::new(
                        Status::Interrupted,
                        Message::error("interrupted while waiting for input"),
                    ));
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        Ok(())
    }
}
