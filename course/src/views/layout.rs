//! How arrays and records lie in memory: the address formula and the cells of Fig. 5.25, and the offsets of fields.

use indexmap::IndexMap;
use sicpas_assembler::isa::MEMORY_SIZE;
use sicpas_base::{Message, Source, message};
use sicpas_compiler::check::scope::Meaning;
use sicpas_compiler::check::typed::{ExpressionKind, PlaceKind, Program};
use sicpas_compiler::check::types::{Dimension, Field, TypeId, TypeKind, Types};

use super::formula::Formula;
use super::{Session, View, ast};
use crate::failure::{Failure, Outcome};
use crate::graph::{Graph, Kind, Node};
use crate::page::Page;
use crate::settings::{PARSING, Setting, Settings, values};
use crate::source::Language::Pascal;
use crate::table::{Cell, Table, row};

pub(super) const LAYOUT: View = View {
    name: "layout",
    reads: &[Pascal],
    takes: &[PARSING, &[Setting::ArrayOrder, Setting::WordSize, Setting::BaseAddress, Setting::Decimal]],
    show: layout,
};

/// Of an array with more cells than this, the first and the last few are shown.
const MOST_CELLS: u32 = 100;
const FEW_CELLS: u32 = 12;

/// The address at which an exercise says that an array starts.
#[derive(Clone, Copy)]
struct Base {
    address: u32,
    is_decimal: bool,
}

impl Base {
    fn of(settings: &Settings) -> Outcome<Option<Self>> {
        let is_decimal = settings.has(Setting::Decimal);
        let Some(value) = &settings.base_address else {
            return if is_decimal { Err(Failure::usage(message!("decimal-without-base"))) } else { Ok(None) };
        };
        let address = if is_decimal {
            value.parse().ok().filter(|&address| address < MEMORY_SIZE).ok_or(message!("expected-decimal-address"))
        } else {
            values::address(value)
        };
        let option = Setting::BaseAddress.spelt();
        let address = address.map_err(|reason| Failure::usage(message!("invalid-setting", value, option, reason)))?;
        Ok(Some(Self { address, is_decimal }))
    }

    /// The address at an offset. A subscript that is out of range may lead below 0, where there is none.
    fn plus(self, offset: impl Into<i64>) -> Option<String> {
        let address = u64::try_from(i64::from(self.address) + offset.into()).ok()?;
        Some(if self.is_decimal { address.to_string() } else { format!("{address:06X}") })
    }

    /// As it stands among the decimal numbers of a formula.
    fn term(self) -> String {
        if self.is_decimal { self.address.to_string() } else { format!("0x{:X}", self.address) }
    }
}

/// An array or record type.
struct Structure {
    names: Vec<String>,
    /// Absent from one that is only a part of another.
    base: Option<Base>,
}

/// Leaves out the addresses of a table that has no base for them.
fn with_addresses_if(base: Option<Base>, table: Table) -> Table {
    if base.is_some() { table } else { table.without("address") }
}

fn layout(session: &Session, page: &mut Page) -> Outcome {
    let base = Base::of(&session.settings)?;
    let program = &session.check_with_symbolic_bounds()?;
    let types = &program.types;
    let mut structures = structures(program, base);
    if structures.is_empty() && page.is_picture() {
        return Err(Failure::input(message!("nothing-to-lay-out")));
    }
    let formulas = formulas(types, &structures, base);
    structures.retain(|&ty, _| !types.is_symbolic(ty));
    if structures.is_empty() && page.is_picture() {
        return Err(Failure::input(message!("no-cells-to-draw")).with_help(message!("no-cells-to-draw.help")));
    }
    if page.is_picture() {
        return page.picture(&strips(types, &structures, base));
    }
    page.table(formulas)?;
    let known = known_elements(program, session.source()?, base);
    if !known.rows.is_empty() {
        page.table(known)?;
    }
    structures.iter().try_for_each(|(&ty, structure)| match types.kind(ty) {
        TypeKind::Record(fields) => page.table(record(types, structure, fields)),
        _ => page.table(Array::new(types, ty).table(structure)),
    })
}

fn formulas(types: &Types, structures: &IndexMap<TypeId, Structure>, base: Option<Base>) -> Table {
    let columns = ["name", "type", "bytes", "offset", "multiplied out", "address"];
    let mut table = Table::new(message!("structures-title"), columns);
    for (&ty, structure) in structures {
        let formula = matches!(types.kind(ty), TypeKind::Array { .. }).then(|| Array::new(types, ty).formula);
        let bytes = match &formula {
            Some(formula) if types.is_symbolic(ty) => Cell::from(formula.size()),
            _ => Cell::from(types.size(ty)),
        };
        let offset = formula.as_ref().map(Formula::offset);
        let multiplied_out = formula.as_ref().map(Formula::multiplied_out);
        let address = structure.base.zip(offset.as_ref()).map(|(base, offset)| format!("{} + {offset}", base.term()));
        table.push(row![structure.names.join(", "), types.definition(ty), bytes, offset, multiplied_out, address]);
    }
    if structures.is_empty() {
        table.notes.push(message!("no-structures-note"));
    } else {
        table.notes.push(message!("subscripts-note"));
        table.notes.extend(base.map(|base| message!("base-address-note", base = base.term())));
    }
    with_addresses_if(base, table)
}

/// Each array or record type, with the types and variables that name it. One within another is named after that.
fn structures(program: &Program, base: Option<Base>) -> IndexMap<TypeId, Structure> {
    let types = &program.types;
    let is_structure = |ty| matches!(types.kind(ty), TypeKind::Array { .. } | TypeKind::Record(_));
    let mut structures = IndexMap::new();
    for symbol in program.routines.iter().flat_map(|routine| routine.scope.values()) {
        let ty = match symbol.meaning {
            Meaning::Type(ty) => ty,
            Meaning::Variable(variable) => program.variables[variable].ty,
            _ => continue,
        };
        if is_structure(ty) {
            structures.entry(ty).or_insert(Structure { names: Vec::new(), base }).names.push(symbol.name.clone());
        }
    }
    let mut next = 0;
    while let Some((&ty, Structure { names, .. })) = structures.get_index(next) {
        let inner: Vec<_> = match types.kind(ty) {
            TypeKind::Record(fields) => {
                fields.iter().map(|field| (field.ty, format!("{}.{}", names[0], field.name))).collect()
            }
            _ => vec![(Array::new(types, ty).element, format!("{}[]", names[0]))],
        };
        for (ty, name) in inner.into_iter().filter(|&(ty, _)| is_structure(ty)) {
            structures.entry(ty).or_insert_with(|| Structure { names: vec![name], base: None });
        }
        next += 1;
    }
    structures
}

fn record(types: &Types, Structure { names, base }: &Structure, fields: &[Field]) -> Table {
    let rows = fields.iter().map(|field| {
        let address = base.and_then(|base| base.plus(field.offset));
        row![field.offset, address, &field.name, types.describe(field.ty), types.size(field.ty)]
    });
    let title = message!("fields-title", names = Message::list(names));
    let table =
        with_addresses_if(*base, Table::new(title, ["offset", "address", "field", "type", "bytes"]).with_rows(rows));
    let are_apart = fields.is_sorted_by(|a, b| a.offset < b.offset) && !has_low_byte(fields, types);
    let mut table = if are_apart { table } else { table.with_note(message!("variants-note")) };
    table.notes.extend(has_low_byte(fields, types).then(|| message!("low-byte-note")));
    table
}

/// Whether a variant of one byte has been put at the end of another's word.
fn has_low_byte(fields: &[Field], types: &Types) -> bool {
    let end = |field: &Field| field.offset + types.size(field.ty);
    let mut bytes = fields.iter().filter(|field| field.is_in_variant && types.size(field.ty) == 1).take(100);
    bytes.any(|byte| {
        let follows = |other: &Field| end(other) == byte.offset;
        !fields.iter().any(follows) && fields.iter().any(|word| word.offset < byte.offset && end(word) == end(byte))
    })
}

/// The elements whose subscripts are constants, so that the compiler can work out their offsets.
fn known_elements(program: &Program, source: &Source, base: Option<Base>) -> Table {
    let types = &program.types;
    let rows = ast::places(program).into_iter().filter_map(|place| {
        let PlaceKind::Element { array, subscripts, width } = &place.kind else { return None };
        let TypeKind::Array { .. } = types.kind(array.ty) else { return None };
        let (mut values, mut cells) = (Vec::new(), 0);
        for subscript in subscripts {
            let ExpressionKind::Word(value) = subscript.value.kind else { return None };
            values.push(value.to_string());
            cells += i64::from(value - subscript.low) * i64::from(subscript.stride);
        }
        let Array { written, element, .. } = Array::new(types, array.ty);
        let working = Formula::new(types, &written, values.len(), types.size(element)).offset_of(&values);
        let offset = (!types.is_symbolic(array.ty)).then_some(cells * i64::from(*width));
        let base = base.filter(|_| matches!(array.kind, PlaceKind::Variable(_)));
        let address = base.zip(offset).and_then(|(base, offset)| base.plus(offset));
        let text = String::from_utf8_lossy(&source.bytes()[place.span.range()]);
        Some(row![text, source.line(place.span), working, offset, address])
    });
    let columns = ["element", "line", "working", "offset", "address"];
    with_addresses_if(base, Table::new(message!("known-elements-title"), columns).with_rows(rows))
}

struct Array<'p> {
    types: &'p Types,
    /// As they are written.
    written: Vec<Dimension>,
    formula: Formula,
    element: TypeId,
    count: u32,
}

impl<'p> Array<'p> {
    fn new(types: &'p Types, ty: TypeId) -> Self {
        let written = types.dimensions(ty);
        let element = written.last().and_then(|last| last.selects).unwrap_or(ty);
        let formula = Formula::new(types, &written, written.len(), types.size(element));
        Self { types, written, formula, element, count: types.size(ty) / types.size(element) }
    }

    /// What the subscript that varies most slowly selects, if there are several.
    fn part(&self) -> Option<&'static str> {
        match self.formula.stored.as_slice() {
            [_] => None,
            [0, ..] => Some("row"),
            [1, 0] => Some("column"),
            _ => Some("plane"),
        }
    }

    /// The cells to show, in the order of their offsets.
    fn cells(&self) -> Vec<ArrayCell> {
        let width = self.types.size(self.element);
        let cell = |number: u32| {
            let subscript = |dimension: &Dimension| {
                let steps = number * width / dimension.step % (dimension.high.abs_diff(dimension.low) + 1);
                self.types.ordinal_text(dimension.index, dimension.low + steps as i32)
            };
            let subscripts: Vec<_> = self.written.iter().map(subscript).collect();
            let part = self.part().map(|_| subscripts[self.formula.stored[0]].clone());
            ArrayCell { offset: Some(number * width), subscripts: subscripts.join(","), part }
        };
        if self.count <= MOST_CELLS {
            return (0..self.count).map(cell).collect();
        }
        let gap = ArrayCell { offset: None, subscripts: "...".to_owned(), part: None };
        (0..FEW_CELLS).map(cell).chain([gap]).chain((self.count - FEW_CELLS..self.count).map(cell)).collect()
    }

    fn table(&self, Structure { names, base }: &Structure) -> Table {
        let title = message!("cells-title", names = Message::list(names));
        let mut table = Table::new(title, ["offset", "address", "element"].into_iter().chain(self.part()));
        for ArrayCell { offset, subscripts, part } in self.cells() {
            let address = base.zip(offset).and_then(|(base, offset)| base.plus(offset));
            table.push(if part.is_some() {
                row![offset, address, subscripts, part]
            } else {
                row![offset, address, subscripts]
            });
        }
        if self.count > MOST_CELLS {
            table.notes.push(message!("some-cells-note", shown = FEW_CELLS, count = self.count));
        }
        with_addresses_if(*base, table)
    }
}

/// An element of an array, or the gap where some are left out.
struct ArrayCell {
    offset: Option<u32>,
    subscripts: String,
    /// The row, column or plane that it is in.
    part: Option<String>,
}

/// A column for each array or record, with a box for each row or column of an array.
fn strips(types: &Types, structures: &IndexMap<TypeId, Structure>, base: Option<Base>) -> Graph {
    let title = if base.is_some() { message!("storage-at-addresses-title") } else { message!("storage-title") };
    let mut graph = Graph::new(title, Kind::Records);
    graph.smaller = Some(message!("storage-title.help"));
    for (column, (&ty, Structure { names, base: own_base })) in structures.iter().enumerate() {
        let position = |offset: u32| match own_base {
            Some(base) => base.plus(offset).unwrap_or_default(),
            None if base.is_some() => format!("+{offset}"),
            None => offset.to_string(),
        };
        let names = Message::list(names);
        if let TypeKind::Record(fields) = types.kind(ty) {
            let fields = fields.iter().map(|field| (field.name.clone(), position(field.offset)));
            graph.add(Node::record(message!("fields-title", names), column, fields));
            continue;
        }
        let array = Array::new(types, ty);
        for cells in array.cells().chunk_by(|a, b| a.part == b.part) {
            let title = match array.part().zip(cells[0].part.as_ref()) {
                Some((part, subscript)) => message!("cells-in-part-title", part, names, subscript),
                None => message!("cells-title", names),
            };
            let field = |cell: &ArrayCell| (cell.subscripts.clone(), cell.offset.map(position).unwrap_or_default());
            graph.add(Node::record(title, column, cells.iter().map(field)));
        }
    }
    graph
}
