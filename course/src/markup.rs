//! The one model of formatted text: headings, lists, emphasis and images, as an author wrote them in Markdown.
//!
//! It has no place for HTML or for LaTeX, so whatever an author types can only ever be text.

use std::sync::Arc;

use sicpas_base::Message;

/// Text that starts on a line of its own.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// A heading, of a level from 1 to 6.
    Heading(u8, Vec<Inline>),
    /// Running text.
    Paragraph(Vec<Inline>),
    /// Lines to be shown as they are.
    Code {
        /// What they are written in, if the author says.
        language: String,
        /// Without the last line feed.
        text: String,
    },
    /// A quotation.
    Quote(Vec<Block>),
    /// A list.
    List {
        /// The number of the first item, or none for bullets.
        first: Option<u64>,
        /// What each item holds.
        items: Vec<Vec<Block>>,
    },
    /// The author's own table.
    Table {
        /// One for each column.
        alignments: Vec<Alignment>,
        /// The headings are the first. Each has a cell for every column.
        rows: Vec<Vec<Vec<Inline>>>,
    },
    /// A line across the page.
    Rule,
}

/// A stretch of a line.
#[derive(Clone, Debug, PartialEq)]
pub enum Inline {
    /// Plain words.
    Text(String),
    /// Words of a program.
    Code(String),
    /// Words in a style.
    Styled(Style, Vec<Inline>),
    /// An address, and the words that stand for it.
    Link(String, Vec<Inline>),
    /// The author's own picture.
    Image(Image),
    /// The end of a line.
    Break,
}

/// How words are set apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Style {
    Italic,
    Bold,
    Struck,
}

/// Where text stands in a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Alignment {
    Left,
    Centre,
    Right,
}

/// A PNG, JPEG or GIF file.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    /// What it shows, in words.
    pub description: String,
    /// Where the output finds the file, for a format that cannot hold it. A picture that was pasted in has no file.
    pub path: Option<String>,
    /// `png`, `jpeg` or `gif`.
    pub kind: &'static str,
    /// Its width and height in pixels.
    pub size: (usize, usize),
    /// The file.
    pub bytes: Arc<[u8]>,
}

impl Inline {
    /// A sentence of our own, in which code stands between backquotes.
    pub(crate) fn of_message(message: &Message) -> Vec<Self> {
        let text = message.to_string().replace('\n', " ");
        let pieces: Vec<&str> = text.split('`').collect();
        // A backquote of the user's has got among ours.
        if pieces.len().is_multiple_of(2) || pieces.iter().skip(1).step_by(2).any(|code| code.is_empty()) {
            return vec![Self::Text(text)];
        }
        let inline = |(index, piece): (usize, &str)| match index % 2 {
            0 => Self::Text(piece.to_owned()),
            _ => Self::Code(piece.to_owned()),
        };
        pieces.into_iter().enumerate().map(inline).collect()
    }
}

/// The words alone.
pub(crate) fn plain(inlines: &[Inline]) -> String {
    let words = |inline: &Inline| match inline {
        Inline::Text(text) | Inline::Code(text) => text.clone(),
        Inline::Styled(_, inner) | Inline::Link(_, inner) => plain(inner),
        Inline::Image(image) => image.description.clone(),
        Inline::Break => "\n".to_owned(),
    };
    inlines.iter().map(words).collect()
}
