//! What the heading of a column says: some characters, ε, or something about the state.

use crate::automaton::alphabet::CharSet;
use crate::plain;
use crate::read::c::unescape;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Column {
    /// The names of the states.
    State,
    Characters(CharSet),
    /// Every character that no other column has.
    Other,
    /// Moves on ε.
    Empty,
    /// Whether the state is final.
    Final,
    /// Remarks, and what the automaton views print beside the moves.
    Remark,
}

/// The heading of the first column, in each of our languages.
pub(super) const STATE: [&str; 3] = ["state", "狀態", "状态"];

/// Whether this can be the heading of the first column.
pub(super) fn is_corner(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    STATE.iter().any(|word| heading.contains(word))
        || heading.starts_with('δ')
        || ["", "q", "delta", "dfa", "nfa"].contains(&heading.as_str())
}

pub(super) fn column(heading: &str) -> Option<Column> {
    Some(match heading.to_lowercase().trim_end_matches('?') {
        "ε" | "ϵ" | "ɛ" | "λ" | "∈" | "eps" | "epsilon" | "lambda" => Column::Empty,
        "other" | "others" | "else" | "any" | "其他" => Column::Other,
        "final" | "accept" | "accepting" | "終止" | "终态" | "終態" | "接受" => Column::Final,
        "subset" | "merges" | "token" | "note" | "remark" | "comment" => Column::Remark,
        "子集合" | "子集" | "合併" | "合并" | "符記" | "单词" | "備註" | "备注" => Column::Remark,
        _ if heading.is_empty() => Column::Remark,
        _ => Column::Characters(characters(heading)?),
    })
}

/// `a`, `'+'`, `A-Z`, `digit`, or a list of such: `A-Z,0-9`, `+ -`, `[A-Za-z]`.
fn characters(heading: &str) -> Option<CharSet> {
    item(heading).or_else(|| {
        let list = heading.strip_prefix('[').and_then(|inside| inside.strip_suffix(']')).unwrap_or(heading);
        // A spreadsheet's file has an apostrophe before what looks like a formula.
        let list = list.strip_prefix('\'').filter(|rest| rest.starts_with(['+', '-', '=', '@'])).unwrap_or(list);
        let items: Vec<_> =
            if list.contains(' ') { list.split_whitespace().collect() } else { list.split([',', '/', '|']).collect() };
        // In `+,-` the comma separates, but in `;,+-` it is one of the signs.
        let is_list =
            list.contains(|it: char| it == ' ' || it.is_alphanumeric()) || items.iter().all(|it| item(it).is_some());
        if !is_list || items.contains(&"") {
            return run_together(list);
        }
        let bare = |at: usize| items[at].trim_end_matches(',');
        let is_between =
            |at: usize| (1..items.len() - 1).contains(&at) && bare(at - 1).starts_with(char::is_alphanumeric);
        let set = |(at, &it): (usize, &&str)| match bare(at) {
            ".." | "..." | "...." if is_between(at) => {
                Some(CharSet::of([plain::dotted((0..at).rev().map(bare), bare(at + 1))?.into_inner()]))
            }
            _ => item(it).or_else(|| item(it.strip_suffix(',')?)).or_else(|| run_together(it)),
        };
        let sets = items.iter().enumerate().map(set);
        Some(CharSet::union(&sets.collect::<Option<Vec<_>>>()?))
    })
}

fn item(text: &str) -> Option<CharSet> {
    let ranges = match text.to_lowercase().trim_end_matches('s') {
        "letter" | "alpha" => vec![('A', 'Z'), ('a', 'z')],
        "digit" => vec![('0', '9')],
        "sign" => vec![('+', '+'), ('-', '-')],
        "space" | "blank" | "␣" => vec![(' ', ' ')],
        "dot" | "period" | "point" => vec![('.', '.')],
        "comma" => vec![(',', ',')],
        "quote" => vec![('\'', '\'')],
        "underscore" => vec![('_', '_')],
        "newline" => vec![('\n', '\n')],
        "tab" => vec![('\t', '\t')],
        _ => match unescape(text).chars().collect::<Vec<_>>()[..] {
            [only] | ['\'', only, '\''] | ['"', only, '"'] | ['`', only, '`'] => vec![(only, only)],
            [first, '-' | '–', last] | [first, '.', '.', last] if first < last => vec![(first, last)],
            _ => return None,
        },
    };
    Some(CharSet::of(ranges))
}

/// Ranges and signs with nothing between them, as in `A-Za-z_` or `+-`.
fn run_together(text: &str) -> Option<CharSet> {
    let characters: Vec<_> = text.chars().collect();
    let mut ranges = Vec::new();
    let mut rest = &characters[..];
    while !rest.is_empty() {
        let (range, length) = match *rest {
            [first, '-', last, ..] if first.is_alphanumeric() && first < last => ((first, last), 3),
            [sign, ..] if !sign.is_alphanumeric() => ((sign, sign), 1),
            _ => return None,
        };
        ranges.push(range);
        rest = &rest[length..];
    }
    Some(CharSet::of(ranges))
}
