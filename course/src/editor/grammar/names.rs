//! The cross-reference table of a grammar, in whichever notation.
//!
//! A reader of grammars stops at the first error, so this asks none. All the notations agree on what it needs: a rule
//! starts with its name and a sign such as `::=`, and quotes and comments hide names. Where that is too simple, no harm
//! comes of it, since a renaming is checked against the real reader.

use std::collections::HashMap;
use std::ops::Range;

use sicpas_base::Span;

use crate::editor::index::{DefinitionId, Index, Kind};

/// What may stand between the two sides of a rule. `::=` and `=>` start with one of these.
const DEFINERS: [&str; 10] = [":", "=", "->", "-->", "<-", "→", "⟶", "⇒", "：", "＝"];

/// What hides names in every notation, from an opener to its closer.
const COMMENTS: [(&str, &str); 5] = [("/*", "*/"), ("(* ", "*)"), ("%{", "%}"), ("{:", ":}"), ("//", "\n")];

pub(super) fn index(text: &str) -> Index {
    let words = words(text);
    let mut index = Index::default();
    let mut known: HashMap<&str, DefinitionId> = HashMap::new();
    let mut rule: Option<DefinitionId> = None;
    let line_ends: Vec<usize> = text.match_indices(['\n', '\r']).map(|(at, _)| at + 1).collect();
    for word in &words {
        let (name, span) = (&text[word.clone()], Span::new(word.clone()));
        let line_start = line_ends[..line_ends.partition_point(|&end| end <= word.start)].last().copied().unwrap_or(0);
        if let Some(kind) = kind_defined(text[line_start..word.start].trim(), name, text[word.end..].trim_start()) {
            // A further rule for a name adds to the extent of the first, unless another comes between them.
            let is_new = !known.contains_key(name);
            let id = *known.entry(name).or_insert_with(|| index.define(name, kind, span, None));
            rule = Some(id).filter(|_| kind == Kind::Rule && (is_new || rule == Some(id)));
        }
        if let Some(rule) = rule {
            index[rule].extent = span;
        }
    }
    let has_letter_names = known.keys().all(|name| name.chars().filter(|it| it.is_alphabetic()).count() == 1);
    for word in words {
        match known.get(&text[word.clone()]) {
            Some(&id) => index.mention(Span::new(word), Some(id)),
            None if has_letter_names => mention_letters(text, word, &known, &mut index),
            None => mention_pieces(text, word, &known, &mut index),
        }
    }
    index
}

/// Whether a word starts a rule, or is declared by `%token`. `before` is the text before it on its line.
fn kind_defined(before: &str, word: &str, after: &str) -> Option<Kind> {
    if before.starts_with("%token") {
        // `<int>` there is the type of the tokens' values.
        return (!word.starts_with('<')).then_some(Kind::Constant);
    }
    let is_sign_of_number = |character: char| character.is_ascii_digit() || "().*-•".contains(character);
    // The book numbers its rules `1` or `10a`.
    let is_number = !before.starts_with(char::is_alphabetic)
        && before.trim_end_matches(char::is_alphabetic).chars().all(is_sign_of_number);
    let is_first = is_number || before.ends_with(';') || before == "fragment";
    (is_first && DEFINERS.iter().any(|sign| after.starts_with(sign))).then_some(Kind::Rule)
}

/// `aSb` is three symbols where the names are letters.
fn mention_letters(text: &str, word: Range<usize>, known: &HashMap<&str, DefinitionId>, index: &mut Index) {
    let mut at = word.start;
    while let Some(first) = text[at..word.end].chars().next() {
        let rest = &text[at..word.end];
        let longest = known.iter().filter(|(name, _)| rest.starts_with(**name)).max_by_key(|(name, _)| name.len());
        match longest.filter(|_| first.is_uppercase()) {
            Some((name, &id)) => {
                index.mention(Span::new(at..at + name.len()), Some(id));
                at += name.len();
            }
            None => at += first.len_utf8(),
        }
    }
}

/// `exp-term` is three symbols, unless it has a rule as `stmt-list` has.
fn mention_pieces(text: &str, word: Range<usize>, known: &HashMap<&str, DefinitionId>, index: &mut Index) {
    let mut at = word.start;
    for piece in text[word].split('-') {
        if let Some(&id) = known.get(piece) {
            index.mention(Span::new(at..at + piece.len()), Some(id));
        }
        at += piece.len() + 1;
    }
}

/// The words and the `<names>` that are not quoted, in a comment or in an action.
fn words(text: &str) -> Vec<Range<usize>> {
    // In a file for YACC or ANTLR, braces hold code. Elsewhere they are a repetition.
    let has_actions = text.contains("%%") || text.lines().any(|line| line.starts_with("grammar "));
    let end = text.match_indices("%%").nth(1).map_or(text.len(), |(at, _)| at);
    let mut words = Vec::new();
    let mut at = 0;
    while let Some(first) = text[at..end].chars().next() {
        let rest = &text[at..end];
        if let Some(length) = hidden(rest, &text[..at], has_actions) {
            at += length;
        } else if let Some(length) = name(rest) {
            words.push(at..at + length);
            at += length;
        } else {
            at += first.len_utf8();
        }
    }
    words
}

/// The length of the comment, quotation, directive or action that a text starts with.
fn hidden(text: &str, before: &str, has_actions: bool) -> Option<usize> {
    let line = || text.split(['\n', '\r']).next().unwrap_or_default();
    if let Some((opener, closer)) = COMMENTS.into_iter().find(|(opener, _)| text.starts_with(opener)) {
        let length = text[opener.len()..].find(closer).map(|inside| opener.len() + inside + closer.len());
        return Some(length.unwrap_or(line().len()));
    }
    match text.chars().next()? {
        '#' if before.is_empty() || before.ends_with('\n') || before.ends_with("  ") => Some(line().len()),
        quote @ ('"' | '\'') => {
            let end = 1 + text[1..].find([quote, '\n', '\r'])?;
            text[end..].starts_with(quote).then_some(end + 1)
        }
        '%' => name(&text[1..]).map(|length| length + 1),
        '{' if has_actions => {
            let mut depth = 0;
            let closes = |character| {
                depth += i32::from(character == '{') - i32::from(character == '}');
                depth == 0
            };
            Some(text.find(closes).map_or(text.len(), |at| at + 1))
        }
        _ => None,
    }
}

/// The length of the name that a text starts with: `<stmt list>`, `stmt-list` or `E'`.
fn name(text: &str) -> Option<usize> {
    let is_letter = |character: char| character.is_alphanumeric() || character == '_';
    if let Some(inside) = text.strip_prefix('<').filter(|inside| inside.starts_with(is_letter)) {
        let rest = inside.trim_start_matches(|it| is_letter(it) || "- '".contains(it)).strip_prefix('>')?;
        return Some(text.len() - rest.len());
    }
    let mut rest = text.strip_prefix(|first: char| first.is_alphabetic() || first == '_')?;
    loop {
        rest = rest.trim_start_matches(is_letter);
        match rest.strip_prefix('-') {
            Some(more) if more.starts_with(is_letter) => rest = more,
            _ => return Some(text.len() - rest.trim_start_matches(['\'', '’', '′']).len()),
        }
    }
}
