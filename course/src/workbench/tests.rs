//! The page's questions, as JSON in and JSON out.

use std::time::Instant;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use super::Workbench;
use crate::exercises;
use crate::samples::{self, SAMPLES};

const FACTORIAL: &str = "program p;
function f(n: integer): integer;
begin
  if n = 0 then f := 1
  else f := n * f(n - 1)
end;
var k: integer;
begin
  write('k? ');
  readln(k);
  writeln(f(k))
end.";

struct Page(Workbench);

impl Page {
    fn new() -> Self {
        static START: std::sync::LazyLock<Instant> = std::sync::LazyLock::new(Instant::now);
        Self(Workbench::new(|| START.elapsed()))
    }

    fn reply(&self, ask: &str, mut question: Value) -> Value {
        question["ask"] = json!(ask);
        serde_json::from_str(&self.0.reply(&question.to_string())).unwrap()
    }

    #[track_caller]
    fn ask(&self, ask: &str, question: Value) -> Value {
        let mut reply = self.reply(ask, question);
        assert_eq!(reply.get("refusal"), None);
        reply["answer"].take()
    }

    fn command(&self, order: Value) -> Value {
        self.ask("command", json!({ "machine": "m", "order": order }))
    }

    fn loaded(draft: Value) -> Self {
        let page = Self::new();
        page.ask("load", json!({ "machine": "m", "draft": draft }));
        page
    }
}

fn ask(ask: &str, question: Value) -> Value {
    Page::new().ask(ask, question)
}

fn draft(name: &str, text: &str, settings: Value) -> Value {
    let kind = super::kind::Kind::of(name, text);
    json!({ "name": name, "kind": kind, "text": text, "settings": settings, "input": "", "beside": [] })
}

fn pascal(text: &str) -> Value {
    draft("p.pas", text, json!({}))
}

fn sample(name: &str, settings: Value) -> Value {
    draft(name, samples::find(name).unwrap().1, settings)
}

fn show(view: &str, draft: Value) -> Value {
    ask("show", json!({ "subject": { "view": { "name": view, "draft": draft } } }))
}

fn upload(name: &str, bytes: &[u8]) -> Value {
    json!({ "name": name, "base64": BASE64_STANDARD.encode(bytes), "locale": "en" })
}

fn run(back: bool) -> Value {
    json!({ "move": "continue", "stride": "line", "back": back })
}

#[test]
fn a_file_is_saved_as_it_was_opened() {
    let utf16: Vec<u8> = "\u{FEFF} LDA #1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes, kind) in
        [("P.ASM", &utf16[..], "asm"), ("p.txt", &utf16, "asm"), ("a.png", b"\x89PNG\0", "binary")]
    {
        let document = ask("open", json!({ "file": upload(name, bytes) }));
        assert_eq!(document["kind"], kind);
        assert_eq!(ask("save", json!({ "document": document }))["base64"], BASE64_STANDARD.encode(bytes));
    }
    let refusal = Page::new().reply("open", json!({ "file": upload("a.exe", b"MZ\0\0") }));
    assert_eq!(refusal["refusal"][0]["text"], "a.exe is not text");
}

#[test]
fn rows_know_their_lines_and_errors_their_places() {
    let panes = &ask("translate", json!({ "rows": true, "draft": pascal("X := 1;\nY := X + 2") }))["panes"];
    assert_eq!((&panes["quads"][1][0], &panes["quads"][1][1]), (&json!(2), &json!(2)));
    assert!(panes["code"].as_array().unwrap().iter().any(|row| row[1] == 2 && row.to_string().contains("ADD")));

    let broken = ask("translate", json!({ "rows": true, "draft": pascal("program p; begin write('😀', y) end.") }));
    assert_eq!(broken["panes"], Value::Null);
    let place = json!({ "file": "p.pas", "line": 1, "before": "program p; begin write('😀', ", "marked": "y" });
    assert_eq!(broken["messages"][0]["place"], place);
    assert_eq!(broken["colours"][3], json!([23, 27, "string"]));
}

#[test]
fn a_fix_mends_its_mistake() {
    let statements = [
        "totl := 1",
        "total := 1\n total := 2",
        "total = 1",
        "if total := 1 then total := 2",
        "if total > 1 than total := 2",
        "if total > 1 total := 2",
        "if total != 1 then total := 2",
        "if total > 1 then total := 2; else total := 3",
        "total := 1；total := 2",
        "total :=\u{3000}1",
        "total := (1 + 2",
    ];
    let programs = statements.map(|it| ("p.pas", format!("program p; var total: integer;\nbegin\n {it}\nend.")));
    for (name, text) in
        programs.into_iter().chain([("p.pas", "program p; begin end".into()), ("p.asm", " LDAA #1".into())])
    {
        let messages = |text: &str| {
            ask("translate", json!({ "rows": true, "draft": draft(name, text, json!({})) }))["messages"].take()
        };
        let first = &messages(&text)[0];
        let of = |value: &Value| value.as_str().unwrap_or_else(|| panic!("{text}: {first}")).to_owned();
        let (before, marked) = (of(&first["place"]["before"]), of(&first["place"]["marked"]));
        let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
        let line = &mut lines[first["place"]["line"].as_u64().unwrap() as usize - 1];
        line.replace_range(before.len()..before.len() + marked.len(), &of(&first["fix"]["replacement"]));
        let left = messages(&lines.join("\n"));
        assert!(left.as_array().unwrap().iter().all(|it| it["severity"] != "error"), "{lines:?}: {left}");
    }
}

#[test]
fn a_word_is_described_by_its_own_declaration() {
    let text = "program p; var n: real;\nprocedure q(n: char);\nbegin write(n) end;\nbegin n := 1; q('a') end.";
    let describe = |draft, word, line| ask("describe", json!({ "draft": draft, "word": word, "line": line }));
    assert_eq!(describe(pascal(text), "N", 3)[0][2], json!(["type", "char"]));
    assert_eq!(describe(pascal(text), "n", 4)[0][2], json!(["type", "real"]));
    let instruction = describe(draft("p.asm", " LDT #3\n RSUB", json!({})), "ldt", 1).to_string();
    assert!(instruction.contains(r#"["opcode","74"]"#) && instruction.contains("750003"), "{instruction}");

    let words = ask("words", json!({ "draft": pascal("program p; var total: integer; begin tot") })).to_string();
    assert!(["total", "while", "writeln"].iter().all(|word| words.contains(&format!("\"{word}\""))), "{words}");
}

#[test]
fn other_tabs_are_the_only_other_files() {
    let mut including = pascal("program p; {$I Vars.inc} begin n := 1 end.");
    assert_eq!(ask("translate", json!({ "rows": true, "draft": including }))["panes"], Value::Null);
    including["beside"] = json!([{ "name": "vars.inc", "kind": "text", "text": "var n: integer;" }]);
    assert_eq!(ask("translate", json!({ "rows": true, "draft": including }))["messages"], json!([]));

    let reading = draft("p.pas", "READ(X)", json!({ "input": ["samples/stats.in"] }));
    assert!(show("trace", reading)["notice"].as_str().unwrap().contains("reads no file"));
    let linking = draft("p.asm", " RSUB", json!({ "library": ["../samples/gcd.asm"] }));
    assert!(show("load-map", linking)["notice"].as_str().unwrap().contains("no tab"));
}

#[test]
fn a_view_that_does_not_apply_says_so_without_an_error() {
    let catalogue = ask("catalogue", json!({}));
    for name in ["hello.pas", "gcd.asm", "powers.quad", "expression.bnf", "identifier.fsa"] {
        let mut draft = sample(name, json!({}));
        draft["input"] = json!(samples::input(name));
        let is_offered = |view: &&Value| view["reads"].as_array().unwrap().contains(&draft["kind"]);
        for view in catalogue["views"].as_array().unwrap().iter().filter(is_offered) {
            let shown = show(view["name"].as_str().unwrap(), draft.clone());
            let says_something = |it: &Value| ["<td", "<p>", "<svg"].iter().any(|tag| it.to_string().contains(tag));
            let figures = shown["figures"].as_array().unwrap();
            assert!(figures.iter().all(says_something), "{} of {name}: {shown}", view["name"]);
            assert!(!figures.is_empty() || shown["notice"].is_string(), "{} of {name}: {shown}", view["name"]);
        }
    }
}

#[test]
fn the_files_of_other_tools_open_in_their_modes() {
    let opened = |name: &str, text: &str| {
        let file = json!({ "name": name, "base64": BASE64_STANDARD.encode(text), "locale": "en" });
        ask("open", json!({ "file": file }))
    };
    let drafted = |mut document: Value, settings: Value, beside: Value| {
        (document["settings"], document["input"], document["beside"]) = (settings, json!(""), beside);
        document
    };
    let rule = "<structure><type>grammar</type><production><left>S</left><right>&lt;</right></production></structure>";
    assert_eq!(opened("g.jff", rule)["kind"], "grammar");
    let expression = opened("e.JFF", "<structure><type>re</type><expression>a+b</expression></structure>");
    let equal = show("equal", drafted(expression, json!({ "against": ["[ab]"] }), json!([])));
    assert!(equal["figures"].to_string().contains(">yes<"), "{equal}");

    let parser = opened("P.g4", "parser grammar P; options { tokenVocab = L; } s : N ;");
    let lexer = opened("L.g4", "lexer grammar L; N : [0-9]+ ;");
    let parsed = show("parse", drafted(parser, json!({ "sentence": ["42"] }), json!([lexer])));
    assert_eq!(parsed["messages"], json!([]));
    assert!(parsed["figures"].to_string().contains("{42}"), "{parsed}");
}

#[test]
fn a_pass_that_changes_nothing_says_what_it_needs() {
    let ticked = draft("p.pas", "X := (A + B) * (A + B)", json!({ "pass": ["cse", "jam"] }));
    let idle = ask("translate", json!({ "rows": true, "draft": ticked }))["idle"].take();
    assert_eq!(idle.as_array().unwrap().len(), 1);
    assert!(idle[0].as_str().unwrap().starts_with("`jam` changed nothing. It needs two loops"), "{idle}");
    let at_level_0 = show("passes", draft("p.pas", "X := 1 + 2", json!({ "optimise": ["0"] })));
    assert!(at_level_0.to_string().contains("-O0 runs no pass"));
}

#[test]
fn a_users_text_is_not_markup() {
    let html = show("tokens", pascal("WRITE('<b>')")).to_string();
    assert!(html.contains("&lt;b&gt;") && !html.contains("<b>"), "{html}");
    let hostile = "<img src=x onerror=f()> [a](javascript:f())\n\n| <script> |\n|---|\n| x |\n";
    let sections = ask("form", json!({ "text": hostile, "sheet": [hostile] }));
    let html = sections[0]["html"].as_str().unwrap();
    assert!(["<img", "<script", "href=\"javascript"].iter().all(|tag| !html.contains(tag)), "{html}");
}

/// The checkers are tested on files. This holds the page's cells to the same.
#[test]
fn the_key_of_every_exercise_is_right_when_it_is_typed_into_the_blank() {
    for kind in exercises::names() {
        let exercise =
            exercises::Exercise { kind: kind.into(), seed: "7".into(), level: exercises::Level::Two, generator: 1 };
        let subject = json!({ "exercise": { "kind": kind, "seed": "7", "level": "2" } });
        let check = |grid: &Value| ask("check", json!({ "subject": subject, "answer": { "grid": grid } }));
        let mut grid = ask("blank", json!({ "subject": subject }));
        assert_eq!(check(&grid)["verdict"], "wrong", "{kind}");
        let key = json!(super::practice::Grid::of(&exercise.problem().unwrap().checker.key()));
        assert_eq!(key["keys"], grid["keys"], "{kind}");
        grid["rows"] = key["rows"].clone();
        assert_eq!(check(&grid)["verdict"], "right", "{kind}");
    }
}

#[test]
fn a_paper_has_no_seed_and_its_form_keeps_what_is_typed() {
    let papers = ask("papers", json!({ "draft": sample("assignment.md", json!({})), "whom": { "student": "007" } }));
    assert!(!papers.to_string().contains("change these words"));
    let (form, sheet) = (&papers[0]["form"], &papers[0]["sheet"]);
    assert_eq!(ask("open", json!({ "file": upload("007.md", form.as_str().unwrap().as_bytes()) }))["kind"], "form");

    let tables = |form: &Value| {
        let sections = ask("form", json!({ "text": form, "sheet": sheet }));
        sections.as_array().unwrap().iter().map(|it| it["grid"].clone()).filter(Value::is_object).collect::<Vec<_>>()
    };
    let mut typed = tables(form);
    assert_eq!(typed.len(), 2);
    typed[1]["rows"][0] = json!(["1", "*", "a|b \\ `c` <br> &amp;", "_x_ [y](z) $1 ~~s~~", "中 www.a.test"]);
    assert_eq!(tables(&ask("fill", json!({ "text": form, "tables": typed }))), typed);
}

#[test]
fn every_sample_is_offered_and_every_document_among_them_expands() {
    let catalogue = ask("catalogue", json!({}));
    assert_eq!(
        catalogue["samples"].as_array().unwrap().iter().find(|it| it["kind"] == "pascal").unwrap()["name"],
        "stats.pas"
    );
    for (name, _) in SAMPLES.iter().filter(|(name, _)| name.ends_with(".md")) {
        let preview = ask("preview", json!({ "draft": sample(name, json!({})) }));
        assert!(preview["html"].as_str().unwrap().contains("<table"), "{name}");
        assert_eq!(preview["isAssignment"], *name == "assignment.md");
    }
}

#[test]
fn a_machine_asks_for_input_stops_at_a_breakpoint_and_goes_back() {
    let page = Page::loaded(pascal(FACTORIAL));
    let order = |motion| json!({ "breakpoints": [5], "panels": ["variables"], "motion": motion });
    let waiting = page.command(order(run(false)));
    assert_eq!((&waiting["state"], &waiting["line"]), (&json!("waiting"), &json!(10)));
    assert!(waiting["quad"].is_number() && waiting["address"].is_number(), "{waiting}");

    let first = page.command(json!({ "breakpoints": [5], "panels": ["variables"], "input": "3\n", "resume": true }));
    let second = page.command(order(run(false)));
    assert_eq!((&first["line"], &second["line"]), (&json!(5), &json!(5)));
    assert_ne!(first["panels"], second["panels"]);
    assert_eq!(page.command(order(run(true)))["panels"], first["panels"]);

    let ended = page.command(json!({ "motion": run(false) }));
    assert_eq!(ended["transcript"], json!([["", "k? "], ["typed", "3\n"], ["", "6\n"], ["", ""]]));
}

#[test]
fn a_call_that_waits_for_input_is_lit() {
    let calling = " EXTREF XREAD\n LDA #0\n +JSUB XREAD\n WORD 1\n WORD N\nH J H\nN RESW 1";
    for (draft, address) in [(pascal("X := 1;\nREAD(A, B, C)"), 9), (draft("p.asm", calling, json!({})), 3)] {
        let waiting = Page::loaded(draft).command(json!({ "motion": run(false) }));
        assert_eq!((&waiting["state"], &waiting["address"]), (&json!("waiting"), &json!(address)));
    }
}

#[test]
fn a_program_reads_the_other_tabs_and_gives_back_what_it_writes() {
    let mut draft = pascal(
        "program p; var f: text; g: file of integer; n: integer; begin assign(f, 'N.txt'); reset(f); read(f, n);
         rewrite(f); writeln(f, 2 * n); close(f); assign(g, 'n.dat'); rewrite(g); write(g, n) end.",
    );
    draft["beside"] = json!([{ "name": "n.txt", "kind": "text", "text": "21" }]);
    let files = Page::loaded(draft).command(json!({ "motion": run(false) }))["files"].take();
    let shown = |file: &Value| json!([file["name"], file["kind"], file["text"]]);
    assert_eq!(
        [0, 1].map(|index| shown(&files[index])),
        [json!(["n.dat", "binary", "AAAV"]), json!(["n.txt", "text", "42\n"])]
    );
}

#[test]
fn a_unit_is_checked_by_itself_and_stepped_into_from_its_program() {
    let unit = "unit u; interface procedure p; implementation\nprocedure p; begin\nwrite(1) end; end.";
    let messages = |text: &str| {
        ask("translate", json!({ "rows": true, "draft": draft("u.pas", text, json!({})) }))["messages"].take()
    };
    assert_eq!(messages(unit), json!([]));
    let place = json!({ "file": "u.pas", "line": 3, "before": "write(", "marked": "n" });
    assert_eq!(messages(&unit.replace('1', "n"))[0]["place"], place);

    let mut program = pascal("program m; uses u;\nbegin\nwrite(0);\np;\nwrite(2) end.");
    program["beside"] = json!([{ "name": "u.pas", "kind": "pascal", "text": unit }]);
    let page = Page::loaded(program);
    page.command(json!({ "breakpoints": [4], "motion": run(false) }));
    let inside = page.command(json!({ "motion": { "move": "step", "stride": "line", "back": false } }));
    assert!(inside["summary"].as_str().unwrap().starts_with("In p, u.pas:3"), "{inside}");
    assert_eq!(inside["line"], 4);
    assert_eq!(page.command(json!({ "breakpoints": [5], "motion": run(false) }))["line"], 5);
}

#[test]
fn input_never_runs_into_output() {
    let mut draft = pascal("READ(A, B); WRITE(A + B); READ(A); WRITE(A)");
    draft["input"] = json!("30 40");
    let page = Page::loaded(draft);
    let ended = page.command(json!({ "motion": run(false), "input": "5", "endInput": true }));
    let pieces = &ended["transcript"].as_array().unwrap()[..4];
    assert_eq!(json!(pieces), json!([["typed", "30 40\n"], ["", "70\n"], ["typed", "5\n"], ["", "5\n"]]));
}

#[test]
fn run_stops_once_at_a_breakpoint_on_the_first_instruction() {
    let page = Page::loaded(draft("p.asm", " LDA #1\n RSUB", json!({})));
    let order = json!({ "breakpoints": [1], "motion": run(false) });
    let stopped = page.command(order.clone());
    assert_eq!((&stopped["state"], &stopped["line"]), (&json!("paused"), &json!(1)));
    assert_eq!(page.command(order)["state"], "ended");
}

#[test]
fn an_endless_program_can_be_paused() {
    let endless = pascal("WHILE TRUE DO X := 1");
    let page = Page::loaded(endless.clone());
    assert_eq!(page.command(json!({ "motion": run(false) }))["state"], "running");
    assert_eq!(page.command(json!({ "resume": false }))["state"], "paused");
    assert!(show("trace", endless.clone()).to_string().contains("The rest is left out"));

    (0..16).for_each(|name| drop(page.ask("load", json!({ "machine": name.to_string(), "draft": endless }))));
    let dropped = page.reply("command", json!({ "machine": "m", "order": {} }));
    assert!(dropped["refusal"][0]["text"].as_str().unwrap().contains("made room"));
}

#[test]
fn a_program_that_draws_keeps_to_its_budget_and_gets_its_keys() {
    let echo = "WAIT +LDCH 0xC000\n COMP #0\n JEQ WAIT\n +STCH 0xB801\nHALT J HALT";
    let page = Page::loaded(draft("p.asm", echo, json!({})));
    let waiting = page.command(json!({ "motion": run(false), "screens": true, "budget": 30 }));
    assert_eq!(waiting["summary"], "Running · 30 executed");
    assert_eq!(waiting["screens"]["text"]["isBlank"], true);
    let ended = page.command(json!({ "resume": true, "key": "q" }));
    assert_eq!(ended["screens"]["text"]["lines"][0].as_str().unwrap().trim_end(), " Q");
}

/// This is how the static page's engine gets its Chinese.
#[test]
fn an_installed_translation_is_used_by_the_questions_that_ask_for_it() {
    let page = Page::new();
    let columns = json!({ "package": "sicpas-course", "file": "columns", "text": "column-chapter = 章" });
    page.ask("install", json!({ "locale": "zh-TW", "translations": [columns] }));
    assert_eq!(page.ask("exercises", json!({ "locale": "zh-TW" }))["labels"], json!(["kind", "章", "about"]));
    assert_eq!(page.ask("exercises", json!({}))["labels"], json!(["kind", "chapter", "about"]));
}
