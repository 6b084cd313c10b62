//! The trace of a parser, as in Figs. 5.13, 5.14 and 5.16.
//!
//! The actions are the parse, so they are what earns the score. The other columns follow from them: what is written
//! there must be right, but only up to the first wrong action, and a column that goes wrong costs once.

mod action;
mod columns;
mod reasons;

use sicpas_base::message;
use sicpas_grammar::Production;

use self::action::Verb;
use self::columns::Numbering;
use super::matrix::relations;
use super::parts;
use super::rules::{self, Citation};
use super::sequence::Comparison;
use super::vocabulary::{Sense, Vocabulary, Word, no_such_symbol};
use crate::answers::meaning::words;
use crate::answers::read::Filled;
use crate::answers::verdict::{Mistake, Verdict};
use crate::answers::{Answer, Checker, worksheet};
use crate::failure::Outcome;
use crate::table::Table;

/// What may stand after `shift` and says nothing.
const FILLERS: [&str; 6] = ["and", "go", "goto", "to", "state", "token"];

/// What a row may say that only shows the parser before its first step.
const BEFORE_FIRST: [&str; 6] = ["start", "initial", "预备", "預備", "初始", "初始化"];

/// A longer text is an action only if the key has it.
const LONGEST_ACTION: usize = 1_000;

pub(super) struct Trace {
    vocabulary: Vocabulary,
    table: Table,
}

/// A row that has an action.
struct Step {
    row: usize,
    /// By the columns of the key.
    cells: Vec<String>,
    /// The action, without its blanks.
    text: String,
    /// A production alone has none.
    verb: Option<Verb>,
    /// What follows the verb.
    object: String,
    citation: Citation,
    /// The token that follows the verb.
    token: Option<Word>,
}

/// A step of the key, and what it is about.
struct Expected {
    step: Step,
    production: Option<Production>,
    next_token: Option<Word>,
}

impl Trace {
    /// The checker of the tables that have actions, if there are any. They are one trace, in order.
    pub(super) fn new(vocabulary: Vocabulary, tables: Vec<Table>) -> Option<Self> {
        let mut traces = tables.into_iter().filter(|table| table.keys().any(|key| key == "action"));
        let first = Table { notes: Vec::new(), ..traces.next()? };
        Some(Self { vocabulary, table: first.with_rows(traces.flat_map(|table| table.rows)) })
    }

    /// Whether an answer is a trace, and not something else that a parse may be shown by.
    pub(super) fn is_in(&self, answer: &Answer) -> bool {
        answer.headed_table(&self.table, &["action"]).is_some()
    }

    fn cell<'a>(&self, step: &'a Step, column: &str) -> &'a str {
        self.table.keys().position(|key| key == column).map_or("", |place| &step.cells[place])
    }

    fn step(&self, row: usize, cells: Vec<String>, action: &str) -> Step {
        let (verb, object) = action::read(action).map_or((None, action), |(verb, object)| (Some(verb), object));
        let cites = matches!(verb, None | Some(Verb::Reduce | Verb::Expand));
        let citation = if cites { Citation::read(&self.vocabulary, object) } else { Citation::default() };
        let mut token = None;
        if matches!(verb, Some(Verb::Shift | Verb::Match)) {
            let named: Vec<&str> = object.split(' ').filter(|word| !FILLERS.contains(word)).collect();
            let is_token = |word: &Word| word.symbol().is_some() && !word.is_numeral();
            let mut found = self.vocabulary.words(&named.join(" "));
            // A comma or a bracket after a token, or round a state, is punctuation.
            found.retain(|word| object.len() == 1 || !["(", ")", ","].contains(&word.text.as_str()));
            token = found.into_iter().find(is_token);
        }
        Step { row, cells, text: words(action), verb, object: object.to_owned(), citation, token }
    }

    fn expected(&self) -> Vec<Expected> {
        let columns: Vec<Vec<String>> = self.table.keys().map(|key| parts::column(&self.table, key)).collect();
        let actions = parts::column(&self.table, "action");
        let productions = rules::shown_in(&self.vocabulary.grammar, &actions);
        let expected = |(row, production): (usize, Option<Production>)| {
            let step = self.step(row, columns.iter().map(|column| column[row].clone()).collect(), &actions[row]);
            let next_token = self.vocabulary.words(self.cell(&step, "input")).into_iter().next();
            Expected { step, production, next_token }
        };
        productions.into_iter().enumerate().map(expected).collect()
    }

    fn read(&self, answer: &Answer, expected: &[Expected]) -> Outcome<Vec<Step>> {
        let mut tables = parts::tables(answer, &self.table, "action");
        if tables.is_empty() {
            let key = self.key();
            let shown: Vec<&str> = key.keys().collect();
            let plain = vec!["step", shown[1], "input", "action"];
            let mut orders = vec![shown.clone(), shown[1..].to_vec(), plain.clone(), plain[1..].to_vec()];
            if shown.contains(&"relation") {
                let related = vec!["step", "stack", "relation", "input", "action"];
                orders.splice(0..0, [related[1..].to_vec(), related]);
            }
            orders.extend([self.table.keys().collect(), vec!["step", "action"], vec!["action"]]);
            // Several orders have the same number of columns, and only one puts the actions in their place.
            let has_actions = |table: &Filled| {
                table.rows.iter().any(|row| action::read(&action::in_english(table.cell(row, "action"))).is_some())
            };
            let has_relations =
                |table: &Filled| table.rows.iter().all(|row| relations(table.cell(row, "relation")).is_some());
            let bare = orders
                .iter()
                .filter_map(|order| answer.bare_table(&self.table, std::slice::from_ref(order)))
                .find(|table| has_actions(table) && (!table.has("relation") || has_relations(table)));
            tables.push(bare.map_or_else(|| answer.table(&self.table, &["action"], std::slice::from_ref(&shown)), Ok)?);
        }
        let cites_rules = expected.iter().any(|it| it.production.is_some());
        let (mut steps, mut renamed) = (Vec::new(), None);
        for (row, (table, entry)) in (1..).zip(tables.iter().flat_map(|it| it.rows.iter().map(move |row| (it, row)))) {
            let action = table.cell(entry, "action");
            if action.is_empty() || action == "-" || BEFORE_FIRST.contains(&action.to_lowercase().as_str()) {
                continue;
            }
            let step = self.step(row, entry.cells.clone(), &action::in_english(&action.replace('\n', " ")));
            let is_known = (step.verb.is_some() || step.citation.is_readable()) && action.len() <= LONGEST_ACTION;
            if !is_known && expected.iter().all(|it| it.step.text != step.text) {
                let help = message!("no-such-action.help");
                return Err(answer.unreadable(entry.line, message!("no-such-action", action)).with_help(help));
            }
            renamed = renamed.or(self.unknown_nonterminal(&step).map(|name| (entry.line, no_such_symbol(name))));
            steps.push(step);
        }
        match renamed.filter(|_| cites_rules && steps.iter().all(|step| !step.citation.is_readable())) {
            Some((line, problem)) => Err(answer.unreadable(line, problem)),
            None => Ok(steps),
        }
    }

    /// The `F` of `reduce F -> id`, if the grammar has none. The student may have meant it for `<factor>`.
    fn unknown_nonterminal<'a>(&self, step: &'a Step) -> Option<&'a str> {
        let (left, _) = rules::sides(&step.object).filter(|_| !step.citation.is_readable())?;
        (left.chars().all(char::is_alphabetic) && !left.is_empty() && self.vocabulary.word(left).is_none())
            .then_some(left)
    }

    /// `has_stack` says that the answer shows the stack, from which one can see what a bare `reduce` did.
    fn is_same(&self, step: &Step, expected: &Expected, has_stack: bool) -> bool {
        let own = &expected.step;
        if step.text == own.text {
            return true;
        } else if step.verb.is_some() && step.verb != own.verb {
            return false;
        }
        let is_bare = step.object.is_empty();
        let procedure = |step: &Step| self.vocabulary.nonterminal(&step.object);
        match (own.verb, expected.production) {
            (_, Some(production)) => step.citation.names(&self.vocabulary.grammar, production) || is_bare && has_stack,
            (Some(Verb::Reduce), None) if step.verb.is_some() => is_bare || self.has_handle(step, own),
            _ if step.verb.is_none() => false,
            (Some(Verb::Shift | Verb::Match), _) => match (&step.token, &expected.next_token) {
                (Some(token), Some(next)) => token.agrees(next),
                _ => true,
            },
            (Some(Verb::Call), _) => procedure(step) == procedure(own),
            (Some(Verb::Return | Verb::Fail), _) => is_bare || procedure(step) == procedure(own),
            _ => true,
        }
    }

    /// An operator-precedence parser reduces `A + B`, `A + B to N1`, `N1 -> A + B` or `N1 = A + B`.
    fn has_handle(&self, step: &Step, own: &Step) -> bool {
        let before_to = |text: &str| text.rsplit_once(" to ").map_or(text, |(handle, _)| handle).to_owned();
        let expected = match self.cell(own, "handle") {
            "" => before_to(&own.object),
            handle => handle.to_owned(),
        };
        let is_handle = |text: &str| columns::is_handle(&self.vocabulary, text, &expected);
        let object = step.object.trim_start_matches([',', ' ']);
        let bracketed = object.strip_prefix("(handle").and_then(|rest| rest.strip_suffix(')'));
        let object =
            bracketed.or(object.strip_prefix("handle")).map_or(object, |it| it.trim_start_matches([':', '=', ' ']));
        let names_only_node = object.strip_prefix("to ").is_some_and(|node| !node.contains(' '));
        let is_defined =
            object.split_once('=').is_some_and(|(node, handle)| !node.trim().contains(' ') && is_handle(handle));
        match rules::sides(object) {
            Some((left, right)) => is_handle(right) || is_handle(left),
            None => names_only_node || is_defined || is_handle(object) || is_handle(&before_to(object)),
        }
    }

    /// The first step that has a wrong cell in a column. A row may show the parser before its action, or after it.
    fn first_wrong(&self, column: &str, steps: &[Step], expected: &[Expected]) -> Option<usize> {
        let is_top_down = expected.iter().any(|it| it.step.verb == Some(Verb::Expand));
        let first_wrong = |offset: usize| {
            let mut numbering = Numbering::default();
            steps.iter().enumerate().position(|(place, step)| {
                let own = &expected[(place + offset).min(expected.len() - 1)].step;
                let (written, own_cell) = (self.cell(step, column), self.cell(own, column));
                let has_operators = !is_top_down && self.cell(own, "states").is_empty();
                let agrees = match column {
                    _ if written.is_empty() => return false,
                    "states" => return !numbering.admits(written, own_cell),
                    "stack" if is_top_down => columns::is_stack_of_goals,
                    "stack" if has_operators => columns::is_stack_of_operators,
                    "stack" => columns::is_stack,
                    "relation" => columns::is_relation,
                    "handle" => columns::is_handle,
                    _ => columns::is_input,
                };
                let agrees = |written: &str| agrees(&self.vocabulary, written, own_cell);
                written != own_cell && !agrees(written) && !agrees(&columns::without_subscripts(written))
            })
        };
        let before = first_wrong(0)?;
        if matches!(column, "relation" | "handle") { Some(before) } else { Some(before.max(first_wrong(1)?)) }
    }
}

impl Checker for Trace {
    fn key(&self) -> Table {
        self.table.clone().without("states").without("node")
    }

    fn blank(&self) -> Table {
        worksheet::empty(self.key())
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let mut expected = self.expected();
        let steps = self.read(answer, &expected)?;
        let Some(last) = steps.last() else { return Ok(Verdict::untouched()) };
        let shows_stack =
            |step: &Step| self.vocabulary.words(self.cell(step, "stack")).iter().any(|it| it.sense != Sense::Unknown);
        let has_stack = steps.iter().skip(1).all(shows_stack);
        // The book's figures end with the last reduction.
        let is_left_out =
            last.verb != Some(Verb::Accept) && expected[expected.len() - 1].step.verb == Some(Verb::Accept);
        let wanted = expected.len() - usize::from(is_left_out && steps.len() < expected.len());
        let comparison =
            Comparison::new(steps.len(), wanted, |one, other| self.is_same(&steps[one], &expected[other], has_stack));
        let sound = comparison.prefix;

        let mut mistakes = Vec::new();
        for column in self.table.keys().filter(|key| !["step", "action", "node"].contains(key)) {
            mistakes.extend(
                self.first_wrong(column, &steps[..sound], &expected).map(|it| self.wrong_cell(column, &steps[it])),
            );
        }
        let wrong_columns = mistakes.len();
        expected.truncate(wanted);
        mistakes.extend(match (steps.get(sound), expected.get(sound)) {
            (Some(step), Some(expected)) => Some(Mistake::in_cell(step.row, "action", self.explain(step, expected))),
            (Some(step), None) => Some(Mistake::in_row(step.row, message!("trace-too-long"))),
            (None, Some(_)) => Some(Mistake::in_row(last.row, message!("trace-unfinished"))),
            (None, None) => None,
        });
        Ok(match mistakes.into_iter().min_by_key(|mistake| mistake.row) {
            Some(first) => Verdict::partly(comparison.common, comparison.longer + wrong_columns, first),
            None => Verdict::right(),
        })
    }
}
