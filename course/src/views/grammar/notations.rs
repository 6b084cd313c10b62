//! A grammar from any notation, and to JFLAP's.
//!
//! The page's first download has only the readers of BNF and YACC. A text that needs another fails there with
//! [`Failure::left_out`], and the page then asks the whole engine.

use sicpas_base::{Diagnostic, Message, Phase, Source, message};
use sicpas_grammar::Grammar;
use sicpas_grammar::foreign::{self, Notation, Reading, jflap};

use super::Subject;
use crate::IS_WHOLE;
use crate::failure::{self, Failure, Outcome};
use crate::page::Page;
use crate::session::Session;

/// The most files that one grammar may take rules from.
const MOST_IMPORTS: usize = 50;

/// The files that an ANTLR grammar takes rules from, and those that they do. `find` gives the file of a name from beside
/// the grammar, if there is one.
pub fn imports(grammar: &Source, find: impl Fn(&str) -> Outcome<Option<Source>>) -> Outcome<Vec<Source>> {
    let mut sources = Vec::new();
    if !IS_WHOLE || Notation::of(grammar) != Some(Notation::Antlr) {
        return Ok(sources);
    }
    let mut names: indexmap::IndexSet<_> = foreign::imports(grammar.text()).into_iter().collect();
    let mut done = 0;
    while let Some(name) = names.get_index(done) {
        if names.len() > MOST_IMPORTS {
            return Err(Failure::input(message!("too-many-imports", most = MOST_IMPORTS)));
        }
        if let Some(source) = find(name)? {
            names.extend(foreign::imports(source.text()));
            sources.push(source);
        }
        done += 1;
    }
    Ok(sources)
}

/// Reads the grammar in `source`, and tells the session of any warnings.
pub(super) fn read(source: &Source, imports: &[Source], session: &Session) -> Outcome<Subject> {
    session.warn(crate::source::doubt_encoding(source));
    let sources = [std::slice::from_ref(source), imports].concat();
    let reading = if IS_WHOLE {
        foreign::read(&sources)
    } else {
        let reading = Grammar::read(source.text());
        if Notation::of(source).is_some() || reading.is_err() && foreign::may_follow_standard(source.text()) {
            return Err(Failure::left_out());
        }
        reading.map(Reading::from)
    };
    let Reading { grammar, lexicon } = reading.map_err(|error| {
        let (source, error) = foreign::locate(&sources, error);
        Failure::in_source(source, Phase::Grammar, error)
    })?;
    let warnings = failure::first_of(grammar.warnings().iter().map(|it| it.clone().into_warning()));
    session.warn(warnings.into_iter().map(|warning| {
        let (source, warning) = foreign::locate(&sources, warning);
        warning.found_by(Phase::Grammar).quoting(source)
    }));
    Ok(Subject { grammar, source: source.clone(), lexicon })
}

/// Puts `grammar`, which was made from `source`, on a page that is a JFLAP file.
pub(super) fn for_jflap(grammar: &Grammar, source: &Source, session: &Session, page: &mut Page) -> Outcome {
    let (xml, renamed) = jflap::write_grammar(grammar).map_err(|it| Failure::in_source(source, Phase::Grammar, it))?;
    if !renamed.is_empty() {
        let pair = |&(symbol, letter): &jflap::Renaming| {
            message!("renamed-for-jflap.one", name = grammar.name(symbol), letter)
        };
        let pairs = Message::list(renamed.iter().map(pair));
        session.warn([Diagnostic::new(message!("renamed-for-jflap", pairs)).into_warning()]);
    }
    page.jflap_file(xml)
}
