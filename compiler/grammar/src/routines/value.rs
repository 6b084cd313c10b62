//! What an attribute can hold, and the operators on that.

use std::collections::BTreeSet;
use std::fmt;
use std::rc::Rc;

use sicpas_base::{Message, message};

use super::syntax::Operator;

/// The longest text, in bytes. Joining a text to itself doubles it at each node.
const TEXT_LIMIT: usize = 10_000;

/// The value of an attribute.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A whole number.
    Number(i64),
    /// A name, an operand, or any other text.
    Text(Rc<str>),
    /// The number of a quadruple, which the book writes `(15)`.
    Quadruple(usize),
    /// The numbers of some quadruples that wait for the same target.
    List(Rc<BTreeSet<usize>>),
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(out, "{number}"),
            Self::Text(text) => out.write_str(text),
            Self::Quadruple(number) => write!(out, "({number})"),
            Self::List(numbers) => {
                write!(out, "{{{}}}", numbers.iter().map(|number| format!("({number})")).collect::<Vec<_>>().join(" "))
            }
        }
    }
}

impl Value {
    /// A token is its number if it is written as one, and otherwise its text.
    pub(super) fn of_token(spelling: &str) -> Self {
        spelling.parse().map_or_else(|_| Self::Text(spelling.into()), Self::Number)
    }

    pub(super) fn text(text: String) -> Result<Self, Message> {
        if text.len() > TEXT_LIMIT {
            return Err(message!("routine-text-too-long", limit = TEXT_LIMIT));
        }
        Ok(Self::Text(text.into()))
    }

    /// About how much room it takes when it is printed.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::List(numbers) => 6 * numbers.len(),
            Self::Number(_) | Self::Quadruple(_) => 1,
        }
    }

    /// The quadruples that it names: those of a list, or one.
    pub(super) fn quadruples(&self) -> Result<BTreeSet<usize>, Message> {
        match *self {
            Self::List(ref numbers) => Ok(BTreeSet::clone(numbers)),
            Self::Quadruple(number) => Ok([number].into()),
            Self::Number(number @ 1..) if let Ok(number) = usize::try_from(number) => Ok([number].into()),
            _ => Err(message!("routine-not-a-quadruple", found = self.to_string())),
        }
    }

    fn number(&self) -> Result<i64, Message> {
        match self {
            Self::Number(number) => Ok(*number),
            other => Err(message!("routine-not-a-number", found = other.to_string())),
        }
    }
}

impl Operator {
    /// A comparison gives 1 if it holds, and otherwise 0.
    pub(super) fn apply(self, left: &Value, right: &Value) -> Result<Value, Message> {
        let result = match self {
            Self::Join => return Value::text(format!("{left}{right}")),
            Self::Merge => return Ok(Value::List(Rc::new(&left.quadruples()? | &right.quadruples()?))),
            Self::Add | Self::Subtract if let Value::Quadruple(number) = *left => {
                let moved = self.apply(&Value::Number(number as i64), right)?.number()?;
                let number = usize::try_from(moved).ok().filter(|&number| number > 0);
                return number.map(Value::Quadruple).ok_or_else(|| message!("routine-not-a-quadruple", found = moved));
            }
            Self::Equal => Some(i64::from(left.to_string() == right.to_string())),
            Self::NotEqual => Some(i64::from(left.to_string() != right.to_string())),
            Self::Less => Some(i64::from(left.number()? < right.number()?)),
            Self::LessOrEqual => Some(i64::from(left.number()? <= right.number()?)),
            Self::Greater => Some(i64::from(left.number()? > right.number()?)),
            Self::GreaterOrEqual => Some(i64::from(left.number()? >= right.number()?)),
            Self::Add => left.number()?.checked_add(right.number()?),
            Self::Subtract => left.number()?.checked_sub(right.number()?),
            Self::Multiply => left.number()?.checked_mul(right.number()?),
            Self::Divide | Self::Modulo if right.number()? == 0 => {
                return Err(message!("routine-divides-by-zero"));
            }
            Self::Divide => left.number()?.checked_div(right.number()?),
            Self::Modulo => left.number()?.checked_rem(right.number()?),
            Self::Power if right.number()? < 0 => {
                return Err(message!("routine-negative-power"));
            }
            Self::Power => {
                let base = left.number()?;
                u32::try_from(right.number()?).ok().and_then(|exponent| base.checked_pow(exponent))
            }
        };
        result.map(Value::Number).ok_or_else(|| message!("routine-overflow"))
    }
}
