use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::answers::Checker;
use crate::answers::testing::{answer, checker, judge, key_is_right_and_blank_is_not, reason};
use crate::source::Language::{Pascal, Quadruples};

fn quads(source: &str) -> Box<dyn Checker> {
    checker("quads", Pascal, source, &[])
}

/// An answer with `;` for the end of a line.
fn lines(text: &str) -> String {
    text.replace("; ", "\n")
}

#[track_caller]
fn is_right(question: &dyn Checker, text: &str) {
    let verdict = judge(question, &lines(text));
    assert_eq!(verdict.mistake().map(|it| (it.row, it.reason.to_string())), None, "{text}");
}

/// The entry of the first mistake, and its row.
#[track_caller]
fn mistake(question: &dyn Checker, text: &str) -> (String, Option<usize>) {
    let verdict = judge(question, &lines(text));
    let mistake = verdict.mistake().unwrap_or_else(|| panic!("marked right: {text}"));
    (mistake.reason.entry().unwrap().trim_start_matches("quads-").to_owned(), mistake.row)
}

fn at(entry: &str, row: usize) -> (String, Option<usize>) {
    (entry.to_owned(), Some(row))
}

#[test]
fn every_notation_is_read() {
    let question = quads("Z := 3*X - 5*Y");
    for text in [
        "(1) (*, 3, X, T1); (2) (*, 5, Y, T2); (3) (-, T1, T2, T3); (4) (:=, T3, , Z)",
        "(*,3,x,a); (*,5,y,b); (-,a,b,c); (=,c,_,z)",
        "1. ( * , #3 , X , i₁ ); 2. ( × , #5 , Y , i₂ ); 3. ( − , i₁ , i₂ , i₃ ); 4. ( := , i₃ , - , Z )",
        "Homework 2; Z := 3*X - 5*Y; t1 := 3 * X;; t2 := 5*Y   // the second product; Z := t1 - t2",
        "a = 3*X;b = 5*Y;Z = a-b",
        "(1) (*, 3, X, T1) (2) (*, 5, Y, T2); (-, T1, T2, T3), (:=, T3, NULL, Z).",
        "x = 3*X; y = 5*Y; Z = x - y",
        "* #3 X i1; * #5 Y i2; - i1 i2 i3; := i3 Z",
        "1,'*,3,X,a; 2,*,5,Y,b; 3,'-,a,b,c; 4,:=,c,,Z",
        "Result,Op,Arg1,Arg2; a,*,3,X; b,*,5,Y; Z,-,a,b",
        "| n | operation | op1 | op2 | result |; |---|---|---|---|---|; | | | | | |; ; ```; a = 3*X; b = 5*Y; Z = a-b; ```",
        "| n | operation | op1 | op2 | result |; |---|---|---|---|---|; | 1 | a = 3*X | | | |; | 2 | \\* | 5 | Y | b |; Z = a-b",
        "- `a = 3*X`; - `b = 5*Y`; - `Z = a - b`",
        "第二題; （1）（*，3，X，T1）; （2）（*，5，Y，T2）; （3）（-，T1，T2，Z）",
        "100: t = 3*X; 101: u = 5*Y; 102: u = -u; 103: Z = u + t; I have used one temporary twice here.",
    ] {
        is_right(question.as_ref(), text);
    }
    for text in ["a = 3*X; b = 5 ? Y; Z = a - b", "(*, 3, X); (*, 5, Y, b); (-, a, b, Z)", "hello"] {
        assert!(question.check(&answer(&lines(text))).is_err(), "{text}");
    }
}

#[test]
fn loops_may_have_any_shape() {
    let question = quads("S := 0; FOR I := 1 TO N DO IF I MOD 2 = 0 THEN S := S + I; WRITE(S)");
    for text in [
        "S = 0; I = 1; L1: if I > N goto L2; t = I mod 2; if t <> 0 goto L3; S = S + I; L3:; I = I + 1; goto L1; L2: write S",
        "I = 1; S = 0; goto (8); t = I % 2; if t != 0 goto (7); S = I + S; I = I + 1; if I <= N goto (4); param S; call write, 1",
        "(:=,0,_,S); (:=,1,_,I); (j<=,I,N,5); (j,_,_,11); (mod,I,2,T); (j=,T,0,8); (j,_,_,9); (+,S,I,S); (+,I,1,I); (j,_,_,3); WRITE(S)",
        "S = 0; I = 1; a: c = N < I; if c goto z; t = I mod 2; ifFalse t == 0 goto b; S = S + I; b: I = I + 1; goto a; z: write(S)",
    ] {
        is_right(question.as_ref(), text);
    }
    let source = "S := S + 1;\nIF S > N THEN\n  S := 0";
    is_right(quads(source).as_ref(), &format!("{source}\n\nS = S + 1; JLE S N (4); S = 0"));
    let million = quads("FOR I := 1 TO 1000000 DO IF X > I THEN Y := Y + 1");
    is_right(million.as_ref(), "I = 1; top: if I >= X goto on; Y = Y + 1; on: I = I + 1; if I <= 1000000 goto top");
    is_right(quads("FOR I := 1 TO 3 DO S := S + I").as_ref(), "S = S + 1; S = S + 2; S = S + 3");
}

#[test]
fn an_address_may_have_any_formula() {
    let question = quads("D : ARRAY[1..10, 2..5] OF INTEGER; D[I,J] := X");
    for text in [
        "a = I*12; b = J*3; c = a+b; d1 = c-18; D[d1] = X",
        "a = I*4; a = a+J; a = a*3; D[a-18] = X",
        "a = I*4; a = a+J; a = a*3; a = a-18; := X D [a]; t = D(a); D(a) = t",
        "(*,I,4,a); (+,a,J,a); (*,a,3,a); (-,D,18,b); ([]=,X,_,b[a])",
        "a = I-1; a = a*4; b = J-2; a = a+b; a = 3*a; p = addr(D); p = p+a; *p = X",
        "(-,I,1,a); (*,a,4,a); (-,J,2,b); (+,a,b,a); (*,a,3,a); ([]=,X,a,D)",
    ] {
        is_right(question.as_ref(), text);
    }
    let slip = |text| mistake(question.as_ref(), text).0;
    assert_eq!(slip("a = I*4; a = a+J; a = a*3; D[a] = X"), "lower-bound");
    assert_eq!(slip("a = I-1; a = a*4; a = a+J; a = a*3; D[a] = X"), "lower-bound");
    assert_eq!(slip("a = I-1; a = a*4; b = J-2; a = a+b; D[a] = X"), "element-size");
    assert_eq!(slip("D[I,J] := X"), "subscript-not-worked-out");
    assert_eq!(mistake(question.as_ref(), "a = I-1; a = a*3; b = J-2; a = a+b; a = a*3; D[a] = X").0, "wrong-element");
}

#[test]
fn slips_are_named_with_their_rows() {
    let question = quads("Z := A - B - C * D");
    let slip = |text| mistake(question.as_ref(), text);
    assert_eq!(slip("s = B - A; t = C * D; Z = s - t"), at("exchanged", 1));
    assert_eq!(slip("t = C * D; s = B - t; Z = A - s"), at("associativity", 2));
    assert_eq!(slip("s = A - B; t = s - C; Z = t * D"), at("precedence", 2));
    assert_eq!(slip("s = A - B; t = C + D; Z = s - t"), at("wrong-operator", 2));
    assert_eq!(slip("- A B s; * C D t; - s t u; := Z u"), at("copied-backwards", 4));
    assert_eq!(slip("s = A - B; t = C * C; Z = s - t"), at("example-variable", 2));
    assert_eq!(slip("s = A - B; Z = s - t; t = C * D"), at("unset", 2));
    assert_eq!(slip("s = A - B; Z = s - C * D"), at("several-operations", 2));
    assert_eq!(slip("A = A - B; t = C * D; Z = A - t").0, "example-changes");
    let wrong = lines("s = A - B; t = C * C; u = s - t; Z = u");
    assert_eq!(reason(question.as_ref(), &wrong), "for A=2, B=3, C=5, D=4 yours gives Z=-26, not -21");
    assert_eq!(judge(question.as_ref(), &wrong).score(), 0.75);

    let question = quads("WHILE I < N DO I := I + 2");
    let slip = |text| mistake(question.as_ref(), text);
    assert_eq!(slip("JLT I N (4); + I 2 I; J (1)"), at("opposite-jump", 1));
    assert_eq!(slip("JGT I N (4); + I 2 I; J (1)"), at("boundary", 1));
    assert_eq!(slip("JGE I N (4); + I 2 I; J (2)"), at("wrong-target", 3));
    assert_eq!(slip("JGE I N (3); + I 2 I"), at("missing-jump", 2));
    assert_eq!(slip("JGE I N (9); + I 2 I; J (1)"), at("no-such-row", 1));
}

#[test]
fn a_mistake_on_a_rare_path_is_found() {
    let question = quads("IF (3*A + B = 70001) AND (C > 4000) AND (D - C = 17) THEN X := 1");
    let answer =
        |relation, x| format!("t = 3*A; t = t+B; JNE t 70001 e; {relation} C 4000 e; u = D-C; JNE u 17 e; X = {x}; e:");
    is_right(question.as_ref(), &answer("JLE", 1));
    assert_eq!(mistake(question.as_ref(), &answer("JLE", 2)).1, Some(7));
    assert_eq!(mistake(question.as_ref(), &answer("JLT", 1)), at("boundary", 4));

    let question = quads("C := 0; WHILE C < N DO BEGIN C := C + 1; IF C = 700 THEN X := X + 1 END");
    mistake(question.as_ref(), "C = 0; a: JGE C N e; C = C+1; JNE C 700 a; X = X-1; J a; e:");
    mistake(quads("IF X * X > 1522756 THEN Y := 0").as_ref(), "t = X*X; JLT t 1522756 (4); Y = 0");
    assert_eq!(
        mistake(quads("IF B <> 0 THEN X := A DIV B").as_ref(), "t = A / B; JEQ B 0 (4); X = t").0,
        "example-divides-by-zero"
    );
}

#[test]
fn what_cannot_be_settled_is_not_marked() {
    let question = quads("C := 0; WHILE C < N DO BEGIN C := C + 1; IF C = 7000000 THEN X := 1 END");
    let text = lines("C = 0; a: JGE C N e; C = C+1; JNE C 7000000 a; X = 2; J a; e:");
    assert!(question.check(&answer(&text)).is_err());
}

const ROUTINES: &str = "program p; var g, i: integer;
function f(n: integer; var k: integer): integer;
begin if n < 2 then f := 1 else f := n * f(n - 1, k); k := k + g end;
begin read(g); for i := 1 to g do write(f(i, g) / 2) end.";

#[test]
fn routines_are_compared_one_by_one() {
    key_is_right_and_blank_is_not(quads(ROUTINES).as_ref());
    let question = checker("quads", Pascal, ROUTINES, &[("routine", "f")]);
    let answer =
        |step| format!("r = 1; if n < 2 goto z; t = n - {step}; u = f(t, @k); r = u * n; z: @k = g + @k; return r");
    assert_eq!(mistake(question.as_ref(), &answer(2)), at("passes", 3));
    is_right(question.as_ref(), &answer(1));

    let question =
        quads("program p; var s, i, n: integer; procedure q; begin s := s + 1 end; begin for i := 1 to n do q end.");
    is_right(question.as_ref(), "s = s + 1; return; i = 1; a: if i > n goto z; call q; i = i + 1; goto a; z:");
    is_right(
        question.as_ref(),
        "p: i = 1; a: if i > n goto z; call q; i = i + 1; goto a; z: halt; q: s = s + 1; return",
    );
}

#[test]
fn an_optimisation_must_be_done_and_be_right() {
    let source = "X := (A+B) * (A+B); A := 1; Y := A+B";
    let question = checker("quads", Pascal, source, &[("pass", "cse")]);
    is_right(question.as_ref(), "t = B+A; X = t*t; A = 1; Y = A+B");
    assert_eq!(mistake(question.as_ref(), "t = A+B; u = B+A; X = t*u; A = 1; Y = A+B"), at("repeats", 2));
    assert_eq!(mistake(question.as_ref(), "t = A+B; X = t*t; A = 1; Y = t").0, "example-variable");

    let source = "T : ARRAY[1..9] OF INTEGER; FOR I := 1 TO 9 DO T[I] := K*K + I";
    let question = checker("quads", Pascal, source, &[("pass", "invariants")]);
    let body = "v = s+I; o = I*3; T[o-3] = v; I = I+1; goto a; z:";
    is_right(question.as_ref(), &format!("I = 1; s = K*K; a: if I > 9 goto z; {body}"));
    assert_eq!(
        mistake(question.as_ref(), &format!("I = 1; a: if I > 9 goto z; s = K*K; {body}")),
        at("invariant-left", 3)
    );

    let question = checker("quads", Pascal, source, &[("pass", "invariants"), ("pass", "strength")]);
    is_right(
        question.as_ref(),
        "I = 1; s = K*K; o = 0; a: if I > 9 goto z; v = s+I; T[o] = v; I = I+1; o = o+3; goto a; z:",
    );
    assert_eq!(mistake(question.as_ref(), &format!("I = 1; s = K*K; a: if I > 9 goto z; {body}")).0, "not-reduced");
}

#[test]
fn triples_and_files_of_quadruples() {
    let source = "A : ARRAY[1..5] OF INTEGER; READ(X); IF X < 3 THEN A[X] := -X + A[2] ELSE Y := A[X] * 2; WRITE(Y)";
    key_is_right_and_blank_is_not(checker("triples", Pascal, source, &[]).as_ref());
    let question = checker("triples", Pascal, "X := (A - B) * C", &[]);
    is_right(question.as_ref(), "(0) (-, A, B); (1) (*, C, (0)); (2) (:=, X, (1))");
    assert_eq!(mistake(question.as_ref(), "(1) - B A; (2) * (1) C; (3) := X (2)"), at("exchanged", 1));

    let question = checker("quads", Quadruples, "+ A B i1\n+ A B i2\n* i1 i2 X", &[("pass", "cse")]);
    is_right(question.as_ref(), "s = A + B; X = s * s");
    mistake(question.as_ref(), "s = A + B; Y = s * s");
}

const PROGRAMS: [&str; 4] = [
    "Z := (A - B) * (C + 2) - A DIV 3 + B * C",
    "IF (A < B) AND (B <= C + 1) THEN Z := A - C ELSE IF A = 2 THEN Z := B * 2 - C",
    "Z := 0; WHILE A < B DO BEGIN IF A * 2 > C THEN Z := Z + A ELSE Z := Z - 1; A := A + 1 END",
    "T : ARRAY[-4..4] OF INTEGER; T[A] := B; T[B] := C - 1; Z := T[A] - T[B] * 2",
];

type Rows = Vec<[String; 4]>;

fn rows_of(question: &dyn Checker) -> Rows {
    question.key().rows.iter().map(|row| [1, 2, 3, 4].map(|column| row[column].to_string())).collect()
}

fn text_of(rows: &Rows) -> String {
    rows.iter().map(|row| row.join(" ") + "\n").collect()
}

#[test]
fn renaming_and_reordering_keep_a_key_right() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for source in PROGRAMS {
        let question = quads(source);
        let mut rows = rows_of(question.as_ref());
        for _ in 0..40 {
            let at = 1 + random.next_u32() as usize % (rows.len() - 1);
            let is_temporary = |row: &[String; 4]| row[3].starts_with('i');
            let is_target = rows.iter().any(|row| row[3] == format!("({})", at + 1));
            let is_used = rows[at].iter().any(|field| field.contains(&rows[at - 1][3]));
            if is_temporary(&rows[at - 1]) && is_temporary(&rows[at]) && !is_target && !is_used {
                rows.swap(at - 1, at);
            } else if ["+", "*"].contains(&rows[at][0].as_str()) {
                rows[at].swap(1, 2);
            }
            let prefix = ["t", "TMP_", "暫"][random.next_u32() as usize % 3];
            is_right(question.as_ref(), &text_of(&rows).replace('i', prefix).replace('#', ""));
        }
    }
}

/// What some rows do for every A, B and C in -4..=4, worked out in the simplest way and with nothing of the checker's.
fn behaviour(rows: &Rows) -> impl Iterator<Item = Option<Vec<(String, i64)>>> {
    let run = move |a, b, c| {
        let mut memory: std::collections::BTreeMap<String, i64> =
            [("A", a), ("B", b), ("C", c), ("Z", 77)].map(|(name, value)| (name.to_owned(), value)).into();
        let mut next = 0;
        for _ in 0..200 {
            let Some([operation, first, second, result]) = rows.get(next) else {
                return Some(memory.into_iter().filter(|(name, _)| !name.starts_with('i')).collect());
            };
            let place = |field: &str| match field.strip_prefix("T[") {
                Some(index) => Some(format!("T{}", memory.get(index.trim_end_matches(']'))?)),
                None => Some(field.to_owned()),
            };
            let value = |field: &str| match field.trim_matches(['#', '(', ')']) {
                "" => Some(0),
                text => {
                    text.parse().ok().or(memory.get(&place(text)?).copied()).or(text.starts_with('T').then_some(55))
                }
            };
            let (x, y) = (value(first)?, value(second)?);
            let jumps = [
                ("J", true),
                ("JEQ", x == y),
                ("JNE", x != y),
                ("JLT", x < y),
                ("JLE", x <= y),
                ("JGT", x > y),
                ("JGE", x >= y),
            ];
            next += 1;
            match jumps.iter().find(|jump| jump.0 == operation) {
                Some((_, true)) => next = value(result)? as usize - 1,
                Some(_) => {}
                None => {
                    let results = [
                        ("+", x.checked_add(y)),
                        ("-", x.checked_sub(y)),
                        ("*", x.checked_mul(y)),
                        ("DIV", x.checked_div(y)),
                        (":=", Some(x)),
                    ];
                    memory.insert(place(result)?, results.iter().find(|it| it.0 == operation)?.1?);
                }
            }
        }
        None
    };
    (0..9 * 9 * 9).map(|n| n * 331 % 729).map(move |n| run(n % 9 - 4, n / 9 % 9 - 4, n / 81 - 4))
}

#[test]
fn a_mutated_key_is_right_exactly_when_it_behaves_the_same() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut pick = |count: usize| random.next_u32() as usize % count;
    for source in PROGRAMS {
        let question = quads(source);
        let key = rows_of(question.as_ref());
        let expected: Vec<_> = behaviour(&key).collect();
        for _ in 0..30 {
            let mut rows = key.clone();
            let (at, column, other) = (pick(key.len()), pick(4), &key[pick(key.len())]);
            let (is_jump, field) = (key[at][0].starts_with('J'), &mut rows[at][column]);
            *field = match column {
                _ if field.is_empty() || field == "J" || field == ":=" => continue,
                0 if is_jump => ["JEQ", "JNE", "JLT", "JLE", "JGT", "JGE"][pick(6)].to_owned(),
                0 => ["+", "-", "*", "DIV"][pick(4)].to_owned(),
                3 if is_jump => format!("({})", 1 + pick(key.len() + 1)),
                _ if other[column].is_empty() || other[column].starts_with('(') => continue,
                _ => other[column].clone(),
            };
            let text = text_of(&rows);
            assert_eq!(
                judge(question.as_ref(), &text).is_right(),
                behaviour(&rows).eq(expected.clone()),
                "{source}\n{text}"
            );
        }
    }
}
