//! Files, as calls of the library's `files.pas`.
//!
//! A file variable is the record that is described there: a few words of state, and then the buffer variable. `input` and
//! `output` are hidden variables of that kind, but `read` and `write` pass them by, and go straight to the standard
//! devices, unless the program may have connected them to something else.

use sicpas_base::{Span, message};

use super::Checker;
use super::expressions::Operand;
use super::names::Found;
use super::predefined::{FileFunction, FileProcedure, Predefined, Stream};
use super::scope::Meaning;
use super::typed::{Expression, Place, StatementKind, Storage, Variable};
use super::types::{FILE_STATE, TypeId, TypeKind, Types};
use crate::ids::MAIN;
use crate::operator::Relation;
use crate::primitive::Primitive;
use crate::syntax::tree::{self, Argument, ExpressionKind as Written, Name};

/// The file that a statement works on, unless that is the standard device itself.
pub(super) type Channel = Option<Place>;

impl Checker {
    pub(super) fn file_type(&mut self, component: &tree::Type) -> Option<TypeId> {
        let ty = self.denoted(component);
        if self.holds_a_file(ty) {
            return self.error(component.span, message!("file-of-files"));
        }
        Some(self.program.types.add(TypeKind::File(Some(ty))))
    }

    /// Whether a type is a file, or has one among its parts.
    pub(super) fn holds_a_file(&self, ty: TypeId) -> bool {
        matches!(self.types().kind(ty), TypeKind::File(_)) || self.made.with_files.contains(&ty)
    }

    /// A file is never copied, as two variables would then disagree about its state.
    pub(super) fn refuse_file(&mut self, ty: TypeId, span: Span) -> Option<()> {
        if !self.holds_a_file(ty) {
            return Some(());
        }
        let help = message!("file-copied.help");
        self.error_with(span, message!("file-copied"), Some(help))
    }

    /// `input`, `output` or `stderr`, which start open.
    pub(super) fn standard_file(&mut self, stream: Stream, span: Span) -> Place {
        let (name, mode, source) = match stream {
            Stream::Input => ("input", 1, 1),
            Stream::Output => ("output", 2, 1),
            Stream::Errors => ("stderr", 2, 2),
        };
        let mut bytes = vec![0; FILE_STATE as usize + 1];
        (bytes[2], bytes[5]) = (mode, source);
        self.hidden_global(name, Types::TEXT, Some(bytes), span)
    }

    /// The same where it is used as a variable, after which it may lead anywhere.
    pub(super) fn standard_file_variable(&mut self, stream: Stream, span: Span) -> Place {
        self.found.redirects_input |= stream == Stream::Input;
        self.found.redirects_output |= stream == Stream::Output;
        self.standard_file(stream, span)
    }

    /// The one hidden variable of this name, which lasts for the whole run.
    pub(super) fn hidden_global(&mut self, name: &str, ty: TypeId, first: Option<Vec<u8>>, span: Span) -> Place {
        let variable = *self.made.globals.entry(name.to_owned()).or_insert_with(|| {
            let (name, storage) = (name.to_owned(), Storage::Static(first));
            self.program.variables.push(Variable { name, span, ty, owner: MAIN, storage, hidden: true })
        });
        self.place_of(variable, span)
    }

    /// The standard file that an expression names, if it does. In a fragment, `READ(OUTPUT)` has a variable.
    pub(super) fn stream_named(&self, written: &tree::Expression) -> Option<Stream> {
        match self.named_by(written)? {
            Found::Predefined(Predefined::File(stream)) => Some(stream),
            _ => None,
        }
    }

    /// The type of a variable or of a part of one, found without checking anything.
    pub(super) fn type_of_variable(&self, written: &tree::Expression) -> Option<TypeId> {
        let types = self.types();
        match (self.named_by(written), &written.kind) {
            (Some(Found::Declared(Meaning::Variable(variable))), _) => Some(self.program.variables[variable].ty),
            (Some(Found::Field(place)), _) => Some(place.ty),
            (Some(Found::Predefined(Predefined::File(_))), _) => Some(Types::TEXT),
            (None, Written::Field(record, name)) => Some(self.field_of(self.type_of_variable(record)?, &name.text)?.ty),
            (None, Written::Target(pointer)) => match *types.kind(self.type_of_variable(pointer)?) {
                TypeKind::Pointer(target) => Some(target),
                _ => None,
            },
            (None, Written::Element(array, subscripts)) => {
                subscripts.iter().try_fold(self.type_of_variable(array)?, |ty, _| match *types.kind(ty) {
                    TypeKind::Array { element, .. } | TypeKind::Schema { element, .. } => Some(element),
                    _ => None,
                })
            }
            _ => None,
        }
    }

    /// The file that comes first among the arguments, or else `usual`; and the other arguments.
    pub(super) fn channel<'t>(
        &mut self,
        arguments: &'t [Argument],
        usual: Stream,
    ) -> Option<(Channel, &'t [Argument])> {
        let span = self.body.span;
        let first = arguments.first().filter(|first| first.width.is_none()).map(|first| &first.value);
        let is_file = |this: &Self, first| {
            this.type_of_variable(first).is_some_and(|ty| matches!(this.types().kind(ty), TypeKind::File(_)))
        };
        let rest = match first.map(|first| (first, self.stream_named(first))) {
            Some((_, Some(stream))) if stream == usual => &arguments[1..],
            Some((_, Some(_))) if self.program.fragment => arguments,
            Some((first, Some(stream))) if (stream == Stream::Input) != (usual == Stream::Input) => {
                let (file, name) = (usual.name(), stream.name());
                return self.error(first.span, message!("wrong-file", file, name));
            }
            Some((first, _)) if is_file(self, first) => return Some((Some(self.file(first)?), &arguments[1..])),
            _ => arguments,
        };
        let is_redirected = match usual {
            Stream::Input => self.assumed.redirects_input || self.is_quiet(),
            _ => self.assumed.redirects_output,
        };
        Some((is_redirected.then(|| self.standard_file(usual, span)), rest))
    }

    /// A file variable, found once. Naming a standard file here does not connect it to anything.
    pub(super) fn file(&mut self, written: &tree::Expression) -> Option<Place> {
        if let Some(stream) = self.stream_named(written) {
            return Some(self.standard_file(stream, written.span));
        }
        match self.structure(written)? {
            Operand::Large(place) if matches!(self.types().kind(place.ty), TypeKind::File(_)) => {
                Some(self.evaluate_once(place))
            }
            other => self.mismatch(&other, message!("a-file")),
        }
    }

    /// The type of the components, unless the file is a text.
    pub(super) fn component_of(&self, file: &Place) -> Option<TypeId> {
        if let TypeKind::File(component) = *self.types().kind(file.ty) { component } else { None }
    }

    pub(super) fn buffer_of(&self, file: Place) -> Place {
        let (ty, span) = (self.component_of(&file).unwrap_or(Types::CHAR), file.span);
        file.field("buffer", FILE_STATE, ty, span)
    }

    /// `f^`.
    pub(super) fn buffer_variable(&mut self, file: Place, span: Span) -> Place {
        let reference = self.borrow(file.ty, Storage::Reference);
        let bound = self.place_of(reference, span);
        let statements = self.nested(|this| {
            this.emit(StatementKind::Bind(reference, file));
            this.emit_call(call!(span, "XFLOOK", bound.clone()));
        });
        self.buffer_of(Place { kind: super::typed::PlaceKind::Computed(statements, reference), ..bound })
    }

    /// Whether `{$I-}` is in force. It is not in a program that never asks what went wrong.
    fn is_quiet(&self) -> bool {
        self.assumed.asks_ioresult && self.switches.at(self.body.span).quiet_files
    }

    /// Emits what `work` does to a file. Under `{$I-}`, a failure leaves its code for `ioresult`.
    pub(super) fn on_file(&mut self, file: Option<&Place>, work: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        let Some(file) = file.filter(|_| self.is_quiet()) else { return work(self) };
        let span = self.body.span;
        let status = self.hidden_global("ioresult", Types::INTEGER, None, span);
        self.emit_call(call!(span, "XFHUSH", file.clone(), status.clone().load()));
        work(self)?;
        self.emit(StatementKind::Assign(status, call!(span, "XFDONE", file.clone()).giving(Types::INTEGER)));
        Some(())
    }

    /// A routine's own files start closed and nameless, whatever an earlier record has left in their place.
    pub(super) fn prepare_files(&mut self, variable: Place) {
        if !self.holds_a_file(variable.ty) {
            return;
        }
        if matches!(self.types().kind(variable.ty), TypeKind::File(_) | TypeKind::Array { .. } | TypeKind::Record(_)) {
            self.note_set(&variable);
        }
        if self.here != MAIN {
            let size = self.types().size(variable.ty) as i32;
            self.emit_call(call!(self.body.span, Primitive::Clear, variable, size));
        }
    }

    /// A file in the program's heading starts with its own name.
    pub(super) fn name_program_parameters(&mut self, names: &[Name]) {
        for name in names {
            let Some(Found::Declared(Meaning::Variable(variable))) = self.meaning(name) else { continue };
            let file = self.place_of(variable, name.span);
            if let TypeKind::File(_) = self.types().kind(file.ty)
                && let Some(text) = self.string(Operand::Text(name.text.clone().into_bytes(), name.span))
            {
                self.program.files.push(name.text.clone());
                self.emit_call(call!(self.body.span, "XFNAME", file, text));
            }
        }
    }

    pub(super) fn file_function(
        &mut self,
        function: FileFunction,
        name: &Name,
        arguments: &[Argument],
        span: Span,
    ) -> Option<Expression> {
        use FileFunction::*;
        let ty = if matches!(function, Position | Size | IoResult) { Types::INTEGER } else { Types::BOOLEAN };
        let mut direct = None;
        let mut checked = None;
        let place = self.computed(ty, span, |this, result| {
            checked = this.ask_file(function, name, arguments, span).and_then(|(file, question)| {
                if this.body.statements.is_empty() && function != IoResult && (file.is_none() || !this.is_quiet()) {
                    direct = Some(question);
                    return Some(());
                }
                this.on_file(file.as_ref(), |this| {
                    this.emit(StatementKind::Assign(result, question));
                    Some(())
                })
            });
            if function == IoResult {
                let status = this.hidden_global("ioresult", Types::INTEGER, None, span);
                this.emit(StatementKind::Assign(status, Expression::integer(0, span)));
            }
        });
        checked.map(|()| direct.unwrap_or(place.load()))
    }

    /// The file that a function is about, and the call that answers it.
    fn ask_file(
        &mut self,
        function: FileFunction,
        name: &Name,
        arguments: &[Argument],
        span: Span,
    ) -> Option<(Channel, Expression)> {
        use FileFunction::*;
        let (file, call) = match function {
            IoResult => {
                let [] = self.exactly(name, arguments, span)?;
                self.found.asks_ioresult = true;
                return Some((None, self.hidden_global("ioresult", Types::INTEGER, None, span).load()));
            }
            Position | Size => {
                let [written] = self.exactly(name, arguments, span)?;
                let file = self.file_of_kind(written, name, false)?;
                let call = call!(span, "XFPOS", file.clone(), i32::from(function == Size));
                return Some((Some(file), call.giving(Types::INTEGER)));
            }
            _ => {
                let file = self.only_file(Stream::Input, name, arguments, span)?;
                match (function, file) {
                    (Eof, None) => {
                        let next = call!(span, Primitive::Peek).giving(Types::INTEGER);
                        return Some((None, next.compare_with_zero(Relation::Less, span)));
                    }
                    (Eof, Some(file)) => (Some(file.clone()), call!(span, "XFEOF", file)),
                    (Eoln, None) => (None, call!(span, "XEOLN")),
                    (_, file) => {
                        let file = file.unwrap_or_else(|| self.standard_file(Stream::Input, span));
                        self.require_kind(&file, name, true)?;
                        let call = match function {
                            Eoln => call!(span, "XFEOLN", file.clone()),
                            _ => call!(span, "XFSKIP", file.clone(), i32::from(function == SeekEof)),
                        };
                        (Some(file), call)
                    }
                }
            }
        };
        Some((file, call.giving(Types::BOOLEAN)))
    }

    /// The file of a routine that takes no other argument.
    pub(super) fn only_file(
        &mut self,
        usual: Stream,
        name: &Name,
        arguments: &[Argument],
        span: Span,
    ) -> Option<Channel> {
        let (file, rest) = self.channel(arguments, usual)?;
        let Some(first) = rest.first() else { return Some(file) };
        self.operand(&first.value)?;
        self.miscounted(name, message!("arguments-of-file"), arguments, span)
    }

    fn file_of_kind(&mut self, written: &tree::Expression, name: &Name, wants_text: bool) -> Option<Place> {
        let file = self.file(written)?;
        self.require_kind(&file, name, wants_text).map(|()| file)
    }

    pub(super) fn require_kind(&mut self, file: &Place, name: &Name, wants_text: bool) -> Option<()> {
        let (name, ty) = (&name.text, self.types().describe(file.ty));
        match (self.component_of(file), wants_text) {
            (Some(_), true) => self.error(file.span, message!("needs-a-text", name, ty)),
            (None, false) => self.error(file.span, message!("needs-a-typed-file", name)),
            _ => Some(()),
        }
    }

    pub(super) fn file_procedure(
        &mut self,
        procedure: FileProcedure,
        name: &Name,
        arguments: &[Argument],
        span: Span,
    ) -> Option<()> {
        use FileProcedure::*;
        let values = self.plain(arguments)?;
        let takes_two = matches!(procedure, Assign | Rename | Seek);
        let (written, second) = match values[..] {
            [file] if !takes_two => (file, None),
            // Several Pascals take the name as they open the file.
            [file, second] if takes_two || matches!(procedure, Reset | Rewrite) => (file, Some(second)),
            _ => {
                return self.miscounted(
                    name,
                    super::calls::argument_count(1 + usize::from(takes_two)),
                    arguments,
                    span,
                );
            }
        };
        if let Some(stream) = self.stream_named(written).filter(|_| !matches!(procedure, Get | Put)) {
            self.standard_file_variable(stream, span);
        }
        let file = match procedure {
            Append => self.file_of_kind(written, name, true)?,
            Seek | Truncate => self.file_of_kind(written, name, false)?,
            _ => self.file(written)?,
        };
        if let (Assign | Reset | Rewrite, Some(path)) = (procedure, second) {
            let path = self.string_argument(path)?;
            self.emit_call(call!(span, "XFNAME", file.clone(), path));
        }
        let (size, padding) = match self.component_of(&file) {
            // So that a `file of byte` can be any file at all.
            Some(ty) if self.is_integer(ty) && matches!(self.types().bounds(ty), Some((0.., ..=255))) => {
                (1, self.types().size(ty) as i32 - 1)
            }
            Some(ty) => (self.types().size(ty) as i32, 0),
            None => (0, 0),
        };
        let call = match procedure {
            Assign => return Some(()),
            Reset => call!(span, "XFOPEN", file.clone(), 0, size, padding),
            Rewrite => call!(span, "XFOPEN", file.clone(), 1, size, padding),
            Append => call!(span, "XFOPEN", file.clone(), 2, size, padding),
            Close => call!(span, "XFSHUT", file.clone()),
            Get => call!(span, "XFGET", file.clone()),
            Put => call!(span, "XFPUT", file.clone()),
            Truncate => call!(span, "XFCUT", file.clone()),
            Erase => call!(span, "XFDROP", file.clone()),
            Seek => call!(span, "XFSEEK", file.clone(), self.integer(second?)?),
            Rename => call!(span, "XFMOVE", file.clone(), self.string_argument(second?)?),
        };
        self.on_file(Some(&file), |this| {
            this.emit_call(call);
            Some(())
        })
    }
}
