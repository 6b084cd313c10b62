//! Makes a failing program small, by trying smaller texts and keeping each one that still fails.
//!
//! It knows no Pascal beyond the generator's indentation. A text that no longer compiles simply does not fail.

use super::generator::KEEP;

pub(super) fn shrink(source: &str, fails: impl Fn(&str) -> bool) -> String {
    let mut lines: Vec<String> = source.lines().map(|line| format!("{line}\n")).collect();
    loop {
        let before = lines.concat();
        for at in (0..lines.len()).rev() {
            while let Some(smaller) = candidates(&lines, at).into_iter().find(|smaller| fails(&smaller.concat())) {
                lines = smaller;
            }
        }
        if lines.concat() == before {
            return before;
        }
    }
}

/// The smaller programs that differ at this line.
fn candidates(lines: &[String], at: usize) -> Vec<Vec<String>> {
    let Some(line) = lines.get(at).filter(|line| !line.contains(KEEP)) else { return Vec::new() };
    let end = at + extent(&lines[at..]);
    let replacing = |end: usize, middle: &[String]| [&lines[..at], middle, &lines[end..]].concat();
    let mut smaller = vec![replacing(end, &[])];
    if let Some(name) = line.trim_start().strip_prefix("var ").and_then(|rest| rest.split(':').next()) {
        let sets_it =
            |line: &str| line.contains(KEEP) && line.split(|c: char| !c.is_alphanumeric()).any(|word| word == name);
        smaller.push(replacing(end, &[]).into_iter().filter(|line| !sets_it(line)).collect());
    }
    if line.trim_start().starts_with("if ") && end > at + 2 {
        let inside = lines[at + 1..end].iter().take_while(|inner| indent(inner) > indent(line));
        smaller.push(replacing(end, &inside.map(|inner| inner[2..].to_owned()).collect::<Vec<_>>()));
    }
    for group in groups(line) {
        let inner = groups(&line[group.start + 1..group.end]).into_iter().map(|inner| &line[group.start + 1..][inner]);
        for text in ["(1)", "(true)"].into_iter().chain(inner).filter(|text| text.len() < group.len()) {
            smaller.push(replacing(at + 1, &[[&line[..group.start], text, &line[group.end..]].concat()]));
        }
    }
    smaller
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// How many lines the statement or routine takes that starts at the first of these.
fn extent(lines: &[String]) -> usize {
    let first = lines[0].trim();
    let opens = ["begin", " of", "repeat"].iter().any(|word| first.ends_with(word))
        || ["procedure", "function"].iter().any(|word| first.starts_with(word)) && !first.ends_with("end;");
    let closes = |line: &String| {
        indent(line) == indent(&lines[0]) && ["end;", "end.", "until"].iter().any(|word| line.trim().starts_with(word))
    };
    if opens { lines.iter().position(closes).map_or(1, |last| last + 1) } else { 1 }
}

/// The stretches in parentheses, outermost first.
fn groups(text: &str) -> Vec<std::ops::Range<usize>> {
    let (mut open, mut found) = (Vec::new(), Vec::new());
    for (at, character) in text.char_indices() {
        match character {
            '(' => open.push(at),
            ')' => found.extend(open.pop().map(|start| start..at + 1)),
            _ => {}
        }
    }
    found.reverse();
    found
}
