//! The scanner's output as Fig. 5.6 shows it: each token with its code.

use super::kind::Kind;
use super::scanner::{self, Token, literal};
use super::{book, too_large};
use crate::diagnostic::{Diagnostic, Span};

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

/// Cuts any text into lexemes, whether or not it is a program, and gives its lexical errors.
pub fn lexemes(source: &[u8]) -> (Vec<Lexeme>, Vec<Diagnostic>) {
    if let Some(refusal) = too_large(source) {
        return (Vec::new(), vec![refusal]);
    }
    let (tokens, diagnostics) = scanner::scan(source);
    let mistakes = diagnostics.iter().map(|it| Lexeme { span: it.span, class: Class::Illegal, code: None });
    let is_sound = |token: &Token| diagnostics.binary_search_by_key(&token.span.start, |it| it.span.start).is_err();
    let sound = book::classify(source, &tokens).into_iter().filter(is_sound);
    let mut lexemes: Vec<_> = sound.map(|token| lexeme(source, token)).chain(mistakes).collect();
    lexemes.extend(scanner::comments(source, &tokens).map(|span| Lexeme { span, class: Class::Comment, code: None }));
    lexemes.sort_by_key(|lexeme| lexeme.span.start);
    (lexemes, diagnostics)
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
