//! Pratt's parser: recursive descent in which one loop and a table of *binding powers* do the work of all the rules
//! for operators.
//!
//! The table is read off a grammar that has a rule for each level of precedence. A chain rule leads from one level to
//! the next, and each level binds more tightly than the last:
//!
//! ```text
//! <exp>    ::= <term>   | <exp> + <term>          power 10    + is infix
//! <term>   ::= <factor> | <term> * <factor>       power 20    * is infix
//! <factor> ::= id | ( <exp> )                     power 30    id and ( are prefix
//! ```
//!
//! A call has a least power. It reads one *prefix* phrase, and then takes each *infix* operator that has at least
//! that power; a weaker one is left to a caller. After `+` it asks for power 20, so that call takes a `*` but not
//! another `+`, which makes `+` associate to the left. A statement is only a prefix phrase with a keyword in front.

use index_vec::{IndexVec, index_vec};
use indexmap::IndexMap;

use crate::parse::{Parse, Stuck, TreeBuilder, next_token, unexpected};
use crate::{Grammar, Nonterminal, Production, Sets, Symbol, Terminal};

/// The difference in binding power between one level and the next.
const LEVEL: usize = 10;

/// Nonterminals that are the levels of one kind of phrase, and what each token does in such a phrase.
#[derive(Clone, Debug, Default)]
pub struct Hierarchy {
    /// From the loosest to the tightest.
    pub levels: Vec<Nonterminal>,
    /// The production that each token begins.
    pub prefix: IndexMap<Terminal, Production>,
    /// The production that each token continues, after a left operand.
    pub infix: IndexMap<Terminal, Production>,
}

/// Why a grammar has no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// This production is empty.
    Empty(Production),
    /// This one has its own left side at both ends, and so gives its operator no level.
    NoLevel(Production),
    /// The token does not decide between these two.
    Conflict(Terminal, Production, Production),
    /// Chain rules lead from this nonterminal back to itself.
    Cycle(Nonterminal),
}

/// A step of the parser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A call is made for this nonterminal, whose power is the least that it takes.
    Call(Nonterminal),
    /// The token begins this production.
    Prefix(Production),
    /// The token is the operator of this production, and binds tightly enough.
    Infix(Production),
    /// The token is the next terminal of a production, and is read.
    Match,
    /// The call returns. If the token is an operator that binds too loosely, this is its production.
    Return(Option<Production>),
}

/// The table of a Pratt parser.
pub struct Table<'g> {
    grammar: &'g Grammar,
    /// Every nonterminal that the start symbol leads to is a level of one of these.
    pub hierarchies: Vec<Hierarchy>,
    /// The hierarchy of each nonterminal, and its level there.
    places: IndexVec<Nonterminal, Option<(usize, usize)>>,
    /// The chain rule from each nonterminal to the next level.
    chains: IndexVec<Nonterminal, Option<Production>>,
}

enum Work<'g> {
    /// Find the rest of a production, and then reduce by it.
    Find(&'g [Symbol], Production),
    /// The loop of a call for this nonterminal.
    Operators(Nonterminal),
}

impl<'g> Table<'g> {
    /// Finds the levels, and enters each production under its token.
    pub fn new(grammar: &'g Grammar) -> Result<Self, Obstacle> {
        let reachable = grammar.reachable();
        let used: Vec<_> = grammar.nonterminals().filter(|&it| reachable[it]).collect();
        let chains = chains(grammar, &used);
        let mut table = Self { grammar, hierarchies: Vec::new(), places: index_vec![None; chains.len()], chains };
        let mut is_top = index_vec![true; table.chains.len()];
        for next in used.iter().filter_map(|&level| table.next_level(level)) {
            is_top[next] = false;
        }
        for &top in used.iter().filter(|&&it| is_top[it]) {
            let levels: Vec<_> = std::iter::successors(Some(top), |&level| table.next_level(level)).collect();
            for (number, &level) in levels.iter().enumerate() {
                table.places[level] = Some((table.hierarchies.len(), number));
            }
            table.hierarchies.push(Hierarchy { levels, ..Hierarchy::default() });
        }
        let sets = Sets::new(grammar);
        for &level in &used {
            for &production in grammar.alternatives(level) {
                table.enter(production, &sets)?;
            }
        }
        Ok(table)
    }

    fn next_level(&self, level: Nonterminal) -> Option<Nonterminal> {
        self.grammar[self.chains[level]?].right[0].nonterminal()
    }

    fn enter(&mut self, production: Production, sets: &Sets) -> Result<(), Obstacle> {
        let rule = &self.grammar[production];
        let (hierarchy, _) = self.places[rule.left].ok_or(Obstacle::Cycle(rule.left))?;
        let is_operand = |first| first == rule.left || Some(first) == self.next_level(rule.left);
        let (entries, tokens) = match rule.right[..] {
            _ if self.chains[rule.left] == Some(production) => return Ok(()),
            [] => return Err(Obstacle::Empty(production)),
            [first, .., last] if first == rule.left.into() && last == first => {
                return Err(Obstacle::NoLevel(production));
            }
            [Symbol::Nonterminal(first), Symbol::Terminal(operator), ..] if is_operand(first) => {
                (&mut self.hierarchies[hierarchy].infix, vec![operator])
            }
            [Symbol::Nonterminal(first), ..] => {
                (&mut self.hierarchies[hierarchy].prefix, sets.first[first].iter().collect())
            }
            [Symbol::Terminal(first), ..] => (&mut self.hierarchies[hierarchy].prefix, vec![first]),
        };
        for token in tokens {
            if let Some(earlier) = entries.insert(token, production) {
                return Err(Obstacle::Conflict(token, earlier, production));
            }
        }
        Ok(())
    }

    fn place(&self, nonterminal: Nonterminal) -> (&Hierarchy, usize) {
        let (hierarchy, level) = self.places[nonterminal].expect("the start symbol leads to it");
        (&self.hierarchies[hierarchy], level)
    }

    /// The binding power of a level, and so of its operators.
    pub fn power(&self, nonterminal: Nonterminal) -> usize {
        LEVEL * (self.place(nonterminal).1 + 1)
    }

    /// Parses a sentence. What is left to do is kept in a list, so that deep calls need no deep stack of our own.
    pub fn parse(&self, tokens: &[Terminal]) -> Parse<Step> {
        let tree = TreeBuilder::new(self.grammar);
        let latest = self.grammar.start();
        let mut parser = Parser { table: self, tokens, work: Vec::new(), latest, tree, steps: Vec::new() };
        let result = parser.run().map(|()| parser.tree.finish());
        Parse { steps: parser.steps, result }
    }
}

/// The chain rule to the next level, for each nonterminal that has just one chain rule. A level can be below only one
/// other, and a rule with left-associative operators has the first claim to it.
fn chains(grammar: &Grammar, used: &[Nonterminal]) -> IndexVec<Nonterminal, Option<Production>> {
    let has_operators = |level: Nonterminal| {
        grammar.alternatives(level).iter().any(|&it| grammar[it].right.first() == Some(&level.into()))
    };
    let mut claimants = used.to_vec();
    claimants.sort_by_key(|&level| !has_operators(level));
    let mut chains = index_vec![None; grammar.nonterminals.len()];
    let mut is_claimed = index_vec![false; grammar.nonterminals.len()];
    for level in claimants {
        let mut own =
            grammar.alternatives(level).iter().filter_map(|&production| match grammar[production].right[..] {
                [Symbol::Nonterminal(next)] => Some((production, next)),
                _ => None,
            });
        if let (Some((production, next)), None) = (own.next(), own.next())
            && !is_claimed[next]
        {
            is_claimed[next] = true;
            chains[level] = Some(production);
        }
    }
    chains
}

struct Parser<'t, 'g> {
    table: &'t Table<'g>,
    tokens: &'t [Terminal],
    work: Vec<Work<'g>>,
    /// What the phrase that was finished last is. In a call's loop it is the left operand.
    latest: Nonterminal,
    tree: TreeBuilder<'g>,
    steps: Vec<Step>,
}

impl Parser<'_, '_> {
    fn run(&mut self) -> Result<(), Stuck> {
        let grammar = self.table.grammar;
        self.call(grammar.start())?;
        while let Some(work) = self.work.pop() {
            match work {
                Work::Operators(wanted) => self.operator(wanted),
                Work::Find([], production) => {
                    self.tree.reduce(production);
                    self.latest = grammar[production].left;
                }
                Work::Find([first, rest @ ..], production) => {
                    self.work.push(Work::Find(rest, production));
                    match *first {
                        Symbol::Nonterminal(wanted) => self.call(wanted)?,
                        Symbol::Terminal(wanted) => {
                            self.expect(wanted)?;
                            self.tree.shift(wanted);
                            self.steps.push(Step::Match);
                        }
                    }
                }
            }
        }
        self.expect(Terminal::END)
    }

    fn token(&self) -> Terminal {
        next_token(self.tokens, self.tree.tokens())
    }

    fn expect(&self, wanted: Terminal) -> Result<(), Stuck> {
        if self.token() == wanted {
            return Ok(());
        }
        // An operator would have done too, wherever a call has just returned for want of one.
        let table = self.table;
        let has_returned = matches!(self.steps.last(), Some(Step::Return(None)));
        let is_operator = |token| has_returned && table.place(self.latest).0.infix.contains_key(&token);
        let fits = |token| token == wanted || token != self.token() && is_operator(token);
        Err(unexpected(table.grammar, self.tree.tokens(), fits))
    }

    /// Starts a call with its prefix phrase.
    fn call(&mut self, wanted: Nonterminal) -> Result<(), Stuck> {
        let table = self.table;
        self.steps.push(Step::Call(wanted));
        let begun_by = |token| {
            let production = *table.place(wanted).0.prefix.get(&token)?;
            (table.power(table.grammar[production].left) >= table.power(wanted)).then_some(production)
        };
        let Some(production) = begun_by(self.token()) else {
            return Err(unexpected(table.grammar, self.tree.tokens(), |token| begun_by(token).is_some()));
        };
        self.steps.push(Step::Prefix(production));
        self.work.push(Work::Operators(wanted));
        self.work.push(Work::Find(&table.grammar[production].right, production));
        Ok(())
    }

    /// One iteration of a call's loop: takes the next operator, or returns.
    fn operator(&mut self, wanted: Nonterminal) {
        let table = self.table;
        let infix = table.place(wanted).0.infix.get(&self.token()).copied();
        let too_loose = infix.filter(|&production| table.power(table.grammar[production].left) < table.power(wanted));
        if let Some(production) = infix
            && too_loose.is_none()
            && let [Symbol::Nonterminal(operand), rest @ ..] = &table.grammar[production].right[..]
            && table.power(self.latest) >= table.power(*operand)
        {
            self.widen(*operand);
            self.steps.push(Step::Infix(production));
            self.work.push(Work::Operators(wanted));
            self.work.push(Work::Find(rest, production));
        } else {
            self.widen(wanted);
            self.steps.push(Step::Return(too_loose));
        }
    }

    /// Adds the chain rules that the parser has no need of, but the parse tree has.
    fn widen(&mut self, wanted: Nonterminal) {
        while self.latest != wanted {
            let (hierarchy, level) = self.table.place(self.latest);
            self.latest = hierarchy.levels[level - 1];
            self.tree.reduce(self.table.chains[self.latest].expect("it has a level below it"));
        }
    }
}
