//! The machine's only contact with the world: 256 devices that move one byte at a time.

/// A device would not transfer a byte. The run stops before the RD or WD with [`Stop::Refused`](crate::Stop::Refused),
/// and tries that instruction again if it is resumed. The reason stays with whoever implements [`Devices`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// What RD and WD are connected to. By the book, TD always finds a device ready.
pub trait Devices {
    /// The next byte from a device; 0 at the end of its input.
    fn read(&mut self, device: u8) -> Result<u8, Refused>;

    /// Sends a byte to a device.
    fn write(&mut self, device: u8, byte: u8) -> Result<(), Refused>;

    /// Whether a device has no more to give, which only the TD of SicTools asks. It waits for input as `read` does.
    fn is_at_end(&mut self, _device: u8) -> Result<bool, Refused> {
        Ok(false)
    }
}

/// A standard stream.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// Standard input.
    Input,
    /// Standard output.
    Output,
    /// Standard error.
    Error,
}

impl Stream {
    /// The stream that a device stands for by custom: 0, 1 and 2 as in SicTools, the others as in the book.
    pub fn of(device: u8) -> Option<Self> {
        match device {
            0x00 | 0xF1..=0xF3 => Some(Self::Input),
            0x01 | 0x04..=0x06 => Some(Self::Output),
            0x02 => Some(Self::Error),
            _ => None,
        }
    }
}

/// The standard streams, held in memory. Every other transfer is refused, so a program can reach no file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Buffers<'a> {
    /// The input that has not been read yet.
    pub input: &'a [u8],
    /// What was written to standard output.
    pub output: Vec<u8>,
    /// What was written to standard error.
    pub errors: Vec<u8>,
    /// How many more bytes may be written, to both together.
    pub room: usize,
}

impl<'a> Buffers<'a> {
    /// Streams with this input and no limit on output.
    pub fn new(input: &'a [u8]) -> Self {
        Self { input, output: Vec::new(), errors: Vec::new(), room: usize::MAX }
    }
}

impl Devices for Buffers<'_> {
    fn read(&mut self, device: u8) -> Result<u8, Refused> {
        match Stream::of(device) {
            Some(Stream::Input) => Ok(self.input.split_off_first().copied().unwrap_or(0)),
            _ => Err(Refused),
        }
    }

    fn write(&mut self, device: u8, byte: u8) -> Result<(), Refused> {
        let stream = match Stream::of(device) {
            Some(Stream::Output) => &mut self.output,
            Some(Stream::Error) => &mut self.errors,
            _ => return Err(Refused),
        };
        self.room = self.room.checked_sub(1).ok_or(Refused)?;
        stream.push(byte);
        Ok(())
    }

    fn is_at_end(&mut self, _: u8) -> Result<bool, Refused> {
        Ok(self.input.is_empty())
    }
}
