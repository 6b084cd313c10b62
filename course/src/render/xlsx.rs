//! A workbook for Excel or LibreOffice, with a sheet for each table.
//!
//! A spreadsheet takes `007` for 7, `001E03` for 1000 and `+JSUB` for a formula, unless the cell is marked as text. So
//! every column that is not one of numbers is so marked, down to the empty cells in which a student will type.

use std::collections::HashSet;
use std::io::{self, Write};

use rust_xlsxwriter::{
    DocProperties, ExcelDateTime, Format, FormatAlign, FormatBorder, IgnoreError, Workbook, Worksheet, XlsxError,
};
use sicpas_base::message;

use super::fit::{self, one_line, printable};
use super::{Opening, Part, Writer};
use crate::failure::Outcome;
use crate::graph::Graph;
use crate::page::Passage;
use crate::table::{Cell, Table};

/// A workbook is made in memory, so an endless trace has to be stopped.
const MOST_CELLS: usize = 1_000_000;
/// The most characters in the name of a sheet.
const NAME: usize = 31;
/// The least and the greatest width of a column, in characters.
const NARROWEST: usize = 4;
const WIDEST: usize = 80;
/// The width at which a paragraph is broken into rows.
const PROSE_WIDTH: usize = 100;

#[derive(Default)]
pub(super) struct Xlsx {
    title: String,
    sheets: Vec<Sheet>,
    /// The lines of the passages since the last table.
    lines: Vec<String>,
    cells: usize,
}

/// A table, with the lines of text around it.
struct Sheet {
    above: Vec<String>,
    table: Table,
    below: Vec<String>,
}

impl Writer for Xlsx {
    fn open(&mut self, _: &mut dyn Write, opening: &Opening) -> io::Result<()> {
        self.title = one_line(&opening.title);
        Ok(())
    }

    fn table(&mut self, _: &mut dyn Write, table: &Table, part: Part) -> io::Result<()> {
        self.cells += table.rows.len() * table.columns.len();
        if self.cells > MOST_CELLS {
            self.sheets.clear();
            let refusal = message!("workbook-too-large", most = MOST_CELLS);
            return Err(io::Error::other(refusal.to_string()));
        }
        match self.sheets.last_mut() {
            _ if table.columns.is_empty() => self.lines.extend(table.notes.iter().map(ToString::to_string)),
            Some(sheet) if !part.first => {
                sheet.table.rows.extend_from_slice(&table.rows);
                sheet.table.notes.clone_from(&table.notes);
            }
            _ => {
                let above = std::mem::take(&mut self.lines);
                self.sheets.push(Sheet { above, table: table.clone(), below: Vec::new() });
            }
        }
        Ok(())
    }

    fn picture(&mut self, out: &mut dyn Write, graph: &Graph) -> Outcome {
        if self.sheets.is_empty() {
            self.table(out, &graph.to_table(), Part { first: true, last: true })?;
        }
        Ok(())
    }

    fn passage(&mut self, _: &mut dyn Write, passage: &Passage) -> io::Result<()> {
        let text = match passage {
            Passage::Prose(prose) => fit::wrap(&one_line(&prose.to_string()), PROSE_WIDTH),
            Passage::Code(code) => printable(code),
            Passage::Markup(blocks) => super::as_text(blocks),
        };
        self.lines.extend(text.lines().chain([""]).map(str::to_owned));
        Ok(())
    }

    fn close(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let lines = std::mem::take(&mut self.lines);
        match self.sheets.last_mut() {
            Some(sheet) => sheet.below = lines,
            None => self.sheets.push(Sheet { above: lines, table: Table::untitled([""; 0]), below: Vec::new() }),
        }
        out.write_all(&self.workbook().map_err(io::Error::other)?)
    }
}

impl Xlsx {
    fn workbook(&self) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        // With the time of day in it, no two files would be alike.
        let created = ExcelDateTime::from_ymd(2000, 1, 1)?;
        workbook.set_properties(&DocProperties::new().set_title(&self.title).set_creation_datetime(&created));
        let mut taken = HashSet::new();
        for (index, sheet) in self.sheets.iter().enumerate() {
            let title = one_line(&sheet.table.title.to_string());
            let mut name = sheet_name(&title, "");
            let mut number = index;
            while name.is_empty() || name.eq_ignore_ascii_case("history") || !taken.insert(name.to_lowercase()) {
                number += 1;
                name = sheet_name(&title, &format!(" {number}"));
            }
            sheet.write(
                workbook.add_worksheet().set_name(&name)?,
                Some(title).filter(|title| !name.starts_with(title)),
            )?;
        }
        workbook.save_to_buffer()
    }
}

/// As much of a title as a sheet's name may have, and then `suffix`.
fn sheet_name(title: &str, suffix: &str) -> String {
    let mut name = String::new();
    for c in title.chars().filter(|c| !"[]:*?/\\'".contains(*c)) {
        if name.encode_utf16().count() + c.len_utf16() + suffix.len() > NAME {
            name.truncate(name.rfind([' ', ',']).unwrap_or(name.len()));
            break;
        }
        name.push(c);
    }
    format!("{}{suffix}", name.trim_end()).trim().to_owned()
}

impl Sheet {
    /// The headings are in the first row, where programs look for them. So a `title` that the sheet's name has no room
    /// for goes below the table.
    fn write(&self, sheet: &mut Worksheet, title: Option<String>) -> Result<(), XlsxError> {
        let table = &self.table;
        let number = Format::new().set_font_name("Consolas").set_font_size(10).set_align(FormatAlign::Top);
        let text = number.clone().set_num_format("@");
        let ruled = |format: &Format| format.clone().set_border(FormatBorder::Thin).set_border_color(0xB8C0CC);
        let (number_cell, text_cell) =
            (ruled(&number).set_align(FormatAlign::Right).set_indent(1), ruled(&text).set_text_wrap());
        let heading = ruled(&text).set_bold().set_background_color(0xE6EBF3);

        for (row, line) in (0..).zip(&self.above) {
            sheet.write_string_with_format(row, 0, line, &text)?;
        }
        let top = self.above.len() as u32;
        let grid = fit::grid(table, printable);
        for (index, width) in fit::widths(&grid).into_iter().enumerate() {
            let column = u16::try_from(index).map_err(|_| XlsxError::RowColumnLimitError)?;
            let is_numeric = table.is_numeric(index);
            let is_to_fill_in = table.columns.len() <= fit::MATRIX && table.is_blank(index);
            let least = if is_to_fill_in { fit::TO_FILL_IN } else { NARROWEST };
            sheet.set_column_width(column, width.clamp(least, WIDEST) as f64 * 1.2 + 2.0)?;
            if !is_numeric {
                sheet.set_column_format(column, &text)?;
            }
            sheet.write_string_with_format(top, column, &grid[0][index], &heading)?;
            for ((row, cells), texts) in (top + 1..).zip(&table.rows).zip(&grid[1..]) {
                match cells[index] {
                    // A spreadsheet keeps fifteen digits.
                    Cell::Number(value) if value.unsigned_abs() < 10_u64.pow(15) => {
                        sheet.write_number_with_format(row, column, value as f64, &number_cell)?
                    }
                    Cell::Real(value) if value.is_finite() => {
                        sheet.write_number_with_format(row, column, value, &number_cell)?
                    }
                    Cell::Empty if is_numeric => sheet.write_blank(row, column, &number_cell)?,
                    _ => sheet.write_string_with_format(row, column, &texts[index], &text_cell)?,
                };
            }
        }
        let bottom = top + table.rows.len() as u32;
        let notes = table.notes.iter().map(|note| one_line(&note.to_string()));
        for (row, line) in (bottom + 2..).zip(title.into_iter().chain(notes).chain(self.below.iter().cloned())) {
            sheet.write_string_with_format(row, 0, line, &text)?;
        }

        if let Some(last) = table.columns.len().checked_sub(1) {
            sheet.ignore_error_range(top, 0, bottom, last as u16, IgnoreError::NumberStoredAsText)?;
            sheet.set_repeat_rows(top, top)?;
            if top == 0 {
                sheet.set_freeze_panes(1, 0)?;
            }
        }
        sheet.set_print_fit_to_pages(1, 0);
        Ok(())
    }
}
