//! Chooses the grammar and the start symbol with which to show how a text is parsed.
//!
//! Homework is about the book's grammar, so that is used whenever the text fits it. Otherwise it is the grammar of the
//! whole language, from which the compiler's own tables were made.

use std::rc::Rc;

use sicpas_base::{Diagnostic, Span};
use sicpas_grammar::{Grammar, Terminal};

use super::grammars::{self, PASCAL};
use super::kind::Kind;
use super::scanner::{Scanned, Token};
use super::tree::Form;
use super::{Event, Options, Parser, Step, book, bracketed, completion};

/// What a fragment is taken for, if it could be several things.
const STARTS: [&str; 6] = ["<expression>", "<stmt>", "<stmt-list>", "<dec-list>", "<declarations>", "<block>"];

/// Tokens, and a grammar to parse them with.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sentence {
    /// With the right start symbol.
    pub grammar: Rc<Grammar>,
    /// Whether it is the book's, and not that of the whole language.
    pub is_book: bool,
    /// Each token and its place. A token that the text leaves out, but the grammar needs, has an empty span.
    pub tokens: Vec<(Terminal, Span)>,
}

/// What `method` has to parse in a source, and the errors that it will run into.
///
/// That is one sentence, except that outside the book's grammar operator precedence applies only to expressions, each
/// of which is a sentence of its own. Recursive descent always has the book's grammar.
pub fn sentences(text: &Scanned, options: &Options, method: Parser) -> (Vec<Sentence>, Vec<Diagnostic>) {
    if text.is_refused() {
        return (Vec::new(), text.remarks.clone());
    }
    let (_, diagnostics) = super::parse(text, &Options { dialect: options.dialect, ..Options::default() });
    let source = text.source.bytes();
    let scanned = text.tokens.clone();
    let reading = choose(source, &scanned, options, method);
    let errors = match &reading.error {
        None if text.mistakes.is_empty() => Vec::new(),
        Some(error) if !diagnostics.iter().any(super::is_error) => vec![error.clone()],
        _ => diagnostics,
    };
    if method == Parser::Precedence && !reading.is_book {
        let expressions = expressions(text, options);
        // With no expression to show, all that is left is to show where the book's grammar gives out.
        return if expressions.is_empty() {
            sentences(text, &Options { parser: Some(method), ..options.clone() }, method)
        } else {
            (expressions, errors)
        };
    }
    (vec![sentence(reading.grammar.into(), reading.is_book, &reading.tokens)], errors)
}

/// The error, if a source is not what `--start` says.
pub(super) fn check_start(source: &[u8], scanned: &[Token], options: &Options) -> Option<Diagnostic> {
    choose(source, scanned, options, Parser::ShiftReduce).error
}

/// The names that [`Options::start`] may have, without their angle brackets. The book's come first.
pub fn start_symbols() -> Vec<String> {
    let grammars = [&*book::GRAMMAR, &grammars::read(PASCAL)];
    let names = grammars.iter().flat_map(|grammar| grammar.nonterminals().map(|it| grammar.name(it)));
    let names: indexmap::IndexSet<_> = names.map(|name| name.trim_matches(['<', '>']).to_owned()).collect();
    names.into_iter().collect()
}

/// One way to read a source.
struct Reading {
    grammar: Grammar,
    is_book: bool,
    tokens: Vec<Token>,
    error: Option<Diagnostic>,
}

impl Reading {
    fn new(source: &[u8], grammar: Grammar, is_book: bool, tokens: Vec<Token>) -> Self {
        let stuck = Parser::ShiftReduce.parse(&grammar, &book::terminals(&tokens)).err();
        let error = stuck.map(|stuck| book::outside(source, &grammar, &tokens, &stuck));
        Self { grammar, is_book, tokens, error }
    }

    /// How far into the source the parser gets.
    fn reach(&self) -> u32 {
        self.error.as_ref().map_or(u32::MAX, Diagnostic::start)
    }
}

fn choose(source: &[u8], scanned: &[Token], options: &Options, method: Parser) -> Reading {
    let tokens = book::tokens(source, scanned, options.strict);
    let mut in_book = Reading::new(source, book::grammar(&tokens, options, Parser::ShiftReduce), true, tokens);
    let start = options.start.as_deref().map(bracketed);
    let lacks_start = |grammar: &Grammar| start.as_ref().is_some_and(|start| grammar.nonterminal(start).is_none());
    if method == Parser::Descent {
        in_book.grammar = book::grammar(&in_book.tokens, options, method);
    }
    let only_book = options.strict || options.parser.is_some() || method == Parser::Descent;
    if only_book || in_book.error.is_none() && !lacks_start(&in_book.grammar) {
        return in_book;
    }
    let pascal = grammars::read(PASCAL);
    if lacks_start(&pascal) {
        return in_book;
    }
    let in_full = in_full(source, scanned, options, &pascal);
    if lacks_start(&in_book.grammar) || in_full.reach() > in_book.reach() { in_full } else { in_book }
}

fn in_full(source: &[u8], scanned: &[Token], options: &Options, pascal: &Grammar) -> Reading {
    let completed = completion::complete(source, scanned.to_vec(), options.dialect);
    let mut tokens = completed.tokens;
    tokens.truncate(completion::final_period(&tokens).map_or(tokens.len() - 1, |period| period + 1));
    let start = options.start.as_deref().map(bracketed);
    let as_program = Reading::new(source, pascal.clone(), false, tokens);
    if start.as_ref().map_or(completed.form == Form::Program, |start| start == "<program>") {
        return as_program;
    }
    let written = scanned[..scanned.len() - 1].to_vec();
    let guess = || book::best_start(pascal, &STARTS, &book::terminals(&written)).to_owned();
    let grammar = book::starting_at(pascal, &start.clone().unwrap_or_else(guess));
    let as_written = Reading::new(source, grammar, false, written);
    if start.is_some() || as_written.reach() >= as_program.reach() { as_written } else { as_program }
}

/// The expressions that the compiler hands to its operator-precedence parser. Those of one token are left out,
/// unless there are no others.
fn expressions(text: &Scanned, options: &Options) -> Vec<Sentence> {
    let grammar = Rc::new(grammars::read(&grammars::pascal_expressions()));
    let tokens = completion::complete(text.source.bytes(), text.tokens.clone(), options.dialect).tokens;
    let expression = |tokens: &[Token]| {
        let before = std::iter::once(None).chain(tokens.iter().map(|token| Some(token.kind)));
        let signed =
            tokens.iter().zip(before).map(|(&token, before)| Token { kind: token.kind.after(before), ..token });
        let signed: Vec<_> = signed.filter(|token| token.is_written() && token.kind != Kind::EndOfText).collect();
        sentence(grammar.clone(), false, &signed)
    };
    // A faulty one ends with the token that could not be taken.
    let end = |last: &Step| last.next + usize::from(matches!(last.event, Event::Stuck(_)));
    let trace = super::trace(text, options.dialect);
    let mut ranges: Vec<_> = trace.expressions().map(|steps| steps[0].next..end(&steps[steps.len() - 1])).collect();
    if ranges.iter().any(|range| range.len() > 1) {
        ranges.retain(|range| range.len() > 1);
    }
    ranges.into_iter().map(|range| expression(&tokens[range])).collect()
}

fn sentence(grammar: Rc<Grammar>, is_book: bool, tokens: &[Token]) -> Sentence {
    let tokens = book::terminals(tokens).into_iter().zip(tokens.iter().map(|token| token.span)).collect();
    Sentence { grammar, is_book, tokens }
}
