//! Assembling a compiled program, and linking it with as much of the runtime as it needs.
//!
//! This is the automatic library search of the book's chapter 3: each name that is still unresolved is looked for in the
//! runtime, and the section that is found may name others in its turn.

use sicpas_assembler::link::{self, Placement};
use sicpas_assembler::{Machine, SymbolKind, object};

use super::{Executable, Section};
use crate::codegen::Assembly;
use crate::diagnostic::{Diagnostic, Phase, Span};
use crate::runtime::{self, Source};

/// A section that has been assembled and not yet placed.
struct Module {
    compiled: Option<Assembly>,
    assembled: sicpas_assembler::Assembly,
}

impl Executable {
    /// Assembles the very [text](Assembly::text) of the program, and links it. `seed` is what `randomize` will find.
    ///
    /// # Errors
    /// If the program does not fit in memory at that address.
    pub fn link(assembly: Assembly, load_address: Option<u32>, seed: u32) -> Result<Self, Diagnostic> {
        let start =
            assembly.statements.iter().find_map(|statement| statement.site).map_or(Span::default(), |site| site.span);
        let mut program = Module::of(Source::Compiled(assembly))?;
        let mut objects = program.assembled.object.clone();
        let runtime = search(&mut objects, seed)?;
        let image = link::link(&objects, load_address)
            .map_err(|errors| Diagnostic::error(Phase::Semantic, start, errors[0].to_string()))?;
        let mut sections = vec![program.place(&image.map[0])];
        sections
            .extend(runtime.into_iter().zip(&image.map[1..]).map(|(mut module, placement)| module.place(placement)));
        Ok(Self { sections, image, assembled: program.assembled })
    }
}

/// Adds to an assembly or object program the sections of the runtime that it names and does not define, such as XREAD.
///
/// # Errors
/// Only for a fault in the compiler itself.
pub fn add_runtime(objects: &mut Vec<object::Section>, seed: u32) -> Result<(), Diagnostic> {
    search(objects, seed).map(drop)
}

fn search(objects: &mut Vec<object::Section>, seed: u32) -> Result<Vec<Module>, Diagnostic> {
    let mut modules = Vec::new();
    loop {
        let (mut wanted, found): (Vec<_>, _) =
            (link::unresolved(objects).into_iter().map(str::to_owned).collect(), modules.len());
        let is_last = |name: &String| name == runtime::STACK;
        wanted.sort_by_key(is_last);
        for name in wanted {
            if is_last(&name) && modules.len() > found {
                break;
            }
            if let Some(source) = runtime::section(&name, seed)? {
                let module = Module::of(source)?;
                objects.extend(
                    module.assembled.object.iter().map(|object| object::Section { entry: None, ..object.clone() }),
                );
                modules.push(module);
            }
        }
        if modules.len() == found {
            return Ok(modules);
        }
    }
}

impl Module {
    fn of(source: Source) -> Result<Self, Diagnostic> {
        let (text, compiled) = match source {
            Source::Assembly(text) => (text, None),
            Source::Compiled(assembly) => (assembly.text().into(), Some(assembly)),
        };
        let assembled = sicpas_assembler::assemble(text.as_bytes(), Some(Machine::Xe)).map_err(|errors| {
            let error = errors.iter().find(|error| !error.is_warning).unwrap_or(&errors[0]);
            let statement = text.lines().nth((error.line as usize).saturating_sub(1)).unwrap_or_default();
            Diagnostic::internal(Span::default(), &format!("{} in `{}`", error.message, statement.trim()))
        })?;
        Ok(Self { compiled, assembled })
    }

    fn place(&mut self, placement: &Placement) -> Section {
        let symbols =
            self.assembled.sections[0].symbols().filter(|(_, symbol)| matches!(symbol.kind, SymbolKind::Relative(_)));
        let labels = symbols
            .map(|(name, symbol)| (name.to_owned(), placement.address.wrapping_add_signed(symbol.value)))
            .collect();
        let mut addresses = vec![placement.address];
        self.assembled.lines.iter().for_each(|line| addresses.push(addresses[addresses.len() - 1] + line.length));
        Section {
            range: placement.address..placement.address + placement.length,
            assembly: self.compiled.take(),
            addresses,
            labels,
        }
    }
}
