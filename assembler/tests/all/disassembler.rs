use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::*;
use sicpas_assembler::assemble;
use sicpas_assembler::disassemble::disassemble;
use sicpas_assembler::link::link;
use sicpas_assembler::object::{self, Modification, Section, Sign, Text};
use sicpas_base::Source;

use crate::{isa, programs, sections, seeded};

/// What a loader makes of `program`, at two addresses if it can be moved. Each missing symbol gets its own address.
fn loaded(program: &[Section]) -> Vec<Option<Section>> {
    let mut names = sicpas_assembler::link::unresolved(program);
    names.sort_unstable();
    let stub = |name: &str| Section { name: name.to_owned(), length: 7, ..Section::default() };
    let whole: Vec<_> = program.iter().cloned().chain(names.into_iter().map(stub)).collect();
    [None, Some(0x1234)].map(|address| link(&whole, address).ok().map(|image| image.to_section())).to_vec()
}

fn assert_comes_back(program: &[Section]) {
    let disassembly = disassemble(program);
    assert_eq!(disassembly.losses, []);
    assert_eq!(loaded(&sections(&disassembly.text)), loaded(program), "{}", disassembly.text);
}

#[test]
fn assembled_programs_come_back() {
    for (_, source) in programs::sources("object") {
        assert_comes_back(&assemble(&Source::new("t", String::from_utf8_lossy(&source)), None).unwrap().object);
    }
}

#[test]
fn code_and_data_are_told_apart() {
    let source = "\
MAIN   START  0
       EXTDEF TABLE
       EXTREF PRINT
FIRST  +LDB   #COUNT
       BASE   COUNT
LOOP   LDCH   TEXT,X
       +JSUB  PRINT
       TIX    COUNT
       JLT    LOOP
       J      @EXIT
LEAVE  SHIFTL A,4
       RSUB
EXIT   WORD   LEAVE
TEXT   BYTE   C'HELLO'
TABLE  RESW   1000
COUNT  WORD   -5
       END    FIRST";
    insta::assert_snapshot!(disassemble(&sections(source)).text);
}

#[test]
fn plain_sic_stays_plain_sic() {
    let program = sections("P START 1000\nF LDA N,X\n RSUB\nN WORD 5\n END F");
    let text = disassemble(&program).text;
    assert!(text.contains("LDA     L1006,X") && !text.contains("NOBASE"), "{text}");
    assert_eq!(sections(&text), program);
}

#[test]
fn what_no_statement_can_say_is_reported() {
    let program = object::read(&Source::new("t", "HP     000000000003\nT00000003030000\nM00000103\nE000000")).unwrap();
    assert_eq!(
        sicpas_base::Message::list(disassemble(&program).losses).to_string(),
        "no statement gives the Modification record for 000001"
    );
}

/// Instructions, some of them relocated, among stray bytes and gaps.
fn program() -> impl Strategy<Value = Section> {
    let piece = (isa::instruction(), vec(any::<u8>(), 0..4), 0..12u32);
    (vec(piece, 1..40), prop_oneof![Just(0), Just(0), 0..0x9000u32]).prop_map(|(pieces, start)| {
        let mut section = Section { name: "P".to_owned(), start, entry: Some(start), ..Section::default() };
        for (instruction, stray, choice) in pieces {
            let address = start + section.length;
            let mut bytes = Vec::new();
            instruction.encode(&mut bytes);
            if choice % 2 == 0 && bytes.len() == 4 && start == 0 && instruction.opcode.mnemonic() != "RSUB" {
                let relocation = Modification { address: address + 1, half_bytes: 5, sign: Sign::Plus, symbol: None };
                section.modifications.push(relocation);
            }
            bytes.extend(stray.into_iter().filter(|_| choice < 3));
            section.length += bytes.len() as u32 + if choice == 11 { 700 } else { 0 };
            section.text.push(Text::new(address, bytes));
        }
        section
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_bytes_come_back(section in program()) {
        assert_comes_back(&object::read(&Source::new("t", &*object::write(&[section]))).unwrap());
    }
}

#[test]
fn relocation_bits_hide_no_instruction() {
    let program = "HP     000000000009\nT00000009A000000064C0000000003\nE000000";
    let disassembly = disassemble(&object::read(&Source::new("t", program)).unwrap());
    assert!(
        ["LDA     L0006", "RSUB", "WORD    L0003"].iter().all(|line| disassembly.text.contains(line)),
        "{}",
        disassembly.text
    );
    assert_eq!(disassembly.losses.len(), 1);
}
