//! The code of blocks, and of the edges between them.
//!
//! At `-O0` the rule is the book's: a block starts with empty registers, and saves all that is live at its end. Only
//! the boundary before a CALL is passed over, so that an argument can stay in its register.
//!
//! From `-O1` a block with one way in starts with what its predecessor left. Where paths meet, each must first put the
//! values that are allocated registers across the surrounding loop or the routine in those registers, and save everything else.

use index_vec::IndexVec;
use rustc_hash::FxHashMap;
use sicpas_assembler::isa::Opcode;
use smallvec::SmallVec;

use super::allocation::{LiveRange, Problem, allocate};
use super::assembly::Part;
use super::coder::{Coder, Context};
use super::descriptors::{Descriptors, SnapshotId};
use super::instruction::{Argument, BlockCode, Code, Item, ItemKind, Label};
use super::next_use::NextUses;
use super::pushes;
use crate::flow::{Frequencies, Graph, Liveness, Loops, Shape};
use crate::quad::listing::first_row;
use crate::quad::{BlockId, Branch, ENTRY, Exit, Operand, Origin};

/// About the most items that entering and leaving a routine take.
const PROLOGUE: usize = 24;

pub(super) struct Generator<'a> {
    context: &'a Context<'a>,
    graph: &'a Graph,
    liveness: &'a Liveness,
    /// Not known at `-O0`.
    loops: Option<&'a Loops>,
    frequencies: Option<&'a Frequencies>,
    uses: IndexVec<BlockId, NextUses>,
    /// The registers allocated across each loop, and last those outside loops. The names that change there are unsaved.
    allocations: Vec<Descriptors>,
    ranges: Vec<LiveRange>,
    /// Whether the record is on the stack before each block, unless it always is.
    is_pushed: Option<IndexVec<BlockId, bool>>,
}

/// An edge out of a block, and what it brings to the next.
type Edges = SmallVec<[(BlockId, Descriptors); 2]>;

impl<'a> Generator<'a> {
    pub(super) fn new(
        context: &'a Context<'a>,
        graph: &'a Graph,
        liveness: &'a Liveness,
        across_blocks: Option<(&'a Shape, &'a Frequencies)>,
    ) -> Self {
        let uses = context.routine.blocks.iter().map(|block| NextUses::of(block, context)).collect();
        let (allocations, ranges) = match across_blocks {
            Some((Shape { loops, .. }, frequencies)) => {
                allocate(Problem { context, graph, liveness, loops, frequencies, uses: &uses })
            }
            None => (vec![Descriptors::default()], Vec::new()),
        };
        let (shape, frequencies) = across_blocks.unzip();
        let loops = shape.map(|shape| &shape.loops);
        let late = shape.filter(|_| context.record.is_pushed_late);
        let is_pushed = late.map(|shape| pushes::before_blocks(context.routine, shape));
        Self { context, graph, liveness, loops, frequencies, uses, allocations, ranges, is_pushed }
    }

    pub(super) fn routine(self) -> (Code, IndexVec<BlockId, BlockCode>, Vec<LiveRange>) {
        let mut code = Code::default();
        code.items.reserve(PROLOGUE + 5 * self.context.routine.size());
        // What the edges so far bring to each block.
        let mut arrivals = FxHashMap::default();
        let blocks = self.context.routine.blocks.indices().map(|id| self.block(id, &mut code, &mut arrivals)).collect();
        (code, blocks, self.ranges)
    }

    fn allocation_at(&self, block: BlockId) -> &Descriptors {
        let innermost = self.loops.and_then(|loops| loops.innermost[block]);
        &self.allocations[innermost.unwrap_or(self.allocations.len() - 1)]
    }

    /// Whether some way into the block is coded after it, so that its descriptors must be fixed beforehand.
    fn has_fixed_entry(&self, block: BlockId) -> bool {
        let is_straight_on = |from: &BlockId| self.context.routine.blocks[*from].exit == Exit::Fall(block);
        !self.context.settings.lean && !self.graph.predecessors[block].iter().all(is_straight_on)
            || self.graph.predecessors[block].iter().any(|&from| from >= block)
            || self.is_landing(block)
    }

    fn is_landing(&self, block: BlockId) -> bool {
        self.context.routine.landings.iter().any(|landing| landing.1 == block)
    }

    fn is_meeting(&self, block: BlockId) -> bool {
        self.graph.predecessors[block].len() > 1 || self.has_fixed_entry(block)
    }

    fn is_live_at(&self, block: BlockId, value: Operand) -> bool {
        value
            .name()
            .is_none_or(|name| self.liveness.before[block].contains(name) || name == self.context.record.return_address)
    }

    /// What every way into a meeting of paths must establish. A GOTO out of another routine brings nothing.
    fn agreed(&self, block: BlockId) -> Descriptors {
        if self.is_landing(block) {
            return Descriptors::default();
        }
        let mut agreed = self.allocation_at(block).clone();
        agreed.retain(|_, value| self.is_live_at(block, value));
        agreed.frameless = self.is_frameless_at(block);
        agreed
    }

    fn is_frameless_at(&self, block: BlockId) -> bool {
        self.is_pushed.as_ref().is_some_and(|is_pushed| !is_pushed[block])
    }

    fn block(&self, id: BlockId, code: &mut Code, arrivals: &mut FxHashMap<BlockId, Descriptors>) -> BlockCode {
        let state = arrivals.remove(&id).unwrap_or_else(|| self.agreed(id));
        let (items, aside, entry) = (code.items.len(), code.aside.len(), code.snapshots.take(&state, None));
        let mut edges = Edges::new();
        let mut coder = self.coder(id, state, code, entry);
        self.body(id, &mut coder);
        self.exit(id, &mut coder, &mut edges);
        for (next, state) in edges.into_iter().filter(|&(next, _)| !self.has_fixed_entry(next)) {
            arrivals.entry(next).and_modify(|known| known.meet(&state)).or_insert(state);
        }
        let end = code.items.len();
        for &(label, _) in self.context.routine.landings.iter().filter(|landing| landing.1 == id) {
            self.coder(id, Descriptors::default(), code, entry).landing(label, id);
            code.aside.extend(code.items.drain(end..));
        }
        BlockCode { items: items..end, aside: aside..code.aside.len(), entry }
    }

    fn coder<'b>(&'b self, id: BlockId, state: Descriptors, code: &'b mut Code, entry: SnapshotId) -> Coder<'b> {
        let context = self.context;
        let block = &self.context.routine.blocks[id];
        let origin = match id {
            ENTRY => Origin { span: context.routine.begin, row: first_row(block), inlined: None },
            _ => block.origin(),
        };
        Coder {
            context,
            uses: &self.uses[id],
            live_after: &self.liveness.after[id],
            allocation: self.allocation_at(id),
            state,
            block: id,
            noted: (entry, code.items.len()),
            code,
            at: 0,
            step: 0,
            busy: SmallVec::new(),
            origin,
            part: Part::Body,
        }
    }

    fn body(&self, id: BlockId, coder: &mut Coder) {
        match id {
            ENTRY => {
                coder.state = Descriptors::default();
                coder.prologue();
                coder.take_snapshot();
            }
            _ => coder.mark(self.label(id)),
        }
        for step in &self.context.routine.blocks[id].quads {
            coder.origin = step.origin;
            coder.step(step);
            coder.take_snapshot();
            coder.step += 1;
        }
    }

    fn label(&self, block: BlockId) -> Label {
        Label::Block(self.context.routine.id, block)
    }

    fn exit(&self, id: BlockId, coder: &mut Coder, edges: &mut Edges) {
        let block = &self.context.routine.blocks[id];
        let is_row = !matches!(block.exit, Exit::Fall(_));
        if is_row {
            coder.origin = block.exit_origin;
        }
        match block.exit {
            Exit::Fall(next) | Exit::Jump(next) => self.go_to(next, is_row, coder, edges),
            Exit::Branch(branch) => self.branch(id, branch, coder, edges),
            Exit::Return(value) => coder.epilogue(value),
            Exit::Escape(owner, label) => coder.escape(owner, label),
        }
    }

    /// From `-O1`, a block that only returns is copied to each way into it, so that nothing need be saved for it.
    fn only_returns(&self, block: BlockId) -> Option<Option<Operand>> {
        let code = &self.context.routine.blocks[block];
        match code.exit {
            Exit::Return(value)
                if self.context.settings.lean
                    && code.quads.is_empty()
                    && self.is_meeting(block)
                    && value.is_none_or(|value| !value.is_memory()) =>
            {
                Some(value)
            }
            _ => None,
        }
    }

    fn go_to(&self, next: BlockId, jumps: bool, coder: &mut Coder, edges: &mut Edges) {
        // No other edge starts from here, so what only the others wanted need not be saved.
        if self.context.settings.lean && self.is_meeting(next) {
            coder.state.retain(|_, value| self.is_live_at(next, value));
        }
        if let Some(value) = self.only_returns(next) {
            coder.origin = self.context.routine.blocks[next].exit_origin;
            return coder.epilogue(value);
        }
        edges.push((next, self.arrive(next, coder)));
        coder.take_snapshot();
        if jumps {
            coder.emit(Opcode::J, Argument::Label(self.label(next)));
        }
    }

    /// Makes the descriptors fit for the block, and returns what they bring to it.
    fn arrive(&self, next: BlockId, coder: &mut Coder) -> Descriptors {
        if self.is_meeting(next) {
            let agreed = self.agreed(next);
            coder.save_all(|_, name| self.is_live_at(next, Operand::Name(name)) && !agreed.unsaved.contains(&name));
            if agreed.frameless {
                coder.pop_record()
            } else {
                coder.push_record()
            }
            coder.load_together(&agreed.held);
            if agreed.a_is_a_byte {
                coder.make_a_byte();
            }
        }
        let mut state = coder.state.clone();
        state.retain(|_, value| self.is_live_at(next, value));
        state
    }

    /// Whether the code of the taken edge would be in the way of the other.
    fn is_better_aside(&self, id: BlockId, branch: Branch, coder: &Coder) -> bool {
        let Some((loops, frequencies)) = self.loops.zip(self.frequencies).filter(|_| self.is_meeting(branch.taken))
        else {
            return false;
        };
        let taken = frequencies.taken[id];
        // Set aside, it needs a jump of its own, which the order of the code saves about half the time.
        let is_cheaper = self.waste(branch, &coder.state) * (1.0 - taken) > taken / 2.0;
        loops.is_exit(id, branch.taken) || is_cheaper || self.is_among_cases(id, branch)
    }

    /// The loads and stores of the taken edge that the other edge would have done without.
    fn waste(&self, Branch { taken, otherwise, .. }: Branch, state: &Descriptors) -> f32 {
        let (wanted, wanted_by_other) = (self.agreed(taken), self.agreed(otherwise));
        let other_must_agree = self.is_meeting(otherwise);
        let loads = wanted.held.iter().filter(|&&(register, value)| {
            !(state.holds(register, value) || other_must_agree && wanted_by_other.holds(register, value))
        });
        let store = |value: Operand| {
            if !self.is_live_at(taken, value) || wanted.is_unsaved(value) {
                0.0
            } else if !self.is_live_at(otherwise, value) || wanted_by_other.is_unsaved(value) {
                1.0
            } else if other_must_agree {
                0.0
            } else {
                0.5
            }
        };
        loads.count() as f32 + state.unsaved.iter().map(|&name| store(Operand::Name(name))).sum::<f32>()
    }

    /// Whether the branch compares a value with one of several constants.
    fn is_among_cases(&self, id: BlockId, branch: Branch) -> bool {
        let blocks = &self.context.routine.blocks;
        let tests_it = |block: BlockId| matches!(blocks[block].exit, Exit::Branch(other) if other.left == branch.left && other.right.word().is_some());
        let follows =
            blocks[id].quads.is_empty() && matches!(self.graph.predecessors[id][..], [only] if tests_it(only));
        let leads = blocks[branch.otherwise].quads.is_empty() && tests_it(branch.otherwise);
        tests_it(id) && (follows || leads)
    }

    /// Loads and stores leave the condition code alone, so the code of the taken edge can stand between the comparison
    /// and the jump. If that would slow the other edge, the code is set aside instead.
    fn branch(&self, id: BlockId, branch: Branch, coder: &mut Coder, edges: &mut Edges) {
        let jumps = coder.compare(branch.relation, branch.left, branch.right);
        coder.move_to(coder.at + 1);
        let mut target = self.label(branch.taken);
        let moves_base = self.is_meeting(branch.taken) && coder.state.frameless != self.is_frameless_at(branch.taken);
        if moves_base || self.only_returns(branch.taken).is_some() || self.is_better_aside(id, branch, coder) {
            let (state, origin, noted) = (coder.state.clone(), coder.origin, coder.noted);
            let length = coder.code.items.len();
            let label = self.context.label();
            coder.push(ItemKind::Label(label));
            self.go_to(branch.taken, true, coder, edges);
            let stub = coder.code.items.drain(length..);
            let does_more =
                |item: &Item| item.kind.argument().is_some_and(|argument| argument != Argument::Label(target));
            if stub.as_slice().iter().any(does_more) {
                coder.code.aside.extend(stub);
                target = label;
            }
            (coder.state, coder.origin, coder.noted, coder.part) = (state, origin, noted, Part::Body);
        } else {
            edges.push((branch.taken, self.arrive(branch.taken, coder)));
        }
        for jump in jumps {
            coder.emit(jump, Argument::Label(target));
        }
        self.go_to(branch.otherwise, false, coder, edges);
    }
}
