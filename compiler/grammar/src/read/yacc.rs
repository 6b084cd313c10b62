//! Reads a YACC or Bison file: declarations, `%%`, rules. C code is skipped, and so is all after a second `%%`.

use std::ops::Range;

use nom::branch::alt;
use nom::bytes::complete::{tag, take_until, take_while1};
use nom::character::complete::{anychar, char};
use nom::combinator::{fail, map, map_opt, value};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};
use rustc_hash::{FxHashMap, FxHashSet};
use sicpas_base::{Diagnostic, message};

use super::c::{blanks, block, literal, unescape};
use super::draft::{Draft, DraftRule, Look, Name};
use crate::grammar::{Precedence, Verdict};
use crate::{Grammar, errors};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Token<'a> {
    Word(&'a str),
    /// With its quotes.
    Literal(&'a str),
    /// Without its `%`.
    Directive(&'a str),
    /// Without its braces.
    Code(&'a str),
    /// `%%`
    Divider,
    /// What matters only to the C code: `%{ ... %}`, a `<type>`, a `[name]`.
    Skipped,
    Sign(char),
}

type Placed<'a> = (Token<'a>, Range<usize>);

pub(super) fn read<'a>(text: &'a str) -> Result<Grammar, Diagnostic> {
    let tokens = scan(text)?;
    // The book's fragment has no `%%`: there the rules start at the first `name :`.
    let divider = tokens.iter().position(|(token, _)| *token == Token::Divider);
    let first_rule = || (0..tokens.len()).find(|&at| starts_rule(&tokens[at..])).unwrap_or(tokens.len());
    let (declarations, rules) = tokens.split_at(divider.map_or_else(first_rule, |at| at + 1));
    let word = |(token, _): &Placed<'a>| if let Token::Word(word) = *token { Some(word) } else { None };
    let mut reader = Reader { words: tokens.iter().filter_map(word).collect(), ..Reader::default() };
    for declaration in declarations.chunk_by(|_, (next, _)| !matches!(next, Token::Directive(_))) {
        reader.declaration(declaration);
    }
    reader.rules(rules)?;
    reader.draft.finish("->")
}

/// Whether the first rule is written `name :`, and not `name ::=` or `name :=`.
pub(super) fn has_rules(text: &str) -> bool {
    let tokens = scan(text).unwrap_or_default();
    let definer = tokens.iter().enumerate().find(|(_, (token, _))| matches!(token, Token::Sign(':' | '=' | '>' | '→')));
    definer.is_some_and(|(at, (_, span))| {
        at > 0 && starts_rule(&tokens[at - 1..]) && !text[span.end..].starts_with([':', '='])
    })
}

fn scan(text: &str) -> Result<Vec<Placed<'_>>, Diagnostic> {
    let mut tokens = Vec::new();
    let mut divided = false;
    let mut rest = blanks(text);
    while let Ok((after, token)) = token(rest) {
        let span = text.len() - rest.len()..text.len() - after.len();
        match token {
            Token::Sign('{' | '\'' | '"') => {
                return Err(errors::at(span, message!("never-closed", opener = &rest[..1])));
            }
            Token::Sign('/' | '%') if rest.starts_with("/*") || rest.starts_with("%{") => {
                return Err(errors::at(span, message!("never-closed", opener = &rest[..2])));
            }
            Token::Divider if std::mem::replace(&mut divided, true) => break,
            Token::Skipped => {}
            Token::Literal(_) | Token::Sign(_) if divided => {
                errors::check_text(text, span.clone())?;
                tokens.push((token, span));
            }
            _ => tokens.push((token, span)),
        }
        rest = blanks(after);
    }
    Ok(tokens)
}

fn token(text: &str) -> IResult<&str, Token<'_>> {
    let word = || take_while1(|it: char| it.is_alphanumeric() || "_.-".contains(it));
    let is_name = |word: &str| !word.starts_with('-');
    alt((
        value(Token::Divider, tag("%%")),
        value(Token::Skipped, delimited(tag("%{"), take_until("%}"), tag("%}"))),
        value(Token::Skipped, alt((type_tag, delimited(char('['), word(), char(']'))))),
        map(preceded(char('%'), word()), Token::Directive),
        map(block, Token::Code),
        map(literal, Token::Literal),
        map_opt(word(), |word| is_name(word).then_some(Token::Word(word))),
        map(anychar, Token::Sign),
    ))
    .parse(text)
}

/// `<int>`, or `<std::vector<int>>`.
fn type_tag(text: &str) -> IResult<&str, &str> {
    let mut depth = 0;
    let mut characters = text.char_indices().take(200);
    let end = characters.find(|&(_, it)| {
        depth += i32::from(it == '<') - i32::from(it == '>');
        depth == 0
    });
    match end {
        Some((at, '>')) if text.starts_with('<') => Ok((&text[at + 1..], &text[..=at])),
        _ => fail().parse(text),
    }
}

fn starts_rule(tokens: &[Placed]) -> bool {
    matches!(tokens, [(Token::Word(_), _), (Token::Sign(':'), _), ..])
}

#[derive(Default)]
struct Reader<'a> {
    draft: Draft,
    /// Every name in the file.
    words: FxHashSet<&'a str>,
    /// The token that each string such as `"+"` is an alias of.
    aliases: FxHashMap<String, String>,
    inner_actions: usize,
}

impl Reader<'_> {
    fn declaration(&mut self, tokens: &[Placed]) {
        let [(Token::Directive(directive), _), operands @ ..] = tokens else { return };
        let mut names: Vec<Name> = Vec::new();
        for operand in operands {
            match (operand.0, names.last()) {
                // The number of a token, or the book's `...`.
                (Token::Word(word), _) if word.chars().all(|it| it == '.') || word.starts_with(char::is_numeric) => {}
                (Token::Literal(alias), Some(name)) if *directive == "token" && is_alias(name, alias) => {
                    self.draft.declare(&name.text).spelling = Some(unescape(&alias[1..alias.len() - 1]));
                    self.aliases.insert(alias.into(), name.text.clone());
                }
                _ => names.extend(self.name(operand)),
            }
            if let ("token", Some(name)) = (*directive, names.last()) {
                self.draft.declare(&name.text);
            }
        }
        self.draft.directive(directive, names);
    }

    fn rules(&mut self, mut tokens: &[Placed]) -> Result<(), Diagnostic> {
        let mut left = None;
        while let Some((token, span)) = tokens.first() {
            tokens = match (token, &left) {
                _ if starts_rule(tokens) => {
                    let name = self.name(&tokens[0]).expect("a word is a name");
                    self.alternative(left.insert(name), &tokens[2..])?
                }
                (Token::Sign('|'), Some(left)) => self.alternative(left, &tokens[1..])?,
                (Token::Sign(';'), _) => &tokens[1..],
                // Bison allows a declaration among the rules, with a `;` after it.
                (Token::Directive(_), _) => {
                    let length = tokens.iter().take_while(|(token, _)| *token != Token::Sign(';')).count();
                    self.declaration(&tokens[..length]);
                    &tokens[length..]
                }
                _ => return Err(errors::at(span.clone(), message!("expected-yacc-rule"))),
            };
        }
        Ok(())
    }

    /// Reads one right side, and returns the tokens after it.
    fn alternative<'t, 'a>(
        &mut self,
        left: &Name,
        mut tokens: &'t [Placed<'a>],
    ) -> Result<&'t [Placed<'a>], Diagnostic> {
        let mut rule = DraftRule::new(left.clone(), Vec::new());
        while let Some((placed @ (token, span), rest)) = tokens.split_first().filter(|_| !starts_rule(tokens)) {
            let mut rest = rest;
            match token {
                Token::Sign('|' | ';') => break,
                Token::Directive("empty") | Token::Word("ε") => {}
                Token::Directive("merge") => {}
                Token::Directive("dprec" | "expect" | "expect-rr") => rest = rest.get(1..).unwrap_or_default(),
                Token::Directive("prec") => {
                    let operand = rest.split_off_first().and_then(|operand| self.name(operand));
                    rule.precedence =
                        Some(operand.ok_or_else(|| errors::at(span.clone(), message!("prec-without-token")))?);
                }
                Token::Code(code) => {
                    self.make_action_a_symbol(&mut rule, span);
                    rule.action = Some(code.trim().into());
                }
                Token::Word(_) | Token::Literal(_) => {
                    self.make_action_a_symbol(&mut rule, span);
                    rule.right.extend(self.name(placed));
                }
                Token::Sign(sign) => {
                    let error = errors::at(span.clone(), message!("bare-sign", sign));
                    return Err(error.with_help(message!("bare-sign.help", sign)));
                }
                _ => return Err(errors::at(span.clone(), message!("missing-rule-end"))),
            }
            tokens = rest;
        }
        self.draft.rules.push(rule);
        Ok(tokens)
    }

    /// An action in the middle of a rule runs when an empty rule of its own is reduced, which can cause conflicts.
    fn make_action_a_symbol(&mut self, rule: &mut DraftRule, span: &Range<usize>) {
        let Some(action) = rule.action.take() else { return };
        self.inner_actions += 1;
        let name = Name { text: format!("$@{}", self.inner_actions), look: Look::Helper, span: span.clone() };
        self.draft.rules.push(DraftRule { action: Some(action), ..DraftRule::new(name.clone(), Vec::new()) });
        rule.right.push(name);
    }

    fn name(&mut self, (token, span): &Placed) -> Option<Name> {
        let (text, look) = match *token {
            Token::Word("error") => ("error".into(), Look::Plain),
            Token::Word(word) => (word.into(), Look::Construct),
            Token::Literal(literal) => (self.literal_name(literal), Look::Quoted),
            _ => return None,
        };
        Some(Name { text, look, span: span.clone() })
    }

    /// `"+"` after `%token PLUS "+"` is `PLUS`, and `'+'` is `+`. The quotes stay where they are needed to see the
    /// token, as in `'\n'`, or to tell it from a name.
    fn literal_name(&mut self, literal: &str) -> String {
        if let Some(token) = self.aliases.get(literal) {
            return token.clone();
        }
        let spelling = unescape(&literal[1..literal.len() - 1]);
        let is_unseen = spelling.is_empty() || spelling.contains(|it: char| it.is_whitespace() || it.is_control());
        if is_unseen || self.words.contains(spelling.as_str()) {
            self.draft.declare(literal).spelling = Some(spelling);
            return literal.into();
        }
        spelling
    }
}

fn is_alias(name: &Name, literal: &str) -> bool {
    name.look != Look::Quoted && literal.starts_with('"')
}

impl Draft {
    /// Carries out `%token`, `%start` or a declaration of precedence. Any other directive is about the C code.
    pub(super) fn directive(&mut self, directive: &str, names: Vec<Name>) {
        let associativity = match directive {
            "left" => Some(Verdict::Reduce),
            "right" => Some(Verdict::Shift),
            "nonassoc" | "binary" => Some(Verdict::Refuse),
            "precedence" => None,
            "token" | "term" => return names.iter().for_each(|name| _ = self.declare(&name.text)),
            "start" => return self.start = names.into_iter().next(),
            _ => return,
        };
        self.levels += 1;
        for name in names {
            self.declare(&name.text).precedence = Some(Precedence { level: self.levels, associativity });
        }
    }
}
