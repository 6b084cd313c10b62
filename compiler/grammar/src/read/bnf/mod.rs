//! Reads BNF and its relatives: the book's `<exp> ::= <exp> + <term>`, arrows as in `E -> E + T`, and EBNF.
//!
//! They are one family with no standard, and they differ mostly in which signs belong to the notation and which to the
//! language. So the text is read in stages: [`scan`] cuts it into tokens, [`layout`] finds where rules start and end,
//! [`words`] decides what each word stands for, [`style`] what each sign does, and [`lower`] makes plain productions.

mod foreign;
mod layout;
mod lower;
mod scan;
mod style;
mod words;

use sicpas_base::stack::with_room;
use sicpas_base::{Diagnostic, message};

use super::draft::{Draft, Look};
use crate::{Grammar, errors};

pub(super) fn read(text: &str) -> Result<Grammar, Diagnostic> {
    let mut draft = Draft::default();
    let mut routines = Vec::new();
    let tokens = layout::take_directives(scan::scan(text, &mut routines)?, &mut draft);
    let mut rules = layout::rules(words::join_phrases(tokens), &mut draft)?;
    foreign::refuse(&rules)?;
    words::separate(&mut rules, &draft);
    let style = style::Style::new(&rules, &draft);
    with_room(|| lower::lower(&rules, &routines, &style, &mut draft))?;
    if words::has_letter_names(&rules) {
        doubt_empty_marks(&mut draft);
    }
    draft.finish(if style.arrows { "->" } else { "::=" })
}

/// Without a key for ε, people type `#`, `^`, `@` or `e`. But after a `d`, an `e` is only the next letter.
fn doubt_empty_marks(draft: &mut Draft) {
    let uses = |text: &'static str| {
        let names = draft.rules.iter().flat_map(|rule| rule.right.iter().map(|name| (name, rule.right.len())));
        names.filter(move |(name, _)| name.text == text && name.look == Look::Plain)
    };
    let is_doubtful = |&mark: &&'static str| {
        uses(mark).all(|(_, length)| length == 1)
            && !draft.terminals.contains_key(mark)
            && (mark != "e" || uses("d").next().is_none())
    };
    if let Some((name, _)) = ["#", "^", "@", "e"].into_iter().filter(is_doubtful).find_map(|mark| uses(mark).next()) {
        let warning = errors::at(name.span.clone(), message!("taken-as-terminal", name = name.text));
        draft.warnings.push(warning.with_help(message!("taken-as-terminal.help")));
    }
}
