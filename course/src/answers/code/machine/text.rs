//! A student's assembly, and what must be put round it so that it runs.
//!
//! Homework is often only the instructions for one statement. The START, the end, the variables and the temporaries are
//! then supplied, as is the EXTREF for READ and WRITE.

use std::collections::{HashMap, HashSet};

use sicpas_assembler::{float, is_operation, object};
use sicpas_base::message;

use crate::answers::Answer;
use crate::answers::code::formula::is_in_name;
use crate::answers::meaning::words;
use crate::answers::read::tidy;
use crate::failure::Outcome;
use crate::table::Table;

const DATA: [&str; 4] = ["RESW", "RESB", "WORD", "BYTE"];
const DIRECTIVES: [&str; 11] =
    ["START", "END", "EXTREF", "EXTDEF", "BASE", "NOBASE", "EQU", "ORG", "USE", "LTORG", "CSECT"];

/// A label that no student would choose.
const ENTRY: &str = "ZZENTRY";

/// Two words stand on each side of an array, so that to fetch or store beyond it makes a difference. Their labels start so.
pub(super) const GUARD: &str = "ZZGUARD";
pub(super) const GUARD_BYTES: [u8; 6] = [0x00, 0x13, 0x57, 0x00, 0x24, 0x68];

#[derive(Clone, Debug, Default)]
pub(super) struct Statement {
    /// Which row of the answer it is in, from 1.
    pub(super) row: usize,
    pub(super) label: String,
    /// In capitals. It is empty where a label stands alone.
    pub(super) operation: String,
    /// With any comment after it.
    pub(super) operand: String,
}

impl Statement {
    /// Reads `L1 LDA X` or `L1: LDA X`, wherever it starts in its line.
    pub(super) fn read(text: &str, row: usize) -> Option<Self> {
        let (first, rest) = first_word(text);
        let (second, operand) = first_word(rest);
        let is_known = |word: &str| is_operation(word.trim_start_matches('+'));
        let defines = DATA.contains(&second.to_uppercase().as_str()) && !operand.is_empty();
        let label = first.strip_suffix(':').unwrap_or(first);
        let (label, operation, operand) = match () {
            () if is_known(first) && !defines => ("", first, rest),
            () if !label.chars().all(is_in_name) || !label.starts_with(char::is_alphabetic) => return None,
            () if is_known(second) => (label, second, operand),
            () if second.chars().all(|it| matches!(it, '.' | '…')) => (label, "", ""),
            () => return None,
        };
        Some(Self { row, label: label.to_owned(), operation: operation.to_uppercase(), operand: operand.to_owned() })
    }

    pub(super) fn mnemonic(&self) -> &str {
        self.operation.trim_start_matches('+')
    }

    pub(super) fn is_instruction(&self) -> bool {
        !self.operation.is_empty() && !DATA.contains(&self.mnemonic()) && !DIRECTIVES.contains(&self.mnemonic())
    }

    /// The operand up to its first blank or comma.
    pub(super) fn first_operand(&self) -> &str {
        self.operand.split([' ', '\t', ',']).next().unwrap_or_default()
    }

    /// The symbol that its operand starts with, in capitals.
    pub(super) fn symbol(&self) -> String {
        let operand = self.operand.trim_start_matches(['#', '@']);
        operand.split(|it| !is_in_name(it)).next().unwrap_or_default().to_uppercase()
    }

    pub(super) fn spelt(&self) -> String {
        format!("{} {} {}", words(&self.label), self.operation, words(&self.operand))
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    let end = text.find(char::is_whitespace).unwrap_or(text.len());
    let end = text[..end].find(':').map_or(end, |colon| colon + 1);
    (&text[..end], text[end..].trim_start())
}

/// The statements in a table with headings, or else in the lines of an answer.
pub(super) fn statements(answer: &Answer, key: &Table) -> Outcome<Vec<Statement>> {
    let mut statements: Vec<Statement> = Vec::new();
    let table = answer.headed_table(key, &["operation"]).filter(|table| table.has("operand"));
    if let Some(table) = &table {
        let cells = |entry| ["label", "operation", "operand"].map(|column| table.cell(entry, column).replace('\n', ""));
        let read = |(entry, row)| {
            let [label, operation, operand] = cells(entry);
            let is_in_place = is_operation(operation.trim_start_matches('+')) && !label.contains(' ');
            let in_place =
                Statement { row, label: label.replace(':', ""), operation: operation.to_uppercase(), operand };
            if is_in_place { Some(in_place) } else { Statement::read(&cells(entry).join(" "), row) }
        };
        let all: Option<Vec<_>> = table.rows.iter().zip(1..).map(read).collect();
        let has_more = answer.below(table).is_some_and(|_| table.rows.is_empty());
        if let Some(all) =
            all.filter(|all| !has_more && (table.rows.is_empty() || all.iter().any(Statement::is_instruction)))
        {
            return Ok(all);
        }
    }
    let headings = table.and_then(|table| table.headings).unwrap_or(0);
    let mut title = None;
    for (line, text) in answer.lines().filter(|&(line, text)| line > headings && !text.starts_with("```")) {
        let text = tidy(text).replace(['|', '`'], " ");
        let text = text.split(['{', ';']).next().unwrap_or_default().split("//").next().unwrap_or_default();
        let text =
            text.split_once(['.', '、']).filter(|(row, _)| row.trim().parse::<u32>().is_ok()).map_or(text, |it| it.1);
        let text = text.trim_start_matches(|it: char| it.is_ascii_digit() || it.is_whitespace() || "(),".contains(it));
        if text.starts_with(['.', '#']) || !text.contains(char::is_alphanumeric) {
            continue;
        }
        let row = statements.len() + 1;
        let in_cells = || Statement::read(&text.replacen(',', " ", 1).replace('"', ""), row);
        match Statement::read(text, row).or_else(in_cells) {
            Some(statement) => statements.push(statement),
            None if statements.is_empty()
                && (text.contains(":=")
                    || text.split_whitespace().count() != 2
                    || text.contains(char::is_lowercase)) =>
            {
                title = title.or(Some(line));
            }
            None => return Err(unreadable(answer, line)),
        }
    }
    match title.filter(|_| statements.is_empty()) {
        Some(line) => Err(unreadable(answer, line)),
        None => Ok(statements),
    }
}

pub(super) fn unreadable(answer: &Answer, line: u32) -> crate::failure::Failure {
    answer.unreadable(line, message!("code-unreadable")).with_help(message!("code-unreadable.help"))
}

/// A variable of the source.
pub(super) struct Declared {
    /// In capitals.
    pub(super) name: String,
    /// What the compiler calls it, which differs if the name means something else to the assembler.
    pub(super) label: String,
    pub(super) bytes: u32,
}

/// A whole program, with a statement for each line. One that was supplied is in row 0.
pub(super) fn completed(statements: &[Statement], variables: &[Declared]) -> Vec<Statement> {
    let supplied = |label: &str, operation: &str, operand: &str| Statement {
        row: 0,
        label: label.to_owned(),
        operation: operation.to_owned(),
        operand: operand.to_owned(),
    };
    let labels: HashMap<&str, &str> = variables.iter().map(|it| (it.name.as_str(), it.label.as_str())).collect();
    let is_compilers =
        |name: &str| statements.iter().any(|it| it.label.eq_ignore_ascii_case(name) || it.symbol() == name);
    let renamed: HashMap<&str, &str> =
        labels.into_iter().filter(|&(name, label)| name != label && !is_compilers(label)).collect();
    let is_end_a_label = statements.iter().any(|it| it.symbol() == "END")
        && !statements.iter().any(|it| it.label.eq_ignore_ascii_case("END"));
    let mut body = Vec::new();
    let mut entry = ENTRY.to_owned();
    for statement in statements {
        let mut statement = statement.clone();
        if let Some(label) = renamed.get(statement.label.to_uppercase().as_str()) {
            statement.label = (*label).to_owned();
        }
        if let Some(label) = renamed.get(statement.symbol().as_str()) {
            statement.operand = statement.operand.to_uppercase().replacen(&statement.symbol(), label, 1);
        }
        if statement.operation == "END" && !statement.symbol().is_empty() {
            entry = statement.symbol();
        }
        if statement.operation == "END" && statement.label.is_empty() && is_end_a_label {
            statement.label = "END".to_owned();
        }
        match statement.operation.as_str() {
            "END" | "" if statement.label.is_empty() => {}
            "END" | "" => body.push(Statement { row: statement.row, ..supplied(&statement.label, "EQU", "*") }),
            _ => body.push(statement),
        }
    }

    let is_code = |it: &Statement| it.is_instruction() || it.operand == "*" && it.operation == "EQU";
    let mut end = body.iter().rposition(is_code).map_or(body.len(), |last| last + 1);
    end += body[end..].iter().take_while(|it| it.operation == "WORD" && it.label.is_empty()).count();
    body.splice(end..end, [supplied("", "J", "*"), supplied("", "LTORG", "")]);
    let first = body.iter().position(Statement::is_instruction).unwrap_or(0);
    body.insert(first, supplied(ENTRY, "EQU", "*"));
    if body[0].operation != "START" {
        body.insert(0, supplied("ZZCODE", "START", "0"));
    }

    let mut defined: HashSet<String> = body.iter().map(|it| it.label.to_uppercase()).collect();
    let imports = body.iter().filter(|it| it.operation == "EXTREF");
    defined.extend(imports.flat_map(|it| it.operand.split([',', ' ']).map(str::to_uppercase)));
    let mut missing: Vec<&Declared> = variables.iter().filter(|it| defined.insert(it.label.clone())).collect();
    missing.sort_by_key(|variable| variable.bytes);
    let (mut external, mut temporaries) = (Vec::new(), Vec::new());
    for statement in &mut body {
        let symbol = statement.symbol();
        if statement.mnemonic() == "JSUB"
            && symbol.starts_with('X')
            && (external.contains(&symbol) || !defined.contains(&symbol))
        {
            statement.operation = "+JSUB".to_owned();
            external.extend(Some(symbol.clone()).filter(|_| defined.insert(symbol)));
        } else if statement.is_instruction()
            && statement.mnemonic().starts_with("ST")
            && symbol.starts_with(char::is_alphabetic)
            && defined.insert(symbol.clone())
        {
            temporaries.push(supplied(&symbol, "RESW", "2"));
        }
    }
    body.splice(1..1, external.iter().map(|name| supplied("", "EXTREF", name)));
    let own_end = body.len();
    body.append(&mut temporaries);
    let guard =
        |number: usize| supplied(&format!("{GUARD}{number}"), "BYTE", &format!("X'{}'", object::hex(&GUARD_BYTES)));
    body.insert(own_end, guard(body.len()));
    for variable in missing {
        let is_array = variable.bytes as usize > float::SIZE;
        body.extend(is_array.then(|| guard(body.len())));
        body.push(supplied(&variable.label, "RESB", &variable.bytes.to_string()));
    }
    body.push(guard(body.len()));
    body.push(supplied("", "END", &entry));
    body
}
