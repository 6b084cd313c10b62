//! Random sentences of the grammar, whole and damaged.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use sicpas_compiler::driver;
use sicpas_compiler::syntax::tree::Dialect;
use sicpas_compiler::syntax::{self, Options, Parser, Scanned, grammars};
use sicpas_grammar::{Grammar, Nonterminal, Production, Symbol, lr, parse};

use super::{errors, tree};

/// The rules whose words are keywords only in a unit's own file, so that no single text can use them.
const OF_UNITS: [&str; 8] =
    ["<units>", "<unit>", "<public>", "<exports>", "<export>", "<private>", "<start-up>", "<close-down>"];

struct Writer {
    grammar: Grammar,
    random: TestRng,
    unused: Vec<Production>,
}

impl Writer {
    fn new(grammar: &str) -> Self {
        let grammar = Grammar::read(grammar).unwrap();
        Self {
            unused: grammar.productions().filter(|&it| !OF_UNITS.contains(&grammar.name(grammar[it].left))).collect(),
            grammar,
            random: TestRng::deterministic_rng(RngAlgorithm::XorShift),
        }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn sentence(&mut self) -> Vec<String> {
        let mut words = Vec::new();
        self.expand(self.grammar.start(), 0, &mut words);
        words
    }

    /// The deeper it goes and the more it has written, the more often it takes the shortest alternative.
    fn expand(&mut self, nonterminal: Nonterminal, depth: usize, words: &mut Vec<String>) {
        let alternatives = self.grammar.alternatives(nonterminal).to_vec();
        let production = match self.below(40) < depth + words.len() / 20 {
            true => *alternatives.iter().min_by_key(|&&it| self.weight(it)).unwrap(),
            false => alternatives[self.below(alternatives.len())],
        };
        self.unused.retain(|&other| other != production);
        for symbol in self.grammar[production].right.clone() {
            match (symbol, self.grammar.name(symbol)) {
                (_, "<units>") => {}
                (Symbol::Nonterminal(inner), _) => self.expand(inner, depth + 1, words),
                // An IF before it would take an ELSE for its own.
                (_, "ELSE") if self.grammar.name(nonterminal) == "<otherwise>" => words.push("OTHERWISE".into()),
                (_, "id") => words.push("x".into()),
                (_, "int") => words.push("1".into()),
                (_, "real") => words.push("1.5".into()),
                (_, "string") => words.push("'s'".into()),
                (_, name) => words.push(name.into()),
            }
        }
    }

    fn weight(&self, production: Production) -> usize {
        let rule = &self.grammar[production];
        rule.right.iter().map(|symbol| symbol.nonterminal().map_or(1, |it| if it == rule.left { 100 } else { 4 })).sum()
    }
}

#[test]
fn every_production_of_pascal_parses() {
    let mut writer = Writer::new(grammars::PASCAL);
    let tables = lr::Automaton::new(&syntax::trace(&Scanned::of(""), None).grammar, lr::Method::Lalr).unwrap().tables();
    for _ in 0..600 {
        // `x :` is a label only in a program that has some. That is outside the grammar, and so is `**`.
        let mut words = writer.sentence();
        let heading = words
            .iter()
            .position(|word| ["LABEL", "CONST", "TYPE", "VAR", "PROCEDURE", "FUNCTION", "BEGIN"].contains(&&**word));
        words.insert(heading.unwrap(), "LABEL x;".into());
        let source = words.join(" ").replace("**", "*");
        tree(&source, &Options { dialect: Some(Dialect::Standard), ..Options::default() });

        // The two parsers together find the tree that an LALR parser finds alone.
        let trace = syntax::trace(&Scanned::of(&source), Some(Dialect::Standard));
        let terminals: Vec<_> = trace.tokens.iter().map(|token| token.0).collect();
        assert_eq!(trace.tree(), parse::shift_reduce(&trace.grammar, &tables, &terminals).result, "{source}");
    }
    assert_eq!(writer.unused.iter().map(|&it| writer.grammar.show(it)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_methods_agree_on_any_program_of_the_book() {
    let mut writer = Writer::new(grammars::BOOK);
    for _ in 0..100 {
        let source = writer.sentence().join(" ");
        let usual = tree(&source, &Options::default());
        for parser in [Parser::Precedence, Parser::ShiftReduce, Parser::Descent, Parser::Pratt] {
            assert_eq!(tree(&source, &Options { parser: Some(parser), strict: true, ..Options::default() }), usual);
        }
    }
}

#[test]
fn a_damaged_text_is_refused_with_a_reason_or_compiled() {
    let mut writer = Writer::new(grammars::PASCAL);
    for round in 0..120 {
        let mut words = writer.sentence();
        for _ in 0..3 {
            let (from, to) = (writer.below(words.len()), writer.below(words.len()));
            words[to] = if round % 2 == 0 { words[from].clone() } else { ["", "'", "{", "?", "；"][from % 5].into() };
        }
        // Some are cut down to fragments.
        let first = if round % 3 == 0 { writer.below(words.len()) } else { 0 };
        let source = words[first..words.len() - usize::from(first > 0)].join(if round % 5 == 0 { "\n" } else { " " });
        let (program, diagnostics) = driver::analyse(&Scanned::of(&source), &driver::Options::default());
        assert_eq!(program.is_some(), errors(&source, &diagnostics).is_empty(), "{source}");
        assert!(
            diagnostics
                .iter()
                .all(|it| it.span.is_some_and(|span| span.start <= span.end && span.end as usize <= source.len())),
            "{source}"
        );
        assert!(syntax::lexemes(&Scanned::of(&source)).0.is_sorted_by(|a, b| a.span.end <= b.span.start), "{source}");
    }
}
