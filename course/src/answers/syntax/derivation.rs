//! A derivation: from the start symbol to the sentence, one rule at a time.
//!
//! It may be leftmost or rightmost, and an answer may have both. It is a table, or forms with `=>` between them.

use sicpas_base::{Message, message};
use sicpas_grammar::parse::{Node, Tree};
use sicpas_grammar::{Nonterminal, Symbol};

use super::parts::{self, first_line, written_lines};
use super::rules::{self, Citation, has_rule};
use super::sequence::Comparison;
use super::vocabulary::{Sense, Vocabulary, Word, agree, no_such_symbol};
use crate::answers::verdict::{Mistake, Verdict};
use crate::answers::{Answer, Checker, worksheet};
use crate::failure::Outcome;
use crate::page::Page;
use crate::table::Table;
use crate::views::parsing::{Derivation, Sentence};

const DERIVES: [&str; 4] = ["==>", "=>", "⇒", "⟹"];
const PLAIN_ARROWS: [&str; 2] = ["->", "→"];
const ORDERS: [Derivation; 2] = [Derivation::Leftmost, Derivation::Rightmost];

pub(super) struct Derivations {
    vocabulary: Vocabulary,
    /// One for each of [`ORDERS`].
    keys: Vec<Table>,
    /// The tokens that are derived.
    tokens: Vec<Word>,
    /// Whether the sentence has no other tree.
    is_only: bool,
}

/// A sentential form.
struct Form {
    row: usize,
    words: Vec<Word>,
    /// What is said of the rule that led to it.
    rule: String,
}

impl Form {
    fn symbols(&self) -> Option<Vec<Symbol>> {
        self.words.iter().map(Word::symbol).collect()
    }
}

impl Derivations {
    pub(super) fn new(sentence: &Sentence, tree: &Tree, is_only: bool) -> Outcome<Self> {
        let keys = Page::tables_of(|page| ORDERS.into_iter().try_for_each(|it| sentence.derivation(tree, it, page)))?;
        let vocabulary = Vocabulary::of_sentence(sentence);
        let mut tokens = Vec::new();
        let mut pending = vec![tree.root()];
        while let Some(place) = pending.pop() {
            pending.extend(tree.nodes[place].children().iter().rev());
            if let Node::Leaf { terminal, token } = tree.nodes[place] {
                let text = vocabulary.spellings[token].clone();
                tokens.push(Word { sense: Sense::Symbol(terminal.into()), spelling: Some(text.clone()), text });
            }
        }
        Ok(Self { vocabulary, keys, tokens, is_only })
    }

    /// Whether an answer is a derivation, and not something else that a parse may be shown by.
    pub(super) fn is_in(&self, answer: &Answer) -> bool {
        answer.headed_table(&self.keys[0], &["form"]).is_some()
            || answer.lines().any(|(_, text)| DERIVES.iter().any(|arrow| text.contains(arrow)))
    }

    fn words(&self, text: &str) -> Vec<Word> {
        let mut words = self.vocabulary.words(text);
        words.retain(|word| word.sense != Sense::Empty && word.sense != Sense::END);
        words
    }

    /// The line, the text and the rule of each form.
    fn written(&self, answer: &Answer) -> Vec<(u32, String, String)> {
        let mut written = Vec::new();
        let both = self.keys[0].clone().with_rows(self.keys[1].rows.clone());
        let tables = parts::tables(answer, &both, "form");
        let orders = [vec!["step", "form", "rule"], vec!["step", "form"]];
        let is_numbered = |table: &_| parts::is_numbered(table, "step");
        let bare = || answer.bare_table(&self.keys[0], &orders).filter(|it| !self.is_in(answer) && is_numbered(it));
        let tables = if tables.is_empty() { Vec::from_iter(bare()) } else { tables };
        for table in &tables {
            for row in table.rows.iter().filter(|row| !table.cell(row, "form").is_empty()) {
                let form = table.cell(row, "form");
                let form = DERIVES.iter().find_map(|arrow| form.strip_prefix(arrow)).unwrap_or(form);
                written.push((row.line, form.to_owned(), table.cell(row, "rule").to_owned()));
            }
        }
        if !tables.is_empty() {
            return written;
        }
        let arrows: &[&str] = if self.is_in(answer) { &DERIVES } else { &PLAIN_ARROWS };
        for (line, text) in written_lines(answer) {
            let parted = arrows.iter().fold(text.clone(), |text, arrow| text.replace(arrow, "\n"));
            let words = self.vocabulary.words(&text);
            let unknown = words.iter().filter(|word| word.sense == Sense::Unknown).count();
            let is_title = parted == text && unknown > 0 && (written.is_empty() || 2 * unknown >= words.len());
            for form in parted.lines().map(str::trim).filter(|form| !form.is_empty() && !is_title) {
                let bare = rules::without_rule_number(form);
                written.push((line, bare.to_owned(), form[bare.len()..].trim().to_owned()));
            }
        }
        written
    }

    /// Each derivation of an answer. The start symbol alone begins one, and is supplied if it is left out.
    fn read(&self, answer: &Answer) -> Outcome<Vec<Vec<Form>>> {
        let start = self.words(&self.keys[0].rows[0][1].to_string());
        let mut derivations: Vec<Vec<Form>> = Vec::new();
        for (row, (line, text, rule)) in (1..).zip(self.written(answer)) {
            let words = self.words(&text);
            if let Some(word) = words.iter().find(|word| word.sense == Sense::Unknown) {
                return Err(answer.unreadable(line, no_such_symbol(&word.text)));
            }
            let (is_start, form) = (agree(&words, &start), Form { row, words, rule });
            match derivations.last_mut() {
                Some(forms) if !is_start => forms.push(form),
                _ if is_start => derivations.push(vec![form]),
                _ => derivations.push(vec![Form { row, words: start.clone(), rule: String::new() }, form]),
            }
        }
        if derivations.is_empty()
            && !self.is_in(answer)
            && let Some(line) = first_line(answer)
        {
            let help = message!("no-derivation-in-answer.help");
            return Err(answer.unreadable(line, message!("no-derivation-in-answer")).with_help(help));
        }
        Ok(derivations)
    }

    /// The nonterminal at `place` in one form, and what the next has for it, if that is a step by some rule.
    fn step_at(&self, before: &[Symbol], place: usize, after: &[Symbol]) -> Option<(Nonterminal, Vec<Symbol>)> {
        let left = before[place].nonterminal()?;
        let right = after.strip_prefix(&before[..place])?.strip_suffix(&before[place + 1..])?;
        has_rule(&self.vocabulary.grammar, left, right).then(|| (left, right.to_vec()))
    }

    fn step(&self, before: &Form, after: &Form, order: Derivation) -> Option<(Nonterminal, Vec<Symbol>)> {
        let before = before.symbols()?;
        let mut places = (0..before.len()).filter(|&place| before[place].nonterminal().is_some());
        let place = if order == Derivation::Leftmost { places.next() } else { places.next_back() }?;
        self.step_at(&before, place, &after.symbols()?)
    }

    /// Why a form does not follow from the one before it.
    fn explain(&self, before: &Form, after: &Form, order: Derivation) -> Message {
        let (symbols, next) = (before.symbols().unwrap_or_default(), after.symbols().unwrap_or_default());
        if let Some((left, right)) = self.step(before, after, order) {
            let (nonterminal, right) = (self.vocabulary.name(left), self.vocabulary.grammar.spell(&right));
            message!("derivation-astray", nonterminal, right)
        } else if (0..symbols.len()).any(|place| self.step_at(&symbols, place, &next).is_some()) {
            message!("derivation-order")
        } else {
            message!("derivation-no-rule")
        }
    }

    /// Judges one derivation as being in one order. It also says how many forms come before the first mistake.
    fn judge(&self, forms: &[Form], key: &Table, order: Derivation) -> (usize, Verdict) {
        let expected: Vec<Vec<Word>> = parts::column(key, "form").iter().map(|form| self.words(form)).collect();
        let comparison =
            Comparison::new(forms.len(), expected.len(), |one, other| agree(&forms[one].words, &expected[other]));
        let sound = if self.is_only || comparison.is_same() {
            comparison.prefix
        } else {
            1 + forms.array_windows().take_while(|[before, after]| self.step(before, after, order).is_some()).count()
        };
        let last = &forms[forms.len() - 1];
        let mistake = if let Some(form) = forms.get(sound) {
            Mistake::in_cell(form.row, "form", self.explain(&forms[sound.max(1) - 1], form, order))
        } else if !agree(&last.words, &self.tokens) || self.is_only && !comparison.is_same() {
            Mistake::in_cell(last.row, "form", message!("derivation-unfinished"))
        } else if let Some(form) = self.wrong_rule(forms, key, order, comparison.is_same()) {
            Mistake::in_cell(form.row, "rule", message!("derivation-rule", rule = form.rule))
        } else {
            return (usize::MAX, Verdict::right());
        };
        // The first form is given.
        (sound, Verdict::partly(comparison.common.saturating_sub(1), comparison.longer - 1, mistake))
    }

    /// A rule may stand beside the form that it makes, or beside the one that it is used on.
    fn wrong_rule<'a>(&self, forms: &'a [Form], key: &Table, order: Derivation, is_key: bool) -> Option<&'a Form> {
        let grammar = &self.vocabulary.grammar;
        let shown = parts::column(key, "rule");
        let productions = rules::shown_in(grammar, &shown);
        let used = |step: usize| {
            if is_key {
                return *productions.get(step)?;
            }
            let (left, right) = self.step(forms.get(step.checked_sub(1)?)?, forms.get(step)?, order)?;
            grammar.alternatives(left).iter().copied().find(|&production| grammar[production].right == right)
        };
        let first_wrong = |offset: usize| {
            forms.iter().enumerate().position(|(step, form)| {
                let is_named = |production| Citation::read(&self.vocabulary, &form.rule).names(grammar, production);
                let is_shown = is_key && shown.get(step + offset) == Some(&form.rule);
                !form.rule.is_empty() && !is_shown && !used(step + offset).map_or(!is_key, is_named)
            })
        };
        Some(&forms[first_wrong(0)?.max(first_wrong(1)?)])
    }
}

impl Checker for Derivations {
    fn key(&self) -> Table {
        self.keys[0].clone()
    }

    fn blank(&self) -> Table {
        worksheet::empty(self.key())
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let derivations = self.read(answer)?;
        if derivations.is_empty() {
            return Ok(Verdict::untouched());
        }
        for forms in &derivations {
            let [(left_reach, leftmost), (right_reach, rightmost)] =
                [0, 1].map(|it| self.judge(forms, &self.keys[it], ORDERS[it]));
            let verdict = if left_reach >= right_reach { leftmost } else { rightmost };
            if !verdict.is_right() {
                return Ok(verdict);
            }
        }
        Ok(Verdict::right())
    }
}
