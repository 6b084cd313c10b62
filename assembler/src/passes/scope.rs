//! Looking up the symbols of an expression.

use sicpas_base::spelling::did_you_mean;
use sicpas_base::{Message, message};

use super::Layout;
use crate::assembly::{Role, Symbol, SymbolKind};
use crate::dialect::Dialect;
use crate::expression::{Value, evaluate};
use crate::isa::Register;
use crate::mistake::{Checked, Mistake, shown};

/// What the symbols mean in one statement.
#[derive(Clone, Copy)]
pub(super) struct Scope<'l> {
    pub(super) layout: &'l Layout,
    pub(super) section: usize,
    /// The index of the line that `*` stands for.
    pub(super) line: usize,
    /// Whether to spend time on guessing what an unknown name was meant to be.
    pub(super) gives_advice: bool,
}

impl Scope<'_> {
    /// The value of an expression, once all symbols are defined.
    pub(super) fn evaluate<'a>(&self, text: &'a [u8]) -> Checked<'a, Value<'a>> {
        evaluate(text, &self.layout.encoding, &mut |name| self.look_up(name))
    }

    /// The value of an EQU, and whether it holds only if the program is not moved. SicTools does any arithmetic on
    /// addresses, such as adding two.
    pub(super) fn evaluate_equate<'a>(&self, text: &'a [u8]) -> Checked<'a, (Value<'a>, bool)> {
        match self.evaluate(text) {
            Err(mistake) if self.layout.dialect == Dialect::SicTools => {
                let value = evaluate(text, &self.layout.encoding, &mut |name| self.look_up(name).map(Value::pinned));
                Ok((value.or(Err(mistake))?, true))
            }
            value => Ok((value?, false)),
        }
    }

    fn look_up<'a>(&self, name: &'a [u8]) -> Checked<'a, Value<'a>> {
        self.value(name, self.find(name).ok_or_else(|| self.undefined(name))?)
    }

    /// The symbol `name`. `*` and the section's own name are symbols that no table holds.
    pub(super) fn find(&self, name: &[u8]) -> Option<Symbol> {
        let section = &self.layout.sections[self.section];
        let label = |address, block| Symbol {
            value: address as i32,
            kind: SymbolKind::Relative(block),
            line: usize::MAX,
            is_exported: false,
        };
        if name == b"*" {
            let line = &self.layout.lines[self.line];
            return Some(label(line.address, line.block));
        }
        let name = self.layout.dialect.key(name);
        let own_name = || (name == section.name).then(|| label(section.blocks[0].address, 0));
        section.symbols.get(&*name).copied().or_else(own_name)
    }

    pub(super) fn value<'a>(&self, name: &'a [u8], symbol: Symbol) -> Checked<'a, Value<'a>> {
        if self.layout.faulty.contains(&symbol.line) && self.layout.lines[symbol.line].role == Role::Equate {
            return Err(Mistake::consequence());
        }
        Ok(match symbol.kind {
            SymbolKind::Absolute => Value::absolute(symbol.value.into()),
            SymbolKind::Relative(_) => Value::relative(symbol.value.into()),
            SymbolKind::External => Value::external(name),
        })
    }

    pub(super) fn undefined<'a>(&self, name: &'a [u8]) -> Mistake<'a> {
        let help = self.gives_advice.then(|| self.advice(&self.layout.dialect.key(name))).flatten();
        Mistake::new(name, message!("undefined-symbol", name = shown(name))).maybe_help(help)
    }

    fn advice(&self, name: &str) -> Option<Message> {
        let sections = &self.layout.sections;
        let is_local = |symbol: &Symbol| symbol.kind != SymbolKind::External;
        if sections.iter().any(|section| section.name == name) {
            Some(message!("undefined-symbol.section", name))
        } else if let Some(owner) = sections.iter().find(|section| section.symbols.get(name).is_some_and(is_local)) {
            Some(message!("undefined-symbol.other-section", section = owner.name))
        } else if Register::from_name(name).is_some() {
            Some(message!("undefined-symbol.register"))
        } else if let Some(question) = did_you_mean(name, sections[self.section].symbols.keys().map(String::as_str)) {
            Some(question)
        } else if name.len() <= 6
            && name.bytes().all(|byte| byte.is_ascii_hexdigit())
            && name.contains(char::is_numeric)
        {
            Some(message!("undefined-symbol.hexadecimal", name))
        } else {
            Some(message!("undefined-symbol.help"))
        }
    }
}
