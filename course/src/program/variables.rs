//! What the command line can set before a run and print after it: Pascal's global variables, and labels in assembly.

use sicpas_assembler::Dialect;
use sicpas_assembler::isa::MEMORY_SIZE;
use sicpas_assembler::link::Placement;
use sicpas_assembler::{Assembly, Role, SymbolKind, float, object};
use sicpas_base::spelling::did_you_mean;
use sicpas_base::{Message, message};
use sicpas_compiler::check::typed::{self, Storage};
use sicpas_compiler::check::types::{TypeId, Types};
use sicpas_compiler::ids::{MAIN, VariableId};

use super::values;
use crate::failure::{Failure, Outcome};

const WORD: u32 = 3;
/// More zero bytes than this at the end of a buffer are counted, not shown.
const MOST_ZEROS: usize = 32;
/// So many equal words in a row are shown once, with their count.
const LONG_RUN: usize = 16;

/// How to read the bytes of a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ValueShape {
    Typed(TypeId),
    /// So many words, bytes or floats.
    Words(u32),
    Bytes(u32),
    Floats(u32),
}

#[derive(Clone, Debug)]
pub(crate) struct Variable {
    pub(crate) name: String,
    pub(crate) address: u32,
    pub(crate) shape: ValueShape,
}

#[derive(Default)]
pub(crate) struct Variables<'a> {
    /// What a [`ValueShape::Typed`] refers to.
    pub(crate) types: Option<&'a Types>,
    pub(crate) all: Vec<Variable>,
    /// Whose floats a [`ValueShape::Floats`] holds.
    pub(crate) dialect: Dialect,
}

impl<'a> Variables<'a> {
    /// The variables of a program's own block.
    pub(crate) fn of_pascal(program: &'a typed::Program, address: impl Fn(VariableId) -> Option<u32>) -> Self {
        let is_global =
            |it: &typed::Variable| it.owner == MAIN && !it.hidden && matches!(it.storage, Storage::Static(_));
        let all = program.variables.iter_enumerated().filter(|(_, it)| is_global(it)).filter_map(|(id, variable)| {
            Some((
                id,
                Variable { name: variable.name.clone(), address: address(id)?, shape: ValueShape::Typed(variable.ty) },
            ))
        });
        let mut all: Vec<_> = all.collect();
        // Where a unit has a variable of the same name, the program's own is the one that is meant.
        all.sort_by_key(|&(id, _)| program.units.iter().any(|unit| unit.variables.contains(&id)));
        Self {
            types: Some(&program.types),
            all: all.into_iter().map(|(_, variable)| variable).collect(),
            dialect: Dialect::Book,
        }
    }

    /// Adds the labels of data in an assembly program, whose sections went to `map`.
    pub(crate) fn add_labels(&mut self, assembly: &Assembly, map: &[Placement]) {
        for (section, placement) in assembly.sections.iter().zip(map) {
            for (name, symbol) in section.symbols().filter(|(_, symbol)| symbol.kind != SymbolKind::External) {
                let line = &assembly.lines[symbol.line];
                let shape = match line.role {
                    Role::Words => ValueShape::Words((line.length / WORD).max(1)),
                    Role::Bytes => ValueShape::Bytes(line.length.max(1)),
                    Role::Floats => ValueShape::Floats((line.length / float::SIZE as u32).max(1)),
                    Role::Equate if symbol.kind != SymbolKind::Absolute => ValueShape::Words(1),
                    _ => continue,
                };
                let address = (symbol.value as u32).wrapping_add(placement.shift);
                self.all.push(Variable { name: name.to_owned(), address, shape });
            }
        }
    }

    /// A variable, a part of one such as `A[2].x` or `TABLE+6`, or the word at an address such as `0x1000`.
    pub(crate) fn find(&self, text: &str) -> Result<Variable, Message> {
        let variable = self.look_up(text)?;
        let size = match variable.shape {
            ValueShape::Typed(ty) => self.types.map_or(0, |types| types.size(ty)),
            ValueShape::Words(count) => count * WORD,
            ValueShape::Bytes(count) => count,
            ValueShape::Floats(count) => count * float::SIZE as u32,
        };
        let fits = variable.address.saturating_add(size) <= MEMORY_SIZE;
        if fits { Ok(variable) } else { Err(message!("past-end-of-memory")) }
    }

    fn look_up(&self, text: &str) -> Result<Variable, Message> {
        let part = |address, shape| Variable { name: text.to_owned(), address, shape };
        let offset = |text| values::parse_integer(text).and_then(|number| u32::try_from(number).ok());
        if let Some(address) = offset(text).filter(|_| self.types.is_none() && text.parse::<u32>().is_err()) {
            return Ok(part(address, ValueShape::Words(1)));
        }
        let (name, selectors) = text.find('+').map_or(values::split_name(text), |plus| text.split_at(plus));
        let exact = self.all.iter().find(|variable| self.dialect == Dialect::SicTools && variable.name == name.trim());
        let in_any_case = || self.all.iter().find(|variable| variable.name.eq_ignore_ascii_case(name.trim()));
        let whole = exact.or_else(in_any_case).ok_or_else(|| {
            let error = message!("unknown-variable", name, is_pascal = self.types.is_some());
            match did_you_mean(name, self.all.iter().map(|variable| variable.name.as_str())) {
                Some(help) => message!("error-with-help", error, help),
                None => error,
            }
        })?;
        let (offset, shape) = match (whole.shape, self.types) {
            _ if selectors.is_empty() => return Ok(whole.clone()),
            (ValueShape::Typed(ty), Some(types)) => {
                values::select(types, ty, selectors).map(|(at, ty)| (at, ValueShape::Typed(ty)))?
            }
            (shape, _) => {
                let offset = selectors.strip_prefix('+').and_then(offset);
                (offset.ok_or(message!("part-needs-offset", name))?, shape.single())
            }
        };
        Ok(part(whole.address.saturating_add(offset), shape))
    }

    /// The address and the bytes of each `--set`.
    pub(crate) fn presets(&self, settings: &[(String, String)]) -> Outcome<Vec<(u32, Vec<u8>)>> {
        let preset = |(name, value): &(String, String)| {
            let preset =
                self.find(name).and_then(|variable| Ok((variable.address, self.encode(variable.shape, value)?)));
            preset.map_err(|reason| Failure::usage(message!("cannot-set", name, reason)))
        };
        settings.iter().map(preset).collect()
    }

    /// The variable of each `--print`.
    pub(crate) fn chosen(&self, names: &[String]) -> Outcome<Vec<Variable>> {
        let find =
            |name: &String| self.find(name).map_err(|reason| Failure::usage(message!("cannot-print", name, reason)));
        names.iter().map(find).collect()
    }

    /// The bytes of a value typed as `text`.
    pub(crate) fn encode(&self, shape: ValueShape, text: &str) -> Result<Vec<u8>, Message> {
        let integer = |item: &str, size: usize| {
            let range = -(1 << (8 * size - 1))..1 << (8 * size);
            let value = values::parse_integer(item).filter(|value| range.contains(value));
            let value = value.ok_or_else(|| message!("integer-does-not-fit", size, item))?;
            Ok(value.to_be_bytes()[8 - size..].to_vec())
        };
        let list =
            |item: &dyn Fn(&str) -> Result<Vec<u8>, Message>| text.split(',').map(item).collect::<Result<Vec<_>, _>>();
        let characters =
            text.trim_start_matches(['C', 'c']).strip_prefix('\'').and_then(|text| text.strip_suffix('\''));
        let (items, room) = match (shape, self.types, characters) {
            (ValueShape::Typed(ty), Some(types), _) => return values::parse(types, ty, text),
            (ValueShape::Bytes(count), _, Some(characters)) => {
                (characters.bytes().map(|byte| vec![byte]).collect(), count)
            }
            (ValueShape::Bytes(count), ..) => (list(&|item| integer(item, 1))?, count),
            (ValueShape::Floats(count), ..) => {
                (list(&|item| Ok(self.dialect.float_to_bytes(values::parse_unrounded(item)?).to_vec()))?, count)
            }
            (ValueShape::Words(count), ..) => (list(&|item| integer(item, 3))?, count),
            (ValueShape::Typed(_), None, _) => (Vec::new(), 0),
        };
        if items.len() > room as usize { Err(message!("too-many-values", room)) } else { Ok(items.concat()) }
    }

    /// The value that a variable has in `memory`.
    pub(crate) fn show(&self, variable: &Variable, memory: &[u8]) -> String {
        let bytes = memory.get(variable.address as usize..).unwrap_or_default();
        let list = |count: u32, size: usize, show: &dyn Fn(&[u8]) -> String| {
            let items: Vec<_> = bytes.chunks_exact(size).take(count as usize).map(show).collect();
            let run = |run: &[String]| match run.len() {
                LONG_RUN.. => message!("repeated-value", value = run[0], times = run.len()).into(),
                _ => run.join(", "),
            };
            items.chunk_by(|a, b| a == b).map(run).collect::<Vec<_>>().join(", ")
        };
        match variable.shape {
            ValueShape::Typed(ty) => self.types.map(|types| values::show(types, ty, bytes)).unwrap_or_default(),
            ValueShape::Words(count) => list(count, 3, &|word| values::number(word).to_string()),
            ValueShape::Floats(count) => list(count, float::SIZE, &|bytes| values::float_in(self.dialect, bytes)),
            ValueShape::Bytes(count) => {
                let bytes = &bytes[..bytes.len().min(count as usize)];
                let text = &bytes[..bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
                match text {
                    [_, ..] if text.iter().all(|byte| (b' '..=b'~').contains(byte)) => {
                        format!("C'{}'", String::from_utf8_lossy(text))
                    }
                    _ if bytes.len() > text.len() + MOST_ZEROS => {
                        let (written, zeros) = bytes.split_at(text.len().max(1));
                        message!("bytes-and-zeros", bytes = object::hex(written), zeros = zeros.len()).into()
                    }
                    _ => format!("X'{}'", object::hex(bytes)),
                }
            }
        }
    }

    /// A line `NAME = VALUE` for each of some variables.
    pub(crate) fn report(&self, variables: &[Variable], memory: &[u8]) -> String {
        variables.iter().map(|variable| format!("{} = {}\n", variable.name, self.show(variable, memory))).collect()
    }
}

impl ValueShape {
    fn single(self) -> Self {
        match self {
            Self::Words(_) => Self::Words(1),
            Self::Bytes(_) => Self::Bytes(1),
            Self::Floats(_) => Self::Floats(1),
            typed => typed,
        }
    }
}
