//! Where things lie in arrays and records (Fig. 5.25). A formula is right if it multiplies out to the key's.

mod offsets;

use sicpas_base::{Message, message};

use self::offsets::{Letters, SUBSCRIPTS, applied, element_size, formula_slip, lower_bound, steps};
use super::polynomial::Polynomial;
use crate::answers::meaning::{self, words};
use crate::answers::read::{Filled, tidy};
use crate::answers::verdict::{Mistake, Verdict};
use crate::answers::{Answer, Checker};
use crate::failure::Outcome;
use crate::session::Session;
use crate::settings::Setting;
use crate::table::{Cell, Table, row};
use crate::views;

/// Every column of the view's tables.
const COLUMNS: [&str; 10] =
    ["element", "name", "field", "offset", "address", "working", "multiplied out", "bytes", "type", "line"];

/// A row of the key: `B[s1,s2]` with its formula, `B[2,5]` or `R.x`.
struct Item {
    label: String,
    offset: String,
    address: String,
    /// For a formula, the names of the arrays that have it, in capitals.
    arrays: Vec<String>,
}

/// What a student says of one thing.
struct Claim {
    row: usize,
    label: String,
    offset: String,
    address: String,
}

struct Question {
    title: Message,
    items: Vec<Item>,
    is_decimal: bool,
    /// Whether an array's address is given, so that those of its elements are asked for.
    base: Option<i64>,
    /// The view's tables as one, which shows the reader how long a cell may be.
    headings: Table,
}

pub(super) fn layout(session: &Session) -> Outcome<Box<dyn Checker>> {
    let tables = views::tables("layout", session)?;
    let cell = |table: &Table, row: &[Cell], column| {
        table.keys().position(|key| key == column).map(|at| row[at].to_string()).unwrap_or_default()
    };
    let item = |table: &Table, row: &[Cell], label| Item {
        label,
        offset: cell(table, row, "offset"),
        address: cell(table, row, "address"),
        arrays: Vec::new(),
    };
    let (mut items, mut records) = (Vec::new(), Vec::new());
    for row in &tables[0].rows {
        let (names, formula) = (row[0].to_string(), cell(&tables[0], row, "offset"));
        let first = names.split(", ").next().unwrap_or_default().to_owned();
        let subscripts: Vec<String> =
            (1..=SUBSCRIPTS).map(|n| format!("s{n}")).take_while(|it| formula.contains(it)).collect();
        if formula.is_empty() {
            records.push(first);
        } else {
            let arrays = names.split(", ").map(words).collect();
            items.push(Item {
                label: format!("{first}[{}]", subscripts.join(",")),
                offset: formula,
                address: String::new(),
                arrays,
            });
        }
    }
    let having = |column| tables.iter().filter(move |table| table.keys().any(|key| key == column));
    for table in having("working") {
        for row in &table.rows {
            let mut element = item(table, row, row[0].to_string());
            if element.offset.is_empty() {
                element.offset = cell(table, row, "working");
            }
            items.extend(Some(element).filter(|new| items.iter().all(|it| words(&it.label) != words(&new.label))));
        }
    }
    for (table, record) in having("field").zip(records) {
        items.extend(table.rows.iter().map(|row| item(table, row, format!("{record}.{}", cell(table, row, "field")))));
    }
    let is_decimal = session.settings.has(Setting::Decimal);
    let base = session.settings.base_address.as_ref().and_then(|text| address(text, is_decimal));
    let longest =
        tables.iter().flat_map(|table| table.rows.iter().flatten()).map(Cell::to_string).max_by_key(String::len);
    let headings = Table::new(Message::verbatim(""), COLUMNS).with_rows([row!["", "", "", longest]]);
    Ok(Box::new(Question { title: tables[0].title.clone(), items, is_decimal, base, headings }))
}

fn address(text: &str, is_decimal: bool) -> Option<i64> {
    let text = text.rsplit('=').next()?;
    if is_decimal { Letters::default().value(text, &[])?.value() } else { meaning::hexadecimal(text)?.try_into().ok() }
}

/// The name and the subscripts in `B[i,j]`, in capitals.
fn subscripted(label: &str) -> (String, Vec<String>) {
    let label = words(label).replace("][", ",");
    match label
        .strip_suffix([']', ')'])
        .and_then(|rest| rest.rsplit_once(['[', '(']))
        .filter(|(_, inner)| !inner.is_empty())
    {
        Some((name, inner)) => (name.to_owned(), inner.split(',').map(str::to_owned).collect()),
        None => (label, Vec::new()),
    }
}

impl Question {
    /// The tables of an answer, each of which starts after an empty line.
    fn tables(&self, answer: &Answer) -> Vec<Filled> {
        let lines: Vec<(u32, &str)> = answer.lines().collect();
        let headed = |lines| answer.part(lines).headed_table(&self.headings, &["offset", "address"]);
        let paragraphs =
            lines.split(|(_, text)| text.trim().is_empty()).filter_map(|it| Some(it.first()?.0..it.last()?.0 + 1));
        let mut starts: Vec<u32> =
            paragraphs.filter(|lines| headed(lines.clone()).is_some()).map(|lines| lines.start).collect();
        starts.extend(lines.last().map(|(line, _)| line + 1));
        starts.windows(2).filter_map(|pair| headed(pair[0]..pair[1])).collect()
    }

    fn claims(&self, answer: &Answer) -> Outcome<Vec<Claim>> {
        let mut tables = self.tables(answer);
        let mut claims: Vec<Claim> = Vec::new();
        for (_, text) in answer.lines().filter(|(_, text)| !text.contains(['|', '\t'])) {
            let text = tidy(text).replace('`', "");
            let Some((label, value)) = text.split_once(['=', ':']) else { continue };
            let label = label.split_whitespace().skip_while(|word| !word.contains(['[', '.', '('])).collect::<String>();
            if let Some(item) = self.items.iter().find(|item| self.is_about(item, &label)) {
                let [offset, address] = [true, false]
                    .map(|it| if it == item.address.is_empty() { value.trim().to_owned() } else { String::new() });
                claims.push(Claim { row: claims.len() + 1, label, offset, address });
            }
        }
        if tables.is_empty() && claims.is_empty() {
            let orders = [vec!["element", "offset", "address"], vec!["element", "offset"]];
            tables.push(answer.table(&self.headings, &["offset"], &orders[usize::from(self.base.is_none())..])?);
        }
        let mut row = 0;
        for table in &tables {
            for entry in &table.rows {
                row += 1;
                let cell = |column| table.cell(entry, column).to_owned();
                let first = |columns: &[&'static str]| {
                    columns.iter().map(|column| cell(column)).find(|it| !it.is_empty()).unwrap_or_default()
                };
                let label =
                    if table.has("field") { format!(".{}", cell("field")) } else { first(&["element", "name"]) };
                let label =
                    label.split(", ").next().filter(|it| !it.contains('[')).map_or(label.clone(), str::to_owned);
                claims.push(Claim {
                    row,
                    label,
                    offset: first(&["offset", "working", "multiplied out"]),
                    address: cell("address"),
                });
            }
        }
        claims.retain(|claim| !claim.offset.is_empty() || !claim.address.is_empty());
        Ok(claims)
    }

    fn is_about(&self, item: &Item, label: &str) -> bool {
        let (name, subscripts) = subscripted(label);
        let is_element =
            || self.items.iter().any(|it| it.arrays.is_empty() && subscripted(&it.label) == subscripted(label));
        match item.arrays.is_empty() {
            true => {
                subscripted(&item.label) == subscripted(label)
                    || label.starts_with('.') && words(&item.label).ends_with(&name)
            }
            false => {
                item.arrays.contains(&name)
                    && subscripts.iter().all(|it| it.starts_with(char::is_alphabetic))
                    && !is_element()
            }
        }
    }

    /// Judges a formula, and gives it multiplied out, with the key's.
    fn judge_formula(&self, item: &Item, claim: &Claim, verdict: &mut Verdict) -> Option<[Polynomial; 2]> {
        let mut letters = Letters::default();
        let expected = letters.value(&item.offset, &[]).unwrap_or_default();
        let mut subscripts = subscripted(&claim.label).1;
        if subscripts.iter().all(|it| it.starts_with('S')) && letters.0.is_empty() && !claim.offset.contains(['s', 'S'])
        {
            subscripts = ["I", "J", "K"].map(String::from).to_vec();
        }
        let text = if claim.offset.is_empty() { &claim.address } else { &claim.offset };
        let Some(found) = letters.value(text, &subscripts) else {
            let is_same = words(text) == words(&item.offset);
            let reason = message!("layout-not-a-formula", text);
            if is_same {
                verdict.credit()
            } else {
                verdict.fault(Mistake::in_cell(claim.row, "offset", reason))
            }
            return None;
        };
        // The array's own address may have been added.
        let extra = found.minus(&expected);
        let letter = extra.lone_unknown().and_then(|it| letters.0.get_index(it.checked_sub(SUBSCRIPTS)?));
        let is_base = letter.is_some_and(|it| it == "BASE" || item.arrays.contains(it))
            || extra.value().is_some_and(|it| Some(it) == self.base);
        if extra.value() == Some(0) || is_base {
            verdict.credit();
            return Some([expected.clone(), expected]);
        }
        verdict.fault(Mistake::in_cell(claim.row, "offset", formula_slip(&expected, &found)));
        Some([expected, found])
    }

    /// `formulas` are the key's and the student's for the array that it is in.
    fn judge_place(&self, item: &Item, claim: &Claim, formulas: Option<&[Polynomial; 2]>, verdict: &mut Verdict) {
        let mut letters = Letters::default();
        let expected = letters.value(&item.offset, &[]);
        let from_address = address(&claim.address, self.is_decimal)
            .zip(self.base)
            .map(|(address, base)| Polynomial::constant(address.wrapping_sub(base)));
        let found = if claim.offset.is_empty() { from_address.clone() } else { letters.value(&claim.offset, &[]) };
        let column = if claim.offset.is_empty() { "address" } else { "offset" };
        let (subscripts, number) = (subscripted(&item.label).1, found.as_ref().and_then(Polynomial::value));
        let by = |formula: &Polynomial| number.is_some() && applied(formula, &subscripts) == number;
        let is_carried = !verdict.is_right() && formulas.is_some_and(|[_, own]| by(own));
        if found != expected && !is_carried || found.is_none() && words(&claim.offset) != words(&item.offset) {
            let wanted = expected.and_then(|it| it.value());
            let in_decimal = meaning::number(&claim.address)
                .zip(self.base.and_then(|base| meaning::number(&format!("{base:X}"))))
                .map(|(address, base)| address.wrapping_sub(base));
            let reason = match formulas.map(|[key, _]| key) {
                Some(key) if by(&key.minus(&Polynomial::constant(key.constant_term()))) => lower_bound(),
                Some(key)
                    if steps(key).iter().min().zip(number).map(|(size, it)| it.wrapping_mul(*size)) == wanted
                        && wanted.is_some() =>
                {
                    element_size()
                }
                _ if !self.is_decimal && column == "address" && in_decimal == wanted && wanted.is_some() => {
                    hexadecimal_sum()
                }
                _ if item.label.ends_with(']') => message!("layout-wrong-element", label = &item.label),
                _ => message!("layout-wrong-field", label = &item.label),
            };
            return verdict.fault(Mistake::in_cell(claim.row, column, reason));
        }
        verdict.credit();
        if !item.address.is_empty() && from_address != found {
            verdict.fault(Mistake::in_cell(
                claim.row,
                "address",
                match self.is_decimal || claim.address.is_empty() {
                    true => message!("layout-address"),
                    false => hexadecimal_sum(),
                },
            ));
        }
    }
}

fn hexadecimal_sum() -> Message {
    message!("layout-hexadecimal")
}

impl Checker for Question {
    fn key(&self) -> Table {
        let offset = |item: &Item| item.offset.parse::<i64>().map_or_else(|_| Cell::from(&item.offset), Cell::from);
        let rows = self.items.iter().map(|item| row![&item.label, offset(item), &item.address]);
        let table = Table::new(self.title.clone(), ["element", "offset", "address"]).with_rows(rows);
        if self.base.is_some() { table } else { table.without("address") }
    }

    fn blank(&self) -> Table {
        let mut table = self.key();
        for row in &mut table.rows {
            row[1..].fill(Cell::Empty);
        }
        table
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let mut claims = self.claims(answer)?;
        if claims.is_empty() && !self.items.is_empty() {
            return Ok(Verdict::untouched());
        }
        let mut verdict = Verdict::right();
        let mut formulas: Vec<(&Item, [Polynomial; 2])> = Vec::new();
        for item in &self.items {
            let Some(at) = claims.iter().position(|claim| self.is_about(item, &claim.label)) else {
                verdict.fault(Mistake::new(message!("layout-missing", label = &item.label)));
                continue;
            };
            let claim = claims.remove(at);
            if item.arrays.is_empty() {
                let array = subscripted(&item.label).0;
                let own = formulas.iter().find(|(item, _)| item.arrays.contains(&array));
                self.judge_place(item, &claim, own.map(|(_, formulas)| formulas), &mut verdict);
            } else {
                formulas.extend(self.judge_formula(item, &claim, &mut verdict).map(|both| (item, both)));
            }
        }
        Ok(verdict)
    }
}
