//! From rules to procedures.
//!
//! Alternatives that start alike share the code for that start, so an IF with and without ELSE needs no rewriting. A
//! repetition becomes a loop, and an option or a group an `if`, within the procedure of their rule.

use indexmap::{IndexMap, IndexSet};
use sicpas_base::{Diagnostic, message};

use super::{Block, Procedures, Statement};
use crate::{Grammar, Nonterminal, Production, Sets, Symbol, Terminal, TerminalSet};

/// How deeply the statements of a procedure may lie within one another. Each symbol of a right side is one level.
const DEPTH_LIMIT: usize = 100;

/// The most symbols and tested terminals in all procedures together.
const SIZE_LIMIT: usize = 200_000;

/// An alternative, and those of its symbols that are still to be found.
#[derive(Clone, Copy)]
struct Rest<'g> {
    production: Production,
    symbols: &'g [Symbol],
}

impl Procedures {
    /// Writes the procedures. Any grammar has some, but they parse it rightly only if they have no conflicts.
    pub fn new(grammar: &Grammar) -> Result<Self, Diagnostic> {
        let mut writer =
            Writer { grammar, sets: Sets::new(grammar), owner: grammar.start(), conflicts: IndexSet::new(), size: 0 };
        let reachable = grammar.reachable();
        let mut bodies = IndexMap::new();
        for nonterminal in grammar.nonterminals() {
            if reachable[nonterminal] && !writer.is_inline(nonterminal) {
                writer.owner = nonterminal;
                let mut alternatives = writer.alternatives(nonterminal);
                // Tried later, a left-recursive alternative would never be reached, and its fault would stay hidden.
                alternatives.sort_by_key(|rest| rest.symbols.first() != Some(&nonterminal.into()));
                bodies.insert(nonterminal, writer.choice(&alternatives, 0)?);
            }
        }
        Ok(Self { bodies, conflicts: writer.conflicts })
    }
}

struct Writer<'g> {
    grammar: &'g Grammar,
    sets: Sets,
    /// The nonterminal whose procedure is being written.
    owner: Nonterminal,
    conflicts: IndexSet<(Nonterminal, Terminal)>,
    size: usize,
}

impl<'g> Writer<'g> {
    /// Whether a nonterminal stands for a piece of EBNF, and so has no procedure of its own.
    fn is_inline(&self, nonterminal: Nonterminal) -> bool {
        self.grammar.is_helper(nonterminal) && nonterminal != self.grammar.start()
    }

    fn alternatives(&self, nonterminal: Nonterminal) -> Vec<Rest<'g>> {
        let grammar = self.grammar;
        let whole = |&production: &Production| Rest { production, symbols: &grammar[production].right };
        grammar.alternatives(nonterminal).iter().map(whole).collect()
    }

    /// Statements that start with FOUND false, and make it true if they find one of the alternatives.
    fn choice(&mut self, alternatives: &[Rest<'g>], depth: usize) -> Result<Block, Diagnostic> {
        self.size += alternatives.len();
        if depth > DEPTH_LIMIT || self.size > SIZE_LIMIT {
            let name = self.grammar.name(self.owner);
            return Err(Diagnostic::new(message!(
                "procedures-too-large",
                name,
                depth = DEPTH_LIMIT,
                size = SIZE_LIMIT
            )));
        }
        let mut groups: IndexMap<Option<Symbol>, Vec<Rest>> = IndexMap::new();
        for &rest in alternatives {
            groups.entry(rest.symbols.first().copied()).or_default().push(rest);
        }
        if groups.len() == 1 && !matches!(alternatives[0].symbols, [Symbol::Terminal(_), ..]) {
            return self.sequence(alternatives, depth);
        }
        let mut arms = Vec::new();
        let mut otherwise = None;
        let mut claims = Vec::new();
        for group in groups.values() {
            let (mut tokens, is_nullable) = self.first(group);
            let block = self.sequence(group, depth)?;
            if is_nullable && otherwise.is_none() {
                otherwise = Some(block);
            } else {
                arms.push((self.listed(&tokens), block));
            }
            if is_nullable {
                tokens.absorb(&self.follow(group[0].production));
            }
            claims.push(tokens);
        }
        self.note_conflicts(claims);
        arms.retain(|(tokens, _)| !tokens.is_empty());
        let otherwise = otherwise.unwrap_or_default();
        Ok(if arms.is_empty() { otherwise } else { vec![Statement::IfToken(arms, otherwise)] })
    }

    /// The same for alternatives that start with one symbol. If that is a terminal, it has been tested for.
    fn sequence(&mut self, group: &[Rest<'g>], depth: usize) -> Result<Block, Diagnostic> {
        let Some(&first) = group[0].symbols.first() else {
            let production = group[0].production;
            let mut block = vec![Statement::SetFound(true)];
            if self.grammar[production].left == self.owner {
                block.push(Statement::Choose(production));
            }
            return Ok(block);
        };
        let rests: Vec<_> = group.iter().map(|&rest| Rest { symbols: &rest.symbols[1..], ..rest }).collect();
        let after = self.choice(&rests, depth + 1)?;
        Ok(match first {
            Symbol::Terminal(_) => [vec![Statement::Advance], after].concat(),
            Symbol::Nonterminal(helper) if self.is_inline(helper) => {
                let mut block = self.inline(helper, depth + 1)?;
                if rests.iter().all(|rest| rest.symbols.is_empty()) {
                    // Nothing follows, so FOUND is already the answer.
                    block.extend(after.into_iter().filter(|it| matches!(it, Statement::Choose(_))));
                } else {
                    block.push(Statement::IfFound([vec![Statement::SetFound(false)], after].concat()));
                }
                block
            }
            Symbol::Nonterminal(called) => vec![Statement::IfCall(called, after)],
        })
    }

    /// A repetition is a helper `H ::= a H | ε`. Any other helper is a plain choice.
    fn inline(&mut self, helper: Nonterminal, depth: usize) -> Result<Block, Diagnostic> {
        let alternatives = self.alternatives(helper);
        let once = |rest: &Rest<'g>| Some(Rest { symbols: rest.symbols.strip_suffix(&[helper.into()])?, ..*rest });
        let repeated: Vec<_> = alternatives.iter().filter_map(once).collect();
        if repeated.is_empty() {
            return self.choice(&alternatives, depth);
        }
        let (tokens, _) = self.first(&repeated);
        let mut body = vec![Statement::SetFound(false)];
        match &self.choice(&repeated, depth)?[..] {
            // The loop has made this test already.
            [Statement::IfToken(arms, otherwise)] if arms.len() == 1 && otherwise.is_empty() => {
                body.extend_from_slice(&arms[0].1);
            }
            choice => body.extend_from_slice(choice),
        }
        let listed = self.listed(&tokens);
        self.note_conflicts(vec![tokens, self.sets.follow[helper].clone()]);
        let mut block = vec![Statement::SetFound(true)];
        if !listed.is_empty() {
            block.push(Statement::While(listed, body));
        }
        Ok(block)
    }

    /// The terminals that can begin one of the alternatives, and whether one of them can be empty.
    fn first(&self, alternatives: &[Rest]) -> (TerminalSet, bool) {
        let mut tokens = TerminalSet::empty(self.grammar);
        let mut any_is_nullable = false;
        for rest in alternatives {
            let (first, is_nullable) = self.sets.first_of_suffixes(self.grammar, rest.symbols).swap_remove(0);
            tokens.absorb(&first);
            any_is_nullable |= is_nullable;
        }
        (tokens, any_is_nullable)
    }

    /// The terminals that can come after an alternative. After one iteration of a loop, so can the start of the next.
    fn follow(&self, production: Production) -> TerminalSet {
        let rule = &self.grammar[production];
        let mut tokens = self.sets.follow[rule.left].clone();
        if self.is_inline(rule.left) && rule.right.last() == Some(&rule.left.into()) {
            tokens.absorb(&self.sets.first[rule.left]);
        }
        tokens
    }

    fn listed(&mut self, tokens: &TerminalSet) -> Vec<Terminal> {
        let listed: Vec<_> = tokens.iter().collect();
        self.size += listed.len();
        listed
    }

    fn note_conflicts(&mut self, claims: Vec<TerminalSet>) {
        for terminal in TerminalSet::contested(self.grammar, claims.into_iter()).iter() {
            self.conflicts.insert((self.owner, terminal));
        }
    }
}
