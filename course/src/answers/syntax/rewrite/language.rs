//! Whether two grammars derive the same sentences.
//!
//! No algorithm can decide that for every pair. So each grammar derives some sentences, and the other must parse them:
//! a short one for each production in each place where it can be used, and then all, from the shortest on, as far as
//! time allows. One pair is decided exactly: two grammars that differ only in their names and their order.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashMap, HashSet, VecDeque};
use std::ops::Range;

use sicpas_grammar::parse::{self, Cause};
use sicpas_grammar::{Grammar, Nonterminal, Production, Symbol, Terminal};

/// No longer sentence is tried.
const LONGEST: usize = 200;
/// How many sentences are made for the productions, and how many sentential forms are expanded in the search for all.
const MOST_SAMPLES: usize = 3_000;
const MOST_FORMS: usize = 4_000;
/// That search ends at sentences that are this much longer than the shortest.
const MOST_GROWTH: usize = 20;

type Sentence = Vec<Terminal>;

/// A sentence of one grammar that the other does not derive.
pub(super) struct Difference {
    pub(super) sentence: String,
    pub(super) is_of_first: bool,
    /// How many sentences were tried, and how many of them both grammars derive.
    pub(super) tried: usize,
    pub(super) shared: usize,
}

pub(super) fn difference(first: &Grammar, second: &Grammar) -> Option<Difference> {
    let (one, other) = (Deriver::new(first), Deriver::new(second));
    compare([(first, one.samples()), (second, other.samples())])
        .or_else(|| compare([(first, one.shortest_sentences()), (second, other.shortest_sentences())]))
}

fn compare(sides: [(&Grammar, BTreeSet<Sentence>); 2]) -> Option<Difference> {
    let mut tried = 0;
    let mut strays = Vec::new();
    for (side, (grammar, sentences)) in sides.iter().enumerate() {
        let (other, known) = &sides[1 - side];
        let same: HashMap<Terminal, Option<Terminal>> =
            grammar.terminals().map(|it| (it, namesake(grammar.name(it), other))).collect();
        let is_parsed = |it: Sentence| {
            known.contains(&it) || parse::earley(other, &it).err().is_none_or(|stuck| stuck.cause == Cause::TooLarge)
        };
        for sentence in sentences {
            tried += 1;
            if !sentence.iter().map(|terminal| same[terminal]).collect::<Option<_>>().is_some_and(is_parsed) {
                strays.push((sentence.len(), side, sentence));
            }
        }
    }
    let &(_, side, sentence) = strays.iter().min()?;
    let symbols: Vec<Symbol> = sentence.iter().copied().map(Symbol::from).collect();
    Some(Difference {
        sentence: sides[side].0.spell(&symbols),
        is_of_first: side == 0,
        tried,
        shared: tried - strays.len(),
    })
}

/// The terminal of a name, in another letter case if need be.
pub(super) fn namesake(name: &str, grammar: &Grammar) -> Option<Terminal> {
    let is_keyword = |&terminal: &Terminal| name.len() > 1 && grammar.name(terminal).eq_ignore_ascii_case(name);
    grammar.terminal(name).or_else(|| grammar.terminals().find(is_keyword))
}

/// Whether two grammars have the same rules, but for the names of their nonterminals.
///
/// As when an automaton is made minimal, all nonterminals start in one class, and a class is split by what its members'
/// rules look like, until none can be.
pub(super) fn have_same_rules(first: &Grammar, second: &Grammar) -> bool {
    let grammars = [first, second];
    let all = || [0, 1].into_iter().flat_map(|side| grammars[side].nonterminals().map(move |it| (side, it)));
    let mut classes: HashMap<(usize, Nonterminal), usize> = all().map(|member| (member, 0)).collect();
    let mut count = 1;
    loop {
        let mut looks = HashMap::new();
        let mut refined = HashMap::new();
        for (side, nonterminal) in all() {
            let grammar = grammars[side];
            let look = |&symbol: &Symbol| match symbol {
                Symbol::Terminal(terminal) => (None, grammar.name(terminal)),
                Symbol::Nonterminal(it) => (Some(classes[&(side, it)]), ""),
            };
            let rights =
                grammar.alternatives(nonterminal).iter().map(|&it| grammar[it].right.iter().map(look).collect());
            let next = looks.len();
            refined.insert((side, nonterminal), *looks.entry(rights.collect::<BTreeSet<Vec<_>>>()).or_insert(next));
        }
        if refined[&(0, first.start())] != refined[&(1, second.start())] {
            return false;
        } else if looks.len() == count {
            return true;
        }
        (classes, count) = (refined, looks.len());
    }
}

/// Derives sentences of one grammar.
struct Deriver<'g> {
    grammar: &'g Grammar,
    /// The shortest string that each nonterminal derives.
    shortest: HashMap<Nonterminal, Sentence>,
}

impl<'g> Deriver<'g> {
    fn new(grammar: &'g Grammar) -> Self {
        let mut deriver = Self { grammar, shortest: HashMap::new() };
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for rule in grammar.productions().map(|production| &grammar[production]) {
                let is_shorter =
                    |it: &Sentence| deriver.shortest.get(&rule.left).is_none_or(|known| it.len() < known.len());
                if let Some(sentence) = deriver.complete(&rule.right).filter(is_shorter) {
                    deriver.shortest.insert(rule.left, sentence);
                    has_changed = true;
                }
            }
        }
        deriver
    }

    /// The shortest string of terminals that a form derives.
    fn complete(&self, form: &[Symbol]) -> Option<Sentence> {
        let mut sentence = Vec::new();
        for symbol in form {
            match symbol {
                Symbol::Terminal(terminal) => sentence.push(*terminal),
                Symbol::Nonterminal(nonterminal) => sentence.extend(self.shortest.get(nonterminal)?),
            }
        }
        (sentence.len() <= LONGEST).then_some(sentence)
    }

    /// The forms that come of replacing one nonterminal, each with the places of what has replaced it.
    fn expansions(&self, form: &[Symbol], place: usize) -> Vec<(Vec<Symbol>, Range<usize>)> {
        let productions = form[place].nonterminal().map_or(&[][..], |it| self.grammar.alternatives(it));
        let expand = |&production: &Production| {
            let right: &[Symbol] = &self.grammar[production].right;
            ([&form[..place], right, &form[place + 1..]].concat(), place..place + right.len())
        };
        productions.iter().map(expand).collect()
    }

    /// A sentence for each production in each place of each other production.
    fn samples(&self) -> BTreeSet<Sentence> {
        let start = Symbol::from(self.grammar.start());
        let mut reached = HashSet::from([start]);
        // A form for each nonterminal that has it, and its place there.
        let mut contexts = VecDeque::from([(vec![start], 0)]);
        let mut sentences = BTreeSet::new();
        while let Some((context, place)) = contexts.pop_front().filter(|_| sentences.len() < MOST_SAMPLES) {
            for (form, places) in self.expansions(&context, place) {
                let Some(sentence) = self.complete(&form) else { continue };
                sentences.insert(sentence);
                for place in places {
                    sentences.extend(self.expansions(&form, place).iter().filter_map(|(form, _)| self.complete(form)));
                    if form[place].nonterminal().is_some() && reached.insert(form[place]) {
                        contexts.push_back((form.clone(), place));
                    }
                }
            }
        }
        sentences
    }

    /// All sentences from the shortest on, by leftmost derivations.
    fn shortest_sentences(&self) -> BTreeSet<Sentence> {
        let mut pending = BinaryHeap::from([Reverse((0, 0, vec![Symbol::from(self.grammar.start())]))]);
        let mut seen = HashSet::new();
        let mut sentences = BTreeSet::new();
        let longest = self.shortest.get(&self.grammar.start()).map_or(0, Vec::len) + MOST_GROWTH;
        while let Some(Reverse((length, _, form))) = pending.pop()
            && length <= longest
            && seen.len() < MOST_FORMS
        {
            let Some(place) = form.iter().position(|symbol| symbol.nonterminal().is_some()) else {
                sentences.extend(self.complete(&form));
                continue;
            };
            for (next, _) in self.expansions(&form, place) {
                if let Some(sentence) =
                    self.complete(&next).filter(|_| next.len() <= LONGEST && seen.insert(next.clone()))
                {
                    pending.push(Reverse((sentence.len(), next.len(), next)));
                }
            }
        }
        sentences
    }
}
