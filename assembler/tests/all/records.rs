//! Reading object programs.

use pretty_assertions::assert_eq;
use sicpas_assembler::object;
use sicpas_base::Source;

use crate::described;

fn rewritten(file: &str) -> String {
    object::write(&object::read(&Source::new("t", file)).unwrap_or_else(|errors| panic!("{}", described(&errors))))
}

#[test]
fn every_spelling_gives_the_same_program() {
    let dense = "HADD   000000000007\nDFACE  000004\nRLISTB ENDB\nT000000074B1000000000AB\nM00000105+LISTB\nM00000406-ENDB\nE000000\n";
    let spellings = [
        dense.to_owned(),
        dense.to_lowercase().replace('\n', "  \r\n\r\n. a comment\r\n"),
        "H^ADD   ^000000^000007\nD^FACE  ^000004\nR^LISTB ^ENDB  \nT^000000^07^4B100000^0000AB\nM^000001^05^+LISTB\nM^000004^06^-ENDB\nE^000000".to_owned(),
        "H^ADD^0^7^\nD^FACE^4^\nR^LISTB^ENDB^\nT^0^7^4B100000^0000AB^\nM^1^5^+^LISTB^\nM^4^6^-^ENDB^\nE^0^".to_owned(),
        "H ADD 000000 000007\nD FACE 000004\nR LISTB ENDB\nT 000000 07 4B 10 00 00 0000AB\nM 000001 05 +LISTB\nM 000004 06 - ENDB\nE 000000".to_owned(),
        dense.replace("RLISTB ", "R02LISTB 03").replace("+LISTB", "+02").replace("-ENDB", "-03"),
    ];
    for spelling in spellings {
        assert_eq!(rewritten(&spelling), dense, "{spelling}");
    }
}

#[test]
fn reference_number_1_and_relocation_bits_mean_the_section_itself() {
    assert!(rewritten("H      000000000003\nT00000003000000\nM00000006+01\nE").contains("M00000006\n"));
    let masked = rewritten("HP     000000000009\nT00000009A000000064C00003C0000\nE000000");
    assert!(masked.contains("T00000009A000000064C00003C0000\nE"), "{masked}");
    let section = &object::read(&Source::new("t", masked)).unwrap()[0];
    assert_eq!(section.all_modifications().map(|word| word.address).collect::<Vec<_>>(), [0, 6]);
}

#[test]
fn damaged_records_are_named_by_line() {
    let files = [
        "",
        "COPY START 0| RSUB",
        "T00000001FF|E",
        "HCOPY  00100000107|T00100001FF|E",
        "HP     0FFFFF000003|E",
        "HP     000000000003|T00000003O10000|T000000030100|T00000203010000|X|E000009",
        "HP     000000000003|DA     00|M00000007|M00000006*A|M00000006+02|M00000006+|E0000000",
        "HP     000000000003|HQ     000000000003|E|T00000001FF",
        "HP     000000000003|T00000003010000",
    ];
    let report = |file: &str| {
        format!("{file}\n{}", described(&object::read(&Source::new("t", &*file.replace('|', "\n"))).unwrap_err()))
    };
    insta::assert_snapshot!(files.map(report).concat());
}

#[test]
fn other_signs_for_the_caret_and_a_mask_only_where_the_fields_allow_it() {
    let read = |text: &str| object::read(&Source::new("t", text));
    let program = "H^P^000000^000006\nT^000000^06^000003^4C0000\nE^000000";
    for sign in ["∧", "ˆ", "\u{A0}"] {
        assert_eq!(read(&program.replace('^', sign)), read(program));
    }
    assert!(read(&program.replace("^000003", "^800^000003")).unwrap()[0].has_relocation_bits());
    assert!(read(&program.replace("^000003", "^000003^800")).is_err());
}
