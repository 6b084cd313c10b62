//! `asm`, `link`, `disasm` and the assembler's views. The language itself is tested in the assembler's crate.

use std::fs;

use pretty_assertions::assert_eq;

use crate::support::{Folder, files, path, sicpas};

const MAIN: &str = "MAIN START 0\n EXTREF TWICE\nGO LDA #33\n +JSUB TWICE\n WD =X'01'\nH J H\n END GO\n";
const TWICE: &str = "TWICE START 0\n MUL #2\n RSUB\n END\n";

fn sample(name: &str) -> Folder {
    Folder::new().with("p.asm", fs::read(path("samples").join(name)).unwrap())
}

#[test]
fn separate_files_are_assembled_linked_and_run() {
    let folder = Folder::new().with("main.asm", MAIN).with("twice.asm", TWICE.replace(" END", " EXTDEF TWICE\n END"));
    folder.sicpas("asm main.asm -o main.obj").ok();
    folder.sicpas("asm twice.asm -o twice.obj").ok();
    assert_eq!(
        folder.sicpas("link main.obj twice.obj --load-address 4000").ok(),
        "HMAIN  004000000014\nT004000140100214B10400EDF20033F2FFD012100024F0000\nE004000\n"
    );
    folder.sicpas("link twice.obj main.asm -o whole.obj").ok();
    assert_eq!(folder.sicpas("run whole.obj --load-address 777").ok(), "B");
}

#[test]
fn a_library_without_an_entry_point_does_not_take_the_start() {
    assert_eq!(Folder::new().with("a.asm", MAIN).with("b.asm", TWICE).sicpas("run a.asm b.asm").ok(), "B");
}

#[test]
fn a_relocated_program_behaves_the_same() {
    for (name, input) in [("copy.asm", "one\ntwo"), ("sections.asm", "3 9 4"), ("macros.asm", "")] {
        let folder = sample(name);
        let expected = folder.feed("run p.asm", input).ok();
        for address in ["1", "FFF", "8003", "C0FFE"] {
            assert_eq!(folder.feed(&format!("run p.asm --load-address {address}"), input).ok(), expected);
        }
    }
}

#[test]
fn disassembled_samples_assemble_to_the_same_program() {
    for source in [files("samples", "asm"), files("samples", "pas")].concat() {
        let folder = Folder::new();
        let command = if source.extension().unwrap() == "asm" { "link" } else { "compile -O2" };
        folder.sicpas(&format!("{command} '{}' -o p.obj", source.display())).ok();
        folder.sicpas("disasm p.obj -o again.asm").ok();
        assert_eq!(folder.sicpas("link again.asm").ok(), folder.read("p.obj"), "{source:?}");
    }
}

#[test]
fn text_and_standard_input_are_in_the_commands_own_language() {
    let records = sicpas("asm -e ' RSUB' --machine xe").ok();
    assert_eq!(records, "H      000000000003\nT000000034F0000\nE000000\n");
    assert!(Folder::new().feed("disasm -", records).ok().contains("RSUB"));
}

#[test]
fn errors_leave_an_earlier_output_alone() {
    let folder = Folder::new().with("p.asm", "M MACRO &A\n LDA &A\n MEND\n M NOWHERE\n JNE 0").with("p.obj", "old");
    let errors = folder.sicpas("asm p.asm -o p.obj").failed(1);
    for part in ["p.asm:4:2", "`LDA NOWHERE` from line 2", "p.asm:5:2", "JLT and then JGT"] {
        assert!(errors.contains(part), "{errors}");
    }
    assert_eq!(folder.read("p.obj"), "old");
    assert!(folder.sicpas("disasm p.obj").failed(1).contains("p.obj:1"));
}

#[test]
fn the_wrong_kind_of_file_is_wrong_usage() {
    let folder = Folder::new().with("p.pas", "x := 1").with("p.asm", TWICE).with("p.obj", "");
    for command in ["asm p.pas", "disasm p.asm", "link p.pas", "asm p.asm -o q.pas", "link p.obj --machine xe"] {
        folder.sicpas(command).failed(2);
    }
}

#[test]
fn views() {
    let source = "\
P     START  0
      EXTDEF FAR
      EXTREF OUT
TWICE MACRO  &OP
$L    &OP    =C'AB',X
      MEND
GO    TWICE  LDCH
      BASE   FAR
      STA    FAR+3   . by the base
     +JSUB   OUT
      SHIFTL A,2
      J      @GO
      LTORG
      USE    BIG
      RESB   4000
FAR   RESW   2
SIZE  EQU    *-FAR
OUT   CSECT
      RSUB
      END    GO";
    let folder = Folder::new().with("p.asm", source);
    let views = ["expansion", "listing", "encoding", "symbols", "literals", "sections", "load-map --load-address 4000"];
    insta::assert_snapshot!(views.map(|view| folder.sicpas(&format!("show {view} p.asm")).ok()).join("\n"));
}

#[test]
fn compiled_pascal_has_the_same_views() {
    let shown = |view: &str| sicpas(&format!("show {view} -e 'read(X); X := X + 70000' -f csv")).ok();
    assert!(shown("listing").contains("+ADD,#70000,19111170,"));
    assert!(shown("encoding").contains("+ADD #70000,4,18,0,1,0,0,0,1,11170"));
    assert!(shown("symbols --labels").contains("XREAD,,external"));
    assert!(shown("load-map").contains("XREAD,"));
}

#[test]
fn an_import_is_not_bound_to_another_name_that_starts_alike() {
    let library = TWICE.replace("TWICE", "PRINTNL");
    let with_import = |name| Folder::new().with("main.asm", MAIN.replace("TWICE", name)).with("lib.asm", &library);
    assert!(with_import("PRINTNUM").sicpas("run main.asm lib.asm").failed(1).contains("would take `PRINTNL` for it"));
    assert_eq!(with_import("PRINTN").sicpas("run main.asm lib.asm").ok(), "B");
}
