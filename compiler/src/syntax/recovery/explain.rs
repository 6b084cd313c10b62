//! Puts a syntax error into a student's words: what was expected, what was found, and how to mend it.

use sicpas_base::{Diagnostic, Message, Phase, Span, message};

use super::Recovery;
use super::repairs::{Reason, Repair};
use crate::syntax::excerpt;
use crate::syntax::kind::Kind::{self, *};
use crate::syntax::tree::Form;

fn error(span: Span, message: Message) -> Diagnostic {
    Diagnostic::error(Phase::Syntax, span, message)
}

impl Recovery<'_> {
    /// Where there is better advice than the repair, the repair is no longer to be trusted.
    pub(super) fn explain(&mut self, repair: Option<&mut Repair>) -> Diagnostic {
        let advice = self.common_mistake();
        match (repair, advice) {
            (Some(repair), None) if repair.is_certain() => self.explain_repair(repair),
            (Some(repair), Some(advice)) if repair.is_certain() => {
                let is_line_end = self.tokens[self.stuck()].starts_line;
                let diagnostic = if is_line_end { self.explain_repair(repair) } else { self.unexpected() };
                repair.reason = Reason::Guess;
                diagnostic.with_help(advice)
            }
            (repair, advice) => match advice.or_else(|| self.misplaced()) {
                Some(advice) => self.unexpected().with_help(advice),
                None => self.explain_guess(repair.as_deref()),
            },
        }
    }

    /// What was expected and what was found, where the parser is stuck.
    fn unexpected(&mut self) -> Diagnostic {
        let stuck = self.stuck();
        error(self.place(stuck), message!("expected", expected = self.expected(), found = self.found(stuck)))
    }

    fn explain_repair(&mut self, repair: &Repair) -> Diagnostic {
        let at = repair.remove.start;
        let meant = spell(&repair.insert);
        if let Reason::Unbalanced(opener) = repair.reason {
            return self.unbalanced(opener, at, repair.remove.is_empty());
        }
        if repair.remove.is_empty() {
            return self.missing(at, &repair.insert);
        }
        let span = self.span(repair.remove.clone());
        let typed = excerpt(&self.source[span.range()]);
        match (repair.reason, &repair.insert[..]) {
            (Reason::Reserved, _) => {
                let message = message!("reserved-word", typed);
                error(span, message).with_help(message!("reserved-word.help"))
            }
            (Reason::Misspelt, [.., keyword]) => {
                let meant = spell(&[*keyword]);
                error(span, message!("misspelt-keyword", meant, typed))
                    .with_help(message!("misspelt-keyword.help", meant))
            }
            (_, []) => {
                let next = self.found(at + 1);
                let help = if self.kind(at + 1) == Else {
                    message!("early-semicolon.else")
                } else {
                    message!("early-semicolon.help")
                };
                error(span, message!("early-semicolon", next)).with_help(help)
            }
            (_, insert) => error(span, message!("wrong-token", meant, typed)).with_help(match insert {
                [Assign] if typed == "=" => message!("wrong-token.assign"),
                [Assign] if self.names_a_type(at + 1) => message!("expected.declare-earlier"),
                [Equal] if typed == ":=" => message!("wrong-token.equal"),
                _ => message!("wrong-token.help", meant),
            }),
        }
    }

    /// Something should stand before the token at `at`.
    fn missing(&mut self, at: usize, kinds: &[Kind]) -> Diagnostic {
        let meant = spell(kinds);
        let found = self.found(at);
        if kinds == [Begin] && self.kind(at) == End && self.stuck() > at {
            return error(self.place(at), message!("end-without-begin")).with_help(message!("end-without-begin.help"));
        }
        let before = self.tokens[..at].iter().rfind(|token| token.is_written());
        match before
            .filter(|_| !matches!(kinds, [Begin | Var | Const | Type | If | Procedure | Function | Until | End, ..]))
        {
            // It belongs to the text before it, even if the parser missed it only on a later line.
            Some(before) => {
                let last = excerpt(&self.source[before.span.range()]);
                let help = match kinds {
                    [Semicolon] => message!("missing-after.semicolon"),
                    [Dot] => message!("missing-after.period"),
                    _ => message!("missing-after.help", meant, last),
                };
                error(before.span, message!("missing-after", meant, last, found)).with_help(help)
            }
            None => {
                let help = match kinds {
                    [End, ..] => message!("missing-before.end"),
                    _ => message!("missing-before.help", meant, found),
                };
                error(self.place(at), message!("missing-before", meant, found)).with_help(help)
            }
        }
    }

    /// The END at `closer` does not line up with `opener`.
    fn unbalanced(&mut self, opener: usize, closer: usize, end_is_missing: bool) -> Diagnostic {
        let line = |at: usize| self.lines.line(self.tokens[at].span);
        let (word, opened, closed) = (self.found(opener), line(opener), line(closer));
        let stuck = self.stuck();
        let (expected, help) = if end_is_missing {
            let help = message!("expected.missing-end", word, opened, closed);
            (message!("another-end"), help)
        } else {
            (self.expected(), message!("expected.surplus-end", closed))
        };
        error(self.place(stuck), message!("expected", expected, found = self.found(stuck))).with_help(help)
    }

    fn explain_guess(&mut self, repair: Option<&Repair>) -> Diagnostic {
        let stuck = self.stuck();
        let help = match repair.filter(|repair| repair.reason == Reason::Guess) {
            Some(Repair { remove, insert, .. }) => match insert[..] {
                [RightParen | RightBracket | Semicolon | Comma | End, ..] if *remove == (stuck..stuck) => {
                    return self.missing(stuck, insert);
                }
                [Star] if *remove == (stuck..stuck) => Some(message!("expected.product")),
                [] if self.kind(remove.start) == End => {
                    let line = self.lines.line(self.tokens[remove.start].span);
                    Some(message!("expected.early-end", line))
                }
                [] => Some(message!("expected.remove", found = self.found(remove.start))),
                _ if insert.contains(&Error) || insert.contains(&Star) => None,
                _ if remove.is_empty() => {
                    Some(message!("expected.insert", meant = spell(insert), found = self.found(remove.start)))
                }
                _ => Some(message!("expected.replace", meant = spell(insert), found = self.found(remove.start))),
            },
            None => None,
        };
        Diagnostic { help, ..self.unexpected() }
    }

    /// What could come where the parser is stuck, with whole classes of tokens under one name.
    fn expected(&mut self) -> Message {
        let classes: [(Message, &[Kind], &[Kind]); 5] = [
            // A name, a way to know the class, and the tokens that it covers.
            (
                message!("any-statement"),
                &[While],
                &[
                    Identifier, Integer, Text, LeftParen, Begin, If, Case, While, Repeat, For, With, Goto, Semicolon,
                    End, Else, Until, Otherwise,
                ],
            ),
            (
                message!("a-type"),
                &[Array],
                &[
                    Identifier, Integer, Real, Text, Plus, Minus, LeftParen, Caret, Array, Record, Set, Packed, File,
                    Procedure, Function,
                ],
            ),
            (
                message!("an-expression"),
                &[Not],
                &[Identifier, Integer, Real, Text, Nil, Plus, Minus, Not, LeftParen, LeftBracket, At],
            ),
            (message!("a-declaration"), &[Label], &[Identifier, Label, Const, Type, Var, Procedure, Function, Uses]),
            (
                message!("an-operator"),
                &[Xor],
                &[
                    Plus,
                    Minus,
                    Star,
                    Slash,
                    Power,
                    Div,
                    Mod,
                    And,
                    Or,
                    Xor,
                    Shl,
                    Shr,
                    In,
                    Equal,
                    NotEqual,
                    Less,
                    LessOrEqual,
                    Greater,
                    GreaterOrEqual,
                ],
            ),
        ];
        let mut kinds: Vec<Kind> =
            Kind::ALL.iter().copied().filter(|&kind| kind != Error && self.expects(&[kind])).collect();
        let mut names = Vec::new();
        for (name, sign, covered) in classes {
            if kinds.contains(&sign[0]) {
                names.push(name);
                kinds.retain(|kind| !covered.contains(kind));
            }
        }
        // What could only lengthen the name or operand before is seldom what is missing.
        let selects = kinds.contains(&Caret);
        if selects || kinds.contains(&DotDot) && kinds.contains(&Shl) {
            kinds.retain(|kind| {
                !matches!(kind, Caret | Dot | LeftBracket | LeftParen | Plus | Minus | Star | Div | Mod | Shl | Shr)
            });
        }
        kinds.retain(|kind| !matches!(kind, PlusAssign | MinusAssign | StarAssign | SlashAssign | Otherwise | Forward));
        if kinds.contains(&Semicolon) || kinds.contains(&Assign) {
            kinds.retain(|kind| !matches!(kind, End | Else | Until));
        }
        if kinds.contains(&Assign) {
            kinds.retain(|kind| !matches!(kind, Colon | In));
        }
        if selects && kinds.contains(&Assign) && kinds.contains(&Semicolon) && self.expects(&[LeftParen]) {
            kinds.push(LeftParen);
        }
        if self.stuck().checked_sub(1).is_some_and(|before| self.kind(before) == RightParen)
            && kinds.contains(&Semicolon)
        {
            kinds.retain(|&kind| kind != Assign);
        }
        let operator = names.pop_if(|name| *name == message!("an-operator"));
        Message::one_of(names.into_iter().chain(kinds.iter().map(|&kind| spell(&[kind]))).chain(operator))
    }

    /// The first token from `at` on that the student wrote.
    fn written(&self, at: usize) -> Option<Span> {
        self.tokens.get(at..)?.iter().find(|token| token.is_written()).map(|token| token.span)
    }

    /// Where to point for the token at `at`. At the end of the text that is the last token.
    fn place(&self, at: usize) -> Span {
        let last = || self.tokens.iter().rfind(|token| token.is_written()).map(|token| token.span);
        self.written(at).or_else(last).unwrap_or_default()
    }

    fn found(&self, at: usize) -> Message {
        match self.written(at) {
            Some(span) => Message::code(excerpt(&self.source[span.range()])),
            None if self.form == Form::Program => message!("end-of-file"),
            None => message!("end-of-text"),
        }
    }
}

fn spell(kinds: &[Kind]) -> Message {
    match kinds {
        [Identifier] => message!("a-name"),
        [Integer] => message!("a-number"),
        [Real] => message!("a-real-number"),
        [Text] => message!("a-string"),
        _ => {
            let spelt = |&kind: &Kind| match kind {
                Error => " ...".to_owned(),
                _ if kind.is_keyword() => format!(" {}", kind.terminal().to_lowercase()),
                _ => kind.terminal().to_owned(),
            };
            Message::code(kinds.iter().map(spelt).collect::<String>().trim_start())
        }
    }
}
