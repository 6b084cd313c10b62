//! The least that `files.pas` needs of a disk, for programs that neither rename nor erase. The real one is the engine's.

use std::collections::HashMap;

use sicpas_compiler::primitive::DISK;
use sicpas_simulator::{Buffers, Devices, Refused};

const END: i32 = -1;
const NOT_FOUND: i32 = -2;

#[derive(Default)]
pub(crate) struct Disk {
    files: HashMap<Vec<u8>, Vec<u8>>,
    /// The name and the position of each file variable, by its address.
    channels: HashMap<[u8; 3], (Vec<u8>, usize)>,
    letters: Vec<u8>,
}

impl Disk {
    pub(crate) fn serve(&mut self, request: [u8; 7]) -> Option<[u8; 3]> {
        let [_, reply @ ..] = self.obey(request)?.to_be_bytes();
        Some(reply)
    }

    fn obey(&mut self, [command, a, b, c, high, middle, low]: [u8; 7]) -> Option<i32> {
        use Command::*;
        let all = [Letter, Name, Open, Create, Save, Peek, Get, Put, Seek, Position, Left, Truncate];
        let variable = [a, b, c];
        match all.get(usize::from(command)) {
            Some(Letter) => self.letters.push(low),
            Some(Name) => {
                let name = if self.letters.is_empty() { variable.to_vec() } else { std::mem::take(&mut self.letters) };
                self.channels.insert(variable, (name, 0));
            }
            Some(&command) => return self.transfer(command, variable, u32::from_be_bytes([0, high, middle, low])),
            None => {}
        }
        Some(0)
    }

    fn transfer(&mut self, command: Command, variable: [u8; 3], argument: u32) -> Option<i32> {
        let (name, position) = self.channels.get_mut(&variable)?;
        if command == Command::Create {
            self.files.insert(name.clone(), Vec::new());
        }
        let Some(contents) = self.files.get_mut(name) else { return Some(NOT_FOUND) };
        let here = *position;
        match command {
            Command::Peek | Command::Get => {
                *position += usize::from(command == Command::Get && here < contents.len());
                return Some(contents.get(here).map_or(END, |&byte| byte.into()));
            }
            Command::Position => return Some(here as i32),
            Command::Left => return Some(contents.len().saturating_sub(here) as i32),
            Command::Open | Command::Create => *position = 0,
            Command::Seek => *position = argument as usize,
            Command::Put => {
                contents.resize(contents.len().max(here + 1), 0);
                contents[here] = argument as u8;
                *position += 1;
            }
            Command::Truncate => contents.truncate(here),
            Command::Letter | Command::Name | Command::Save => {}
        }
        Some(0)
    }
}

/// The first commands of `files.pas`.
#[derive(Clone, Copy, PartialEq)]
enum Command {
    Letter,
    Name,
    Open,
    Create,
    Save,
    Peek,
    Get,
    Put,
    Seek,
    Position,
    Left,
    Truncate,
}

/// The standard streams and a disk, as a machine's devices.
pub(crate) struct WithDisk<'a> {
    pub(crate) streams: Buffers<'a>,
    disk: Disk,
    request: Vec<u8>,
    /// What is still to be read of it, last byte first.
    reply: Vec<u8>,
}

impl<'a> WithDisk<'a> {
    pub(crate) fn new(input: &'a str) -> Self {
        Self { streams: Buffers::new(input.as_bytes()), disk: Disk::default(), request: Vec::new(), reply: Vec::new() }
    }
}

impl Devices for WithDisk<'_> {
    fn read(&mut self, device: u8) -> Result<u8, Refused> {
        if device == DISK { self.reply.pop().ok_or(Refused) } else { self.streams.read(device) }
    }

    fn write(&mut self, device: u8, byte: u8) -> Result<(), Refused> {
        if device != DISK {
            return self.streams.write(device, byte);
        }
        self.request.push(byte);
        if let Ok(request) = self.request.as_slice().try_into() {
            self.reply = self.disk.serve(request).ok_or(Refused)?.into_iter().rev().collect();
            self.request.clear();
        }
        Ok(())
    }
}
