//! How arrays and records lie in memory: the address formula and the cells of Fig. 5.25, and the offsets of fields.

use std::cmp::Reverse;

use indexmap::IndexMap;
use sicpas_base::Source;
use sicpas_compiler::check::scope::Meaning;
use sicpas_compiler::check::typed::{ExpressionKind, PlaceKind, Program};
use sicpas_compiler::check::types::{Dimension, Field, TypeId, TypeKind, Types};

use super::{Session, View, ast};
use crate::failure::{Failure, Outcome};
use crate::graph::{Graph, Kind, Node};
use crate::page::Page;
use crate::settings::{PARSING, Setting};
use crate::source::Language::Pascal;
use crate::table::{Table, row};

pub(super) const LAYOUT: View = View {
    name: "layout",
    summary: "The address formula and cells of each array (Fig. 5.25), and the offsets in each record",
    reads: &[Pascal],
    takes: &[PARSING, &[Setting::ArrayOrder, Setting::WordSize]],
    show: layout,
};

/// Of an array with more cells than this, the first and the last few are shown.
const MOST_CELLS: u32 = 100;
const FEW_CELLS: u32 = 12;

fn layout(session: &Session, page: &mut Page) -> Outcome {
    let program = session.checked()?;
    let types = &program.types;
    let structures = structures(program);
    if structures.is_empty() && page.is_picture() {
        return Err(Failure::input("the program has no array or record to draw"));
    }
    let parts = structures.iter().map(|(&ty, names)| match types.kind(ty) {
        TypeKind::Record(fields) => record(types, names, fields),
        _ => Array::new(types, ty).cells(names),
    });
    if page.is_picture() {
        return page.picture(&strips(parts));
    }
    let rows = structures.iter().map(|(&ty, names)| {
        let array = Some(Array::new(types, ty)).filter(|array| !array.written.is_empty());
        let formulas = array.map(|array| (array.formula(), array.multiplied_out())).unzip();
        row![names.join(", "), types.definition(ty), types.size(ty), formulas.0, formulas.1]
    });
    let note = match structures.is_empty() {
        true => "The program has no array or record.",
        false => "s1, s2, ... are the subscripts; an element's address is its array's plus the offset.",
    };
    page.table(
        Table::new("Arrays and records", ["name", "type", "bytes", "offset", "multiplied out"])
            .with_rows(rows)
            .with_note(note),
    )?;
    let known = known_elements(program, session.source()?);
    if !known.rows.is_empty() {
        page.table(known)?;
    }
    parts.into_iter().try_for_each(|table| page.table(table))
}

/// Each array or record type, with the types and variables that name it. One within another is named after that.
fn structures(program: &Program) -> IndexMap<TypeId, Vec<String>> {
    let types = &program.types;
    let is_structure = |ty| matches!(types.kind(ty), TypeKind::Array { .. } | TypeKind::Record(_));
    let mut structures: IndexMap<TypeId, Vec<String>> = IndexMap::new();
    for symbol in program.routines.iter().flat_map(|routine| routine.scope.values()) {
        let ty = match symbol.meaning {
            Meaning::Type(ty) => ty,
            Meaning::Variable(variable) => program.variables[variable].ty,
            _ => continue,
        };
        if is_structure(ty) {
            structures.entry(ty).or_default().push(symbol.name.clone());
        }
    }
    let mut next = 0;
    while let Some((&ty, names)) = structures.get_index(next) {
        let inner: Vec<_> = match types.kind(ty) {
            TypeKind::Record(fields) => {
                fields.iter().map(|field| (field.ty, format!("{}.{}", names[0], field.name))).collect()
            }
            _ => vec![(Array::new(types, ty).element, format!("{}[]", names[0]))],
        };
        for (ty, name) in inner.into_iter().filter(|&(ty, _)| is_structure(ty)) {
            structures.entry(ty).or_insert_with(|| vec![name]);
        }
        next += 1;
    }
    structures
}

fn record(types: &Types, names: &[String], fields: &[Field]) -> Table {
    let rows =
        fields.iter().map(|field| row![field.offset, &field.name, types.describe(field.ty), types.size(field.ty)]);
    let table =
        Table::new(format!("Fields of {}", names.join(", ")), ["offset", "field", "type", "bytes"]).with_rows(rows);
    let are_apart = fields.is_sorted_by(|a, b| a.offset < b.offset);
    if are_apart { table } else { table.with_note("The variants share their bytes.") }
}

/// The elements whose subscripts are constants, so that the compiler can work out their offsets.
fn known_elements(program: &Program, source: &Source) -> Table {
    let rows = ast::places(program).into_iter().filter_map(|place| {
        let PlaceKind::Element { array, subscripts, width } = &place.kind else { return None };
        let TypeKind::Array { .. } = program.types.kind(array.ty) else { return None };
        let (mut terms, mut cells) = (Vec::new(), 0);
        for subscript in subscripts {
            let ExpressionKind::Word(value) = subscript.value.kind else { return None };
            terms.push(term(&value.to_string(), subscript.low, subscript.stride));
            cells += i64::from(value - subscript.low) * i64::from(subscript.stride);
        }
        let text = String::from_utf8_lossy(&source.bytes()[place.span.range()]);
        Some(row![text, source.line(place.span), scaled(*width, &terms), cells * i64::from(*width)])
    });
    Table::new("Elements with constant subscripts", ["element", "line", "working", "offset"]).with_rows(rows)
}

/// `(s - low) * stride`, without what changes nothing.
fn term(subscript: &str, low: i32, stride: u32) -> String {
    let from_zero = match low {
        0 => subscript.to_owned(),
        1.. => format!("({subscript} - {low})"),
        _ => format!("({subscript} + {})", -i64::from(low)),
    };
    if stride == 1 { from_zero } else { format!("{from_zero} * {stride}") }
}

fn scaled(width: u32, terms: &[String]) -> String {
    match terms {
        [only] => format!("{width} * {only}"),
        _ => format!("{width} * ({})", terms.join(" + ")),
    }
}

struct Array<'p> {
    types: &'p Types,
    /// As they are written.
    written: Vec<Dimension>,
    /// Their places in `written`, from the one that varies most slowly.
    stored: Vec<usize>,
    element: TypeId,
    count: u32,
}

impl<'p> Array<'p> {
    fn new(types: &'p Types, ty: TypeId) -> Self {
        let written = types.dimensions(ty);
        let mut stored: Vec<_> = (0..written.len()).collect();
        stored.sort_by_key(|&at| Reverse(written[at].step));
        let element = written.last().and_then(|last| last.selects).unwrap_or(ty);
        Self { types, written, stored, element, count: types.size(ty) / types.size(element) }
    }

    fn formula(&self) -> String {
        let width = self.types.size(self.element);
        let term = |&at: &usize| term(&format!("s{}", at + 1), self.written[at].low, self.written[at].step / width);
        scaled(width, &self.stored.iter().map(term).collect::<Vec<_>>())
    }

    /// The same with all constants in one, which can be taken off the array's address once and for all.
    fn multiplied_out(&self) -> String {
        let terms: Vec<_> =
            (1..).zip(&self.written).map(|(n, dimension)| format!("{} * s{n}", dimension.step)).collect();
        match self.written.iter().map(|dimension| i64::from(dimension.low) * i64::from(dimension.step)).sum() {
            0 => terms.join(" + "),
            shift @ 1_i64.. => format!("{} - {shift}", terms.join(" + ")),
            shift => format!("{} + {}", terms.join(" + "), -shift),
        }
    }

    fn cells(&self, names: &[String]) -> Table {
        let width = self.types.size(self.element);
        let part = match self.stored.as_slice() {
            [_] => None,
            [0, ..] => Some("row"),
            [1, 0] => Some("column"),
            _ => Some("plane"),
        };
        let cell = |number: u32| {
            let subscript = |dimension: &Dimension| {
                let steps = number * width / dimension.step % (dimension.high.abs_diff(dimension.low) + 1);
                self.types.ordinal_text(dimension.index, dimension.low + steps as i32)
            };
            let subscripts: Vec<_> = self.written.iter().map(subscript).collect();
            let mut row = row![number * width, subscripts.join(",")];
            row.extend(part.map(|_| subscripts[self.stored[0]].as_str().into()));
            row
        };
        let table = Table::new(format!("Cells of {}", names.join(", ")), ["offset", "element"].into_iter().chain(part));
        if self.count <= MOST_CELLS {
            return table.with_rows((0..self.count).map(cell));
        }
        let (first, last) = ((0..FEW_CELLS).map(cell), (self.count - FEW_CELLS..self.count).map(cell));
        let note = format!("The first and last {FEW_CELLS} of {} cells.", self.count);
        table.with_rows(first.chain([row!["", "..."]]).chain(last)).with_note(note)
    }
}

/// A column for each table of cells or fields, with a box for each row or column of an array.
fn strips(tables: impl Iterator<Item = Table>) -> Graph {
    let mut graph = Graph::new("Storage, with offsets", Kind::Records);
    graph.smaller = Some("give one declaration with -e".to_owned());
    for (column, table) in tables.enumerate() {
        let part = table.columns.get(2).filter(|_| table.columns[1].key == "element");
        for group in table.rows.chunk_by(|a, b| part.is_none() || a[2] == b[2]) {
            let title = match part.filter(|_| group[0][2] != Default::default()) {
                Some(part) => format!("{}: {} {}", table.title, part.label, group[0][2]),
                None => table.title.to_string(),
            };
            graph.add(Node::record(title, column, group.iter().map(|row| (row[1].to_string(), row[0].to_string()))));
        }
    }
    graph
}
