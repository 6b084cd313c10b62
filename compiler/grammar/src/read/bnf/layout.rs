//! Finds the rules. One starts with an optional number, a name and a *definer* such as `::=`, and runs to the next.

use rustc_hash::FxHashMap;
use sicpas_base::{Diagnostic, message};

use super::scan::{Kind, Token};
use crate::errors;
use crate::read::draft::{Draft, Look, Name};

/// The first two are hardly ever terminals.
const DEFINERS: [&str; 8] = ["::=", "->", ":=", "=", "=>", ":", "::", "<-"];

#[derive(Debug)]
pub(super) struct WrittenRule {
    pub number: Option<String>,
    pub left: Token,
    pub definer: Token,
    pub body: Vec<Token>,
}

/// Carries out the lines that start with `%token`, `%left` and the like, and returns the other tokens.
pub(super) fn take_directives(tokens: Vec<Token>, draft: &mut Draft) -> Vec<Token> {
    let mut others = Vec::new();
    let mut aliases = FxHashMap::default();
    for line in tokens.chunk_by(|_, next| !next.starts_line) {
        if line[0].kind != Kind::Directive || line[0].text == "empty" {
            others.extend_from_slice(line);
            continue;
        }
        // As in Bison, `%token PLUS "+"` gives one token two names.
        if let [directive, name, alias] = line
            && directive.text == "token"
            && (name.kind, alias.kind) == (Kind::Word, Kind::Quoted)
        {
            draft.declare(&name.text).spelling = Some(alias.text.clone());
            aliases.insert(&alias.text, &name.text);
            continue;
        }
        let bare = |token: &Token| token.kind != Kind::Quoted;
        let names = line[1..].chunk_by(|last, next| next.attached && bare(last) && bare(next)).map(|parts| Name {
            text: parts
                .iter()
                .map(|part| aliases.get(&part.text).map_or(part.text.as_str(), |name: &&String| name))
                .collect(),
            look: Look::Plain,
            span: parts[0].span.start..parts[parts.len() - 1].span.end,
        });
        draft.directive(&line[0].text, names.collect());
    }
    for token in others.iter_mut().filter(|token| token.kind == Kind::Quoted) {
        if let Some(&name) = aliases.get(&token.text) {
            token.text = name.clone();
        }
    }
    others
}

pub(super) fn rules(tokens: Vec<Token>, draft: &mut Draft) -> Result<Vec<WrittenRule>, Diagnostic> {
    let heads = Heads::new(&tokens);
    let mut rules: Vec<WrittenRule> = Vec::new();
    let mut at = 0;
    let mut separator = None;
    while let Some(token) = tokens.get(at) {
        if let Some((length, rule)) = heads.at(at, rules.last()) {
            if let Some(last) = rules.last_mut().filter(|_| !token.starts_line) {
                separator = last.body.pop();
            }
            rules.push(rule);
            at += length;
            continue;
        }
        let Some(rule) = rules.last_mut() else { return Err(no_rule(token)) };
        if token.starts_line && token.column <= rule.left.column && token.kind != Kind::Sign && !rule.is_open() {
            let message = message!("line-continues-rule", sign = rule.definer.text);
            draft
                .warnings
                .push(errors::at(token.span.clone(), message).with_help(message!("line-continues-rule.help")));
        }
        rule.body.push(token.clone());
        at += 1;
    }
    // What separates rules on one line may also end the last of them.
    if let (Some(separator), Some(last)) = (separator, rules.last_mut()) {
        last.body.pop_if(|end| end.is(&[&separator.text]));
    }
    take_last_numbers(&mut rules);
    drop_terminators(&mut rules);
    make_lines_alternatives(&mut rules);
    Ok(rules)
}

fn no_rule(token: &Token) -> Diagnostic {
    errors::at(token.span.clone(), message!("expected-rule")).with_help(message!("expected-rule.help"))
}

impl WrittenRule {
    /// Whether more of it must follow.
    fn is_open(&self) -> bool {
        self.body.last().is_none_or(|last| last.is(&["|", ","]))
    }
}

/// Tells the start of a rule from a right side such as `id := <exp>`.
struct Heads<'t> {
    tokens: &'t [Token],
    /// The definer that most lines have.
    usual: &'static str,
    quotes: bool,
}

impl<'t> Heads<'t> {
    fn new(tokens: &'t [Token]) -> Self {
        let lines = (0..tokens.len()).filter(|&at| tokens[at].starts_line);
        let used: Vec<_> = lines.filter_map(|at| head(&tokens[at..])).map(|(_, rule)| rule.definer.text).collect();
        let count = |definer: &&str| used.iter().filter(|it| it == definer).count();
        let usual = DEFINERS.into_iter().rev().max_by_key(count).unwrap_or_default();
        Self { tokens, usual, quotes: tokens.iter().any(|token| token.kind == Kind::Quoted) }
    }

    /// The rule that starts at this token, if one does, and the length of its head.
    fn at(&self, at: usize, above: Option<&WrittenRule>) -> Option<(usize, WrittenRule)> {
        let starts_line = self.tokens[at].starts_line;
        if !starts_line && !self.tokens[at - 1].is(&[";", ",", "."]) {
            return None;
        }
        let (length, rule) = head(&self.tokens[at..])?;
        let (usual, certain) = (rule.definer.text == self.usual, rule.definer.is(&DEFINERS[..2]));
        let starts = match above {
            _ if !starts_line => usual && (certain || self.quotes),
            Some(above) => usual || certain || !above.is_open() && rule.left.column <= above.left.column,
            None => usual || certain,
        };
        starts.then_some((length, rule))
    }
}

/// Reads `13 <read> ::=`. The number may also be written `13.`, `13)`, `(13)` or `[13]`.
fn head(tokens: &[Token]) -> Option<(usize, WrittenRule)> {
    let is_number = |token: &Token| token.kind == Kind::Word && token.text.starts_with(|it: char| it.is_ascii_digit());
    let (number, rest) = match tokens {
        [open, number, close, rest @ ..] if open.is(&["(", "["]) && close.is(&[")", "]"]) => (Some(number), rest),
        [number, mark, rest @ ..] if is_number(number) && mark.is(&[".", ")", ":"]) => (Some(number), rest),
        [number, rest @ ..] if is_number(number) => (Some(number), rest),
        _ => (None, tokens),
    };
    let [left, definer, ..] = rest else { return None };
    let numbered_well = number.is_none_or(|number| is_number(number) && !left.starts_line);
    (numbered_well && left.is_name() && definer.is(&DEFINERS)).then(|| {
        let left = Token { column: tokens[0].column, ..left.clone() };
        let number = number.map(|number| number.text.clone());
        (tokens.len() - rest.len() + 2, WrittenRule { number, left, definer: definer.clone(), body: Vec::new() })
    })
}

/// Lecture notes number their rules at the right margin, as in `S -> a S b   (1)`.
fn take_last_numbers(rules: &mut [WrittenRule]) {
    let is_numbered = |(number, rule): (usize, &WrittenRule)| {
        matches!(&rule.body[..], [.., last, open, word, close]
            if open.is(&["("]) && word.text == number.to_string() && close.is(&[")"]) && (rules.len() > 1 || open.span.start > last.span.end + 1))
    };
    if [0, 1].into_iter().any(|first| (first..).zip(&*rules).all(is_numbered)) {
        for rule in rules {
            rule.number = Some(rule.body.split_off(rule.body.len() - 3).swap_remove(1).text);
        }
    }
}

/// A `;` or `.` ends a rule if every rule has one, or if the sign is quoted where it is a terminal.
fn drop_terminators(rules: &mut [WrittenRule]) {
    let quoted = |rules: &[WrittenRule], is_wanted: &dyn Fn(&str) -> bool| {
        rules.iter().flat_map(|rule| &rule.body).any(|token| token.kind == Kind::Quoted && is_wanted(&token.text))
    };
    for sign in [";", "."] {
        let ended = rules.iter().filter(|rule| rule.body.last().is_some_and(|last| last.is(&[sign]))).count();
        let is_terminator = match rules {
            _ if quoted(rules, &|_| true) => ended * 2 >= rules.len(),
            [only] => only.definer.is(&[":", "="]),
            // `S -> id = E ;` and `S -> print E ;` are the statements of one rule.
            _ => ended == rules.len() && rules.iter().any(|rule| rule.left.text != rules[0].left.text),
        };
        if is_terminator || quoted(rules, &|text| text == sign) {
            rules.iter_mut().for_each(|rule| _ = rule.body.pop_if(|last| last.is(&[sign])));
        }
    }
}

/// The manuals of C and Java write `name:` on a line of its own, and below it each alternative on its own line.
fn make_lines_alternatives(rules: &mut [WrittenRule]) {
    let is_listed = |rule: &WrittenRule| {
        rule.definer.is(&[":"])
            && rule.body.first().is_some_and(|first| first.starts_line)
            && !rule.body.iter().any(|token| token.is(&["|"]) && token.starts_line)
    };
    if rules.iter().all(is_listed) {
        for rule in rules {
            let bar = Token { text: "|".into(), attached: false, ..rule.definer.clone() };
            rule.body = rule.body.chunk_by(|_, next| !next.starts_line).collect::<Vec<_>>().join(&bar);
        }
    }
}
