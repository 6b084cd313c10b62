//! Turns right sides into plain productions, with a [helper](crate::read::helpers) for each piece of EBNF.

use std::ops::Range;

use rustc_hash::FxHashMap;
use sicpas_base::{Diagnostic, message};

use super::layout::WrittenRule;
use super::scan::{Kind, Token, is_ellipsis};
use super::style::{Brackets, CLOSERS, OPENERS, POSTFIXES, Reading, Style};
use crate::errors::NESTING_LIMIT;
use crate::read::draft::{Draft, DraftRule, Look, Name, SIZE_LIMIT};
use crate::read::helpers::{Alternatives, Helpers, Times};
use crate::{errors, plain};

/// The ways to write the empty string. Those after the first three may be keywords, unless they stand alone.
const EMPTY: [&str; 14] =
    ["ε", "ϵ", "ɛ", "λ", "Λ", "∈", "є", "Є", "eps", "epsilon", "lambda", "empty", "<empty>", "<epsilon>"];

/// Adds the productions to `draft`, each with those of the `routines` that stand in it.
pub(super) fn lower(
    rules: &[WrittenRule],
    routines: &[Range<usize>],
    style: &Style,
    draft: &mut Draft,
) -> Result<(), Diagnostic> {
    // The place among the routines of the first that is in a rule or after it.
    let first_routine = |rule: Option<&WrittenRule>| {
        rule.map_or(routines.len(), |rule| routines.partition_point(|body| body.start < rule.left.span.start))
    };
    if let Some(body) = routines[..first_routine(rules.first())].first() {
        return Err(errors::at(body.clone(), message!("routine-outside-rule")));
    }
    let defined = rules.iter().map(|rule| rule.left.text.clone()).chain(draft.terminals.keys().cloned());
    let mut helpers = Helpers::new(defined);
    for (number, rule) in rules.iter().enumerate() {
        let partners = partners(&rule.body, style)?;
        let mut lowering =
            Lowering { rule, style, partners, bars: Vec::new(), helpers: &mut helpers, warnings: &mut draft.warnings };
        let left = Name { text: rule.left.text.clone(), look: Look::Construct, span: rule.left.span.clone() };
        // A `|` may stand before the first alternative as well, where each has a line of its own.
        let first = usize::from(
            rule.body.first().is_some_and(|first| first.is(&["|"]) && first.starts_line && !rule.definer.is(&[":"])),
        );
        let production = |right| DraftRule { number: rule.number.clone(), ..DraftRule::new(left.clone(), right) };
        let mut productions: Vec<_> =
            lowering.alternatives(first..rule.body.len())?.into_iter().map(production).collect();
        let own = &routines[first_routine(Some(rule))..first_routine(rules.get(number + 1))];
        attach(own, &lowering.bars, &mut productions)?;
        draft.rules.append(&mut productions);
    }
    draft.rules.append(&mut helpers.rules);
    Ok(())
}

/// Gives each routine of a rule to the alternative that it stands in. `bars` are the places of the `|`s between those.
fn attach(routines: &[Range<usize>], bars: &[usize], productions: &mut [DraftRule]) -> Result<(), Diagnostic> {
    let has_ellipsis = productions.len() != bars.len() + 1;
    for body in routines {
        let production = &mut productions[bars.partition_point(|&bar| bar < body.start).min(productions.len() - 1)];
        if has_ellipsis || production.right.iter().any(|name| name.look == Look::Helper) {
            let error = errors::at(body.clone(), message!("routine-in-ebnf"));
            return Err(error.with_help(message!("routine-in-ebnf.help")));
        }
        production.routines.push(body.clone());
    }
    Ok(())
}

/// Where the bracket at each place is closed.
fn partners(body: &[Token], style: &Style) -> Result<FxHashMap<usize, usize>, Diagnostic> {
    let closes =
        |open: &Token, close: &Token| OPENERS.iter().zip(CLOSERS).any(|(a, z)| open.is(&[a]) && close.is(&[z]));
    let mut partners = FxHashMap::default();
    let mut open = Vec::new();
    for (at, token) in body.iter().enumerate() {
        if token.is(&OPENERS) {
            open.push(at);
        } else if let Some(start) = open.pop_if(|start| closes(&body[*start], token)) {
            partners.insert(start, at);
        } else if token.is(&CLOSERS) && style.reserves(token) {
            return Err(unpaired(token));
        }
        if open.len() > NESTING_LIMIT {
            return Err(errors::too_deep(token.span.clone()));
        }
    }
    open.iter().map(|&at| &body[at]).find(|token| style.reserves(token)).map_or(Ok(partners), |it| Err(unpaired(it)))
}

fn unpaired(bracket: &Token) -> Diagnostic {
    errors::at(bracket.span.clone(), message!("unpaired-bracket", bracket = bracket.text))
        .with_help(message!("unpaired-bracket.help", bracket = bracket.text))
}

struct Lowering<'a> {
    rule: &'a WrittenRule,
    style: &'a Style,
    partners: FxHashMap<usize, usize>,
    /// Where the `|`s between the rule's own alternatives are in the text.
    bars: Vec<usize>,
    helpers: &'a mut Helpers,
    warnings: &'a mut Vec<Diagnostic>,
}

impl Lowering<'_> {
    fn alternatives(&mut self, Range { start: mut at, end }: Range<usize>) -> Result<Alternatives, Diagnostic> {
        let body = &self.rule.body[..end];
        let (mut done, mut current) = (Vec::new(), Vec::new());
        while let Some(token) = body.get(at) {
            if token.is(&["|"]) {
                done.push(std::mem::take(&mut current));
                if end == self.rule.body.len() {
                    self.bars.push(token.span.start);
                }
                at += 1;
            } else if token.is(&[","]) && self.style.commas {
                at += 1;
            } else if self.style.quotes_all && token.is(&["-"]) {
                let error = errors::at(token.span.clone(), message!("iso-exception"));
                return Err(error.with_help(message!("iso-exception.help")));
            } else {
                current.extend(self.factor(body, &mut at)?);
            }
        }
        done.push(current);
        done.iter_mut().for_each(|right| self.drop_empty_marks(right));
        Ok(fill_ellipses(done))
    }

    /// Reads a symbol or a group, and the postfix signs after it.
    fn factor(&mut self, body: &[Token], at: &mut usize) -> Result<Vec<Name>, Diagnostic> {
        if self.helpers.asked > 10 * SIZE_LIMIT {
            return Err(errors::too_large());
        }
        let first = &body[*at];
        let (mut alternatives, mut times) = self.operand(body, at)?;
        let grouped = body[*at - 1].is(&CLOSERS) && first.is(&OPENERS);
        let applies = |sign: &&Token| {
            self.style.is_postfix(&body[*at - 1..]) && !first.is(&CLOSERS)
                || grouped && sign.attached && sign.is(&POSTFIXES)
        };
        let postfix = body.get(*at).filter(applies).map(|sign| sign.text.as_str());
        *at += usize::from(postfix.is_some());
        match postfix {
            Some("?") => times = Times::AtMostOnce,
            Some("*") => times = Times::Any,
            Some(_) => {
                let mut once = self.symbols(alternatives.clone(), Times::Once);
                once.extend(self.symbols(std::mem::take(&mut alternatives), Times::Any));
                return Ok(once);
            }
            None => {}
        }
        Ok(self.symbols(alternatives, times))
    }

    fn symbols(&mut self, alternatives: Alternatives, times: Times) -> Vec<Name> {
        let left = &self.rule.left;
        let owner = Name { text: left.text.clone(), look: Look::Construct, span: left.span.clone() };
        self.helpers.symbols(&owner, times, alternatives)
    }

    fn operand(&mut self, body: &[Token], at: &mut usize) -> Result<(Alternatives, Times), Diagnostic> {
        let start = *at;
        let token = &body[*at];
        let each = |characters: Vec<char>| characters.into_iter().map(|it| vec![character(it, &token.span)]).collect();
        *at += 1;
        if let Some(close) = self.partners.get(&start).copied().filter(|&close| self.is_notation(body, start, close)) {
            *at = close + 1;
            let times = match token.text.as_str() {
                "[" => Times::AtMostOnce,
                "{" => Times::Any,
                _ => Times::Once,
            };
            return Ok((self.alternatives(start + 1..close)?, times));
        }
        if let [dots, last, ..] = &body[*at..]
            && dots.is(&["..", "..."])
            && let Some(range) = character_range(&token.text, &last.text).filter(|_| token.kind == Kind::Quoted)
        {
            *at += 2;
            return Ok((each(range), Times::Once));
        }
        let alternatives = match token.kind {
            Kind::Class => each(class_members(&token.text)),
            Kind::Directive if token.text != "empty" => {
                return Err(errors::at(token.span.clone(), message!("directive-in-rule", directive = token.text)));
            }
            Kind::Directive => vec![Vec::new()],
            _ => {
                let look = self.style.look(token, &self.rule.left);
                vec![vec![Name { text: token.text.clone(), look, span: token.span.clone() }]]
            }
        };
        Ok((alternatives, Times::Once))
    }

    fn is_notation(&mut self, body: &[Token], open: usize, close: usize) -> bool {
        let (inside, from_close) = (&body[open + 1..close], &body[close..]);
        let reading =
            self.style.reading(&Brackets { before: body[..open].last(), open: &body[open], inside, from_close });
        let (left, right) = (&body[open].text, &body[close].text);
        let quote = message!("quote-brackets", left, right);
        let as_terminals = message!("taken-as-terminals", left, right);
        let (message, help) = match reading {
            Reading::Notation | Reading::Terminals => return reading == Reading::Notation,
            Reading::DoubtfulNotation if left == "[" => (message!("taken-as-option", left, right), quote),
            Reading::DoubtfulNotation if left == "(" => (message!("taken-as-group", left, right), quote),
            Reading::DoubtfulNotation => (message!("taken-as-repetition", left, right), quote),
            Reading::DoubtfulTerminals if left == "(" => (as_terminals, message!("taken-as-terminals.round")),
            Reading::DoubtfulTerminals => (as_terminals, message!("taken-as-terminals.help")),
        };
        if !self.warnings.iter().any(|warning| warning.message == message) {
            self.warnings.push(errors::at(body[open].span.start..body[close].span.end, message).with_help(help));
        }
        reading == Reading::DoubtfulNotation
    }

    fn drop_empty_marks(&self, right: &mut Vec<Name>) {
        let marks = if right.len() == 1 { &EMPTY[..] } else { &EMPTY[..3] };
        let is_mark = |name: &Name| {
            let spelt_so = marks.iter().any(|mark| mark.eq_ignore_ascii_case(&name.text));
            name.text.is_empty() || spelt_so && name.look != Look::Quoted && !self.helpers.taken.contains(&name.text)
        };
        right.retain(|name| !is_mark(name));
    }
}

fn character(character: char, span: &Range<usize>) -> Name {
    Name { text: character.into(), look: Look::Quoted, span: span.clone() }
}

/// The characters from `first` to `last`, if each is one ASCII character and they are in order.
fn character_range(first: &str, last: &str) -> Option<Vec<char>> {
    let (&[first], &[last]) = (first.as_bytes(), last.as_bytes()) else { return None };
    (first < last).then(|| (first..=last).map(char::from).collect())
}

fn class_members(mut class: &str) -> Vec<char> {
    let mut members = Vec::new();
    while let Some(first) = class.chars().next() {
        let range =
            class.get(..3).filter(|three| &three[1..2] == "-").and_then(|it| character_range(&it[..1], &it[2..]));
        class = &class[if range.is_some() { 3 } else { 1 }..];
        members.extend(range.unwrap_or(vec![first]));
    }
    members.sort_unstable();
    members.dedup();
    members
}

/// Writes out `0 | 1 | ... | 9`.
fn fill_ellipses(alternatives: Alternatives) -> Alternatives {
    let only = |at: usize| if let [name] = &alternatives.get(at)?[..] { Some(name) } else { None };
    let text = |at: usize| only(at).map_or("", |name| name.text.as_str());
    let gap = |at: usize| {
        let dots = only(at).filter(|dots| dots.look != Look::Quoted && is_ellipsis(&dots.text))?;
        let range = plain::dotted((0..at).rev().map(text), text(at + 1)).filter(|range| range.end().is_ascii())?;
        Some((*range.start()..*range.end()).skip(1).map(|it| vec![character(it, &dots.span)]).collect())
    };
    (0..alternatives.len()).flat_map(|at| gap(at).unwrap_or_else(|| vec![alternatives[at].clone()])).collect()
}
