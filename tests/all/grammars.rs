//! `sicpas grammar` and `sicpas automaton`. The manual's examples cover what each view prints.

use std::fs;

use pretty_assertions::assert_eq;
use sicpas_compiler::syntax::lexemes;
use sicpas_grammar::automaton::{Dfa, Source};

use crate::support::{Folder, path, sicpas};

#[test]
fn figure_5_9_accepts_what_the_scanner_takes_for_one_token_of_the_book() {
    let figure = Source::file(&fs::read_to_string(path("samples/tokens.fsa")).unwrap()).unwrap();
    let dfa = Dfa::new(figure.nfa()).unwrap();
    let longer = |words: &Vec<String>| {
        Some(words.iter().flat_map(|word| "END07.;,+-*():=".chars().map(move |last| format!("{word}{last}"))).collect())
    };
    for word in std::iter::successors(Some(vec![String::new()]), longer).take(5).flatten() {
        // In state 3 the book's scanner looks the word up, and backs up unless it is END.
        let by_figure = dfa.run(&word).accepted && (!word.ends_with('.') || word == "END.");
        let (found, _) = lexemes(&sicpas_compiler::syntax::Scanned::of(&word));
        let by_scanner = matches!(found[..], [only] if only.code.is_some_and(|code| code <= 23));
        assert_eq!(by_figure, by_scanner, "{word}");
    }
}

#[test]
fn every_view_of_the_built_in_grammars_works_without_a_warning() {
    let folder = Folder::new();
    for grammar in ["book", "book-descent", "book-extended", "pascal"] {
        for view in
            ["summary -m lalr", "sets", "items -m slr --state 0", "table -m ll1", "conflicts", "rewrite", "source"]
        {
            let run = folder.sicpas(&format!("grammar {view} {grammar}"));
            assert_eq!(run.stderr, "", "{view} {grammar}");
            assert!(run.ok().contains("PROGRAM") || view == "conflicts", "{view} {grammar}");
        }
    }
}

#[test]
fn a_program_has_one_tree_by_every_method() {
    let folder = Folder::new().with("p.txt", "PROGRAM P VAR A, B : INTEGER BEGIN READ(A); B := (A - 1) * 2 END.");
    let tree = |method| {
        let output = folder.sicpas(&format!("grammar parse book --input p.txt --method {method}")).ok();
        output.split_once("Parse tree").unwrap().1.to_owned()
    };
    assert_eq!(["slr", "lr1", "precedence"].map(tree), ["lalr"; 3].map(tree));
}

#[test]
fn a_rewritten_grammar_can_be_saved_and_used() {
    let folder = Folder::new();
    folder.sicpas("grammar rewrite samples/let.y -o top-down.bnf").ok();
    folder.sicpas("grammar rewrite book -o book.bnf").ok();
    assert!(folder.sicpas("grammar summary book.bnf -m ll1 -f csv").ok().contains("ll1,,0,,,yes"));
    assert!(
        folder.sicpas("grammar parse top-down.bnf -m ll1 --lex samples/let.l -e 'let x = y'").ok().contains("accept")
    );
}

#[test]
fn a_table_that_was_written_reads_back() {
    let folder = Folder::new();
    for (view, file) in [("minimal", "a.csv"), ("dfa", "b.md"), ("nfa", "c.csv")] {
        let regex = r"'[+-]?[0-9]+(\.[0-9]+)?(E[a-c ]|\|)?'";
        folder.sicpas(&format!("automaton {view} -e {regex} -o {file}")).ok();
        let verdict = folder.sicpas(&format!("automaton equal -e {regex} --against {file} -f csv")).ok();
        assert_eq!(verdict.lines().nth(1), Some("yes,,,"), "{}", folder.read(file));
    }
}

#[test]
fn a_terminal_may_be_named_like_a_column() {
    let folder = Folder::new().with("g.bnf", "s -> state 's' s | ε");
    let table = folder.sicpas("grammar table g.bnf -f json").ok();
    assert!(table.contains(r#"["state","'state'","s","$","'s'"]"#), "{table}");
}

#[test]
fn a_faulty_sentence_is_traced_up_to_its_error() {
    let run = sicpas("grammar parse samples/expression.bnf -e 'a + * b'");
    assert!(run.stdout.contains("E +    * b $      error: expected `(` or `id`, but found `*`"), "{}", run.stdout);
    assert!(run.failed(1).contains("<text>:1:5"));
}

#[test]
fn a_likely_misunderstanding_is_pointed_out() {
    assert!(sicpas("grammar parse book --start prog -e 'A - B * C'").failed(1).contains("--start '<exp>'"));
    assert!(sicpas("automaton minimal -e '(0 + 1)*1'").stderr.contains("for a choice, write `|`"));
    assert_eq!(sicpas("automaton minimal -e '(abc+)+d+e'").stderr, "");
    assert!(sicpas("automaton dfa samples/let.y").failed(2).contains("is a grammar"));
    assert!(Folder::new().feed("automaton dfa -", "S -> a S | b").failed(1).contains("in terms of itself"));
}

#[test]
fn a_grammar_may_be_in_any_encoding() {
    let folder = Folder::new();
    assert!(folder.feed("grammar sets -", b"// caf\xE9\r\nS -> a\r\n\x1A").ok().contains("S "));
    let in_big5 = b"// \xA5\x44\xB5\x7B\xA6\xA1\nS \xA1\xF7 a";
    assert_eq!(folder.feed("grammar sets -", in_big5).ok(), folder.feed("grammar sets -", "S -> a").ok());
}

#[test]
fn what_is_too_large_is_refused_with_the_way_out() {
    assert!(sicpas("grammar items pascal -o all.svg").failed(1).contains("--state"));
    assert!(sicpas("grammar items pascal --state 2 -f svg").ok().contains(">I2<"));
    assert!(sicpas("automaton dfa -e '(a|b)*a(a|b){8}' -f svg").failed(1).contains("--state"));
    assert!(sicpas("automaton nfa -e '(a{1000}){1000}'").failed(1).contains("100,000 states"));
}

#[test]
fn options_that_do_not_apply_are_wrong_usage() {
    let folder = Folder::new();
    for (arguments, reason) in [
        ("grammar sets book --method slr", "`--method` does not apply"),
        ("grammar items book --method ll1", "has no items"),
        ("grammar parse book", "there is no sentence"),
        ("grammar parse book --start expr -e A", "did you mean `<exp>`"),
        ("automaton dfa -e a --on a", "`--on` does not apply"),
        ("automaton equal -e a", "--against"),
    ] {
        assert!(folder.sicpas(arguments).failed(2).contains(reason), "{arguments}");
    }
    assert!(folder.sicpas("automaton equal -e a --against mine.fsa").failed(1).contains("cannot read mine.fsa"));
}

#[test]
fn a_conflict_costs_no_sentence_and_an_ambiguous_one_gets_two_trees() {
    let folder = Folder::new().with("p.bnf", "S -> a S a | b S b | ε").with("sum.bnf", "E -> E + E | id");
    assert_eq!(folder.sicpas("grammar parse p.bnf -e abba").ok().matches("Parse tree").count(), 1);
    assert!(folder.sicpas("grammar parse p.bnf -e abba --method lalr").failed(1).contains("leave out `--method`"));
    assert!(folder.sicpas("grammar parse p.bnf -e abb").failed(1).contains("expected `a` or `b`"));
    assert_eq!(folder.sicpas("grammar parse sum.bnf -e a+b+c").ok().matches("Parse tree").count(), 2);
}

#[test]
fn a_look_alike_in_an_expression_is_named() {
    let folder = Folder::new();
    for (expression, code) in
        [("a｜b", "U+FF5C"), ("[a–z]", "U+2013"), ("a\u{200B}b", "U+200B"), ("a|\u{F065}", "U+F065")]
    {
        assert!(folder.sicpas(&format!("automaton dfa -e '{expression}'")).failed(1).contains(code), "{expression}");
    }
    folder.sicpas("automaton dfa -e '\"，\"[。，]'").ok();
}

#[test]
fn jflap_files_are_written_only_by_the_views_that_have_one() {
    let folder = Folder::new();
    for view in ["source", "nfa", "dfa", "minimal"] {
        folder.sicpas(&format!("automaton {view} -e '(a|<)*a' -o out.jff")).ok();
        assert!(folder.sicpas("automaton equal out.jff --against '(<*a)+'").ok().contains("\nyes"), "{view}");
    }
    folder.sicpas("grammar rewrite samples/expression.bnf -o g.jff").ok();
    folder.sicpas("grammar parse g.jff --method ll1 -e 'i+i*i'").ok();
    for command in ["grammar sets g.jff", "automaton run out.jff --on a", "show tokens -e A", "show ast -e A"] {
        assert!(
            folder.sicpas(&format!("{command} -o no.jff")).failed(2).contains("JFLAP file holds only"),
            "{command}"
        );
        assert!(!folder.path("no.jff").exists());
    }
}

#[test]
fn an_antlr_grammar_finds_its_lexer_and_its_rewriting_is_an_answer() {
    let folder = Folder::new()
        .with("Sums.g4", "parser grammar Sums; options { tokenVocab = Words; } sum : sum '+' N | N ;")
        .with("Words.g4", "lexer grammar Words;\r\nPLUS : '+' ;\r\nN : [0-9]+ ;\r\n");
    assert!(folder.sicpas("grammar parse Sums.g4 -e 1+23").ok().contains("N {23}"));
    folder.sicpas("grammar rewrite Sums.g4 -o mine.g4").ok();
    folder.sicpas("grammar parse mine.g4 --method ll1 -e 1+23").ok();
    folder.sicpas("grammar rewrite Sums.g4 --answer mine.g4").ok();
    folder.write("mine.g4", "grammar Mine; sum : N (PLUS N)* ;");
    folder.sicpas("grammar rewrite Sums.g4 --answer mine.g4").ok();

    folder.write("Words.g4", "lexer grammar Words;\nN : DIGIT+ ;");
    assert!(folder.sicpas("grammar sets Sums.g4").failed(1).contains("Words.g4:2:5"));
}
