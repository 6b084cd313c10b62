//! Transcripts of `debug`, and the views `trace` and `profile`.

use std::fs;

use pretty_assertions::assert_eq;

use crate::support::{Folder, path};

fn sample(name: &str) -> Folder {
    Folder::new().with(name, fs::read(path("samples").join(name)).unwrap())
}

/// The transcript of commands that `;` separates.
fn transcript(folder: &Folder, arguments: &str, commands: &str) -> String {
    folder.feed(&format!("debug {arguments}"), commands.replace("; ", "\n")).ok()
}

/// The same for Pascal, without what depends on the code generator: instructions, registers and counts of steps.
fn brief(folder: &Folder, arguments: &str, commands: &str) -> String {
    let transcript = transcript(folder, arguments, commands);
    let lines = transcript.lines().filter(|line| !line.starts_with("  0") && !line.starts_with("  A "));
    let uncounted = |line: &str| line.split(", step ").next().unwrap().split(", after ").next().unwrap().to_owned();
    lines.map(|line| uncounted(line) + "\n").collect()
}

#[test]
fn stepping_through_recursion() {
    let commands = "n 2; 3; s; n; s; ; bt; up; p k; sq; nq; fin; rfin; rn; rs 2; b factorial; c 2; rc; d; c; rc";
    insta::assert_snapshot!(brief(&sample("factorial.pas"), "factorial.pas", commands));
}

#[test]
fn a_frame_that_set_takes_away_is_no_longer_chosen() {
    let commands = "b factorial; c; 3; up; set $PC = 0xFFFF0; list 4; frame";
    let transcript = transcript(&sample("factorial.pas"), "factorial.pas", commands);
    assert!(transcript.contains("(sicpas) up\n#1") && transcript.contains("(sicpas) frame\n#0"), "{transcript}");
}

#[test]
fn a_fault_is_run_back_from() {
    let source = "program p;\nvar a: array[1..3] of integer; i: integer;\nbegin\n  i := 2;\n  write('x');\n  i := i * 2;\n  a[i] := 1\nend.";
    let commands = "c; c; p i; watch i; rc; p i; d; n; set i = 3; c; p a; rc; c; info output; run";
    insta::assert_snapshot!(brief(&Folder::new().with("p.pas", source), "p.pas", commands));
}

#[test]
fn values_follow_types_and_scopes() {
    let source = "program p;
const most = 3; title = 'list';
type colour = (red, green); link = ^node; node = record key: char; next: link end;
var grid: array[1..2, colour] of real; head: link; s: string[8]; letters: set of char; n: integer;
procedure outer(var total: integer; n: integer);
  procedure inner;
  begin
    with head^ do
      total := total + n
  end;
begin inner end;
begin
  new(head); new(head^.next); head^.key := 'a'; head^.next^.key := 'b'; head^.next^.next := nil;
  grid[2, green] := 1.5; s := 'hello'; letters := ['a'..'d', 'x']; n := 40;
  outer(n, 2)
end.";
    let commands = "b 9; c; p n; p total; p grid; p grid[n][green] * most; p key; p next^.key; p next^.next^; p s; p s[n]; \
        p letters; p title; p n < most; p grid[3, red]; p totl; p sqr(n); p (; up 2; p n; p total; down 2; set total = n * 5; \
        set s = 'bye'; set grid[1, red] := 2; set n = red; set most = 1; watch total; c";
    insta::assert_snapshot!(brief(&Folder::new().with("p.pas", source), "p.pas", commands));
}

#[test]
fn assembly_has_labels_registers_and_calls() {
    let commands = "b GET; c; bt; explain; watch LENGTH; d 1; c; hi; p LENGTH; p BUFFER; x/2w RETADR; x/20b BUFFER; fin; p A; \
        p GETLN; set $A = 7; set *LENGTH+3 = 0x484F0A; watch $X; n 9; n 9; d; rn; ni; sq; stack; disas PUTLN; ; c; ";
    insta::assert_snapshot!(transcript(&sample("copy.asm"), "copy.asm", commands));
}

#[test]
fn an_object_program_is_stepped_by_instruction() {
    let folder = sample("gcd.asm");
    folder.sicpas("asm gcd.asm -o gcd.obj").ok();
    let shown = transcript(&folder, "gcd.obj", "b 3; b *1021; c; p *1024; rs");
    for part in ["no lines", "Breakpoint 1, in GCD at 001021", "*1024 = 6", "001006  301021             JEQ GCD+33"] {
        assert!(shown.contains(part), "{shown}");
    }
}

#[test]
fn a_bad_command_changes_nothing() {
    let bad = "frobnicate; st; s x; s 0; b 999; b nowhere; b *FFFFFF; watch 3; d 7; p; set n; set $A = x; up; fin; x/3q n; \
        info nothing; list 99; reverse-print; stack now";
    let folder = sample("factorial.pas");
    let shown = transcript(&folder, "factorial.pas", &format!("s; {bad}; info registers; info b"));
    assert_eq!(shown.matches("\nerror: ").count(), bad.split(';').count(), "{shown}");
    let end = |shown: &str| shown[shown.find("(sicpas) info registers").unwrap()..].to_owned();
    assert_eq!(end(&shown), end(&transcript(&folder, "factorial.pas", "s; info registers; info b")));
}

#[test]
fn commands_come_from_a_file_and_input_from_anywhere() {
    let folder = sample("factorial.pas").with("go", "# a comment\r\n\r\nc\r\n").with("in", "4");
    let expected = "(sicpas) c\n4! = 24\nThe program has ended with status 0";
    assert!(folder.feed("debug factorial.pas -x go", "4").ok().contains(expected));
    assert!(folder.sicpas("debug factorial.pas -x go --input in").ok().contains(expected));
    assert!(transcript(&folder, "factorial.pas --input in", "c").contains(expected));
    folder.sicpas("debug factorial.pas --input -").failed(2);
}

#[test]
fn a_variable_that_is_set_is_also_set_in_its_register() {
    let shown = brief(&Folder::new(), "-e 'x := y + 1;\nwrite(x * 2)'", "b 2; c; set x = 21; c");
    assert!(shown.contains("\n42\n"), "{shown}");
}

#[test]
fn next_goes_over_a_goto_out_of_a_call() {
    let source = "program p; label 1;\nprocedure q(n: integer);\nbegin if n = 0 then goto 1; q(n - 1) end;\nbegin\nq(3);\nwrite(0);\n1: write(1)\nend.";
    let shown = brief(&Folder::new().with("p.pas", source), "p.pas", "n 2; rn");
    assert!(shown.contains("In p at p.pas:7") && shown.contains("In p at p.pas:5"), "{shown}");
}

#[test]
fn optimised_code_shows_no_wrong_value() {
    let source = "program p; var i, sum, unused: integer;\nbegin read(sum);\nfor i := 1 to 3 do begin unused := i * 7;\nsum := sum + i end;\nwrite(sum) end.";
    let folder = Folder::new().with("p.pas", source).with("in", "100");
    let shown = brief(&folder, "p.pas -O2 --input in", "b 4; c 2; p sum; p unused");
    assert!(shown.contains("sum = 101\n") && shown.contains("unused = <optimised out>"), "{shown}");
}

#[test]
fn a_value_that_the_program_has_replaced_is_not_shown() {
    // `t` takes the place of `j`, once the assignment to it has been dropped.
    for (routine, statement) in [("", "t := 0"), ("procedure q; begin t := 0; writeln end;", "q; q")] {
        let source = format!(
            "program p; var t, j: integer; {routine}\nbegin read(t); j := t; {statement};\nwrite(j); write(j) end."
        );
        let folder = Folder::new().with("p.pas", source).with("in", "7");
        for level in 1..=3 {
            let shown = brief(&folder, &format!("p.pas -O{level} --input in"), "b 3; c; p t; c; p t; bt");
            assert!(shown.contains("no routine is active"), "{shown}");
            assert!(shown.contains("t = ") && !shown.contains("t = 7"), "-O{level}: {shown}");
        }
    }
}

#[test]
fn a_line_whose_code_is_in_two_places_stops_once() {
    let source = "program p; var i, n: integer; ok: boolean;\nbegin read(n); for i := 1 to 6 do begin n := n + i;\n\
        ok := odd(n);\nif ok then write(i); write(ok) end end.";
    let folder = Folder::new().with("p.pas", source).with("in", "0");
    for level in 0..=2 {
        let shown = brief(&folder, &format!("p.pas -O{level} --input in"), "b 3; c; c; c; c; c; c; c");
        assert_eq!(shown.matches("Breakpoint 1, in").count(), 6, "-O{level}: {shown}");
    }
}

#[test]
fn the_stack_and_the_display_are_read_from_memory() {
    let shown = transcript(&sample("blocks.pas"), "blocks.pas", "b 16; c 2; stack; display; info variables");
    let lines: Vec<Vec<&str>> = shown.lines().map(|line| line.split_whitespace().collect()).collect();
    let entry = |level| lines.iter().find(|words| words.len() == 3 && words[0] == level).unwrap();
    assert_eq!([entry("1")[2], entry("2")[2], entry("3")[2]], ["A", "B", "C#2"]);
    assert!(shown.contains(&format!("C#2 at {}", entry("3")[1])), "{shown}");
    for variable in [["X", "2.5", "real", "B"], ["Z", "1", "integer", "global"]] {
        assert!(lines.iter().any(|words| words.starts_with(&variable)), "{shown}");
    }
}

#[test]
fn tables_from_a_run_of_assembly() {
    let commands = ["trace gcd.asm --range 5..9", "trace gcd.asm --line 9 --decimal --set M=30", "profile gcd.asm"];
    let folder = sample("gcd.asm");
    insta::assert_snapshot!(commands.map(|command| folder.sicpas(&format!("show {command}")).ok()).join("\n"));
}

/// One column of a table about factorial(2).
fn column(view: &str, table: usize, name: &str) -> Vec<String> {
    let json = sample("factorial.pas").feed(&format!("show {view} factorial.pas -f json"), "2").ok();
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let rows = json["tables"][table]["rows"].as_array().unwrap();
    rows.iter().map(|row| row[name].to_string().replace('"', "")).collect()
}

#[test]
fn a_trace_of_pascal_has_a_row_for_each_line_or_quadruple() {
    assert_eq!(column("trace --by line", 0, "line").join(" "), "13 14 8 9 8 10 9 10 14 15");
    assert_eq!(column("trace --by line --decimal", 0, "store")[0], "n = 2");
    let quadruples = column("trace --by quadruple --routine factorial", 0, "quadruple");
    assert_eq!(quadruples[..4], ["(1) JGT k #1 (4)", "(4) - k #1 i1", "(5) CALL factorial i2", "(1) JGT k #1 (4)"]);
}

/// The test has fetched the element, so the loop jumps past the first instructions of line 3.
#[test]
fn a_breakpoint_is_met_by_a_jump_into_the_middle_of_its_line() {
    let source = "program p; var a: array[1..9] of integer; i: integer;\n\
                  begin for i := 1 to 9 do a[i] := 9 - i; i := 2; while a[i] > 0 do begin\n\
                  a[i] := a[i] * 3;\ni := i + 1 end; writeln(a[8]) end.";
    let folder = Folder::new().with("p.pas", source);
    let transcript = transcript(&folder, "p.pas -O2 --no-checks", &format!("break 3{}", "; continue".repeat(8)));
    assert_eq!(transcript.matches("Breakpoint 1,").count(), 7, "{transcript}");
}

#[test]
fn a_profile_accounts_for_every_instruction() {
    let sum =
        |table, name| column("profile", table, name).iter().map(|count| count.parse::<usize>().unwrap()).sum::<usize>();
    assert_eq!(column("trace", 0, "step").len(), sum(0, "instructions"));
    assert_eq!(column("trace --runtime", 0, "step").len(), sum(1, "instructions"));
    assert_eq!(sum(0, "instructions") + sum(0, "in runtime"), sum(1, "instructions"));
    let mut calls = column("profile", 1, "routine").into_iter().zip(column("profile", 1, "calls"));
    assert_eq!(calls.find(|(routine, _)| routine == "factorial").unwrap().1, "2");
}

#[test]
fn a_trace_ends_with_the_run() {
    let folder = Folder::new().with("loop.asm", "A J B\nB J A").with("bad.asm", " LDA #1\n DIV #0");
    assert_eq!(folder.sicpas("show trace loop.asm --max-steps 5 -f csv").stdout.lines().count(), 6);
    assert!(folder.sicpas("show profile loop.asm --max-steps 5").failed(4).contains("loop.asm:2"));
    assert!(folder.sicpas("show trace bad.asm").failed(3).contains("bad.asm:2"));
    for options in ["--by quadruple", "--line 9", "--routine Z", "--range 5..2", "--by line --runtime"] {
        folder.sicpas(&format!("show trace loop.asm {options}")).failed(2);
    }
}

#[test]
fn an_expression_means_what_it_would_in_the_program() {
    let source = "program p; type cell = record n: integer; next: ^cell end;
var a: array[1..2] of cell; i: integer; s: string; none, one: ^cell;
function f(k: integer): integer; begin f := k end;
begin s := 'text'; i := 1; a[1].n := 7; none := nil; new(one); one^.n := 4;
  with a[i] do begin i := 2;
    writeln(n)
  end
end.";
    let expressions = [
        "not 5",
        "6 and 3",
        "1 shl 4",
        "(none <> nil) and (none^.n > 0)",
        "none^.n",
        "one^.n",
        "n",
        "a[3]",
        "maxint + i",
        "length(s + '!')",
        "copy(s, i, 2)",
        "[1..i, 9]",
        "i in [2, 3]",
        "sqrt(i * 8)",
        "i + true",
        "f(1)",
        "eof",
        "nn",
    ];
    let commands = format!("break 6; run; p {}", expressions.join("; p "));
    insta::assert_snapshot!(brief(&Folder::new().with("p.pas", source), "p.pas", &commands));
    let before =
        transcript(&Folder::new().with("p.pas", source.replace("i := 2;", "s := '';")), "p.pas", "b 6; run; p n");
    assert!(before.contains("n = 7"), "{before}");
}

#[test]
fn a_variable_is_not_set_until_a_statement_sets_it() {
    let source = "program p;
function f(k: integer): integer; var n: integer;
begin
  if k = 1 then n := 0;
  f := n
end;
begin write(f(1)); write(f(2)) end.";
    let commands = "break 5; run; p n; p f; continue; p n; p k; set n = 3; p n";
    let transcript = transcript(&Folder::new().with("p.pas", source), "p.pas", commands);
    let printed: Vec<_> = transcript.lines().filter(|line| matches!(line.as_bytes(), [_, b' ', b'=', ..])).collect();
    assert_eq!(printed[..4], ["n = 0", "f = <not set>", "n = <not set>", "k = 2"]);
    assert_eq!(printed.last(), Some(&"n = 3"));
}

const LOOPS: &str = "program p;
type link = ^integer;
var i, sum: integer; q: link;
procedure down(i: integer);
var half: integer;
begin half := i div 2;
  if i > 0 then down(i - 1);
  sum := sum + 100
end;
begin
  for i := 1 to 5 do begin
    sum := sum + i;
    sum := sum * 1
  end;
  down(3);
  new(q);
  write(sum)
end.";

/// The debugger's answers about [`LOOPS`], without the commands and the lines of code.
fn answers(options: &str, commands: &str) -> Vec<String> {
    let shown = brief(&Folder::new().with("p.pas", LOOPS), &format!("p.pas {options}"), commands);
    let lines = shown.lines().skip(1).filter(|line| !line.starts_with("  ") && !line.starts_with("(sicpas)"));
    lines.map(|line| line.replace("p.pas:", "")).collect()
}

#[test]
fn a_condition_picks_the_same_stops_in_both_directions() {
    for options in ["", "--engine step"] {
        let answers = answers(options, "b 12 if not odd(i); display i; c; c; c; rc; rc; rc; c 2");
        let values: Vec<_> = answers.iter().filter_map(|line| line.strip_prefix("1: i = ")).collect();
        assert_eq!(values, ["0", "2", "4", "4", "2", "0", "4"], "{options}");
    }
}

#[test]
fn a_condition_has_the_names_of_its_breakpoint_and_does_not_hide_another() {
    assert_eq!(
        answers("", "b 7 if (i = 1) and (half = 0); b 7 IF(i = 2); c; c; rc; d 2; rfin; n 9")[2..],
        [
            "Breakpoint 2, in down(i = 2) at 7",
            "Breakpoint 1, in down(i = 1) at 7",
            "Breakpoint 2, in down(i = 2) at 7",
            "In down(i = 3) at 7",
            "Breakpoint 1, in down(i = 1) at 7",
        ]
    );
}

#[test]
fn a_false_condition_does_not_end_a_step() {
    assert_eq!(answers("", "b down if i > 9; u 15; n")[1..], ["In p at 15", "In p at 16"]);
}

#[test]
fn a_watchpoint_takes_a_condition() {
    let answers = answers("", "watch sum if sum < 0; watch sum if (sum > 200) and (q = nil); c; c; rc 2");
    let changes: Vec<_> = answers.iter().filter_map(|line| line.strip_prefix("Watchpoint 2: sum changes ")).collect();
    assert_eq!(changes, ["from 115 to 215", "from 215 to 315", "from 115 to 215 at the next instruction"]);
}

#[test]
fn a_condition_without_a_value_stops_the_program() {
    let answers = answers("", "b 12 if q^ = 1; c 4; p i");
    assert!(answers[1].starts_with("The condition of point 1 has no value here: "), "{answers:?}");
    assert_eq!(answers[2..], ["In p at 12", "i = 1"]);
}

#[test]
fn a_bad_condition_or_display_is_not_kept() {
    let bad = "b 12 if; b 12 if half = 1; b 12 if i; b 12 if i = ; b 12 if 'ab'; tb 99; watch; watch if i = 1; \
        b 12 if $A = q; b 12 if $CC = 1; u nowhere; display half; display (; display *zz; undisplay 1";
    let answers = answers("", &format!("{bad}; info b; info display"));
    let (errors, lists) = answers.split_at(bad.split(';').count());
    assert!(errors.iter().all(|line| line.starts_with("error: ")), "{answers:?}");
    assert_eq!(lists, ["There are none.", "There are none."]);
}

#[test]
fn a_temporary_breakpoint_stops_once_in_either_direction() {
    assert_eq!(
        answers("", "tb 12 if i > 1; tb 12 if i = 2; c; p i; info b; u 15; tb 13; rc; p i; rc; tb; run")[2..],
        [
            "Temporary breakpoint 1, in p at 12",
            "i = 2",
            "There are none.",
            "In p at 15",
            "Temporary breakpoint 3 at 13",
            "Temporary breakpoint 3, in p at 13",
            "i = 5",
            "At the start, in p at 10",
            "Temporary breakpoint 4 at 11",
            "Temporary breakpoint 4, in p at 11",
        ]
    );
}

#[test]
fn until_leaves_a_loop_and_keeps_to_its_own_call() {
    let places = |commands| answers("", commands).join("; ").replace("In ", "");
    assert_eq!(
        places("n; u; u; u; p sum; u; ru; ru"),
        "p at 11; p at 12; p at 13; p at 15; sum = 15; p at 16; p at 15; p at 11"
    );
    assert_eq!(places("u 15; ru 12; p i; ru; ru"), "p at 15; p at 12; i = 5; p at 11; At the start, in p at 10");
    assert_eq!(
        places("u 15; s; u 8; p sum; ru 7; u 12"),
        "p at 15; down(i = 3) at 6; down(i = 3) at 8; sum = 315; down(i = 3) at 7; p at 16"
    );
}

#[test]
fn a_display_is_shown_wherever_its_variables_exist() {
    let commands =
        "display i; u 12; u 15; s 2; display/x half + i; fin; rs; undisplay 2; display q^; info display; undisplay; n";
    insta::assert_snapshot!(answers("", commands).join("\n"));
}

#[test]
fn assembly_has_comparisons_for_conditions() {
    let source = "P START 0\nTHREE EQU 3\nL LDA N\n SUB #1\nKEEP STA N\n TIX #5\n JLT L\nH J H\nN WORD 0";
    let folder = Folder::new().with("p.asm", source);
    for (condition, stops) in [
        ("$X == THREE", "3 3"),
        ("N <= -2", "2 3 2"),
        ("A = 0xFFFFFF", "0 0"),
        ("1 < $X", "2 3 2"),
        ("*N != 0", "1 2 1"),
    ] {
        let shown = transcript(&folder, "p.asm", &format!("b KEEP if {condition}; display X; c; c; rc"));
        let at_breakpoints = shown.split("(sicpas)").filter(|answer| answer.contains("Breakpoint 1, "));
        let values: Vec<_> = at_breakpoints.map(|answer| &answer.split("1: X = ").nth(1).unwrap()[..1]).collect();
        assert_eq!(values.join(" "), stops, "{shown}");
    }
    assert!(transcript(&folder, "p.asm", "s 4; until; p N").contains("N = -5"));
}

#[test]
fn a_large_argument_is_shown_before_and_after_it_is_copied() {
    let source = "program p;\nfunction twice(n: int64): int64;\nbegin\n  n := 2 * n;\n  twice := n\nend;\nbegin writeln(twice(5000000000)) end.";
    let shown = brief(&Folder::new().with("p.pas", source), "p.pas", "b twice; c; n; p n; n");
    for wanted in ["twice(n = 5000000000) at p.pas:3", "\nn = 5000000000\n", "twice(n = 10000000000) at p.pas:5"] {
        assert!(shown.contains(wanted), "{shown}");
    }
}

#[test]
fn an_array_parameter_is_shown_within_the_bounds_of_its_argument() {
    let source = "program p; const v: array[5..7] of integer = (1, 2, 3);
        procedure q(a: array of integer; const b: array[lo..hi: integer] of integer);
        begin
          a[0] := 9;
          writeln(a[0])
        end;
        begin q([4, 5], v) end.";
    let shown = brief(&Folder::new().with("p.pas", source), "p.pas", "b 5; c; p a; p b[6]");
    for wanted in ["q(a = (9, 5), b = (1, 2, 3), lo = 5, hi = 7)", "\na = (9, 5)\n", "\nb[6] = 2\n"] {
        assert!(shown.contains(wanted), "{shown}");
    }
}

#[test]
fn a_conformant_array_of_several_dimensions_is_shown_by_rows() {
    let source = "program p; const v: array[1..2, 5..7] of integer = ((1, 2, 3), (4, 5, 6));
        procedure q(var m: array[top..bottom: integer; left..right: integer] of integer);
        begin
          writeln(m[1, 5])
        end;
        begin q(v) end.";
    let shown = brief(&Folder::new().with("p.pas", source), "p.pas", "b 4; c; p m; p m[2]");
    for wanted in ["q(m = ((1, 2, 3), (4, 5, 6)), top = 1", "\nm = ((1, 2, 3), (4, 5, 6))\n", "\nm[2] = (4, 5, 6)\n"] {
        assert!(shown.contains(wanted), "{shown}");
    }
}

#[test]
fn set_names_the_part_of_an_expression_that_does_not_fit() {
    let source = "var s: set of 1..9;\nbegin\n  s := [1];\n  write(1 in s)\nend.";
    let transcript = transcript(&Folder::new().with("p.pas", source), "p.pas", "break 4; run; set s = s + [15]");
    assert!(transcript.contains("`15` is not a value in 1..9"), "{transcript}");
}
