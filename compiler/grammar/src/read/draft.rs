//! A grammar as a reader finds it, with names for symbols. Once all rules are known, the names that have one become
//! the nonterminals and the others the terminals.

use std::ops::Range;

use index_vec::index_vec;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use sicpas_base::{Diagnostic, message, spelling};

use super::c::unescape;
use crate::grammar::{NonterminalEntry, Precedence, RoutinePlace, TerminalEntry, suffixed};
use crate::{Grammar, Nonterminal, Production, Rule, Symbol, Terminal, errors};

/// Each undefined name is compared with at most so many nonterminals, for a guess at what was meant.
const MOST_GUESSED_FROM: usize = 300;

const TERMINAL_LIMIT: usize = 2_000;

/// The most symbols in one right side. Each of its items spells it out, so they grow as the square.
const LENGTH_LIMIT: usize = 1_000;

/// The most symbols in all productions together, left sides included.
pub(crate) const SIZE_LIMIT: usize = 100_000;

/// What the way a name is written says about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Look {
    /// A terminal, even if a rule has the same name.
    Quoted,
    /// A nonterminal if it has a rule, else a terminal.
    Plain,
    /// Meant as a nonterminal: without a rule or a declaration it is undefined.
    Construct,
    /// A nonterminal that the reader made up.
    Helper,
}

#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub text: String,
    pub look: Look,
    pub span: Range<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct DraftRule {
    pub left: Name,
    pub right: Vec<Name>,
    pub number: Option<String>,
    pub action: Option<String>,
    /// The terminal named by `%prec`.
    pub precedence: Option<Name>,
    /// The bodies of its semantic routines.
    pub routines: Vec<Range<usize>>,
}

impl DraftRule {
    pub(crate) fn new(left: Name, right: Vec<Name>) -> Self {
        Self { left, right, number: None, action: None, precedence: None, routines: Vec::new() }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Draft {
    /// The terminals by name; at first only those that are declared.
    pub terminals: IndexMap<String, TerminalEntry, FxBuildHasher>,
    pub start: Option<Name>,
    pub rules: Vec<DraftRule>,
    pub warnings: Vec<Diagnostic>,
    /// How many levels of precedence have been declared.
    pub levels: usize,
}

type Nonterminals = IndexMap<String, NonterminalEntry, FxBuildHasher>;

impl Draft {
    pub(crate) fn declare(&mut self, name: &str) -> &mut TerminalEntry {
        self.terminals.entry(name.into()).or_insert_with(|| TerminalEntry { name: name.into(), ..Default::default() })
    }

    pub(crate) fn finish(mut self, arrow: &'static str) -> Result<Grammar, Diagnostic> {
        if self.rules.iter().map(|rule| 1 + rule.right.len()).sum::<usize>() > SIZE_LIMIT {
            return Err(errors::too_large());
        }
        if let Some(long) = self.rules.iter().find(|rule| rule.right.len() > LENGTH_LIMIT) {
            return Err(Diagnostic::new(message!("production-too-long", name = long.left.text)));
        }
        self.drop_augmentation();
        let nonterminals = self.nonterminals()?;
        let start = self.start_symbol(&nonterminals)?;
        let accept = Rule {
            left: Nonterminal::GOAL,
            right: Vec::new(),
            number: None,
            action: None,
            precedence: None,
            routines: Vec::new(),
        };
        let mut rules = index_vec![accept];
        for rule in std::mem::take(&mut self.rules) {
            rules.push(self.resolve_rule(rule, &nonterminals));
        }
        if self.terminals.len() > TERMINAL_LIMIT {
            return Err(Diagnostic::new(message!("too-many-terminals")));
        }
        let end = TerminalEntry { name: "$".into(), ..Default::default() };
        let mut grammar = Grammar {
            terminals: std::iter::once(end).chain(self.terminals.into_values()).collect(),
            nonterminals: std::iter::once(NonterminalEntry::default()).chain(nonterminals.into_values()).collect(),
            rules,
            arrow,
            warnings: self.warnings,
        };
        for production in (0..grammar.rules.len()).map(Production::new) {
            let left = grammar[production].left;
            grammar.nonterminals[left].alternatives.push(production);
        }
        grammar.set_start(start);
        Ok(grammar)
    }

    /// Textbooks often write out the `S' -> S` and the final `$` that every grammar gets here anyway.
    fn drop_augmentation(&mut self) {
        let Some(first) = self.rules.first().map(|rule| rule.left.text.clone()) else { return };
        let uses = |rules: &[DraftRule], text: &str| {
            rules.iter().flat_map(|rule| &rule.right).filter(|name| name.text == text).count()
        };
        if self.start.is_some() || uses(&self.rules, &first) > 0 {
            return;
        }
        for rule in self.rules.iter_mut().filter(|rule| rule.left.text == first) {
            rule.right.pop_if(|last| last.text == "$" && last.look != Look::Quoted);
        }
        let rules_for = |text: &str| self.rules.iter().filter(|rule| rule.left.text == text).count();
        if let [start] = &self.rules[0].right[..]
            && suffixed(&start.text, "'") == first
            && self.rules[0].routines.is_empty()
            && rules_for(&first) == 1
            && rules_for(&start.text) > 0
        {
            self.start = self.rules.remove(0).right.pop();
        }
    }

    fn nonterminals(&self) -> Result<Nonterminals, Diagnostic> {
        let mut nonterminals = Nonterminals::default();
        for Name { text, look, span } in self.rules.iter().map(|rule| &rule.left) {
            if self.terminals.contains_key(text) && !nonterminals.contains_key(text) {
                return Err(errors::at(span.clone(), message!("token-has-rule", text)));
            }
            let entry = || NonterminalEntry { name: text.clone(), helper: *look == Look::Helper, ..Default::default() };
            nonterminals.entry(text.clone()).or_insert_with(entry);
        }
        Ok(nonterminals)
    }

    fn start_symbol(&self, nonterminals: &Nonterminals) -> Result<Nonterminal, Diagnostic> {
        let first = self.rules.iter().map(|rule| &rule.left).find(|left| left.look != Look::Helper);
        let start = self.start.as_ref().or(first).ok_or_else(|| Diagnostic::new(message!("no-rules")))?;
        let missing = || errors::at(start.span.clone(), message!("start-without-rule", name = start.text));
        nonterminals.get_index_of(&start.text).map(|index| Nonterminal::new(index + 1)).ok_or_else(missing)
    }

    fn resolve_rule(&mut self, rule: DraftRule, nonterminals: &Nonterminals) -> Rule {
        let nonterminal = |name: &Name| nonterminals.get_index_of(&name.text).map(|index| Nonterminal::new(index + 1));
        let resolve = |name: &Name| match nonterminal(name).filter(|_| name.look != Look::Quoted) {
            Some(nonterminal) => Symbol::from(nonterminal),
            None => self.terminal(name, nonterminals).into(),
        };
        let place = |body: Range<usize>| RoutinePlace {
            position: rule.right.iter().filter(|name| name.span.start < body.start).count(),
            body,
        };
        let mut resolved = Rule {
            left: nonterminal(&rule.left).expect("every left side is a nonterminal"),
            right: rule.right.iter().map(resolve).collect(),
            number: rule.number,
            action: rule.action,
            precedence: None,
            routines: rule.routines.into_iter().map(place).collect(),
        };
        let ruling = rule.precedence.map(|name| self.terminal(&name, nonterminals)).or(resolved.last_terminal());
        resolved.precedence = ruling.and_then(|terminal| self.precedence(terminal));
        resolved
    }

    fn precedence(&self, terminal: Terminal) -> Option<Precedence> {
        self.terminals[terminal.index() - 1].precedence
    }

    fn terminal(&mut self, name: &Name, nonterminals: &Nonterminals) -> Terminal {
        if let Some(index) = self.terminals.get_index_of(&name.text) {
            return Terminal::new(index + 1);
        }
        let undefined = name.look == Look::Construct;
        let entry = self.declare(&name.text);
        entry.undefined = undefined;
        entry.spelling = unseen_spelling(&name.text);
        if undefined {
            let message = message!("undefined-symbol", name = name.text);
            let known = nonterminals.keys().map(String::as_str).take(MOST_GUESSED_FROM);
            let help =
                spelling::guess_and_advise(&name.text, known, message!("undefined-symbol.help", name = name.text));
            self.warnings.push(errors::at(name.span.clone(), message).with_help(help));
        }
        Terminal::new(self.terminals.len())
    }
}

/// The line end that `'\n'` names. A terminal that cannot be seen has its quotes in its name.
fn unseen_spelling(name: &str) -> Option<String> {
    let inside = ['\'', '"'].into_iter().find_map(|quote| name.strip_prefix(quote)?.strip_suffix(quote))?;
    Some(unescape(inside)).filter(|spelling| spelling.contains(|it: char| it.is_whitespace() || it.is_control()))
}
