//! A hover as text. Whatever comes from the user's file is put in code, where no sign of it is markup.

use sicpas_course::editor::Hover;

/// The code as a block, and a paragraph for each group of facts. An editor has room for only a few lines.
pub(super) fn formatted(hover: &Hover) -> String {
    let fence = backticks(&hover.code, 3);
    let mut text = format!("{fence}\n{}\n{fence}\n", hover.code);
    for group in &hover.facts {
        let facts: Vec<_> = group.iter().map(|(heading, value)| format!("{heading} {}", inline_code(value))).collect();
        text += &format!("\n{}\n", facts.join(" · "));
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
