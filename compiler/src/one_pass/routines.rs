//! A routine for each rule of Fig. 5.2.

use indexmap::IndexMap;
use sicpas_base::{Source, Span};

use super::object::{Format, Object};
use super::{Specifier, Step, Translation};
use crate::check::typed::Program;
use crate::codegen::Assembly;
use crate::syntax::book::{self, Move};
use crate::syntax::rules::book::Rule;

/// Runs the routines in the order of the parser's reductions.
pub(super) fn run(source: &Source, program: &Program, moves: &[Move], object: Object) -> Translation {
    let mut generator = Generator::new(source, object);
    let whole = matches!(moves.last(), Some(Move::Reduce(Rule::Prog)));
    if !whole {
        generator.start("MAIN");
    }
    let mut steps = Vec::new();
    for &next in moves {
        match next {
            Move::Shift(token) => generator.stack.push(Node { span: token.span, specifier: None }),
            Move::Reduce(rule) => steps.push(generator.reduce(rule)),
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

/// What the routine for `<index-exp>` leaves for that of `<for>`.
struct Loop {
    /// LOOPADDR.
    head: String,
    index: String,
    /// JUMPADDR.
    jump: usize,
    exit: String,
}

struct Generator<'a> {
    source: &'a Source,
    object: Object,
    stack: Vec<Node>,
    /// REGA: the place on the stack of the node whose value is in register A.
    rega: Option<usize>,
    /// The labels of the `<id-list>` being read.
    list: Vec<String>,
    loops: Vec<Loop>,
    /// The symbol table: the label for each name in capitals.
    variables: IndexMap<String, String>,
    temporaries: Vec<String>,
    loop_labels: usize,
    name: String,
    retadr: String,
    /// The jump over the variables, and the label of the first statement. A fragment has neither.
    entry: Option<(usize, String)>,
    /// The address after the variables.
    code_start: u32,
    /// What the present routine has done, for its [`Step`].
    specifiers: Vec<(Span, Specifier)>,
    kept: Option<usize>,
    patched: Option<(usize, u32)>,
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
            variables: IndexMap::new(),
            temporaries: Vec::new(),
            loop_labels: 0,
            name: String::new(),
            retadr: String::new(),
            entry: None,
            code_start: 0,
            specifiers: Vec::new(),
            kept: None,
            patched: None,
        }
    }

    /// Runs the routine for a rule whose right side is on top of the stack, and puts its left side there instead.
    fn reduce(&mut self, rule: Rule) -> Step {
        let base = self.stack.len() - rule.length();
        let span = self.stack[base].span.to(self.stack[base + rule.length() - 1].span);
        let first = self.object.statements.len();
        self.object.span = span;
        let specifier = self.routine(rule, base);
        if specifier == Some(Specifier::RegisterA) {
            self.rega = Some(base);
        }
        self.specifiers.extend(specifier.clone().map(|specifier| (span, specifier)));
        self.stack.truncate(base);
        self.stack.push(Node { span, specifier });
        Step {
            number: rule.number(),
            rule: rule.text(),
            span,
            specifiers: std::mem::take(&mut self.specifiers),
            rega: self.rega.map(|node| self.stack[node].span),
            listed: matches!(rule, Rule::IdListIdentifier | Rule::IdListComma).then_some(self.list.len()),
            written: first..self.object.statements.len(),
            kept: self.kept.take(),
            patched: self.patched.take(),
        }
    }

    /// Gives the specifier of the left side, if it has a value. The right side starts at `at` on the stack.
    fn routine(&mut self, rule: Rule, at: usize) -> Option<Specifier> {
        match rule {
            Rule::FactorIdentifier => return Some(Specifier::Word(self.variable(at))),
            Rule::FactorInteger => return Some(Specifier::Constant(book::integer(self.text(at)))),
            Rule::FactorParenthesised => return self.stack[at + 1].specifier.take(),
            Rule::TermFactor | Rule::ExpTerm => return self.stack[at].specifier.take(),
            Rule::ExpPlus => return Some(self.commuting("ADD", at, at + 2)),
            Rule::TermStar => return Some(self.commuting("MUL", at, at + 2)),
            Rule::ExpMinus => return Some(self.ordered("SUB", at, at + 2)),
            Rule::TermDiv => return Some(self.ordered("DIV", at, at + 2)),
            Rule::Assign => self.assign(at, at + 2),
            Rule::IdListIdentifier | Rule::IdListComma => {
                let label = self.variable(self.stack.len() - 1);
                self.list.push(label);
            }
            Rule::Read => self.call("XREAD"),
            Rule::Write => self.call("XWRITE"),
            Rule::IndexExp => self.open_loop(at, at + 2, at + 4),
            Rule::For => self.close_loop(at),
            Rule::ProgName => self.open_program(at),
            Rule::Dec => self.declare(),
            Rule::DecListDec | Rule::DecListSemicolon => self.code_start = self.object.locctr,
            Rule::Prog => self.close_program(),
            Rule::StmtAssign | Rule::StmtRead | Rule::StmtWrite | Rule::StmtFor => {}
            Rule::Type | Rule::StmtListStmt | Rule::StmtListSemicolon | Rule::BodyStmt | Rule::BodyBeginEnd => {}
        }
        None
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

    fn operate(&mut self, operation: &str, node: usize) {
        let operand = self.stack[node].specifier.as_ref().expect("an expression has a specifier");
        self.object.operate(operation, operand);
    }

    /// GETA: brings the value of a node into register A. Whatever was there goes to a new temporary.
    fn get_a(&mut self, node: usize) {
        if self.rega == Some(node) {
            return;
        }
        if let Some(owner) = self.rega {
            let temporary = self.object.labels.claim(&format!("T{}", self.temporaries.len() + 1));
            self.object.refer("STA", &temporary);
            self.specifiers.push((self.stack[owner].span, Specifier::Word(temporary.clone())));
            self.stack[owner].specifier = Some(Specifier::Word(temporary.clone()));
            self.temporaries.push(temporary);
        }
        self.operate("LDA", node);
        self.stack[node].specifier = Some(Specifier::RegisterA);
        self.rega = Some(node);
    }

    /// `+` and `*` can start from whichever operand is in register A.
    fn commuting(&mut self, operation: &str, left: usize, right: usize) -> Specifier {
        if self.rega == Some(right) {
            self.ordered(operation, right, left)
        } else {
            self.ordered(operation, left, right)
        }
    }

    fn ordered(&mut self, operation: &str, left: usize, right: usize) -> Specifier {
        self.get_a(left);
        self.operate(operation, right);
        Specifier::RegisterA
    }

    fn assign(&mut self, target: usize, value: usize) {
        self.get_a(value);
        let label = self.variable(target);
        self.object.refer("STA", &label);
        self.rega = None;
    }

    /// The routine that is called finds the length of the list, and the addresses in it, just after the JSUB.
    fn call(&mut self, routine: &str) {
        self.object.write("JSUB", routine, Format::Four);
        self.object.directive("WORD", &self.list.len().to_string(), 3);
        for label in self.list.drain(..) {
            self.object.directive("WORD", &label, 3);
        }
    }

    fn open_loop(&mut self, variable: usize, first: usize, last: usize) {
        let [head, exit] = [1, 2].map(|next| self.object.labels.claim(&format!("L{}", self.loop_labels + next)));
        self.loop_labels += 2;
        let index = self.variable(variable);
        self.get_a(first);
        self.object.label(&head);
        self.object.refer("STA", &index);
        self.operate("COMP", last);
        let jump = self.object.keep_room("JGT");
        self.loops.push(Loop { head, index, jump, exit });
        (self.rega, self.kept) = (None, Some(jump));
    }

    fn close_loop(&mut self, at: usize) {
        let Loop { head, index, jump, exit } = self.loops.pop().expect("<index-exp> came first");
        self.object.span = self.stack[at].span.to(self.stack[at + 2].span);
        self.object.refer("LDA", &index);
        self.object.operate("ADD", &Specifier::Constant(1));
        self.object.refer("J", &head);
        self.object.label(&exit);
        self.object.patch(jump, &exit);
        self.patched = Some((jump, self.object.locctr));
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
        self.object.refer("STL", &self.retadr);
    }

    fn open_program(&mut self, name: usize) {
        self.start(&String::from_utf8_lossy(self.text(name)));
        let jump = self.object.keep_room("J");
        self.entry = Some((jump, self.object.labels.claim("EXADDR")));
        self.kept = Some(jump);
        self.object.reserve_word(&self.retadr);
    }

    fn declare(&mut self) {
        // The variables of a fragment are placed after its code, since nothing jumps over them.
        if self.entry.is_some() {
            self.list.iter().for_each(|label| self.object.reserve_word(label));
        }
        self.list.clear();
    }

    fn close_program(&mut self) {
        let (jump, label) = self.entry.take().expect("<prog-name> came first");
        let first = self.object.addresses.partition_point(|&earlier| earlier < self.code_start);
        self.object.statements[first].label = label.as_str().into();
        self.object.patch(jump, &label);
        self.patched = Some((jump, self.code_start));
        self.object.span = self.stack[self.stack.len() - 1].span;
        self.leave();
        self.end();
    }

    fn finish_fragment(&mut self) {
        if self.stack[0].specifier.is_some() {
            self.get_a(0);
        }
        self.leave();
        self.object.reserve_word(&self.retadr);
        self.variables.values().for_each(|label| self.object.reserve_word(label));
        self.end();
    }

    fn leave(&mut self) {
        self.object.refer("LDL", &self.retadr);
        self.object.write("RSUB", "", Format::Three);
    }

    fn end(&mut self) {
        self.temporaries.iter().for_each(|temporary| self.object.reserve_word(temporary));
        for (value, label) in std::mem::take(&mut self.object.constants) {
            self.object.label(&label);
            self.object.directive("WORD", &value.to_string(), 3);
        }
        self.object.end(self.source);
    }
}
