//! Devices for a view that runs a program only to watch it: input is read, output is dropped, and no file is reached.

use std::io::Read;

use sicpas_simulator::{Devices, Refused, Stream};

use crate::input::Input;

pub(crate) struct Silent(pub(crate) Input);

impl Devices for Silent {
    fn read(&mut self, device: u8) -> Result<u8, Refused> {
        let mut byte = [0];
        Stream::of(device).filter(|stream| *stream == Stream::Input).ok_or(Refused)?;
        self.0.read(&mut byte).map(|_| byte[0]).map_err(|_| Refused)
    }

    fn write(&mut self, device: u8, _: u8) -> Result<(), Refused> {
        Stream::of(device).filter(|stream| *stream != Stream::Input).map(drop).ok_or(Refused)
    }
}
