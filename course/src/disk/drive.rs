//! The disk as a device, which moves one byte at a time.

use sicpas_compiler::primitive::DISK;
use sicpas_simulator::{Devices, Refused};

use super::files::{Disk, Request};

/// Gathers bytes into a request, and hands out the bytes of its reply.
#[derive(Clone, Default)]
pub(crate) struct Port {
    request: [u8; 7],
    received: usize,
    reply: i32,
    /// How many bytes of the reply are still to be read.
    left: u32,
}

impl Port {
    /// `serve` is asked once a request is whole.
    pub(crate) fn write(&mut self, byte: u8, serve: impl FnOnce(Request) -> Option<i32>) -> Result<(), Refused> {
        self.request[self.received] = byte;
        if self.received + 1 == self.request.len() {
            self.reply = Request::decode(self.request).and_then(serve).ok_or(Refused)?;
            self.left = 3;
        }
        self.received = (self.received + 1) % self.request.len();
        Ok(())
    }

    pub(crate) fn read(&mut self) -> Result<u8, Refused> {
        self.left = self.left.checked_sub(1).ok_or(Refused)?;
        Ok((self.reply >> (8 * self.left)) as u8)
    }
}

/// A disk and its port.
pub(crate) struct Drive {
    pub(crate) disk: Disk,
    port: Port,
}

impl Drive {
    pub(crate) fn new(disk: Disk) -> Self {
        Self { disk, port: Port::default() }
    }
}

impl Devices for Drive {
    fn read(&mut self, _: u8) -> Result<u8, Refused> {
        self.port.read()
    }

    fn write(&mut self, _: u8, byte: u8) -> Result<(), Refused> {
        self.port.write(byte, |request| Some(self.disk.serve(request)))
    }
}

/// Some devices, with a drive in place of one of them if the program has files.
pub(crate) struct Mounted<'d> {
    pub(crate) devices: &'d mut dyn Devices,
    pub(crate) drive: Option<&'d mut Drive>,
}

impl Devices for Mounted<'_> {
    fn read(&mut self, device: u8) -> Result<u8, Refused> {
        match &mut self.drive {
            Some(drive) if device == DISK => drive.read(device),
            _ => self.devices.read(device),
        }
    }

    fn write(&mut self, device: u8, byte: u8) -> Result<(), Refused> {
        match &mut self.drive {
            Some(drive) if device == DISK => drive.write(device, byte),
            _ => self.devices.write(device, byte),
        }
    }

    fn is_at_end(&mut self, device: u8) -> Result<bool, Refused> {
        self.devices.is_at_end(device)
    }
}
