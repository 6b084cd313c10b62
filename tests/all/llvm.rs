//! `compile --emit llvm`, as far as it can be tested without clang. `tests/llvm/run` builds and runs its output.

use std::collections::HashSet;

use pretty_assertions::assert_eq;

use crate::support::{Folder, files, sicpas};

/// The words that start with this sign, in code and not in comments or strings.
fn names(text: &str, sign: char) -> impl Iterator<Item = &str> {
    let code = text.lines().map(|line| line.split([';', '"']).next().unwrap_or_default());
    let words = code.flat_map(|line| line.split([' ', ',', '(', ')', '[', ']']));
    words.filter(move |word| word.starts_with(sign))
}

#[test]
fn every_name_is_defined_once() {
    let folder = Folder::new();
    let mut programs = [files("samples", "pas"), files("tests/llvm", "pas")].concat();
    programs.retain(|program| !std::fs::read_to_string(program).unwrap().contains("uses sicscreen"));
    for (program, level) in programs.iter().zip([0, 3].repeat(20)) {
        let module = folder.sicpas(&format!("compile --emit llvm -O{level} '{}'", program.display())).ok();
        let mut globals = HashSet::new();
        for line in module.lines().filter(|line| line.starts_with(['@', 'd']) && !line.ends_with(':')) {
            assert!(globals.insert(names(line, '@').next().unwrap()), "{program:?} repeats {line}");
        }
        assert_eq!(names(&module, '@').find(|name| !globals.contains(name)), None, "{program:?}");

        for function in module.split("\ndefine ").skip(1) {
            let (heading, body) = function.split_once('\n').unwrap();
            let mut locals: HashSet<_> = names(heading, '%').map(str::to_owned).collect();
            for line in body.lines().take_while(|line| *line != "}") {
                let label = line.strip_suffix(':').filter(|_| !line.starts_with(' ')).map(|label| format!("%{label}"));
                let value = line.strip_prefix("  %").and_then(|_| names(line, '%').next()).map(str::to_owned);
                assert!(label.or(value).is_none_or(|name| locals.insert(name)), "{program:?} repeats {line}");
            }
            assert_eq!(names(body, '%').find(|name| !locals.contains(*name)), None, "{program:?} {heading}");
        }
    }
}

#[test]
fn overflow_is_checked_unless_checks_are_off() {
    let code = |options| sicpas(&format!("compile --emit llvm {options} -e 'X := A * B'")).ok();
    assert!(code("").contains("%i1 = call i24 @rt.checked.mul(i24 %0, i24 %1)"));
    assert!(code("--no-checks").contains("%i1 = mul i24 %0, %1"));
}

#[test]
fn only_the_library_that_is_called_is_there() {
    let code = |source| sicpas(&format!("compile --emit llvm -e '{source}'")).ok();
    assert!(code("program p; begin writeln(1.5) end.").contains("define internal void @XWRREA("));
    assert!(!code("program p; begin writeln(1) end.").contains("@XWRREA"));
}

#[test]
fn a_text_stays_text() {
    let module =
        Folder::new().with("p.pas", "program p; begin write('\"\\é'#10) end.").sicpas("compile p.pas --emit llvm").ok();
    assert!(module.contains(r#"\22\5C\C3\A9\0A""#), "{module}");
}

#[test]
fn the_name_of_the_output_chooses_it_too() {
    let folder = Folder::new();
    folder.sicpas("compile samples/powers.quad -o p.LL").ok();
    assert_eq!(folder.read("p.LL"), folder.sicpas("compile samples/powers.quad --emit llvm").ok());
    assert_eq!(
        folder.sicpas("compile samples/stats.pas --emit asm").ok(),
        folder.sicpas("compile samples/stats.pas").ok()
    );
}

#[test]
fn what_is_about_sic_is_wrong_usage() {
    let folder = Folder::new();
    for option in ["--registers A", "--codegen one-pass", "--storage static", "--load-address 100"] {
        let refusal = folder.sicpas(&format!("compile samples/stats.pas --emit llvm {option}")).failed(2);
        assert!(refusal.contains("does not apply to LLVM IR"), "{refusal}");
    }
    for options in ["--emit llvm -o p.obj", "--emit llvm -o p.asm", "--emit asm -o p.ll", "--emit asm -o p.pcode"] {
        assert!(folder.sicpas(&format!("compile samples/stats.pas {options}")).failed(2).contains("the output's name"));
    }
    folder.sicpas("compile samples/gcd.asm --emit llvm").failed(2);
    folder.sicpas("compile -e 'X := ' --emit llvm").failed(1);
}
