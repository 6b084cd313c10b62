//! Triples, which are judged as the quadruples that they stand for: the value of triple (3) is a temporary.

use std::collections::HashMap;

use super::notation::{self, Statement, is_left_empty, is_number, label};
use super::rows::Row;
use crate::answers::code::formula::{Formula, relation_signed};
use crate::answers::read::tidy;
use crate::table::Table;

/// Whether some rows are the key's own. Triples do not show an address as such, nor a call through a parameter, so
/// a program that has either cannot be judged by what they seem to do.
pub(super) fn are_those_of(key: &Table, rows: &[Row]) -> bool {
    let mut reader = Reader::default();
    let is_same = |(cells, row): (&crate::table::Row, &Row)| {
        let number = cells[0].to_string();
        let text = tidy(&format!("{} {} {}", cells[1], cells[2], cells[3]));
        row.labels.contains(&number)
            && reader.statement(&text, number.parse().unwrap_or(0)).as_ref() == Some(&row.statement)
    };
    key.rows.len() == rows.len() && key.rows.iter().zip(rows).all(is_same)
}

/// Reads the triples of one table, in order.
#[derive(Default)]
pub(super) struct Reader {
    /// The place that each `[]=` stands for.
    places: HashMap<String, String>,
}

impl Reader {
    pub(super) fn statement(&mut self, text: &str, number: u64) -> Option<Statement> {
        let mut fields = notation::tuple(text).into_iter();
        let operation = fields.next()?.to_uppercase();
        let fields: Vec<&str> = fields.filter(|field| !is_left_empty(field)).collect();
        let own = temporary(&number.to_string());
        let values: Vec<String> = fields.iter().map(|field| self.value(field)).collect();
        let values: Vec<&str> = values.iter().map(String::as_str).collect();
        let quadruple = |fields: &[&str]| notation::quadruple(&[&[operation.as_str()], fields].concat(), &|_| false);
        match (operation.as_str(), values.as_slice()) {
            (":=" | "ASSIGN", &[to, value]) => quadruple(&[value, to]),
            ("[]=", &[array, index]) => {
                self.places.insert(own, format!("{array}[{index}]"));
                Some(Statement::Nothing)
            }
            ("J" | "JMP" | "GOTO", _) => quadruple(&fields),
            ("JT" | "JF" | "JZ" | "JNZ", &[condition, _]) => quadruple(&[condition, fields[1]]),
            ("PARAM" | "RETURN" | "READ" | "WRITE" | "CHECK", _) => quadruple(&values),
            (_, &[left, right]) if let Some(relation) = relation_signed(&operation) => {
                let value = Formula::Compare(relation, Formula::read(left)?.into(), Formula::read(right)?.into());
                Some(Statement::Assign { to: Formula::Name(own), value })
            }
            ("CALL", &[callee, ..]) if callee.eq_ignore_ascii_case("XREAD") => quadruple(&[callee]),
            _ => quadruple(&[values.as_slice(), &[&own]].concat()),
        }
    }

    /// A field, with a name for the triple that it refers to.
    fn value(&self, field: &str) -> String {
        match label(field).filter(|number| field.starts_with('(') && is_number(number)).map(|it| temporary(&it)) {
            Some(name) => self.places.get(&name).cloned().unwrap_or(name),
            None => field.to_owned(),
        }
    }
}

/// No name of Pascal has a `$`.
fn temporary(number: &str) -> String {
    format!("${number}")
}
