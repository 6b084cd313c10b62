//! Whether a program has drawn what it should.
//!
//! `NAME.screen` is what `show screen` writes as text, in which each screen has a frame of its own kind. A file with no
//! frame is the lines of the text screen, as a teacher would type them.

use sicpas_base::{Diagnostic, Excerpt, Message, Source, message};

use super::compare::first_difference;
use crate::failure::Outcome;
use crate::screen::{Kind, Screen, colour_of};

/// What a test expects on the screens.
pub(super) struct Expected {
    text: String,
    /// Row by row. With `None` the colour screen may show anything.
    pixels: Option<Vec<Vec<u8>>>,
}

impl Expected {
    pub(super) fn read(source: &Source) -> Outcome<Self> {
        let framed = |kind: Kind| {
            let lines = (1..).zip(source.text().lines());
            let inside = move |(number, line): (u32, _)| {
                Some((number, str::trim(line).strip_prefix(kind.border())?.strip_suffix(kind.border())?))
            };
            lines.filter_map(inside).collect::<Vec<_>>()
        };
        let (text, colour) = (framed(Kind::Text), framed(Kind::Colour));
        if text.is_empty() && colour.is_empty() {
            return Ok(Self { text: source.text().to_owned(), pixels: None });
        }
        let row = |(number, line): (u32, &str)| {
            pixels(line).ok_or_else(|| {
                let problem = message!("invalid-pixels");
                vec![Diagnostic::new(problem).with_excerpt(Excerpt::whole_line(source, number))].into()
            })
        };
        let text = text.into_iter().map(|(_, line)| format!("{line}\n")).collect();
        Ok(Self { text, pixels: Some(colour.into_iter().map(row).collect::<Outcome<_>>()?) })
    }

    /// The first way in which `screens` differ from it.
    pub(super) fn difference(&self, screens: &[Screen]) -> Option<Message> {
        let of_kind = |kind| screens.iter().find(|screen| screen.kind == kind);
        let text = of_kind(Kind::Text).map(|screen| screen.lines().join("\n")).unwrap_or_default();
        if let Some(difference) = first_difference(self.text.as_bytes(), text.as_bytes()) {
            return Some(message!("wrong-text-screen", difference));
        }
        let expected: Vec<&[u8]> = self.pixels.as_ref()?.iter().map(Vec::as_slice).collect();
        let actual: Vec<&[u8]> = of_kind(Kind::Colour).map(|screen| screen.rows().collect()).unwrap_or_default();
        let at = |rows: &[&[u8]], x: usize, y: usize| rows.get(y).and_then(|row| row.get(x)).copied().unwrap_or(0);
        for y in 0..expected.len().max(actual.len()) {
            let width = [&expected, &actual].map(|rows| rows.get(y).map_or(0, |row| row.len()));
            for x in 0..width[0].max(width[1]) {
                let pair = [at(&expected, x, y), at(&actual, x, y)];
                if colour_of(pair[0]) != colour_of(pair[1]) {
                    let [expected, actual] = pair.map(|pixel| format!("{pixel:02X}"));
                    return Some(message!("wrong-pixel", x, y, expected, actual));
                }
            }
        }
        None
    }
}

fn pixels(line: &str) -> Option<Vec<u8>> {
    let pixel = |pair: &[u8]| match pair {
        b".." => Some(0),
        [_, _] => u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok(),
        _ => None,
    };
    line.as_bytes().chunks(2).map(pixel).collect()
}
