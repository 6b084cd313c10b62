//! A sentence being parsed: the trace of each method, the derivation and the tree (Figs. 5.3 and 5.11-5.17).
//!
//! These know a grammar and a string of its terminals, and nothing of Pascal, so `show` and `grammar` share them. Each
//! trace runs up to the end or the error, and returns what the parser made. The exception is `compiler`, which replays
//! the steps of the compiler's own parser in the same tables.

mod compiler;
mod descent;
mod pratt;
mod precedence;
mod shift_reduce;
mod top_down;
mod tree;

use std::borrow::Borrow;

use sicpas_base::{Message, message};
use sicpas_grammar::parse::{Cause, Stuck, Tree};
use sicpas_grammar::{Grammar, Production, Terminal};

use crate::table::Growth;

pub(crate) use descent::ProcedureNames;
pub(crate) use pratt::binding_powers;
pub(crate) use precedence::{marked_matrix, matrix, sign};
pub(crate) use tree::Derivation;

/// A row shows this many symbols of a stack, or of the input. Without a limit a trace would grow as a square.
const STACK_SHOWN: usize = 40;
const INPUT_SHOWN: usize = 12;

/// What a parser made of a sentence.
pub(crate) type Parsed = Result<Tree, Stuck>;

/// Tokens, and the grammar to parse them by.
pub(crate) struct Sentence<'g> {
    pub(crate) grammar: &'g Grammar,
    /// How titles name the grammar, as in "by the grammar of Fig. 5.2".
    pub(crate) grammar_name: String,
    pub(crate) terminals: Vec<Terminal>,
    /// How each token was written.
    pub(crate) spellings: Vec<String>,
}

impl Sentence<'_> {
    /// What went wrong, in words.
    pub(crate) fn explain(&self, stuck: &Stuck) -> Message {
        let found = self.found(stuck.token);
        let name = |&terminal: &Terminal| match terminal {
            Terminal::END => message!("end-of-sentence"),
            _ => Message::code(self.grammar.name(terminal)),
        };
        match &stuck.cause {
            Cause::Expected(terminals) if terminals.is_empty() => message!("stuck-nothing-fits", found),
            Cause::Expected(terminals) => {
                message!("stuck-expected", expected = Message::one_of(terminals.iter().map(name)), found)
            }
            Cause::Handle(_) => message!("stuck-handle", found),
            Cause::LeftRecursion(left) => {
                message!("stuck-left-recursion", nonterminal = self.grammar.name(*left), found)
            }
            Cause::TooLarge => message!("stuck-too-large", found),
            Cause::Endless => message!("stuck-endless", found),
        }
    }

    /// A token, as a message names it.
    fn found(&self, token: usize) -> Message {
        self.spellings.get(token).map_or_else(|| message!("end-of-sentence"), Message::code)
    }

    /// The tokens from `next` on, and the end marker.
    fn input(&self, next: usize) -> String {
        let rest = &self.spellings[next..];
        let shown = rest.iter().take(INPUT_SHOWN).map(String::as_str);
        shown.chain([if rest.len() > INPUT_SHOWN { "..." } else { "$" }]).collect::<Vec<_>>().join(" ")
    }

    /// What taking a token does to the tree.
    fn taken(&self, token: usize) -> Vec<Growth> {
        let name = self.grammar.name(self.terminals[token]).to_owned();
        vec![Growth::Leaf { name, spelling: self.spellings[token].clone() }]
    }

    /// What a reduction by a rule does to it.
    fn reduced(&self, production: Production) -> Vec<Growth> {
        let rule = &self.grammar[production];
        Growth::join(self.grammar.name(rule.left), rule.right.len())
    }

    /// The last action of a trace.
    fn verdict(&self, parsed: &Parsed) -> Message {
        match parsed {
            Ok(_) => message!("step-accept"),
            Err(stuck) => message!("step-error", why = self.explain(stuck)),
        }
    }

    /// A production, and the number of its rule if it has one.
    fn rule(&self, production: Production) -> Message {
        let text = self.grammar.show(production);
        match &self.grammar[production].number {
            Some(number) => message!("numbered-rule", production = text, number),
            None => Message::verbatim(text),
        }
    }
}

/// The top of a stack, bottom first.
fn top_of(stack: &[impl Borrow<str>]) -> String {
    match stack.len().checked_sub(STACK_SHOWN) {
        None | Some(0) => stack.join(" "),
        Some(hidden) => format!("... {}", stack[hidden..].join(" ")),
    }
}

/// The top of a stack, top first.
fn top_first<'a>(stack: impl DoubleEndedIterator<Item = &'a str> + ExactSizeIterator) -> String {
    let more = (stack.len() > STACK_SHOWN).then_some("...");
    stack.rev().take(STACK_SHOWN).chain(more).collect::<Vec<_>>().join(" ")
}
