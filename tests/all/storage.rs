//! The views of names, types and storage: `symbols`, `scopes`, `ast`, `layout`, `frames`, `calls` and `heap`.

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::support::{Folder, Run, path, sicpas};

const OUTLINE: &str = "-e 'PROCEDURE A; VAR X,Y,Z : INTEGER;
    PROCEDURE B; VAR W,X,Y : REAL; PROCEDURE C; VAR V,W : INTEGER; END; END;
    PROCEDURE D; VAR X,Z : CHAR; END; END;'";

/// Some columns of one of the tables that a view gave as JSON, with `|` between them.
fn columns(run: &Run, table: usize, names: &[&str]) -> Vec<String> {
    let json: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
    let text = |cell: &Value| cell.as_str().map_or_else(|| cell.to_string().replace("null", ""), str::to_owned);
    let row = |row: &Value| names.iter().map(|name| text(&row[name])).collect::<Vec<_>>().join("|");
    json["tables"][table]["rows"].as_array().unwrap().iter().map(row).collect()
}

fn show(arguments: &str) -> Run {
    sicpas(&format!("show {arguments} --format json"))
}

#[test]
fn the_blocks_of_an_outline_are_those_of_fig_5_31() {
    let scopes = show(&format!("scopes {OUTLINE}"));
    assert_eq!(
        columns(&scopes, 0, &["name", "number", "level", "surrounding"]),
        ["A|1|1|", "B|2|2|1", "C|3|3|2", "D|4|2|1"]
    );
    assert_eq!(
        columns(&scopes, 1, &["block", "variables", "declared in", "hidden"])[3..6],
        ["C|V, W|C|", "C|X, Y|B|W", "C|Z|A|X, Y"]
    );
}

#[test]
fn a_block_is_numbered_where_its_body_opens_and_not_at_forward() {
    assert_eq!(columns(&show("scopes samples/blocks.pas"), 0, &["name", "number"]), ["A|1", "B|2", "C|3", "D|4"]);
}

#[test]
fn the_symbol_table_has_kinds_types_and_uses() {
    let symbols = show("symbols samples/factorial.pas");
    assert_eq!(
        columns(&symbols, 0, &["name", "kind", "type", "block", "used on"]),
        [
            "factorials|program|||",
            "n|variable|integer|factorials|13 14",
            "factorial|function|integer|factorials|8 9 14",
            "k|parameter|integer|factorial|8 9"
        ]
    );
}

#[test]
fn a_text_with_errors_still_has_its_names() {
    let symbols = show("symbols -e 'Sum := := sum + 1 $ b'");
    assert_eq!(columns(&symbols, 0, &["name"]), ["Sum", "b"]);
    symbols.failed(1);
}

#[test]
fn the_tree_shows_types_and_conversions() {
    assert_eq!(
        columns(&show("ast -e 'X : REAL; X := I * 2.5'"), 0, &["parent", "node", "type"]),
        ["|:=|", "1|X|real", "1|*|real", "3|float|real", "4|I|integer", "3|2.5|real"]
    );
}

#[test]
fn the_layout_of_an_array_is_that_of_fig_5_25() {
    let layout = |options| show(&format!("layout {options} -e 'B : ARRAY[0..3, 1..6] OF INTEGER; B[2,5]'"));
    let (rows, columns_first) = (layout(""), layout("--array-order column --word-size 4"));
    assert_eq!(columns(&rows, 0, &["bytes", "offset"]), ["72|3 * (s1 * 6 + (s2 - 1))"]);
    assert_eq!(columns(&rows, 1, &["element", "offset"]), ["B[2,5]|48"]);
    assert_eq!(columns(&rows, 2, &["offset", "element", "row"])[5..7], ["15|0,6|0", "18|1,1|1"]);
    assert_eq!(columns(&columns_first, 0, &["multiplied out"]), ["4 * s1 + 16 * s2 - 16"]);
    assert_eq!(columns(&columns_first, 1, &["offset"]), ["72"]);
    assert_eq!(columns(&columns_first, 2, &["offset", "element", "column"])[3..5], ["12|3,1|1", "16|0,2|2"]);
}

#[test]
fn bounds_may_be_letters() {
    let formulas = |options: &str, text: &str| {
        let shown = show(&format!("layout {options} -e '{text}'"));
        assert_eq!(shown.stderr, "");
        columns(&shown, 0, &["bytes", "offset", "multiplied out"]).remove(0)
    };
    assert_eq!(formulas("", "A : ARRAY[l..u] OF REAL; A[7] := 0"), "6 * (u - l + 1)|6 * (s1 - l)|6 * s1 - 6 * l");
    let matrix = "B : ARRAY[l1..u1, l2..u2] OF INTEGER";
    assert!(formulas("", matrix).contains("|3 * ((s1 - l1) * (u2 - l2 + 1) + (s2 - l2))|"));
    assert!(formulas("--array-order column", matrix).contains("|3 * ((s2 - l2) * (u1 - l1 + 1) + (s1 - l1))|"));
    assert_eq!(
        formulas("--word-size 4", "CONST k = 2; VAR n : INTEGER; C : ARRAY[-1..k, 0..N-1] OF INTEGER"),
        "16 * N|4 * ((s1 + 1) * N + s2)|4 * N * s1 + 4 * s2 + 4 * N"
    );
    let row = show("layout -e 'M : ARRAY[low..high, 1..n] OF CHAR; M[2] := M[3]'");
    assert_eq!(columns(&row, 1, &["working", "offset"]), ["n * (2 - low)|", "n * (3 - low)|"]);
}

/// Pascal itself works the formulas out, with values for the letters.
#[test]
fn a_formula_in_letters_is_the_formula_in_numbers() {
    let declaration = "A : ARRAY[l..u, -2..2*n, l-1..l+1] OF ARRAY[-n..3-l] OF REAL";
    for order in ["row", "column"] {
        let layout = |text: &str| show(&format!("layout --array-order {order} -e '{text}'"));
        let numbers = layout(&format!("CONST l = 2; u = 5; n = 3; VAR {declaration}; A[4, 1, 3, -1]"));
        let offset = columns(&numbers, 1, &["offset"]).remove(0);
        let bytes = columns(&numbers, 0, &["bytes"]).remove(0);
        for (column, expected) in [("offset", &offset), ("multiplied out", &offset), ("bytes", &bytes)] {
            let formula = columns(&layout(declaration), 0, &[column]).remove(0);
            let values = "l := 2; u := 5; n := 3; s1 := 4; s2 := 1; s3 := 3; s4 := -1";
            let run = sicpas(&format!("run -e '{values}; WRITE({formula})'")).ok();
            assert_eq!(run.lines().next(), Some(expected.as_str()), "{formula}");
        }
    }
}

#[test]
fn letters_are_refused_where_a_number_is_needed() {
    for text in [
        "R : RECORD A : ARRAY[1..n] OF CHAR; B : CHAR END",
        "A : ARRAY[n+1..n] OF CHAR",
        "A : ARRAY[1..n*n] OF CHAR",
        "A : ARRAY[1..n] OF CHAR; B : ARRAY[1..HIGH(A)] OF CHAR",
        "A : ARRAY[1..n] OF CHAR; B : ARRAY[1..LENGTH(A)] OF CHAR",
        "PROGRAM P; VAR A : ARRAY[1..n] OF CHAR; BEGIN END.",
    ] {
        assert!(show(&format!("layout -e '{text}'")).failed(1).contains(":1:"), "{text}");
    }
    show("quads -e 'A : ARRAY[l..u] OF INTEGER; A[I] := 0'").failed(1);
    sicpas("show layout -f svg -e 'A : ARRAY[l..u] OF INTEGER'").failed(1);
}

#[test]
fn a_base_address_turns_offsets_into_addresses() {
    let layout = |options| show(&format!("layout {options} -e 'B : ARRAY[0..3, 1..6] OF INTEGER; B[2,5]'"));
    let (in_hex, in_decimal) = (layout("--base-address 1000"), layout("--base-address 1000 --decimal"));
    assert_eq!(columns(&in_hex, 0, &["address"]), ["0x1000 + 3 * (s1 * 6 + (s2 - 1))"]);
    assert_eq!(columns(&in_hex, 1, &["address"]), ["001030"]);
    assert_eq!(columns(&in_decimal, 1, &["address"]), ["1048"]);
    assert_eq!(columns(&in_decimal, 2, &["address", "element"])[23], "1069|3,6");
    for options in ["--decimal", "--base-address 1A --decimal", "--base-address 100000", "--base-address x"] {
        layout(options).failed(2);
    }
}

#[test]
fn variants_share_their_offsets() {
    let fields = columns(&show("layout samples/records.pas"), 1, &["field", "offset"]);
    assert_eq!(fields, ["name|0", "kind|11", "radius|14", "width|14", "height|20"]);
}

#[test]
fn column_order_changes_no_output() {
    let program = "const t: array[1..2, 1..3] of char = ('abc', 'def');
        type row = array[0..1] of integer;
        var g: array[1..2, 'a'..'b'] of row; r: row; i: integer;
        begin r[0] := 7; r[1] := 8; g[2, 'a'] := r; g[1]['b'][1] := 5;
          for i := 1 to 3 do write(t[1, i], t[2][i]); writeln(g[2, 'a', 1], g[1, 'b', 1]:2, g[1, 'a', 0]:2) end.";
    let folder = Folder::new().with("p.pas", program);
    for order in ["row", "column"] {
        assert_eq!(folder.sicpas(&format!("run p.pas --array-order {order}")).ok(), "adbecf8 5 0\n");
    }
}

#[test]
fn a_record_starts_with_the_links_of_fig_5_30() {
    assert_eq!(
        columns(&show(&format!("frames {OUTLINE} --routine b")), 0, &["field", "offset"]),
        ["PREV|0", "NEXT|3", "RETADR|6", "OLD_DISPLAY|9", "W|12", "X|18", "Y|24"]
    );
}

#[test]
fn a_sequence_on_an_outline_gives_fig_5_32() {
    let calls = show(&format!("calls {OUTLINE} --sequence A,B,C,C,D,B,return"));
    assert_eq!(
        columns(&calls, 0, &["stack", "display"])[2..],
        ["A B C|A B C", "A B C C#2|A B C#2", "A B C C#2 D|A D", "A B C C#2 D B#2|A B#2", "A B C C#2 D|A D"]
    );
}

#[test]
fn a_sequence_on_a_program_does_what_its_statements_would() {
    let stacks =
        |sequence| columns(&show(&format!("calls samples/blocks.pas {sequence}")), 0, &["event", "stack", "display"]);
    assert_eq!(stacks("--sequence a,b,c,c,d,b,return,return,return,return,return"), stacks(""));
}

#[test]
fn a_sequence_must_obey_the_scopes() {
    let refusal = |sequence| sicpas(&format!("show calls {OUTLINE} {sequence}")).failed(2);
    assert!(refusal("--sequence A,C").contains("`A` cannot call `C`, which is declared inside `B`"));
    assert!(refusal("--sequence A,E").contains("no routine called `E`"));
    assert!(refusal("--sequence A,return,return").contains("more returns than calls"));
    assert!(refusal("--sequence A --event 2").contains("there is no event 2"));
    assert!(refusal("").contains("--sequence"));
}

#[test]
fn static_storage_loses_the_way_back_as_in_fig_5_29() {
    let calls = show(
        "calls -e 'PROCEDURE MAIN; PROCEDURE SUB; END; END;' --storage static --sequence MAIN,SUB,SUB,return,return",
    );
    assert_eq!(columns(&calls, 0, &["event"])[3..], ["SUB#2 returns", "SUB returns to the wrong place"]);
    assert!(calls.stderr.contains("`SUB` is called again before it has returned"), "{}", calls.stderr);
    let kept = columns(&calls, 0, &["RETADR"]);
    assert!(kept[1] != kept[2] && kept[2] == kept[3], "{kept:?}");
}

#[test]
fn a_routine_parameter_brings_its_own_display_and_a_goto_unwinds() {
    let program = "program m; label 9;
        procedure apply(procedure p); begin p end;
        procedure outer; procedure inner; begin end; procedure leave; begin goto 9 end;
        begin apply(inner); leave end;
        begin outer; 9: end.";
    let calls = Folder::new().with("p.pas", program).sicpas("show calls p.pas --format json");
    assert_eq!(
        columns(&calls, 0, &["event", "display"])[2..],
        [
            "outer calls apply|m apply",
            "apply calls inner|m outer inner",
            "inner returns|m apply",
            "apply returns|m outer",
            "outer calls leave|m outer leave",
            "leave jumps out to m|m"
        ]
    );
}

#[test]
fn the_picture_has_the_values_in_memory() {
    let text = sicpas("show calls samples/blocks.pas --event 5").ok();
    let picture = &text[text.find("After event 5: C#2 calls D").unwrap()..];
    let values: Vec<_> = picture.split('│').map(str::split_whitespace).map(Vec::from_iter).collect();
    assert!(values.contains(&vec!["X", "3.0"]) && values.contains(&vec!["W", "2"]), "{picture}");
}

#[test]
fn a_run_time_error_ends_the_table_and_is_reported() {
    let calls = show(&format!("calls '{}'", path("tests/programs/faults/division_by_zero.pas").display()));
    assert!(!columns(&calls, 0, &["event"]).is_empty());
    assert!(calls.failed(3).contains("zero"));
}

/// The titles of the blocks in a picture of the heap, from the lowest address.
fn heap_blocks(dot: &str) -> Vec<String> {
    let titles = dot.split(['"', '|']).filter(|text| text.starts_with("0FF"));
    titles.map(str::to_owned).collect()
}

#[test]
fn the_heap_shows_lost_blocks_and_dangling_pointers() {
    let program = "-e 'program h; type link = ^cell; cell = record key: integer; next: link end;
        var p: link; all: array[1..2] of link; r: ^real;
        begin new(p); new(p^.next); p^.next^.key := 7;
        new(r); new(all[2]); p := p^.next;
        dispose(all[2]) end.'";
    let run = show(&format!("heap {program}"));
    assert_eq!(
        columns(&run, 0, &["event", "line", "type", "address", "bytes", "in use"]),
        [
            "NEW|3|cell|0FFFFA|9|1",
            "NEW|3|cell|0FFFF1|9|2",
            "NEW|4|real|0FFFE8|9|3",
            "NEW|4|cell|0FFFDF|9|4",
            "DISPOSE|5|cell|0FFFDF|9|3"
        ]
    );
    let picture = sicpas(&format!("show heap {program} --event 5 -f dot")).ok();
    assert_eq!(
        heap_blocks(&picture),
        ["0FFFDF, disposed", "0FFFE8, from NEW 3", "0FFFF1, from NEW 2", "0FFFFA, from NEW 1, lost"]
    );
    assert_eq!(picture.matches("->").count(), 4, "{picture}");
    assert_eq!(picture.matches("dashed").count(), 1, "{picture}");
    show(&format!("heap {program} --event 6")).failed(2);
}

#[test]
fn a_routines_own_pointer_keeps_a_block_reachable() {
    let program = "program h; procedure q; var a, b: ^char; begin new(a); new(b) end; begin q end.";
    let names = |event| heap_blocks(&sicpas(&format!("show heap -e '{program}' --event {event} -f dot")).ok());
    assert_eq!(names(1), ["0FFFFD, from NEW 1"]);
    assert_eq!(names(2), ["0FFFF7, from NEW 2, lost", "0FFFFD, from NEW 1, lost"]);
}

#[test]
fn the_heap_follows_calls_that_are_sometimes_jumped_over() {
    let program = "program h; var p: ^char; i: integer;
        begin for i := 1 to 4 do begin new(p); if odd(i) then dispose(p) end end.";
    let events = columns(&show(&format!("heap -e '{program}'")), 0, &["event", "in use"]);
    assert_eq!(events, ["NEW|1", "DISPOSE|0", "NEW|1", "NEW|2", "DISPOSE|1", "NEW|2"]);
}
