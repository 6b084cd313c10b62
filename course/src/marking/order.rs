//! The order in which a person would list names: `s2` before `s10`, in any letter case.

/// A run of digits, or of other characters.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Run {
    /// Without its leading zeros, so that the shorter number is the smaller.
    Number {
        length: usize,
        digits: String,
    },
    Text(String),
}

/// What to sort a name by.
pub fn natural(name: &str) -> impl Ord + use<> {
    let characters: Vec<char> = name.to_lowercase().chars().collect();
    let run = |characters: &[char]| {
        let text = String::from_iter(characters);
        if !characters[0].is_ascii_digit() {
            return Run::Text(text);
        }
        let digits = text.trim_start_matches('0').to_owned();
        Run::Number { length: digits.len(), digits }
    };
    let runs: Vec<Run> = characters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(run).collect();
    (runs, name.to_owned())
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_go_by_their_values() {
        let sorted =
            ["007", "8", "10", "a", "B2_hw10", "b10_hw2", "b10_hw10", "s99999999999999999999998", "王2", "王10"];
        let mut names = sorted;
        names.reverse();
        names.sort_by_key(|name| super::natural(name));
        assert_eq!(names, sorted);
    }
}
