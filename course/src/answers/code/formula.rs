//! Arithmetic as people write it by hand: an operand, the right side of `t1 = 3*X`, or an array's address formula.
//!
//! It is wider than Pascal. It has the marks of our own tables (`#3`, `@P`), C's operators, and those of a word processor.

use sicpas_compiler::operator::{Binary, Relation, Unary};

/// A formula with more tokens than this is not read, so its depth is bounded too.
const MOST_TOKENS: usize = 400;

/// The longer of two that start alike comes first.
const SIGNS: [&str; 24] = [
    "**", "<<", ">>", "<=", ">=", "<>", "!=", "==", "<", ">", "=", "+", "-", "*", "/", "%", "^", "(", ")", "[", "]",
    ",", "#", "@",
];

/// The other names of the operations on one operand.
const UNARY: [(Unary, &[&str]); 5] = [
    (Unary::Negate, &["NEG", "MINUS", "UMINUS"]),
    (Unary::Abs, &["ABS"]),
    (Unary::Square, &["SQR"]),
    (Unary::Float, &["FLOAT", "INTTOREAL", "INTTOFLOAT", "ITR"]),
    (Unary::Fix, &["FIX", "TRUNC"]),
];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Formula {
    Whole(i64),
    Real(f64),
    /// With its quotes.
    Text(String),
    Name(String),
    Unary(Unary, Box<Formula>),
    Binary(Binary, Box<Formula>, Box<Formula>),
    Compare(Relation, Box<Formula>, Box<Formula>),
    /// `A[i]`
    Element(Box<Formula>, Vec<Formula>),
    /// `@P` or `*P`
    Target(Box<Formula>),
    /// `#A`, `&A` or `addr(A)`
    Address(Box<Formula>),
    Call(String, Vec<Formula>),
}

impl Formula {
    /// Reads the whole of a text.
    pub(super) fn read(text: &str) -> Option<Self> {
        let text = plain(text);
        let mut parser = Parser { tokens: tokens(&text)?, next: 0 };
        parser.comparison().filter(|_| parser.next == parser.tokens.len())
    }
}

pub(super) fn unary_named(name: &str) -> Option<Unary> {
    UNARY.iter().find(|(_, names)| names.iter().any(|it| it.eq_ignore_ascii_case(name))).map(|&(operator, _)| operator)
}

pub(super) fn relation_signed(sign: &str) -> Option<Relation> {
    Some(match sign {
        "=" | "==" => Relation::Equal,
        "<>" | "!=" => Relation::NotEqual,
        "<" => Relation::Less,
        "<=" => Relation::LessOrEqual,
        ">" => Relation::Greater,
        ">=" => Relation::GreaterOrEqual,
        _ => return None,
    })
}

/// An infix operator, and how tightly it binds.
pub(super) fn infix(token: &str) -> Option<(Binary, u32)> {
    Some(match token.to_ascii_uppercase().as_str() {
        "+" => (Binary::Add, 1),
        "-" => (Binary::Subtract, 1),
        "OR" => (Binary::Or, 1),
        "XOR" => (Binary::Xor, 1),
        "*" => (Binary::Multiply, 2),
        "/" | "DIV" => (Binary::Divide, 2),
        "%" | "MOD" => (Binary::Modulo, 2),
        "AND" => (Binary::And, 2),
        "<<" | "SHL" => (Binary::ShiftLeft, 2),
        ">>" | "SHR" => (Binary::ShiftRight, 2),
        "**" | "^" | "EXP" => (Binary::Power, 3),
        _ => return None,
    })
}

/// A text with the keyboard's signs for the printer's, and digits for subscripts. What is in quotes is left alone.
pub(super) fn plain(text: &str) -> String {
    let mut plain = String::new();
    let mut is_quoted = false;
    for character in text.chars() {
        is_quoted ^= character == '\'';
        match character {
            _ if is_quoted => plain.push(character),
            '×' | '∗' | '·' | '⋅' => plain.push('*'),
            '÷' => plain.push('/'),
            '↑' => plain.push('^'),
            '≤' => plain += "<=",
            '≥' => plain += ">=",
            '≠' => plain += "<>",
            '←' | '≔' => plain += ":=",
            '₀'..='₉' => plain.push(char::from(b'0' + (character as u32 - '₀' as u32) as u8)),
            _ => plain.push(character),
        }
    }
    plain
}

pub(super) fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}

fn tokens(text: &str) -> Option<Vec<&str>> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let (token, after) = rest.split_at(token_length(rest).filter(|_| tokens.len() < MOST_TOKENS)?);
        tokens.push(token);
        rest = after.trim_start();
    }
    Some(tokens)
}

fn token_length(text: &str) -> Option<usize> {
    let end_of = |from: usize, goes_on: fn(char) -> bool| {
        text[from..].find(|character| !goes_on(character)).map_or(text.len(), |length| from + length)
    };
    if text.starts_with('\'') || text.starts_with("X'") {
        let mut end = text.find('\'')?;
        while text[end..].starts_with('\'') {
            end += 2 + text[end + 1..].find('\'')?;
        }
        Some(end)
    } else if text.starts_with("0x") {
        Some(end_of(2, |it| it.is_ascii_hexdigit()))
    } else if text.starts_with(|it: char| it.is_ascii_digit()) {
        let end = end_of(0, |it| it.is_ascii_digit() || it == '.');
        let exponent = text[end..].strip_prefix(['e', 'E']).map(|rest| rest.strip_prefix(['+', '-']).unwrap_or(rest));
        let digits = exponent.filter(|rest| rest.starts_with(|it: char| it.is_ascii_digit()));
        Some(digits.map_or(end, |digits| end_of(text.len() - digits.len(), |it| it.is_ascii_digit())))
    } else if text.starts_with(is_in_name) {
        Some(end_of(0, is_in_name))
    } else {
        SIGNS.iter().chain(&["&"]).find(|&sign| text.starts_with(sign)).map(|sign| sign.len())
    }
}

struct Parser<'a> {
    tokens: Vec<&'a str>,
    next: usize,
}

impl<'a> Parser<'a> {
    /// The next token, which is empty at the end.
    fn peek(&self) -> &'a str {
        self.tokens.get(self.next).copied().unwrap_or_default()
    }

    fn take(&mut self, token: &str) -> bool {
        let is_there = self.peek() == token;
        self.next += usize::from(is_there);
        is_there
    }

    fn comparison(&mut self) -> Option<Formula> {
        let left = self.operation(1)?;
        let Some(relation) = relation_signed(self.peek()) else { return Some(left) };
        self.next += 1;
        Some(Formula::Compare(relation, left.into(), self.operation(1)?.into()))
    }

    /// Operands, and the operators between them that bind at least so tightly.
    fn operation(&mut self, least: u32) -> Option<Formula> {
        let mut left = self.prefixed()?;
        while let Some((operator, power)) = infix(self.peek()).filter(|&(_, power)| power >= least) {
            self.next += 1;
            let right = self.operation(if operator == Binary::Power { power } else { power + 1 })?;
            left = Formula::Binary(operator, left.into(), right.into());
        }
        Some(left)
    }

    fn prefixed(&mut self) -> Option<Formula> {
        if self.take("-") {
            return Some(match self.prefixed()? {
                Formula::Whole(number) => Formula::Whole(-number),
                Formula::Real(number) => Formula::Real(-number),
                operand => Formula::Unary(Unary::Negate, operand.into()),
            });
        }
        if self.take("#") || self.take("&") {
            return Some(match self.prefixed()? {
                constant @ (Formula::Whole(_) | Formula::Real(_)) => constant,
                place => Formula::Address(place.into()),
            });
        }
        let is_target = self.take("@") || self.take("*");
        let mut formula = if is_target { Formula::Target(self.pointer()?.into()) } else { self.primary()? };
        while self.take("[") {
            formula = Formula::Element(formula.into(), self.list("]")?);
        }
        Some(formula)
    }

    fn pointer(&mut self) -> Option<Formula> {
        self.take("#");
        self.primary()
    }

    fn primary(&mut self) -> Option<Formula> {
        let token = self.peek();
        self.next += 1;
        let starts_operand = |token: &str| token.starts_with(is_in_name) && infix(token).is_none();
        match token {
            "(" => self.comparison().filter(|_| self.take(")")),
            "[" => self.comparison().filter(|_| self.take("]")),
            _ if token.ends_with('\'') => Some(Formula::Text(token.to_owned())),
            _ if token.starts_with(|it: char| it.is_ascii_digit()) => {
                let whole = token.strip_prefix("0x").map_or(token.parse(), |digits| i64::from_str_radix(digits, 16));
                let number = whole.map(Formula::Whole).or(token.parse().map(Formula::Real)).ok()?;
                if self.peek() == "(" || starts_operand(self.peek()) && self.peek().starts_with(char::is_alphabetic) {
                    return Some(Formula::Binary(Binary::Multiply, number.into(), self.primary()?.into()));
                }
                Some(number)
            }
            _ if !token.starts_with(is_in_name) => None,
            _ if self.take("(") => {
                let mut arguments = if self.take(")") { Vec::new() } else { self.list(")")? };
                let is_address = ["ADDR", "ADDRESS", "BASE"].iter().any(|it| it.eq_ignore_ascii_case(token));
                Some(match unary_named(token) {
                    Some(operator) if arguments.len() == 1 => Formula::Unary(operator, arguments.pop()?.into()),
                    None if arguments.len() == 1 && is_address => Formula::Address(arguments.pop()?.into()),
                    _ => Formula::Call(token.to_owned(), arguments),
                })
            }
            _ => match unary_named(token).filter(|_| starts_operand(self.peek())) {
                Some(operator) => Some(Formula::Unary(operator, self.prefixed()?.into())),
                None => Some(Formula::Name(token.to_owned())),
            },
        }
    }

    fn list(&mut self, closing: &str) -> Option<Vec<Formula>> {
        let mut items = vec![self.comparison()?];
        while self.take(",") {
            items.push(self.comparison()?);
        }
        self.take(closing).then_some(items)
    }
}
