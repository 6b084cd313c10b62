//! `sicpas grade`.

use pretty_assertions::assert_eq;

use crate::support::Folder;

fn pascal(statements: &str) -> String {
    format!("program p; var n: integer;\nbegin read(n);\n{statements} end.")
}

/// Two tests of doubling, the second saved on Windows.
fn doubling() -> Folder {
    let folder = Folder::new().with("tests/t2.in", "2\n").with("tests/t2.out", "4\n");
    folder.with("tests/t10.in", "\u{FEFF}0\r\n").with("tests/t10.OUT", "\u{FEFF}0  \r\n\r\n").with("tests/notes.md", "")
}

/// The rows of the table, with `|` between the cells.
fn rows(folder: &Folder, options: &str) -> Vec<String> {
    let csv = folder.sicpas(&format!("grade class tests --format csv {options}")).ok();
    let records = csv::Reader::from_reader(csv.as_bytes()).into_records();
    records.map(|record| record.unwrap().iter().collect::<Vec<_>>().join("|").replace('\\', "/")).collect()
}

#[test]
fn every_verdict() {
    let folder = doubling()
        .with("class/a.pas", pascal("write(2 * n, '   ')"))
        .with("class/b.PAS", pascal("writeln(n + 2)"))
        .with("class/c.pas", pascal("writeln(m)"))
        .with("class/d.pas", pascal("writeln(8 div n)"))
        .with("class/e.pas", pascal("while n > 0 do; writeln(n)"))
        .with("class/f.pas", pascal("while true do writeln(n)"))
        .with("class/g.pdf", "%PDF-1.4")
        .with("class/h.pas", pascal("writeln(2 * n); halt(1)"))
        .with("class/.DS_Store", "");
    let rows = rows(&folder, "--max-steps 100000 --max-output 100");
    let expected = [
        "a|2|2|passed||",
        "b|1|2|wrong output|t10|line 1: expected '0', got '2'",
        "c|0|2|compile error||c.pas:3: ",
        "d|1|2|run-time error|t10|d.pas:3: division by zero",
        "e|1|2|step limit|t2|e.pas:3: ",
        "f|0|2|wrong output|t2|still writing at the limit of 102 bytes",
        "g|0|2|unrecognised||g.pdf is not Pascal or assembly",
        "h|0|2|wrong status|t2|exit status: expected 0, got 1",
    ];
    assert_eq!(rows.len(), expected.len(), "{rows:#?}");
    for (row, start) in rows.iter().zip(expected) {
        assert!(row.starts_with(start), "{row} should start with {start}");
    }
}

#[test]
fn the_program_is_found_in_a_students_folder() {
    let right = pascal("writeln(2 * n)");
    let folder = doubling()
        .with("class/J. Doe/hw 1/src/double.pas", &right)
        .with("class/J. Doe/hw 1/double.asm", "stale")
        .with("class/J. Doe/__MACOSX/double.pas", "litter")
        .with("class/J. Doe/report.txt", "I did my best")
        .with("class/two/a.pas", &right)
        .with("class/two/b.pas", &right)
        .with("class/王.txt", &right);
    let expected = [
        "J. Doe|2|2|passed||",
        "two|0|2|unrecognised||two/a.pas or two/b.pas could be the program",
        "王|0|2|unrecognised||王.txt could be in any language; `--lang` says which",
    ];
    assert_eq!(rows(&folder, ""), expected);
    assert_eq!(rows(&folder, "--lang pascal"), [expected[0], expected[1], "王|2|2|passed||"]);
}

#[test]
fn assembly_is_marked_by_its_words_or_its_object_program() {
    let program = |operation, result| {
        format!("P START 0\n LDA N\n {operation} N\n STA {result}\n RSUB\nN RESW 1\n{result} RESW 1\n END\n")
    };
    let folder = Folder::new()
        .with("tests/words.set", ". The argument\r\nN = 21\r\n")
        .with("tests/words.expect", "TWICE=42\n")
        .with("tests/code.obj", "H^P     ^000000^000012\nT^000000^0C^00000C^18000C^0C000F^4C0000\nE^000000\n")
        .with("class/a.asm", program("ADD", "TWICE"))
        .with("class/b.asm", program("MUL", "TWICE"))
        .with("class/c.asm", program("ADD", "R"));
    let expected = [
        "a|code|passed||",
        "a|words|passed|4|",
        "b|code|wrong output||address 000003, opcode: expected 18000C, got 20000C",
        "b|words|wrong output|4|TWICE: expected 42, got 441",
        "c|code|passed||",
        "c|words|wrong output|4|TWICE: the program has no label of data called `TWICE`",
    ];
    assert_eq!(rows(&folder, "--details --machine sic"), expected);
}

#[test]
fn a_run_ends_the_same_way_in_every_form() {
    let folder = Folder::new()
        .with("tests/crash.in", "0")
        .with("tests/crash.out", "0")
        .with("tests/halt.in.txt", "3")
        .with("tests/halt.status", "3\r\n")
        .with("tests/stray.in", "2")
        .with("tests/stray.out", "2")
        .with("class/a.pas", "program p; var n: integer; k: 1..9; begin read(n); write(n); k := n; halt(k) end.");
    folder.sicpas("compile class/a.pas -o class/b.asm").ok();
    folder.sicpas("compile class/a.pas -o class/c.obj").ok();
    let verdicts: Vec<_> =
        rows(&folder, "--details").iter().map(|row| row.split('|').nth(2).unwrap().to_owned()).collect();
    assert_eq!(verdicts, ["run-time error", "passed", "wrong status"].repeat(3));
}

const SUM: &str = "SUM START 0\nF LDA #1\n LDX #2\n RSUB\n END F\n";
const SUM_OBJECT: &str = "HSUM   000000000009\nT000000090100010500024F0000\nE000000\n";
const ONE_OBJECT: &str = "HONE   000000000003\nT000000034F0000\nE000000\n";

#[test]
fn a_students_assembler_is_marked_by_what_it_wrote() {
    let wrong = SUM_OBJECT.replace("050002", "050003");
    let folder = Folder::new()
        .with("tests/sum.obj", SUM_OBJECT)
        .with("class/a/sum.asm", SUM)
        .with("class/a/SUM.OBJ", &wrong)
        .with("class/b/sum.asm", SUM)
        .with("class/b/out.obj", &wrong)
        .with("class/c/sum.asm", SUM)
        .with("class/c/assembler.py", "")
        .with("class/d/sum.asm", "in a dialect of its own")
        .with("class/d/assembler.pas", "")
        .with("class/d/sum.obj", SUM_OBJECT.replace("T00000009010001", "T00000003010001\nT00000306"))
        .with("class/e/sum.asm", SUM)
        .with("class/f/expected/sum.obj", SUM_OBJECT)
        .with("class/f/sum.obj", &wrong);
    let reason = "address 000003, displacement: expected 050002, got 050003";
    let expected = [
        format!("a|0|1|wrong output|sum|a/SUM.OBJ: {reason}"),
        format!("b|0|1|wrong output|sum|b/out.obj: {reason}"),
        "c|0|1|unrecognised||there is no object program; c/sum.asm is only an assembler's input".to_owned(),
        "d|1|1|passed|sum|it loads the same, but the layout differs from record 2 on".to_owned(),
        "e|1|1|passed||".to_owned(),
        format!("f|0|1|wrong output|sum|f/sum.obj: {reason}"),
    ];
    assert_eq!(rows(&folder, ""), expected);
    assert_eq!(rows(&folder, "--lang asm")[0], "a|1|1|passed||");
    assert!(rows(&folder, "--lang obj")[4].starts_with("e|0|1|unrecognised"));
    folder.write("tests/sum.asm", SUM.replace('\n', "\r\n"));
    assert!(rows(&folder, "")[4].ends_with("e/sum.asm is the teacher's own file"));
}

#[test]
fn several_object_programs_are_matched_to_their_tests() {
    let folder = Folder::new()
        .with("tests/one.obj", ONE_OBJECT)
        .with("tests/one.out", "")
        .with("tests/sum.obj", SUM_OBJECT)
        .with("class/a/one.obj", ONE_OBJECT)
        .with("class/a/sum.obj", SUM_OBJECT)
        .with("class/b/B1042_sum.txt", SUM_OBJECT)
        .with("class/b/sum.txt", SUM)
        .with("class/b/first.txt", ONE_OBJECT)
        .with("class/c/sum.obj", SUM_OBJECT)
        .with("class/d/one.obj", SUM_OBJECT)
        .with("class/d/sum.obj", ONE_OBJECT);
    let expected = [
        "a|2|2|passed||",
        "b|2|2|passed||",
        "c|1|2|wrong output|one|there is no object program for one",
        "d|0|2|wrong output|one|d/one.obj: names in H records: expected 'ONE', got 'SUM'",
    ];
    assert_eq!(rows(&folder, "--lang obj"), expected);
}

#[test]
fn control_sections_may_come_in_files_of_their_own() {
    let folder = Folder::new()
        .with("tests/both.obj", format!("{SUM_OBJECT}{ONE_OBJECT}"))
        .with("class/a/main.asm", SUM)
        .with("class/a/library.obj", ONE_OBJECT)
        .with("class/b/main.asm", SUM);
    let expected = ["a|1|1|passed||", "b|0|1|wrong output|both|names in H records: expected 'SUM', 'ONE', got 'SUM'"];
    assert_eq!(rows(&folder, ""), expected);
}

#[test]
fn variables_survive_the_optimiser_to_be_checked() {
    let folder = Folder::new().with("tests/t.set", "x = 1").with("tests/t.expect", "third = 0.3333333333");
    folder.write("class/a.pas", "program p; var x, third: real; begin third := x / 3 end.");
    assert_eq!(rows(&folder, "-O3"), ["a|1|1|passed||"]);
}

#[test]
fn a_submission_reaches_no_file() {
    let folder = doubling().with("class/a.asm", "P START 0\n WD #9\n RSUB\n END\n").with("secret.pas", "secret");
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path("secret.pas"), folder.path("class/b.pas")).unwrap();
    let rows = rows(&folder, "");
    assert!(rows[0].starts_with("a|0|2|run-time error|t2|a.asm:2: device 09"), "{rows:?}");
    assert!(!folder.path("09.dev").exists());
    #[cfg(unix)]
    assert_eq!(rows[1], "b|0|2|unrecognised||it has no ordinary file");
}

#[test]
fn the_teachers_mistakes_stop_the_batch() {
    let folder = doubling().with("class/a.pas", pascal("")).with("marks.csv", "last week");
    assert!(folder.sicpas("grade tests class -o marks.csv").failed(1).contains("there are no tests in class"));
    assert!(folder.sicpas("grade nowhere tests").failed(1).contains("nowhere"));
    assert!(folder.sicpas("grade class tests --overflow trap").failed(2).contains("does not apply to Pascal"));
    folder.write("tests/t2.set", "N = 1\nN 2\n");
    assert!(folder.sicpas("grade class tests").failed(1).contains("t2.set:2"));
    folder.write("tests/t2.set", "");
    folder.write("tests/t3.in", "1");
    assert!(folder.sicpas("grade class tests -o marks.csv").failed(1).contains("t3.in expects nothing"));
    assert_eq!(folder.read("marks.csv"), "last week");
}
