//! Calls of the program's own routines: each argument is matched with its parameter.

use std::rc::Rc;

use sicpas_base::{Message, Span, message};

use super::Checker;
use super::expressions::Operand;
use super::names::{Found, Wanted};
use super::predefined::Predefined;
use super::routines::{Formal, Signature};
use super::schemas::Dope;
use super::scope::Meaning;
use super::typed::{Argument, Call, Callee, ExpressionKind, Place, PlaceKind, Statement, StatementKind};
use super::types::{TypeId, Types};
use crate::ids::VariableId;
use crate::syntax::tree::{self, ExpressionKind as Written, Name, Passing};

/// A call before it is known whether its result is wanted.
struct Invocation {
    /// What works out some arguments ahead of the others.
    first: Vec<Statement>,
    call: Call,
    returns: Option<TypeId>,
    /// Variables given for VAR parameters that are stored differently, each with the copy that is passed in its stead.
    stand_ins: Vec<(Place, Place)>,
    /// What tidies up after the call.
    afterwards: Vec<Statement>,
}

/// What a call passes for its VAR parameters.
#[derive(Default)]
struct VarArguments {
    /// For each argument so far, the variable that it lets the callee change.
    variables: Vec<Option<VariableId>>,
    stand_ins: Vec<(Place, Place)>,
    dope: Dope,
}

/// "no arguments", "1 argument".
pub(super) fn argument_count(count: usize) -> Message {
    message!("argument-count", count)
}

impl Checker {
    /// A statement that is a name, with or without arguments.
    pub(super) fn procedure_call(&mut self, name: &Name, arguments: &[tree::Argument], span: Span) -> Option<()> {
        let found = self.resolve(name, Wanted::Routine)?;
        self.perform(found, name, arguments, span)
    }

    /// The same at the end of a fragment, where anything with a value is the fragment's value.
    pub(super) fn last_call(&mut self, name: &Name, arguments: &[tree::Argument], span: Span) -> Option<()> {
        let found = self.resolve(name, if arguments.is_empty() { Wanted::Last } else { Wanted::Routine })?;
        let is_procedure = matches!(found, Found::Predefined(Predefined::Procedure(_)))
            || self.callee(&found).is_some_and(|(_, signature)| signature.returns.is_none());
        if is_procedure {
            return self.perform(found, name, arguments, span);
        }
        let value =
            if arguments.is_empty() { self.value_of(found, name) } else { self.apply(found, name, arguments, span) }?;
        self.yield_value(value)
    }

    fn perform(&mut self, found: Found, name: &Name, arguments: &[tree::Argument], span: Span) -> Option<()> {
        match (self.callee(&found), &found) {
            (Some(callee), _) => {
                let invocation = self.invocation(callee, name, arguments, span)?;
                self.invoke_for_effect(invocation);
                Some(())
            }
            _ if self.is_routine_variable(&found) => {
                let value = self.value_of(found, name)?;
                self.invocation_through(value, name, arguments, span)
                    .map(|invocation| self.invoke_for_effect(invocation))
            }
            (None, &Found::Predefined(Predefined::Procedure(procedure))) => {
                self.standard_procedure(procedure, name, arguments, span)
            }
            (None, &Found::Predefined(Predefined::Function(function))) => {
                let value = self.standard_function(function, name, arguments, span)?;
                self.discard(value);
                Some(())
            }
            _ => self.misused(name, &found, message!("a-statement")),
        }
    }

    fn invoke_for_effect(&mut self, invocation: Invocation) {
        let large = invocation.returns.filter(|&ty| self.types().scalar(ty).is_none());
        let dropped = large.map(|ty| self.scratch(ty, invocation.call.span));
        self.invoke(invocation, dropped);
    }

    /// A statement that is `unit.name`, a field or an element, with or without arguments.
    pub(super) fn selected_procedure(
        &mut self,
        callee: &tree::Expression,
        arguments: &[tree::Argument],
        span: Span,
    ) -> Option<()> {
        if let Some((Some(unit), name)) = self.as_name(callee) {
            let found = self.qualified(unit, name)?;
            return self.perform(found, name, arguments, span);
        }
        let value = self.operand(callee)?;
        if !self.is_procedural(value.ty()) && arguments.is_empty() {
            let help = message!("selector-as-statement.help");
            return self.error_with(span, message!("selector-as-statement"), Some(help));
        }
        let name = Name { text: self.types().describe(value.ty()), span: callee.span };
        self.invocation_through(value, &name, arguments, span).map(|invocation| self.invoke_for_effect(invocation))
    }

    /// The same in an expression.
    pub(super) fn selected_function(
        &mut self,
        callee: &tree::Expression,
        arguments: &[tree::Argument],
        span: Span,
    ) -> Option<Operand> {
        if let Some((Some(unit), name)) = self.as_name(callee) {
            let found = self.qualified(unit, name)?;
            return self.apply(found, name, arguments, span);
        }
        let value = self.operand(callee)?;
        let name = Name { text: self.types().describe(value.ty()), span: callee.span };
        self.result_through(value, &name, arguments, span)
    }

    fn is_routine_variable(&self, found: &Found) -> bool {
        match found {
            Found::Declared(Meaning::Variable(variable)) => self.is_procedural(self.program.variables[*variable].ty),
            Found::Field(place) => self.is_procedural(place.ty),
            _ => false,
        }
    }

    /// A call of the routine that is the value of a variable.
    fn invocation_through(
        &mut self,
        value: Operand,
        name: &Name,
        arguments: &[tree::Argument],
        span: Span,
    ) -> Option<Invocation> {
        let (callee, which) = match value {
            Operand::Scalar(value) if self.is_procedural(value.ty) => self.dispatch(value)?,
            other => return self.mismatch(&other, message!("a-routine-variable")),
        };
        let mut invocation = self.invocation(callee, name, arguments, span)?;
        invocation.call.arguments.push(Argument::Value(which));
        Some(invocation)
    }

    fn result_through(
        &mut self,
        value: Operand,
        name: &Name,
        arguments: &[tree::Argument],
        span: Span,
    ) -> Option<Operand> {
        let invocation = self.invocation_through(value, name, arguments, span)?;
        if invocation.returns.is_none() {
            let (needed, is) = (message!("a-function"), message!("a-procedure"));
            return self.error(name.span, message!("misused-name", needed, is, name = name.text));
        }
        self.result(invocation)
    }

    /// Computes a value only for what its calls do.
    pub(super) fn discard(&mut self, value: Operand) {
        match value {
            Operand::Scalar(value) if value.calls => {
                let unused = self.scratch(value.ty, value.span);
                self.emit(StatementKind::Assign(unused, value));
            }
            Operand::Wide(wide) if wide.calls() => drop(self.kept_wide(*wide)),
            Operand::Large(place) => drop(self.evaluate_once(place)),
            _ => {}
        }
    }

    /// `name(arguments)` in an expression.
    pub(super) fn function_call(&mut self, name: &Name, arguments: &[tree::Argument], span: Span) -> Option<Operand> {
        let found = self.resolve(name, Wanted::Routine)?;
        self.apply(found, name, arguments, span)
    }

    pub(super) fn apply(
        &mut self,
        found: Found,
        name: &Name,
        arguments: &[tree::Argument],
        span: Span,
    ) -> Option<Operand> {
        if let Some(ty) = self.as_type(&found, name) {
            let [value] = self.exactly(name, arguments, span)?;
            return self.cast(value, ty, span);
        }
        match (self.callee(&found).filter(|(_, signature)| signature.returns.is_some()), found) {
            (Some(callee), _) => {
                let invocation = self.invocation(callee, name, arguments, span)?;
                self.result(invocation)
            }
            (None, Found::Predefined(Predefined::Function(function))) => {
                self.standard_function(function, name, arguments, span)
            }
            (None, found) if self.is_routine_variable(&found) => {
                let value = self.value_of(found, name)?;
                self.result_through(value, name, arguments, span)
            }
            (None, found @ Found::Predefined(Predefined::Pi)) if arguments.is_empty() => self.value_of(found, name),
            (None, Found::Declared(Meaning::Variable(variable)))
                if !self.types().dimensions(self.program.variables[variable].ty).is_empty() =>
            {
                let help = message!("array-called.help", name = name.text);
                self.error_with(span, message!("array-called", name = name.text), Some(help))
            }
            (None, found) => {
                self.misused(name, &found, if span == name.span { message!("a-value") } else { message!("a-function") })
            }
        }
    }

    fn callee(&self, found: &Found) -> Option<(Callee, Rc<Signature>)> {
        match *found {
            Found::Declared(Meaning::Routine(routine)) => {
                let callee = self.library_name(routine).map_or(Callee::Routine(routine), Callee::Library);
                Some((callee, Rc::clone(&self.routines.signatures[&routine])))
            }
            Found::Declared(Meaning::Variable(parameter)) => {
                Some((Callee::Parameter(parameter), Rc::clone(self.routines.of_parameters.get(&parameter)?)))
            }
            Found::Primitive(primitive) => {
                Some((Callee::Primitive(primitive), super::library::signature_of(primitive)))
            }
            _ => None,
        }
    }

    fn invocation(
        &mut self,
        (callee, signature): (Callee, Rc<Signature>),
        name: &Name,
        written: &[tree::Argument],
        span: Span,
    ) -> Option<Invocation> {
        let values = self.plain(written)?;
        if values.len() != signature.parameters.len() {
            let names: Vec<_> = signature.parameters.iter().map(|(name, _)| name.text.as_str()).take(20).collect();
            let help = (!names.is_empty())
                .then(|| message!("wrong-argument-count.help", name = name.text, parameters = names.join(", ")));
            let takes = argument_count(signature.parameters.len());
            return self.error_with(
                span,
                message!("wrong-argument-count", name = name.text, takes, given = values.len()),
                help,
            );
        }
        self.note_call(callee, span);
        let mut passed = VarArguments::default();
        let mut arguments = Vec::new();
        let mut calling = Vec::new();
        for (value, (_, formal)) in values.into_iter().zip(&signature.parameters) {
            let (position, calls_before) = (arguments.len(), self.usage.calls.len());
            passed.variables.push(None);
            arguments.push(self.argument(value, formal, &mut passed));
            arguments.extend(passed.dope.bounds.drain(..).map(|bound| Some(Argument::Value(bound))));
            passed.variables.resize(arguments.len(), None);
            if self.usage.calls.len() > calls_before {
                calling.push(position);
            }
        }
        let mut arguments: Vec<_> = arguments.into_iter().collect::<Option<_>>()?;
        let VarArguments { variables, stand_ins, dope: Dope { afterwards, .. } } = passed;
        if let Callee::Routine(routine) = callee {
            self.note_call_site(routine, variables, span);
            stand_ins.iter().for_each(|(place, _)| self.note_copied(place));
        }
        let first = self.nested(|this| this.evaluate_first(&mut arguments, &calling));
        Some(Invocation {
            first,
            call: Call { callee, arguments, span },
            returns: signature.returns,
            stand_ins,
            afterwards,
        })
    }

    /// Free Pascal starts with the arguments that call routines, from right to left, as `push(pop - 1, pop)` can tell.
    /// Unless that is the order anyway, they go to hidden variables.
    fn evaluate_first(&mut self, arguments: &mut [Argument], calling: &[usize]) {
        let is_unaffected = |argument: &Argument| match argument {
            Argument::Value(value) => matches!(value.kind, ExpressionKind::Word(_) | ExpressionKind::Real(_)),
            Argument::Address(place) => place.is_fixed() || matches!(place.kind, PlaceKind::Constant(_)),
            Argument::Routine(_) | Argument::Parameter(_) => true,
        };
        if calling.last().is_none_or(|&last| arguments[..last].iter().all(is_unaffected)) {
            return;
        }
        for &position in calling.iter().rev() {
            arguments[position] = match std::mem::replace(&mut arguments[position], Argument::Routine(self.here)) {
                Argument::Value(value) => Argument::Value(self.kept(value)),
                Argument::Address(place) => Argument::Address(self.evaluate_once(place)),
                routine => routine,
            };
        }
    }

    /// Emits a call. It leaves its result, if there is a place for it, in that place.
    fn invoke(&mut self, Invocation { first, mut call, stand_ins, afterwards, .. }: Invocation, result: Option<Place>) {
        self.body.statements.extend(first);
        let stand_ins: Vec<_> = stand_ins.into_iter().map(|(own, passed)| (self.evaluate_once(own), passed)).collect();
        for (own, passed) in &stand_ins {
            self.transfer(passed.clone(), own.clone());
        }
        match result {
            Some(place) if self.types().scalar(place.ty).is_some() => {
                self.emit(StatementKind::Assign(place.clone(), call.giving(place.ty)))
            }
            large => {
                call.arguments.splice(..0, large.map(Argument::Address));
                self.emit_call(call);
            }
        }
        for (own, passed) in stand_ins {
            self.transfer(own, passed);
        }
        self.body.statements.extend(afterwards);
    }

    fn transfer(&mut self, target: Place, source: Place) -> Option<()> {
        let value = self.fetch(source)?;
        self.store(target, value)
    }

    fn result(&mut self, invocation: Invocation) -> Option<Operand> {
        let (ty, span) = (invocation.returns?, invocation.call.span);
        let is_plain =
            invocation.first.is_empty() && invocation.stand_ins.is_empty() && invocation.afterwards.is_empty();
        if self.types().scalar(ty).is_some() && is_plain {
            return Some(self.operand_of(invocation.call.giving(ty)));
        }
        let place = self.computed(ty, span, |this, result| this.invoke(invocation, Some(result)));
        self.fetch(place)
    }

    fn argument(&mut self, written: &tree::Expression, formal: &Formal, passed: &mut VarArguments) -> Option<Argument> {
        match *formal {
            Formal::Routine(ref signature) => self.routine_argument(written, signature),
            Formal::Data(passing, ty) if self.is_schema(ty) => {
                let array = self.schema_argument(written, passing, ty, &mut passed.dope)?;
                if let Some(variable) = passed.variables.last_mut().filter(|_| passing == Passing::Var) {
                    *variable = self.variable_of(&array);
                }
                Some(Argument::Address(array))
            }
            Formal::Data(Passing::Var, ty) => self.var_argument(written, ty, passed).map(Argument::Address),
            Formal::Data(_, ty) if self.types().scalar(ty).is_some() => self.scalar(written, ty).map(Argument::Value),
            Formal::Data(_, Types::UNKNOWN) if self.library.is_some() => {
                self.operand(written)?.into_place().map(Argument::Address)
            }
            Formal::Data(_, ty) => {
                self.operand_for(written, ty).and_then(|operand| self.large(operand, ty)).map(Argument::Address)
            }
        }
    }

    fn var_argument(&mut self, written: &tree::Expression, ty: TypeId, passed: &mut VarArguments) -> Option<Place> {
        let place = self.changed_by_callee(written)?;
        if let Some(variable) = passed.variables.last_mut() {
            *variable = self.variable_of(&place);
        }
        // In Free Pascal `integer` and `longint` are one type.
        let are_alike = matches!((place.ty, ty), (Types::INTEGER, Types::LONGINT) | (Types::LONGINT, Types::INTEGER));
        match (self.room(place.ty), self.room(ty)) {
            (has, needs) if are_alike || has.is_some() && has < needs => {
                let stand_in = self.scratch(ty, place.span);
                passed.stand_ins.push((place, stand_in.clone()));
                Some(stand_in)
            }
            (Some(_), Some(_)) => Some(place),
            _ if self.types().same(place.ty, ty) => Some(self.passed_within_its_type(place)),
            _ => {
                let (wanted, found) = (self.types().describe(ty), self.types().describe(place.ty));
                let message = message!("var-argument-type", wanted, found);
                self.error_with(place.span, message, Some(message!("var-argument-type.help")))
            }
        }
    }

    fn routine_argument(&mut self, written: &tree::Expression, wanted: &Signature) -> Option<Argument> {
        let kind = if wanted.returns.is_some() { message!("a-function-name") } else { message!("a-procedure-name") };
        let written = if let Written::Address(routine) = &written.kind { routine } else { written };
        let Some((_, name)) = self.as_name(written) else {
            return self.error(written.span, message!("routine-argument-not-a-name", kind));
        };
        let found = self.lookup(written, Wanted::Routine)?;
        match (self.callee(&found), found) {
            (Some((_, signature)), _) if !self.congruent(&signature, wanted) => {
                self.error(name.span, message!("routine-argument-heading", name = name.text))
            }
            (Some((Callee::Routine(routine), _)), _) => {
                self.note_passed(routine);
                Some(Argument::Routine(routine))
            }
            (Some((Callee::Parameter(parameter), _)), _) => Some(Argument::Parameter(parameter)),
            (_, Found::Predefined(Predefined::Function(_) | Predefined::Procedure(_))) => {
                let help = message!("predefined-routine-passed.help");
                self.error_with(name.span, message!("predefined-routine-passed", name = name.text), Some(help))
            }
            (_, found) => self.misused(name, &found, kind),
        }
    }

    /// Arguments without field widths.
    pub(super) fn plain<'t>(&mut self, arguments: &'t [tree::Argument]) -> Option<Vec<&'t tree::Expression>> {
        if let Some(width) = arguments.iter().find_map(|argument| argument.width.as_ref()) {
            return self.error(width.span, message!("stray-field-width"));
        }
        Some(arguments.iter().map(|argument| &argument.value).collect())
    }

    /// The arguments of a predefined routine that takes `N`.
    pub(super) fn exactly<'t, const N: usize>(
        &mut self,
        name: &Name,
        arguments: &'t [tree::Argument],
        span: Span,
    ) -> Option<[&'t tree::Expression; N]> {
        self.plain(arguments)?.try_into().ok().or_else(|| self.miscounted(name, argument_count(N), arguments, span))
    }

    pub(super) fn miscounted<T>(
        &mut self,
        name: &Name,
        takes: Message,
        arguments: &[tree::Argument],
        span: Span,
    ) -> Option<T> {
        let help = (span == name.span).then(|| message!("wrong-argument-count.predefined", name = name.text));
        self.error_with(span, message!("wrong-argument-count", takes, name = name.text, given = arguments.len()), help)
    }
}
