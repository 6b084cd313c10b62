//! The condition of `break ... if` and `watch ... if`.
//!
//! The machine knows nothing of conditions. It stops at the point every time, and the debugger works the condition out
//! and goes on in silence if it is false. A condition changes nothing, so it has the same value whenever that moment is
//! played again, and a run backwards stops exactly where a run forwards does.
//!
//! | Condition | Is |
//! |---|---|
//! | `(i > 2) and (p <> nil)` | a Boolean expression of Pascal, whose names are those of the place where it is tested |
//! | `$X >= LIMIT` | a comparison of two registers, words of memory or numbers, for which no Pascal is needed |

use std::cmp::Ordering::{self, Equal, Greater, Less};

use sicpas_assembler::float;
use sicpas_assembler::isa::Register;
use sicpas_base::{Span, message, word};
use sicpas_compiler::check::watch::Watch;
use sicpas_compiler::ids::{MAIN, RoutineId};

use super::data::is_of_machine;
use super::evaluate::{Value, ValueLocation};
use super::points::{Condition, Point, Test, Trigger};
use super::{Answer, Debugger};
use crate::program::values;
use crate::program::variables::ValueShape;

/// Each sign as Pascal and as C write it, with the outcomes that make it true. A sign comes before any part of it.
const RELATIONS: [(&str, &[Ordering]); 8] = [
    ("<=", &[Less, Equal]),
    (">=", &[Greater, Equal]),
    ("<>", &[Less, Greater]),
    ("!=", &[Less, Greater]),
    ("==", &[Equal]),
    ("=", &[Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
];

impl Debugger {
    /// Checks the condition of a new point. That of a watchpoint has the names of frame number `frame`.
    pub(super) fn condition(&self, text: &str, trigger: &Trigger, frame: usize) -> Answer<Condition> {
        let comparison = comparison(text);
        let is_comparison = comparison.is_some_and(|(left, _, right)| is_of_machine(left) || is_of_machine(right));
        let Some(scope) = self.scope(frame).filter(|_| !is_comparison) else {
            let (left, outcomes, right) = comparison.ok_or(message!("condition-not-comparison", text))?;
            for side in [left, right] {
                self.comparand(side)?;
            }
            let test = Test::Comparison { left: left.to_owned(), outcomes, right: right.to_owned() };
            return Ok(Condition { text: text.to_owned(), test });
        };
        let checked: Vec<Watch> = match trigger {
            Trigger::Arrival(addresses) => {
                let check = |&address: &u32| {
                    let (routine, at) = self.place_in_source(address);
                    scope.check_at(text, routine, at)
                };
                addresses.iter().map(check).collect::<Answer<_>>()?
            }
            Trigger::Memory { .. } | Trigger::Register(_) => vec![scope.check(text)?],
        };
        if !checked.iter().all(Watch::is_boolean) {
            return Err(message!("condition-not-boolean", text));
        }
        Ok(Condition { text: text.to_owned(), test: Test::Expression(checked) })
    }

    /// The routine and the text that the code at an address was made for. The runtime sees only the global names.
    fn place_in_source(&self, address: u32) -> (RoutineId, Span) {
        let site = self.program.compiled().and_then(|compiled| compiled.executable.site(address));
        site.map_or((MAIN, Span::default()), |site| (site.routine, site.span))
    }

    /// Whether a point that the machine has just met is to stop it.
    pub(super) fn holds(&self, point: &Point) -> Answer<bool> {
        let Some(condition) = &point.condition else { return Ok(true) };
        match &condition.test {
            Test::Comparison { left, outcomes, right } => {
                let outcome = self.comparand(left)?.partial_cmp(&self.comparand(right)?);
                Ok(outcome.is_some_and(|outcome| outcomes.contains(&outcome)))
            }
            Test::Expression(checked) => {
                let watch = &checked[point.position_of(self.machine().pc()).unwrap_or(0)];
                // A routine may change a watched variable, and not see the names in the condition as its caller does.
                let Some(scope) = self.scope(0).and_then(|scope| scope.first_to_see(watch)) else { return Ok(false) };
                Ok(scope.value_of(watch)?.bytes(1, self.machine())? != [0])
            }
        }
    }

    /// The value of one side of a comparison. A real holds every word exactly.
    fn comparand(&self, text: &str) -> Answer<f64> {
        if let Some(number) = literal(text).filter(|_| !is_of_machine(text)) {
            return Ok(number);
        }
        let value = match (self.find(text, 0), self.places.symbol(text.trim_start_matches('#'))) {
            (Ok(value), _) => value,
            (Err(_), Some(number)) => return Ok(f64::from(number as i32)),
            (Err(reason), None) => return Err(reason),
        };
        let size = match value {
            Value { location: ValueLocation::Register(Register::Sw), .. } => None,
            Value { shape: ValueShape::Words(1) | ValueShape::Bytes(1) | ValueShape::Floats(1), .. } => {
                Some(self.size(value.shape))
            }
            _ => None,
        };
        let bytes = value.bytes(size.ok_or(message!("condition-not-number", text))?, self.machine())?;
        Ok(match bytes.as_slice().try_into() {
            Ok(real) => float::from_bytes(real),
            Err(_) => f64::from(values::number(&bytes)),
        })
    }
}

/// The two sides of a comparison, and the outcomes for which it is true.
fn comparison(text: &str) -> Option<(&str, &'static [Ordering], &str)> {
    let (left, rest) = text.split_at(text.find(['<', '>', '=', '!'])?);
    let (right, outcomes) =
        RELATIONS.iter().find_map(|&(sign, outcomes)| Some((rest.strip_prefix(sign)?, outcomes)))?;
    let (left, right) = (left.trim(), right.trim());
    (!left.is_empty() && !right.is_empty()).then_some((left, outcomes, right))
}

/// `12`, `0xFFFFFF` (which is -1, as in a register), `1.5` or `C'A'`.
fn literal(text: &str) -> Option<f64> {
    if let [b'\'', code, b'\''] | [b'C' | b'c', b'\'', code, b'\''] = text.as_bytes() {
        return Some(f64::from(*code));
    }
    match values::parse_integer(text) {
        Some(number) if (0..=i64::from(word::MASK)).contains(&number) => {
            Some(f64::from(values::number(&number.to_be_bytes()[5..])))
        }
        Some(number) => Some(number as f64),
        None if text.contains('.') => values::parse_real(text).ok().map(float::from_bytes),
        None => None,
    }
}
