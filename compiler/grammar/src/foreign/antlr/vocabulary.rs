//! The tokens that parser rules can name.
//!
//! A literal such as `'+'` is the token of a lexer rule that has nothing else, as `PLUS : '+' ;` does. Any other literal
//! is a token of its own, whose rule comes before all that are written. That is why `'if'` wins over `ID`.

use std::ops::Range;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxHashMap, FxHashSet};
use sicpas_base::{Diagnostic, message};

use super::syntax::{Alternative, Atom, Command, DEFAULT_MODE, File, Literal, Rule, is_token_name};
use crate::errors;
use crate::foreign::ebnf::{Budget, Expression};
use crate::read::draft::{Look, Name};

pub(super) struct Vocabulary {
    /// The name of the token for each literal.
    names: FxHashMap<Vec<u32>, String>,
    /// The literals that have no rule, by the names of their tokens.
    implicit: IndexMap<String, Literal>,
    /// The tokens that have a rule or a declaration. With no lexer, that is any which is named.
    defined: FxHashSet<String>,
    /// Those that can reach the parser, which is what `.` stands for.
    visible: IndexSet<String>,
    budget: Budget,
}

impl Vocabulary {
    pub(super) fn new(files: &[File], lexer_rules: &[Rule], parser_rules: &[Rule]) -> Self {
        let mut visible: IndexSet<_> = files.iter().flat_map(|file| &file.tokens).map(|it| it.text.clone()).collect();
        let mut defined: FxHashSet<_> = visible.iter().cloned().chain(["EOF".to_owned()]).collect();
        let mut names = FxHashMap::default();
        for rule in lexer_rules.iter().filter(|rule| !rule.is_fragment) {
            defined.insert(rule.name.text.clone());
            if rule.alternatives.iter().any(keeps_its_type) {
                visible.insert(rule.name.text.clone());
            }
            if let [only] = &rule.alternatives[..]
                && let Expression::Atom(Atom::Literal(literal)) = &only.right
                && !only.commands.iter().any(|command| matches!(command, Command::Type(_)))
            {
                names.entry(literal.codes.clone()).or_insert_with(|| rule.name.text.clone());
            }
        }

        let mut literals = Vec::new();
        let mut words: FxHashSet<_> = parser_rules.iter().map(|rule| &rule.name.text).collect();
        let mut atoms: Vec<_> =
            parser_rules.iter().flat_map(|it| &it.alternatives).flat_map(|it| it.right.atoms()).collect();
        atoms.reverse();
        while let Some(atom) = atoms.pop() {
            match atom {
                Atom::Literal(literal) => literals.push(literal),
                Atom::Not(excepted, _) => atoms.extend(excepted),
                Atom::Class(..) => {}
                Atom::Name(name) => {
                    words.insert(&name.text);
                    if lexer_rules.is_empty() && is_token_name(&name.text) && defined.insert(name.text.clone()) {
                        visible.insert(name.text.clone());
                    }
                }
            }
        }

        let mut implicit = IndexMap::new();
        for literal in literals {
            names.entry(literal.codes.clone()).or_insert_with(|| {
                // The quotes stay where they are needed to see the token, or to tell it from a name.
                let text: Option<String> = literal.codes.iter().map(|&code| char::from_u32(code)).collect();
                let is_clear = |text: &String| {
                    !text.contains(|it: char| it.is_whitespace() || it.is_control() || it == '\'')
                        && !words.contains(text)
                        && !defined.contains(text)
                };
                let name = text.filter(is_clear).unwrap_or_else(|| literal.written.clone());
                implicit.insert(name.clone(), literal.clone());
                name
            });
        }
        visible.extend(implicit.keys().cloned());
        Self { names, implicit, defined, visible, budget: Budget::default() }
    }

    /// What an atom of a parser rule stands for.
    pub(super) fn symbol(&mut self, atom: &Atom) -> Result<Expression<Name>, Diagnostic> {
        let Atom::Not(excepted, span) = atom else { return self.name(atom).map(Expression::Atom) };
        let excepted = excepted.iter().map(|atom| self.name(atom).map(|name| name.text));
        let excepted = excepted.collect::<Result<FxHashSet<_>, _>>()?;
        let mut others = self.visible.iter().filter(|&name| !excepted.contains(name)).peekable();
        if others.peek().is_none() {
            return Err(errors::at(span.clone(), message!("nothing-is-left")));
        }
        self.budget.one_of(others.map(|name| token(name, span)))
    }

    fn name(&self, atom: &Atom) -> Result<Name, Diagnostic> {
        match atom {
            Atom::Name(name) if self.defined.contains(&name.text) => Ok(token(&name.text, &name.span)),
            Atom::Name(name) => Ok(name.clone()),
            Atom::Literal(literal) => Ok(token(&self.names[&literal.codes], &literal.span)),
            Atom::Class(_, span) | Atom::Not(_, span) => Err(errors::at(span.clone(), message!("not-one-character"))),
        }
    }

    /// A lexer rule for each literal that has none.
    pub(super) fn rules_for_literals(self) -> Vec<Rule> {
        let rule = |(name, literal): (String, Literal)| Rule {
            name: token(&name, &literal.span),
            is_fragment: false,
            mode: DEFAULT_MODE.into(),
            ignores_case: None,
            written: literal.written.clone(),
            alternatives: vec![Alternative {
                right: Expression::Atom(Atom::Literal(literal)),
                commands: Vec::new(),
                groups_right: false,
            }],
        };
        self.implicit.into_iter().map(rule).collect()
    }
}

/// Whether what an alternative matches goes to the parser as a token of its own rule.
fn keeps_its_type(alternative: &Alternative) -> bool {
    !alternative.commands.iter().any(|command| matches!(command, Command::Skip | Command::More | Command::Type(_)))
}

fn token(name: &str, span: &Range<usize>) -> Name {
    Name { text: name.into(), look: Look::Quoted, span: span.clone() }
}
