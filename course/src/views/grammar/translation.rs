//! A student's own semantic routines at work: what each did, the tree with its attributes, and what they made.

use std::ops::Range;

use sicpas_base::{Diagnostic, Phase, message};
use sicpas_grammar::lr;
use sicpas_grammar::parse::{self, Node, Tree};
use sicpas_grammar::routines::{Effect, Routines, Run, Step, VALUE, Value};

use super::Subject;
use super::sentence::Scanned;
use crate::failure::{Failure, Outcome};
use crate::page::Page;
use crate::table::{Cell, Table, row};
use crate::views::parsing::Sentence;

/// A longer phrase is shown by this many tokens at each end.
const PHRASE_END: usize = 5;

/// Parses the sentence and runs the routines. `warn` hears of it if the sentence has a second tree.
pub(super) fn run(subject: &Subject, scanned: &Scanned, warn: impl FnOnce(Diagnostic), page: &mut Page) -> Outcome {
    let in_grammar = |phase, error| Failure::in_source(&subject.source, phase, error);
    let routines =
        Routines::read(&subject.grammar, subject.source.text()).map_err(|error| in_grammar(Phase::Grammar, error))?;
    if routines.is_empty() {
        let error = message!("no-routines", grammar = subject.source.name);
        return Err(Failure::input(error).with_help(message!("no-routines.help")));
    }
    let sentence = scanned.sentence(subject);
    let tree = tree(subject, &sentence, warn).map_err(|stuck| scanned.failure(&sentence, None, &stuck))?;
    let run = routines.run(&tree, &sentence.spellings);
    steps(subject, &sentence, &tree, &run, page)?;
    if let Some(error) = run.error {
        return Err(in_grammar(Phase::Semantic, error));
    }
    let attributes = |node: usize| {
        let show = |(name, value): (&String, &Value)| match name.as_str() {
            VALUE => format!("= {value}"),
            _ => format!("{name} = {value}"),
        };
        run.attributes[node].iter().map(show).collect()
    };
    let title = message!("attributes-tree-title", grammar = subject.source.name);
    page.picture(&sentence.annotated_tree(&tree, title, attributes))?;
    results(&run, &tree, page)
}

/// The tree that YACC would find, heeding `%left` and its like. If that parser is stuck, Earley's may still find one.
fn tree(subject: &Subject, sentence: &Sentence, warn: impl FnOnce(Diagnostic)) -> Result<Tree, parse::Stuck> {
    let grammar = &subject.grammar;
    let mut by_lalr = None;
    if let Ok(automaton) = subject.automaton(lr::Method::Lalr)
        && subject.check_table_size(automaton.states().len()).is_ok()
    {
        let parsed = parse::shift_reduce(grammar, &automaton.tables(), &sentence.terminals).result;
        if automaton.conflict_counts() == (0, 0) {
            return parsed;
        }
        by_lalr = parsed.ok();
    }
    let general = parse::earley(grammar, &sentence.terminals);
    if general.as_ref().is_ok_and(|trees| trees.second.is_some()) {
        let warning = Diagnostic::new(message!("routines-ambiguous")).into_warning();
        warn(warning.with_help(message!("routines-ambiguous.help")));
    }
    by_lalr.map_or(general.map(|trees| trees.first), Ok)
}

fn steps(subject: &Subject, sentence: &Sentence, tree: &Tree, run: &Run, page: &mut Page) -> Outcome {
    let grammar = &subject.grammar;
    let title = message!("own-routines-title", grammar = subject.source.name);
    page.table(Table::new(title, ["step", "production", "phrase", "does/routine"]))?;
    let phrases = phrases(tree);
    let is_within = |step: &Step| step.position < grammar[step.production].right.len();
    for (number, step) in (1..).zip(&run.steps) {
        let production = match is_within(step) {
            true => lr::Item { production: step.production, dot: step.position as _ }.show(grammar),
            false => grammar.show(step.production),
        };
        let effects: Vec<_> = step.effects.iter().map(|it| effect(it, subject.source.text())).collect();
        let phrase = phrase(&sentence.spellings[phrases[step.node].clone()]);
        page.row(row![number, production, phrase, effects.join("\n")])?;
    }
    if run.steps.iter().any(is_within) {
        page.note(message!("note-routine-within"));
    }
    Ok(())
}

/// The tokens below each node. A node comes after its children, so theirs are known by then.
fn phrases(tree: &Tree) -> Vec<Range<usize>> {
    let mut phrases: Vec<Range<usize>> = Vec::new();
    for node in &tree.nodes {
        phrases.push(match node {
            Node::Leaf { token, .. } => *token..*token + 1,
            Node::Inner { children, .. } => {
                let parts = children.iter().map(|&child| phrases[child].clone()).filter(|part| !part.is_empty());
                parts.reduce(|first, last| first.start..last.end).unwrap_or_default()
            }
        });
    }
    phrases
}

fn phrase(tokens: &[String]) -> String {
    match tokens.len() {
        0 => "ε".into(),
        count if count <= 2 * PHRASE_END + 1 => tokens.join(" "),
        count => format!("{} ... {}", tokens[..PHRASE_END].join(" "), tokens[count - PHRASE_END..].join(" ")),
    }
}

/// An effect, as the statement that had it would be with its values filled in.
fn effect(effect: &Effect, grammar_text: &str) -> String {
    match effect {
        Effect::Set(variable, value) => format!("{} = {value}", &grammar_text[variable.clone()]),
        Effect::Label(label) => format!("label {label}"),
        Effect::Emit(operation, operand) => format!("emit {operation} {operand}").trim_end().into(),
        Effect::Quad(number, [operation, first, second, result]) => {
            format!("quad ({number}) {operation}, {first}, {second}, {result}").trim_end().into()
        }
        Effect::Patch(patched, result) => format!("patch {patched} {result}"),
    }
}

/// Whichever the routines made: quadruples, code, and attributes of the root.
fn results(run: &Run, tree: &Tree, page: &mut Page) -> Outcome {
    let cell = |value: &Value| match value {
        Value::Number(number) => Cell::from(*number),
        other => other.to_string().into(),
    };
    let quadruple = |(number, fields): (usize, &[Value; 4])| {
        let mut row = row![number];
        row.extend(fields.iter().map(|field| Cell::from(field.to_string())));
        row
    };
    let tables = [
        Table::new(message!("own-quadruples-title"), ["n", "operation", "op1", "op2", "result"])
            .with_rows((1..).zip(&run.quadruples).map(quadruple)),
        Table::new(message!("own-code-title"), ["label", "operation", "operand"])
            .with_rows(run.code.iter().map(|line| row![&line.label, &line.operation, &line.operand])),
        Table::new(message!("own-result-title"), ["attribute", "value"])
            .with_rows(run.attributes[tree.root()].iter().map(|(name, value)| row![name, cell(value)])),
    ];
    for table in tables {
        if !table.rows.is_empty() {
            page.table(table)?;
        }
    }
    Ok(())
}
