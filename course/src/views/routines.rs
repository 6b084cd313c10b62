//! The semantic routines of one-pass code generation at work (Figs. 5.18 to 5.20).

use sicpas_base::{Source, Span, message};
use sicpas_compiler::one_pass::{Step, Translation};
use sicpas_compiler::{driver, syntax};

use super::{Session, View, routine_texts};
use crate::IS_WHOLE;
use crate::failure::{Failure, Outcome};
use crate::page::Page;
use crate::settings::{Codegen, PARSING, Setting};
use crate::source::Language::Pascal;
use crate::table::{Table, row};

pub(super) const ROUTINES: View =
    View { name: "routines", reads: &[Pascal], takes: &[PARSING, &[Setting::Codegen]], show: routines };

fn routines(session: &Session, page: &mut Page) -> Outcome {
    if !IS_WHOLE {
        return Err(Failure::left_out());
    }
    if session.settings.codegen == Some(Codegen::Quadruples) {
        return Err(Failure::usage(message!("routines-need-one-pass")));
    }
    if session.units.is_empty() {
        if session.settings.syntax() != syntax::Options::default() {
            return Err(Failure::usage(message!("precedence-options-unused")));
        }
        return routine_texts::all(page);
    }
    let source = session.source()?;
    let (translation, diagnostics) = driver::translate_in_one_pass(session.unit()?.scanned(), &session.driver(false));
    let translation = session.accept(translation, &diagnostics)?;

    let columns = ["step", "line", "rule", "production", "specifiers", "rega", "address", "code", "patch"];
    page.table(Table::new(message!("semantic-routines-title"), columns))?;
    for (number, step) in (1..).zip(&translation.steps) {
        let set = step.specifiers.iter().map(|(span, specifier)| format!("S({}) = {specifier}", phrase(source, *span)));
        let specifiers = lines(set.chain(step.listed.map(|count| format!("LISTCOUNT = {count}"))));
        let rega = step.rega.map_or("null".to_owned(), |span| phrase(source, span));
        let addresses = lines(step.written.clone().map(|at| format!("{:04X}", translation.addresses[at])));
        let (line, code) = (source.line(step.span), code(&translation, step));
        let patch = patch(&translation, step);
        let routine = step.routine;
        let production = format!("{} ::= {}", routine.left, routine.right.join(" "));
        page.row(row![number, line, routine.number, production, specifiers, rega, addresses, code, patch])?;
    }
    page.note(message!("specifiers-note"));
    if translation.steps.iter().any(|step| !step.kept.is_empty()) {
        page.note(message!("forward-jump-note"));
    }
    Ok(())
}

fn lines(lines: impl Iterator<Item = String>) -> String {
    lines.collect::<Vec<_>>().join("\n")
}

/// A phrase on one line, without its middle if it is long.
fn phrase(source: &Source, span: Span) -> String {
    const END: usize = 18;
    let words = |bytes| String::from_utf8_lossy(bytes).split_whitespace().collect::<Vec<_>>().join(" ");
    match &source.bytes()[span.range()] {
        text if text.len() <= 2 * END + 5 => words(text),
        text => format!("{} ... {}", words(&text[..END]), words(&text[text.len() - END..])),
    }
}

/// What a step wrote, as it was at the time.
fn code(translation: &Translation, step: &Step) -> String {
    let statements = step.written.clone().map(|at| (at, &translation.assembly.statements[at]));
    let width = statements.clone().map(|(_, statement)| statement.label.len()).max().unwrap_or(0);
    lines(statements.map(|(at, statement)| {
        let operand = if step.kept.contains(&at) { "?" } else { &statement.operand };
        let gap = if width == 0 { "" } else { " " };
        format!("{:width$}{gap}{} {operand}", statement.label, statement.operation).trim_end().to_owned()
    }))
}

fn patch(translation: &Translation, step: &Step) -> String {
    lines(step.patched.iter().map(|&(at, target)| {
        let jump = &translation.assembly.statements[at];
        format!("{:04X}: {} {} ({target:04X})", translation.addresses[at], jump.operation, jump.operand)
    }))
}
