//! The book's figures. A file of `tests/tables` has a command on its first line, and then the columns that must match.

use std::fs;

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::support::{Folder, files, path};

#[test]
fn the_tables_are_the_books() {
    let folder = Folder::new().with("nested.pas", fs::read(path("tests/tables/nested.pas")).unwrap());
    for file in files("tests/tables", "tsv") {
        let text = fs::read_to_string(&file).unwrap();
        let mut lines = text.lines();
        let command = lines.next().unwrap().trim_start_matches("# ");
        let columns: Vec<_> = lines.next().unwrap().split('\t').collect();
        let json: Value = serde_json::from_str(&folder.sicpas(&format!("{command} --format json")).ok()).unwrap();
        let cell = |value: &Value| match value {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            number => number.to_string(),
        };
        let line = |row: &Value| columns.iter().map(|&column| cell(&row[column])).collect::<Vec<_>>().join("\t");
        let rows = json["tables"][0]["rows"].as_array().unwrap().iter().map(line);
        let shown: Vec<_> = rows.filter(|row| !row.trim().is_empty()).collect();
        assert_eq!(shown, lines.collect::<Vec<_>>(), "{}", file.display());
    }
}
