//! ANTLR's lexer: the longest match among the rules of the current *mode* wins, and its commands say what becomes of it.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use sicpas_base::{Diagnostic, Span, message};

use super::machine::{Machine, Match, Simulation};
use super::syntax::{Command, DEFAULT_MODE, Rule};
use crate::foreign::{Lexicon, is_sentence};
use crate::parse::Token;
use crate::write::Layout;
use crate::{Grammar, Symbol, errors};

pub(super) struct Lexer {
    /// The name of the grammar.
    name: String,
    /// A rule for each literal of the parser's that has none of its own, and then the rules that were written.
    rules: Vec<Rule>,
    /// How many are for literals.
    literals: usize,
    /// The rules that make tokens in each mode. The first mode is the one to start in.
    modes: IndexMap<String, Vec<usize>>,
    ignores_case: bool,
    machine: Machine,
}

impl Lexer {
    pub(super) fn new(
        name: &str,
        literals: Vec<Rule>,
        written: Vec<Rule>,
        ignores_case: bool,
    ) -> Result<Self, Diagnostic> {
        let (literals, rules) = (literals.len(), [literals, written].concat());
        let mut modes = IndexMap::from([(DEFAULT_MODE.to_owned(), Vec::new())]);
        for (number, rule) in rules.iter().enumerate() {
            modes.entry(rule.mode.clone()).or_default().extend((!rule.is_fragment).then_some(number));
        }
        for command in rules.iter().flat_map(|rule| &rule.alternatives).flat_map(|it| &it.commands) {
            if let Command::Mode(mode) | Command::PushMode(mode) = command
                && !modes.contains_key(&mode.text)
                && mode.text != "0"
            {
                return Err(errors::at(mode.span.clone(), message!("no-such-mode", name = mode.text)));
            }
        }
        Ok(Self {
            name: name.into(),
            machine: Machine::new(&rules, ignores_case)?,
            rules,
            literals,
            modes,
            ignores_case,
        })
    }

    /// Carries out the commands of a match. The current mode is the last of `modes`.
    fn obey(&self, found: Match, modes: &mut Vec<usize>) -> Fate<'_> {
        let rule = &self.rules[found.rule];
        let number = |mode: &str| self.modes.get_index_of(mode).unwrap_or(0);
        let mut fate = Fate::Token(&rule.name.text);
        for command in &rule.alternatives[found.alternative].commands {
            match command {
                Command::Skip => fate = Fate::Skipped,
                Command::More => fate = Fate::Continued,
                Command::Type(token) if fate != Fate::Skipped => fate = Fate::Token(&token.text),
                Command::Type(_) => {}
                Command::PushMode(mode) => modes.push(number(&mode.text)),
                Command::Mode(mode) => {
                    modes.pop();
                    modes.push(number(&mode.text));
                }
                Command::PopMode => _ = modes.pop(),
            }
        }
        fate
    }

    /// A match of no text would come again for ever, unless it leaves the mode.
    fn gets_on(&self, found: Match) -> bool {
        let leaves = |command: &Command| matches!(command, Command::Mode(_) | Command::PushMode(_) | Command::PopMode);
        found.length > 0 || self.rules[found.rule].alternatives[found.alternative].commands.iter().any(leaves)
    }
}

/// What becomes of a match.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate<'l> {
    Token(&'l str),
    Skipped,
    /// It is the start of the next match's token.
    Continued,
}

impl Lexicon for Lexer {
    fn scan(&self, grammar: &Grammar, sentence: &str) -> Result<Vec<Token>, Diagnostic> {
        let terminals: FxHashMap<_, _> = grammar.terminals().map(|it| (grammar.name(it), it)).collect();
        let mut simulation = Simulation::new(&self.machine);
        let starts = self.modes.values().map(|rules| simulation.start(rules)).collect::<Result<Vec<_>, _>>()?;
        let mut modes = Vec::new();
        let mut tokens = Vec::new();
        // Where the token starts, and where its latest match does.
        let (mut start, mut place) = (0, 0);
        while let Some(first) = sentence[place..].chars().next() {
            let (rest, next) = (&sentence[place..], place..place + first.len_utf8());
            let longest = simulation
                .spend(100)
                .and_then(|()| simulation.longest(&starts[modes.last().copied().unwrap_or(0)], rest))
                .map_err(|error| error.at(Span::new(next.clone())))?;
            let Some(found) = longest.filter(|&found| self.gets_on(found)) else {
                // An editor ends the last line of a file, whether or not that is meant.
                if ["\n", "\r\n"].contains(&rest) {
                    break;
                }
                return Err(errors::at(next, message!("no-lexer-rule-matches", character = format!("{first:?}"))));
            };
            place += found.length;
            match self.obey(found, &mut modes) {
                Fate::Continued => continue,
                Fate::Skipped => {}
                Fate::Token(name) => {
                    let unused = || errors::at(start..place, message!("token-in-no-rule", name));
                    tokens.push(Token { terminal: *terminals.get(name).ok_or_else(unused)?, span: start..place });
                }
            }
            start = place;
        }
        if start < place {
            return Err(errors::at(start..place, message!("token-unfinished")));
        }
        // A rule such as `line : text ( NEWLINE | EOF )` may want to see the end.
        if let Some(&terminal) = terminals.get("EOF")
            && !is_sentence(grammar, &tokens)
        {
            tokens.push(Token { terminal, span: sentence.len()..sentence.len() });
        }
        Ok(tokens)
    }

    fn write(&self, grammar: &Grammar, comment: &str) -> String {
        let names = grammar.names_made_of(|name| name.replace('\'', "_tail"), "_");
        let (literals, written) = self.rules.split_at(self.literals);
        let literals: FxHashMap<_, _> = literals.iter().map(|rule| (rule.name.text.as_str(), &rule.written)).collect();
        let spell = |symbol: Symbol| match (symbol, grammar.name(symbol)) {
            (Symbol::Nonterminal(nonterminal), _) => names[nonterminal].clone(),
            (Symbol::Terminal(_), name) => literals.get(name).map_or(name, |literal| literal).to_owned(),
        };
        let mut text = format!("// {comment}\ngrammar {};\n\n", self.name);
        if self.ignores_case {
            text += "options { caseInsensitive = true; }\n\n";
        }
        text += &grammar.write_rules(&Layout { definer: ":", bar: "|", empty: "/* empty */", end: " ;" }, &spell);
        for mode in self.modes.keys() {
            text += &if mode == DEFAULT_MODE { "\n".to_owned() } else { format!("\nmode {mode};\n") };
            for rule in written.iter().filter(|rule| rule.mode == *mode) {
                text.extend([&rule.written, "\n"]);
            }
        }
        text
    }
}
