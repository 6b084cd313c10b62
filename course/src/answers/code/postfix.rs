//! Postfix notation. An expression has one postfix form, so only its spelling is free: blanks, `#`, the sign for
//! negation and the names of labels.

use sicpas_base::{Message, message};

use super::formula::{self, is_in_name};
use super::in_common;
use crate::answers::meaning::words;
use crate::answers::read::{Filled, tidy};
use crate::answers::verdict::{Mistake, Verdict};
use crate::answers::{Answer, Checker};
use crate::failure::Outcome;
use crate::session::Session;
use crate::table::{Cell, Table};
use crate::views;

const NEGATE: &str = "NEG";

/// Other spellings of some symbols.
const SYNONYMS: [(&str, &str); 11] = [
    ("/", "DIV"),
    ("%", "MOD"),
    ("**", "EXP"),
    ("^", "EXP"),
    ("@", NEGATE),
    ("~", NEGATE),
    ("MINUS", NEGATE),
    ("UMINUS", NEGATE),
    ("!=", "<>"),
    ("==", "="),
    ("=", ":="),
];

struct Question {
    /// The view's tables: a row for each symbol, and one for each statement.
    steps: Table,
    strings: Table,
    /// The key's symbols as they are written, without `#`, and the longest first.
    vocabulary: Vec<String>,
    source: String,
}

pub(super) fn postfix(session: &Session) -> Outcome<Box<dyn Checker>> {
    let mut tables = views::tables("postfix", session)?;
    let (strings, steps) = (tables.remove(1), tables.remove(0));
    let mut vocabulary: Vec<String> = steps.rows.iter().flat_map(|row| pieces(&row[1].to_string())).collect();
    vocabulary.sort_by(|a, b| b.len().cmp(&a.len()).then(a.cmp(b)));
    vocabulary.dedup();
    Ok(Box::new(Question { steps, strings, vocabulary, source: words(session.source()?.text()) }))
}

fn pieces(text: &str) -> Vec<String> {
    let text = formula::plain(&tidy(text)).to_uppercase().replace('#', "");
    text.split_whitespace()
        .map(|piece| piece.trim_end_matches([',', ';']))
        .filter(|it| !it.is_empty())
        .map(str::to_owned)
        .collect()
}

fn operands_of(symbol: &str) -> usize {
    match symbol {
        NEGATE | "NOT" | "ABS" | "SQR" | "FLOAT" | "FIX" => 1,
        ":=" | "[]" => 2,
        _ if formula::infix(symbol).is_some() || formula::relation_signed(symbol).is_some() => 2,
        _ => 0,
    }
}

impl Question {
    /// The symbols of a text, each in its one spelling.
    fn symbols(&self, text: &str) -> Vec<String> {
        let mut symbols = Vec::new();
        let mut labels = Vec::new();
        for piece in pieces(text).iter().flat_map(|piece| self.cut(piece)) {
            let synonym = SYNONYMS.iter().find(|(other, _)| *other == piece && !self.vocabulary.contains(&piece));
            let negative = piece.trim_matches(['(', ')']).strip_prefix('-').filter(|it| it.parse::<f64>().is_ok());
            if let Some(number) = negative {
                symbols.extend([number.to_owned(), NEGATE.to_owned()]);
            } else if let Some((jump, label)) = as_label(&piece) {
                let number = labels.iter().position(|it| it == label).unwrap_or(labels.len());
                labels.extend(Some(label.to_owned()).filter(|_| number == labels.len()));
                symbols.push(format!("{jump}(L{})", number + 1));
            } else {
                symbols.push(synonym.map_or(piece.clone(), |(_, symbol)| (*symbol).to_owned()));
            }
        }
        with_signs_last(symbols)
    }

    /// Cuts `AB+C*` into symbols. What is one symbol, or cannot be cut, stays whole.
    fn cut(&self, piece: &str) -> Vec<String> {
        let signs = SYNONYMS.iter().map(|&(other, _)| other).chain([":=", "+", "-", "*", "(", ")", ","]);
        let known: Vec<&str> = self.vocabulary.iter().map(String::as_str).take(1000).chain(signs).collect();
        let is_whole =
            as_label(piece).is_some() || piece.trim_matches(['(', ')']).parse::<f64>().is_ok_and(|it| it < 0.0);
        let (mut symbols, mut rest) = (Vec::new(), piece);
        while !rest.is_empty() {
            let longest = known.iter().filter(|&&symbol| rest.starts_with(symbol)).max_by_key(|symbol| symbol.len());
            let Some(symbol) = longest.filter(|_| !is_whole && piece.len() < 1000) else {
                return vec![piece.to_owned()];
            };
            symbols.extend(Some((*symbol).to_owned()).filter(|it| it != ","));
            rest = &rest[symbol.len()..];
        }
        symbols
    }

    /// Each text that an answer gives as the postfix form.
    fn read(&self, answer: &Answer) -> Outcome<Vec<String>> {
        let column = |table: Option<Filled>, column| {
            let cells = table
                .map(|table| table.rows.iter().map(|row| format!("{} ", table.cell(row, column))).collect::<String>());
            cells.filter(|text| !text.trim().is_empty())
        };
        let strings = answer.headed_table(&self.strings, &["postfix"]).filter(|table| table.has("line"));
        let headings = strings.as_ref().and_then(|table| table.headings);
        let texts: Vec<String> = column(answer.headed_table(&self.steps, &["symbol"]), "symbol")
            .into_iter()
            .chain(column(strings, "postfix"))
            .collect();
        if !texts.is_empty() {
            return Ok(texts);
        }
        let (mut text, mut prose) = (String::new(), None);
        for (line, written) in answer.lines().filter(|&(line, text)| Some(line) > headings && !text.starts_with("```"))
        {
            let written = tidy(written).replace(['`', '|', '"'], " ");
            let is_drawn =
                !written.contains(char::is_alphanumeric) && (written.contains("---") || written.contains('─'));
            if is_drawn || headings.is_some() && written.trim_matches([' ', ',', '\t']).parse::<u32>().is_ok() {
                continue;
            }
            let written = match written.split_once(':').filter(|(word, rest)| {
                word.len() > 4 && word.chars().all(char::is_alphabetic) && !rest.starts_with('=')
            }) {
                Some((_, rest)) => rest,
                None => &written,
            };
            let symbols: Vec<String> = pieces(written).iter().flat_map(|piece| self.cut(piece)).collect();
            let known = symbols
                .iter()
                .filter(|&symbol| {
                    self.vocabulary.contains(symbol) && symbol.parse::<u32>().is_err() || operands_of(symbol) > 0
                })
                .count();
            let is_source = words(written) == self.source && self.vocabulary.len() > 1;
            if !is_source && 2 * known >= symbols.iter().filter(|symbol| symbol.parse::<u32>().is_err()).count() {
                text += &format!("{written} ");
            } else {
                prose = prose.or(Some(line));
            }
        }
        match prose.filter(|_| text.trim().is_empty()) {
            Some(line) => Err(answer.unreadable(line, message!("postfix-unreadable"))),
            None => Ok(Vec::from_iter(Some(text).filter(|text| !text.trim().is_empty()))),
        }
    }
}

/// The jump and its label in `JF(L1)`, or nothing and the label in `L1:`.
fn as_label(symbol: &str) -> Option<(&str, &str)> {
    let jump = symbol.strip_suffix(')').and_then(|rest| rest.split_once('('));
    let jump = jump.filter(|(jump, _)| ["J", "JF", "TO", "DOWNTO", "NEXT"].contains(jump));
    jump.or(symbol.strip_suffix(':').map(|label| ("", label)))
        .filter(|(_, label)| label.starts_with(char::is_alphabetic) && label.chars().all(is_in_name))
}

/// `-A * B` may be read as `(-A) * B` or as `-(A * B)`, so a sign is moved behind the product.
fn with_signs_last(symbols: Vec<String>) -> Vec<String> {
    let mut stack: Vec<Vec<String>> = Vec::new();
    for symbol in symbols {
        let mut operands = stack.split_off(stack.len().saturating_sub(operands_of(&symbol))).into_iter();
        let mut whole = operands.next().unwrap_or_default();
        let is_product = ["*", "DIV", "/", "MOD"].contains(&symbol.as_str()) && operands.len() == 1;
        let sign = whole.pop_if(|last| is_product && last == NEGATE);
        whole.extend(operands.flatten().chain([symbol]).chain(sign));
        stack.push(whole);
    }
    stack.concat()
}

fn reason(expected: &[String], found: &[String]) -> Message {
    let (operands, operators) = expected.iter().cloned().partition::<Vec<_>, _>(|symbol| operands_of(symbol) == 0);
    let (own_operands, own_operators) = found.iter().cloned().partition::<Vec<_>, _>(|symbol| operands_of(symbol) == 0);
    let is_rearranged = |a: &[String], b: &[String]| a.len() == b.len() && in_common(a, b) == a.len();
    let mut depths = found.iter().scan(0, |depth, symbol| {
        *depth += 1 - operands_of(symbol) as i64;
        Some(*depth)
    });
    let same = expected.iter().zip(found).take_while(|(a, b)| a == b).count();
    let position = same + 1;
    if found.iter().any(|symbol| symbol.starts_with('(') || symbol == ")") {
        message!("postfix-parentheses")
    } else if let Some(symbol) = found.iter().find(|symbol| !expected.contains(symbol)) {
        match symbol == "-" && operators.iter().any(|it| it == NEGATE) {
            true => negation(),
            false => message!("postfix-foreign-symbol", symbol),
        }
    } else if operators.iter().any(|it| it == NEGATE) && !own_operators.iter().any(|it| it == NEGATE) {
        negation()
    } else if !is_rearranged(&operands, &own_operands) {
        message!("postfix-operand-count")
    } else if !is_rearranged(&operators, &own_operators) {
        message!("postfix-operator-count")
    } else if operands != own_operands {
        message!("postfix-operand-order")
    } else if let Some(at) = depths.position(|depth| depth < 1) {
        message!("postfix-too-few-operands", symbol = &found[at], position = at + 1)
    } else if operands_of(&found[same]) > 0 && operands_of(&expected[same]) == 0 {
        message!("postfix-too-early", position, symbol = &found[same])
    } else {
        message!("postfix-too-late", position)
    }
}

fn negation() -> Message {
    message!("postfix-negation")
}

impl Checker for Question {
    fn key(&self) -> Table {
        self.strings.clone()
    }

    fn blank(&self) -> Table {
        let mut table = self.key();
        table.rows.dedup_by(|a, b| a[0] == b[0]);
        for row in &mut table.rows {
            row[1] = Cell::Empty;
        }
        table
    }

    fn check(&self, answer: &Answer) -> Outcome<Verdict> {
        let key: String = self.strings.rows.iter().map(|row| format!("{} ", row[1])).collect();
        let (expected, texts) = (self.symbols(&key), self.read(answer)?);
        if texts.is_empty() && !expected.is_empty() {
            return Ok(Verdict::untouched());
        }
        // Plain text may break a long string anywhere.
        let is_wrapped_key = |text: &String| text.contains('\n') && words(text) == words(&tidy(&key));
        let mut readings = texts.iter().filter(|text| !is_wrapped_key(text)).map(|text| self.symbols(text));
        let Some(found) = readings.find(|found| *found != expected) else { return Ok(Verdict::right()) };
        // A symbol earns its credit by following the one that it should.
        let pairs = |symbols: &[String]| {
            (0..symbols.len()).map(|at| symbols[at.saturating_sub(1)..=at].join(" ")).collect::<Vec<_>>()
        };
        let right = in_common(&pairs(&expected), &pairs(&found));
        Ok(Verdict::partly(right, expected.len().max(found.len()), Mistake::new(reason(&expected, &found))))
    }
}
