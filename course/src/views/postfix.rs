//! Postfix notation, and its evaluation with a stack.

use sicpas_assembler::float;
use sicpas_base::{Message, message};
use sicpas_compiler::check::typed::Program;
use sicpas_compiler::check::types::{TypeId, Types};
use sicpas_compiler::ids::{MAIN, VariableId};
use sicpas_compiler::operator::Binary;
use sicpas_compiler::postfix::{self, Step, Symbol, SymbolKind};
use sicpas_compiler::quad::listing::{binary_name, relation_sign, unary_name};
use sicpas_compiler::value::{Scalar, Value};

use super::ast::{callee_name, label_name, ranges};
use super::{Session, View};
use crate::IS_WHOLE;
use crate::failure::{Failure, Outcome};
use crate::page::Page;
use crate::program::blocks::Blocks;
use crate::program::values;
use crate::program::variables::Variables;
use crate::settings::{PARSING, Setting};
use crate::source::Language::Pascal;
use crate::table::{Table, row};

pub(super) const POSTFIX: View =
    View { name: "postfix", reads: &[Pascal], takes: &[PARSING, &[Setting::Routine, Setting::Set]], show };

/// A deeper stack is shown from this far below its top.
const DEEPEST_STACK: usize = 12;

/// An entry of the stack that would be longer than this is shown as the number of the symbol that pushed it.
const LONGEST_ENTRY: usize = 32;

fn show(session: &Session, page: &mut Page) -> Outcome {
    if !IS_WHOLE {
        return Err(Failure::left_out());
    }
    let program = session.checked()?;
    let source = session.source()?;
    let blocks = Blocks::of(program);
    let chosen = blocks.chosen(session.settings.routine.as_deref())?;
    let given = given_values(session, program)?;
    if !given.is_empty() && !chosen.contains(&MAIN) {
        return Err(Failure::usage(message!("postfix-set-in-routine")));
    }
    let mut table = Table::new(message!("postfix-title"), ["n", "symbol", "action", "stack", "routine"]);
    let mut strings = Table::new(message!("postfix-strings-title"), ["line", "postfix"]);
    for &routine in &chosen {
        let symbols = postfix::translate(program, routine);
        let steps = postfix::evaluate(program, &symbols, if routine == MAIN { &given } else { &[] });
        let mut speller = Speller { program, symbols: &symbols, steps: &steps, entries: Vec::new() };
        let mut statement = Vec::new();
        for (position, (symbol, step)) in symbols.iter().zip(&steps).enumerate() {
            let number = table.rows.len() + 1;
            let text = speller.symbol(symbol);
            let action = speller.perform(position, &text, number);
            table.push(row![number, &text, action, speller.stack(position), blocks.name(routine)]);
            statement.push(text);
            let is_label = matches!(symbol.kind, SymbolKind::Label(_) | SymbolKind::Landing(_));
            let empties_the_stack = step.below.is_none() && symbol.result.is_none();
            if empties_the_stack && !is_label || position + 1 == symbols.len() {
                strings.push(row![source.line(symbol.span), statement.join(" ")]);
                statement.clear();
            }
        }
    }
    page.table(if chosen.len() > 1 { table } else { table.without("routine") })?;
    page.table(strings)
}

/// The values of `--set`.
fn given_values(session: &Session, program: &Program) -> Outcome<Vec<(VariableId, Value)>> {
    // No memory is laid out here, so a variable's number serves as its address.
    let variables = Variables::of_pascal(program, |variable| Some(variable.raw()));
    let presets = variables.presets(&session.settings.set)?;
    let mut given = Vec::new();
    for ((name, _), (_, bytes)) in session.settings.set.iter().zip(presets) {
        let not_simple = || Failure::usage(message!("postfix-set-not-simple", name));
        let whole = variables.all.iter().find(|it| it.name.eq_ignore_ascii_case(name)).ok_or_else(not_simple)?;
        let variable = VariableId::from_raw(whole.address);
        let value = match program.types.scalar(program.variables[variable].ty).ok_or_else(not_simple)? {
            Scalar::Real => Value::Real(float::from_bytes(bytes.try_into().unwrap_or_default())),
            Scalar::Byte | Scalar::Word => Value::Word(values::number(&bytes)),
        };
        given.push((variable, value));
    }
    Ok(given)
}

struct Speller<'a> {
    program: &'a Program,
    symbols: &'a [Symbol<'a>],
    steps: &'a [Step],
    /// What each symbol so far has pushed: a value, or else the expression for it.
    entries: Vec<String>,
}

impl Speller<'_> {
    fn value(&self, value: Value, ty: Option<TypeId>) -> String {
        match value {
            Value::Word(word) => self.program.types.ordinal_text(ty.unwrap_or(Types::INTEGER), word),
            Value::Real(real) => values::real(real),
        }
    }

    /// Constants and operators are spelt as in the quadruples.
    fn symbol(&self, symbol: &Symbol) -> String {
        let Program { types, variables, .. } = self.program;
        match symbol.kind {
            SymbolKind::Constant(value) => match self.value(value, symbol.result) {
                text if text.starts_with('-') => format!("#({text})"),
                text if text.starts_with(|first: char| first.is_ascii_digit()) => format!("#{text}"),
                text => text,
            },
            SymbolKind::Bytes(bytes) => values::show(types, symbol.result.unwrap_or(Types::INTEGER), bytes),
            SymbolKind::Value(variable) | SymbolKind::Variable(variable) => variables[variable].name.clone(),
            SymbolKind::Routine(name) => name.to_owned(),
            SymbolKind::Unary(operator) => unary_name(operator).to_owned(),
            SymbolKind::Binary(Binary::Divide) if symbol.result == Some(Types::REAL) => "/".to_owned(),
            SymbolKind::Binary(operator) => binary_name(operator).to_owned(),
            SymbolKind::Compare(relation) => relation_sign(relation).to_owned(),
            SymbolKind::And => "AND".to_owned(),
            SymbolKind::Or => "OR".to_owned(),
            SymbolKind::Not => "NOT".to_owned(),
            SymbolKind::Among(ty, members) => format!("IN[{}]", ranges(types, ty, members)),
            SymbolKind::Element => format!("[{}]", ",".repeat(symbol.operands.saturating_sub(2))),
            SymbolKind::Field(name) => format!(".{name}"),
            SymbolKind::Target => "^".to_owned(),
            SymbolKind::Assign => ":=".to_owned(),
            SymbolKind::Bind => "WITH".to_owned(),
            SymbolKind::Call(call) => format!("{}({})", callee_name(self.program, call), symbol.operands),
            SymbolKind::Label(label) => format!("L{label}:"),
            SymbolKind::Jump(label) => format!("J(L{label})"),
            SymbolKind::JumpIfFalse(label) => format!("JF(L{label})"),
            SymbolKind::Case(ty, ref arms, otherwise) => {
                let arms: String =
                    arms.iter().map(|(arm, to)| format!("{}: L{to}; ", ranges(types, ty, arm))).collect();
                format!("CASE({arms}L{otherwise})")
            }
            SymbolKind::For(heading, done) => format!("{}(L{done})", if heading.down { "DOWNTO" } else { "TO" }),
            SymbolKind::Next(label) => format!("NEXT(L{label})"),
            SymbolKind::Goto(label) => format!("GOTO({})", label_name(self.program, label)),
            SymbolKind::Landing(label) => format!("{}:", label_name(self.program, label)),
            SymbolKind::Exit => "RETURN".to_owned(),
        }
    }

    /// Notes the entry that the next symbol pushes, and says what it does.
    fn perform(&mut self, position: usize, text: &str, number: usize) -> Option<Message> {
        let symbol = &self.symbols[position];
        let step = &self.steps[position];
        let operands: Vec<&str> = step.operands.iter().map(|&entry| self.entries[entry].as_str()).collect();
        let (expression, needs_brackets) = self.infix(symbol, text, &operands);
        let value = step.value.map(|value| self.value(value, symbol.result));
        let action = match (&symbol.kind, operands.as_slice()) {
            _ if let Some(fault) = &step.fault => {
                let reason = fault.diagnostic(&self.program.types.encoding.as_hint()).message;
                Some(message!("postfix-fault", expression, reason))
            }
            (SymbolKind::Assign, [target, value]) => Some(message!("postfix-store", value, target)),
            (SymbolKind::Bind, [name, place]) => Some(message!("postfix-bind", name, place)),
            (SymbolKind::Call(_), _) => Some(message!("postfix-call", expression)),
            (SymbolKind::JumpIfFalse(_), [condition]) => Some(message!("postfix-jump-unless", condition)),
            (SymbolKind::Case(..), [selector]) => Some(message!("postfix-case", selector)),
            (SymbolKind::For(..), [name, first, last]) => Some(message!("postfix-count", name, first, last)),
            (_, []) => symbol.result.map(|_| message!("postfix-push")),
            _ if let Some(value) = &value => Some(message!("postfix-result", expression, value)),
            _ => Some(message!("postfix-apply", expression)),
        };
        self.entries.push(match value {
            Some(value) => value,
            None if expression.chars().count() > LONGEST_ENTRY => format!("({number})"),
            None if needs_brackets => format!("({expression})"),
            None => expression,
        });
        action
    }

    /// A symbol with its operands, as Pascal would have it, and whether that needs brackets as an operand.
    fn infix(&self, symbol: &Symbol, text: &str, operands: &[&str]) -> (String, bool) {
        match (&symbol.kind, operands) {
            (SymbolKind::Call(call), _) => {
                (format!("{}({})", callee_name(self.program, call), operands.join(", ")), false)
            }
            (SymbolKind::Element, [array, subscripts @ ..]) => (format!("{array}[{}]", subscripts.join(", ")), false),
            (SymbolKind::Field(_) | SymbolKind::Target, [whole]) => (format!("{whole}{text}"), false),
            (SymbolKind::Among(..), [value]) => (format!("{value} {text}"), true),
            (_, [operand]) => (format!("{text} {operand}"), true),
            (_, [left, right]) => (format!("{left} {text} {right}"), true),
            _ => (text.to_owned(), false),
        }
    }

    /// The stack after a symbol, with its top at the right.
    fn stack(&self, position: usize) -> String {
        let top = if self.symbols[position].result.is_some() { Some(position) } else { self.steps[position].below };
        let downward = std::iter::successors(top, |&entry| self.steps[entry].below);
        let mut shown: Vec<&str> = downward.take(DEEPEST_STACK + 1).map(|entry| self.entries[entry].as_str()).collect();
        if let Some(deepest) = shown.get_mut(DEEPEST_STACK) {
            *deepest = "...";
        }
        shown.reverse();
        shown.join(" ")
    }
}
