//! The one-pass and multi-pass assemblers, and relocation bits, each held against the two-pass assembler.

use std::collections::BTreeMap;

use pretty_assertions::assert_eq;
use proptest::prelude::*;
use sicpas_assembler::link::{Problem, link};
use sicpas_assembler::object::{self, Section};
use sicpas_assembler::{Assembly, Dialect, Machine, Options, Passes, assemble_anyway};
use sicpas_base::Source;

use crate::programs::sources;
use crate::{described, seeded};

const ONE: Options = Options { machine: None, passes: Passes::One, relocation_bits: false, dialect: Dialect::Book };
const TWO: Options = Options { passes: Passes::Two, ..ONE };
const MULTI: Options = Options { passes: Passes::Multi, ..ONE };
const BITS: Options = Options { relocation_bits: true, ..TWO };

/// Assembles a source in which `|` ends a line, or describes its errors.
fn assembled(source: &str, options: Options) -> Result<Assembly, String> {
    let (assembly, diagnostics) = assemble_anyway(&Source::new("t", &*source.replace('|', "\n")), options);
    assembly.filter(|_| diagnostics.iter().all(|it| !it.is_error())).ok_or_else(|| described(&diagnostics))
}

fn carets(source: &str, options: Options) -> Vec<String> {
    assembled(source, options).unwrap().records(0).iter().map(|record| record.with_carets()).collect()
}

/// The entry point and the bytes of a program, once it has been written, read back and loaded.
fn loaded(sections: &[Section], address: Option<u32>) -> Option<(u32, BTreeMap<u32, u8>)> {
    let image = link(&object::read(&Source::new("t", object::write(sections))).unwrap(), address).ok()?;
    let bytes = image.segments().flat_map(|(start, bytes)| (start..).zip(bytes.iter().copied()));
    Some((image.entry, bytes.collect()))
}

fn assert_same_in_one_pass(source: &str) {
    match (assembled(source, ONE), assembled(source, TWO)) {
        (Ok(one), Ok(two)) => {
            assert_eq!(
                one.object.iter().map(|it| it.length).collect::<Vec<_>>(),
                two.object.iter().map(|it| it.length).collect::<Vec<_>>()
            );
            assert_eq!(one.object[0].definitions, two.object[0].definitions, "{source}");
            for address in [None, Some(0x4321)] {
                assert_eq!(loaded(&one.object, address), loaded(&two.object, address), "{source}");
            }
        }
        // The dialect goes only with two passes.
        (one, two) => {
            let note = "    if the program was written for SicTools, use `--dialect sictools`\n";
            assert_eq!(one.err(), two.err().map(|errors| errors.replace(note, "")), "{source}");
        }
    }
}

#[test]
fn each_forward_reference_gets_a_record_when_its_symbol_is_defined() {
    let source = "P START 1000|GO JEQ OUT| STCH BUF,X| J OUT|OUT RSUB|BUF RESB 1| END GO";
    let expected = [
        "H^P     ^001000^00000D",
        "T^001000^09^300000^548000^3C0000",
        "T^001001^02^1009",
        "T^001007^02^1009",
        "T^001009^03^4C0000",
        "T^001004^02^900C",
        "E^001000",
    ];
    assert_eq!(carets(source, ONE), expected);
}

#[test]
fn a_field_waits_for_all_its_symbols_and_then_for_the_base() {
    let source = " BASE FAR| LDA NEAR| LDA MID|NEAR WORD FAR-MID| RESB 3000|MID WORD 1|FAR EQU MID-6";
    let assembly = assembled(source, ONE).unwrap();
    let lists: Vec<_> =
        assembly.forward_references.iter().map(|it| (&*it.name, it.field, it.since, it.until)).collect();
    let expected = [
        ("FAR", None, 0, Some(6)),
        ("NEAR", Some(1), 1, Some(3)),
        ("MID", Some(4), 2, Some(5)),
        ("FAR", Some(6), 3, Some(6)),
        ("MID", Some(6), 3, Some(5)),
        ("FAR", Some(4), 5, Some(6)),
    ];
    assert_eq!(lists, expected);
    assert_same_in_one_pass(source);
}

#[test]
fn one_pass_loads_as_two_do_and_finds_the_same_errors() {
    for (path, source) in [sources("object"), sources("typed"), sources("errors")].concat() {
        let source = String::from_utf8_lossy(&source);
        if path.ends_with("use_blocks.asm") {
            assert!(assembled(&source, ONE).unwrap_err().contains("cannot place program blocks"));
        } else {
            assert_same_in_one_pass(&source);
        }
    }
    assert_same_in_one_pass("P START 0| J P| SHIFTL A,N| SVC N| LDA =Q| BYTE N,C'Q'|N EQU 3|Q LTORG");
}

#[test]
fn a_definition_sets_off_those_that_wait_for_it() {
    let source = "HALF EQU SIZE/2|SIZE EQU LAST-AREA|PREV EQU AREA-1| RESB 52|AREA RESB 4096|LAST EQU *";
    let assembly = assembled(source, MULTI).unwrap();
    let name = |definition: usize| &*assembly.dependencies.definitions[definition].name;
    let counts: Vec<_> =
        assembly.dependencies.countdowns.iter().map(|it| (it.line, name(it.definition), it.undefined)).collect();
    let expected = [
        (0, "HALF", 1),
        (1, "SIZE", 2),
        (2, "PREV", 1),
        (4, "SIZE", 1),
        (4, "PREV", 0),
        (5, "SIZE", 0),
        (5, "HALF", 0),
    ];
    assert_eq!(counts, expected);
    assert_eq!(["HALF", "SIZE", "PREV"].map(|name| assembly.sections[0].symbol(name).unwrap().value), [2048, 4096, 51]);
}

#[test]
fn a_waiting_definition_keeps_its_own_location_and_block() {
    let source = "P START 100|SIZE EQU LAST-*|NEXT EQU DATA+3| WORD SIZE,NEXT| USE D|DATA RESW 2| USE|LAST RSUB";
    assert_eq!(carets(source, MULTI)[1], "T^000100^06^00000600010C");
}

#[test]
fn a_long_chain_needs_no_stack() {
    let chain: String = (0..20_000).map(|link| format!("S{link} EQU S{}+1|", link + 1)).collect();
    let assembly = assembled(&format!("{chain}S20000 EQU 0"), MULTI).unwrap();
    assert_eq!(assembly.sections[0].symbol("S0").unwrap().value, 20_000);
    assert_eq!(assembled(&format!("{chain}S20000 EQU S0"), MULTI).unwrap_err().matches("error").count(), 1);
}

#[test]
fn mistakes() {
    let cases = [
        ("A EQU B|B EQU A+C|C EQU 1|D EQU A|E EQU E| LDA D", MULTI),
        ("A EQU B+1|B EQU LENGHT|LENGTH WORD 1", MULTI),
        ("N EQU M| RESB N|M EQU 2", MULTI),
        ("A EQU B*2|B WORD 0", MULTI),
        ("A EQU B|A WORD 0|B EQU 1", MULTI),
        ("A EQU B|B EQU 1", TWO),
        ("P START 100| RSUB", BITS),
        (" LDA #1", BITS),
    ];
    let described = cases.map(|(source, options)| format!("{source}\n{}", assembled(source, options).unwrap_err()));
    insta::assert_snapshot!(described.join("\n"));
}

#[test]
fn an_address_after_a_byte_starts_a_record_with_bits_of_its_own() {
    let source = "P START 0|GO LDA N| RSUB|C BYTE X'F1'|N WORD 9| STA N| WORD 1,C| END GO";
    let expected = ["T^000000^0A^800^000007^4C0000^F1^000009", "T^00000A^09^A00^0C0007^000001000006"];
    assert_eq!(carets(source, BITS)[1..3], expected);
    let object = assembled(source, BITS).unwrap().object;
    assert_eq!(link(&object, Some(0x7FF0)).unwrap_err()[0].problem, Problem::TooHighForSic(0x8003));
}

/// Twelve statements, labelled L0 to L11, whose operands name each other.
fn program(statements: &'static [&'static str]) -> impl Strategy<Value = String> {
    let line = (prop::sample::select(statements), 0..12, 0..12);
    prop::collection::vec(line, 12).prop_map(|lines| {
        let spelt = |(label, (statement, first, second)): (usize, (&str, i32, i32))| {
            format!("L{label} {}|", statement.replace('p', &format!("L{first}")).replace('q', &format!("L{second}")))
        };
        lines.into_iter().enumerate().map(spelt).collect()
    })
}

const SIC: &[&str] = &[
    "LDA p",
    "STCH p,X",
    "J p+3",
    "RSUB",
    "LDA 100",
    "WORD p",
    "WORD p-q",
    "WORD 1,p,2,3,q,4,5,6,7,8,p,q",
    "BYTE X'F1'",
    "BYTE C'AB'",
    "RESB 1",
    "LDA =p",
    "TD =X'05'",
    "LTORG",
];
const XE: &[&str] = &[
    "LDA p",
    "LDB #p",
    "J @p",
    "+JSUB p",
    "+STA p,X",
    "+LDT #p-q",
    "CLEAR A",
    "WORD p,q",
    "BASE p",
    "BASE p",
    "NOBASE",
    "RESB 1100",
    "LDA =5",
    "LDA =*",
    "LTORG",
];

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_program_is_the_same_in_one_pass(source in prop_oneof![program(SIC), program(XE)]) {
        assert_same_in_one_pass(&source);
    }

    #[test]
    fn relocation_bits_give_what_assembling_at_the_load_address_would(source in program(SIC), address in 1..0x7000_u32) {
        let there = assembled(&format!("P START {address:X}|{source}"), Options { machine: Some(Machine::Sic), ..TWO });
        if let Ok(there) = there {
            let movable = assembled(&format!("P START 0|{source}"), BITS).unwrap();
            prop_assert!(movable.object[0].modifications.is_empty());
            prop_assert_eq!(loaded(&movable.object, Some(address)).unwrap(), loaded(&there.object, None).unwrap());
        }
    }

    #[test]
    fn definitions_may_come_in_any_order(order in Just((0..6).collect::<Vec<usize>>()).prop_shuffle()) {
        let lines = ["A EQU 7", "B EQU A*A", "C EQU B-A", "D EQU C/A+B", "E EQU D+D-C", "F EQU E+A+X'10'"];
        let words = " WORD A,B,C,D,E,F";
        let shuffled: Vec<_> = order.into_iter().map(|line| lines[line]).collect();
        let in_order = carets(&format!("{}|{words}", lines.join("|")), TWO);
        prop_assert_eq!(carets(&format!("{}|{words}", shuffled.join("|")), MULTI), in_order);
    }
}
