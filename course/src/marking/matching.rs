//! Whose each hand-in is.
//!
//! Without a roster, each is one student's and gives the name. With one, a file belongs to the student whose id stands
//! in its name, or in that of a folder round it. Marks that went to the wrong student would be worse than none, so a
//! file that names no one, or two students, is reported and left to the marker.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use sicpas_base::{Message, message};

use super::hand_ins::{File, HandIn};
use super::order::natural;
use super::roster::{Roster, Student};
use super::submissions::Submission;
use crate::answers::read::tidy;

/// An id this long is known even where it runs into a word, as in `41047012hw3`.
const UNMISTAKABLE: usize = 6;

/// The hand-ins, sorted out by student.
pub struct Collected {
    /// One for each student, in natural order.
    pub submissions: Vec<Submission>,
    /// What is to be said of the hand-ins that are no one's.
    pub(super) strays: Vec<Message>,
}

impl Collected {
    /// Gives each hand-in to its student.
    pub fn new(hand_ins: Vec<HandIn>, roster: Option<&Roster>) -> Self {
        match roster {
            Some(roster) => by_id(hand_ins, &roster.students),
            None => Self { submissions: by_name(hand_ins), strays: Vec::new() },
        }
    }
}

fn by_name(mut hand_ins: Vec<HandIn>) -> Vec<Submission> {
    hand_ins.sort_by_cached_key(|hand_in| (natural(&hand_in.short_name()), hand_in.name.clone()));
    let mut namesakes = HashMap::new();
    for hand_in in &hand_ins {
        *namesakes.entry(hand_in.short_name()).or_insert(0) += 1;
    }
    let submission = |hand_in: HandIn| {
        let id = if namesakes[&hand_in.short_name()] > 1 { hand_in.name } else { hand_in.short_name() };
        Submission { student: Student { id, name: String::new() }, files: hand_in.files, is_handed_in: true }
    };
    hand_ins.into_iter().map(submission).collect()
}

fn by_id(mut hand_ins: Vec<HandIn>, students: &[Student]) -> Collected {
    hand_ins.sort_by_cached_key(|hand_in| natural(&hand_in.name));
    let ids: Vec<String> = students.iter().map(|student| folded(&student.id)).collect();
    let nothing = |student: &Student| Submission { student: student.clone(), files: Vec::new(), is_handed_in: false };
    let mut submissions: Vec<Submission> = students.iter().map(nothing).collect();
    let mut strays = IndexMap::new();
    for hand_in in hand_ins {
        let from_moodle = from_moodle(&hand_in.name, students);
        let named = if from_moodle.len() == 1 { from_moodle } else { named_in(&hand_in.name, &ids) };
        if let [student] = named[..] {
            submissions[student].is_handed_in = true;
            submissions[student].files.extend(hand_in.files);
            continue;
        }
        // The folder may be a section's, or one that a web site has named in its own way.
        let owners: Vec<_> = hand_in.files.iter().map(|file| owners(file, &ids)).collect();
        if owners.iter().all(|(_, named)| named.is_empty()) {
            strays.insert(PathBuf::from(&hand_in.name), unmatched(Path::new(&hand_in.name), students));
            continue;
        }
        for (file, (place, named)) in hand_in.files.into_iter().zip(owners) {
            match named[..] {
                [student] => {
                    submissions[student].is_handed_in = true;
                    submissions[student].files.push(file);
                }
                [] => _ = strays.insert(place.clone(), unmatched(&place, students)),
                _ => _ = strays.insert(place.clone(), ambiguous(&place, &named, students)),
            }
        }
    }
    Collected { submissions, strays: strays.into_values().collect() }
}

/// Whose a hand-in such as `Ann Lee_5000_assignsubmission_file_` is. Moodle writes the student's name, and a number that
/// only its own worksheet has, as `Participant 5000`.
fn from_moodle(name: &str, students: &[Student]) -> Vec<usize> {
    let name = folded(name);
    let Some((person, number)) = name.split_once("_assignsubmission_").and_then(|(start, _)| start.rsplit_once('_'))
    else {
        return Vec::new();
    };
    // The family name may come first or last.
    let parts =
        |name: &str| name.split([' ', ',']).filter(|part| !part.is_empty()).map(str::to_owned).collect::<BTreeSet<_>>();
    let those =
        |is_it: &dyn Fn(&Student) -> bool| (0..students.len()).filter(|&it| is_it(&students[it])).collect::<Vec<_>>();
    let by_number = those(&|student| student.id.split_once(' ').is_some_and(|(_, own)| own == number));
    if by_number.is_empty() {
        those(&|student| !student.name.is_empty() && parts(&folded(&student.name)) == parts(person))
    } else {
        by_number
    }
}

/// The outermost place on a file's path whose name has ids in it, and the indices of those.
fn owners(file: &File, ids: &[String]) -> (PathBuf, Vec<usize>) {
    let mut place = PathBuf::new();
    for step in &file.path {
        place.push(step);
        let named = named_in(&step.to_string_lossy(), ids);
        if !named.is_empty() {
            return (place, named);
        }
    }
    (place, Vec::new())
}

fn folded(text: &str) -> String {
    tidy(text).to_lowercase()
}

/// The indices of the ids that stand in a name. One that is only a part of another there does not count.
fn named_in(name: &str, ids: &[String]) -> Vec<usize> {
    let name = folded(name);
    let mut found: Vec<(usize, Range<usize>)> = Vec::new();
    for (index, id) in ids.iter().enumerate().filter(|(_, id)| name.contains(id.as_str())) {
        let places = name.match_indices(id.as_str()).map(|(start, _)| start..start + id.len());
        found.extend(places.filter(|place| stands_apart(&name, place)).map(|place| (index, place)));
    }
    let is_within = |inner: &Range<usize>, outer: &Range<usize>| {
        inner != outer && outer.start <= inner.start && inner.end <= outer.end
    };
    let whole = found.iter().filter(|(_, place)| !found.iter().any(|(_, other)| is_within(place, other)));
    let mut indices: Vec<usize> = whole.map(|&(index, _)| index).collect();
    indices.dedup();
    indices
}

/// Whether a stretch of a name is a word of its own, as `007` is in `hw3_007` and `007王小明` but not in `1007`.
fn stands_apart(name: &str, place: &Range<usize>) -> bool {
    let is_boundary = |at: usize| {
        let (Some(before), Some(after)) = (name[..at].chars().next_back(), name[at..].chars().next()) else {
            return true;
        };
        !before.is_alphanumeric()
            || !after.is_alphanumeric()
            || before.is_ascii() != after.is_ascii()
            || place.len() >= UNMISTAKABLE && before.is_ascii_digit() != after.is_ascii_digit()
    };
    is_boundary(place.start) && is_boundary(place.end)
}

fn ambiguous(place: &Path, named: &[usize], students: &[Student]) -> Message {
    let ids = Message::all_of(named.iter().map(|&index| &students[index].id));
    message!("hand-in-ambiguous", ids, file = place.display())
}

/// Says whose it might be, by the student's name or by an id that has lost or gained zeros.
fn unmatched(place: &Path, students: &[Student]) -> Message {
    let name = folded(&place.to_string_lossy());
    let numbers: Vec<&str> = name.split(|it: char| !it.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let is_likely = |student: &&Student| {
        student.name.len() > 2 && name.contains(&folded(&student.name))
            || numbers.iter().any(|number| number.trim_start_matches('0') == student.id.trim_start_matches('0'))
    };
    let file = place.display();
    match students.iter().filter(is_likely).collect::<Vec<_>>()[..] {
        [student] => message!("hand-in-unmatched-likely", file, student = student.in_full(), id = student.id),
        _ => message!("hand-in-unmatched", file),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moodle_names_a_student_by_its_own_number_or_in_full() {
        let students = [("Participant 5000", "Ann Lee"), ("b2", "Ann Lee"), ("b3", "Wang, Ming")];
        let students = students.map(|(id, name)| Student { id: id.to_owned(), name: name.to_owned() });
        let whose = |start: &str| from_moodle(&format!("{start}_assignsubmission_file_"), &students);
        assert_eq!(
            ["Ann Lee_5000", "Ann Lee_5001", "Ming Wang_5002", "Ming_5003"].map(whose),
            [vec![0], vec![0, 1], vec![2], vec![]]
        );
    }

    #[test]
    fn an_id_is_a_whole_word_of_a_name() {
        let ids = ["007", "1007", "b41047012", "a-1", "a-1-2", "王明"].map(String::from);
        for (name, expected) in [
            ("007.md", "007"),
            ("1007.md", "1007"),
            ("0071.md", ""),
            ("x007.md", ""),
            ("007王小明.docx", "007"),
            ("００７ (1).md", "007"),
            ("Week 3_007_attempt_2026-10-07-23-59-01_007.md", "007"),
            ("B41047012hw3.zip", "b41047012"),
            ("B410470123.zip", ""),
            ("A-1-2.md", "a-1-2"),
            ("王明_hw.pas", "王明"),
            ("王明华.pas", ""),
            ("007 and 1007.md", "007 1007"),
        ] {
            let named: Vec<&str> = named_in(name, &ids).into_iter().map(|index| ids[index].as_str()).collect();
            assert_eq!(named.join(" "), expected, "{name}");
        }
    }
}
