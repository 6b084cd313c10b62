//! Markup as LaTeX, with no package beyond those of the preamble.
//!
//! A list or a quotation only moves the left margin, since LaTeX's own lists cannot be nested more than four deep.

use std::io::{self, Write};

use crate::markup::{Block, Image, Inline, Style, plain};
use crate::render::latex::{longtable, symbol, typable, typewritten};
use crate::render::{fit, photo};
use crate::table::{Cell, Column, Table};

/// The most characters in a line of code.
const LINE: usize = 96;

pub(in crate::render) fn blocks(out: &mut dyn Write, blocks: &[Block]) -> io::Result<()> {
    blocks.iter().try_for_each(|it| block(out, it))
}

fn block(out: &mut dyn Write, block: &Block) -> io::Result<()> {
    match block {
        Block::Heading(level, words) => {
            writeln!(out, "\n\\{}section*{{{}}}", "sub".repeat(usize::from(*level).clamp(1, 3) - 1), inlines(words))
        }
        Block::Paragraph(words) => writeln!(out, "\n{}\\par\\medskip", inlines(words)),
        Block::Code { text, .. } => code(out, text),
        Block::Quote(quoted) => {
            writeln!(out, "\n{{\\advance\\leftskip 2em\\slshape")?;
            blocks(out, quoted)?;
            writeln!(out, "}}")
        }
        Block::List { first, items } => {
            writeln!(out, "\n{{\\advance\\leftskip 2em")?;
            for (index, item) in (0..).zip(items) {
                let marker = first.map_or(r"$\bullet$".to_owned(), |first| format!("{}.", first + index));
                let (words, rest) = match item.as_slice() {
                    [Block::Paragraph(words), rest @ ..] => (inlines(words), rest),
                    rest => (String::new(), rest),
                };
                writeln!(out, "\\leavevmode\\llap{{{marker}\\enspace}}{words}\\par\\smallskip")?;
                blocks(out, rest)?;
            }
            writeln!(out, "}}\\smallskip")
        }
        Block::Table { rows, .. } => {
            let headings = rows.iter().take(1).flatten().map(|heading| Column::verbatim(plain(heading)));
            let rows = rows.iter().skip(1).map(|cells| cells.iter().map(|cell| Cell::from(plain(cell))).collect());
            longtable(out, &Table::untitled(headings).with_rows(rows))
        }
        Block::Rule => writeln!(out, "\n\\medskip\\hrule\\medskip"),
    }
}

/// Lines in the typewriter font.
pub(in crate::render) fn code(out: &mut dyn Write, text: &str) -> io::Result<()> {
    writeln!(out, "\n{{\\advance\\leftskip 1em\\small\\ttfamily\\upshape")?;
    for line in typable(text).lines() {
        for part in fit::wrap(line, LINE).split('\n') {
            writeln!(out, "\\mbox{{\\strut {}}}\\par", typewritten(part))?;
        }
    }
    writeln!(out, "}}\\medskip")
}

pub(in crate::render) fn inlines(inlines: &[Inline]) -> String {
    inlines.iter().map(inline).collect()
}

fn inline(inline: &Inline) -> String {
    match inline {
        Inline::Text(text) => roman(text),
        Inline::Code(code) => {
            format!(
                "{{\\mdseries\\ttfamily {}}}",
                typable(code).split(' ').map(typewritten).collect::<Vec<_>>().join("\\ ")
            )
        }
        Inline::Styled(Style::Italic, inner) => format!("\\emph{{{}}}", inlines(inner)),
        Inline::Styled(Style::Bold, inner) => format!("\\textbf{{{}}}", inlines(inner)),
        Inline::Styled(Style::Struck, inner) => {
            let struck = |word| {
                format!("{{\\sbox0{{{}}}\\makebox[0pt][l]{{\\rule[0.5ex]{{\\wd0}}{{0.4pt}}}}\\usebox0}}", roman(word))
            };
            plain(inner).split_whitespace().map(struck).collect::<Vec<_>>().join(" ")
        }
        Inline::Link(address, inner) if plain(inner) == *address => self::inline(&Inline::Code(address.clone())),
        Inline::Link(address, inner) => {
            format!("{} ({})", inlines(inner), self::inline(&Inline::Code(address.clone())))
        }
        Inline::Image(image) => graphics(image),
        Inline::Break => "\\leavevmode\\newline{}".to_owned(),
    }
}

/// An image, which LaTeX reads from its file. Where it cannot, the image's name stands in a frame.
fn graphics(image: &Image) -> String {
    let absent = format!("\\fbox{{{}}}", roman(image.path.as_ref().unwrap_or(&image.description)));
    let is_plain = |path: &&String| path.chars().all(|c| c.is_alphanumeric() || "/.-_ ".contains(c));
    let Some(path) = image.path.as_ref().filter(is_plain).filter(|_| image.kind != "gif") else { return absent };
    let degrees = photo::turn(&image.bytes).map_or(0, |turn| turn.degrees);
    let pixels = if degrees.is_multiple_of(180) { image.size.0 } else { image.size.1 };
    let width = (pixels as f64 * 0.75).min(470.0);
    let turned = if degrees == 0 { String::new() } else { format!("angle=-{degrees},origin=c,") };
    let size = format!("{turned}width={width:.0}pt,totalheight=0.8\\textheight,keepaspectratio");
    format!("\\IfFileExists{{{path}}}{{\\includegraphics[{size}]{{{path}}}}}{{{absent}}}")
}

/// Makes text stand for itself in the roman font, which has other signs at some of the codes of ASCII.
fn roman(text: &str) -> String {
    let mut escaped = String::new();
    for c in typable(text).chars() {
        match (c, symbol(c)) {
            (_, Some(symbol)) => escaped.push_str(symbol),
            ('#' | '%' | '&', _) => escaped.extend(['\\', c]),
            ('\\' | '{' | '}' | '_' | '^' | '~' | '$' | '<' | '>' | '|' | '"' | '`', _) => {
                escaped += &format!("{{\\mdseries\\upshape\\ttfamily {}}}", typewritten(&c.to_string()));
            }
            // Two would become a dash.
            ('-', _) if escaped.ends_with('-') => escaped.push_str("\\/-"),
            ('\n', _) => escaped.push(' '),
            _ => escaped.push(c),
        }
    }
    escaped
}
