//! Exercises on the scanner: its tokens, and the automaton that recognises one.

use std::sync::LazyLock;

use sicpas_base::message;
use sicpas_compiler::syntax::grammars;
use sicpas_grammar::automaton::{self, Dfa};

use super::expressions::{Language, expression, names};
use super::no_program;
use crate::answers;
use crate::exercises::dice::Dice;
use crate::exercises::{Level, Problem, session};
use crate::failure::Outcome;
use crate::source;
use crate::views::automaton::{Definition, Question, View};

/// Names that start with a keyword.
const LIKE_KEYWORDS: [&str; 10] =
    ["FORM", "DOT", "TOTAL", "ENDING", "READY", "VARIANCE", "DIVISOR", "WRITER", "TO2", "BEGINNER"];

/// How many kinds of token Fig. 5.5 has.
const IN_FIGURE: usize = 23;

/// Fig. 5.5. The book's grammar lists its tokens in the order of their codes.
static CODES: LazyLock<String> = LazyLock::new(|| {
    let book = grammars::read(grammars::BOOK);
    let codes: Vec<String> =
        book.terminals().take(IN_FIGURE).map(|it| format!("{:>2} {:9}", it.index(), book.name(it))).collect();
    codes.chunks(6).map(|line| format!("{}\n", line.concat().trim_end())).collect()
});

/// An assignment; a loop with few blanks; a program with a comment and names that look like keywords.
pub(super) fn tokens(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let tiers = dice.sample(&[0, 1], 2);
    let operators = Language::of_book().operators(dice, &tiers);
    let [first, second] = names(dice, 2)[..] else { unreachable!("two names were drawn") };
    let [tricky, other] = dice.sample(&LIKE_KEYWORDS, 2)[..] else { unreachable!("two names were drawn") };
    let (index, number) = (dice.pick(&["I", "J", "K"]), dice.within(5..=200));
    let text = match level {
        Level::One => format!("{first} := {}", expression(dice, &operators, None, true).join(" ")),
        Level::Two => {
            let (sign, transfer) = (dice.pick(&["+", "-", "*"]), dice.pick(&["READ", "WRITE"]));
            format!("FOR {index}:=1 TO {number} DO\n  {tricky}:={first}{sign}{index};\n{transfer}({first},{second})")
        }
        Level::Three => {
            let sign = dice.pick(&["+", "-", "*", " DIV "]);
            let comment = dice.pick(&["READ it first", "FOR 1 value", "the END is near", "DO it once"]);
            format!(
                "PROGRAM {second}\nVAR {tricky},{other}:INTEGER\nBEGIN {{ {comment} }}\n  READ({other});\n  \
                 {tricky}:=({other}{sign}{number})\nEND."
            )
        }
    };
    let checker = answers::of_view("tokens", &session(source::Language::Pascal, &text, &[])?)?;
    Ok(Problem::new(message!("exercise-tokens"), checker)
        .with_code(&text)
        .with_prose(message!("exercise-tokens.codes"))
        .with_code(&CODES))
}

/// A DFA for a short expression; for one with a choice in a loop; the minimal one for a longer expression.
pub(super) fn dfa(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let alphabet = dice.pick(&[["a", "b", "c"], ["0", "1", "2"], ["x", "y", "z"]]);
    let letters = &alphabet[..level.choose([2, 3, 2])];
    let pattern = loop {
        let pattern = pattern(dice, level, letters);
        if letters.iter().all(|letter| pattern.contains(letter))
            && fewest_states(&pattern) == Some(level.choose([3, 4, 5]))
        {
            break pattern;
        }
    };
    let (view, wording) = if level == Level::Three {
        (View::Minimal, message!("exercise-minimal-dfa"))
    } else {
        (View::Dfa, message!("exercise-dfa"))
    };
    let automaton = Definition::Expression(pattern.clone());
    let question = Question { view, automaton, strings: Vec::new(), against: None, states: Vec::new() };
    Ok(Problem::new(wording, answers::syntax::of_automaton(&question, &no_program())?)
        .with_code(&pattern)
        .with_prose(message!("exercise-dfa.how")))
}

/// Some single letters and one loop, in any order.
fn pattern(dice: &mut Dice, level: Level, letters: &[&str]) -> String {
    let [one, other] = dice.sample(letters, 2)[..] else { unreachable!("two letters were drawn") };
    let any = dice.pick(letters);
    let body = match level {
        Level::One => dice.pick(&[one.to_owned(), other.to_owned(), format!("({one}{other})")]),
        Level::Two => dice.pick(&[format!("({one}|{other})"), format!("({one}{any}|{other})")]),
        Level::Three => {
            dice.pick(&[format!("({one}|{other})"), format!("({one}|{other}{any})"), format!("({one}{other}|{one})")])
        }
    };
    let mut factors = vec![format!("{body}{}", dice.pick(&["*", "*", "+"]))];
    for _ in 0..level.choose([2, 2, 3]) {
        factors.push(format!("{}{}", dice.pick(letters), dice.pick(&["", "", "", "", "?", "*"])));
    }
    dice.shuffle(&mut factors);
    factors.concat()
}

fn fewest_states(pattern: &str) -> Option<usize> {
    Some(Dfa::new(automaton::Source::expression(pattern).ok()?.nfa()).ok()?.minimal().states.len())
}
