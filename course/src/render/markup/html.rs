//! Markup as HTML.

use super::data_address;
use crate::markup::{Alignment, Block, Inline, Style, plain};
use crate::render::svg::escape;

pub(in crate::render) fn blocks(blocks: &[Block]) -> String {
    blocks.iter().map(block).collect()
}

fn block(block: &Block) -> String {
    match block {
        Block::Heading(level, words) => format!("<h{level}>{}</h{level}>\n", inlines(words)),
        Block::Paragraph(words) => format!("<p>{}</p>\n", inlines(words)),
        Block::Code { text, .. } => format!("<pre>\n{}</pre>\n", escape(text)),
        Block::Quote(quoted) => format!("<blockquote>\n{}</blockquote>\n", blocks(quoted)),
        Block::List { first, items } => {
            let items: String = items.iter().map(|item| format!("<li>{}</li>\n", blocks(item).trim_end())).collect();
            match first {
                Some(first) => format!("<ol start=\"{first}\">\n{items}</ol>\n"),
                None => format!("<ul>\n{items}</ul>\n"),
            }
        }
        Block::Table { alignments, rows } => {
            let headings: String = rows.iter().take(1).map(|cells| row("th", cells, alignments)).collect();
            let body: String = rows.iter().skip(1).map(|cells| row("td", cells, alignments)).collect();
            format!("<table class=\"own\">\n<thead>{headings}</thead>\n<tbody>\n{body}</tbody>\n</table>\n")
        }
        Block::Rule => "<hr>\n".to_owned(),
    }
}

fn row(tag: &str, cells: &[Vec<Inline>], alignments: &[Alignment]) -> String {
    let mut row = String::from("<tr>");
    for (cell, alignment) in cells.iter().zip(alignments) {
        let class = match alignment {
            Alignment::Left => "",
            Alignment::Centre => " class=\"centre\"",
            Alignment::Right => " class=\"right\"",
        };
        row += &format!("<{tag}{class}>{}</{tag}>", inlines(cell));
    }
    row + "</tr>\n"
}

pub(in crate::render) fn inlines(inlines: &[Inline]) -> String {
    inlines.iter().map(inline).collect()
}

fn inline(inline: &Inline) -> String {
    match inline {
        Inline::Text(text) => escape(text),
        Inline::Code(code) => format!("<code>{}</code>", escape(code)),
        Inline::Styled(Style::Italic, inner) => format!("<em>{}</em>", inlines(inner)),
        Inline::Styled(Style::Bold, inner) => format!("<strong>{}</strong>", inlines(inner)),
        Inline::Styled(Style::Struck, inner) => format!("<del>{}</del>", inlines(inner)),
        Inline::Link(address, inner) => {
            // On paper an address is printed after its link, unless it is the link.
            let class = if plain(inner) == *address { " class=\"bare\"" } else { "" };
            format!("<a href=\"{}\"{class}>{}</a>", escape(address), inlines(inner))
        }
        Inline::Image(image) => format!("<img src=\"{}\" alt=\"{}\">", data_address(image), escape(&image.description)),
        Inline::Break => "<br>".to_owned(),
    }
}
