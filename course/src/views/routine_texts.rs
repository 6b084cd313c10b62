//! The semantic routines of one-pass code generation, in words (Figs. 5.18 to 5.20).
//!
//! Each line puts into words one action of the lists that the generator runs.

use sicpas_base::{Message, message};
use sicpas_compiler::one_pass::{Action, GETA, Operand, Routine};

use crate::failure::Outcome;
use crate::page::Page;
use crate::table::{Table, row};

/// A row for each rule that does something, and one for GETA.
pub(super) fn all(page: &mut Page) -> Outcome {
    page.table(Table::new(message!("routine-texts-title"), ["rule", "production", "routine"]))?;
    for routine in Routine::all().iter().filter(|routine| !routine.actions.is_empty()) {
        let names = Names::of(routine);
        let production = format!("{} ::= {}", names.left, names.right.join(" "));
        page.row(row![routine.number, production, names.lines(routine.actions).join("\n")])?;
    }
    let names = Names { left: String::new(), right: vec!["x".into()] };
    page.row(row!["", "GETA(x)", names.lines(GETA).join("\n")])?;
    page.note(message!("routine-texts-key"));
    page.note(message!("routine-texts-rest"));
    Ok(())
}

/// What the text of a routine calls the symbols of its rule.
struct Names {
    left: String,
    right: Vec<String>,
}

impl Names {
    /// A nonterminal that stands more than once is numbered: `<exp>1 ::= <exp>2 + <term>`.
    fn of(routine: &Routine) -> Self {
        let symbols = [&[routine.left], &routine.right[..]].concat();
        let name = |place: usize| {
            let count = |among: &[&str]| among.iter().filter(|symbol| **symbol == symbols[place]).count();
            match count(&symbols) {
                1 => symbols[place].to_owned(),
                _ => format!("{}{}", symbols[place], count(&symbols[..=place])),
            }
        };
        Self { left: name(0), right: (1..symbols.len()).map(name).collect() }
    }

    fn lines(&self, actions: &[Action]) -> Vec<String> {
        let mut lines = Vec::new();
        for &action in actions {
            lines.push(self.line(action).to_string());
            if let Action::IfInA(_, then, otherwise) = action {
                let indented = |actions| self.lines(actions).into_iter().map(|line| format!("  {line}"));
                if !then.is_empty() {
                    lines.extend(indented(then));
                    lines.push(message!("action-otherwise").to_string());
                }
                lines.extend(indented(otherwise));
            }
        }
        lines
    }

    fn line(&self, action: Action) -> Message {
        let Self { left, right } = self;
        match action {
            Action::SpecifyVariable(place) => message!("action-specify-variable", left, token = right[place]),
            Action::SpecifyNumber(place) => message!("action-specify-number", left, token = right[place]),
            Action::SpecifyLike(place) => message!("action-specify-like", left, symbol = right[place]),
            Action::SpecifyA => Message::verbatim(format!("S({left}) := rA; REGA := {left}")),
            Action::GetA(place) => Message::verbatim(format!("GETA({})", right[place])),
            Action::IfInA(place, [], _) => message!("action-unless-in-a", symbol = right[place]),
            Action::IfInA(place, ..) => message!("action-if-in-a", symbol = right[place]),
            Action::Spill => message!("action-spill"),
            Action::NoteInA(place) => Message::verbatim(format!("S({0}) := rA; REGA := {0}", right[place])),
            Action::ForgetA => Message::verbatim("REGA := null"),
            Action::Generate(operation, operand) => self.generate(operation, operand),
            Action::AddToList(place) => message!("action-add-to-list", token = right[place]),
            Action::WriteList => message!("action-write-list"),
            Action::ReserveList => message!("action-reserve-list"),
            Action::PushLoop => message!("action-push-loop"),
            Action::PushIndex(place) => message!("action-push-index", token = right[place]),
            Action::KeepJumps(operations) => {
                let jumps = Message::all_of(operations.iter().map(|operation| format!("[{operation} ?]")));
                message!("action-keep-jumps", jumps)
            }
            Action::PatchToHere => message!("action-patch-here"),
            Action::PatchEarlierToHere => message!("action-patch-earlier"),
            Action::PatchToLoop => message!("action-patch-loop"),
            Action::Start(place) => message!("action-start", token = right[place]),
            Action::KeepEntry => message!("action-keep-entry"),
            Action::NoteEntry => Message::verbatim("EXADDR := LOCCTR"),
            Action::PatchEntry => message!("action-patch-entry"),
            Action::End => message!("action-end"),
        }
    }

    fn generate(&self, operation: &str, operand: Operand) -> Message {
        let instruction = match operand {
            Operand::ValueOf(place) => format!("{operation} S({})", self.right[place]),
            Operand::Variable(place) => format!("{operation} {}", self.right[place]),
            Operand::One => format!("{operation} #1"),
            Operand::Retadr => format!("{operation} RETADR"),
            Operand::External(name) => format!("+{operation} {name}"),
            Operand::Nothing => operation.to_owned(),
            Operand::Index | Operand::Loop => {
                let name = if operand == Operand::Index { "INDEX" } else { "LOOPADDR" };
                return message!("action-pop-and-generate", name, operation);
            }
        };
        message!("action-generate", instruction)
    }
}
