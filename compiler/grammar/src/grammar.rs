//! A context-free grammar, whatever notation it was written in.
//!
//! *Terminals* are the tokens of the language and *nonterminals* name its constructs. A *production* is one way to
//! write a nonterminal: a rule with three alternatives is three productions. Every grammar is *augmented*: production 0
//! is `S' ::= S` for the start symbol `S`, and terminal 0 is `$`, the end of the input.

use std::cmp::Ordering;
use std::ops::{Index, Range};

use index_vec::{IndexVec, define_index_type, index_vec};
use sicpas_base::Diagnostic;

define_index_type! {
    /// A kind of token. Terminals are numbered from 1, in order of first mention.
    pub struct Terminal = u32;
}

define_index_type! {
    /// A construct that rules define. Nonterminals are numbered from 1, in order of definition.
    pub struct Nonterminal = u32;
}

define_index_type! {
    /// One alternative of a rule. Productions are numbered from 1, in the order of the text.
    pub struct Production = u32;
}

impl Terminal {
    /// `$`, which follows the last token.
    pub const END: Self = Self::from_raw_unchecked(0);
}

impl Nonterminal {
    /// `S'`, the left side of [`Production::ACCEPT`].
    pub(crate) const GOAL: Self = Self::from_raw_unchecked(0);
}

impl Production {
    /// `S' ::= S`. To reduce by it is to accept the input.
    pub const ACCEPT: Self = Self::from_raw_unchecked(0);
}

/// What the right side of a production is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symbol {
    /// A token.
    Terminal(Terminal),
    /// A construct.
    Nonterminal(Nonterminal),
}

impl Symbol {
    /// The terminal, if this is one.
    pub fn terminal(self) -> Option<Terminal> {
        if let Self::Terminal(terminal) = self { Some(terminal) } else { None }
    }

    /// The nonterminal, if this is one.
    pub fn nonterminal(self) -> Option<Nonterminal> {
        if let Self::Nonterminal(nonterminal) = self { Some(nonterminal) } else { None }
    }

    /// Its place in a row that has a cell for each of `terminals` terminals and then for each nonterminal.
    #[inline]
    pub(crate) fn column(self, terminals: usize) -> usize {
        match self {
            Self::Terminal(terminal) => terminal.index(),
            Self::Nonterminal(nonterminal) => terminals + nonterminal.index(),
        }
    }
}

impl From<Terminal> for Symbol {
    fn from(terminal: Terminal) -> Self {
        Self::Terminal(terminal)
    }
}

impl From<Nonterminal> for Symbol {
    fn from(nonterminal: Nonterminal) -> Self {
        Self::Nonterminal(nonterminal)
    }
}

/// What a production says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    /// The nonterminal that it defines.
    pub left: Nonterminal,
    /// What that may be replaced by.
    pub right: Vec<Symbol>,
    /// The number written before the rule, such as `13` or `10a`. The alternatives of a rule share it.
    pub number: Option<String>,
    /// The text between the braces of a YACC action.
    pub action: Option<String>,
    /// That of the terminal named by `%prec`, else that of the last terminal.
    pub(crate) precedence: Option<Precedence>,
    /// Its semantic routines, from left to right.
    pub(crate) routines: Vec<RoutinePlace>,
}

/// Where a semantic routine stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RoutinePlace {
    /// How many symbols of the right side come before it.
    pub position: usize,
    /// Its bytes in the text of the grammar, without the `{:` and `:}`.
    pub body: Range<usize>,
}

/// How tightly an operator binds. Each `%left`, `%right` or `%nonassoc` line is one level tighter than the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Precedence {
    pub level: usize,
    /// How two operators of this level meet; `%precedence` leaves that open.
    pub associativity: Option<Verdict>,
}

/// What to do between two operators, as in `a - b . * c`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Shift,
    Reduce,
    Refuse,
}

impl Precedence {
    pub(crate) fn against(self, next: Precedence) -> Option<Verdict> {
        match self.level.cmp(&next.level) {
            Ordering::Less => Some(Verdict::Shift),
            Ordering::Equal => self.associativity,
            Ordering::Greater => Some(Verdict::Reduce),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct TerminalEntry {
    pub name: String,
    /// How a sentence may write it besides by name: `+` after `%token PLUS "+"`.
    pub spelling: Option<String>,
    pub precedence: Option<Precedence>,
    /// Written like a nonterminal, but without a rule.
    pub undefined: bool,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct NonterminalEntry {
    pub name: String,
    pub alternatives: Vec<Production>,
    pub helper: bool,
}

/// A context-free grammar. Index it by a [`Production`] to get its [`Rule`].
#[derive(Clone, Debug)]
pub struct Grammar {
    pub(crate) terminals: IndexVec<Terminal, TerminalEntry>,
    pub(crate) nonterminals: IndexVec<Nonterminal, NonterminalEntry>,
    pub(crate) rules: IndexVec<Production, Rule>,
    /// What the text puts between the two sides of a rule: `::=` or `->`.
    pub(crate) arrow: &'static str,
    pub(crate) warnings: Vec<Diagnostic>,
}

impl Index<Production> for Grammar {
    type Output = Rule;

    fn index(&self, production: Production) -> &Rule {
        &self.rules[production]
    }
}

impl Grammar {
    /// The start symbol.
    pub fn start(&self) -> Nonterminal {
        self[Production::ACCEPT].right[0].nonterminal().expect("production 0 is S' ::= S")
    }

    /// The same rules with another start symbol, to parse a fragment.
    pub fn with_start(&self, start: Nonterminal) -> Grammar {
        let mut grammar = self.clone();
        grammar.set_start(start);
        grammar
    }

    pub(crate) fn set_start(&mut self, start: Nonterminal) {
        self.rules[Production::ACCEPT].right = vec![start.into()];
        self.nonterminals[Nonterminal::GOAL].name = primed(self.name(start), |name| self.nonterminal(name).is_some());
    }

    /// The terminals, without `$`.
    pub fn terminals(&self) -> impl Iterator<Item = Terminal> + Clone + use<> {
        (1..self.terminals.len()).map(Terminal::new)
    }

    /// The nonterminals, without `S'`.
    pub fn nonterminals(&self) -> impl Iterator<Item = Nonterminal> + Clone + use<> {
        (1..self.nonterminals.len()).map(Nonterminal::new)
    }

    /// The productions, without `S' ::= S`.
    pub fn productions(&self) -> impl Iterator<Item = Production> + Clone + use<> {
        (1..self.rules.len()).map(Production::new)
    }

    /// The productions of one nonterminal.
    pub fn alternatives(&self, nonterminal: Nonterminal) -> &[Production] {
        &self.nonterminals[nonterminal].alternatives
    }

    /// The terminal of this name. A quoted terminal is named without its quotes.
    pub fn terminal(&self, name: &str) -> Option<Terminal> {
        self.terminals().find(|&terminal| self.name(terminal) == name)
    }

    /// The nonterminal of this name, with its angle brackets if it has any.
    pub fn nonterminal(&self, name: &str) -> Option<Nonterminal> {
        self.nonterminals().find(|&nonterminal| self.name(nonterminal) == name)
    }

    /// The name of a terminal or nonterminal.
    pub fn name(&self, symbol: impl Into<Symbol>) -> &str {
        match symbol.into() {
            Symbol::Terminal(terminal) => &self.terminals[terminal].name,
            Symbol::Nonterminal(nonterminal) => &self.nonterminals[nonterminal].name,
        }
    }

    /// Whether the reader made a nonterminal up, for a piece of EBNF or an action within a rule.
    pub fn is_helper(&self, nonterminal: Nonterminal) -> bool {
        self.nonterminals[nonterminal].helper
    }

    /// A string of symbols with blanks between them, or `ε`.
    pub fn spell(&self, symbols: &[Symbol]) -> String {
        let names: Vec<_> = symbols.iter().map(|&symbol| self.name(symbol)).collect();
        if names.is_empty() { "ε".into() } else { names.join(" ") }
    }

    /// A production as text: `<exp> ::= <exp> + <term>`.
    pub fn show(&self, production: Production) -> String {
        format!("{} {} {}", self.name(self[production].left), self.arrow, self.spell(&self[production].right))
    }

    /// Whether `%left` or one of its like gives some terminal a precedence.
    pub fn declares_precedence(&self) -> bool {
        self.terminals.iter().any(|terminal| terminal.precedence.is_some())
    }

    /// What the reader had to assume.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The symbols that are written like nonterminals but have no rule. They are taken as terminals.
    pub fn undefined(&self) -> Vec<Terminal> {
        self.terminals().filter(|&terminal| self.terminals[terminal].undefined).collect()
    }

    /// The nonterminals that no derivation from the start symbol contains.
    pub fn unreachable(&self) -> Vec<Nonterminal> {
        self.written_nonterminals_lacking(&self.reachable())
    }

    /// The nonterminals that derive no string of terminals.
    pub fn unproductive(&self) -> Vec<Nonterminal> {
        self.written_nonterminals_lacking(&self.deriving(true))
    }

    fn written_nonterminals_lacking(&self, property: &IndexVec<Nonterminal, bool>) -> Vec<Nonterminal> {
        self.nonterminals().filter(|&it| !property[it] && !self.is_helper(it)).collect()
    }

    pub(crate) fn reachable(&self) -> IndexVec<Nonterminal, bool> {
        let mut reached = index_vec![false; self.nonterminals.len()];
        let mut pending = vec![Nonterminal::GOAL];
        while let Some(nonterminal) = pending.pop() {
            if !std::mem::replace(&mut reached[nonterminal], true) {
                pending.extend(self.alternatives(nonterminal).iter().flat_map(|&it| self[it].nonterminals()));
            }
        }
        reached
    }

    /// The productions that a derivation from `S'` can use.
    pub(crate) fn reachable_rules(&self) -> impl Iterator<Item = (Production, &Rule)> {
        let reachable = self.reachable();
        self.rules.iter_enumerated().filter(move |(_, rule)| reachable[rule.left])
    }

    /// The productions of each nonterminal, without those that derive no string of terminals.
    pub(crate) fn productive_alternatives(&self) -> IndexVec<Nonterminal, Vec<Production>> {
        let productive = self.deriving(true);
        let useful = |production: &Production| self[*production].nonterminals().all(|it| productive[it]);
        self.nonterminals.iter().map(|entry| entry.alternatives.iter().copied().filter(useful).collect()).collect()
    }

    /// The productions that have each nonterminal on their right side, as often as they have it.
    pub(crate) fn uses(&self) -> IndexVec<Nonterminal, Vec<Production>> {
        let mut uses = index_vec![Vec::new(); self.nonterminals.len()];
        for (production, rule) in self.rules.iter_enumerated() {
            rule.nonterminals().for_each(|nonterminal| uses[nonterminal].push(production));
        }
        uses
    }

    /// Which nonterminals derive a string of terminals; without `terminals`, which derive the empty string.
    pub(crate) fn deriving(&self, terminals: bool) -> IndexVec<Nonterminal, bool> {
        // Each production waits for the symbols of its right side, and then vouches for its left side.
        let waits_for = |rule: &Rule| if terminals { rule.nonterminals().count() } else { rule.right.len() };
        let mut missing: IndexVec<Production, usize> = self.rules.iter().map(waits_for).collect();
        let mut uses = self.uses();
        let mut derives = index_vec![false; self.nonterminals.len()];
        let mut ready: Vec<_> = missing.indices().filter(|&production| missing[production] == 0).collect();
        while let Some(production) = ready.pop() {
            derives[self[production].left] = true;
            for user in std::mem::take(&mut uses[self[production].left]) {
                missing[user] -= 1;
                if missing[user] == 0 {
                    ready.push(user);
                }
            }
        }
        derives
    }
}

impl Rule {
    pub(crate) fn nonterminals(&self) -> impl Iterator<Item = Nonterminal> {
        self.right.iter().filter_map(|symbol| symbol.nonterminal())
    }

    pub(crate) fn terminals(&self) -> impl DoubleEndedIterator<Item = Terminal> {
        self.right.iter().filter_map(|symbol| symbol.terminal())
    }

    pub(crate) fn last_terminal(&self) -> Option<Terminal> {
        self.terminals().next_back()
    }
}

/// `name` with `suffix` added, inside its angle brackets if it has any.
pub(crate) fn suffixed(name: &str, suffix: &str) -> String {
    name.strip_suffix('>').map_or_else(|| format!("{name}{suffix}"), |inner| format!("{inner}{suffix}>"))
}

/// The first of `E'`, `E''`, `E'''`, `E_4`, `E_5` and so on that is a new name.
pub(crate) fn primed(name: &str, taken: impl Fn(&str) -> bool) -> String {
    let numbered = |count| suffixed(&name.replace('\'', ""), &format!("_{count}"));
    let names = (1..).map(|count| if count <= 3 { suffixed(name, &"'".repeat(count)) } else { numbered(count) });
    names.into_iter().find(|name| !taken(name)).expect("the names never end")
}
