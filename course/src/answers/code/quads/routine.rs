//! The quadruples of one routine, whoever wrote them, with names and jumps resolved.
//!
//! The compiler's own form needs the type of every temporary and address, which a table does not give. This one needs
//! none: an array is a value for each offset, and a temporary is whatever was last put in it.

use std::collections::HashMap;

use sicpas_compiler::operator::{Binary, Relation, Unary};
use sicpas_compiler::value::Value;

use super::declarations::Variable;

/// A position in [`Names`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Name(pub(super) usize);

/// All that pointers and VAR parameters lead to, taken as one array.
pub(super) const HEAP: Name = Name(0);

/// The names of the routines that are compared. They share their variables, and each has its own temporaries.
pub(super) struct Names(pub(super) Vec<Named>);

pub(super) struct Named {
    pub(super) variable: Variable,
    pub(super) is_temporary: bool,
    /// Whether its last value is part of what the routine does.
    pub(super) is_result: bool,
}

impl Names {
    pub(super) fn new() -> Self {
        let variable = Variable { spelling: "@".to_owned(), is_array: true, is_shared: true, ..Variable::default() };
        Self(vec![Named { variable, is_temporary: false, is_result: true }])
    }

    pub(super) fn add(&mut self, named: Named) -> Name {
        self.0.push(named);
        Name(self.0.len() - 1)
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Name> + use<> {
        (0..self.0.len()).map(Name)
    }

    pub(super) fn results(&self) -> impl Iterator<Item = Name> {
        self.all().filter(|&name| self[name].is_result)
    }

    pub(super) fn shared(&self) -> impl Iterator<Item = Name> {
        self.all().filter(|&name| self[name].variable.is_shared)
    }

    pub(super) fn is_array(&self, name: Name) -> bool {
        self[name].variable.is_array
    }

    pub(super) fn spelling(&self, name: Name) -> &str {
        &self[name].variable.spelling
    }
}

impl std::ops::Index<Name> for Names {
    type Output = Named;

    fn index(&self, name: Name) -> &Named {
        &self.0[name.0]
    }
}

/// The start of `base`, plus the values of `pointer` and `index`, plus `offset`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Address {
    pub(super) base: Option<Name>,
    pub(super) pointer: Option<Name>,
    pub(super) index: Option<Name>,
    pub(super) offset: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Operand {
    Constant(Value),
    Name(Name),
    /// The value at an address.
    Memory(Address),
    /// The address itself.
    Address(Address),
}

impl Operand {
    /// The names whose values it needs.
    pub(super) fn reads(self) -> impl Iterator<Item = Name> {
        let names = match self {
            Self::Constant(_) => [None; 3],
            Self::Name(name) => [Some(name), None, None],
            Self::Memory(address) => [Some(address.base.unwrap_or(HEAP)), address.pointer, address.index],
            Self::Address(address) => [None, address.pointer, address.index],
        };
        names.into_iter().flatten()
    }

    pub(super) fn rename(&mut self, mut new: impl FnMut(Name) -> Name) {
        match self {
            Self::Constant(_) => {}
            Self::Name(name) => *name = new(*name),
            Self::Memory(address) | Self::Address(address) => {
                for name in [&mut address.base, &mut address.pointer, &mut address.index].into_iter().flatten() {
                    *name = new(*name);
                }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Operation {
    Copy,
    Unary(Unary),
    Binary(Binary),
}

/// What a step does. A target is the position of a step.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Action {
    Assign(Operation),
    Jump(usize),
    Branch(Relation, usize),
    /// Takes one number from the input.
    Read,
    /// The callee is in capitals. One of the program's own may read and change whatever is shared.
    Call {
        callee: String,
        is_own: bool,
    },
    Return,
    /// Does nothing, but says that a proper run has its operand in this range.
    Assume(i32, i32),
}

#[derive(Clone, Debug)]
pub(super) struct Step {
    pub(super) action: Action,
    pub(super) operands: Vec<Operand>,
    /// A name, or a place in memory.
    pub(super) result: Option<Operand>,
    /// The position of its row in the table, from 1.
    pub(super) row: usize,
}

impl Step {
    pub(super) fn target(&self) -> Option<usize> {
        if let Action::Jump(target) | Action::Branch(_, target) = self.action { Some(target) } else { None }
    }

    /// The name that it sets, or the array of which it sets a part.
    pub(super) fn written(&self) -> Option<Name> {
        self.result?.reads().next()
    }

    /// The names whose values it needs, with those in the address of its result.
    pub(super) fn reads(&self) -> impl Iterator<Item = Name> {
        let in_result = self.result.into_iter().flat_map(|result| result.reads().skip(1));
        self.operands.iter().flat_map(|operand| operand.reads()).chain(in_result)
    }

    pub(super) fn rename(&mut self, mut new: impl FnMut(Name) -> Name) {
        for operand in self.operands.iter_mut().chain(&mut self.result) {
            operand.rename(&mut new);
        }
    }

    pub(super) fn does_the_same_as(&self, other: &Self) -> bool {
        (&self.action, &self.operands, self.result) == (&other.action, &other.operands, other.result)
    }
}

/// The last step is a return that stands for the end of the rows.
#[derive(Clone, Debug)]
pub(super) struct Routine {
    pub(super) steps: Vec<Step>,
}

impl Routine {
    /// Whether two routines differ only in the names of their temporaries.
    pub(super) fn is_renaming_of(&self, other: &Self, names: &Names) -> bool {
        let (own, others) = (self.renumbered(names), other.renumbered(names));
        own.len() == others.len() && own.iter().zip(&others).all(|(a, b)| a.does_the_same_as(b))
    }

    /// Its steps, with the temporaries numbered in the order in which they appear.
    fn renumbered(&self, names: &Names) -> Vec<Step> {
        let mut numbers = HashMap::new();
        let mut steps = self.steps.clone();
        for step in &mut steps {
            step.rename(|name| {
                let next = Name(names.0.len() + numbers.len());
                if names[name].is_temporary { *numbers.entry(name).or_insert(next) } else { name }
            });
        }
        steps
    }

    /// The whole numbers in it.
    pub(super) fn constants(&self) -> impl Iterator<Item = i32> {
        self.steps.iter().flat_map(|step| &step.operands).filter_map(|operand| match operand {
            Operand::Constant(Value::Word(value)) => Some(*value),
            _ => None,
        })
    }
}
