//! The datapath that computes: `step` drives it with an instruction just decoded, `fast` with one decoded long ago.

use std::cmp::Ordering;
use std::mem::take;

use sicpas_assembler::float;
use sicpas_assembler::isa::{MEMORY_SIZE, Register};
use sicpas_base::word::{Operation, Word};

use crate::decode::Decoded;
use crate::devices::{Devices, Refused};
use crate::memory::{Cells, Mark, Memory};
use crate::registers::{Cpu, FIRST_RETURN_ADDRESS, status_word};
use crate::semantics::Datapath;
use crate::stop::{Fault, Stop};

/// The machine during one instruction.
///
/// With `TRANSLATED`, it also fails at whatever translated code leaves to `step`: a store into guarded memory, and a
/// jump that ends the program.
pub(crate) struct Interpreter<'a, const TRANSLATED: bool> {
    /// A and X are apart from the other registers, so that they can live in registers of the host.
    pub(crate) a: Word,
    pub(crate) x: Word,
    pub(crate) cpu: &'a mut Cpu,
    pub(crate) memory: Memory<&'a mut Cells>,
    pub(crate) devices: &'a mut dyn Devices,
    pub(crate) instruction: &'a Decoded,
    /// What is known of the first place in memory that the instruction refers to, until it has done so.
    pub(crate) foreknown: Foreknown,
    pub(crate) effects: Effects,
}

/// What translating has found out about the address in an instruction.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Foreknown {
    #[default]
    Nothing,
    /// It is in range.
    InMemory,
    /// The word there is the one in A.
    InA,
}

/// What an instruction did, beyond changing registers.
#[derive(Clone, Copy, Default)]
pub(crate) struct Effects {
    pub(crate) jump: Option<u32>,
    pub(crate) reads: u8,
    pub(crate) store: Option<Store>,
}

/// A store into memory. The new bytes are in the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Store {
    /// The first byte's address.
    pub address: u32,
    pub(crate) length: u8,
}

impl Store {
    /// How many bytes were stored: 1, 3 or 6.
    pub fn length(&self) -> usize {
        self.length.into()
    }
}

impl<const TRANSLATED: bool> Interpreter<'_, TRANSLATED> {
    #[inline(always)]
    pub(crate) fn read<const N: usize>(&mut self, address: Word) -> Result<&[u8; N], Stop> {
        self.effects.reads += 1;
        if take(&mut self.foreknown) == Foreknown::InMemory {
            return Ok(self.memory.known_at(address));
        }
        self.memory.at(address).ok_or(Fault::AddressOutOfRange(address.unsigned()).into())
    }

    /// The bytes that a store is about to overwrite.
    #[inline(always)]
    pub(crate) fn overwrite<const N: usize>(&mut self, address: Word) -> Result<&mut [u8; N], Stop> {
        if self.foreknown == Foreknown::InMemory {
            return Ok(self.memory.known_at_mut(address));
        }
        let out_of_range = Fault::AddressOutOfRange(address.unsigned());
        self.memory.at::<N>(address).ok_or(out_of_range)?;
        if !TRANSLATED {
            self.effects.store = Some(Store { address: address.unsigned(), length: N as u8 });
        } else if !self.instruction.has_fixed_target() && self.memory.has(Mark::GUARDED, address.unsigned(), N) {
            return Err(Stop::Interrupted);
        }
        self.memory.at_mut(address).ok_or(out_of_range.into())
    }
}

impl<const TRANSLATED: bool> Datapath for Interpreter<'_, TRANSLATED> {
    type Word = Word;
    type Float = f64;
    type Failure = Stop;

    #[inline(always)]
    fn constant(&mut self, word: Word) -> Word {
        word
    }

    #[inline(always)]
    fn get(&mut self, register: Register) -> Word {
        match register {
            Register::A => self.a,
            Register::X => self.x,
            _ => self.cpu.words[register as usize],
        }
    }

    #[inline(always)]
    fn set(&mut self, register: Register, word: Word) {
        match register {
            Register::A => self.a = word,
            Register::X => self.x = word,
            _ => self.cpu.words[register as usize] = word,
        }
    }

    #[inline(always)]
    fn get_f(&mut self) -> f64 {
        self.cpu.f
    }

    #[inline(always)]
    fn set_f(&mut self, float: f64) {
        self.cpu.f = float;
    }

    #[inline(always)]
    fn status_word(&mut self) -> Word {
        Word::new(status_word(self.cpu.cc()))
    }

    #[inline(always)]
    fn load_word(&mut self, address: Word) -> Result<Word, Stop> {
        if self.foreknown == Foreknown::InA {
            self.foreknown = Foreknown::Nothing;
            return Ok(self.a);
        }
        Ok(Word::read(self.read(address)?))
    }

    #[inline(always)]
    fn load_byte(&mut self, address: Word) -> Result<Word, Stop> {
        let &[byte] = self.read(address)?;
        Ok(Word::new(byte.into()))
    }

    #[inline(always)]
    fn load_float(&mut self, address: Word) -> Result<f64, Stop> {
        Ok(float::from_bytes(*self.read(address)?))
    }

    #[inline(always)]
    fn store_word(&mut self, address: Word, word: Word) -> Result<(), Stop> {
        word.write(self.overwrite(address)?);
        Ok(())
    }

    #[inline(always)]
    fn store_byte(&mut self, address: Word, word: Word) -> Result<(), Stop> {
        *self.overwrite(address)? = [word.unsigned() as u8];
        Ok(())
    }

    #[inline(always)]
    fn store_float(&mut self, address: Word, float: f64) -> Result<(), Stop> {
        *self.overwrite(address)? = float::to_bytes(float);
        Ok(())
    }

    #[inline(always)]
    fn offset(&mut self, address: Word, offset: Word) -> Word {
        address.wrapping_add(offset)
    }

    #[inline(always)]
    fn calculate(&mut self, op: Operation, left: Word, right: Word) -> Result<Word, Stop> {
        let (result, overflowed) = op.apply(left, right).ok_or(Fault::DivisionByZero)?;
        if overflowed && self.instruction.traps {
            return Err(if TRANSLATED {
                Stop::Interrupted
            } else {
                Fault::Overflow(op.true_result(left, right)).into()
            });
        }
        Ok(result)
    }

    #[inline(always)]
    fn and(&mut self, left: Word, right: Word) -> Word {
        left.and(right)
    }

    #[inline(always)]
    fn or(&mut self, left: Word, right: Word) -> Word {
        left.or(right)
    }

    #[inline(always)]
    fn rotate_left(&mut self, word: Word, places: u8) -> Word {
        word.rotate_left(places)
    }

    #[inline(always)]
    fn shift_right(&mut self, word: Word, places: u8) -> Word {
        word.shift_right(places)
    }

    #[inline(always)]
    fn compare(&mut self, left: Word, right: Word) {
        self.cpu.compared = [left, right];
    }

    #[inline(always)]
    fn calculate_f(&mut self, op: Operation, left: f64, right: f64) -> Result<f64, Stop> {
        let exact = match op {
            Operation::Add => left + right,
            Operation::Subtract => left - right,
            Operation::Multiply => left * right,
            Operation::Divide if right == 0.0 => return Err(Fault::DivisionByZero.into()),
            Operation::Divide => left / right,
        };
        float::round(exact).or(Err(Fault::FloatOverflow.into()))
    }

    #[inline(always)]
    fn compare_f(&mut self, left: f64, right: f64) {
        self.compare(Word::new((left > right).into()), Word::new((left < right).into()));
    }

    #[inline(always)]
    fn float(&mut self, word: Word) -> f64 {
        word.signed().into()
    }

    #[inline(always)]
    fn fix(&mut self, float: f64) -> Result<Word, Stop> {
        let whole = float as i64;
        let word = Word::new(whole as i32);
        if i64::from(word.signed()) == whole {
            Ok(word)
        } else if self.instruction.traps {
            Err(Fault::Overflow(whole).into())
        } else {
            // Past 63 bits `whole` has saturated. A fraction of 36 bits leaves only zeros in the low 24 by then.
            Ok(if whole == i64::MAX { Word::new(0) } else { word })
        }
    }

    #[inline(always)]
    fn jump(&mut self, condition: Option<Ordering>, target: Word) -> Result<(), Stop> {
        let [left, right] = self.cpu.compared;
        let taken = match condition {
            None => true,
            Some(Ordering::Less) => left < right,
            Some(Ordering::Equal) => left == right,
            Some(Ordering::Greater) => left > right,
        };
        if !taken {
            return Ok(());
        }
        let target = target.unsigned();
        if TRANSLATED {
            // A fixed target was looked at when the jump was translated.
            if !self.instruction.has_fixed_target() && !self.instruction.is_ordinary_target(target) {
                return Err(Stop::Interrupted);
            }
        } else if target >= MEMORY_SIZE && target != FIRST_RETURN_ADDRESS {
            return Err(Fault::AddressOutOfRange(target).into());
        }
        self.effects.jump = Some(target);
        Ok(())
    }

    #[inline(always)]
    fn read_device(&mut self, device: Word) -> Result<Word, Stop> {
        let device = device.unsigned() as u8;
        self.devices.read(device).map(|byte| Word::new(byte.into())).map_err(|Refused| Stop::Refused { device })
    }

    #[inline(always)]
    fn write_device(&mut self, device: Word, word: Word) -> Result<(), Stop> {
        let device = device.unsigned() as u8;
        self.devices.write(device, word.unsigned() as u8).map_err(|Refused| Stop::Refused { device })
    }
}
