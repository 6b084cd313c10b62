//! Sets of different sizes. A set has a word for each 24 values up to the end of its base type, so `set of 1..9` is one
//! word and `set of char` is eleven.
//!
//! Before two sets meet, one is cut down or filled up with zeros to the size of the other. Each word of a union, an
//! intersection or a difference depends only on the same word of its operands, so cutting the result is cutting them.
//! That is how `t := s + [i]` comes to take one word, though `[i]` alone could need all eleven.

use sicpas_base::{Span, message};

use super::Checker;
use super::expressions::Operand;
use super::sets::set_ranges;
use super::typed::{Place, PlaceKind, StatementKind};
use super::types::{GREATEST_MEMBER, TypeId, TypeKind, Types};
use crate::syntax::tree::{self, ExpressionKind as Written, Operator};

impl Checker {
    pub(super) fn is_set(&self, ty: TypeId) -> bool {
        matches!(self.types().kind(ty), TypeKind::Set(_))
    }

    /// Whether both are sets whose members are of one type.
    pub(super) fn are_like_sets(&self, a: TypeId, b: TypeId) -> bool {
        let types = self.types();
        let (&TypeKind::Set(x), &TypeKind::Set(y)) = (types.kind(a), types.kind(b)) else { return false };
        types.host(x) == types.host(y) || a == Types::EMPTY_SET || b == Types::EMPTY_SET
    }

    /// The greatest member that a set has a bit for. As in Free Pascal, that may lie beyond its base type.
    pub(super) fn room_in(&self, set: TypeId) -> i32 {
        (8 * self.types().size(set) as i32 - 1).min(GREATEST_MEMBER)
    }

    /// The greatest member that IN finds in a set.
    pub(super) fn most_in(&self, set: TypeId) -> i32 {
        let TypeKind::Set(member) = *self.types().kind(set) else { return GREATEST_MEMBER };
        self.types().bounds(member).map_or(0, |(_, high)| high.min(self.room_in(set)))
    }

    /// Warns of a constant member that is meant for a variable of this type, and lies beyond its base type.
    pub(super) fn warn_if_beyond(&mut self, set: TypeId, greatest: i32, span: Span) {
        if let TypeKind::Set(of) = *self.types().kind(set)
            && let Some((_, high)) = self.types().bounds(of).filter(|&(_, high)| greatest > high)
        {
            let [member, last] = [greatest, high].map(|value| self.types().ordinal_text(of, value));
            self.warn(span, message!("member-beyond-set", member, last), message!("member-beyond-set.help"));
        }
    }

    /// The type of an expression that is a set of so many bytes. It may have members that no operand's type has.
    pub(super) fn set_type(&mut self, member: TypeId, size: u32) -> TypeId {
        let host = self.types().host(member);
        *self.made.sets.entry((host, size)).or_insert_with(|| self.program.types.add_set(host, size))
    }

    /// An expression of which, if it is a set, only so many bytes will be used.
    pub(super) fn set_within(&mut self, written: &tree::Expression, size: u32) -> Option<Operand> {
        use Operator::{Add, Multiply, Subtract};
        match &written.kind {
            Written::Set(members) => self.set_constructor(members, size, written.span),
            Written::Parenthesised(inner) => Some(self.set_within(inner, size)?.spanning(written.span)),
            &Written::Binary(operator @ (Add | Subtract | Multiply), at, ref left, ref right) => {
                let (left, right) = self.cut_down(left, size).zip(self.cut_down(right, size))?;
                self.combine(operator, at, left, right)
            }
            _ => self.operand(written),
        }
    }

    fn cut_down(&mut self, written: &tree::Expression, size: u32) -> Option<Operand> {
        let operand = self.set_within(written, size)?;
        match (self.types().kind(operand.ty()), operand) {
            (&TypeKind::Set(member), Operand::Large(set)) if self.types().size(set.ty) > size => {
                let shorter = self.set_type(member, size);
                Some(Operand::Large(self.resized(set, shorter)))
            }
            (_, operand) => Some(operand),
        }
    }

    /// The set as the value for a variable of type `ty`.
    pub(super) fn set_for(&mut self, set: Place, ty: TypeId) -> Place {
        if let PlaceKind::Constant(bytes) = &set.kind
            && let Some(&(_, greatest)) = set_ranges(bytes).last()
        {
            self.warn_if_beyond(ty, greatest, set.span);
        }
        self.resized(set, ty)
    }

    /// The set as one of the size of `ty`.
    pub(super) fn resized(&mut self, set: Place, ty: TypeId) -> Place {
        let (has, wanted, span) = (self.types().size(set.ty), self.types().size(ty), set.span);
        if let PlaceKind::Constant(mut bytes) = set.kind {
            bytes.resize(wanted as usize, 0);
            return Place::constant(bytes, ty, span);
        }
        if has >= wanted {
            return Place { ty, ..set };
        }
        self.computed(ty, span, |this, longer| {
            this.emit(StatementKind::Copy(longer.clone(), Place::constant(vec![0; wanted as usize], ty, span)));
            this.emit(StatementKind::Copy(Place { ty: set.ty, ..longer }, set));
        })
    }
}
