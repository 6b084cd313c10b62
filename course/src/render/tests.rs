use pretty_assertions::assert_eq;
use sicpas_base::Message;

use super::*;
use crate::failure::Status;
use crate::graph::{Kind, Node};
use crate::page::{BATCH, Page};
use crate::table::{Column, row};

fn written(format: Format, width: Option<usize>, fill: impl FnOnce(&mut Page) -> Outcome) -> String {
    let (text, outcome) = written_in(usize::MAX, format, width, fill);
    outcome.unwrap();
    text
}

fn written_in(
    room: usize,
    format: Format,
    width: Option<usize>,
    fill: impl FnOnce(&mut Page) -> Outcome,
) -> (String, Outcome) {
    let mut out = Vec::new();
    let mut document = Document::new(&mut out, format, width);
    let (_, filled) = Page::streaming(format.medium(), &mut document).with_room_for(room).fill(fill);
    let outcome = document.close(filled);
    (String::from_utf8(out).unwrap(), outcome)
}

/// A table of all that means something in some format.
fn awkward() -> Table {
    let rows = [
        row![1, "+JSUB", "=C'EOF'"],
        row![-20, "@RETADR", "<exp> | a_b & {c} \\ $5 100% #1 ^~ `q` \"r\""],
        row![None::<u8>, "变量é", "[two]\n*lines\t\u{1b}"],
    ];
    Table::new(Message::verbatim("Signs <&>"), ["n", "name", "text"].map(Column::verbatim))
        .with_rows(rows)
        .with_note(Message::verbatim("a < b"))
}

fn flow() -> Graph {
    let mut graph = Graph::new(Message::verbatim("Flow"), Kind::Flow);
    for (name, line) in [("A", "I := 1"), ("B", "I > \"9\"?"), ("C", "I := I + 1"), ("D", "<done>")] {
        graph.add(Node::boxed(name).with_lines([line]).lit(name == "C"));
    }
    for (from, to) in [(0, 1), (1, 2), (1, 3), (2, 1)] {
        graph.connect(from, to);
    }
    graph
}

fn tree() -> Graph {
    let mut graph = Graph::new(Message::verbatim("Tree"), Kind::Tree);
    for name in ["<exp>", "<term>", "+", "id", "int"] {
        graph.add(Node::plain(name).with_lines((name == "id").then_some("{X}")));
    }
    for (from, to) in [(0, 1), (1, 3), (0, 2), (0, 4)] {
        graph.connect(from, to).dashed = to == 2;
    }
    graph
}

fn automaton() -> Graph {
    let mut graph = Graph::new(Message::verbatim("Automaton"), Kind::Automaton);
    for state in 1..=4 {
        graph.add(Node::state(state.to_string(), state == 4));
    }
    for (from, label, to) in [(0, "a", 1), (1, "b", 2), (2, "c", 3), (3, "c", 3), (3, "ε", 1)] {
        graph.connect(from, to).label = label.into();
    }
    graph
}

fn records() -> Graph {
    let mut graph = Graph::new(Message::verbatim("Records"), Kind::Records);
    let fields = |fields: [(&str, &str); 2]| fields.map(|(name, value)| (name.to_owned(), value.to_owned()));
    let outer = graph.add(Node::record("A", 1, fields([("PREV", "0"), ("X", "1")])));
    let inner = graph.add(Node::record("B|", 1, fields([("PREV", "100"), ("Y", "'{'")])).lit(true));
    let display = graph.add(Node::record("display", 0, fields([("1", ""), ("2", "")])));
    for (from, field, to) in [(inner, 0, outer), (display, 0, outer), (display, 1, inner)] {
        graph.connect(from, to).field = Some(field);
    }
    graph
}

#[test]
fn every_format_keeps_text_as_text() {
    // A JFLAP file is not made of figures. The grammar crate writes it, and tests its escapes.
    let holds_figures = |format: &Format| !format.is_binary() && *format != Format::Jflap;
    for format in <Format as crate::choice::Choice>::all().into_iter().filter(holds_figures) {
        let document = written(format, None, |page| {
            page.table(awkward())?;
            [flow(), tree(), automaton(), records()].iter().try_for_each(|graph| page.picture(graph))
        });
        // The two that are mostly coordinates are checked for what matters in them.
        match format {
            Format::Svg | Format::Html => assert!(document.contains("&lt;done&gt;") && !document.contains("<exp>")),
            Format::Latex => insta::assert_snapshot!("latex", written(format, None, |page| page.table(awkward()))),
            _ => insta::assert_snapshot!(format!("{format:?}").to_lowercase(), document),
        }
    }
}

#[test]
fn a_growing_table_is_the_same_data_as_a_whole_one() {
    let rows = || (0..2 * BATCH + 1).map(|n| row![n, "x"]);
    for format in [Format::Csv, Format::Json] {
        let whole = written(format, None, |page| {
            page.table(Table::new(Message::verbatim("T"), ["n", "s"].map(Column::verbatim)).with_rows(rows()))
        });
        let grown = written(format, None, |page| {
            page.table(Table::new(Message::verbatim("T"), ["n", "s"].map(Column::verbatim)))?;
            rows().try_for_each(|row| page.row(row))
        });
        assert_eq!(grown, whole);
    }
}

#[test]
fn a_document_that_fails_midway_is_still_well_formed() {
    let (out, outcome) = written_in(2, Format::Json, None, |page| {
        page.table(Table::new(Message::verbatim("Endless"), ["n"].map(Column::verbatim)))?;
        (0..).try_for_each(|n| page.row(row![n]))
    });
    assert_eq!(outcome.unwrap_err().status, Status::Closed);
    let json: serde_json::Value = serde_json::from_str(&out).unwrap();
    assert_eq!(json["tables"][0]["rows"], serde_json::json!([{"n": 0}, {"n": 1}]));
}

#[test]
fn long_cells_wrap_to_the_terminal() {
    let table = Table::untitled(["n", "input"].map(Column::verbatim))
        .with_rows([row![1, "BEGIN READ ( 变量 ) ; WRITE ( ALPHABETAGAMMADELTAEPSILON )"]]);
    let wrapped = "n  input\n──────────────────────\n1  BEGIN READ ( 变量 )\n   ; WRITE (\n   ALPHABETAGAMMADELTA\n   EPSILON )\n";
    assert_eq!(written(Format::Text, Some(22), |page| page.table(table)), wrapped);
}

#[test]
fn a_picture_too_large_to_read_is_refused_with_the_remedy() {
    let mut graph = Graph { smaller: Some(Message::verbatim("try --routine")), ..flow() };
    graph.nodes.resize(1000, Node::boxed("B"));
    let failure = written_in(0, Format::Svg, None, |page| page.picture(&graph)).1.unwrap_err();
    assert!(failure.diagnostics[0].message.to_string().ends_with("try --routine"), "{failure:?}");
}

#[test]
fn latex_needs_xelatex_only_for_chinese() {
    let document = |last: &str| {
        written(Format::Latex, None, |page| {
            page.table(Table::new(Message::verbatim("Trace"), ["text"].map(Column::verbatim)))?;
            (0..2 * BATCH).try_for_each(|_| page.row(row!["'é'"]))?;
            page.row(row![last])
        })
    };
    let (plain, chinese) = (document("Ж"), document("系統，程序"));
    assert!(plain.starts_with("\\documentclass") && !plain.contains("xeCJK") && plain.contains("<U+0416>"));
    assert!(
        chinese.starts_with("% !TEX program = xelatex") && chinese.contains("xeCJK") && chinese.contains("系統，程序")
    );
}

#[cfg(feature = "office")]
#[test]
fn a_workbook_keeps_text_and_is_read_back() {
    let rows = [row!["007", "001E03", 2.5], row!["王小明", "=C'EOF'\n+JSUB", -3]];
    let table = Table::new(
        Message::verbatim("A/B: [a title that is too long for a sheet]"),
        ["a", "b", "c"].map(Column::verbatim),
    )
    .with_rows(rows)
    .with_note(Message::verbatim("A note."));
    let figures =
        [Figure::Passage(Passage::Code("X := 1".into())), Figure::Table(table.clone()), Figure::Table(awkward())];
    let mut bytes = Vec::new();
    Document::new(&mut bytes, Format::Xlsx, None).write(&figures).unwrap();
    let answer = crate::answers::Answer::read("a.xlsx", &bytes, &sicpas_base::text::Hint::of_locale("")).unwrap();
    let read = answer.headed_table(&table, &["b"]).unwrap();
    let cells: Vec<_> = read.rows.iter().map(|row| row.cells.clone()).take(2).collect();
    assert_eq!(cells, [["007", "001E03", "2.5"], ["王小明", "=C'EOF'\n+JSUB", "-3"]]);
}

#[cfg(feature = "office")]
#[test]
fn a_png_needs_no_font_but_for_a_character_that_the_built_in_one_lacks() {
    let painted = |graph: Graph| {
        let mut png = Vec::new();
        Document::new(&mut png, Format::Png, None).write(&[Figure::Picture(graph)]).map(|()| png)
    };
    let named = |name: &str| {
        let mut graph = automaton();
        graph.nodes[0] = Node::state(name, false);
        graph
    };
    assert_ne!(painted(named("p")).unwrap(), painted(named("q")).unwrap());
    assert!(painted(named("甲")).unwrap_err().diagnostics[0].to_string().contains("no font on this machine has `甲`"));
}

#[test]
fn a_wide_matrix_is_printed_in_bands() {
    let columns = (0..60).map(|column| Column::verbatim(format!("c{column}")));
    let html = written(Format::Html, None, |page| page.table(Table::untitled(columns).with_rows([row!["first"]])));
    let paper = html.split_once("<div class=\"for-paper\">").unwrap().1;
    assert_eq!([">first<", ">c59<"].map(|cell| paper.matches(cell).count()), [3, 1]);
}
