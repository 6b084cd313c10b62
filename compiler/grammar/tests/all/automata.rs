//! Regular expressions, state tables and LEX files.

use std::collections::BTreeSet;

use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::sample::select;
use sicpas_grammar::automaton::{Dfa, Nfa, Scanner, Source, Yield};

use crate::seeded;

fn minimal(source: &Source) -> Dfa {
    Dfa::new(source.nfa()).unwrap().minimal()
}

fn expression(text: &str) -> Dfa {
    minimal(&Source::expression(text).unwrap())
}

/// A shortest string that tells a file's automaton from an expression; or the error and the text that it points at.
fn difference(file: &str, regex: &str) -> Option<String> {
    match Source::file(file) {
        Ok(source) => minimal(&source).difference(&expression(regex)).unwrap().map(|it| it.string),
        Err(error) => Some(format!("error at `{}`: {error}", &file[error.span.unwrap_or_default().range()])),
    }
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let differing = cases.iter().filter_map(|&(file, regex)| Some((file, difference(file, regex)?)));
    assert_eq!(differing.collect::<Vec<_>>(), []);
}

#[test]
fn each_piece_of_notation_means_what_its_longhand_does() {
    check(&[
        ("a+b?", "aa*(b|ε)"),
        ("^(a ∪ b)* c$", "(a|b)*c"),
        ("a{2}b{1,}c{0,2}d{0}", "aabb*(|c|cc)"),
        (r#""a|b"\*\x41"#, r"a\|b[*]A"),
        (r"\d[[:upper:]]\s", "[0-9][A-Z][\\t\\n\\f\\r ]"),
        ("[]a-c-]", r"\]|a|b|c|-"),
        ("[^a]|a", r".|\n"),
        ("a∅|b", "b"),
        ("digit -> [0-9]\ndigits -> digit+\nnumber -> digits (\\. {digits})?", r"[0-9]+(\.[0-9]+)?"),
    ]);
}

#[test]
fn figure_5_10b_in_many_hands() {
    let tables = [
        "State  A-Z  0-9  _\n1      2             {starting state}\n2      2    2    3   {final state}\n3      2    2",
        "Exercise 10\n\n     A-Z  0-9  _\n-----------------\n-> 1  2\n * 2  2    2   3\n   3  2    2\n",
        "state A-Z 0-9 _\n1 2 - -\n2* 2 2 3\n3 2 2 -",
        "state\tA-Z\t0-9\t_\r\n1\t2\t\t\r\n2\t2\t2\t3\tfinal\r\n3\t2\t2\r\n",
        "state,A-Z,0-9,_,final\n1,2,,,\n2,2,2,3,yes\n,,,,\n3,2,2,,no",
        ";A-Z;0-9;_\n1;2;;\n(2);2;2;3\n3;2;2;",
        "\"State\",\"A-Z\",\"0-9\",\"_\"\n\"1\",\"2\",\"\",\"\"\n\"*2\",\"2\",\"2\",\"3\"\n\"3\",\"2\",\"2\",\"\"",
        "| δ | A-Z | 0-9 | \\_ |\n|---|---|---|---|\n| q3 | q2 | q2 | ∅ |\n| →q1 | q2 | | |\n| *q2 | q2 | q2 | q3 |",
        "State | A-Z  0-9  _\n------+------------\n1     | 2\n2     | 2    2    3\n3     | 2    2\nFinal states: {2}",
        "state,A-Z,0-9,_,final\n1,2,,,×\n2,2,2,3,X\n3,2,2,,reject",
        "start: A\nfinal: B\nstate [A-Z] digit '_'\nC B B -\nA B - -\nB B B C",
        "state  A-Z  A-Z,0-9  _  ε\n1      2\n*2                   3  3\n3           {2, 4}\n4",
    ];
    check(&tables.map(|table| (table, "[A-Z](_?[A-Z0-9])*")));
}

#[test]
fn a_heading_may_list_signs_with_or_without_separators() {
    check(&[("state +,- */ ;,()\n*1 1 1 1", r"[-+*/;,()]*"), ("state|+ , -|letter/digit\n*1|1|1", "[-+,A-Za-z0-9]*")]);
}

#[test]
fn mistakes_are_pointed_at() {
    for (file, wanted) in [
        ("a(b", "error at `(`: this `(` is never closed"),
        ("a)b", "error at `)`: this `)` has no partner"),
        ("a|*", "error at `*`: this `*` has nothing to repeat"),
        ("[z-a]", "error at `z-a`: this range runs backwards"),
        ("a{3,2}", "error at `{3,2}`: the smaller count must come first"),
        ("a{99999999}", "error at ``: the NFA would pass the limit of 100,000 states"),
        ("state a b\n1 2\n*2", "error at `2`: it is not clear which column this stands in"),
        ("state a\n*1 2", "error at `2`: state `2` has no row"),
        ("state a\n1 1", "error at ``: the table has no final state"),
        (
            "state a final\n1 2 X\n2 2 yes",
            "error at `X`: `X` does not say whether the state is final: write `yes` or `no`",
        ),
        ("state vowel\n*1 1", "error at `vowel`: expected the characters of a column, not `vowel`"),
        ("%%\n{digit}+ return N;", "error at `{digit}`: `digit` is not a count or a name defined above"),
        ("%x C\n%%\n<D>a ;", "error at `D`: `D` is not a start condition"),
    ] {
        assert_eq!(difference(file, "a").as_deref(), Some(wanted));
    }
}

#[test]
fn the_difference_is_a_shortest_one() {
    assert_eq!(difference("(a|b)*abb", "(a|b)*bb").as_deref(), Some("bb"));
    assert_eq!(difference("a+", "a*").as_deref(), Some(""));
    assert_eq!(difference("[a-z]", "[a-pr-z]").as_deref(), Some("q"));
}

#[test]
fn lex_takes_the_longest_match_then_the_first_rule() {
    let scanner = Scanner::read(
        r#"%{
#include "y.tab.h"
%}
%option noyywrap case-insensitive
D   [0-9]
NUMBER {D}+("."{D}+)?
%%
[ \t]+      /* return nothing */ ;
end|"end."  |
stop        { if (x) { printf("}"); }
              return END; }
{NUMBER}    { yylval = atof(yytext); return(NUM); }
[a-z]+      return token(ID);
"<"         return '<';
<<EOF>>     { return 0; }
.           return *yytext;
%%
int yywrap() { return 1; }"#,
    )
    .unwrap();
    let text = "End. ends 1.5 1.x<STOP";
    let tokens = scanner.scan(text).into_iter().filter_map(|it| match &scanner.rules()[it.rule.unwrap()].yields {
        Yield::Token(name) => Some(name.as_str()),
        Yield::Itself => Some(&text[it.span]),
        Yield::Nothing => None,
    });
    assert_eq!(tokens.collect::<Vec<_>>(), ["END", "ID", "NUM", "NUM", ".", "ID", "<", "END"]);
}

/// The text and the token of each lexeme that has one.
fn lexemes(lex: &str, text: &str) -> String {
    let scanner = Scanner::read(lex).unwrap();
    let tokens =
        scanner.scan(text).into_iter().filter_map(|it| match it.rule.map(|rule| &scanner.rules()[rule].yields) {
            Some(Yield::Token(name)) => Some(format!("{name}={}", &text[it.span])),
            Some(_) => None,
            None => Some(format!("?={}", &text[it.span])),
        });
    tokens.collect::<Vec<_>>().join(" ")
}

#[test]
fn start_conditions_and_anchors_choose_the_rules() {
    let lex = r##"%x COMMENT
%s LOUD
%%
^"#"[a-z]*      return DIRECTIVE;
<*>"{"          { yy_push_state(COMMENT); }
<COMMENT>{
    "}"         yy_pop_state();
    ^x          return MARGIN;
    [a-z\n]     ;
    <<EOF>>     return 0;
}
<INITIAL>"!"    BEGIN LOUD;
<LOUD>"!"       |
<LOUD>"."       { BEGIN(0); }
<LOUD>[a-z]+    return SHOUT;
begin           return BEGIN;
[a-z]+          return WORD;
[ \n]           ;
"##;
    assert_eq!(lexemes(lex, "#a b #c\n#d"), "DIRECTIVE=#a WORD=b ?=# WORD=c DIRECTIVE=#d");
    assert_eq!(lexemes(lex, "a!b{x{}\nx1}c!begin"), "WORD=a SHOUT=b MARGIN=x ?=1 SHOUT=c BEGIN=begin");
    assert!(Scanner::read(lex).unwrap().warnings().is_empty());

    assert_eq!(
        lexemes("%%\na+$ return LAST;\n^$ return EMPTY;\n$a|a|\\n return OTHER;", "a$aaa\n\n"),
        "OTHER=a OTHER=$a LAST=aa OTHER=\n EMPTY=\n"
    );

    let counting = Scanner::read("%x C\n%%\n<C>x { if (--depth == 0) BEGIN(INITIAL); }").unwrap();
    assert_eq!(counting.warnings()[0].code(), Some("switch-undecided"));
    assert_eq!(counting.dfa().difference(counting.dfa()).unwrap_err().code(), Some("has-start-conditions"));
}

const LONGEST: usize = 5;

fn concatenations(starts: &BTreeSet<String>, ends: &BTreeSet<String>) -> BTreeSet<String> {
    let joined = starts.iter().flat_map(|start| ends.iter().map(move |end| format!("{start}{end}")));
    joined.filter(|string| string.len() <= LONGEST).collect()
}

fn powers(strings: &BTreeSet<String>, counts: std::ops::RangeInclusive<usize>) -> BTreeSet<String> {
    let powers = std::iter::successors(Some(BTreeSet::from([String::new()])), |it| Some(concatenations(it, strings)));
    powers.take(counts.end() + 1).skip(*counts.start()).flatten().collect()
}

/// An expression, with its short strings worked out from the definitions of the operators.
fn expressions() -> impl Strategy<Value = (String, BTreeSet<String>)> {
    let atoms =
        select(vec![("a", vec!["a"]), ("b", vec!["b"]), ("[ab]", vec!["a", "b"]), ("ε", vec![""]), ("∅", vec![])]);
    let atoms = atoms.prop_map(|(text, strings)| (text.to_owned(), strings.into_iter().map(String::from).collect()));
    atoms.prop_recursive(5, 20, 2, |inner| {
        let repeats = select(vec![("*", 0..=LONGEST), ("+", 1..=LONGEST), ("?", 0..=1), ("{2,3}", 2..=3)]);
        prop_oneof![
            (inner.clone(), inner.clone()).prop_map(|(a, b)| (format!("{}{}", a.0, b.0), concatenations(&a.1, &b.1))),
            (inner.clone(), inner.clone()).prop_map(|(a, b)| (format!("({}|{}|∅)", a.0, b.0), &a.1 | &b.1)),
            (inner, repeats).prop_map(|(a, (sign, counts))| (format!("({}){sign}", a.0), powers(&a.1, counts))),
        ]
    })
}

/// Tries every path.
fn nfa_accepts(nfa: &Nfa, string: &str) -> bool {
    let (mut pending, mut seen) = (vec![(0, 0)], BTreeSet::new());
    while let Some((state, read)) = pending.pop() {
        if seen.insert((state, read)) {
            let next = string[read..].chars().next().and_then(|it| nfa.alphabet.symbol(it));
            pending.extend(nfa.states[state].empty_moves.iter().map(|&target| (target, read)));
            pending.extend(nfa.states[state].moves.iter().filter(|it| Some(it.0) == next).map(|it| (it.1, read + 1)));
        }
    }
    seen.iter().any(|&(state, read)| read == string.len() && nfa.states[state].accepts.is_some())
}

/// The number of classes of states, by Moore's method: split by where the moves lead, until nothing changes.
fn distinct_states(dfa: &Dfa) -> usize {
    let mut classes: Vec<_> = dfa.states.iter().map(|state| usize::from(state.accepts.is_some())).collect();
    for _ in &dfa.states {
        let targets = |at: usize| dfa.states[at].moves.iter().map(|it| it.map(|it| classes[it])).collect::<Vec<_>>();
        let marks: Vec<_> = (0..classes.len()).map(|at| (classes[at], targets(at))).collect();
        classes = marks.iter().map(|mark| marks.iter().position(|other| other == mark).unwrap()).collect();
    }
    BTreeSet::from_iter(classes).len()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn nfa_dfa_and_minimal_dfa_accept_the_same_strings((text, strings) in expressions()) {
        let source = Source::expression(&text).unwrap();
        let dfa = Dfa::new(source.nfa()).unwrap();
        let minimal = dfa.minimal();
        for string in powers(&BTreeSet::from(["a".into(), "b".into()]), 0..=LONGEST) {
            let verdicts = [nfa_accepts(source.nfa(), &string), dfa.run(&string).accepted, minimal.run(&string).accepted];
            prop_assert_eq!(verdicts, [strings.contains(&string); 3], "{}", string);
        }
        prop_assert_eq!(minimal.states.len(), distinct_states(&dfa));
    }
}

#[test]
fn signs_of_textbooks_and_headings_in_chinese() {
    check(&[
        ("digit -> 0 | 1 | ... | 9  // as in the book\nnum -> digit^+", "[0-9]+"),
        ("x -> a|…|c|...", "[a-c]|..."),
        ("slashes -> // a", "//a"),
        ("(a|∈)∘b|Φ", "a?b"),
        (r"[\u4e00-\u4e01]", "一|丁"),
        ("State  0,1,...,9\n1      2\n*2", "[0-9]"),
        ("狀態,a,b,終止,合併\n1,2,Φ,,{1}\n2,,2,是,{2}", "ab*"),
        ("状态  a  b\n->0  1  0\n*1  1  0", "(a|b)*a"),
    ]);
    for unclear in ["0|2|...|8", "10|11|...|19", "A|...|z"] {
        assert!(difference(unclear, "a").unwrap().starts_with("error at `...`"), "{unclear}");
    }
    check(&[
        ("0|...|4|6|...|9", "[0-46-9]"),
        ("State 0,...,4,6,...,9\n1 2\n*2", "[0-46-9]"),
        ("c -> a |  // b", "a|//b"),
        ("State a\n1 Φ\n*Φ Φ", "a+"),
    ]);
    assert!(difference(r"(a)\1", "aa").unwrap().starts_with(r"error at `\1`"));
}

#[test]
fn what_has_no_effect_gets_a_warning() {
    let unused = |text| sicpas_grammar::automaton::doubt_definitions(text).map(|it| &text[it.span.unwrap().range()]);
    assert_eq!(unused("id -> letter+\nletter -> [a-z]"), Some("id"));
    assert_eq!(unused("digit -> [0-9]\nnum -> digt+"), Some("digit"));
    assert_eq!(unused("digit -> [0-9]\nnum -> {digit}+"), None);
    let warnings = |action| Scanner::read(&format!("%%\na {{ {action} }}\n")).unwrap().warnings().len();
    assert_eq!(
        ["yyless(1); return A;", "if (k) return K; return ID;", "if (k) return A; return A;"].map(warnings),
        [1, 1, 0]
    );
}
