//! The names of the sets, as headings and in equations.

use crate::answers::meaning::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Nullable,
    First,
    Follow,
    Leading,
    Trailing,
}

pub(super) const KINDS: [(Kind, &str); 5] = [
    (Kind::Nullable, "nullable"),
    (Kind::First, "first"),
    (Kind::Follow, "follow"),
    (Kind::Leading, "leading"),
    (Kind::Trailing, "trailing"),
];

impl Kind {
    /// Reads `FIRST`, `First set` or `FIRST(A)`.
    pub(super) fn read(heading: &str) -> Option<Self> {
        let name = words(heading.split_once('(').filter(|_| heading.ends_with(')')).map_or(heading, |(name, _)| name));
        let name = name.trim_end_matches(['?', '集', '合']).trim_end_matches("SETS").trim_end_matches("SET");
        KINDS.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|&(kind, _)| kind)
    }

    pub(super) fn column(self) -> &'static str {
        KINDS[self as usize].1
    }
}

/// The equations in a line such as `FIRST(E) = FIRST(T) = { id }  FOLLOW(E) = { $ }`: the names, and their members.
pub(super) fn equations(line: &str) -> Vec<(Vec<(Kind, &str)>, &str)> {
    let lower = line.to_ascii_lowercase();
    let mut starts: Vec<(usize, Kind)> = Vec::new();
    for (kind, name) in KINDS {
        let is_applied = |&(at, _): &(usize, &str)| line[at + name.len()..].trim_start().starts_with('(');
        starts.extend(lower.match_indices(name).filter(is_applied).map(|(at, _)| (at, kind)));
    }
    starts.sort_unstable();
    let mut equations = Vec::new();
    let mut names = Vec::new();
    for (index, &(start, kind)) in starts.iter().enumerate() {
        let text = &line[start..starts.get(index + 1).map_or(line.len(), |&(next, _)| next)];
        let Some((name, rest)) = text.split_once('(').and_then(|(_, rest)| rest.split_once(')')) else { continue };
        // In `FOLLOW(T) = FIRST(X) ∪ FOLLOW(E) = {…}` the sets after the first are working.
        let is_working = line[..start].trim_end().ends_with(['∪', 'U', '+', '-']) && !names.is_empty();
        let Some(value) = rest.trim_start().strip_prefix(['=', ':']).map(str::trim) else {
            continue;
        };
        if !is_working {
            names.push((kind, name.trim()));
        }
        if !value.is_empty() || index + 1 == starts.len() {
            let braced = value.rfind('}').filter(|_| value.starts_with('{')).map(|end| &value[..=end]);
            let last = braced.map(|braced| braced.rfind("= {").map_or(braced, |at| &braced[at + 2..]));
            equations.push((std::mem::take(&mut names), last.unwrap_or(value)));
        }
    }
    equations
}
