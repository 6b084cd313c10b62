//! What a running program has around it: memory, the [primitives](Primitive), and a count of its steps.
//!
//! Whatever takes time in proportion to a length counts a step for each unit of it, so a step limit is a time limit.

use std::sync::atomic::Ordering;

use sicpas_base::word::Word;

use super::memory::Memory;
use super::{Host, Outcome, Run, Stop, fault};
use crate::fault::{Caller, FaultKind, Offender};
use crate::primitive::{Primitive, REDRAWN, SCREENS};
use crate::value::{Scalar, Value, wrap};

/// How many steps may pass between looks at [`Host::interrupt`].
const POLL: u64 = 1 << 16;

/// What Free Pascal reads past the end of the input.
const CONTROL_Z: u8 = 26;

pub(super) struct Runtime<'a> {
    pub(super) memory: Memory,
    host: Host<'a>,
    pub(super) steps: u64,
    next_poll: u64,
    /// A byte that was looked at and not taken. The 0 that ends the input stays here.
    ahead: Option<u8>,
    /// The bytes of the screens, once the program has used them. It can read them back, but no one is shown them.
    screens: Vec<u8>,
}

impl<'a> Runtime<'a> {
    pub(super) fn new(mut memory: Memory, host: Host<'a>) -> Self {
        for (address, bytes) in host.first_values {
            if let Ok(place) = memory.slice(*address as i32, bytes.len() as i32) {
                place.copy_from_slice(bytes);
            }
        }
        Self { memory, host, steps: 0, next_poll: 0, ahead: None, screens: Vec::new() }
    }

    pub(super) fn finish(self, stop: Stop, chain: Vec<Caller>, value: Option<Value>) -> Outcome {
        Outcome { ending: stop.at(chain), steps: self.steps.min(self.host.max_steps), value, memory: self.memory.bytes }
    }

    #[inline(always)]
    pub(super) fn spend(&mut self, steps: u64) -> Run<()> {
        self.steps += steps;
        if self.steps > self.next_poll { self.poll() } else { Ok(()) }
    }

    #[cold]
    fn poll(&mut self) -> Run<()> {
        if self.steps > self.host.max_steps {
            return Err(Box::new(Stop::StepLimit));
        }
        if self.host.interrupt.load(Ordering::Relaxed) {
            return Err(Box::new(Stop::Interrupted));
        }
        self.next_poll = self.host.max_steps.min(self.steps + POLL);
        Ok(())
    }

    pub(super) fn copy(&mut self, to: i32, from: i32, size: i32) -> Run<()> {
        self.spend(size as u64 / 3)?;
        self.memory.copy(to, from, size)
    }

    /// Calls a primitive. One that has no result gives 0.
    pub(super) fn primitive(&mut self, primitive: Primitive, arguments: &[Value]) -> Run<Value> {
        let argument = |n: usize| arguments.get(n).copied().unwrap_or(Value::Word(0));
        let word = |n| argument(n).word();
        let mut result = 0;
        match primitive {
            Primitive::ReadList => {
                for address in arguments {
                    let number = self.read_integer()?;
                    self.memory.store(address.word(), Scalar::Word, Value::Word(number))?;
                }
            }
            Primitive::WriteList => {
                let numbers: Vec<_> = arguments.iter().map(Value::to_string).collect();
                self.write((numbers.join(" ") + "\n").as_bytes(), 0)?;
            }
            Primitive::Peek => result = self.peek()?.map_or(-1, i32::from),
            Primitive::Get => result = self.take_if(|_| true)?.unwrap_or(CONTROL_Z).into(),
            Primitive::ReadInteger => result = self.read_integer()?,
            Primitive::ReadLine => self.read_line()?,
            Primitive::WriteChar => self.write(&[word(0) as u8], word(1))?,
            Primitive::WriteInteger => self.write(word(0).to_string().as_bytes(), word(1))?,
            Primitive::WriteText => {
                let text = self.memory.slice(word(0), word(1).max(0))?.to_vec();
                self.write(&text, word(2))?;
            }
            Primitive::WriteLine => self.write(b"\n", 0)?,
            Primitive::New => {
                result = self.memory.allocate(word(0))?;
                let work = std::mem::take(&mut self.memory.heap.work);
                self.spend(work)?;
            }
            Primitive::Dispose => self.memory.dispose(word(0))?,
            Primitive::Clear => {
                self.spend(word(1).max(0) as u64 / 3)?;
                self.memory.slice(word(0), word(1))?.fill(0);
            }
            Primitive::Move => self.copy(word(0), word(1), word(2).max(0))?,
            Primitive::Disk => result = self.disk(word(0), word(1), word(2))?,
            Primitive::WriteError => self.host.console.write_error(word(0) as u8).ok_or(Stop::Refused)?,
            Primitive::Paint => {
                self.spend(word(2).max(0) as u64)?;
                self.screens(word(1), word(2))?.fill(word(0) as u8);
            }
            // A screen that no one sees keeps no program waiting.
            Primitive::Look if word(0) == REDRAWN as i32 => result = 1,
            Primitive::Look => result = self.screens(word(0), 1)?[0].into(),
            Primitive::Seed => result = wrap(self.host.seed.into()),
            Primitive::Halt => return Err(Box::new(Stop::Halt(word(0)))),
            Primitive::Fault => {
                let kind = FaultKind::from_code(word(0)).unwrap_or(FaultKind::Range);
                return fault(kind, Offender::of_primitive(kind, argument(1).real()));
            }
        }
        Ok(Value::Word(result))
    }

    fn screens(&mut self, address: i32, count: i32) -> Run<&mut [u8]> {
        self.screens.resize(SCREENS.len(), 0);
        let start = (address as u32).wrapping_sub(SCREENS.start) as usize;
        match self.screens.get_mut(start..start.saturating_add(count.max(0) as usize)) {
            Some(bytes) => Ok(bytes),
            None => fault(FaultKind::WildAddress, Offender::None),
        }
    }

    fn disk(&mut self, command: i32, file: i32, argument: i32) -> Run<i32> {
        let mut request = [command as u8; 7];
        request[1..4].copy_from_slice(&file.to_be_bytes()[1..]);
        request[4..].copy_from_slice(&argument.to_be_bytes()[1..]);
        let [high, middle, low] = self.host.console.disk(request).ok_or(Stop::Refused)?;
        Ok(Word::read(&[high, middle, low]).signed())
    }

    fn write(&mut self, text: &[u8], width: i32) -> Run<()> {
        let padding = (width.max(0) as usize).saturating_sub(text.len());
        std::iter::repeat_n(&b' ', padding).chain(text).try_for_each(|&byte| {
            self.spend(1)?;
            self.host.console.write(byte).ok_or_else(|| Box::new(Stop::Refused))
        })
    }

    fn peek(&mut self) -> Run<Option<u8>> {
        if self.ahead.is_none() {
            self.spend(1)?;
            self.ahead = Some(self.host.console.read().ok_or(Stop::Refused)?);
        }
        Ok(self.ahead.filter(|&byte| byte != 0))
    }

    fn take_if(&mut self, wanted: impl Fn(u8) -> bool) -> Run<Option<u8>> {
        Ok(if self.peek()?.is_some_and(wanted) { self.ahead.take() } else { None })
    }

    fn read_line(&mut self) -> Run<()> {
        while self.take_if(|byte| byte != b'\r' && byte != b'\n')?.is_some() {}
        self.take_if(|byte| byte == b'\r')?;
        self.take_if(|byte| byte == b'\n')?;
        Ok(())
    }

    fn read_integer(&mut self) -> Run<i32> {
        while self.take_if(|byte| byte <= b' ')?.is_some() {}
        if self.peek()?.is_none() {
            return fault(FaultKind::EndOfInput, Offender::None);
        }
        let sign = if self.take_if(|byte| byte == b'+' || byte == b'-')? == Some(b'-') { -1 } else { 1 };
        let base = if self.take_if(|byte| byte == b'$')?.is_some() { 16 } else { 10 };
        let value_of = |byte: u8| char::from(byte).to_digit(base);
        let mut number = None;
        while let Some(digit) = self.take_if(|byte| value_of(byte).is_some())?.and_then(value_of) {
            let longer = base as i32 * number.unwrap_or(0) + sign * digit as i32;
            if wrap(longer.into()) != longer {
                return fault(FaultKind::NumberTooLarge, Offender::None);
            }
            number = Some(longer);
        }
        match (number, self.peek()?) {
            (Some(number), None | Some(..=b' ')) => Ok(number),
            _ => fault(FaultKind::NotANumber, Offender::Input(self.offending_bytes()?)),
        }
    }

    /// The next character of the input, as [`Offender::Input`] holds it.
    fn offending_bytes(&mut self) -> Run<[u8; 4]> {
        let mut bytes = [0; 4];
        let count = if self.peek()?.is_some_and(|byte| !byte.is_ascii()) { 4 } else { 1 };
        for byte in &mut bytes[..count] {
            *byte = self.take_if(|next| next > b' ')?.unwrap_or(0);
        }
        Ok(bytes)
    }
}
