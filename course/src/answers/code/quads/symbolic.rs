//! Running quadruples on unknowns in place of numbers.
//!
//! Every value is a polynomial. What is not a sum or a product, such as a quotient, an array after a store or the
//! world after a call, is an unknown of its own, and the same unknown whenever it is made from the same parts.

use indexmap::IndexSet;
use sicpas_compiler::operator::{Binary, Unary};
use sicpas_compiler::quad::commutes;
use sicpas_compiler::value::{self, Value};

use super::routine::{Action, Address, HEAP, Name, Names, Operand, Operation, Step};
use crate::answers::code::polynomial::Polynomial;

/// A load or a store looks past at most this many earlier stores.
const MOST_STORES: usize = 64;

/// A power up to this one is multiplied out.
const HIGHEST_POWER: i64 = 8;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Unknown {
    /// What a name holds at the start.
    First(Name),
    /// Any integer.
    Free(usize),
    Address(Name),
    /// The bits of a real constant.
    Real(u64),
    Unary(Unary, Polynomial),
    Binary(Binary, Polynomial, Polynomial),
    /// An array and an offset.
    Load(Polynomial, Polynomial),
    /// An array, an offset and a value.
    Store(Polynomial, Polynomial, Polynomial),
    /// The world after a call, from the callee and all that it can see.
    Call(String, Vec<Polynomial>),
    /// One of the values that the call which made this world has left.
    Effect(Polynomial, usize),
}

/// The value of each name, and last of the world: all the calls so far, with the input and output.
#[derive(Clone)]
pub(super) struct State(pub(super) Vec<Polynomial>);

impl State {
    pub(super) fn world(&self) -> &Polynomial {
        &self.0[self.0.len() - 1]
    }
}

pub(super) struct Algebra<'n> {
    names: &'n Names,
    unknowns: IndexSet<Unknown>,
}

impl<'n> Algebra<'n> {
    pub(super) fn new(names: &'n Names) -> Self {
        Self { names, unknowns: IndexSet::new() }
    }

    fn unknown(&mut self, unknown: Unknown) -> Polynomial {
        Polynomial::unknown(self.unknowns.insert_full(unknown).0)
    }

    /// An unknown that is like no other.
    pub(super) fn free(&mut self) -> Polynomial {
        self.unknown(Unknown::Free(self.unknowns.len()))
    }

    pub(super) fn start(&mut self) -> State {
        let names = self.names;
        let first = |name| match names[name].is_temporary && names.is_array(name) {
            true => Polynomial::default(),
            false => self.unknown(Unknown::First(name)),
        };
        State(names.all().map(first).chain([Polynomial::default()]).collect())
    }

    /// Does a step that is no jump.
    pub(super) fn execute(&mut self, step: &Step, state: &mut State) {
        let operands: Vec<Polynomial> = step.operands.iter().map(|&operand| self.value(operand, state)).collect();
        let place = match step.result {
            Some(Operand::Memory(address)) => Some(self.address(address, state)),
            _ => None,
        };
        let value = match (&step.action, operands.as_slice()) {
            (Action::Assign(Operation::Copy), [a]) => a.clone(),
            (Action::Assign(Operation::Unary(operator)), [a]) => self.unary(*operator, a),
            (Action::Assign(Operation::Binary(operator)), [a, b]) => self.binary(*operator, a, b),
            (Action::Read, _) => self.call("", false, &[], state),
            (Action::Call { callee, is_own }, _) => {
                let arguments: Vec<_> = step.operands.iter().copied().zip(operands).collect();
                self.call(callee, *is_own, &arguments, state)
            }
            _ => return,
        };
        if let Some(Operand::Name(name)) = step.result {
            state.0[name.0] = value;
        } else if let Some(address) = place {
            let (name, offset) = self.locate(&address);
            let is_array = self.names.is_array(name);
            state.0[name.0] = if is_array { self.store(&state.0[name.0], offset, value, MOST_STORES) } else { value };
        }
    }

    pub(super) fn value(&mut self, operand: Operand, state: &State) -> Polynomial {
        match operand {
            Operand::Constant(constant) => self.constant(constant),
            Operand::Name(name) => state.0[name.0].clone(),
            Operand::Address(address) => self.address(address, state),
            Operand::Memory(address) => {
                let address = self.address(address, state);
                let (name, offset) = self.locate(&address);
                if self.names.is_array(name) { self.load(&state.0[name.0], offset) } else { state.0[name.0].clone() }
            }
        }
    }

    fn constant(&mut self, constant: Value) -> Polynomial {
        match constant {
            Value::Word(word) => Polynomial::constant(word.into()),
            Value::Real(real) => self.unknown(Unknown::Real(real.to_bits())),
        }
    }

    fn address(&mut self, Address { base, pointer, index, offset }: Address, state: &State) -> Polynomial {
        let start = base.map(|base| self.unknown(Unknown::Address(base))).unwrap_or_default();
        let parts = [pointer, index].into_iter().flatten();
        parts.fold(start.plus(1, &Polynomial::constant(offset.into())), |sum, name| sum.plus(1, &state.0[name.0]))
    }

    /// The variable that an address lies in, and how far into it.
    fn locate(&self, address: &Polynomial) -> (Name, Polynomial) {
        for (monomial, coefficient) in address.terms() {
            if let (&[number], 1) = (monomial.as_slice(), coefficient)
                && let Unknown::Address(name) = self.unknowns[number]
            {
                return (name, address.minus(&Polynomial::unknown(number)));
            }
        }
        (HEAP, address.clone())
    }

    /// The array before its latest store, that store's value, and how far its offset is beyond `offset`, if that is known.
    fn latest_store(&self, array: &Polynomial, offset: &Polynomial) -> Option<(&Polynomial, &Polynomial, i64)> {
        let Unknown::Store(before, at, value) = &self.unknowns[array.lone_unknown()?] else { return None };
        Some((before, value, at.minus(offset).value()?))
    }

    fn load(&mut self, array: &Polynomial, offset: Polynomial) -> Polynomial {
        let mut array = array;
        for _ in 0..MOST_STORES {
            match self.latest_store(array, &offset) {
                Some((_, value, 0)) => return value.clone(),
                Some((before, ..)) => array = before,
                None => break,
            }
        }
        self.unknown(Unknown::Load(array.clone(), offset))
    }

    /// Stores that are known to be apart are kept in the order of their offsets, since their own order does not matter.
    fn store(&mut self, array: &Polynomial, offset: Polynomial, value: Polynomial, depth: usize) -> Polynomial {
        let latest = self.latest_store(array, &offset).filter(|&(.., beyond)| beyond >= 0 && depth > 0);
        let Some((before, its_value, beyond)) = latest.map(|(a, b, beyond)| (a.clone(), b.clone(), beyond)) else {
            return self.unknown(Unknown::Store(array.clone(), offset, value));
        };
        let its_offset = offset.plus(1, &Polynomial::constant(beyond));
        let earlier = self.store(&before, offset, value, depth - 1);
        if beyond == 0 { earlier } else { self.unknown(Unknown::Store(earlier, its_offset, its_value)) }
    }

    fn unary(&mut self, operator: Unary, operand: &Polynomial) -> Polynomial {
        match operator {
            Unary::Negate => Polynomial::default().minus(operand),
            Unary::Square => self.binary(Binary::Multiply, operand, operand),
            _ => match word(operand).and_then(|word| value::unary(operator, word, true).ok()) {
                Some(constant) => self.constant(constant),
                None => self.unknown(Unknown::Unary(operator, operand.clone())),
            },
        }
    }

    fn binary(&mut self, operator: Binary, left: &Polynomial, right: &Polynomial) -> Polynomial {
        let exact = match (operator, right.value()) {
            (Binary::Add, _) => Some(left.plus(1, right)),
            (Binary::Subtract, _) => Some(left.minus(right)),
            (Binary::Multiply, _) => left.times(right),
            (Binary::Divide, Some(1)) => Some(left.clone()),
            (Binary::ShiftLeft, Some(places @ 0..24)) => left.times(&Polynomial::constant(1 << places)),
            (Binary::Power, Some(power @ 0..=HIGHEST_POWER)) => {
                (0..power).try_fold(Polynomial::constant(1), |product, _| product.times(left))
            }
            _ => word(left)
                .zip(word(right))
                .and_then(|(a, b)| value::binary(operator, a, b, true).ok())
                .map(|it| self.constant(it)),
        };
        let (left, right) = if commutes(operator) && right < left { (right, left) } else { (left, right) };
        exact.unwrap_or_else(|| self.unknown(Unknown::Binary(operator, left.clone(), right.clone())))
    }

    /// Makes a new world, and new values for all that the callee can reach. It gives the callee's result.
    fn call(
        &mut self,
        callee: &str,
        is_own: bool,
        arguments: &[(Operand, Polynomial)],
        state: &mut State,
    ) -> Polynomial {
        let mut seen = vec![state.world().clone()];
        let mut reached: Vec<Name> = self.names.shared().filter(|_| is_own).collect();
        for (operand, value) in arguments {
            let (name, offset) = self.locate(value);
            if name != HEAP || matches!(operand, Operand::Address(_)) {
                reached.push(name);
            }
            seen.push(if self.names[name].is_temporary { offset } else { value.clone() });
        }
        seen.extend(reached.iter().map(|name| state.0[name.0].clone()));
        let world = self.unknown(Unknown::Call(callee.to_owned(), seen));
        for (name, number) in reached.iter().zip(1..) {
            state.0[name.0] = self.unknown(Unknown::Effect(world.clone(), number));
        }
        state.0[self.names.0.len()] = world.clone();
        self.unknown(Unknown::Effect(world, 0))
    }
}

fn word(polynomial: &Polynomial) -> Option<Value> {
    let fits = |value: &i32| (sicpas_base::word::MININT..=sicpas_base::word::MAXINT).contains(value);
    i32::try_from(polynomial.value()?).ok().filter(fits).map(Value::Word)
}
