//! How arrays and records lie in memory: the address formula and the cells of Fig. 5.25, and the offsets of fields.

use std::cmp::Reverse;

use indexmap::IndexMap;
use sicpas_base::{Message, Source, message};
use sicpas_compiler::check::scope::Meaning;
use sicpas_compiler::check::typed::{ExpressionKind, PlaceKind, Program};
use sicpas_compiler::check::types::{Dimension, Field, TypeId, TypeKind, Types};

use super::{Session, View, ast};
use crate::failure::{Failure, Outcome};
use crate::graph::{Graph, Kind, Node};
use crate::page::Page;
use crate::settings::{PARSING, Setting};
use crate::source::Language::Pascal;
use crate::table::{Cell, Table, row};

pub(super) const LAYOUT: View = View {
    name: "layout",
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
        return Err(Failure::input(message!("nothing-to-lay-out")));
    }
    if page.is_picture() {
        return page.picture(&strips(types, &structures));
    }
    let rows = structures.iter().map(|(&ty, names)| {
        let array = Some(Array::new(types, ty)).filter(|array| !array.written.is_empty());
        let formulas = array.map(|array| (array.formula(), array.multiplied_out())).unzip();
        row![names.join(", "), types.definition(ty), types.size(ty), formulas.0, formulas.1]
    });
    let note = match structures.is_empty() {
        true => message!("no-structures-note"),
        false => message!("subscripts-note"),
    };
    let columns = ["name", "type", "bytes", "offset", "multiplied out"];
    page.table(Table::new(message!("structures-title"), columns).with_rows(rows).with_note(note))?;
    let known = known_elements(program, session.source()?);
    if !known.rows.is_empty() {
        page.table(known)?;
    }
    structures.iter().try_for_each(|(&ty, names)| match types.kind(ty) {
        TypeKind::Record(fields) => page.table(record(types, names, fields)),
        _ => page.table(Array::new(types, ty).table(names)),
    })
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
        Table::new(message!("fields-title", names = Message::list(names)), ["offset", "field", "type", "bytes"])
            .with_rows(rows);
    let are_apart = fields.is_sorted_by(|a, b| a.offset < b.offset);
    if are_apart { table } else { table.with_note(message!("variants-note")) }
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
    Table::new(message!("known-elements-title"), ["element", "line", "working", "offset"]).with_rows(rows)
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

    /// What the subscript that varies most slowly selects, if there are several.
    fn part(&self) -> Option<&'static str> {
        match self.stored.as_slice() {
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
            let part = self.part().map(|_| subscripts[self.stored[0]].clone());
            ArrayCell { offset: Some(number * width), subscripts: subscripts.join(","), part }
        };
        if self.count <= MOST_CELLS {
            return (0..self.count).map(cell).collect();
        }
        let gap = ArrayCell { offset: None, subscripts: "...".to_owned(), part: None };
        (0..FEW_CELLS).map(cell).chain([gap]).chain((self.count - FEW_CELLS..self.count).map(cell)).collect()
    }

    fn table(&self, names: &[String]) -> Table {
        let title = message!("cells-title", names = Message::list(names));
        let mut table = Table::new(title, ["offset", "element"].into_iter().chain(self.part()));
        for ArrayCell { offset, subscripts, part } in self.cells() {
            table.push(if part.is_some() { row![offset, subscripts, part] } else { row![offset, subscripts] });
        }
        if self.count > MOST_CELLS {
            table.notes.push(message!("some-cells-note", shown = FEW_CELLS, count = self.count));
        }
        table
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
fn strips(types: &Types, structures: &IndexMap<TypeId, Vec<String>>) -> Graph {
    let mut graph = Graph::new(message!("storage-title"), Kind::Records);
    graph.smaller = Some(message!("storage-title.help"));
    for (column, (&ty, names)) in structures.iter().enumerate() {
        let names = Message::list(names);
        if let TypeKind::Record(fields) = types.kind(ty) {
            let fields = fields.iter().map(|field| (field.name.clone(), field.offset.to_string()));
            graph.add(Node::record(message!("fields-title", names), column, fields));
            continue;
        }
        let array = Array::new(types, ty);
        for cells in array.cells().chunk_by(|a, b| a.part == b.part) {
            let title = match array.part().zip(cells[0].part.as_ref()) {
                Some((part, subscript)) => message!("cells-in-part-title", part, names, subscript),
                None => message!("cells-title", names),
            };
            let field = |cell: &ArrayCell| (cell.subscripts.clone(), Cell::from(cell.offset).to_string());
            graph.add(Node::record(title, column, cells.iter().map(field)));
        }
    }
    graph
}
