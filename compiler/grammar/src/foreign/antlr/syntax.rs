//! Reads one file of ANTLR 4, by recursive descent.
//!
//! ```text
//! file        ::= [ "lexer" | "parser" ] "grammar" name ";" { declaration | rule }
//! rule        ::= [ "fragment" ] name ":" alternative { "|" alternative } ";"
//! alternative ::= { element } [ "->" command { "," command } ] [ "#" label ]
//! element     ::= [ label ( "=" | "+=" ) ] atom [ ( "?" | "*" | "+" ) [ "?" ] ]  |  "{" code "}" [ "?" ]
//! atom        ::= name | literal | literal ".." literal | "[" set "]" | "." | "~" atom | "(" alternatives ")"
//! ```
//!
//! A rule whose name starts with a capital belongs to the lexer. Labels, arguments and code are for the program that ANTLR
//! writes, and are passed over.

use std::ops::Range;

use sicpas_base::{Diagnostic, Message, message};

use super::class::{self, Class};
use crate::errors;
use crate::foreign::cursor::Cursor;
use crate::foreign::ebnf::{Count, Expression};
use crate::read::c::{blanks, block, literal, piece};
use crate::read::draft::Name;

pub(super) const DEFAULT_MODE: &str = "DEFAULT_MODE";

pub(super) type Right = Expression<Atom>;

#[derive(Clone, Debug)]
pub(super) enum Atom {
    /// The name of a rule or a token, or `EOF`.
    Name(Name),
    Literal(Literal),
    /// `[a-z]` or `'a'..'z'`.
    Class(Class, Range<usize>),
    /// Any character, or in a parser rule any token, but these. `.` excepts none.
    Not(Vec<Atom>, Range<usize>),
}

#[derive(Clone, Debug)]
pub(super) struct Literal {
    /// As in the file, with its quotes.
    pub written: String,
    /// Its code points, among which ANTLR allows the halves of a UTF-16 pair.
    pub codes: Vec<u32>,
    pub span: Range<usize>,
}

/// What the lexer does when an alternative has matched.
#[derive(Clone, Debug)]
pub(super) enum Command {
    /// `skip`, or a channel that the parser does not read.
    Skip,
    /// The text starts the next token.
    More,
    Type(Name),
    Mode(Name),
    PushMode(Name),
    PopMode,
}

#[derive(Clone, Debug)]
pub(super) struct Alternative {
    pub right: Right,
    pub commands: Vec<Command>,
    /// It has `<assoc=right>`.
    pub groups_right: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Rule {
    pub name: Name,
    pub is_fragment: bool,
    pub mode: String,
    /// Its own option `caseInsensitive`.
    pub ignores_case: Option<bool>,
    pub alternatives: Vec<Alternative>,
    /// All of it, as in the file.
    pub written: String,
}

#[derive(Default)]
pub(super) struct File {
    pub name: String,
    pub imports: Vec<Name>,
    /// The lexer grammar that the option `tokenVocab` names.
    pub vocabulary: Option<Name>,
    pub ignores_case: bool,
    /// The tokens that are declared without a rule.
    pub tokens: Vec<Name>,
    pub rules: Vec<Rule>,
    pub actions: Vec<Range<usize>>,
    pub predicates: Vec<Range<usize>>,
}

pub(super) fn is_token_name(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

/// `start` is the place of the text among all the files.
pub(super) fn read(text: &str, start: usize) -> Result<File, Diagnostic> {
    let mut reader =
        Reader { cursor: Cursor::new("ANTLR 4", blanks, text, start), file: File::default(), in_lexer: false };
    _ = reader.keyword("lexer") || reader.keyword("parser");
    if !reader.keyword("grammar") {
        return Err(reader.cursor.expected(Message::code("grammar")));
    }
    reader.file.name = reader.name()?.text;
    reader.cursor.expect(";")?;
    let mut mode = DEFAULT_MODE.to_owned();
    while reader.cursor.peek().is_some() {
        reader.declaration(&mut mode)?;
    }
    Ok(reader.file)
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    file: File,
    /// In a lexer rule `[` opens a set, and in a parser rule arguments.
    in_lexer: bool,
}

impl Reader<'_> {
    fn name(&mut self) -> Result<Name, Diagnostic> {
        self.cursor.count(1)?;
        self.cursor.name("_").ok_or_else(|| self.cursor.expected(message!("class-name")))
    }

    /// Takes a word, unless it is the name of the rule that starts here.
    fn keyword(&mut self, word: &str) -> bool {
        let mut ahead = self.cursor.clone();
        let is_next = ahead.name("_").is_some_and(|name| name.text == word) && !ahead.sees(":");
        if is_next {
            self.cursor = ahead;
        }
        is_next
    }

    fn declaration(&mut self, mode: &mut String) -> Result<(), Diagnostic> {
        if self.keyword("options") {
            for (option, value) in self.options()? {
                match option.text.as_str() {
                    "tokenVocab" => self.file.vocabulary = Some(value),
                    "caseInsensitive" => self.file.ignores_case = value.text == "true",
                    _ => {}
                }
            }
        } else if self.keyword("import") {
            while !self.cursor.eat(";") {
                let name = self.name()?;
                if !self.cursor.eat("=") {
                    self.file.imports.push(name);
                    self.cursor.eat(",");
                }
            }
        } else if self.keyword("tokens") {
            self.cursor.expect("{")?;
            while !self.cursor.eat("}") {
                let token = self.name()?;
                self.file.tokens.push(token);
                self.cursor.eat(",");
            }
        } else if self.keyword("channels") {
            self.code()?;
        } else if self.keyword("mode") {
            *mode = self.name()?.text;
            self.cursor.expect(";")?;
        } else if self.cursor.sees("@") {
            self.named_action()?;
        } else {
            let rule = self.rule(mode)?;
            self.file.rules.push(rule);
        }
        Ok(())
    }

    /// `{ name = value; ... }`
    fn options(&mut self) -> Result<Vec<(Name, Name)>, Diagnostic> {
        let mut options = Vec::new();
        self.cursor.expect("{")?;
        while !self.cursor.eat("}") {
            let option = self.name()?;
            self.cursor.expect("=")?;
            let start = self.cursor.here();
            let text = self.cursor.take_while(|it| it != ';' && it != '}').trim().trim_matches('\'').to_owned();
            options.push((option.clone(), Name { text, span: self.cursor.since(start), ..option }));
            self.cursor.expect(";")?;
        }
        Ok(options)
    }

    /// `@header { ... }` or `@lexer::members { ... }`
    fn named_action(&mut self) -> Result<(), Diagnostic> {
        self.cursor.expect("@")?;
        self.name()?;
        if self.cursor.eat("::") {
            self.name()?;
        }
        let action = self.code()?;
        self.file.actions.push(action);
        Ok(())
    }

    /// Passes over code in braces, and returns the place of the first brace.
    fn code(&mut self) -> Result<Range<usize>, Diagnostic> {
        let opener = self.cursor.here()..self.cursor.here() + 1;
        if !self.cursor.sees("{") {
            return Err(self.cursor.expected(Message::code("{")));
        }
        let (_, code) = block(self.cursor.rest).map_err(|_| unclosed(opener.start, "{"))?;
        self.cursor.take(code.len() + 2);
        self.cursor.count(1)?;
        Ok(opener)
    }

    /// Passes over `[int n]` or `<assoc=right>`, if that is next, and returns it.
    fn annotation(&mut self, opener: char, closer: char) -> Result<String, Diagnostic> {
        let start = self.cursor.here();
        if self.cursor.peek() != Some(opener) {
            return Ok(String::new());
        }
        let mut rest = self.cursor.rest;
        let mut depth = 0;
        while let Some(next) = rest.chars().next() {
            rest = match next {
                '{' => block(rest).map_err(|_| unclosed(start, &opener.to_string()))?.0,
                _ => piece(rest).map_or("", |(after, _)| after),
            };
            depth += i32::from(next == opener) - i32::from(next == closer);
            if depth == 0 {
                return Ok(self.cursor.take(self.cursor.rest.len() - rest.len()).split_whitespace().collect());
            }
        }
        Err(unclosed(start, &opener.to_string()))
    }

    fn rule(&mut self, mode: &str) -> Result<Rule, Diagnostic> {
        let (start, from) = (self.cursor.here(), self.cursor.rest);
        let is_fragment = self.keyword("fragment");
        while ["public", "private", "protected"].iter().any(|word| self.keyword(word)) {}
        let name = self.name().map_err(|_| self.cursor.expected(message!("a-rule")))?;
        self.in_lexer = is_token_name(&name.text);
        let ignores_case = self.prequel()?;
        self.cursor.expect(":")?;
        let alternatives = self.alternatives()?;
        self.cursor.expect(";")?;
        let written = from[..self.cursor.since(start).len()].to_owned();
        while self.keyword("catch") || self.keyword("finally") {
            self.annotation('[', ']')?;
            self.code()?;
        }
        Ok(Rule { name, is_fragment, mode: mode.into(), ignores_case, alternatives, written })
    }

    /// Reads what stands between a rule's name and its colon, and returns its option `caseInsensitive`.
    fn prequel(&mut self) -> Result<Option<bool>, Diagnostic> {
        let mut ignores_case = None;
        loop {
            self.annotation('[', ']')?;
            if self.keyword("options") {
                let option = self.options()?.into_iter().find(|(option, _)| option.text == "caseInsensitive");
                ignores_case = option.map(|(_, value)| value.text == "true");
            } else if self.keyword("throws") {
                self.cursor.take_while(|it| it.is_alphanumeric() || "_., ".contains(it));
            } else if self.cursor.sees("@") {
                self.named_action()?;
            } else if !self.keyword("returns") && !self.keyword("locals") {
                return Ok(ignores_case);
            }
        }
    }

    fn alternatives(&mut self) -> Result<Vec<Alternative>, Diagnostic> {
        let mut alternatives = vec![self.alternative()?];
        while self.cursor.eat("|") {
            alternatives.push(self.alternative()?);
        }
        Ok(alternatives)
    }

    fn alternative(&mut self) -> Result<Alternative, Diagnostic> {
        self.cursor.count(1)?;
        let groups_right = self.annotation('<', '>')?.contains("assoc=right");
        let mut elements = Vec::new();
        while self.cursor.peek().is_some_and(|next| next.is_alphabetic() || "'[.~({".contains(next)) {
            elements.extend(self.element()?);
        }
        let mut commands = Vec::new();
        if self.in_lexer && !self.cursor.is_in_brackets() && self.cursor.eat("->") {
            commands.extend(self.command()?);
            while self.cursor.eat(",") {
                commands.extend(self.command()?);
            }
        }
        if self.cursor.eat("#") {
            self.name()?;
        }
        if ["->", "=>", "^", "!"].iter().any(|sign| self.cursor.sees(sign)) {
            return Err(self.cursor.expected(Message::code(";")).with_help(message!("antlr-3")));
        }
        Ok(Alternative { right: Expression::sequence(elements), commands, groups_right })
    }

    fn command(&mut self) -> Result<Option<Command>, Diagnostic> {
        let command = self.name()?;
        let mut operand = None;
        if self.cursor.eat("(") {
            let start = self.cursor.here();
            let text = self.cursor.take_while(|it| it.is_alphanumeric() || it == '_').to_owned();
            operand = Some(Name { text, span: self.cursor.since(start), ..command.clone() });
            self.cursor.expect(")")?;
        }
        Ok(Some(match (command.text.as_str(), operand) {
            ("channel", Some(channel)) if ["0", "DEFAULT_TOKEN_CHANNEL"].contains(&channel.text.as_str()) => {
                return Ok(None);
            }
            ("skip", None) | ("channel", Some(_)) => Command::Skip,
            ("more", None) => Command::More,
            ("popMode", None) => Command::PopMode,
            ("type", Some(token)) => Command::Type(token),
            ("mode", Some(mode)) => Command::Mode(mode),
            ("pushMode", Some(mode)) => Command::PushMode(mode),
            _ => return Err(errors::at(self.cursor.since(command.span.start), message!("unknown-lexer-command"))),
        }))
    }

    /// An action or a predicate is no part of the right side.
    fn element(&mut self) -> Result<Option<Right>, Diagnostic> {
        if self.cursor.sees("{") {
            let code = self.code()?;
            if self.cursor.eat("?") { &mut self.file.predicates } else { &mut self.file.actions }.push(code);
            self.annotation('<', '>')?;
            return Ok(None);
        }
        let mut ahead = self.cursor.clone();
        if ahead.name("_").is_some() && !ahead.sees("=>") && (ahead.eat("=") || ahead.eat("+=")) {
            self.cursor = ahead;
        }
        let operand = if self.cursor.eat("(") { self.group()? } else { Expression::Atom(self.atom()?) };
        let signs = [("?", Count::OPTIONAL), ("*", Count::ANY), ("+", Count::SOME)];
        Ok(Some(match signs.into_iter().find(|(sign, _)| self.cursor.eat(sign)) {
            Some((_, count)) => operand.repeated(Count { is_lazy: self.cursor.eat("?"), ..count }),
            None => operand,
        }))
    }

    fn group(&mut self) -> Result<Right, Diagnostic> {
        self.cursor.open()?;
        if self.keyword("options") {
            self.options()?;
        }
        self.cursor.eat(":");
        let alternatives = self.alternatives()?.into_iter().map(|alternative| alternative.right).collect();
        self.cursor.close(")")?;
        Ok(Expression::choice(alternatives))
    }

    fn atom(&mut self) -> Result<Atom, Diagnostic> {
        let start = self.cursor.here();
        let mut excepted = Vec::new();
        if self.cursor.eat(".") {
            self.annotation('<', '>')?;
        } else if !self.cursor.eat("~") {
            return self.member();
        } else if self.cursor.eat("(") {
            excepted.push(self.member()?);
            while self.cursor.eat("|") {
                excepted.push(self.member()?);
            }
            self.cursor.expect(")")?;
        } else {
            excepted.push(self.member()?);
        }
        self.cursor.count(1)?;
        Ok(Atom::Not(excepted, self.cursor.since(start)))
    }

    /// An atom that may follow a `~`.
    fn member(&mut self) -> Result<Atom, Diagnostic> {
        let start = self.cursor.here();
        let atom = match self.cursor.peek() {
            Some('[') if self.in_lexer => {
                let length = class::length_of_set(self.cursor.rest).ok_or_else(|| unclosed(start, "["))?;
                let set = self.cursor.take(length);
                self.cursor.count(1)?;
                Atom::Class(class::read_set(set, start)?, self.cursor.since(start))
            }
            Some('\'') => {
                let first = self.literal()?;
                if self.in_lexer && self.cursor.eat("..") {
                    match (&first.codes[..], &self.literal()?.codes[..]) {
                        (&[first], &[last]) if first <= last => {
                            Atom::Class(Class::Range(first, last), self.cursor.since(start))
                        }
                        _ => return Err(errors::at(self.cursor.since(start), message!("range-not-of-characters"))),
                    }
                } else {
                    Atom::Literal(first)
                }
            }
            Some(letter) if letter.is_alphabetic() => {
                let name = self.name()?;
                if !self.in_lexer && !is_token_name(&name.text) {
                    self.annotation('[', ']')?;
                }
                Atom::Name(name)
            }
            _ => return Err(self.cursor.expected(message!("an-element"))),
        };
        self.annotation('<', '>')?;
        Ok(atom)
    }

    fn literal(&mut self) -> Result<Literal, Diagnostic> {
        let start = self.cursor.here();
        if !self.cursor.sees("'") {
            return Err(self.cursor.expected(message!("a-character")));
        }
        let (_, written) = literal(self.cursor.rest).map_err(|_| unclosed(start, "'"))?;
        self.cursor.take(written.len());
        self.cursor.count(1 + written.len() / 20)?;
        let codes = class::read_literal(written, start)?;
        Ok(Literal { written: written.into(), codes, span: self.cursor.since(start) })
    }
}

fn unclosed(place: usize, opener: &str) -> Diagnostic {
    errors::at(place..place + 1, message!("never-closed", opener))
}
