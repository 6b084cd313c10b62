//! A look through the whole program before pass 1, for the few things that it must know of lines further down.
//!
//! The book's assembler needs none of this. It serves programs that were written for SicTools, which has all of a
//! program in memory before it assigns the first address.

use std::collections::{HashMap, HashSet};

use sicpas_base::text::Encoding;

use crate::dialect::Dialect;
use crate::expression::{Value, evaluate, symbols_in};
use crate::mistake::Mistake;
use crate::source::{Directive, Operation, Parts, Statement};

/// The EQUs of a control section that depend on no label, with their values.
pub(super) type Constants = HashMap<String, i64>;

fn is(statement: &Statement, directive: Directive) -> bool {
    !statement.is_definition && statement.operation == Some(Operation::Directive(directive))
}

/// The statements of each control section. A CSECT that comes first only names the first one.
fn sections(statements: &[Statement]) -> Vec<&[Statement]> {
    let mut sections = Vec::new();
    let mut start = 0;
    let mut has_begun = false;
    for (index, statement) in statements.iter().enumerate() {
        if has_begun && is(statement, Directive::Csect) {
            sections.push(&statements[start..index]);
            start = index;
        }
        has_begun |= !statement.is_definition
            && matches!(statement.operation, Some(Operation::Instruction { .. } | Operation::Directive(_)));
    }
    sections.push(&statements[start..]);
    sections
}

/// What follows an END belongs to the first control section. So if any END has a sequel, each moves there with its own.
pub(super) fn gather_sequels(statements: Vec<Statement>) -> Vec<Statement> {
    let sections = sections(&statements);
    let split_at_end = |section| {
        let section: &[Statement] = section;
        section.split_at(section.iter().position(|it| is(it, Directive::End)).unwrap_or(section.len()))
    };
    let (bodies, sequels): (Vec<_>, Vec<_>) = sections[1..].iter().copied().map(split_at_end).unzip();
    if sequels.iter().all(|sequel| sequel.iter().skip(1).all(Statement::is_comment)) {
        return statements;
    }
    [&sections[..1], &sequels, &bodies].concat().concat()
}

/// The symbols that a literal such as `=W5` or `=B2` may name. Were there none, it would be the word 5 or the byte 2.
pub(super) fn symbols_like_literals(
    text: &[u8],
    statements: &[Statement],
    encoding: &Encoding,
    dialect: Dialect,
) -> HashSet<String> {
    let starts_alike = |word: &[u8]| matches!(word, [b'W' | b'w' | b'B' | b'b', ..]);
    let mut symbols = HashSet::new();
    if !statements.iter().any(|it| it.parts(text).operand.strip_prefix(b"=").is_some_and(starts_alike)) {
        return symbols;
    }
    for statement in statements {
        let Parts { label, operand, .. } = statement.parts(text);
        let defined = if is(statement, Directive::Extref) { symbols_in(operand, encoding) } else { vec![label] };
        symbols.extend(defined.into_iter().filter(|name| starts_alike(name)).map(|name| dialect.key(name).into()));
    }
    symbols
}

/// The constants of each control section. SicTools lets RESW, ORG and START use one that is defined below them.
pub(super) fn constants(text: &[u8], statements: &[Statement], encoding: &Encoding) -> Vec<Constants> {
    let of_section = |section: &[Statement]| {
        let equates = section.iter().filter(|statement| is(statement, Directive::Equ));
        resolve(&equates.map(|statement| statement.parts(text)).collect::<Vec<_>>(), encoding)
    };
    sections(statements).into_iter().map(of_section).collect()
}

/// Evaluates each EQU once all the symbols in it are constants. One that has a label or `*` in it never is.
fn resolve(equates: &[Parts], encoding: &Encoding) -> Constants {
    let mut dependents: HashMap<&[u8], Vec<usize>> = HashMap::new();
    let mut unknown = Vec::new();
    for (index, equate) in equates.iter().enumerate() {
        let symbols = symbols_in(equate.operand, encoding);
        unknown.push(symbols.len());
        for symbol in symbols {
            dependents.entry(symbol).or_default().push(index);
        }
    }
    let mut constants = Constants::new();
    let mut worklist: Vec<usize> = (0..equates.len()).filter(|&index| unknown[index] == 0).collect();
    while let Some(index) = worklist.pop() {
        let Parts { label, operand, .. } = equates[index];
        let value = evaluate(operand, encoding, &mut |name| {
            let number = constants.get(&*Dialect::SicTools.key(name));
            number.map(|&number| Value::absolute(number)).ok_or_else(Mistake::consequence)
        });
        // Pass 1 reports any mistake, when it comes to the line.
        let Ok(value) = value else { continue };
        constants.insert(Dialect::SicTools.key(label).into_owned(), value.number);
        for dependent in dependents.remove(label).unwrap_or_default() {
            unknown[dependent] -= 1;
            if unknown[dependent] == 0 {
                worklist.push(dependent);
            }
        }
    }
    constants
}
