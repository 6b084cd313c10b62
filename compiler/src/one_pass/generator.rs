//! Carries out the actions of the routines, on a stack that follows the parser's.

use indexmap::IndexMap;
use sicpas_base::{Source, Span};
use sicpas_grammar::Production;

use super::object::{Format, Object};
use super::routines::{Action, GETA, Operand, RETURN, SAVE_RETURN};
use super::{Routine, Specifier, Step, Translation};
use crate::check::typed::Program;
use crate::codegen::Assembly;
use crate::syntax::book::{self, Move};

/// Runs the routines in the order of the parser's reductions.
pub(super) fn run(source: &Source, program: &Program, moves: &[Move], object: Object) -> Translation {
    let mut generator = Generator::new(source, object);
    let whole = matches!(moves.last(), Some(&Move::Reduce(last)) if Routine::of(last).left == "<prog>");
    if !whole {
        generator.start("MAIN");
        generator.act(SAVE_RETURN, 0);
    }
    let mut steps = Vec::new();
    for &next in moves {
        match next {
            Move::Shift(token) => generator.stack.push(Node { span: token.span, specifier: None }),
            Move::Reduce(production) => steps.push(generator.reduce(production)),
        }
    }
    if !whole {
        generator.finish_fragment();
    }
    let Generator { object, variables, name, .. } = generator;
    let label = |name: &str| variables.get(&name.to_uppercase()).cloned();
    let words =
        program.variables.iter_enumerated().filter_map(|(id, it)| Some((id, it.name.clone(), label(&it.name)?)));
    let assembly = Assembly::of_statements(name, object.statements, words.collect());
    Translation { assembly, addresses: object.addresses, steps }
}

/// A symbol on the parser's stack.
struct Node {
    span: Span,
    specifier: Option<Specifier>,
}

/// Where a jump leads.
struct Target {
    label: String,
    address: u32,
}

/// Jumps that wait for one target: JUMPADDR in the book.
struct Forward {
    statements: Vec<usize>,
    /// The label for the target, unless that turns out to have one.
    label: String,
}

struct Generator<'a> {
    source: &'a Source,
    object: Object,
    stack: Vec<Node>,
    /// REGA: the place on the stack of the node whose value is in register A.
    rega: Option<usize>,
    /// The labels of the `<id-list>` being read.
    list: Vec<String>,
    /// LOOPADDR, INDEX and JUMPADDR of the statements that are open.
    loops: Vec<Target>,
    indices: Vec<String>,
    jumps: Vec<Forward>,
    /// The symbol table: the label for each name in capitals.
    variables: IndexMap<String, String>,
    temporaries: Vec<String>,
    jump_labels: usize,
    name: String,
    retadr: String,
    /// The jump over the variables. A fragment has none.
    entry: Option<Forward>,
    /// The address after the variables.
    code_start: u32,
    /// The specifier that the present routine gives its left side.
    result: Option<Specifier>,
    /// What else it has done, for its [`Step`].
    specifiers: Vec<(Span, Specifier)>,
    kept: Vec<usize>,
    patched: Vec<(usize, u32)>,
}

impl<'a> Generator<'a> {
    fn new(source: &'a Source, object: Object) -> Self {
        Self {
            source,
            object,
            stack: Vec::new(),
            rega: None,
            list: Vec::new(),
            loops: Vec::new(),
            indices: Vec::new(),
            jumps: Vec::new(),
            variables: IndexMap::new(),
            temporaries: Vec::new(),
            jump_labels: 0,
            name: String::new(),
            retadr: String::new(),
            entry: None,
            code_start: 0,
            result: None,
            specifiers: Vec::new(),
            kept: Vec::new(),
            patched: Vec::new(),
        }
    }

    /// Runs the routine for a rule whose right side is on top of the stack, and puts its left side there instead.
    fn reduce(&mut self, production: Production) -> Step {
        let routine = Routine::of(production);
        let base = self.stack.len() - routine.right.len();
        let top = self.stack.len() - 1;
        let span = self.stack[base].span.to(self.stack[top].span);
        // The code that closes a statement belongs to its heading, and that of the program to its END.
        self.object.span = match routine.right[..] {
            [_, .., "<body>"] => self.stack[base].span.to(self.stack[top - 1].span),
            [.., "END."] => self.stack[top].span,
            _ => span,
        };
        let first = self.object.statements.len();
        self.act_all(routine.actions, base);
        let specifier = self.result.take();
        if specifier == Some(Specifier::RegisterA) {
            self.rega = Some(base);
        }
        self.specifiers.extend(specifier.clone().map(|specifier| (span, specifier)));
        self.stack.truncate(base);
        self.stack.push(Node { span, specifier });
        Step {
            routine,
            span,
            specifiers: std::mem::take(&mut self.specifiers),
            rega: self.rega.map(|node| self.stack[node].span),
            listed: matches!(routine.actions, [Action::AddToList(_)]).then_some(self.list.len()),
            written: first..self.object.statements.len(),
            kept: std::mem::take(&mut self.kept),
            patched: std::mem::take(&mut self.patched),
        }
    }

    fn act_all(&mut self, actions: &[Action], base: usize) {
        for &action in actions {
            self.act(action, base);
        }
    }

    /// Carries out an action, whose places count from `base` on the stack.
    fn act(&mut self, action: Action, base: usize) {
        match action {
            Action::SpecifyVariable(place) => self.result = Some(Specifier::Word(self.variable(base + place))),
            Action::SpecifyNumber(place) => {
                self.result = Some(Specifier::Constant(book::integer(self.text(base + place))));
            }
            Action::SpecifyLike(place) => self.result = self.stack[base + place].specifier.take(),
            Action::SpecifyA => self.result = Some(Specifier::RegisterA),
            Action::GetA(place) => self.act_all(GETA, base + place),
            Action::IfInA(place, then, otherwise) => {
                self.act_all(if self.rega == Some(base + place) { then } else { otherwise }, base);
            }
            Action::Spill => self.spill(),
            Action::NoteInA(place) => {
                self.stack[base + place].specifier = Some(Specifier::RegisterA);
                self.rega = Some(base + place);
            }
            Action::ForgetA => self.rega = None,
            Action::Generate(operation, operand) => self.generate(operation, operand, base),
            Action::AddToList(place) => {
                let label = self.variable(base + place);
                self.list.push(label);
            }
            Action::WriteList => {
                self.object.directive("WORD", &self.list.len().to_string(), 3);
                for label in self.list.drain(..) {
                    self.object.directive("WORD", &label, 3);
                }
            }
            Action::ReserveList => {
                for label in self.list.drain(..) {
                    // The variables of a fragment are placed after its code, since nothing jumps over them.
                    if self.entry.is_some() {
                        self.object.reserve_word(&label);
                    }
                }
            }
            Action::PushLoop => {
                let label = self.new_label();
                let head = self.here(&label);
                self.loops.push(head);
            }
            Action::PushIndex(place) => {
                let label = self.variable(base + place);
                self.indices.push(label);
            }
            Action::KeepJumps(operations) => {
                let label = self.new_label();
                let forward = self.keep_room(operations, label);
                self.jumps.push(forward);
            }
            Action::PatchToHere => self.patch_to_here(self.jumps.len() - 1),
            Action::PatchEarlierToHere => self.patch_to_here(self.jumps.len() - 2),
            Action::PatchToLoop => {
                let forward = self.jumps.pop().expect("<condition> came first");
                let head = self.loops.pop().expect("the loop's start came first");
                self.patch(&forward, &head);
            }
            Action::Start(place) => self.start(&String::from_utf8_lossy(self.text(base + place))),
            Action::KeepEntry => {
                let label = self.object.labels.claim("EXADDR");
                self.entry = Some(self.keep_room(&["J"], label));
                self.object.reserve_word(&self.retadr);
            }
            Action::NoteEntry => self.code_start = self.object.locctr,
            Action::PatchEntry => self.patch_entry(),
            Action::End => self.end(),
        }
    }

    fn generate(&mut self, operation: &str, operand: Operand, base: usize) {
        let specifier = match operand {
            Operand::ValueOf(place) => self.stack[base + place].specifier.clone().expect("it is an expression"),
            Operand::Variable(place) => Specifier::Word(self.variable(base + place)),
            Operand::One => Specifier::Constant(1),
            Operand::Index => Specifier::Word(self.indices.pop().expect("<index-exp> came first")),
            Operand::Loop => Specifier::Word(self.loops.pop().expect("the loop's start came first").label),
            Operand::Retadr => Specifier::Word(self.retadr.clone()),
            Operand::External(name) => {
                self.object.write(operation, name, Format::Four);
                return;
            }
            Operand::Nothing => {
                self.object.write(operation, "", Format::Three);
                return;
            }
        };
        self.object.operate(operation, &specifier);
    }

    fn text(&self, node: usize) -> &'a [u8] {
        &self.source.bytes()[self.stack[node].span.range()]
    }

    /// The label of the variable that a token names.
    fn variable(&mut self, node: usize) -> String {
        let name = String::from_utf8_lossy(self.text(node)).into_owned();
        let entry = self.variables.entry(name.to_uppercase());
        entry.or_insert_with(|| self.object.labels.claim(&name)).clone()
    }

    fn spill(&mut self) {
        let Some(owner) = self.rega else { return };
        let temporary = self.object.labels.claim(&format!("T{}", self.temporaries.len() + 1));
        self.object.refer("STA", &temporary);
        self.specifiers.push((self.stack[owner].span, Specifier::Word(temporary.clone())));
        self.stack[owner].specifier = Some(Specifier::Word(temporary.clone()));
        self.temporaries.push(temporary);
    }

    fn new_label(&mut self) -> String {
        self.jump_labels += 1;
        self.object.labels.claim(&format!("L{}", self.jump_labels))
    }

    /// The next statement, which gets this label unless it has one.
    fn here(&mut self, label: &str) -> Target {
        Target { label: self.object.label_once(label), address: self.object.locctr }
    }

    fn keep_room(&mut self, operations: &[&str], label: String) -> Forward {
        let statements: Vec<_> = operations.iter().map(|operation| self.object.keep_room(operation)).collect();
        self.kept.extend(&statements);
        Forward { statements, label }
    }

    fn patch_to_here(&mut self, entry: usize) {
        let forward = self.jumps.remove(entry);
        let target = self.here(&forward.label);
        self.patch(&forward, &target);
    }

    fn patch(&mut self, forward: &Forward, target: &Target) {
        for &jump in &forward.statements {
            self.object.patch(jump, &target.label);
            self.patched.push((jump, target.address));
        }
    }

    fn patch_entry(&mut self) {
        let forward = self.entry.take().expect("<prog-name> came first");
        let address = self.code_start;
        let place = self.object.addresses.partition_point(|&earlier| earlier < address);
        let first = &mut self.object.statements[place];
        // A loop may start there, and then its label serves.
        if first.label.is_empty() {
            first.label = forward.label.as_str().into();
        }
        let label = first.label.to_string();
        self.patch(&forward, &Target { label, address });
    }

    fn start(&mut self, name: &str) {
        self.name = name.to_owned();
        self.object.labels.take("XREAD");
        self.object.labels.take("XWRITE");
        let label = self.object.labels.claim_for_program(name);
        self.retadr = self.object.labels.claim("RETADR");
        self.object.label(&label);
        self.object.directive("START", "0", 0);
        self.object.directive("EXTREF", "XREAD,XWRITE", 0);
    }

    fn finish_fragment(&mut self) {
        if self.stack[0].specifier.is_some() {
            self.act_all(GETA, 0);
        }
        self.act_all(&RETURN, 0);
        self.object.reserve_word(&self.retadr);
        for label in self.variables.values() {
            self.object.reserve_word(label);
        }
        self.end();
    }

    fn end(&mut self) {
        for temporary in &self.temporaries {
            self.object.reserve_word(temporary);
        }
        for (value, label) in std::mem::take(&mut self.object.constants) {
            self.object.label(&label);
            self.object.directive("WORD", &value.to_string(), 3);
        }
        self.object.end(self.source);
    }
}
