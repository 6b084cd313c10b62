//! Each case is a few files. A `¦` in the first is the cursor.

use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;
use sicpas_base::{Source, Span};
use sicpas_compiler::driver;
use sicpas_compiler::syntax::Scanned;

use super::{Analysis, Heading, Refusal, Syntax, Workspace};
use crate::failure::Outcome;
use crate::samples;
use crate::settings::Settings;

struct Case {
    files: Vec<Source>,
    cursor: usize,
}

impl Workspace for Case {
    fn read(&self, path: &Path) -> Option<Outcome<Source>> {
        self.files.iter().find(|file| path == Path::new(&file.name)).cloned().map(Ok)
    }

    fn beside(&self, _: &Path) -> Vec<PathBuf> {
        self.files.iter().map(|file| file.name.clone().into()).collect()
    }

    fn syntax(&self, _: &Path) -> Option<Syntax> {
        None
    }

    fn settings(&self) -> Settings {
        Settings::default()
    }
}

fn case(files: &[(&str, &str)]) -> Case {
    let cursor = files[0].1.find('¦').unwrap_or(0);
    Case { files: files.iter().map(|(name, text)| Source::new(*name, text.replace('¦', ""))).collect(), cursor }
}

fn pascal(text: &str) -> Case {
    case(&[("main.pas", text)])
}

fn assembly(text: &str) -> Case {
    case(&[("main.asm", text)])
}

fn grammar(text: &str) -> Case {
    case(&[("main.bnf", text)])
}

impl Case {
    fn analysis(&self) -> Analysis {
        Analysis::new(self.files[0].name.as_ref(), self).unwrap()
    }

    /// The texts of the files that change, or the reason why none does.
    fn renamed(&self, name: &str) -> String {
        match self.analysis().rename(self.cursor, name, self) {
            Ok(renaming) => renaming.applied().iter().map(Source::text).collect::<Vec<_>>().join(" // "),
            Err(Refusal::Capture(place)) => format!("captures {}", place.text()),
            Err(Refusal::Unread(place)) => format!("unread at {}", place.bytes.start),
            Err(Refusal::Error(error)) => error.entry().unwrap().to_owned(),
            Err(refusal) => format!("{refusal:?}"),
        }
    }

    fn hovered(&self) -> String {
        let hover = self.analysis().hover(self.cursor).unwrap();
        let facts: Vec<_> = hover.facts.concat().iter().map(|(heading, text)| format!("{heading}={text}")).collect();
        format!("{}; {}", hover.code, facts.join(", "))
    }

    /// The user's own names that are offered.
    fn offered(&self) -> String {
        let completions = self.analysis().completions(self.cursor, self).1;
        completions.into_iter().filter(|it| it.kind.is_some()).map(|it| it.word).collect::<Vec<_>>().join(" ")
    }

    fn outlined(&self) -> String {
        fn spelt(headings: &[Heading]) -> String {
            let one = |it: &Heading| format!("{}({})", it.name, spelt(&it.parts)).replace("()", "");
            headings.iter().map(one).collect::<Vec<_>>().join(" ")
        }
        spelt(&self.analysis().outline())
    }

    fn problems(&self) -> Vec<String> {
        let problems = self.analysis().problems().into_iter();
        problems.map(|it| format!("{} {}", it.diagnostic.code().unwrap(), &self.files[0].text()[it.bytes])).collect()
    }
}

#[test]
fn a_rename_follows_scopes() {
    let text = "program n; var ¦n: integer; procedure p(n: char); begin n := 'n' end; begin N := 1 {n} end.";
    assert_eq!(
        pascal(text).renamed("k"),
        "program n; var k: integer; procedure p(n: char); begin n := 'n' end; begin k := 1 {n} end."
    );
    assert_eq!(pascal("¦X := Y + X").renamed("Z"), "Z := Y + Z");
    let announced = "program t; procedure p(¦a: char); forward; procedure p(a: char); begin write(a) end; begin end.";
    assert_eq!(pascal(announced).renamed("c").matches("(c").count(), 3);
}

#[test]
fn a_field_is_told_from_others_of_its_name() {
    let text = "program t; type p = ^r; r = record ¦x: integer; next: p end; s = record x: char end;
        const o: r = (x: 1; next: nil); var a: array[1..2, 1..2] of r; b: s; x: real;
        function f: r; begin result.x := 1 end;
        begin a[1, 2].next^.x := f.x; b.x := 'x'; with a[1][1] do x := 2; x := 0.5 end.";
    let expected = "program t; type p = ^r; r = record y: integer; next: p end; s = record x: char end;
        const o: r = (y: 1; next: nil); var a: array[1..2, 1..2] of r; b: s; x: real;
        function f: r; begin result.y := 1 end;
        begin a[1, 2].next^.y := f.y; b.x := 'x'; with a[1][1] do y := 2; x := 0.5 end.";
    assert_eq!(pascal(text).renamed("y"), expected);
}

#[test]
fn a_rename_that_would_change_the_meaning_is_refused() {
    let text = "program t; var g, h: integer; procedure p; var ¦l: integer; begin l := g + maxint end; begin end.";
    let results = ["g", "maxint", "begin", "a b", "", "x;y"].map(|name| pascal(text).renamed(name));
    assert_eq!(results, ["captures g", "captures maxint", "reserved-word", "NotAName", "NotAName", "NotAName"]);
    assert!(pascal(text).renamed("h").contains("h := g"));
    assert_eq!(pascal("program t; var ¦a, b: integer; begin end.").renamed("B"), "duplicate-name");
    assert_eq!(pascal("¦X := Y").renamed("Y"), "captures Y");
    assert_eq!(pascal("program t; begin ¦writeln end.").renamed("say"), "NoDefinition");
}

#[test]
fn names_are_found_in_statements_with_errors() {
    let text = "program t; var ¦n: integer; begin oops := n + 1 n := oops(n) end.";
    assert_eq!(pascal(text).renamed("k"), "program t; var k: integer; begin oops := k + 1 k := oops(k) end.");
    assert_eq!(pascal(text).hovered(), "n; kind=variable, type=integer, bytes=3");
    let hidden = "program t; var r: record ¦x: char end; begin oops.x := 'a' end.";
    assert_eq!(pascal(hidden).renamed("y"), "unread at 49");
}

const TALLY: &str = "unit tally; interface var total: integer; procedure add; implementation
    procedure add; begin tally.total := total + 1 end; end.";

#[test]
fn a_unit_is_renamed_with_all_that_use_it() {
    let files = [
        ("a.pas", "program a; uses tally; begin ¦total := 1 end."),
        ("b.pas", "program b; uses tally; var total: char; begin tally.total := 2; total := 'b' end."),
        ("c.pas", "program c; var total: char; begin total := 'c' end."),
        ("tally.pas", TALLY),
    ];
    let expected = [
        "program a; uses tally; begin sum := 1 end.",
        "program b; uses tally; var total: char; begin tally.sum := 2; total := 'b' end.",
        &TALLY.replace("total", "sum"),
    ];
    assert_eq!(case(&files).renamed("sum"), expected.join(" // "));
    let in_unit = TALLY.replacen("total", "¦total", 1);
    let user = "program a; uses tally; var sum: integer; begin sum := total end.";
    assert_eq!(case(&[("tally.pas", &in_unit), ("a.pas", user)]).renamed("sum"), "captures total");
    let bystander = "program a; uses tally; begin write(maxint) end.";
    assert_eq!(case(&[("tally.pas", &in_unit), ("a.pas", bystander)]).renamed("maxint"), "captures maxint");
}

#[test]
fn a_mistake_is_shown_in_its_file_and_where_that_is_used() {
    let faulty = TALLY.replace("+ 1", "+ one");
    let user = "program a;\nuses tally;\nbegin add end.";
    assert_eq!(case(&[("new.pas", &faulty)]).problems(), ["undeclared-name one"]);
    assert_eq!(case(&[("a.pas", user), ("tally.pas", &faulty)]).problems(), ["undeclared-name uses tally;"]);
    let including = ("a.pas", "program a; var n: integer; begin {$I body} writeln(m) end.");
    assert_eq!(case(&[("body.inc", "n := two;"), including]).problems(), ["undeclared-name two"]);
}

#[test]
fn a_variable_has_an_address_or_an_offset() {
    let text = "program t; var g: real; procedure p(var a: char); begin a := 'a' end; begin g := 1 end.";
    assert!(
        pascal(&text.replace("g :=", "¦g :=")).hovered().starts_with("g; kind=variable, type=real, bytes=6, address=")
    );
    assert!(pascal(&text.replace("a :=", "¦a :=")).hovered().contains("block=p, offset="));
    assert_eq!(pascal(&text.replace("p(", "¦p(")).hovered(), "p(var a: char); kind=procedure");
}

#[test]
fn completion_knows_the_scope_and_the_record() {
    let text =
        "program t; var r: record x, y: char end; procedure p(a: char); begin HERE end; var late: char; begin end.";
    let offered = |typed| pascal(&text.replace("HERE", typed)).offered();
    assert_eq!(offered("¦"), "a r p");
    assert_eq!(offered("a := r.¦"), "x y");
    assert_eq!(offered("r.¦\n a := 'a'"), "x y");
    assert_eq!(offered("with r do write(¦"), "x y a r p");
    for unfinished in ["write('(', r.¦", "if (r.¦", "case r.¦", "for a := 'a' to r.¦", "write(r.¦)"] {
        assert_eq!(offered(unfinished), "x y", "{unfinished}");
    }
    assert_eq!(offered("for ¦"), "a r p");
    assert_eq!(offered("{ ¦ }"), "");
}

#[test]
fn an_outline_nests() {
    let text = "program t; type r = record x: char end; procedure p(a: char); var b: char; begin end; begin end.";
    assert_eq!(pascal(text).outlined(), "r(x) p(a b)");
    assert_eq!(assembly(SECTIONS).outlined(), "MAIN(LOAD(&FROM $SKIP) FIRST N) SUB(N)");
    assert_eq!(grammar("1 <a> ::= <b>\n2 <b> ::= x\n | y").outlined(), "<a> <b>");
}

const SECTIONS: &str = "\
MAIN START 0
 EXTREF SUB
LOAD MACRO &FROM
 LDA &FROM . N
$SKIP J $SKIP
 MEND
FIRST LOAD FROM=N
 +JSUB SUB
N BYTE C'N'
SUB CSECT
 LDA N,X
N WORD 1
 END FIRST
";

#[test]
fn symbols_belong_to_sections_and_parameters_to_macros() {
    let renamed = |at: &str, name| assembly(&SECTIONS.replacen(at, &format!("¦{at}"), 1)).renamed(name);
    assert_eq!(renamed("N BYTE", "M"), SECTIONS.replace("=N", "=M").replace("N BYTE", "M BYTE"));
    assert_eq!(renamed("N WORD", "M"), SECTIONS.replace("N,X", "M,X").replace("N WORD", "M WORD"));
    assert_eq!(renamed("&FROM", "&AT"), SECTIONS.replace("FROM", "AT"));
    assert_eq!(renamed("SUB CSECT", "WORK"), SECTIONS.replace(" SUB", " WORK").replace("\nSUB", "\nWORK"));
    assert_eq!(renamed("FIRST", "GO"), SECTIONS.replace("FIRST", "GO"));
    assert_eq!(renamed("LOAD", "GET"), SECTIONS.replace("LOAD", "GET"));
    assert_eq!(renamed("N BYTE", "FIRST"), "defined-twice");
    assert_eq!(assembly(" LDX X\n CLEAR X\n LDA X,X\n¦X WORD 0").renamed("Y"), " LDX Y\n CLEAR X\n LDA Y,X\nY WORD 0");
    assert_eq!(assembly("M MACRO &A\n BYTE C'&A'\n MEND\n M ¦N\nN WORD 1").renamed("K"), "Meaning");
    assert_eq!(assembly(&SECTIONS.replace("N,X", "¦")).offered(), "N");
}

#[test]
fn an_external_symbol_is_found_in_another_file() {
    let (user, owner) = (" EXTREF ¦N\n +LDA N", "D START 0\n EXTDEF ¦N\nN WORD 1");
    let files = case(&[("a.asm", user), ("b.asm", owner)]);
    let found = files.analysis().definitions(files.cursor, &files);
    assert_eq!((found[0].file.name.as_str(), found[0].bytes.start), ("b.asm", 20));
    assert_eq!(files.analysis().references(files.cursor, &files).len(), 4);
    assert_eq!(case(&[("b.asm", owner), ("a.asm", user)]).renamed("M"), "Linked(Some(\"a.asm\"))");
}

#[test]
fn lines_have_their_locations_and_code_despite_errors() {
    let text = "P START 100\nTWO MACRO\n CLEAR A\n CLEAR X\n MEND\n TWO\n LDA NONE\n ¦LDA =5\nN EQU 9\n END";
    let hints = assembly(text).analysis().line_hints();
    let hints: Vec<_> = hints.iter().map(|hint| format!("{} {}", hint.line, hint.text)).collect();
    assert_eq!(hints, ["1 0100", "6 0100 B400B410", "7 0104", "8 0107 032000", "9 0009", "10 010A 000005"]);
    assert!(assembly(text).hovered().contains("format=3, opcode=00, n=1, i=1, x=0, b=0, p=1, e=0"));
}

#[test]
fn a_grammar_is_right_after_its_fix() {
    for (wrong, right) in [
        ("<exp> ::= <term> | <exp> + <trem>\n<term> ::= id", "<exp> ::= <term> | <exp> + <term>\n<term> ::= id"),
        ("S -> a S b | #", "S -> a S b | ε"),
        ("%token n\n%%\ne : e + n | n ;", "%token n\n%%\ne : e '+' n | n ;"),
    ] {
        let problem = grammar(wrong).analysis().problems().into_iter().next().expect(wrong);
        let mut fixed = wrong.to_owned();
        fixed.replace_range(problem.bytes, &problem.fix.expect(wrong).1);
        assert_eq!(fixed, right);
        assert!(grammar(right).analysis().problems().is_empty(), "{right}");
    }
}

#[test]
fn a_fix_is_offered_only_where_the_mistake_is_written() {
    let fixes = |text| assembly(text).analysis().problems().into_iter().map(|it| Some(it.fix?.1)).collect::<Vec<_>>();
    assert_eq!(fixes(" LDA TOTL\nTOTAL WORD 1"), [Some("TOTAL".to_owned())]);
    assert_eq!(fixes(" +LDAA N\nN WORD 1"), [Some("+LDA".to_owned())]);
    assert_eq!(fixes("GET MACRO\n LDA TOTL\n MEND\n GET\nTOTAL WORD 1"), [None]);
}

#[test]
fn nonterminals_are_renamed_in_each_notation() {
    assert_eq!(grammar("<¦e> ::= <e> + e | \"<e>\" // <e>").renamed("sum"), "<sum> ::= <sum> + e | \"<e>\" // <e>");
    assert_eq!(grammar("¦S -> aSb | S'\nS' -> c").renamed("T"), "T -> aTb | S'\nS' -> c");
    let yacc = "%token id\n%start e\n%%\n¦e : e '+' id { e = 1; } | id ;";
    assert_eq!(grammar(yacc).renamed("sum"), "%token id\n%start sum\n%%\nsum : sum '+' id { e = 1; } | id ;");
    assert_eq!(grammar("¦exp -> exp + id | id").renamed("id"), "NotAName");
    assert_eq!(
        grammar("¦E -> E + id | id").hovered(),
        "E -> E + id\nE -> id; nonterminal=E, first=id, follow=+ $, leading=+ id, trailing=id"
    );
    assert_eq!(grammar("a = ¦b { ;\nb = \"b\" ;").hovered(), "b = \"b\" ;; ");
}

/// The index is made apart from the checker, so the two must be shown to agree.
#[test]
fn every_use_that_the_checker_finds_in_the_samples_has_the_same_declaration() {
    let mut uses = 0;
    for (name, text) in samples::programs().filter(|(name, _)| name.ends_with(".pas")) {
        let index = case(&[(name, text)]).analysis().index;
        let declaration = |span: Span| {
            let at = index.mentions.binary_search_by_key(&span, |mention| mention.span).ok()?;
            index.mentions[at].definition
        };
        let program = driver::analyse_anyway(&Scanned::of(text), &driver::Options::default()).program;
        for symbol in program.routines.iter().flat_map(|routine| routine.scope.values()) {
            assert!(declaration(symbol.span).is_some(), "{name}: {}", symbol.name);
            assert!(
                symbol.uses.iter().all(|&it| declaration(it) == declaration(symbol.span)),
                "{name}: {}",
                symbol.name
            );
            uses += symbol.uses.len();
        }
    }
    assert!(uses > 1000);
}

#[test]
fn a_text_that_is_cut_short_anywhere_is_answered_within_its_bounds() {
    let texts = [
        ("a.pas", "unit a;{中😀}interface type r=record x:^r end;implementation end."),
        ("a.asm", "中 MACRO &A\r\n$L\tBYTE C'😀&A\r\n MEND\r\n 中 A=’"),
        ("a.y", "%%\n<中 : '😀 { → a-b' |"),
    ];
    for (name, whole) in texts {
        for (length, _) in whole.char_indices() {
            let text = &whole[..length];
            let files = case(&[(name, text)]);
            let analysis = files.analysis();
            let mut stretches: Vec<_> = analysis.problems().into_iter().map(|it| it.bytes).collect();
            stretches.extend(analysis.outline().into_iter().map(|it| it.extent));
            stretches.extend(analysis.hover(length).map(|it| it.bytes));
            stretches.push(analysis.completions(length, &files).0);
            stretches
                .extend(analysis.rename(length, "n", &files).into_iter().flat_map(|it| it.places).map(|it| it.bytes));
            assert!(stretches.into_iter().all(|bytes| text.get(bytes).is_some()), "{text}");
        }
    }
}

#[test]
fn a_pascal_fix_means_what_was_meant() {
    let fixed = |statement: &str| {
        let mut text = format!("program p; var n: integer; begin read(n);\n{statement}\nwrite(n) end.");
        let problem = pascal(&text).analysis().problems().into_iter().next().expect(statement);
        text.replace_range(problem.bytes, &problem.fix?.1);
        assert_eq!(pascal(&text).problems(), [""; 0], "{text}");
        text.lines().nth(1).map(str::to_owned)
    };
    for (wrong, right) in [
        ("n := n%2;", "n := n mod 2;"),
        ("if !eof then halt;", "if not eof then halt;"),
        ("if n ~= 5 then halt;", "if n <> 5 then halt;"),
        ("if eof: halt;", "if eof then halt;"),
        ("# halt;", "{ halt; }"),
        ("write(\"it's\");", "write('it''s');"),
    ] {
        assert_eq!(fixed(wrong).as_deref(), Some(right));
    }
    for wrong in ["n := √16;", "n := n // 2;", "read(&n);", "n %= 2;", "repeat inc(n) while n < 4;"] {
        assert_eq!(fixed(wrong), None, "{wrong}");
    }
}

#[test]
fn a_rename_keeps_clear_of_what_is_not_its_own() {
    let program = |name| format!("program p; var {name}: integer; begin {{$I part.inc}} end.");
    let shared = case(&[("a.pas", &program("¦n")), ("b.pas", &program("n")), ("part.inc", "n := 1")]);
    assert_eq!(shared.renamed("m"), "captures n");
    let text = "{$mode objfpc} var ¦result: char; function f: char; begin result := 'a' end; begin result := f end.";
    assert_eq!(pascal(text).renamed("c"), text.replace("¦result", "c").replace("result := f", "c := f"));
    assert!(
        !pascal("program t; void p(n: integer); begin end; begin end.")
            .outlined()
            .split(' ')
            .any(|it| it.starts_with('('))
    );
}
