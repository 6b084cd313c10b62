//! Chooses which parse of a text to show.
//!
//! Homework is about the book's grammar, so that is used whenever the text fits it. Otherwise it is the compiler's own
//! parse. Either way it is [`parse`](super::parse) that says whether the text is right.

use sicpas_base::{Diagnostic, Span, message};
use sicpas_grammar::parse::Stuck;
use sicpas_grammar::{Grammar, Terminal};

use super::grammars::{self, PASCAL};
use super::scanner::{Scanned, Token};
use super::{Event, Options, Parser, Trace, book, bracketed, completion, is_error};

/// The book's phrases that mean nothing alone. The compiler refuses them, so they are shown only if asked for by name.
const MEANINGLESS: [&str; 2] = ["<type>", "<index-exp>"];

/// The parse to show.
#[derive(Clone, Debug)]
pub enum Reading {
    /// A sentence for one of the book's methods to parse.
    Book {
        /// Fig. 5.2 or Fig. 5.15, with the right start symbol.
        grammar: Grammar,
        /// Each token and its place. One that the text leaves out, but the grammar needs, has an empty span.
        tokens: Vec<(Terminal, Span)>,
    },
    /// What the compiler's parser did.
    Pascal(Trace),
}

/// How to show a source being parsed by `method`, and what the compiler says if it refuses the source. There is no
/// reading of a source that the scanner gave up on.
///
/// A faulty text is shown in the grammar that gets further with it. The top-down methods always have the book's.
pub fn reading(text: &Scanned, options: &Options, method: Parser) -> (Option<Reading>, Vec<Diagnostic>) {
    let (_, mut errors) = super::parse(text, options);
    if text.is_refused() {
        return (None, errors);
    }
    if !errors.iter().any(is_error) {
        errors.clear();
    }
    let source = text.source.bytes();
    let book = Attempt::in_book(text, options);
    let start = book.grammar.name(book.grammar.start());
    if book.stuck.is_none() && MEANINGLESS.contains(&start) {
        if options.start.as_deref().is_some_and(|asked| bracketed(asked) == start) {
            errors.clone_from(&text.mistakes);
        } else if let Some(error) = errors.first_mut() {
            error.notes.push(message!("phrase-needs-start", start = start.trim_matches(['<', '>'])));
        }
    }
    let only_book = options.strict || options.parser.is_some() || matches!(method, Parser::Descent | Parser::Pratt);
    let has_start = has_start(&book.grammar, options);
    let fits_book = has_start && book.stuck.is_none() && errors.is_empty();
    if !only_book && !fits_book {
        let trace = super::trace(text, options.dialect);
        let reach = match trace.steps.last() {
            Some(last) if last.event != Event::Accept => reach(trace.tokens[last.next..].iter().map(|token| token.1)),
            _ => errors.iter().find(|it| is_error(it)).map_or(u32::MAX, Diagnostic::start),
        };
        if !has_start || errors.is_empty() || book.stuck.is_none() || reach > book.reach() {
            return (Some(Reading::Pascal(trace)), errors);
        }
    }
    if errors.is_empty() {
        errors.extend(book.error(source));
    }
    let tokens = book::terminals(&book.tokens).into_iter().zip(book.tokens.iter().map(|token| token.span)).collect();
    (Some(Reading::Book { grammar: book::grammar(&book.tokens, options, method), tokens }), errors)
}

/// The error, if a source is not what [`Options::start`] says. This check can only add to the parser's errors.
pub(super) fn check_start(text: &Scanned, options: &Options) -> Option<Diagnostic> {
    let source = text.source.bytes();
    let start = bracketed(options.start.as_deref()?);
    let book = Attempt::in_book(text, options);
    let pascal = grammars::read(PASCAL);
    let book_has_start = has_start(&book.grammar, options);
    if book_has_start && book.stuck.is_none() || !has_start(&pascal, options) {
        return book.error(source);
    }
    let mut tokens = text.tokens.clone();
    if start == "<program>" {
        tokens = completion::complete(source, tokens, options.dialect).tokens;
        tokens.truncate(completion::final_period(&tokens).map_or(tokens.len() - 1, |period| period + 1));
    } else {
        tokens.pop();
    }
    let full = Attempt::new(book::starting_at(&pascal, &start), tokens);
    let is_better = full.stuck.is_none() || !book_has_start || full.reach() > book.reach();
    if is_better { full.error(source) } else { book.error(source) }
}

/// The names that [`Options::start`] may have, without their angle brackets. The book's come first.
pub fn start_symbols() -> Vec<String> {
    let grammars = [&*book::GRAMMAR, &grammars::read(PASCAL)];
    let names = grammars.iter().flat_map(|grammar| grammar.nonterminals().map(|it| grammar.name(it)));
    let names: indexmap::IndexSet<_> = names.map(|name| name.trim_matches(['<', '>']).to_owned()).collect();
    names.into_iter().collect()
}

/// Whether a grammar has the start symbol, if one was asked for.
fn has_start(grammar: &Grammar, options: &Options) -> bool {
    options.start.as_deref().is_none_or(|start| grammar.nonterminal(&bracketed(start)).is_some())
}

/// How far into the source a parser got, if it left the tokens at these places unread.
fn reach(mut unread: impl Iterator<Item = Span>) -> u32 {
    unread.find(|span| span.start < span.end).map_or(u32::MAX, |span| span.start)
}

/// An attempt to derive some tokens from a grammar's start symbol.
struct Attempt {
    grammar: Grammar,
    tokens: Vec<Token>,
    stuck: Option<Stuck>,
}

impl Attempt {
    fn new(grammar: Grammar, tokens: Vec<Token>) -> Self {
        let stuck = Parser::ShiftReduce.parse(&grammar, &book::terminals(&tokens)).err();
        Self { grammar, tokens, stuck }
    }

    fn in_book(text: &Scanned, options: &Options) -> Self {
        let tokens = book::tokens(text.source.bytes(), &text.tokens, options.strict);
        Self::new(book::grammar(&tokens, options, Parser::ShiftReduce), tokens)
    }

    fn reach(&self) -> u32 {
        let read = self.stuck.as_ref().map_or(self.tokens.len(), |stuck| stuck.token);
        reach(self.tokens.iter().skip(read).map(|token| token.span))
    }

    fn error(&self, source: &[u8]) -> Option<Diagnostic> {
        self.stuck.as_ref().map(|stuck| book::outside(source, &self.grammar, &self.tokens, stuck))
    }
}
