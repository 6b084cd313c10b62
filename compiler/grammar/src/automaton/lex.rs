//! Reads a LEX file, and scans as LEX would (Fig. 5.37): the longest match wins, and among equals the first rule.
//!
//! The C code is not run. All that is taken from an action is what it returns, and which
//! [start condition](super::conditions) it begins.

use std::ops::Range;

use nom::combinator::iterator;
use rustc_hash::FxHashSet;
use sicpas_base::{Diagnostic, message};

use super::conditions::{Conditions, Guard, Switch};
use super::regex::{Context, Regex, RegexKind};
use super::{CharSet, Dfa, Nfa, span_of};
use crate::errors::{self, NESTING_LIMIT};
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
    switches: Vec<Switch>,
    /// The pattern ends with `$`. It matches the line end too, which is then given back.
    ends_line: bool,
}

/// A piece of a scanned text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lexeme {
    /// Its bytes.
    pub span: Range<usize>,
    /// The place of the rule that matched; none for a character that starts no match.
    pub rule: Option<usize>,
    /// The symbol of the automaton for the start condition that it was found in, if the file has any or has `^`.
    pub entry: Option<usize>,
}

/// The rules of a LEX file, and the automaton for all their patterns.
pub struct Scanner {
    rules: Vec<LexRule>,
    nfa: Nfa,
    minimal: Dfa,
    /// The symbols for each start condition: within a line, and at the start of one.
    entries: Vec<[usize; 2]>,
    warnings: Vec<Diagnostic>,
}

impl Scanner {
    /// Reads a whole LEX file, or only its rules.
    pub fn read(text: &str) -> Result<Self, Diagnostic> {
        let context = Context { text, lex: true, ..Context::default() };
        let mut reader = Reader { context, rest: text, conditions: Conditions::new(text), warnings: Vec::new() };
        if text.split(['\n', '\r']).any(|line| line.trim_start().starts_with("%%")) {
            reader.definitions()?;
        }
        let Rules { patterns, guards, written } = reader.rules()?;
        let nfa = match &reader.conditions.entries(&guards)[..] {
            [] => Nfa::thompson(&patterns)?,
            entries => Nfa::with_entries(&patterns, entries)?,
        };
        let per_condition = if guards.iter().any(|guard| guard.is_anchored) { 2 } else { 1 };
        let entries = nfa.alphabet.entries().chunks(per_condition).map(|it| [it[0], it[per_condition - 1]]).collect();
        let rules = reader.with_actions(&written);
        Ok(Self { rules, minimal: Dfa::new(&nfa)?.minimal(), nfa, entries, warnings: reader.warnings })
    }

    /// What the reader had to assume.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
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
        let mut conditions = Vec::new();
        let mut start = 0;
        while let Some(first) = text[start..].chars().next() {
            let starts_line = start == 0 || text[..start].ends_with('\n');
            let entries = self.entries.get(conditions.last().copied().unwrap_or(0));
            let entry = entries.map(|entries| entries[usize::from(starts_line)]);
            let longest = self.entered(entry).and_then(|state| self.longest_match(text, start, state, &mut hopeless));
            let end = match longest {
                // To give back all of a match would be to find it again for ever.
                Some((end, rule)) if self.rules[rule].ends_line && end > start + 1 => end - 1,
                Some((end, _)) => end,
                None => start + first.len_utf8(),
            };
            let rule = longest.map(|(_, rule)| rule);
            for switch in rule.iter().flat_map(|&rule| &self.rules[rule].switches) {
                switch.apply(&mut conditions);
            }
            lexemes.push(Lexeme { span: start..end, rule, entry });
            start = end;
        }
        lexemes
    }

    /// The states that the automaton passed on a lexeme of `text`.
    pub fn states(&self, text: &str, lexeme: &Lexeme) -> Vec<usize> {
        let mut states = vec![0];
        states.extend(lexeme.entry.and(self.entered(lexeme.entry)));
        for character in text[lexeme.span.clone()].chars() {
            states.extend(self.minimal.next(states[states.len() - 1], character));
        }
        states
    }

    /// The state in which the first character is read, unless no rule is in force.
    fn entered(&self, entry: Option<usize>) -> Option<usize> {
        entry.map_or(Some(0), |entry| self.minimal.states[0].moves[entry])
    }

    /// Runs until there is no move, and backs up to the last final state. The places and states passed after that one
    /// are `hopeless`, and no later match goes through them again.
    fn longest_match(
        &self,
        text: &str,
        start: usize,
        mut state: usize,
        hopeless: &mut FxHashSet<(usize, usize)>,
    ) -> Option<(usize, usize)> {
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
    conditions: Conditions<'a>,
    warnings: Vec<Diagnostic>,
}

/// The parts of each rule.
#[derive(Default)]
struct Rules<'a> {
    patterns: Vec<Regex>,
    guards: Vec<Guard>,
    written: Vec<Written<'a>>,
}

/// The text of a rule.
struct Written<'a> {
    pattern: &'a str,
    ends_line: bool,
    action: &'a str,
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
            } else if line.starts_with('%') {
                self.conditions.declare(line)?;
            } else if let Some((name, pattern)) = line.split_once([' ', '\t'])
                && !line.starts_with('#')
                // An indented line is C, unless the whole file was pasted with an indent.
                && !(indented && line.trim_end().ends_with([';', '{', '}']) && !line.contains("]"))
            {
                let (regex, rest) = self.context.read(pattern.trim_start())?;
                if rest.starts_with('$') {
                    let error =
                        errors::at(span_of(self.context.text, &rest[..1]), message!("context-in-pattern", sign = "$"));
                    return Err(error.with_help(message!("context-in-pattern.help", sign = "$")));
                }
                self.context.definitions.insert(name, regex);
            }
        }
        Ok(())
    }

    fn rules(&mut self) -> Result<Rules<'a>, Diagnostic> {
        let mut rules = Rules::default();
        // In `<A>{ ... }` every rule has the condition.
        let mut scopes: Vec<Vec<usize>> = Vec::new();
        while self.next_entry()? {
            let from = self.rest;
            let (mut conditions, rest) = self.conditions.prefix(from)?;
            let opened = inside_brace(rest).filter(|_| !conditions.is_empty());
            conditions.extend(scopes.last().into_iter().flatten());
            conditions.sort_unstable();
            conditions.dedup();
            if let Some(inside) = opened {
                if scopes.len() == NESTING_LIMIT {
                    return Err(errors::too_deep(span_of(self.context.text, &from[..1])));
                }
                self.rest = inside;
                scopes.push(conditions);
            } else if let Some(after) = rest.strip_prefix('}').filter(|_| !scopes.is_empty()) {
                self.rest = after;
                scopes.pop();
            } else if let Some(action) = rest.strip_prefix("<<EOF>>") {
                self.rest = if inside_brace(action).is_some() { action.trim_start() } else { action };
                self.action()?;
            } else {
                let unanchored = rest.strip_prefix('^');
                let (mut regex, rest) = self.context.read(unanchored.unwrap_or(rest))?;
                let ends_line = rest.starts_with('$');
                if ends_line {
                    regex = RegexKind::Sequence(vec![regex, RegexKind::Set(CharSet::one('\n')).into()]).into();
                }
                self.rest = rest.strip_prefix('$').unwrap_or(rest);
                rules.patterns.push(regex);
                rules.guards.push(Guard { conditions, is_anchored: unanchored.is_some() });
                let pattern = &from[..from.len() - self.rest.len()];
                rules.written.push(Written { pattern, ends_line, action: self.action()? });
            }
        }
        if rules.patterns.is_empty() {
            return Err(Diagnostic::new(message!("no-lex-rules")));
        }
        Ok(rules)
    }

    /// Works out what each action does. The action `|` stands for that of the next rule.
    fn with_actions(&mut self, written: &[Written<'a>]) -> Vec<LexRule> {
        let mut rules: Vec<LexRule> = Vec::new();
        for &Written { pattern, ends_line, action } in written.iter().rev() {
            if let Some(next) = rules.last().filter(|_| action.starts_with('|')) {
                rules.push(LexRule { pattern: pattern.into(), ends_line, ..next.clone() });
                continue;
            }
            let (switches, undecided) = self.conditions.switches(action);
            if let Some(word) = undecided {
                self.warnings
                    .push(errors::at(word, message!("switch-undecided")).with_help(message!("switch-undecided.help")));
            }
            self.warnings.extend(doubt(self.context.text, action));
            rules.push(LexRule { pattern: pattern.into(), yields: returned(action), switches, ends_line });
        }
        self.warnings.reverse();
        rules.reverse();
        rules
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

/// What follows the `{` that comes next, on this line or a later one, unless that starts a name such as `{digit}`.
fn inside_brace(text: &str) -> Option<&str> {
    text.trim_start().strip_prefix('{').filter(|inside| blanks(inside).len() < inside.len())
}

/// A warning if what an action does to the scan depends on its being run.
fn doubt(text: &str, action: &str) -> Option<Diagnostic> {
    let pieces: Vec<_> = iterator(action, piece).collect();
    if let Some(&word) = pieces.iter().find(|piece| ["yyless", "yymore", "unput", "REJECT"].contains(piece)) {
        return Some(errors::at(span_of(text, word), message!("action-not-run", word)));
    }
    let last = pieces.iter().filter(|piece| **piece == "return").skip(1).last()?;
    let earlier = returned(&action[..span_of(action, last).start]);
    (earlier != returned(action)).then(|| errors::at(span_of(text, last), message!("return-undecided")))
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
