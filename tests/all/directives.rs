//! Conditional compilation and included files.

use crate::support::Folder;

fn program(body: &str) -> Folder {
    Folder::new().with("p.pas", format!("program p;\nbegin\n{body}\nend.\n"))
}

#[test]
fn only_the_chosen_text_is_compiled() {
    for (body, output) in [
        ("{$IFDEF A} write(1) {$ELSE} write(2) {$ENDIF}", "2"),
        ("{$define a}(*$IfDef A*) write(1) {$else} write(2) {$endif A}", "1"),
        ("{$DEFINE A}{$UNDEF A}{$IFNDEF A} write(1) {$ENDIF}", "1"),
        ("{$IFDEF A}{$IFNDEF A} write(1) {$ELSE} write(2) {$ENDIF}{$DEFINE B}{$ENDIF}{$IFDEF B} write(3) {$ENDIF}", ""),
        (
            "{$IFDEF A} 不是 Pascal! '{$ENDIF}' // {$ENDIF}\n {$IF 1}{$ELSEIF 2}{$ENDIF} {$I none} {$ENDIF} write(4)",
            "4",
        ),
        ("{$IFDEF FPC}{$mode objfpc}{$R+,Q+}{$APPTYPE CONSOLE}{$M 1,2,3}{$I-} write('{$ELSE}') {$ENDIF}", "{$ELSE}"),
    ] {
        let run = program(body).sicpas("run p.pas");
        assert_eq!((run.stdout.as_str(), run.stderr.as_str()), (output, ""), "{body}");
    }
}

#[test]
fn a_directive_that_cannot_be_obeyed_is_one_error() {
    for (body, reason) in [
        ("{$IFDEF A}", "has no `$ENDIF`"),
        ("{$ENDIF}", "belongs to no `$IFDEF`"),
        ("{$IFDEF A}{$ELSE}{$ELSE}{$ENDIF}", "has had one already"),
        ("{$IF 1 > 2} write(1) {$ELSE} write(2) {$ENDIF}", "`$IF` is unsupported"),
        ("{$DEFINE N := 3}", "`$MACRO` is unsupported"),
        ("{$mode iso}", "`$MODE ISO` is unsupported"),
        ("{$ERROR not yet}", "with `$ERROR not yet`"),
        ("{$I none}", "no file none to include"),
        ("{$I p.pas}", "does one include itself?"),
    ] {
        let messages = program(body).sicpas("run p.pas").failed(1);
        assert!(messages.contains(reason) && messages.matches("error[").count() == 1, "{body}: {messages}");
    }
    assert!(program("{$DEFNE A}").sicpas("run p.pas").stderr.contains("did you mean `DEFINE`?"));
}

#[test]
fn an_included_file_is_part_of_the_program_and_keeps_its_own_lines() {
    let folder = Folder::new()
        .with(
            "work/p.pas",
            "program p;\n{$I lib/sums}\nbegin\n  {$IFDEF SUMS} write(half(8)); {$ENDIF}\n  write(half(0))\nend.",
        )
        .with("work/lib/sums.inc", "{$DEFINE SUMS}\n{$I 'half.pas'} // no line end")
        .with("work/lib/half.pas", "function half(n: integer): integer;\nbegin\n  half := 32 div n\nend;");
    for engine in ["fast", "tree", "pcode"] {
        let run = folder.sicpas(&format!("run work/p.pas --engine {engine}"));
        assert_eq!(run.stdout, "4");
        let messages = run.failed(3);
        assert!(messages.contains("half.pas:3:") && messages.contains("p.pas:5"), "{messages}");
    }
    folder.write("work/lib/half.pas", "\nfunction half(n: intger): integer; begin half := n end;");
    assert!(folder.sicpas("compile work/p.pas").failed(1).contains("half.pas:2:18"));
}

#[test]
fn a_mode_says_what_a_function_means_by_its_name_and_by_result() {
    let run = |text: String| Folder::new().with("p.pas", text).sicpas("run p.pas").ok();
    let counts =
        "var n: integer; function f: integer; begin inc(n); f := n; if n < 3 then f := f end; begin write(f) end.";
    assert_eq!(["tp", "delphi", "objfpc"].map(|mode| run(format!("{{$mode {mode}}} {counts}"))), ["3", "3", "1"]);
    let hides = "var result: integer; function f: integer; begin f := 1; result := 2 end; begin write(f) end.";
    assert_eq!(["objfpc", "fpc"].map(|mode| run(format!("{{$mode {mode}}} {hides}"))), ["2", "1"]);
    assert_eq!(run("{$mode tp} { one { comment } begin write(1) end.".to_owned()), "1");
}
