//! A spreadsheet as the text that copying its cells would give: a line for each row, with tabs between the cells.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader};
use sicpas_base::{Message, message};
use zip::ZipArchive;

use crate::failure::{Failure, Outcome};

/// The most bytes that a workbook may unpack to.
pub(super) const MOST_UNPACKED: u64 = 16 << 20;

/// The last row and column that an answer may use.
const FURTHEST: (u32, u32) = (20_000, 1_000);

/// A workbook is a zip file.
pub(super) fn is_one(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The sheets, one below another. Each after the first has an empty line and its name above it.
pub(super) fn to_text(name: &str, bytes: &[u8], most_sheets: usize) -> Outcome<String> {
    let unreadable = |reason: &dyn ToString| {
        Failure::input(message!("unreadable-spreadsheet", name, reason = reason.to_string()))
            .with_help(message!("answer-not-text.help"))
    };
    let too_large = || Failure::input(message!("spreadsheet-too-large", name));
    if unpacked_size(bytes).map_err(|error| unreadable(&error))? > MOST_UNPACKED {
        return Err(too_large());
    }
    let mut workbook = calamine::Xlsx::new(Cursor::new(bytes)).map_err(|error| unreadable(&error))?;
    let mut text = String::new();
    for sheet in workbook.sheet_names().into_iter().take(most_sheets) {
        // Cell by cell, since two cells in opposite corners would make a range of billions.
        let mut reader = workbook.worksheet_cells_reader(&sheet).map_err(|error| unreadable(&error))?;
        let mut rows: Vec<Vec<String>> = Vec::new();
        while let Some(cell) = reader.next_cell().map_err(|error| unreadable(&error))? {
            let (row, column) = cell.get_position();
            let value = Data::from(cell.get_value().clone()).to_string();
            if value.is_empty() {
                continue;
            }
            if row > FURTHEST.0 || column > FURTHEST.1 {
                return Err(too_large());
            }
            *grown(grown(&mut rows, row), column) = quoted(value);
        }
        if !text.is_empty() && !rows.is_empty() {
            text += &format!("\n{sheet}\n");
        }
        text.extend(rows.iter().map(|row| row.join("\t") + "\n"));
        crate::source::within_limit(Message::verbatim(name), text.len())?;
    }
    Ok(text)
}

/// The name of the first sheet, which its text does not show.
pub(super) fn first_name(bytes: &[u8]) -> Option<String> {
    if !is_one(bytes) || unpacked_size(bytes).ok()? > MOST_UNPACKED {
        return None;
    }
    calamine::Xlsx::new(Cursor::new(bytes)).ok()?.sheet_names().into_iter().next()
}

/// How many bytes the files in a zip file have, counted only until that is too many. Its own directory may lie.
fn unpacked_size(bytes: &[u8]) -> io::Result<u64> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let mut size = 0;
    for index in 0..archive.len() {
        size +=
            io::copy(&mut archive.by_index(index)?.take((MOST_UNPACKED + 1).saturating_sub(size)), &mut io::sink())?;
    }
    Ok(size)
}

/// The item at an index, in a list that is first made long enough.
fn grown<T: Clone + Default>(list: &mut Vec<T>, index: u32) -> &mut T {
    let index = index as usize;
    list.resize(list.len().max(index + 1), T::default());
    &mut list[index]
}

pub(super) fn quoted(cell: String) -> String {
    if cell.starts_with('"') || cell.contains(['\t', '\n']) {
        format!("\"{}\"", cell.replace('"', "\"\""))
    } else {
        cell
    }
}
