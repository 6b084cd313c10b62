//! The libraries find their own stack: the most deeply nested programs that are allowed need little of the caller's.

use sicpas_base::Source;
use sicpas_course::engine::{self, Request, Task};
use sicpas_course::page::{Medium, Page};
use sicpas_course::render::{Document, Format};
use sicpas_course::source::{Language, Unit};

fn deep_programs() -> Vec<String> {
    let nested = |opening: &str, inside: &str, closing: &str, depth| {
        [&opening.repeat(depth), inside, &closing.repeat(depth)].concat()
    };
    let statements = [
        format!("x := {}", nested("(1 + ", "x", ")", 490)),
        format!("x := x{}", " + x".repeat(19_000)),
        nested("begin ", "x := 1", " end", 990),
        nested("if x = 1 then x := 2 else ", "x := 1", "", 990),
        format!("if {} then x := 1", nested("not ", "odd(x)", "", 980)),
    ];
    let mut programs: Vec<_> =
        statements.iter().map(|it| format!("program p; var x: integer; begin {it} end.")).collect();
    programs.push(format!("program p; var a: {}; begin end.", nested("array [1..1] of ", "char", "", 900)));
    programs.push(format!("program p; {} begin end.", nested("procedure q; ", "", "begin end; ", 200)));
    programs
}

#[test]
fn a_small_stack_is_enough() {
    let show_all = || {
        for text in deep_programs() {
            for view in ["parse-tree", "symbols", "scopes", "ast", "layout", "quads", "code", "pcode"] {
                let program = vec![Unit::new(Language::Pascal, Source::new("p", text.as_str()))];
                let request = Request { program, ..Request::new(Task::Show(vec![view.to_owned()])) };
                let response = engine::respond(request, Page::new(Medium::Text).with_room_for(10));
                assert!(view != "symbols" || !response.figures.is_empty(), "{:?}", response.outcome.err());
                // A picture may be refused as too large, which is no crash.
                let _ = Document::new(&mut std::io::sink(), Format::Text, None).write(&response.figures);
            }
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(show_all).unwrap().join().unwrap();
}
