//! The first difference between two texts, in a teacher's words. Line ends and trailing blanks do not count.

use sicpas_base::text::Encoding;
use sicpas_base::{Message, message};

use crate::program::values::quoted;

/// How many bytes of a line are quoted before its first difference, and from there on.
const BEFORE: usize = 30;
const AFTER: usize = 40;

pub(super) fn first_difference(expected: &[u8], actual: &[u8]) -> Option<Message> {
    let (mut expected, mut actual) = (lines(expected), lines(actual));
    let pairs = std::iter::from_fn(|| Some((expected.next(), actual.next())).filter(|pair| *pair != (None, None)));
    let (number, (expected, actual)) = (1_usize..).zip(pairs).find(|(_, (expected, actual))| expected != actual)?;
    let same = expected.unwrap_or_default().iter().zip(actual.unwrap_or_default()).take_while(|(a, b)| a == b).count();
    let show = |line: Option<&[u8]>| line.map_or(message!("nothing"), |line| Message::verbatim(excerpt(line, same)));
    Some(message!("wrong-line", number, expected = show(expected), actual = show(actual)))
}

pub(super) fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    // DOS editors end a file with Ctrl-Z.
    let text = text.strip_suffix(b"\x1A").unwrap_or(text);
    let lines = text.trim_ascii_end().split_inclusive(|&byte| byte == b'\n');
    let without_end = lines.map(|line| line.strip_suffix(b"\r\n").unwrap_or(line));
    without_end.flat_map(|line| line.split(|&byte| byte == b'\r')).map(<[u8]>::trim_ascii_end)
}

fn excerpt(line: &[u8], around: usize) -> String {
    let between_characters = |at: usize| str::from_utf8(line).map_or(at, |text| text.floor_char_boundary(at));
    let [start, end] = [around.saturating_sub(BEFORE), line.len().min(around + AFTER)].map(between_characters);
    let dots = |is_cut| if is_cut { "..." } else { "" };
    format!("{}{}{}", dots(start > 0), quoted(&line[start..end], &Encoding::default()), dots(end < line.len()))
}
