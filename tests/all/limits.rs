//! Inputs at and past the limits get a quick answer, and a refusal names its limit.

use crate::support::Folder;

const MANY: usize = 100_000;

fn main_block(declarations: &str, statements: &str) -> String {
    format!("program p; var x: integer; {declarations} begin {statements} end.")
}

fn nested(open: &str, inside: &str, close: &str, depth: usize) -> String {
    [&open.repeat(depth), inside, &close.repeat(depth)].concat()
}

/// Pascal that nests in each way that there is, to some depth.
fn nestings(depth: usize) -> Vec<(&'static str, String)> {
    let statement = |open, close| main_block("", &nested(open, "x := 1", close, depth));
    let expression =
        |declarations, open, close| main_block(declarations, &format!("x := {}", nested(open, "0", close, depth)));
    vec![
        ("brackets", expression("", "(x + ", ")")),
        ("signs", expression("", "-(", ")")),
        ("subscripts", expression("a: array[0..1] of integer;", "a[", "]")),
        ("calls", expression("function f(n: integer): integer; begin f := n end;", "f(", ")")),
        ("blocks", statement("begin ", " end")),
        ("ifs", statement("if x = 0 then ", "")),
        ("loops", statement("repeat ", " until x > 0")),
        ("cases", statement("case x of 0: ", " end")),
        ("arrays", main_block(&format!("a: {};", nested("array[1..1] of ", "integer", "", depth)), "")),
        ("records", main_block(&format!("r: {};", nested("record f: ", "integer", " end", depth)), "")),
        (
            "procedures",
            main_block(&nested("procedure q; ", "procedure q; begin end; ", "begin x := 1; q end; ", depth), ""),
        ),
    ]
}

/// Pascal that is long in some way, without nesting.
fn chains(length: usize) -> Vec<(&'static str, String)> {
    let numbered = |each: &dyn Fn(usize) -> String| (1..=length).map(each).collect::<String>();
    let name = "n".repeat(255);
    vec![
        ("sum", main_block("", &format!("x := x{}", " + x".repeat(length)))),
        ("conjunction", main_block("", &format!("if (x = 0){} then x := 1", " and (x = 0)".repeat(length)))),
        ("else-if", main_block("", &("if x = 1 then x := 2 else ".repeat(length) + "x := 3"))),
        ("arms", main_block("", &format!("case x of {} end", numbered(&|n| format!("{n}: x := {n};\n"))))),
        ("variables", main_block(&numbered(&|n| format!("v{n}: char;\n")), "")),
        ("routines", main_block(&numbered(&|n| format!("procedure q{n}; begin x := {n} end;\n")), "q1")),
        ("arguments", main_block("", &format!("write(x{})", ", ' ', x".repeat(length)))),
        ("name", main_block(&format!("procedure {name}; begin {name}; x := 1 end;"), &name)),
    ]
}

/// The other readers' inputs, each far past a limit.
fn excesses() -> Vec<(&'static str, String, &'static str)> {
    vec![
        ("run f.pas", main_block("a: array[1..8000000, 1..8000000] of integer;", "a[1, 1] := 0"), "memory"),
        ("run f.pas", " ".repeat(9 << 20), "8 MiB"),
        ("run f.pas", main_block(&format!("{}: char;", "n".repeat(MANY)), ""), "255"),
        ("run f.asm", "P START 0\nA RESW 400000\n END\n".to_owned(), "memory"),
        ("run f.asm", "M MACRO\n M\n M\n MEND\nP START 0\n M\n END\n".to_owned(), "1,000"),
        ("asm f.asm", format!("P START 0\nA WORD {}\n END\n", nested("(", "1", ")", MANY)), "1,000"),
        ("automaton dfa f.txt", format!("(a|b)*a{}", "(a|b)".repeat(40)), "100,000"),
    ]
}

#[test]
fn deep_nesting_runs_and_deeper_is_refused() {
    let folder = Folder::new();
    for ((name, within), (_, past)) in nestings(300).into_iter().zip(nestings(5000)) {
        folder.write("within.pas", within);
        folder.write("past.pas", past);
        for engine in ["fast", "tree", "pcode"] {
            assert_eq!(folder.survives(&format!("run within.pas --engine {engine}")), Ok(0), "{name}");
        }
        assert!(folder.sicpas("run past.pas").failed(1).replace(',', "").contains("1000"), "{name}");
    }
}

#[test]
fn a_chain_is_not_nesting() {
    let folder = Folder::new();
    for (name, source) in chains(1500).into_iter().filter(|(name, _)| ["sum", "conjunction", "arms"].contains(name)) {
        folder.write("f.pas", source);
        assert_eq!(folder.survives("run f.pas"), Ok(0), "{name}");
    }
}

#[test]
fn a_refusal_names_its_limit() {
    let folder = Folder::new();
    for (command, input, limit) in excesses() {
        folder.write(command.rsplit(' ').next().unwrap(), input);
        let message = folder.sicpas(command).failed(1);
        assert!(message.replace(',', "").contains(&limit.replace(',', "")), "{command}: {message:.400}");
    }
}

#[test]
#[ignore = "takes minutes, and needs a release build"]
fn every_view_survives_the_largest_inputs() {
    let (folder, mut failures) = (Folder::new(), Vec::new());
    let others =
        ["run f.pas", "run f.pas -O3", "run f.pas --engine tree", "compile f.pas -o f.pcode"].map(String::from);
    let commands = [folder.views_of("f.pas"), others.to_vec()].concat();
    for (name, source) in [nestings(990), chains(15_000)].concat() {
        folder.write("f.pas", source);
        for command in &commands {
            if let Err(what) = folder.survives(command) {
                eprintln!("{name}: sicpas {command}: {what}");
                failures.push(name);
            }
        }
    }
    assert_eq!(failures, [""; 0]);
}

#[test]
fn a_program_that_only_unrolling_makes_too_large_is_compiled_and_shown_at_o2() {
    // Unrolling leaves room for arrays, so it takes simple variables to surprise it.
    let reals: Vec<_> = (0..40_000).map(|n| format!("r{n}")).collect();
    let variables = format!("big: array[1..806400] of char; n, i: integer; {}: real;", reals.join(","));
    let loops = "for i := 1 to 8 do write(i, ' ', n, big[n]);".repeat(10);
    let folder =
        Folder::new().with("p.pas", format!("program p; var {variables} begin read(n); big[n] := 'a'; {loops} end."));
    for view in ["quads", "passes"] {
        let [asked, fitting] = ["-O3", "-O2"].map(|level| folder.sicpas(&format!("show {view} p.pas {level}")));
        assert!(asked.stderr.contains("it is compiled at -O2"), "{view}: {}", asked.stderr);
        assert_eq!(asked.stdout, fitting.ok(), "{view}");
    }
}
