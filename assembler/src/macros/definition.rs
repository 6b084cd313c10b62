//! Defining a macro: its prototype, and its body with each IF and WHILE matched to its end.

use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use sicpas_base::message;

use crate::mistake::{Checked, Mistake, shown};
use crate::report::Report;
use crate::source::lexeme::{items, name};
use crate::source::{Control, Operation, Parts, Statement};

#[derive(Default)]
pub(super) struct Macro {
    pub(super) name: String,
    /// The name of each parameter, without its `&`, and its default.
    pub(super) parameters: IndexMap<String, Vec<u8>>,
    /// The macro-time variables: the names that the body SETs.
    pub(super) variables: IndexSet<String>,
    pub(super) body: Vec<Model>,
}

/// A statement of a body.
pub(super) struct Model {
    pub(super) statement: Statement,
    /// For IF, ELSE, WHILE and ENDW: where in the body to go on when not going straight on.
    pub(super) jump: usize,
}

/// A macro whose MEND is still to come.
pub(super) struct Draft {
    pub(super) prototype: Statement,
    so_far: Macro,
    /// MACROs less MENDs. Above 1, lines belong to an inner definition, and are only stored.
    level: usize,
    /// Each IF, ELSE and WHILE that has not met its end, and its place in the body.
    open: Vec<(Control, usize)>,
}

impl Draft {
    pub(super) fn new(prototype: Statement) -> Self {
        Self { prototype, so_far: Macro::default(), level: 1, open: Vec::new() }
    }

    /// `name MACRO &P,&Q=default`
    pub(super) fn read_prototype<'a>(&mut self, parts: Parts<'a>) -> Checked<'a, ()> {
        if parts.label.is_empty() {
            return Err(Mistake::new(parts.operation, message!("unnamed-macro")).help(message!("unnamed-macro.help")));
        }
        let macro_name = name(parts.label)?;
        if Operation::built_in(&macro_name).is_some() {
            return Err(Mistake::new(parts.label, message!("macro-name-taken", macro_name))
                .help(message!("macro-name-taken.help")));
        }
        self.so_far.name = macro_name.into_owned();
        for item in items(parts.operand).filter(|_| !parts.operand.is_empty()) {
            let mut halves = item.splitn(2, |&byte| byte == b'=');
            let (parameter, default) = (halves.next().unwrap_or(item), halves.next().unwrap_or_default());
            let name = self.declared(parameter)?;
            if self.so_far.parameters.insert(name, default.to_vec()).is_some() {
                return Err(Mistake::new(parameter, message!("parameter-twice", parameter = shown(parameter))));
            }
        }
        Ok(())
    }

    pub(super) fn add<'a>(&mut self, text: &'a [u8], statement: Statement) -> Checked<'a, ()> {
        match statement.operation {
            Some(Operation::Macro) => self.level += 1,
            Some(Operation::Mend) => self.level -= 1,
            _ => {}
        }
        if statement.is_comment() || self.is_complete() && statement.parts(text).label.is_empty() {
            return Ok(());
        }
        // Until it is matched, a macro-time statement goes straight on.
        self.so_far.body.push(Model { statement, jump: self.so_far.body.len() + 1 });
        match statement.operation {
            Some(Operation::Control(control)) if self.level == 1 => self.match_control(control, statement.parts(text)),
            _ => Ok(()),
        }
    }

    fn match_control<'a>(&mut self, control: Control, parts: Parts<'a>) -> Checked<'a, ()> {
        let body = &mut self.so_far.body;
        let here = body.len() - 1;
        match (control, self.open.last().copied()) {
            (Control::Set, _) => {
                let name = self.declared(parts.label)?;
                self.so_far.variables.insert(name);
            }
            (Control::If | Control::While, _) => self.open.push((control, here)),
            (Control::Else, Some((Control::If, start)))
            | (Control::Endif, Some((Control::If | Control::Else, start)))
            | (Control::Endw, Some((Control::While, start))) => {
                self.open.pop();
                body[start].jump = here + 1;
                match control {
                    Control::Else => self.open.push((control, here)),
                    Control::Endw => body[here].jump = start,
                    _ => {}
                }
            }
            (Control::Endw, _) => return Err(Mistake::new(parts.operation, message!("endw-without-while"))),
            _ => return Err(Mistake::new(parts.operation, message!("no-open-if"))),
        }
        Ok(())
    }

    /// The name of a parameter or a variable of this macro. In an inner macro, the outer one may have replaced it.
    fn declared<'a>(&self, word: &'a [u8]) -> Checked<'a, String> {
        let is_replaced = self.prototype.model_line.is_some() && !word.starts_with(b"&");
        let advised = |mistake: Mistake<'a>| mistake.help(message!("parameter-without-ampersand.inner"));
        variable_name(word).map_err(|mistake| if is_replaced { advised(mistake) } else { mistake })
    }

    pub(super) fn is_complete(&self) -> bool {
        self.level == 0
    }

    /// The entry for the table of macros, if the prototype gave a name.
    pub(super) fn into_macro(self, text: &[u8], report: &mut Report) -> Option<(String, Rc<Macro>)> {
        for (control, start) in self.open {
            let message =
                if control == Control::While { message!("while-without-endw") } else { message!("if-without-endif") };
            report.add(text, &self.so_far.body[start].statement, Mistake::new(&[], message));
        }
        (!self.so_far.name.is_empty()).then(|| (self.so_far.name.clone(), Rc::new(self.so_far)))
    }
}

/// The name in `&NAME`.
pub(super) fn variable_name(word: &[u8]) -> Checked<'_, String> {
    match word.strip_prefix(b"&") {
        Some(rest) => Ok(name(rest)?.into_owned()),
        None => Err(Mistake::new(word, message!("parameter-without-ampersand"))
            .help(message!("parameter-without-ampersand.help"))),
    }
}
