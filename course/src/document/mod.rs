//! One document: an author's own Markdown, whose fenced `sicpas` blocks become tables and pictures.
//!
//! A block is a request to the engine, written in the words of the command line. No shell sees those words, and the
//! only files that they can name are those of a [`Folder`].
//!
//! - [`front_matter`] and [`markdown`] cut the text into prose and fences;
//! - [`words`] reads the line of a fence, and [`block`] asks the engine what it says, or has a program [`run`];
//! - an [`exercise`] block is kept unexpanded, since each student of a class gets another problem from it.

mod block;
mod exercise;
mod folder;
mod front_matter;
mod markdown;
mod run;
#[cfg(test)]
mod tests;
mod words;

use sicpas_base::{Diagnostic, Excerpt, Source, message};

pub use self::folder::Folder;
use self::folder::Reader;
use self::front_matter::FrontMatter;
use self::markdown::{Fence, Piece};
use crate::failure::{Failure, Outcome, Status};
use crate::manuscript::{Manuscript, Part};
use crate::markup::{Block, Inline};
use crate::page::{Figure, Passage};

/// The most `sicpas` blocks in a document.
const MOST_BLOCKS: usize = 200;
/// The most rows in all their tables.
const MOST_ROWS: usize = 50_000;

impl Manuscript {
    /// Reads a document. It fails at the first faulty block or image, and says on which line that is.
    pub fn read(source: &Source, folder: &dyn Folder) -> Outcome<Self> {
        let source = &Source::new(&source.name, source.text().replace("\r\n", "\n").replace('\r', "\n"));
        let reader = &Reader::new(folder);
        let front = FrontMatter::of(source.text());
        let (pieces, warnings) = markdown::read(source, front.length, reader)?;
        let mut manuscript =
            Self { title: front.value("title"), seed: front.value("seed"), parts: Vec::new(), warnings };
        let byline = ["subtitle", "author", "date"].into_iter().filter_map(|key| front.value(key));
        let mut prose: Vec<Block> = byline.map(|line| Block::Paragraph(vec![Inline::Text(line)])).collect();
        let mut blocks = 0;
        let mut rows = 0;
        for piece in pieces {
            let fence = match piece {
                Piece::Fence(fence) => fence,
                Piece::Block(block) => {
                    prose.push(block);
                    continue;
                }
            };
            manuscript.add_prose(std::mem::take(&mut prose));
            let mut warnings = Vec::new();
            let part = block::expand(&fence, reader, &mut warnings).map_err(|failure| fence.blame(source, failure))?;
            manuscript.warnings.extend(warnings.into_iter().map(|warning| fence.place(source, warning)));
            blocks += 1;
            rows += part.rows();
            if blocks > MOST_BLOCKS || rows > MOST_ROWS {
                let problem = message!("document-too-long", blocks = MOST_BLOCKS, rows = MOST_ROWS);
                return Err(fence.blame(source, Failure::input(problem)));
            }
            manuscript.parts.push(part);
        }
        manuscript.add_prose(prose);
        Ok(manuscript)
    }

    fn add_prose(&mut self, blocks: Vec<Block>) {
        if !blocks.is_empty() {
            self.parts.push(Part::Prose(Passage::Markup(blocks.into())));
        }
    }
}

impl Part {
    fn rows(&self) -> usize {
        let Self::Figures(figures) = self else { return 0 };
        let rows = |figure: &Figure| match figure {
            Figure::Table(table) => table.rows.len(),
            Figure::Picture(graph) => graph.nodes.len(),
            Figure::Passage(_) => 0,
        };
        figures.iter().map(rows).sum()
    }
}

impl Fence {
    /// Whatever went wrong in a block is a fault of the document.
    fn blame(&self, document: &Source, failure: Failure) -> Failure {
        let diagnostics = failure.diagnostics.into_iter().map(|diagnostic| self.place(document, diagnostic));
        Failure { status: Status::Input, diagnostics: diagnostics.collect() }
    }

    /// Makes a message about this block point into the document.
    fn place(&self, document: &Source, diagnostic: Diagnostic) -> Diagnostic {
        let Some(excerpt) = &diagnostic.excerpt else {
            return diagnostic.with_excerpt(Excerpt::whole_line(document, self.line));
        };
        let own_line = self.body.lines().nth((excerpt.line as usize).saturating_sub(1));
        if block::INNER_NAMES.contains(&excerpt.file.as_str()) && own_line == Some(&excerpt.text) {
            let excerpt =
                Excerpt { file: document.name.clone(), line: self.line + excerpt.line, ..(**excerpt).clone() };
            return diagnostic.with_excerpt(excerpt);
        }
        diagnostic.with_note(message!("in-block", file = document.name, line = self.line))
    }
}
