//! Where one symbol ends and the next begins.
//!
//! Blanks usually say so. But `aSb` is three symbols, `E-T` is three where `stmt-list` is one, `END.` is one, and ISO
//! EBNF has names with blanks in them.

use rustc_hash::FxHashSet;

use super::layout::WrittenRule;
use super::scan::{Kind, Token};
use crate::read::draft::Draft;

/// The words that stay whole where symbols are written without blanks.
pub(super) const WHOLE_WORDS: [&str; 22] = [
    "id", "int", "num", "number", "digit", "letter", "if", "then", "else", "while", "do", "for", "begin", "end", "and",
    "or", "not", "true", "false", "print", "eps", "epsilon",
];

/// Joins neighbouring words, if some rule shows that names have blanks: `digit excluding zero = "1" | ... ;`.
pub(super) fn join_phrases(tokens: Vec<Token>) -> Vec<Token> {
    let is_word = |token: &Token| token.kind == Kind::Word && token.text.starts_with(char::is_alphabetic);
    let defines_phrase = |rule: &[Token]| {
        let words = rule.iter().take_while(|token| is_word(token)).count();
        words > 1 && rule.get(words).is_some_and(|next| next.is(&["="])) && !rule[1].starts_line
    };
    if !tokens.iter().any(|token| token.kind == Kind::Quoted) || !tokens.split(|it| it.is(&[";"])).any(defines_phrase) {
        return tokens;
    }
    join_where(tokens, " ", |last, next| is_word(last) && is_word(next) && !next.starts_line)
}

fn join_where(tokens: Vec<Token>, between: &str, belong: impl Fn(&Token, &Token) -> bool) -> Vec<Token> {
    let mut joined: Vec<Token> = Vec::new();
    for token in tokens {
        match joined.last_mut() {
            Some(last) if belong(last, &token) => last.join(between, &token),
            _ => joined.push(token),
        }
    }
    joined
}

/// Cuts each word that stands for several symbols, and joins the signs that make one.
pub(super) fn separate(rules: &mut [WrittenRule], draft: &Draft) {
    let defined = rules.iter().map(|rule| rule.left.text.clone());
    let known = Known { names: defined.chain(draft.terminals.keys().cloned()).collect() };
    replace_words(rules, &known, |word| known.cut_at_signs(word));
    if has_letter_names(rules) && rules.iter().flat_map(|rule| &rule.body).any(|token| known.is_run_together(token)) {
        replace_words(rules, &known, |word| known.cut_into_letters(word));
    }
    for rule in rules {
        rule.body = join_where(std::mem::take(&mut rule.body), "", |last, next| known.belong_together(last, next));
    }
}

/// Whether every nonterminal is named like `S`, `E'` or `A1`.
pub(super) fn has_letter_names(rules: &[WrittenRule]) -> bool {
    rules.iter().all(|rule| is_letter_name(&rule.left.text))
}

pub(super) fn is_letter_name(name: &str) -> bool {
    name.strip_prefix(char::is_uppercase).is_some_and(|rest| rest.chars().all(|it| it == '\'' || it.is_numeric()))
}

fn replace_words(rules: &mut [WrittenRule], known: &Known, cut: impl Fn(&str) -> Vec<&str>) {
    let pieces = |token: Token| {
        if token.kind != Kind::Word || known.has(&token.text) {
            return vec![token];
        }
        let piece = |(place, text): (usize, &str)| Token {
            kind: if matches!(text, "-" | ".") { Kind::Sign } else { Kind::Word },
            text: text.into(),
            span: token.span.clone(),
            attached: token.attached || place > 0,
            ..token
        };
        cut(&token.text).into_iter().enumerate().map(piece).collect()
    };
    for rule in rules {
        rule.body = std::mem::take(&mut rule.body).into_iter().flat_map(pieces).collect();
    }
}

/// The names that have a rule or a declaration.
struct Known {
    names: FxHashSet<String>,
}

impl Known {
    fn has(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    /// Whether two tokens are one terminal: `<=`, `END.`, or whatever is declared so.
    fn belong_together(&self, last: &Token, next: &Token) -> bool {
        let is_operator =
            |token: &Token| token.kind == Kind::Sign && token.text.chars().all(|it| "+-*/<>=!&^%~:".contains(it));
        let ends_program = last.kind == Kind::Word && last.text.eq_ignore_ascii_case("end") && next.is(&["."]);
        let is_declared =
            || next.kind == Kind::Sign && last.text.len() < 100 && self.has(&format!("{}{}", last.text, next.text));
        next.attached
            && (is_operator(last) && is_operator(next) && last.text.len() < 4 || ends_program || is_declared())
    }

    /// `E-T` and `id.id` are expressions; `string-literal` is a name.
    fn cut_at_signs<'w>(&self, word: &'w str) -> Vec<&'w str> {
        let is_operand =
            |part: &str| self.has(part) || part.chars().count() == 1 || ["id", "int", "num"].contains(&part);
        if !word.split(['-', '.']).all(|part| is_operand(part) || part.chars().all(char::is_uppercase)) {
            return vec![word];
        }
        let pieces = word.split_inclusive(['-', '.']).flat_map(|piece| {
            let (part, sign) = piece.split_at(piece.trim_end_matches(['-', '.']).len());
            [part, sign]
        });
        pieces.filter(|piece| !piece.is_empty()).collect()
    }

    /// Whether a word such as `aSb` or `TE'` shows that the writer leaves out blanks: its capitals all have rules.
    fn is_run_together(&self, token: &Token) -> bool {
        if token.kind != Kind::Word
            || self.has(&token.text)
            || is_letter_name(&token.text) && !token.text.contains(['0', '1'])
        {
            return false;
        }
        let pieces = self.cut_into_letters(&token.text);
        let mut capitals = pieces.iter().filter(|piece| piece.starts_with(char::is_uppercase)).peekable();
        pieces.len() > 1 && capitals.peek().is_some() && capitals.all(|capital| self.has(capital))
    }

    fn cut_into_letters<'w>(&self, mut word: &'w str) -> Vec<&'w str> {
        let mut pieces = Vec::new();
        while let Some(first) = word.chars().next() {
            let run = |is_part: fn(char) -> bool| {
                let rest = &word[first.len_utf8()..];
                &word[..word.len() - rest.trim_start_matches(is_part).len()]
            };
            let piece = if first.is_uppercase() {
                let (numbered, primed) = (run(|it| it.is_numeric() || it == '\''), run(|it| it == '\''));
                if self.has(numbered) { numbered } else { primed }
            } else {
                let starts_run = pieces.last().is_none_or(|last: &&str| !last.starts_with(char::is_lowercase));
                let whole = starts_run.then(|| run(char::is_lowercase));
                whole.filter(|it| WHOLE_WORDS.contains(it) || self.has(it)).unwrap_or(run(|_| false))
            };
            pieces.push(piece);
            word = &word[piece.len()..];
        }
        pieces
    }
}
