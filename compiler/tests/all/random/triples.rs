//! Indirect triples store equal triples once. That must never overwrite a value that is still needed.

use std::collections::HashMap;

use sicpas_compiler::driver::{self, Options};
use sicpas_compiler::optimise::Level;
use sicpas_compiler::quad::triples::{Field, IndirectTriples, Triple, TripleKind};

use super::generator::generate;
use crate::observe::checked;

/// A number for the value of each triple. Two are equal only if they compute the same from the same state.
fn value_numbers(triples: &[Triple]) -> Vec<usize> {
    let mut known = HashMap::new();
    let mut numbers: Vec<usize> = Vec::new();
    let mut state = 0;
    for triple in triples {
        let fields = triple.fields.clone().map(|field| match field {
            Field::Value(operand) => Field::Value(numbers[operand]),
            other => other,
        });
        let next = known.len();
        numbers.push(*known.entry((state, triple.operation, fields)).or_insert(next));
        state += usize::from(triple.kind != TripleKind::Computation);
    }
    numbers
}

#[test]
fn each_operand_still_has_its_value() {
    let mut saved = 0;
    for seed in 0..40 {
        let mut options = Options::default();
        options.level = Level::ALL[seed as usize % 4];
        let mut program = driver::translate(&checked(&generate(seed).source).unwrap(), &options);
        driver::optimise(&mut program, &options).unwrap();
        let direct = program.triples();
        let IndirectTriples { order, triples } = IndirectTriples::of(&direct);
        let numbers = value_numbers(&direct);
        let mut held = vec![None; triples.len()];
        for (step, &slot) in order.iter().enumerate() {
            assert_eq!(triples[slot].operation, direct[step].operation);
            for (stored, wanted) in triples[slot].fields.iter().zip(&direct[step].fields) {
                match (stored, wanted) {
                    (Field::Value(stored), Field::Value(wanted)) => {
                        assert_eq!(held[*stored], Some(numbers[*wanted]), "seed {seed}, step {step}");
                    }
                    _ => assert_eq!(stored, wanted),
                }
            }
            held[slot] = Some(numbers[step]);
        }
        saved += order.len() - triples.len();
    }
    assert!(saved > 100, "the programs test too little");
}
