//! The values of the settings, and how each is read from text.

use std::ops::RangeInclusive;

use serde::Deserialize;
use sicpas_assembler::isa::{MEMORY_SIZE, Register};
use sicpas_assembler::{Machine, Passes};
use sicpas_base::spelling::guess_and_advise;
use sicpas_base::{Message, message};
use sicpas_compiler::check::ArrayOrder;
use sicpas_compiler::optimise::Pass;
use sicpas_compiler::syntax::{self, Parser};

use crate::choice::{Choice, choice};
use crate::screen::Area;

/// Whose rules a source follows. The book has both a Pascal and an assembly language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Book,
    Standard,
    SicTools,
}

/// Where a routine's variables are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Storage {
    Automatic,
    Static,
}

/// What code is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Codegen {
    Quadruples,
    OnePass,
}

/// What integer overflow does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overflow {
    Wrap,
    Trap,
}

/// What executes a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Engine {
    Step,
    Fast,
    Jit,
    Tree,
    Pcode,
}

/// How far one step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stride {
    Instruction,
    Quadruple,
    Line,
}

choice!(Storage { Automatic => "automatic", Static => "static" });
choice!(Codegen { Quadruples => "quadruples", OnePass => "one-pass" });
choice!(Overflow { Wrap => "wrap", Trap => "trap" });
choice!(Engine { Step => "step", Fast => "fast", Jit => "jit", Tree => "tree", Pcode => "pcode" });
choice!(Stride { Instruction => "instruction", Quadruple => "quadruple" | "quad", Line => "line" });
choice!(Dialect { Book => "book", Standard => "standard", SicTools => "sictools" });
choice!(Parser { Precedence => "precedence", ShiftReduce => "shift-reduce", Descent => "descent", Pratt => "pratt" });
choice!(ArrayOrder { Row => "row", Column => "column" });
choice!(Machine { Sic => "sic", Xe => "xe" });
choice!(Passes { One => "one" | "1", Two => "two" | "2", Multi => "multi" });

impl Choice for Pass {
    fn all() -> Vec<Self> {
        Pass::all().collect()
    }

    fn name(self) -> &'static str {
        Pass::name(self)
    }
}

/// Parses one of a type's words.
pub(crate) fn word<T: Choice>(text: &str) -> Result<T, Message> {
    T::named(text).ok_or_else(|| {
        guess_and_advise(text, T::names(), message!("expected-word", words = Message::one_of(T::names())))
    })
}

/// Parses a whole number in some range.
pub(crate) fn number<T: TryFrom<u64>>(text: &str, range: RangeInclusive<u64>) -> Result<T, Message> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number
        .and_then(|number| T::try_from(number).ok())
        .ok_or_else(|| message!("expected-number", least = range.start(), most = range.end()))
}

/// Parses `A,S,T` or `AST`.
pub(super) fn registers(text: &str) -> Result<Vec<Register>, Message> {
    use Register::*;
    let named = |letter: char| {
        [A, X, L, B, S, T, F]
            .into_iter()
            .find(|register| register.to_string() == letter.to_ascii_uppercase().to_string())
    };
    let registers: Option<Vec<_>> = text.chars().filter(|letter| !matches!(letter, ',' | ' ')).map(named).collect();
    match registers {
        Some(registers) if registers.contains(&A) => Ok(registers),
        Some(_) => Err(message!("registers-lack-a")),
        None => Err(message!("expected-registers")),
    }
}

/// Parses an address of the machine.
pub(crate) fn address(text: &str) -> Result<u32, Message> {
    let digits = text.strip_prefix("0x").or(text.strip_prefix("0X")).unwrap_or(text);
    let address = u32::from_str_radix(digits, 16).ok().filter(|&address| address < 1 << 20);
    address.ok_or_else(|| message!("expected-address"))
}

/// Parses `80x25` or `80x25,B800`, for a screen that is usually at `usual`.
pub(super) fn area(text: &str, usual: Area) -> Result<Area, Message> {
    let (size, place) = text.split_once(',').map_or((text, None), |(size, place)| (size, Some(place)));
    let address = place.map_or(Ok(usual.address), |place| address(place.trim()))?;
    let side = |text: &str| number::<u32>(text.trim(), 1..=2048).ok();
    let sides = size.split_once(['x', 'X']).and_then(|(columns, rows)| side(columns).zip(side(rows)));
    let (columns, rows) = sides.ok_or_else(|| message!("expected-area"))?;
    let area = Area { address, columns, rows };
    if area.addresses().end > MEMORY_SIZE {
        return Err(message!("area-too-large"));
    }
    Ok(area)
}

/// Parses `FIRST..LAST`, either of which may be left out. Steps count from 1.
pub(super) fn steps(text: &str) -> Result<(u64, Option<u64>), Message> {
    let bound = |text: &str| if text.is_empty() { Some(None) } else { text.parse().ok().map(Some) };
    let (first, last) = text.split_once("..").or(text.split_once(['-', ':'])).unwrap_or((text, text));
    let range = bound(first).zip(bound(last)).map(|(first, last)| (first.unwrap_or(1), last));
    let range = range.filter(|&(first, last)| first > 0 && last.is_none_or(|last| last >= first));
    range.ok_or_else(|| message!("expected-steps"))
}

/// Parses the name of a nonterminal, with or without its angle brackets.
pub(super) fn nonterminal(text: &str) -> Result<String, Message> {
    let (name, known) = (text.trim_matches(['<', '>']).to_lowercase(), syntax::start_symbols());
    if known.contains(&name) {
        return Ok(name);
    }
    let advice = message!("unknown-nonterminal.help", names = Message::list(&known));
    Err(guess_and_advise(&name, known.iter().map(String::as_str), advice))
}

/// Parses `NAME=VALUE`.
pub(crate) fn assignment(text: &str) -> Result<(String, String), Message> {
    let sides = text.split_once('=').filter(|(name, _)| !name.trim().is_empty());
    let (name, value) = sides.ok_or(message!("expected-assignment"))?;
    Ok((name.trim().to_owned(), value.to_owned()))
}

/// Parses `NAME=PATH`.
pub(super) fn binding(text: &str) -> Result<(String, String), Message> {
    let binding = assignment(text).ok().filter(|(_, path)| !path.is_empty());
    binding.ok_or_else(|| message!("expected-binding"))
}
