//! Calls, and the two things in Pascal that LLVM's functions lack: routine parameters, and a GOTO out of a routine.
//!
//! A routine gets the record of its caller, from which it finds its static link. A routine parameter is two words, as on
//! SIC/XE: the number of the routine, and the record of the one that passed it, which stands in for the caller's.
//!
//! A GOTO out of a routine notes where it is going, and returns. In a program that has one, each call is followed by a
//! test of that note, so the routines return one after another until the one with the label is reached.

use super::function::{Function, label};
use super::operations::Type;
use crate::fault::FaultKind;
use crate::ids::{LabelId, RoutineId};
use crate::primitive::Primitive;
use crate::quad::{Callee, Exit, NameId, Operand, Quadruples, Routine};
use crate::value::Scalar;

/// What a function takes, apart from its caller's record, and what it returns.
#[derive(Clone)]
pub(super) struct Signature {
    pub(super) parameters: Vec<Type>,
    pub(super) result: Option<Type>,
}

impl Signature {
    pub(super) fn of(code: &Quadruples, routine: &Routine) -> Self {
        let returned =
            routine.blocks.iter().find_map(|block| if let Exit::Return(it) = block.exit { it } else { None });
        Self {
            parameters: routine.parameters.iter().map(|&name| Type::of(code.names[name].data_type)).collect(),
            result: returned.map(|value| Type::of(code.names.data_type_for(value))),
        }
    }

    /// That of a function in `native.ll`.
    fn of_runtime(primitive: Option<Primitive>) -> Self {
        use Primitive::*;
        use Type::{Real, Word};
        let parameters = match primitive {
            Some(Peek | Get | ReadInteger | ReadLine | WriteLine | Seed | ReadList | WriteList) => vec![],
            Some(New | Dispose | Halt | WriteError | Look) => vec![Word],
            Some(WriteChar | WriteInteger | Clear) => vec![Word, Word],
            Some(Fault) => vec![Word, Real],
            Some(WriteText | Disk | Paint | Move) | None => vec![Word, Word, Word],
        };
        Self {
            parameters,
            result: matches!(primitive, Some(Peek | Get | ReadInteger | New | Seed | Disk | Look)).then_some(Word),
        }
    }

    pub(super) fn result_type(&self) -> String {
        self.result.map_or_else(|| "void".to_owned(), |ty| ty.to_string())
    }

    /// The instruction that calls such a function. A file of quadruples may give too few arguments, or too many.
    fn call(&self, function: &str, record: Option<&str>, arguments: &[String]) -> String {
        let mut list: Vec<_> = record.iter().map(|record| format!("i24 {record}")).collect();
        for (position, ty) in self.parameters.iter().enumerate() {
            list.push(format!("{ty} {}", arguments.get(position).map_or(ty.zero(), String::as_str)));
        }
        format!("call {} {function}({})", self.result_type(), list.join(", "))
    }
}

impl Function<'_> {
    pub(super) fn call(&mut self, callee: Callee, operands: &[Operand], result: Option<NameId>) {
        let arguments: Vec<_> = operands.iter().map(|&operand| self.operand(operand)).collect();
        match callee {
            Callee::Runtime(name) => self.call_runtime(name, &arguments, result),
            Callee::Routine(routine) => self.call_routine(routine, self.record(), &arguments, result),
            Callee::Indirect => {
                let types: Vec<_> = operands[2..].iter().map(|&operand| self.type_of(operand)).collect();
                self.call_parameter(&types, &arguments, result);
            }
        }
    }

    fn call_runtime(&mut self, name: &'static str, arguments: &[String], result: Option<NameId>) {
        let primitive = Primitive::ALL.into_iter().find(|primitive| primitive.name() == name);
        match primitive {
            Some(Primitive::ReadList) => {
                for address in arguments {
                    let number = self.value("call i24 @XRDINT()");
                    self.store_at(address, Scalar::Word, &number);
                }
                self.take_result(None, result);
            }
            Some(Primitive::WriteList) => {
                for (position, number) in arguments.iter().enumerate() {
                    if position > 0 {
                        self.write("call void @XWRCHR(i24 32, i24 0)");
                    }
                    self.write(&format!("call void @XWRINT(i24 {number}, i24 0)"));
                }
                self.write("call void @XWRLN()");
                self.take_result(None, result);
            }
            _ => {
                let signature =
                    self.unit.library.get(name).cloned().unwrap_or_else(|| Signature::of_runtime(primitive));
                let instruction = signature.call(&format!("@{name}"), None, arguments);
                self.call_for(result, &signature, &instruction);
            }
        }
    }

    fn call_routine(&mut self, routine: RoutineId, record: &str, arguments: &[String], result: Option<NameId>) {
        let unit = self.unit;
        let signature = &unit.signatures[routine];
        let instruction = signature.call(&unit.function_name(routine), Some(record), arguments);
        self.line = None;
        if !unit.has_escapes {
            return self.call_for(result, signature, &instruction);
        }
        let value = self.perform(signature, &instruction);
        let target = self.value("load i32, i32* @rt.goto.label");
        let is_leaving = self.value(&format!("icmp ne i32 {target}, 0"));
        let returned = self.new_label("returned");
        self.write(&format!("br i1 {is_leaving}, label %unwind-0, label %{returned}"));
        self.start(&returned);
        self.take_result(value, result);
    }

    /// Chooses by number among the routines that are ever passed and that take such arguments.
    fn call_parameter(&mut self, types: &[Type], arguments: &[String], result: Option<NameId>) {
        let unit = self.unit;
        let (number, record, arguments) = (&arguments[0], &arguments[1], &arguments[2..]);
        let wanted = result.map(|result| self.type_of(Operand::Name(result)));
        let mut choices = Vec::new();
        for &routine in &unit.passed {
            let signature = &unit.signatures[routine];
            if signature.parameters == types && signature.result.zip(wanted).is_none_or(|(a, b)| a == b) {
                choices.push((routine, self.new_label("choice")));
            }
        }
        let unknown = self.new_label("unknown");
        let done = self.new_label("called");
        let cases: String =
            choices.iter().map(|(routine, label)| format!(" i24 {}, label %{label}", routine.raw())).collect();
        self.write(&format!("switch i24 {number}, label %{unknown} [{cases} ]"));
        for (routine, label) in choices {
            self.start(&label);
            self.call_routine(routine, record, arguments, result);
            self.write(&format!("br label %{done}"));
        }
        self.start(&unknown);
        self.write(&format!("call void @rt.fault(i24 {})", FaultKind::WildAddress as u32));
        self.write("unreachable");
        self.start(&done);
    }

    /// Writes a call, and gives its value to the name that wants it.
    fn call_for(&mut self, result: Option<NameId>, signature: &Signature, instruction: &str) {
        if let Some(result) = result.filter(|_| signature.result.is_some()) {
            self.assign(result, instruction);
        } else {
            let value = self.perform(signature, instruction);
            self.take_result(value, result);
        }
    }

    /// Writes a call, and gives its value if it has one.
    fn perform(&mut self, signature: &Signature, instruction: &str) -> Option<String> {
        if signature.result.is_some() {
            return Some(self.value(instruction));
        }
        self.write(instruction);
        None
    }

    /// A function that never returns has no value to give, and zero stands in for it.
    fn take_result(&mut self, value: Option<String>, result: Option<NameId>) {
        if let Some(result) = result {
            let ty = self.type_of(Operand::Name(result));
            self.assign(result, &format!("bitcast {ty} {} to {ty}", value.as_deref().unwrap_or(ty.zero())));
        }
    }

    /// A GOTO out of the routine.
    pub(super) fn escape(&mut self, owner: RoutineId, label: LabelId) {
        let record = self.record_of(owner);
        self.write(&format!("store i24 {record}, i24* @rt.goto.record"));
        self.write(&format!("store i32 {}, i32* @rt.goto.label", label.raw() + 1));
        self.write("br label %unwind-0");
    }

    /// The blocks that control comes to while a GOTO is leaving routines. It arrives here, or else goes on outward.
    pub(super) fn unwinding(&mut self) {
        self.start("unwind-0");
        if !self.routine.landings.is_empty() {
            let record = self.value("load i24, i24* @rt.goto.record");
            let is_here = self.value(&format!("icmp eq i24 {record}, {}", self.record()));
            self.write(&format!("br i1 {is_here}, label %arrive-0, label %outward-0"));
            self.start("arrive-0");
            let target = self.value("load i32, i32* @rt.goto.label");
            self.write("store i32 0, i32* @rt.goto.label");
            let case = |&(number, block): &(LabelId, _)| format!(" i32 {}, label %{}", number.raw() + 1, label(block));
            let cases: String = self.routine.landings.iter().map(case).collect();
            self.write(&format!("switch i32 {target}, label %outward-0 [{cases} ]"));
            self.start("outward-0");
        }
        self.leave(None);
    }
}
