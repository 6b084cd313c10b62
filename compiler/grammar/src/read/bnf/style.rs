//! Which signs belong to the notation, and which are terminals.
//!
//! In a grammar that quotes its terminals, every bare sign belongs to the notation. Without quotes the same sign may do
//! both jobs, as in `<term> { ( + | - ) <term> }` beside `( <exp> )`, and each use is judged by its neighbours.

use rustc_hash::FxHashSet;

use super::layout::WrittenRule;
use super::scan::{Kind, Token};
use super::words::{has_letter_names, is_letter_name};
use crate::read::draft::{Draft, Look};

pub(super) const OPENERS: [&str; 3] = ["(", "[", "{"];
pub(super) const CLOSERS: [&str; 3] = [")", "]", "}"];
pub(super) const POSTFIXES: [&str; 3] = ["*", "+", "?"];

/// The conventions of one grammar's writer.
pub(super) struct Style {
    /// The rules are written with arrows.
    pub arrows: bool,
    /// Terminals are quoted, and no bare sign has to be one.
    pub quotes_all: bool,
    /// A comma stands between any two symbols, as in ISO EBNF.
    pub commas: bool,
    quoted: FxHashSet<String>,
    /// The terminals that `%token` and its like declare. These are never notation.
    declared: FxHashSet<String>,
    /// The opening brackets that are somewhere closed at once, which makes sense only for terminals.
    closed_at_once: FxHashSet<String>,
    letter_names: bool,
    /// Some rule has a list in braces.
    repeats: bool,
}

/// A pair of brackets in a rule, with the tokens on each side.
pub(super) struct Brackets<'t> {
    pub before: Option<&'t Token>,
    pub open: &'t Token,
    pub inside: &'t [Token],
    /// The closing bracket, and the rest.
    pub from_close: &'t [Token],
}

/// What a pair of brackets is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    Notation,
    Terminals,
    /// Notation, but the writer may have meant terminals.
    DoubtfulNotation,
    DoubtfulTerminals,
}

impl Style {
    pub(super) fn new(rules: &[WrittenRule], draft: &Draft) -> Self {
        let tokens = || rules.iter().flat_map(|rule| &rule.body);
        let neighbours = || rules.iter().flat_map(|rule| rule.body.windows(2));
        let quoted: FxHashSet<_> = tokens().filter(|it| it.kind == Kind::Quoted).map(|it| it.text.clone()).collect();
        let is_notation = |token: &Token| {
            [&OPENERS[..], &CLOSERS, &POSTFIXES, &["|", ",", "..", "...", "∈"]].iter().any(|signs| token.is(signs))
                || token.is(&["-"]) && rules[0].definer.is(&["="])
        };
        let is_infix = |pair: &[Token]| {
            pair[0].is(&POSTFIXES) && !pair[0].attached && starts_operand(&pair[1]) && !quoted.contains(&pair[0].text)
        };
        // Even a writer who quotes nothing else must quote a bar.
        let quotes_all = quoted.iter().any(|text| !text.is_empty() && text != "|")
            && tokens().all(|token| token.kind != Kind::Sign || is_notation(token) || quoted.contains(&token.text))
            && !neighbours().any(is_infix);
        let is_empty_pair = |pair: &&[Token]| pair[0].is(&OPENERS) && pair[1].is(&CLOSERS);
        let juxtaposed = neighbours().any(|pair| ends_operand(&pair[0]) && starts_operand(&pair[1]));
        Self {
            arrows: rules.first().is_some_and(|rule| rule.definer.is(&["->", "=>"])),
            commas: quoted.contains(",") || !quoted.is_empty() && !juxtaposed,
            declared: draft.terminals.keys().filter(|name| !quoted.contains(*name)).cloned().collect(),
            closed_at_once: neighbours().filter(is_empty_pair).map(|pair| pair[0].text.clone()).collect(),
            letter_names: has_letter_names(rules),
            repeats: rules.iter().any(|rule| has_list(&rule.body)),
            quotes_all,
            quoted,
        }
    }

    /// Whether the writer would have quoted this sign, had it been a terminal.
    pub(super) fn reserves(&self, sign: &Token) -> bool {
        self.quotes_all && !self.declared.contains(&sign.text) || self.quoted.contains(&sign.text)
    }

    /// Whether the second of `tokens` is a `*`, `+` or `?` that applies to the first.
    pub(super) fn is_postfix(&self, tokens: &[Token]) -> bool {
        let [operand, sign, rest @ ..] = tokens else { return false };
        // `<digit>+` repeats, but `E+T` adds, and so does `SS+`.
        let ends_there = rest.first().is_none_or(|next| !next.attached || !starts_operand(next));
        let can_repeat = ends_operand(operand) && !(self.arrows && self.letter_names && operand.kind == Kind::Word);
        sign.is(&POSTFIXES) && (self.reserves(sign) || sign.attached && ends_there && can_repeat)
    }

    pub(super) fn reading(&self, brackets: &Brackets) -> Reading {
        let Brackets { before, open, inside, from_close } = *brackets;
        let has_empty_alternative = inside.first().zip(inside.last()).is_none_or(|(a, z)| a.is(&["|"]) && z.is(&["|"]));
        if self.quoted.contains(&open.text) {
            return Reading::Notation;
        } else if has_empty_alternative || !open.is(&["("]) && self.declared.contains(&open.text) {
            return Reading::Terminals;
        } else if self.is_postfix(from_close) {
            return Reading::Notation;
        }
        let is_subscript = open.is(&["["]) && inside[0].kind != Kind::Sign && before.is_some_and(names_array);
        match open.text.as_str() {
            "(" if has_alternatives(inside) || self.quotes_all && inside.len() > 1 => Reading::Notation,
            "(" if inside.len() > 1 && inside.iter().any(|token| token.kind == Kind::Quoted && token.text != "|") => {
                Reading::DoubtfulNotation
            }
            "(" if self.quotes_all && !self.declared.contains("(") => Reading::DoubtfulTerminals,
            "(" => Reading::Terminals,
            _ if self.quotes_all => Reading::Notation,
            "{" if is_list(before, inside) => Reading::Notation,
            "[" if inside[0].text.eq_ignore_ascii_case("else") => Reading::Notation,
            _ if self.arrows && !self.repeats || self.closed_at_once.contains(&open.text) => Reading::Terminals,
            _ if is_subscript => Reading::DoubtfulTerminals,
            _ => Reading::DoubtfulNotation,
        }
    }

    /// What a token's spelling says about it, should it have no rule.
    pub(super) fn look(&self, token: &Token, left: &Token) -> Look {
        let text = token.text.as_str();
        let capitalised = |text: &str| text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
        let is_construct = self.letter_names && is_letter_name(text)
            || capitalised(text) && capitalised(&left.text)
            || self.quotes_all
                && left.kind == Kind::Word
                && text.contains(char::is_lowercase)
                && !["id", "int"].contains(&text);
        match token.kind {
            Kind::Quoted => Look::Quoted,
            Kind::Angled => Look::Construct,
            Kind::Word if is_construct => Look::Construct,
            _ => Look::Plain,
        }
    }
}

fn starts_operand(token: &Token) -> bool {
    token.kind != Kind::Sign || token.is(&OPENERS)
}

fn ends_operand(token: &Token) -> bool {
    token.kind != Kind::Sign || token.is(&CLOSERS)
}

/// Whether there is a `|` outside all inner brackets.
fn has_alternatives(tokens: &[Token]) -> bool {
    let mut depth = 0;
    tokens.iter().any(|token| {
        depth += i32::from(token.is(&OPENERS)) - i32::from(token.is(&CLOSERS));
        depth == 0 && token.is(&["|"])
    })
}

/// The braces of `id { , id }` or `T { addop T }`: they follow an element, and hold a separator and another.
fn is_list(before: Option<&Token>, inside: &[Token]) -> bool {
    let (Some(before), [separator, .., last]) = (before, inside) else { return false };
    !before.is(&["|"]) && (last.text == before.text || separator.kind == Kind::Sign && !separator.is(&OPENERS))
}

fn has_list(body: &[Token]) -> bool {
    let up_to_closers = body.split(|token| token.is(&["}"]));
    up_to_closers.into_iter().any(|part| {
        let open = part.iter().rposition(|token| token.is(&["{"]));
        open.is_some_and(|open| is_list(part[..open].last(), &part[open + 1..]))
    })
}

fn names_array(token: &Token) -> bool {
    let name = token.text.trim_matches(['<', '>']).to_lowercase();
    ["id", "ident", "identifier", "name", "var", "variable", "array"].contains(&name.as_str())
}
