use crate::answers::testing::{FORMATS, answer, checker, judge, key_is_right_and_blank_is_not, reason, written};
use crate::answers::{Checker, of_view};
use crate::render::Format;
use crate::samples;
use crate::session::Session;
use crate::settings::Settings;
use crate::source::{Language, Unit};
use crate::views;

const PROGRAM: &str = "\
P      START 0
FIRST  LDB   #TABLE
       BASE  TABLE
LOOP   LDA   N
      +JSUB  SUB
       STA   FAR
       ADD   TABLE,X
       LDT   #20
       TIXR  T
       JLT   LOOP
SUB    RSUB
TABLE  RESW  10
N      WORD  12
EOF    BYTE  C'OK'
DEV    BYTE  X'F1'
BUF    RESB  3000
FAR    RESW  1
       END   FIRST
";

fn of(view: &str) -> Box<dyn Checker> {
    checker(view, Language::Assembly, PROGRAM, &[])
}

/// The key as CSV, with some texts replaced.
fn changed(checker: &dyn Checker, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(written(&[checker.key()], Format::Csv), |text, (old, new)| {
        assert!(text.contains(old), "no {old} in\n{text}");
        text.replace(old, new)
    })
}

fn assert_reasons(checker: &dyn Checker, slips: &[(&str, &str, &str)]) {
    for (old, new, words) in slips {
        let reason = reason(checker, &changed(checker, &[(old, new)]));
        assert!(reason.contains(words), "{old} as {new}: {reason}");
    }
}

#[test]
fn what_a_view_writes_is_right() {
    let assembly = samples::programs().filter(|(name, _)| name.ends_with(".asm")).map(|(_, text)| text);
    for text in assembly.chain([PROGRAM]) {
        let session =
            Session::new(vec![Unit::new(Language::Assembly, sicpas_base::Source::new("p", text))], Settings::default());
        for (view, _) in super::VIEWS.iter().filter(|(view, _)| !matches!(*view, "decode" | "trace")) {
            let (checker, tables) = (of_view(view, &session).unwrap(), views::tables(view, &session).unwrap());
            for format in FORMATS {
                let text = written(&tables, format);
                assert_eq!(judge(checker.as_ref(), &text).mistake(), None, "{text}");
            }
            if !checker.key().rows.is_empty() {
                key_is_right_and_blank_is_not(checker.as_ref());
            }
        }
    }
}

#[test]
fn the_usual_slips_in_object_code_are_named() {
    assert_reasons(
        of("listing").as_ref(),
        &[
            ("032033", "032036", "next instruction"),
            ("3B2FEB", "3B2015", "two's complement"),
            ("032033", "002033", "added to the opcode"),
            ("032033", "03401E", "PC-relative addressing first"),
            ("0F4BDC", "0F2BEA", "further away"),
            ("1BA00B", "1B200B", "bit x"),
            ("750014", "750020", "decimal"),
            ("4B100018", "4B0018", "4 bytes"),
            ("B850", "00B850", "2 bytes"),
            ("B850", "B805", "first half"),
            ("00000C", "000012", "decimal"),
            ("RESW,10,", "RESW,10,000000", "no object code"),
        ],
    );
}

#[test]
fn the_usual_slips_in_locations_are_named() {
    assert_reasons(
        of("pass1").as_ref(),
        &[
            ("0039,N", "0025,N", "three bytes"),
            ("0BF7,FAR", "303F,FAR", "decimal"),
            ("003E,DEV", "003F,DEV", "each character"),
            ("003F,BUF", "0040,BUF", "two hexadecimal digits"),
            ("000A,", "0009,", "format 4"),
            ("000A,", "0010,", "after 9 come A"),
            ("0015,", "0016,", "format of `TIXR T`"),
        ],
    );
}

#[test]
fn a_mistake_that_is_carried_forward_costs_once() {
    // The listing of a program whose table has ten bytes is what a student writes who forgets to multiply.
    let slipped = PROGRAM.replace("RESW  10", "RESB  10");
    for view in ["listing", "pass1", "symbols"] {
        let (checker, own) = (of(view), checker(view, Language::Assembly, &slipped, &[]));
        let verdict = judge(checker.as_ref(), &written(&[own.key()], Format::Csv).replace("RESB,10", "RESW,10"));
        assert!(verdict.mistake().unwrap().reason.to_string().contains("three bytes"), "{view}: {verdict:?}");
        assert_eq!(verdict.wrong_parts(), 1, "{view}");
    }
    let own = checker("object", Language::Assembly, &slipped, &[]);
    assert_eq!(judge(of("object").as_ref(), &written(&[own.key()], Format::Text)).wrong_parts(), 1);
}

#[test]
fn a_listing_is_read_as_the_book_prints_it() {
    let checker = checker("listing", Language::Assembly, "P START 0\nF LDA N\n LDX #0\n RSUB\nN WORD 5\n END F\n", &[]);
    for text in [
        "Line  Loc   Source statement   Object code\n5 0000 P START 0\n10 0000 F LDA N 032006\n15 0003 LDX #0 050000\n20 0006 RSUB 4F0000\n25 0009 N WORD 5 000005\n30 END F\n",
        "0 f lda n 03 20 06 a comment\n3 ldx #0 050000\n6 rsub 4f0000\n9 n word 5 5\nc end f\n",
        "0000 032006 F LDA N\n0003 050000 LDX #0\n0006 4F0000 RSUB\n0009 000005 N WORD 5\n",
        "Line,Loc,Source statement,Object code\n5,0,P START 0,\n10,0,F LDA N,32006\n15,3,LDX #0,50000\n20,6,RSUB,4F0000\n25,9,N WORD 5,5\n",
        "0 032006\n3 050000\n6 4F0000\n9 000005\n",
    ] {
        assert_eq!(judge(checker.as_ref(), text).mistake(), None, "{text}");
        assert!(
            reason(checker.as_ref(), &text.replace("4F0000", "4C0000").replace("4f0000", "4c0000")).contains("n and i"),
            "{text}"
        );
    }
}

#[test]
fn an_object_program_is_judged_by_what_it_loads() {
    let object = of("object");
    let text = "Homework 2\nHP     000000000BFA\nt 39 6 00000c 4f4b f1\nT^000000^0A^692018 032033 4B100018\nT00000A110F4BDC1BA00B750014B8503B2FEB4F0000\nM^000007^05^+P\nE000000\nThe end\n";
    assert_eq!(judge(object.as_ref(), text).mistake(), None);
    assert_reasons(
        object.as_ref(),
        &[
            ("M^000007", "M^000006", "one byte after"),
            ("^05\n", "^06\n", "half-bytes"),
            ("M^000007^05\n", "", "+JSUB SUB"),
            ("\nE^", "\nM^000004^03\nE^", "stays the same"),
            ("^1B^", "^27^", "number of bytes"),
            ("000BFA", "000021", "length in the Header"),
            ("T^000039", "T^00001B", "wrong address"),
            ("032033", "032036", "next instruction"),
            ("E^000000\n", "", "End record"),
        ],
    );
}

#[test]
fn a_wrong_register_is_followed() {
    let program = "P START 0\n LDA #10\n ADD #6\n STA N\n LDS N\n MULR S,A\n RSUB\nN RESW 1\n END\n";
    let trace = checker("trace", Language::Assembly, program, &[("range", "1..5")]);
    assert!(judge(trace.as_ref(), "step A S\n1 A 0\n2 10 0\n3 10 0\n4 10 10\n5 100 10\n").is_right());
    for text in [
        "A = 0A\nA = 0A + 6 = 10\nS <- 10\nMULR S,A  (A) = A * S = 100",
        "step,register,value\n1,A,A\n2,A,10\n4,S,10\n5,A,100",
        "step,A,S\ninitial,0,0\n1,A,\n2,10,\n3,,\n4,,10\n5,100,",
    ] {
        assert_eq!(judge(trace.as_ref(), text).mistake(), None, "{text}");
    }
    assert!(trace.check(&answer("LDA N: 0A\nADD K: 10\nLDS N: 10\nMULR S: 100")).is_err());
    assert!(!judge(trace.as_ref(), "A = 0A\nA = 10\nT = 10\nA = 100").is_right());
    let verdict = judge(trace.as_ref(), "step,A,S\n1,A,\n2,11,\n3,,\n4,,11\n5,121,\n");
    assert_eq!((verdict.wrong_parts(), verdict.mistake().unwrap().row), (1, Some(2)));
}

#[test]
fn the_slips_in_decoding_are_named() {
    let given = [
        ("set", "PC=3000"),
        ("set", "B=6000"),
        ("set", "X=90"),
        ("set", "3030=3600"),
        ("set", "3600=103000"),
        ("set", "6390=C303"),
    ];
    assert_reasons(
        checker("decode", Language::Hex, "03C300 022030 012FFD", &given).as_ref(),
        &[("006390", "6300", "X is added"), ("103000", "3600", "indirect"), ("002FFD,002FFD", "3FFD,3FFD", "negative")],
    );
}

#[test]
fn an_expansion_may_be_assembly_with_its_own_unique_labels() {
    let program = "M MACRO &A\n$L TD =X'&A'\n JEQ $L\n MEND\n M F1\n M 05\n";
    let expansion = checker("expansion", Language::Assembly, program, &[]);
    let text = "My answer\n. M F1\n$01L TD =X'F1' wait\n JEQ $01L\n M 05\n$02L td =x'05'\n jeq $02L\n";
    assert_eq!(judge(expansion.as_ref(), text).mistake(), None);
    assert!(reason(expansion.as_ref(), &text.replace("$02", "$01")).contains("new in the next"));
    assert!(reason(expansion.as_ref(), &text.replace("'F1'", "'&A'")).contains("replaced"));
}

#[test]
fn an_answer_may_stand_below_the_blank_but_prose_is_no_answer() {
    let checker = checker("encoding", Language::Assembly, " LDA #3\n RSUB\n", &[]);
    let blank = written(&[checker.blank()], Format::Markdown);
    assert!(judge(checker.as_ref(), &format!("{blank}\n0 1 0 0 0 0 003 010003\n1 1 0 0 0 0 000 4F0000\n")).is_right());
    for text in ["I am sorry that I could not do it\n", "我不會, 對不起\n", &format!("{blank}\nSee my other file.\n")]
    {
        assert!(checker.check(&answer(text)).is_err(), "{text}");
    }
}

#[test]
fn a_location_may_follow_only_the_number_of_its_line() {
    let checker = of("pass1");
    let key = checker.key();
    let location = key.keys().position(|key| key == "location").unwrap();
    let rows = key.rows.iter().filter(|row| !row[location].to_string().is_empty());
    let text: String = rows.map(|row| format!("{} {}\n", row[0], row[location])).collect();
    assert!(judge(checker.as_ref(), &text).is_right(), "{text}");
}

#[test]
fn each_flag_may_have_a_column() {
    let checker = checker("decode", Language::Hex, "010030 000003", &[("set", "3=7")]);
    for text in [
        "Hex,n,i,x,b,p,e,Target address,Value\n010030,0,1,0,0,0,0,30,30\n000003,0,0,0,0,0,0,3,7",
        "0 1 0 0 0 0 30 30\n0 0 0 0 0 0 3 7",
    ] {
        assert_eq!(judge(checker.as_ref(), text).mistake(), None, "{text}");
    }
    assert!(reason(checker.as_ref(), "1 1 0 0 0 0 30 30\n0 0 0 0 0 0 3 7").contains("n and i"));
}

#[test]
fn sections_and_symbols_may_share_a_column() {
    let checker =
        checker("load-map", Language::Assembly, "P START 0\n EXTDEF A\n RSUB\nA WORD 1\nQ CSECT\n RSUB\n END", &[]);
    for text in
        ["Symbol,Address,Length\nP,0,6\nA,3\nQ,6,3", "P 0 6\nA 3\nQ 6 3", "symbol address length\nP 0 6\nA 3\nQ 6 3"]
    {
        assert_eq!(judge(checker.as_ref(), text).mistake(), None, "{text}");
    }
    assert!(reason(checker.as_ref(), "P 0 6\nA 3\nQ 7 3").contains("section"));
}

#[test]
fn a_cell_that_may_be_right_is_left_unread() {
    let unread = |checker: &dyn Checker, text: &str| {
        checker.check(&answer(text)).unwrap_err().diagnostics[0].message.to_string()
    };
    let listing = checker("listing", Language::Assembly, "A BYTE X'1234E5'", &[]);
    assert!(unread(listing.as_ref(), "location,object code\n0,1.23E+08").contains("rounded"));
    assert!(unread(listing.as_ref(), "label,location,my bytes\nA,0,1234E5").contains("`my bytes`"));
}

#[test]
fn a_name_or_an_introduction_costs_nothing() {
    let checker = checker("listing", Language::Assembly, "A LDA #1\n LDX #2\n RSUB", &[]);
    let is_right = |text: &str| crate::answers::judge(checker.as_ref(), &answer(text)).unwrap().is_right();
    let rows = "0 010001\n3 050002\n6 4F0000\n";
    for (above, below) in
        [("Ans: ", ""), ("答：", "謝謝老師"), ("B110001 王小明\n", ""), ("Name: Ann\nAnswer:\n", "\nB110001 Lee")]
    {
        assert!(is_right(&format!("{above}{rows}{below}")), "{above}{below}");
    }
    assert!(is_right("1. 0 010001\n2. 3 050002\n3. 6 4F0000") && is_right("① 0 010001\n② 3 050002\n③ 6 4F0000"));
    assert!(!is_right(&format!("Ans: {rows}9 032026")));
}

#[test]
fn only_the_lines_that_take_bytes_need_locations() {
    let checker = checker("pass1", Language::Assembly, "P START 100\nF LDA N\n RSUB\nN WORD 1\n END F", &[]);
    for text in ["100\n103\n106", "F LDA N  100\n  RSUB  103\nN WORD 1  106", "100: F LDA N\n103: RSUB\n106: N WORD 1"]
    {
        assert_eq!(judge(checker.as_ref(), text).mistake(), None, "{text}");
    }
}

#[test]
fn a_trace_may_start_with_the_registers_before_it() {
    let checker = checker("trace", Language::Assembly, " LDA #1\n LDX #2\nH J H", &[]);
    let in_margin = "  instruction A  X\n1 LDA #1      1\n2 LDX #2         2\n3 J H";
    assert_eq!(judge(checker.as_ref(), in_margin).mistake(), None);
    assert_eq!(judge(checker.as_ref(), "step A   X\n0    0   0\n1    1   0\n2    1   2\n3    1   2").mistake(), None);
}
