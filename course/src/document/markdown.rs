//! Markdown into [`markup`](crate::markup), by recursive descent over the events of `pulldown_cmark`.
//!
//! A `sicpas` block inside a list or a quotation cuts that in two, so that its tables have the page's whole width.

use std::iter::Peekable;
use std::ops::Range;

use pulldown_cmark::{self as cmark, CodeBlockKind, Event, OffsetIter, Options, Parser, Tag};
use sicpas_base::{Diagnostic, Excerpt, Message, Source, message};
use unicode_width::UnicodeWidthChar;

use super::folder::Reader;
use crate::failure::{Failure, Outcome, Status};
use crate::markup::{self, Alignment, Block, Inline, Style};

/// How deeply lists, quotations and emphasis may be nested.
const DEEPEST: usize = 32;

/// Prose, or what stands between it.
pub(super) enum Piece {
    Block(Block),
    Fence(Fence),
}

/// A `sicpas` block as it was written.
pub(super) struct Fence {
    /// The line that opens it.
    pub(super) line: u32,
    /// What follows `sicpas` on that line.
    pub(super) words: String,
    pub(super) body: String,
}

/// The pieces of a document from the byte `start` on, and any warnings.
pub(super) fn read(source: &Source, start: usize, files: &Reader) -> Outcome<(Vec<Piece>, Vec<Diagnostic>)> {
    let text = &source.text()[start..];
    let events = Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH).into_offset_iter();
    let mut reading = Reading { source, start, text, events: events.peekable(), files, depth: 0, warnings: Vec::new() };
    Ok((reading.pieces()?, reading.warnings))
}

struct Reading<'a> {
    source: &'a Source,
    /// Where `text`, to which the events' ranges refer, starts in the source.
    start: usize,
    text: &'a str,
    events: Peekable<OffsetIter<'a>>,
    files: &'a Reader<'a>,
    depth: usize,
    warnings: Vec<Diagnostic>,
}

impl Reading<'_> {
    /// The pieces up to the end of whatever holds them.
    fn pieces(&mut self) -> Outcome<Vec<Piece>> {
        let mut pieces = Vec::new();
        loop {
            // The text of a short item is in no paragraph.
            if self.events.peek().is_some_and(|(event, _)| is_inline(event)) {
                pieces.push(Piece::Block(Block::Paragraph(self.inlines()?)));
            }
            let (tag, range) = match self.events.next() {
                Some((Event::Start(tag), range)) => (tag, range),
                Some((Event::Rule, _)) => {
                    pieces.push(Piece::Block(Block::Rule));
                    continue;
                }
                _ => return Ok(pieces),
            };
            match tag {
                Tag::Heading { level, .. } => {
                    pieces.push(Piece::Block(Block::Heading(level as u8, self.content(&range)?)))
                }
                Tag::CodeBlock(kind) => pieces.push(self.code(&kind, range)?),
                Tag::HtmlBlock => pieces.push(Piece::Block(self.html(range)?)),
                Tag::Table(alignments) => pieces.push(Piece::Block(self.table(&alignments)?)),
                Tag::List(first) => self.list(first, &mut pieces)?,
                Tag::BlockQuote(_) => {
                    let (quoted, rest) = until_fence(self.nested(&range, Self::pieces)?);
                    pieces.extend((!quoted.is_empty()).then_some(Piece::Block(Block::Quote(quoted))));
                    pieces.extend(rest);
                }
                _ => pieces.push(Piece::Block(Block::Paragraph(self.content(&range)?))),
            }
        }
    }

    fn nested<T>(&mut self, range: &Range<usize>, read: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        if self.depth == DEEPEST {
            return Err(self.fault(range, message!("markup-too-deep", most = DEEPEST)));
        }
        self.depth += 1;
        let inner = read(self);
        self.depth -= 1;
        inner
    }

    fn list(&mut self, mut first: Option<u64>, pieces: &mut Vec<Piece>) -> Outcome {
        let mut items = Vec::new();
        while let Some((Event::Start(Tag::Item), range)) = self.events.next() {
            let (item, rest) = until_fence(self.nested(&range, Self::pieces)?);
            items.push(item);
            if !rest.is_empty() {
                let next = first.map(|number| number + items.len() as u64);
                pieces.push(Piece::Block(Block::List { first, items: std::mem::take(&mut items) }));
                pieces.extend(rest);
                first = next;
            }
        }
        if !items.is_empty() {
            pieces.push(Piece::Block(Block::List { first, items }));
        }
        Ok(())
    }

    fn table(&mut self, alignments: &[cmark::Alignment]) -> Outcome<Block> {
        let mut rows = Vec::new();
        while let Some((Event::Start(_), _)) = self.events.next() {
            let mut cells = Vec::new();
            while let Some((Event::Start(_), range)) = self.events.next() {
                cells.push(self.content(&range)?);
            }
            cells.resize(alignments.len(), Vec::new());
            rows.push(cells);
        }
        let alignment = |alignment: &cmark::Alignment| match alignment {
            cmark::Alignment::None | cmark::Alignment::Left => Alignment::Left,
            cmark::Alignment::Center => Alignment::Centre,
            cmark::Alignment::Right => Alignment::Right,
        };
        Ok(Block::Table { alignments: alignments.iter().map(alignment).collect(), rows })
    }

    /// The text of a block that holds nothing else.
    fn verbatim(&mut self) -> String {
        let mut text = String::new();
        while let Some((Event::Text(line) | Event::Html(line), _)) = self.events.next() {
            text += &line;
        }
        text
    }

    fn code(&mut self, kind: &CodeBlockKind, range: Range<usize>) -> Outcome<Piece> {
        let body = self.verbatim();
        let written = &self.text[range.clone()];
        let opening = written.lines().next().unwrap_or_default();
        let info = match kind {
            CodeBlockKind::Fenced(info) => info.as_ref(),
            CodeBlockKind::Indented => "",
        };
        let Some(words) = words_of_fence(opening).filter(|_| kind.is_fenced()) else {
            // A longer fence, or one of the other kind, is the way to quote a block.
            let is_swallowed = |line: &str| words_of_fence(line).is_some() && marks(line) == marks(opening);
            if kind.is_fenced() && body.lines().any(is_swallowed) {
                return Err(self.unclosed(&range));
            }
            let language = info.split_whitespace().next().unwrap_or_default().to_owned();
            return Ok(Piece::Block(Block::Code { language, text: body.trim_end_matches('\n').to_owned() }));
        };
        let is_closed = written.lines().count() > body.lines().count() + 1;
        if !is_closed || body.lines().any(|line| words_of_fence(line).is_some()) {
            return Err(self.unclosed(&range));
        }
        Ok(Piece::Fence(Fence { line: self.line(&range), words: words.to_owned(), body }))
    }

    fn unclosed(&self, range: &Range<usize>) -> Failure {
        self.fault(range, message!("fence-not-closed")).with_help(message!("fence-not-closed.help"))
    }

    /// What looks like HTML is more likely `<exp>`, and stays text in any case.
    fn html(&mut self, range: Range<usize>) -> Outcome<Block> {
        let text = self.verbatim();
        if text.lines().any(|line| words_of_fence(line).is_some()) {
            return Err(self.fault(&range, message!("fence-in-html")).with_help(message!("fence-in-html.help")));
        }
        let lines = text.lines().flat_map(|line| [Inline::Break, Inline::Text(line.to_owned())]);
        Ok(Block::Paragraph(lines.skip(1).collect()))
    }

    /// The text up to the end of whatever holds it.
    fn content(&mut self, range: &Range<usize>) -> Outcome<Vec<Inline>> {
        let inlines = self.nested(range, Self::inlines)?;
        self.events.next();
        Ok(inlines)
    }

    fn inlines(&mut self) -> Outcome<Vec<Inline>> {
        let mut inlines = Vec::new();
        while let Some((event, range)) = self.events.next_if(|(event, _)| is_inline(event)) {
            match event {
                Event::InlineHtml(tag) if matches!(tag.as_ref(), "<br>" | "<br/>" | "<br />") => {
                    inlines.push(Inline::Break)
                }
                Event::Text(text) | Event::InlineHtml(text) => add_text(&mut inlines, &text.replace('\n', " ")),
                Event::Code(code) => inlines.push(Inline::Code(code.into_string())),
                Event::SoftBreak if self.is_within_chinese(&range) => {}
                Event::SoftBreak => add_text(&mut inlines, " "),
                Event::Start(Tag::Emphasis) if self.is_product(&range) => {
                    add_text(&mut inlines, "*");
                    inlines.extend(self.content(&range)?);
                    add_text(&mut inlines, "*");
                }
                Event::Start(Tag::Strong) if !self.text[range.clone()].is_ascii() => {
                    inlines.extend(bold_by_turns(self.content(&range)?))
                }
                Event::Start(tag) => {
                    let inner = self.content(&range)?;
                    inlines.push(self.span(tag, inner, &range)?);
                }
                _ => inlines.push(Inline::Break),
            }
        }
        Ok(inlines.into_iter().flat_map(with_chinese_bold).collect())
    }

    fn span(&mut self, tag: Tag, inner: Vec<Inline>, range: &Range<usize>) -> Outcome<Inline> {
        Ok(match tag {
            Tag::Link { link_type: cmark::LinkType::Email, dest_url, .. } => {
                Inline::Link(format!("mailto:{dest_url}"), inner)
            }
            Tag::Link { dest_url, .. } if is_on_web(&dest_url) || dest_url.starts_with("mailto:") => {
                Inline::Link(dest_url.into_string(), inner)
            }
            // This may be `A[I](X)`, and must not be a script.
            Tag::Link { dest_url, .. } if dest_url.contains(':') || !dest_url.contains(['.', '/', '#']) => {
                Inline::Text(self.text[range.clone()].to_owned())
            }
            Tag::Link { dest_url, .. } => Inline::Link(dest_url.into_string(), inner),
            Tag::Image { dest_url, .. } if is_on_web(&dest_url) => {
                let doubt = message!("image-on-web");
                if self.warnings.is_empty() {
                    self.warnings.push(Diagnostic::new(doubt).into_warning().with_excerpt(self.excerpt(range)));
                }
                let words = if inner.is_empty() { vec![Inline::Text(dest_url.to_string())] } else { inner };
                Inline::Link(dest_url.into_string(), words)
            }
            Tag::Image { dest_url, .. } => {
                Inline::Image(self.files.image(&dest_url, markup::plain(&inner)).map_err(|failure| {
                    Failure::from(Vec::from_iter(
                        failure.diagnostics.into_iter().map(|it| it.with_excerpt(self.excerpt(range))),
                    ))
                })?)
            }
            Tag::Strong => Inline::Styled(Style::Bold, inner),
            Tag::Strikethrough => Inline::Styled(Style::Struck, inner),
            _ => Inline::Styled(Style::Italic, inner),
        })
    }

    /// Whether what Markdown takes for emphasis is the middle of `3*X - 5*Y`.
    fn is_product(&self, range: &Range<usize>) -> bool {
        let ends_operand = |c: char| c.is_ascii_alphanumeric() || c == ')' || c == ']';
        self.text[range.start..].starts_with('*') && self.text[..range.start].ends_with(ends_operand)
    }

    /// Whether a line ends between two Chinese characters, which have no space between them.
    fn is_within_chinese(&self, range: &Range<usize>) -> bool {
        let is_chinese = |c: char| c.width() == Some(2) && !('가'..='힣').contains(&c);
        self.text[..range.start].ends_with(is_chinese)
            && self.text[range.end..].trim_start_matches([' ', '>']).starts_with(is_chinese)
    }

    fn line(&self, range: &Range<usize>) -> u32 {
        self.source.line_at((self.start + range.start) as u32)
    }

    fn excerpt(&self, range: &Range<usize>) -> Excerpt {
        Excerpt::new(self.source, self.start + range.start..self.start + range.end)
    }

    fn fault(&self, range: &Range<usize>, problem: Message) -> Failure {
        Failure::new(Status::Input, Diagnostic::new(problem).with_excerpt(self.excerpt(range)))
    }
}

fn is_inline(event: &Event) -> bool {
    match event {
        Event::Start(tag) => {
            matches!(tag, Tag::Emphasis | Tag::Strong | Tag::Strikethrough | Tag::Link { .. } | Tag::Image { .. })
        }
        Event::End(_) | Event::Rule => false,
        _ => true,
    }
}

/// Markdown takes the second `**` of `**注意：**這是**重點**` to open a span within the first, though it closes that.
fn bold_by_turns(inner: Vec<Inline>) -> Vec<Inline> {
    let is_bold = |inline: &Inline| matches!(inline, Inline::Styled(Style::Bold, _));
    let turn = |run: &[Inline]| match run {
        [Inline::Styled(Style::Bold, between)] => between.clone(),
        _ => vec![Inline::Styled(Style::Bold, run.to_vec())],
    };
    inner.chunk_by(|a, b| !is_bold(a) && !is_bold(b)).flat_map(turn).collect()
}

fn is_on_web(address: &str) -> bool {
    address.starts_with("http://") || address.starts_with("https://")
}

/// The backquotes or tildes at the start of a line.
fn marks(line: &str) -> &str {
    let line = line.trim_start();
    &line[..line.len() - line.trim_start_matches(['`', '~']).len()]
}

/// What follows `sicpas`, if the line opens one of our blocks.
fn words_of_fence(line: &str) -> Option<&str> {
    let marks = Some(marks(line)).filter(|marks| marks.len() >= 3)?;
    let info = line.trim_start()[marks.len()..].trim();
    let (name, words) = info.split_once(char::is_whitespace).unwrap_or((info, ""));
    name.eq_ignore_ascii_case("sicpas").then_some(words)
}

/// The blocks before the first fence, and all that is left.
fn until_fence(pieces: Vec<Piece>) -> (Vec<Block>, Vec<Piece>) {
    let mut pieces = pieces.into_iter().peekable();
    let mut blocks = Vec::new();
    while let Some(Piece::Block(block)) = pieces.next_if(|piece| matches!(piece, Piece::Block(_))) {
        blocks.push(block);
    }
    (blocks, pieces.collect())
}

fn add_text(inlines: &mut Vec<Inline>, text: &str) {
    match inlines.last_mut() {
        Some(Inline::Text(before)) => before.push_str(text),
        _ => inlines.push(Inline::Text(text.to_owned())),
    }
}

/// Markdown wants a space between a closing `**` that follows punctuation and the next word. Chinese has no spaces,
/// so `**注意：**這` would keep its stars.
fn with_chinese_bold(inline: Inline) -> Vec<Inline> {
    let Inline::Text(text) = &inline else { return vec![inline] };
    let pieces: Vec<&str> = text.split("**").collect();
    let is_mark = |c: char| !c.is_ascii() && !c.is_alphanumeric();
    let is_bold = |piece: &&str| piece.starts_with(is_mark) || piece.ends_with(is_mark);
    if pieces.len().is_multiple_of(2) || !pieces.iter().skip(1).step_by(2).all(is_bold) {
        return vec![inline];
    }
    let styled = |(index, piece): (usize, &str)| match index % 2 {
        0 => Inline::Text(piece.to_owned()),
        _ => Inline::Styled(Style::Bold, vec![Inline::Text(piece.to_owned())]),
    };
    pieces.into_iter().enumerate().map(styled).collect()
}
