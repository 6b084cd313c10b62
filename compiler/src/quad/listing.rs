//! Quadruples as the book prints them: numbered rows (Fig. 5.22) and lettered blocks (Fig. 5.23).
//!
//! | Operand | Means |
//! |---|---|
//! | `#5`, `#(-3)`, `#2.5` | a constant |
//! | `A[i2]`, `R[#3]`, `A[i2+3]` | what is that many bytes into a variable |
//! | `@P`, `@P[#3]` | what a pointer or a VAR parameter leads to, and what is three bytes further |
//! | `#A` | an address; in a PARAM row the `#` is left out, as in the book |
//! | `(15)` | a row |

use index_vec::IndexVec;
use sicpas_assembler::float;
use sicpas_base::Span;
use sicpas_base::word::Word;

use super::{
    Address, Base, Binary, Block, BlockId, Branch, Callee, DataType, Exit, Expression, Name, NameId, Operand, Origin,
    Quad, QuadKind, Quadruples, Relation, Role, Routine, Unary,
};
use crate::ids::{MAIN, RoutineId};
use crate::primitive::Primitive;
use crate::value::Value;

/// The operations on two operands, and their spellings.
pub const BINARY: [(Binary, &str); 11] = [
    (Binary::Add, "+"),
    (Binary::Subtract, "-"),
    (Binary::Multiply, "*"),
    (Binary::Divide, "DIV"),
    (Binary::Modulo, "MOD"),
    (Binary::Power, "EXP"),
    (Binary::And, "AND"),
    (Binary::Or, "OR"),
    (Binary::Xor, "XOR"),
    (Binary::ShiftLeft, "SHL"),
    (Binary::ShiftRight, "SHR"),
];

/// The operations on one operand, and their spellings.
pub const UNARY: [(Unary, &str); 5] =
    [(Unary::Negate, "NEG"), (Unary::Abs, "ABS"), (Unary::Square, "SQR"), (Unary::Float, "FLOAT"), (Unary::Fix, "FIX")];

/// The relations, and the jumps that are taken when they hold.
pub const JUMPS: [(Relation, &str); 6] = [
    (Relation::Equal, "JEQ"),
    (Relation::NotEqual, "JNE"),
    (Relation::Less, "JLT"),
    (Relation::LessOrEqual, "JLE"),
    (Relation::Greater, "JGT"),
    (Relation::GreaterOrEqual, "JGE"),
];

fn spelling<T: PartialEq>(table: &[(T, &'static str)], wanted: T) -> &'static str {
    table.iter().find(|(item, _)| *item == wanted).map_or("", |(_, text)| text)
}

/// An operator, as a quadruple spells it for integers.
pub fn binary_name(operator: Binary) -> &'static str {
    spelling(&BINARY, operator)
}

/// An operator on one value, as a quadruple spells it.
pub fn unary_name(operator: Unary) -> &'static str {
    spelling(&UNARY, operator)
}

/// The jump that is taken when the relation holds.
pub(crate) fn jump_name(relation: Relation) -> &'static str {
    spelling(&JUMPS, relation)
}

/// A relation, as Pascal spells it.
pub fn relation_sign(relation: Relation) -> &'static str {
    match relation {
        Relation::Equal => "=",
        Relation::NotEqual => "<>",
        Relation::Less => "<",
        Relation::LessOrEqual => "<=",
        Relation::Greater => ">",
        Relation::GreaterOrEqual => ">=",
    }
}

/// What a row does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowKind {
    /// It computes or copies a value.
    Assignment,
    /// It calls a routine.
    Call,
    /// It gives an argument to the call before it.
    Parameter,
    /// It ends a block: a jump or a return.
    Transfer,
    /// It checks a value, and has no number.
    Check,
    /// It gives the value with which a variable is loaded, and has no number.
    FirstValue,
}

/// One row of the table of quadruples.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// Its number. A check has none.
    pub number: Option<u32>,
    /// What it does.
    pub kind: RowKind,
    /// The operation.
    pub operation: &'static str,
    /// The first operand.
    pub op1: String,
    /// The second operand.
    pub op2: String,
    /// The result, or the row to jump to.
    pub result: String,
    /// The row that it may jump to.
    pub target: Option<u32>,
    /// Whether it is a PARAM that passes the address of its operand, and not the value.
    pub passes_address: bool,
    /// The source that it came from.
    pub span: Span,
    /// The routine that it is part of.
    pub routine: RoutineId,
}

impl std::fmt::Display for Row {
    /// The fields that it has, on one line.
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.operation)?;
        [&self.op1, &self.op2, &self.result]
            .iter()
            .filter(|field| !field.is_empty())
            .try_for_each(|field| write!(formatter, " {field}"))
    }
}

/// A basic block, with its place in the flow graph.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BasicBlock {
    /// A, B, C and so on through the whole program.
    pub name: String,
    /// The routine that it is part of.
    pub routine: RoutineId,
    /// Its rows.
    pub rows: Vec<Row>,
    /// The number of its first row.
    pub first: u32,
    /// The number of its last row.
    pub last: u32,
    /// The blocks that can follow it, as ascending positions in the list of all blocks.
    pub successors: Vec<usize>,
    /// Whether the routine can end after it.
    pub ends_routine: bool,
    pub(crate) id: BlockId,
}

impl BasicBlock {
    /// Its position among the blocks of its routine. Those that have no numbered row count too.
    pub fn position(&self) -> usize {
        self.id.index()
    }
}

impl Quadruples {
    /// The rows of the whole program: each routine in the order of its body, and the program's own block last.
    pub fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for routine in self.in_order() {
            if routine.id == MAIN {
                rows.extend(self.first_values(routine));
            }
            rows.extend(routine.blocks.indices().flat_map(|id| self.block_rows(routine, id)));
        }
        rows
    }

    /// An INIT row for each variable that does not start as zeros, so that the table says all that the program does.
    fn first_values(&self, main: &Routine) -> impl Iterator<Item = Row> {
        let is_loaded = |name: &&Name| name.role != Role::Constant && name.initial.iter().any(|&byte| byte != 0);
        self.names.all.iter().filter(is_loaded).map(|name| {
            let value = match (name.data_type, &name.initial[..]) {
                (DataType::Word | DataType::Byte, &[high, middle, low]) => {
                    self.spell(Operand::Word(Word::read(&[high, middle, low]).signed()))
                }
                (DataType::Real, bytes) => {
                    self.spell(Operand::real(float::from_bytes(bytes.try_into().unwrap_or_default())))
                }
                (_, bytes) => hexadecimal(bytes),
            };
            let origin = Origin { span: main.begin, ..Origin::default() };
            Row {
                number: None,
                ..row(origin, RowKind::FirstValue, "INIT", [value, String::new(), name.spelling.to_string()])
            }
        })
    }

    /// The same rows as basic blocks.
    pub fn blocks(&self) -> Vec<BasicBlock> {
        let mut all = Vec::new();
        for routine in self.in_order() {
            let start = all.len();
            let places = places(routine);
            for (id, block) in routine.blocks.iter_enumerated().filter(|&(id, _)| row_count(routine, id) > 0) {
                let mut successors: Vec<_> =
                    block.exit.successors().filter_map(|next| Some(start + places[next]?)).collect();
                let ends_routine = successors.len() < block.exit.successors().count().max(1);
                successors.sort_unstable();
                successors.dedup();
                let name = letters(all.len());
                let rows = self.block_rows(routine, id);
                let first = first_row(block);
                let last = first + row_count(routine, id) - 1;
                all.push(BasicBlock { name, routine: routine.id, rows, first, last, successors, ends_routine, id });
            }
        }
        all
    }

    /// Whether the program is an expression, whose value it returns.
    pub fn has_value(&self) -> bool {
        self.routines[MAIN].blocks.iter().any(|block| matches!(block.exit, Exit::Return(Some(_))))
    }

    /// Every routine.
    pub fn routines(&self) -> impl Iterator<Item = RoutineId> {
        self.routines.indices()
    }

    /// Each routine in the order of the rows, and how many blocks it has, with those that have no numbered row.
    pub fn block_counts(&self) -> impl Iterator<Item = (RoutineId, usize)> {
        self.in_order().map(|routine| (routine.id, routine.blocks.len()))
    }

    /// The name of a routine.
    pub fn routine_name(&self, routine: RoutineId) -> &str {
        self.routines.get(routine).map_or("", |routine| &routine.name)
    }

    pub(crate) fn in_order(&self) -> impl Iterator<Item = &Routine> {
        let mut order: Vec<_> = self.routines.iter().collect();
        order.sort_by_key(|routine| (routine.id == MAIN, routine.begin.start));
        order.into_iter()
    }

    /// Gives every quadruple its row number.
    pub(crate) fn number(&mut self) {
        let mut next = 1;
        for id in self.in_order().map(|routine| routine.id).collect::<Vec<_>>() {
            let routine = &mut self.routines[id];
            for id in routine.blocks.indices() {
                let exit_rows = u32::from(exit_has_row(routine, id));
                let block = &mut routine.blocks[id];
                for quad in &mut block.quads {
                    quad.origin.row = next;
                    next += rows_of(quad);
                }
                block.exit_origin.row = next;
                next += exit_rows;
            }
        }
    }

    pub(crate) fn block_rows(&self, routine: &Routine, id: BlockId) -> Vec<Row> {
        let block = &routine.blocks[id];
        let mut rows: Vec<_> = block.quads.iter().flat_map(|quad| self.quad_rows(quad)).collect();
        let target = |routine: &Routine, block: BlockId| format!("({})", first_row(&routine.blocks[block]));
        let none = String::new;
        let (operation, fields) = match block.exit {
            Exit::Fall(next) | Exit::Jump(next) => ("J", [none(), none(), target(routine, next)]),
            Exit::Branch(branch) => (
                spelling(&JUMPS, branch.relation),
                [self.spell(branch.left), self.spell(branch.right), target(routine, branch.taken)],
            ),
            Exit::Return(value) => ("RETURN", [value.map_or_else(none, |value| self.spell(value)), none(), none()]),
            Exit::Escape(owner, label) => {
                let owner = &self.routines[owner];
                let landing = owner.landings.iter().find(|landing| landing.0 == label);
                ("GOTO", [owner.name.clone(), none(), landing.map_or_else(none, |landing| target(owner, landing.1))])
            }
        };
        if exit_has_row(routine, id) {
            let taken = match block.exit {
                Exit::Jump(taken) | Exit::Branch(Branch { taken, .. }) => Some(taken),
                _ => None,
            };
            let target = taken.map(|taken| first_row(&routine.blocks[taken]));
            rows.push(Row { target, ..row(block.exit_origin, RowKind::Transfer, operation, fields) });
        }
        rows.iter_mut().for_each(|row| row.routine = routine.id);
        rows
    }

    pub(crate) fn quad_rows(&self, quad: &Quad) -> Vec<Row> {
        let origin = quad.origin;
        let none = String::new;
        let result = quad.result().map_or_else(none, |name| self.spell_name(name));
        match &quad.kind {
            QuadKind::Assign { value, .. } => {
                let mut operands = value.operands().map(|operand| self.spell(operand));
                let fields = [operands.next().unwrap_or_default(), operands.next().unwrap_or_default(), result];
                vec![row(origin, RowKind::Assignment, self.operation(*value), fields)]
            }
            QuadKind::Store { to, from } => {
                vec![row(origin, RowKind::Assignment, ":=", [self.spell(*from), none(), self.spell(*to)])]
            }
            QuadKind::Check(check) => {
                vec![Row {
                    number: None,
                    ..row(origin, RowKind::Check, "CHECK", [self.spell(check.value), check.tested_range(), none()])
                }]
            }
            QuadKind::Call { callee, arguments, .. } => {
                let name = match *callee {
                    Callee::Routine(routine) => self.routines[routine].name.clone(),
                    Callee::Runtime(name) => name.to_owned(),
                    Callee::Indirect => arguments.first().map_or_else(none, |&code| format!("@{}", self.spell(code))),
                };
                let skipped = usize::from(*callee == Callee::Indirect);
                let parameters = arguments.iter().skip(skipped).zip(origin.row + 1..).map(|(&argument, number)| {
                    let text = match argument {
                        Operand::Address(address) if *callee == Callee::Runtime(Primitive::ReadList.name()) => {
                            self.spell_element(address)
                        }
                        Operand::Address(address) => self.spell_address(address),
                        _ => self.spell(argument),
                    };
                    let origin = Origin { row: number, ..origin };
                    let passes_address = matches!(argument, Operand::Address(_));
                    Row { passes_address, ..row(origin, RowKind::Parameter, "PARAM", [text, none(), none()]) }
                });
                std::iter::once(row(origin, RowKind::Call, "CALL", [name, none(), result])).chain(parameters).collect()
            }
        }
    }

    pub(crate) fn operation(&self, value: Expression) -> &'static str {
        match value {
            Expression::Copy(_) => ":=",
            Expression::Unary(operator, _) => spelling(&UNARY, operator),
            Expression::Binary(Binary::Divide, left, _) if self.names.is_real(left) => "/",
            Expression::Binary(operator, ..) => spelling(&BINARY, operator),
        }
    }

    /// An expression as it would be written: `I - #1`.
    pub(crate) fn spell_expression(&self, value: Expression) -> String {
        match value {
            Expression::Copy(a) => self.spell(a),
            Expression::Unary(_, a) => format!("{} {}", self.operation(value), self.spell(a)),
            Expression::Binary(_, a, b) => format!("{} {} {}", self.spell(a), self.operation(value), self.spell(b)),
        }
    }

    pub(crate) fn spell(&self, operand: Operand) -> String {
        let constant = |text: String| if text.starts_with('-') { format!("#({text})") } else { format!("#{text}") };
        match operand {
            Operand::Word(value) => constant(value.to_string()),
            Operand::Real(bits) => constant(Value::Real(f64::from_bits(bits)).to_string()),
            Operand::Name(name) => self.spell_name(name),
            Operand::Memory(address, _) => self.spell_element(address),
            Operand::Address(address) => format!("#{}", self.spell_address(address)),
            Operand::Entry(routine) => self.routines[routine].name.clone(),
            Operand::Display => "DISPLAY".to_owned(),
        }
    }

    pub(crate) fn spell_name(&self, name: NameId) -> String {
        let name = &self.names[name];
        if !name.spelling.is_empty() || name.role != Role::Constant {
            return name.spelling.to_string();
        }
        let is_string = name.initial.first().is_some_and(|&length| usize::from(length) + 1 == name.initial.len());
        match str::from_utf8(&name.initial[usize::from(is_string)..]) {
            Ok(text) if !text.contains(char::is_control) => format!("'{}'", text.replace('\'', "''")),
            _ => hexadecimal(&name.initial),
        }
    }

    /// The same as an address, except that an array's first element does not look like the whole.
    fn spell_element(&self, address: Address) -> String {
        match address {
            Address { base: Base::Name(name), index: None, offset }
                if self.names[name].data_type.scalar().is_none() =>
            {
                format!("{}[{}]", self.spell_name(name), self.spell(Operand::Word(offset)))
            }
            _ => self.spell_address(address),
        }
    }

    pub(crate) fn spell_address(&self, Address { base, index, offset }: Address) -> String {
        let index = index.map(|index| self.spell_name(index));
        let (start, index, is_whole) = match base {
            Base::Name(name) => {
                let is_whole = offset == self.names[name].data_type.start() || self.names[name].role == Role::Constant;
                (self.spell_name(name), index, is_whole)
            }
            Base::Heap | Base::Unknown => (format!("@{}", index.as_deref().unwrap_or("#0")), None, offset == 0),
        };
        match index {
            None if is_whole => start,
            None => format!("{start}[{}]", self.spell(Operand::Word(offset))),
            Some(index) if offset == 0 => format!("{start}[{index}]"),
            Some(index) => format!("{start}[{index}{offset:+}]"),
        }
    }
}

fn row(origin: Origin, kind: RowKind, operation: &'static str, [op1, op2, result]: [String; 3]) -> Row {
    Row {
        number: Some(origin.row),
        kind,
        operation,
        op1,
        op2,
        result,
        target: None,
        passes_address: false,
        span: origin.span,
        routine: MAIN,
    }
}

pub(crate) fn hexadecimal(bytes: &[u8]) -> String {
    format!("X'{}'", bytes.iter().map(|byte| format!("{byte:02X}")).collect::<String>())
}

pub(crate) fn first_row(block: &Block) -> u32 {
    block.origin().row
}

pub(crate) fn rows_of(quad: &Quad) -> u32 {
    match &quad.kind {
        QuadKind::Check(_) => 0,
        QuadKind::Call { callee, arguments, .. } => arguments.len() as u32 + u32::from(*callee != Callee::Indirect),
        QuadKind::Assign { .. } | QuadKind::Store { .. } => 1,
    }
}

/// Nothing marks the end of the program, as in the book.
pub(crate) fn exit_has_row(routine: &Routine, block: BlockId) -> bool {
    match routine.blocks[block].exit {
        Exit::Fall(_) => false,
        Exit::Return(_) => routine.id != MAIN || block != routine.blocks.last_idx(),
        Exit::Jump(_) | Exit::Branch(_) | Exit::Escape(..) => true,
    }
}

pub(crate) fn row_count(routine: &Routine, block: BlockId) -> u32 {
    routine.blocks[block].quads.iter().map(rows_of).sum::<u32>() + u32::from(exit_has_row(routine, block))
}

/// For each block, the position among those with rows of the first one that control comes to.
fn places(routine: &Routine) -> IndexVec<BlockId, Option<usize>> {
    let mut shown = routine.blocks.indices().filter(|&block| row_count(routine, block) > 0).count();
    let total = shown;
    let mut places = index_vec::index_vec![None; routine.blocks.len()];
    for block in routine.blocks.indices().rev() {
        shown -= usize::from(row_count(routine, block) > 0);
        places[block] = (shown < total).then_some(shown);
    }
    places
}

/// A to Z, then AA, AB and so on.
fn letters(number: usize) -> String {
    let last = char::from(b'A' + (number % 26) as u8);
    if number < 26 { last.to_string() } else { format!("{}{last}", letters(number / 26 - 1)) }
}
