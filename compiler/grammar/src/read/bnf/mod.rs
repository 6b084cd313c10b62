//! Reads BNF and its relatives: the book's `<exp> ::= <exp> + <term>`, arrows as in `E -> E + T`, and EBNF.
//!
//! They are one family with no standard, and they differ mostly in which signs belong to the notation and which to the
//! language. So the text is read in stages: [`scan`] cuts it into tokens, [`layout`] finds where rules start and end,
//! [`words`] settles what each word stands for, [`style`] what each sign does, and [`lower`] makes plain productions.

mod layout;
mod lower;
mod scan;
mod style;
mod words;

use super::draft::Draft;
use crate::{Error, Grammar};

pub(super) fn read(text: &str) -> Result<Grammar, Error> {
    let mut draft = Draft::default();
    let tokens = layout::take_directives(scan::scan(text)?, &mut draft);
    let mut rules = layout::rules(words::join_phrases(tokens), &mut draft)?;
    words::separate(&mut rules, &draft);
    let style = style::Style::new(&rules, &draft);
    lower::lower(&rules, &style, &mut draft)?;
    draft.finish(if style.arrows { "->" } else { "::=" })
}
