//! The rules that every pass may rely on, and must leave true.

use crate::flow::{Effects, Graph, Liveness};
use crate::quad::{DataType, ENTRY, Exit, Expression, Operand, QuadKind, Quadruples, Routine, Unary};

impl Quadruples {
    /// Checks that the quadruples are well formed, and otherwise says which rule is broken where.
    pub(crate) fn verify(&self) -> Result<(), String> {
        let effects = Effects::of(self);
        self.routines.iter().try_for_each(|routine| {
            self.verify_routine(routine, &effects).map_err(|rule| format!("in {}: {rule}", routine.name))
        })
    }

    fn verify_routine(&self, routine: &Routine, effects: &Effects) -> Result<(), String> {
        let require = |holds: bool, row: u32, rule: &str| if holds { Ok(()) } else { Err(format!("({row}) {rule}")) };
        for (id, block) in routine.blocks.iter_enumerated() {
            let row = block.exit_origin.row;
            let exists = |next| next != ENTRY && next < routine.blocks.next_idx();
            require(block.exit.successors().all(exists), row, "jumps to no block")?;
            let (falls_to, alike) = match block.exit {
                Exit::Fall(next) => (next, true),
                Exit::Branch(branch) => {
                    (branch.otherwise, self.names.is_real(branch.left) == self.names.is_real(branch.right))
                }
                _ => (id + 1, true),
            };
            require(falls_to == id + 1, row, "falls into a block that is not the next")?;
            require(alike, row, "compares a word with a real")?;
            for name in block
                .operands()
                .filter_map(Operand::used_name)
                .chain(block.quads.iter().filter_map(|quad| quad.result()))
            {
                require(self.names[name].data_type.scalar().is_some(), row, "has a large value as an operand")?;
                require(
                    !self.names.is_temporary(name) || self.names[name].owner == routine.id,
                    row,
                    "has another routine's temporary",
                )?;
            }
            for quad in &block.quads {
                require(self.is_well_typed(&quad.kind), quad.origin.row, "mixes words and reals")?;
            }
        }
        let liveness = Liveness::of(routine, &Graph::of(routine), effects.within(routine, &self.names));
        let mut wanted = routine.entries().flat_map(|entry| liveness.before[entry].iter());
        match wanted.find(|&name| self.names.is_temporary(name)) {
            Some(name) => Err(format!("{} may be used before it is set", self.spell_name(name))),
            None => Ok(()),
        }
    }

    fn is_well_typed(&self, kind: &QuadKind) -> bool {
        let is_real = |operand| self.names.is_real(operand);
        match *kind {
            QuadKind::Assign { to, value, .. } => {
                let converts = matches!(value, Expression::Unary(Unary::Float | Unary::Fix, _));
                value
                    .operands()
                    .all(|operand| is_real(operand) == ((self.names[to].data_type == DataType::Real) != converts))
            }
            QuadKind::Store { to, from } => to.is_memory() && is_real(to) == is_real(from),
            QuadKind::Check(check) => !is_real(check.value),
            QuadKind::Call { .. } => true,
        }
    }
}
