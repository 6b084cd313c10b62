//! The book's own grammar, parsed by any one of the book's three methods, or by Pratt's.
//!
//! The methods differ in the order in which they find the parse tree, and recursive descent has loops where the
//! others have left recursion. So the result is put into one form, the shifts and reductions of Fig. 5.2, from which
//! come both the syntax tree and one-pass code.

use std::sync::LazyLock;

use sicpas_base::{Diagnostic, Message, Phase, message};
use sicpas_grammar::descent::Procedures;
use sicpas_grammar::parse::{self, Cause, Node, Stuck, Tree};
use sicpas_grammar::{Grammar, Production, Symbol, Terminal, lr, pratt};

use super::grammars::{self, BOOK, BOOK_DESCENT, BOOK_EXTENDED};
use super::kind::Kind;
use super::parse_tree::ParseTree;
use super::scanner::{Scanned, Token};
use super::{Options, Parser, excerpt};

pub(crate) use super::scanner::literal::integer;

/// What a fragment is taken for, if it could be several things.
pub const FRAGMENT_STARTS: [&str; 12] = [
    "<exp>",
    "<assign>",
    "<read>",
    "<write>",
    "<for>",
    "<stmt>",
    "<stmt-list>",
    "<id-list>",
    "<dec>",
    "<dec-list>",
    "<body>",
    "<index-exp>",
];

pub(super) static GRAMMAR: LazyLock<Grammar> = LazyLock::new(|| grammars::read(BOOK));

pub(crate) static EXTENDED: LazyLock<Grammar> = LazyLock::new(|| grammars::read(BOOK_EXTENDED));

/// A step of a bottom-up parse.
#[derive(Clone, Copy)]
pub(crate) enum Move {
    Shift(Token),
    Reduce(Production),
}

/// Parses a source by the method that `options` name.
pub(crate) fn moves(scanned: &Scanned, options: &Options) -> Result<Vec<Move>, Diagnostic> {
    let source = scanned.source.bytes();
    let tokens = tokens(source, &scanned.tokens, options.strict);
    let method = options.parser.unwrap_or(Parser::ShiftReduce);
    let grammar = grammar(&tokens, options, method);
    match method.parse(&grammar, &terminals(&tokens)) {
        Ok(tree) => Ok(bottom_up(&grammar, &tree, &tokens)),
        Err(stuck) => Err(outside(source, &grammar, &tokens, &stuck)),
    }
}

/// The same, with IF, WHILE and REPEAT as well, unless `options` ask for Fig. 5.2 or one of its parsers.
pub(crate) fn extended_moves(scanned: &Scanned, options: &Options) -> Result<Vec<Move>, Diagnostic> {
    if options.strict || options.parser.is_some() {
        return moves(scanned, options);
    }
    let source = scanned.source.bytes();
    let tokens = tokens(source, &scanned.tokens, false);
    let grammar = starting_at(&EXTENDED, &start_symbol(&EXTENDED, &tokens, options));
    let parsed = Parser::ShiftReduce.parse(&grammar, &terminals(&tokens));
    let tree = parsed.map_err(|stuck| outside(source, &grammar, &tokens, &stuck))?;
    let to_move = |node: &Node| match *node {
        Node::Leaf { token, .. } => Move::Shift(tokens[token]),
        Node::Inner { production, .. } => Move::Reduce(production),
    };
    Ok(tree.nodes.iter().map(to_move).collect())
}

/// The tokens of Fig. 5.5, in which READ, WRITE and INTEGER are keywords and `END.` is one token.
pub(super) fn classify(source: &[u8], scanned: &[Token]) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    for &token in scanned.iter().filter(|token| token.is_written()) {
        match tokens.last_mut() {
            Some(end) if end.kind == Kind::End && token.kind == Kind::Dot => {
                (end.kind, end.span) = (Kind::EndDot, end.span.to(token.span));
            }
            _ => {
                let mut keywords = [Kind::Read, Kind::Write, Kind::IntegerType].into_iter();
                let kind = keywords.find(|keyword| token.is(source, keyword.terminal())).unwrap_or(token.kind);
                tokens.push(Token { kind, ..token });
            }
        }
    }
    tokens
}

/// The tokens to parse. Unless `strict`, a semicolon that separates nothing is left out, as is the VAR of declarations
/// that stand alone, and a list of variables without a type is given one.
pub(super) fn tokens(source: &[u8], scanned: &[Token], strict: bool) -> Vec<Token> {
    let mut written = classify(source, scanned);
    written.truncate(written.iter().position(|token| token.kind == Kind::EndDot).map_or(usize::MAX, |last| last + 1));
    if strict {
        return written;
    }
    let mut tokens = Vec::<Token>::new();
    let mut declaring = false;
    for (at, &token) in written.iter().enumerate() {
        let next = written.get(at + 1).map(|next| next.kind);
        let name = tokens.last().filter(|last| last.kind == Kind::Identifier).map(|last| last.span.end);
        if let Some(end) = name.filter(|_| declaring && matches!(token.kind, Kind::Semicolon | Kind::Begin))
            && matches!(tokens[tokens.len() - 2].kind, Kind::Var | Kind::Comma | Kind::Semicolon)
        {
            tokens.extend([Kind::Colon, Kind::IntegerType].map(|kind| Token::supplied(kind, end)));
        }
        declaring = token.kind == Kind::Var || declaring && token.kind != Kind::Begin;
        let closes = matches!(next, None | Some(Kind::End | Kind::EndDot | Kind::Until))
            || declaring && next == Some(Kind::Begin);
        if !(token.kind == Kind::Semicolon && closes) {
            tokens.push(token);
        }
    }
    if declaring && tokens[0].kind == Kind::Var && tokens.last().is_some_and(|last| last.kind == Kind::IntegerType) {
        tokens.remove(0);
    }
    tokens
}

pub(super) fn terminals(tokens: &[Token]) -> Vec<Terminal> {
    tokens.iter().map(|token| Terminal::new(token.kind as usize)).collect()
}

/// The start symbol that was asked for, or that suits the tokens best.
fn start_symbol(grammar: &Grammar, tokens: &[Token], options: &Options) -> String {
    let asked = options.start.as_deref().map(super::bracketed).filter(|start| GRAMMAR.nonterminal(start).is_some());
    match asked {
        Some(start) => start,
        None if tokens.iter().any(|token| matches!(token.kind, Kind::Program | Kind::EndDot)) => "<prog>".to_owned(),
        None => best_start(grammar, &terminals(tokens)).to_owned(),
    }
}

/// The grammar for a method, with its [`start_symbol`].
pub(super) fn grammar(tokens: &[Token], options: &Options, method: Parser) -> Grammar {
    let start = start_symbol(&GRAMMAR, tokens, options);
    match method {
        Parser::Descent => starting_at(&grammars::read(BOOK_DESCENT), &start),
        _ => starting_at(&GRAMMAR, &start),
    }
}

pub(super) fn starting_at(grammar: &Grammar, start: &str) -> Grammar {
    grammar.with_start(grammar.nonterminal(start).unwrap_or(grammar.start()))
}

/// The first of [`FRAGMENT_STARTS`] that derives the terminals, or else the first of those with which a parser gets furthest.
/// What starts none of them is taken for statements.
fn best_start(grammar: &Grammar, terminals: &[Terminal]) -> &'static str {
    let mut best = (0, "<stmt-list>");
    for start in FRAGMENT_STARTS {
        match Parser::ShiftReduce.parse(&starting_at(grammar, start), terminals) {
            Ok(_) => return start,
            Err(stuck) if stuck.token > best.0 => best = (stuck.token, start),
            Err(_) => {}
        }
    }
    best.1
}

impl Parser {
    /// Parses the tokens of a [`Reading::Book`](super::Reading::Book) by this method.
    pub fn parse(self, grammar: &Grammar, terminals: &[Terminal]) -> Result<Tree, Stuck> {
        match self {
            Self::Precedence => parse::precedence(grammar, terminals).result,
            Self::ShiftReduce => {
                let automaton = lr::Automaton::new(grammar, lr::Method::Lalr).expect("Pascal's grammars are small");
                parse::shift_reduce(grammar, &automaton.tables(), terminals).result
            }
            Self::Descent => Procedures::new(grammar).expect("Fig. 5.15 is small").parse(grammar, terminals).result,
            Self::Pratt => pratt::Table::new(grammar).expect("Fig. 5.2 has levels").parse(terminals).result,
        }
    }
}

/// Walks a tree from left to right, and reduces as soon as the children seen so far are a right side of Fig. 5.2. That
/// turns the repetitions of Fig. 5.15 back into left recursion.
fn bottom_up(grammar: &Grammar, tree: &Tree, tokens: &[Token]) -> Vec<Move> {
    let mut moves = Vec::new();
    // For each node on the way down: how many of its children are done, and the symbols that they have left.
    let mut path = vec![(tree.root(), 0, Vec::<Symbol>::new())];
    while let Some((node, done, symbols)) = path.last_mut() {
        let left = tree.nodes[*node].symbol(grammar);
        let children = tree.nodes[*node].children();
        let same = |(&ours, &theirs): (&Symbol, &Symbol)| GRAMMAR.name(ours) == grammar.name(theirs);
        let fits = |&production: &Production| {
            let sicpas_grammar::Rule { left: ours, right, .. } = &GRAMMAR[production];
            right.len() == symbols.len() && same((&(*ours).into(), &left)) && right.iter().zip(&*symbols).all(same)
        };
        if let Some(production) = GRAMMAR.productions().find(fits) {
            moves.push(Move::Reduce(production));
            *symbols = vec![left];
        }
        let Some(&child) = children.get(*done) else {
            path.pop();
            continue;
        };
        *done += 1;
        symbols.push(tree.nodes[child].symbol(grammar));
        match tree.nodes[child] {
            Node::Leaf { token, .. } => moves.push(Move::Shift(tokens[token])),
            Node::Inner { .. } => path.push((child, 0, Vec::new())),
        }
    }
    moves
}

pub(super) fn parse_tree(moves: &[Move]) -> ParseTree {
    let mut tree = ParseTree::for_tokens(moves.len() / 2);
    let mut stack = Vec::new();
    for &next in moves {
        let node = match next {
            Move::Shift(token) => tree.leaf(token),
            Move::Reduce(production) => {
                let handle = stack.len() - GRAMMAR[production].right.len();
                tree.reduce(production, stack.drain(handle..), 0)
            }
        };
        stack.push(node);
    }
    tree
}

/// The error for tokens that may be good Pascal, but that `grammar` does not derive.
pub(super) fn outside(source: &[u8], grammar: &Grammar, tokens: &[Token], stuck: &Stuck) -> Diagnostic {
    let next = tokens[stuck.token.min(tokens.len())..].iter().find(|token| token.is_written());
    let found = next.map_or(message!("end-of-text"), |next| Message::code(excerpt(&source[next.span.range()])));
    let span = next.or(tokens.iter().rfind(|token| token.is_written())).map(|token| token.span).unwrap_or_default();
    let spell = |&terminal: &Terminal| match grammar.name(terminal) {
        "$" => message!("end-of-text"),
        "id" => message!("a-name"),
        "int" => message!("a-number"),
        name => Message::code(name),
    };
    let start = grammar.name(grammar.start());
    let expected = match &stuck.cause {
        Cause::Expected(terminals) if (1..=10).contains(&terminals.len()) => {
            Some(Message::one_of(terminals.iter().map(spell)))
        }
        _ => None,
    };
    let is_book = grammar.nonterminal("<prog>").is_some();
    let message = match expected {
        Some(expected) if is_book => message!("outside-book-grammar", start, expected, found),
        None if is_book => message!("no-book-rule-fits", start, found),
        Some(expected) => message!("wrong-start", start, expected, found),
        None => message!("no-rule-fits", start, found),
    };
    Diagnostic::error(Phase::Syntax, span, message).with_help(is_book.then(|| message!("outside-book-grammar.help")))
}
