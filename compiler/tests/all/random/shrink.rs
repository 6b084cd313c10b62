//! Makes a failing program small, by trying smaller texts and keeping each one that still fails.
//!
//! It knows no Pascal beyond the generator's indentation. A text that no longer compiles simply does not fail.

use super::generator::KEEP;

pub(super) fn shrink(source: &str, fails: impl Fn(&str) -> bool) -> String {
    let mut lines: Vec<String> = source.lines().map(|line| format!("{line}\n")).collect();
    // Whole statements go first, outermost first, which leaves few lines for the slower work on expressions.
    for smaller_at in [without, without, simpler, without] {
        let mut at = 0;
        while at < lines.len() {
            let candidates = if lines[at].contains(KEEP) { Vec::new() } else { smaller_at(&lines, at) };
            match candidates.into_iter().find(|smaller| fails(&smaller.concat())) {
                Some(smaller) => lines = smaller,
                None => at += 1,
            }
        }
    }
    lines.concat()
}

/// The programs that lack what starts at this line: a statement, a routine, a variable, or the test of an IF.
fn without(lines: &[String], at: usize) -> Vec<Vec<String>> {
    let line = &lines[at];
    let end = at + extent(&lines[at..]);
    let replacing = |middle: &[String]| [&lines[..at], middle, &lines[end..]].concat();
    let mut smaller = vec![replacing(&[])];
    if let Some(name) = line.trim_start().strip_prefix("var ").and_then(|rest| rest.split(':').next()) {
        let sets_it =
            |line: &str| line.contains(KEEP) && line.split(|c: char| !c.is_alphanumeric()).any(|word| word == name);
        smaller.push(replacing(&[]).into_iter().filter(|line| !sets_it(line)).collect());
    }
    if line.trim_start().starts_with("if ") && end > at + 2 {
        let inside = lines[at + 1..end].iter().take_while(|inner| indent(inner) > indent(line));
        smaller.push(replacing(&inside.map(|inner| inner[2..].to_owned()).collect::<Vec<_>>()));
    }
    smaller
}

/// The programs in which something in parentheses on this line is simpler.
fn simpler(lines: &[String], at: usize) -> Vec<Vec<String>> {
    let (line, mut smaller) = (&lines[at], Vec::new());
    for group in groups(line) {
        let inner = groups(&line[group.start + 1..group.end]).into_iter().map(|inner| &line[group.start + 1..][inner]);
        for text in ["(1)", "(true)"].into_iter().chain(inner).filter(|text| text.len() < group.len()) {
            let changed = [&line[..group.start], text, &line[group.end..]].concat();
            smaller.push([&lines[..at], &[changed], &lines[at + 1..]].concat());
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
