//! What the assembler knows about a program when it is done: all that a listing or a debugger shows.

use std::ops::Range;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::dialect::Dialect;
use crate::forward::{Dependencies, ForwardReference};
use crate::isa::Opcode;
use crate::macros::Expansion;
use crate::object::{Piece, Record, Section};
use crate::source::{Directive, Operation, Parts, Statement};

/// The machine that a program is assembled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Machine {
    /// Plain SIC: one instruction format, with the address itself in it. Such a program cannot be moved, unless
    /// it has relocation bits.
    Sic,
    /// SIC/XE.
    Xe,
}

/// How an assembler deals with a symbol that is used above its definition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Passes {
    /// It leaves the field blank, and fills it in when the symbol is defined.
    One,
    /// It makes no code until it has read the whole program. An EQU can use only what is defined above it.
    #[default]
    Two,
    /// As with two, but an EQU may wait for symbols that are defined below it.
    Multi,
}

/// How to assemble.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The machine; without one, plain SIC unless the file uses something of SIC/XE.
    pub machine: Option<Machine>,
    /// Which assembler.
    pub passes: Passes,
    /// Whether to make a plain SIC program that can be moved. The one-pass assembler does not heed this: its patches
    /// would overwrite what a loader had relocated.
    pub relocation_bits: bool,
    /// Whose rules to follow. SicTools has one assembler, for SIC/XE, so with it the other options are to be left alone.
    pub dialect: Dialect,
}

/// An assembled source file.
#[derive(Clone, Debug)]
pub struct Assembly {
    /// The machine that was asked for, or guessed.
    pub machine: Machine,
    /// The lines that are not blank, in order, with macro expansions and literal pools in their places.
    pub lines: Vec<Line>,
    /// The tables of each control section.
    pub sections: Vec<ControlSection>,
    /// The object program of each control section.
    pub object: Vec<Section>,
    /// What the one-pass assembler had to leave blank, in the order in which it did.
    pub forward_references: Vec<ForwardReference>,
    /// The definitions that the multi-pass assembler had to put off.
    pub dependencies: Dependencies,

    /// For each control section, what its Text records are made of.
    pub(crate) pieces: Vec<Vec<Piece>>,
    pub(crate) text: Vec<u8>,
    pub(crate) code: Vec<u8>,
}

impl Assembly {
    /// The fields of one of its lines. A literal in a pool stands in the operation field, as in the book.
    pub fn parts(&self, line: &Line) -> Parts<'_> {
        line.statement.parts(&self.text)
    }

    /// The object code of one of its lines.
    pub fn code(&self, line: &Line) -> &[u8] {
        &self.code[line.code.start as usize..line.code.end as usize]
    }

    /// The records of the control section with this index. The code of each line is a field of its own.
    pub fn records(&self, section: usize) -> Vec<Record<'_>> {
        self.object[section].records_in(&self.pieces[section])
    }

    /// Its lines as the macro processor left them.
    pub fn expansion(&self) -> Expansion {
        let written = self.lines.iter().filter(|line| line.role != Role::Literal);
        Expansion { text: self.text.clone(), statements: written.map(|line| line.statement).collect() }
    }

    /// Whether END says where execution starts. If not, an address in the End record is only the default.
    pub fn names_entry(&self) -> bool {
        let is_end = |line: &&Line| line.statement.operation == Some(Operation::Directive(Directive::End));
        self.lines.iter().filter(is_end).any(|end| end.value.is_some())
    }
}

/// A line of the listing.
#[derive(Clone, Debug)]
pub struct Line {
    /// What kind of line it is.
    pub role: Role,
    /// The index of its control section.
    pub section: usize,
    /// The index of its program block in that section.
    pub block: usize,
    /// Its address as assembled, before any relocation.
    pub address: u32,
    /// How many bytes it takes, whether filled or reserved.
    pub length: u32,
    /// The value of its operand, if that is one expression or a literal. External symbols count as 0.
    pub value: Option<i32>,
    pub(crate) statement: Statement,
    pub(crate) code: Range<u32>,
    /// The index of the literal that it uses, or that it is.
    pub(crate) literal: Option<u32>,
}

impl Line {
    /// Its line in the source, from 1. A generated line has that of the call, and a literal that of its first use.
    pub fn number(&self) -> u32 {
        self.statement.line
    }

    /// The machine instruction that it names, if it is one.
    pub fn opcode(&self) -> Option<Opcode> {
        let Operation::Instruction { opcode, .. } = self.statement.operation? else { return None };
        Some(opcode)
    }

    /// The line of a macro's body from which it was generated.
    pub fn model_line(&self) -> Option<u32> {
        self.statement.model_line.map(u32::from)
    }
}

/// The kinds of line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A comment line.
    Comment,
    /// A line of a macro definition.
    Definition,
    /// A macro call. What it generates comes next.
    Call,
    /// A machine instruction.
    Instruction,
    /// BYTE or RESB.
    Bytes,
    /// WORD or RESW.
    Words,
    /// FLOT or RESF.
    Floats,
    /// An entry of a literal pool.
    Literal,
    /// EQU.
    Equate,
    /// START, CSECT, USE, ORG, or a label by itself: it takes no space, but marks a location.
    Marker,
    /// Any other directive.
    Directive,
}

/// The tables of one control section.
#[derive(Clone, Debug)]
pub struct ControlSection {
    /// Its name in full; empty if it has none.
    pub name: String,
    /// Its program blocks, in the order of their addresses. The first is the default block.
    pub blocks: Vec<Block>,
    /// The book's LITTAB, in order of first use.
    pub literals: Vec<Literal>,
    pub(crate) symbols: IndexMap<String, Symbol, FxBuildHasher>,
}

impl ControlSection {
    /// The book's SYMTAB, in order of definition. Names are in upper case, or for SicTools as they are written.
    pub fn symbols(&self) -> impl Iterator<Item = (&str, &Symbol)> {
        self.symbols.iter().map(|(name, symbol)| (name.as_str(), symbol))
    }

    /// The symbol with this name, in any letter case unless the dialect tells them apart.
    pub fn symbol(&self, name: &str) -> Option<&Symbol> {
        self.symbols.get(name).or_else(|| self.symbols.get(&name.to_ascii_uppercase()))
    }
}

/// A program block: the statements under one USE name, gathered together.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Block {
    /// Its name; empty for the default block.
    pub name: String,
    /// Where it starts.
    pub address: u32,
    /// Its length in bytes.
    pub length: u32,
}

/// An entry of SYMTAB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// Its value as assembled.
    pub value: i32,
    /// Whether that changes when the program is loaded.
    pub kind: SymbolKind,
    /// The index in [`Assembly::lines`] of the line that defines it.
    pub line: usize,
    /// Whether EXTDEF names it.
    pub is_exported: bool,
}

/// How the value of a symbol depends on where the program is loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    /// It does not.
    Absolute,
    /// It is an address in the program block with this index, and moves with the section.
    Relative(usize),
    /// It is named by EXTREF, and another section defines it.
    External,
}

/// An entry of LITTAB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal {
    /// The index in [`Assembly::lines`] of the line that first uses it.
    pub first_use: usize,
    /// The index there of its entry in a pool, which has its spelling, address and value.
    pub entry: usize,
}
