//! Expanding one call: matching arguments to parameters, and making lines from model statements.
//!
//! | In the model | Becomes |
//! |---|---|
//! | `&P`, `&P->` | the argument, or the value of a macro-time variable |
//! | `&P[n]` | member n of an argument that is a list, `(a,b,c)` |
//! | `%NITEMS(&P)` | the number of its members |
//! | `$NAME` | `$AANAME` in the first expansion, `$ABNAME` in the second, and so on |

use std::rc::Rc;

use nom::Parser;
use nom::bytes::complete::{tag, tag_no_case, take_while1};
use nom::sequence::{delimited, preceded};
use sicpas_base::message;

use super::condition;
use super::definition::{Macro, variable_name};
use super::journal::{Effect, string};
use crate::mistake::{Checked, Mistake, shown};
use crate::source::lexeme::{self, Scanned, before, folded, is_symbol_byte, items, skip_piece};
use crate::source::{Control, Operation, Parts, Statement};

const MAX_LINES: usize = 1_000_000;
const MAX_MEBIBYTES: usize = 64;

/// How much work all expansions have done. It stops a WHILE that never ends, and text that keeps doubling.
#[derive(Default)]
pub(super) struct Budget {
    lines: usize,
    bytes: usize,
}

impl Budget {
    pub(super) fn is_spent(&self) -> bool {
        self.lines > MAX_LINES || self.bytes > MAX_MEBIBYTES << 20
    }

    fn spend(&mut self, lines: usize, bytes: usize) -> Checked<'static, ()> {
        self.lines += lines;
        self.bytes += bytes;
        if self.is_spent() {
            let message = message!("expansion-too-large", max_lines = MAX_LINES, max_mebibytes = MAX_MEBIBYTES);
            return Err(Mistake::new(&[], message).help(message!("expansion-too-large.help")));
        }
        Ok(())
    }
}

pub(super) struct Call {
    pub(super) called: Rc<Macro>,
    /// The book's ARGTAB: the value of each parameter, then of each variable.
    pub(super) values: Vec<Vec<u8>>,
    /// What goes after each `$`.
    pub(super) serial: String,
    /// The place in the body of the next model statement.
    next: usize,
    /// Its index in the journal, if its steps are being noted.
    pub(super) noted_as: Option<usize>,
}

/// What came of one model statement.
pub(super) struct Generated {
    pub(super) line: Option<Vec<u8>>,
    /// What a SET, IF or WHILE decided, if the call's steps are being noted.
    pub(super) decision: Option<Effect>,
}

impl Call {
    /// A call with the arguments in `operand`, after `earlier` other expansions.
    pub(super) fn new(called: Rc<Macro>, operand: &[u8], earlier: usize) -> Checked<'_, Self> {
        let Macro { name, parameters, variables, .. } = &*called;
        let mut values: Vec<_> = parameters.values().cloned().chain(variables.iter().map(|_| b"0".to_vec())).collect();
        let listed = || parameters.keys().map(|name| format!("&{name}")).collect::<Vec<_>>().join(",");
        let mistake = |at, message| Mistake::new(at, message).help(message!("macro-parameters", parameters = listed()));
        let mut positions = 0..parameters.len();
        let mut is_given = vec![false; parameters.len()];
        for argument in items(operand).filter(|_| !operand.is_empty()) {
            let (position, value) = match lexeme::symbol(argument.strip_prefix(b"&").unwrap_or(argument)) {
                Ok(([b'=', value @ ..], keyword)) => {
                    let unknown = || mistake(keyword, message!("unknown-parameter", name, keyword = shown(keyword)));
                    (parameters.get_index_of(&*folded(keyword)).ok_or_else(unknown)?, value)
                }
                _ => {
                    let position =
                        positions.next().ok_or_else(|| mistake(argument, message!("too-many-arguments", name)))?;
                    if argument.is_empty() {
                        continue;
                    }
                    (position, argument)
                }
            };
            if std::mem::replace(&mut is_given[position], true) {
                let parameter = parameters.keys()[position].clone();
                return Err(
                    Mistake::new(argument, message!("argument-twice", parameter)).help(message!("argument-twice.help"))
                );
            }
            values[position] = value.to_vec();
        }
        Ok(Self { called, values, serial: serial(earlier), next: 0, noted_as: None })
    }

    pub(super) fn next_model(&self) -> Option<Statement> {
        self.called.body.get(self.next).map(|model| model.statement)
    }

    /// Carries out the next model statement, which may generate a line. While `is_defining`, that
    /// line goes into an inner macro, whose own `$` labels and macro-time statements must wait for its own calls.
    pub(super) fn generate<'a>(
        &mut self,
        text: &'a [u8],
        is_defining: bool,
        budget: &mut Budget,
    ) -> Checked<'a, Generated> {
        let model = &self.called.body[self.next];
        let (statement, jump) = (model.statement, model.jump);
        let parts = statement.parts(text);
        budget.spend(1, if self.next == 0 { self.values.len() } else { 0 })?;
        self.next += 1;
        let control = match statement.operation {
            Some(Operation::Control(control)) if !is_defining => Some(control),
            Some(Operation::Mend) if !is_defining => None,
            _ => {
                let line = self.substitute(statement.text.of(text), !is_defining, budget)?;
                return Ok(Generated { line: Some(line), decision: None });
            }
        };
        let decision = match control {
            Some(Control::Set) => return Ok(Generated { line: None, decision: self.set(parts, budget)? }),
            Some(test @ (Control::If | Control::While)) => {
                let holds = condition::holds(parts.operand, &mut |text| self.substitute(text, true, budget))?;
                if !holds {
                    self.next = jump;
                }
                self.noted(parts.operand).map(|operand| match test {
                    Control::If => Effect::If { operand, holds },
                    _ => Effect::While { operand, holds },
                })
            }
            _ => {
                self.next = jump;
                None
            }
        };
        // A label on IF, ENDIF, MEND and the like names whatever comes next.
        let label = self.substitute(parts.label, true, budget)?;
        Ok(Generated { line: (!label.is_empty()).then(|| [&label[..], b" EQU *"].concat()), decision })
    }

    /// `&NAME SET operand`
    fn set<'a>(&mut self, parts: Parts<'a>, budget: &mut Budget) -> Checked<'a, Option<Effect>> {
        let value = condition::simplified(self.substitute(parts.operand, true, budget)?);
        let decision = self.noted(parts.operand).map(|operand| Effect::Set { operand, value: string(&value) });
        if let Some(slot) = variable_name(parts.label).ok().and_then(|name| self.slot(&name)) {
            self.values[slot] = value;
        }
        Ok(decision)
    }

    /// An operand with the present values in it, if the call's steps are being noted. Looking costs the program nothing.
    fn noted(&self, operand: &[u8]) -> Option<String> {
        self.noted_as?;
        let substituted = self.substitute(operand, true, &mut Budget::default());
        Some(string(substituted.as_deref().unwrap_or(operand)))
    }

    fn substitute<'a>(&self, model: &'a [u8], numbers_labels: bool, budget: &mut Budget) -> Checked<'a, Vec<u8>> {
        budget.spend(0, model.len())?;
        let mut line = Vec::with_capacity(model.len());
        let mut rest = model;
        // The length of what is left after the quotation that `rest` is in.
        let mut after_quotation = model.len();
        while let [byte, tail @ ..] = rest {
            let is_quoted = rest.len() > after_quotation;
            if !is_quoted && !is_symbol_byte(*byte) {
                after_quotation = skip_piece(rest).len();
            }
            if let Some((value, after)) = self.reference(rest, budget)? {
                line.extend(value);
                rest = after.strip_prefix(b"->").or(after.strip_prefix("→".as_bytes())).unwrap_or(after);
                continue;
            }
            line.push(*byte);
            let starts_name = || !before(model, rest).last().is_some_and(|&previous| is_symbol_byte(previous));
            let has_name = || tail.first().is_some_and(|&next| is_symbol_byte(next) || next == b'&');
            if *byte == b'$' && numbers_labels && !is_quoted && starts_name() && has_name() {
                line.extend(self.serial.bytes());
            }
            rest = tail;
        }
        Ok(line)
    }

    /// If `text` starts with `&P`, `&P[n]` or `%NITEMS(&P)` for a known P: what that stands for, and the rest.
    fn reference<'a>(&self, text: &'a [u8], budget: &mut Budget) -> Checked<'a, Option<(Vec<u8>, &'a [u8])>> {
        let counted = delimited(tag_no_case("%NITEMS("), variable, tag(")")).parse(text);
        let is_count = counted.is_ok();
        let Ok((rest, name)) = counted.or_else(|_| variable(text)) else { return Ok(None) };
        let Some(value) = self.slot(&folded(name)).map(|slot| &self.values[slot]) else { return Ok(None) };
        budget.spend(0, value.len())?;
        if is_count {
            return Ok(Some((members(value).count().to_string().into_bytes(), rest)));
        }
        let subscript: Scanned = delimited(tag("["), take_while1(|byte| !b"[]".contains(&byte)), tag("]")).parse(rest);
        let Ok((rest, subscript)) = subscript else { return Ok(Some((value.clone(), rest))) };
        let position = condition::number(&self.substitute(subscript, false, budget)?)
            .ok_or_else(|| Mistake::new(subscript, message!("subscript-not-a-number", subscript = shown(subscript))))?;
        let member = (1..).zip(members(value)).find(|&(at, _)| at == position);
        Ok(Some((member.map(|(_, member)| member.to_vec()).unwrap_or_default(), rest)))
    }

    fn slot(&self, name: &str) -> Option<usize> {
        let Macro { parameters, variables, .. } = &*self.called;
        parameters.get_index_of(name).or_else(|| Some(parameters.len() + variables.get_index_of(name)?))
    }
}

/// The name in the `&NAME` that `text` starts with.
pub(super) fn variable(text: &[u8]) -> Scanned<'_> {
    preceded(tag("&"), lexeme::symbol).parse(text)
}

/// The members of `(a,b,c)`. An argument without brackets is a list of one, and an omitted one is an empty list.
fn members(argument: &[u8]) -> impl Iterator<Item = &[u8]> {
    let list = argument.strip_prefix(b"(").and_then(|rest| rest.strip_suffix(b")")).unwrap_or(argument);
    items(list).filter(|_| !list.is_empty())
}

/// AA, AB and so on. When the book's 1296 pairs are used up, a number that no pair can be confused with.
fn serial(earlier: usize) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    match DIGITS.get(earlier / DIGITS.len()) {
        Some(&first) => [first, DIGITS[earlier % DIGITS.len()]].map(char::from).iter().collect(),
        None => format!("_{earlier}_"),
    }
}
