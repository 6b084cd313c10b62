//! A sentence being parsed: the trace of each method, the derivation and the tree (Figs. 5.3 and 5.11-5.17).
//!
//! These know a grammar and a string of its terminals, and nothing of Pascal, so `show` and `grammar` share them. Each
//! trace runs up to the end or the error, and returns what the parser made.

mod precedence;
mod shift_reduce;
mod top_down;
mod tree;

use std::borrow::Borrow;

use sicpas_grammar::parse::{Cause, Stuck, Tree};
use sicpas_grammar::{Grammar, Production, Terminal};

pub(crate) use precedence::matrix;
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
    pub(crate) fn explain(&self, stuck: &Stuck) -> String {
        let end = || "the end of the input".to_owned();
        let found = self.spellings.get(stuck.token).map_or_else(end, |spelling| format!("`{spelling}`"));
        match &stuck.cause {
            Cause::Expected(terminals) => {
                let name =
                    |&it: &Terminal| if it == Terminal::END { end() } else { format!("`{}`", self.grammar.name(it)) };
                match terminals.iter().map(name).collect::<Vec<_>>().split_last() {
                    None => format!("nothing can stand here, but there is {found}"),
                    Some((only, [])) => format!("expected {only}, but found {found}"),
                    Some((last, others)) => format!("expected {} or {last}, but found {found}", others.join(", ")),
                }
            }
            Cause::Handle(_) => format!("the handle that ends before {found} is the right side of no rule"),
            Cause::LeftRecursion(nonterminal) => {
                format!(
                    "`{}` is left-recursive, so a top-down parser never gets to {found}",
                    self.grammar.name(*nonterminal)
                )
            }
            Cause::TooLarge => format!("at {found} the parse passes the limit of its size; try a shorter sentence"),
            Cause::Endless => format!("the parser goes round a cycle of rules, and never gets past {found}"),
        }
    }

    fn title(&self, what: &str) -> String {
        format!("{what}, by {}", self.grammar_name)
    }

    /// The tokens from `next` on, and the end marker.
    fn input(&self, next: usize) -> String {
        let rest = &self.spellings[next..];
        let shown = rest.iter().take(INPUT_SHOWN).map(String::as_str);
        shown.chain([if rest.len() > INPUT_SHOWN { "..." } else { "$" }]).collect::<Vec<_>>().join(" ")
    }

    /// The last action of a trace.
    fn verdict(&self, parsed: &Parsed) -> String {
        parsed.as_ref().map_or_else(|stuck| format!("error: {}", self.explain(stuck)), |_| "accept".into())
    }

    /// A production, after the number of its rule if it has one.
    fn rule(&self, production: Production) -> String {
        let text = self.grammar.show(production);
        self.grammar[production].number.as_ref().map(|number| format!("{text}  (rule {number})")).unwrap_or(text)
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
