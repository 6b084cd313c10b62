//! Assembling a compiled program, and linking it with as much of the runtime as it needs.
//!
//! This is the automatic library search of the book's chapter 3: each name that is still unresolved is looked for in
//! the runtime, and the section that is found may name others in its turn.

use rustc_hash::FxHashMap;
use sicpas_assembler::link::{self, Placement};
use sicpas_assembler::{Machine, SymbolKind, object};
use sicpas_base::{Diagnostic, Phase, Source, Span};

use super::library;
use super::{Executable, Section};
use crate::codegen::Assembly;
use crate::primitive::{Primitive, SCREENS};
use crate::runtime;

impl Executable {
    /// Assembles the very [text](Assembly::text) of the program, and links it. `seed` is what `randomize` will find.
    ///
    /// # Errors
    /// If the program does not fit in memory at that address.
    pub fn link(assembly: Assembly, load_address: Option<u32>, seed: u32) -> Result<Self, Diagnostic> {
        let start =
            assembly.statements.iter().find_map(|statement| statement.site).map_or(Span::default(), |site| site.span);
        let assembled = assemble(&assembly)?;
        let mut objects = assembled.object.clone();
        let own = objects.len();
        let mut sections = vec![Section::compiled(assembly, &assembled)];
        sections.extend(search(&mut objects, seed));
        let image = link::link(&objects, load_address.or(usual_address(&objects)))
            .map_err(|errors| Diagnostic::error(Phase::Semantic, start, errors[0].problem.message()))?;
        // The program and its units follow each other, and count as one.
        let (program, runtime) = image.map.split_at(own);
        sections[0].place(program);
        sections[1..].iter_mut().zip(runtime.chunks(1)).for_each(|(section, placement)| section.place(placement));
        Ok(Self { sections, image, assembled })
    }
}

/// Adds to an assembly or object program the sections of the runtime that it names and does not define, such as XREAD.
pub fn add_runtime(objects: &mut Vec<object::Section>, seed: u32) {
    search(objects, seed);
}

/// Where a program is loaded, if not at 0. One that draws goes above the screens, so that its stack never reaches them.
pub fn usual_address(objects: &[object::Section]) -> Option<u32> {
    let draws = objects.iter().any(|section| section.name == Primitive::Paint.name());
    (draws && !objects[0].is_absolute).then_some(SCREENS.end.next_multiple_of(0x1000))
}

fn search(objects: &mut Vec<object::Section>, seed: u32) -> Vec<Section> {
    let mut sections = Vec::new();
    loop {
        let mut wanted: Vec<_> = link::unresolved(objects).into_iter().map(str::to_owned).collect();
        let found = sections.len();
        let is_last = |name: &String| name == runtime::STACK;
        wanted.sort_by_key(is_last);
        for name in wanted {
            if is_last(&name) && sections.len() > found {
                break;
            }
            if let Some((section, kept_return)) = library::section(&name, seed) {
                objects.push(section);
                sections.push(Section { kept_return, ..Section::default() });
            }
        }
        if sections.len() == found {
            return sections;
        }
    }
}

pub(super) fn assemble(assembly: &Assembly) -> Result<sicpas_assembler::Assembly, Diagnostic> {
    let source = Source::new("", assembly.text());
    sicpas_assembler::assemble(&source, Some(Machine::Xe)).map_err(|errors| {
        let error = errors.iter().find(|error| error.is_error()).unwrap_or(&errors[0]);
        let statement = source.line_text(source.line_at(error.start()));
        crate::internal_error(Span::default(), &format!("{} in `{}`", error.message, statement.trim()))
    })
}

impl Section {
    /// Its addresses count from 0 until it is placed.
    fn compiled(assembly: Assembly, assembled: &sicpas_assembler::Assembly) -> Self {
        let mut labels = FxHashMap::default();
        let mut start = 0;
        for (section, object) in assembled.sections.iter().zip(&assembled.object) {
            let symbols = section.symbols().filter(|(_, it)| matches!(it.kind, SymbolKind::Relative(_)));
            labels.extend(symbols.map(|(name, symbol)| (name.to_owned(), (symbol.value as u32).wrapping_add(start))));
            start += object.length;
        }
        let mut addresses = vec![0];
        assembled.lines.iter().for_each(|line| addresses.push(addresses[addresses.len() - 1] + line.length));
        Self { assembly: Some(assembly), addresses, labels, ..Self::default() }
    }

    fn place(&mut self, placements: &[Placement]) {
        let (Some(placement), Some(last)) = (placements.first(), placements.last()) else { return };
        self.range = placement.address..last.address + last.length;
        for address in self.addresses.iter_mut().chain(self.labels.values_mut()).chain(&mut self.kept_return) {
            *address = address.wrapping_add(placement.address);
        }
    }
}
