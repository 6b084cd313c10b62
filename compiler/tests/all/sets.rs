//! Sets of different sizes, mixed in every operation, against sets of Rust.

use std::collections::BTreeSet;
use std::fmt::Write;

use fastrand::Rng;
use pretty_assertions::assert_eq;
use sicpas_compiler::driver::Options;
use sicpas_compiler::interpret::Translation;
use sicpas_compiler::interpret::pcode::Pcode;
use sicpas_compiler::optimise::Level;

use crate::observe::{Trial, checked};

type Members = BTreeSet<u32>;

/// A place for a set of each size, and its greatest member.
const PLACES: [(&str, u32); 4] = [("small", 9), ("row[2]", 23), ("p^.middle", 49), ("large", 255)];
const NUMBERS: [u32; 9] = [0, 3, 9, 23, 24, 47, 49, 72, 255];

const DECLARATIONS: &str = "type digits = set of 0..9; bytes = set of 0..255;
    holder = record middle: set of 0..49; after: integer end;
    var small: digits; row: array[1..3] of set of 0..23; p: ^holder; large: bytes; zero: integer;
    procedure show(s: bytes); var m: integer; begin for m in s do write(m, ' '); writeln end;
    function shortened(s: digits): digits; begin shortened := s end;
    begin new(p); zero := 0; small := []; row[2] := []; p^.middle := []; large := [];";

/// The text of an expression, and its value.
fn expression(rng: &mut Rng, sets: &[Members], depth: u32) -> (String, Members) {
    let [a, b] = [(); 2].map(|()| NUMBERS[rng.usize(..NUMBERS.len())]);
    match rng.u32(..if depth == 0 { 6 } else { 14 }) {
        0 => (format!("[{a}, {b}]"), [a, b].into()),
        1 => (format!("[zero + {a}]"), [a].into()),
        2 => (format!("[zero + {a}..{b}, 3]"), (a..=b).chain([3]).collect()),
        3..6 => {
            let which = rng.usize(..PLACES.len());
            (PLACES[which].0.to_owned(), sets[which].clone())
        }
        6 => {
            let (text, value) = expression(rng, sets, depth - 1);
            (format!("shortened({text} * [0..9])"), &value & &(0..=9).collect())
        }
        choice => {
            let [(left, a), (right, b)] = [(); 2].map(|()| expression(rng, sets, depth - 1));
            let (operator, value) = [('+', &a | &b), ('-', &a - &b), ('*', &a & &b)][choice as usize % 3].clone();
            (format!("({left} {operator} {right})"), value)
        }
    }
}

/// A program, and what it should print.
fn program(rng: &mut Rng) -> (String, String) {
    let (mut source, mut output) = (DECLARATIONS.to_owned(), String::new());
    let mut sets = vec![Members::new(); PLACES.len()];
    for _ in 0..12 {
        let [(left, a), (right, b)] = [(); 2].map(|()| expression(rng, &sets, 2));
        let member = NUMBERS[rng.usize(..NUMBERS.len())];
        let tests = format!("{left} = {right}, {left} <= {right}, {left} >= {right}, zero + {member} in {left}");
        let which = rng.usize(..PLACES.len());
        let (place, greatest) = PLACES[which];
        writeln!(source, "show({right}); writeln({tests}); {place} := {left} * [0..{greatest}];").unwrap();

        b.iter().for_each(|member| write!(output, "{member} ").unwrap());
        let truths = [a == b, a.is_subset(&b), a.is_superset(&b), a.contains(&member)];
        writeln!(output, "\n{}", truths.map(|truth| if truth { "TRUE" } else { "FALSE" }).concat()).unwrap();
        sets[which] = a.into_iter().filter(|&member| member <= greatest).collect();
    }
    (source + "writeln(row[1] + row[3] = [], p^.after) end.", output + "TRUE0\n")
}

#[test]
fn sets_of_different_sizes_mix() {
    for seed in 0..24 {
        let (source, expected) = program(&mut Rng::with_seed(seed));
        let trial = Trial { source: &source, input: "", max_steps: 10_000_000 };
        let (program, how) = (checked(&source).unwrap(), Translation { checks: true, static_storage: false });
        let mut options = Options::default();
        (options.level, options.verify) = (Level::ALL[seed as usize % 4], true);
        let pcode = Pcode::new(&program, how).unwrap();
        for seen in [trial.tree(&program, how), trial.pcode(&pcode), trial.compiled(&options)] {
            assert_eq!(seen.output, expected, "{source}");
        }
    }
}
