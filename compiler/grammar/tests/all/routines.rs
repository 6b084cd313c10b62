//! Semantic routines in a grammar: what they compute, and what is said of faulty ones.

use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use sicpas_base::Diagnostic;
use sicpas_grammar::routines::Routines;
use sicpas_grammar::{Grammar, parse};

use crate::seeded;

/// The value of a sentence, or else the text that the error points to and its message.
fn value(text: &str, sentence: &str) -> String {
    let run = || -> Result<String, Diagnostic> {
        let grammar = Grammar::read(text)?;
        let routines = Routines::read(&grammar, text)?;
        let tokens = parse::scan(&grammar, sentence).unwrap();
        let terminals: Vec<_> = tokens.iter().map(|token| token.terminal).collect();
        let spellings: Vec<_> = tokens.iter().map(|token| &sentence[token.span.clone()]).collect();
        let tree = parse::earley(&grammar, &terminals).unwrap().first;
        let run = routines.run(&tree, &spellings);
        let value = run.attributes[tree.root()].get("value").map(ToString::to_string);
        run.error.map_or(Ok(value.unwrap_or_default()), Err)
    };
    run().unwrap_or_else(|error| format!("{} <- {}", error.span.map_or("", |span| &text[span.range()]), error.message))
}

/// The same for one routine, in which `$1` is 7 and `$2` is `x`.
fn of_routine(routine: &str) -> String {
    value(&format!("<s> ::= int id {{: {routine} :}}"), "7 x")
}

#[test]
fn the_side_of_the_recursion_decides_the_order_of_subtraction() {
    assert_eq!(value("E -> int - E {: $$ = $1 - $3 :} | int", "10-2-3"), "11");
    assert_eq!(value("E -> E - int {: $$ = $1 - $3 :} | int", "10-2-3"), "5");
    assert_eq!(value("e : e '-' int {: $$ = $1 - $3 :} ｜ int ;", "10-2-3"), "5");
}

#[test]
fn expressions_and_conditions() {
    for (routine, wanted) in [
        ("$$ = 1 + $1 * 2 - -3", "18"),
        ("$$ := 2 ** 3 ** 2", "512"),
        ("$$ = -2 ** 2", "-4"),
        ("$$ = (0 - $1) / 2 & ',' & $1 MOD 4", "-3,3"),
        ("$$ = new('T') & new('L') & new('T') // all new\n", "T1L1T2"),
        ("if $2 = 'x' then a = 1 else a = 2 end if a >= 2 then a = 0 end; $$ = a", "1"),
        ("quad('J', '', '', ''); $$ = nextquad()", "(2)"),
    ] {
        assert_eq!(of_routine(routine), wanted, "{routine}");
    }
}

#[test]
fn a_small_name_belongs_to_one_node_and_a_name_in_capitals_to_all() {
    let grammar =
        |name: &str| format!("<s> ::= id {{: {name} = $1 :}} <s> {{: $$ = $2 & {name} :}} | ε {{: $$ = '' :}}");
    assert_eq!(value(&grammar("seen"), "a b c"), "cba");
    assert_eq!(value(&grammar("SEEN"), "a b c"), "ccc");
}

#[test]
fn errors_point_into_the_routine() {
    for (routine, wanted) in [
        ("$$ = $3", "$3 <- there is no `$3`, because this alternative has 2 symbols"),
        ("$$ = $1 + $2", "+ <- this needs numbers, and `x` is not one"),
        ("$$ = $1 / 0", "/ <- this divides by zero"),
        ("$$ = $1 ** 99", "** <- the result does not fit"),
        ("emit(LDA, $2)", "LDA <- this has no value yet"),
        ("$$ = $1.type", "$1.type <- this has no value yet"),
        ("emitt('x')", "emitt <- there is no procedure"),
        ("quad('+')", "quad <- this call has the wrong number of arguments; write `quad("),
        ("patch(nextquad(), 1)", "patch <- `(1)` is no quadruple that has been written"),
        ("if $1 > 0 then $$ = 1", ":} <- expected `end`"),
        ("$$ = 'x", "' <- this text has no closing quote"),
        ("$$ = 1 | id {: $$ = 2", "| <- `|` means nothing in a routine"),
        ("$$ = $1 － 1", "－ <- "),
    ] {
        let found = of_routine(routine);
        assert!(found.starts_with(wanted), "{routine}: {found}");
    }
    assert!(value("<s> ::= int {: $$ = $1", "1").starts_with("{: <- this routine has no `:}`"));
    assert!(value("<s> ::= int { , int } {: $$ = 1 :}", "1").contains("cannot go with a repetition"));
    assert!(value("{: A = 1 :} <s> ::= int", "1").contains("must stand in a rule"));
}

#[test]
fn size_and_work_are_bounded() {
    assert!(value("S -> S a {: $$ = $1 & $1 :} | a", &"a ".repeat(100)).contains("limit of 10"));
    let busy = format!("S -> S a {{: {} :}} | a", "x = 1 + 1 ".repeat(150));
    assert!(value(&busy, &"a ".repeat(3_000)).contains("limit of their work"));
    assert!(of_routine(&format!("$$ = {}1", "(".repeat(200))).contains("50 levels"));
    assert!(of_routine(&format!("$$ = {}1", "1 + ".repeat(600))).contains("tokens"));
    assert_eq!(of_routine(&format!("$$ = {}1", "1 + ".repeat(490))), "491");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_routine_gives_a_value_or_an_error_within_it(words in vec(select(WORDS.split(' ').collect::<Vec<_>>()), 0..9)) {
        let routine = format!("$$ = 0 {}", words.join(" "));
        let found = of_routine(&routine);
        let place = found.split_once(" <- ").map(|(place, _)| place);
        prop_assert!(place.map_or(!found.is_empty(), |place| place == ":}" || routine.contains(place)), "{}", found);
    }
}

const WORDS: &str = "$$ $1 $2 $0 . = + - ** & ( ) , ; if then else end < x X 1 'a' new nextquad emit patch label é";
