//! The predefined functions and procedures, apart from input and output. Most take arguments of several types, which
//! is why they are the checker's business and not just declarations.

use sicpas_base::{Span, message};

use super::Checker;
use super::calls::argument_count;
use super::expressions::Operand;
use super::names::Wanted;
use super::predefined::{Function, Procedure};
use super::typed::{Expression, Place, PlaceKind, StatementKind};
use super::types::{TypeId, TypeKind, Types};
use super::wide::Wide;
use crate::fault::FaultKind;
use crate::ids::MAIN;
use crate::operator::{Binary, Relation, Unary};
use crate::primitive::Primitive;
use crate::syntax::tree::{self, Argument, Name, Operator};

impl Checker {
    pub(super) fn standard_function(
        &mut self,
        function: Function,
        name: &Name,
        arguments: &[Argument],
        span: Span,
    ) -> Option<Operand> {
        let value = match (function, self.plain(arguments)?.as_slice()) {
            (Function::Abs, [x]) => return self.of_number(Unary::Abs, x, span),
            (Function::Sqr, [x]) => return self.of_number(Unary::Square, x, span),
            (Function::Trunc | Function::Round, [x]) => return self.made_whole(x, function == Function::Round, span),
            (Function::OfReal(routine), [x]) => call!(span, routine, self.scalar(x, Types::REAL)?).giving(Types::REAL),
            (Function::Ord, [x]) => match self.operand(x)? {
                wide @ Operand::Wide(_) => return Some(wide),
                other => self.as_ordinal(other)?.retyped(Types::INTEGER),
            },
            (Function::Chr, [n]) => {
                self.integer(n).map(|code| self.reinterpreted(code, Types::CHAR, FaultKind::Chr))?
            }
            (Function::Succ | Function::Pred, [x]) => {
                let (x, one) = (self.operand(x)?, Expression::integer(1, span).into());
                return self.stepped(
                    x,
                    if function == Function::Succ { Binary::Add } else { Binary::Subtract },
                    one,
                    span,
                );
            }
            (Function::Odd, [n]) => match self.operand(n)? {
                Operand::Wide(n) => {
                    let rest = self.wide_binary(Binary::Modulo, *n, Wide::number(2, span), span)?;
                    self.wide_comparison(Relation::NotEqual, rest, Wide::number(0, span), span)
                }
                n => self
                    .convert(n, Types::INTEGER)?
                    .with(Binary::And, 1, span)
                    .compare_with_zero(Relation::NotEqual, span),
            },
            (Function::Low | Function::High, [x]) => return self.bound(x, function == Function::High, span),
            (Function::Lo | Function::Hi, [x]) => return self.half(x, function == Function::Hi, span),
            (Function::SizeOf, [x]) => self.sizeof(x, span)?,
            (Function::Addr, [x]) => return self.address_of(x, span),
            (Function::Assigned, [p]) => self.scalar(p, Types::NIL)?.compare_with_zero(Relation::NotEqual, span),
            (Function::Random, []) => call!(span, "XRAND", 0).giving(Types::REAL),
            (Function::Random, [limit]) => match self.operand(limit)? {
                Operand::Wide(limit) if limit.exact.is_none() => {
                    let (ty, limit) = (self.base_of(limit.ty), self.as_pair(*limit));
                    let ty = if ty == Types::QWORD { ty } else { Types::INT64 };
                    let drawn = self.computed_by(ty, span, |drawn| call!(span, "XLDRAW", drawn, limit));
                    return self.fetch(drawn);
                }
                Operand::Wide(limit) => {
                    let fraction = call!(span, "XRAND", 0).giving(Types::REAL);
                    let drawn = fraction.binary(Binary::Multiply, self.as_real(*limit), Types::REAL, span);
                    return self.widened(drawn.unary(Unary::Fix, Types::INTEGER, span)).map(Operand::from);
                }
                limit => call!(span, "XDRAW", self.convert(limit, Types::INTEGER)?).giving(Types::INTEGER),
            },
            (Function::File(function), _) => self.file_function(function, name, arguments, span)?,
            (Function::Listed(listed), _) => return self.listed_function(listed, name, arguments, span),
            (Function::Utility(utility), _) => return self.utility(utility, name, arguments, span),
            (Function::ReadKey, []) => call!(span, Primitive::Get).giving(Types::CHAR),
            (Function::Screen(answer, ty), []) => Expression::word(answer, ty, span),
            (Function::Length, [x]) => self.length(x, span)?,
            (Function::Pos, [part, whole]) => {
                let call = match self.operand(part)? {
                    Operand::Scalar(c) if self.is_textual(c.ty) => {
                        call!(span, "XSFIND", c, self.string_argument(whole)?)
                    }
                    part => call!(span, "XSPOS", self.string(part)?, self.string_argument(whole)?),
                };
                call.giving(Types::INTEGER)
            }
            (Function::Copy, [text, first, count]) => {
                let text = self.string_argument(text)?;
                let first = self.integer(first)?;
                let count = self.character_count(count)?;
                let part =
                    self.computed_by(Types::STRING, span, |part| call!(span, "XSCOPY", part, text, first, count));
                return Some(Operand::Large(part));
            }
            (Function::Concat, parts @ [_, ..]) => return self.concat(parts, span),
            (Function::Case(of_char, of_string), [x]) => return self.change_case((of_char, of_string), x, span),
            (Function::ReadKey | Function::Screen(..), _) => {
                return self.miscounted(name, argument_count(0), arguments, span);
            }
            (Function::Pos, _) => return self.miscounted(name, message!("arguments-of-pos"), arguments, span),
            (Function::Copy, _) => return self.miscounted(name, message!("arguments-of-copy"), arguments, span),
            _ => return self.miscounted(name, argument_count(1), arguments, span),
        };
        Some(Expression { span, ..value }.into())
    }

    fn of_number(&mut self, operation: Unary, written: &tree::Expression, span: Span) -> Option<Operand> {
        let operand = self.operand(written)?;
        match (self.types().host(operand.ty()), operand) {
            (ty @ (Types::INTEGER | Types::REAL), Operand::Scalar(value)) => {
                Some(value.unary(operation, ty, span).into())
            }
            (_, Operand::Wide(wide)) => self.wide_unary(operation, *wide, span).map(Operand::from),
            (_, other) => self.mismatch(&other, message!("a-number")),
        }
    }

    /// `trunc` or `round`. A wide integer is left as it is, since a real could not hold all of it.
    fn made_whole(&mut self, written: &tree::Expression, rounds: bool, span: Span) -> Option<Operand> {
        let x = match self.operand_for(written, Types::REAL)? {
            wide @ Operand::Wide(_) => return Some(wide),
            other => self.convert(other, Types::REAL)?,
        };
        self.whole_part(match rounds {
            true => call!(span, "XROUND", x).giving(Types::INTEGER),
            false => x.unary(Unary::Fix, Types::INTEGER, span),
        })
    }

    /// The value that lies some steps after or before another.
    fn stepped(&mut self, value: Operand, direction: Binary, steps: Operand, span: Span) -> Option<Operand> {
        if self.is_wide(value.ty()) || self.is_wide(steps.ty()) && self.is_integer(value.ty()) {
            let (value, steps) = (self.as_wide(value)?, self.as_wide(steps)?);
            return self.wide_binary(direction, value, steps, span).map(Operand::from);
        }
        let (value, steps) = (self.as_ordinal(value)?, self.convert(steps, Types::INTEGER)?);
        let host = self.types().host(value.ty);
        Some(self.reinterpreted(value.binary(direction, steps, Types::INTEGER, span), host, FaultKind::Range).into())
    }

    /// The type that an expression names, or else the one that it has.
    pub(super) fn type_named_or_of(&mut self, written: &tree::Expression) -> Option<TypeId> {
        let named = match self.as_name(written) {
            Some((_, name)) => self.lookup(written, Wanted::Structure).map(|found| self.as_type(&found, name))?,
            None => None,
        };
        named.or_else(|| self.for_type(written, |_| false).map(|operand| operand.ty()))
    }

    /// `low` or `high`, of a type or of a variable.
    fn bound(&mut self, written: &tree::Expression, is_high: bool, span: Span) -> Option<Operand> {
        let ty = self.type_named_or_of(written)?;
        self.refuse_symbolic(ty, written.span)?;
        let ordinal = match *self.types().kind(ty) {
            TypeKind::String(room) => {
                return Some(Expression::integer(if is_high { room.into() } else { 0 }, span).into());
            }
            TypeKind::Schema { .. } => {
                return self.bounds_of_array(ty, span).map(|(low, high)| if is_high { high } else { low }.into());
            }
            TypeKind::Array { index: ordinal, .. } | TypeKind::Set(ordinal) => ordinal,
            _ => ty,
        };
        if let Some(values) = self.types().wide_bounds(ordinal) {
            return Some(Wide::constant(if is_high { values.high } else { values.low }, ordinal, span).into());
        }
        let Some((low, high)) = self.types().bounds(ordinal) else {
            return self.error(written.span, message!("no-bounds", ty = self.types().describe(ty)));
        };
        Some(Expression::word(if is_high { high } else { low }, self.types().host(ordinal), span).into())
    }

    pub(super) fn standard_procedure(
        &mut self,
        procedure: Procedure,
        name: &Name,
        arguments: &[Argument],
        span: Span,
    ) -> Option<()> {
        use Procedure::*;
        match procedure {
            Read | ReadLn => return self.read(name, arguments, procedure == ReadLn),
            File(procedure) => return self.file_procedure(procedure, name, arguments, span),
            Write | WriteLn => return self.write(name, arguments, procedure == WriteLn),
            Page | Flush => return self.control_output(procedure == Page, name, arguments, span),
            Str => return self.str(name, arguments, span),
            Listed(routine, takes) => {
                let arguments = self.listed_arguments(takes, name, arguments, span)?;
                self.emit_call(super::typed::Call { callee: routine.into(), arguments, span });
                return Some(());
            }
            _ => {}
        }
        let call = match (procedure, self.plain(arguments)?.as_slice()) {
            (Val, [text, number, code @ ..]) if code.len() < 2 => return self.val(text, number, code.first().copied()),
            (New, [pointer, tags @ ..]) => {
                return self.variant_tags(tags).and_then(|()| self.new_target(pointer, span));
            }
            (Dispose, [pointer, tags @ ..]) => {
                let pointer = self.variant_tags(tags).and_then(|()| self.operand(pointer))?;
                let block = self.pointed_at(pointer, span)?;
                let size = self.types().size(block.ty) as i32;
                call!(span, Primitive::Dispose, block, size)
            }
            (Pack, [whole, first, part]) => return self.pack(whole, first, part, true),
            (Unpack, [part, whole, first]) => return self.pack(whole, first, part, false),
            (Inc, [variable, steps @ ..]) if steps.len() < 2 => {
                return self.increase(variable, Binary::Add, steps, span);
            }
            (Dec, [variable, steps @ ..]) if steps.len() < 2 => {
                return self.increase(variable, Binary::Subtract, steps, span);
            }
            (Include, [set, member]) => return self.include(Operator::Add, set, member),
            (Exclude, [set, member]) => return self.include(Operator::Subtract, set, member),
            (Delete, [text, first, count]) => {
                call!(span, "XSDEL", self.changed_string(text)?.0, self.integer(first)?, self.character_count(count)?)
            }
            (Insert, [part, text, at]) => {
                let (part, (text, room)) = (self.string_argument(part)?, self.changed_string(text)?);
                call!(span, "XSINS", part, text, room, self.integer(at)?)
            }
            (SetLength, [text, length]) => {
                let (text, room) = self.changed_string(text)?;
                call!(span, "XSSIZE", text, room, self.integer(length)?)
            }
            (Randomize, []) => call!(span, "XRAND", 1),
            (FillChar, &[target, count, value]) => return self.fillchar([target, count, value], span),
            (Move, &[source, target, count]) => return self.move_bytes([source, target, count], span),
            (DivMod, &[a, b, quotient, remainder]) => return self.divmod([a, b, quotient, remainder]),
            (Halt, status @ ([] | [_])) => {
                let status =
                    status.first().map_or(Some(Expression::integer(0, span)), |status| self.integer(status))?;
                let status = if self.has_finalization() { self.kept(status) } else { status };
                self.finish_units();
                call!(span, Primitive::Halt, status)
            }
            (Break, []) => return self.leave_iteration(StatementKind::Break, name),
            (Continue, []) => return self.leave_iteration(StatementKind::Continue, name),
            (Exit, value @ ([] | [_])) => return self.exit(value.first().copied()),
            (Screen(count), numbers) if numbers.len() == count => {
                return numbers
                    .iter()
                    .try_for_each(|number| self.integer(number).map(|number| self.discard(number.into())));
            }
            _ => return self.miscounted(name, takes(procedure), arguments, span),
        };
        self.emit_call(call);
        Some(())
    }

    /// `new(p, circle)` may name the variant. The block has room for any, all the same.
    fn variant_tags(&mut self, tags: &[&tree::Expression]) -> Option<()> {
        tags.iter().try_for_each(|tag| self.ordinal_constant(tag).map(drop))
    }

    fn new_target(&mut self, written: &tree::Expression, span: Span) -> Option<()> {
        let pointer = self.changed(written)?;
        let TypeKind::Pointer(target) =
            *self.types().kind(if pointer.ty == Types::POINTER { Types::INTEGER } else { pointer.ty })
        else {
            return self.mismatch(&Operand::Large(pointer), message!("a-pointer-variable"));
        };
        self.program.allocations.insert(span, target);
        let block = call!(span, Primitive::New, self.types().size(target) as i32).giving(pointer.ty);
        self.emit(StatementKind::Assign(pointer, block));
        Some(())
    }

    /// `pack` and `unpack` copy between a short array and a stretch of a longer one; here both are stored alike.
    fn pack(
        &mut self,
        whole: &tree::Expression,
        first: &tree::Expression,
        part: &tree::Expression,
        packs: bool,
    ) -> Option<()> {
        let mut array = |written: &tree::Expression, changes: bool| {
            let operand = if changes { Operand::Large(self.changed(written)?) } else { self.operand(written)? };
            match *self.types().kind(operand.ty()) {
                TypeKind::Array { index, element } => Some((operand.into_place()?, index, element)),
                _ => self.mismatch(&operand, message!("an-array")),
            }
        };
        let (whole, index, element) = array(whole, !packs)?;
        let (part, part_index, part_element) = array(part, packs)?;
        let length = self.types().count(part_index);
        if !self.types().same(element, part_element) || length > self.types().count(index) {
            return self.error(part.span, message!("pack-mismatch"));
        }
        let first = self.scalar(first, self.types().host(index))?;
        let span = whole.span;
        let mut stretch = Place { ty: part.ty, ..self.index(whole, vec![first], span)? };
        if let PlaceKind::Element { subscripts, .. } = &mut stretch.kind {
            subscripts[0].high -= length as i32 - 1;
        }
        self.emit(if packs { StatementKind::Copy(part, stretch) } else { StatementKind::Copy(stretch, part) });
        Some(())
    }

    /// `inc` and `dec`.
    fn increase(
        &mut self,
        written: &tree::Expression,
        direction: Binary,
        steps: &[&tree::Expression],
        span: Span,
    ) -> Option<()> {
        let target = self.variable(written)?;
        self.note_set(&target);
        let steps = steps.first().map_or(Some(Expression::integer(1, span).into()), |steps| self.operand(steps))?;
        let (target, old) = self.old_value(target)?;
        let new = self.stepped(old, direction, steps, span)?;
        self.store(target, new)
    }

    fn leave_iteration(&mut self, statement: StatementKind, name: &Name) -> Option<()> {
        if self.body.loops == 0 {
            let help = message!("not-in-a-loop.help");
            return self.error_with(name.span, message!("not-in-a-loop", name = name.text), Some(help));
        }
        self.emit(statement);
        Some(())
    }

    fn exit(&mut self, value: Option<&tree::Expression>) -> Option<()> {
        if let Some(written) = value {
            let Some(result) = self.result_of(self.here) else {
                return self.error_with(
                    written.span,
                    message!("exit-with-value"),
                    Some(message!("exit-with-value.help")),
                );
            };
            let result = self.place_of(result, self.body.span);
            let value = self.operand_for(written, result.ty)?;
            self.note_set(&result);
            self.store(result, value)?;
        }
        if self.here == MAIN {
            self.finish_units();
        }
        self.emit(StatementKind::Exit);
        Some(())
    }
}

/// The arguments of a procedure, for a message.
fn takes(procedure: Procedure) -> sicpas_base::Message {
    use Procedure::*;
    match procedure {
        Val => message!("arguments-of-val"),
        Pack => message!("arguments-of-pack"),
        Unpack => message!("arguments-of-unpack"),
        Delete => message!("arguments-of-copy"),
        Insert => message!("arguments-of-insert"),
        SetLength => message!("arguments-of-setlength"),
        Include | Exclude => message!("arguments-of-include"),
        Inc | Dec => message!("arguments-of-inc"),
        New | Dispose => message!("a-pointer"),
        Halt | Exit => message!("arguments-of-halt"),
        FillChar | Move => argument_count(3),
        DivMod => argument_count(4),
        Screen(count) => argument_count(count),
        _ => argument_count(0),
    }
}
