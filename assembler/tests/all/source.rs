//! The language of operands and directives, beyond what the whole programs show.

use pretty_assertions::assert_eq;
use proptest::prelude::*;
use sicpas_assembler::{Machine, assemble, object, outline};
use sicpas_base::Source;

use crate::{code, programs, sections, seeded};

#[test]
fn numbers_and_constants_of_sictools() {
    assert_eq!(code(" WORD 0b101,0o17,0x1f\n BYTE 7,C'a',x'0aFf'"), "00000500000F00001F 07610AFF");
    assert_eq!(code(r#" BYTE C"a\n\"; \x41\\" it's a comment"#), "610A223B20415C");
    assert_eq!(code(" FLOT 1.0,-0.375 . two\n FLOT F'10'"), "401800000000BFFC00000000 404A00000000");
    assert_eq!(code(" LDF =F'1e1'\n RESF 2"), "73200C 404A00000000");
    assert_eq!(code("loop\n J LOOP"), "3C0000");
}

#[test]
fn blanks_from_a_word_processor_separate_fields() {
    assert_eq!(code("A\u{A0}\u{A0}LDA\u{3000}#1\u{A0}one\n ADDR A,\u{A0}S\n\x1Ajunk"), "010001 9004");
}

#[test]
fn the_words_of_conditional_expansion_are_labels_outside_macros() {
    assert_eq!(code("J ELSE\nELSE J WHILE\nWHILE J SET\nSET RESW 1"), "3C0003 3C0006 3C0009");
}

#[test]
fn the_machine_can_be_forced() {
    let assembled = |machine| object::write(&assemble(&Source::new("t", "A LDA A"), machine).unwrap().object);
    assert!(assembled(None).contains("T00000003000000"));
    assert!(assembled(Some(Machine::Xe)).contains("T00000003032FFD"));
    assert_eq!(assemble(&Source::new("t", " LDA #1\n CLEAR A\n BASE 0"), Some(Machine::Sic)).unwrap_err().len(), 3);
}

#[test]
fn an_equ_across_blocks_waits_for_their_addresses() {
    let source = "A RESB 4\n USE TWO\nB RESB 1\nD EQU B-A\nE EQU D*2\n USE\n WORD D,E";
    assert_eq!(code(source), "00000A000014");
}

#[test]
fn a_literal_used_after_its_pool_gets_a_new_entry() {
    assert_eq!(code(" LDA =X'0a'\n LDX =x'0A'\n LTORG\n LDA =X'0A',X"), "000006 040006 0A 00800A 0A");
}

#[test]
fn an_absolute_section_still_asks_for_its_external_symbols() {
    let records = object::write(&sections("P START 1000\n EXTREF Q\n +J Q\n WORD *\nQ CSECT\n WORD *"));
    let modifications: Vec<_> = records.lines().filter(|record| record.starts_with('M')).collect();
    assert_eq!(modifications, ["M00100105+Q", "M00000006+Q"]);
}

#[test]
fn an_outline_has_the_fields_of_every_line() {
    let source = "M MACRO &A\n IF (&A EQ 1) why\n ENDIF\n MEND\n\nL M 1 ;go\n RSBU";
    let fields = |parts: &sicpas_assembler::Parts| {
        [parts.label, parts.operation, parts.operand, parts.comment].map(String::from_utf8_lossy).join("|")
    };
    let lines: Vec<_> = outline(&Source::new("t", source)).iter().map(fields).collect();
    assert_eq!(lines, ["M|MACRO|&A|", "|IF|(&A EQ 1)|why", "|ENDIF||", "|MEND||", "|||", "L|M|1|;go", "|RSBU||"]);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_damaged_source_is_assembled_or_refused_on_one_of_its_lines(
        choice: prop::sample::Index,
        edits in prop::collection::vec((any::<prop::sample::Index>(), "[-+*/()#@=,'&$. \n0-9A-Z\u{2019}]{0,3}"), 1..6),
    ) {
        let mut sources = programs::sources("object");
        let mut source = sources.swap_remove(choice.index(sources.len())).1;
        for (place, text) in edits {
            let place = place.index(source.len());
            source.splice(place..=place, text.bytes());
        }
        let lines = source.split(|&byte| byte == b'\n').count() as u32;
        match assemble(&Source::new("t", String::from_utf8_lossy(&source)), None) {
            Ok(assembly) => prop_assert!(object::read(&Source::new("t", &*object::write(&assembly.object))).is_ok()),
            Err(errors) => prop_assert!(errors.iter().all(|error| (1..=lines).contains(&error.excerpt.as_ref().unwrap().line))),
        }
    }
}
