//! Activation records (Fig. 5.30), blocks (Fig. 5.31), the display (Fig. 5.32) and the symbol table.

use sicpas_base::message;

use super::formula::is_in_name;
use super::main_table;
use crate::answers::meaning::{Meaning, number, words};
use crate::answers::verdict::Verdict;
use crate::answers::worksheet::Role::{Asked, Given, Optional};
use crate::answers::worksheet::{Attempt, Finding, Worksheet};
use crate::answers::{Answer, Checker};
use crate::failure::Outcome;
use crate::session::Session;
use crate::table::Table;

pub(super) fn frames(session: &Session) -> Outcome<Box<dyn Checker>> {
    let roles =
        [("routine", Given), ("field", Given), ("offset", Asked(Meaning::Number)), ("bytes", Asked(Meaning::Number))];
    Ok(Worksheet::new(main_table("frames", session)?, &roles).in_any_order(&["field"]).examined_by(examine_field))
}

fn examine_field(attempt: &Attempt, row: usize, column: &str) -> Finding {
    let written = |row, column| number(attempt.written(row, column));
    let (Some(found), Some(expected)) = (written(row, column), number(attempt.expected(row, column))) else {
        return Finding::Unexplained;
    };
    let field = attempt.expected(row, "field");
    if column == "offset" {
        let end_of = |before| {
            written(before, "offset")?
                .checked_add(written(before, "bytes").or(number(attempt.expected(before, "bytes")))?)
        };
        return match row.checked_sub(1).filter(|_| expected > 0) {
            Some(before) if end_of(before) == Some(found) => Finding::CarriedForward,
            Some(_) => Finding::Slip(message!("frames-offset", field)),
            None => Finding::Slip(message!("frames-first-offset")),
        };
    }
    Finding::Slip(match attempt.expected(row, "type") {
        _ if attempt.expected(row, "holds") == message!("holds-argument-address").to_string() => {
            message!("frames-reference", field)
        }
        _ if found.checked_mul(3) == Some(expected)
            && !["char", "boolean"].contains(&attempt.expected(row, "type")) =>
        {
            message!("frames-words")
        }
        "char" | "boolean" => message!("frames-byte"),
        "real" => message!("frames-real"),
        ty if ty.starts_with("array") => message!("frames-array"),
        _ => return Finding::Unexplained,
    })
}

pub(super) fn scopes(session: &Session) -> Outcome<Box<dyn Checker>> {
    let numbers = Asked(Meaning::Number);
    let roles = [
        ("name", Given),
        ("number", numbers),
        ("level", numbers),
        ("surrounding", numbers),
        ("declares", Optional(Meaning::Set)),
    ];
    Ok(Worksheet::new(main_table("scopes", session)?, &roles).in_any_order(&["name"]).examined_by(
        |attempt, row, column| {
            let written = attempt.written(row, column);
            // Blocks are numbered from 1 in the order of their rows.
            let outer = number(attempt.expected(row, "surrounding")).map(|number| number as usize - 1);
            let of_outer = |column| outer.and_then(|outer| number(attempt.written(outer, column)));
            match column {
                _ if written.is_empty() => Finding::Unexplained,
                "surrounding"
                    if outer
                        .map_or(written == "0", |outer| words(written) == words(attempt.expected(outer, "name"))) =>
                {
                    Finding::Right
                }
                "surrounding" if number(written).is_some() && number(written) == of_outer("number") => {
                    Finding::CarriedForward
                }
                "surrounding" => Finding::Slip(message!("scopes-surrounding")),
                "level"
                    if number(written).is_some()
                        && number(written) == of_outer("level").map(|level| level.saturating_add(1)) =>
                {
                    Finding::CarriedForward
                }
                "level" => Finding::Slip(message!("scopes-level")),
                "number" => Finding::Slip(message!("scopes-number")),
                _ => Finding::Unexplained,
            }
        },
    ))
}

pub(crate) fn symbols(session: &Session) -> Outcome<Box<dyn Checker>> {
    const KIND: Meaning = Meaning::Spelt(|kind| {
        let kind = words(kind);
        let synonyms = [
            ("VAR", "VARIABLE"),
            ("CONST", "CONSTANT"),
            ("PROC", "PROCEDURE"),
            ("FUNC", "FUNCTION"),
            ("PARAM", "PARAMETER"),
            ("VARPARAMETER", "PARAMETERBYREFERENCE"),
        ];
        synonyms.iter().find(|&&(short, _)| short == kind).map_or(kind, |&(_, whole)| whole.to_owned())
    });
    let roles = [
        ("name", Given),
        ("block", Given),
        ("kind", Asked(KIND)),
        ("type", Asked(Meaning::Spelt(|ty| words(ty).replace("INTEGER", "INT")))),
        ("value", Optional(Meaning::Words)),
        ("bytes", Optional(Meaning::Number)),
        ("line", Optional(Meaning::Number)),
        ("used on", Optional(Meaning::Set)),
    ];
    Ok(Box::new(Worksheet::new(main_table("symbols", session)?, &roles).in_any_order(&["name"])))
}

/// The stack and the display after each call and return.
struct Calls(Worksheet);

pub(super) fn calls(session: &Session) -> Outcome<Box<dyn Checker>> {
    let records = Asked(Meaning::Spelt(|cell| {
        activations(cell).iter().map(|(name, number)| format!("{name}#{number} ")).collect()
    }));
    let roles = [("n", Given), ("event", Given), ("stack", records), ("display", records)];
    Ok(Box::new(Calls(Worksheet::new(main_table("calls", session)?, &roles))))
}

/// The routines in a cell, and which activation each is. The second of B is `B#2`, `B(2)` or `B'`.
fn activations(cell: &str) -> Vec<(String, usize)> {
    let mut all: Vec<(String, usize)> = Vec::new();
    // An entry of the display may be written `d[2] = B`.
    let cell = cell.replace(" =", "=");
    let entries = cell.split([' ', ',']).filter_map(|entry| entry.rsplit('=').next());
    for word in
        entries.flat_map(|entry| entry.split(|it| !is_in_name(it) && it != '\'')).filter(|word| !word.is_empty())
    {
        match (word.parse(), all.last_mut()) {
            (Ok(number), Some(last)) => last.1 = number,
            _ => all.push((words(word.trim_end_matches('\'')), 1 + word.matches('\'').count())),
        }
    }
    all
}

fn examine_call(attempt: &Attempt, row: usize, column: &str) -> Finding {
    let expected = activations(attempt.expected(row, column));
    let mut written = activations(attempt.written(row, column));
    for (name, number) in written.iter_mut().filter(|(name, _)| expected.iter().all(|it| it.0 != *name)) {
        // `B2`, where no routine is called that.
        let digits = name.split_off(name.trim_end_matches(|it: char| it.is_ascii_digit()).len());
        *number = digits.parse().unwrap_or(*number);
    }
    let routines = |all: &[(String, usize)]| all.iter().map(|(name, _)| name.clone()).collect::<Vec<_>>();
    let stack = routines(&activations(attempt.expected(row, "stack")));
    Finding::Slip(match column {
        _ if written.is_empty() => return Finding::Unexplained,
        _ if written == expected => return Finding::Right,
        "stack" if routines(&written) == stack && written.iter().all(|&(_, number)| number == 1) => {
            return Finding::Right;
        }
        _ if written.iter().rev().eq(&expected) => message!("calls-reversed"),
        "stack" if row > 0 && follows(attempt, row) => return Finding::CarriedForward,
        "stack" => message!("calls-stack"),
        _ if routines(&written) == routines(&expected) => message!("calls-activation"),
        _ if routines(&written) == stack => message!("calls-display-is-not-stack"),
        _ if written.len() != expected.len() => message!("calls-display-length"),
        _ => message!("calls-display"),
    })
}

/// Whether a student's stack changes from the row before as the key's does.
fn follows(attempt: &Attempt, row: usize) -> bool {
    let routines = |cell| activations(cell).into_iter().map(|(name, _)| name).collect::<Vec<_>>();
    let [before, now] = [row - 1, row].map(|row| routines(attempt.expected(row, "stack")));
    let [mut own, own_now] = [row - 1, row].map(|row| routines(attempt.written(row, "stack")));
    own.truncate(own.len().saturating_sub(before.len().saturating_sub(now.len())));
    own.extend(now.into_iter().skip(before.len()));
    own == own_now
}

impl Checker for Calls {
    fn key(&self) -> Table {
        self.0.key()
    }

    fn blank(&self) -> Table {
        self.0.blank()
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        // The view draws the stack below its table, under a title.
        let lines: Vec<(u32, &str)> = answer.lines().collect();
        let has_text = |text: &str| !text.trim().is_empty() && !text.starts_with("```");
        let picture = lines.iter().position(|(_, text)| text.contains("┌ "));
        let title = picture.and_then(|picture| lines[..picture].iter().rfind(|(_, text)| has_text(text)));
        let table = title.map_or_else(|| answer.clone(), |&(title, _)| answer.part(lines[0].0..title));
        let attempt = self.0.read(&table)?;
        Ok(attempt.judge(|row, column| examine_call(&attempt, row, column)))
    }
}
