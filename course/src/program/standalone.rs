//! A compiled program as one object program, for any simulator.
//!
//! The book's programs are subroutines of an operating system, and end by returning through L. A simulator that has no
//! operating system leaves L at 0, so that such a program starts again. A saved program therefore brings its own caller.

use sicpas_assembler::link::link;
use sicpas_assembler::object::Section;
use sicpas_assembler::{Machine, assemble};
use sicpas_base::Source;
use sicpas_compiler::executable::{add_runtime, usual_address};

use crate::failure::{Failure, Outcome};
use crate::session::Session;

/// The program of a session, its caller and the runtime, linked.
pub(crate) fn object_program(session: &Session) -> Outcome<Section> {
    let mut sections = assembled(session.compiled(true)?.assembly.text())?;
    let Section { name, entry, .. } = &sections[0];
    let offset = entry.unwrap_or(0);
    // It has no labels, since any might be the program's name.
    let caller = [&format!("EXTREF {name}"), &format!("+JSUB {name}+{offset}"), "J *", "END 0"];
    sections.extend(assembled(caller.map(|line| format!(" {line}\n")).concat())?);
    add_runtime(&mut sections, session.settings.seed());
    let address = session.settings.load_address.or(usual_address(&sections));
    let image = link(&sections, address).map_err(|errors| Failure::input(errors[0].problem.message()))?;
    Ok(image.to_section())
}

fn assembled(text: String) -> Outcome<Vec<Section>> {
    Ok(assemble(&Source::new("", text), Some(Machine::Xe))?.object)
}
