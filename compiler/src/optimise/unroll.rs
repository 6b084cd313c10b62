//! Unrolling: the body of a loop is repeated, so that several turns share one test and one increment.
//!
//! It needs the number of turns. A loop of a few becomes straight code, in which the counter is a constant. A longer one
//! does several turns at a time, after those that are left over.

use sicpas_base::message;

use super::counters::Counted;
use super::work::{Mentions, Work};
use crate::flow::{Loop, Set};
use crate::quad::{Binary, BlockId, Exit, Expression, Operand, Quad, Shape};

const MOST_STRAIGHT_TURNS: i32 = 8;
/// How many turns to do at a time; the first that leaves none over is best.
const FACTORS: [i32; 4] = [4, 5, 3, 2];
/// The most quadruples that an unrolled body may have.
const LARGEST: usize = 120;

pub(super) fn run(work: &mut Work) {
    let Some((graph, loops)) = work.loops() else { return };
    let mentions = Mentions::of(work.routine, work.names);
    let innermost = loops.all.iter().enumerate().filter(|(_, body)| body.height == 0);
    let mut found: Vec<_> = innermost
        .filter_map(|(position, body)| Some((body, Counted::of(work.routine, &graph, &loops, position, work.scope())?)))
        .collect();
    // There may not be room for all, and a loop inside another matters more.
    found.sort_by_key(|(_, counted)| loops.innermost[counted.preheader].is_none());
    let (mut ahead, mut behind) = (Vec::new(), Vec::new());
    for (body, counted) in found.iter().filter(|(_, counted)| counted.guard.is_none()) {
        let blocks: Vec<_> = body.blocks.iter().filter(|&block| block != counted.header).collect();
        let Some((first, turns)) = counted.turns() else { continue };
        let Some(factor) = plan(work, body, counted, turns, &mentions) else { continue };
        let copier = Copier { counted, blocks, mentions: &mentions };
        let straight = if factor == 0 { turns } else { turns % factor };
        copier.straight_turns(work, first, straight, &mut ahead);
        let origin = work.routine.blocks[counted.header].exit_origin;
        if factor == 0 {
            work.notes.add(origin, |row| message!("pass-unroll-fully", row, turns));
            work.routine.blocks[counted.header].exit = Exit::Jump(counted.done);
        } else {
            work.notes.add(origin, |row| message!("pass-unroll", row, turns, factor));
            copier.joint_turns(work, factor, &mut behind);
        }
    }
    work.routine.place_around(&ahead, &behind);
    work.routine.straighten();
}

/// How many turns to do at a time, or 0 to write them all out. Takes the room for it.
fn plan(work: &mut Work, body: &Loop, counted: &Counted, turns: i32, mentions: &Mentions) -> Option<i32> {
    let blocks = || body.blocks.iter().map(|block| &work.routine.blocks[block]);
    let size: usize = blocks().map(|block| block.quads.len() + 1).sum();

    let leaves: Set<_> = body
        .blocks
        .iter()
        .filter(|&block| work.routine.blocks[block].exit.successors().any(|next| !body.contains(next)))
        .collect();
    let counter = counted.counter;
    let sum = work.routine.blocks[counter.block].quads[counter.adds_at].result()?;
    if sum != counter.name && !mentions.is_link(sum) {
        return None;
    }
    // Between joint turns the counter is out of date, so nothing else may look at it.
    let is_private = leaves.iter().eq([counted.header])
        && !work.scope().is_exposed(counter.name)
        && blocks()
            .flat_map(|block| &block.quads)
            .all(|quad| work.scope().reads_in_memory(quad).all(|name| name != counter.name));
    let fits = |copies: i32| copies as usize * size <= LARGEST;
    let factor = match FACTORS
        .into_iter()
        .filter(|&factor| fits(factor) && turns >= 2 * factor)
        .min_by_key(|factor| turns % factor != 0)
    {
        _ if turns <= MOST_STRAIGHT_TURNS && fits(turns) => 0,
        factor => factor.filter(|_| is_private)?,
    };
    let copies = if factor == 0 { turns } else { factor - 1 + turns % factor };
    *work.room = work.room.checked_sub(copies as usize * size)?;
    Some(factor)
}

struct Copier<'a> {
    counted: &'a Counted,
    /// The loop without its header.
    blocks: Vec<BlockId>,
    mentions: &'a Mentions,
}

impl Copier<'_> {
    /// A copy of the body without the increment: all its blocks, its first, and its last.
    fn turn(&self, work: &mut Work) -> (Vec<BlockId>, BlockId, BlockId) {
        let copies = work.duplicate(&self.blocks, self.mentions);
        let last = copies[&self.counted.counter.block];
        work.routine.blocks[last].quads.truncate(self.counted.counter.adds_at);
        (self.blocks.iter().map(|block| copies[block]).collect(), copies[&self.counted.top], last)
    }

    /// Puts turns before the loop; each ends by giving the counter its next value.
    fn straight_turns(&self, work: &mut Work, first: i32, turns: i32, placed: &mut Vec<(BlockId, BlockId)>) {
        let &Counted { counter, step, header, preheader: mut previous, .. } = self.counted;
        for turn in 1..=turns {
            let (blocks, top, last) = self.turn(work);
            work.routine.blocks[previous].exit = Exit::Jump(top);
            let end = &mut work.routine.blocks[last];
            end.quads.push(Quad::assign(
                counter.name,
                Expression::Copy(Operand::Word(first + turn * step)),
                end.exit_origin,
            ));
            placed.extend(blocks.into_iter().map(|block| (header, block)));
            previous = last;
        }
    }

    /// Puts more turns in the loop, each with a temporary for what the counter would be.
    fn joint_turns(&self, work: &mut Work, factor: i32, placed: &mut Vec<(BlockId, BlockId)>) {
        let &Counted { counter, step, header, .. } = self.counted;
        let origin = work.routine.blocks[counter.block].exit_origin;
        let onward =
            |turns: i32| Expression::Binary(Binary::Add, Operand::Name(counter.name), Operand::Word(turns * step));
        for &block in &self.blocks {
            let block = &work.routine.blocks[block];
            let origins = block.quads.iter().map(|quad| quad.origin).chain([block.exit_origin]);
            work.names.all[counter.name].out_of_date.extend(origins.map(|origin| origin.span));
        }
        let copies: Vec<_> = (1..factor).map(|_| self.turn(work)).collect();
        let mut previous = counter.block;
        work.routine.blocks[previous].quads.truncate(counter.adds_at);
        for ((blocks, top, last), turn) in copies.into_iter().zip(1..) {
            work.routine.blocks[previous].exit = Exit::Jump(top);
            for block in blocks {
                let (count, code) =
                    (work.names.temporary(Shape::Word, work.routine.id), &mut work.routine.blocks[block]);
                code.rename(|name| if name == counter.name { count } else { name });
                code.quads.insert(0, Quad::assign(count, onward(turn), code.origin()));
                placed.push((counter.block, block));
            }
            previous = last;
        }
        work.routine.blocks[previous].quads.push(Quad::assign(counter.name, onward(factor), origin));
        work.routine.blocks[previous].exit = Exit::Jump(header);
    }
}
