//! Whole Pascal programs, from source to answer.
//!
//! `NAME.pas` reads `NAME.in` and must print `NAME.out`, which for `tests/programs` is what Free Pascal prints.
//! `NAME.err` has the lines at fault.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Output;

use assert_cmd::Command;
use pretty_assertions::assert_eq;

use crate::support::{BINARY, files};

fn sicpas(command: &str, program: &Path, options: &[&str]) -> Output {
    let input = fs::read(program.with_extension("in")).unwrap_or_default();
    Command::new(BINARY).arg(command).arg(program).args(options).write_stdin(input).output().unwrap()
}

/// Runs a program, and checks its output and its status. Returns its messages.
fn runs(program: &Path, options: &[&str], status: i32) -> String {
    let output = sicpas("run", program, options);
    let messages = String::from_utf8_lossy(&output.stderr).into_owned();
    let lines = |bytes: &[u8]| bytes.split(|&byte| byte == b'\n').map(|line| line.escape_ascii().to_string()).collect();
    let (printed, expected): (Vec<_>, Vec<_>) =
        (lines(&output.stdout), lines(&fs::read(program.with_extension("out")).unwrap()));
    assert_eq!((output.status.code(), printed), (Some(status), expected), "{program:?} {options:?}\n{messages}");
    messages
}

fn lines_at_fault(program: &Path) -> BTreeSet<String> {
    fs::read_to_string(program.with_extension("err")).unwrap().split_whitespace().map(String::from).collect()
}

/// The line that each error points at.
fn lines_named(messages: &str) -> BTreeSet<String> {
    let errors = messages.split("\n\n").filter(|message| message.starts_with("error"));
    errors.filter_map(|error| Some(error.lines().nth(1)?.rsplit(':').nth(1)?.to_owned())).collect()
}

fn all_run(options: &[&str]) {
    for folder in ["core", "book", "book-typed", "full", "everyday", "saved", "traps", "long", "real"] {
        for program in files(&format!("tests/programs/{folder}"), "pas") {
            runs(&program, options, 0);
        }
    }
    for program in files("tests/programs/faults", "pas") {
        let messages = runs(&program, options, 3);
        let named = lines_named(&messages);
        assert!(
            named.len() == 1 && named.is_superset(&lines_at_fault(&program)),
            "{program:?} {options:?}\n{messages}"
        );
    }
}

#[test]
fn unoptimised() {
    all_run(&[]);
}

#[test]
fn optimised_within_blocks() {
    all_run(&["-O1"]);
}

#[test]
fn optimised_across_blocks() {
    all_run(&["-O2"]);
}

#[test]
fn fully_optimised() {
    all_run(&["-O3"]);
}

#[test]
fn interpreted_as_a_tree() {
    all_run(&["--engine", "tree"]);
}

#[test]
fn interpreted_as_pcode() {
    all_run(&["--engine", "pcode"]);
}

#[test]
fn mistakes_are_found_on_their_lines_with_no_cascade() {
    for program in files("tests/programs/errors", "pas") {
        let output = sicpas("compile", &program, &[]);
        let messages = String::from_utf8_lossy(&output.stderr);
        assert_eq!((output.status.code(), lines_named(&messages)), (Some(1), lines_at_fault(&program)), "{messages}");
    }
}

#[test]
fn the_samples_print_their_outputs() {
    for program in [files("samples", "pas"), files("samples", "asm")].concat() {
        if program.with_extension("out").exists() {
            runs(&program, &[], 0);
        }
    }
}

#[test]
fn the_least_reals_can_be_written() {
    let source = "program p; var x: real; begin x := 1e-300; x := x / 3e8; writeln(x) end.";
    assert_eq!(crate::support::sicpas(&format!("run -e '{source}'")).ok(), " 3.333333333E-309\n");
}
