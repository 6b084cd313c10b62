//! Triples: quadruples without the result field. A later triple names a value by the number of the one that computed it.
//!
//! ```text
//! quadruples               triples
//! +   A   B   i1           (1)  +   A    B
//! *   i1  C   i2           (2)  *   (1)  C
//! :=  i2      X            (3)  :=  X    (2)
//! ```
//!
//! That saves the temporaries, and costs freedom: to move a triple is to change its number everywhere. *Indirect*
//! triples win it back. The order of execution is a separate list of pointers to triples, which an optimiser can
//! rearrange, and a triple that is needed twice is stored once.

use rustc_hash::FxHashMap;

use super::listing::{exit_has_row, relation_sign};
use super::{Address, Base, BlockId, Callee, Exit, Expression, NameId, Operand, Quad, QuadKind, Quadruples, Routine};
use crate::ids::RoutineId;

/// An operation and its two operands.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Triple {
    /// The operation.
    pub operation: &'static str,
    /// Its operands.
    pub fields: [Field; 2],
    /// What it does.
    pub kind: TripleKind,
    /// The routine that it is part of.
    pub routine: RoutineId,
}

/// An operand of a triple.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    /// There is none.
    Empty,
    /// A name or a constant, as the quadruples spell it.
    Text(String),
    /// The value of the triple at this position.
    Value(usize),
    /// A jump's target: a position in the order of execution.
    Target(usize),
}

/// What a triple does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TripleKind {
    /// It only computes a value.
    Computation,
    /// It assigns, checks or gives an argument.
    Effect,
    /// It calls, jumps or returns.
    Transfer,
}

/// Triples that are executed through a list of pointers.
#[derive(Clone, Debug, Default)]
pub struct IndirectTriples {
    /// The position of each triple to execute, in order.
    pub order: Vec<usize>,
    /// The triples, in no order that matters.
    pub triples: Vec<Triple>,
}

impl Quadruples {
    /// The program as triples, in the order of its rows.
    pub fn triples(&self) -> Vec<Triple> {
        let mut writer = Writer {
            program: self,
            routine: crate::ids::MAIN,
            triples: Vec::new(),
            assignments: FxHashMap::default(),
            computed_by: FxHashMap::default(),
            starts: FxHashMap::default(),
            jumps: Vec::new(),
        };
        for routine in self.in_order() {
            writer.routine(routine);
        }
        for (jump, target) in writer.jumps {
            writer.triples[jump].fields[1] = Field::Target(writer.starts[&target]);
        }
        writer.triples
    }
}

struct Writer<'a> {
    program: &'a Quadruples,
    routine: RoutineId,
    triples: Vec<Triple>,
    /// How many quadruples of the routine set each name. One that is used before the row that sets it counts as two.
    assignments: FxHashMap<NameId, u32>,
    /// The triple that stands for each temporary that has gone.
    computed_by: FxHashMap<NameId, usize>,
    /// The first triple of each block.
    starts: FxHashMap<(RoutineId, BlockId), usize>,
    /// Each jump, and the block that it leads to.
    jumps: Vec<(usize, (RoutineId, BlockId))>,
}

impl Writer<'_> {
    fn routine(&mut self, routine: &Routine) {
        self.routine = routine.id;
        self.assignments.clear();
        for block in &routine.blocks {
            for quad in &block.quads {
                self.count(quad.operands(), quad.result());
            }
            self.count(block.exit.operands(), None);
        }
        for (id, block) in routine.blocks.iter_enumerated() {
            self.starts.insert((routine.id, id), self.triples.len());
            for quad in &block.quads {
                self.quad(quad);
            }
            if exit_has_row(routine, id) {
                self.exit(block.exit);
            }
        }
    }

    fn count(&mut self, operands: impl Iterator<Item = Operand>, result: Option<NameId>) {
        for name in operands.filter_map(Operand::used_name) {
            self.assignments.entry(name).or_insert(1);
        }
        if let Some(name) = result {
            *self.assignments.entry(name).or_default() += 1;
        }
    }

    fn write(&mut self, kind: TripleKind, operation: &'static str, first: Field, second: Field) -> usize {
        self.triples.push(Triple { operation, fields: [first, second], kind, routine: self.routine });
        self.triples.len() - 1
    }

    fn quad(&mut self, quad: &Quad) {
        match quad.kind {
            QuadKind::Assign { to, value: Expression::Copy(from), .. } => {
                let from = self.operand(from);
                self.write(TripleKind::Effect, ":=", self.name(to), from);
            }
            QuadKind::Assign { to, value, .. } => {
                let mut fields = [Field::Empty, Field::Empty];
                for (field, operand) in fields.iter_mut().zip(value.operands()) {
                    *field = self.operand(operand);
                }
                let [first, second] = fields;
                let triple = self.write(TripleKind::Computation, self.program.operation(value), first, second);
                self.keep(triple, to);
            }
            QuadKind::Store { to, from } => {
                let from = self.operand(from);
                let to = to.address().map_or(Field::Empty, |address| self.element("[]=", address));
                self.write(TripleKind::Effect, ":=", to, from);
            }
            QuadKind::Check(check) => {
                let value = self.operand(check.value);
                self.write(TripleKind::Effect, "CHECK", value, Field::Text(check.tested_range()));
            }
            QuadKind::Call { callee, ref arguments, result } => {
                let mut arguments: Vec<_> = arguments.iter().map(|&argument| self.argument(argument)).collect();
                let name = match callee {
                    Callee::Routine(routine) => Field::Text(self.program.routines[routine].name.clone()),
                    Callee::Runtime(name) => Field::Text(name.to_owned()),
                    Callee::Indirect => arguments.remove(0),
                };
                let call = self.write(TripleKind::Transfer, "CALL", name, Field::Empty);
                for argument in arguments {
                    self.write(TripleKind::Effect, "PARAM", argument, Field::Empty);
                }
                if let Some(result) = result {
                    self.keep(call, result);
                }
            }
        }
    }

    /// A temporary that only one quadruple sets is replaced by the triple's number. Any other name needs an assignment.
    fn keep(&mut self, triple: usize, name: NameId) {
        if self.program.names.is_temporary(name) && self.assignments[&name] == 1 {
            self.computed_by.insert(name, triple);
        } else {
            self.write(TripleKind::Effect, ":=", self.name(name), Field::Value(triple));
        }
    }

    /// A conditional jump has three operands, so it takes two triples: a comparison, and a jump if that is true.
    fn exit(&mut self, exit: Exit) {
        let (operation, first, target) = match exit {
            Exit::Fall(next) | Exit::Jump(next) => ("J", Field::Empty, Some((self.routine, next))),
            Exit::Branch(branch) => {
                let left = self.operand(branch.left);
                let right = self.operand(branch.right);
                let comparison = self.write(TripleKind::Computation, relation_sign(branch.relation), left, right);
                ("JT", Field::Value(comparison), Some((self.routine, branch.taken)))
            }
            Exit::Return(value) => ("RETURN", value.map_or(Field::Empty, |value| self.operand(value)), None),
            Exit::Escape(owner, label) => {
                let routine = &self.program.routines[owner];
                let landing = routine.landings.iter().find(|landing| landing.0 == label);
                ("GOTO", Field::Text(routine.name.clone()), landing.map(|landing| (owner, landing.1)))
            }
        };
        let jump = self.write(TripleKind::Transfer, operation, first, Field::Empty);
        if let Some(target) = target {
            self.jumps.push((jump, target));
        }
    }

    fn name(&self, name: NameId) -> Field {
        match self.computed_by.get(&name) {
            Some(&triple) => Field::Value(triple),
            None => Field::Text(self.program.spell_name(name)),
        }
    }

    fn operand(&mut self, operand: Operand) -> Field {
        match operand {
            Operand::Name(name) => self.name(name),
            Operand::Memory(address, _) => self.element("=[]", address),
            Operand::Address(address) if address.index.is_some() => self.element("[]=", address),
            _ => Field::Text(self.program.spell(operand)),
        }
    }

    /// As in a PARAM row, an address has no `#`.
    fn argument(&mut self, operand: Operand) -> Field {
        match operand {
            Operand::Address(address) if address.index.is_none() => Field::Text(self.program.spell_address(address)),
            _ => self.operand(operand),
        }
    }

    /// A triple that finds an element, from its array and its offset, or from a pointer and an offset.
    fn element(&mut self, operation: &'static str, address: Address) -> Field {
        let constant = Field::Text(self.program.spell(Operand::Word(address.offset)));
        let (start, offset) = match (address.base, address.index) {
            (Base::Name(array), None) => (self.name(array), constant),
            (Base::Name(array), Some(index)) if address.offset == 0 => (self.name(array), self.name(index)),
            (Base::Name(array), Some(index)) => {
                let sum = self.write(TripleKind::Computation, "+", self.name(index), constant);
                (self.name(array), Field::Value(sum))
            }
            (Base::Heap | Base::Unknown, pointer) => (pointer.map_or(Field::Empty, |it| self.name(it)), constant),
        };
        Field::Value(self.write(TripleKind::Computation, operation, start, offset))
    }
}

impl IndirectTriples {
    /// Stores equal triples once, wherever that keeps the meaning.
    ///
    /// A triple holds one value at a time. So it may be executed again only when its last value is no longer needed, or
    /// when nothing has changed since, so that it will compute the same again.
    pub fn of(direct: &[Triple]) -> Self {
        let (last_uses, crosses_a_jump) = lifetimes(direct);
        let mut indirect = Self::default();
        let mut stored: FxHashMap<Triple, usize> = FxHashMap::default();
        // For each stored triple: the last position that needs its value, and when the variables in it were read.
        let mut needed_until: Vec<usize> = Vec::new();
        let mut read_at: Vec<usize> = Vec::new();
        // How many triples have had a chance to change a variable.
        let mut now = 0;
        for (position, original) in direct.iter().enumerate() {
            let mut triple = original.clone();
            let mut oldest = now;
            for field in &mut triple.fields {
                if let Field::Value(operand) = field {
                    *operand = indirect.order[*operand];
                    oldest = oldest.min(read_at[*operand]);
                }
            }
            let may_share = triple.kind != TripleKind::Transfer && !crosses_a_jump[position];
            let is_free = |&slot: &usize| needed_until[slot] <= position || read_at[slot] == now && oldest == now;
            let slot = match stored.get(&triple).copied().filter(|slot| may_share && is_free(slot)) {
                Some(slot) => slot,
                None => {
                    let slot = indirect.triples.len();
                    if may_share {
                        stored.insert(triple.clone(), slot);
                    }
                    indirect.triples.push(triple);
                    needed_until.push(0);
                    read_at.push(0);
                    slot
                }
            };
            needed_until[slot] = needed_until[slot].max(last_uses[position]);
            read_at[slot] = oldest;
            indirect.order.push(slot);
            if original.kind != TripleKind::Computation {
                now += 1;
            }
        }
        indirect
    }
}

/// For each triple, the last one that uses its value, and whether control may come or go on the way there.
fn lifetimes(triples: &[Triple]) -> (Vec<usize>, Vec<bool>) {
    let mut last_uses: Vec<usize> = (0..triples.len()).collect();
    let mut starts_a_block = vec![false; triples.len() + 1];
    for (position, triple) in triples.iter().enumerate() {
        starts_a_block[position + 1] |= triple.kind == TripleKind::Transfer;
        for field in &triple.fields {
            match *field {
                Field::Value(operand) => last_uses[operand] = position,
                Field::Target(target) => starts_a_block[target] = true,
                Field::Empty | Field::Text(_) => {}
            }
        }
    }
    let mut blocks = Vec::new();
    let mut block = 0;
    for starts in starts_a_block {
        block += usize::from(starts);
        blocks.push(block);
    }
    let crosses = last_uses.iter().enumerate().map(|(position, &last)| blocks[position] != blocks[last]).collect();
    (last_uses, crosses)
}
