//! Documents with `sicpas` blocks, and the formats that are not text, as far as files on disk matter.

use std::fs;

use crate::support::{Folder, sicpas};

const HOMEWORK: &str = "# 作業一\n\n![](pictures/tree.png)\n\n```sicpas show flow-graph own.pas\n```\n";

fn with_homework() -> Folder {
    let folder = Folder::new().with("work/hw.md", HOMEWORK).with("work/own.pas", "while A < 9 do A := A + 1");
    folder.write("work/pictures/tree.png", "");
    folder.sicpas("show parse-tree -e 'A + B' -o work/pictures/tree.png").ok();
    folder
}

#[test]
fn files_are_found_from_the_document_and_images_from_the_output() {
    let folder = with_homework().with("out/hw.md", "");
    folder.sicpas("report work/hw.md -o out/hw.md").ok();
    assert!(folder.read("out/hw.md").contains("![](../work/pictures/tree.png)"));
    folder.sicpas("report work/hw.md -o out/hw.html").ok();
    assert!(folder.read("out/hw.html").contains("<img src=\"data:image/png;base64,iVBOR"));
}

#[test]
fn no_output_lands_on_the_document_or_on_what_it_reads() {
    let folder = with_homework();
    folder.sicpas("report work/hw.md -o work/hw.md").failed(2);
    folder.sicpas("report work/hw.md -f text -o work/own.pas").failed(2);
    assert_eq!(folder.read("work/hw.md"), HOMEWORK);
}

#[test]
fn a_faulty_block_leaves_the_older_output_and_reads_no_standard_input() {
    let folder = Folder::new().with("hw.md", "Text\n\n```sicpas run\nread(A)\n```\n").with("hw.html", "older");
    assert!(folder.feed("report hw.md -o hw.html", "5\n").failed(1).contains("hw.md:4"));
    assert_eq!(folder.read("hw.html"), "older");
}

#[cfg(unix)]
#[test]
fn no_link_leads_out_of_the_folder() {
    let folder = Folder::new().with("secret.pas", "HIDDEN := 1").with("work/own.pas", "A := 1");
    for (target, link) in [("../secret.pas", "work/out.pas"), ("..", "work/up"), ("own.pas", "work/in.pas")] {
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
    }
    let report = |file: &str| {
        folder.write("work/hw.md", format!("```sicpas show source {file}\n```\n"));
        folder.sicpas("report work/hw.md")
    };
    for file in ["out.pas", "up/secret.pas"] {
        assert!(report(file).failed(1).contains("leads out of the document's folder"));
    }
    assert!(report("in.pas").ok().contains("A := 1"));
}

#[test]
fn a_file_is_the_same_on_every_run() {
    let folder = with_homework();
    for (command, extension) in
        [("report work/hw.md", "docx"), ("report samples/stats.pas", "xlsx"), ("automaton dfa -e 'ab*'", "png")]
    {
        let [first, second] = ["first", "second"].map(|name| {
            folder.sicpas(&format!("{command} -o {name}.{extension}")).ok();
            fs::read(folder.path(&format!("{name}.{extension}"))).unwrap()
        });
        assert!(first == second, "{command}");
    }
}

#[test]
fn what_cannot_be_written_is_wrong_usage() {
    assert!(sicpas("grammar sets book -o sets.pdf").failed(2).contains("`-o sets.html`"));
    assert!(sicpas("grammar source book -o book.PDF").failed(2).contains("PDF"));
    sicpas("show quads -e A -o quads.png").failed(2);
    assert!(
        with_homework().sicpas("report work/hw.md --pass cse").failed(2).contains("each block has its own options")
    );
}
