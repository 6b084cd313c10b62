//! Screens as lines for a terminal.
//!
//! A character is about twice as tall as it is wide, so the half block `▀` makes two square pixels of it: the upper one
//! is its ink, and the lower one its background.

use crossterm::style::{self, Color, Colors, ResetColor, SetColors};
use sicpas_course::screen::{Kind, Screen, colour_of};

/// What the text screen is sure of, beside the colour screen or below it.
const LEAST_COLUMNS: usize = 40;
const LEAST_ROWS: usize = 3;

/// The lines that show some screens in so many columns and rows: side by side if there is room, or else one below the other.
pub(crate) fn lay_out(screens: &[&Screen], columns: usize, rows: usize) -> Vec<String> {
    let of_kind = |kind| screens.iter().find(|screen| screen.kind == kind);
    let mut text = of_kind(Kind::Text).map(|screen| screen.lines()).unwrap_or_default();
    for line in &mut text {
        line.truncate(line.trim_end().len());
    }
    while text.last().is_some_and(String::is_empty) {
        text.pop();
    }
    let Some(colour) = of_kind(Kind::Colour) else {
        text.truncate(rows);
        return text;
    };
    let widest = text.iter().map(|line| line.chars().count()).max().unwrap_or(0).max(LEAST_COLUMNS);
    let (mut lines, width) = pixels(colour, columns, rows);
    if width + 1 + widest <= columns {
        lines.resize(lines.len().max(text.len()), " ".repeat(width));
        for (line, beside) in lines.iter_mut().zip(text) {
            *line += &format!(" {beside}");
        }
    } else {
        (lines, _) = pixels(colour, columns, rows.saturating_sub(text.len().min(LEAST_ROWS)));
        lines.extend(text);
    }
    lines.truncate(rows);
    lines
}

/// The colour screen and its width. If it has to shrink, the brightest pixel of each square stands for the rest.
fn pixels(screen: &Screen, columns: usize, rows: usize) -> (Vec<String>, usize) {
    let all: Vec<&[u8]> = screen.rows().collect();
    let scale = screen.columns.div_ceil(columns.max(1)).max(all.len().div_ceil(rows.max(1).saturating_mul(2)));
    let brightest = |x: usize, y: usize| {
        let square = all.iter().skip(y * scale).take(scale).flat_map(|row| row.iter().skip(x * scale).take(scale));
        let colours = square.map(|&pixel| colour_of(pixel));
        colours.max_by_key(|colour| colour.map(u32::from).iter().sum::<u32>()).unwrap_or_default()
    };
    // This is a picture, and no decoration that NO_COLOR could do without.
    style::force_color_output(true);
    let has_any_colour = style::available_color_count() > 256;
    let width = screen.columns.div_ceil(scale);
    let line = |number: usize| {
        let cells: Vec<_> = (0..width).map(|x| [brightest(x, 2 * number), brightest(x, 2 * number + 1)]).collect();
        let mut line = String::new();
        for run in cells.chunk_by(|left, right| left == right) {
            let [upper, lower] = run[0].map(|colour| nearest(colour, has_any_colour));
            line += &format!("{}{}", SetColors(Colors::new(upper, lower)), "▀".repeat(run.len()));
        }
        format!("{line}{ResetColor}")
    };
    ((0..all.len().div_ceil(2 * scale)).map(line).collect(), width)
}

/// A colour as a terminal can show it. Most have at least a cube of 6 by 6 by 6, from number 16 on.
fn nearest([r, g, b]: [u8; 3], has_any_colour: bool) -> Color {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let level = |channel: u8| (0..6).min_by_key(|&level| LEVELS[usize::from(level)].abs_diff(channel)).unwrap_or(0);
    if has_any_colour { Color::Rgb { r, g, b } } else { Color::AnsiValue(16 + 36 * level(r) + 6 * level(g) + level(b)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_screens_fit_the_terminal() {
        let colour = Screen { kind: Kind::Colour, columns: 64, bytes: vec![0xF0; 64 * 64] };
        let mut text = Screen { kind: Kind::Text, columns: 80, bytes: vec![0; 80 * 25] };
        text.bytes[80..83].copy_from_slice(b"Hi\x1B");
        let shape = |columns, rows| {
            let lines = lay_out(&[&colour, &text], columns, rows);
            (lines.len(), lines[0].matches('▀').count(), lines.iter().position(|line| line.ends_with("Hi")))
        };
        assert_eq!(shape(120, 40), (32, 64, Some(1)));
        assert_eq!(shape(80, 40), (34, 64, Some(33)));
        assert_eq!(shape(80, 23), (16, 32, Some(1)));
        assert_eq!(shape(1, 1), (1, 1, None));
    }
}
