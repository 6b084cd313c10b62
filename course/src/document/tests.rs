use std::path::{Path, PathBuf};

use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sicpas_base::text::Hint;

use super::*;
use crate::render::{Document, Format};

/// The start of a PNG file of 2 by 3 pixels.
const PNG: &[u8] = b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x02\0\0\0\x03\x08\x02\0\0\0";

const FILES: [(&str, &[u8]); 5] = [
    ("echo.pas", b"program p; var n: integer; begin read(n); writeln(2 * n) end."),
    ("n.txt", b"\xFF\xFE4\x00"),
    ("part/main.pas", b"{$I step.inc}"),
    ("part/step.inc", b"K := 41 + 1"),
    ("my tree.png", PNG),
];

struct InMemory(Hint);

impl Folder for InMemory {
    fn read(&self, path: &Path) -> Option<Outcome<Vec<u8>>> {
        assert!(path.is_relative() && !path.iter().any(|step| step == ".."), "{path:?} was asked for");
        FILES.iter().find(|(name, _)| Path::new(name) == path).map(|(_, bytes)| Ok(bytes.to_vec()))
    }

    fn list(&self, _: &Path) -> Option<Vec<PathBuf>> {
        None
    }

    fn seen_from_output(&self, path: &Path) -> Option<PathBuf> {
        Some(path.to_owned())
    }

    fn hint(&self) -> &Hint {
        &self.0
    }
}

fn read(text: &str) -> Outcome<Manuscript> {
    Manuscript::read(&Source::new("hw.md", text), &InMemory(Hint::of_locale("")))
}

fn bytes(text: &str, format: Format) -> Vec<u8> {
    let manuscript = read(text).unwrap();
    let mut out = Vec::new();
    let document = Document::new(&mut out, format, None).titled(manuscript.title.clone().unwrap_or_default());
    document.write(&manuscript.figures().unwrap()).unwrap();
    out
}

fn written(text: &str, format: Format) -> String {
    String::from_utf8(bytes(text, format)).unwrap()
}

fn block(words: &str, body: &str) -> String {
    format!("Above.\n\n```sicpas {words}\n{body}```\n")
}

fn refusal(text: &str) -> String {
    let failure = read(text).unwrap_err();
    assert_eq!(failure.status, Status::Input);
    failure.diagnostics[0].to_string()
}

const HOMEWORK: &str = r"---
title: '作業一'
author: 王小明
seed: private
---
# One

3*X - 5*Y is an <exp>, *not* a `<term>` & ~~never~~ [this](https://example.org/?a=1&b=2) or [that](javascript:go()).
**注意：**α ≠ β 是**重點**，這是
第二行。

<script>go()</script>

1. Translate:

   ```sicpas show quads --pass=cse
   X := (A+B) * (A+B)
   ```
2. Then
   - ![a tree](my%20tree.png)

> 100% of {it}_#1

| sign | n |
|:-:|--:|
| `a\|b` | 007 |

````markdown
```sicpas show nothing
```
````
";

#[test]
fn prose_and_blocks_reach_every_format() {
    insta::assert_snapshot!("markdown", written(HOMEWORK, Format::Markdown));
    insta::assert_snapshot!("html", written(HOMEWORK, Format::Html).split_once("<body>").unwrap().1);
    insta::assert_snapshot!("latex", written(HOMEWORK, Format::Latex).split_once("\\begin{document}").unwrap().1);
}

#[test]
fn line_ends_make_no_difference() {
    for end in ["\r\n", "\r"] {
        assert_eq!(written(&HOMEWORK.replace('\n', end), Format::Html), written(HOMEWORK, Format::Html));
    }
}

#[test]
fn a_rule_at_the_top_is_no_front_matter() {
    assert!(written("---\nSome words\n\n---\nMore", Format::Text).contains("Some words"));
}

#[test]
fn the_body_is_what_the_words_leave_out() {
    for (words, body, shown) in [
        ("run echo.pas", "21\n", "42"),
        ("run echo.pas --input n.txt", "", "8"),
        ("run --set X=4 --print Z", "Z := 3*X\n", "Z = 12"),
        ("show quads part/../part/main.pas", "", "#41"),
        ("show listing", "P START 0\n RSUB\n END\n", "4C0000"),
        ("show quads -O1 -e 'A := 6 * 7'", "", "#42"),
        ("grammar sets", "S -> a S | b\n", "a b"),
        ("grammar parse book --start exp -m lalr", "A + 1\n", "accept"),
        ("automaton run -e 'a*b'", "aab\n", "yes"),
        ("automaton equal --against 'a+'", "aa*\n", "yes"),
    ] {
        let text = written(&block(&format!("{words} --no-echo"), body), Format::Text);
        assert!(text.contains(shown), "{words}: {text}");
    }
}

#[test]
fn a_fault_is_shown_at_its_line_of_the_document() {
    for (words, body, message) in [
        ("show quads", "A := 1;\nB := * 2\n", "hw.md:5: expected an expression"),
        ("automaton dfa", "(a\n", "hw.md:4: this `(` is never closed"),
        ("show quads --pass nothing", "A\n", "hw.md:3: `nothing` will not do for `--pass`"),
        ("show quads echo.pas", "A\n", "hw.md:3: the words of this block name its input"),
        ("show quads -o x.txt", "A\n", "hw.md:3: a block cannot take `-o`"),
        ("show quads 'A", "", "hw.md:3: a quote is not closed"),
        ("ls", "", "hw.md:3: on the line of its fence"),
        ("exercise nothing", "", "hw.md:3: there is no kind of exercise"),
        ("exercise encode --points NaN", "", "hw.md:3: `NaN` will not do"),
        ("show trace", "while true do A := 1\n", "hw.md:3: a block may show"),
        ("run --max-steps 999999999", "A := 1\n", "hw.md:3: a block's program may take"),
        ("run", "while true do write(1)\n", "hw.md:4: a block's program may print"),
        ("run", "P START 0\n WD D\n RSUB\nD BYTE X'AA'\n END\n", "hw.md:5: a block's program has only standard"),
        ("show quads", "A\n```sicpas show quads\nB\n", "hw.md:3: this block is not closed"),
    ] {
        let said = refusal(&block(words, body));
        assert!(said.starts_with(message), "{words}: {said}");
    }
    assert!(refusal("```sicpas show quads\nA := 1\n").starts_with("hw.md:1: this block is not closed"));
    assert!(refusal(&">".repeat(10_000)).contains("nested"));
    assert!(refusal(&block("show quads", "A\n").repeat(MOST_BLOCKS + 1)).contains("a document may have"));
}

#[test]
fn nothing_outside_the_folder_is_asked_for() {
    for path in ["../x.pas", "part/../../x.pas", "/x.pas", r"..\x.pas", "C:/x.pas"] {
        for text in [
            block(&format!("show source '{path}'"), ""),
            block(&format!("run echo.pas --input '{path}'"), ""),
            block(&format!("show load-map --library '{path}'"), "P START 0\n RSUB\n END\n"),
            block(&format!("grammar parse book --lex '{path}'"), "A\n"),
            block(&format!("automaton dfa '{path}'"), ""),
            block("show quads", &format!("A := 1 {{$I {path}}}\n")),
            format!("![]({})", path.replace('.', "%2E")),
        ] {
            assert!(refusal(&text).contains("outside the document's folder"), "{text}");
        }
    }
}

#[test]
fn like_exercises_differ_and_keys_follow_their_problems() {
    let shown = |blocks: &[&str]| {
        let blocks: String = blocks.iter().map(|words| block(&format!("exercise encode {words}"), "")).collect();
        written(&format!("---\nseed: s\n---\n{blocks}"), Format::Text)
    };
    assert_eq!(
        shown(&["", "", "--key", "--key"]),
        shown(&["--seed s", "--seed s-2", "--seed s --key", "--seed s-2 --key"])
    );
    assert_ne!(shown(&["--seed s"]), shown(&["--seed s-2"]));
}

#[cfg(feature = "office")]
#[test]
fn every_part_of_a_word_document_is_well_formed_and_there() {
    let text = format!("{HOMEWORK}\n\u{1}\n\n{}", block("automaton dfa", "ab*\n"));
    let file = bytes(&text, Format::Docx);
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(&file)).unwrap();
    let mut part = |name: &str| std::io::read_to_string(zip.by_name(name).unwrap());
    let document = part("word/document.xml").unwrap();
    assert_eq!([document.matches("<w:tblHeader/>").count(), document.matches("<w:drawing>").count()], [3, 2]);
    assert!(document.contains("&lt;script&gt;") && part("word/styles.xml").unwrap().contains("PMingLiU"));
    let relationships = part("word/_rels/document.xml.rels").unwrap();
    let parse = resvg::usvg::roxmltree::Document::parse;
    parse(&document).unwrap();
    for relationship in parse(&relationships).unwrap().root_element().children() {
        let target = relationship.attribute("Target").unwrap();
        if relationship.attribute("TargetMode").is_none() {
            let contents = part(&format!("word/{target}"));
            assert!(
                target.starts_with("media/") || resvg::usvg::roxmltree::Document::parse(&contents.unwrap()).is_ok()
            );
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// What is written as Markdown is read again as the same words, and as nothing but words.
    #[test]
    fn text_stays_text_in_markdown(words in r"[a1 *_`\[\]()<>&#;!|~\\=+.:-]{1,14}") {
        let words = words.trim();
        prop_assume!(!words.is_empty());
        let paragraph = [Block::Paragraph(vec![Inline::Text(words.to_owned())])];
        let mut out = Vec::new();
        Document::new(&mut out, Format::Markdown, None).write(&[Figure::Passage(Passage::Markup(paragraph.clone().into()))]).unwrap();
        let markdown = String::from_utf8(out).unwrap();
        let again = read(&markdown).unwrap().parts;
        let [Part::Prose(Passage::Markup(blocks))] = again.as_slice() else { panic!("{markdown}") };
        prop_assert_eq!(&blocks[..], &paragraph, "{}", markdown);
    }

    #[test]
    fn any_markdown_is_written_or_refused(
        pieces in prop::collection::vec(prop::sample::select(&[
            "\n", "\n\n", "  ", "\t", "> ", "- ", "1. ", "# ", "*", "**", "~~", "`", "```", "```sicpas show quads\n", "A := 1",
            "|", "|-|\n", "---\n", "[", "]", "](x.md)", "![", "](my%20tree.png)", "<b>", "<div>", "中。", "\\", "a: b\n",
        ][..]), 0..24)
    ) {
        let text = pieces.concat() + "\n\nLast";
        match read(&text) {
            Ok(_) => for format in [Format::Html, Format::Latex, Format::Markdown, Format::Text] {
                prop_assert!(written(&text, format).contains("Last"), "{:?}", text);
            },
            Err(failure) => prop_assert!(failure.diagnostics[0].excerpt.is_some()),
        }
    }
}

#[test]
fn a_program_reads_the_file_that_is_bound_to_it() {
    let program =
        "program p(data, output); var data: text; c: char; begin reset(data); read(data, c); write(c, c) end.\n";
    assert!(written(&block("run --file data=part/step.inc", program), Format::Text).contains("KK"));
    assert!(refusal(&block("run --file data=../secret.txt", program)).contains("outside"));
}
