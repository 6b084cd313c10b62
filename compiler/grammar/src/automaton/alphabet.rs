//! The columns of a state table. Characters that an automaton never tells apart share one, as `A-Z` do in Fig. 5.10.

use std::fmt;

use indexmap::{IndexMap, IndexSet};
use sicpas_base::{Diagnostic, message};

const SET_LIMIT: usize = 1_000;

/// One past the last code point.
const END: u32 = char::MAX as u32 + 1;

/// A set of characters, as the code points at which its ranges start and stop, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct CharSet {
    bounds: Vec<u32>,
}

impl CharSet {
    pub(crate) fn of(ranges: impl IntoIterator<Item = (char, char)>) -> Self {
        Self::merged(ranges.into_iter().map(|(first, last)| (first as u32, last as u32 + 1)).collect())
    }

    /// A range of code points, both included, which need not be characters.
    pub(crate) fn of_codes(first: u32, last: u32) -> Self {
        Self::merged(vec![(first, last + 1)])
    }

    pub(crate) fn one(character: char) -> Self {
        Self::of([(character, character)])
    }

    pub(super) fn union<'a>(sets: impl IntoIterator<Item = &'a CharSet>) -> Self {
        Self::merged(sets.into_iter().flat_map(Self::ranges).collect())
    }

    fn merged(mut ranges: Vec<(u32, u32)>) -> Self {
        ranges.sort_unstable();
        let mut bounds = Vec::new();
        for (start, stop) in ranges.into_iter().filter(|(start, stop)| start < stop) {
            match bounds.last_mut() {
                Some(last) if start <= *last => *last = stop.max(*last),
                _ => bounds.extend([start, stop]),
            }
        }
        Self { bounds }
    }

    pub(super) fn complement(&self) -> Self {
        Self::merged(Self { bounds: [&[0], &self.bounds[..], &[END]].concat() }.ranges().collect())
    }

    /// With each ASCII letter in both cases.
    pub(crate) fn in_both_cases(&self) -> Self {
        let has = |letter: &char| self.contains(*letter as u32) || self.contains(letter.to_ascii_uppercase() as u32);
        let letters = ('a'..='z').filter(has).flat_map(|letter| [letter, letter.to_ascii_uppercase()]);
        Self::union([self, &Self::of(letters.map(|letter| (letter, letter)))])
    }

    pub(crate) fn size(&self) -> u32 {
        self.ranges().map(|(start, stop)| stop - start).sum()
    }

    pub(crate) fn characters(&self) -> impl Iterator<Item = char> {
        self.ranges().flat_map(|(start, stop)| start..stop).filter_map(char::from_u32)
    }

    /// The first code point of each range, and the first after it.
    pub(crate) fn ranges(&self) -> impl Iterator<Item = (u32, u32)> {
        self.bounds.chunks(2).map(|pair| (pair[0], pair[1]))
    }

    fn contains(&self, code: u32) -> bool {
        self.bounds.partition_point(|&bound| bound <= code) % 2 == 1
    }
}

impl fmt::Display for CharSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spell = |code: u32| match char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER) {
            ' ' => "space".into(),
            other if other.is_control() || other.is_whitespace() => other.escape_default().to_string(),
            other => other.to_string(),
        };
        // Only letters and digits have an order that people know.
        let is_run =
            |start, stop| stop - start > 2 && (stop - start > 16 || spell(start).starts_with(char::is_alphanumeric));
        let parts = self.ranges().flat_map(|(start, stop)| match is_run(start, stop) {
            true => vec![format!("{}-{}", spell(start), spell(stop - 1))],
            false => (start..stop).map(spell).collect(),
        });
        parts.collect::<Vec<_>>().join(" ").fmt(f)
    }
}

/// The symbols of an automaton: classes of characters, no two of which overlap.
#[derive(Clone, Debug)]
pub struct Alphabet {
    labels: Vec<String>,
    sets: Vec<CharSet>,
    /// Where each stretch of code points starts, and the symbol that it belongs to.
    stretches: Vec<(u32, Option<usize>)>,
}

impl Alphabet {
    /// The coarsest alphabet in which each of `sets` is a union of symbols, and those symbols for each set.
    ///
    /// Symbols are in the order of their characters. If the sets have `headings`, they keep their order and names.
    pub(crate) fn new(sets: &IndexSet<CharSet>, headings: &[&str]) -> Result<(Self, Vec<Vec<usize>>), Diagnostic> {
        let mut cuts: Vec<u32> = sets.iter().flat_map(|set| &set.bounds).copied().chain([0, END]).collect();
        cuts.sort_unstable();
        cuts.dedup();
        if sets.len() > SET_LIMIT || cuts.len() > 10 * SET_LIMIT {
            return Err(Diagnostic::new(message!("alphabet-too-large")));
        }
        // Stretches that lie in the same sets make one symbol.
        let owners = |code| (0..sets.len()).filter(|&set| sets[set].contains(code)).collect::<Vec<_>>();
        let mut symbols: IndexMap<Vec<usize>, Vec<(u32, u32)>> = IndexMap::new();
        for pair in cuts.windows(2) {
            symbols.entry(owners(pair[0])).or_default().push((pair[0], pair[1]));
        }
        symbols.shift_remove(&Vec::new());
        let is_other = |ranges: &[(u32, u32)]| ranges.last().is_some_and(|&(_, stop)| stop == END);
        symbols
            .sort_by_key(|owners, ranges| if headings.is_empty() { usize::from(is_other(ranges)) } else { owners[0] });

        let mut members = vec![Vec::new(); sets.len()];
        for (symbol, owners) in symbols.keys().enumerate() {
            owners.iter().for_each(|&set| members[set].push(symbol));
        }
        let label = |(owners, ranges): (&Vec<usize>, &Vec<(u32, u32)>)| {
            let whole = owners.iter().find(|&&set| members[set].len() == 1);
            match whole.and_then(|&set| headings.get(set)) {
                Some(heading) => heading.to_string(),
                None if is_other(ranges) => "other".into(),
                None => CharSet::merged(ranges.clone()).to_string(),
            }
        };
        let stretches = cuts.iter().map(|&start| (start, symbols.get_index_of(&owners(start)))).collect();
        let labels = symbols.iter().map(label).collect();
        Ok((Self { labels, sets: symbols.into_values().map(CharSet::merged).collect(), stretches }, members))
    }

    /// Adds a symbol that no character belongs to, for an [entry](super::conditions), and returns its number.
    pub(super) fn add_entry(&mut self, label: &str) -> usize {
        self.labels.push(label.into());
        self.sets.push(CharSet::default());
        self.labels.len() - 1
    }

    /// The symbols that are entries.
    pub(super) fn entries(&self) -> Vec<usize> {
        (0..self.sets.len()).filter(|&symbol| self.sets[symbol].size() == 0).collect()
    }

    /// An automaton with entries accepts no string of characters alone, so there is no language to compare or to export.
    pub(crate) fn refuse_start_conditions(&self) -> Result<(), Diagnostic> {
        if self.entries().is_empty() { Ok(()) } else { Err(Diagnostic::new(message!("has-start-conditions"))) }
    }

    /// The characters of each symbol.
    pub(crate) fn sets(&self) -> &[CharSet] {
        &self.sets
    }

    /// What each symbol is called: `a`, `A-Z`, `+ -`, or `other` for all characters that are not named.
    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    /// The shortest name for several symbols together: `a-d` for `a`, `b-c` and `d`.
    pub fn label(&self, symbols: &[usize]) -> String {
        let listed = symbols.iter().map(|&symbol| self.labels[symbol].as_str()).collect::<Vec<_>>().join(" ");
        let union = CharSet::union(symbols.iter().map(|&symbol| &self.sets[symbol]));
        let merged = if union.contains(END - 1) {
            message!("complement-class", class = union.complement().to_string()).to_string()
        } else {
            union.to_string()
        };
        if symbols.len() > 1 && (1..listed.len()).contains(&merged.len()) && !union.complement().to_string().is_empty()
        {
            merged
        } else {
            listed
        }
    }

    /// What the characters are called that belong to no symbol, if there are any and `other` would seem to have them.
    pub fn left_out(&self) -> Option<String> {
        let named = CharSet::union(&self.sets);
        Some(named.complement().to_string()).filter(|label| named.contains(END - 1) && !label.is_empty())
    }

    /// The symbol that a character belongs to.
    pub fn symbol(&self, character: char) -> Option<usize> {
        self.stretches[self.stretches.partition_point(|&(start, _)| start <= character as u32) - 1].1
    }

    /// A character from each stretch.
    pub(super) fn samples(&self) -> impl Iterator<Item = char> {
        self.stretches.iter().filter_map(|&(start, _)| char::from_u32(start))
    }
}
