//! Procedural types: variables whose values are routines.
//!
//! Only a routine of the outermost level can be such a value, so it needs no surrounding record, and a number is enough to
//! name it. The whole program is known, and with it every routine that `@` is ever applied to. A call through a variable
//! is therefore a call of a *dispatcher*, which chooses among those with a CASE:
//!
//! ```text
//! op(2, 3)        function operation(a, b, which): integer;
//!                 begin case which of 1: result := add(a, b); 2: result := times(a, b) end end
//! ```
//!
//! This is called defunctionalisation. No later phase has to know of it, and the optimiser sees every call.

use std::rc::Rc;

use indexmap::IndexMap;
use sicpas_base::word::MAXINT;
use sicpas_base::{Span, message};

use super::Checker;
use super::routines::{Formal, Signature};
use super::typed::{Argument, Arm, Call, Callee, Expression, ExpressionKind, Routine, StatementKind, Storage};
use super::types::{TypeId, TypeKind, Types};
use crate::fault::FaultKind;
use crate::ids::{MAIN, RoutineId, VariableId};
use crate::primitive::Primitive;
use crate::syntax::tree::{self, Name, Passing};

/// The procedural types so far. Two with congruent headings are one.
pub(super) type Procedurals = IndexMap<TypeId, Procedural>;

pub(super) struct Procedural {
    signature: Rc<Signature>,
    /// Where it was first met.
    span: Span,
    /// It is made for the first call.
    dispatcher: Option<RoutineId>,
}

impl Checker {
    pub(super) fn procedural_type(&mut self, heading: &tree::Heading) -> TypeId {
        let signature = self.signature(heading);
        self.type_of_routines(signature, heading.name.span)
    }

    fn type_of_routines(&mut self, signature: Rc<Signature>, span: Span) -> TypeId {
        if let Some((&ty, _)) = self.procedurals.iter().find(|(_, known)| self.congruent(&known.signature, &signature))
        {
            return ty;
        }
        let ty =
            self.program.types.add(TypeKind::Procedural { heading: self.heading_text(&signature), values: Vec::new() });
        self.procedurals.insert(ty, Procedural { signature, span, dispatcher: None });
        ty
    }

    /// `function(integer; var real): char`.
    fn heading_text(&self, signature: &Signature) -> String {
        let parameter = |(_, formal): &(Name, Formal)| match formal {
            Formal::Data(Passing::Value, ty) => self.types().describe(*ty),
            Formal::Data(Passing::Var, ty) => format!("var {}", self.types().describe(*ty)),
            Formal::Data(Passing::Const, ty) => format!("const {}", self.types().describe(*ty)),
            Formal::Routine(inner) => self.heading_text(inner),
        };
        let parameters: Vec<_> = signature.parameters.iter().map(parameter).collect();
        let list = if parameters.is_empty() { String::new() } else { format!("({})", parameters.join("; ")) };
        match signature.returns {
            Some(ty) => format!("function{list}: {}", self.types().describe(ty)),
            None => format!("procedure{list}"),
        }
    }

    pub(super) fn is_procedural(&self, ty: TypeId) -> bool {
        self.procedurals.contains_key(&ty)
    }

    /// `@routine`. The program's own number is 0, which is therefore free to be `nil`.
    pub(super) fn routine_value(&mut self, routine: RoutineId, span: Span) -> Option<Expression> {
        let name = self.program.routines[routine].name.clone();
        if self.program.routines[routine].parent != Some(MAIN) {
            let help = message!("nested-routine-value.help");
            return self.error_with(span, message!("nested-routine-value", name), Some(help));
        }
        let ty = self.type_of_routines(Rc::clone(&self.routines.signatures[&routine]), span);
        self.program.types.add_routine(ty, routine.raw() as i32, name);
        self.note_passed(routine);
        Some(Expression::word(routine.raw() as i32, ty, span))
    }

    /// What to call for a value of a procedural type, and the last argument of that call.
    pub(super) fn dispatch(&mut self, value: Expression) -> Option<((Callee, Rc<Signature>), Expression)> {
        let (ty, span) = (value.ty, value.span);
        let Procedural { signature, span: declared, dispatcher } = self.procedurals.get_mut(&ty)?;
        let (signature, declared) = (Rc::clone(signature), *declared);
        let routine = *dispatcher.get_or_insert(self.program.routines.next_idx());
        if routine == self.program.routines.next_idx() {
            let name = Some(self.types().describe(ty)).filter(|name| !name.contains(['(', ':']));
            self.declare_dispatcher(Name { text: name.unwrap_or("dispatch".to_owned()), span: declared }, &signature);
        }
        let which = Expression::new(ExpressionKind::Checked(Box::new(value), (1, MAXINT), FaultKind::Nil), ty, span);
        Some(((Callee::Routine(routine), signature), which))
    }

    /// Its parameters are those of the type, as the routines take them, and then the routine's number.
    fn declare_dispatcher(&mut self, name: Name, signature: &Signature) {
        let (span, returns) = (name.span, signature.returns);
        let routine = Routine {
            name: name.text.clone(),
            span,
            parent: Some(MAIN),
            level: 2,
            returns,
            begin: span,
            end: span,
            ..Routine::default()
        };
        let routine = self.program.routines.push(routine);
        let outer = (std::mem::replace(&mut self.here, routine), std::mem::take(&mut self.body));
        if let Some(ty) = returns {
            self.declare_result(&name, ty);
            self.usage.set.extend(self.result_of(routine));
        }
        for (name, formal) in &signature.parameters {
            match *formal {
                Formal::Data(_, ty) if self.is_schema(ty) => self.schema_parameter(name, ty, false),
                Formal::Data(passing, ty) if passing == Passing::Var || self.types().scalar(ty).is_none() => {
                    self.new_parameter(name, ty, Storage::Reference)
                }
                Formal::Data(_, ty) => self.new_parameter(name, ty, Storage::Automatic),
                Formal::Routine(_) => self.new_parameter(name, Types::ROUTINE, Storage::Automatic),
            };
        }
        self.new_parameter(&Name { text: "which".to_owned(), span }, Types::INTEGER, Storage::Automatic);
        (self.here, self.body) = outer;
    }

    /// Once the whole program has been seen, and with it every value.
    pub(super) fn write_dispatchers(&mut self) {
        let dispatchers: Vec<(TypeId, Span, Option<RoutineId>)> =
            self.procedurals.iter().map(|(&ty, it)| (ty, it.span, it.dispatcher)).collect();
        for (ty, span, dispatcher) in dispatchers {
            let (Some(dispatcher), TypeKind::Procedural { values, .. }) = (dispatcher, self.types().kind(ty).clone())
            else {
                continue;
            };
            let outer = std::mem::replace(&mut self.body.span, span);
            let arms = values.iter().map(|&(number, _)| Arm {
                ranges: vec![(number, number)],
                body: self.nested(|this| this.pass_on(dispatcher, RoutineId::from_raw(number as u32), span)),
            });
            let arms: Vec<_> = arms.collect();
            let wild = call!(span, Primitive::Fault, FaultKind::WildAddress as i32, Expression::real(0.0, span));
            let otherwise = self.nested(|this| this.emit_call(wild));
            if let Some(&which) = self.program.routines[dispatcher].parameters.last() {
                let choice = StatementKind::Case(self.place_of(which, span).load(), arms, otherwise);
                self.program.routines[dispatcher].body = self.nested(|this| this.emit(choice));
            }
            self.body.span = outer;
        }
    }

    /// Calls a routine with the dispatcher's own arguments.
    fn pass_on(&mut self, dispatcher: RoutineId, routine: RoutineId, span: Span) {
        let Routine { parameters, result, .. } = &self.program.routines[dispatcher];
        let argument = |&parameter: &VariableId| match &self.program.variables[parameter] {
            variable if variable.storage == Storage::Reference => Argument::Address(self.place_of(parameter, span)),
            variable if variable.ty == Types::ROUTINE => Argument::Parameter(parameter),
            _ => Argument::Value(self.place_of(parameter, span).load()),
        };
        let arguments = parameters[..parameters.len() - 1].iter().map(argument).collect();
        let call = Call { callee: Callee::Routine(routine), arguments, span };
        self.usage.calls.push((dispatcher, Some(routine), span));
        match result.map(|result| self.place_of(result, span)) {
            Some(result) => self.emit(StatementKind::Assign(result.clone(), call.giving(result.ty))),
            None => self.emit_call(call),
        }
    }
}
