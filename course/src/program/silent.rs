//! Devices for a view that runs a program only to watch it: input is read, output is dropped, and no file is changed.

use std::io::Read;

use sicpas_compiler::primitive::DISK;
use sicpas_simulator::{Devices, Refused, Stream};

use crate::disk::{Disk, Drive, Volume};
use crate::input::Input;
use crate::session::Session;

pub(crate) struct Silent {
    input: Input,
    drive: Drive,
}

impl Silent {
    /// The devices of a session's program, as they are before it runs.
    pub(crate) fn of(session: &Session) -> Self {
        Self { input: session.input(), drive: Drive::new(Disk::scratch(session.volume())) }
    }

    /// Those of a program that has no files.
    pub(crate) fn reading(input: Input) -> Self {
        Self { input, drive: Drive::new(Disk::scratch(Volume::default())) }
    }
}

impl Devices for Silent {
    fn read(&mut self, device: u8) -> Result<u8, Refused> {
        if device == DISK {
            return self.drive.read(device);
        }
        let mut byte = [0];
        Stream::of(device).filter(|stream| *stream == Stream::Input).ok_or(Refused)?;
        self.input.read(&mut byte).map(|_| byte[0]).map_err(|_| Refused)
    }

    fn write(&mut self, device: u8, byte: u8) -> Result<(), Refused> {
        if device == DISK {
            return self.drive.write(device, byte);
        }
        Stream::of(device).filter(|stream| *stream != Stream::Input).map(drop).ok_or(Refused)
    }

    fn is_at_end(&mut self, _: u8) -> Result<bool, Refused> {
        self.input.is_at_end().map_err(|_| Refused)
    }
}
