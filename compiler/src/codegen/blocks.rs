//! The code of blocks, and of the edges between them.
//!
//! At `-O0` the rule is the book's: a block starts with empty registers, and saves all that is live at its end. Only
//! the boundary before a CALL is passed over, so that an argument can stay in its register.
//!
//! From `-O1` a block with one way in starts with what its predecessor left. Where paths meet, each must first put the
//! values that are allocated registers across the surrounding loop or the routine in those registers, and save everything else.

use index_vec::IndexVec;
use rustc_hash::FxHashMap;
use sicpas_assembler::isa::{Opcode, Register};
use smallvec::SmallVec;

use super::allocation::{LiveRange, Problem, allocate};
use super::assembly::Part;
use super::coder::{Coder, Context};
use super::descriptors::Descriptors;
use super::instruction::{Argument, BlockCode, ItemKind, Label, RoutineCode};
use super::next_use::NextUses;
use crate::flow::{Frequencies, Graph, Liveness, Loops};
use crate::quad::listing::first_row;
use crate::quad::{BlockId, Branch, ENTRY, Exit, Operand, Origin, Quad};

pub(super) struct Generator<'a> {
    context: &'a Context<'a>,
    graph: &'a Graph,
    liveness: &'a Liveness,
    /// Known only if registers are kept across blocks.
    loops: Option<&'a Loops>,
    uses: IndexVec<BlockId, NextUses>,
    /// The registers allocated across each loop, and last those outside loops. The names that change there are unsaved.
    allocations: Vec<Descriptors>,
    ranges: Vec<LiveRange>,
}

/// An edge out of a block, and what it brings to the next.
type Edges = SmallVec<[(BlockId, Descriptors); 2]>;

impl<'a> Generator<'a> {
    pub(super) fn new(
        context: &'a Context<'a>,
        graph: &'a Graph,
        liveness: &'a Liveness,
        across_blocks: Option<(&'a Loops, &Frequencies)>,
    ) -> Self {
        let uses = context.routine.blocks.iter().map(|block| NextUses::of(block, context.scope)).collect();
        let (allocations, ranges) = match across_blocks {
            Some((loops, frequencies)) => {
                allocate(Problem { context, graph, liveness, loops, frequencies, uses: &uses })
            }
            None => (vec![Descriptors::default()], Vec::new()),
        };
        Self { context, graph, liveness, loops: across_blocks.map(|known| known.0), uses, allocations, ranges }
    }

    pub(super) fn routine(self) -> RoutineCode {
        // What the edges so far bring to each block.
        let mut arrivals = FxHashMap::default();
        let blocks = self.context.routine.blocks.indices().map(|block| self.block(block, &mut arrivals)).collect();
        RoutineCode { blocks, id: self.context.routine.id, ranges: self.ranges }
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
            || self.context.routine.landings.iter().any(|landing| landing.1 == block)
    }

    fn is_meeting(&self, block: BlockId) -> bool {
        self.graph.predecessors[block].len() > 1 || self.has_fixed_entry(block)
    }

    fn is_live_at(&self, block: BlockId, value: Operand) -> bool {
        value
            .name()
            .is_none_or(|name| self.liveness.before[block].contains(name) || name == self.context.record.return_address)
    }

    /// What every way into a meeting of paths must establish.
    fn agreed(&self, block: BlockId) -> Descriptors {
        let mut agreed = self.allocation_at(block).clone();
        agreed.retain(|_, value| self.is_live_at(block, value));
        agreed
    }

    /// An unlinked record is pushed by the first block that needs it, which is found out by trying without.
    fn block(&self, id: BlockId, arrivals: &mut FxHashMap<BlockId, Descriptors>) -> BlockCode {
        let entry = arrivals.remove(&id).filter(|_| !self.has_fixed_entry(id)).unwrap_or_else(|| self.agreed(id));
        let blocks = &self.context.routine.blocks;
        let leads_to_call = matches!(blocks[id].exit, Exit::Fall(next) if blocks[next].quads.iter().any(Quad::is_call));
        let attempt = |pushes| {
            let mut coder = self.coder(id, entry.clone());
            let mut edges = Edges::new();
            self.body(id, &mut coder, pushes);
            self.exit(id, &mut coder, &mut edges);
            (coder.missed_frame, coder.code, edges)
        };
        let (_, mut code, edges) =
            (!leads_to_call).then(|| attempt(false)).filter(|first| !first.0).unwrap_or_else(|| attempt(true));
        for (next, state) in edges {
            arrivals.entry(next).and_modify(|known| known.meet(&state)).or_insert(state);
        }
        for &(label, _) in self.context.routine.landings.iter().filter(|landing| landing.1 == id) {
            let mut coder = self.coder(id, Descriptors::default());
            coder.landing(label, id);
            code.aside.extend(coder.code.items);
        }
        code.items.shrink_to_fit();
        BlockCode { entry, ..code }
    }

    fn coder(&self, id: BlockId, state: Descriptors) -> Coder<'_> {
        let context = self.context;
        let block = &self.context.routine.blocks[id];
        let origin = match id {
            ENTRY => Origin { span: context.routine.begin, row: first_row(block), inlined: None },
            _ => block.origin(),
        };
        let uses = &self.uses[id];
        let allocation = self.allocation_at(id);
        let mut code = BlockCode::default();
        code.items.reserve(4 * block.quads.len() + 6);
        Coder {
            context,
            uses,
            live_after: &self.liveness.after[id],
            allocation,
            state,
            code,
            at: 0,
            step: 0,
            busy: SmallVec::new(),
            origin,
            part: Part::Body,
            missed_frame: false,
        }
    }

    fn body(&self, id: BlockId, coder: &mut Coder, pushes: bool) {
        match id {
            ENTRY => {
                coder.state = Descriptors::default();
                coder.prologue();
            }
            _ => coder.push(ItemKind::Label(self.label(id))),
        }
        if pushes {
            coder.push_record();
        }
        if id == ENTRY || pushes {
            coder.done();
        }
        for step in &self.context.routine.blocks[id].quads {
            coder.origin = step.origin;
            coder.step(step);
            coder.done();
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
        if let Some(value) = self.only_returns(next) {
            coder.origin = self.context.routine.blocks[next].exit_origin;
            return coder.epilogue(value);
        }
        edges.push((next, self.arrive(next, coder)));
        coder.done();
        if jumps {
            coder.emit(Opcode::J, Argument::Label(self.label(next)));
        }
    }

    /// Makes the descriptors fit for the block, and returns what they bring to it.
    fn arrive(&self, next: BlockId, coder: &mut Coder) -> Descriptors {
        if self.is_meeting(next) {
            let agreed = self.agreed(next);
            coder.push_record();
            coder.save_all(|_, name| self.is_live_at(next, Operand::Name(name)) && !agreed.unsaved.contains(&name));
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
        let Some(loops) = self.loops.filter(|_| self.is_meeting(branch.taken)) else { return false };
        let is_missing = |&(register, value): &(Register, Operand)| {
            !coder.state.holds(register, value) && self.is_live_at(branch.taken, value)
        };
        let reloads = self.allocation_at(branch.taken).held.iter().any(is_missing);
        let goes_on = branch.taken > id && !self.is_meeting(branch.otherwise);
        loops.is_exit(id, branch.taken) || reloads && goes_on || self.is_among_cases(id, branch)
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
        if coder.state.frameless || self.only_returns(branch.taken).is_some() || self.is_better_aside(id, branch, coder)
        {
            let state = coder.state.clone();
            let length = coder.code.items.len();
            let origin = coder.origin;
            let label = self.context.label();
            coder.push(ItemKind::Label(label));
            self.go_to(branch.taken, true, coder, edges);
            let stub = coder.code.items.split_off(length);
            let only_jumps = |kind: ItemKind| !matches!(kind, ItemKind::Instruction(_, argument, _) if argument != Argument::Label(target));
            if !stub.iter().all(|item| only_jumps(item.kind)) {
                coder.code.aside.extend(stub.into_iter().filter(|item| !matches!(item.kind, ItemKind::Done(..))));
                target = label;
            }
            (coder.state, coder.origin, coder.part) = (state, origin, Part::Body);
        } else {
            edges.push((branch.taken, self.arrive(branch.taken, coder)));
        }
        for jump in jumps {
            coder.emit(jump, Argument::Label(target));
        }
        self.go_to(branch.otherwise, false, coder, edges);
    }
}

impl Coder<'_> {
    fn done(&mut self) {
        let snapshot = self.code.snapshots.take(&self.state);
        self.push(ItemKind::Done(snapshot));
    }
}
