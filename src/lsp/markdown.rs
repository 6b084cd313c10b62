//! A hover as text. Whatever comes from the user's file is put in code, where no sign of it is markup.

use sicpas_course::editor::Hover;

/// The code as a block, and a list for each group of facts.
pub(super) fn formatted(hover: &Hover) -> String {
    let fence = backticks(&hover.code, 3);
    let mut text = format!("{fence}\n{}\n{fence}\n", hover.code);
    for (index, group) in hover.facts.iter().filter(|group| !group.is_empty()).enumerate() {
        text += if index == 0 { "\n" } else { "\n---\n\n" };
        for (heading, value) in group {
            text += &format!("- {heading}: {}\n", inline_code(value));
        }
    }
    text
}

/// The same, for an editor that shows no Markdown.
pub(super) fn plain(hover: &Hover) -> String {
    let mut text = hover.code.clone();
    for (heading, value) in hover.facts.iter().flatten() {
        text += &format!("\n{heading}: {value}");
    }
    text
}

fn inline_code(text: &str) -> String {
    let quote = backticks(text, 1);
    let gap = if text.contains('`') { " " } else { "" };
    format!("{quote}{gap}{}{gap}{quote}", text.replace(['\n', '\r'], " "))
}

/// More backticks than a text has in a row, so that it cannot close what they open.
fn backticks(text: &str, least: usize) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}
