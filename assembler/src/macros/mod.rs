//! The macro processor: one pass over the source, before the assembler's two.
//!
//! It alternates between *defining*, which stores the *model statements* of a body, and *expanding*, which copies them
//! out with arguments in place of parameters. A generated line is read just like one from the file, so a body may call
//! other macros, call itself, or define new ones.

mod call;
mod condition;
mod definition;
mod expansion;
pub mod journal;
mod slips;

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::rc::Rc;

use call::{Budget, Call, Generated};
use definition::{Draft, Macro};
pub use expansion::{ExpandedLine, Expansion};
use indexmap::IndexMap;
use journal::Journal;
use sicpas_base::{Phase, Source, message};

use crate::MAX_NESTING;
use crate::dialect::Dialect;
use crate::mistake::Mistake;
use crate::report::Report;
use crate::source::{self, Control, Directive, Operation, Parts, Span, Statement, advice, lexeme};

/// A call is given up when one line of a body has had an unknown operation more often than this.
const MOST_REPEATS: usize = 3;

/// `None` if there is nothing that could be assembled.
pub(crate) fn expand(
    source: &[u8],
    dialect: Dialect,
    journal: Option<&mut Journal>,
    report: &mut Report,
) -> Option<Expansion> {
    report_soft_break(source, report);
    let mut processor = Processor { journal, dialect, ..Processor::new(source, report) };
    let mut lines = source::lines(source);
    while let Some((line, text)) = lines.next() {
        processor.process(processor.read(Span::within(source, text), line));
        processor.expand_calls(line);
        if processor.has_given_up {
            return None;
        }
        let Some(end) = processor.end.take() else { continue };
        processor.calls.clear();
        let rest = lines.clone().map(|(line, text)| processor.read(Span::within(source, text), line));
        let mut sequel = rest.filter(|statement| !statement.is_comment()).peekable();
        let Some(&first) = sequel.peek() else { break };
        if !sequel.find(|it| !it.is_lone_label()).is_some_and(|next| goes_on(&processor.text, &end, &next)) {
            let warning = Mistake::warning(&[], message!("text-after-end")).help(message!("text-after-end.help"));
            processor.complain(&first, warning);
            break;
        }
    }
    processor.finish()
}

/// What follows a word processor's soft line break looks like a line of its own, but would be a part of a comment.
fn report_soft_break(source: &[u8], report: &mut Report) {
    let find = |text: &[u8]| memchr::memchr(0x0B, text).or_else(|| memchr::memmem::find(text, "\u{2028}".as_bytes()));
    if find(source).is_some()
        && let Some((line, text, at)) = source::lines(source).find_map(|(line, text)| {
            Some((line, text, find(text).filter(|&at| text[at..].iter().any(u8::is_ascii_graphic))?))
        })
    {
        report.add_on_line(
            line,
            text,
            Mistake::new(&text[..at], message!("soft-line-break")).help(message!("soft-line-break.help")),
        );
    }
}

/// Whether the program goes on after `end`, with `next`. It does not if that starts another program, or is a remark:
/// "Add two numbers" has an operation in it, but not in the letter case of the program's own.
fn goes_on(text: &[u8], end: &Statement, next: &Statement) -> bool {
    let letter_cases = |statement: &Statement| {
        let word = statement.parts(text).operation;
        [word.iter().any(u8::is_ascii_uppercase), word.iter().any(u8::is_ascii_lowercase)]
    };
    match next.operation {
        None | Some(Operation::Directive(Directive::Start)) => false,
        Some(Operation::Call { .. }) => true,
        Some(_) => letter_cases(next) == letter_cases(end),
    }
}

/// The fields of each line of `source`, whether or not it would assemble. No macro is expanded.
pub fn outline(source: &Source) -> Vec<Parts<'_>> {
    let mut report = Report::new(source, Phase::Assembler);
    let source = source.bytes();
    let mut processor = Processor::new(source, &mut report);
    let parts = |(line, text)| {
        let statement = processor.read(Span::within(source, text), line);
        if processor.draft.is_some() || statement.operation == Some(Operation::Macro) {
            processor.process(statement);
        }
        statement.parts(source)
    };
    source::lines(source).map(parts).collect()
}

struct Processor<'r> {
    /// The source, and after it each generated line.
    text: Vec<u8>,
    statements: Vec<Statement>,
    /// The book's NAMTAB and DEFTAB.
    macros: IndexMap<String, Rc<Macro>>,
    /// The definition being read.
    draft: Option<Draft>,
    /// The calls being expanded, innermost last.
    calls: Vec<Call>,
    expansions: usize,
    /// The label of a call, until a generated statement takes it.
    pending_label: Option<Span>,
    budget: Budget,
    dialect: Dialect,
    /// The index of the latest statement, if that is a label on a line of its own.
    lone_label: Option<usize>,
    /// The END that has just been read.
    end: Option<Statement>,
    has_given_up: bool,
    /// Where to note what is done, if anyone has asked.
    journal: Option<&'r mut Journal>,
    report: &'r mut Report,
}

impl<'r> Processor<'r> {
    fn new(source: &[u8], report: &'r mut Report) -> Self {
        Self {
            text: source.to_vec(),
            statements: Vec::with_capacity(memchr::memchr_iter(b'\n', source).count().min(1 << 16) + 1),
            macros: IndexMap::new(),
            draft: None,
            calls: Vec::new(),
            expansions: 0,
            pending_label: None,
            budget: Budget::default(),
            dialect: Dialect::Book,
            lone_label: None,
            end: None,
            has_given_up: false,
            journal: None,
            report,
        }
    }

    fn read(&self, span: Span, line: u32) -> Statement {
        Statement::read(&self.text, span, line, self.dialect, |name| match self.macros.get(name) {
            Some(called) => Some(Operation::Call { has_parameters: !called.parameters.is_empty() }),
            None => self.draft.as_ref().and_then(|_| Control::named(name)).map(Operation::Control),
        })
    }

    fn process(&mut self, mut statement: Statement) {
        if statement.is_comment() && statement.parts(&self.text).comment.is_empty() {
            return;
        }
        statement.is_definition = self.draft.is_some() || statement.operation == Some(Operation::Macro);
        if !statement.is_comment() {
            self.join_lone_label(&mut statement);
        }
        let parts = statement.parts(&self.text);
        self.statements.push(statement);
        // A body that a macro generates has been looked at where it was written.
        if statement.is_definition
            && statement.model_line.is_none()
            && let Some(slip) = slips::in_definition(statement.text.of(&self.text), parts, statement.operation)
        {
            self.report.add(&self.text, &statement, slip);
        }
        let mistake = match (&mut self.draft, statement.operation) {
            (Some(draft), _) => draft.add(&self.text, statement).err(),
            _ if statement.is_comment() => None,
            (None, Some(Operation::Macro)) => self.draft.insert(Draft::new(statement)).read_prototype(parts).err(),
            (None, Some(Operation::Mend)) => Some(Mistake::new(parts.operation, message!("mend-without-macro"))),
            (None, Some(Operation::Call { .. })) => return self.call(statement),
            (None, None) if !parts.operation.is_empty() => {
                let macros = self.macros.keys().map(String::as_str).filter(|_| self.report.wants_advice());
                Some(advice::unknown_operation(parts, macros.take(MAX_NESTING)))
            }
            (None, _) if let Some(unknown) = statement.model_line.and_then(|_| slips::unknown_variable(parts)) => {
                // The assembler would only find it wrong again.
                self.statements.last_mut().expect("it has been added").operation = None;
                Some(unknown)
            }
            (None, operation) => {
                self.end = (operation == Some(Operation::Directive(Directive::End))).then_some(statement);
                // SicTools has mnemonics only in upper case, so no label in lower case is a slip for one.
                let is_label = self.dialect == Dialect::SicTools && parts.label.iter().any(u8::is_ascii_lowercase);
                (operation.is_none() && !is_label).then(|| advice::doubtful_label(parts)).flatten()
            }
        };
        if let Some(mistake) = mistake {
            self.report.add(&self.text, &statement, mistake);
        }
        if let Some(draft) = self.draft.take_if(|draft| draft.is_complete()) {
            let prototype = draft.prototype;
            let Some((name, defined)) = draft.into_macro(&self.text, self.report) else { return };
            if let Some(journal) = &mut self.journal {
                journal.note_definition(&self.text, &defined, &prototype, &statement);
            }
            self.macros.insert(name, defined);
        }
    }

    /// For SicTools a label on a line of its own belongs to the next statement. An EQU, which must have a label, can
    /// mean nothing else in any dialect.
    fn join_lone_label(&mut self, statement: &mut Statement) {
        let joins = match statement.operation {
            _ if statement.has_label() || statement.is_definition => false,
            Some(Operation::Directive(Directive::Equ)) => true,
            Some(Operation::Instruction { .. } | Operation::Directive(_)) => self.dialect == Dialect::SicTools,
            _ => false,
        };
        if let Some(index) = self.lone_label.filter(|_| joins) {
            statement.take_label_of(&mut self.statements[index]);
            if self.statements[index].parts(&self.text).comment.is_empty() {
                self.statements.remove(index);
            }
        }
        self.lone_label = (statement.is_lone_label() && !statement.is_definition).then_some(self.statements.len());
    }

    fn call(&mut self, statement: Statement) {
        let parts = statement.parts(&self.text);
        if self.calls.len() == MAX_NESTING {
            let mistake = Mistake::new(&[], message!("calls-too-deep", max_nesting = MAX_NESTING));
            return self.give_up(&statement, mistake.help(message!("calls-too-deep.help")));
        }
        let called = &self.macros[&*lexeme::folded(parts.operation)];
        if let Some(slip) = slips::in_call(parts, called) {
            self.report.add(&self.text, &statement, slip);
        }
        match Call::new(Rc::clone(called), parts.operand, self.expansions) {
            Ok(mut call) => {
                call.noted_as = self.journal.as_mut().and_then(|journal| journal.note_call(&call, statement.line));
                self.calls.push(call);
            }
            Err(mistake) => self.report.add(&self.text, &statement, mistake),
        }
        self.expansions += 1;
        if !parts.label.is_empty() {
            self.pending_label = Some(Span::within(&self.text, parts.label));
        }
    }

    /// Generates and processes lines until no call is left. They all count as source line `line`.
    fn expand_calls(&mut self, line: u32) {
        let mut unknown_operations: HashMap<_, usize> = HashMap::new();
        while let Some(call) = self.calls.last_mut().filter(|_| self.end.is_none() && !self.has_given_up) {
            let Some(model) = call.next_model() else {
                self.calls.pop();
                continue;
            };
            let model_line = NonZeroU32::new(model.model_line.map_or(model.line, NonZeroU32::get));
            match call.generate(&self.text, self.draft.is_some(), &mut self.budget) {
                Ok(Generated { line: text, decision }) => {
                    let noted_as = call.noted_as;
                    let generated = text.map(|text| self.labelled(&text, line, model_line));
                    if let (Some(journal), Some(call)) = (&mut self.journal, noted_as) {
                        if let Some(decision) = decision {
                            journal.note_step(&self.text, call, &model, decision);
                        }
                        if let Some(generated) = &generated {
                            journal.note_generated(&self.text, call, &model, generated);
                        }
                    }
                    let Some(generated) = generated else { continue };
                    // A WHILE whose SET is misspelt would repeat that error for ever.
                    if generated.operation.is_none()
                        && !generated.is_comment()
                        && !generated.is_lone_label()
                        && self.draft.is_none()
                    {
                        let repeats = unknown_operations.entry(model_line).or_default();
                        *repeats += 1;
                        if *repeats > MOST_REPEATS {
                            self.calls.clear();
                            continue;
                        }
                    }
                    self.process(generated);
                }
                Err(mistake) => {
                    self.report.add(&self.text, &model.generated(line, model_line), mistake);
                    self.has_given_up = self.budget.is_spent();
                    self.calls.pop();
                }
            }
        }
        self.define_pending_label(line, NonZeroU32::new(line));
    }

    /// The statement for a generated line, with the label of the call if it can take that.
    fn labelled(&mut self, text: &[u8], line: u32, model_line: Option<NonZeroU32>) -> Statement {
        let mut statement = self.append(text, line, model_line);
        let parts = statement.parts(&self.text);
        match self.pending_label {
            Some(label) if parts.label.is_empty() && statement.operation.is_some() && self.draft.is_none() => {
                let rest = &text[nom::Offset::offset(statement.text.of(&self.text), parts.operation)..];
                self.pending_label = None;
                statement = self.append(&[label.of(&self.text), b" ", rest].concat(), line, model_line);
            }
            _ => self.define_pending_label(line, model_line),
        }
        statement
    }

    /// Gives a call's label a statement of its own, when no generated one can take it.
    fn define_pending_label(&mut self, line: u32, model_line: Option<NonZeroU32>) {
        if let Some(label) = self.pending_label.take() {
            let statement = self.append(&[label.of(&self.text), b" EQU *"].concat(), line, model_line);
            self.statements.push(statement);
        }
    }

    fn append(&mut self, text: &[u8], line: u32, model_line: Option<NonZeroU32>) -> Statement {
        let start = self.text.len();
        self.text.extend_from_slice(text);
        self.read(Span::within(&self.text, &self.text[start..]), line).generated(line, model_line)
    }

    fn complain(&mut self, statement: &Statement, mistake: Mistake) {
        self.report.add(&self.text, statement, mistake);
    }

    fn give_up(&mut self, statement: &Statement, mistake: Mistake) {
        self.complain(statement, mistake);
        self.has_given_up = true;
    }

    fn finish(mut self) -> Option<Expansion> {
        if let Some(draft) = self.draft.take() {
            self.complain(
                &draft.prototype,
                Mistake::new(&[], message!("macro-without-end")).help(message!("macro-without-end.help")),
            );
            return None;
        }
        if self.statements.iter().all(|statement| statement.is_definition || statement.is_comment()) {
            self.complain(&self.read(Span::default(), 1), Mistake::new(&[], message!("no-statement")));
            return None;
        }
        Some(Expansion { text: self.text, statements: self.statements })
    }
}
