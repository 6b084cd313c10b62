//! The compiler's own parse of a source, step by step.
//!
//! ```
//! use sicpas_compiler::syntax::{Event, Scanned, trace};
//!
//! let trace = trace(&Scanned::of("program p; begin x := 1 + 2 end."), None);
//! assert_eq!(trace.steps.iter().filter(|step| step.event == Event::HandOver).count(), 1);
//! let tree = trace.tree().unwrap();
//! assert_eq!(trace.grammar.name(tree.nodes[tree.root()].symbol(&trace.grammar)), "<program>");
//! ```

use sicpas_base::Span;
use sicpas_grammar::parse::{Cause, Node, Stuck, Tree, TreeBuilder};
use sicpas_grammar::{Grammar, Terminal};

use super::grammars::{self, PASCAL};
use super::kind::Kind;
use super::parser::{self, Event, Step};
use super::scanner::Scanned;
use super::tables::{EXPRESSION, terminal};
use super::tree::Dialect;
use super::{bracketed, completion};

/// What a fragment is shown as, if it is one of these.
const PHRASES: [&str; 6] = ["<expression>", "<stmt>", "<stmt-list>", "<dec-list>", "<declarations>", "<block>"];

/// What the parser did with a source, up to the end of the program or the first syntax error.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trace {
    /// The grammar of the whole language, which names the terminals and productions.
    pub grammar: Grammar,
    /// The parser's input, without the end marker or any text after the program. A token that the compiler supplied, as
    /// it does to make a program of a fragment, has an empty span.
    pub tokens: Vec<(Terminal, Span)>,
    /// A step says only what changed, so a table of stacks replays them. The last is `Accept` or `Stuck`.
    pub steps: Vec<Step>,
}

/// Runs the parser that [`parse`](super::parse) runs, without recovery.
///
/// Only `parse` finds every error: some are found in building the syntax tree, and no limit is enforced here.
pub fn trace(scanned: &Scanned, dialect: Option<Dialect>) -> Trace {
    let mut tokens = completion::complete(scanned.source.bytes(), scanned.tokens.clone(), dialect).tokens;
    let mut steps = parser::steps(&tokens);
    match steps.last() {
        Some(&Step { next, event: Event::Accept }) => tokens.truncate(next),
        _ => tokens.truncate(tokens.len() - 1),
    }
    // The parser lets an illegal token pass for a name, in order to find the errors after it.
    if let Some(next) = tokens.iter().position(|token| token.kind == Kind::Error)
        && let Some(reached) = steps.iter().position(|step| step.next == next)
    {
        steps.truncate(reached);
        steps.push(Step { next, event: Event::Stuck(Cause::Expected(Vec::new())) });
    }
    let tokens = tokens.iter().map(|token| (terminal(token.kind), token.span)).collect();
    Trace { grammar: grammars::read(PASCAL), tokens, steps }
}

impl Trace {
    /// The parse tree, with the chain rules that the operator-precedence parser skips; or where the parser stopped.
    pub fn tree(&self) -> Result<Tree, Stuck> {
        let mut tree = TreeBuilder::new(&self.grammar);
        for Step { next, event } in &self.steps {
            match event {
                Event::Shift(_) => tree.shift(self.tokens[*next].0),
                Event::Reduce(production, _) => tree.reduce(*production),
                Event::OperatorReduce { productions, .. } => tree.reduce_handle(productions.clone()),
                Event::HandBack(_) => tree.decide(EXPRESSION),
                Event::Stuck(cause) => return Err(Stuck { token: *next, cause: cause.clone() }),
                Event::HandOver | Event::OperatorShift(_) | Event::Accept => {}
            }
        }
        Ok(tree.finish())
    }

    /// The part of the tree that a fragment stands for: the lowest phrase that holds every written token. It is a
    /// `start` if there is such a phrase.
    pub fn phrase(&self, start: Option<&str>) -> Result<Tree, Stuck> {
        let mut tree = self.tree()?;
        // How many written tokens lie below each node.
        let mut written = Vec::new();
        for node in &tree.nodes {
            written.push(match node {
                Node::Leaf { token, .. } => usize::from(!self.tokens[*token].1.range().is_empty()),
                Node::Inner { children, .. } => children.iter().map(|&child| written[child]).sum(),
            });
        }
        let whole = (0..tree.nodes.len()).filter(|&node| written[node] == written[tree.root()]);
        let name = |node: usize| self.grammar.name(tree.nodes[node].symbol(&self.grammar));
        let asked = start.and_then(|start| whole.clone().find(|&node| name(node) == bracketed(start)));
        if let Some(root) = asked.or_else(|| whole.clone().find(|&node| PHRASES.contains(&name(node)))) {
            tree.nodes.truncate(root + 1);
        }
        Ok(tree)
    }

    /// The steps of each expression that was handed over, from its `HandOver` to its `HandBack` or `Stuck`.
    pub fn expressions(&self) -> impl Iterator<Item = &[Step]> {
        let pieces = self.steps.split_inclusive(|step| matches!(step.event, Event::HandBack(_)));
        pieces.filter_map(|steps| Some(&steps[steps.iter().position(|step| step.event == Event::HandOver)?..]))
    }
}
