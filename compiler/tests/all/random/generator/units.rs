//! A unit with variables and routines for the program to use, which then lie in another control section.

use super::{Generator, Type};

pub(in super::super) fn unit_name(seed: u64) -> String {
    format!("shared{seed}")
}

impl Generator {
    pub(super) fn has_unit(&self) -> bool {
        self.features.unit && !self.features.book_style
    }

    /// It exports all that it declares, and prints its variables when the program ends.
    pub(super) fn unit(&mut self, seed: u64, types: &[Type]) {
        self.line(format!("unit {}; interface", unit_name(seed)));
        let start = self.lines.len();
        self.common_declarations();
        let variables = self.declare(types);
        // Each of the routines so far is one line.
        let is_routine = |line: &String| line.starts_with("function") || line.starts_with("procedure");
        let (routines, data): (Vec<_>, Vec<_>) = self.lines.drain(start..).partition(is_routine);
        let mut headings: Vec<_> = routines.iter().map(|routine| heading_of(routine)).collect();
        self.lines.extend(data);
        let end_of_interface = self.lines.len();
        self.line("implementation");
        self.lines.extend(routines);
        for _ in 0..self.rng.u32(1..=2) {
            let heading = self.lines.len();
            self.routine();
            headings.push(self.lines[heading].clone());
        }
        self.lines.splice(end_of_interface..end_of_interface, headings);

        self.scope.iterations = 1;
        self.line("initialization");
        self.nested(|this| {
            this.open_files();
            for variable in &variables {
                this.initialise(variable);
            }
            this.assignment();
        });
        self.line("finalization");
        self.nested(|this| {
            for variable in &variables {
                this.each_part(variable, 0, &mut |this, part| this.print(&part.name, part.ty));
            }
        });
        self.line("end.");
    }
}

/// A routine on one line, as far as the first semicolon after its parameters.
fn heading_of(routine: &str) -> String {
    let (parameters, rest) = routine.split_once(')').expect("it has parameters");
    format!("{parameters}){};\n", rest.split(';').next().unwrap_or_default())
}
