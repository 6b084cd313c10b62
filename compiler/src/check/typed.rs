//! The typed tree: a program with every name resolved and every conversion and check spelt out.
//!
//! It is a much smaller language than Pascal, because three phases read it (the quadruple generator and the two
//! interpreters) and none should have to know what a string or a set is. An [`Expression`] always fits a register.
//! Anything larger is a [`Place`], handled through its address:
//!
//! - an operation on strings, sets, files or large integers is a call of the library, which is itself written in Pascal;
//! - a function with a large result is a procedure whose first parameter says where to put it;
//! - a large value parameter arrives as a reference, and the first statements of the body copy it.
//!
//! Parts are evaluated from left to right, with two exceptions that make side effects agree with Free Pascal: see
//! [`StatementKind::Assign`] and [`ExpressionKind::Binary`].

use index_vec::IndexVec;
use rustc_hash::{FxHashMap, FxHashSet};
use sicpas_base::Span;

use super::scope::Scope;
use super::types::{TypeId, Types};
use crate::fault::FaultKind;
use crate::ids::{LabelId, RoutineId, UnitId, VariableId};
use crate::operator::{Binary, Relation, Unary};
use crate::primitive::Primitive;

/// A checked program, fragment or part of the library.
#[derive(Clone, Debug)]
pub struct Program {
    /// Whether it is in the book's style, whose FOR is exactly Fig. 5.22.
    pub book_style: bool,
    /// Whether it is a fragment, which shows its variables or its value once it has run.
    pub fragment: bool,
    /// Whether it is an outline as in Fig. 5.31, whose outermost routines count as level 1.
    pub outline: bool,
    /// Its types.
    pub types: Types,
    /// Its variables, in the order of their declarations.
    pub variables: IndexVec<VariableId, Variable>,
    /// Those of them that were declared as constants.
    pub typed_constants: Vec<VariableId>,
    /// Its blocks.
    pub routines: IndexVec<RoutineId, Routine>,
    /// The routine in whose body each label stands.
    pub labels: IndexVec<LabelId, RoutineId>,
    /// The headings of the FOR statements whose variables may be read after them.
    pub live_counters: FxHashSet<Span>,
    /// The type of the block that each NEW makes.
    pub allocations: FxHashMap<Span, TypeId>,
    /// The files in its heading, other than `input` and `output`.
    pub files: Vec<String>,
    /// The units that it is made with, in the order in which they start.
    pub units: IndexVec<UnitId, Unit>,
}

/// A unit. Its variables and routines belong to the program's own block, but their names are in a scope apart.
#[derive(Clone, Debug, Default)]
pub struct Unit {
    /// As it was declared.
    pub name: String,
    /// Its text.
    pub span: Span,
    /// The names that it declares.
    pub scope: Scope,
    /// How many of those, from the first, are in its interface.
    pub exported: usize,
    /// The variables that it and its routines declare.
    pub variables: Vec<VariableId>,
}

/// Freeing a tree recurses as deeply as walking it does.
impl Drop for Program {
    fn drop(&mut self) {
        sicpas_base::stack::with_room(|| self.routines.clear());
    }
}

/// A procedure, a function, or the program's own block.
#[derive(Clone, Debug, Default)]
pub struct Routine {
    /// As it was declared.
    pub name: String,
    /// Its name in the heading.
    pub span: Span,
    /// The block that surrounds it; `MAIN` has none.
    pub parent: Option<RoutineId>,
    /// The unit that it is written in, if any.
    pub unit: Option<UnitId>,
    /// Its depth of nesting; `MAIN` is at level 1.
    pub level: u32,
    /// One for each argument of a call, in order.
    pub parameters: Vec<VariableId>,
    /// The local variable whose value a call returns in a register.
    pub result: Option<VariableId>,
    /// For a function, the type of its result, large or not.
    pub returns: Option<TypeId>,
    /// The names that it declares.
    pub scope: Scope,
    /// What it does.
    pub body: Vec<Statement>,
    /// The BEGIN of its body.
    pub begin: Span,
    /// The END of its body.
    pub end: Span,
}

/// A variable or parameter.
#[derive(Clone, Debug)]
pub struct Variable {
    /// As it was declared.
    pub name: String,
    /// Where it was declared.
    pub span: Span,
    /// The type of its value; for a reference, of the value that it leads to.
    pub ty: TypeId,
    /// The block that declares it.
    pub owner: RoutineId,
    /// Where it lives.
    pub storage: Storage,
    /// Whether the compiler made it for its own use.
    pub hidden: bool,
}

/// Where a variable lives.
#[derive(Clone, Debug, PartialEq)]
pub enum Storage {
    /// In one place for the whole run: the program's own variables, and typed constants. It starts as these bytes, or
    /// as zeros.
    Static(Option<Vec<u8>>),
    /// In each activation record of its owner.
    Automatic,
    /// Elsewhere, at an address that its owner keeps: a VAR parameter, or the record of a WITH.
    Reference,
}

/// A statement and its place in the source.
#[derive(Clone, Debug)]
pub struct Statement {
    /// What it does.
    pub kind: StatementKind,
    /// For a structured statement, only its heading.
    pub span: Span,
}

/// What a statement does.
#[derive(Clone, Debug)]
pub enum StatementKind {
    /// Stores a scalar. The target's address is found first, unless the value [calls](Expression::calls).
    Assign(Place, Expression),
    /// Copies as many bytes as the type of the first place has, from the second, whose address is found first.
    Copy(Place, Place),
    /// With checks on, fills a whole variable with zeros. It stands only at the start of a body.
    Clear(Place),
    /// Makes a [`Storage::Reference`] lead to the place.
    Bind(VariableId, Place),
    /// Calls, and drops any result.
    Call(Call),
    /// The condition, the THEN part and the ELSE part.
    If(Expression, Vec<Statement>, Vec<Statement>),
    /// The selector, the arms and the ELSE part.
    Case(Expression, Vec<Arm>, Vec<Statement>),
    /// Tests, then runs the body.
    While(Expression, Vec<Statement>),
    /// Runs the body, then tests whether to stop.
    Repeat(Vec<Statement>, Expression),
    /// Counts.
    For(Box<For>),
    /// Marks the next statement.
    Label(LabelId),
    /// Jumps, in this routine or out to one that surrounds it.
    Goto(LabelId),
    /// Leaves the innermost loop.
    Break,
    /// Starts the next iteration of the innermost loop.
    Continue,
    /// Leaves the routine.
    Exit,
    /// Ends a fragment that is an expression, with this as its value.
    Yield(Expression),
}

/// An arm of a CASE.
#[derive(Clone, Debug)]
pub struct Arm {
    /// The values that choose it, as first and last; no two arms share one.
    pub ranges: Vec<(i32, i32)>,
    /// What it does.
    pub body: Vec<Statement>,
}

/// A FOR statement. Both bounds are evaluated once, before the variable is set.
///
/// In the book's style the variable ends past the limit. Otherwise it ends at the limit, and is left alone if the body
/// never runs.
#[derive(Clone, Debug)]
pub struct For {
    /// The control variable: ordinal, and not a reference.
    pub variable: VariableId,
    /// Its first value.
    pub from: Expression,
    /// Its last value.
    pub to: Expression,
    /// Whether it is DOWNTO.
    pub down: bool,
    /// With checks on, the range that both bounds must lie in if the body runs at all.
    pub check: Option<(i32, i32)>,
    /// What each iteration does.
    pub body: Vec<Statement>,
}

/// Something that has an address.
#[derive(Clone, Debug)]
pub struct Place {
    /// How to find it.
    pub kind: PlaceKind,
    /// What it holds.
    pub ty: TypeId,
    /// Its text.
    pub span: Span,
}

/// How to find a place.
#[derive(Clone, Debug)]
pub enum PlaceKind {
    /// A variable; for a reference, what it leads to.
    Variable(VariableId),
    /// An element, at `width * sum((value - low) * stride)` bytes into its array.
    Element {
        /// The array or string.
        array: Box<Place>,
        /// In the order of the address arithmetic, which column-major order reverses unless one calls a routine.
        subscripts: Vec<Subscript>,
        /// The bytes of one element.
        width: u32,
    },
    /// A part at a fixed offset.
    Field {
        /// The record, or the string whose length or text this is.
        record: Box<Place>,
        /// Bytes from its start.
        offset: u32,
        /// The field's name.
        name: String,
    },
    /// `p^`. With checks on, `nil` and a block that has been disposed are faults.
    Target(Box<Expression>),
    /// `p^` in a program that uses `@`, where the address may be that of any variable.
    At(Box<Expression>),
    /// A constant string or set: bytes that nothing may change.
    Constant(Vec<u8>),
    /// A hidden variable, once these statements have given it a value: a large result, or a set being built.
    Computed(Vec<Statement>, VariableId),
}

/// One subscript. With checks on, a value outside its bounds is a fault.
#[derive(Clone, Debug)]
pub struct Subscript {
    /// The ordinal value.
    pub value: Expression,
    /// The lower bound.
    pub low: i32,
    /// The upper bound.
    pub high: i32,
    /// How many elements one step passes over.
    pub stride: u32,
}

/// Something that computes a word or a real.
#[derive(Clone, Debug)]
pub struct Expression {
    /// How.
    pub kind: ExpressionKind,
    /// The type of the result, which is scalar.
    pub ty: TypeId,
    /// Its text.
    pub span: Span,
    /// Whether there is a call anywhere in it.
    pub calls: bool,
}

/// How a value is computed. Both operands of an operator are words, or both are reals.
#[derive(Clone, Debug)]
pub enum ExpressionKind {
    /// An ordinal constant, or `nil`.
    Word(i32),
    /// A real constant that the machine can hold exactly.
    Real(f64),
    /// The value in a place.
    Load(Box<Place>),
    /// `@`: where a place is.
    Address(Box<Place>),
    /// Whether checks are on, for a routine of the library that must either wrap or stop.
    Checking,
    /// An operation on one value.
    Unary(Unary, Box<Expression>),
    /// An operation on two. A left operand that is a plain variable is fetched after the right has been evaluated.
    Binary(Binary, Box<Expression>, Box<Expression>),
    /// A comparison, whose operands are evaluated as those of [`Self::Binary`].
    Compare(Relation, Box<Expression>, Box<Expression>),
    /// Logical AND, which stops at the first false.
    And(Box<Expression>, Box<Expression>),
    /// Logical OR, which stops at the first true.
    Or(Box<Expression>, Box<Expression>),
    /// Logical NOT.
    Not(Box<Expression>),
    /// IN with a constant set: whether the value lies in one of these ranges.
    Among(Box<Expression>, Vec<(i32, i32)>),
    /// The value itself. With checks on, it is a fault of this kind if it lies outside the range.
    Checked(Box<Expression>, (i32, i32), FaultKind),
    /// A function's result.
    Call(Box<Call>),
}

/// A call.
#[derive(Clone, Debug)]
pub struct Call {
    /// Of what.
    pub callee: Callee,
    /// One for each of its parameters.
    pub arguments: Vec<Argument>,
    /// Its text.
    pub span: Span,
}

/// What a call calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Callee {
    /// A routine of the same [`Program`].
    Routine(RoutineId),
    /// The routine that was passed as this parameter.
    Parameter(VariableId),
    /// The library's routine of this name, which is X and at most five more capitals.
    Library(&'static str),
    /// A routine of the runtime in assembly.
    Primitive(Primitive),
}

/// What a call passes.
#[derive(Clone, Debug)]
pub enum Argument {
    /// A scalar.
    Value(Expression),
    /// An address, for a [`Storage::Reference`].
    Address(Place),
    /// A routine with the activation record that surrounds it.
    Routine(RoutineId),
    /// The routine that was passed as this parameter, passed on.
    Parameter(VariableId),
}
