//! Word's tables, whose headings are repeated on each page.
//!
//! A view's table is in a typewriter font, so it is [fitted](crate::render::fit) as LaTeX's is: a wide one gets a
//! smaller size, then its cells wrap, and a matrix is cut into bands.

use super::PAGE;
use super::text::{Look, paragraph, run};
use crate::markup::{Alignment, Inline, plain};
use crate::render::fit::{self, printable};
use crate::table::Table;

/// The width of a character, as a fraction of the font's size. Any typewriter font that a reader may have is narrower.
const CHARACTER: f64 = 0.61;
const SIZES: [u8; 4] = [9, 8, 7, 6];
/// The size of the author's own text.
const PROSE_SIZE: u8 = 10;
/// The characters to spare in a column of that text, whose letters are not all equally wide.
const SPARE: usize = 3;

/// A table as it is laid out.
struct Layout<'a> {
    /// That of the paragraph in each cell.
    style: &'a str,
    size: u8,
    /// Each column's width in characters, and its alignment.
    columns: Vec<(usize, Alignment)>,
    /// Whether the rows need room for handwriting.
    is_form: bool,
}

pub(super) fn of_view(table: &Table) -> String {
    let texts = fit::grid(table, printable);
    let mut wrapped = texts.clone();
    fit::widen_blanks(&mut wrapped, table);
    let room = |size: u8| ((PAGE.0 / (f64::from(size) * CHARACTER)) as usize).saturating_sub(fit::GAP);
    let needed = fit::span(fit::widths(&wrapped).into_iter().map(|width| width.min(fit::WRAPPED)));
    let size = SIZES.into_iter().find(|&size| needed <= room(size)).unwrap_or(SIZES[SIZES.len() - 1]);
    let bands = fit::fit(&mut wrapped, room(size));
    let widths = fit::widths(&wrapped);
    let column =
        |&column: &usize| (widths[column], if table.is_numeric(column) { Alignment::Right } else { Alignment::Left });
    let mut xml = String::new();
    for band in bands.iter().filter(|band| !band.is_empty()) {
        let layout =
            Layout { style: "TableCode", size, columns: band.iter().map(column).collect(), is_form: table.is_form };
        let own_size = Some(size).filter(|&size| size != SIZES[0]);
        let runs = |(index, cells): (usize, &Vec<String>)| {
            band.iter().map(|&column| run(&cells[column], Look::in_table(index == 0, own_size))).collect()
        };
        xml += &layout.write(texts.iter().enumerate().map(runs).collect(), own_size);
    }
    xml
}

/// `runs` sets the words of a cell.
pub(super) fn of_author(
    alignments: &[Alignment],
    rows: &[Vec<Vec<Inline>>],
    mut runs: impl FnMut(&[Inline], Look) -> String,
) -> String {
    let text = |cell: &Vec<Inline>| match cell.iter().any(|inline| matches!(inline, Inline::Image(_))) {
        true => " ".repeat(fit::WRAPPED),
        false => printable(&plain(cell)),
    };
    let texts: Vec<Vec<String>> = rows.iter().map(|cells| cells.iter().map(text).collect()).collect();
    let widths = fit::widths(&texts).into_iter().map(|width| (width + SPARE).min(2 * fit::WRAPPED));
    let layout = Layout {
        style: "TableText",
        size: PROSE_SIZE,
        columns: widths.zip(alignments.iter().copied()).collect(),
        is_form: false,
    };
    let row = |(index, cells): (usize, &Vec<Vec<Inline>>)| {
        cells.iter().map(|cell| runs(cell, Look::in_table(index == 0, None))).collect()
    };
    layout.write(rows.iter().enumerate().map(row).collect(), None)
}

impl Layout<'_> {
    /// Each column's width in twentieths of a point. If they are too wide together, the widest give way.
    fn widths(&self) -> Vec<usize> {
        let twentieths =
            |characters: usize| ((characters + fit::GAP) as f64 * f64::from(self.size) * CHARACTER * 20.0) as usize;
        let natural: Vec<usize> = self.columns.iter().map(|&(characters, _)| twentieths(characters)).collect();
        let room = (PAGE.0 * 20.0) as usize;
        let fits = |limit: &usize| natural.iter().map(|width| width.min(limit)).sum::<usize>() <= room;
        let limit = (0..=room).rev().step_by(20).find(fits).unwrap_or(0);
        natural.into_iter().map(|width| width.min(limit)).collect()
    }

    /// The table of some rows of runs, and a gap that keeps Word from joining it to the next.
    fn write(&self, rows: Vec<Vec<String>>, own_size: Option<u8>) -> String {
        let widths = self.widths();
        let margin = u32::from(self.size) * 9;
        let mut xml = format!(
            "<w:tbl><w:tblPr><w:tblStyle w:val=\"TableGrid\"/><w:tblW w:w=\"{}\" w:type=\"dxa\"/>\
             <w:tblLayout w:type=\"fixed\"/><w:tblCellMar><w:left w:w=\"{margin}\" w:type=\"dxa\"/>\
             <w:right w:w=\"{margin}\" w:type=\"dxa\"/></w:tblCellMar></w:tblPr><w:tblGrid>",
            widths.iter().sum::<usize>()
        );
        xml.extend(widths.iter().map(|width| format!("<w:gridCol w:w=\"{width}\"/>")));
        xml += "</w:tblGrid>";
        // An empty cell is as tall as the mark that ends its paragraph.
        let mark = Look::in_table(false, own_size).properties();
        for (index, cells) in rows.iter().enumerate() {
            let (row, shading) = match index {
                0 => ("<w:tblHeader/>", "<w:shd w:val=\"clear\" w:color=\"auto\" w:fill=\"E6EBF3\"/>"),
                _ if self.is_form => ("<w:trHeight w:val=\"360\"/>", ""),
                _ => ("", ""),
            };
            let stays_with_next = index + 1 < rows.len() && (index < 2 || rows.len() <= fit::KEPT_TOGETHER);
            let keep = if stays_with_next { "<w:keepNext/>" } else { "" };
            xml += &format!("<w:tr><w:trPr><w:cantSplit/>{row}</w:trPr>");
            for ((runs, width), (_, alignment)) in cells.iter().zip(&widths).zip(&self.columns) {
                let side = match alignment {
                    Alignment::Left => "",
                    Alignment::Centre => "<w:jc w:val=\"center\"/>",
                    Alignment::Right => "<w:jc w:val=\"right\"/>",
                };
                let text = paragraph(self.style, &format!("{keep}{side}{mark}"), runs);
                xml += &format!("<w:tc><w:tcPr><w:tcW w:w=\"{width}\" w:type=\"dxa\"/>{shading}</w:tcPr>{text}</w:tc>");
            }
            xml += "</w:tr>";
        }
        xml + "</w:tbl>" + &paragraph("AfterTable", "", "")
    }
}
