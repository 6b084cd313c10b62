//! `write` becomes one call for each item, chosen by its type, and `str` does the same with a string.
//!
//! In the book's style a list of integers is a single call of XWRITE, as in Fig. 5.22. What goes to a file is first spelt by
//! the routines of `str`.

use sicpas_base::{Span, message};

use super::Checker;
use super::expressions::Operand;
use super::files::Channel;
use super::predefined::Stream;
use super::strings::{LONGEST, string_bytes};
use super::typed::{self, Call, Expression, Place, Storage};
use super::types::{TypeId, TypeKind, Types};
use crate::ids::MAIN;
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
    /// `page`, and `flush`, which has nothing to do for the standard output.
    pub(super) fn control_output(
        &mut self,
        is_page: bool,
        name: &Name,
        arguments: &[Argument],
        span: Span,
    ) -> Option<()> {
        let file = self.only_file(Stream::Output, name, arguments, span)?;
        self.on_file(file.as_ref(), |this| match &file {
            Some(file) if !is_page => {
                this.emit_call(call!(span, "XFSAVE", file.clone()));
                Some(())
            }
            _ if is_page => this.write_item(Item::bare(Expression::word(12, Types::CHAR, span).into()), &file),
            _ => Some(()),
        })
    }

    pub(super) fn list_call(&mut self, primitive: Primitive, arguments: Vec<typed::Argument>) {
        if !arguments.is_empty() {
            self.emit_call(Call { callee: primitive.into(), arguments, span: self.body.span });
        }
    }

    pub(super) fn by_parts(&self, ty: TypeId) -> Option<sicpas_base::Message> {
        match self.types().kind(ty) {
            TypeKind::Array { .. } => Some(message!("unreadable-type.array")),
            TypeKind::Record(_) => Some(message!("unreadable-type.record")),
            TypeKind::Boolean => Some(message!("unreadable-type.enumeration")),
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
        let (file, arguments) = self.channel(arguments, Stream::Output)?;
        self.on_file(file.as_ref(), |this| match &file {
            Some(typed) if this.component_of(typed).is_some() && !ends_line => this.write_components(typed, arguments),
            Some(typed) if this.component_of(typed).is_some() => this.require_kind(typed, name, true),
            _ if this.program.book_style && !ends_line => this.book_write(arguments, &file),
            _ => this.write_text(name, arguments, ends_line, &file),
        })
    }

    /// `f^ := value; put(f)`.
    fn write_components(&mut self, file: &Place, arguments: &[Argument]) -> Option<()> {
        let buffer = self.buffer_of(file.clone());
        for written in self.plain(arguments)? {
            let value = self.operand_for(written, buffer.ty)?;
            self.store(buffer.clone(), value)?;
            self.emit_call(call!(written.span, "XFPUT", file.clone()));
        }
        Some(())
    }

    fn end_line(&mut self, file: &Channel) {
        let span = self.body.span;
        self.emit_call(match file {
            Some(file) => call!(span, "XFCHAR", file.clone(), 10, 0),
            None => call!(span, Primitive::WriteLine),
        });
    }

    fn write_text(&mut self, name: &Name, arguments: &[Argument], ends_line: bool, file: &Channel) -> Option<()> {
        if self.program.book_style && !self.program.fragment && !std::mem::replace(&mut self.usage.has_writeln, true) {
            let message = message!("writeln-in-book-style", name = name.text);
            let help = message!("writeln-in-book-style.help");
            return self.error_with(name.span, message, Some(help));
        }
        let (mut follows_integer, mut has_warned) = (false, false);
        for argument in arguments {
            self.releasing(|this| {
                let item = this.item(argument);
                let is_integer = item.as_ref().is_some_and(|item| this.is_whole(item.value.ty()));
                let runs_on =
                    std::mem::replace(&mut follows_integer, is_integer) && is_integer && argument.width.is_none();
                if runs_on && !std::mem::replace(&mut has_warned, true) {
                    let help = message!("numbers-run-together.help");
                    this.warn(argument.value.span, message!("numbers-run-together"), help);
                }
                this.write_item(item?, file)
            });
        }
        if ends_line {
            self.end_line(file);
        }
        Some(())
    }

    /// The values with one space between them, then the end of the line.
    fn book_write(&mut self, arguments: &[Argument], file: &Channel) -> Option<()> {
        let span = self.body.span;
        let items: Vec<_> = arguments.iter().map(|argument| self.item(argument)).collect();
        let items: Vec<_> = items.into_iter().collect::<Option<_>>()?;
        if file.is_none()
            && !items.is_empty()
            && items.iter().all(|item| self.is_integer(item.value.ty()) && item.width.is_none())
        {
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
                self.write_item(Item::bare(Expression::word(b' '.into(), Types::CHAR, span).into()), file);
            }
            self.write_item(item, file);
        }
        self.end_line(file);
        Some(())
    }

    pub(super) fn write_line(&mut self, value: Operand) -> Option<()> {
        self.write_item(Item::bare(value), &None)?;
        self.emit_call(call!(self.body.span, Primitive::WriteLine));
        Some(())
    }

    fn write_to_file(&mut self, Item { value, width, decimals }: Item, file: Place) -> Option<()> {
        let (span, ty) = (value.span(), self.types().host(value.ty()));
        let (value, width) = match width {
            Some(width) if width.calls => (self.kept_operand(value), Some(self.kept(width))),
            width => (value, width),
        };
        let padded = width.clone().unwrap_or(Expression::integer(0, span));
        let call = match (self.types().kind(ty), self.characters(ty), value) {
            (TypeKind::Char, _, Operand::Scalar(c)) => call!(span, "XFCHAR", file, c, padded),
            (_, _, Operand::Text(text, _)) if text.len() > LONGEST as usize => {
                let length = text.len() as i32;
                call!(span, "XFTEXT", file, self.bare_text(Operand::Text(text, span))?, length, padded)
            }
            (TypeKind::String(_), _, text) => call!(span, "XFWSTR", file, self.string(text)?, padded),
            (_, Some((count, false)), Operand::Large(array)) => call!(span, "XFTEXT", file, array, count, padded),
            (_, Some((count, true)), Operand::Large(array)) => {
                let array = self.evaluate_once(array);
                let length = call!(span, "XCLEN", array.clone(), count).giving(Types::INTEGER);
                call!(span, "XFTEXT", file, array, length, padded)
            }
            (&TypeKind::Schema { element: Types::CHAR, .. }, _, Operand::Large(array)) => {
                call!(span, "XFTEXT", file, array, self.count_of(ty, span)?, padded)
            }
            (_, _, value) if self.is_whole(ty) || ty == Types::REAL || self.types().bounds(ty).is_some() => {
                let text = self.scratch(Types::STRING, span);
                self.spell(text.clone(), value, width, decimals)?;
                call!(span, "XFWSTR", file, text, padded)
            }
            _ => return self.unprintable(ty, span),
        };
        self.emit_call(call);
        Some(())
    }

    fn unprintable(&mut self, ty: TypeId, span: Span) -> Option<()> {
        self.error_with(span, message!("unprintable-type", found = self.a_value(ty)), self.by_parts(ty))
    }

    fn write_item(&mut self, item: Item, file: &Channel) -> Option<()> {
        if let Some(file) = file {
            return self.write_to_file(item, file.clone());
        }
        let Item { value, width, decimals } = item;
        let span = value.span();
        let ty = self.types().host(value.ty());
        let padded = width.clone().unwrap_or(Expression::integer(0, span));
        let call = match (self.types().kind(ty), value) {
            (TypeKind::Integer, Operand::Scalar(n)) => call!(span, Primitive::WriteInteger, n, padded),
            (_, Operand::Wide(n)) => call!(span, "XLWRIT", self.as_pair(*n), padded),
            (&TypeKind::Schema { element: Types::CHAR, .. }, Operand::Large(array)) => {
                call!(span, Primitive::WriteText, array, self.count_of(ty, span)?, padded)
            }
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
                None => return self.unprintable(ty, span),
            },
        };
        self.emit_call(call);
        Some(())
    }

    /// The name of a value of an enumeration or a truth value.
    fn spelling(&mut self, value: Expression) -> Option<Place> {
        let span = value.span;
        let names = self.spellings(self.types().host(value.ty), span)?;
        self.index(names, vec![value], span)
    }

    /// A hidden array of strings, with the name of each value.
    pub(super) fn spellings(&mut self, ty: TypeId, span: Span) -> Option<Place> {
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
        Some(self.place_of(self.made.spellings[&ty], span))
    }

    pub(super) fn str(&mut self, name: &Name, arguments: &[Argument], span: Span) -> Option<()> {
        let [item, target] = arguments else {
            return self.miscounted(name, message!("arguments-of-str"), arguments, span);
        };
        let Item { value, width, decimals } = self.item(item)?;
        let (target, _) = self.plain(std::slice::from_ref(target)).and_then(|target| self.changed_string(target[0]))?;
        let text = self.scratch(Types::STRING, span);
        self.spell(text.clone(), value, width, decimals)?;
        self.copy(target, text);
        Some(())
    }

    /// Leaves the spelling of a value in a string with full room.
    pub(super) fn spell(
        &mut self,
        text: Place,
        value: Operand,
        width: Option<Expression>,
        decimals: Option<Expression>,
    ) -> Option<()> {
        let span = text.span;
        let padded = width.clone().unwrap_or(Expression::integer(0, span));
        let call = match (self.types().kind(self.types().host(value.ty())), value) {
            (TypeKind::Integer, Operand::Scalar(n)) => call!(span, "XSTINT", text.clone(), n, padded),
            (TypeKind::Real, Operand::Scalar(x)) => {
                let (width, decimals) = real_format(width, decimals, span);
                call!(span, "XSTREA", text.clone(), x, width, decimals)
            }
            (TypeKind::Enumeration(_), Operand::Scalar(value)) => {
                call!(span, "XSTNAM", text.clone(), self.spelling(value)?, padded)
            }
            (_, Operand::Wide(n)) => {
                let n = self.as_pair(*n);
                self.emit_call(call!(span, "XLSTR", text.clone(), n));
                call!(span, "XSPAD", text.clone(), padded)
            }
            (TypeKind::Boolean, Operand::Scalar(truth)) => {
                let name = self.spelling(truth)?;
                self.copy(text.clone(), name);
                call!(span, "XSPAD", text.clone(), padded)
            }
            (_, other) => return self.mismatch(&other, message!("a-number")),
        };
        self.emit_call(call);
        Some(())
    }
}
