//! The abstract syntax tree with types: the typed tree, as the quadruple generator and the interpreters get it.

use sicpas_base::message;
use sicpas_compiler::check::scope::Meaning;
use sicpas_compiler::check::typed::{
    Argument, Arm, Call, Callee, Expression, ExpressionKind, Place, PlaceKind, Program, Statement, StatementKind,
};
use sicpas_compiler::check::types::{TypeId, Types};
use sicpas_compiler::ids::{LabelId, MAIN, VariableId};
use sicpas_compiler::operator::{Binary, Unary};
use sicpas_compiler::quad::listing::relation_sign;

use super::{Session, View};
use crate::failure::Outcome;
use crate::graph::{Graph, Kind, Node};
use crate::page::{Medium, Page};
use crate::program::blocks::Blocks;
use crate::program::values;
use crate::settings::{PARSING, Setting};
use crate::source::Language::Pascal;
use crate::table::{Table, row};

pub(super) const AST: View =
    View { name: "ast", reads: &[Pascal], takes: &[PARSING, &[Setting::Routine, Setting::ArrayOrder]], show: ast };

/// A node of the typed tree, of whatever sort.
#[derive(Clone, Copy)]
pub(super) enum Part<'p> {
    /// Statements under a heading.
    List(&'p str, &'p [Statement]),
    Statement(&'p Statement),
    /// An arm of a CASE whose selector has this type.
    Arm(&'p Arm, TypeId),
    Expression(&'p Expression),
    Place(&'p Place),
    Variable(VariableId),
    Name(&'p str),
}

/// What a node shows.
struct Shown<'p> {
    text: String,
    ty: Option<TypeId>,
    children: Vec<Part<'p>>,
}

fn node<'p>(text: impl Into<String>, children: impl IntoIterator<Item = Part<'p>>) -> Shown<'p> {
    Shown { text: text.into(), ty: None, children: children.into_iter().collect() }
}

fn ast(session: &Session, page: &mut Page) -> Outcome {
    let program = session.checked()?;
    let blocks = Blocks::of(program);
    let roots = blocks.chosen(session.settings.routine.as_deref())?.into_iter().map(|block| {
        match program.routines[block].body.as_slice() {
            [only] if block == MAIN && program.fragment => Part::Statement(only),
            body => Part::List(blocks.name(block), body),
        }
    });
    let mut table = Table::new(message!("ast-title"), ["n", "parent", "node", "type"]);
    let mut graph = Graph::new(message!("ast-title"), Kind::Tree);
    graph.smaller = Some(message!("ast-title.help"));
    walk(program, roots.collect(), |_, Shown { text, ty, .. }, parent| {
        let ty = ty.map(|ty| program.types.describe(ty));
        let number = graph.add(Node::plain(text).with_lines(ty.iter().map(|ty| format!("<{ty}>"))));
        if let Some(parent) = parent {
            graph.connect(parent, number);
        }
        table.push(row![number + 1, parent.map(|parent| parent + 1), text, ty]);
    });
    if page.medium() == Medium::Data { page.table(table) } else { page.picture(&graph) }
}

/// Visits each node before its children, with the number of its parent among the nodes visited.
fn walk<'p>(program: &'p Program, roots: Vec<Part<'p>>, mut visit: impl FnMut(Part<'p>, &Shown<'p>, Option<usize>)) {
    let mut worklist: Vec<_> = roots.into_iter().rev().map(|root| (root, None)).collect();
    let mut visited = 0;
    while let Some((part, parent)) = worklist.pop() {
        let shown = part.show(program);
        visit(part, &shown, parent);
        worklist.extend(shown.children.into_iter().rev().map(|child| (child, Some(visited))));
        visited += 1;
    }
}

/// Every place that the statements of a program mention.
pub(super) fn places(program: &Program) -> Vec<&Place> {
    let mut places = Vec::new();
    let bodies = program.routines.iter().map(|routine| Part::List("", &routine.body)).collect();
    walk(program, bodies, |part, _, _| match part {
        Part::Place(place) => places.push(place),
        Part::Expression(value) | Part::Statement(Statement { kind: StatementKind::Yield(value), .. }) => {
            if let ExpressionKind::Load(place) = &value.kind {
                places.push(place);
            }
        }
        _ => {}
    });
    places
}

impl<'p> Part<'p> {
    fn show(self, program: &'p Program) -> Shown<'p> {
        match self {
            Self::List(heading, statements) => node(heading, statements.iter().map(Self::Statement)),
            Self::Statement(it) => statement(program, it),
            Self::Arm(arm, ty) => {
                node(ranges(&program.types, ty, &arm.ranges) + ":", arm.body.iter().map(Self::Statement))
            }
            Self::Expression(it) => Shown { ty: Some(it.ty), ..expression(program, it) },
            Self::Place(it) => place(program, it),
            Self::Variable(id) => Shown { ty: Some(program.variables[id].ty), ..node(&program.variables[id].name, []) },
            Self::Name(name) => node(name, []),
        }
    }
}

fn statement<'p>(program: &'p Program, statement: &'p Statement) -> Shown<'p> {
    use Part::{Expression, List, Place};
    let otherwise = |statements: &'p [Statement]| (!statements.is_empty()).then_some(List("else", statements));
    match &statement.kind {
        StatementKind::Assign(target, value) => node(":=", [Place(target), Expression(value)]),
        StatementKind::Copy(target, source) => node(":=", [Place(target), Place(source)]),
        StatementKind::Clear(target) => node("clear", [Place(target)]),
        StatementKind::Bind(reference, target) => {
            node(message!("node-binding", name = program.variables[*reference].name), [Place(target)])
        }
        StatementKind::Call(it) => call(program, it),
        StatementKind::If(condition, yes, no) => {
            node("if", [Expression(condition), List("then", yes)].into_iter().chain(otherwise(no)))
        }
        StatementKind::Case(selector, arms, rest) => {
            let arms = arms.iter().map(|arm| Part::Arm(arm, selector.ty));
            node("case", [Expression(selector)].into_iter().chain(arms).chain(otherwise(rest)))
        }
        StatementKind::While(condition, body) => node("while", [Expression(condition), List("do", body)]),
        StatementKind::Repeat(body, condition) => node("until", [List("repeat", body), Expression(condition)]),
        StatementKind::For(it) => {
            let counter = Part::Variable(it.variable);
            let keyword = if it.down { "for downto" } else { "for" };
            node(keyword, [counter, Expression(&it.from), Expression(&it.to), List("do", &it.body)])
        }
        StatementKind::Label(label) => node(format!("{}:", label_name(program, *label)), []),
        StatementKind::Goto(label) => node(format!("goto {}", label_name(program, *label)), []),
        StatementKind::Break => node("break", []),
        StatementKind::Continue => node("continue", []),
        StatementKind::Exit => node("exit", []),
        StatementKind::Yield(value) => Expression(value).show(program),
    }
}

pub(super) fn label_name(program: &Program, label: LabelId) -> &str {
    let mut symbols = program.routines[program.labels[label]].scope.values();
    symbols.find(|symbol| symbol.meaning == Meaning::Label(label)).map_or("", |symbol| &symbol.name)
}

fn expression<'p>(program: &'p Program, expression: &'p Expression) -> Shown<'p> {
    let types = &program.types;
    let on = |text: &str, operands: &[&'p Expression]| node(text, operands.iter().copied().map(Part::Expression));
    match &expression.kind {
        ExpressionKind::Word(value) => node(types.ordinal_text(expression.ty, *value), []),
        ExpressionKind::Real(value) => node(values::real(*value), []),
        ExpressionKind::Load(it) => place(program, it),
        ExpressionKind::Address(it) => node("@", [Part::Place(it)]),
        ExpressionKind::Checking => node(message!("node-checking"), []),
        ExpressionKind::Unary(operation, a) => on(unary(*operation), &[a]),
        ExpressionKind::Binary(Binary::Divide, a, b) if expression.ty == Types::REAL => on("/", &[a, b]),
        ExpressionKind::Binary(operation, a, b) => on(binary(*operation), &[a, b]),
        ExpressionKind::Compare(it, a, b) => on(relation_sign(*it), &[a, b]),
        ExpressionKind::And(a, b) => on("and", &[a, b]),
        ExpressionKind::Or(a, b) => on("or", &[a, b]),
        ExpressionKind::Not(a) => on("not", &[a]),
        ExpressionKind::Among(a, members) => on(&format!("in [{}]", ranges(types, a.ty, members)), &[a]),
        ExpressionKind::Checked(a, range, _) => on(&format!("check {}", ranges(types, a.ty, &[*range])), &[a]),
        ExpressionKind::Call(it) => call(program, it),
    }
}

fn place<'p>(program: &'p Program, place: &'p Place) -> Shown<'p> {
    let shown = match &place.kind {
        PlaceKind::Variable(variable) => node(&program.variables[*variable].name, []),
        PlaceKind::Element { array, subscripts, .. } => {
            let mut values: Vec<_> = subscripts.iter().map(|subscript| &subscript.value).collect();
            values.sort_by_key(|value| value.span.start);
            node("[]", [Part::Place(array)].into_iter().chain(values.into_iter().map(Part::Expression)))
        }
        PlaceKind::Field { record, name, .. } => node(format!(".{name}"), [Part::Place(record)]),
        PlaceKind::Target(pointer) | PlaceKind::At(pointer) => node("^", [Part::Expression(pointer)]),
        PlaceKind::Constant(bytes) => node(values::show(&program.types, place.ty, bytes), []),
        PlaceKind::Computed(statements, variable) => node(
            message!("node-computed", name = program.variables[*variable].name),
            statements.iter().map(Part::Statement),
        ),
    };
    Shown { ty: Some(place.ty), ..shown }
}

pub(super) fn callee_name<'p>(program: &'p Program, call: &Call) -> &'p str {
    match call.callee {
        Callee::Routine(routine) => &program.routines[routine].name,
        Callee::Parameter(parameter) => &program.variables[parameter].name,
        Callee::Library(name) => name,
        Callee::Primitive(primitive) => primitive.name(),
    }
}

fn call<'p>(program: &'p Program, call: &'p Call) -> Shown<'p> {
    let name = callee_name(program, call);
    let arguments = call.arguments.iter().map(|argument| match argument {
        Argument::Value(value) => Part::Expression(value),
        Argument::Address(place) => Part::Place(place),
        Argument::Routine(routine) => Part::Name(&program.routines[*routine].name),
        Argument::Parameter(parameter) => Part::Name(&program.variables[*parameter].name),
    });
    node(format!("call {name}"), arguments)
}

pub(super) fn ranges(types: &Types, ty: TypeId, ranges: &[(i32, i32)]) -> String {
    let text = |value| types.ordinal_text(ty, value);
    let range =
        |&(low, high): &(i32, i32)| if low == high { text(low) } else { format!("{}..{}", text(low), text(high)) };
    ranges.iter().map(range).collect::<Vec<_>>().join(", ")
}

fn unary(operation: Unary) -> &'static str {
    match operation {
        Unary::Negate => "-",
        Unary::Abs => "abs",
        Unary::Square => "sqr",
        Unary::Float => "float",
        Unary::Fix => "trunc",
    }
}

fn binary(operation: Binary) -> &'static str {
    match operation {
        Binary::Add => "+",
        Binary::Subtract => "-",
        Binary::Multiply => "*",
        Binary::Divide => "div",
        Binary::Modulo => "mod",
        Binary::Power => "**",
        Binary::And => "and",
        Binary::Or => "or",
        Binary::Xor => "xor",
        Binary::ShiftLeft => "shl",
        Binary::ShiftRight => "shr",
    }
}
