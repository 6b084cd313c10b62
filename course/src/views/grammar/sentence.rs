//! A sentence under a student's grammar: its trace by one method, its derivation and its tree.

use sicpas_base::{Diagnostic, Phase, Source, Span, message};
use sicpas_grammar::automaton::Scanner;
use sicpas_grammar::foreign::Notation;
use sicpas_grammar::parse::{self, Cause, Stuck, Token, Trees};
use sicpas_grammar::precedence::Matrix;
use sicpas_grammar::{Terminal, ll1, lr};

use super::start::{self, Guess};
use super::{Method, Subject};
use crate::choice::Choice;
use crate::failure::{self, Failure, Outcome};
use crate::graph::Graph;
use crate::page::Page;
use crate::session::Session;
use crate::views::parsing::{Derivation, Parsed, Sentence};

/// A text, and the tokens that it was cut into.
pub(super) struct Scanned<'t> {
    text: &'t Source,
    tokens: Vec<Token>,
}

impl<'t> Scanned<'t> {
    /// Scans by the rules of the `lex` file if there is one, else as the grammar's notation says, else by its terminals.
    pub(super) fn new(subject: &Subject, text: &'t Source, lex: Option<&Source>, session: &Session) -> Outcome<Self> {
        let tokens = match (lex, &subject.lexicon) {
            (None, None) => parse::scan(&subject.grammar, text.text()),
            (None, Some(lexicon)) => lexicon.scan(&subject.grammar, text.text()),
            (Some(_), _) if !crate::IS_WHOLE => return Err(Failure::left_out()),
            (Some(lex), _) if Notation::of(lex) == Some(Notation::Antlr) => {
                return Err(Failure::usage(message!("lex-for-antlr")).with_help(message!("lex-for-antlr.help")));
            }
            (Some(lex), _) => {
                let scanner =
                    Scanner::read(lex.text()).map_err(|error| Failure::in_source(lex, Phase::Automaton, error))?;
                let warnings = scanner.warnings().iter().map(|it| it.clone().into_warning().found_by(Phase::Automaton));
                session.warn(failure::quoted(lex, warnings));
                parse::scan_with(&subject.grammar, &scanner, text.text())
            }
        };
        Ok(Self { text, tokens: tokens.map_err(|error| Failure::in_source(text, Phase::Lexical, error))? })
    }

    pub(super) fn terminals(&self) -> Vec<Terminal> {
        self.tokens.iter().map(|token| token.terminal).collect()
    }

    pub(super) fn sentence<'g>(&self, subject: &'g Subject) -> Sentence<'g> {
        let spelling = |token: &Token| match self.text.text()[token.span.clone()].trim() {
            "" => subject.grammar.name(token.terminal).to_owned(),
            visible => visible.to_owned(),
        };
        Sentence {
            grammar: &subject.grammar,
            grammar_name: subject.source.name.clone(),
            terminals: self.terminals(),
            spellings: self.tokens.iter().map(spelling).collect(),
        }
    }

    /// The error for a parser that is stuck. `method` is the one that was asked for.
    pub(super) fn failure(&self, sentence: &Sentence, method: Option<Method>, stuck: &Stuck) -> Failure {
        let grammar = sentence.grammar;
        let end = self.text.text().len();
        let span = self.tokens.get(stuck.token).map_or(end..end, |token| token.span.clone());
        let help = match stuck.cause {
            Cause::LeftRecursion(_) => Some(message!("not-parsed.left-recursion")),
            Cause::TooLarge => None,
            _ if method.is_some() && parse::earley(grammar, &sentence.terminals).is_ok() => {
                Some(message!("not-parsed.other-method"))
            }
            _ => match start::guess(grammar, &sentence.terminals) {
                Some(Guess::Derives(start)) => Some(message!("not-parsed.other-start", start = grammar.name(start))),
                _ => None,
            },
        };
        let error = Diagnostic::new(sentence.explain(stuck)).found_by(Phase::Syntax).at(Span::new(span));
        vec![error.quoting(self.text).with_help(help)].into()
    }
}

/// Parses a sentence. `warn` hears of conflicts that were resolved.
///
/// With no `method`, no conflict is left to chance: a grammar that is not LALR(1) gets the general parser. But that
/// knows no `%left`, so a grammar that has one is first parsed as YACC would.
pub(super) fn parse(
    subject: &Subject,
    method: Option<Method>,
    scanned: &Scanned,
    warn: impl FnOnce(Diagnostic),
    page: &mut Page,
) -> Outcome<Trees> {
    let sentence = scanned.sentence(subject);
    let failure = |stuck: Stuck| scanned.failure(&sentence, method, &stuck);
    let suits_lalr = || {
        subject.automaton(lr::Method::Lalr).is_ok_and(|automaton| {
            let parses =
                || parse::shift_reduce(&subject.grammar, &automaton.tables(), &sentence.terminals).result.is_ok();
            automaton.conflict_counts() == (0, 0)
                || subject.grammar.declares_precedence()
                    && subject.check_table_size(automaton.states().len()).is_ok()
                    && parses()
        })
    };
    let Some(method) = method.or_else(|| suits_lalr().then_some(Method::Lalr)) else {
        let trees = parse::earley(&subject.grammar, &sentence.terminals).map_err(failure)?;
        if subject.grammar.declares_precedence() {
            warn(Diagnostic::new(message!("precedence-unheeded")).into_warning());
        }
        return general(&sentence, &trees, page).and(Ok(trees));
    };
    let (parsed, conflicts) = trace(subject, &sentence, method, page)?;
    if conflicts > 0 {
        let warning = match method {
            Method::Ll1 => message!("predictive-conflicts", conflicts),
            Method::Descent => message!("descent-conflicts"),
            _ => message!("table-conflicts", conflicts, method = method.title()),
        };
        let help = match method {
            Method::Descent => message!("descent-conflicts.help"),
            _ => message!("table-conflicts.help", method = method.name()),
        };
        warn(Diagnostic::new(warning).into_warning().with_help(help));
    }
    let tree = parsed.map_err(failure)?;
    let is_top_down = matches!(method, Method::Ll1 | Method::Descent | Method::Pratt);
    sentence.derivation(&tree, if is_top_down { Derivation::Leftmost } else { Derivation::Rightmost }, page)?;
    page.picture(&sentence.tree(&tree))?;
    Ok(Trees { first: tree, second: None })
}

/// What Earley's parser found: one tree, or two of an ambiguous sentence.
fn general(sentence: &Sentence, Trees { first, second }: &Trees, page: &mut Page) -> Outcome {
    let Some(second) = second else {
        sentence.derivation(first, Derivation::Leftmost, page)?;
        page.note(message!("earley-note"));
        return page.picture(&sentence.tree(first));
    };
    for (tree, which) in [(first, "first"), (second, "second")] {
        sentence.derivation(tree, Derivation::Leftmost, page)?;
        page.note(message!("ambiguous-note", which));
        let graph = sentence.tree(tree);
        page.picture(&Graph { title: message!("one-of-two-title", which, title = graph.title), ..graph })?;
    }
    Ok(())
}

/// Traces the parse, and says how many conflicts the method has.
fn trace(subject: &Subject, sentence: &Sentence, method: Method, page: &mut Page) -> Outcome<(Parsed, usize)> {
    let grammar = &subject.grammar;
    if let Some(method) = method.lr() {
        let automaton = subject.automaton(method)?;
        subject.check_table_size(automaton.states().len())?;
        let (shift_reduce, reduce_reduce) = automaton.conflict_counts();
        return Ok((sentence.shift_reduce(&automaton.tables(), page)?, shift_reduce + reduce_reduce));
    } else if method == Method::Ll1 {
        return Ok((sentence.predictive(page)?, ll1::Table::new(grammar).conflicts().count()));
    } else if method == Method::Pratt {
        return Ok((sentence.pratt(&subject.pratt_table()?, page)?, 0));
    } else if method == Method::Descent {
        let procedures = subject.procedures()?;
        return Ok((sentence.descent(&procedures, page)?, procedures.conflicts.len()));
    }
    let matrix = Matrix::new(grammar);
    if let Some(obstacle) = matrix.obstacles().next() {
        let (production, is_empty) = (grammar.show(obstacle), grammar[obstacle].right.is_empty());
        return Err(Failure::input(message!("not-operator-grammar", is_empty, production))
            .with_help(message!("not-operator-grammar.help")));
    }
    Ok((sentence.precedence(page)?, matrix.conflicts().count()))
}
