//! Puts a syntax error into a student's words: what was expected, what was found, and how to mend it.

use sicpas_base::{Diagnostic, Phase, Span};

use super::Recovery;
use super::habits::DECLARE_EARLIER;
use super::repairs::{Reason, Repair};
use crate::syntax::kind::Kind::{self, *};
use crate::syntax::tree::Form;
use crate::syntax::{excerpt, one_of};

fn error(span: Span, message: impl Into<sicpas_base::Message>) -> Diagnostic {
    Diagnostic::error(Phase::Syntax, span, message)
}

impl Recovery<'_> {
    /// Where there is better advice than the repair, the repair is no longer to be trusted.
    pub(super) fn explain(&mut self, repair: Option<&mut Repair>) -> Diagnostic {
        let habit = self.habit();
        match (repair, habit) {
            (Some(repair), None) if repair.is_certain() => self.explain_repair(repair),
            (Some(repair), Some(advice)) if repair.is_certain() => {
                let is_line_end = self.tokens[self.stuck()].starts_line;
                let diagnostic = if is_line_end { self.explain_repair(repair) } else { self.unexpected() };
                repair.reason = Reason::Guess;
                diagnostic.with_help_text(advice)
            }
            (repair, _) => match habit.or_else(|| self.misplaced()) {
                Some(advice) => self.unexpected().with_help_text(advice),
                None => self.explain_guess(repair.as_deref()),
            },
        }
    }

    /// What was expected and what was found, where the parser is stuck.
    fn unexpected(&mut self) -> Diagnostic {
        let stuck = self.stuck();
        error(self.place(stuck), format!("expected {}, found {}", self.expected(), self.found(stuck)))
    }

    fn explain_repair(&mut self, repair: &Repair) -> Diagnostic {
        let (at, meant) = (repair.remove.start, spell(&repair.insert));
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
                let message = format!("expected a name, found the reserved word `{typed}`");
                error(span, message).with_help_text("choose another name, here and wherever it is used")
            }
            (Reason::Misspelt, [.., keyword]) => {
                let meant = spell(&[*keyword]);
                error(span, format!("expected {meant}, found `{typed}`"))
                    .with_help_text(format!("did you mean {meant}?"))
            }
            (_, []) => {
                let next = self.found(at + 1);
                let help = if self.kind(at + 1) == Else {
                    "it ends the `if` before its `else` part"
                } else {
                    "it comes too soon"
                };
                error(span, format!("found `;` before {next}, where none may stand"))
                    .with_help_text(format!("remove the `;`: {help}"))
            }
            (_, insert) => error(span, format!("expected {meant}, found `{typed}`")).with_help_text(match insert {
                [Assign] if typed == "=" => "write `:=` to assign; `=` only compares".to_owned(),
                [Assign] if self.names_a_type(at + 1) => DECLARE_EARLIER.to_owned(),
                [Equal] if typed == ":=" => "write `=`; `:=` is only for an assignment statement".to_owned(),
                _ => format!("write {meant} instead"),
            }),
        }
    }

    /// Something should stand before the token at `at`.
    fn missing(&mut self, at: usize, kinds: &[Kind]) -> Diagnostic {
        let (meant, found) = (spell(kinds), self.found(at));
        if kinds == [Begin] && self.kind(at) == End && self.stuck() > at {
            return error(self.place(at), "found an `end` that has no `begin`")
                .with_help_text("remove it, or add the `begin` that it was meant to close");
        }
        let before = self.tokens[..at].iter().rfind(|token| token.is_written());
        match before
            .filter(|_| !matches!(kinds, [Begin | Var | Const | Type | If | Procedure | Function | Until | End, ..]))
        {
            // It belongs to the text before it, even if the parser missed it only on a later line.
            Some(before) => {
                let last = excerpt(&self.source[before.span.range()]);
                let help = match kinds {
                    [Semicolon] => "add the `;`, which separates one statement or declaration from the next".to_owned(),
                    [Dot] => "a program ends with `end.`".to_owned(),
                    _ => format!("add {meant} after `{last}`"),
                };
                error(before.span, format!("expected {meant} after `{last}`, found {found}")).with_help_text(help)
            }
            None => {
                let help = match kinds {
                    [End, ..] => "each `begin`, `case` and `record` needs an `end` of its own".to_owned(),
                    _ => format!("add {meant} before {found}"),
                };
                error(self.place(at), format!("expected {meant}, found {found}")).with_help_text(help)
            }
        }
    }

    /// The END at `closer` does not line up with `opener`.
    fn unbalanced(&mut self, opener: usize, closer: usize, end_is_missing: bool) -> Diagnostic {
        let line = |at: usize| self.lines.line(self.tokens[at].span);
        let (word, opened, closed) = (self.found(opener), line(opener), line(closer));
        let stuck = self.stuck();
        let (expected, help) = if end_is_missing {
            let help =
                format!("the {word} on line {opened} has no `end`; by the indentation it belongs before line {closed}");
            ("another `end`".to_owned(), help)
        } else {
            (self.expected(), format!("by the indentation, the `end` on line {closed} has no `begin`"))
        };
        error(self.place(stuck), format!("expected {expected}, found {}", self.found(stuck))).with_help_text(help)
    }

    fn explain_guess(&mut self, repair: Option<&Repair>) -> Diagnostic {
        let stuck = self.stuck();
        let help = match repair.filter(|repair| repair.reason == Reason::Guess) {
            Some(Repair { remove, insert, .. }) => match insert[..] {
                [RightParen | RightBracket | Semicolon | Comma | End, ..] if *remove == (stuck..stuck) => {
                    return self.missing(stuck, insert);
                }
                [Star] if *remove == (stuck..stuck) => {
                    Some("something must stand between the two; a product, for one, needs its `*`".to_owned())
                }
                [] if self.kind(remove.start) == End => {
                    let line = self.lines.line(self.tokens[remove.start].span);
                    Some(format!(
                        "the `end` on line {line} closes the whole block, so a `begin` before it may be missing"
                    ))
                }
                [] => Some(format!("perhaps remove {}", self.found(remove.start))),
                _ if insert.contains(&Error) || insert.contains(&Star) => None,
                _ if remove.is_empty() => {
                    Some(format!("perhaps add {} before {}", spell(insert), self.found(remove.start)))
                }
                _ => Some(format!("perhaps write {} for {}", spell(insert), self.found(remove.start))),
            },
            None => None,
        };
        Diagnostic { help: help.map(Into::into), ..self.unexpected() }
    }

    /// What could come where the parser is stuck, with whole classes of tokens under one name.
    fn expected(&mut self) -> String {
        const CLASSES: [(&str, &[Kind], &[Kind]); 5] = [
            // A name, a way to know the class, and the tokens that it covers.
            (
                "a statement",
                &[While],
                &[
                    Identifier, Integer, Text, LeftParen, Begin, If, Case, While, Repeat, For, With, Goto, Semicolon,
                    End, Else, Until, Otherwise,
                ],
            ),
            (
                "a type",
                &[Array],
                &[Identifier, Integer, Real, Text, Plus, Minus, LeftParen, Caret, Array, Record, Set, Packed],
            ),
            (
                "an expression",
                &[Not],
                &[Identifier, Integer, Real, Text, Nil, Plus, Minus, Not, LeftParen, LeftBracket],
            ),
            ("a declaration", &[Label], &[Identifier, Label, Const, Type, Var, Procedure, Function, Uses]),
            (
                "an operator",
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
        for (name, sign, covered) in CLASSES {
            if kinds.contains(&sign[0]) {
                names.push(name.to_owned());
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
            kinds.retain(|&kind| kind != Colon);
        }
        if selects && kinds.contains(&Assign) && kinds.contains(&Semicolon) {
            kinds.extend(Some(LeftParen).filter(|&kind| self.expects(&[kind])));
        }
        if self.stuck().checked_sub(1).is_some_and(|before| self.kind(before) == RightParen)
            && kinds.contains(&Semicolon)
        {
            kinds.retain(|&kind| kind != Assign);
        }
        let operator = names.pop_if(|name| name == "an operator");
        one_of(names.into_iter().chain(kinds.iter().map(|&kind| spell(&[kind]))).chain(operator))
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

    fn found(&self, at: usize) -> String {
        match self.written(at) {
            Some(span) => format!("`{}`", excerpt(&self.source[span.range()])),
            None if self.form == Form::Program => "the end of the file".to_owned(),
            None => "the end of the text".to_owned(),
        }
    }
}

fn spell(kinds: &[Kind]) -> String {
    match kinds {
        [Identifier] => "a name".to_owned(),
        [Integer] => "a number".to_owned(),
        [Real] => "a real number".to_owned(),
        [Text] => "a string".to_owned(),
        _ => {
            let spelt = |&kind: &Kind| match kind {
                Error => " ...".to_owned(),
                _ if kind.is_keyword() => format!(" {}", kind.terminal().to_lowercase()),
                _ => kind.terminal().to_owned(),
            };
            format!("`{}`", kinds.iter().map(spelt).collect::<String>().trim_start())
        }
    }
}
