//! What the scanner and the parsers make of a program or fragment (Figs. 5.3 to 5.17).

use indexmap::IndexMap;
use sicpas_base::{Diagnostic, Message, Source, Span, message};
use sicpas_compiler::syntax::{self, Class, Event, Parser, Reading, Step, grammars};
use sicpas_grammar::descent::Procedures;
use sicpas_grammar::{Grammar, lr, parse, pratt};

use super::parsing::{self, Derivation, Sentence};
use super::{Session, View};
use crate::failure;
use crate::failure::{Failure, Outcome, Status};
use crate::page::Page;
use crate::settings::{Group, PARSING, Setting};
use crate::source::Language::Pascal;
use crate::table::{Table, row};

/// The options of a view that shows one method, and so has no use for `--parser`.
const ONE_METHOD: Group = &[Setting::Dialect, Setting::Start, Setting::Strict];

pub(super) const TOKENS: View = View { name: "tokens", reads: &[Pascal], takes: &[], show: tokens };

pub(super) const PARSE_TREE: View = View {
    name: "parse-tree",
    reads: &[Pascal],
    takes: &[PARSING],
    show: |session, page| with_tree(session, |sentence, tree| page.picture(&sentence.tree(tree))).map(drop),
};

pub(super) const DERIVATION: View = View {
    name: "derivation",
    reads: &[Pascal],
    takes: &[PARSING],
    show: |session, page| {
        with_tree(session, |sentence, tree| {
            sentence.derivation(tree, Derivation::Leftmost, page)?;
            sentence.derivation(tree, Derivation::Rightmost, page)
        })
        .map(drop)
    },
};

pub(super) const PRECEDENCE: View = View { name: "precedence", reads: &[Pascal], takes: &[ONE_METHOD], show: matrix };

pub(super) const PRECEDENCE_TRACE: View =
    View { name: "precedence-trace", reads: &[Pascal], takes: &[ONE_METHOD], show: precedence_trace };

pub(super) const SHIFT_REDUCE: View =
    View { name: "shift-reduce", reads: &[Pascal], takes: &[ONE_METHOD], show: shift_reduce };

pub(super) const DESCENT: View = View { name: "descent", reads: &[Pascal], takes: &[ONE_METHOD], show: descent };

pub(super) const PRATT: View = View { name: "pratt", reads: &[Pascal], takes: &[ONE_METHOD], show: pratt_trace };

/// A lexical error is a row like any other, and a warning beside the table: the scanner has done its job.
fn tokens(session: &Session, page: &mut Page) -> Outcome {
    let source = session.source()?;
    let (lexemes, diagnostics) = syntax::lexemes(session.unit()?.scanned());
    if source.bytes().len() > syntax::MAX_SOURCE {
        return session.accept(None, &diagnostics);
    }
    session.warn(failure::quoted(source, diagnostics.iter().cloned().map(Diagnostic::into_warning)));

    // The scanner's symbol table: each name as it was first spelt, and the lines that it is on.
    let mut names: IndexMap<String, (String, Vec<u32>)> = IndexMap::new();
    page.table(Table::new(message!("tokens-title"), ["line", "token", "code/token", "specifier"]))?;
    for lexeme in lexemes.iter().filter(|lexeme| lexeme.class != Class::Comment) {
        let (line, text) = (source.line(lexeme.span), spelling(source, lexeme.span));
        let specifier = match lexeme.class {
            Class::Name => {
                let (name, lines) = names.entry(text.to_uppercase()).or_insert_with(|| (text.clone(), Vec::new()));
                if lines.last() != Some(&line) {
                    lines.push(line);
                }
                format!("^{name}")
            }
            Class::Integer(value) if value < i64::MAX => format!("#{value}"),
            Class::Integer(_) | Class::Real | Class::Text => format!("#{text}"),
            _ => String::new(),
        };
        page.row(row![line, text, lexeme.code.map_or(-1, i64::from), specifier])?;
    }
    if !diagnostics.is_empty() {
        page.note(message!("illegal-token-note"));
    }
    if names.is_empty() {
        return Ok(());
    }
    let listed = |lines: Vec<u32>| lines.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
    let rows = names.into_values().map(|(name, lines)| row![name, listed(lines)]);
    page.table(Table::new(message!("scanner-names-title"), ["name", "lines"]).with_rows(rows))
}

fn spelling(source: &Source, span: Span) -> String {
    String::from_utf8_lossy(&source.bytes()[span.range()]).into_owned()
}

fn matrix(session: &Session, page: &mut Page) -> Outcome {
    with_operator_grammar(session, |grammar, name| page.table(parsing::matrix(grammar, name, page.medium())))
}

/// Uses the grammar whose precedence matrix goes with the source, and its name.
pub(crate) fn with_operator_grammar<T>(
    session: &Session,
    show: impl FnOnce(&Grammar, Message) -> Outcome<T>,
) -> Outcome<T> {
    let options = session.settings.syntax();
    let book = message!("grammar-of-book");
    if session.units.is_empty() {
        if options != syntax::Options::default() {
            return Err(Failure::usage(message!("precedence-options-unused")));
        }
        return show(&grammars::read(grammars::BOOK), book);
    }
    let shown = with_reading(session, Parser::Precedence, |_, reading, _| match reading {
        Reading::Book { grammar, .. } if options.start.is_some() => show(grammar, book),
        Reading::Book { .. } => show(&grammars::read(grammars::BOOK), book),
        Reading::Pascal(_) => {
            show(&grammars::read(&grammars::pascal_expressions()), message!("grammar-of-expressions"))
        }
    })?;
    shown.ok_or_else(|| Failure::quiet(Status::Input))
}

/// In full Pascal, the expressions that were handed over. Those of one token are left out, unless there are no others.
fn precedence_trace(session: &Session, page: &mut Page) -> Outcome {
    with_reading(session, Parser::Precedence, |sentence, reading, _| {
        let Reading::Pascal(trace) = reading else { return sentence.precedence(page).map(drop) };
        let is_one_token = |steps: &[Step]| matches!(steps, [_, _, _, Step { event: Event::HandBack(_), .. }]);
        let mut expressions: Vec<_> = trace.expressions().collect();
        if expressions.is_empty() {
            return page.table(Table::of_note(message!("no-expression-note")));
        }
        if !expressions.iter().all(|steps| is_one_token(steps)) {
            expressions.retain(|steps| !is_one_token(steps));
        }
        for steps in expressions {
            let (_, first) = trace.tokens[steps[0].next];
            sentence.expression(steps, session.source()?.line(first), page)?;
        }
        Ok(())
    })
    .map(drop)
}

fn shift_reduce(session: &Session, page: &mut Page) -> Outcome {
    with_reading(session, Parser::ShiftReduce, |sentence, reading, is_refused| {
        let Reading::Pascal(trace) = reading else {
            let automaton = lr::Automaton::new(sentence.grammar, lr::Method::Lalr).expect("Fig. 5.2 is small");
            return sentence.shift_reduce(&automaton.tables(), page).map(drop);
        };
        sentence.both_parsers(&trace.steps, is_refused, page)?;
        let supplied = trace.tokens.iter().filter(|(_, span)| span.range().is_empty());
        let names: Vec<_> = supplied.map(|&(terminal, _)| trace.grammar.name(terminal)).collect();
        if !names.is_empty() {
            page.note(message!("supplied-tokens-note", tokens = names.join(" ")));
        }
        Ok(())
    })
    .map(drop)
}

fn descent(session: &Session, page: &mut Page) -> Outcome {
    with_reading(session, Parser::Descent, |sentence, _, _| {
        let procedures = Procedures::new(sentence.grammar).expect("Fig. 5.15 is small");
        sentence.descent(&procedures, page).map(drop)
    })
    .map(drop)
}

fn pratt_trace(session: &Session, page: &mut Page) -> Outcome {
    with_reading(session, Parser::Pratt, |sentence, _, _| {
        let table = pratt::Table::new(sentence.grammar).expect("Fig. 5.2 has levels");
        let parsed = sentence.pratt(&table, page)?;
        page.table(parsing::binding_powers(sentence.grammar, &table, &sentence.grammar_name))?;
        parsed.map_or(Ok(()), |tree| page.picture(&sentence.tree(&tree)))
    })
    .map(drop)
}

/// Shows the parse tree, if the source has one.
pub(crate) fn with_tree<T>(
    session: &Session,
    show: impl FnOnce(&Sentence, &parse::Tree) -> Outcome<T>,
) -> Outcome<Option<T>> {
    with_tree_by(session, session.settings.syntax().parser.unwrap_or(Parser::ShiftReduce), show)
}

/// The same for the tree that one method makes.
pub(crate) fn with_tree_by<T>(
    session: &Session,
    method: Parser,
    show: impl FnOnce(&Sentence, &parse::Tree) -> Outcome<T>,
) -> Outcome<Option<T>> {
    let shown = with_reading(session, method, |sentence, reading, is_refused| {
        let parsed = match reading {
            Reading::Book { .. } => method.parse(sentence.grammar, &sentence.terminals),
            Reading::Pascal(trace) => trace.phrase(session.settings.syntax().start.as_deref()),
        };
        match parsed {
            Ok(tree) if !is_refused => show(sentence, &tree).map(Some),
            _ => Ok(None),
        }
    })?;
    Ok(shown.flatten())
}

/// Shows the source as `method` reads it. If the compiler refuses the source, `show` is told so, and the view then
/// fails with the compiler's errors.
pub(crate) fn with_reading<T>(
    session: &Session,
    method: Parser,
    show: impl FnOnce(&Sentence, &Reading, bool) -> Outcome<T>,
) -> Outcome<Option<T>> {
    let source = session.source()?;
    let (reading, errors) = syntax::reading(session.unit()?.scanned(), &session.settings.syntax(), method);
    let verdict = session.accept(Some(()), &errors);
    let Some(reading) = reading else { return verdict.and(Ok(None)) };
    let (grammar, tokens, name) = match &reading {
        Reading::Book { grammar, tokens } if method == Parser::Descent => {
            (grammar, tokens, message!("grammar-for-descent"))
        }
        Reading::Book { grammar, tokens } => (grammar, tokens, message!("grammar-of-book")),
        Reading::Pascal(trace) => (&trace.grammar, &trace.tokens, message!("grammar-of-pascal")),
    };
    let spell = |&(terminal, span): &(_, Span)| match spelling(source, span) {
        supplied if supplied.is_empty() => grammar.name(terminal).to_owned(),
        written => written,
    };
    let terminals = tokens.iter().map(|&(terminal, _)| terminal).collect();
    let spellings = tokens.iter().map(spell).collect();
    let sentence = Sentence { grammar, grammar_name: name.into(), terminals, spellings };
    let shown = show(&sentence, &reading, verdict.is_err())?;
    verdict.and(Ok(Some(shown)))
}
