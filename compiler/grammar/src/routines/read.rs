//! Reads one routine, by recursive descent. Each function has its production above it.

use std::ops::RangeInclusive;

use sicpas_base::spelling::guess_and_advise;
use sicpas_base::{Diagnostic, Message, message};

use super::Value;
use super::scan::{Kind, Token, scan};
use super::syntax::{Expression, Operator, Owner, Procedure, Routine, Statement, VALUE, Variable};
use crate::errors;
use crate::grammar::RoutinePlace;

/// How deeply brackets, signs and `if`s may lie within one another.
const NESTING_LIMIT: usize = 50;

const KEYWORDS: [&str; 6] = ["if", "then", "else", "end", "div", "mod"];

/// Each procedure, and how many arguments it takes.
const PROCEDURES: [(&str, Procedure, RangeInclusive<usize>); 5] = [
    ("emit", Procedure::Emit, 1..=2),
    ("label", Procedure::Label, 1..=1),
    ("quad", Procedure::Quad, 4..=4),
    ("patch", Procedure::Patch, 2..=2),
    ("backpatch", Procedure::Patch, 2..=2),
];

const RELATIONS: [(&str, Operator); 6] = [
    ("=", Operator::Equal),
    ("<>", Operator::NotEqual),
    ("<", Operator::Less),
    ("<=", Operator::LessOrEqual),
    (">", Operator::Greater),
    (">=", Operator::GreaterOrEqual),
];

/// The operators that associate to the left, from the loosest to the tightest.
const LEVELS: [&[(&str, Operator)]; 3] = [
    &[("&", Operator::Join)],
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[("*", Operator::Multiply), ("/", Operator::Divide), ("div", Operator::Divide), ("mod", Operator::Modulo)],
];

type Read<T> = Result<T, Diagnostic>;

/// Reads the routine at a `place` of `text`, in a production with so many `symbols` on its right.
pub(super) fn routine(text: &str, place: &RoutinePlace, symbols: usize) -> Read<Routine> {
    let mut reader = Reader { tokens: scan(text, place.body.clone())?, at: 0, symbols, depth: 0 };
    let statements = reader.statements()?;
    if reader.next().kind != Kind::End {
        return Err(reader.expected(a_statement()));
    }
    Ok(Routine { place: place.clone(), statements })
}

fn a_statement() -> Message {
    message!("routine-a-statement")
}

struct Reader<'t> {
    tokens: Vec<Token<'t>>,
    at: usize,
    symbols: usize,
    depth: usize,
}

impl<'t> Reader<'t> {
    /// `{ statement | ; }`
    fn statements(&mut self) -> Read<Vec<Statement>> {
        let mut statements = Vec::new();
        while self.next().kind != Kind::End && !self.is_at("else") && !self.is_at("end") {
            if !self.accept(";") {
                statements.push(self.nested(Self::statement)?);
            }
        }
        Ok(statements)
    }

    /// `if ... | name arguments | variable = expression`
    fn statement(&mut self) -> Read<Statement> {
        if self.accept("if") {
            return self.conditional();
        }
        if self.is_at_call() {
            let name = self.take();
            let known = PROCEDURES.into_iter().find(|(known, ..)| known.eq_ignore_ascii_case(name.text));
            let Some((_, procedure, counts)) = known else {
                let advice = message!("routine-unknown-procedure.help");
                let help = guess_and_advise(name.text, PROCEDURES.map(|(known, ..)| known), advice);
                return Err(
                    errors::at(name.span, message!("routine-unknown-procedure", name = name.text)).with_help(help)
                );
            };
            return Ok(Statement::Call { procedure, arguments: self.arguments(&name, counts)?, span: name.span });
        }
        let variable = self.variable(a_statement())?;
        if !self.accept(":=") {
            self.expect("=")?;
        }
        Ok(Statement::Assign(variable, self.expression()?))
    }

    /// `if expression relation expression then statements [ else statements ] end`
    fn conditional(&mut self) -> Read<Statement> {
        let left = self.expression()?;
        let span = self.next().span.clone();
        let Some(operator) = self.operator(&RELATIONS) else {
            return Err(self.expected(Message::one_of(RELATIONS.map(|(sign, _)| Message::code(sign)))));
        };
        let condition = Expression::Binary { operator, left: left.into(), right: self.expression()?.into(), span };
        self.expect("then")?;
        let then = self.statements()?;
        let otherwise = if self.accept("else") { self.statements()? } else { Vec::new() };
        self.expect("end")?;
        Ok(Statement::If { condition, then, otherwise })
    }

    /// `( [ expression { , expression } ] )`
    fn arguments(&mut self, name: &Token, counts: RangeInclusive<usize>) -> Read<Vec<Expression>> {
        self.expect("(")?;
        let mut arguments = Vec::new();
        if !self.is_at(")") {
            arguments.push(self.expression()?);
            while self.accept(",") {
                arguments.push(self.expression()?);
            }
        }
        self.expect(")")?;
        if !counts.contains(&arguments.len()) {
            let form = message!("routine-call-form", name = name.text.to_lowercase());
            return Err(errors::at(name.span.clone(), message!("routine-argument-count", form)));
        }
        Ok(arguments)
    }

    fn expression(&mut self) -> Read<Expression> {
        self.level(0)
    }

    /// `tighter { operator tighter }`, for one of the [`LEVELS`].
    fn level(&mut self, level: usize) -> Read<Expression> {
        let Some(operators) = LEVELS.get(level) else { return self.nested(Self::signed) };
        let mut left = self.level(level + 1)?;
        loop {
            let span = self.next().span.clone();
            let Some(operator) = self.operator(operators) else { return Ok(left) };
            left = Expression::Binary { operator, left: left.into(), right: self.level(level + 1)?.into(), span };
        }
    }

    /// `- signed | primary [ ** signed ]`
    fn signed(&mut self) -> Read<Expression> {
        let (left, operator) = if self.is_at("-") {
            (Expression::Constant(Value::Number(0)), Operator::Subtract)
        } else {
            let base = self.primary()?;
            if !self.is_at("**") {
                return Ok(base);
            }
            (base, Operator::Power)
        };
        let span = self.take().span;
        Ok(Expression::Binary { operator, left: left.into(), right: self.nested(Self::signed)?.into(), span })
    }

    /// `number | text | ( expression ) | name arguments | variable`
    fn primary(&mut self) -> Read<Expression> {
        if self.accept("(") {
            let inner = self.expression()?;
            self.expect(")")?;
            return Ok(inner);
        }
        match self.next().kind {
            Kind::Number => {
                let token = self.take();
                let number =
                    token.text.parse().map_err(|_| errors::at(token.span, message!("routine-number-too-large")))?;
                Ok(Expression::Constant(Value::Number(number)))
            }
            Kind::Text => {
                let quoted = self.take().text;
                Ok(Expression::Constant(Value::Text(quoted[1..quoted.len() - 1].into())))
            }
            _ if self.is_at_call() => self.function(),
            _ => self.variable(message!("routine-a-value")).map(Expression::Variable),
        }
    }

    /// `new ( expression ) | nextquad ( ) | makelist ( [ expression ] ) | merge ( expression , expression )`
    fn function(&mut self) -> Read<Expression> {
        let name = self.take();
        match name.text.to_lowercase().as_str() {
            "new" => Ok(Expression::New { prefix: self.arguments(&name, 1..=1)?.remove(0).into(), span: name.span }),
            "makelist" => self.merged(&name, 0..=1),
            "merge" => self.merged(&name, 2..=2),
            "nextquad" => self.arguments(&name, 0..=0).and(Ok(Expression::NextQuad)),
            _ => {
                let error = errors::at(name.span, message!("routine-unknown-function", name = name.text));
                Err(error.with_help(message!("routine-unknown-function.help")))
            }
        }
    }

    /// The list of all the quadruples that the arguments name.
    fn merged(&mut self, name: &Token, counts: RangeInclusive<usize>) -> Read<Expression> {
        let merge = |left: Expression, right: Expression| Expression::Binary {
            operator: Operator::Merge,
            left: left.into(),
            right: right.into(),
            span: name.span.clone(),
        };
        Ok(self.arguments(name, counts)?.into_iter().fold(Expression::Constant(Value::List(Default::default())), merge))
    }

    /// `name | $$ [ . name ] | $1 [ . name ]`
    fn variable(&mut self, wanted: Message) -> Read<Variable> {
        if self.is_at_name() {
            let Token { text, span, .. } = self.take();
            let owner = if text.chars().any(char::is_lowercase) { Owner::Local } else { Owner::Global };
            return Ok(Variable { owner, name: text.into(), span });
        } else if self.next().kind != Kind::Symbol {
            return Err(self.expected(wanted));
        }
        let Token { text, span, .. } = self.take();
        let owner = match text[1..].parse::<usize>() {
            _ if text == "$$" => Owner::Left,
            Ok(number) if (1..=self.symbols).contains(&number) => Owner::Right(number - 1),
            _ => {
                let count = self.symbols;
                return Err(errors::at(span, message!("routine-no-such-symbol", text, count)));
            }
        };
        if !self.accept(".") {
            return Ok(Variable { owner, name: VALUE.into(), span });
        } else if self.next().kind != Kind::Name {
            return Err(self.expected(message!("routine-an-attribute")));
        }
        let attribute = self.take();
        Ok(Variable { owner, name: attribute.text.into(), span: span.start..attribute.span.end })
    }

    fn nested<T>(&mut self, read: fn(&mut Self) -> Read<T>) -> Read<T> {
        if self.depth == NESTING_LIMIT {
            let message = message!("routine-too-deep", limit = NESTING_LIMIT);
            return Err(errors::at(self.next().span.clone(), message));
        }
        self.depth += 1;
        let result = read(self);
        self.depth -= 1;
        result
    }

    fn next(&self) -> &Token<'t> {
        &self.tokens[self.at]
    }

    fn take(&mut self) -> Token<'t> {
        self.at += 1;
        self.tokens[self.at - 1].clone()
    }

    fn is_at(&self, text: &str) -> bool {
        self.next().text.eq_ignore_ascii_case(text)
    }

    fn is_at_name(&self) -> bool {
        self.next().kind == Kind::Name && !KEYWORDS.iter().any(|keyword| self.is_at(keyword))
    }

    fn is_at_call(&self) -> bool {
        self.is_at_name() && self.tokens[self.at + 1].text == "("
    }

    fn accept(&mut self, text: &str) -> bool {
        let is_there = self.is_at(text);
        if is_there {
            self.at += 1;
        }
        is_there
    }

    fn operator(&mut self, operators: &[(&str, Operator)]) -> Option<Operator> {
        operators.iter().find(|(sign, _)| self.accept(sign)).map(|&(_, operator)| operator)
    }

    fn expect(&mut self, text: &str) -> Read<()> {
        if self.accept(text) { Ok(()) } else { Err(self.expected(Message::code(text))) }
    }

    fn expected(&self, wanted: Message) -> Diagnostic {
        errors::at(self.next().span.clone(), message!("routine-expected", wanted, found = self.next().text))
    }
}
