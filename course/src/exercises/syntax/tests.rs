//! A right answer is never marked wrong, and a wrong one never right: keys of generated problems are renamed, reordered
//! and mutated.

use crate::answers::Checker;
use crate::answers::testing::{FORMATS, answer, written};
use crate::choice::Choice;
use crate::exercises::dice::Dice;
use crate::exercises::{Exercise, Level};
use crate::table::{Cell, Table};

const SEEDS: usize = 2;
const MUTATIONS: usize = 6;

/// Calls `test` with the checker of several problems of each level.
fn for_problems(kind: &str, mut test: impl FnMut(&dyn Checker, &mut Dice)) {
    for (level, seed) in Level::all().into_iter().flat_map(|level| (0..SEEDS).map(move |seed| (level, seed))) {
        let exercise = Exercise { kind: kind.to_owned(), seed: format!("p{seed}"), level, generator: 1 };
        test(exercise.problem().unwrap().checker.as_ref(), &mut Dice::new(&format!("{exercise:?}")));
    }
}

#[track_caller]
fn expect(checker: &dyn Checker, table: Table, dice: &mut Dice, is_right: bool) {
    let text = written(&[table], dice.pick(&FORMATS));
    let verdict = checker.check(&answer(&text));
    let key = written(&[checker.key()], FORMATS[0]);
    assert_eq!(verdict.as_ref().is_ok_and(|it| it.is_right()), is_right, "{verdict:?}\n{text}\n{key}");
}

fn shuffle_columns(table: &mut Table, dice: &mut Dice) {
    for last in (2..table.columns.len()).rev() {
        let other = 1 + dice.below(last);
        table.columns.swap(last, other);
        for row in &mut table.rows {
            row.swap(last, other);
        }
    }
}

fn respell(table: &mut Table, spell: impl Fn(&str, String) -> String) {
    for row in &mut table.rows {
        for (cell, column) in row.iter_mut().zip(&table.columns).filter(|(cell, _)| **cell != Cell::Empty) {
            *cell = spell(&column.key, cell.to_string()).into();
        }
    }
}

/// The numbers from 10 on, in any order.
fn new_numbers(dice: &mut Dice) -> Vec<usize> {
    dice.sample(&Vec::from_iter(10..50), 40)
}

/// The key with one cell replaced by another from the same column, if that changes it.
fn mutated(key: &Table, dice: &mut Dice, is_open: impl Fn(&str, &Cell, &Cell) -> bool) -> Option<Table> {
    let (row, other, column) =
        (dice.below(key.rows.len()), dice.below(key.rows.len()), 1 + dice.below(key.columns.len() - 1));
    let (old, new) = (&key.rows[row][column], &key.rows[other][column]);
    let mut table = key.clone();
    table.rows[row][column] = new.clone();
    (old != new && is_open(&key.columns[column].key, old, new)).then_some(table)
}

#[test]
fn rows_and_columns_may_come_in_any_order() {
    for kind in ["precedence-matrix", "first-follow", "ll1", "left-recursion"] {
        for_problems(kind, |checker, dice| {
            let mut table = checker.key();
            dice.shuffle(&mut table.rows);
            shuffle_columns(&mut table, dice);
            let epsilon = dice.pick(&["eps", "λ", "epsilon"]);
            respell(&mut table, |column, text| match column {
                "first" | "follow" => {
                    format!("{{{}}}", text.replace('ε', epsilon).rsplit(' ').collect::<Vec<_>>().join(", "))
                }
                _ => text.replace('ε', epsilon).replace('\'', "2"),
            });
            expect(checker, table, dice, true);
        });
    }
}

#[test]
fn states_may_have_any_numbers() {
    for kind in ["lr", "dfa"] {
        for_problems(kind, |checker, dice| {
            let (mut table, numbers) = (checker.key(), new_numbers(dice));
            respell(&mut table, |_, text| match text.trim_start_matches('s').parse::<usize>() {
                Ok(state) => format!("{}{}", if text.starts_with('s') { "s" } else { "" }, numbers[state]),
                Err(_) => text,
            });
            // An automaton's first row is its start.
            dice.shuffle(&mut table.rows[usize::from(kind == "dfa")..]);
            shuffle_columns(&mut table, dice);
            expect(checker, table, dice, true);
        });
    }
}

#[test]
fn a_trace_may_be_spelt_otherwise() {
    for kind in ["precedence", "shift-reduce"] {
        for_problems(kind, |checker, dice| {
            let mut table = checker.key();
            respell(&mut table, |_, text| {
                text.replace("::=", "→")
                    .replace("<exp>", "Exp")
                    .replace(" N", " N1")
                    .replace('$', "#")
                    .replace("shift", "S")
            });
            shuffle_columns(&mut table, dice);
            expect(checker, table, dice, true);
        });
    }
}

#[test]
fn a_changed_cell_or_a_lost_row_is_wrong() {
    // What need not be given may be left out, and the parser's nonterminals may have any names.
    let matters = |column: &str, old: &Cell, new: &Cell| {
        let blurred = |cell: &Cell| cell.to_string().trim().replace(|it: char| it.is_ascii_digit(), "");
        match column {
            "stack" | "input" | "goto" | "handle" | "relation" if *new == Cell::Empty || *old == Cell::Empty => false,
            "stack" | "handle" | "symbol" => blurred(old) != blurred(new),
            _ => true,
        }
    };
    for kind in ["tokens", "tree", "precedence", "precedence-matrix", "shift-reduce", "first-follow", "ll1", "lr"] {
        for_problems(kind, |checker, dice| {
            let mut key = checker.key();
            for _ in 0..MUTATIONS {
                if let Some(table) = mutated(&key, dice, matters) {
                    expect(checker, table, dice, false);
                }
            }
            key.rows.remove(dice.below(key.rows.len() - 1));
            expect(checker, key, dice, false);
        });
    }
}

/// Which strings of up to so many characters a state table accepts, found by running it on each.
fn accepted(table: &Table, state: &Cell, length: usize) -> Vec<bool> {
    let row = table.rows.iter().find(|row| row[0] == *state);
    let last = table.columns.len() - 1;
    let mut verdicts = vec![row.is_some_and(|row| row[last] != Cell::Empty)];
    for column in (1..last).filter(|_| length > 0) {
        verdicts.extend(accepted(table, row.map_or(&Cell::Empty, |row| &row[column]), length - 1));
    }
    verdicts
}

#[test]
fn a_changed_automaton_is_right_only_if_it_accepts_the_same_strings() {
    for_problems("dfa", |checker, dice| {
        let key = checker.key();
        let language = |table: &Table| accepted(table, &key.rows[0][0], 7);
        let own = language(&key);
        for _ in 0..MUTATIONS {
            if let Some(table) = mutated(&key, dice, |_, _, _| true) {
                let is_same = language(&table) == own;
                expect(checker, table, dice, is_same);
            }
        }
    });
}

#[test]
fn a_grammar_that_loses_a_terminal_or_its_epsilon_is_wrong() {
    for_problems("left-recursion", |checker, dice| {
        let mut table = checker.key();
        let last_tail = table.rows.iter().rposition(|row| row[1].to_string().ends_with("| ε")).unwrap();
        let mut endless = table.clone();
        endless.rows[last_tail][1] = table.rows[last_tail][1].to_string().replace(" | ε", "").into();
        expect(checker, endless, dice, false);

        let alternatives = table.rows[last_tail][1].to_string();
        let (terminal, _) = alternatives.split_once(' ').unwrap();
        respell(&mut table, |_, text| text.split(' ').filter(|word| *word != terminal).collect::<Vec<_>>().join(" "));
        expect(checker, table, dice, false);
    });
}
