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
        "h|2|2|passed||",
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
        "b|code|wrong output||record 2: expected 'T0000000C00000C18000C0C000F4C0000', got 'T0000000C00000C20000C0C000F4C0000'",
        "b|words|wrong output|4|TWICE: expected 42, got 441",
        "c|code|passed||",
        "c|words|wrong output|4|TWICE: the program has no label of data called `TWICE`",
    ];
    assert_eq!(rows(&folder, "--details --machine sic"), expected);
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
