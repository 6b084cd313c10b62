//! ANTLR 4, ABNF, ISO EBNF and JFLAP, and the notations that are refused.

use pretty_assertions::assert_eq;
use sicpas_base::{Diagnostic, Source};
use sicpas_grammar::automaton::{self, Dfa};
use sicpas_grammar::foreign::{self, Reading, jflap};
use sicpas_grammar::parse::{self, Node, Token, Tree};
use sicpas_grammar::{Grammar, lr};

fn reading(name: &str, text: &str) -> Reading {
    foreign::read(&[Source::new(name, text)]).unwrap_or_else(|error| panic!("{}\n{text}", pointed(text, &error)))
}

fn pointed(text: &str, error: &Diagnostic) -> String {
    format!("`{}`: {}", &text[error.span.unwrap_or_default().range()], error.code().unwrap_or_default())
}

/// What the error points at, and its code.
fn refusal(name: &str, text: &str) -> String {
    foreign::read(&[Source::new(name, text)]).map_or_else(|error| pointed(text, &error), |_| "read".into())
}

fn warnings(name: &str, text: &str) -> Vec<String> {
    reading(name, text).grammar.warnings().iter().map(|warning| pointed(text, warning)).collect()
}

fn scan(Reading { grammar, lexicon }: &Reading, sentence: &str) -> Result<Vec<Token>, Diagnostic> {
    match lexicon {
        Some(lexicon) => lexicon.scan(grammar, sentence),
        None => parse::scan(grammar, sentence),
    }
}

fn accepts(reading: &Reading, sentence: &str) -> bool {
    let terminals = scan(reading, sentence).map(|tokens| tokens.iter().map(|token| token.terminal).collect::<Vec<_>>());
    terminals.is_ok_and(|terminals| parse::earley(&reading.grammar, &terminals).is_ok())
}

/// Holds a grammar against some sentences, and likewise the text of its rewritten form.
#[track_caller]
fn language(name: &str, text: &str, good: &[&str], bad: &[&str]) {
    let original = reading(name, text);
    let rewritten = original.grammar.rewritten().unwrap();
    let written = original.lexicon.as_ref().map_or_else(|| rewritten.to_text(), |it| it.write(&rewritten, "a remark"));
    for (reading, text) in [(original, text), (reading("rewritten.bnf", &written), &written)] {
        let accepted: Vec<_> = good.iter().chain(bad).copied().filter(|sentence| accepts(&reading, sentence)).collect();
        assert_eq!(accepted, good, "{text}");
    }
}

#[test]
fn abnf_has_counts_values_and_no_letter_case() {
    let text = "   Time = hour \":\" 2DIGIT [ zone ]  ; as in an RFC, all indented\r\n\
                \x20  HOUR = 1*2digit\r\n\
                \x20  zone = %s\"Z\" / ( \"+\" / \"-\" )\r\n\
                \x20         2*4( %x30-39 )\r\n\
                \x20  zone =/ SP \"utc\" / %d33.33 / 0<nothing> %b1111110\r\n";
    let good = ["9:05", "19:05Z", "1:00+01", "1:00-0130", "1:00 UtC", "1:00!!", "1:00~", "9:05\n"];
    language("time.abnf", text, &good, &["119:05", "9:5", "9:05z", "1:00+1", "1:00+01300", "9 :05", "1:00!", ""]);
    assert_eq!(warnings("time.abnf", text), [""; 0]);
    language("any.abnf", "text = *( %x00-21 / %x23-10FFFF ) DQUOTE CRLF", &["a中\"\r\n"], &["\"\"\r\n", "a\""]);
    language("own.abnf", "a = HEXDIG\ndigit = \"x\"", &["X", "f"], &["1"]);
}

#[test]
fn abnf_names_its_mistakes() {
    let cases = [
        ("a = \"x\" | \"y\"", "`|`: expected-in-notation"),
        ("a = \"x\"\nPage 2\nb = a", "`2`: expected-in-notation"),
        ("a = b* c", "`*`: bad-repetition"),
        ("a = 3*2b", "`3*2`: bad-repetition"),
        ("a = %x110000", "`%x110000`: bad-value"),
        ("a = 99999999999b", "``: grammar-too-large"),
        (&format!("a = {}b", "(".repeat(1001)), "`(`: nested-too-deeply"),
    ];
    assert_eq!(cases.map(|(text, _)| refusal("g.abnf", text)), cases.map(|(_, wanted)| wanted));
    assert_eq!(
        warnings("g.abnf", "a = b <any text>\na = a"),
        ["`a`: defined-again", "`b`: matches-no-text", "`<any text>`: matches-no-text"]
    );
}

#[test]
fn iso_ebnf_has_counts_exceptions_and_other_signs() {
    let text = "(* a code (* of some sort *) *)
        the code = 2 * first letter, (/ '-' /), { digit }-, (: '!' :) .
        first letter = letter - ( 'b' ! 'c' );
        letter = 'a' / 'b' / 'c' / \"d\";
        digit = '0' | ... | '9';";
    language("code.ebnf", text, &["ad1", "aa-42!!"], &["a1", "ab1", "aad1", "ad", "ad-"]);
    language("g.txt", "s = 'a', the rest. the rest = 'b'.", &["ab"], &["a"]);
    language("g.txt", "s = 3 * 'a';", &["aaa"], &["3*a", "aa"]);
    language("g.txt", "s = q { c - q } q ; q = '\"' ; c = 'x' | q ;", &["\"xx\""], &["\"\"\""]);
    assert_eq!(warnings("g.ebnf", "s = 'a', ? any  letter ? - 'b';"), ["`? any  letter ?`: prose-taken-as-terminal"]);
    assert_eq!(refusal("g.ebnf", "s = { 'a' } - 'aa';"), "`-`: exception-not-listed");
    assert_eq!(refusal("g.ebnf", "s = t - 'a'; t = 'a' | t, t;"), "`-`: exception-not-listed");
    assert_eq!(refusal("g.ebnf", "s = 'a' - 'a';"), "`-`: nothing-is-left");
}

#[test]
fn a_notation_is_found_from_the_text_only_if_that_is_sure() {
    language("g.txt", "number = 1*DIGIT", &["12"], &["1*DIGIT"]);
    language("g.txt", "/* sums */ grammar G; s : N ('+' N)* ; N : [0-9]+ ;", &["1+22"], &["1 + 22"]);
    let cases = [
        ("g.txt", "bit = \"0\" / \"1\"", "`/`: abnf"),
        ("g.peg", "a = \"x\"", "``: parsing-expressions"),
        ("g.txt", "A <- 'a' !'b' A", "`!`: unknown-notation"),
        ("g.txt", "sum = { \"a\" ~ sum }", "`~`: unknown-notation"),
        ("g.lark", "start: WORD \"!\"\nWORD: /[a-z]+/", "`/`: unknown-notation"),
        ("g.lark", "start: WORD \"!\"\n%import common.WORD", "`%`: unknown-notation"),
        ("g.ebnf", "Space ::=  #x20 | #x9", "`#`: unknown-notation"),
        ("g.ebnf", "Text ::= [^<&]*", "`[`: unknown-notation"),
        ("g.g", "grammar T; e : a '+'^ a ;", "`^`: expected-in-notation"),
        ("g.g4", "E -> E + T", "`E`: expected-in-notation"),
        ("g.bnf", "<?xml version=\"1.0\"?><rule>a = b</rule>", "`<rule>a = b</rule>`: not-jflap"),
    ];
    assert_eq!(cases.map(|(name, text, _)| refusal(name, text)), cases.map(|(.., wanted)| wanted));
}

/// The sentence with brackets round each phrase of several symbols, as the LALR(1) parser groups it.
fn grouped(reading: &Reading, sentence: &str) -> String {
    fn show(tree: &Tree, node: usize, words: &[&str]) -> String {
        match &tree.nodes[node] {
            Node::Leaf { token, .. } => words[*token].into(),
            Node::Inner { children, .. } if children.len() == 1 => show(tree, children[0], words),
            Node::Inner { children, .. } => {
                format!("[{}]", children.iter().map(|&it| show(tree, it, words)).collect::<String>())
            }
        }
    }
    let automaton = lr::Automaton::new(&reading.grammar, lr::Method::Lalr).unwrap();
    assert_eq!(automaton.conflict_counts(), (0, 0));
    let tokens = scan(reading, sentence).unwrap();
    let terminals: Vec<_> = tokens.iter().map(|token| token.terminal).collect();
    let tree = parse::shift_reduce(&reading.grammar, &automaton.tables(), &terminals).result.unwrap();
    show(&tree, tree.root(), &tokens.iter().map(|token| &sentence[token.span.clone()]).collect::<Vec<_>>())
}

#[test]
fn antlr_ranks_the_alternatives_of_a_left_recursive_rule() {
    let calculator = reading("statements.g4", include_str!("../../../../samples/statements.g4"));
    assert_eq!(grouped(&calculator, "x = 1 - 2 - 3 * -a^b^c; /* y */"), "[x=[[1-2]-[3*[-[a^[b^c]]]]];]");
    let postfix = reading("P.g4", "grammar P; e : e '[' e ']' | '-' e | e '!' | <assoc=right> e '?' e ':' e | 'a' ;");
    assert_eq!(grouped(&postfix, "-a[a]!?a:a?a:a"), "[[[-[a[a]]]!]?a:[a?a:a]]");
}

fn token_names(rules: &str, sentence: &str) -> String {
    let reading = reading("G.g4", &format!("grammar G; s : .* ; {rules}"));
    match scan(&reading, sentence) {
        Ok(tokens) => {
            let show =
                |token: &Token| format!("{}={}", reading.grammar.name(token.terminal), &sentence[token.span.clone()]);
            tokens.iter().map(show).collect::<Vec<_>>().join(" ")
        }
        Err(error) => pointed(sentence, &error),
    }
}

#[test]
fn antlr_lexer_rules() {
    let cases = [
        ("t : 'if' ; ID : [a-z]+ ; X : 'x' ; W : ' ' -> skip ;", "if ifs x", "if=if ID=ifs ID=x"),
        ("t : '+' ; PLUS : '+' ;", "+", "PLUS=+"),
        (r#"S : '"' ('\\"' | .)*? '"' ;"#, r#""a\"b""c""#, r#"S="a\"b" S="c""#),
        ("C : '(*' (C | .)*? '*)' ; X : . ;", "(*a(*b*)c*)*)", "C=(*a(*b*)c*) X=* X=)"),
        (r"C : '#' ~[\r\n]* ('\n' | EOF) -> channel(HIDDEN) ; A : 'a'..'c' ;", "a#b\nc#", "A=a A=c"),
        (r"L : [\p{L}_]+ ; E : '\u{1F600}' | [\u0030-\u0039\]-] ;", "é中😀]-", "L=é中 E=😀 E=] E=-"),
        ("options { caseInsensitive = true; } K : 'end' ; N : ~[a-z] ;", "End1", "K=End N=1"),
        (
            "Q : '<' -> more, pushMode(IN) ; A : 'a' ; mode IN; T : '>' -> popMode, type(A) ; M : . -> more ;",
            "a<a>",
            "A=a A=<a>",
        ),
        ("A : 'a' ;", "ab", "`b`: no-lexer-rule-matches"),
        ("A : A 'a' | 'a' ;", "a", "``: lexer-too-deep"),
    ];
    assert_eq!(cases.map(|(rules, sentence, _)| token_names(rules, sentence)), cases.map(|(.., wanted)| wanted));
}

#[test]
fn antlr_passes_over_what_is_for_the_generated_code() {
    let text = r#"grammar G;
        options { language = Java; superClass = a.B; }
        @parser::members { int n; /* } */ }
        item[int depth] returns [int[] v] locals [String s = "]"] @init { n++; }
            : {n < 3}?<fail={"deep"}> '(' parts+=item[$depth + 1]*? ')' # Group
            | name=~('(' | ')' | NL) { print("}"); }                    # Word
            ;
            catch [Exception e] { }
        file : (item[0] (NL | EOF))* ;
        top : file EOF ;
        NL : '\n' ; ID : [a-z] ;"#;
    language("G.g4", text, &["a\n(b(c))", "a\n", ""], &["ab", "(a"]);
    assert_eq!(warnings("G.g4", text), ["`{`: actions-passed-over", "`{`: predicates-passed-over"]);
}

#[test]
fn antlr_takes_rules_from_other_files() {
    let parser = "parser grammar P; options { tokenVocab = L; } import Q; s : t '+' N ; t : N N ;";
    assert_eq!(foreign::imports(parser), ["L.g4", "Q.g4"]);
    let sources = |lexer| {
        [("P.g4", parser), ("L.g4", lexer), ("Q.g4", "parser grammar Q; t : N ;")]
            .map(|(name, text)| Source::new(name, text))
    };
    let whole = foreign::read(&sources("lexer grammar L; PLUS : '+' ; N : [0-9] ;")).unwrap();
    assert_eq!(["12+3", "1+3"].map(|sentence| accepts(&whole, sentence)), [true, false]);

    let spoilt = sources("lexer grammar L; N : DIGIT ;");
    let (source, error) = foreign::locate(&spoilt, foreign::read(&spoilt).err().unwrap());
    assert_eq!((source.name.as_str(), pointed(source.text(), &error)), ("L.g4", "`DIGIT`: no-such-lexer-rule".into()));
    assert_eq!(refusal("P.g4", parser), "`Q`: import-missing");
    assert_eq!(refusal("L.g4", "lexer grammar L; N : [0-9] ;"), "``: no-parser-rules");
}

#[test]
fn the_deepest_nesting_is_read() {
    let nested = |open: &str, inside: &str, close: &str| format!("{}{inside}{}", open.repeat(1000), close.repeat(1000));
    let antlr = format!("grammar G; s : {} ; A : {} ;", nested("(", "A", ")?"), nested("(", "'a'", ")+"));
    let texts = [antlr, format!("s = 1{}", nested("[", "\"a\"", "]")), format!("s = 1 * {};", nested("[", "'a'", "]"))];
    assert_eq!(texts.map(|text| accepts(&reading("g", &text), "a")), [true; 3]);
}

#[test]
fn a_rewritten_grammar_keeps_the_tokens_that_are_hard_to_write() {
    let text = r#"%token PLUS "+" _odd
        %%
        _line.1 : x '\n' | _line.1 x '\n' ;
        x : x "+" 'x' | '\'' '"' | '|' _odd | "it's \"so\"" ;"#;
    language("g.y", text, &["'\" + x\n| _odd\n"], &["'\" + x", "x\n"]);
}

fn jff(kind: &str, content: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?><!--Created with JFLAP 7.1.--><structure>&#13;\n<type>{kind}</type>{content}</structure>"
    )
}

fn minimal(source: &automaton::Source) -> Dfa {
    Dfa::new(source.nfa()).unwrap().minimal()
}

#[track_caller]
fn is_equal(jff: &str, expression: &str) {
    let (read, _) = jflap::read_automaton(jff).unwrap();
    assert_eq!(
        minimal(&read).difference(&minimal(&automaton::Source::expression(expression).unwrap())),
        Ok(None),
        "{jff}"
    );
}

#[test]
fn jflap_automata_and_expressions() {
    let transition =
        |from, to, read| format!("<transition><from>{from}</from><to>{to}</to><read>{read}</read></transition>");
    let states = "<state id='7' name='q'><final/></state><state id='3' name='q'><initial/></state>";
    let moves = [transition(3, 7, "a&lt;"), transition(7, 7, "[0-2]"), transition(7, 3, "")].concat();
    is_equal(&jff("fa", &format!("<automaton>{states}{moves}</automaton>")), "(a<[012]*)+");
    is_equal(&format!("\n{}", jff("fa", &format!("{states}{moves}"))), "(a<[012]*)+");
    is_equal(&jff("re", "<expression>(a+!)(.?+b)*+ø</expression>"), r"a?(\.\?|b)*");

    let with_comma = jff("fa", &format!("{states}{}", transition(3, 7, "0,1")));
    is_equal(&with_comma, "0,1");
    assert_eq!(
        pointed(&with_comma, &jflap::read_automaton(&with_comma).unwrap().1[0]),
        "`<read>0,1</read>`: jflap-reads-string"
    );
}

#[test]
fn what_is_written_for_jflap_reads_back() {
    for expression in ["(a|b)*abb", "[a-c]+x?|<&\\\"", "(ab){2,3}(c*)*∅|ε", "(a?){0}"] {
        let source = automaton::Source::expression(expression).unwrap();
        for written in
            [jflap::write_automaton(&source), jflap::write_nfa(source.nfa()), jflap::write_dfa(&minimal(&source))]
        {
            is_equal(&written.unwrap(), expression);
        }
    }
    let code =
        |expression| jflap::write_automaton(&automaton::Source::expression(expression).unwrap()).unwrap_err().message;
    assert_eq!(
        [code("[^a]").entry(), code(r"a\+").entry()],
        [Some("jflap-class-too-large"), Some("jflap-cannot-hold")]
    );

    let grammar = Grammar::read("%start exp\nT -> id | i | '<' exp '>'\nexp -> exp + T | T | ε").unwrap();
    let (xml, renamed) = jflap::write_grammar(&grammar).unwrap();
    assert_eq!(
        renamed.iter().map(|&(symbol, letter)| (grammar.name(symbol), letter)).collect::<Vec<_>>(),
        [("exp", 'E'), ("id", 'a')]
    );
    language("g.jff", &xml, &["a+<i>", "", "<>"], &["a+", "id"]);
}

#[test]
fn jflap_files_that_are_refused() {
    let entity = "<?xml version='1.0'?><!DOCTYPE s [<!ENTITY e 'a'>]><structure><type>re</type><expression>&e;</expression></structure>";
    let attributes: String = (0..101).map(|number| format!(" a{number}='>'")).collect();
    let cases = [
        (jff("pda", ""), "this JFLAP file holds a pushdown automaton"),
        (jff("turing", ""), "this JFLAP file holds a Turing machine"),
        (jff("grammar", ""), "this JFLAP file holds a grammar"),
        (entity.into(), "the file has a DOCTYPE"),
        (jff("re", "<expression>&e;</expression>"), "this is not well-formed XML"),
        (jff("re", "<expression>a+</expression>"), "to JFLAP `+` is a choice"),
        (jff("fa", "<state id='0'/>"), "the automaton has no initial state"),
        (jff("fa", &format!("<state{attributes}/>")), "the XML passes the limit of 100"),
        (jff("fa", &("<a>".repeat(5000) + &"</a>".repeat(5000))), "this passes the limit of 1,000 levels"),
    ];
    for (text, wanted) in cases {
        let error = jflap::read_automaton(&text).err().unwrap().message.to_string();
        assert!(error.starts_with(wanted), "{error}");
    }
    let unrestricted = jff("grammar", "<production><left>aS</left><right>b</right></production>");
    assert_eq!(refusal("g.jff", &unrestricted), "`<left>aS</left>`: not-context-free");
}
