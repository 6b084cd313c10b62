//! Postfix notation: each operator after its operands, so that it needs no brackets and no precedence.
//!
//! ```text
//! X := (A + B) * C          X  A  B  +  C  *  :=
//! ```
//!
//! [`translate`] is a walk of the typed tree that writes each node after its children. [`evaluate`] reads the symbols
//! from left to right with a stack: an operand is pushed, and an operator replaces its operands by its result. That is
//! how the P-machine works, and why a compiler for it needs no temporaries.

use rustc_hash::FxHashMap;
use sicpas_base::Span;

use crate::check::typed::{
    Argument, Call, Callee, Expression, ExpressionKind, For, Place, PlaceKind, Program, Statement, StatementKind,
    Storage,
};
use crate::check::types::{TypeId, Types};
use crate::fault::{Fault, FaultKind, Offender};
use crate::ids::{LabelId, RoutineId, VariableId};
use crate::operator::{Binary, Relation, Unary};
use crate::value::{self, Trapping, Value};

/// One symbol of a postfix string.
#[derive(Clone, Debug)]
pub struct Symbol<'p> {
    /// What it stands for.
    pub kind: SymbolKind<'p>,
    /// How many entries it takes from the stack.
    pub operands: usize,
    /// The type of the entry that it leaves there, if it leaves one.
    pub result: Option<TypeId>,
    /// The source that it came from.
    pub span: Span,
}

/// A place in the string that a jump can lead to. They are numbered from 1.
pub type Label = usize;

/// What a symbol stands for.
#[derive(Clone, Debug)]
pub enum SymbolKind<'p> {
    /// A number, a character or a truth value.
    Constant(Value),
    /// A constant string or set.
    Bytes(&'p [u8]),
    /// The value of a variable.
    Value(VariableId),
    /// The variable itself, such as the target of an assignment.
    Variable(VariableId),
    /// A routine, as an argument.
    Routine(&'p str),
    /// An operation on one value.
    Unary(Unary),
    /// An operation on two.
    Binary(Binary),
    /// A comparison.
    Compare(Relation),
    /// Logical AND.
    And,
    /// Logical OR.
    Or,
    /// Logical NOT.
    Not,
    /// Whether a value of this type lies in one of these ranges.
    Among(TypeId, &'p [(i32, i32)]),
    /// Takes an array and its subscripts.
    Element,
    /// Takes a record.
    Field(&'p str),
    /// Takes a pointer.
    Target,
    /// Takes a place and a value.
    Assign,
    /// Takes a reference, and the place that it is to stand for.
    Bind,
    /// Takes the arguments.
    Call(&'p Call),
    /// Marks a place.
    Label(Label),
    /// Always jumps.
    Jump(Label),
    /// Takes a condition.
    JumpIfFalse(Label),
    /// Takes a selector, and jumps to the arm that has its value, or else to the last label.
    Case(TypeId, Vec<(&'p [(i32, i32)], Label)>, Label),
    /// Takes a variable and two bounds, and starts to count. It jumps if there is nothing to count.
    For(&'p For, Label),
    /// Counts on, and jumps back unless the limit has been reached.
    Next(Label),
    /// Jumps to a label of the program's.
    Goto(LabelId),
    /// Marks a label of the program's.
    Landing(LabelId),
    /// Leaves the routine.
    Exit,
}

/// The body of a routine in postfix notation.
pub fn translate(program: &Program, routine: RoutineId) -> Vec<Symbol<'_>> {
    let mut writer = Writer { program, symbols: Vec::new(), labels: 0, loops: Vec::new() };
    sicpas_base::stack::with_room(|| writer.statements(&program.routines[routine].body));
    writer.symbols
}

struct Writer<'p> {
    program: &'p Program,
    symbols: Vec<Symbol<'p>>,
    labels: usize,
    /// The loops that are open, innermost last.
    loops: Vec<LoopLabels>,
}

/// Where CONTINUE and BREAK go, once a loop has needed them.
#[derive(Default)]
struct LoopLabels {
    next_iteration: Option<Label>,
    done: Option<Label>,
}

impl<'p> Writer<'p> {
    fn write(&mut self, kind: SymbolKind<'p>, operands: usize, result: Option<TypeId>, span: Span) {
        self.symbols.push(Symbol { kind, operands, result, span });
    }

    /// Writes a symbol that leaves the stack alone.
    fn mark(&mut self, kind: SymbolKind<'p>, span: Span) {
        self.write(kind, 0, None, span);
    }

    fn new_label(&mut self) -> Label {
        self.labels += 1;
        self.labels
    }

    fn statements(&mut self, statements: &'p [Statement]) {
        for statement in statements {
            self.statement(statement);
        }
    }

    fn statement(&mut self, statement: &'p Statement) {
        let span = statement.span;
        match &statement.kind {
            StatementKind::Assign(target, value) => {
                self.place(target);
                self.expression(value);
                self.write(SymbolKind::Assign, 2, None, span);
            }
            StatementKind::Copy(target, source) => {
                self.place(target);
                self.place(source);
                self.write(SymbolKind::Assign, 2, None, span);
            }
            // It is part of the checks, which are not shown.
            StatementKind::Clear(_) => {}
            StatementKind::Bind(reference, place) => {
                self.variable(*reference, span);
                self.place(place);
                self.write(SymbolKind::Bind, 2, None, span);
            }
            StatementKind::Call(call) => self.call(call, None),
            StatementKind::If(condition, then, otherwise) => self.if_statement(condition, then, otherwise, span),
            StatementKind::Case(selector, arms, otherwise) => {
                let choices: Vec<_> = arms.iter().map(|arm| (arm.ranges.as_slice(), self.new_label())).collect();
                let else_part = self.new_label();
                let done = self.new_label();
                self.expression(selector);
                self.write(SymbolKind::Case(selector.ty, choices.clone(), else_part), 1, None, span);
                for (arm, (_, start)) in arms.iter().zip(choices) {
                    self.mark(SymbolKind::Label(start), span);
                    self.statements(&arm.body);
                    self.mark(SymbolKind::Jump(done), span);
                }
                self.mark(SymbolKind::Label(else_part), span);
                self.statements(otherwise);
                self.mark(SymbolKind::Label(done), span);
            }
            StatementKind::While(condition, body) => {
                let test = self.new_label();
                let done = self.new_label();
                self.mark(SymbolKind::Label(test), span);
                self.jump_unless(condition, done);
                self.loop_body(body, Some(done), span);
                self.mark(SymbolKind::Jump(test), span);
                self.mark(SymbolKind::Label(done), span);
            }
            StatementKind::Repeat(body, condition) => {
                let top = self.new_label();
                self.mark(SymbolKind::Label(top), span);
                let done = self.loop_body(body, None, span);
                self.jump_unless(condition, top);
                if let Some(done) = done {
                    self.mark(SymbolKind::Label(done), span);
                }
            }
            StatementKind::For(heading) => {
                let top = self.new_label();
                let done = self.new_label();
                self.variable(heading.variable, span);
                self.expression(&heading.from);
                self.expression(&heading.to);
                self.write(SymbolKind::For(heading, done), 3, None, span);
                self.mark(SymbolKind::Label(top), span);
                self.loop_body(&heading.body, Some(done), span);
                self.mark(SymbolKind::Next(top), span);
                self.mark(SymbolKind::Label(done), span);
            }
            StatementKind::Label(label) => self.mark(SymbolKind::Landing(*label), span),
            StatementKind::Goto(label) => self.mark(SymbolKind::Goto(*label), span),
            StatementKind::Break => self.leave_iteration(|labels| &mut labels.done, span),
            StatementKind::Continue => self.leave_iteration(|labels| &mut labels.next_iteration, span),
            StatementKind::Exit => self.mark(SymbolKind::Exit, span),
            StatementKind::Yield(value) => self.expression(value),
        }
    }

    /// `condition JF else; then part; J done; else: else part; done:`
    fn if_statement(&mut self, test: &'p Expression, then: &'p [Statement], otherwise: &'p [Statement], span: Span) {
        let else_part = self.new_label();
        self.jump_unless(test, else_part);
        self.statements(then);
        if otherwise.is_empty() {
            return self.mark(SymbolKind::Label(else_part), span);
        }
        let done = self.new_label();
        self.mark(SymbolKind::Jump(done), span);
        self.mark(SymbolKind::Label(else_part), span);
        self.statements(otherwise);
        self.mark(SymbolKind::Label(done), span);
    }

    fn jump_unless(&mut self, condition: &'p Expression, target: Label) {
        self.expression(condition);
        self.write(SymbolKind::JumpIfFalse(target), 1, None, condition.span);
    }

    /// Writes the body of a loop, and gives the label that is to follow the loop, if there must be one.
    fn loop_body(&mut self, body: &'p [Statement], done: Option<Label>, span: Span) -> Option<Label> {
        self.loops.push(LoopLabels { next_iteration: None, done });
        self.statements(body);
        let labels = self.loops.pop().unwrap_or_default();
        if let Some(next_iteration) = labels.next_iteration {
            self.mark(SymbolKind::Label(next_iteration), span);
        }
        labels.done
    }

    fn leave_iteration(&mut self, target: fn(&mut LoopLabels) -> &mut Option<Label>, span: Span) {
        let Some(mut labels) = self.loops.pop() else { return };
        let label = *target(&mut labels).get_or_insert_with(|| self.new_label());
        self.loops.push(labels);
        self.mark(SymbolKind::Jump(label), span);
    }

    fn expression(&mut self, expression: &'p Expression) {
        let (kind, operands): (_, &[&Expression]) = match &expression.kind {
            ExpressionKind::Word(word) => (SymbolKind::Constant(Value::Word(*word)), &[]),
            ExpressionKind::Real(real) => (SymbolKind::Constant(Value::Real(*real)), &[]),
            ExpressionKind::Load(place) => match place.kind {
                PlaceKind::Variable(variable) => (SymbolKind::Value(variable), &[]),
                _ => return self.place(place),
            },
            ExpressionKind::Unary(operator, a) => (SymbolKind::Unary(*operator), &[a]),
            ExpressionKind::Binary(operator, a, b) => (SymbolKind::Binary(*operator), &[a, b]),
            ExpressionKind::Compare(relation, a, b) => (SymbolKind::Compare(*relation), &[a, b]),
            ExpressionKind::And(a, b) => (SymbolKind::And, &[a, b]),
            ExpressionKind::Or(a, b) => (SymbolKind::Or, &[a, b]),
            ExpressionKind::Not(a) => (SymbolKind::Not, &[a]),
            ExpressionKind::Among(a, ranges) => (SymbolKind::Among(a.ty, ranges), &[a]),
            // A place stands for its address in any case.
            ExpressionKind::Address(place) => return self.place(place),
            ExpressionKind::Checking => (SymbolKind::Constant(Value::Word(1)), &[]),
            ExpressionKind::Checked(value, ..) => return self.expression(value),
            ExpressionKind::Call(call) => return self.call(call, Some(expression.ty)),
        };
        let fetches_late = matches!(kind, SymbolKind::Binary(_) | SymbolKind::Compare(_)) && operands[1].calls;
        for operand in operands {
            match &operand.kind {
                // The call on the right may change the variable before the operator fetches it.
                ExpressionKind::Load(place) if fetches_late => self.place(place),
                _ => self.expression(operand),
            }
        }
        self.write(kind, operands.len(), Some(expression.ty), expression.span);
    }

    fn variable(&mut self, variable: VariableId, span: Span) {
        self.write(SymbolKind::Variable(variable), 0, Some(self.program.variables[variable].ty), span);
    }

    fn place(&mut self, place: &'p Place) {
        let (kind, operands) = match &place.kind {
            PlaceKind::Variable(variable) => (SymbolKind::Variable(*variable), 0),
            PlaceKind::Constant(bytes) => (SymbolKind::Bytes(bytes), 0),
            PlaceKind::Element { array, subscripts, .. } => {
                self.place(array);
                let mut as_written: Vec<_> = subscripts.iter().map(|subscript| &subscript.value).collect();
                as_written.sort_by_key(|value| value.span.start);
                for value in as_written {
                    self.expression(value);
                }
                (SymbolKind::Element, 1 + subscripts.len())
            }
            PlaceKind::Field { record, name, .. } => {
                self.place(record);
                (SymbolKind::Field(name), 1)
            }
            PlaceKind::Target(pointer) | PlaceKind::At(pointer) => {
                self.expression(pointer);
                (SymbolKind::Target, 1)
            }
            PlaceKind::Computed(statements, variable) => {
                self.statements(statements);
                (SymbolKind::Variable(*variable), 0)
            }
        };
        self.write(kind, operands, Some(place.ty), place.span);
    }

    fn call(&mut self, call: &'p Call, result: Option<TypeId>) {
        for argument in &call.arguments {
            match argument {
                Argument::Value(value) => self.expression(value),
                Argument::Address(place) => self.place(place),
                Argument::Routine(routine) => self.routine(&self.program.routines[*routine].name, call.span),
                Argument::Parameter(parameter) => self.routine(&self.program.variables[*parameter].name, call.span),
            }
        }
        self.write(SymbolKind::Call(call), call.arguments.len(), result, call.span);
    }

    fn routine(&mut self, name: &'p str, span: Span) {
        self.write(SymbolKind::Routine(name), 0, Some(Types::ROUTINE), span);
    }
}

/// What one symbol did to the stack. An entry of the stack is named by the position of the symbol that pushed it.
#[derive(Clone, Debug)]
pub struct Step {
    /// The entries that it took, deepest first.
    pub operands: Vec<usize>,
    /// The top of the stack once it had taken them. If it pushed an entry, that lies on this one.
    pub below: Option<usize>,
    /// The value that it pushed, if that is known.
    pub value: Option<Value>,
    /// Why it has no value, though its operands have.
    pub fault: Option<Fault>,
}

/// Reads the symbols once, from left to right, starting with these values of variables. Jumps are not followed, so
/// the values are forgotten wherever a jump may arrive, and at any call that may change one.
pub fn evaluate(program: &Program, symbols: &[Symbol], given: &[(VariableId, Value)]) -> Vec<Step> {
    let mut known: FxHashMap<VariableId, Value> = given.iter().copied().collect();
    let mut stack: Vec<usize> = Vec::new();
    let mut steps: Vec<Step> = Vec::new();
    for (position, symbol) in symbols.iter().enumerate() {
        let operands = stack.split_off(stack.len() - symbol.operands);
        let values: Option<Vec<Value>> = operands.iter().map(|&entry| steps[entry].value).collect();
        let computed = match (&symbol.kind, values) {
            (SymbolKind::Value(variable), _) => Ok(known.get(variable).copied()),
            (kind, Some(values)) => compute(kind, &values),
            (_, None) => Ok(None),
        };
        match symbol.kind {
            SymbolKind::Assign => match symbols[operands[0]].kind {
                SymbolKind::Variable(variable) if program.variables[variable].storage != Storage::Reference => {
                    match steps[operands[1]].value {
                        Some(value) => known.insert(variable, value),
                        None => known.remove(&variable),
                    };
                }
                // A VAR parameter may stand for any variable.
                SymbolKind::Variable(_) => known.clear(),
                _ => {}
            },
            SymbolKind::Call(call) if may_change_variables(call) => known.clear(),
            SymbolKind::Label(_) | SymbolKind::Landing(_) => known.clear(),
            _ => {}
        }
        let (value, fault) = match computed {
            Ok(value) => (value, None),
            Err(trap) => (None, Some(fault_of(*trap))),
        };
        steps.push(Step { operands, below: stack.last().copied(), value, fault });
        if symbol.result.is_some() {
            stack.push(position);
        }
    }
    steps
}

/// The result of a symbol on known operands, as the machine would find it with checks on.
fn compute(kind: &SymbolKind, operands: &[Value]) -> Trapping<Option<Value>> {
    Ok(Some(match (kind, operands) {
        (SymbolKind::Constant(value), []) => *value,
        (SymbolKind::Unary(operator), &[a]) => value::unary(*operator, a, true)?,
        (SymbolKind::Binary(operator), &[a, b]) => value::binary(*operator, a, b, true)?,
        (SymbolKind::Compare(relation), &[a, b]) => value::compare(*relation, a, b).into(),
        (SymbolKind::And, &[a, b]) => (a.is_true() && b.is_true()).into(),
        (SymbolKind::Or, &[a, b]) => (a.is_true() || b.is_true()).into(),
        (SymbolKind::Not, &[a]) => (!a.is_true()).into(),
        (SymbolKind::Among(_, ranges), &[a]) => {
            ranges.iter().any(|&(low, high)| (low..=high).contains(&a.word())).into()
        }
        _ => return Ok(None),
    }))
}

fn may_change_variables(call: &Call) -> bool {
    matches!(call.callee, Callee::Routine(_) | Callee::Parameter(_))
        || call.arguments.iter().any(|argument| match argument {
            Argument::Address(place) => !matches!(place.kind, PlaceKind::Constant(_)),
            _ => false,
        })
}

fn fault_of((kind, offender): (FaultKind, Offender)) -> Fault {
    Fault { kind, offender, chain: Vec::new() }
}
