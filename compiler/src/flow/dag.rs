//! The directed acyclic graph of a basic block: one node for each value that the block uses or computes.
//!
//! The quadruples are read in order. An operand is the node that its name is attached to, or else a new leaf. An
//! operation gets a new node only if there is none with the same operator and children, and the name of its result moves
//! to that node. So a common subexpression is a node with several names or several parents.
//!
//! ```text
//! +  A   B   i1              * i3
//! +  A   B   i2             ( )
//! *  i1  i2  i3              + i1, i2
//!                           / \
//!                          A   B
//! ```
//!
//! A store or a call *kills* the nodes that it may have made out of date. They stay in the graph, and are not found again.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::{Effects, Scope};
use crate::ids::RoutineId;
use crate::quad::listing::jump_name;
use crate::quad::{
    Address, Base, Block, Callee, Exit, Expression, NameId, Operand, Quad, QuadKind, Quadruples, commutes,
};

/// The graph of one block.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Dag {
    /// The block's name.
    pub block: String,
    /// The routine that it is part of.
    pub routine: RoutineId,
    /// Its nodes, each after its children.
    pub nodes: Vec<DagNode>,
}

/// A value, or something that the block does.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DagNode {
    /// The operation or, for a leaf, the constant or the name whose first value it is.
    pub label: String,
    /// The positions of its operands.
    pub children: Vec<usize>,
    /// The names that have been given its value, and still have it at the end of the block.
    pub names: Vec<String>,
    /// The rows that compute it. More than one is a common subexpression.
    pub rows: Vec<u32>,
}

impl Quadruples {
    /// The graph of each block.
    pub fn dags(&self) -> Vec<Dag> {
        let effects = Effects::of(self);
        let mut dags = Vec::new();
        for block in self.blocks() {
            let routine = &self.routines[block.routine];
            let nodes = Builder::new(self, effects.within(routine, &self.names)).build(&routine.blocks[block.id]);
            dags.push(Dag { block: block.name, routine: block.routine, nodes });
        }
        dags
    }
}

/// An operator and its children.
type Signature = (&'static str, Vec<usize>);

struct Builder<'a> {
    program: &'a Quadruples,
    scope: Scope<'a>,
    nodes: Vec<DagNode>,
    /// The row that is being read.
    row: u32,
    /// The node that has the present value of each name and constant.
    current: FxHashMap<Operand, usize>,
    /// The names that the block has assigned to, and the node of the latest value of each.
    assigned: IndexMap<NameId, usize>,
    /// The names in `current` that a VAR parameter could lead to.
    exposed: Vec<NameId>,
    operations: FxHashMap<Signature, usize>,
    /// The fetches that are still alive, by what they fetch from.
    fetches: FxHashMap<Base, FxHashMap<Vec<usize>, usize>>,
}

impl<'a> Builder<'a> {
    fn new(program: &'a Quadruples, scope: Scope<'a>) -> Self {
        Self {
            program,
            scope,
            nodes: Vec::new(),
            row: 0,
            current: FxHashMap::default(),
            assigned: IndexMap::new(),
            exposed: Vec::new(),
            operations: FxHashMap::default(),
            fetches: FxHashMap::default(),
        }
    }

    fn build(mut self, block: &Block) -> Vec<DagNode> {
        for quad in &block.quads {
            self.row = quad.origin.row;
            self.quad(quad);
        }
        self.row = block.exit_origin.row;
        let children: Vec<_> = block.exit.operands().map(|operand| self.operand(operand)).collect();
        match block.exit {
            Exit::Branch(branch) => _ = self.effect(jump_name(branch.relation), children),
            Exit::Return(Some(_)) => _ = self.effect("RETURN", children),
            _ => {}
        }
        for (&name, &node) in &self.assigned {
            if self.current.get(&Operand::Name(name)) == Some(&node) {
                self.nodes[node].names.push(self.program.spell_name(name));
            }
        }
        self.nodes
    }

    fn quad(&mut self, quad: &Quad) {
        match quad.kind {
            QuadKind::Assign { to, value, .. } => {
                let children: Vec<_> = value.operands().map(|operand| self.operand(operand)).collect();
                let node = match value {
                    Expression::Copy(_) => children[0],
                    Expression::Unary(..) => self.operation(self.program.operation(value), children, false),
                    Expression::Binary(operator, ..) => {
                        self.operation(self.program.operation(value), children, commutes(operator))
                    }
                };
                self.attach(to, node);
            }
            QuadKind::Store { to, from } => {
                let Some(address) = to.address() else { return };
                let mut children = self.start_and_offset(address);
                children.push(self.operand(from));
                self.effect("[]=", children);
                self.kill_by_store(address.base);
            }
            QuadKind::Check(_) => {}
            QuadKind::Call { callee, ref arguments, result } => {
                let children = arguments.iter().map(|&argument| self.operand(argument)).collect();
                let label = match callee {
                    Callee::Routine(routine) => format!("CALL {}", self.program.routines[routine].name),
                    Callee::Runtime(name) => format!("CALL {name}"),
                    Callee::Indirect => "CALL".to_owned(),
                };
                let node = self.effect(&label, children);
                let scope = self.scope;
                self.current.retain(|&operand, _| !scope.may_change(quad, operand));
                self.fetches.clear();
                if let Some(result) = result {
                    self.attach(result, node);
                }
            }
        }
    }

    fn add(&mut self, label: &str, children: Vec<usize>) -> usize {
        self.nodes.push(DagNode { label: label.to_owned(), children, names: Vec::new(), rows: Vec::new() });
        self.nodes.len() - 1
    }

    /// Notes that the present row computes a node.
    fn computed(&mut self, node: usize) -> usize {
        if self.nodes[node].rows.last() != Some(&self.row) {
            self.nodes[node].rows.push(self.row);
        }
        node
    }

    /// A node that is never shared.
    fn effect(&mut self, label: &str, children: Vec<usize>) -> usize {
        let node = self.add(label, children);
        self.computed(node)
    }

    fn operation(&mut self, operator: &'static str, children: Vec<usize>, commutes: bool) -> usize {
        let mut signature = (operator, children.clone());
        if commutes {
            signature.1.sort_unstable();
        }
        let node = self.operations.get(&signature).copied().unwrap_or_else(|| self.add(operator, children));
        self.operations.insert(signature, node);
        self.computed(node)
    }

    fn operand(&mut self, operand: Operand) -> usize {
        match operand {
            Operand::Memory(address, _) => {
                let children = self.start_and_offset(address);
                let alive = self.fetches.get(&address.base).and_then(|fetches| fetches.get(&children)).copied();
                let node = alive.unwrap_or_else(|| self.add("=[]", children.clone()));
                self.fetches.entry(address.base).or_default().insert(children, node);
                self.computed(node)
            }
            Operand::Address(address) if address.index.is_some() => {
                let children = self.start_and_offset(address);
                self.operation("#[]", children, false)
            }
            _ => self.current.get(&operand).copied().unwrap_or_else(|| {
                let leaf = self.add(&self.program.spell(operand), Vec::new());
                self.set(operand, leaf);
                leaf
            }),
        }
    }

    /// The nodes of an array or a pointer, and of the number of bytes into it.
    fn start_and_offset(&mut self, address: Address) -> Vec<usize> {
        let constant = Operand::Word(address.offset);
        let (start, index) = match address.base {
            Base::Name(array) => (Operand::Name(array), address.index),
            Base::Heap | Base::Unknown => (address.index.map_or(Operand::Word(0), Operand::Name), None),
        };
        let start = self.operand(start);
        let offset = match index {
            None => self.operand(constant),
            Some(index) if address.offset == 0 => self.operand(Operand::Name(index)),
            Some(index) => {
                let terms = vec![self.operand(Operand::Name(index)), self.operand(constant)];
                self.operation("+", terms, true)
            }
        };
        vec![start, offset]
    }

    fn set(&mut self, operand: Operand, node: usize) {
        self.current.insert(operand, node);
        let is_scalar = |name: NameId| self.program.names[name].data_type.scalar().is_some();
        if let Some(name) = operand.name().filter(|&name| is_scalar(name) && self.scope.is_exposed(name)) {
            self.exposed.push(name);
        }
    }

    fn attach(&mut self, name: NameId, node: usize) {
        self.set(Operand::Name(name), node);
        self.assigned.insert(name, node);
        if self.scope.is_exposed(name) {
            self.fetches.remove(&Base::Unknown);
        }
    }

    fn kill_by_store(&mut self, base: Base) {
        if base == Base::Unknown {
            self.fetches = FxHashMap::default();
            for name in self.exposed.drain(..) {
                self.current.remove(&Operand::Name(name));
            }
        } else {
            self.fetches.remove(&base);
            self.fetches.remove(&Base::Unknown);
        }
    }
}
