//! A grammar in an editor: where each nonterminal has its rule, and the sets that the parsers are made from.

mod names;

use std::path::Path;

use sicpas_base::{Diagnostic, Source};
use sicpas_grammar::Grammar;

use super::index::{Index, Mention};
use super::workspace::Workspace;
use super::{Analysis, Completion, Hover, Translation};
use crate::failure::Outcome;
use crate::hints;
use crate::session::Session;
use crate::settings::Settings;
use crate::views::grammar::{self, Question, Subject, View};

/// The most productions in a hover.
const MOST_PRODUCTIONS: usize = 30;

pub(super) struct Rules {
    /// There is none while the text has an error.
    read: Option<(Question, Subject)>,
}

pub(super) fn analyse(file: Source, workspace: &dyn Workspace) -> Analysis {
    let session = Session::new(Vec::new(), Settings::default());
    let (read, mut diagnostics) = match read(&file, workspace, &session) {
        Ok(read) => (Some(read), session.take_warnings()),
        Err(failure) => (None, failure.diagnostics),
    };
    // The span of a mistake in an imported grammar is not one of this text.
    let is_foreign = |diagnostic: &&mut Diagnostic| diagnostic.excerpt.as_ref().is_some_and(|it| it.file != file.name);
    for diagnostic in diagnostics.iter_mut().filter(is_foreign) {
        diagnostic.span = None;
    }
    let index = names::index(file.text());
    Analysis {
        whole: file.clone(),
        file,
        diagnostics,
        index,
        translation: Translation::Grammar(Box::new(Rules { read })),
    }
}

fn read(file: &Source, workspace: &dyn Workspace, session: &Session) -> Outcome<(Question, Subject)> {
    let imports =
        grammar::imports(file, |name| workspace.read(&Path::new(&file.name).with_file_name(name)).transpose())?;
    let question = Question { imports, ..Question::new(View::Sets, file.clone()) };
    let subject = question.subject(session)?;
    Ok((question, subject))
}

/// Every nonterminal, and every terminal that is declared.
pub(super) fn completions(index: &Index) -> Vec<Completion> {
    let completion =
        |id| Completion { word: index[id].name.clone(), kind: Some(index[id].kind), detail: String::new() };
    index.ids().map(completion).collect()
}

impl Rules {
    fn grammar(&self) -> Option<&Grammar> {
        self.read.as_ref().map(|(_, subject)| &subject.grammar)
    }

    /// Whether both have the same productions, whatever their symbols are called.
    pub(super) fn has_productions_of(&self, other: &Self) -> bool {
        let productions = |grammar: &Grammar| {
            let rules = grammar.productions().map(|production| &grammar[production]);
            rules.map(|rule| (rule.left, rule.right.clone(), rule.action.clone())).collect::<Vec<_>>()
        };
        self.grammar().map(productions) == other.grammar().map(productions)
    }

    /// A nonterminal's productions, with FIRST, FOLLOW and the other sets. After an error, its rule as it is written.
    pub(super) fn hover(&self, analysis: &Analysis, mention: Mention) -> Option<Hover> {
        let definition = &analysis.index[mention.definition?];
        let bytes = mention.span.range();
        let Some(((question, subject), nonterminal)) =
            self.read.as_ref().zip(self.grammar().and_then(|grammar| grammar.nonterminal(&definition.name)))
        else {
            let code = analysis.file.line_text(analysis.file.line(definition.span)).trim().to_owned();
            return Some(Hover { bytes, code, facts: Vec::new() });
        };
        let alternatives = subject.grammar.alternatives(nonterminal);
        let mut lines: Vec<_> =
            alternatives.iter().take(MOST_PRODUCTIONS).map(|&it| subject.grammar.show(it)).collect();
        if alternatives.len() > MOST_PRODUCTIONS {
            lines.push("...".to_owned());
        }
        let sets =
            hints::first_table(|page| question.show(subject, &Session::new(Vec::new(), Settings::default()), page));
        let facts = sets.and_then(|sets| hints::facts_in(&sets, |cell| cell("nonterminal") == definition.name));
        Some(Hover { bytes, code: lines.join("\n"), facts: Vec::from_iter(facts) })
    }
}
