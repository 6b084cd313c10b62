//! Reads a LEX file, and scans as LEX would (Fig. 5.37): the longest match wins, and among equals the first rule.
//!
//! The C code is not run. All that is taken from an action is what it returns.

use std::ops::Range;

use nom::combinator::iterator;
use rustc_hash::FxHashSet;
use sicpas_base::{Diagnostic, message};

use super::regex::{Context, Regex};
use super::{Dfa, Nfa, span_of};
use crate::errors;
use crate::read::c::{blanks, block, piece, unescape};

/// What the action of a rule returns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Yield {
    /// Nothing: the text is skipped.
    Nothing,
    /// The token of this name, or this character.
    Token(String),
    /// `yytext[0]`, the character that was matched.
    Itself,
}

/// A rule of a LEX file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LexRule {
    /// The pattern, as written.
    pub pattern: String,
    /// What its action returns.
    pub yields: Yield,
}

/// A piece of a scanned text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lexeme {
    /// Its bytes.
    pub span: Range<usize>,
    /// The place of the rule that matched; none for a character that starts no match.
    pub rule: Option<usize>,
}

/// The rules of a LEX file, and the automaton for all their patterns.
pub struct Scanner {
    rules: Vec<LexRule>,
    nfa: Nfa,
    minimal: Dfa,
}

impl Scanner {
    /// Reads a whole LEX file, or only its rules.
    pub fn read(text: &str) -> Result<Self, Diagnostic> {
        let mut reader = Reader { context: Context { text, lex: true, ..Context::default() }, rest: text };
        if text.split(['\n', '\r']).any(|line| line.trim_start().starts_with("%%")) {
            reader.definitions()?;
        }
        let (patterns, rules) = reader.rules()?;
        let nfa = Nfa::thompson(&patterns)?;
        Ok(Self { rules, minimal: Dfa::new(&nfa)?.minimal(), nfa })
    }

    /// The rules, in order.
    pub fn rules(&self) -> &[LexRule] {
        &self.rules
    }

    pub(super) fn nfa(&self) -> &Nfa {
        &self.nfa
    }

    /// The minimal automaton, which is the one that scans.
    pub fn dfa(&self) -> &Dfa {
        &self.minimal
    }

    /// Cuts `text` into lexemes.
    pub fn scan(&self, text: &str) -> Vec<Lexeme> {
        let mut lexemes: Vec<Lexeme> = Vec::new();
        let mut hopeless = FxHashSet::default();
        let mut start = 0;
        while let Some(first) = text[start..].chars().next() {
            let longest = self.longest_match(text, start, &mut hopeless);
            let end = longest.map_or(start + first.len_utf8(), |(end, _)| end);
            lexemes.push(Lexeme { span: start..end, rule: longest.map(|(_, rule)| rule) });
            start = end;
        }
        lexemes
    }

    /// Runs until there is no move, and backs up to the last final state. The places and states passed after that one
    /// are `hopeless`, and no later match goes through them again.
    fn longest_match(
        &self,
        text: &str,
        start: usize,
        hopeless: &mut FxHashSet<(usize, usize)>,
    ) -> Option<(usize, usize)> {
        let mut state = 0;
        let mut longest = None;
        let mut beyond = Vec::new();
        for (offset, character) in text[start..].char_indices() {
            let end = start + offset + character.len_utf8();
            let Some(next) = self.minimal.next(state, character).filter(|&it| !hopeless.contains(&(end, it))) else {
                break;
            };
            state = next;
            beyond.push((end, state));
            if let Some(rule) = self.minimal.states[state].accepts {
                longest = Some((end, rule));
                beyond.clear();
            }
        }
        hopeless.extend(beyond);
        longest
    }
}

/// Whether a line looks like a pattern with an action.
pub(super) fn is_rule(line: &str) -> bool {
    ["return(", "return ", "printf("].iter().any(|code| line.contains(code)) && line.contains([';', '}'])
}

struct Reader<'a> {
    context: Context<'a>,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    fn take_line(&mut self) -> &'a str {
        let (line, rest) = self.rest.split_at(self.rest.find(['\n', '\r']).unwrap_or(self.rest.len()));
        self.rest = rest;
        line
    }

    /// Skips blanks, comments and `%{ ... %}`. False at a `%%`, which is skipped too, or at the end.
    fn next_entry(&mut self) -> Result<bool, Diagnostic> {
        loop {
            self.rest = blanks(self.rest);
            let Some(code) = self.rest.strip_prefix("%{").or(self.rest.strip_prefix("%top{")) else { break };
            let close = if self.rest.starts_with("%{") { "%}" } else { "\n}" };
            let unclosed = || errors::at(span_of(self.context.text, &self.rest[..2]), message!("unclosed-code"));
            self.rest = code.split_once(close).ok_or_else(unclosed)?.1;
        }
        let ends = self.rest.is_empty() || self.rest.starts_with("%%");
        self.rest = self.rest.strip_prefix("%%").unwrap_or(self.rest);
        Ok(!ends)
    }

    fn definitions(&mut self) -> Result<(), Diagnostic> {
        while self.next_entry()? {
            let indented = self.context.text[..span_of(self.context.text, self.rest).start].ends_with([' ', '\t']);
            let line = self.take_line();
            if line.starts_with("%option") {
                self.context.ignore_case |= line.contains("case-insensitive") || line.contains("caseless");
            } else if let Some((name, pattern)) = line.split_once([' ', '\t'])
                && !line.starts_with(['%', '#'])
                // An indented line is C, unless the whole file was pasted with an indent.
                && !(indented && line.trim_end().ends_with([';', '{', '}']) && !line.contains("]"))
            {
                let (regex, _) = self.context.read(pattern.trim_start())?;
                self.context.definitions.insert(name, regex);
            }
        }
        Ok(())
    }

    fn rules(&mut self) -> Result<(Vec<Regex>, Vec<LexRule>), Diagnostic> {
        let (mut patterns, mut written) = (Vec::new(), Vec::new());
        while self.next_entry()? {
            if let Some(rest) = self.rest.strip_prefix("<<EOF>>") {
                self.rest = rest;
                self.action()?;
                continue;
            }
            self.refuse_start_condition()?;
            let (regex, rest) = self.context.read(self.rest)?;
            let pattern = &self.rest[..self.rest.len() - rest.len()];
            self.rest = rest;
            patterns.push(regex);
            written.push((pattern, self.action()?));
        }
        if patterns.is_empty() {
            return Err(Diagnostic::new(message!("no-lex-rules")));
        }
        // The action `|` stands for that of the next rule.
        let mut yields = Yield::Nothing;
        let rules = written.iter().rev().map(|&(pattern, action)| {
            yields = if action.starts_with('|') { yields.clone() } else { returned(action) };
            LexRule { pattern: pattern.into(), yields: yields.clone() }
        });
        let mut rules: Vec<_> = rules.collect();
        rules.reverse();
        Ok((patterns, rules))
    }

    fn refuse_start_condition(&self) -> Result<(), Diagnostic> {
        let Some(inside) = self.rest.strip_prefix('<') else { return Ok(()) };
        let names =
            inside.len() - inside.trim_start_matches(|it: char| it.is_alphanumeric() || "_,*".contains(it)).len();
        if names == 0 || !inside[names..].starts_with('>') {
            return Ok(());
        }
        let span = span_of(self.context.text, &self.rest[..names + 2]);
        Err(errors::at(span, message!("start-condition")).with_help(message!("start-condition.help")))
    }

    /// The rest of the line, and further lines while a brace is open.
    fn action(&mut self) -> Result<&'a str, Diagnostic> {
        let from = self.rest.trim_start_matches([' ', '\t']);
        self.rest = from;
        while let Some(next) = self.rest.chars().next().filter(|it| !"\r\n".contains(*it)) {
            self.rest = match next {
                '{' => {
                    let unclosed =
                        |_| errors::at(span_of(self.context.text, &self.rest[..1]), message!("unclosed-action"));
                    block(self.rest).map_err(unclosed)?.0
                }
                _ => piece(self.rest).map_or(&self.rest[self.rest.len()..], |(rest, _)| rest),
            };
        }
        Ok(&from[..from.len() - self.rest.len()])
    }
}

/// What the last `return` of an action returns. In `return token(ID, place);` that is the name with capitals.
fn returned(action: &str) -> Yield {
    let pieces: Vec<_> = iterator(action, piece).collect();
    let Some(last_return) = pieces.iter().rposition(|piece| *piece == "return") else { return Yield::Nothing };
    let value: Vec<_> = pieces[last_return + 1..].iter().take_while(|piece| ![";", "}"].contains(piece)).collect();
    let value = || value.iter().map(|piece| **piece);
    let names = || value().filter(|piece| piece.starts_with(char::is_alphanumeric));
    let character = value().find_map(|piece| piece.strip_prefix('\'')?.strip_suffix('\'')).map(unescape);
    match character.or(names().rfind(|name| name.contains(char::is_uppercase)).map(String::from)) {
        Some(token) => Yield::Token(token),
        None if names().any(|name| name == "yytext") => Yield::Itself,
        None => names().next_back().map_or(Yield::Nothing, |name| Yield::Token(name.into())),
    }
}
