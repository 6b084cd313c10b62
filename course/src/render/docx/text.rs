//! Paragraphs and runs. A run is a stretch of a paragraph that has one look.
//!
//! Word wants the properties of each in the order of its schema.

use super::picture::Picture;
use super::{Docx, tables};
use crate::markup::{Block, Inline, Style};
use crate::render::fit::KEPT_TOGETHER;
use crate::render::svg::escape;

/// How far a list or a quotation moves the margin, in twentieths of a point.
pub(super) const INDENT: usize = 420;
/// Word's lists have so many levels.
const LEVELS: usize = 9;
const FEW_LINES: usize = 6;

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

/// Lines that are shown as they are. A few stay on one page with what follows, which is usually their table.
pub(super) fn code(text: &str, properties: &str) -> String {
    let keep = match text.lines().count() {
        lines if lines <= FEW_LINES => "<w:keepNext/><w:keepLines/>",
        lines if lines <= KEPT_TOGETHER => "<w:keepLines/>",
        _ => "",
    };
    paragraph("Code", &format!("{keep}{properties}"), &run(text.trim_end(), Look::default()))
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
                Inline::Image(image) => Picture::of_image(image).run(&mut self.package),
                Inline::Break => "<w:r><w:br/></w:r>".to_owned(),
            };
        }
        runs
    }
}
