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

/// What joins two sets, or takes one from another.
const OPERATORS: [char; 5] = ['∪', 'U', '+', '-', '\\'];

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

/// Some sets, each by its kind and its nonterminal, and the text of their members.
type Equation<'a> = (Vec<(Kind, &'a str)>, &'a str);

/// The equations in a line such as `FIRST(E) = FIRST(T) = { id }  FOLLOW(E) = { $ }`, unless one has no members.
pub(super) fn equations(line: &str) -> Option<Vec<Equation<'_>>> {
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
        // In `FOLLOW(T) = FIRST(X) ∪ FOLLOW(E) = {…}` the sets in the middle are working.
        let rest = if index + 1 < starts.len() { rest.trim_end_matches(['(', ' ']) } else { rest }.trim();
        let is_operand = !names.is_empty() && line[..start].trim_end_matches(['(', ' ']).ends_with(OPERATORS);
        let value = rest.strip_prefix(['=', ':']).map(str::trim);
        if value.is_some() && !is_operand {
            names.push((kind, name.trim()));
        }
        let goes_on = index + 1 < starts.len() && (rest.ends_with(OPERATORS) || rest.ends_with('='));
        let braced = rest.rmatch_indices('=').map(|(at, _)| rest[at + 1..].trim_start()).find(|it| it.starts_with('{'));
        let braced = braced.map(|braced| braced.rfind('}').map_or(braced, |end| &braced[..=end]));
        if let Some(members) = braced.or(value).filter(|_| !goes_on && !names.is_empty()) {
            equations.push((std::mem::take(&mut names), members));
        }
    }
    names.is_empty().then_some(equations)
}
