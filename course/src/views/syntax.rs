//! What the scanner and the parsers make of a program or fragment (Figs. 5.3 to 5.17).

use indexmap::IndexMap;
use sicpas_base::{Diagnostic, Source, Span};
use sicpas_compiler::syntax::{self, Class, Parser, grammars};
use sicpas_grammar::{Grammar, lr, parse};

use super::parsing::{self, Derivation, Sentence};
use super::{Session, View};
use crate::failure;
use crate::failure::{Failure, Outcome};
use crate::page::Page;
use crate::settings::{Group, PARSING, Setting};
use crate::source::Language::Pascal;
use crate::table::{Table, row};

/// The options of a view that shows one method, and so has no use for `--parser`.
const ONE_METHOD: Group = &[Setting::Dialect, Setting::Start, Setting::Strict];

pub(super) const TOKENS: View = View {
    name: "tokens",
    summary: "The scanner's output, with the token codes of Fig. 5.5 (Fig. 5.6)",
    reads: &[Pascal],
    takes: &[],
    show: tokens,
};

pub(super) const PARSE_TREE: View = View {
    name: "parse-tree",
    summary: "The parse tree (Figs. 5.3 and 5.4)",
    reads: &[Pascal],
    takes: &[PARSING],
    show: |session, page| with_tree(session, |sentence, tree| page.picture(&sentence.tree(tree))),
};

pub(super) const DERIVATION: View = View {
    name: "derivation",
    summary: "The leftmost and the rightmost derivation, rule by rule",
    reads: &[Pascal],
    takes: &[PARSING],
    show: |session, page| {
        with_tree(session, |sentence, tree| {
            sentence.derivation(tree, Derivation::Leftmost, page)?;
            sentence.derivation(tree, Derivation::Rightmost, page)
        })
    },
};

pub(super) const PRECEDENCE: View = View {
    name: "precedence",
    summary: "The precedence matrix (Fig. 5.11); it needs no input",
    reads: &[Pascal],
    takes: &[ONE_METHOD],
    show: matrix,
};

pub(super) const PRECEDENCE_TRACE: View = View {
    name: "precedence-trace",
    summary: "An operator-precedence parse, step by step, and its tree (Figs. 5.12 and 5.13)",
    reads: &[Pascal],
    takes: &[ONE_METHOD],
    show: |session, page| each_sentence(session, Parser::Precedence, |sentence| sentence.precedence(page).map(drop)),
};

pub(super) const SHIFT_REDUCE: View = View {
    name: "shift-reduce",
    summary: "A shift-reduce parse, step by step (Fig. 5.14)",
    reads: &[Pascal],
    takes: &[ONE_METHOD],
    show: |session, page| {
        each_sentence(session, Parser::ShiftReduce, |sentence| {
            sentence.shift_reduce(&tables(sentence)?, page).map(drop)
        })
    },
};

pub(super) const DESCENT: View = View {
    name: "descent",
    summary: "A recursive-descent parse, call by call, and its call tree (Figs. 5.15 to 5.17)",
    reads: &[Pascal],
    takes: &[ONE_METHOD],
    show: |session, page| each_sentence(session, Parser::Descent, |sentence| sentence.descent(page).map(drop)),
};

/// A lexical error is a row like any other, and a warning beside the table: the scanner has done its job.
fn tokens(session: &Session, page: &mut Page) -> Outcome {
    let source = session.source()?;
    let (lexemes, diagnostics) = syntax::lexemes(session.unit()?.scanned());
    if source.bytes().len() > syntax::MAX_SOURCE {
        return session.accept(None, &diagnostics);
    }
    session.warn(failure::quoted(source, diagnostics.iter().cloned().map(Diagnostic::into_warning)));

    // The scanner's symbol table: each name as it was first spelt, and the lines that it is on.
    let mut names: IndexMap<String, (String, Vec<u32>)> = IndexMap::new();
    page.table(Table::new("Tokens", ["line", "token", "code", "specifier"]))?;
    for lexeme in lexemes.iter().filter(|lexeme| lexeme.class != Class::Comment) {
        let (line, text) = (source.line(lexeme.span), spelling(source, lexeme.span));
        let specifier = match lexeme.class {
            Class::Name => {
                let (name, lines) = names.entry(text.to_uppercase()).or_insert_with(|| (text.clone(), Vec::new()));
                lines.extend((lines.last() != Some(&line)).then_some(line));
                format!("^{name}")
            }
            Class::Integer(value) if value < i64::MAX => format!("#{value}"),
            Class::Integer(_) | Class::Real | Class::Text => format!("#{text}"),
            _ => String::new(),
        };
        page.row(row![line, text, lexeme.code.map_or(-1, i64::from), specifier])?;
    }
    if !diagnostics.is_empty() {
        page.note("Code -1 marks an illegal token.");
    }
    if names.is_empty() {
        return Ok(());
    }
    let listed = |lines: Vec<u32>| lines.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
    let rows = names.into_values().map(|(name, lines)| row![name, listed(lines)]);
    page.table(Table::new("Names that the scanner entered", ["name", "lines"]).with_rows(rows))
}

fn spelling(source: &Source, span: Span) -> String {
    String::from_utf8_lossy(&source.bytes()[span.range()]).into_owned()
}

fn matrix(session: &Session, page: &mut Page) -> Outcome {
    let options = session.settings.syntax();
    if !session.units.is_empty() {
        let (sentences, _) = syntax::sentences(session.unit()?.scanned(), &options, Parser::Precedence);
        if let Some(sentence) = sentences.first().filter(|it| !it.is_book || options.start.is_some()) {
            return page.table(parsing::matrix(&sentence.grammar, grammar_name(sentence, Parser::Precedence)));
        }
    } else if options != syntax::Options::default() {
        return Err(Failure::usage("these options say how to read a program, and there is none"));
    }
    let book = Grammar::read(grammars::BOOK).map_err(|error| Failure::input(error.to_string()))?;
    page.table(parsing::matrix(&book, BOOK))
}

const BOOK: &str = "the grammar of Fig. 5.2";

fn grammar_name(sentence: &syntax::Sentence, method: Parser) -> &'static str {
    match (sentence.is_book, method) {
        (true, Parser::Descent) => "the grammar of Fig. 5.15",
        (true, _) => BOOK,
        (false, Parser::Precedence) => "the full grammar's expressions",
        (false, _) => "the full grammar",
    }
}

/// Shows whatever `method` has to parse in the source, and then fails if there were errors.
fn each_sentence(session: &Session, method: Parser, mut show: impl FnMut(&Sentence) -> Outcome) -> Outcome {
    let source = session.source()?;
    let (sentences, errors) = syntax::sentences(session.unit()?.scanned(), &session.settings.syntax(), method);
    for sentence in &sentences {
        let grammar = &*sentence.grammar;
        let spell = |&(terminal, span): &(_, Span)| match spelling(source, span) {
            implied if implied.is_empty() => grammar.name(terminal).to_owned(),
            written => written,
        };
        let mut grammar_name = grammar_name(sentence, method).to_owned();
        if let (Some(&(_, first)), 2..) = (sentence.tokens.first(), sentences.len()) {
            grammar_name += &format!(" (line {})", source.line(first));
        }
        let terminals = sentence.tokens.iter().map(|&(terminal, _)| terminal).collect();
        show(&Sentence { grammar, grammar_name, terminals, spellings: sentence.tokens.iter().map(spell).collect() })?;
    }
    session.accept(Some(()), &errors)
}

fn tables(sentence: &Sentence) -> Outcome<lr::Tables> {
    let automaton = lr::Automaton::new(sentence.grammar, lr::Method::Lalr);
    Ok(automaton.map_err(|error| Failure::input(error.to_string()))?.tables())
}

/// Shows the parse tree, if there is one.
fn with_tree(session: &Session, mut show: impl FnMut(&Sentence, &parse::Tree) -> Outcome) -> Outcome {
    let method = session.settings.syntax().parser.unwrap_or(Parser::ShiftReduce);
    each_sentence(session, method, |sentence| {
        method.parse(sentence.grammar, &sentence.terminals).map_or(Ok(()), |tree| show(sentence, &tree))
    })
}
