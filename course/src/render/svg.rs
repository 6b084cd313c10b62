//! SVG. Colours are attributes, so a picture needs no style sheet; classes let the workbench's themes override them.

use std::io::{self, Write};

use unicode_width::UnicodeWidthChar;

use super::Writer;
use super::drawing::{self, Anchor, Drawing, FONT_SIZE, Mark, Point, Tone};
use super::fit::printable;
use crate::failure::{Failure, Outcome};
use crate::graph::Graph;

const INK: &str = "#1c2330";
/// The radius of a bend in an arrow.
const BEND: f64 = 8.0;

/// A file has room for one picture, so several are stacked, each under its title.
#[derive(Default)]
pub(super) struct Svg {
    pictures: Vec<(String, Drawing)>,
}

impl Writer for Svg {
    fn picture(&mut self, _out: &mut dyn Write, graph: &Graph) -> Outcome {
        self.pictures.push((graph.title.to_string(), Drawing::of(graph).map_err(Failure::input)?));
        Ok(())
    }

    fn close(&mut self, out: &mut dyn Write) -> io::Result<()> {
        match self.pictures.as_slice() {
            [] => Ok(()),
            [(title, drawing)] => write(out, title, drawing),
            [(title, _), ..] => write(out, title, &Drawing::stack(&self.pictures)),
        }
    }
}

/// Makes text stand for itself in SVG and HTML.
pub(super) fn escape(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub(super) fn write(out: &mut dyn Write, title: &str, drawing: &Drawing) -> io::Result<()> {
    let (width, height) = (drawing.width.ceil(), drawing.height.ceil());
    writeln!(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" color=\"{INK}\" fill=\"currentColor\" stroke-width=\"1.2\" \
         font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\" font-size=\"{FONT_SIZE}\">"
    )?;
    writeln!(out, "<title>{}</title>", escape(title))?;
    writeln!(out, "<rect class=\"paper\" width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>")?;
    drawing.marks.iter().try_for_each(|mark| writeln!(out, "{}", element(mark)))?;
    writeln!(out, "</svg>")
}

/// A line that starts at `left`, with each wide character, and what follows it, put at its own column. Otherwise a Chinese
/// font, whose widths are not ours, would move all that follows, or be used for the whole line.
fn in_columns(line: &str, left: f64) -> String {
    let is_wide = |character: &char| character.width() == Some(2);
    let characters: Vec<char> = line.chars().collect();
    let (mut spans, mut x) = (String::new(), left);
    for run in characters.chunk_by(|one, next| !is_wide(one) && !is_wide(next)).map(String::from_iter) {
        spans += &match spans.is_empty() {
            true => escape(&run).to_string(),
            false => format!("<tspan x=\"{x:.1}\">{}</tspan>", escape(&run)),
        };
        x += drawing::text_size(&run).0;
    }
    spans
}

fn element(mark: &Mark) -> String {
    match mark {
        Mark::Box { corner: Point { x, y }, width, height, tone } => {
            format!("<rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" {}/>", paint(*tone))
        }
        Mark::Patch { corner: Point { x, y }, width, height, colour: [red, green, blue] } => format!(
            "<rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"#{red:02x}{green:02x}{blue:02x}\" \
             shape-rendering=\"crispEdges\"/>"
        ),
        Mark::Circle { centre: Point { x, y }, radius, tone } => {
            format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\" {}/>", paint(*tone))
        }
        Mark::Text { at, text, anchor, bold } => {
            let (anchor, text) = match anchor {
                Anchor::Left => ("start", in_columns(text, at.x)),
                Anchor::Centre => ("middle", escape(text).to_string()),
                Anchor::Right => ("end", escape(text).to_string()),
            };
            let weight = if *bold { " font-weight=\"bold\"" } else { "" };
            let (x, baseline) = (at.x, at.y + FONT_SIZE * 0.35);
            format!(
                "<text x=\"{x:.1}\" y=\"{baseline:.1}\" text-anchor=\"{anchor}\"{weight} \
                 xml:space=\"preserve\">{text}</text>"
            )
        }
        Mark::Label { at, text } => {
            let (width, height) = (drawing::text_size(text).0 + 4.0, FONT_SIZE + 2.0);
            let Point { x, y } = at.moved(-width / 2.0, -height / 2.0);
            let text = element(&Mark::Text { at: *at, text: text.clone(), anchor: Anchor::Centre, bold: false });
            format!(
                "<rect class=\"paper\" x=\"{x:.1}\" y=\"{y:.1}\" width=\"{width:.1}\" height=\"{height}\" fill=\"#fff\"/>{text}"
            )
        }
        Mark::Line { points, dashed } => {
            let dashes = if *dashed { " stroke-dasharray=\"5 4\"" } else { "" };
            format!("<path d=\"{}\" fill=\"none\" stroke=\"currentColor\"{dashes}/>", rounded(points))
        }
        Mark::Head([a, b, c]) => format!("<path d=\"M{} L{} L{} Z\"/>", pair(*a), pair(*b), pair(*c)),
    }
}

fn paint(tone: Tone) -> String {
    let (class, fill) = match tone {
        Tone::Body => ("body", "#fff"),
        Tone::Heading => ("heading", "#e6ebf3"),
        Tone::Lit => ("lit", "#ffe9a8"),
    };
    format!("class=\"{class}\" fill=\"{fill}\" stroke=\"currentColor\"")
}

fn pair(point: Point) -> String {
    format!("{:.1},{:.1}", point.x, point.y)
}

/// A path through `points` that cuts each corner with a curve.
fn rounded(points: &[Point]) -> String {
    let ([first, ..], [.., last]) = (points, points) else { return String::new() };
    let bends = points.array_windows().map(|&[before, corner, after]| {
        let radius = BEND.min(corner.distance(before) / 2.0).min(corner.distance(after) / 2.0);
        format!(" L{} Q{} {}", pair(corner.toward(before, radius)), pair(corner), pair(corner.toward(after, radius)))
    });
    format!("M{}{} L{}", pair(*first), bends.collect::<String>(), pair(*last))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_follows_chinese_keeps_its_column() {
        let column = |number: usize| format!("{:.1}", 5.0 + drawing::text_size(&"x".repeat(number)).0);
        assert_eq!(in_columns("a<b", 5.0), "a&lt;b");
        let span = |number: usize, text: &str| format!("<tspan x=\"{}\">{text}</tspan>", column(number));
        let spans = format!("ab{}{}{}", span(2, "你"), span(4, "好"), span(6, "&lt;"));
        assert_eq!(in_columns("ab你好<", 5.0), spans);
    }
}
