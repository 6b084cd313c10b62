//! The list of a class, as an office or a teacher has saved it.
//!
//! An id becomes the name of a file and part of a seed. So it stays text, zeros and all, and one that could not be the
//! name of a file on every system is refused.

use std::collections::{HashMap, HashSet};

use sicpas_base::text::Hint;
use sicpas_base::{Message, message};

use super::order::natural;
use crate::answers::Answer;
use crate::answers::read::{Entry, tidy};
use crate::failure::{Failure, Outcome};

/// The most students on a roster, and the most characters in an id.
const MOST_STUDENTS: usize = 5_000;
const LONGEST_ID: usize = 60;

/// Headings, by their letters alone: those of a column of ids, of names or their halves, and others that a first column has.
const ID_HEADINGS: &str = "id studentid studentno studentnumber idnumber userid username login loginid matricno rollno \
    rollnumber sid 學號 学号 學生學號 学生学号 帳號 账号";
const NAME_HEADINGS: &str = "name fullname studentname student 姓名 學生姓名 学生姓名 名字";
const GIVEN_NAME_HEADINGS: &str = "firstname givenname";
const FAMILY_NAME_HEADINGS: &str = "lastname familyname surname";
const OTHER_HEADINGS: &str = "no number email emailaddress 座號 座号 序號 序号 編號 编号";
/// What starts a row that sums up the others.
const TOTALS: &str = "total average 合計 合计 總計 总计 平均";

/// One member of a class.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Student {
    /// From the roster, or else from the name of what was handed in.
    pub id: String,
    /// It is empty if no roster gives it.
    pub name: String,
}

/// The students of a class, in the natural order of their ids.
pub struct Roster {
    pub(super) students: Vec<Student>,
}

impl Roster {
    /// The roster in a file, which is read as any table of a student's is.
    pub fn read(name: &str, bytes: &[u8], hint: &Hint) -> Outcome<Self> {
        let file = Answer::read_first_sheet(name, bytes, hint)?;
        let rows = file.rows();
        let (id_column, name_columns) = columns(&rows);
        let mut lines_by_id = HashMap::new();
        let mut students = Vec::new();
        let (above, rows) = rows.split_at(headings(&rows));
        let quotes_from =
            |first| file.lines().filter(|&(line, _)| line >= first).flat_map(|(_, text)| text.matches('"')).count();
        let is_heading = |row: &Entry| above.last().is_some_and(|headings| headings.cells == row.cells);
        for row in rows.iter().filter(|row| !is_heading(row) && headed(row, TOTALS) != Some(0)) {
            if Some(row) == rows.last()
                && row.cells.iter().any(|cell| cell.contains('\n'))
                && quotes_from(row.line) % 2 == 1
            {
                return Err(file.unreadable(row.line, message!("roster-open-quote")));
            }
            let id = identifier(row, id_column);
            check_id(&id).map_err(|(problem, help)| file.unreadable(row.line, problem).with_help(help))?;
            if let Some(first) = lines_by_id.insert(id.to_lowercase(), row.line) {
                return Err(file.unreadable(row.line, message!("roster-duplicate", id, first)));
            }
            if students.len() == MOST_STUDENTS {
                let problem = message!("roster-too-long", most = MOST_STUDENTS);
                return Err(file.unreadable(row.line, problem));
            }
            let name: Vec<&str> =
                name_columns.iter().flat_map(|&column| cell(row, column).split_whitespace()).collect();
            students.push(Student { id, name: name.join(" ") });
        }
        if students.is_empty() {
            return Err(Failure::input(message!("roster-empty", file = name)).with_help(message!("roster-empty.help")));
        }
        students.sort_by_cached_key(|student| natural(&student.id));
        Ok(Self { students })
    }

    /// How many students it has.
    pub fn size(&self) -> usize {
        self.students.len()
    }

    pub(crate) fn students(&self) -> &[Student] {
        &self.students
    }
}

impl Student {
    /// The id and the name together.
    pub(super) fn in_full(&self) -> String {
        format!("{} {}", self.id, self.name).trim_end().to_owned()
    }
}

fn cell(row: &Entry, column: usize) -> &str {
    row.cells.get(column).map_or("", String::as_str)
}

/// `'007` and `="007"` are how a spreadsheet is told to keep the zeros.
fn identifier(row: &Entry, column: usize) -> String {
    let text = cell(row, column);
    let formula = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    tidy(formula.or(text.strip_prefix('\'')).unwrap_or(text))
}

/// The first column of a row that has one of some headings.
fn headed(row: &Entry, headings: &str) -> Option<usize> {
    row.cells.iter().position(|cell| {
        let letters = cell.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "");
        headings.split_whitespace().any(|heading| heading == letters)
    })
}

/// The index of the row whose headings we know, if there is one near the top.
fn known_headings(rows: &[Entry]) -> Option<usize> {
    let is_known = |row: &Entry| {
        let names = headed(row, NAME_HEADINGS);
        let has_no_id = !cell(row, 0).contains(|it: char| it.is_ascii_digit());
        has_no_id && (headed(row, ID_HEADINGS).is_some() || names.is_some() || headed(row, OTHER_HEADINGS) == Some(0))
    };
    rows.iter().take(10).position(is_known)
}

/// Which column has the ids, and which have the names: the first two, unless their headings say otherwise.
fn columns(rows: &[Entry]) -> (usize, Vec<usize>) {
    let first = usize::from(are_numbered(&rows[headings(rows)..]));
    let Some(row) = known_headings(rows).map(|index| &rows[index]) else { return (first, vec![first + 1]) };
    let ids = headed(row, ID_HEADINGS).unwrap_or(if headed(row, NAME_HEADINGS) == Some(first) { 0 } else { first });
    let whole = headed(row, NAME_HEADINGS).filter(|&names| names != ids);
    match (whole, headed(row, GIVEN_NAME_HEADINGS).zip(headed(row, FAMILY_NAME_HEADINGS))) {
        (None, Some((given, family))) => (ids, vec![given.min(family), given.max(family)]),
        _ => (ids, vec![whole.unwrap_or(ids + 1)]),
    }
}

/// Whether the first column only counts the rows, and the second has ids.
fn are_numbered(rows: &[Entry]) -> bool {
    let is_id =
        |text: &str| text.chars().filter(char::is_ascii_digit).count() >= 3.max(text.len() / 2) && !text.contains(' ');
    let mut seen = HashSet::new();
    (1..)
        .zip(rows)
        .all(|(number, row)| cell(row, 0).parse() == Ok(number) && is_id(cell(row, 1)) && seen.insert(cell(row, 1)))
}

/// How many rows at the top are a title and headings.
fn headings(rows: &[Entry]) -> usize {
    if let Some(index) = known_headings(rows) {
        // Canvas puts the points of each assignment below the headings.
        let is_points = |row: &Entry| headed(row, "pointspossible").is_some();
        return index + 1 + rows[index + 1..].iter().take(2).position(is_points).map_or(0, |row| row + 1);
    }
    // Headings in other words are known by being unlike the ids, if all of those are single words with digits.
    let is_id = |row: &Entry| cell(row, 0).contains(|it: char| it.is_ascii_digit()) && !cell(row, 0).contains(' ');
    let first = rows.iter().take(4).position(is_id).filter(|&first| rows[first..].iter().all(is_id)).unwrap_or(0);
    rows[..first].iter().take_while(|row| !cell(row, 0).starts_with(['.', '/', '\\'])).count()
}

/// The error is what is wrong with an id, and the remedy.
fn check_id(id: &str) -> Result<(), (Message, Message)> {
    if id.is_empty() {
        return Err((message!("roster-no-id"), message!("roster-empty.help")));
    }
    if id.to_uppercase().contains("E+") && id.replace(',', ".").parse::<f64>().is_ok() {
        return Err((message!("roster-rounded-id", id), message!("roster-rounded-id.help")));
    }
    if !is_file_name(id) || id.chars().count() > LONGEST_ID {
        return Err((message!("roster-unsafe-id", id), message!("roster-unsafe-id.help", most = LONGEST_ID)));
    }
    Ok(())
}

fn is_file_name(id: &str) -> bool {
    // Windows takes these for devices, whatever extension follows.
    let word = id.split(['.', ' ']).next().unwrap_or(id).to_uppercase();
    let is_port = word.len() == 4 && matches!(word.trim_end_matches(|it: char| it.is_ascii_digit()), "COM" | "LPT");
    let is_device = is_port || matches!(word.as_str(), "CON" | "PRN" | "AUX" | "NUL");
    !is_device
        && id.starts_with(char::is_alphanumeric)
        && id.ends_with(char::is_alphanumeric)
        && id.chars().all(|it| it.is_alphanumeric() || "-_.@ ".contains(it))
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    fn read(text: &str) -> String {
        match Roster::read("class.csv", text.as_bytes(), &Hint::default()) {
            Ok(roster) => roster.students.iter().map(Student::in_full).collect::<Vec<_>>().join("; "),
            Err(failure) => failure.diagnostics[0].to_string(),
        }
    }

    #[test]
    fn a_roster_is_read_however_it_was_saved() {
        for text in [
            "id,name\n007,王小明\n10,Ann Lee\n",
            "10,Ann Lee\r\n007,王小明",
            "sep=;\nStudent ID;Name;Average\n007;王小明;1,5\n;;\n10;Ann Lee;2,25\n",
            "System Software 2026,,\n\n序號,學號,姓名\n1,007,王小明\n2,10,Ann Lee\n",
            "Name\tID\n王小明\t'007\nAnn Lee\t10\n",
            "Matrikel,Vorname\n\"=\"\"007\"\"\",王小明\n 10 , Ann Lee \n",
            "| id | name |\n|---|---|\n| 007 | 王小明 |\n| 10 | Ann Lee |\n",
            "学号 姓名\n００７　王小明\n10   Ann Lee\n",
            "Student,ID,Week 3\n    Points Possible,,5\n王小明,007,\nAnn Lee,10,\n",
            "First name,Last name,ID number,Email address\n,王小明,007,w@example.org\nAnn,Lee,10,a@example.org\n",
            "007，王小明\n10，Ann Lee\n",
            "id,name\n007,王小明\nid,name\n10,Ann Lee\nTotal,2\n",
        ] {
            assert_eq!(read(text), "007 王小明; 10 Ann Lee", "{text}");
        }
        assert_eq!(read("1,007,Ann\n2,008,Bob\n"), "007 Ann; 008 Bob");
        assert_eq!(read("座號,班級,姓名\n1,101,王\n2,101,李\n"), "1 王; 2 李");
        assert_eq!(read("2,Bob,\"late,\nsee mail\"\n"), "2 Bob");
        assert_eq!(read("Nr;Matrikelnummer;Name\n1;007;Ann\n"), "007 Ann");
        assert_eq!(read("bob\nJ. Doe\nalice\n"), "alice; bob; J. Doe");
    }

    #[test]
    fn a_bad_id_is_refused_with_its_line() {
        for (text, error) in [
            ("b1,A\nb2,B\nB1,C\n", "class.csv:3: the id `B1` is already on line 1"),
            ("id\n../1\n", "class.csv:2: the id `../1` cannot be the name of a file"),
            ("../x,A\n2,B\n", "class.csv:1: the id `../x` cannot be the name of a file"),
            ("id\nnul\n", "class.csv:2: the id `nul` cannot be the name of a file"),
            ("1,A\n,B\n", "class.csv:2: this student has no id"),
            ("4.10123E+11,A\n", "class.csv:1: a spreadsheet has rounded the id `4.10123E+11`"),
            ("1,\"A\n2,B\n", "class.csv:1: a quotation mark on this line is never closed"),
            ("id,name\n", "there are no students in class.csv"),
        ] {
            assert_eq!(read(text), error);
        }
    }
}
