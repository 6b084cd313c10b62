//! The scanner's output as Fig. 5.6 shows it: each token with its code.

use sicpas_base::{Diagnostic, Span};

use super::book;
use super::kind::Kind;
use super::scanner::{Scanned, Token, literal};

/// A piece of the source that is not blank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lexeme {
    /// Where it is.
    pub span: Span,
    /// What it is.
    pub class: Class,
    /// Its code in Fig. 5.5, or one from 24 up for a token that the figure lacks. A comment or a mistake has none.
    pub code: Option<u32>,
}

/// The sorts of lexeme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// A reserved word, or the book's READ, WRITE or INTEGER.
    Keyword,
    /// An identifier.
    Name,
    /// A whole number, with its value.
    Integer(i64),
    /// A number with a fraction or an exponent.
    Real,
    /// A string or a character.
    Text,
    /// An operator or a piece of punctuation.
    Symbol,
    /// A comment.
    Comment,
    /// A lexical error.
    Illegal,
}

/// The lexemes of any text, whether or not it is a program, and its lexical errors.
pub fn lexemes(scanned: &Scanned) -> (Vec<Lexeme>, Vec<Diagnostic>) {
    let Scanned { tokens, comments, mistakes, remarks, .. } = scanned;
    let source = scanned.source.bytes();
    let is_sound = |token: &Token| mistakes.binary_search_by_key(&token.span.start, Diagnostic::start).is_err();
    let sound = book::classify(source, tokens).into_iter().filter(is_sound);
    let mut lexemes: Vec<_> = sound.map(|token| lexeme(source, token)).collect();
    for span in mistakes.iter().filter_map(|mistake| mistake.span) {
        lexemes.push(Lexeme { span, class: Class::Illegal, code: None });
    }
    for &span in comments {
        lexemes.push(Lexeme { span, class: Class::Comment, code: None });
    }
    lexemes.sort_by_key(|lexeme| lexeme.span.start);
    (lexemes, [remarks.as_slice(), mistakes].concat())
}

fn lexeme(source: &[u8], token: Token) -> Lexeme {
    let class = match token.kind {
        Kind::Identifier => Class::Name,
        Kind::Integer => Class::Integer(literal::integer(&source[token.span.range()])),
        Kind::Real => Class::Real,
        Kind::Text => Class::Text,
        Kind::Error => return Lexeme { span: token.span, class: Class::Illegal, code: None },
        kind if kind.is_keyword() => Class::Keyword,
        _ => Class::Symbol,
    };
    Lexeme { span: token.span, class, code: Some(token.kind as u32) }
}

/// The words that Pascal reserves.
pub fn reserved_words() -> impl Iterator<Item = &'static str> {
    Kind::ALL.iter().filter(|kind| kind.is_reserved()).map(|kind| kind.terminal())
}

/// Whether a word, in any letter case, is one of those.
pub fn is_reserved_word(word: &str) -> bool {
    reserved_words().any(|reserved| reserved.eq_ignore_ascii_case(word))
}
