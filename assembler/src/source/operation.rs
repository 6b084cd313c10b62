//! The words that can stand in the operation field.

use crate::isa::{Opcode, Operands};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operation {
    /// A mnemonic, with or without `+`.
    Instruction {
        opcode: Opcode,
        extended: bool,
    },
    Directive(Directive),
    Macro,
    Mend,
    /// The name of a macro.
    Call {
        has_parameters: bool,
    },
    /// A macro-time statement. Outside a macro these words are ordinary names.
    Control(Control),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Directive {
    Start,
    End,
    Byte,
    Word,
    Flot,
    Resb,
    Resw,
    Resf,
    Base,
    Nobase,
    Equ,
    Org,
    Use,
    Ltorg,
    Csect,
    Extdef,
    Extref,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Set,
    If,
    Else,
    Endif,
    While,
    Endw,
}

/// Whether an operation has an operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Takes {
    Nothing,
    Maybe,
    Operand,
}

/// Each directive with its name and an example of its use.
const DIRECTIVES: [(Directive, &str, &str); 17] = [
    (Directive::Word, "WORD", "THREE WORD 3"),
    (Directive::Resw, "RESW", "TABLE RESW 100"),
    (Directive::Byte, "BYTE", "EOF BYTE C'EOF'"),
    (Directive::Resb, "RESB", "BUFFER RESB 4096"),
    (Directive::Equ, "EQU", "MAXLEN EQU 4096"),
    (Directive::Start, "START", "COPY START 0"),
    (Directive::End, "END", "END FIRST"),
    (Directive::Flot, "FLOT", "HALF FLOT 0.5"),
    (Directive::Resf, "RESF", "SUM RESF 1"),
    (Directive::Base, "BASE", "BASE LENGTH"),
    (Directive::Nobase, "NOBASE", "NOBASE"),
    (Directive::Org, "ORG", "ORG TABLE"),
    (Directive::Use, "USE", "USE CDATA"),
    (Directive::Ltorg, "LTORG", "LTORG"),
    (Directive::Csect, "CSECT", "RDREC CSECT"),
    (Directive::Extdef, "EXTDEF", "EXTDEF BUFFER,LENGTH"),
    (Directive::Extref, "EXTREF", "EXTREF RDREC,WRREC"),
];

/// What may stand between the `=` of a literal and its value, to say which directive makes it.
pub(crate) const LITERAL_TYPES: [(&str, Directive); 5] = [
    ("WORD", Directive::Word),
    ("BYTE", Directive::Byte),
    ("FLOT", Directive::Flot),
    ("W", Directive::Word),
    ("B", Directive::Byte),
];

impl Operation {
    /// The mnemonic or directive that an upper-case word names.
    pub(crate) fn built_in(word: &str) -> Option<Self> {
        let mnemonic = word.strip_prefix('+');
        if let Some(opcode) = Opcode::from_mnemonic(mnemonic.unwrap_or(word)) {
            return Some(Self::Instruction { opcode, extended: mnemonic.is_some() });
        }
        match word {
            "MACRO" => Some(Self::Macro),
            "MEND" => Some(Self::Mend),
            _ => {
                DIRECTIVES.iter().find(|(_, name, _)| *name == word).map(|&(directive, ..)| Self::Directive(directive))
            }
        }
    }

    pub(crate) fn built_in_names() -> impl Iterator<Item = &'static str> {
        let directives = DIRECTIVES.into_iter().map(|(_, name, _)| name);
        Opcode::ALL.into_iter().map(Opcode::mnemonic).chain(directives).chain(["MACRO", "MEND"])
    }

    pub(crate) fn takes(self) -> Takes {
        match self {
            Self::Instruction { opcode, .. } => match opcode.operands() {
                Operands::None | Operands::Unused => Takes::Nothing,
                _ => Takes::Operand,
            },
            Self::Directive(Directive::Ltorg | Directive::Nobase | Directive::Csect)
            | Self::Mend
            | Self::Call { has_parameters: false }
            | Self::Control(Control::Else | Control::Endif | Control::Endw) => Takes::Nothing,
            Self::Directive(Directive::End | Directive::Use | Directive::Org) | Self::Macro | Self::Call { .. } => {
                Takes::Maybe
            }
            Self::Directive(_) | Self::Control(_) => Takes::Operand,
        }
    }

    /// A statement that shows how the operation is written.
    pub(crate) fn example(self) -> Option<String> {
        match self {
            Self::Instruction { opcode, .. } => Some(match opcode.operands() {
                Operands::None | Operands::Unused => opcode.to_string(),
                Operands::OneRegister => format!("{opcode} S"),
                Operands::TwoRegisters => format!("{opcode} S,A"),
                Operands::RegisterAndCount => format!("{opcode} A,4"),
                Operands::Number => format!("{opcode} 1"),
                Operands::Memory => format!("{opcode} ALPHA"),
            }),
            Self::Directive(directive) => DIRECTIVES.iter().find(|row| row.0 == directive).map(|row| row.2.to_owned()),
            _ => None,
        }
    }
}

impl Directive {
    /// Whether its operand is one expression, and not data or names.
    pub(crate) fn takes_expression(self) -> bool {
        use Directive::*;
        matches!(self, Start | End | Equ | Org | Base | Resb | Resw | Resf)
    }
}

impl Control {
    pub(crate) fn named(word: &str) -> Option<Self> {
        match word {
            "SET" => Some(Self::Set),
            "IF" => Some(Self::If),
            "ELSE" => Some(Self::Else),
            "ENDIF" => Some(Self::Endif),
            "WHILE" => Some(Self::While),
            "ENDW" => Some(Self::Endw),
            _ => None,
        }
    }
}
