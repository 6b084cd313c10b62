//! Grammars as people type them.

use pretty_assertions::assert_eq;
use sicpas_grammar::Grammar;

/// The rules on one line, then any warnings; or the error and the text that it points at.
fn read(text: &str) -> String {
    let grammar = match Grammar::read(text) {
        Ok(grammar) => grammar,
        Err(error) => return format!("error at `{}`: {error}", &text[error.span.unwrap_or_default().range()]),
    };
    let rules = grammar.nonterminals().map(|nonterminal| {
        let rights: Vec<_> =
            grammar.alternatives(nonterminal).iter().map(|&it| grammar.spell(&grammar[it].right)).collect();
        format!("{} → {}", grammar.name(nonterminal), rights.join(" | "))
    });
    rules.chain(grammar.warnings().iter().map(|warning| format!("warning: {warning}"))).collect::<Vec<_>>().join(" ‖ ")
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let (got, wanted): (Vec<_>, Vec<_>) = cases.iter().map(|&(text, wanted)| (read(text), wanted)).unzip();
    assert_eq!(got, wanted);
}

#[test]
fn the_expression_grammar_in_many_hands() {
    let texts = [
        "E -> E + T | T\nT -> T * F | F\nF -> ( E ) | id",
        "E->E+T|T\r\nT->T*F|F\r\nF->(E)|id\r\n",
        "E→E+T∣T\rT→T∗F∣F\rF→(E)∣id",
        "E --> E + T\n   | T\n\nT --> T * F |\n      F\nF --> ( E )\nF --> id",
        "(1) E => E + T\n(2) E => T\n(3) T => T * F\n(4) T => F\n(5) F => (E)\n(6) F => id",
        "1. E ::= E + T | T\n2) T ::= T * F | F\n[3] F ::= ( E ) | id",
        "E' -> E\nE -> E + T | T\nT -> T * F | F\nF -> ( E ) | id",
        "E’ -> E $\nE -> E + T | T\nT -> T * F | F\nF -> ( E ) | id",
        "E -> E + T | T; T -> T * F | F; F -> ( E ) | id",
        "E -> E+T | T, T -> T*F | F, F -> (E) | id",
        "E -> E + T | T ;\nT -> T * F | F ;\nF -> ( E ) | id ;",
        "E = E '+' T | T .\nT = T '*' F | F .\nF = '(' E ')' | id .",
        "E = E, \"+\", T | T; (* sums *)\nT = T, \"*\", F | F;\nF = \"(\", E, \")\" | \"id\";",
        "E := E “+” T | T\nT := T ‘*’ F | F\nF := “(” E “)” | id",
        "E : E'+'T | T ; T : T'*'F | F ; F : '('E')' | id ;",
        "E:\n\tE + T\n\tT\nT:\n\tT * F\n\tF\nF:\n\t( E )\n\tid",
        "# sums\n```\nE ::=\n  | E + T  // left to right\n  | T\nT ::= T * F | F /* products */\nF ::= ( E ) | id\n```",
        "%token id\nE : E '+' T { $$ = $1 + $3; } | T\nT : T '*' F | F\nF : '(' E ')' | id",
        "%token id %% E : E '+' T | T ; T : T '*' F | F ; F : '(' E ')' | id ;",
    ];
    check(&texts.map(|text| (text, "E → E + T | T ‖ T → T * F | F ‖ F → ( E ) | id")));
}

#[test]
fn symbols_without_blanks() {
    check(&[
        ("S -> aSb | ab", "S → a S b | a b"),
        ("S -> 0S1 | 01", "S → 0 S 1 | 0 1"),
        ("S -> S0 | 1", "S → S 0 | 1"),
        ("S -> SS+ | SS* | a", "S → S S + | S S * | a"),
        ("S -> (S)S | ε", "S → ( S ) S | ε"),
        ("S -> {S} | [S] | a", "S → { S } | [ S ] | a"),
        ("E -> TE'\nE' -> +TE' | ε\nT -> id", "E → T E' ‖ E' → + T E' | ε ‖ T → id"),
        ("S -> iEtSS' | a\nS' -> eS | ∈\nE -> b", "S → i E t S S' | a ‖ S' → e S | ε ‖ E → b"),
        ("S -> L=R | L.L\nL -> *R | id\nR -> R-L", "S → L = R | L . L ‖ L → * R | id ‖ R → R - L"),
        ("R -> R '|' R | RR | R* | (R) | a", "R → R | R | R R | R * | ( R ) | a"),
        ("S -> IF e THEN S | other", "S → IF e THEN S | other"),
        ("<e>::=<e>+<e>|<e><=<e>|id", "<e> → <e> + <e> | <e> <= <e> | id"),
        ("stmt-list -> stmt-list ; other-stmt | ε", "stmt-list → stmt-list ; other-stmt | ε"),
        ("B -> B || B | B && B | B != B | t", "B → B || B | B && B | B != B | t"),
    ]);
}

#[test]
fn the_empty_string() {
    let marks = ["ε", "ϵ", "λ", "eps", "EPSILON", "<empty>", "%empty", "\"\"", "''", "/* empty */", ""];
    let texts = marks.map(|mark| format!("A -> a A | {mark}"));
    check(&texts.each_ref().map(|text| (text.as_str(), "A → a A | ε")));
    check(&[("A -> aA | #", "A → a A | # ‖ warning: `#` is taken as a terminal"), ("A -> d | e", "A → d | e")]);
    check(&[("A -> | a", "A → ε | a"), ("A -> lambda x . A | x", "A → lambda x . A | x")]);
}

#[test]
fn the_books_bnf() {
    check(&[
        ("<prog> ::= BEGIN <s> END.\n<s> ::=\n   id := int", "<prog> → BEGIN <s> END. ‖ <s> → id := int"),
        ("6a <l> ::= id { , id }", "<l> → id <l_1> ‖ <l_1> → , id <l_1> | ε"),
        (
            "<e> ::= <f> { (+ | -) <f> }\n<f> ::= ( <e> ) | id",
            "<e> → <f> <e_2> ‖ <f> → ( <e> ) | id ‖ <e_1> → + | - ‖ <e_2> → <e_1> <f> <e_2> | ε",
        ),
        ("<e> ::= id {(*|/) id}", "<e> → id <e_2> ‖ <e_1> → * | / ‖ <e_2> → <e_1> id <e_2> | ε"),
        ("<s> ::= IF id THEN <s> [ ELSE <s> ]", "<s> → IF id THEN <s> <s_1> ‖ <s_1> → ELSE <s> | ε"),
        ("<c> ::= id <op> id\n<op> ::= < | = | > | <>", "<c> → id <op> id ‖ <op> → < | = | > | <>"),
        ("⟨a list⟩ ::= < a  list > x | x", "<a list> → <a list> x | x"),
        ("<n> ::= <d>+\n<d> ::= 0 | ... | 3", "<n> → <d> <n_1> ‖ <d> → 0 | 1 | 2 | 3 ‖ <n_1> → <d> <n_1> | ε"),
    ]);
}

#[test]
fn a_guess_about_brackets_is_told_and_can_be_overruled() {
    check(&[
        ("<e> ::= id [ <e> ] | id", "<e> → id [ <e> ] | id ‖ warning: `[ ]` are taken as terminals"),
        ("<n> ::= [ - ] int", "<n> → <n_1> int ‖ <n_1> → - | ε ‖ warning: `[ ]` are taken as an optional part"),
        ("<b> ::= { <b> } | x", "<b> → <b_1> | x ‖ <b_1> → <b> <b_1> | ε ‖ warning: `{ }` are taken as a repetition"),
        ("<b> ::= '{' <b> '}' | x", "<b> → { <b> } | x"),
        ("%token { }\n<b> ::= { <b> } | x", "<b> → { <b> } | x"),
        ("<b> ::= [ <b> ] | [ ]", "<b> → [ <b> ] | [ ]"),
    ]);
}

#[test]
fn ebnf() {
    check(&[
        ("l = '[' [ id { ',' id } ] ']' ;", "l → [ l_2 ] ‖ l_1 → , id l_1 | ε ‖ l_2 → id l_1 | ε"),
        ("l ::= ID (',' ID)* ';'?", "l → ID l_1 l_2 ‖ l_1 → , ID l_1 | ε ‖ l_2 → ; | ε"),
        ("a := ('x' 'y')+ | ('x' 'y')* 'z'", "a → x y a_1 | a_1 z ‖ a_1 → x y a_1 | ε"),
        ("a = 'x' , a | 'a'..'c' ;", "a → x a | a_1 ‖ a_1 → a | b | c"),
        ("d ::= [0-2_]", "d → d_1 ‖ d_1 → 0 | 1 | 2 | _"),
        ("whole number = first digit, '0' ;\nfirst digit = '1' ;", "whole number → first digit 0 ‖ first digit → 1"),
        (r#"q ::= '"' "'" '\'' '\' '|'"#, r#"q → " ' ' \ |"#),
        ("E -> T { addop T }\nT -> num", "E → T E_1 ‖ T → num ‖ E_1 → addop T E_1 | ε"),
    ]);
}

#[test]
fn a_real_yacc_file() {
    let text = r#"
        %{
        #include <stdio.h>
        int yylex(void); /* %% */
        %}
        %define api.value.type {union { int n; }}
        %code requires { struct node { char c['}']; }; }
        %union { int number; }
        %token <number> NUM 258 PLUS "+"
        %type <std::vector<int>> exp
        %left "+" '-'
        %precedence NEG
        %start input
        %%
        line : exp[value] '\n' { printf("}%d\n", $1); /* } */ } | error '\n' ;
        input: %empty | input { begin(); } line  // no semicolon
        exp  : NUM | exp "+" exp | '-' exp %prec NEG { $$ = -$2; } ;
        %%
        int main(void) { it's not read
    "#;
    let rules =
        r"line → exp '\n' | error '\n' ‖ input → ε | input $@1 line ‖ $@1 → ε ‖ exp → NUM | exp PLUS exp | - exp";
    check(&[(text, rules)]);
    let grammar = Grammar::read(text).unwrap();
    assert_eq!(grammar.name(grammar.start()), "input");
    check(&[("%token a\n%%\ns : a 'a' ;", "s → a 'a'")]);
}

#[test]
fn undefined_and_useless_symbols_are_named() {
    let grammar = Grammar::read("S -> A | B b | Y\nA -> a\nB -> B b\nC -> c").unwrap();
    let names = |symbols: Vec<_>| symbols.into_iter().map(|it| grammar.name(it)).collect::<Vec<_>>();
    assert_eq!(grammar.undefined(), [grammar.terminal("Y").unwrap()]);
    assert_eq!([names(grammar.unproductive()), names(grammar.unreachable())], [["B"], ["C"]]);
    check(&[("<a> ::= <b>", "<a> → <b> ‖ warning: `<b>` is undefined, so it is taken as a terminal")]);
}

#[test]
fn mistakes_are_pointed_at() {
    check(&[
        ("", "error at ``: the grammar has no rules"),
        ("Grammar:\nE -> a", "error at `Grammar`: expected a rule, such as `<exp> ::= <exp> + <term>` or `E -> E + T`"),
        ("a = ( 'x' | 'y' ;", "error at `(`: this `(` has no partner"),
        ("a = 'x' , b - 'y' ;", "error at `-`: an exception with `-` cannot be made into productions"),
        (
            "S -> a\nT  b",
            "S → a T b ‖ warning: this line has no `->`, so it continues the rule above ‖ warning: `T` is undefined, so it is taken as a terminal",
        ),
        ("%start x\nS -> a", "error at `x`: the start symbol `x` has no rule"),
        ("%%\ns : s + s ;", "error at `+`: `+` cannot stand bare in a YACC rule"),
        ("%%\ns : 'a' { f(; ", "error at `{`: this `{` is never closed"),
        ("%token s\n%%\ns : ;", "error at `s`: `s` is declared as a token, so it cannot have a rule"),
        (&format!("a = {}'x'", "(".repeat(1001)), "error at `(`: this passes the limit of 1,000 levels of nesting"),
    ]);
}

#[test]
fn look_alikes_are_the_plain_signs_unless_they_are_quoted() {
    check(&[
        ("S→（L）｜a\nL→L，S｜S", &read("S->(L)|a\nL->L,S|S")),
        ("E' \u{F0AE} – E'\u{200B}｜\u{F065}", &read("E' -> - E' | ε")),
        ("<s> ：：＝ a \"，\" b", "<s> → a ， b"),
        ("S → （a）\u{E123}", "error at `\u{E123}`: U+E123 is a character only in some special font"),
    ]);
}

#[test]
fn a_notation_that_would_be_misread_is_refused_or_doubted() {
    let abnf = "this may be ABNF, or a parsing expression, which is not read";
    check(&[
        ("bit = \"0\" / \"1\"", &format!("error at `/`: {abnf}")),
        ("number = 1*DIGIT", &format!("error at `*`: {abnf}")),
        ("list = item *(\",\" item)", &format!("error at `*`: {abnf}")),
        ("hour = 2DIGIT", &format!("error at `2DIGIT`: {abnf}")),
        ("r = \"a\" b ; a remark\nb = \"b\"", &format!("error at `;`: {abnf}")),
        ("s = \"a\" ? any letter ? ;", "error at `? any letter ?`: a special sequence in `? ?` has no meaning here"),
        ("letter = %x41-5A", &format!("error at `%`: {abnf}")),
        ("s = \"a\", ? any letter ? ;", "error at `? any letter ?`: a special sequence in `? ?` has no meaning here"),
        ("s = \"a\" | ( s ) ;", "s → a | ( s ) ‖ warning: `( )` are taken as terminals"),
    ]);
}

#[test]
fn primes_after_brackets_dots_and_numbers_at_the_margin() {
    check(&[
        ("<e> ::= x <e>'\n<e>' ::= + x <e>' | ε", "<e> → x <e'> ‖ <e'> → + x <e'> | ε"),
        ("<e> ::= <e>'+'x | x", "<e> → <e> + x | x"),
        ("D -> 0|1|……|3", "D → 0 | 1 | 2 | 3"),
        ("D -> 0 | . . . | 2 | ⋯ | 4", "D → 0 | 1 | 2 | 3 | 4"),
        ("S -> a S b | ε   (1)", "S → a S b | ε"),
        ("S -> a T (1)\nT -> b (2)", "S → a T ‖ T → b"),
        ("D -> a | ... | c | f | ... | h", "D → a | b | c | f | g | h"),
        ("S -> f (1)", "S → f ( 1 )"),
    ]);
}

#[test]
fn a_reading_that_may_not_be_meant_gets_a_warning() {
    for (text, warning) in [
        ("S -> A | b\nA -> ab", "`ab` is taken as a terminal"),
        ("S -> ABC\nA -> a\nB -> b", "`ABC` is taken as a terminal"),
        ("S -> aSBC | aBC\nCB -> BC\naB -> ab", "`CB` is taken as one nonterminal"),
        ("D -> 0 | 2 | ... | 8", "`...` is taken as a terminal"),
        ("D -> 0..3", "`..` is taken as a terminal"),
        ("T -> T * F | T // F | F\nF -> id", "this is taken as a comment"),
        ("<d> ::= id | (*id) | (int*) id", "this is taken as a comment"),
        ("<s> ::= x <s> | e", "`e` is taken as a terminal"),
    ] {
        assert!(read(text).contains(&format!("warning: {warning}")), "{}", read(text));
    }
    for text in [
        "vowel -> a | e",
        "I -> add n .. n // I",
        "%token ab\nS -> ab | IF S",
        "<s> ::= <s> .. <s> | e | E  // a | b",
        "S -> id  (* id | nothing *)",
    ] {
        assert!(!read(text).contains("warning"), "{}", read(text));
    }
    assert!(read("E -> E + T { $$ = $1 + $3 } | T").contains("a semantic routine stands between"));
}
