//! Quadruples, judged by what they do.
//!
//! Right answers differ in their temporaries, in their order, in the shape of their loops and in their address
//! formulas. So each routine of an answer is held against the compiler's as a program:
//!
//! 1. [`rows`] and [`notation`] read it, and [`resolve`] makes a [`routine`] of it;
//! 2. [`proof`] tries to show, by running both on unknowns ([`symbolic`]), that they do the same for every input;
//! 3. failing that, [`search`] looks for a [`trial`] in which they [`run`] differently;
//! 4. [`example`] puts that trial into words, and [`slips`] looks for its cause;
//! 5. [`passes`] sees that an optimisation which was asked for has been done.

mod condition;
mod declarations;
mod example;
mod judge;
mod links;
mod notation;
mod passes;
mod proof;
mod resolve;
mod routine;
mod rows;
mod run;
mod samples;
mod search;
mod slips;
mod symbolic;
#[cfg(test)]
mod tests;
mod trial;
mod triples;

use std::collections::HashSet;

use sicpas_base::message;
use sicpas_compiler::driver;
use sicpas_compiler::ids::{MAIN, RoutineId};
use sicpas_compiler::optimise::Pass;
use sicpas_compiler::quad::listing;

use self::declarations::Declarations;
pub(super) use self::declarations::counters;
pub(super) use self::example::given;
use self::judge::Judgement;
use self::notation::Statement;
use self::resolve::{Context, Resolver};
use self::routine::Routine;
use self::rows::Row;
pub(super) use self::samples::{Sample, samples};
pub(super) use self::trial::are_equal;
use super::main_table;
use crate::answers::meaning::words;
use crate::answers::verdict::{Mistake, Verdict};
use crate::answers::{Answer, Checker, worksheet};
use crate::failure::{Failure, Outcome};
use crate::session::Session;
use crate::source::Language;
use crate::table::Table;

pub(crate) fn quads(session: &Session) -> Outcome<Box<dyn Checker>> {
    Ok(Box::new(Question::new(session, main_table("quads", session)?, Form::Quadruples)?))
}

pub(crate) fn triples(session: &Session) -> Outcome<Box<dyn Checker>> {
    Ok(Box::new(Question::new(session, main_table("triples", session)?, Form::Triples)?))
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Quadruples,
    Triples,
}

struct Question {
    key: Table,
    form: Form,
    /// The text of the source, as [`words`] spells it.
    source: String,
    context: Context,
    /// The routines that are asked for, in the order of their rows, with their names in capitals.
    routines: Vec<(RoutineId, String)>,
    /// The plain quadruples with their checks, the key's, and perhaps the plain ones with the book's FOR.
    translations: Vec<Vec<listing::Row>>,
    passes: Vec<Pass>,
    /// Whether the passes are those of a level.
    is_level: bool,
}

impl Question {
    fn new(session: &Session, key: Table, form: Form) -> Outcome<Self> {
        let (quadruples, options) = (session.quadruples()?, session.fitting_driver());
        let program = if session.unit()?.language == Language::Pascal { Some(session.checked()?) } else { None };
        let mut checked = options.clone();
        checked.checks = true;
        let plain = program.map_or_else(|| session.plain_quadruples(), |it| Ok(driver::translate(it, &checked)))?;
        let mut translations = vec![plain.rows(), quadruples.rows()];
        if program.is_some_and(|program| !program.book_style && program.live_counters.is_empty()) {
            let mut program = session.check_afresh()?;
            program.book_style = true;
            translations.push(driver::translate(&program, &options).rows());
        }
        let passes = options.passes.clone().unwrap_or_else(|| options.level.passes());
        let context = Context {
            declarations: Declarations::of(program, &translations[0]),
            keeps_variables: passes.is_empty() || program.is_none_or(|program| program.fragment),
            has_value: quadruples.has_value(),
            has_checks: options.checks && form == Form::Quadruples,
        };
        let is_chosen = |name: &str| session.settings.routine.as_ref().is_none_or(|it| it.eq_ignore_ascii_case(name));
        let name = |routine| Some(quadruples.routine_name(routine)).filter(|it| !it.is_empty()).unwrap_or("main");
        let mut order: Vec<RoutineId> = translations[1].iter().map(|row| row.routine).chain([MAIN]).collect();
        order.dedup();
        Ok(Self {
            key: Table { notes: Vec::new(), ..key.without("source") },
            form,
            source: words(session.source()?.text()),
            context,
            routines: order
                .into_iter()
                .filter(|&it| is_chosen(name(it)))
                .map(|it| (it, name(it).to_uppercase()))
                .collect(),
            translations,
            is_level: options.passes.is_none(),
            passes,
        })
    }

    /// The rows of one routine in one of the translations.
    fn listing(&self, translation: usize, routine: RoutineId) -> &[listing::Row] {
        let mut routines = self.translations[translation].chunk_by(|a, b| a.routine == b.routine);
        routines.find(|rows| rows[0].routine == routine).unwrap_or_default()
    }

    fn read(&self, answer: &Answer) -> Outcome<Vec<Row>> {
        let written = rows::written(answer, &self.key);
        let copy = rows::copy_of(&self.source, answer);
        let own: Vec<_> =
            written.iter().filter(|row| copy.as_ref().is_none_or(|copy| !copy.contains(&row.line))).cloned().collect();
        let rows = self.understand(answer, &own, &self.source)?;
        // If there is nothing but the source, that is the answer.
        if rows.is_empty() { self.understand(answer, &written, "").or(Ok(rows)) } else { Ok(rows) }
    }

    fn understand(&self, answer: &Answer, written: &[rows::Written], source: &str) -> Outcome<Vec<Row>> {
        let first = self.key.rows.iter().find_map(|row| row[0].to_string().parse().ok()).unwrap_or(1);
        let mut triples = triples::Reader::default();
        let is_array = |name: &str| self.context.declarations.has_array(name);
        rows::understand(answer, written, first, source, |text, number| match self.form {
            Form::Quadruples => notation::statement(text, &is_array),
            Form::Triples => triples.statement(text, number),
        })
    }

    /// Cuts an answer into its routines: at labels that name them, or else at the RETURN that ends each.
    fn split<'r>(&self, rows: &'r [Row]) -> Vec<&'r [Row]> {
        let labelled = |(_, name): &(RoutineId, String)| rows.iter().position(|row| row.labels.contains(name));
        if let Some(starts) =
            self.routines.iter().map(labelled).collect::<Option<Vec<_>>>().filter(|it| it.contains(&0))
        {
            let end = |start: usize| starts.iter().copied().filter(|&it| it > start).min().unwrap_or(rows.len());
            return starts.iter().map(|&start| &rows[start..end(start)]).collect();
        }
        let is_row = |row: &&listing::Row| row.kind != listing::RowKind::FirstValue;
        let lengths: Vec<usize> =
            self.routines.iter().map(|it| self.listing(1, it.0).iter().filter(is_row).count()).collect();
        let is_as_long = self.form == Form::Quadruples && lengths.iter().sum::<usize>() == rows.len();
        let mut rest = rows;
        let mut routines = Vec::new();
        for (&(routine, _), &length) in self.routines.iter().zip(&lengths).take(lengths.len().saturating_sub(1)) {
            let returns = self.listing(1, routine).last().is_some_and(|row| row.operation == "RETURN");
            let ends_alike = is_as_long
                && rest.get(length - 1).is_some_and(|row| returns == matches!(row.statement, Statement::Return(_)));
            let (own, after) = rest.split_at(if ends_alike { length } else { length_of_routine(rest) });
            routines.push(own);
            rest = after;
        }
        routines.push(rest);
        routines
    }

    fn references(&self, routine: RoutineId, resolver: &mut Resolver) -> Outcome<Vec<Routine>> {
        let resolve = |translation| resolver.resolve(&rows::of_listing(self.listing(translation, routine))?).ok();
        let all: Option<Vec<Routine>> = (0..self.translations.len()).map(resolve).collect();
        all.ok_or_else(|| Failure::input(message!("quads-cannot-be-checked")))
    }

    /// The judgement of one routine, and how many parts it has.
    ///
    /// In `a = A*B` the result may be the variable A or a temporary. The answer is right if it is so either way.
    fn judge(&self, routine: RoutineId, rows: &[Row]) -> Outcome<(Judgement, usize)> {
        let judged = self.judge_with(routine, rows, HashSet::new())?;
        let lookalikes = Resolver::new(&self.context, routine).lookalikes(rows);
        if matches!(judged.0, Judgement::Right) || lookalikes.is_empty() {
            return Ok(judged);
        }
        let otherwise = self.judge_with(routine, rows, lookalikes)?;
        Ok(if matches!(otherwise.0, Judgement::Right) { otherwise } else { judged })
    }

    /// `temporaries` are spellings that do not mean the variable of the same letters.
    fn judge_with(
        &self,
        routine: RoutineId,
        rows: &[Row],
        temporaries: HashSet<String>,
    ) -> Outcome<(Judgement, usize)> {
        let mut resolver = Resolver::new(&self.context, routine);
        let references = self.references(routine, &mut resolver)?;
        resolver.apart = temporaries;
        let parts = judge::size(&references[1]);
        let answer = match resolver.resolve(rows) {
            Ok(answer) => answer,
            Err(mistake) => {
                let credit = judge::credit_for_rest(&references[1], rows, &mut resolver);
                return Ok((Judgement::Wrong(mistake, credit), parts));
            }
        };
        let names = &resolver.names;
        if answer.is_renaming_of(&references[1], names) {
            return Ok((Judgement::Right, parts));
        }
        let judgement = match judge::meaning(&references, &answer, names) {
            Judgement::Right => {
                match passes::undone(&self.passes, self.is_level, [&references[0], &references[1], &answer], names) {
                    Some(undone) => Judgement::Wrong(undone.mistake, parts * undone.done / undone.wanted),
                    None => Judgement::Right,
                }
            }
            // Quadruples that were given earn nothing for being copied, with a mistake or without.
            Judgement::Wrong(mistake, credit) if !self.passes.is_empty() => {
                let undone =
                    passes::undone(&self.passes, self.is_level, [&references[0], &references[1], &answer], names);
                Judgement::Wrong(mistake, undone.map_or(credit, |undone| credit * undone.done / undone.wanted))
            }
            other => other,
        };
        Ok((judgement, parts))
    }
}

/// Up to the first RETURN that no jump passes.
fn length_of_routine(rows: &[Row]) -> usize {
    let (mut seen, mut wanted) = (HashSet::new(), HashSet::new());
    for (at, row) in rows.iter().enumerate() {
        for label in &row.labels {
            seen.insert(label);
            wanted.remove(label);
        }
        match &row.statement {
            Statement::Jump(target) | Statement::Branch { target, .. } if !seen.contains(target) => {
                _ = wanted.insert(target)
            }
            Statement::Return(_) if wanted.is_empty() => return at + 1,
            _ => {}
        }
    }
    rows.len()
}

impl Checker for Question {
    fn key(&self) -> Table {
        self.key.clone()
    }

    fn blank(&self) -> Table {
        worksheet::empty(self.key())
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let rows = self.read(answer)?;
        if rows.is_empty() && !self.key.rows.is_empty() {
            return Ok(Verdict::untouched());
        }
        if self.form == Form::Triples && triples::are_those_of(&self.key, &rows) {
            return Ok(Verdict::right());
        }
        let (mut right_parts, mut all_parts) = (0, 0);
        let mut first: Option<Mistake> = None;
        let mut undecided = None;
        for (&(routine, _), rows) in self.routines.iter().zip(self.split(&rows)) {
            let (judgement, parts) = self.judge(routine, rows)?;
            all_parts += parts;
            match judgement {
                Judgement::Right => right_parts += parts,
                Judgement::Wrong(mistake, credit) => {
                    right_parts += credit.min(parts.saturating_sub(1));
                    first.get_or_insert(mistake);
                }
                Judgement::Undecided(row) => {
                    right_parts += parts;
                    undecided =
                        undecided.or(row.and_then(|row| rows.iter().find(|it| it.position == row)).or(rows.first()));
                }
            }
        }
        match (first, undecided) {
            (Some(mistake), _) => Ok(Verdict::partly(right_parts, all_parts, mistake)),
            (None, Some(row)) => {
                let problem = message!("quads-undecided");
                let help = message!("quads-undecided.help");
                Err(answer.unreadable(row.line, problem).with_help(help))
            }
            (None, None) => Ok(Verdict::right()),
        }
    }
}
