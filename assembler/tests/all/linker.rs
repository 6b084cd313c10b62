use pretty_assertions::assert_eq;
use proptest::prelude::*;
use sicpas_assembler::link::{LinkError, Problem, link, unresolved};
use sicpas_assembler::object::{self, Section};
use sicpas_base::Source;

use crate::{sections, seeded};

/// The same four expressions in two sections, where different terms are local.
const TWO_VIEWS: &str = "\
ONE    START  0
       EXTDEF A,ENDA
       EXTREF B,ENDB
GO     +LDA   B+4
A      RESB   16
ENDA   WORD   ENDA-A+B,ENDB-B-10,B-A,A-ENDB
TWO    CSECT
       EXTDEF B,ENDB
       EXTREF A,ENDA
B      RESB   6
ENDB   WORD   ENDA-A+B,ENDB-B-10,B-A,A-ENDB
       END    GO";

#[test]
fn each_section_follows_the_one_before() {
    let image = link(&sections(TWO_VIEWS), Some(0x4000)).unwrap();
    let addresses = ["ONE", "A", "ENDA", "TWO", "ENDB"].map(|name| image.address_of(name).unwrap());
    assert_eq!(addresses, [0x4000, 0x4004, 0x4014, 0x4020, 0x4026]);
    let words = "004030FFFFFC00001CFFFFDE".to_owned();
    let segments: Vec<_> = image.segments().map(|(address, bytes)| (address, object::hex(bytes))).collect();
    assert_eq!(segments, [(0x4000, "03104024".to_owned()), (0x4014, words.clone()), (0x4026, words)]);
    assert_eq!(image.entry, 0x4000);
}

#[test]
fn the_last_end_record_with_an_address_gives_the_entry() {
    let program = [sections("A START 0\n CLEAR A"), sections("B START 0\n CLEAR A\nGO RSUB\n END GO")].concat();
    assert_eq!(link(&program, None).unwrap().entry, 4);
}

#[test]
fn sections_go_on_after_an_absolute_one() {
    let program = sections("P START 1000\n EXTREF Q\n +J Q\nQ CSECT\n RSUB");
    assert_eq!(
        link(&program, None).unwrap().to_section().to_string(),
        "HP     001000000007\nT001000073F1010044F0000\nE001000\n"
    );
}

#[test]
fn what_cannot_be_linked_is_named() {
    let problems = |sources: &[&str], address| {
        let program: Vec<Section> = sources.iter().flat_map(|source| sections(source)).collect();
        link(&program, address)
            .unwrap_err()
            .into_iter()
            .map(|LinkError { section, problem }| (section, problem))
            .collect::<Vec<_>>()
    };
    let user = "P START 0\n EXTREF Q,UNUSED\n +J Q\n +J Q";
    assert_eq!(unresolved(&sections(user)), ["Q", "UNUSED"]);
    assert_eq!(problems(&[user], None), [(0, Problem::Undefined("Q".into()))]);
    assert_eq!(problems(&["P START 0\n FIX"; 2], None), [(1, Problem::Duplicate("P".into(), 0))]);
    assert_eq!(problems(&[" RSUB"], Some(3)), [(0, Problem::Immovable(0))]);
    assert_eq!(problems(&[" START 10\n RSUB", " START 12\n RSUB"], None), [(1, Problem::Overlap(0))]);
    assert_eq!(problems(&[" CLEAR A"], Some(0xFFFFF)), [(0, Problem::TooLarge(0x100001))]);
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn a_linked_program_can_be_moved_like_its_sections(address in 1..0xF0000u32) {
        let program = sections(TWO_VIEWS);
        let linked = object::read(&Source::new("t", &*link(&program, None).unwrap().to_section().to_string())).unwrap();
        let moved = |sections| link(sections, Some(address)).unwrap().to_section();
        prop_assert_eq!(moved(&linked), moved(&program));
    }
}
