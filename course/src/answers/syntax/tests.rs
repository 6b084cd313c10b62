//! Answers as students type them. The exercises' tests rename, reorder and mutate keys.

use sicpas_base::Source;

use crate::answers::Checker;
use crate::answers::testing::{FORMATS, answer, checker, judge, key_is_right_and_blank_is_not, reason};
use crate::engine::{self, Request, Task};
use crate::page::Page;
use crate::render::Document;
use crate::session::Session;
use crate::settings::Settings;
use crate::source::{Language, Unit};
use crate::views::automaton::{self, Definition};
use crate::views::grammar::{self, Method, View};

const EXPRESSIONS: &str = "E -> E + T | T\nT -> T * F | F\nF -> ( E ) | id\n";
const TOP_DOWN: &str = "E -> T E'\nE' -> + T E' | ε\nT -> F T'\nT' -> * F T' | ε\nF -> ( E ) | id\n";
const PAIRS: &str = "S -> C C\nC -> c C | d\n";
const AMBIGUOUS: &str = "E -> E + E | E * E | id\n";

fn session() -> Session {
    Session::new(Vec::new(), Settings::default())
}

fn of_text(view: &str, text: &str) -> Box<dyn Checker> {
    checker(view, Language::Pascal, text, &[])
}

fn about_grammar(view: View, method: Option<Method>, text: &str, sentence: Option<&str>) -> grammar::Question {
    let grammar = grammar::built_in(text).unwrap_or_else(|| Source::new("g", text));
    let sentence = sentence.map(|text| (Source::new("<text>", text), "-e"));
    grammar::Question {
        view,
        grammar,
        imports: Vec::new(),
        method,
        start: None,
        sentence,
        lex: None,
        against: None,
        states: Vec::new(),
    }
}

fn of_grammar(view: View, method: Option<Method>, text: &str, sentence: Option<&str>) -> Box<dyn Checker> {
    super::of_grammar(&about_grammar(view, method, text, sentence), &session()).unwrap()
}

fn about_expression(view: automaton::View, text: &str) -> automaton::Question {
    let automaton = Definition::Expression(text.to_owned());
    automaton::Question { view, automaton, strings: Vec::new(), against: None, states: Vec::new() }
}

fn of_expression(view: automaton::View, text: &str) -> Box<dyn Checker> {
    super::of_automaton(&about_expression(view, text), &session()).unwrap()
}

#[track_caller]
fn right(checker: &dyn Checker, text: &str) {
    assert_eq!(judge(checker, text).mistake().map(|mistake| mistake.reason.to_string()), None, "{text}");
}

#[track_caller]
fn wrong(checker: &dyn Checker, text: &str, because: &str) {
    let reason = reason(checker, text);
    assert!(reason.contains(because), "{reason}\n{text}");
}

#[track_caller]
fn unreadable(checker: &dyn Checker, text: &str, line: u32) {
    let failure = checker.check(&answer(text)).expect_err(text);
    assert_eq!(failure.diagnostics[0].excerpt.as_ref().map(|excerpt| excerpt.line), Some(line), "{text}");
}

/// Checks that all that a view writes, in each format, is a right answer.
fn own_output_is_right(checker: &dyn Checker, request: impl Fn() -> Request<'static>) {
    key_is_right_and_blank_is_not(checker);
    for format in FORMATS {
        let response = engine::respond(request(), Page::new(format.medium()));
        let mut bytes = Vec::new();
        match response.outcome.unwrap() {
            engine::Product::File(text) => bytes = text,
            _ => Document::new(&mut bytes, format, None).write(&response.figures).unwrap(),
        }
        right(checker, &String::from_utf8(bytes).unwrap());
    }
}

#[test]
fn what_a_view_of_a_program_writes_is_right() {
    for text in ["for i := 1 to N do read(N, term)", "if a < b + 1 then x := t[-1] else writeln('a b}', (c = d) or e)"]
    {
        for &(view, _) in super::VIEWS.iter().filter(|(view, _)| *view != "descent" || text.starts_with("for")) {
            let program = vec![Unit::new(Language::Pascal, Source::new("<text>", text))];
            let request = || Request { program: program.clone(), ..Request::new(Task::Show(vec![view.to_owned()])) };
            own_output_is_right(&*of_text(view, text), request);
        }
    }
}

#[test]
fn what_a_view_of_a_grammar_or_an_automaton_writes_is_right() {
    let lists = "value -> number | '[' list ']' | '{' '}'\nlist -> list ',' value | value '|' value '-' | ε\n";
    let mut questions = vec![(View::Parse, None, AMBIGUOUS, Some("a+b*c")), (View::Parse, None, "book", Some("A+2"))];
    for text in [lists, AMBIGUOUS, "<s> ::= <a> { ; <a> }\n<a> ::= x [ y ]\n"] {
        questions.extend([View::Sets, View::Items, View::Rewrite].map(|view| (view, None, text, None)));
        questions.extend([Method::Ll1, Method::Precedence, Method::Slr].map(|it| (View::Table, Some(it), text, None)));
    }
    for (method, text) in [(Method::Ll1, "book-descent"), (Method::Descent, "book-descent"), (Method::Pratt, "book")] {
        questions.push((View::Parse, Some(method), text, Some("X := A - 2 * (B + C)")));
    }
    for (view, method, text, sentence) in questions {
        let request = || Request::new(Task::Grammar(Box::new(about_grammar(view, method, text, sentence))));
        own_output_is_right(&*of_grammar(view, method, text, sentence), request);
    }
    for view in [automaton::View::Nfa, automaton::View::Dfa, automaton::View::Minimal] {
        for text in ["(a|b)*abb", r"[+-]?[0-9]+(\.[0-9]*)?", r"a\|b,[^x]*", "'([^']|'')*'"] {
            own_output_is_right(&*of_expression(view, text), || {
                Request::new(Task::Automaton(Box::new(about_expression(view, text))))
            });
        }
    }
}

#[test]
fn tokens() {
    let tokens = &*of_text("tokens", "FORM := 3");
    right(tokens, "FORM 22 ^FORM\n:= 15\n3 23 #3\n");
    right(tokens, "Line,Token type,Token specifier\n1,22,form\n,15,\n,23,3\n");
    for text in [
        "1. FORM 22 ^FORM\n2. := 15 _\n3. 3 23 #3",
        "id 22 FORM\n:= 15\nint 23 3",
        "22 ^FORM\n15\n23 #3",
        "(22, FORM)\n(15, -)\n(23, 3)",
    ] {
        right(tokens, text);
    }
    wrong(tokens, "FORM 7\n:= 15\n3 23 #3\n", "no keyword");
    wrong(tokens, "FORM 22 FORM\n: 13\n3 23 #3\n", "only a part of a token");
    wrong(tokens, "FORM 22\n:= 15\n3 23 #3\n", "needs a specifier");
}

#[test]
fn trees() {
    let tree = &*of_grammar(View::Parse, None, EXPRESSIONS, Some("(a)*b"));
    right(tree, "[E [T [T [F ( [E [T [F id]]] )]] * [F [id b]]]]");
    right(tree, "[E [T [T [F ( [E [T [F id(a)]]] )]] * [F id (b)]]]");
    right(tree, "My tree:\n(E (T (T (F ( (E (T (F a))) )))\n  * (F b)))\n");
    right(tree, "E(T(T(F('(', E(T(F(id(a)))), ')')), *, F(id)))");
    right(
        tree,
        "- E\n  - T\n    - T\n      - F\n        - (\n        - E\n          - T\n            - F\n              - a\n        - )\n    - *\n    - F\n      - id\n        - {b}\n",
    );
    right(tree, "| depth | symbol |\n|--|--|\n| | |\n\nE[T[T[F[( E[T[F[a]]] )]] * F[b]]]\n");
    wrong(tree, "[E [T [T [F ( [E [T [F b]]] )]] * [F a]]]", "`b` stands where");
    wrong(tree, "[E [T [T [F ( [E a] )]] * [F b]]]", "each rule that is used needs a node");
    wrong(tree, "[T [T [F ( [E [T [F a]]] )]] * [F b]]", "root must be `E`");
    unreadable(tree, "E\n  T\n    Q\n", 3);
    unreadable(tree, "[E [T\n[F id]]", 2);

    let differences = &*of_text("parse-tree", "A - B - C");
    wrong(differences, "[exp [term [factor A]] - [exp [term [factor B]] - [exp [term [factor C]]]]]", "associativity");
    right(&*of_text("parse-tree", "(2)"), "0 exp\n1 term\n2 factor\n3 (\n3 exp\n4 term\n5 factor\n6 2\n3 )\n");
    right(&*of_text("parse-tree", "2"), "0: exp\n1: term\n2: factor\n3: 2\n");
    unreadable(&*of_text("parse-tree", "2"), "0 exp\n1 term\n2 factor\n4 2\n", 4);
    wrong(differences, "-\n  -\n    A\n    B\n  C\n", "only a nonterminal has children");
    let products = "[exp [term [term [exp [term [factor A]] + [term [factor B]]]] * [factor C]]]";
    wrong(&*of_text("parse-tree", "A + B * C"), products, "gives `+` the wrong precedence against `*`");
    right(&*of_text("parse-tree", "READ(X, Y)"), "[stmt [read READ ( [id-list [id-list X] , Y] )]]");
    right(&*of_text("descent", "READ(X, Y)"), "READ\n\tREAD\n\t(\n\tIDLIST\n\t\tid\n\t\t,\n\t\tid\n\t)\n");
}

#[test]
fn either_parse_of_an_ambiguous_sentence_is_right_unless_declarations_choose() {
    let (sum, product) = ("[E [E a] + [E [E b] * [E c]]]", "[E [E [E a] + [E b]] * [E c]]");
    let ambiguous = &*of_grammar(View::Parse, None, AMBIGUOUS, Some("a+b*c"));
    right(ambiguous, sum);
    right(ambiguous, product);
    right(ambiguous, "E => E*E => E+E*E => id+E*E => id+id*E => id+id*id");
    right(ambiguous, "E => E+E => E+E*E => E+E*c => E+b*c => a+b*c");
    let declared = &*of_grammar(View::Parse, None, &format!("%left +\n%left *\n{AMBIGUOUS}"), Some("a+b*c"));
    right(declared, sum);
    wrong(declared, product, "one phrase of `a + b`");
    let repeating = &*of_grammar(View::Parse, None, "<s> ::= <a> { ; <a> }\n<a> ::= x | x ; x\n", Some("x;x;x"));
    for tree in ["[s [a x] ; [a x] ; [a x]]", "[s [a x ; x] ; [a x]]", "[s [a x] ; [a x ; x]]"] {
        right(repeating, tree);
    }
    wrong(repeating, "[s [a x] ; x ; [a x]]", "no rule");
}

#[test]
fn derivations() {
    let derivation = &*of_text("derivation", "A + 2");
    right(
        derivation,
        "Leftmost:\nexp ⇒ exp + term (rule 10)\n⇒ term + term ⇒ factor + term ⇒ A + term ⇒ A + factor ⇒ A + 2\n",
    );
    right(derivation, "<exp> + <term>\n<exp> + <factor>\n<exp> + int\n<term> + int\n<factor> + int\nid + int\n");
    wrong(derivation, "exp => exp + term => term + term => term + factor", "in every step");
    wrong(derivation, "exp => exp + term => factor + term", "by one rule");
    wrong(derivation, "exp => term", "does not lead");
    wrong(derivation, "exp => exp + term => term + term", "not the sentence");
    wrong(
        derivation,
        "exp => exp + term (rule 11) => term + term => factor + term => A + term => A + factor => A + 2",
        "not the rule",
    );
    unreadable(derivation, "exp\n=> expr + term", 2);
}

#[test]
fn traces() {
    let lr = &*of_grammar(View::Parse, Some(Method::Slr), PAIRS, Some("c d d"));
    right(lr, "shift\nshift\nreduce C -> d\nr2\nS 4\nreduce by rule 3\nreduce C C to S\nacc\n");
    let with_states = "Stack\tInput\tAction\n0\tcdd#\ts3\n0c3\tdd#\ts4\n0c3d4\td#\treduce\n0c3C6\td#\tC→cC\n0C2\td#\tshift d\n0C2d4\t#\tr3\n0C2C5\t#\tS->CC\n0S1\t#\taccept\n";
    right(lr, with_states);
    right(
        lr,
        "action,stack,input\n,$,c d d $\nshift,$ c,d d $\nshift,$ c d,d $\nreduce,$ c C,d $\nreduce,$ C,d $\nshift,$ C d,$\nreduce,$ C C,$\nreduce,$ S,$\n",
    );
    wrong(lr, &with_states.replace("0C2\t", "0c3C2\t"), "leave on the stack");
    wrong(lr, &with_states.replace("shift d", "shift c"), "not the next token");
    wrong(lr, "shift\nshift\nshift\n", "cannot be shifted yet");
    wrong(lr, "shift\nshift\nreduce\n", "which rule");
    unreadable(lr, "shift\njump\n", 2);
    unreadable(lr, "shift\nshift\nreduce X -> d\n", 3);
    right(lr, "预备\n进\n移入\n按 C→d 归约\n用产生式C→cC进行归约\n进\n归，用C→d\n归，用S→CC\n");

    let operators = &*of_text("precedence-trace", "A * B");
    let steps = "| stack | relation | input | action |\n|-|-|-|-|\n| $ | <. | A*B$ | shift |\n| $ <. A | .> | *B$ | reduce A to E |\n| $ E | < | *B$ | shift |\n| $ E * | < | B$ | shift |\n| $ <N1> * id | > | $ | reduce |\n| $ N * N | > | $ | reduce N3 -> N1 * N2 |\n";
    right(operators, steps);
    right(operators, &steps.split_inclusive('\n').skip(2).collect::<String>());
    wrong(operators, &steps.replace("N1 * N2", "* N2"), "the handle is all");
    wrong(operators, &steps.replace("$ <. A", "$ = A"), "on the stack");
    wrong(operators, &steps.replace("$ <. A", "$ > A"), "on the stack");
    right(operators, &steps.replace("reduce A to E", "reduce (handle: A)").replace("N3 ->", "N3 ="));
    wrong(operators, "shift\nshift\n", "between `A`, the topmost terminal, and `*`");

    let ll = &*of_grammar(View::Parse, Some(Method::Ll1), PAIRS, Some("d d"));
    right(
        ll,
        "stack  input  action\n$S  dd$  S -> CC\n$CC  dd$  output C -> d\n$Cd  dd$  match d\n$C  d$  C -> d\n$d  d$  match\n$  $  accept\n",
    );
    wrong(ll, "expand S -> C C\nexpand C -> c C\n", "not what the table has");
}

const SETS: &str = "FIRST(E) = FIRST(T) = FIRST(F) = { (, id }\nFirst(E') = {+, eps}\nFIRST(T’) = {*,λ}\n\
                    FOLLOW(E) = FOLLOW(E') = { ), $ }\nFOLLOW(T) = FOLLOW(T') = {+, ), #}\nFOLLOW(F) = $ ) + *\n";

#[test]
fn sets() {
    let sets = &*of_grammar(View::Sets, None, TOP_DOWN, None);
    right(sets, SETS);
    right(
        sets,
        "X   Nullable  FIRST(X)  FOLLOW(X)\nE   no  {(, id}  {), $}\nE'  yes  {+}  {), $}\nT   no  {(, id}  {+, ), $}\nT'  yes  {*}  {+, ), $}\nF   no  {(, id}  {+, *, ), $}\n",
    );
    right(sets, &SETS.replace("FOLLOW(F) = $ ) + *", "FOLLOW(F) = FIRST(T') - {ε} ∪ FOLLOW(T) = {*, +, ), $}"));
    right(sets, &SETS.replace("= $ ) + *", "= (FIRST(T') - {ε}) ∪ FOLLOW(T) = {*} ∪ {+, ), $}"));
    unreadable(sets, "FIRST(F) = {id}\nFIRST(T) = FIRST(F)\n", 2);
    wrong(sets, &SETS.replace("{ ), $ }", "{ ) }"), "the end of the input follows");
    wrong(sets, &SETS.replace("{ ), $ }", "{ ), $, ε }"), "never has ε");
    wrong(sets, &SETS.replace(", eps", ""), "can derive ε");
    unreadable(sets, "FIRST(E) = {id}\nFIRST(Q) = {id}\n", 2);

    let forgotten = SETS.replace("{ ), $ }", "{ $ }").replace("+, ), #", "+, #").replace("$ ) + *", "$ + *");
    wrong(sets, &forgotten, "FOLLOW(E) lacks `)`: see `F -> ( E )`");
    assert_eq!(judge(sets, &forgotten).score(), 0.9, "the sets that follow from FOLLOW(E) cost nothing");

    let commas = &*of_grammar(View::Sets, None, "1 L -> L , x | x\n", None);
    for follow in ["{ ',', $ }", "{,, $}", ", $"] {
        right(commas, &format!("FIRST(L) = {{x}}\nFOLLOW(L) = {follow}\n"));
    }
    right(commas, "FIRST集：\nL = {x}\n\nFOLLOW:\nL: ',', $\n");
    wrong(commas, "FIRST(L) = {x}\nFOLLOW(L) = {$}\n", "lacks `,`: see rule 1");
}

#[test]
fn tables() {
    let ll = &*of_grammar(View::Table, Some(Method::Ll1), "S -> a S b | ε\n", None);
    right(ll, "     a       b      #\nS    S→aSb   S→λ    S→eps\n");
    right(ll, "S,aSb,eps,eps\n");
    right(ll, ",a,b,#\nS,→aSb,→ε,→ε\n");
    right(ll, "M[S, a] = S -> a S b\nM[S,b]=S→ε, M[S,$]=S→ε\n");
    wrong(ll, "M[S, a] = S -> a S b\nM[S,$]=S→ε\n", "`b` is in FOLLOW(S)");
    unreadable(ll, "M[S,a]=aSb\nM[S,b]=ε\nM[S,$]=ε\nM(S,a)=ε\n", 4);
    unreadable(ll, "M[S, a] = S -> a S b\nM[S,c]=S→ε\n", 2);
    right(ll, "M,$,b,a\nS,2,2,1\n");
    wrong(ll, ",a,b,$\nS,aSb,,ε\n", "`b` is in FOLLOW(S)");
    wrong(ll, ",a,b,$\nS,aSb,aSb,ε\n", "does not predict");
    unreadable(ll, ",a,b,$\nS,what,ε,ε\n", 2);

    let matrix = &*of_grammar(View::Table, Some(Method::Precedence), "E -> E + T | T\nT -> T * id | id\n", None);
    let typed = "    +   *   id  $\n+   .>  <.  <.  .>\n*   -   -   =   -\nid  ·>  ·>  -   ·>\n$   <   <   <   acc\n";
    right(matrix, typed);
    right(matrix, "     +  * id\n+    >  < <\n*         =\nid   >  >\n");
    right(matrix, "+ * id\n+ > < <\n* - - =\nid > >\n");
    right(matrix, "+ > +\n+ < *\n+ ⋖ id\n* = id\nid > +\nid .> *\n");
    wrong(matrix, &typed.replace("+   .>", "+   <."), "associativity");
    wrong(matrix, &typed.replace("*   -", "*   >"), "no relation");
    wrong(matrix, ",+,*,id\n+,>,,>\n*,<,,>\nid,<,=,\n", "the rows are for");

    let lr = &*of_grammar(View::Table, Some(Method::Slr), PAIRS, None);
    let dragon = "       ACTION         GOTO\nSTATE  c    d    $    S  C\n0      s3   s4        1  2\n1                acc\n2      s3   s4           5\n3      s3   s4           6\n4      r3   r3   r3\n5                r1\n6      r2   r2   r2\n";
    right(lr, dragon);
    let single = &*of_grammar(View::Table, Some(Method::Slr), "S -> ']'\n", None);
    right(single, "ACTION[0, ]] = s2; GOTO[0, S] = 1\naction[1,$]=acc\nACTION[2,$] = r1\n");
    right(
        lr,
        "0 s3 s4 - 1 2\n1 - - acc - -\n2 s3 s4 - - 5\n3 s3 s4 - - 6\n4 r3 r3 r3 - -\n5 - - r1 - -\n6 r2 r2 r2 - -\n",
    );
    right(
        lr,
        ",c,d,$\nI0,S3,S4\nI1,,,accept\nI2,S3,S4\nI3,S3,S4\nI4,r3,r3,r3\nI5,,,S->CC\nI6,r2,r2,r2\n\n,S,C\nI0,1,2\nI2,,5\nI3,,6\n",
    );
    wrong(lr, &dragon.replace("5                r1", "5      r1   r1   r1"), "FOLLOW(S)");
    let astray = dragon.replace("0      s3   s4", "0      s3   s6");
    wrong(lr, &astray, "leads to another set");
    assert_eq!(judge(lr, &astray).wrong_parts(), 1);
}

#[test]
fn items() {
    let items = &*of_grammar(View::Items, None, "S -> a S | b\n", None);
    let typed = "I0: S' -> .S\n    S -> .aS | .b\nI3 = goto(I0, S): S' → S·\nI1 = { S -> a.S, S -> .aS, S -> .b }\ngoto(I1, a) = I1\nState 7\nS -> b .\nI4:\n[S -> a S •]\n";
    right(items, typed);
    wrong(items, &typed.replace(", S -> .b", ""), "state 1 is not closed");
    wrong(items, &typed.replace("a) = I1", "a) = I4"), "does not lead");
    wrong(items, &typed.replace("I4:\n[S -> a S •]\n", ""), "that `S` leads to from state 1");
    let in_sets = "(0) S'→S\nI0 = closure({S'→·S}) = {S'→·S, S→·aS, S→·b}\nI1 = GO(I0,S) = {S'→S·}\n\
                   GO(I0,a) = {S→a·S, S→·aS, S→·b} = I2\nI3: S→b·\nI4: S→aS·\nGO(I2,S)=I4\n";
    right(items, in_sets);
    wrong(items, &in_sets.replace("S)=I4", "S)=I3"), "does not lead");
    let rows = "0 S' -> . S 1\n0 S -> . a S 2\n0 S -> . b 3\n1 S' -> S .\n2,S -> a . S,4\n2,S -> . a S,2\n2,S -> . b,3\n3,S -> b .,\n4 S -> a S .\n";
    right(items, rows);
    wrong(items, &rows.replace("S,4", "S,1"), "does not lead");
    unreadable(items, "I0:\nS -> a S\n", 2);

    let lr1 = &*of_grammar(View::Items, Some(Method::Lr1), "S -> A a | A b\nA -> c\n", None);
    let typed = "I0:\n[Z -> .S, $]\n[S -> .Aa, $]\n[S -> .Ab, $]\n[A -> .c, a/b]\nI1: Z -> S., $\nI2: S -> A.a, $\nS -> A.b, $\nI3: A -> c., a\nA -> c., b\nI4: S -> Aa., $\nI5: S -> Ab., $\n";
    right(lr1, typed);
    wrong(lr1, &typed.replace("a/b", "a"), "lacks a lookahead");
}

#[test]
fn rewriting() {
    let rewriting = &*of_grammar(View::Rewrite, None, EXPRESSIONS, None);
    right(rewriting, TOP_DOWN);
    right(rewriting, "My answer\n\nF → id | (E)\nE → T + E | T\nT → F * T | F\n\nIt recurs on the right.\n");
    right(rewriting, "<E> ::= <T> { + <T> }\n<T> ::= <F> { * <F> }\n<F> ::= ( <E> ) | id\n");
    right(
        rewriting,
        "| nonterminal | alternatives |\n|---|---|\n| E | F X |\n| X | + E | * E | eps |\n| F | ( E ) |\n| | id |\n",
    );
    wrong(rewriting, EXPRESSIONS, "`E` is left-recursive");
    assert_eq!(judge(rewriting, EXPRESSIONS).score(), 0.0);
    wrong(rewriting, &TOP_DOWN.replace("+ T E'", "+ T"), "derives `id + id + id`, and yours does not");
    wrong(rewriting, &TOP_DOWN.replace("+ T E'", "+ T E' | +"), "your grammar derives `id +`");
    wrong(rewriting, &TOP_DOWN.replace("+ T E'", "+ T | + T + T | + T + T + T"), "`id + id + id + id + id`");
    unreadable(rewriting, &TOP_DOWN.replace("* F T' | ε", "* F T' | e"), 4);

    let factoring = &*of_grammar(View::Rewrite, None, "S -> a b | a c\n", None);
    right(factoring, "S -> a R\nR -> c | b\n");
    wrong(factoring, "S -> a b | a c\n", "start with `a`");
}

#[test]
fn automata() {
    use automaton::View::{Dfa, Minimal, Nfa};
    let [nfa, dfa, minimal] = [Nfa, Dfa, Minimal].map(|view| of_expression(view, "a(a|b)*b"));
    let guessing = "state a b\n->p q -\nq q {q,r}\n*r - -\n";
    right(&*nfa, guessing);
    wrong(&*dfa, guessing, "state q has two moves on `b`");
    let subsets = "state,a,b\n{0},\"{1,2}\",\n\"{1,2}\",\"{2, 1}\",\"{2,3}\"\n\"{2,3}\",{2},\"{2,3}\"\n{2},{2},\"{2,3}\"\nfinal: {2,3}\n";
    right(&*dfa, subsets);
    wrong(&*minimal, subsets, "no string tells state {1,2} from state {2}");
    let with_dead = "| | b | a |\n|---|---|---|\n| *C | C | B |\n| →A | D | B |\n| B | C | B |\n| D | D | D |\n";
    right(&*minimal, with_dead);
    wrong(&*minimal, "state\ta\tb\tfinal\n\n\nMinimal DFA for a(a|b)*b\n", "nothing has been filled in");
    right(&*minimal, "Problem 1\n\nfinal,b,state,a\n,,,\nno,,A,B\n,C,B,B\nyes,C,C,B\n\nI think this is right.\n");
    right(&*minimal, "A,B,,\nB,B,C,\nC,B,C,yes\n");
    right(&*minimal, "State  a  b\n1      2\n2      2  3\n3      2  3  {final state}\n\nI think this is right.\n");
    wrong(&*minimal, &format!("{with_dead}| E | C | B |\n"), "passes through state E");
    wrong(&*minimal, &with_dead.replace("| C | B |\n| →", "| D | B |\n| →"), "rejects `abb`");
    wrong(&*minimal, &with_dead.replace('*', ""), "rejects `ab`");
    unreadable(&*dfa, "state a b\n1 2 -\n2 2 9\n", 3);

    let table = Definition::File(Source::new("t", with_dead));
    let strings = vec!["ab".to_owned(), "aba".to_owned()];
    let question = automaton::Question { automaton: table, strings, ..about_expression(automaton::View::Run, "") };
    let runs = &*super::of_automaton(&question, &session()).unwrap();
    let below = format!("string\tstates\taccepted\nab\naba\n\n{}\n", runs.blank().title);
    wrong(runs, &below, "nothing has been filled in");
    right(runs, "string,states,accepted\naba,A->B->C->B,rejected\nab,a b c,Y\n");
    wrong(runs, "string,states,accepted\nab,A B B,no\naba,A B C B,no\n", "at character 2");
}
