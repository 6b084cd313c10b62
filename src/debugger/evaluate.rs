//! What a name means where the program has stopped, and what it holds.
//!
//! An expression goes through the compiler's own parser. Its names are looked up by Pascal's scope rules from the chosen
//! frame, and the debug information says whether each variable is in memory, in a register, or nowhere.

use sicpas_assembler::float;
use sicpas_assembler::isa::{MEMORY_SIZE, Register};
use sicpas_base::Span;
use sicpas_compiler::check::scope::{Constant, Meaning};
use sicpas_compiler::check::typed::{self, Storage};
use sicpas_compiler::check::types::{TypeId, TypeKind, Types};
use sicpas_compiler::executable::{Activation, Executable, Location};
use sicpas_compiler::ids::{MAIN, RoutineId, VariableId};
use sicpas_compiler::syntax::tree::{
    Declaration, Expression, ExpressionKind, Operator, Prefix, Statement, StatementKind,
};
use sicpas_compiler::syntax::{self, tree};
use sicpas_simulator::Machine;

use super::points::register_bytes;
use super::{Answer, Debugger};
use crate::message;
use crate::program::variables::Shape;
use crate::program::{state, values};

/// What an expression stands for.
pub(super) struct Value {
    pub(super) shape: Shape,
    pub(super) home: Home,
}

pub(super) enum Home {
    /// With the routine and the record that it is part of, if it is local.
    Memory(u32, Option<(RoutineId, u32)>),
    Register(Register),
    /// A constant, or the result of arithmetic.
    Nowhere(Vec<u8>),
    OptimisedOut,
}

/// One frame of a Pascal program.
pub(super) struct Scope<'d> {
    pub(super) program: &'d typed::Program,
    executable: &'d Executable,
    source: &'d [u8],
    machine: &'d Machine,
    chain: Vec<Activation>,
    frame: usize,
}

impl Debugger {
    /// `None` unless the program is in Pascal.
    pub(super) fn scope(&self, frame: usize) -> Option<Scope<'_>> {
        let compiled = self.program.compiled()?;
        let (program, executable, source) = (compiled.typed.as_ref()?, &compiled.executable, compiled.source.bytes());
        Some(Scope { program, executable, source, machine: self.machine(), chain: self.activations(), frame })
    }
}

impl Value {
    pub(super) fn word(ty: TypeId, word: i32, types: &Types) -> Self {
        Self::constant(ty, word.to_be_bytes()[4 - types.size(ty) as usize..].to_vec())
    }

    fn constant(ty: TypeId, bytes: Vec<u8>) -> Self {
        Self { shape: Shape::Typed(ty), home: Home::Nowhere(bytes) }
    }

    /// Its `size` bytes.
    pub(super) fn bytes(&self, size: u32, machine: &Machine) -> Answer<Vec<u8>> {
        match &self.home {
            Home::Memory(address, _) => {
                let bytes = machine.memory().get(*address as usize..*address as usize + size as usize);
                bytes.map(<[u8]>::to_vec).ok_or(format!("address {address:06X} is outside memory"))
            }
            Home::Register(register) => {
                let mut bytes = register_bytes(machine, *register);
                Ok(bytes.split_off(bytes.len().saturating_sub(size as usize)))
            }
            Home::Nowhere(bytes) => Ok(bytes.clone()),
            Home::OptimisedOut => Err("a value that this needs is optimised out".to_owned()),
        }
    }
}

impl Scope<'_> {
    pub(super) fn routine(&self) -> RoutineId {
        self.chain.get(self.frame).map_or(MAIN, |activation| activation.routine)
    }

    pub(super) fn evaluate(&self, text: &str) -> Answer<Value> {
        // As the right side of an assignment, a name by itself is not taken for a call.
        let options = syntax::Options { dialect: Some(tree::Dialect::Standard), ..Default::default() };
        let (tree, diagnostics) = syntax::parse(&syntax::Scanned::of(&format!("it := {text}")), &options);
        match tree.block.statements.as_slice() {
            [Statement { kind: StatementKind::Assign(_, expression), .. }] if diagnostics.is_empty() => {
                self.value(expression, &self.open_records())
            }
            _ => Err(format!("`{text}` is not a Pascal expression")),
        }
    }

    /// The records of the WITH statements around the frame's position, outermost first.
    fn open_records(&self) -> Vec<(TypeId, u32)> {
        let mut written = Vec::new();
        let tree =
            syntax::parse(&syntax::Scanned::of(&String::from_utf8_lossy(self.source)), &syntax::Options::default()).0;
        if let Some(activation) = self.chain.get(self.frame) {
            withs_in_block(&tree.block, activation.span, &mut written);
        }
        written.into_iter().fold(Vec::new(), |mut open, record| {
            if let Ok(Value { shape: Shape::Typed(ty), home: Home::Memory(address, _) }) = self.value(record, &open) {
                open.push((ty, address));
            }
            open
        })
    }

    fn value(&self, expression: &Expression, open: &[(TypeId, u32)]) -> Answer<Value> {
        let types = &self.program.types;
        let value = |inner| self.value(inner, open);
        let word = |ty, number: i64| match i32::try_from(number) {
            Ok(word) if (-(1 << 23)..1 << 23).contains(&word) => Ok(Value::word(ty, word, types)),
            _ => Err(format!("{number} does not fit in an INTEGER")),
        };
        match &expression.kind {
            ExpressionKind::Integer(number) => word(Types::INTEGER, *number),
            ExpressionKind::Real(real) => Ok(Value::constant(Types::REAL, float::to_bytes(*real).to_vec())),
            ExpressionKind::Text(text) if text.len() == 1 => word(Types::CHAR, text[0].into()),
            ExpressionKind::Nil => word(Types::NIL, 0),
            ExpressionKind::Name(name) => self.named(&name.text, open),
            ExpressionKind::Parenthesised(inner) | ExpressionKind::Unary(Prefix::Plus, inner) => value(inner),
            ExpressionKind::Field(record, field) => self.select(value(record)?, &format!(".{}", field.text)),
            ExpressionKind::Element(..) => self.element(expression, String::new(), open),
            ExpressionKind::Target(pointer) => self.target(&value(pointer)?),
            ExpressionKind::Unary(Prefix::Minus, inner) => {
                self.arithmetic(&word(Types::INTEGER, 0)?, Operator::Subtract, &value(inner)?)
            }
            ExpressionKind::Unary(Prefix::Not, inner) => {
                self.arithmetic(&word(Types::BOOLEAN, 0)?, Operator::Equal, &value(inner)?)
            }
            ExpressionKind::Binary(operator, _, left, right) => {
                self.arithmetic(&value(left)?, *operator, &value(right)?)
            }
            _ => Err("the debugger makes no calls, sets or strings: it works on variables and numbers".to_owned()),
        }
    }

    fn named(&self, name: &str, open: &[(TypeId, u32)]) -> Answer<Value> {
        let (program, types) = (self.program, &self.program.types);
        let field = |&(ty, address)| {
            self.select(Value { shape: Shape::Typed(ty), home: Home::Memory(address, None) }, &format!(".{name}")).ok()
        };
        if let Some(field) = open.iter().rev().find_map(field) {
            return Ok(field);
        }
        match program.look_up(self.routine(), name).map(|(_, symbol)| &symbol.meaning) {
            Some(Meaning::Variable(variable)) => Ok(self.variable(*variable)),
            Some(Meaning::Constant(Constant::Word(word, ty))) => Ok(Value::word(*ty, *word, types)),
            Some(Meaning::Constant(Constant::Real(real))) => {
                Ok(Value::constant(Types::REAL, float::to_bytes(*real).to_vec()))
            }
            Some(Meaning::Constant(Constant::Set(bytes, ty))) => Ok(Value::constant(*ty, bytes.clone())),
            Some(Meaning::Constant(Constant::Text(text))) => {
                Ok(Value { shape: Shape::Bytes(text.len() as u32), home: Home::Nowhere(text.clone()) })
            }
            Some(&Meaning::Routine(routine))
                if program.surroundings(self.routine()).any(|active| active == routine) =>
            {
                let is_result = |it: &typed::Variable| it.owner == routine && it.name.eq_ignore_ascii_case(name);
                let result = program.routines[routine].result.or_else(|| program.variables.position(is_result));
                result.map(|result| self.variable(result)).ok_or(format!("`{name}` is a procedure, and has no value"))
            }
            Some(_) => Err(format!("`{name}` is not a variable or a constant")),
            None if name.eq_ignore_ascii_case("true") => Ok(Value::word(Types::BOOLEAN, 1, types)),
            None if name.eq_ignore_ascii_case("false") => Ok(Value::word(Types::BOOLEAN, 0, types)),
            None => {
                let guess =
                    message::nearest(name, self.visible().map(|variable| program.variables[variable].name.as_str()));
                let guess = guess.map(|guess| format!("; did you mean `{guess}`?")).unwrap_or_default();
                Err(format!("there is no `{name}` in scope in {}{guess}", self.executable.routine_name(self.routine())))
            }
        }
    }

    /// The variables that can be named from the frame, those of the innermost block first.
    pub(super) fn visible(&self) -> impl Iterator<Item = VariableId> {
        let (program, here) = (self.program, self.routine());
        let declared = program
            .surroundings(here)
            .flat_map(move |block| program.routines[block].scope.values().map(move |it| (block, it)));
        declared.filter_map(move |(block, symbol)| match symbol.meaning {
            Meaning::Variable(variable) if program.look_up(here, &symbol.name)?.0 == block => Some(variable),
            _ => None,
        })
    }

    pub(super) fn variable(&self, id: VariableId) -> Value {
        let variable = &self.program.variables[id];
        let owner = self.chain.iter().skip(self.frame).find(|activation| activation.routine == variable.owner);
        let record =
            owner.filter(|_| variable.storage == Storage::Automatic).and_then(|it| Some((it.routine, it.record?)));
        let home = match self.executable.location(id, &self.chain, self.frame, &state(self.machine)) {
            Location::Memory(address) => Home::Memory(address, record),
            Location::Register(register) => Home::Register(register),
            Location::OptimisedOut => Home::OptimisedOut,
        };
        let value = Value { shape: Shape::Typed(variable.ty), home };
        if variable.storage != Storage::Reference {
            return value;
        }
        let address = value.bytes(3, self.machine).map(|word| values::number(&word) as u32 & 0xFF_FFFF);
        Value { home: address.map_or(Home::OptimisedOut, |address| Home::Memory(address, None)), ..value }
    }

    /// The registers that must change along with a variable, because the code will look for its value there.
    pub(super) fn copies(&self, name: &str) -> Answer<Vec<Register>> {
        let meaning = self.program.look_up(self.routine(), name).map(|(_, symbol)| &symbol.meaning);
        let Some(&Meaning::Variable(variable)) = meaning else { return Ok(Vec::new()) };
        let is_hidden =
            |running: &Activation| self.frame > 0 && running.routine == self.program.variables[variable].owner;
        match self.chain.first().filter(|running| !is_hidden(running)) {
            Some(running) if self.program.variables[variable].storage != Storage::Reference => {
                let copies = self.executable.copies(variable, running);
                copies.ok_or(format!("`{name}` shares a register with another value here: step on, and try again"))
            }
            _ => Ok(Vec::new()),
        }
    }

    /// `a[i][j]` is gathered into `a[i,j]`, since in column order a row is no value by itself.
    fn element(&self, expression: &Expression, later: String, open: &[(TypeId, u32)]) -> Answer<Value> {
        let ExpressionKind::Element(array, subscripts) = &expression.kind else {
            return self.select(self.value(expression, open)?, &later);
        };
        let text = |subscript| {
            self.ordinal(&self.value(subscript, open)?).map(|(ty, word)| self.program.types.ordinal_text(ty, word))
        };
        let subscripts = subscripts.iter().map(text).collect::<Answer<Vec<_>>>()?;
        self.element(array, format!("[{}]{later}", subscripts.join(",")), open)
    }

    fn select(&self, whole: Value, selectors: &str) -> Answer<Value> {
        let (offset, ty) = values::select(&self.program.types, self.ty(&whole)?, selectors)?;
        let home = match whole.home {
            Home::Memory(address, record) => Home::Memory(address + offset, record),
            _ => Home::OptimisedOut,
        };
        Ok(Value { shape: Shape::Typed(ty), home })
    }

    fn target(&self, pointer: &Value) -> Answer<Value> {
        let &TypeKind::Pointer(ty) = self.program.types.kind(self.ty(pointer)?) else {
            return Err("only a pointer can be followed with `^`".to_owned());
        };
        match self.ordinal(pointer)?.1 as u32 {
            0 => Err("the pointer is nil".to_owned()),
            MEMORY_SIZE.. => Err("the pointer leads outside memory".to_owned()),
            address => Ok(Value { shape: Shape::Typed(ty), home: Home::Memory(address, None) }),
        }
    }

    fn ty(&self, value: &Value) -> Answer<TypeId> {
        if let Shape::Typed(ty) = value.shape {
            Ok(ty)
        } else {
            Err("a string constant can only be printed".to_owned())
        }
    }

    /// The type and the number of an ordinal value or a pointer.
    fn ordinal(&self, value: &Value) -> Answer<(TypeId, i32)> {
        let (types, ty) = (&self.program.types, self.ty(value)?);
        if types.scalar(ty).is_none() || ty == Types::REAL {
            return Err(format!("an ordinal value is needed, not {}", types.describe(ty)));
        }
        Ok((types.host(ty), values::number(&value.bytes(types.size(ty), self.machine)?)))
    }

    fn number(&self, value: &Value) -> Answer<f64> {
        match self.ty(value)? {
            Types::REAL => Ok(float::from_bytes(value.bytes(6, self.machine)?.try_into().unwrap_or_default())),
            _ => Ok(self.ordinal(value)?.1.into()),
        }
    }

    /// An `f64` holds any sum, product or quotient of two words well enough for both types.
    fn arithmetic(&self, left: &Value, operator: Operator, right: &Value) -> Answer<Value> {
        use Operator::*;
        let (types, a, b) = (&self.program.types, self.number(left)?, self.number(right)?);
        let truth = |holds: bool| Ok(Value::word(Types::BOOLEAN, holds.into(), types));
        let are_truths = [left, right].iter().all(|value| value.shape == Shape::Typed(Types::BOOLEAN));
        let result = match operator {
            Divide | Div | Mod if b == 0.0 => return Err("division by zero".to_owned()),
            Add => a + b,
            Subtract => a - b,
            Multiply => a * b,
            Divide => a / b,
            Div => (a / b).trunc(),
            Mod => a % b,
            Equal => return truth(a == b),
            NotEqual => return truth(a != b),
            Less => return truth(a < b),
            LessOrEqual => return truth(a <= b),
            Greater => return truth(a > b),
            GreaterOrEqual => return truth(a >= b),
            And if are_truths => return truth(a * b != 0.0),
            Or if are_truths => return truth(a + b != 0.0),
            _ => return Err(format!("the debugger does not work out `{}` of these", operator.spelling())),
        };
        if operator == Divide || [left, right].iter().any(|value| value.shape == Shape::Typed(Types::REAL)) {
            let real = float::round(result).map_err(|overflow| overflow.to_string())?;
            return Ok(Value::constant(Types::REAL, float::to_bytes(real).to_vec()));
        }
        let fits = (-8_388_608.0..8_388_608.0).contains(&result);
        fits.then(|| Value::word(Types::INTEGER, result as i32, types))
            .ok_or(format!("{result} does not fit in an INTEGER"))
    }
}

fn withs_in_block<'t>(block: &'t tree::Block, at: Span, records: &mut Vec<&'t Expression>) {
    for declaration in &block.declarations {
        if let Declaration::Routine(routine) = declaration {
            routine.block.iter().for_each(|inner| withs_in_block(inner, at, records));
        }
    }
    block.statements.iter().for_each(|statement| withs(statement, at, records));
}

/// Adds the records of the WITH statements in `statement` whose bodies have `at` in them.
fn withs<'t>(statement: &'t Statement, at: Span, records: &mut Vec<&'t Expression>) {
    use StatementKind::*;
    let parts: Vec<&Statement> = match &statement.kind {
        With(opened, body) if body.span.range().contains(&(at.start as usize)) => {
            records.extend(opened);
            vec![body]
        }
        Compound(statements) | Repeat(statements, _) => statements.iter().collect(),
        If(_, then, otherwise) => [&**then].into_iter().chain(otherwise.as_deref()).collect(),
        Case(_, arms, otherwise) => arms.iter().map(|arm| &arm.1).chain(otherwise.iter().flatten()).collect(),
        While(_, body) | Labelled(_, body) => vec![body],
        For(heading) => vec![&heading.body],
        _ => Vec::new(),
    };
    parts.into_iter().for_each(|part| withs(part, at, records));
}
