//! Paragraphs and runs. A run is a stretch of a paragraph that has one look.
//!
//! Word wants the properties of each in the order of its schema.

use std::sync::Arc;

use super::{Docx, PAGE, tables};
use crate::markup::{Block, Inline, Style};
use crate::render::svg::escape;

/// How far a list or a quotation moves the margin, in twentieths of a point.
pub(super) const INDENT: usize = 420;
/// Word's lists have so many levels.
const LEVELS: usize = 9;
/// The size on paper of a pixel, in points.
const PIXEL: f64 = 0.75;
/// Word measures pictures in English metric units, of which a point has so many.
const UNITS_IN_POINT: f64 = 12_700.0;

/// How a run is set.
#[derive(Clone, Copy, Default)]
pub(super) struct Look {
    /// The name of a character style.
    style: Option<&'static str>,
    bold: bool,
    italic: bool,
    struck: bool,
    /// In points, if it is not that of the paragraph.
    size: Option<u8>,
}

impl Look {
    pub(super) fn in_table(bold: bool, size: Option<u8>) -> Self {
        Self { bold, size, ..Self::default() }
    }

    fn with(self, style: Style) -> Self {
        match style {
            Style::Bold => Self { bold: true, ..self },
            Style::Italic => Self { italic: true, ..self },
            Style::Struck => Self { struck: true, ..self },
        }
    }

    pub(super) fn properties(self) -> String {
        let mut properties = self.style.map(|style| format!("<w:rStyle w:val=\"{style}\"/>")).unwrap_or_default();
        for (is_on, property) in [(self.bold, "<w:b/>"), (self.italic, "<w:i/>"), (self.struck, "<w:strike/>")] {
            properties += if is_on { property } else { "" };
        }
        if let Some(size) = self.size {
            properties += &format!("<w:sz w:val=\"{}\"/>", 2 * size);
        }
        if properties.is_empty() { properties } else { format!("<w:rPr>{properties}</w:rPr>") }
    }
}

pub(super) fn paragraph(style: &str, properties: &str, runs: &str) -> String {
    format!("<w:p><w:pPr><w:pStyle w:val=\"{style}\"/>{properties}</w:pPr>{runs}</w:p>")
}

pub(super) fn run(text: &str, look: Look) -> String {
    if text.is_empty() {
        return String::new();
    }
    let lines = escape(text).replace('\n', "</w:t><w:br/><w:t xml:space=\"preserve\">");
    format!("<w:r>{}<w:t xml:space=\"preserve\">{lines}</w:t></w:r>", look.properties())
}

/// Lines that are shown as they are.
pub(super) fn code(text: &str, properties: &str) -> String {
    paragraph("Code", properties, &run(text.trim_end(), Look::default()))
}

impl Docx {
    /// Adds an author's text, whose paragraphs have a `style`, inside `depth` lists and quotations.
    pub(super) fn blocks(&mut self, blocks: &[Block], style: &str, depth: usize) {
        let indent =
            if depth == 0 { String::new() } else { format!("<w:ind w:left=\"{}\"/>", depth.min(LEVELS) * INDENT) };
        for block in blocks {
            match block {
                Block::Heading(level, words) => self.paragraph(&format!("Heading{level}"), &indent, words),
                Block::Paragraph(words) => self.paragraph(style, &indent, words),
                Block::Code { text, .. } => self.body += &code(text, &indent),
                Block::Quote(quoted) => self.blocks(quoted, "Quote", depth + 1),
                Block::List { first, items } => self.list(*first, items, depth),
                Block::Table { alignments, rows } => {
                    let table = tables::of_author(alignments, rows, |words, look| self.runs(words, look));
                    self.body += &table;
                }
                Block::Rule => self.paragraph("Rule", "", &[]),
            }
        }
    }

    fn list(&mut self, first: Option<u64>, items: &[Vec<Block>], depth: usize) {
        let level = depth.min(LEVELS - 1);
        let list = self.package.add_list(first, level);
        let marker = format!("<w:numPr><w:ilvl w:val=\"{level}\"/><w:numId w:val=\"{list}\"/></w:numPr>");
        for item in items {
            let (words, rest) = match item.as_slice() {
                [Block::Paragraph(words), rest @ ..] => (words.as_slice(), rest),
                rest => (&[][..], rest),
            };
            self.paragraph("ListParagraph", &marker, words);
            self.blocks(rest, "BodyText", depth + 1);
        }
    }

    pub(super) fn runs(&mut self, inlines: &[Inline], look: Look) -> String {
        let mut runs = String::new();
        for inline in inlines {
            runs += &match inline {
                Inline::Text(text) => run(text, look),
                Inline::Code(code) => run(code, Look { style: Some("InlineCode"), ..look }),
                Inline::Styled(style, inner) => self.runs(inner, look.with(*style)),
                Inline::Link(address, inner) => {
                    let words = self.runs(inner, Look { style: Some("Hyperlink"), ..look });
                    format!("<w:hyperlink r:id=\"{}\">{words}</w:hyperlink>", self.package.add_link(address))
                }
                Inline::Image(image) => {
                    let size = (image.size.0 as f64 * PIXEL, image.size.1 as f64 * PIXEL);
                    self.image(Arc::clone(&image.bytes), image.kind, size, &image.description)
                }
                Inline::Break => "<w:r><w:br/></w:r>".to_owned(),
            };
        }
        runs
    }

    /// The run of a picture. Its size is in points, and is made to fit the page.
    pub(super) fn image(
        &mut self,
        bytes: Arc<[u8]>,
        kind: &'static str,
        (width, height): (f64, f64),
        description: &str,
    ) -> String {
        let scale = (PAGE.0 / width).min(PAGE.1 / height).min(1.0) * UNITS_IN_POINT;
        let extent = format!("cx=\"{:.0}\" cy=\"{:.0}\"", width * scale, height * scale);
        let number = self.package.add_image(bytes, kind);
        let names = format!("id=\"{number}\" name=\"image{number}\" descr=\"{}\"", escape(description));
        format!(
            "<w:r><w:drawing><wp:inline distT=\"0\" distB=\"0\" distL=\"0\" distR=\"0\"><wp:extent {extent}/><wp:docPr {names}/>\
             <wp:cNvGraphicFramePr><a:graphicFrameLocks noChangeAspect=\"1\"/></wp:cNvGraphicFramePr>\
             <a:graphic><a:graphicData uri=\"http://schemas.openxmlformats.org/drawingml/2006/picture\"><pic:pic>\
             <pic:nvPicPr><pic:cNvPr {names}/><pic:cNvPicPr/></pic:nvPicPr>\
             <pic:blipFill><a:blip r:embed=\"image{number}\"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>\
             <pic:spPr><a:xfrm><a:off x=\"0\" y=\"0\"/><a:ext {extent}/></a:xfrm>\
             <a:prstGeom prst=\"rect\"><a:avLst/></a:prstGeom></pic:spPr>\
             </pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>"
        )
    }
}
