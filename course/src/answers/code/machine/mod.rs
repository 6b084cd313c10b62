//! SIC/XE code, judged by running it.
//!
//! The student's [`text`] is made a whole program, and runs on a [`bench`] beside the compiler's code. A table of
//! [`registers`] is code too, with claims about what the registers hold.

mod bench;
pub(super) mod registers;
mod text;

use sicpas_base::message;

use self::bench::{Bench, Code};
use self::text::Statement;
use super::main_table;
use crate::answers::verdict::{Mistake, Verdict};
use crate::answers::{Answer, Checker, worksheet};
use crate::failure::{Failure, Outcome};
use crate::session::Session;
use crate::table::Table;

struct Question {
    /// The view's table.
    table: Table,
    session: Session,
}

pub(super) fn code(session: &Session) -> Outcome<Box<dyn Checker>> {
    Ok(Box::new(Question { table: main_table("code", session)?, session: own_session(session) }))
}

/// The same program and settings, to compile again once there is an answer to try.
fn own_session(session: &Session) -> Session {
    Session::new(session.units.clone(), session.settings.clone())
}

impl Checker for Question {
    fn key(&self) -> Table {
        self.table.clone().without("line").without("comment")
    }

    fn blank(&self) -> Table {
        worksheet::empty(self.key())
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let statements = text::statements(answer, &self.table)?;
        if !statements.iter().any(Statement::is_instruction) {
            return Ok(Verdict::untouched());
        }
        let statement = |row: &crate::table::Row| {
            let [label, operation, operand] =
                [1, 2, 3].map(|column| crate::answers::read::tidy(&row[column].to_string()));
            Statement { row: 0, label, operation, operand }
        };
        let key: Vec<Statement> = self.table.rows.iter().map(statement).collect();
        if are_the_same(&key, &statements) {
            return Ok(Verdict::right());
        }
        Ok(try_code(&Bench::new(&self.session)?, &statements, &key)?.map_or_else(|wrong| wrong, |_| Verdict::right()))
    }
}

fn are_the_same(key: &[Statement], statements: &[Statement]) -> bool {
    key.iter().map(Statement::spelt).eq(statements.iter().map(Statement::spelt))
}

/// The loaded code if it is right, or else the verdict on it.
fn try_code(bench: &Bench, statements: &[Statement], key: &[Statement]) -> Outcome<Result<Code, Verdict>> {
    /// Half the score is for the trials that pass, and half for the work.
    const HALF: usize = 50;
    let work = share_of_instructions(key, statements, HALF);
    let code = match bench.load(statements) {
        Ok(code) => code,
        Err(mistake) => return Ok(Err(Verdict::partly(work, 2 * HALF, mistake))),
    };
    match bench.test(&code) {
        (_, 0, _) => Err(Failure::input(message!("code-cannot-be-tried"))),
        (_, _, None) => Ok(Ok(code)),
        (passed, tried, Some(example)) => {
            let is_number = |it: &&Statement| it.first_operand().parse::<u32>().is_ok();
            let takes_value = |it: &&Statement| {
                it.mnemonic().starts_with("LD") || ["ADD", "SUB", "MUL", "DIV", "COMP", "TIX"].contains(&it.mnemonic())
            };
            let mistake = match statements.iter().filter(is_number).find(takes_value) {
                Some(it) => {
                    Mistake::in_row(it.row, message!("code-not-immediate", example, operand = it.first_operand()))
                }
                None => Mistake::new(example),
            };
            Ok(Err(Verdict::partly(work + HALF * passed / tried, 2 * HALF, mistake)))
        }
    }
}

/// How much of the key's work some code has, out of `whole`. It goes by the operations, whatever their registers.
fn share_of_instructions(key: &[Statement], statements: &[Statement], whole: usize) -> usize {
    let operations = |statements: &[Statement]| -> Vec<String> {
        let is_linkage = |it: &Statement| ["STL", "LDL", "RSUB"].contains(&it.mnemonic());
        let kind = |it: &Statement| match it.mnemonic() {
            load if load.starts_with("LD") || load == "RMO" => "LD".to_owned(),
            store if store.starts_with("ST") => "ST".to_owned(),
            jump if jump.starts_with('J') => "J".to_owned(),
            other => other.trim_end_matches('R').to_owned(),
        };
        statements.iter().filter(|it| it.is_instruction() && !is_linkage(it)).map(kind).collect()
    };
    let wanted = operations(key);
    whole * super::in_common(&wanted, &operations(statements)) / wanted.len().max(1)
}
