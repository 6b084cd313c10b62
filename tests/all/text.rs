//! Files in the encodings that students have.

use sicpas_base::text::Encoding;

use crate::support::{BINARY, Folder};

fn saved(text: &str, encoding: &str) -> Vec<u8> {
    Encoding::named(encoding).unwrap().save(text).unwrap()
}

#[test]
fn a_second_byte_is_no_brace_and_a_literal_keeps_its_bytes() {
    // In Big5, 程 ends with the byte of `{`, and 開 with that of `}`.
    let text = "program p;\nbegin { 主程式 }\n  write('結果', length('結果')); { 開始輸出 }\nend.\n";
    for (encoding, printed) in [("big5", "結果4"), ("gbk", "結果4"), ("utf-8", "結果6")] {
        let folder = Folder::new().with("p.pas", saved(text, encoding));
        assert!(folder.sicpas("show source p.pas").ok().contains("開始輸出"), "{encoding}");
        folder.sicpas("compile p.pas -o p.asm").ok();
        folder.sicpas("compile p.pas -o p.pcode").ok();
        for file in ["p.pas", "p.asm", "p.pcode"] {
            let output = std::process::Command::new(BINARY).arg("run").arg(folder.path(file)).output().unwrap();
            assert_eq!(output.stdout, saved(printed, encoding), "{file} from {encoding}");
        }
    }
}

#[test]
fn p_code_that_holds_a_source_in_big5_reports_the_right_line() {
    let messages =
        Folder::new().with("p.pcode", include_bytes!("../stored/big5.pcode")).sicpas("run p.pcode").failed(3);
    assert!(messages.contains("p.pas:4:") && messages.contains("除以零"), "{messages}");
}
