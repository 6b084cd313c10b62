//! The devices of a program that is being debugged. Nothing leaves or enters except through memory, so that any stretch
//! of the run can be played again.

use sicpas_compiler::primitive::DISK;
use sicpas_simulator::{Devices, Refused, Stream};

use super::journal::Journal;
use crate::disk::{Disk, Port};

/// How much of the latest output is sure to be kept.
const KEPT_OUTPUT: usize = 1 << 20;

#[derive(Default)]
pub(crate) struct Tape {
    /// Standard input first, then a file for each device in `attached`.
    inputs: Vec<Vec<u8>>,
    attached: Vec<u8>,
    /// Whether standard input will get no longer.
    is_ended: bool,
    /// The output from `output_start` on, as far as the run has ever come.
    output: Vec<u8>,
    output_start: u64,
    /// There is none for a program that has no files.
    journal: Option<Journal>,
    pub(super) position: Position,
}

/// How much has been read and written.
#[derive(Clone, Default)]
pub(super) struct Position {
    read: Vec<usize>,
    written: u64,
    /// How many requests the disk has had, and how far the next has come.
    requests: usize,
    port: Port,
}

impl Tape {
    /// `files` has the contents of each device that does not read standard input.
    pub(super) fn new(files: Vec<(u8, Vec<u8>)>, disk: Option<Disk>) -> Self {
        let (attached, mut inputs): (Vec<_>, Vec<_>) = files.into_iter().unzip();
        inputs.insert(0, Vec::new());
        let position = Position { read: vec![0; inputs.len()], ..Position::default() };
        Self { position, inputs, attached, journal: disk.map(Journal::new), ..Self::default() }
    }

    pub(super) fn disk(&mut self) -> Option<&mut Disk> {
        self.journal.as_mut()?.disk.as_mut()
    }

    /// Adds to standard input.
    pub(crate) fn supply(&mut self, bytes: &[u8]) {
        if !self.is_ended {
            self.inputs[0].extend_from_slice(bytes);
        }
    }

    pub(crate) fn end_input(&mut self) {
        self.is_ended = true;
    }

    /// How many bytes the program has written by now.
    pub(crate) fn written(&self) -> u64 {
        self.position.written
    }

    /// What it has written after its first `skipped` bytes, as far as that is still kept.
    pub(crate) fn output_after(&self, skipped: u64) -> &[u8] {
        let index = |position: u64| position.saturating_sub(self.output_start) as usize;
        self.output.get(index(skipped)..index(self.position.written)).unwrap_or_default()
    }

    /// Forgets the output, and the changes to files, that are yet to come, when the run is about to take another course.
    pub(super) fn forget_future(&mut self) {
        self.output.truncate(self.position.written.saturating_sub(self.output_start) as usize);
        if let Some(journal) = &mut self.journal {
            journal.keep_first(self.position.requests);
        }
    }

    /// Another tape with the same inputs, at an earlier position.
    pub(super) fn inputs_from(&self, position: &Position) -> Self {
        let (inputs, attached) = (self.inputs.clone(), self.attached.clone());
        let journal = self.journal.as_ref().map(Journal::copy);
        Self { inputs, attached, journal, is_ended: self.is_ended, position: position.clone(), ..Self::default() }
    }

    fn input_of(&self, device: u8) -> Option<usize> {
        let file = self.attached.iter().position(|&attached| attached == device).map(|index| index + 1);
        file.or((Stream::of(device) == Some(Stream::Input)).then_some(0))
    }

    /// Whether a device refuses only because its input has not come yet.
    pub(super) fn is_awaited(&self, device: u8) -> bool {
        self.input_of(device) == Some(0) && !self.is_ended
    }
}

impl Devices for Tape {
    fn read(&mut self, device: u8) -> Result<u8, Refused> {
        if device == DISK && self.journal.is_some() {
            return self.position.port.read();
        }
        let input = self.input_of(device).ok_or(Refused)?;
        match self.inputs[input].get(self.position.read[input]) {
            Some(&byte) => {
                self.position.read[input] += 1;
                Ok(byte)
            }
            None if self.is_awaited(device) => Err(Refused),
            None => Ok(0),
        }
    }

    /// Whatever the device but the disk, the byte goes to the one output.
    fn write(&mut self, device: u8, byte: u8) -> Result<(), Refused> {
        if let Some(journal) = self.journal.as_mut().filter(|_| device == DISK) {
            let Position { requests, port, .. } = &mut self.position;
            return port.write(byte, |request| journal.reply(*requests, request).inspect(|_| *requests += 1));
        }
        let written = self.position.written;
        let end = self.output_start + self.output.len() as u64;
        if !(self.output_start..=end).contains(&written) {
            (self.output, self.output_start) = (vec![byte], written);
        } else if written == end {
            self.output.push(byte);
        }
        if self.output.len() > 2 * KEPT_OUTPUT {
            self.output.drain(..KEPT_OUTPUT);
            self.output_start += KEPT_OUTPUT as u64;
        }
        self.position.written += 1;
        Ok(())
    }

    fn is_at_end(&mut self, device: u8) -> Result<bool, Refused> {
        let input = self.input_of(device).ok_or(Refused)?;
        let is_used_up = self.position.read[input] == self.inputs[input].len();
        if is_used_up && self.is_awaited(device) { Err(Refused) } else { Ok(is_used_up) }
    }
}
