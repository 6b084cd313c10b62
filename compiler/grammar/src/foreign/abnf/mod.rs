//! Reads ABNF, the notation of the Internet's standards (RFC 5234, with the `%s` and `%i` of RFC 7405).
//!
//! ```text
//! rule       ::= name ( "=" | "=/" ) choice
//! choice     ::= sequence { "/" sequence }
//! sequence   ::= repetition { repetition }
//! repetition ::= [ count | [ least ] "*" [ most ] ] element
//! element    ::= name | "(" choice ")" | "[" choice "]" | string | value | "<" prose ">"
//! ```
//!
//! ABNF has no scanner: its terminals are [`characters`]. Letter case counts neither in a name nor in a string.

mod characters;

use std::ops::Range;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use sicpas_base::{Diagnostic, message};

use self::characters::Characters;
use super::Reading;
use super::cursor::Cursor;
use super::ebnf::{Budget, Count, Expression, Lowering};
use crate::automaton::CharSet;
use crate::errors;
use crate::read::draft::{Look, Name};

/// The names that any grammar may use without defining them.
const CORE_RULES: &str = r#"
ALPHA = %x41-5A / %x61-7A
BIT = %x30-31
CHAR = %x01-7F
CR = %x0D
CRLF = CR LF
CTL = %x00-1F / %x7F
DIGIT = %x30-39
DQUOTE = %x22
HEXDIG = DIGIT / %x41-46 / %x61-66
HTAB = %x09
LF = %x0A
LWSP = *( [ CRLF ] WSP )
OCTET = %x00-FF
SP = %x20
VCHAR = %x21-7E
WSP = SP / HTAB
"#;

type Right = Expression<Element>;

#[derive(Clone, Debug)]
enum Element {
    Rule(Name),
    /// Any one of some characters.
    Character(CharSet),
    /// Words for what the notation cannot say, with their angle brackets.
    Prose(Name),
}

/// Each name in lower case, with the name as it was first written and its right sides.
type Rules = IndexMap<String, (Name, Vec<Right>)>;

/// Whether a text is sure to be ABNF. `a = "x" / "y"` might as well be a parsing expression.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Evidence {
    Certain,
    Doubtful,
}

pub(super) fn read(text: &str) -> Result<(Reading, Evidence), Diagnostic> {
    let mut reader = Reader::new(text);
    let mut rules = reader.rules()?;
    let written = rules.len();
    add_core_rules(&mut rules)?;
    if rules.len() > written {
        reader.evidence = Evidence::Certain;
    }

    let mut sets = IndexSet::new();
    for element in rules.values().flat_map(|(_, rights)| rights).flat_map(Expression::atoms) {
        if let Element::Character(set) = element {
            sets.insert(set.clone());
        }
    }
    let (characters, classes) = Characters::new(&sets)?;

    let mut lowering = Lowering::new(&rules[0].0, rules.values().map(|(left, _)| left.text.clone()));
    let mut budget = Budget::default();
    let mut unknown = IndexMap::new();
    let mut symbol = |element: &Element| {
        let (text, span) = match element {
            Element::Character(set) => {
                let classes = &classes[sets.get_index_of(set).expect("every set was collected")];
                return budget.one_of(classes.iter().map(|&class| terminal(characters.name(class), 0..0)));
            }
            Element::Rule(name) => match rules.get(&name.text.to_lowercase()) {
                Some((left, _)) => return Ok(Expression::Atom(left.clone())),
                None => (format!("<{}>", name.text), name.span.clone()),
            },
            Element::Prose(name) => (name.text.clone(), name.span.clone()),
        };
        unknown.entry(text.clone()).or_insert_with(|| element.clone());
        Ok(Expression::Atom(terminal(&text, span)))
    };
    for (left, rights) in rules.values() {
        for right in rights {
            lowering.rule(left, &right.substitute(&mut symbol)?)?;
        }
    }
    lowering.draft.warnings = reader.warnings;
    let mut grammar = lowering.finish()?;
    for (text, element) in unknown {
        // No terminal comes of `0<prose>`, which is the empty string.
        let Some(terminal) = grammar.terminal(&text) else { continue };
        grammar.terminals[terminal].undefined = true;
        if let Element::Rule(name) | Element::Prose(name) = element {
            let warning = errors::at(name.span, message!("matches-no-text", name = name.text));
            grammar.warnings.push(warning.with_help(message!("prose-taken-as-terminal.help")));
        }
    }
    Ok((Reading { grammar, lexicon: Some(Arc::new(characters)) }, reader.evidence))
}

fn terminal(text: &str, span: Range<usize>) -> Name {
    Name { text: text.into(), look: Look::Quoted, span }
}

/// Adds the core rules that are used and not defined, and those that they use in turn.
fn add_core_rules(rules: &mut Rules) -> Result<(), Diagnostic> {
    let mut core = Reader::new(CORE_RULES).rules()?;
    let mut done = 0;
    while let Some((_, (_, rights))) = rules.get_index(done) {
        let mut used = Vec::new();
        for element in rights.iter().flat_map(Expression::atoms) {
            if let Element::Rule(name) = element {
                used.extend(core.swap_remove_entry(&name.text.to_lowercase()));
            }
        }
        for (name, rule) in used {
            rules.entry(name).or_insert(rule);
        }
        done += 1;
    }
    Ok(())
}

/// What follows blanks and comments, which run from a `;` to the end of the line.
fn skip(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        if !text.starts_with(';') {
            return text;
        }
        text = text.trim_start_matches(|it| it != '\n' && it != '\r');
    }
}

struct Reader<'a> {
    text: &'a str,
    cursor: Cursor<'a>,
    /// How far the name of this rule is indented, as all of them are in an RFC.
    margin: usize,
    evidence: Evidence,
    warnings: Vec<Diagnostic>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Self {
        let has_comment = text.lines().any(|line| {
            let outside_strings: String = line.split('"').step_by(2).collect();
            outside_strings.split_once(';').is_some_and(|(_, comment)| !comment.trim().is_empty())
        });
        let evidence = if has_comment { Evidence::Certain } else { Evidence::Doubtful };
        Self { text, cursor: Cursor::new("ABNF", skip, text, 0), margin: 0, evidence, warnings: Vec::new() }
    }

    fn rules(&mut self) -> Result<Rules, Diagnostic> {
        let mut rules = Rules::new();
        while rules.is_empty() || self.cursor.peek().is_some() {
            let no_rule = self.cursor.expected(message!("a-rule"));
            self.margin = self.indent().ok_or_else(|| no_rule.clone())?;
            let left = self.cursor.name("-_").ok_or(no_rule)?;
            if self.cursor.eat("=/") {
                self.evidence = Evidence::Certain;
            } else {
                self.cursor.expect("=")?;
                if rules.contains_key(&left.text.to_lowercase()) {
                    self.warnings.push(errors::at(left.span.clone(), message!("defined-again", name = left.text)));
                }
            }
            let right = self.choice()?;
            rules.entry(left.text.to_lowercase()).or_insert((left, Vec::new())).1.push(right);
        }
        Ok(rules)
    }

    /// How far the next token is indented, if it starts a line.
    fn indent(&self) -> Option<usize> {
        let before = &self.text[..self.cursor.here()];
        let earlier = before.trim_end_matches([' ', '\t']);
        (earlier.is_empty() || earlier.ends_with(['\n', '\r', '\x0C'])).then(|| before.len() - earlier.len())
    }

    fn choice(&mut self) -> Result<Right, Diagnostic> {
        let mut alternatives = vec![self.sequence()?];
        while self.cursor.eat("/") {
            alternatives.push(self.sequence()?);
        }
        Ok(Expression::choice(alternatives))
    }

    fn sequence(&mut self) -> Result<Right, Diagnostic> {
        let mut parts = vec![self.repetition()?];
        while self.cursor.peek().is_some_and(|next| !"/)]".contains(next)) && !self.is_at_next_rule() {
            parts.push(self.repetition()?);
        }
        Ok(Expression::sequence(parts))
    }

    /// A line continues a rule if it is indented further, unless it defines a name.
    fn is_at_next_rule(&self) -> bool {
        let mut ahead = self.cursor.clone();
        let (Some(indent), Some(_)) = (self.indent(), ahead.name("-_")) else { return false };
        ahead.sees("=") || indent <= self.margin && !self.cursor.is_in_brackets()
    }

    fn repetition(&mut self) -> Result<Right, Diagnostic> {
        self.cursor.count(1)?;
        let start = self.cursor.here();
        let counts = self.cursor.take_while(|it| it.is_ascii_digit() || it == '*');
        if counts.is_empty() {
            return self.element();
        }
        self.evidence = Evidence::Certain;
        let wrong = errors::at(self.cursor.since(start), message!("bad-repetition"));
        let bound = |digits: &str| (!digits.is_empty()).then(|| digits.parse()).transpose().map_err(|_| wrong.clone());
        let (least, most) = counts.split_once('*').unwrap_or((counts, counts));
        let count = Count::between(bound(least)?.unwrap_or(0), bound(most)?);
        // In `a* b` the star is a postfix, of some other notation.
        if count.most.is_some_and(|most| most < count.least) || !self.is_prefix(start) {
            return Err(wrong);
        }
        Ok(self.element()?.repeated(count))
    }

    /// Whether the last token, which began at `start`, belongs to the next and not to the one before it.
    fn is_prefix(&self, start: usize) -> bool {
        let touches_next = self.cursor.since(start).end == self.cursor.here();
        touches_next || self.text[..start].ends_with(|it: char| it.is_whitespace() || "=/([".contains(it))
    }

    fn element(&mut self) -> Result<Right, Diagnostic> {
        let start = self.cursor.here();
        match self.cursor.peek() {
            Some('(') => self.bracketed(")"),
            Some('[') => Ok(self.bracketed("]")?.repeated(Count::OPTIONAL)),
            Some('"') => self.string(|set| set.in_both_cases()),
            Some('%') => {
                self.evidence = Evidence::Certain;
                self.value()
            }
            Some('<') => {
                let words: Vec<_> = self.cursor.enclosed('>')?.split_whitespace().collect();
                let name = terminal(&format!("<{}>", words.join(" ")), self.cursor.since(start));
                Ok(Expression::Atom(Element::Prose(name)))
            }
            _ => match self.cursor.name("-_") {
                Some(name) => Ok(Expression::Atom(Element::Rule(name))),
                None => Err(self.cursor.expected(message!("an-element"))),
            },
        }
    }

    fn bracketed(&mut self, closer: &str) -> Result<Right, Diagnostic> {
        self.cursor.take(1);
        self.cursor.open()?;
        let inside = self.choice()?;
        self.cursor.close(closer)?;
        Ok(inside)
    }

    /// `widen` gives all that a character of the string stands for.
    fn string(&mut self, widen: fn(CharSet) -> CharSet) -> Result<Right, Diagnostic> {
        let string = self.cursor.enclosed('"')?;
        self.cursor.count(string.len())?;
        Ok(Expression::sequence(string.chars().map(|it| character(widen(CharSet::one(it)))).collect()))
    }

    /// `%x41`, the range `%x41-5A`, the string `%d13.10`, or `%s"Text"`.
    fn value(&mut self) -> Result<Right, Diagnostic> {
        let start = self.cursor.here();
        self.cursor.take(1);
        let value = self.cursor.take_while(|it| it.is_ascii_alphanumeric() || it == '.' || it == '-');
        let value = value.to_ascii_lowercase();
        let wrong = errors::at(self.cursor.since(start), message!("bad-value")).with_help(message!("bad-value.help"));
        let (radix, codes) = match value.split_at_checked(1) {
            Some(("s", "")) if self.cursor.sees("\"") => return self.string(|set| set),
            Some(("i", "")) if self.cursor.sees("\"") => return self.string(|set| set.in_both_cases()),
            Some(("b", codes)) => (2, codes),
            Some(("d", codes)) => (10, codes),
            Some(("x", codes)) => (16, codes),
            _ => return Err(wrong),
        };
        self.cursor.count(codes.matches('.').count())?;
        let code = |digits| u32::from_str_radix(digits, radix).ok();
        let range = |first, last| {
            let (first, last) = (code(first)?, code(last)?.min(char::MAX.into()));
            (first <= last).then(|| character(CharSet::of_codes(first, last)))
        };
        let right = match codes.split_once('-') {
            Some((first, last)) => range(first, last),
            None => codes.split('.').map(|one| range(one, one)).collect::<Option<_>>().map(Expression::sequence),
        };
        right.ok_or(wrong)
    }
}

fn character(set: CharSet) -> Right {
    Expression::Atom(Element::Character(set))
}
