//! From text to a [`Grammar`]. YACC has one reader, and BNF with all its relatives another.

mod bnf;
pub(crate) mod c;
pub(crate) mod draft;
pub(crate) mod helpers;
mod yacc;

use sicpas_base::Diagnostic;

use crate::Grammar;
use crate::plain::PlainText;

impl Grammar {
    /// Reads a grammar in BNF, EBNF, arrow notation or YACC's notation, whichever it is in.
    pub fn read(text: &str) -> Result<Grammar, Diagnostic> {
        let plain = PlainText::new(text);
        let read = if is_yacc(&plain.text) { yacc::read } else { bnf::read };
        let mut grammar = read(&plain.text).map_err(|error| plain.restore(error))?;
        grammar.warnings = grammar.warnings.into_iter().map(|warning| plain.restore(warning)).collect();
        for routine in grammar.rules.iter_mut().flat_map(|rule| &mut rule.routines) {
            routine.body = plain.typed(routine.body.clone());
        }
        Ok(grammar)
    }
}

/// A whole YACC file has a `%%`. A fragment such as Fig. 5.37 has `:` in its rules, and directives or actions.
fn is_yacc(text: &str) -> bool {
    let starts_a_line = |start: &str| text.split(['\n', '\r']).any(|line| line.trim_start().starts_with(start));
    let has_parts_of_yacc =
        ["%token", "%left", "%right", "%nonassoc", "%prec", "$$"].iter().any(|it| text.contains(it));
    starts_a_line("%%") || text.contains(" %% ") || has_parts_of_yacc && !text.contains("{:") && yacc::has_rules(text)
}
