//! Earley's method, which parses by any grammar.
//!
//! An LR parser must choose one action for each state, and where it chooses wrongly it refuses a good sentence. This
//! parser chooses nothing. For each place in the input it keeps the set of all *items* that are still possible: a
//! production, a dot in it, and the place where it began. Three operations fill the sets:
//!
//! | The dot is before | Operation |
//! |---|---|
//! | a nonterminal | *predict* its productions here |
//! | a terminal | *scan* it, if it is the next token, into the next set |
//! | nothing | *complete* the items that were waiting for this one's nonterminal |
//!
//! Each item remembers how it came about, and these links are the parse tree. An item that comes about in two ways is
//! an ambiguity.

use index_vec::IndexVec;
use rustc_hash::FxHashMap;

use super::tree::TreeBuilder;
use super::{Cause, Stuck, Tree, unexpected};
use crate::{Grammar, Nonterminal, Production, Symbol, Terminal};

/// An ambiguous grammar can take time as the cube of the sentence's length, and room as the square.
const MOST_LINKS: usize = 30_000_000;
const MOST_ITEMS: usize = 2_000_000;
/// Empty productions can make a tree far larger than its sentence.
const MOST_NODES: usize = 2_000_000;
/// How many ambiguous items are tried. Two ways through a repetition may give one tree, since helpers are left out of
/// it.
const MOST_TRIES: usize = 50;

index_vec::define_index_type! {
    struct ItemId = u32;
}

/// A tree of a sentence, and another if it is ambiguous.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trees {
    /// One tree.
    pub first: Tree,
    /// A different one.
    pub second: Option<Tree>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Item {
    production: Production,
    dot: u32,
    /// The place in the input where it was predicted.
    origin: u32,
}

/// How the dot of an item got where it is.
#[derive(Clone, Copy)]
struct Link {
    /// The item with the dot one symbol earlier.
    previous: ItemId,
    /// The complete item that it passed over, or none for a token.
    child: Option<ItemId>,
}

struct Entry {
    item: Item,
    /// The first link leads only to older items, so that following first links always ends. A predicted item has none.
    links: [Option<Link>; 2],
}

struct Chart<'g> {
    grammar: &'g Grammar,
    /// The sets, one after another.
    entries: IndexVec<ItemId, Entry>,
    /// The items of the last set.
    current: FxHashMap<Item, ItemId>,
    /// By place, the items whose dot is before each nonterminal.
    waiting: FxHashMap<(u32, Nonterminal), Vec<ItemId>>,
    links: usize,
}

/// Parses a sentence by any grammar. Declarations of precedence play no part.
pub fn earley(grammar: &Grammar, tokens: &[Terminal]) -> Result<Trees, Stuck> {
    let mut chart = Chart {
        grammar,
        entries: IndexVec::new(),
        current: FxHashMap::default(),
        waiting: FxHashMap::default(),
        links: 0,
    };
    chart.add(Item { production: Production::ACCEPT, dot: 0, origin: 0 }, None);
    let mut place = 0;
    let mut first = ItemId::new(0);
    loop {
        chart.close(place as u32, first).map_err(|cause| Stuck { token: place, cause })?;
        let accepted = chart.current.get(&Item { production: Production::ACCEPT, dot: 1, origin: 0 }).copied();
        let scanning = match (tokens.get(place), accepted) {
            (None, Some(root)) => return chart.trees(root).ok_or(Stuck { token: place, cause: Cause::TooLarge }),
            (None, None) => Vec::new(),
            (Some(&token), _) => chart.expecting(token),
        };
        if scanning.is_empty() {
            let fits = |it| if it == Terminal::END { accepted.is_some() } else { !chart.expecting(it).is_empty() };
            return Err(unexpected(grammar, place, fits));
        }
        (place, first) = (place + 1, chart.entries.next_idx());
        chart.current.clear();
        for previous in scanning {
            chart.advance(Link { previous, child: None });
        }
    }
}

impl Chart<'_> {
    fn after_dot(&self, item: Item) -> Option<Symbol> {
        self.grammar[item.production].right.get(item.dot as usize).copied()
    }

    /// The items of the last set whose dot is before this terminal, oldest first.
    fn expecting(&self, terminal: Terminal) -> Vec<ItemId> {
        let set = self.entries.indices().skip(self.entries.len() - self.current.len());
        set.filter(|&id| self.after_dot(self.entries[id].item) == Some(terminal.into())).collect()
    }

    fn add(&mut self, item: Item, link: Option<Link>) {
        self.links += 1;
        match self.current.get(&item) {
            Some(&known) => self.entries[known].links[1] = self.entries[known].links[1].or(link),
            None => _ = self.current.insert(item, self.entries.push(Entry { item, links: [link, None] })),
        }
    }

    fn advance(&mut self, link: Link) {
        let item = self.entries[link.previous].item;
        self.add(Item { dot: item.dot + 1, ..item }, Some(link));
    }

    /// Predicts and completes, until the set that starts with `id` has all its items.
    fn close(&mut self, place: u32, mut id: ItemId) -> Result<(), Cause> {
        // An item that matched no token may be complete before another comes to wait for it.
        let mut empty: FxHashMap<Nonterminal, Vec<ItemId>> = FxHashMap::default();
        while let Some(&Entry { item, .. }) = self.entries.get(id) {
            if self.links > MOST_LINKS || self.entries.len() > MOST_ITEMS {
                return Err(Cause::TooLarge);
            }
            match self.after_dot(item) {
                Some(Symbol::Terminal(_)) => {}
                Some(Symbol::Nonterminal(wanted)) => {
                    let waiting = self.waiting.entry((place, wanted)).or_default();
                    waiting.push(id);
                    if waiting.len() == 1 {
                        for &production in self.grammar.alternatives(wanted) {
                            self.add(Item { production, dot: 0, origin: place }, None);
                        }
                    }
                    for &child in empty.get(&wanted).into_iter().flatten() {
                        self.advance(Link { previous: id, child: Some(child) });
                    }
                }
                None => {
                    let left = self.grammar[item.production].left;
                    for previous in self.waiting.get(&(item.origin, left)).cloned().unwrap_or_default() {
                        self.advance(Link { previous, child: Some(id) });
                    }
                    if item.origin == place {
                        empty.entry(left).or_default().push(id);
                    }
                }
            }
            id += 1;
        }
        Ok(())
    }

    fn trees(&self, root: ItemId) -> Option<Trees> {
        let (first, ambiguous) = self.tree(root, None)?;
        let mut others = ambiguous.into_iter().take(MOST_TRIES).filter_map(|fork| self.tree(root, Some(fork)));
        let second = others.find(|(other, _)| *other != first).map(|(other, _)| other);
        Some(Trees { first, second })
    }

    /// Follows the first links, but once the second link of `fork`. Also gives the items on the way that have a second.
    fn tree(&self, root: ItemId, mut fork: Option<ItemId>) -> Option<(Tree, Vec<ItemId>)> {
        enum Task {
            /// Build what is before the dot of this item.
            Match(ItemId),
            Shift(Terminal),
            Reduce(Production),
        }
        let mut builder = TreeBuilder::new(self.grammar);
        let mut ambiguous = Vec::new();
        let mut tasks = vec![Task::Match(root)];
        for _ in 0..MOST_NODES {
            match tasks.pop() {
                None => return Some((builder.finish(), ambiguous)),
                Some(Task::Shift(terminal)) => builder.shift(terminal),
                Some(Task::Reduce(production)) => builder.reduce(production),
                Some(Task::Match(id)) => {
                    let links = self.entries[id].links;
                    ambiguous.extend(links[1].map(|_| id));
                    let is_fork = fork.take_if(|fork| *fork == id).is_some();
                    let Some(Link { previous, child }) = links[usize::from(is_fork)] else { continue };
                    match child {
                        Some(child) => {
                            tasks.extend([Task::Reduce(self.entries[child].item.production), Task::Match(child)])
                        }
                        None => tasks.extend(self.after_dot(self.entries[previous].item)?.terminal().map(Task::Shift)),
                    }
                    tasks.push(Task::Match(previous));
                }
            }
        }
        None
    }
}
