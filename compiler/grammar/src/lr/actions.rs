//! What each state does on each token, and what happens when that is more than one thing.
//!
//! Precedence declarations resolve a shift against a reduction as in YACC: the tighter of the production and the token
//! wins, and associativity breaks a tie. What is left is a *conflict*. The parser then prefers the shift, or else the
//! earliest production.

use index_vec::{IndexVec, index_vec};

use super::{Action, Automaton, Node, State};
use crate::grammar::Verdict;
use crate::{Grammar, Production, Terminal, TerminalSet};

/// A state and token for which there is more than one action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    /// The state.
    pub state: State,
    /// The next token.
    pub terminal: Terminal,
    /// Whether the token can be shifted, or, if it is `$`, accepted. Bison counts this as one shift/reduce conflict.
    pub shift: bool,
    /// The productions that can be reduced. Bison counts each after the first as a reduce/reduce conflict.
    pub reductions: Vec<Production>,
}

impl Node {
    /// The tokens that are shifted. To accept counts as to shift `$`.
    pub(super) fn shifts(&self) -> impl Iterator<Item = Terminal> {
        self.moves.iter().map_while(|(symbol, _)| symbol.terminal()).chain(self.accepts().then_some(Terminal::END))
    }

    fn shift(&self, terminal: Terminal) -> Option<Action> {
        let accept = (terminal == Terminal::END && self.accepts()).then_some(Action::Accept);
        accept.or(self.target(terminal.into()).map(Action::Shift))
    }

    fn reductions_on(&self, terminal: Terminal) -> impl Iterator<Item = Production> {
        self.reductions.iter().filter(move |(_, on)| on.contains(terminal)).map(|&(production, _)| production)
    }
}

impl Automaton<'_> {
    /// Every action of a state, with its token. Of those for one token the parser takes the first.
    pub fn actions(&self, state: State) -> impl Iterator<Item = (Terminal, Action)> {
        let node = &self.nodes[state];
        let accept = node.accepts().then_some((Terminal::END, Action::Accept));
        let shifts = node.moves.iter().map_while(|&(symbol, target)| Some((symbol.terminal()?, Action::Shift(target))));
        let reductions = node.reductions.iter().flat_map(|(production, lookaheads)| {
            lookaheads.iter().map(|terminal| (terminal, Action::Reduce(*production)))
        });
        accept.into_iter().chain(shifts).chain(reductions).filter(|(terminal, _)| !node.refused.contains(terminal))
    }

    /// The numbers of shift/reduce and of reduce/reduce conflicts, as Bison counts them.
    pub fn conflict_counts(&self) -> (usize, usize) {
        self.conflicts().fold((0, 0), |(shifts, reductions), conflict| {
            (shifts + usize::from(conflict.shift), reductions + conflict.reductions.len() - 1)
        })
    }

    /// The conflicts that precedence declarations did not resolve.
    pub fn conflicts(&self) -> impl Iterator<Item = Conflict> {
        self.nodes.iter_enumerated().filter(|(_, node)| !node.reductions.is_empty()).flat_map(|(state, node)| {
            let claims = node.reductions.iter().map(|(_, lookaheads)| lookaheads.clone());
            let contested =
                TerminalSet::contested(self.grammar, claims.chain([TerminalSet::of(self.grammar, node.shifts())]));
            let conflict = |terminal| {
                let reductions = node.reductions_on(terminal).collect();
                Conflict { state, terminal, shift: node.shift(terminal).is_some(), reductions }
            };
            contested.iter().map(conflict).collect::<Vec<_>>()
        })
    }
}

/// Removes the shifts and lookaheads that precedence declarations rule out.
pub(super) fn resolve_conflicts(grammar: &Grammar, node: &mut Node) {
    let Node { moves, reductions, refused, .. } = node;
    for (production, lookaheads) in reductions {
        let Some(own) = grammar[*production].precedence else { continue };
        moves.retain(|(symbol, _)| {
            let Some(terminal) = symbol.terminal().filter(|&it| lookaheads.contains(it)) else { return true };
            let Some(verdict) = grammar.terminals[terminal].precedence.and_then(|it| own.against(it)) else {
                return true;
            };
            if verdict != Verdict::Reduce {
                lookaheads.remove(terminal);
            }
            if verdict == Verdict::Refuse {
                refused.push(terminal);
            }
            verdict == Verdict::Shift
        });
    }
}

/// Drops the states to which only removed shifts led.
pub(super) fn without_unreachable(nodes: IndexVec<State, Node>) -> IndexVec<State, Node> {
    let mut reached: IndexVec<State, bool> = index_vec![false; nodes.len()];
    let mut pending = vec![State::START];
    while let Some(state) = pending.pop() {
        if !std::mem::replace(&mut reached[state], true) {
            pending.extend(nodes[state].moves.iter().map(|&(_, target)| target));
        }
    }
    let mut kept = IndexVec::new();
    let renumbered: IndexVec<State, Option<State>> =
        nodes.into_iter().zip(reached).map(|(node, reached)| reached.then(|| kept.push(node))).collect();
    for (_, target) in kept.iter_mut().flat_map(|node| &mut node.moves) {
        *target = renumbered[*target].expect("a move from a reachable state leads to one");
    }
    kept
}
