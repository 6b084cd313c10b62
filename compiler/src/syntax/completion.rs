//! Supplies the tokens that the book's style leaves out, so that one grammar serves for everything.
//!
//! A program like Fig. 5.1 lacks some semicolons. A fragment lacks more, shown here in brackets:
//!
//! ```text
//! [VAR] A : ARRAY[1..10] [OF] INTEGER; [BEGIN] A[I] := 5 [END .]
//! [VAR] ALPHA, BETA [: id ; BEGIN END .]
//! [BEGIN id :=] ALPHA + BETA [END .]
//! PROCEDURE A; VAR X : INTEGER; [BEGIN] END; [BEGIN END .]
//! ```
//!
//! A supplied token has an empty span, which is how the tree builder knows a variable without a type, or the value of
//! a fragment.

use super::kind::Kind::{self, *};
use super::scanner::Token;
use super::tree::{Dialect, Form};

/// The tokens of a whole program, and what they were made from.
pub(super) struct Completed {
    pub tokens: Vec<Token>,
    pub form: Form,
    pub dialect: Dialect,
}

pub(super) fn complete(source: &[u8], tokens: Vec<Token>, dialect: Option<Dialect>) -> Completed {
    let has = |kind| tokens.iter().any(|token| token.kind == kind);
    let whole = matches!(tokens[0].kind, Program | Uses) || final_period(&tokens).is_some();
    let outline = !has(Begin) && (has(Procedure) || has(Function));
    // The book has no WRITELN, so a heading that goes with one has merely lost its semicolon.
    let book = (!whole || heading_lacks_semicolon(&tokens)) && !tokens.iter().any(|token| token.is(source, "writeln"));
    let dialect = dialect.unwrap_or(if book { Dialect::Book } else { Dialect::Standard });
    let form = if whole { Form::Program } else { Form::Fragment };
    if whole && !outline && dialect == Dialect::Standard {
        return Completed { tokens, form, dialect };
    }
    let mut completer = Completer { rest: &tokens, done: Vec::new(), whole, form };
    completer.declarations();
    if !whole {
        completer.statements();
    } else if outline && completer.peek(0) == End {
        completer.supply_before(Begin);
    }
    completer.copy(completer.rest.len());
    Completed { tokens: completer.done, form: completer.form, dialect }
}

/// The place of the period that seems to end the program: the first after an outermost END that no further block
/// follows, or else the last after any END.
pub(super) fn final_period(tokens: &[Token]) -> Option<usize> {
    let mut depth = 0;
    let mut last = None;
    for (at, three) in tokens.windows(3).enumerate() {
        depth += i32::from(matches!(three[0].kind, Begin | Case | Record)) - i32::from(three[0].kind == End);
        if three[0].kind == End && three[1].kind == Dot {
            last = Some(at + 1);
            if depth <= 0 && !matches!(three[2].kind, Begin | Procedure | Function) {
                break;
            }
        }
    }
    last
}

fn heading_lacks_semicolon(tokens: &[Token]) -> bool {
    let Some(heading) = tokens.iter().position(|token| token.kind == Program) else { return false };
    let tokens = &tokens[heading..];
    let in_heading = |token: &Token| matches!(token.kind, Identifier | Comma | LeftParen | RightParen);
    let Some(next) = (1..tokens.len()).find(|&at| !in_heading(&tokens[at])) else { return false };
    // With a colon next, the VAR is missing too.
    let goes_on = matches!(tokens[next].kind, Begin | Colon) || opens_declarations(tokens[next].kind);
    let is_slip = tokens[next - 1].kind == Comma
        || tokens[next].kind == Colon && !tokens[..next].iter().skip(2).any(|token| token.starts_line);
    goes_on && !is_slip
}

fn opens_declarations(kind: Kind) -> bool {
    matches!(kind, Label | Const | Type | Var | Procedure | Function | Uses)
}

fn opens_statement(kind: Kind) -> bool {
    matches!(kind, Begin | If | Case | While | Repeat | For | With | Goto)
}

struct Completer<'a> {
    /// Never empty before the last copy: it ends with [`EndOfText`].
    rest: &'a [Token],
    done: Vec<Token>,
    whole: bool,
    form: Form,
}

impl Completer<'_> {
    fn peek(&self, ahead: usize) -> Kind {
        self.rest.get(ahead).map_or(EndOfText, |token| token.kind)
    }

    fn copy(&mut self, count: usize) {
        self.done.extend_from_slice(&self.rest[..count]);
        self.rest = &self.rest[count..];
    }

    fn supply_before(&mut self, kind: Kind) {
        self.done.push(Token::supplied(kind, self.rest[0].span.start));
    }

    fn supply_after(&mut self, kind: Kind) {
        self.done.push(Token::supplied(kind, self.done.last().map_or(0, |last| last.span.end)));
    }

    /// Copies everything before the statements of the outermost block.
    fn declarations(&mut self) {
        let mut section = None;
        let mut open_routines = 0;
        loop {
            match self.peek(0) {
                EndOfText => return,
                Begin | End if open_routines == 0 => return,
                Begin | End => {
                    self.body();
                    (section, open_routines) = (None, open_routines - 1);
                }
                Program => self.declaration(None),
                kind @ (Procedure | Function | Forward) => {
                    self.declaration(None);
                    (section, open_routines) = (None, open_routines + if kind == Forward { -1 } else { 1 });
                }
                kind if opens_declarations(kind) => {
                    section = Some(kind);
                    self.copy(1);
                    if self.peek(0) == Identifier || self.peek(0) == Integer {
                        self.declaration(section);
                    }
                }
                Identifier if !self.whole && matches!(self.peek(1), Comma | Colon) && section != Some(Label) => {
                    if section != Some(Var) && section != Some(Const) {
                        section = Some(Var);
                        self.supply_before(Var);
                    }
                    self.declaration(section);
                }
                Identifier if self.peek(1) == Equal && matches!(section, Some(Const | Type)) => {
                    self.declaration(section)
                }
                _ if self.whole && self.rest[..self.declaration_length()].iter().all(|token| token.kind != Assign) => {
                    self.declaration(section);
                }
                _ if open_routines > 0 => self.copy(1),
                _ => return,
            }
        }
    }

    /// Copies one declaration or heading, and sees that a semicolon ends it.
    fn declaration(&mut self, section: Option<Kind>) {
        let length = self.declaration_length();
        let only_names =
            self.rest[..length].iter().enumerate().all(|(at, token)| token.kind == [Identifier, Comma][at % 2]);
        // Worksheets write `ARRAY [1..15] INTEGER`.
        let lacks_of = |pair: &[Token]| pair[0].kind == RightBracket && pair[1].kind == Identifier;
        if let Some(at) = self.rest[..length].windows(2).position(lacks_of).filter(|_| !self.whole) {
            self.copy(at + 1);
            self.supply_after(Of);
            self.copy(length - at - 1);
        } else {
            self.copy(length);
        }
        if section == Some(Var) && only_names && length % 2 == 1 {
            self.supply_after(Colon);
            self.supply_after(Identifier);
        }
        self.semicolon();
    }

    fn declaration_length(&self) -> usize {
        let mut depth = 0;
        let ends = |(at, pair): &(usize, &[Token])| {
            match pair[0].kind {
                LeftParen | LeftBracket | Record => depth += 1,
                RightParen | RightBracket | End => depth -= 1,
                _ => {}
            }
            let after_operand = pair[0].kind.ends_operand() || pair[0].kind == End;
            match pair[1].kind {
                Begin | EndOfText => true,
                _ if depth > 0 => false,
                Semicolon | End => true,
                Identifier if self.whole && self.peek(0) != Program => false,
                Identifier if pair[0].kind == Identifier && *at > 0 && matches!(self.peek(at - 1), Colon | Of) => true,
                Identifier => after_operand && (pair[1].starts_line || self.peek(at + 2) == Assign),
                kind => after_operand && (opens_declarations(kind) || opens_statement(kind)),
            }
        };
        self.rest.windows(2).enumerate().find(ends).map_or(1, |(at, _)| at + 1)
    }

    fn semicolon(&mut self) {
        if self.peek(0) == Semicolon { self.copy(1) } else { self.supply_after(Semicolon) }
    }

    /// Copies the statements of a routine. In an outline there is only the END.
    fn body(&mut self) {
        if self.peek(0) == End {
            self.form = Form::Outline;
            self.supply_before(Begin);
        }
        let mut depth = 0;
        let closes = |token: &Token| {
            depth += i32::from(matches!(token.kind, Begin | Case)) - i32::from(token.kind == End);
            depth <= 0
        };
        match self.rest.iter().position(closes) {
            Some(end) => {
                self.copy(end + 1);
                self.semicolon();
            }
            None => self.copy(self.rest.len() - 1),
        }
    }

    /// Makes a block of what follows the declarations of a fragment.
    fn statements(&mut self) {
        self.supply_before(Begin);
        if self.is_expression() {
            self.supply_before(Identifier);
            self.supply_before(Assign);
        }
        self.copy(self.rest.len() - 1);
        self.supply_after(End);
        self.supply_after(Dot);
    }

    fn is_expression(&self) -> bool {
        let length = self.rest.iter().rposition(|token| !matches!(token.kind, Semicolon | EndOfText));
        let kinds: Vec<Kind> = self.rest[..length.map_or(0, |last| last + 1)].iter().map(|token| token.kind).collect();
        let assigns = |kind| matches!(kind, Assign | PlusAssign | MinusAssign | StarAssign | SlashAssign);
        match kinds[..] {
            [] | [Identifier] => false,
            _ if kinds.iter().any(|&kind| kind == Semicolon || assigns(kind) || opens_statement(kind)) => false,
            // A call, unless something follows the parenthesis that closes its arguments.
            [Identifier, LeftParen, ref inside @ .., _] => {
                let mut depth = 1;
                inside.iter().any(|&kind| {
                    depth += i32::from(kind == LeftParen) - i32::from(kind == RightParen);
                    depth == 0
                })
            }
            _ => true,
        }
    }
}
