//! IF and CASE.

use std::collections::BTreeMap;

use sicpas_base::{Span, message};

use super::Checker;
use super::expressions::Operand;
use super::typed::{Arm, Expression, Place, Statement, StatementKind};
use super::types::{TypeId, Types};
use super::wide::Wide;
use crate::ids::VariableId;
use crate::operator::Relation;
use crate::syntax::tree;

/// The values that the labels so far stand for, as the first and last of each run.
pub(super) type Taken = BTreeMap<i128, i128>;

/// A selector, and the values that choose each arm.
type Choice = (Expression, Vec<Vec<(i32, i32)>>);

type WrittenArm = (Vec<tree::Range>, tree::Statement);

impl Checker {
    /// Checks alternatives. What one of them sets does not count as set in the others.
    fn branches<'t>(&mut self, alternatives: impl Iterator<Item = &'t [tree::Statement]>) -> Vec<Vec<Statement>> {
        let before = self.body.results_set.clone();
        let mut after: Vec<VariableId> = before.clone();
        let check = |statements| {
            let branch = self.nested(|this| this.statements(statements));
            after.extend(std::mem::replace(&mut self.body.results_set, before.clone()).into_iter().skip(before.len()));
            branch
        };
        let branches = alternatives.map(check).collect();
        after.sort_unstable();
        after.dedup();
        self.body.results_set = after;
        branches
    }

    pub(super) fn if_statement(
        &mut self,
        condition: &tree::Expression,
        yes: &tree::Statement,
        no: Option<&tree::Statement>,
    ) -> Option<()> {
        let condition = self.condition(condition);
        let mut branches =
            self.branches([Some(yes), no].into_iter().map(|branch| branch.map_or(&[][..], std::slice::from_ref)));
        let (no, yes) = (branches.pop()?, branches.pop()?);
        self.emit(StatementKind::If(condition?, yes, no));
        Some(())
    }

    pub(super) fn case_statement(
        &mut self,
        selector: &tree::Expression,
        arms: &[WrittenArm],
        otherwise: Option<&[tree::Statement]>,
    ) -> Option<()> {
        let choice = self.releasing(|this| match this.operand(selector)? {
            text @ (Operand::Large(_) | Operand::Text(..)) if this.is_textual(text.ty()) => {
                this.choice_by_string(text, arms)
            }
            Operand::Wide(wide) => this.choice_by_wide_value(*wide, arms),
            other => this.choice_by_value(other, arms),
        });
        let bodies = arms.iter().map(|(_, statement)| std::slice::from_ref(statement));
        let mut bodies = self.branches(bodies.chain([otherwise.unwrap_or_default()]));
        let (otherwise, (selector, labels)) = (bodies.pop()?, choice?);
        let arms = labels.into_iter().zip(bodies).map(|(ranges, body)| Arm { ranges, body }).collect();
        self.emit(StatementKind::Case(selector, arms, otherwise));
        Some(())
    }

    fn choice_by_value(&mut self, selector: Operand, arms: &[WrittenArm]) -> Option<Choice> {
        let selector = self.as_ordinal(selector)?;
        let mut taken = Taken::new();
        let labels = arms.iter().map(|(labels, _)| self.case_labels(labels, selector.ty, &mut taken)).collect();
        Some((selector, labels))
    }

    /// The values of the labels of one arm or variant, without those that have a mistake.
    pub(super) fn case_labels(&mut self, labels: &[tree::Range], ty: TypeId, taken: &mut Taken) -> Vec<(i32, i32)> {
        let mut of_word = |label: &tree::Range| {
            let (low, high) = self.case_label(label, self.types().host(ty), taken)?;
            let [low, high] = [low, high].map(|bound| self.narrowed(Wide::number(bound, label.first.span)));
            self.known_word(&low?).zip(self.known_word(&high?))
        };
        labels.iter().filter_map(&mut of_word).collect()
    }

    fn case_label(&mut self, label: &tree::Range, ty: TypeId, taken: &mut Taken) -> Option<(i128, i128)> {
        let low = self.constant_like(&label.first, ty)?;
        let high = label.last.as_ref().map_or(Some(low), |last| self.constant_like(last, ty))?;
        let span = label.first.span.to(label.last.as_ref().unwrap_or(&label.first).span);
        if low > high {
            return self.error_with(span, message!("empty-case-range"), Some(message!("empty-case-range.help")));
        }
        if let Some((&first, _)) = taken.range(..=high).next_back().filter(|&(_, &last)| last >= low) {
            let twice = first.max(low);
            let twice = i32::try_from(twice).map_or(twice.to_string(), |word| self.types().ordinal_text(ty, word));
            return self.error(span, message!("duplicate-case-label", twice));
        }
        taken.insert(low, high);
        Some((low, high))
    }

    fn choice_by_string(&mut self, selector: Operand, arms: &[WrittenArm]) -> Option<Choice> {
        let text = self.string(selector)?;
        let text = self.evaluate_once(text);
        self.choice_by_tests(arms, text.span, |this, label| this.string_label(&text, label))
    }

    fn choice_by_wide_value(&mut self, selector: Wide, arms: &[WrittenArm]) -> Option<Choice> {
        let (selector, mut taken) = (self.kept_wide(selector), Taken::new());
        self.choice_by_tests(arms, selector.span, |this, label| {
            let (low, high) = this.case_label(label, Types::INTEGER, &mut taken)?;
            let span = label.first.span;
            let mut test =
                |relation, bound| this.wide_comparison(relation, selector.clone(), Wide::number(bound, span), span);
            Some(match low == high {
                true => test(Relation::Equal, low),
                false => test(Relation::GreaterOrEqual, low).and(test(Relation::LessOrEqual, high), span),
            })
        })
    }

    /// A CASE on what does not fit a word first finds the number of the arm, by comparing with each label.
    fn choice_by_tests(
        &mut self,
        arms: &[WrittenArm],
        span: Span,
        mut test: impl FnMut(&mut Self, &tree::Range) -> Option<Expression>,
    ) -> Option<Choice> {
        let choice = self.scratch(Types::INTEGER, span);
        let choose = |number| StatementKind::Assign(choice.clone(), Expression::integer(number, span));
        self.emit(choose(-1));
        for (number, (labels, _)) in arms.iter().enumerate().rev() {
            for label in labels {
                let matches = test(self, label)?;
                self.emit_if(matches, |this| this.emit(choose(number as i32)));
            }
        }
        Some((choice.load(), (0..arms.len() as i32).map(|number| vec![(number, number)]).collect()))
    }

    fn string_label(&mut self, text: &Place, label: &tree::Range) -> Option<Expression> {
        let mut test = |relation, bound: &tree::Expression| {
            let constant = Operand::of_constant(self.constant(bound)?, bound.span);
            self.text_comparison(relation, Operand::Large(text.clone()), constant, bound.span)
        };
        let Some(last) = &label.last else { return test(Relation::Equal, &label.first) };
        let (above, below) = (test(Relation::GreaterOrEqual, &label.first)?, test(Relation::LessOrEqual, last)?);
        Some(above.and(below, label.first.span))
    }
}
