//! Warnings about habits from other languages that happen to be correct Pascal, with another meaning.
//!
//! They show only in how the text is written, of which the tree keeps nothing. So they are looked for in the tokens.

use sicpas_base::{Diagnostic, Phase, Span, message};

use super::completion::final_period;
use super::kind::Kind::*;
use super::scanner::{Scanned, Token};

/// The warnings for a text that has no syntax error.
pub(super) fn warnings(Scanned { source, tokens, comments, .. }: &Scanned) -> Vec<Diagnostic> {
    let (program, rest) = tokens.split_at(final_period(tokens).map_or(tokens.len(), |period| period + 1));
    let warning = |span, message, help| Diagnostic::warning(Phase::Syntax, span, message).with_help(help);
    let mut warnings = Vec::new();
    for &span in comments.iter().filter(|&&span| is_meant_as_body(source.text_of(span), span, program)) {
        let brace = Span { end: span.start + 1, ..span };
        warnings.push(warning(brace, message!("statements-in-braces"), message!("statements-in-braces.help")));
    }
    for span in program.array_windows().filter_map(double_sign) {
        warnings.push(warning(
            span,
            message!("double-sign", signs = source.text_of(span)),
            message!("double-sign.help"),
        ));
    }
    // An older version of the program may be kept below it, but that has a BEGIN for each END.
    let count = |kinds: &[_]| rest.iter().filter(|token| kinds.contains(&token.kind)).count();
    if let Some(period) = program.last().filter(|_| {
        count(&[End]) > count(&[Begin, Case, Record]) && final_period(rest).is_some() && count(&[Semicolon, Assign]) > 0
    }) {
        warnings.push(warning(period.span, message!("text-after-program"), message!("text-after-program.help")));
    }
    warnings
}

/// `do { sum := sum + i; }`
fn is_meant_as_body(comment: &str, span: Span, tokens: &[Token]) -> bool {
    let holds_statement = || {
        let inside = comment.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or_default();
        !inside.starts_with('$') && inside.trim_end().ends_with(';') && (inside.contains(":=") || inside.contains(");"))
    };
    holds_statement() && {
        let (before, after) = tokens.split_at(tokens.partition_point(|token| token.span.start < span.start));
        before.last().is_some_and(|last| matches!(last.kind, Do | Then | Else))
            && after.first().is_some_and(|next| next.kind != Begin)
    }
}

/// The `++` of `:= ++n`.
fn double_sign([before, first, second, name]: &[Token; 4]) -> Option<Span> {
    let is_double = matches!(first.kind, Plus | Minus) && second.kind == first.kind && name.kind == Identifier;
    (is_double && !before.kind.ends_operand() && first.span.end + 1 == name.span.start)
        .then(|| first.span.to(second.span))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn warned(statements: &str) -> Vec<String> {
        let text = format!("program p; begin {statements} end.");
        warnings(&Scanned::of(&text)).iter().map(|warning| text[warning.span.unwrap().range()].to_owned()).collect()
    }

    #[test]
    fn a_habit_is_told_from_what_only_looks_like_one() {
        assert_eq!(warned("for i := 1 to 2 do { write(i); } halt"), ["{"]);
        assert_eq!(warned("i := ++i"), ["++"]);
        assert_eq!(warned("write(1) end. write(2);"), ["."]);
        assert!(warned("if eof then { at last; } n := - -n + m--n end. begin halt;").is_empty());
    }
}
