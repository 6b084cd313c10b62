//! `read` becomes one call for each variable, chosen by its type, and `val` does the same with a string.
//!
//! In the book's style a list of integers is a single call of XREAD, as in Fig. 5.22. A number in a file is taken as a word,
//! and given to the routines of `val`.

use sicpas_base::{Span, message};

use super::Checker;
use super::expressions::Operand;
use super::files::Channel;
use super::predefined::Stream;
use super::strings::LONGEST;
use super::typed::{self, Expression, Place, PlaceKind, StatementKind};
use super::types::{TypeId, TypeKind, Types};
use crate::fault::FaultKind;
use crate::operator::Relation;
use crate::primitive::Primitive;
use crate::syntax::tree::{self, Argument, Name};

impl Checker {
    pub(super) fn read(&mut self, name: &Name, arguments: &[Argument], whole_line: bool) -> Option<()> {
        let span = self.body.span;
        let (file, arguments) = self.channel(arguments, Stream::Input)?;
        if let Some(file) = file.as_ref().filter(|_| whole_line) {
            self.require_kind(file, name, true)?;
        }
        self.on_file(file.as_ref(), |this| {
            let mut list = Vec::new();
            for written in this.plain(arguments)? {
                let Some(place) = this.read_target(written) else { continue };
                let listed = this.program.book_style && place.ty == Types::INTEGER && file.is_none();
                // A subscript may use what the list has just read.
                if !listed || !matches!(place.kind, PlaceKind::Variable(_)) {
                    this.list_call(Primitive::ReadList, std::mem::take(&mut list));
                }
                if listed {
                    list.push(typed::Argument::Address(place));
                } else {
                    this.read_into(place, &file);
                }
            }
            this.list_call(Primitive::ReadList, list);
            match &file {
                Some(file) if whole_line => this.emit_call(call!(span, "XFRDLN", file.clone())),
                None if whole_line => this.emit_call(call!(span, Primitive::ReadLine)),
                _ => {}
            }
            Some(())
        })
    }

    fn read_target(&mut self, written: &tree::Expression) -> Option<Place> {
        if let tree::ExpressionKind::Text(_) = written.kind {
            let help = message!("read-with-prompt.help");
            return self.error_with(written.span, message!("read-with-prompt"), Some(help));
        }
        self.changed(written)
    }

    fn read_into(&mut self, place: Place, file: &Channel) -> Option<()> {
        let (span, ty) = (place.span, self.types().host(place.ty));
        let read_string = |target: Place, room: i32| match file {
            Some(file) => call!(span, "XFRSTR", target, room, file.clone()),
            None => call!(span, "XRDSTR", target, room),
        };
        let value = match (self.types().kind(ty), file) {
            (_, Some(file)) if self.component_of(file).is_some() => {
                self.emit_call(call!(span, "XFGET", file.clone()));
                self.fetch(Place { span, ..self.buffer_of(file.clone()) })?
            }
            (TypeKind::Integer, None) => call!(span, Primitive::ReadInteger).giving(ty).into(),
            (TypeKind::Real, None) => call!(span, "XRDREA").giving(ty).into(),
            (TypeKind::Integer | TypeKind::Real | TypeKind::Wide(_) | TypeKind::Enumeration(_), _) => {
                return self.read_word(place, file);
            }
            (TypeKind::Char, None) => call!(span, Primitive::Get).giving(ty).into(),
            (TypeKind::Char, Some(file)) => call!(span, "XFGETC", file.clone()).giving(ty).into(),
            (&TypeKind::String(room), _) => {
                self.emit_call(read_string(place, self.declared_room(room.into())));
                return Some(());
            }
            _ => {
                let Some((count, _)) = self.characters(ty) else {
                    let message = message!("unreadable-type", found = self.a_value(ty));
                    return self.error_with(span, message, self.by_parts(ty));
                };
                Operand::Large(self.computed_by(Types::STRING, span, |line| read_string(line, count.min(LONGEST))))
            }
        };
        self.store(place, value)
    }

    /// `word := the next; val(word, value, code); if code = 0 then place := value else fail`.
    fn read_word(&mut self, place: Place, file: &Channel) -> Option<()> {
        let span = place.span;
        let word = self.scratch(Types::STRING, span);
        self.emit_call(match file {
            Some(file) => call!(span, "XFWORD", word.clone(), file.clone()),
            None => call!(span, "XRDWRD", word.clone()),
        });
        let (value, code) = self.parsed(word.clone(), place.ty, span)?;
        let fail = match self.types().kind(self.types().host(place.ty)) {
            TypeKind::Enumeration(_) => {
                call!(span, Primitive::Fault, FaultKind::NotAName as i32, Expression::real(0.0, span))
            }
            _ => call!(span, "XVFAIL", word, code.clone()),
        };
        self.emit_if(code.compare_with_zero(Relation::NotEqual, span), |this| match file {
            Some(file) => {
                let goes_on = call!(span, "XFSOFT", file.clone()).giving(Types::BOOLEAN);
                this.emit_if(goes_on.negated(span), |this| this.emit_call(fail));
            }
            None => this.emit_call(fail),
        });
        self.store(place, value)
    }

    /// Emits what reads a string as a value of some type. Gives the value, and the position of a mistake or else 0.
    pub(super) fn parsed(&mut self, text: Place, ty: TypeId, span: Span) -> Option<(Operand, Expression)> {
        let (code, host) = (self.scratch(Types::INTEGER, span), self.types().host(ty));
        let call = match *self.types().kind(host) {
            TypeKind::Integer => call!(span, "XVINT", text, code.clone()),
            TypeKind::Real => call!(span, "XVAL", text, code.clone()),
            TypeKind::Enumeration(_) => {
                let (names, count) = (self.spellings(host, span)?, self.types().count(host));
                let size = self.types().size(names.ty) / count;
                call!(span, "XVNAME", text, code.clone(), names, count as i32, size as i32)
            }
            TypeKind::Wide(_) => {
                let range = self.range_of(self.base_of(ty));
                let pair = self.scratch(Types::INT64, span);
                let [least, most] = [range.low, range.high].map(|bound| self.constant_pair(bound, span));
                let call = call!(span, "XLVAL", pair.clone(), text, least, most);
                self.emit(StatementKind::Assign(code.clone(), call.giving(Types::INTEGER)));
                let base = self.base_of(ty);
                let value = if self.types().scalar(base).is_some() { pair.head() } else { pair };
                return Some((self.fetch(Place { ty: base, ..value })?, code.load()));
            }
            _ => {
                let found = self.a_value(ty);
                return self.error(span, message!("type-mismatch", expected = message!("a-number-variable"), found));
            }
        };
        if host != Types::INTEGER || !matches!(self.types().bounds(ty), Some((0, 0xFF | 0xFFFF))) {
            return Some((self.kept(call.giving(host)).into(), code.load()));
        }
        // A `byte` or a `word` has no sign, so the mistake is just after it.
        let value = self.scratch(host, span);
        self.emit(StatementKind::Assign(value.clone(), call.giving(host)));
        self.emit_if(value.clone().load().compare_with_zero(Relation::Less, span), |this| {
            this.emit(StatementKind::Assign(value.clone(), Expression::integer(0, span)));
            this.emit(StatementKind::Assign(code.clone(), Expression::integer(2, span)));
        });
        Some((value.load().into(), code.load()))
    }

    pub(super) fn val(
        &mut self,
        text: &tree::Expression,
        number: &tree::Expression,
        code: Option<&tree::Expression>,
    ) -> Option<()> {
        let (text, number) = (self.string_argument(text)?, self.changed(number)?);
        let position = match code {
            Some(code) => Some(self.changed(code)?),
            None => None,
        };
        if let Some(position) = position.clone().filter(|position| !self.is_whole(position.ty)) {
            return self.mismatch(&Operand::Large(position), message!("a-position-variable"));
        }
        let (value, code) = self.parsed(text, number.ty, number.span)?;
        if let Some(position) = position {
            self.store(position, code.into())?;
        }
        self.store(number, value)
    }
}
