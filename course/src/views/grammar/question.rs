//! What may be asked about a grammar.

use sicpas_base::spelling::guess_and_advise;
use sicpas_base::{Diagnostic, Message, Source, message};
use sicpas_compiler::syntax::grammars::{BOOK, BOOK_DESCENT, BOOK_EXTENDED, PASCAL};
use sicpas_grammar::parse::Trees;

use super::sentence::Scanned;
use super::start::{self, Guess};
use super::{
    Method, Subject, conflicts, extension, items, notations, procedures, sentence, summary, tables, translation,
};
use crate::IS_WHOLE;
use crate::choice::{self, Choice, choice};
use crate::failure::{Failure, Outcome};
use crate::page::{Medium, Page};
use crate::session::Session;
use crate::table::{Table, row};
use crate::views::parsing::Sentence;
use crate::views::refuse_unheeded;

/// What to show of a grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each has its description in the catalogue")]
pub enum View {
    Summary,
    Sets,
    Items,
    Table,
    Conflicts,
    Procedures,
    Parse,
    Run,
    Rewrite,
    Source,
}

choice!(View {
    Summary => "summary",
    Sets => "sets",
    Items => "items" | "automaton",
    Table => "table",
    Conflicts => "conflicts",
    Procedures => "procedures",
    Parse => "parse",
    Run => "run",
    Rewrite => "rewrite",
    Source => "source",
});

impl View {
    /// What it shows, in a line.
    pub fn about(self) -> Message {
        choice::about("grammar-view", self.name())
    }

    /// The options that it heeds.
    pub(crate) fn options(self) -> Vec<&'static str> {
        match self {
            Self::Summary | Self::Conflicts => vec!["method", "start"],
            Self::Sets | Self::Procedures | Self::Rewrite => vec!["start"],
            Self::Items => vec!["method", "start", "state"],
            Self::Table => vec!["method", "start", "against"],
            Self::Parse => vec!["sentence", "method", "start", "lex"],
            Self::Run => vec!["sentence", "start", "lex"],
            Self::Source => Vec::new(),
        }
    }
}

/// A view, a grammar, and what else the view needs.
pub struct Question {
    /// What to show.
    pub view: View,
    /// The grammar, in any of the notations.
    pub grammar: Source,
    /// The files that it takes rules from, as [`imports`](super::imports) finds them.
    pub imports: Vec<Source>,
    /// The method of parsing, if not the usual one.
    pub method: Option<Method>,
    /// The start symbol, if not the grammar's own.
    pub start: Option<String>,
    /// The sentence to parse, and the option that gave it.
    pub sentence: Option<(Source, &'static str)>,
    /// A LEX file that cuts the sentence into tokens.
    pub lex: Option<Source>,
    /// The grammar that this one extends, to set its precedence matrix against.
    pub against: Option<Source>,
    /// The states whose items are wanted. None means all.
    pub states: Vec<usize>,
}

/// The grammar of this name, if there is one that is built in.
pub fn built_in(name: &str) -> Option<Source> {
    let text = match name {
        "book" => BOOK,
        "book-descent" => BOOK_DESCENT,
        "book-extended" => BOOK_EXTENDED,
        "pascal" => PASCAL,
        _ => return None,
    };
    Some(Source::new(name, text))
}

impl Question {
    /// A view of a grammar that imports nothing, with no options.
    pub fn new(view: View, grammar: Source) -> Self {
        Self {
            view,
            grammar,
            imports: Vec::new(),
            method: None,
            start: None,
            sentence: None,
            lex: None,
            against: None,
            states: Vec::new(),
        }
    }

    /// Fills the page. As plain text, though, a grammar or its procedures are given back bare, to be saved.
    pub(crate) fn answer(&self, session: &Session, page: &mut Page) -> Outcome<Option<String>> {
        self.show(&self.subject(session)?, session, page)
    }

    /// The grammar, if the question is one that can be asked.
    pub(crate) fn subject(&self, session: &Session) -> Outcome<Subject> {
        self.check()?;
        self.read(&self.grammar, &self.imports, session)
    }

    /// The method whose table is meant. The choices that recursive descent makes are those of the LL(1) table.
    pub(crate) fn tabled_method(&self) -> Method {
        match self.method.unwrap_or_default() {
            Method::Descent => Method::Ll1,
            method => method,
        }
    }

    pub(crate) fn show(&self, subject: &Subject, session: &Session, page: &mut Page) -> Outcome<Option<String>> {
        let method = self.tabled_method();
        let is_for_jflap = IS_WHOLE && page.medium() == Medium::Jflap;
        let mut for_jflap = |grammar: &_| notations::for_jflap(grammar, &subject.source, session, page).and(Ok(None));
        let (text, table) = match self.view {
            View::Source if is_for_jflap => return for_jflap(&subject.grammar),
            View::Rewrite if is_for_jflap => return for_jflap(&subject.rewritten()?),
            View::Summary => return summary::summary(subject, self.method.and(Some(method)), page).and(Ok(None)),
            View::Sets => return summary::sets(subject, page).and(Ok(None)),
            View::Items => return items::items(subject, method, &self.states, page).and(Ok(None)),
            View::Table => return self.table(subject, method, session, page).and(Ok(None)),
            View::Parse => return self.parse(subject, session, page, |_, _| Ok(())).and(Ok(None)),
            View::Conflicts | View::Run | View::Procedures | View::Rewrite if !IS_WHOLE => {
                return Err(Failure::left_out());
            }
            View::Conflicts => return conflicts::conflicts(subject, method, page).and(Ok(None)),
            View::Run => return self.run(subject, session, page).and(Ok(None)),
            View::Procedures => procedures::procedures(subject)?,
            View::Rewrite => summary::rewrite(subject)?,
            View::Source => {
                let source = &subject.source;
                let lines = (1..=source.last_line()).map(|line| row![line, source.line_text(line)]);
                let table = Table::new(Message::verbatim(&source.name), ["line", "text"]).with_rows(lines);
                (source.text().to_owned(), table)
            }
        };
        if page.medium() == Medium::Text { Ok(Some(text)) } else { page.table(table).and(Ok(None)) }
    }

    fn check(&self) -> Outcome {
        let view = self.view;
        let sentence = self.sentence.as_ref().map_or("-e", |(_, option)| option);
        let heeds = |option| view.options().contains(&option);
        refuse_unheeded(
            view,
            &[
                ("--method", self.method.is_some(), heeds("method")),
                ("--method pratt", self.method == Some(Method::Pratt), matches!(view, View::Table | View::Parse)),
                ("--start", self.start.is_some(), heeds("start")),
                (sentence, self.sentence.is_some(), heeds("sentence")),
                ("--lex", self.lex.is_some(), heeds("lex")),
                ("--against", self.against.is_some(), heeds("against")),
                ("--state", !self.states.is_empty(), heeds("state")),
            ],
        )
    }

    fn table(&self, subject: &Subject, method: Method, session: &Session, page: &mut Page) -> Outcome {
        let Some(original) = &self.against else { return tables::table(subject, method, page) };
        if self.method.is_some_and(|method| method != Method::Precedence) {
            return Err(Failure::usage(message!("against-needs-precedence")));
        }
        extension::against(subject, &self.read(original, &[], session)?, page)
    }

    /// Shows the parse of the sentence, and hands on what came of it.
    pub(crate) fn parse(
        &self,
        subject: &Subject,
        session: &Session,
        page: &mut Page,
        parsed: impl FnOnce(&Sentence, &Trees) -> Outcome,
    ) -> Outcome {
        let (subject, scanned) = self.scan(subject, session)?;
        let trees = sentence::parse(&subject, self.method, &scanned, |warning| session.warn([warning]), page)?;
        parsed(&scanned.sentence(&subject), &trees)
    }

    fn run(&self, subject: &Subject, session: &Session, page: &mut Page) -> Outcome {
        let (subject, scanned) = self.scan(subject, session)?;
        translation::run(&subject, &scanned, |warning| session.warn([warning]), page)
    }

    /// The tokens of the sentence, and the grammar with the start symbol that was asked for or that suits them.
    fn scan(&self, subject: &Subject, session: &Session) -> Outcome<(Subject, Scanned<'_>)> {
        let Some((text, _)) = &self.sentence else {
            return Err(Failure::usage(message!("no-sentence")).with_help(message!("no-sentence.help")));
        };
        let scanned = Scanned::new(subject, text, self.lex.as_ref(), session)?;
        let grammar = &subject.grammar;
        let mut start = grammar.start();
        if self.start.is_none()
            && let Some(Guess::Derives(other) | Guess::GetsFurthest(other)) =
                start::guess(grammar, &scanned.terminals())
        {
            let own = grammar.name(start);
            let warning = message!("start-guessed", own, other = grammar.name(other));
            let help = message!("start-guessed.help");
            session.warn([Diagnostic::new(warning).into_warning().with_help(help)]);
            start = other;
        }
        let (source, lexicon) = (subject.source.clone(), subject.lexicon.clone());
        Ok((Subject { grammar: grammar.with_start(start), source, lexicon }, scanned))
    }

    fn read(&self, source: &Source, imports: &[Source], session: &Session) -> Outcome<Subject> {
        let mut subject = notations::read(source, imports, session)?;
        let grammar = &subject.grammar;
        if let Some(wanted) = &self.start {
            let bare = |name: &str| name.trim_matches(['<', '>']).to_lowercase();
            let loosely = || grammar.nonterminals().find(|&it| bare(grammar.name(it)) == bare(wanted));
            let Some(start) = grammar.nonterminal(wanted).or_else(loosely) else {
                let known = grammar.nonterminals().map(|it| grammar.name(it));
                let help = guess_and_advise(wanted, known, message!("unknown-start.help"));
                return Err(Failure::usage(message!("unknown-start", wanted)).with_help(help));
            };
            subject.grammar = grammar.with_start(start);
        }
        Ok(subject)
    }
}
