//! The working for chapters 1 to 4: decoding, the three assemblers, the loader and the macro processor.

use pretty_assertions::assert_eq;

use crate::support::{Folder, sicpas};

/// Some columns of the first table that a command shows, with a blank between cells.
fn columns(folder: &Folder, command: &str, names: &[&str]) -> Vec<String> {
    let json: serde_json::Value = serde_json::from_str(&folder.sicpas(&format!("{command} -f json")).ok()).unwrap();
    let cell = |cell: &serde_json::Value| match cell {
        serde_json::Value::Null => "_".to_owned(),
        serde_json::Value::String(text) => text.clone(),
        number => number.to_string(),
    };
    let row = |row: &serde_json::Value| names.iter().map(|&name| cell(&row[name])).collect::<Vec<_>>().join(" ");
    json["tables"][0]["rows"].as_array().unwrap().iter().map(row).collect()
}

fn with_lines(name: &str, lines: &str) -> Folder {
    Folder::new().with(name, lines.replace('|', "\n"))
}

#[test]
fn decoding_finds_target_and_operand() {
    let command = "show decode -e '032FFD 53C002 02 00 10, 0x01100FFF 008010 3E0010 B410 034100' \
        --set PC=13 --set b=0x10 --set X=1 --set 10=000013 --set 13=ABCDEF";
    let expected = [
        "110010 000010 000013",
        "111100 000013 AB",
        "100000 000010 ABCDEF",
        "010001 000FFF 000FFF",
        "001000 000011 0013AB",
        "100000 000010 _",
        "_ _ _",
        "110100 000110 _",
    ];
    assert_eq!(columns(&Folder::new(), command, &["flags", "target", "value"]), expected);
    assert!(sicpas("show decode -e 032600").ok().contains("PC is not given"));
}

#[test]
fn what_cannot_be_decoded_is_pointed_at() {
    for (text, place) in [("B410 03260", "1:6"), ("B410 0310C3", "1:6"), ("4F0000\n 036000", "2:2"), ("é", "1:1")] {
        assert!(sicpas(&format!("show decode -e '{text}'")).failed(1).contains(&format!("<text>:{place}")), "{text}");
    }
    for given in ["A=1", "B=1000000", "FFFFF=0", "PC=-1", "Q=0"] {
        sicpas(&format!("show decode -e B410 --set {given}")).failed(2);
    }
}

#[test]
fn optab_has_every_instruction_or_those_of_a_program() {
    assert_eq!(columns(&Folder::new(), "show optab", &["mnemonic"]).len(), 59);
    let used = columns(&Folder::new(), "show optab -e ' tixr T\nADD +JSUB L'", &["mnemonic", "format", "opcode"]);
    assert_eq!(used, ["JSUB 3/4 48", "TIXR 2 B8"]);
}

#[test]
fn pass_1_counts_each_block_from_0_and_minds_no_undefined_operand() {
    let folder = with_lines("p.asm", "P START 100| LDA NOWHERE| USE D|B RESB 4096| USE| +LDA =C'EOF'");
    let expected = ["0100 _", "0100 3", "0000 _", "0000 4096", "0103 _", "0103 4", "0107 3"];
    assert_eq!(columns(&folder, "show pass1 p.asm", &["location", "bytes"]), expected);
}

#[test]
fn every_way_of_assembling_runs_alike() {
    let folder = Folder::new();
    for sample in ["copy", "macros"] {
        let run = |options: &str| folder.feed(&format!("run samples/{sample}.asm {options}"), "3 9 4").ok();
        assert_eq!(run("--passes one --load-address 777"), run(""));
        assert_eq!(run("--passes multi"), run(""));
        folder.sicpas(&format!("asm samples/{sample}.asm --passes one --carets -o p.obj")).ok();
        assert_eq!(folder.feed("run p.obj", "3 9 4").ok(), run(""));
    }
}

#[test]
fn relocation_bits_move_a_plain_sic_program() {
    let folder = with_lines("p.asm", "P START 0|GO LDCH C| WD D|H J H|C BYTE C'k'|D BYTE 1| END GO");
    folder.sicpas("asm p.asm --relocation-bits -o p.obj").ok();
    assert_eq!(folder.sicpas("run p.obj --load-address 1234").ok(), "k");
    let rows = columns(&folder, "show relocation p.obj --load-address 1234", &["address", "old", "new"]);
    assert_eq!(rows, ["1234 500009 50123D", "1237 DC000A DC123E", "123A 3C0006 3C123A"]);
    assert!(folder.sicpas("run p.obj --load-address 8000").failed(1).contains("below address 8000"));
}

#[test]
fn libraries_give_only_what_is_wanted() {
    let folder = with_lines("main.asm", "MAIN START 0| EXTREF QUAD|GO LDA #17| +JSUB QUAD| WD =X'01'|H J H| END GO")
        .with("lib/quad.asm", "QUAD START 0\n EXTREF TWICE\n MUL #2\n +J TWICE\nSPARE CSECT\n RSUB\n END QUAD")
        .with("lib/notes.txt", "not a program")
        .with("twice.asm", "TWICE START 0\n MUL #2\n RSUB")
        .with("thrice.asm", "TWICE START 0\n MUL #3\n RSUB");
    folder.sicpas("asm twice.asm -o lib/twice.obj").ok();
    assert_eq!(folder.sicpas("run main.asm --library lib").ok(), "D");
    assert_eq!(folder.sicpas("run main.asm thrice.asm --library lib").ok(), "f");
    assert_eq!(folder.sicpas("run main.asm --library thrice.asm --library lib").ok(), "f");
    assert_eq!(columns(&folder, "show load-map main.asm --library lib", &["section"]), ["MAIN", "QUAD", "TWICE"]);
    let errors = folder.sicpas("link main.asm --library lib/quad.asm").failed(1);
    assert!(errors.contains("`TWICE`") && errors.contains("quad.asm"), "{errors}");
    assert!(folder.sicpas("link main.asm --library lib -o lib/twice.obj").failed(2).contains("overwrite"));
    folder.sicpas("link main.asm --library missing").failed(1);
}

#[test]
fn a_saved_expansion_keeps_its_encoding() {
    let folder = Folder::new().with("p.asm", b"M MACRO &A\n BYTE &A\n MEND\n M C'\xA4\xA4\xA4\xE5'\n");
    folder.sicpas("show expansion p.asm -o q.asm --encoding big5").ok();
    assert!(folder.sicpas("asm q.asm --encoding big5").ok().contains("T00000004A4A4A4E5"));
}

#[test]
fn an_endless_while_shows_how_it_began() {
    let run = with_lines("p.asm", "M MACRO| WHILE (1 EQ 1)| ENDW| MEND| M").sicpas("show macro-trace p.asm");
    assert!(run.stdout.contains("WHILE (1 EQ 1)") && run.stdout.contains("The trace stops"));
    run.failed(1);
}

#[test]
fn options_that_do_not_apply_are_refused() {
    let folder = with_lines("p.asm", " RSUB").with("p.pas", "x := 1");
    for command in [
        "asm p.asm --relocation-bits --machine xe",
        "asm p.asm --relocation-bits --passes one",
        "run p.pas --passes one",
        "run p.pas --library p.asm",
        "show pass1 p.asm --passes one",
        "show listing p.asm --after 1",
        "show listing p.asm --library p.asm",
        "show forward-references p.asm --after 2",
        "show expansion p.pas -o q.asm",
        "show expansion p.asm -o q.asm --machine xe",
        "show expansion p.asm -o p.asm",
        "show listing p.asm -o q.asm",
        "show decode p.asm",
    ] {
        folder.sicpas(command).failed(2);
    }
}

#[test]
fn views() {
    let folder = with_lines(
        "p.asm",
        "P START 0| EXTDEF N|OUTER MACRO &NAME,&OP=LDA|&NAME MACRO &X|. left out|$L &OP V&X->1| MEND|&K SET 2*3|\
         \x20IF (&K GT 9)| RSUB| ELSE| +J OUT| ENDIF|DONE MEND|GO OUTER GET| GET A|OUT TD =X'F1'|VA1 WORD N-GO|N RESW 1",
    );
    let views = [
        "macro-tables",
        "macro-trace",
        "forward-references --after 17",
        "object --passes one",
        "relocation --load-address FF8",
        "memory --load-address FF8",
    ];
    insta::assert_snapshot!(views.map(|view| folder.sicpas(&format!("show {view} p.asm")).ok()).join("\n"));
}

#[test]
fn a_typed_instruction_needs_no_language() {
    for text in ["LDA #3", ". a comment\n+lda =X'05'", "HERE J HERE", "HERE +J HERE", "P START 0\n RSUB"] {
        let command = format!("show listing -e \"{text}\"");
        assert_eq!(sicpas(&command).ok(), sicpas(&format!("{command} --lang asm")).ok(), "{text}");
    }
    let object = "show memory -e 'H^P     ^001000^000003\nT^001000^03^4C0000\nE^001000'";
    assert!(sicpas(object).ok().contains("1000     4C0000xx"));
    for text in ["J := 1", "J DIV 2", "FOR J := 1 TO 2 DO X := J", "X +J", "J -1", "VAR J : INTEGER; J := 1"] {
        let command = format!("show listing -e '{text}'");
        assert_eq!(sicpas(&command).ok(), sicpas(&format!("{command} --lang pascal")).ok(), "{text}");
    }
}
