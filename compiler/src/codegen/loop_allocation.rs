//! Global register allocation: choosing the values that keep a register all the way round a loop.
//!
//! On a machine this irregular no formula says what a register is worth. A value in X saves a load if it is a
//! subscript, one in S saves nothing unless its partner is in a register too, and a call undoes everything. So the code
//! generator itself is the judge: the loop is coded with one more value in each possible register, the choice that
//! saves the most instructions is kept, and so on until none saves any. Inner loops choose first.

use rustc_hash::FxHashMap;
use sicpas_assembler::isa::Register;

use super::blocks::{Generator, Walk};
use super::instruction::ItemKind;
use crate::flow::{Loop, Loops};
use crate::quad::{BlockId, Operand};

/// Only the most mentioned values are tried, and only in loops of modest size, so the time for a loop is bounded.
const MOST_CANDIDATES: usize = 8;
const LARGEST_LOOP: usize = 160;
const HIGHEST_LOOP: u32 = 2;
/// The library is compiled while the user waits, and its hot loops are the short ones.
const LARGEST_LIBRARY_LOOP: usize = 12;

type Frequencies = FxHashMap<BlockId, f32>;

pub(super) fn choose(generator: &mut Generator) {
    let Some(loops) = generator.loops else { return };
    let largest = if generator.context.settings.section.is_some() { LARGEST_LIBRARY_LOOP } else { LARGEST_LOOP };
    for (position, body) in loops.all.iter().enumerate().filter(|(_, body)| body.height <= HIGHEST_LOOP) {
        let size: usize = body.blocks.iter().map(|block| generator.context.routine.blocks[block].quads.len() + 1).sum();
        if size <= largest {
            choose_for(generator, loops, position);
        }
    }
}

fn choose_for(generator: &mut Generator, loops: &Loops, position: usize) {
    let (context, body) = (generator.context, &loops.all[position]);
    let changed = body.writes(context.routine, context.scope);
    let frequencies = loops.frequencies(position, context.routine);
    let mut candidates = candidates(generator, body, &frequencies);
    let mut least = cost(generator, body, &frequencies);
    loop {
        let chosen = generator.allocations[position].clone();
        let is_free = |register: &Register| chosen.is_empty(*register);
        let general = context
            .pool
            .iter()
            .copied()
            .filter(is_free)
            .find(|register| !matches!(register, Register::A | Register::X));
        let special = [Register::X, Register::A].into_iter().filter(|register| context.pool.contains(register));
        let for_words: Vec<_> = general.into_iter().chain(special).collect();
        let mut best = None;
        for &value in &candidates {
            let registers = if context.scope.names.is_real(value) { &[Register::F] } else { &for_words[..] };
            for register in registers.iter().copied().filter(is_free) {
                let mut allocation = chosen.clone();
                allocation.add(register, value);
                allocation
                    .unsaved
                    .extend(value.name().filter(|name| changed.counts.contains_key(name) && context.saves_late(*name)));
                generator.allocations[position] = allocation;
                let cost = cost(generator, body, &frequencies);
                if cost < least {
                    (least, best) = (cost, Some((value, generator.allocations[position].clone())));
                }
            }
        }
        let Some((value, allocation)) = best else { break generator.allocations[position] = chosen };
        candidates.retain(|&candidate| candidate != value);
        generator.allocations[position] = allocation;
    }
    // An early choice may be in the way of later ones.
    for (allocated, _) in generator.allocations[position].held.clone().into_iter().rev().skip(1) {
        let chosen = generator.allocations[position].clone();
        generator.allocations[position].retain(|register, _| register != allocated);
        match cost(generator, body, &frequencies) {
            cost if cost <= least => least = cost,
            _ => generator.allocations[position] = chosen,
        }
    }
}

/// The constants and the names that are live round the loop, the most mentioned first.
fn candidates(generator: &Generator, body: &Loop, frequencies: &Frequencies) -> Vec<Operand> {
    let mut mentions: FxHashMap<Operand, usize> = FxHashMap::default();
    for block in body.blocks.iter() {
        for value in generator.uses[block].mentioned() {
            *mentions.entry(value).or_default() += (64.0 * frequencies[&block]) as usize;
        }
    }
    let lasts = |value: &Operand| value.name().is_none_or(|name| generator.liveness.before[body.header].contains(name));
    let mut candidates: Vec<_> = mentions.keys().copied().filter(lasts).collect();
    let number = |value: Operand| if let Operand::Word(value) = value { value } else { 0 };
    candidates.sort_by_key(|&value| {
        (std::cmp::Reverse(mentions[&value]), value.name().is_none(), value.name(), number(value))
    });
    candidates.truncate(MOST_CANDIDATES);
    candidates
}

/// The instructions of a likely iteration.
fn cost(generator: &Generator, body: &Loop, frequencies: &Frequencies) -> f32 {
    let mut walk = Walk::new(Some(body));
    let weighed = |block: BlockId| {
        let code = generator.block(block, &mut walk);
        frequencies[&block]
            * code.items.iter().filter(|item| matches!(item.kind, ItemKind::Instruction(..))).count() as f32
    };
    body.blocks.iter().map(weighed).sum()
}
