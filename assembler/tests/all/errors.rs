//! What is said about each kind of mistake. In a source here, `|` ends a line.

use sicpas_assembler::{assemble, assemble_anyway};
use sicpas_base::Source;

use crate::described;

fn report(sources: &[&str]) -> String {
    let findings = |source: &&str| {
        let (_, diagnostics) = assemble_anyway(&Source::new("t", &*source.replace('|', "\n")), Default::default());
        assert!(!diagnostics.is_empty(), "{source}");
        format!("{source}\n{}", described(&diagnostics))
    };
    sources.iter().map(findings).collect()
}

#[test]
fn lines() {
    insta::assert_snapshot!(report(&[
        ". nothing",
        "L JNE L",
        "JMP TOP|TOP RSUB",
        "TOP RSBU| J TOP",
        "\tTOP\tCLAER\tA|\t\tJ\tTOP",
        "RSBU| RSUB",
        " HERE",
        " LDA#1| + LDA 1| +WORD 1| +CLEAR A",
        "LOOP: J LOOP",
        "000A FIRST STL RETADR 17202D",
        " IF (1 EQ 1)",
        " STA",
        "T LDA T +3",
        " RSUB| END|The end",
        " RSUB|P START 0",
        "P START 10G0",
    ]));
}

#[test]
fn operands() {
    insta::assert_snapshot!(report(&[
        " LDA #-1",
        " LDA #4096| +LDA #1048576| LDA 5000",
        "T +LDA T-3,X",
        " STA #5",
        " LDA 1,S| LDA #1,X| LDA S| LDA # 5| LDA #[1]",
        " ADDR A| ADDR A,#1| SHIFTL A,17| SVC 16",
        " LDA F00| LDA 1F| LDA #1.5| LDA #'A'| LDA =WORD",
        " LDA #2\u{2013}1| LDA #(1| LDA #1/0",
        "A WORD A*2| WORD -A| WORD 16777216| WORD C'FOUR'| BYTE 256| BYTE A| WORD 1,,2",
        " BYTE C''| BYTE C'it's'| BYTE C'open| BYTE C\"\\q\"| FLOT one| FLOT 1E400",
        " BASE A|A LDA Z| RESB 5000|Z RSUB",
        " BASE NOWHERE| LDA Z| RESB 5000|Z RSUB",
    ]));
}

#[test]
fn directives() {
    insta::assert_snapshot!(report(&[
        "N WORD 3| RESW N| RESB -1| RESB LATER|LATER EQU 1",
        "A EQU B| WORD A+A|C EQU A| EQU 1",
        "a RSUB|A RSUB",
        " ORG| USE B|B RESB 1| USE| ORG B|A RESB B-A",
        "P START 1000| ORG 1000",
        "P START 7FFE| J NEXT|NEXT RSUB",
        " LDA Z| RESW 99999999999|Z CLEAR A",
        " RSUB| END 500",
        "P START 0|A RSUB|Q CSECT|B J A| +J P| CSECT",
        "P START 0| RSUB|Q CSECT|B RSUB| END B",
        "P START 0| EXTREF A,B| EXTDEF B,N|A RSUB|C EQU B|N EQU 5",
        "P START 0| EXTREF PRINTLINE,PRINTLIST|P CSECT",
    ]));
}

#[test]
fn macros() {
    insta::assert_snapshot!(report(&[
        "M MACRO &A| LDA &A| LDX &B| MEND| M NOWHERE",
        "M MACRO|L RSUB| MEND| M| M",
        "M MACRO &A| MEND| M 1,2| M B=1",
        "M MACRO A| MEND|N MACRO &A,&A| MEND| MACRO| MEND|ADD MACRO| MEND| MEND",
        "M MACRO| RSUB| END",
        "M MACRO| ELSE| ENDW| IF (1)| MEND| M",
        "M MACRO &A| IF (&A GT 1)| ENDIF| MEND| M SIZE",
        "M MACRO &A| IF (&A = 1)| ENDIF| MEND|N MACRO| IF (&Z EQ 1)| ENDIF| MEND| M 1| N",
        "SWAP MACRO| MEND| SWOP",
    ]));
}

#[test]
fn brackets_nest_up_to_the_limit() {
    let assembles = |depth| {
        assemble(&Source::new("t", &*format!(" WORD {}1{}", "(".repeat(depth), ")".repeat(depth))), None).is_ok()
    };
    let thread = std::thread::Builder::new().stack_size(64 << 20).spawn(move || [1000, 1001, 100_000].map(assembles));
    assert_eq!(thread.unwrap().join().unwrap(), [true, false, false]);
}

#[test]
fn slips_that_would_assemble() {
    insta::assert_snapshot!(report(&[
        "T LDA T.X",
        "T LDA T X",
        "T LDA T x  the next entry",
        "T LDA T ，X",
        "T LDA T，X",
        "T LDA\u{200B} T",
        "F RSUB|T WORD T  -  F",
        "F RSUB|T WORD T – F",
        "T LDA T +3,X . a field",
        "T LDA T -the rest",
        " WORD 1 2 3",
        " LDCH =65",
        " WD =1",
        " WD OUT|OUT WORD 1",
        " COMP =C'A'",
    ]));
}

#[test]
fn comments_are_not_taken_for_slips() {
    for line in ["LDA T X is kept", "LDA T . X", "LDA T,X X", "LDA T  - total", "WORD 16    0x10", "LDCH =0"] {
        let (_, diagnostics) = assemble_anyway(&Source::new("t", &*format!("T {line}")), Default::default());
        assert!(
            diagnostics.iter().all(|it| !it.message.to_string().contains("comment") && !it.message.to_string().contains("first byte")),
            "{line}"
        );
    }
}

#[test]
fn slips_in_macros() {
    insta::assert_snapshot!(report(&[
        "M MACRO &A|&N SET &A +1|&K SET &A  *  &N|&L SET 1  - the counter| WORD &N| MEND| M 5",
        "M MACRO &A| IF (&A EQ 1) && (&A EQ 2)| ELSE IF (&A EQ 2)| ENDIF| IF (1)| ELSE if not| ENDIF| MEND| M 5",
        "M MACRO &A = 5| MEND|N MACRO &A &B| MEND|O MACRO &A  &A is a number| MEND| RSUB",
        "M MACRO &LEN=1,&DEV=2| WORD &LEN| MEND| M LEN = 8| M LEN=8 DEV=6| M LEN=8,6| M 8 6| M 8,6 +1| M 8   eight",
        "M MACRO &ID| LDA B&ID.1| MEND|N MACRO &ID| BYTE C'&ID1'| LDA B&ID1| MEND|B N A",
        "M MACRO &D|N MACRO &D| MEND| MEND| M F1",
        "M MACRO| WHILE (&I LT 3)|&I SET &I| ST 1| ENDW| MEND| M",
        "// my program|# LDA 1|K = 5| LOOP",
    ]));
}
