use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::answers::Checker;
use crate::answers::testing::{FORMATS, answer, checker, judge, key_is_right_and_blank_is_not, written};
use crate::source::Language::Pascal;
use crate::table::Cell;

fn question(view: &str, source: &str) -> Box<dyn Checker> {
    checker(view, Pascal, source, &[])
}

/// The entry of the first mistake in an answer that has `; ` for the end of a line, or `right`.
#[track_caller]
fn verdict(question: &dyn Checker, text: &str) -> String {
    let verdict = judge(question, &text.replace("; ", "\n"));
    verdict.mistake().map_or("right", |mistake| mistake.reason.entry().unwrap()).to_owned()
}

#[track_caller]
fn expect(question: &dyn Checker, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(verdict(question, text), *expected, "{text}");
    }
}

const LOOP: &str = "READ(N); S := 0; FOR I := 1 TO N DO IF I > 3 THEN S := S + I * I; WRITE(S)";
const ROUTINES: &str = "program p; type r = record a: integer; b: real end; var v: array[1..3, 2..5] of r;
procedure q(n: integer; var x: real); var c: char; t: array[1..4] of real; begin if n > 0 then q(n - 1, x) end;
begin q(2, v[2, 3].b) end.";

#[test]
fn a_key_is_right_and_any_changed_cell_is_wrong() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    for (view, source, columns) in [
        ("blocks", LOOP, 1..4),
        ("next-use", LOOP, 3..4),
        ("postfix", LOOP, 1..2),
        ("layout", ROUTINES, 1..2),
        ("frames", ROUTINES, 1..2),
        ("scopes", ROUTINES, 1..3),
        ("calls", ROUTINES, 2..4),
        ("symbols", ROUTINES, 1..3),
    ] {
        let question = question(view, source);
        key_is_right_and_blank_is_not(question.as_ref());
        let key = question.key();
        for format in FORMATS.into_iter().cycle().take(24) {
            let [row, other] = [0; 2].map(|_| random.next_u32() as usize % key.rows.len());
            let column = columns.start + random.next_u32() as usize % columns.len();
            let mut table = key.clone();
            table.rows[row][column] = key.rows[other][column].clone();
            let is_changed = table != key && table.rows[row][column] != Cell::Empty;
            let text = written(&[table], format);
            assert!(!is_changed || !judge(question.as_ref(), &text).is_right(), "{text}");
        }
    }
}

#[test]
fn blocks_have_any_names_and_a_missed_leader_costs_once() {
    let question = question("blocks", "X := 1; WHILE X < N DO X := X * 2; Y := X");
    expect(
        question.as_ref(),
        &[
            ("Homework 3; B1: 1 -> B2; B2: (2) -> B3, B4; B3: (3)-(5) -> B2; B4: 6 -> EXIT", "right"),
            ("block,first,last,successors; 4,6,6,; 3,3,5,2; 2,2,2,4 3; 1,1,1,2", "right"),
            ("P 1 1 Q; Q 2 2 R S; R 3 5 Q; S 6 6", "right"),
            ("a: 1; b: 2; c: 3-5; d: 6; a -> b; b -> c, d; c -> b", "right"),
            ("Leaders: 1, 2, 3, 6; A: 1 -> B; B: 2 -> C (false) or D (true); C: 3-5 -> B; D: 6 -> 結束", "right"),
            ("a: 1; b: 2; c: 3-5; d: 6; a -> b, b -> c, b -> d, c -> b", "right"),
            ("A: 1 -> B; B: 2 -> C D; C: 3-5 -> B, EXIT; D: 6", "blocks-extra-edge"),
            ("A: 1 -> B; B: 2 -> D; C: 3-5 -> B; D: 6", "blocks-falls-through"),
            ("A: 1 -> B; B: 2 -> C D; C: 3-5 -> B D; D: 6", "blocks-never-falls"),
            ("A: 1 -> B; B: 2 -> C D; C: 3-4 -> E; E: 5 -> B; D: 6", "blocks-no-leader"),
            ("A: 1-2 -> C D; C: 3-5 -> A; D: 6", "blocks-target-leader"),
        ],
    );
    assert_eq!(judge(question.as_ref(), "A: 1-2 -> C D\nC: 3-5 -> A\nD: 6").score(), 0.85);
}

#[test]
fn postfix_is_free_only_in_its_spelling() {
    expect(
        question("postfix", "A - B - C * (D + 2)").as_ref(),
        &[
            ("A B - C D 2 + * -", "right"),
            ("Postfix: ab-cd2+*-", "right"),
            ("A - B - C * (D + 2); A, B, −, C, D, #2, +, ×, −", "right"),
            ("A B C D 2 + * - -", "postfix-too-late"),
            ("A B - C - D 2 + *", "postfix-too-early"),
            ("B A - C D 2 + * -", "postfix-operand-order"),
            ("A B - C (D 2 +) * -", "postfix-parentheses"),
            ("A B - C D 2 + *", "postfix-operator-count"),
        ],
    );
    let signs =
        [("X A NEG B * 2 / :=", "right"), ("X A B * 2 DIV @ =", "right"), ("X A - B * 2 DIV :=", "postfix-negation")];
    expect(question("postfix", "X := -A * B DIV 2").as_ref(), &signs);
}

#[test]
fn an_address_formula_is_multiplied_out() {
    let question = question("layout", "B : ARRAY[0..3, 1..6] OF INTEGER; B[2,5]");
    expect(
        question.as_ref(),
        &[
            ("B[i,j] = 3(6i + j - 1); B[2, 5] = 3*(2*6 + 4) = 48", "right"),
            ("B[s1][s2]: base + 18*s1 + 3*s2 - 3; B[2,5]: 48", "right"),
            ("B[i,j] = 3 x [6 x i + (j - 1)]; B[2,5] = 48", "right"),
            ("B[i,j] = 18*i + 3*j; B[2,5] = 51", "layout-lower-bound"),
            ("B[i,j] = 6*i + j - 1; B[2,5] = 16", "layout-element-size"),
            ("B[i,j] = 3*(4*(j-1) + i); B[2,5] = 54", "layout-order"),
            ("B[i,j] = 3*(5*i + j - 1); B[2,5] = 42", "layout-stride"),
            ("B[2,5] = 48", "layout-missing"),
        ],
    );
    assert_eq!(judge(question.as_ref(), "B[i,j] = 18*i + 3*j\nB[2,5] = 51").score(), 0.5);
    let at_address = checker("layout", Pascal, "A : ARRAY[1..9] OF INTEGER; A[7]", &[("base-address", "1000")]);
    expect(
        at_address.as_ref(),
        &[("A[i] = 3*i-3; A[7] = 1012", "right"), ("A[i] = 3*i-3; A[7] = 1018", "layout-hexadecimal")],
    );
    expect(self::question("layout", "A : ARRAY[l..u] OF REAL").as_ref(), &[("A[k] = (k - l) * 6", "right")]);
}

#[test]
fn code_is_run() {
    let question = question("code", "IF X > 10 THEN Z := X - Y * 3");
    key_is_right_and_blank_is_not(question.as_ref());
    let code =
        |limit, jump| format!("LDA X; COMP #{limit}; {jump} DONE; LDA Y; MUL #3; STA T1; LDA X; SUB T1; STA Z; DONE");
    expect(
        question.as_ref(),
        &[
            (&code(11, "JLT"), "right"),
            (&code(11, "JLT").replace("DONE", "END"), "right"),
            ("lda x; comp #10; jgt go; j out; go: lds y; ldt #3; mulr t,s; subr s,a; sta z; out: rsub", "right"),
            (
                "P START 1000; X WORD 1; Y RESW 1; Z RESW 1; TEN WORD 10; GO LDA TEN; COMP X; JLT IN; RSUB; IN LDA X; SUB Y; SUB Y; SUB Y; STA Z; RSUB; END GO",
                "right",
            ),
            (&code(10, "JLT"), "example-changes"),
            (&code(12, "JLT"), "example-not-stored"),
            (&code(11, "JLT").replace("#3", "3"), "code-not-immediate"),
            (&code(11, "JLT").replace("SUB T1", "SUB T2"), "code-does-not-assemble"),
            ("L LDA X; COMP X; JEQ L", "example-endless"),
        ],
    );
    assert!(question.check(&answer("LDA X\nMOVE X,Y")).is_err());

    let code = |start| {
        format!(
            "JSUB XREAD; WORD 1; WORD N; LDA #0; STA S; LDA #{start}; TOP STA I; COMP N; JGT OUT; MUL I; ADD S; STA S; LDA I; ADD #1; J TOP; OUT JSUB XWRITE; WORD 1; WORD S"
        )
    };
    expect(self::question("code", LOOP).as_ref(), &[(&code(4), "right"), (&code(3), "example-writes")]);
    let array = self::question("code", "A : ARRAY[1..5] OF INTEGER; A[J] := 7");
    expect(
        array.as_ref(),
        &[
            ("LDA J; MUL #3; RMO A,X; LDA #7; STA A-3,X", "right"),
            ("LDA J; SUB #1; RMO A,X; LDA #7; STA A,X", "example-changes"),
        ],
    );
}

#[test]
fn a_table_of_registers_is_held_against_its_own_code() {
    key_is_right_and_blank_is_not(question("registers", LOOP).as_ref());
    let table = |second: &str, held: &str| {
        format!(
            "n,instructions,A,S; 1,LDA Y,,; ,MUL #3,i1,; 2,RMO A\u{FF0C}S,,; ,LDA X,,; ,{second},{held}; 3,STA Z,Z i2,i1"
        )
    };
    expect(
        question("registers", "Z := X - Y * 3").as_ref(),
        &[
            (&table("\"SUBR S,A\"", "i2*,i1"), "right"),
            (&table("\"SUBR S,A\"", "i1,i2"), "registers-not-held"),
            (&table("\"SUBR S,A\"", ","), "registers-not-shown"),
            (&table("\"ADDR S,A\"", "i2,i1"), "example-variable"),
        ],
    );
}

#[test]
fn records_and_the_display() {
    let frames = checker("frames", Pascal, ROUTINES, &[("routine", "q")]);
    let record = |x: u32| {
        format!(
            "field,offset,bytes; PREV,0,3; NEXT,3,3; RETADR,6,3; OLD_DISPLAY,9,3; n,12,3; x,15,{x}; c,{},3; t,{},24",
            15 + x,
            18 + x
        )
    };
    expect(frames.as_ref(), &[(&record(3), "right"), (&record(6), "frames-reference")]);
    assert_eq!(judge(frames.as_ref(), &record(6).replace("; ", "\n")).score(), 0.93);

    let outline = "PROCEDURE A; PROCEDURE B; END; PROCEDURE C; END; END;";
    let calls = checker("calls", Pascal, outline, &[("sequence", "A,C,C,B")]);
    let table = |third, fourth| format!("n,stack,display; 1,A,A; 2,A C,A C; 3,A C C,{third}; 4,A C C' B,{fourth}");
    expect(
        calls.as_ref(),
        &[
            (&table("A C2", "a b"), "right"),
            (&table("A C", "A B"), "calls-activation"),
            (&table("A C#2", "A C C#2 B"), "calls-display-is-not-stack"),
        ],
    );
    let scopes = question("scopes", outline);
    expect(scopes.as_ref(), &[("name,number,level,surrounding; C,3,2,A; B,2,2,1; A,1,1,-", "right")]);
}

#[test]
fn code_may_not_go_beyond_an_array() {
    let question = question("code", "V : ARRAY[1..3] OF INTEGER; FOR I := 1 TO 3 DO V[I] := 0");
    let code = |end| {
        format!("1. LDX #0; 2. LDS #3; 3. LDT #{end}; 4. LDA #0; 5. L STA V,X; 6. ADDR S,X; 7. COMPR X,T; 8. JLT L")
    };
    expect(question.as_ref(), &[(&code(9), "right"), (&code(12), "code-stores-outside")]);
}
