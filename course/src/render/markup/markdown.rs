//! Markup as Markdown again, or as plain text, which is the same without the escapes.
//!
//! People read and edit this, so a sign is escaped only where Markdown would act on it.

use sicpas_base::Message;

use super::data_address;
use crate::markup::{Alignment, Block, Inline, Style};
use crate::render::fit::{self, printable};

/// Who is to read the text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reader {
    Person,
    Markdown,
}

pub(in crate::render) fn as_markdown(blocks: &[Block]) -> String {
    Reader::Markdown.blocks(blocks)
}

pub(crate) fn as_text(blocks: &[Block]) -> String {
    Reader::Person.blocks(blocks)
}

/// A paragraph of our own.
pub(in crate::render) fn sentence(message: &Message) -> String {
    as_markdown(&[Block::Paragraph(Inline::of_message(message))])
}

/// A code block, with a fence that nothing in it can close.
pub(in crate::render) fn fenced(language: &str, text: &str) -> String {
    let fence = "`".repeat(most_backquotes(text).max(2) + 1);
    format!("{fence}{}\n{text}\n{fence}", language.replace('`', ""))
}

fn most_backquotes(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

/// Puts `first` before the first line, and `rest` before each other.
fn prefixed(text: &str, first: &str, rest: &str) -> String {
    let prefixes = std::iter::once(first).chain(std::iter::repeat(rest));
    let lines = prefixes.zip(text.split('\n')).map(|(prefix, line)| format!("{prefix}{line}").trim_end().to_owned());
    lines.collect::<Vec<_>>().join("\n")
}

impl Reader {
    fn blocks(self, blocks: &[Block]) -> String {
        blocks.iter().map(|block| self.block(block)).collect::<Vec<_>>().join("\n\n")
    }

    fn block(self, block: &Block) -> String {
        match block {
            Block::Heading(level, words) => {
                format!("{} {}", "#".repeat(usize::from(*level)), self.inlines(words).replace('\n', " "))
            }
            Block::Paragraph(words) if self == Self::Person => self.inlines(words),
            Block::Paragraph(words) => self.inlines(words).split('\n').map(unmarked).collect::<Vec<_>>().join("\\\n"),
            Block::Code { text, .. } if self == Self::Person => prefixed(&printable(text), "    ", "    "),
            Block::Code { language, text } => fenced(language, &printable(text)),
            Block::Quote(quoted) => prefixed(&self.blocks(quoted), "> ", "> "),
            Block::List { first, items } => {
                let item = |(index, item): (u64, &Vec<Block>)| {
                    let marker = first.map_or("- ".to_owned(), |first| format!("{}. ", first + index));
                    prefixed(&self.blocks(item), &marker, &" ".repeat(marker.len()))
                };
                let gap = if items.iter().all(|item| item.len() <= 1) { "\n" } else { "\n\n" };
                (0..).zip(items).map(item).collect::<Vec<_>>().join(gap)
            }
            Block::Table { alignments, rows } => self.table(alignments, rows),
            Block::Rule => "* * *".to_owned(),
        }
    }

    fn table(self, alignments: &[Alignment], rows: &[Vec<Vec<Inline>>]) -> String {
        let cell = |words: &Vec<Inline>| match self {
            Self::Person => self.inlines(words).replace('\n', " "),
            Self::Markdown => self.inlines(words).replace('|', "\\|").replace('\n', "<br>"),
        };
        let mut grid: Vec<Vec<String>> = rows.iter().map(|cells| cells.iter().map(cell).collect()).collect();
        let widths: Vec<usize> = fit::widths(&grid).into_iter().map(|width| width.clamp(3, fit::WIDEST)).collect();
        let rule = |(alignment, &width): (&Alignment, &usize)| match alignment {
            Alignment::Left => "-".repeat(width),
            Alignment::Centre => format!(":{}:", "-".repeat(width - 2)),
            Alignment::Right => format!("{}:", "-".repeat(width - 1)),
        };
        grid.insert(1, alignments.iter().zip(&widths).map(rule).collect());
        let padded = |(cell, width): (&String, &usize)| {
            format!(" {cell}{} |", " ".repeat(width.saturating_sub(fit::width(cell))))
        };
        let lines = grid.iter().map(|cells| format!("|{}", cells.iter().zip(&widths).map(padded).collect::<String>()));
        lines.collect::<Vec<_>>().join("\n")
    }

    fn inlines(self, inlines: &[Inline]) -> String {
        inlines.iter().map(|inline| self.inline(inline)).collect()
    }

    fn inline(self, inline: &Inline) -> String {
        match (self, inline) {
            (_, Inline::Break) => "\n".to_owned(),
            (_, Inline::Styled(style, inner)) => {
                let mark = match style {
                    Style::Italic => "*",
                    Style::Bold => "**",
                    Style::Struck => "~~",
                };
                format!("{mark}{}{mark}", self.inlines(inner))
            }
            (_, Inline::Code(code)) => {
                let quotes = "`".repeat(most_backquotes(code) + 1);
                let space = if code.contains('`') { " " } else { "" };
                format!("{quotes}{space}{}{space}{quotes}", printable(code))
            }
            (Self::Person, Inline::Text(text)) => printable(text),
            (Self::Person, Inline::Link(address, inner)) => format!("{} ({})", self.inlines(inner), printable(address)),
            (Self::Person, Inline::Image(image)) => {
                printable(&format!("[{}]", image.path.as_ref().unwrap_or(&image.description)))
            }
            (Self::Markdown, Inline::Text(text)) => escape(text),
            (Self::Markdown, Inline::Link(address, inner)) => {
                format!("[{}]({})", self.inlines(inner), destination(address))
            }
            (Self::Markdown, Inline::Image(image)) => {
                let address = image
                    .path
                    .as_ref()
                    .map_or_else(|| data_address(image), |path| destination(&path.replace('%', "%25")));
                format!("![{}]({address})", escape(&image.description))
            }
        }
    }
}

/// An address as it may stand in brackets.
fn destination(address: &str) -> String {
    let spelt = |c: char| {
        if c.is_ascii_control() || " ()<>\\".contains(c) { format!("%{:02X}", u32::from(c)) } else { c.to_string() }
    };
    address.chars().map(spelt).collect()
}

/// Makes the words of a line stand for themselves.
fn escape(text: &str) -> String {
    let text = printable(text);
    let mut escaped = String::new();
    for (at, c) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        let is_between = |is: fn(char) -> bool| before.ends_with(is) && after.starts_with(is);
        match c {
            '<' if !after.starts_with([' ', '=']) => escaped.push_str("&lt;"),
            '&' if after.starts_with(|next: char| next == '#' || next.is_ascii_alphabetic()) => {
                escaped.push_str("&amp;")
            }
            '*' | '_' | '~' if is_between(|it| it == ' ') => escaped.push(c),
            '_' if is_between(char::is_alphanumeric) => escaped.push(c),
            '\\' if after.starts_with(char::is_alphanumeric) => escaped.push(c),
            ']' if !after.is_empty() && !after.starts_with(['(', '[', ':']) => escaped.push(c),
            '\\' | '`' | '*' | '_' | '~' | ']' => escaped.extend(['\\', c]),
            c => escaped.push(c),
        }
    }
    escaped
}

/// Keeps the start of a line from being taken for that of a heading, a quotation or an item.
fn unmarked(line: &str) -> String {
    let line = line.trim_start_matches(' ');
    let (digits, rest) = line.split_at(line.len() - line.trim_start_matches(|c: char| c.is_ascii_digit()).len());
    let is_marker = match digits {
        "" => rest.starts_with(['#', '>', '-', '+', '=', '|']) || rest.starts_with("* "),
        _ => matches!(rest.split(' ').next(), Some("." | ")")),
    };
    if is_marker { format!("{digits}\\{rest}") } else { line.to_owned() }
}
