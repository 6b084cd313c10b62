//! The names in statements and expressions. A variable's type is followed only as far as its fields need.

use sicpas_compiler::check::types::{TypeId, TypeKind};
use sicpas_compiler::syntax::tree::{Argument, Expression, ExpressionKind, Name, Range, Statement, StatementKind};

use super::resolver::{Resolver, key};
use crate::editor::index::Kind;

impl Resolver<'_> {
    pub(super) fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            self.statement(statement);
        }
    }

    fn statement(&mut self, statement: &Statement) {
        match &statement.kind {
            StatementKind::Empty | StatementKind::Error => {}
            StatementKind::Assign(target, value) | StatementKind::Update(target, _, value) => {
                self.expression(target);
                self.expression(value);
            }
            StatementKind::Call(name, arguments) => {
                self.refer(name);
                self.arguments(arguments);
            }
            StatementKind::SelectedCall(callee, arguments) => {
                self.expression(callee);
                self.arguments(arguments);
            }
            StatementKind::Compound(statements) => self.statements(statements),
            StatementKind::If(condition, then, otherwise) => {
                self.expression(condition);
                self.statement(then);
                if let Some(otherwise) = otherwise {
                    self.statement(otherwise);
                }
            }
            StatementKind::Case(selector, arms, otherwise) => {
                self.expression(selector);
                for (labels, arm) in arms {
                    self.ranges(labels);
                    self.statement(arm);
                }
                self.statements(otherwise.as_deref().unwrap_or_default());
            }
            StatementKind::While(condition, body) => {
                self.expression(condition);
                self.statement(body);
            }
            StatementKind::Repeat(body, condition) => {
                self.statements(body);
                self.expression(condition);
            }
            StatementKind::For(parts) => {
                self.refer(&parts.variable);
                self.expression(&parts.from);
                self.expression(&parts.to);
                self.statement(&parts.body);
            }
            StatementKind::ForIn(variable, collection, body) => {
                self.refer(variable);
                self.expression(collection);
                self.statement(body);
            }
            StatementKind::With(records, body) => {
                let depth = self.scopes.len();
                for record in records {
                    let ty = self.expression(record);
                    self.scopes.extend(ty.and_then(|ty| self.fields.get(&ty)).cloned());
                }
                self.statement(body);
                self.scopes.truncate(depth);
            }
            StatementKind::Labelled(label, statement) => {
                self.refer(label);
                self.statement(statement);
            }
            StatementKind::Goto(label) => _ = self.refer(label),
            StatementKind::Value(value) => _ = self.expression(value),
        }
    }

    /// Gives its type, if it is a variable, a part of one or a call.
    pub(super) fn expression(&mut self, expression: &Expression) -> Option<TypeId> {
        match &expression.kind {
            ExpressionKind::Name(name) => self.value_named(name),
            ExpressionKind::Call(name, arguments) => {
                let ty = self.value_named(name);
                self.arguments(arguments);
                ty
            }
            ExpressionKind::SelectedCall(callee, arguments) => {
                let ty = self.expression(callee);
                self.arguments(arguments);
                ty
            }
            ExpressionKind::Element(array, subscripts) => {
                let mut ty = self.expression(array);
                for subscript in subscripts {
                    self.expression(subscript);
                    ty = self.element_of(ty);
                }
                ty
            }
            ExpressionKind::Field(record, name) => self.selected(record, name),
            ExpressionKind::Target(pointer) => {
                let ty = self.expression(pointer);
                self.target_of(ty)
            }
            ExpressionKind::Parenthesised(inner) => self.expression(inner),
            ExpressionKind::Address(operand) | ExpressionKind::Unary(_, operand) => {
                self.expression(operand);
                None
            }
            ExpressionKind::Binary(_, _, left, right) => {
                self.expression(left);
                self.expression(right);
                None
            }
            ExpressionKind::Set(members) => {
                self.ranges(members);
                None
            }
            ExpressionKind::Integer(_)
            | ExpressionKind::LargeInteger(_)
            | ExpressionKind::Real(_)
            | ExpressionKind::Text(_)
            | ExpressionKind::Nil
            | ExpressionKind::Error => None,
        }
    }

    /// `result`, unless it is declared, is that of the nearest function.
    fn value_named(&mut self, name: &Name) -> Option<TypeId> {
        match self.refer(name) {
            Some(id) => self.type_of(id),
            None if key(name) == "result" => {
                std::iter::successors(self.owner, |&inner| self.index[inner].owner).find_map(|id| self.type_of(id))
            }
            None => None,
        }
    }

    /// `record.field` or `unit.name`.
    fn selected(&mut self, before: &Expression, name: &Name) -> Option<TypeId> {
        let record = self.expression(before);
        if let (ExpressionKind::Name(_), None) = (&before.kind, record) {
            let named = self.index.mentions.last().and_then(|mention| mention.definition);
            if let Some(unit) = named.filter(|&id| self.index[id].kind == Kind::Unit) {
                let id = self.refer_in_unit(unit, name)?;
                return self.type_of(id);
            }
        }
        let field = self.refer_to_field(record, name)?;
        self.type_of(field)
    }

    fn arguments(&mut self, arguments: &[Argument]) {
        for Argument { value, width, decimals } in arguments {
            for part in [value].into_iter().chain(width).chain(decimals) {
                self.expression(part);
            }
        }
    }

    pub(super) fn ranges(&mut self, ranges: &[Range]) {
        for Range { first, last } in ranges {
            for bound in [first].into_iter().chain(last) {
                self.expression(bound);
            }
        }
    }

    pub(super) fn element_of(&self, array: Option<TypeId>) -> Option<TypeId> {
        match *self.program.types.kind(array?) {
            TypeKind::Array { element, .. } | TypeKind::Schema { element, .. } => Some(element),
            _ => None,
        }
    }

    /// What `^` gives after a pointer or a file.
    pub(super) fn target_of(&self, pointer: Option<TypeId>) -> Option<TypeId> {
        match *self.program.types.kind(pointer?) {
            TypeKind::Pointer(target) | TypeKind::File(Some(target)) => Some(target),
            _ => None,
        }
    }
}
