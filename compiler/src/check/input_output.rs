//! Input and output: `read` and `write` become one call for each item, chosen by its type. `str` and `val` do the same
//! with a string.
//!
//! In the book's style a list of integers is a single call of XREAD or XWRITE, as in Fig. 5.22.

use sicpas_base::{Span, message};

use super::Checker;
use super::expressions::Operand;
use super::names::Found;
use super::predefined::Predefined;
use super::scope::key;
use super::strings::{LONGEST, string_bytes};
use super::typed::{self, Call, Expression, Place, PlaceKind, Storage};
use super::types::{TypeId, TypeKind, Types};
use crate::ids::MAIN;
use crate::operator::Relation;
use crate::primitive::Primitive;
use crate::syntax::tree::{self, Argument, Name};

/// The width that tells the library that a real has none.
const NO_WIDTH: i32 = -32767;

/// One argument of `write` or `str`.
struct Item {
    value: Operand,
    width: Option<Expression>,
    decimals: Option<Expression>,
}

impl Item {
    fn bare(value: Operand) -> Self {
        Self { value, width: None, decimals: None }
    }
}

/// The width and the decimals that the library takes with a real.
fn real_format(width: Option<Expression>, decimals: Option<Expression>, span: Span) -> (Expression, Expression) {
    (width.unwrap_or(Expression::integer(NO_WIDTH, span)), decimals.unwrap_or(Expression::integer(-1, span)))
}

impl Checker {
    /// The arguments after `input` or `output`, which may come first.
    fn after_file<'t>(&mut self, arguments: &'t [Argument], file: &str) -> Option<&'t [Argument]> {
        let Some(tree::ExpressionKind::Name(name)) = arguments.first().map(|first| &first.value.kind) else {
            return Some(arguments);
        };
        let is_file = matches!(key(&name.text).as_str(), "input" | "output")
            && matches!(self.find(name), Some(Found::Predefined(Predefined::File)));
        match is_file {
            true if key(&name.text) == file => Some(&arguments[1..]),
            // In a fragment, `READ(OUTPUT)` has a variable.
            true if !self.program.fragment => self.error(name.span, message!("wrong-file", file, name = name.text)),
            _ => Some(arguments),
        }
    }

    fn only_file(&mut self, file: &str, name: &Name, arguments: &[Argument], span: Span) -> Option<()> {
        let Some(first) = self.after_file(arguments, file)?.first() else { return Some(()) };
        self.operand(&first.value)?;
        self.miscounted(name, message!("arguments-of-eof", file), arguments, span)
    }

    /// `eoln` and `eof`.
    pub(super) fn at_end(
        &mut self,
        of_line: bool,
        name: &Name,
        arguments: &[Argument],
        span: Span,
    ) -> Option<Expression> {
        self.only_file("input", name, arguments, span)?;
        Some(match of_line {
            true => call!(span, "XEOLN").giving(Types::BOOLEAN),
            false => call!(span, Primitive::Peek).giving(Types::INTEGER).compare_with_zero(Relation::Less, span),
        })
    }

    /// `page`, and `flush`, which has nothing to do.
    pub(super) fn control_output(
        &mut self,
        is_page: bool,
        name: &Name,
        arguments: &[Argument],
        span: Span,
    ) -> Option<()> {
        self.only_file("output", name, arguments, span)?;
        if is_page {
            self.emit_call(call!(span, Primitive::WriteChar, Expression::word(12, Types::CHAR, span), 0));
        }
        Some(())
    }

    pub(super) fn read(&mut self, arguments: &[Argument], whole_line: bool) -> Option<()> {
        let (span, arguments) = (self.body.span, self.after_file(arguments, "input")?);
        let mut list = Vec::new();
        for written in self.plain(arguments)? {
            let Some(place) = self.read_target(written) else { continue };
            let listed = self.program.book_style && place.ty == Types::INTEGER;
            // A subscript may use what the list has just read.
            if !listed || !matches!(place.kind, PlaceKind::Variable(_)) {
                self.list_call(Primitive::ReadList, std::mem::take(&mut list));
            }
            if listed {
                list.push(typed::Argument::Address(place));
            } else {
                self.read_into(place);
            }
        }
        self.list_call(Primitive::ReadList, list);
        if whole_line {
            self.emit_call(call!(span, Primitive::ReadLine));
        }
        Some(())
    }

    fn read_target(&mut self, written: &tree::Expression) -> Option<Place> {
        if let tree::ExpressionKind::Text(_) = written.kind {
            let help = message!("read-with-prompt.help");
            return self.error_with(written.span, message!("read-with-prompt"), Some(help));
        }
        self.changed(written)
    }

    fn list_call(&mut self, primitive: Primitive, arguments: Vec<typed::Argument>) {
        if !arguments.is_empty() {
            self.emit_call(Call { callee: primitive.into(), arguments, span: self.body.span });
        }
    }

    fn read_into(&mut self, place: Place) -> Option<()> {
        let (span, ty) = (place.span, self.types().host(place.ty));
        let value = match (ty, self.room(ty)) {
            (Types::INTEGER, _) => call!(span, Primitive::ReadInteger).giving(ty).into(),
            (Types::REAL, _) => call!(span, "XRDREA").giving(ty).into(),
            (Types::CHAR, _) => call!(span, Primitive::Get).giving(ty).into(),
            (_, Some(room)) => {
                self.emit_call(call!(span, "XRDSTR", place, self.declared_room(room)));
                return Some(());
            }
            _ => {
                let Some((count, _)) = self.characters(ty) else {
                    let message = message!("unreadable-type", found = self.a_value(ty));
                    return self.error_with(span, message, self.by_parts(ty));
                };
                Operand::Large(
                    self.computed_by(Types::STRING, span, |line| call!(span, "XRDSTR", line, count.min(LONGEST))),
                )
            }
        };
        self.store(place, value)
    }

    fn by_parts(&self, ty: TypeId) -> Option<sicpas_base::Message> {
        match self.types().kind(ty) {
            TypeKind::Array { .. } => Some(message!("unreadable-type.array")),
            TypeKind::Record(_) => Some(message!("unreadable-type.record")),
            TypeKind::Enumeration(_) | TypeKind::Boolean => Some(message!("unreadable-type.enumeration")),
            TypeKind::Set(_) => Some(message!("unreadable-type.set")),
            _ => None,
        }
    }

    fn item(&mut self, argument: &Argument) -> Option<Item> {
        let value = self.operand(&argument.value)?;
        let mut number =
            |written: &Option<tree::Expression>| written.as_ref().map_or(Some(None), |n| self.integer(n).map(Some));
        let width = number(&argument.width)?;
        let decimals = number(&argument.decimals)?;
        if let Some(decimals) = decimals.as_ref().filter(|_| value.ty() != Types::REAL) {
            let message = message!("decimals-of-no-real", found = self.a_value(value.ty()));
            return self.error_with(decimals.span, message, Some(message!("decimals-of-no-real.help")));
        }
        Some(Item { value, width, decimals })
    }

    pub(super) fn write(&mut self, name: &Name, arguments: &[Argument], ends_line: bool) -> Option<()> {
        let (span, arguments) = (self.body.span, self.after_file(arguments, "output")?);
        if self.program.book_style && !ends_line {
            return self.book_write(arguments);
        }
        if self.program.book_style && !self.program.fragment && !std::mem::replace(&mut self.usage.has_writeln, true) {
            let message = message!("writeln-in-book-style", name = name.text);
            let help = message!("writeln-in-book-style.help");
            return self.error_with(name.span, message, Some(help));
        }
        let (mut follows_integer, mut has_warned) = (false, false);
        for argument in arguments {
            self.releasing(|this| {
                let item = this.item(argument);
                let is_integer = item.as_ref().is_some_and(|item| this.is_integer(item.value.ty()));
                let runs_on =
                    std::mem::replace(&mut follows_integer, is_integer) && is_integer && argument.width.is_none();
                if runs_on && !std::mem::replace(&mut has_warned, true) {
                    let help = message!("numbers-run-together.help");
                    this.warn(argument.value.span, message!("numbers-run-together"), help);
                }
                this.write_item(item?)
            });
        }
        if ends_line {
            self.emit_call(call!(span, Primitive::WriteLine));
        }
        Some(())
    }

    /// The values with one space between them, then the end of the line.
    fn book_write(&mut self, arguments: &[Argument]) -> Option<()> {
        let span = self.body.span;
        let items: Vec<_> = arguments.iter().map(|argument| self.item(argument)).collect();
        let items: Vec<_> = items.into_iter().collect::<Option<_>>()?;
        if !items.is_empty() && items.iter().all(|item| self.is_integer(item.value.ty()) && item.width.is_none()) {
            let values = items
                .into_iter()
                .map(|item| self.as_ordinal(item.value).map(typed::Argument::Value))
                .collect::<Option<_>>()?;
            return {
                self.list_call(Primitive::WriteList, values);
                Some(())
            };
        }
        for (position, item) in items.into_iter().enumerate() {
            if position > 0 {
                self.write_item(Item::bare(Expression::word(b' '.into(), Types::CHAR, span).into()));
            }
            self.write_item(item);
        }
        self.emit_call(call!(span, Primitive::WriteLine));
        Some(())
    }

    pub(super) fn write_line(&mut self, value: Operand) -> Option<()> {
        self.write_item(Item::bare(value))?;
        self.emit_call(call!(self.body.span, Primitive::WriteLine));
        Some(())
    }

    fn write_item(&mut self, Item { value, width, decimals }: Item) -> Option<()> {
        let span = value.span();
        let ty = self.types().host(value.ty());
        let padded = width.clone().unwrap_or(Expression::integer(0, span));
        let call = match (self.types().kind(ty), value) {
            (TypeKind::Integer, Operand::Scalar(n)) => call!(span, Primitive::WriteInteger, n, padded),
            (TypeKind::Char, Operand::Scalar(c)) => call!(span, Primitive::WriteChar, c, padded),
            (TypeKind::Boolean, Operand::Scalar(truth)) => call!(span, "XWRBOO", truth, padded),
            (TypeKind::Real, Operand::Scalar(x)) => {
                let (width, decimals) = real_format(width, decimals, span);
                call!(span, "XWRREA", x, width, decimals)
            }
            (TypeKind::Enumeration(_), Operand::Scalar(value)) => call!(span, "XWRNAM", self.spelling(value)?, padded),
            (_, Operand::Text(text, _)) if !text.is_empty() => {
                let length = text.len() as i32;
                call!(span, Primitive::WriteText, self.bare_text(Operand::Text(text, span))?, length, padded)
            }
            (TypeKind::String(_), text) => call!(span, "XWRSTR", self.string(text)?, padded),
            (_, other) => match self.characters(ty) {
                Some((count, true)) => call!(span, "XCWRIT", other.into_place()?, count, padded),
                Some((count, false)) => call!(span, Primitive::WriteText, other.into_place()?, count, padded),
                None => {
                    return self.error_with(
                        span,
                        message!("unprintable-type", found = self.a_value(ty)),
                        self.by_parts(ty),
                    );
                }
            },
        };
        self.emit_call(call);
        Some(())
    }

    /// The name of a value of an enumeration or a truth value: an element of a hidden array of strings.
    fn spelling(&mut self, value: Expression) -> Option<Place> {
        let (ty, span) = (self.types().host(value.ty), value.span);
        if !self.made.spellings.contains_key(&ty) {
            let names = match self.types().kind(ty) {
                TypeKind::Enumeration(names) => names.clone(),
                _ => vec!["FALSE".to_owned(), "TRUE".to_owned()],
            };
            let room = names.iter().map(String::len).max()?.min(LONGEST as usize);
            let padded = |name: &String| {
                string_bytes(name.as_bytes(), LONGEST).into_iter().chain(std::iter::repeat(0)).take(room + 1)
            };
            let bytes = names.iter().flat_map(padded).collect();
            let element = self.shared_type(TypeKind::String(room as u8));
            let table = self.shared_type(TypeKind::Array { index: ty, element });
            let name = format!("names{}", self.made.spellings.len() + 1);
            let variable = typed::Variable {
                name,
                span,
                ty: table,
                owner: MAIN,
                storage: Storage::Static(Some(bytes)),
                hidden: true,
            };
            self.made.spellings.insert(ty, self.program.variables.push(variable));
        }
        self.index(self.place_of(self.made.spellings[&ty], span), vec![value], span)
    }

    pub(super) fn str(&mut self, name: &Name, arguments: &[Argument], span: Span) -> Option<()> {
        let [item, target] = arguments else {
            return self.miscounted(name, message!("arguments-of-str"), arguments, span);
        };
        let Item { value, width, decimals } = self.item(item)?;
        let (target, _) = self.plain(std::slice::from_ref(target)).and_then(|target| self.changed_string(target[0]))?;
        let (text, padded) = (self.scratch(Types::STRING, span), width.clone().unwrap_or(Expression::integer(0, span)));
        let call = match (self.types().kind(self.types().host(value.ty())), value) {
            (TypeKind::Integer, Operand::Scalar(n)) => call!(span, "XSTINT", text.clone(), n, padded),
            (TypeKind::Real, Operand::Scalar(x)) => {
                let (width, decimals) = real_format(width, decimals, span);
                call!(span, "XSTREA", text.clone(), x, width, decimals)
            }
            (TypeKind::Enumeration(_), Operand::Scalar(value)) => {
                call!(span, "XSTNAM", text.clone(), self.spelling(value)?, padded)
            }
            (TypeKind::Boolean, Operand::Scalar(truth)) => {
                let name = self.spelling(truth)?;
                self.copy(text.clone(), name);
                call!(span, "XSPAD", text.clone(), padded)
            }
            (_, other) => return self.mismatch(&other, message!("a-number")),
        };
        self.emit_call(call);
        self.copy(target, text);
        Some(())
    }

    pub(super) fn val(
        &mut self,
        text: &tree::Expression,
        number: &tree::Expression,
        code: Option<&tree::Expression>,
    ) -> Option<()> {
        let (span, text, number) = (self.body.span, self.string_argument(text)?, self.changed(number)?);
        let code = match code {
            Some(code) => self.changed(code)?,
            None => self.scratch(Types::INTEGER, span),
        };
        if !self.is_integer(code.ty) {
            return self.mismatch(&Operand::Large(code), message!("a-position-variable"));
        }
        let value = match self.types().host(number.ty) {
            Types::INTEGER => call!(span, "XVINT", text, code).giving(Types::INTEGER),
            Types::REAL => call!(span, "XVAL", text, code).giving(Types::REAL),
            _ => return self.mismatch(&Operand::Large(number), message!("a-number-variable")),
        };
        self.store(number, value.into())
    }
}
