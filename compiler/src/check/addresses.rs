//! Variables as places in memory: `@`, `sizeof`, `fillchar` and `move`.
//!
//! The sizes are this machine's, so a count is right only if it comes from `sizeof`. `fillchar` gives each integer the
//! value that it would get in Free Pascal, although a `byte` takes a word here and a `longint` a real.

use sicpas_base::word::MAXINT;
use sicpas_base::{Span, message};

use super::Checker;
use super::expressions::Operand;
use super::names::{Found, Wanted};
use super::scope::Meaning;
use super::typed::{Expression, ExpressionKind, Place, PlaceKind, StatementKind, Storage};
use super::types::{Field, TypeId, TypeKind, Types};
use super::wide::Wide;
use crate::fault::FaultKind;
use crate::operator::{Binary, Relation};
use crate::primitive::Primitive;
use crate::syntax::tree;

fn address(place: Place, ty: TypeId) -> Expression {
    let span = place.span;
    Expression::new(ExpressionKind::Address(Box::new(place)), ty, span)
}

impl Checker {
    /// `@routine` or `@variable`.
    pub(super) fn address_of(&mut self, written: &tree::Expression, span: Span) -> Option<Operand> {
        if let Some(Found::Declared(Meaning::Routine(routine))) = self.named_by(written) {
            self.lookup(written, Wanted::Routine);
            return self.routine_value(routine, span).map(Operand::from);
        }
        let operand = self.for_setting(written.span, |this| this.as_stored(written))?;
        let is_variable =
            |place: &Place| !matches!(place.whole().kind, PlaceKind::Constant(_) | PlaceKind::Computed(..));
        let Some(place) = operand.into_place().filter(is_variable) else {
            return self.error(written.span, message!("address-of-no-variable"));
        };
        self.found.takes_addresses = true;
        self.note_set(&place);
        let ty = self.shared_type(TypeKind::Pointer(place.ty));
        Some(Expression { span, ..address(place, ty) }.into())
    }

    /// `sizeof`, of a type or of a value.
    pub(super) fn sizeof(&mut self, written: &tree::Expression, span: Span) -> Option<Expression> {
        let ty = self.type_named_or_of(written)?;
        self.refuse_symbolic(ty, written.span)?;
        self.usage.sizes_taken.push(ty);
        Some(self.size_of(ty, span))
    }

    /// `fillchar(variable, count, value)`.
    pub(super) fn fillchar(&mut self, [target, count, value]: [&tree::Expression; 3], span: Span) -> Option<()> {
        let target = self.changed(target)?;
        let (target, element) = (self.evaluate_once(target.clone()), self.cell_of(target.ty));
        let count = self.byte_count(count, &[&target])?;
        let value = match self.operand(value)? {
            Operand::Wide(wide) => {
                let byte = self.wide_binary(Binary::And, *wide, Wide::number(255, span), span)?;
                self.narrowed(byte)?
            }
            other => self.as_ordinal(other)?.retyped(Types::INTEGER),
        };
        if self.known_word(&value) == Some(0) {
            let has_bytes = count.clone().compare_with_zero(Relation::Greater, span);
            self.emit_if(has_bytes, |this| this.emit_call(call!(span, Primitive::Clear, target, count)));
            return Some(());
        }
        let byte = self.kept(value.with(Binary::And, 255, span));
        self.fill(target, count, element, &byte)
    }

    /// What an array is made of, through all its dimensions.
    fn cell_of(&self, ty: TypeId) -> TypeId {
        match *self.types().kind(ty) {
            TypeKind::Array { element, .. } | TypeKind::Schema { element, .. } => self.cell_of(element),
            _ => ty,
        }
    }

    fn fill(&mut self, target: Place, count: Expression, cell: TypeId, byte: &Expression) -> Option<()> {
        let span = target.span;
        let is_raw = !self.is_whole(cell)
            && !matches!(self.types().kind(self.types().host(cell)), TypeKind::Boolean | TypeKind::Record(_));
        let pattern = self.scratch(if is_raw || cell == Types::INTEGER { Types::CHAR } else { cell }, span);
        self.set_pattern(pattern.clone(), byte)?;
        let size = self.types().size(pattern.ty) as i32;
        self.emit_call(call!(span, "XFILL", target, count, pattern, size));
        Some(())
    }

    /// Gives a place the value that it has in Free Pascal when each of its bytes is `byte`.
    fn set_pattern(&mut self, place: Place, byte: &Expression) -> Option<()> {
        let (ty, span) = (place.ty, place.span);
        let value = match (self.types().kind(self.types().host(ty)).clone(), self.types().bounds(ty)) {
            (TypeKind::Char, _) => byte.clone().retyped(ty),
            (TypeKind::Boolean, _) => byte.clone().compare_with_zero(Relation::NotEqual, span),
            (TypeKind::Integer, Some(bounds)) if ty != Types::INTEGER => {
                repeated_in_word(byte.clone(), bounds).retyped(ty)
            }
            (TypeKind::Wide(_), _) => {
                let base = self.base_of(ty);
                let ones = if self.bits_of(ty).0 == 32 { 0x0101_0101 } else { 0x0101_0101_0101_0101 };
                let byte = self.widened(byte.clone())?;
                let bytes = self.wide_binary(Binary::Multiply, byte, Wide::constant(ones, Types::QWORD, span), span)?;
                let value = self.wide_cast(bytes.into(), base, span)?;
                return self.store(Place { ty: base, ..place }, value);
            }
            (TypeKind::Record(fields), _) => {
                return fields.iter().try_for_each(|field| {
                    self.set_pattern(place.clone().field(&field.name, field.offset, field.ty, span), byte)
                });
            }
            _ => return self.fill(place, self.size_of(ty, span), self.cell_of(ty), byte),
        };
        self.emit(StatementKind::Assign(place, value));
        Some(())
    }

    /// `move(source, target, count)`.
    pub(super) fn move_bytes(&mut self, [source, target, count]: [&tree::Expression; 3], span: Span) -> Option<()> {
        let operand = self.as_stored(source)?;
        let Some(source) = operand.into_place() else {
            return self.error_with(source.span, message!("not-a-variable"), Some(message!("not-a-variable.help")));
        };
        let target = self.changed(target)?;
        self.warn_if_laid_out_differently(source.ty, target.ty, span);
        let (source, target) = (self.evaluate_once(source), self.evaluate_once(target));
        let count = self.byte_count(count, &[&source, &target])?;
        let [from, to] = [&source, &target].map(|place| address(place.clone(), Types::INTEGER));
        self.emit_call(call!(span, "XBMOVE", target, source, count, to.compare(Relation::Greater, from, span)));
        Some(())
    }

    /// The bytes of a number are this machine's, so they mean nothing as another type.
    fn warn_if_laid_out_differently(&mut self, source: TypeId, target: TypeId, span: Span) {
        let types = self.types();
        let cells = [source, target].map(|ty| self.cell_of(ty));
        let [from, to] = cells.map(|cell| (self.is_whole(cell), types.size(cell)));
        let is_record = |cell: &TypeId| matches!(types.kind(*cell), TypeKind::Record(_));
        if (from.0 || to.0) && from != to && !cells.iter().any(is_record) {
            let [source, target] = cells.map(|cell| types.describe(cell));
            let warning = message!("move-between-types", source, target);
            self.warn(span, warning, message!("move-between-types.help"));
        }
    }

    /// Variants without a tag are how Turbo Pascal takes a value apart, but here a `byte` fills a word.
    pub(super) fn warn_of_overlaid_bytes(&mut self, variants: &[Vec<(Field, Span)>]) {
        let types = self.types();
        let is_byte = |ty| self.is_integer(ty) && matches!(types.bounds(ty), Some((0, 255) | (-128, 127)));
        let firsts = || variants.iter().filter_map(|fields| Some((fields.first()?, fields.len())));
        let Some(((bytes, span), count)) = firsts().find(|((field, _), _)| is_byte(self.cell_of(field.ty))) else {
            return;
        };
        // One byte and one other whole number read as each other.
        let is_one = count == 1 && is_byte(bytes.ty);
        let is_taken_apart = |ty| self.room(ty).is_some() || self.is_whole(ty) && !is_byte(ty) && !is_one;
        if let Some(((other, _), _)) = firsts().find(|((other, _), _)| is_taken_apart(other.ty)) {
            let (source, target) = (types.describe(other.ty), types.describe(self.cell_of(bytes.ty)));
            self.warn(*span, message!("move-between-types", source, target), message!("move-between-types.help"));
        }
    }

    /// A number of bytes, which must not run past the end of the variable that each place is a part of.
    fn byte_count(&mut self, written: &tree::Expression, places: &[&Place]) -> Option<Expression> {
        let (sizes_taken, span) = (self.usage.sizes_taken.len(), written.span);
        let count = self.integer(written)?;
        let cell = self.cell_of(places.first()?.ty);
        let may_be_wrong = match self.known_word(&count) {
            Some(count) => count > 0,
            // A variable may have got its value from an earlier `sizeof`.
            None => sizes_taken == 0 || !matches!(written.kind, tree::ExpressionKind::Name(_)),
        };
        // In Free Pascal `sizeof(integer)` serves for a `longint` too.
        let is_of_another = |&ty: &TypeId| self.is_whole(ty) && self.types().size(ty) != self.types().size(cell);
        let lacks_size = self.usage.sizes_taken[sizes_taken..].iter().all(is_of_another);
        if lacks_size && may_be_wrong && (self.is_whole(cell) || cell == Types::REAL) {
            let (ty, size) = (self.types().describe(cell), self.types().size(cell));
            let warning = message!("count-without-sizeof", ty, size);
            self.warn(span, warning, message!("count-without-sizeof.help"));
        }
        let count = self.kept(count);
        for &place in places {
            let Some(whole) = self.variable_of(place).map(|variable| self.place_of(variable, span)) else { continue };
            let is_part_of_another = matches!(whole.kind, PlaceKind::Variable(variable)
                if self.program.variables[variable].storage == Storage::Reference && !self.is_schema(whole.ty));
            let mut room = self.size_of(whole.ty, span);
            if !matches!((&place.kind, &whole.kind), (PlaceKind::Variable(a), PlaceKind::Variable(b)) if a == b) {
                let [start, here] = [whole, place.clone()].map(|place| address(place, Types::INTEGER));
                room = room.binary(
                    Binary::Subtract,
                    here.binary(Binary::Subtract, start, Types::INTEGER, span),
                    Types::INTEGER,
                    span,
                );
            }
            let spare = room.binary(Binary::Subtract, count.clone(), Types::INTEGER, span);
            if !is_part_of_another && self.known_word(&spare).is_none_or(|spare| spare < 0) {
                self.kept(Expression::new(
                    ExpressionKind::Checked(Box::new(spare), (0, MAXINT), FaultKind::Overrun),
                    Types::INTEGER,
                    span,
                ));
            }
        }
        Some(count)
    }
}

/// The value of a subrange whose bytes are all the same, as many of them as Free Pascal gives it.
fn repeated_in_word(byte: Expression, (low, high): (i32, i32)) -> Expression {
    let span = byte.span;
    let ones = match (low, high) {
        (0.., ..=0xFF) | (-0x80.., ..=0x7F) => 1,
        (0.., ..=0xFFFF) | (-0x8000.., ..=0x7FFF) => 0x0101,
        _ => 0x01_0101,
    };
    if low >= 0 && ones < 0x01_0101 {
        return byte.with(Binary::Multiply, ones, span);
    }
    // With the top bit set, the bytes are the complement of those of 255 - byte.
    let sign = byte.with(Binary::Xor, 0x80, span).with(Binary::Subtract, 0x80, span);
    let is_negative = sign.clone().compare_with_zero(Relation::Less, span).retyped(Types::INTEGER);
    let complement =
        sign.binary(Binary::Add, is_negative.clone(), Types::INTEGER, span).with(Binary::Multiply, ones, span);
    complement.binary(Binary::Subtract, is_negative, Types::INTEGER, span)
}
