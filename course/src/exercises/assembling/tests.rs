//! Each key is rewritten as a student might, and spoilt a cell at a time.

use super::KINDS;
use crate::answers::Checker;
use crate::answers::testing::{FORMATS, answer, judge, written};
use crate::choice::Choice;
use crate::exercises::dice::Dice;
use crate::exercises::{Exercise, Level};
use crate::table::{Cell, Table};

fn each_problem(mut test: impl FnMut(&dyn Checker, &mut Dice)) {
    for (kind, level, seed) in
        KINDS.iter().flat_map(|kind| Level::all().into_iter().zip(0..).map(move |(level, seed)| (kind, level, seed)))
    {
        let exercise = Exercise { kind: kind.name.to_owned(), seed: format!("property {seed}"), level, generator: 1 };
        test(exercise.problem().unwrap().checker.as_ref(), &mut Dice::new(&format!("{exercise:?}")));
    }
}

fn with_columns(table: &Table, order: &[usize]) -> Table {
    let rows = table.rows.iter().map(|row| order.iter().map(|&column| row[column].clone()).collect());
    Table::new(table.title.clone(), order.iter().map(|&column| table.columns[column].clone())).with_rows(rows)
}

#[test]
fn a_key_stays_right_in_any_order_and_letter_case_and_without_its_zeros() {
    each_problem(|checker, dice| {
        for format in FORMATS {
            let mut order: Vec<usize> = (0..checker.key().columns.len()).collect();
            dice.shuffle(&mut order);
            let mut table = with_columns(&checker.key(), &order);
            if checker.blank().rows.iter().all(|row| row.iter().any(|cell| *cell != Cell::Empty)) {
                dice.shuffle(&mut table.rows);
            }
            for cell in table.rows.iter_mut().flatten().filter(|cell| **cell != Cell::Empty) {
                let text = cell.to_string().to_lowercase();
                *cell = text.parse::<u64>().map_or(text.into(), Cell::from);
            }
            let text = format!("Week 3, B1042\n\n{}", written(&[table], format)).replace('\n', "\r\n");
            assert_eq!(judge(checker, &text).mistake(), None, "{text}");
        }
    });
}

#[test]
fn a_key_with_one_digit_or_letter_changed_or_one_row_left_out_is_not_right() {
    each_problem(|checker, dice| {
        let (key, blank) = (checker.key(), checker.blank());
        let is_asked = |column: &usize| blank.rows.iter().all(|row| row[*column] == Cell::Empty);
        for (row, column) in
            (0..key.rows.len()).flat_map(|row| (0..key.columns.len()).filter(is_asked).map(move |column| (row, column)))
        {
            let mut text = key.rows[row][column].to_string().into_bytes();
            let places: Vec<usize> = (0..text.len()).filter(|&place| text[place].is_ascii_alphanumeric()).collect();
            if places.is_empty() || text.contains(&b'$') {
                continue;
            }
            let place = dice.pick(&places);
            text[place] = if text[place] == b'7' { b'5' } else { b'7' };
            let (mut changed, mut shorter) = (key.clone(), key.clone());
            changed.rows[row][column] = String::from_utf8(text).unwrap().into();
            shorter.rows.remove(row);
            // A listing need not give START a location.
            let is_start = key.rows[row].contains(&"START".into());
            for table in [changed].into_iter().chain((!is_start).then_some(shorter)) {
                let text = written(&[table], dice.pick(&FORMATS));
                assert!(!checker.check(&answer(&text)).is_ok_and(|verdict| verdict.is_right()), "{text}");
            }
        }
    });
}
