//! Programs that were written for SicTools: what is accepted of them anyway, and what needs the dialect.

use pretty_assertions::assert_eq;
use sicpas_assembler::link::link;
use sicpas_assembler::object::{self, Section};
use sicpas_assembler::{Assembly, Dialect, Options, assemble_anyway};
use sicpas_base::{Diagnostic, Source};

use crate::{code, described, sections};

fn attempt(source: &str, dialect: Dialect) -> (Option<Assembly>, Vec<Diagnostic>) {
    assemble_anyway(&Source::new("t", source), Options { dialect, ..Options::default() })
}

fn messages(source: &str, dialect: Dialect) -> String {
    described(&attempt(source, dialect).1)
}

fn in_dialect(source: &str) -> Assembly {
    let (assembly, diagnostics) = attempt(source, Dialect::SicTools);
    assert!(!diagnostics.iter().any(Diagnostic::is_error), "{source}\n{}", described(&diagnostics));
    assembly.unwrap()
}

/// The object code of each line that has any, by the rules of SicTools.
fn dialect_code(source: &str) -> String {
    let assembly = in_dialect(source);
    let pieces = assembly.lines.iter().map(|line| object::hex(assembly.code(line)));
    pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" ")
}

#[test]
fn what_follows_end_belongs_to_the_first_section() {
    assert_eq!(code("P START 0\n +LDA N\n END P\nN WORD 7"), "03100004 000007");
    let object = sections("P START 0\n +LDA N\nQ CSECT\n RSUB\n END P\nN WORD 7\nR CSECT\n RSUB");
    let lengths: Vec<_> = object.iter().map(|Section { name, length, .. }| (name.as_str(), *length)).collect();
    assert_eq!(lengths, [("P", 7), ("Q", 3), ("R", 3)]);
}

#[test]
fn prose_or_another_program_after_end_is_left_out() {
    for sequel in ["Handed in on Monday", "Add two numbers", "Q START 0\n RSUB\n END"] {
        let source = format!("P START 0\n LDA #1\n END P\n{sequel}");
        assert_eq!(code(&source), "010001");
        assert!(messages(&source, Dialect::Book).starts_with("  warning 4"), "{sequel}");
    }
}

#[test]
fn a_literal_may_name_its_type() {
    let pool = |literal: &str| code(&format!(" +LDT {literal}"))[9..].to_owned();
    for word in ["=WORD 5", "=W5", "=W 5", "=W'5'", "=word 0x5"] {
        assert_eq!(pool(word), "000005", "{word}");
    }
    assert_eq!(["=B5", "=BYTE -1", "=B X'05'", "=BYTE C'AB'"].map(pool), ["05", "FF", "05", "4142"]);
    assert_eq!(pool("=FLOT 1.5"), pool("=F'1.5'"));
    assert_eq!(code("W5 EQU 9\n +LDT =W5"), "77100004 000009");
}

#[test]
fn spellings_that_can_mean_only_one_thing() {
    assert_eq!(code("P START\n BYTE -128\n WORD 17%5\nN\n EQU 4\n WORD N"), "80 000002 000004");
    for address in ["1000", "0x1000", "X'1000'", "1000H"] {
        assert_eq!(sections(&format!("P START {address}\n RSUB"))[0].start, 0x1000, "{address}");
    }
    assert!(messages(" BYTE -129", Dialect::Book).contains("does not fit"));
    assert!(messages(" WORD 1%0", Dialect::Book).starts_with("  error 1"));
}

#[test]
fn an_error_names_the_dialect_only_if_that_helps() {
    for source in ["a RESW 1\nA RESW 1", " RESW n\nn EQU 2", " LDA #1\n LDA far\n RESB 3000\nfar WORD 1"] {
        assert!(messages(source, Dialect::Book).contains("--dialect sictools"), "{source}");
    }
    assert!(!messages(" LDA nowhere", Dialect::Book).contains("--dialect"));
}

#[test]
fn names_and_columns() {
    assert_eq!(dialect_code("a WORD 1\nA WORD a\n WORD A"), "000001 000000 000003");
    assert_eq!(dialect_code("add LDA #1\nsub\n. remark\n\n J add\n J sub"), "010001 3F2FFA 3F2FFA");
    assert_eq!(dialect_code("n EQU 2  *  3  +  1\n WORD n"), "000007");
    assert_eq!(in_dialect("p START 1000\n RSUB").object[0].start, 1000);
}

#[test]
fn constants_are_filled_from_the_left() {
    assert_eq!(dialect_code(" WORD X'05'\n WORD C'ABCD'\n FLOT 1.0"), "050000 414243440000 3FF000000000");
    assert_eq!(dialect_code(" LDCH =C'A'\n LDA =5\n LDA =0x5"), "532006 032006 032003 410000 000005");
}

#[test]
fn format_3_takes_the_first_address_that_fits() {
    assert_eq!(dialect_code(" LDA #-5\n LDA 4095"), "010FFB 030FFF");
    let direct = in_dialect(" LDA far\n RESB 3000\nfar WORD 1").object.remove(0);
    assert_eq!(object::hex(&direct.text[0].bytes), "030BBB");
    assert_eq!(direct.modifications.iter().map(|it| (it.address, it.half_bytes)).collect::<Vec<_>>(), [(1, 3)]);
    assert!(link(std::slice::from_ref(&direct), Some(0x100)).is_ok());
    assert!(link(&[direct], Some(0x1000)).is_err());
    assert_eq!(dialect_code(" LDA far\n RESB 5000\nfar WORD 1"), "00138B 000001");
    for beyond in [" LDA @far\n RESB 5000\nfar WORD 1", " LDA far\n RESB 40000\nfar WORD 1", " LDA #4096", " +LDA #-1"]
    {
        assert!(messages(beyond, Dialect::SicTools).starts_with("  error 1"), "{beyond}");
    }
}

#[test]
fn symbols_from_further_down() {
    assert_eq!(dialect_code(" RESW n\nend WORD end\nn EQU m+1\nm EQU 2"), "000009");
    assert_eq!(dialect_code("size EQU last-first\nfirst WORD size\nlast EQU *"), "000003");
    for wrong in ["a EQU b\nb EQU a\n WORD a", "a EQU nowhere\n WORD a"] {
        assert!(messages(wrong, Dialect::SicTools).starts_with("  error"), "{wrong}");
    }
}

#[test]
fn a_bare_org_returns_from_a_whole_series() {
    let source = "p START 0\n WORD 1\n ORG 0xB800\ntext RESB 1\n ORG 0xC000\nkey RESB 1\n ORG\nnext WORD key";
    assert_eq!(dialect_code(source), "000001 00C000");
    assert_eq!(in_dialect(source).object[0].length, 6);
}
