//! Cuts the lines of a table into cells: at bars, tabs, commas or semicolons, or by where the words stand.

/// A cell's text, and the columns of the screen that it takes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    pub text: &'a str,
    start: usize,
    end: usize,
}

impl Word<'_> {
    /// The heading that it stands under, or nearest to.
    pub(super) fn under(&self, headings: &[Word]) -> Option<usize> {
        let gap =
            |other: &Word| (other.start + 1).saturating_sub(self.end).max((self.start + 1).saturating_sub(other.end));
        (0..headings.len()).min_by_key(|&at| gap(&headings[at])).filter(|&at| gap(&headings[at]) <= 3)
    }
}

/// The sign between the cells, as the heading shows it; none if that is blanks.
pub(super) fn separator(heading: &str) -> Option<char> {
    let first_word = heading.split(|it: char| it.is_whitespace() || it == '|').next().unwrap_or_default();
    let in_first_word = first_word.chars().find(|sign| [',', ';'].contains(sign));
    let is_bar = |&bar: &char| heading.matches(bar).count() > usize::from(bar == '|' && words(heading).len() > 3);
    in_first_word.or(['│', '|'].into_iter().find(is_bar)).or(heading.contains('\t').then_some('\t'))
}

/// The cells of a line, without the blanks and quotes around them, and without a frame of bars.
pub(super) fn cells(line: &str, separator: char) -> Vec<&str> {
    let framed = line.trim().strip_prefix(separator).and_then(|inside| inside.strip_suffix(separator));
    let line = framed.filter(|_| "|│".contains(separator)).unwrap_or(line);
    let cells = split(line, |it| it == separator).into_iter().map(str::trim);
    cells.map(|cell| cell.strip_prefix('"').and_then(|cell| cell.strip_suffix('"')).unwrap_or(cell)).collect()
}

/// The words of a line. Tabs stop at every eighth column.
pub(super) fn words(line: &str) -> Vec<Word<'_>> {
    let advance = |column: usize, it: char| if it == '\t' { column / 8 * 8 + 8 } else { column + 1 };
    let mut done = 0;
    let mut column = 0;
    let place = |text| {
        let offset = nom::Offset::offset(line, text);
        let start = line[done..offset].chars().fold(column, advance);
        (done, column) = (offset + str::len(text), text.chars().fold(start, advance));
        Word { text, start, end: column }
    };
    split(line, char::is_whitespace).into_iter().filter(|word| !word.is_empty()).map(place).collect()
}

/// Splits at separators, except within a cell that is quoted or is a set such as `{1, 2}`, and after a backslash.
fn split(line: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut rest = line;
    loop {
        let inside = rest.trim_start_matches(|it| it == ' ' && !is_separator(it));
        let closer = [('{', '}'), ('"', '"'), ('\'', '\'')].into_iter().find(|(open, _)| inside.starts_with(*open));
        let enclosed = closer.and_then(|(_, close)| inside[1..].char_indices().take(200).find(|&(_, it)| it == close));
        let skip = enclosed.map_or(0, |(at, _)| rest.len() - inside.len() + at + 2);
        let is_end = |&(at, it): &(usize, char)| is_separator(it) && !(it == '|' && rest[..skip + at].ends_with('\\'));
        let Some((at, separator)) = rest[skip..].char_indices().find(is_end) else { break };
        parts.push(&rest[..skip + at]);
        rest = &rest[skip + at + separator.len_utf8()..];
    }
    parts.push(rest);
    parts
}
