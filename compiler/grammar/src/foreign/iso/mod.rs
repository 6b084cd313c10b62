//! Reads the EBNF of ISO/IEC 14977. The reader of BNF takes the common part of it; this one has the rest too.
//!
//! ```text
//! rule     ::= name "=" choice ( ";" | "." )
//! choice   ::= sequence { ( "|" | "/" | "!" ) sequence }
//! sequence ::= term { "," term }
//! term     ::= factor [ "-" factor ]
//! factor   ::= [ integer "*" ] primary
//! primary  ::= name | quoted | "?" text "?" | "(" choice ")" | "[" choice "]" | "{" choice "}" | ε
//! ```

mod exceptions;

use std::ops::Range;

use rustc_hash::FxHashSet;
use sicpas_base::{Diagnostic, message};

use self::exceptions::Lister;
use super::cursor::Cursor;
use super::ebnf::{Count, Expression, Lowering};
use crate::read::draft::{Look, Name};
use crate::{Grammar, errors};

type Right = Expression<Atom>;

#[derive(Clone, Debug)]
enum Atom {
    Symbol(Name),
    /// What is allowed, what is excepted from that, and the place of the `-`.
    Exception(Box<Right>, Box<Right>, Range<usize>),
}

/// More words than fit in this many bytes are no name, but a run of them.
const LONGEST_NAME: usize = 1_000;

/// Each pair of brackets, in both of its forms. `(` comes after those that start with it.
const BRACKETS: [(&str, &str, Option<Count>); 5] = [
    ("[", "]", Some(Count::OPTIONAL)),
    ("(/", "/)", Some(Count::OPTIONAL)),
    ("{", "}", Some(Count::ANY)),
    ("(:", ":)", Some(Count::ANY)),
    ("(", ")", None),
];

pub(super) fn read(text: &str) -> Result<Grammar, Diagnostic> {
    let mut reader = Reader::new(text, Blanks::JoinWords);
    let mut rules = reader.rules()?;
    if !reader.has_commas && rules.iter().all(|(left, _)| !left.text.contains(' ')) {
        reader = Reader::new(text, Blanks::PartNames);
        rules = reader.rules()?;
    }
    let mut lister = Lister::new(&rules);
    let mut lowering = Lowering::new(&rules[0].0, rules.iter().map(|(left, _)| left.text.clone()));
    lowering.draft.warnings = reader.warnings;
    for (left, right) in &rules {
        lowering.rule(left, &right.substitute(&mut |atom| lister.without_exception(atom))?)?;
    }
    lowering.finish()
}

/// What follows blanks and comments, which nest. A comment that is never closed is not passed over.
fn skip(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let Some(mut inside) = text.strip_prefix("(*") else { return text };
        let mut depth = 1;
        while depth > 0 {
            let Some((before, after)) = inside.split_once("*)") else { return text };
            depth = depth + before.matches("(*").count() - 1;
            inside = after;
        }
        text = inside;
    }
}

/// By the standard a name may have blanks in it. But many writers leave out the commas, and then blanks part names.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Blanks {
    JoinWords,
    PartNames,
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    blanks: Blanks,
    has_commas: bool,
    special_sequences: FxHashSet<String>,
    warnings: Vec<Diagnostic>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, blanks: Blanks) -> Self {
        let cursor = Cursor::new("ISO EBNF", skip, text, 0);
        Self { cursor, blanks, has_commas: false, special_sequences: FxHashSet::default(), warnings: Vec::new() }
    }

    fn rules(&mut self) -> Result<Vec<(Name, Right)>, Diagnostic> {
        let mut rules = Vec::new();
        while rules.is_empty() || self.cursor.peek().is_some() {
            let left = self.name().ok_or_else(|| self.cursor.expected(message!("a-rule")))?;
            self.cursor.expect("=")?;
            rules.push((left, self.choice()?));
            if !self.cursor.eat(".") {
                self.cursor.expect(";")?;
            }
        }
        Ok(rules)
    }

    fn name(&mut self) -> Option<Name> {
        let mut name = self.word()?;
        while self.blanks == Blanks::JoinWords
            && name.text.len() < LONGEST_NAME
            && let Some(word) = self.word().or_else(|| self.number_in_name())
        {
            name.text.extend([" ", &word.text]);
            name.span.end = word.span.end;
        }
        Some(name)
    }

    /// A hyphen between two letters is part of the word.
    fn word(&mut self) -> Option<Name> {
        let (start, rest) = (self.cursor.here(), self.cursor.rest);
        self.cursor.peek().filter(|first| first.is_alphabetic())?;
        let ends_word = |&(at, sign): &(usize, char)| {
            !(sign.is_alphanumeric() || sign == '_' || sign == '-' && rest[at + 1..].starts_with(char::is_alphanumeric))
        };
        let text = self.cursor.take(rest.char_indices().find(ends_word).map_or(rest.len(), |(at, _)| at));
        Some(Name { text: text.into(), look: Look::Construct, span: self.cursor.since(start) })
    }

    /// The `2` of `level 2`, but not that of `level 2 * x`.
    fn number_in_name(&mut self) -> Option<Name> {
        let mut ahead = self.cursor.clone();
        let digits = ahead.take_while(|it| it.is_ascii_digit());
        if digits.is_empty() || ahead.sees("*") {
            return None;
        }
        let span = ahead.since(self.cursor.here());
        self.cursor = ahead;
        Some(Name { text: digits.into(), look: Look::Construct, span })
    }

    fn choice(&mut self) -> Result<Right, Diagnostic> {
        let mut alternatives = vec![self.sequence()?];
        while !self.cursor.sees("/)") && ["|", "/", "!"].iter().any(|bar| self.cursor.eat(bar)) {
            alternatives.push(self.sequence()?);
        }
        Ok(Expression::choice(alternatives))
    }

    fn sequence(&mut self) -> Result<Right, Diagnostic> {
        let mut terms = vec![self.term()?];
        loop {
            if self.cursor.eat(",") {
                self.has_commas = true;
            } else if !self.cursor.peek().is_some_and(|it| it.is_alphanumeric() || "\"'?([{".contains(it)) {
                return Ok(Expression::sequence(terms));
            }
            terms.push(self.term()?);
        }
    }

    fn term(&mut self) -> Result<Right, Diagnostic> {
        let allowed = self.factor()?;
        let sign = self.cursor.here();
        if !self.cursor.eat("-") {
            return Ok(allowed);
        }
        Ok(match (allowed, self.factor()?) {
            (Expression::Repeat(part, Count::ANY), Expression::Sequence(parts)) if parts.is_empty() => {
                Expression::Repeat(part, Count::SOME)
            }
            (allowed, excepted) => Expression::Atom(Atom::Exception(allowed.into(), excepted.into(), sign..sign + 1)),
        })
    }

    fn factor(&mut self) -> Result<Right, Diagnostic> {
        self.cursor.count(1)?;
        let digits = self.cursor.take_while(|it| it.is_ascii_digit());
        if digits.is_empty() {
            return self.primary();
        }
        let times = digits.parse().map_err(|_| errors::too_large())?;
        self.cursor.expect("*")?;
        Ok(self.primary()?.repeated(Count::between(times, Some(times))))
    }

    fn primary(&mut self) -> Result<Right, Diagnostic> {
        if let Some((_, closer, count)) = BRACKETS.into_iter().find(|(opener, ..)| self.cursor.eat(opener)) {
            self.cursor.open()?;
            let inside = self.choice()?;
            self.cursor.close(closer)?;
            return Ok(match count {
                Some(count) => inside.repeated(count),
                None => inside,
            });
        }
        match self.cursor.peek() {
            Some('"' | '\'') => self.terminal(),
            Some('?') => self.special_sequence(),
            _ => Ok(self.name().map_or(Expression::EMPTY, symbol)),
        }
    }

    fn quoted(&mut self) -> Result<&'a str, Diagnostic> {
        match self.cursor.peek() {
            Some(quote @ ('"' | '\'')) => self.cursor.enclosed(quote),
            _ => Err(self.cursor.expected(message!("a-character"))),
        }
    }

    /// A quoted terminal, or a range such as `"a".."z"` or `"0" | ... | "9"`, which the standard lacks but people write.
    fn terminal(&mut self) -> Result<Right, Diagnostic> {
        let start = self.cursor.here();
        let first = self.quoted()?;
        let terminal = |text: String, span| symbol(Name { text, look: Look::Quoted, span });
        let mut ahead = self.cursor.clone();
        ahead.eat("|");
        if !ahead.eat("...") && !ahead.eat("..") {
            return Ok(if first.is_empty() {
                Expression::EMPTY
            } else {
                terminal(first.into(), self.cursor.since(start))
            });
        }
        ahead.eat("|");
        self.cursor = ahead;
        match (first.as_bytes(), self.quoted()?.as_bytes()) {
            (&[first], &[last]) if first < last => {
                self.cursor.count(usize::from(last - first))?;
                let each = (first..=last).map(|it| terminal(char::from(it).into(), self.cursor.since(start)));
                Ok(Expression::Choice(each.collect()))
            }
            _ => Err(errors::at(self.cursor.since(start), message!("range-not-of-characters"))),
        }
    }

    /// The standard gives it no meaning, so it is a terminal of its own.
    fn special_sequence(&mut self) -> Result<Right, Diagnostic> {
        let start = self.cursor.here();
        let words: Vec<_> = self.cursor.enclosed('?')?.split_whitespace().collect();
        let name = Name { text: format!("?{}?", words.join("_")), look: Look::Quoted, span: self.cursor.since(start) };
        if self.special_sequences.insert(name.text.clone()) {
            let warning = errors::at(name.span.clone(), message!("prose-taken-as-terminal", name = name.text));
            self.warnings.push(warning.with_help(message!("prose-taken-as-terminal.help")));
        }
        Ok(symbol(name))
    }
}

fn symbol(name: Name) -> Right {
    Expression::Atom(Atom::Symbol(name))
}
