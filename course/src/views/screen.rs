//! What a program has drawn on its screens, when it ends or after so many instructions.

use sicpas_base::message;
use sicpas_simulator::Stop;

use super::{Session, View};
use crate::failure::{Failure, Outcome};
use crate::graph::Graph;
use crate::page::{Medium, Page};
use crate::program::{Drawing, LoadedProgram, Silent, faults};
use crate::screen::{Kind, Screen};
use crate::settings::{ASSEMBLING, COMPILING, LINKING, PARSING, RUNNING, SCREENS, STORAGE, Setting};
use crate::source::Language::{Assembly, Object, Pascal};
use crate::table::{Row, Table, row};

pub(super) const SCREEN: View = View {
    name: "screen",
    reads: &[Pascal, Assembly, Object],
    takes: &[PARSING, STORAGE, COMPILING, ASSEMBLING, LINKING, RUNNING, SCREENS, &[Setting::Keys]],
    show: screen,
};

fn screen(session: &Session, page: &mut Page) -> Outcome {
    let program = LoadedProgram::load(session)?;
    if program.compiled().is_some() && program.drawing() == Drawing::Never {
        let problem = message!("no-screen-unit");
        let help = message!("no-screen-unit.help");
        return Err(Failure::usage(problem).with_help(help));
    }
    let mut machine = program.machine();
    let keys = session.settings.keys.as_deref().unwrap_or_default();
    let stop = program.run_on_keys(&mut machine, &mut Silent::of(session), keys, session.max_steps());

    let mut screens = program.wiring.drawn(machine.memory());
    let is_blank = screens.is_empty();
    if is_blank {
        screens.extend(program.wiring.screens(machine.memory()).pop());
    }
    for screen in screens {
        let title = match (stop, screen.kind.title()) {
            (Stop::StepLimit, name) => message!("screen-meanwhile-title", name, steps = machine.steps()),
            (_, name) => name,
        };
        match page.medium() {
            Medium::Data => page.table(Table::new(title, ["row", "contents"]).with_rows(rows(&screen)))?,
            Medium::Text | Medium::Document if is_blank => page.table(Table::of_note(message!("screens-are-blank")))?,
            _ => page.picture(&Graph::of_screen(title, screen))?,
        }
    }
    // A game or an animation never ends, and is none the worse for that.
    if stop == Stop::StepLimit { Ok(()) } else { faults::unless_halted(program.ending(&machine, stop)) }
}

fn rows(screen: &Screen) -> Vec<Row> {
    let lines = screen.lines().into_iter().enumerate();
    lines.map(|(number, line)| row![number, if screen.kind == Kind::Text { line.trim_end() } else { &line }]).collect()
}
