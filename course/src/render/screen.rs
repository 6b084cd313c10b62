//! A screen as a picture: in a frame of text, or drawn.

use sicpas_base::{Message, message};

use super::drawing::{Anchor, CHARACTER, Drawing, LINE, MARGIN, Mark, Point, Tone};
use crate::screen::{Kind, Screen, colour_of};

/// About how many units of a drawing the longer side of the colour screen takes.
const SIDE: usize = 384;
/// The most patches of colour in a drawing.
const MOST_PATCHES: usize = 100_000;

/// The rows in a frame. A marking test can expect this text.
pub(super) fn sketch(screen: &Screen) -> String {
    let lines = screen.lines();
    let [top_left, top_right, bottom_left, bottom_right, level] = match screen.kind {
        Kind::Colour => ["╔", "╗", "╚", "╝", "═"],
        Kind::Text => ["┌", "┐", "└", "┘", "─"],
    };
    let (edge, border) = (level.repeat(lines[0].chars().count()), screen.kind.border());
    let rows: String = lines.iter().map(|line| format!("{border}{line}{border}\n")).collect();
    format!("{top_left}{edge}{top_right}\n{rows}{bottom_left}{edge}{bottom_right}\n")
}

pub(super) fn draw(screen: &Screen) -> Result<Drawing, Message> {
    let drawing = match screen.kind {
        Kind::Colour => pixels(screen),
        Kind::Text => characters(screen),
    };
    if drawing.marks.len() > MOST_PATCHES {
        return Err(message!("screen-too-detailed", most = MOST_PATCHES));
    }
    Ok(drawing)
}

const CORNER: Point = Point { x: MARGIN, y: MARGIN };

fn characters(screen: &Screen) -> Drawing {
    let lines = screen.lines();
    let (width, height) = ((screen.columns + 2) as f64 * CHARACTER, (lines.len() + 1) as f64 * LINE);
    let mut drawing = Drawing::blank(width, height);
    drawing.marks.push(Mark::Box { corner: CORNER, width, height, tone: Tone::Body });
    for (number, line) in lines.iter().enumerate() {
        drawing.text(CORNER.moved(CHARACTER, (number + 1) as f64 * LINE), line.trim_end(), Anchor::Left, false);
    }
    drawing
}

/// On black, each run of one colour in a row is one patch.
fn pixels(screen: &Screen) -> Drawing {
    let (columns, rows) = (screen.columns, screen.rows().len());
    // An even size puts every edge between two pixels of a PNG file.
    let size = (SIDE / columns.max(rows)).max(1).next_multiple_of(2) as f64;
    let (width, height) = (columns as f64 * size, rows as f64 * size);
    let mut drawing = Drawing::blank(width, height);
    drawing.marks.push(Mark::Patch { corner: CORNER, width, height, colour: [0; 3] });
    for (number, row) in screen.rows().enumerate() {
        let mut corner = CORNER.moved(0.0, number as f64 * size);
        for run in row.chunk_by(|&left, &right| colour_of(left) == colour_of(right)) {
            let (width, colour) = (run.len() as f64 * size, colour_of(run[0]));
            if colour != [0; 3] {
                drawing.marks.push(Mark::Patch { corner, width, height: size, colour });
            }
            corner = corner.moved(width, 0.0);
        }
    }
    drawing
}
