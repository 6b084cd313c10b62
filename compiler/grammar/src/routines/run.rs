//! Walks a parse tree, runs each routine where it stands, and keeps what each one did.

use std::collections::BTreeMap;
use std::ops::Range;

use sicpas_base::{Diagnostic, Message, message};

use super::syntax::{Expression, Owner, Procedure, Routine, Statement, VALUE, Variable};
use super::{Routines, Value};
use crate::parse::{Node, Tree};
use crate::{Production, errors};

/// The most work in one walk. Each value that is computed counts for 10, and each byte of text for 1 more.
const WORK_LIMIT: usize = 10_000_000;

/// Values by name.
pub type Attributes = BTreeMap<String, Value>;

/// What the routines made of a tree, up to the end or the first error.
#[derive(Debug, Default)]
pub struct Run {
    /// Each routine that ran, in order.
    pub steps: Vec<Step>,
    /// Those of each node of the tree.
    pub attributes: Vec<Attributes>,
    /// What `quad` wrote: operation, two operands and result.
    pub quadruples: Vec<[Value; 4]>,
    /// What `emit` and `label` wrote.
    pub code: Vec<Instruction>,
    /// What stopped the last step. Its place is in the text of the grammar.
    pub error: Option<Diagnostic>,
}

/// A line of code. A label that no instruction follows has a line to itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Instruction {
    /// Its label, or nothing.
    pub label: String,
    /// Its operation, or nothing.
    pub operation: String,
    /// Its operand, or nothing.
    pub operand: String,
}

/// One run of a routine.
#[derive(Debug)]
pub struct Step {
    /// The node of the tree that it ran for.
    pub node: usize,
    /// The production of that node.
    pub production: Production,
    /// How many symbols of the production stand before the routine.
    pub position: usize,
    /// What it did, in order.
    pub effects: Vec<Effect>,
}

/// Something that a routine did.
#[derive(Debug)]
pub enum Effect {
    /// It gave a value to the variable that is written at these bytes of the grammar.
    Set(Range<usize>, Value),
    /// It labelled the next instruction.
    Label(String),
    /// It wrote an operation and an operand.
    Emit(String, String),
    /// It wrote the quadruple with this number, from 1.
    Quad(usize, [Value; 4]),
    /// It filled in the result of that quadruple, or of each in that list.
    Patch(Value, Value),
}

/// A node on the way from the root to where the walk is.
struct Visit {
    node: usize,
    children_done: usize,
    locals: Attributes,
}

impl Routines<'_> {
    /// Runs the routines over a tree, whose tokens were written as in `spellings`.
    pub fn run(&self, tree: &Tree, spellings: &[impl AsRef<str>]) -> Run {
        let initial = |node: &Node| match *node {
            Node::Leaf { token, .. } => Attributes::from([(VALUE.into(), Value::of_token(spellings[token].as_ref()))]),
            Node::Inner { .. } => Attributes::new(),
        };
        let run = Run { attributes: tree.nodes.iter().map(initial).collect(), ..Run::default() };
        let mut walker =
            Walker { routines: self, tree, run, globals: Attributes::new(), names_made: BTreeMap::new(), work: 0 };
        walker.run.error = walker.walk().err();
        walker.run
    }
}

struct Walker<'a> {
    routines: &'a Routines<'a>,
    tree: &'a Tree,
    run: Run,
    globals: Attributes,
    /// How many names `new` has made with each prefix.
    names_made: BTreeMap<String, usize>,
    work: usize,
}

impl Walker<'_> {
    fn walk(&mut self) -> Result<(), Diagnostic> {
        let visit_of = |node| Visit { node, children_done: 0, locals: Attributes::new() };
        let mut path = vec![visit_of(self.tree.root())];
        while let Some(mut visit) = path.pop() {
            let Node::Inner { production, children } = &self.tree.nodes[visit.node] else { continue };
            let routines = &self.routines.by_production[*production];
            let position = visit.children_done;
            for routine in routines.iter().filter(|routine| routine.place.position == position) {
                self.routine(routine, *production, &mut visit)?;
            }
            if let Some(&child) = children.get(position) {
                path.push(Visit { children_done: position + 1, ..visit });
                path.push(visit_of(child));
            } else if let ([], &[only]) = (&routines[..], &children[..]) {
                // `<exp> ::= <term>` needs no routine to pass the attributes up.
                let passed = self.run.attributes[only].clone();
                self.charge(passed.iter().map(|(name, value)| 10 + name.len() + value.size()).sum())?;
                self.run.attributes[visit.node].extend(passed);
            }
        }
        Ok(())
    }

    fn routine(&mut self, routine: &Routine, production: Production, visit: &mut Visit) -> Result<(), Diagnostic> {
        let position = routine.place.position;
        self.run.steps.push(Step { node: visit.node, production, position, effects: Vec::new() });
        self.charge(10)?;
        self.execute(&routine.statements, visit)
    }

    fn execute(&mut self, statements: &[Statement], visit: &mut Visit) -> Result<(), Diagnostic> {
        for statement in statements {
            let effect = match statement {
                Statement::If { condition, then, otherwise } => {
                    let holds = self.evaluate(condition, visit)? == Value::Number(1);
                    self.execute(if holds { then } else { otherwise }, visit)?;
                    continue;
                }
                Statement::Assign(variable, expression) => {
                    let value = self.evaluate(expression, visit)?;
                    self.charge(variable.name.len())?;
                    self.store_of(variable, visit).insert(variable.name.clone(), value.clone());
                    Effect::Set(variable.span.clone(), value)
                }
                Statement::Call { procedure, arguments, span } => {
                    let values = arguments.iter().map(|it| self.evaluate(it, visit)).collect::<Result<_, _>>()?;
                    self.call(*procedure, values).map_err(|message| errors::at(span.clone(), message))?
                }
            };
            self.run.steps.last_mut().expect("a routine is running").effects.push(effect);
        }
        Ok(())
    }

    /// The reader has counted the arguments.
    fn call(&mut self, procedure: Procedure, arguments: Vec<Value>) -> Result<Effect, Message> {
        let Run { code, quadruples, .. } = &mut self.run;
        let text = |place: usize| arguments.get(place).map(Value::to_string).unwrap_or_default();
        Ok(match procedure {
            Procedure::Label => {
                code.push(Instruction { label: text(0), ..Instruction::default() });
                Effect::Label(text(0))
            }
            Procedure::Emit => {
                let waiting = code.pop_if(|last| last.operation.is_empty() && last.operand.is_empty());
                code.push(Instruction { operation: text(0), operand: text(1), ..waiting.unwrap_or_default() });
                Effect::Emit(text(0), text(1))
            }
            Procedure::Quad => {
                let fields: [Value; 4] = std::array::from_fn(|field| arguments[field].clone());
                quadruples.push(fields.clone());
                Effect::Quad(quadruples.len(), fields)
            }
            Procedure::Patch => {
                for number in arguments[0].quadruples()? {
                    let unwritten = || message!("routine-cannot-patch", found = Value::Quadruple(number).to_string());
                    quadruples.get_mut(number - 1).ok_or_else(unwritten)?[3] = arguments[1].clone();
                }
                Effect::Patch(arguments[0].clone(), arguments[1].clone())
            }
        })
    }

    fn evaluate(&mut self, expression: &Expression, visit: &mut Visit) -> Result<Value, Diagnostic> {
        let value = match expression {
            Expression::Constant(value) => value.clone(),
            Expression::NextQuad => Value::Quadruple(self.run.quadruples.len() + 1),
            Expression::Variable(variable) => match self.store_of(variable, visit).get(&variable.name) {
                Some(value) => value.clone(),
                None => return Err(self.unset(variable, visit)),
            },
            Expression::Binary { operator, left, right, span } => {
                let left = self.evaluate(left, visit)?;
                let right = self.evaluate(right, visit)?;
                operator.apply(&left, &right).map_err(|message| errors::at(span.clone(), message))?
            }
            Expression::New { prefix, span } => {
                let prefix = self.evaluate(prefix, visit)?.to_string();
                let count = self.names_made.entry(prefix.clone()).or_default();
                *count += 1;
                Value::text(format!("{prefix}{count}")).map_err(|message| errors::at(span.clone(), message))?
            }
        };
        self.charge(10 + value.size())?;
        Ok(value)
    }

    /// Where a variable is kept.
    fn store_of<'s>(&'s mut self, variable: &Variable, visit: &'s mut Visit) -> &'s mut Attributes {
        match variable.owner {
            Owner::Left => &mut self.run.attributes[visit.node],
            Owner::Right(place) => &mut self.run.attributes[self.tree.nodes[visit.node].children()[place]],
            Owner::Local => &mut visit.locals,
            Owner::Global => &mut self.globals,
        }
    }

    /// The error for a variable that is read before it is set, with the likeliest reason.
    fn unset(&self, variable: &Variable, visit: &Visit) -> Diagnostic {
        let grammar = self.routines.grammar;
        let name = &variable.name;
        let help = match variable.owner {
            Owner::Left => message!("routine-unset.left"),
            Owner::Local | Owner::Global => message!("routine-unset.name", name),
            Owner::Right(place) => match &self.tree.nodes[self.tree.nodes[visit.node].children()[place]] {
                Node::Leaf { .. } => message!("routine-unset.token"),
                Node::Inner { .. } if place >= visit.children_done => message!("routine-unset.later"),
                Node::Inner { production, .. } => {
                    message!("routine-unset.child", production = grammar.show(*production))
                }
            },
        };
        errors::at(variable.span.clone(), message!("routine-unset")).with_help(help)
    }

    fn charge(&mut self, work: usize) -> Result<(), Diagnostic> {
        self.work += work;
        if self.work > WORK_LIMIT {
            return Err(Diagnostic::new(message!("routines-too-much-work")));
        }
        Ok(())
    }
}
