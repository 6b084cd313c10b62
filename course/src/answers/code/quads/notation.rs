//! One row of intermediate code, in any of the notations that courses use.
//!
//! ```text
//! (3)  *  #3  X  i1        the book's table
//! (3) (*, 3, X, T1)        a tuple
//! L1: t1 = 3*X             three-address code
//! ```

use sicpas_compiler::operator::{Binary, Relation, Unary};
use sicpas_compiler::quad::listing::JUMPS;

use crate::answers::code::formula::{self, Formula, is_in_name};

/// What a row says. A target is a label or the number of a row, as [`label`] spells it.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Statement {
    Assign {
        to: Formula,
        value: Formula,
    },
    Jump(String),
    Branch {
        relation: Relation,
        left: Formula,
        right: Formula,
        target: String,
    },
    /// Its arguments may follow it in PARAM rows, or come before it.
    Call {
        callee: String,
        arguments: Vec<Formula>,
        result: Option<Formula>,
    },
    Parameter(Formula),
    Return(Option<Formula>),
    Check {
        value: Formula,
        range: String,
    },
    /// It only marks a place.
    Nothing,
}

/// The one spelling of a row's number or a label.
pub(super) fn label(text: &str) -> Option<String> {
    let text = text.trim_matches(['(', ')', '#', ':', '.', ' ']);
    if !text.chars().all(is_in_name) || text.is_empty() {
        return None;
    }
    Some(text.parse::<u64>().map_or_else(|_| text.to_uppercase(), |number| number.to_string()))
}

pub(super) fn is_number(label: &str) -> bool {
    label.bytes().all(|byte| byte.is_ascii_digit())
}

/// The fields of a row. What is in brackets or quotes is not cut.
pub(super) fn fields(text: &str) -> Vec<&str> {
    let mut fields = Vec::new();
    let (mut start, mut depth, mut is_quoted) = (0, 0_usize, false);
    for (at, character) in text.char_indices() {
        match character {
            '\'' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            ' ' if text[at..].starts_with(" [") && !text[at..].starts_with(" []") && at > start => {}
            _ if depth == 0 && (character == ',' || character.is_whitespace()) => {
                fields.push(&text[start..at]);
                start = at + character.len_utf8();
            }
            _ => {}
        }
    }
    fields.push(&text[start..]);
    fields.retain(|field| !field.is_empty());
    fields
}

/// The fields of a row that may stand in parentheses or angle brackets.
pub(super) fn tuple(text: &str) -> Vec<&str> {
    let within = |open: char, close: char| text.strip_prefix(open)?.strip_suffix(close);
    fields(within('(', ')').or(within('<', '>')).unwrap_or(text))
}

/// Whether a field has a mark that stands for nothing.
pub(super) fn is_left_empty(field: &str) -> bool {
    field.chars().all(|character| matches!(character, '_' | '-' | '/')) || matches!(field, "NULL" | "null")
}

/// Reads a row without its number and labels. `is_array` tells the operands of `[]=` apart.
pub(super) fn statement(text: &str, is_array: &dyn Fn(&str) -> bool) -> Option<Statement> {
    three_address(text).or_else(|| quadruple(&tuple(text), is_array))
}

/// Reads an operation and its fields.
pub(super) fn quadruple(fields: &[&str], is_array: &dyn Fn(&str) -> bool) -> Option<Statement> {
    let (operation, fields) = fields.split_first()?;
    let operation = formula::plain(operation).to_uppercase();
    let fields: Vec<&str> = fields.iter().copied().filter(|field| !is_left_empty(field)).collect();
    let read = Formula::read;
    let element = |array, index| Some(Formula::Element(read(array)?.into(), vec![read(index)?]));
    let assign = |to, value| Some(Statement::Assign { to, value });
    match (operation.as_str(), fields.as_slice()) {
        (":=" | "=" | "=[]" | "[]=" | "ASSIGN" | "MOV" | "COPY", &[value, to]) => assign(read(to)?, read(value)?),
        ("=[]" | "[]", &[array, index, to]) => assign(read(to)?, element(array, index)?),
        ("[]=", &[array, index, value]) if is_array(array) => assign(element(array, index)?, read(value)?),
        ("[]=", &[value, index, array]) => assign(element(array, index)?, read(value)?),
        ("J" | "JMP" | "JUMP" | "GOTO" | "BR", &[target]) => label(target).map(Statement::Jump),
        // A jump out of a routine is seen from within it as a call is.
        ("GOTO", &[routine, target]) => Some(call(&format!("GOTO {routine} {}", label(target)?), Vec::new(), None)),
        ("JT" | "JNZ" | "IFTRUE" | "IF", &[condition, target]) => branch(read(condition)?, true, target),
        ("JF" | "JZ" | "IFFALSE", &[condition, target]) => branch(read(condition)?, false, target),
        ("CALL", &[callee, ref rest @ ..]) if rest.len() <= 2 => {
            let result = rest.last().map(|field| read(field)).filter(|it| !matches!(it, Some(Formula::Whole(_))));
            called(callee, result.map_or(Some(None), |result| result.map(Some))?)
        }
        ("READ" | "WRITE", [_, ..]) => {
            Some(call(&operation, fields.iter().map(|field| read(field)).collect::<Option<_>>()?, None))
        }
        ("PARAM" | "PAR" | "ARG", &[argument]) => read(argument).map(Statement::Parameter),
        ("RETURN" | "RET", &[value]) => Some(Statement::Return(Some(read(value)?))),
        ("RETURN" | "RET" | "HALT" | "STOP" | "EXIT", []) => Some(Statement::Return(None)),
        ("CHECK", &[value, range]) => Some(Statement::Check { value: read(value)?, range: range.to_owned() }),
        ("NOP" | "END" | "..." | "…", []) => Some(Statement::Nothing),
        ("-" | "@" | "~", &[operand, to]) => assign(read(to)?, Formula::Unary(Unary::Negate, read(operand)?.into())),
        (_, &[operand, to]) => {
            assign(read(to)?, Formula::Unary(formula::unary_named(&operation)?, read(operand)?.into()))
        }
        (_, &[left, right, last]) => with_two_operands(&operation, read(left)?, read(right)?, last),
        _ => None,
    }
}

fn with_two_operands(operation: &str, left: Formula, right: Formula, last: &str) -> Option<Statement> {
    let operator = match operation {
        "ADD" => Some(Binary::Add),
        "SUB" => Some(Binary::Subtract),
        "MUL" | "MULT" => Some(Binary::Multiply),
        _ => formula::infix(operation).map(|(operator, _)| operator),
    };
    let value = match (operator, formula::relation_signed(operation)) {
        (Some(operator), _) => Formula::Binary(operator, left.into(), right.into()),
        (_, Some(relation)) if !is_number(&label(last)?) => Formula::Compare(relation, left.into(), right.into()),
        (_, relation) => {
            let relation = relation.or_else(|| jump_named(operation))?;
            return Some(Statement::Branch { relation, left, right, target: label(last)? });
        }
    };
    Some(Statement::Assign { to: Formula::read(last)?, value })
}

/// `JLT`, `JL`, `J<` or `IF<`.
fn jump_named(operation: &str) -> Option<Relation> {
    let operation = match operation {
        "JE" => "JEQ",
        "JL" => "JLT",
        "JG" => "JGT",
        other => other,
    };
    let named = JUMPS.iter().find(|&&(_, name)| name == operation).map(|&(relation, _)| relation);
    named.or_else(|| formula::relation_signed(operation.strip_prefix('J').or(operation.strip_prefix("IF"))?))
}

/// A jump that is taken if the truth of the condition is `wanted`.
fn branch(condition: Formula, wanted: bool, target: &str) -> Option<Statement> {
    let (relation, left, right) = match condition {
        Formula::Compare(relation, left, right) => (relation, *left, *right),
        value => (Relation::NotEqual, value, Formula::Whole(0)),
    };
    let relation = if wanted { relation } else { sicpas_compiler::quad::negated(relation) };
    Some(Statement::Branch { relation, left, right, target: label(target)? })
}

fn call(callee: &str, arguments: Vec<Formula>, result: Option<Formula>) -> Statement {
    let callee = match callee.to_uppercase().as_str() {
        "READ" => "XREAD".to_owned(),
        "WRITE" => "XWRITE".to_owned(),
        _ => callee.to_owned(),
    };
    Statement::Call { callee, arguments, result }
}

/// `F` or `F(A, B)`.
fn called(text: &str, result: Option<Formula>) -> Option<Statement> {
    match Formula::read(text)? {
        Formula::Call(callee, arguments) => Some(call(&callee, arguments, result)),
        Formula::Name(_) | Formula::Target(_) => Some(call(text, Vec::new(), result)),
        _ => None,
    }
}

/// What follows the first word of a text, if that is `word`.
fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (first, rest) = text.split_at_checked(word.len())?;
    (first.eq_ignore_ascii_case(word) && !rest.starts_with(is_in_name)).then_some(rest.trim_start())
}

fn three_address(text: &str) -> Option<Statement> {
    let conditional = |word, wanted| Some((after_word(text, word)?, wanted));
    let negative = conditional("iffalse", false).or(conditional("if not", false)).or(conditional("if false", false));
    if let Some((rest, wanted)) = negative.or(conditional("iftrue", true)).or(conditional("if", true)) {
        let lower = rest.to_ascii_lowercase();
        let (at, word) = ["goto", "go to"].iter().find_map(|word| Some((lower.rfind(word)?, word)))?;
        let condition = &rest[..lower[..at].trim_end().strip_suffix(" then").map_or(at, str::len)];
        return branch(Formula::read(condition)?, wanted, &rest[at + word.len()..]);
    }
    if let Some(target) = after_word(text, "goto").or(after_word(text, "go to")).and_then(label) {
        return Some(Statement::Jump(target));
    }
    let Some((to, value)) = text.split_once('=') else {
        let is_call = text.ends_with(')') && quadruple(&fields(text), &|_| false).is_none();
        return called(text, None).filter(|_| is_call && after_word(text, "return").is_none());
    };
    let to = Formula::read(to.strip_suffix(':').unwrap_or(to))?;
    if let Some(callee) = after_word(value.trim_start(), "call").filter(|rest| rest.starts_with(is_in_name)) {
        return called(fields(callee).first()?, Some(to));
    }
    match Formula::read(value)? {
        Formula::Call(callee, arguments) => Some(call(&callee, arguments, Some(to))),
        value => Some(Statement::Assign { to, value }),
    }
}
