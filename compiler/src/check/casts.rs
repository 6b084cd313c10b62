//! Casts: seeing the bits of one ordinal type as a value of another.
//!
//! A program asks for that by a type's name, as in `byte(n)`, or gets it by setting one variant of a record and reading
//! another. Every integer takes a whole word here, even a `byte`, so either way the bits must be brought within the type.

use sicpas_base::Span;

use super::Checker;
use super::expressions::Operand;
use super::typed::{Expression, ExpressionKind, Place, PlaceKind, StatementKind, Storage};
use super::types::{TypeId, TypeKind, Types};
use super::wide::Wide;
use crate::fault::FaultKind;
use crate::operator::{Binary, Relation};
use crate::syntax::tree;

impl Checker {
    /// `integer(c)`, `colour(n)`.
    pub(super) fn cast(&mut self, written: &tree::Expression, ty: TypeId, span: Span) -> Option<Operand> {
        if self.is_wide(ty) {
            let operand = self.operand(written)?;
            return self.wide_cast(operand, ty, span);
        }
        if self.types().scalar(ty).is_none() {
            let operand = self.operand(written)?;
            let place = self.large(operand, ty)?;
            return self.fetch(place);
        }
        if self.types().bounds(ty).is_none() {
            let wanted = if matches!(self.types().kind(ty), TypeKind::Pointer(_)) { Types::POINTER } else { ty };
            return Some(Expression { span, ty, ..self.scalar(written, wanted)? }.into());
        }
        let operand = self.operand(written)?;
        if operand.ty() == Types::REAL && self.is_integer(ty) {
            return self.unfit(&operand, ty);
        }
        let value = match operand {
            Operand::Wide(wide) if self.is_bit_field(ty) => {
                let bits = self.wide_binary(Binary::And, *wide, Wide::number(0xFFFF, span), span)?;
                self.narrowed(bits)?
            }
            other => self.as_ordinal(other)?,
        };
        let value = if self.is_bit_field(ty) {
            self.low_bits(value, ty)
        } else {
            self.reinterpreted(value, ty, FaultKind::Range)
        };
        Some(Expression { span, ..value }.into())
    }

    /// `lo` or `hi`: half of the bits that the value has in Free Pascal.
    pub(super) fn half(&mut self, written: &tree::Expression, is_upper: bool, span: Span) -> Option<Operand> {
        let operand = self.operand(written)?;
        let bounds = match &operand {
            Operand::Scalar(value) => match (self.known_word(value), &value.kind) {
                // A constant has the first type that holds it.
                (Some(-0x80..0x80), _) => Some((-0x80, 0x7F)),
                (Some(constant), _) => Some((constant, constant)),
                (None, ExpressionKind::Load(place)) => self.types().bounds(place.ty),
                (None, _) => self.unsigned_mask(value).map(|mask| (0, mask)).or(self.types().bounds(value.ty)),
            },
            _ => None,
        };
        let wide = self.as_wide(operand)?;
        let (bits, high) = match bounds {
            Some((0.., ..=0xFF)) => (4, 0xFF),
            Some((0.., ..=0xFFFF) | (-0x8000.., ..=0x7FFF)) => (8, 0xFF),
            None if self.bits_of(wide.ty).0 == 64 => {
                let half =
                    self.wide_binary(Binary::ShiftRight, wide, Wide::number(32 * i128::from(is_upper), span), span)?;
                return self.wide_cast(half.into(), Types::CARDINAL, span);
            }
            _ => (16, 0xFFFF),
        };
        let half = match is_upper {
            true => self.wide_binary(Binary::ShiftRight, wide, Wide::number(bits, span), span)?,
            false => wide,
        };
        let half = self.wide_binary(Binary::And, half, Wide::number((1 << bits) - 1, span), span)?;
        let ty = self.shared_type(TypeKind::Subrange { host: Types::INTEGER, low: 0, high });
        Some(self.narrowed(half)?.retyped(ty).into())
    }

    /// The value of `ty` that has this ordinal number.
    pub(super) fn reinterpreted(&mut self, number: Expression, ty: TypeId, fault: FaultKind) -> Expression {
        self.confined(number, ty, fault).retyped(ty)
    }

    /// Whether every pattern of 8 or 16 bits is a value of the type. For a truth value, all but 0 mean true.
    fn is_bit_field(&self, ty: TypeId) -> bool {
        let fills_its_bits =
            matches!(self.types().bounds(ty), Some((0, 255) | (-128, 127) | (0, 65535) | (-32768, 32767)));
        fills_its_bits || ty == Types::BOOLEAN
    }

    /// The value of a [bit field](Self::is_bit_field) that the low bits of a word make, as in Free Pascal.
    fn low_bits(&self, value: Expression, ty: TypeId) -> Expression {
        let span = value.span;
        if ty == Types::BOOLEAN {
            return value.with(Binary::And, 255, span).compare_with_zero(Relation::NotEqual, span);
        }
        let (low, high) = self.types().bounds(ty).unwrap_or_default();
        let bits = value.with(Binary::And, high - low, span);
        if low == 0 {
            return bits.retyped(ty);
        }
        // The top bit counts negatively.
        bits.with(Binary::Xor, -low, span).with(Binary::Add, low, span).retyped(ty)
    }

    /// Whether a place lies within a variant, so that its bytes may have been set as another type.
    pub(super) fn is_in_variant(&self, place: &Place) -> bool {
        match &place.kind {
            PlaceKind::Field { record, name, .. } => {
                self.field_of(record.ty, name).is_some_and(|field| field.is_in_variant) || self.is_in_variant(record)
            }
            PlaceKind::Element { array, .. } => self.is_in_variant(array),
            PlaceKind::Variable(reference) => self.body.references_into_variants.contains(reference),
            PlaceKind::Target(_) | PlaceKind::At(_) | PlaceKind::Constant(_) | PlaceKind::Computed(..) => false,
        }
    }

    /// An operand that is sure to be a value of its type, even if it is read from a variant.
    pub(super) fn within_its_type(&self, operand: Operand) -> Operand {
        let Operand::Scalar(value) = operand else { return operand };
        let (ty, span) = (value.ty, value.span);
        let is_from_variant = matches!(&value.kind, ExpressionKind::Load(place) if self.is_in_variant(place));
        Operand::Scalar(match self.types().bounds(ty) {
            _ if !is_from_variant || ty == Types::INTEGER || ty == Types::CHAR => value,
            Some(_) if self.is_bit_field(ty) => self.low_bits(value, ty),
            // Like any variable, it is 0 until it is set.
            Some((low, high)) => {
                let range = (low.min(0), high.max(0));
                Expression::new(ExpressionKind::Checked(Box::new(value), range, FaultKind::Range), ty, span)
            }
            None => value,
        })
    }

    /// A variable for a VAR parameter. The routine cannot know of variants, so the bits are brought within the type first.
    pub(super) fn passed_within_its_type(&mut self, place: Place) -> Place {
        let (ty, span) = (place.ty, place.span);
        if !(self.is_in_variant(&place) && self.is_integer(ty) && self.is_bit_field(ty)) {
            return place;
        }
        let reference = self.borrow(ty, Storage::Reference);
        let statements = self.nested(|this| {
            let bound = this.place_of(reference, span);
            this.emit(StatementKind::Bind(reference, place));
            this.emit(StatementKind::Assign(bound.clone(), this.low_bits(bound.load(), ty)));
        });
        Place { kind: PlaceKind::Computed(statements, reference), ty, span }
    }
}
