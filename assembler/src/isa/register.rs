//! The registers, with the numbers by which format 2 names them.

use std::fmt;

/// A register. Number 7 is unused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
pub enum Register {
    /// The accumulator.
    A = 0,
    /// The index register.
    X = 1,
    /// The linkage register, where JSUB leaves the return address.
    L = 2,
    /// The base register.
    B = 3,
    /// A general register.
    S = 4,
    /// A general register.
    T = 5,
    /// The floating-point accumulator.
    F = 6,
    /// The program counter.
    Pc = 8,
    /// The status word.
    Sw = 9,
}

impl Register {
    /// Every register, in the order of their numbers.
    pub const ALL: [Self; 9] = [Self::A, Self::X, Self::L, Self::B, Self::S, Self::T, Self::F, Self::Pc, Self::Sw];

    /// The register with this number.
    #[inline]
    pub(crate) fn from_number(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|register| register.number() == number)
    }

    /// The register with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|register| register.name().eq_ignore_ascii_case(name))
    }

    /// Its number in a format 2 instruction.
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// Its name in assembly.
    pub const fn name(self) -> &'static str {
        match self {
            Self::A => "A",
            Self::X => "X",
            Self::L => "L",
            Self::B => "B",
            Self::S => "S",
            Self::T => "T",
            Self::F => "F",
            Self::Pc => "PC",
            Self::Sw => "SW",
        }
    }
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}
