//! Automatic library search.

use sicpas_assembler::library::search;

use crate::sections;

/// The symbols that were looked up, the sections that wanted them, and the sections of the whole program.
fn searched(program: &str, library: &str) -> (Vec<String>, Vec<String>) {
    let mut program = sections(&program.replace('|', "\n"));
    let inclusions = search(&mut program, &sections(&library.replace('|', "\n")));
    assert!(program[program.len() - inclusions.len()..].iter().all(|member| member.entry.is_none()));
    let reasons = inclusions.iter().map(|it| format!("{} for {}", it.symbol, program[it.wanted_by].name)).collect();
    (reasons, program.into_iter().map(|section| section.name).collect())
}

const LIBRARY: &str = "\
ROOT START 0| EXTREF SQRT| RSUB|UNUSED CSECT| RSUB|MATH CSECT| EXTDEF SQRT,SQR| EXTREF ROOT,ABS|SQRT RSUB|SQR RSUB|\
ABS CSECT| RSUB| END ROOT";

#[test]
fn a_member_is_taken_once_and_may_want_more() {
    let (reasons, sections) = searched("P START 0| EXTREF SQR,SQRT,NOWHERE| RSUB", LIBRARY);
    assert_eq!(reasons, ["SQR for P", "ROOT for MATH", "ABS for MATH"]);
    assert_eq!(sections, ["P", "MATH", "ROOT", "ABS"]);
}

#[test]
fn the_programs_own_definition_wins() {
    let (_, sections) = searched("P START 0| EXTDEF ABS| EXTREF SQR|ABS RSUB", LIBRARY);
    assert_eq!(sections, ["P", "MATH", "ROOT"]);
}
