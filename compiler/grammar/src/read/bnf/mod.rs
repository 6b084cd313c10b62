//! Reads BNF and its relatives: the book's `<exp> ::= <exp> + <term>`, arrows as in `E -> E + T`, and EBNF.
//!
//! They are one family with no standard, and they differ mostly in which signs belong to the notation and which to the
//! language. So the text is read in stages: [`scan`] cuts it into tokens, [`layout`] finds where rules start and end,
//! [`words`] decides what each word stands for, [`style`] what each sign does, and [`lower`] makes plain productions.
//! Where that took a guess, [`doubts`] says so.

mod doubts;
mod foreign;
mod layout;
mod lower;
mod scan;
mod style;
mod words;

use sicpas_base::Diagnostic;
use sicpas_base::stack::with_room;

use super::draft::Draft;
use crate::Grammar;

pub(super) fn read(text: &str) -> Result<Grammar, Diagnostic> {
    let mut draft = Draft::default();
    let mut aside = scan::Aside::default();
    let tokens = layout::take_directives(scan::scan(text, &mut aside)?, &mut draft);
    let mut rules = layout::rules(words::join_phrases(tokens), &mut draft)?;
    foreign::refuse(&rules)?;
    words::separate(&mut rules, &draft);
    let style = style::Style::new(&rules, &draft);
    with_room(|| lower::lower(&rules, &aside.routines, &style, &mut draft))?;
    let doubts = doubts::of(text, &rules, &aside.comments, &draft);
    draft.warnings.extend(doubts);
    draft.finish(if style.arrows { "->" } else { "::=" })
}
