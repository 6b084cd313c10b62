//! One routine as a function of LLVM's: a block for each block, and a few instructions for each quadruple.
//!
//! There are no registers to allocate and no instructions to choose among. `clang` does both.
//!
//! ```text
//! ; (3) + SUM I i1
//! %1 = load i24, i24* @SUM.0
//! %2 = load i24, i24* @I.1
//! %i1 = add i24 %1, %2
//! ```

use indexmap::IndexSet;
use sicpas_base::word::{MAXINT, MININT};

use super::Unit;
use super::operations::{Type, literal};
use super::storage::{Location, names_of};
use crate::ids::{MAIN, RoutineId};
use crate::quad::listing::{Row, exit_has_row};
use crate::quad::{Address, Base, BlockId, ENTRY, Exit, Expression, NameId, Operand, Quad, QuadKind, Routine};
use crate::value::{Scalar, Value};

pub(super) struct Function<'a> {
    pub(super) unit: &'a Unit<'a>,
    pub(super) routine: &'a Routine,
    text: String,
    /// How many values and labels have been made up.
    values: u32,
    labels: u32,
    /// What `@rt.line` is known to hold.
    pub(super) line: Option<u32>,
}

/// The label of a block.
pub(super) fn label(block: BlockId) -> String {
    format!("block-{}", block.raw())
}

impl<'a> Function<'a> {
    pub(super) fn translate(unit: &'a Unit<'a>, routine: &'a Routine) -> String {
        let mut function = Self { unit, routine, text: String::new(), values: 0, labels: 0, line: None };
        function.prologue();
        for (id, block) in routine.blocks.iter_enumerated() {
            function.start(&label(id));
            function.line = None;
            for quad in &block.quads {
                function.comment(&unit.code.quad_rows(quad));
                function.quad(quad);
            }
            if exit_has_row(routine, id) {
                function.comment(unit.code.block_rows(routine, id).last());
            }
            function.exit(block.exit);
        }
        if unit.has_escapes {
            function.unwinding();
        }
        function.text + "}\n\n"
    }

    pub(super) fn write(&mut self, instruction: &str) {
        self.text += &format!("  {instruction}\n");
    }

    /// Writes an instruction that has a result, and gives that.
    pub(super) fn value(&mut self, instruction: &str) -> String {
        let name = format!("%{}", self.values);
        self.values += 1;
        self.write(&format!("{name} = {instruction}"));
        name
    }

    pub(super) fn new_label(&mut self, purpose: &str) -> String {
        self.labels += 1;
        format!("{purpose}-{}", self.labels)
    }

    pub(super) fn start(&mut self, label: &str) {
        self.text += &format!("{label}:\n");
    }

    fn comment<'r>(&mut self, rows: impl IntoIterator<Item = &'r Row>) {
        for row in rows {
            let number = row.number.map(|number| format!("({number}) ")).unwrap_or_default();
            self.write(&format!("; {number}{row}"));
        }
    }

    pub(super) fn record_size(&self) -> Option<u32> {
        self.unit.storage.record_sizes[self.routine.id]
    }

    /// The address of this activation's record.
    pub(super) fn record(&self) -> &'static str {
        if self.record_size().is_some() { "%own.record" } else { "0" }
    }

    /// The address of the record of this routine, or of one that surrounds it.
    pub(super) fn record_of(&mut self, owner: RoutineId) -> String {
        match owner {
            MAIN => "0".to_owned(),
            _ if owner == self.routine.id => self.record().to_owned(),
            _ => {
                let level = self.unit.code.routines[owner].level;
                self.value(&format!("call i24 @rt.outer(i24 {}, i24 {level})", self.record()))
            }
        }
    }

    fn prologue(&mut self) {
        let Self { unit, routine, .. } = *self;
        let signature = &unit.signatures[routine.id];
        let mut parameters = Vec::new();
        if self.record_size().is_some() {
            parameters.push("i24 %caller.record".to_owned());
        }
        for (position, ty) in signature.parameters.iter().enumerate() {
            parameters.push(format!("{ty} %argument-{position}"));
        }
        let name = unit.function_name(routine.id);
        self.text += &format!("define internal {} {name}({}) {{\n", signature.result_type(), parameters.join(", "));
        self.start("entry-0");
        for name in names_of(routine).collect::<IndexSet<_>>() {
            if let Location::Local(pointer) = &unit.storage.locations[&name] {
                let ty = self.type_of(Operand::Name(name));
                self.write(&format!("{pointer} = alloca {ty}"));
                self.write(&format!("store {ty} {}, {ty}* {pointer}", ty.zero()));
            }
        }
        if let Some(size) = self.record_size() {
            let level = routine.level;
            self.write(&format!("%own.record = call i24 @rt.enter(i24 %caller.record, i24 {level}, i24 {size})"));
        }
        for &name in &unit.storage.characters[routine.id] {
            self.store(name, "0");
        }
        for (position, &parameter) in routine.parameters.iter().enumerate() {
            self.store(parameter, &format!("%argument-{position}"));
        }
        for &(address, size) in &routine.cleared {
            let address = self.address(address);
            self.write(&format!("call void @XCLEAR(i24 {address}, i24 {size})"));
        }
        self.write(&format!("br label %{}", label(ENTRY)));
    }

    fn quad(&mut self, quad: &Quad) {
        if quad.may_fault(&self.unit.code.names)
            && let Some(source) = self.unit.source
        {
            let line = source.line(quad.origin.span);
            if self.line.replace(line) != Some(line) {
                self.write(&format!("store i32 {line}, i32* @rt.line"));
            }
        }
        match quad.kind {
            QuadKind::Assign { to, value: Expression::Copy(from), .. } if !self.is_value(to) => {
                let value = self.operand(from);
                self.store(to, &value);
            }
            QuadKind::Assign { to, value, traps } => {
                let instruction = self.expression(value, traps);
                self.assign(to, &instruction);
            }
            QuadKind::Store { to, from } => {
                let Operand::Memory(address, scalar) = to else { return };
                let address = self.address(address);
                let value = self.operand(from);
                self.store_at(&address, scalar, &value);
            }
            QuadKind::Check(check) => {
                let value = self.operand(check.value);
                let low = if check.tests_low { check.low } else { MININT };
                let high = if check.tests_high { check.high } else { MAXINT };
                self.write(&format!(
                    "call void @rt.check(i24 {value}, i24 {low}, i24 {high}, i24 {}, i24 {})",
                    check.kind as u32, check.scale
                ));
            }
            QuadKind::Call { callee, ref arguments, result } => self.call(callee, arguments, result),
        }
    }

    fn exit(&mut self, exit: Exit) {
        match exit {
            Exit::Fall(next) | Exit::Jump(next) => self.write(&format!("br label %{}", label(next))),
            Exit::Branch(branch) => {
                let holds = self.comparison(branch.relation, branch.left, branch.right);
                self.write(&format!(
                    "br i1 {holds}, label %{}, label %{}",
                    label(branch.taken),
                    label(branch.otherwise)
                ));
            }
            Exit::Return(value) => {
                let value = value.map(|value| self.operand(value));
                self.leave(value.as_deref());
            }
            Exit::Escape(owner, label) => self.escape(owner, label),
        }
    }

    /// Pops the record, and returns.
    pub(super) fn leave(&mut self, value: Option<&str>) {
        if self.record_size().is_some() {
            self.write("store i24 %own.record, i24* @rt.stack.top");
        }
        match self.unit.signatures[self.routine.id].result {
            Some(ty) => self.write(&format!("ret {ty} {}", value.unwrap_or(ty.zero()))),
            None => self.write("ret void"),
        }
    }

    pub(super) fn type_of(&self, operand: Operand) -> Type {
        Type::of(self.unit.code.names.data_type_for(operand))
    }

    /// Fetches an operand, and gives its value.
    pub(super) fn operand(&mut self, operand: Operand) -> String {
        match operand {
            Operand::Word(word) => word.to_string(),
            Operand::Real(bits) => literal(Value::Real(f64::from_bits(bits))),
            Operand::Name(name) => match &self.unit.storage.locations[&name] {
                Location::Value(value) => value.clone(),
                Location::Local(pointer) | Location::Global(pointer) => {
                    self.value(&format!("load {0}, {0}* {pointer}", self.type_of(operand)))
                }
                Location::Static(_) | Location::Record(_) => {
                    let (address, scalar) = self.place_of(name);
                    self.operand(Operand::Memory(address, scalar))
                }
            },
            Operand::Memory(address, scalar) => {
                let address = self.address(address);
                self.value(&format!("call {} @rt.load.{}(i24 {address})", self.type_of(operand), suffix(scalar)))
            }
            Operand::Address(address) => self.address(address),
            Operand::Entry(routine) => routine.raw().to_string(),
            Operand::Display => self.record().to_owned(),
        }
    }

    /// Where in memory the value of a variable is, and in what form. A character takes its whole word.
    fn place_of(&self, name: NameId) -> (Address, Scalar) {
        let is_real = self.type_of(Operand::Name(name)) == Type::Real;
        (Address::of(name, 0), if is_real { Scalar::Real } else { Scalar::Word })
    }

    fn address(&mut self, address: Address) -> String {
        let mut terms = Vec::new();
        let mut start = 0;
        if let Base::Name(name) = address.base {
            match self.unit.storage.locations[&name] {
                Location::Static(first_byte) => start = first_byte,
                Location::Record(offset) => {
                    start = offset;
                    terms.push(self.record_of(self.unit.code.names[name].owner));
                }
                _ => unreachable!("a name that is part of an address is in memory"),
            }
        }
        if let Some(index) = address.index {
            terms.push(self.operand(Operand::Name(index)));
        }
        let constant = address.plus(start as i32).offset;
        if constant != 0 || terms.is_empty() {
            terms.push(constant.to_string());
        }
        let mut sum = terms.remove(0);
        for term in terms {
            sum = self.value(&format!("add i24 {sum}, {term}"));
        }
        sum
    }

    fn is_value(&self, name: NameId) -> bool {
        matches!(self.unit.storage.locations[&name], Location::Value(_))
    }

    /// Writes an instruction, and gives its result to a name.
    pub(super) fn assign(&mut self, name: NameId, instruction: &str) {
        if let Location::Value(value) = &self.unit.storage.locations[&name] {
            self.write(&format!("{value} = {instruction}"));
        } else {
            let value = self.value(instruction);
            self.store(name, &value);
        }
    }

    fn store(&mut self, name: NameId, value: &str) {
        if let Location::Local(pointer) | Location::Global(pointer) = &self.unit.storage.locations[&name] {
            self.write(&format!("store {0} {value}, {0}* {pointer}", self.type_of(Operand::Name(name))));
        } else {
            let (address, scalar) = self.place_of(name);
            let address = self.address(address);
            self.store_at(&address, scalar, value);
        }
    }

    pub(super) fn store_at(&mut self, address: &str, scalar: Scalar, value: &str) {
        let ty = if scalar == Scalar::Real { Type::Real } else { Type::Word };
        self.write(&format!("call void @rt.store.{}(i24 {address}, {ty} {value})", suffix(scalar)));
    }
}

fn suffix(scalar: Scalar) -> &'static str {
    match scalar {
        Scalar::Byte => "byte",
        Scalar::Word => "word",
        Scalar::Real => "real",
    }
}
