//! The registers: as a user sees them, and as the engines keep them.

use std::cmp::Ordering;

use sicpas_assembler::float;
use sicpas_assembler::isa::Register;
use sicpas_base::word;
use sicpas_base::word::Word;

/// What L holds when a program starts. It is outside memory, and a jump there ends the program.
pub(crate) const FIRST_RETURN_ADDRESS: u32 = word::MASK;

/// Where the two bits of the condition code lie in SW, counted from the right.
const CC_SHIFT: u32 = 16;

/// SW for each condition code. The book leaves the values open.
pub(crate) const fn status_word(cc: Ordering) -> i32 {
    match cc {
        Ordering::Equal => 0,
        Ordering::Less => 1 << CC_SHIFT,
        Ordering::Greater => 2 << CC_SHIFT,
    }
}

/// The contents of the registers. Words are signed; `word & 0xFF_FFFF` is the form that goes with hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Registers {
    /// The accumulator.
    pub a: i32,
    /// The index register.
    pub x: i32,
    /// The linkage register.
    pub l: i32,
    /// The base register.
    pub b: i32,
    /// General register S.
    pub s: i32,
    /// General register T.
    pub t: i32,
    /// The floating-point accumulator.
    pub f: f64,
    /// The address of the instruction to be executed next.
    pub pc: u32,
    /// The condition code: the outcome of the last comparison.
    pub cc: Ordering,
}

impl Registers {
    /// The word in a register; nothing for F.
    pub fn get(&self, register: Register) -> Option<i32> {
        Some(match register {
            Register::A => self.a,
            Register::X => self.x,
            Register::L => self.l,
            Register::B => self.b,
            Register::S => self.s,
            Register::T => self.t,
            Register::F => return None,
            Register::Pc => self.pc as i32,
            Register::Sw => status_word(self.cc),
        })
    }

    /// Puts a word in a register. F takes its value, and SW only its condition code.
    pub fn set(&mut self, register: Register, word: i32) {
        let word = Word::new(word);
        match register {
            Register::A => self.a = word.signed(),
            Register::X => self.x = word.signed(),
            Register::L => self.l = word.signed(),
            Register::B => self.b = word.signed(),
            Register::S => self.s = word.signed(),
            Register::T => self.t = word.signed(),
            Register::F => self.f = word.signed().into(),
            Register::Pc => self.pc = word.unsigned(),
            Register::Sw => {
                let is_set = |&cc: &Ordering| word.signed() & status_word(cc) != 0;
                self.cc = [Ordering::Less, Ordering::Greater].into_iter().find(is_set).unwrap_or(Ordering::Equal);
            }
        }
    }
}

/// The registers as the engines keep them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cpu {
    /// A to T, by number. There is room for every number, so that indexing needs no check.
    pub(crate) words: [Word; Register::Sw as usize + 1],
    /// The two sides of the last comparison. The condition code is worked out only by a jump that needs it.
    pub(crate) compared: [Word; 2],
    pub(crate) f: f64,
    pub(crate) pc: u32,
}

impl Cpu {
    pub(crate) fn new() -> Self {
        let mut cpu = Self::default();
        cpu.words[Register::L as usize] = Word::new(FIRST_RETURN_ADDRESS as i32);
        cpu
    }

    #[inline(always)]
    pub(crate) fn cc(&self) -> Ordering {
        self.compared[0].cmp(&self.compared[1])
    }
}

impl From<&Cpu> for Registers {
    fn from(cpu: &Cpu) -> Self {
        let [a, x, l, b, s, t, ..] = cpu.words.map(Word::signed);
        Self { a, x, l, b, s, t, f: cpu.f, pc: cpu.pc, cc: cpu.cc() }
    }
}

impl From<Registers> for Cpu {
    fn from(Registers { a, x, l, b, s, t, f, pc, cc }: Registers) -> Self {
        Self {
            words: [a, x, l, b, s, t, 0, 0, 0, 0].map(Word::new),
            compared: [cc as i32, 0].map(Word::new),
            f: float::from_bytes(float::to_bytes(f)),
            pc: Word::new(pc as i32).unsigned(),
        }
    }
}
