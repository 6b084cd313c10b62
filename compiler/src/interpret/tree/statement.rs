//! Executing statements.
//!
//! A tree has no addresses to jump to. So a GOTO leaves statements until it reaches a list that holds its label, at any
//! depth, and then enters statements, skipping their tests, until it is there. `entry` is the label being sought.

use rustc_hash::FxHashMap;
use sicpas_base::Span;

use super::expression::is_among;
use super::{Activation, Flow, Interpreter, Leave};
use crate::check::typed::{For, Program, Statement, StatementKind};
use crate::fault::FaultKind;
use crate::ids::LabelId;
use crate::interpret::layout::{level, scalar, size, stops_at_limit};
use crate::operator::Binary;
use crate::primitive::Primitive;
use crate::value::{self, Scalar, Value};

/// For each label and each list that holds it, which of the list's statements leads to it.
pub(super) struct Signposts(FxHashMap<(*const Statement, LabelId), usize>);

impl Signposts {
    pub(super) fn new(program: &Program) -> Self {
        let mut signposts = Self(FxHashMap::default());
        for routine in program.routines.iter().filter(|_| !program.labels.is_empty()) {
            signposts.add(&routine.body, &mut Vec::new());
        }
        signposts
    }

    fn add(&mut self, list: &[Statement], path: &mut Vec<(*const Statement, usize)>) {
        for (n, statement) in list.iter().enumerate() {
            path.push((list.as_ptr(), n));
            if let StatementKind::Label(label) = statement.kind {
                self.0.extend(path.iter().map(|&(list, n)| ((list, label), n)));
            }
            for part in parts(statement) {
                self.add(part, path);
            }
            path.pop();
        }
    }

    fn find(&self, list: &[Statement], label: LabelId) -> Option<usize> {
        self.0.get(&(list.as_ptr(), label)).copied()
    }
}

/// The lists that a structured statement holds.
fn parts(statement: &Statement) -> Vec<&[Statement]> {
    match &statement.kind {
        StatementKind::If(_, then, otherwise) => vec![then, otherwise],
        StatementKind::Case(_, arms, otherwise) => arms.iter().map(|arm| &*arm.body).chain([&**otherwise]).collect(),
        StatementKind::While(_, body) | StatementKind::Repeat(body, _) => vec![body],
        StatementKind::For(statement) => vec![&statement.body],
        _ => Vec::new(),
    }
}

impl<'p> Interpreter<'p, '_> {
    pub(super) fn statements(
        &mut self,
        list: &'p [Statement],
        mut entry: Option<LabelId>,
        here: &Activation<'_, 'p>,
    ) -> Flow<()> {
        let signposts = &here.unit.signposts;
        let mut next = entry.and_then(|label| signposts.find(list, label)).unwrap_or(0);
        while let Some(statement) = list.get(next) {
            match self.statement(statement, entry.take(), here) {
                Ok(()) => next += 1,
                Err(goto @ Leave::Goto(label, record)) if record == here.record => {
                    (next, entry) = (signposts.find(list, label).ok_or(goto)?, Some(label));
                }
                left => return left,
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn statement(
        &mut self,
        statement: &'p Statement,
        mut entry: Option<LabelId>,
        here: &Activation<'_, 'p>,
    ) -> Flow<()> {
        let program = here.unit.program;
        let span = statement.span;
        self.at(span, |runtime| runtime.spend(1))?;
        match &statement.kind {
            StatementKind::Assign(place, value) => {
                let (value, address) = if value.calls {
                    (self.evaluate(value, here)?, self.address(place, here)?)
                } else {
                    let address = self.address(place, here)?;
                    (self.evaluate(value, here)?, address)
                };
                self.at(span, |runtime| runtime.memory.store(address, scalar(program, place.ty), value))
            }
            StatementKind::Copy(target, source) => {
                let (from, to) = (self.address(source, here)?, self.address(target, here)?);
                self.at(span, |runtime| runtime.copy(to, from, size(program, target.ty)))
            }
            StatementKind::Clear(place) if here.unit.checks => {
                let arguments = [self.address(place, here)?, size(program, place.ty)].map(Value::Word);
                self.at(span, |runtime| runtime.primitive(Primitive::Clear, &arguments)).map(drop)
            }
            StatementKind::Clear(_) => Ok(()),
            StatementKind::Bind(variable, place) => {
                let address = Value::Word(self.address(place, here)?);
                self.store(here.unit.layout.slots[*variable].location, Scalar::Word, address, here, span)
            }
            StatementKind::Call(call) => self.call(call, here).map(drop),
            StatementKind::If(..) | StatementKind::Case(..) if let Some(label) = entry => {
                let part = parts(statement).into_iter().find(|part| here.unit.signposts.find(part, label).is_some());
                self.statements(part.unwrap_or_default(), entry, here)
            }
            StatementKind::If(condition, then, otherwise) => {
                let part = if self.holds(condition, here)? { then } else { otherwise };
                self.statements(part, None, here)
            }
            StatementKind::Case(selector, arms, otherwise) => {
                let selector = self.evaluate(selector, here)?.word();
                let arm = arms.iter().find(|arm| is_among(selector, &arm.ranges));
                self.statements(arm.map_or(otherwise, |arm| &arm.body), None, here)
            }
            StatementKind::While(condition, body) => {
                while (entry.is_some() || self.holds(condition, here)?) && self.iteration(body, entry.take(), here)? {}
                Ok(())
            }
            StatementKind::Repeat(body, condition) => {
                while self.iteration(body, entry.take(), here)? && !self.holds(condition, here)? {}
                Ok(())
            }
            StatementKind::For(statement) => self.for_statement(statement, entry, here, span),
            StatementKind::Label(_) => Ok(()),
            StatementKind::Goto(label) => {
                Err(Leave::Goto(*label, self.record_at(level(program, program.labels[*label]), here, span)?))
            }
            StatementKind::Break => Err(Leave::Break),
            StatementKind::Continue => Err(Leave::Continue),
            StatementKind::Exit => Err(Leave::Exit),
            StatementKind::Yield(value) => {
                self.value = Some(self.evaluate(value, here)?);
                Ok(())
            }
        }
    }

    /// Runs the body of a loop once, and tells whether the loop goes on.
    fn iteration(&mut self, body: &'p [Statement], entry: Option<LabelId>, here: &Activation<'_, 'p>) -> Flow<bool> {
        match self.statements(body, entry, here) {
            Ok(()) | Err(Leave::Continue) => Ok(true),
            Err(Leave::Break) => Ok(false),
            Err(left) => Err(left),
        }
    }

    #[inline(never)]
    fn for_statement(
        &mut self,
        statement: &'p For,
        mut entry: Option<LabelId>,
        here: &Activation<'_, 'p>,
        span: Span,
    ) -> Flow<()> {
        let For { variable, from, to, down, check, body } = statement;
        let slot = here.unit.layout.slots[*variable];
        let (location, scalar) = (slot.location, slot.scalar.unwrap_or(Scalar::Word));
        let first = if entry.is_none() { self.evaluate(from, here)? } else { self.load(location, scalar, here, span)? };
        let limit = self.evaluate(to, here)?.word();
        let has_passed = |counter: Value| if *down { counter.word() < limit } else { counter.word() > limit };
        if let Some(range) = check.filter(|_| !has_passed(first)) {
            self.check(first.word(), range, FaultKind::Range, here, from.span)?;
            self.check(limit, range, FaultKind::Range, here, to.span)?;
        }

        let step = if *down { Binary::Subtract } else { Binary::Add };
        let stops_at_limit = stops_at_limit(here.unit.program, statement);
        if entry.is_none() && has_passed(first) && !here.unit.program.book_style {
            return Ok(());
        }
        let mut counter = first;
        loop {
            self.store(location, scalar, counter, here, span)?;
            if entry.is_none() && has_passed(counter) || !self.iteration(body, entry.take(), here)? {
                return Ok(());
            }
            counter = self.load(location, scalar, here, span)?;
            if stops_at_limit && (counter.word() == limit || has_passed(counter)) {
                return Ok(());
            }
            self.at(span, |runtime| runtime.spend(1))?;
            counter = self.at(span, |_| value::binary(step, counter, Value::Word(1), here.unit.checks))?;
        }
    }
}
