//! Traditional and Simplified Chinese: how a language is chosen, and what must not depend on it.

use std::process::Command;

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::support::{BINARY, Folder};

const CHINESE: [&str; 2] = ["zh-TW", "zh-CN"];

fn has_chinese(text: &str) -> bool {
    text.contains(|character| ('\u{4E00}'..='\u{9FFF}').contains(&character))
}

fn main_rows(json: &str) -> Vec<Value> {
    serde_json::from_str::<Value>(json).unwrap()["tables"][0]["rows"].as_array().unwrap().clone()
}

#[test]
fn the_option_outranks_the_variable_and_a_pipe_ignores_the_system() {
    let folder = Folder::new().with("p.asm", "P START 0\nF CLEAR Q\n  END F\n");
    let run = |variable: &str, options: &[&str]| {
        let mut command = Command::new(BINARY);
        command.args(["asm", "p.asm"]).args(options).current_dir(folder.path(""));
        let output = command.env("SICPAS_LOCALE", variable).env("LC_ALL", "zh_TW.UTF-8").output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    for (variable, options, start, word) in [
        ("", &[][..], "error[assembler]", "register"),
        ("zh_TW.UTF-8", &[], "錯誤[assembler]", "暫存器"),
        ("zh-TW", &["--locale", "zh-CN"], "错误[assembler]", "寄存器"),
        ("zh-TW", &["--locale=en"], "error[assembler]", "register"),
    ] {
        let (status, messages) = run(variable, options);
        assert!(status == 1 && messages.starts_with(start) && messages.contains(word), "{messages}");
    }
    assert_eq!([run("fr", &[]).0, run("", &["--locale", "fr"]).0], [2, 2]);
}

#[test]
fn help_and_wrong_usage_leave_none_of_claps_english() {
    let folder = Folder::new();
    let commands = folder.sicpas("--help").ok();
    let commands = commands.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names = commands.filter(|line| !line.starts_with("   ")).filter_map(|line| line.split_whitespace().next());
    for name in names.filter(|name| *name != "help").chain([""]) {
        let help = folder.sicpas(&format!("--locale zh-CN {name} --help")).ok();
        for english in ["Usage", "Options", "Arguments", "Commands", "Print", "default:", "ossible values", "alias"] {
            assert!(!help.contains(english), "{english} in\n{help}");
        }
    }
    for (words, said) in [
        ("shwo", "`show`"),
        ("run --prnt", "`--print`"),
        ("run --speed 0", "介於 1 和"),
        ("site", "`--output <OUT>`"),
        ("show quads --format pdf", "`markdown`"),
        ("serve --port many", "整數"),
        ("exercise encode --key --blank", "`--blank`"),
    ] {
        let complaint = folder.sicpas(&format!("{words} --locale zh-TW")).failed(2);
        assert!(complaint.starts_with("錯誤") && complaint.contains(said), "{complaint}");
    }
}

#[test]
fn json_keeps_its_keys_and_its_fixed_words() {
    let folder = Folder::new();
    for view in ["quads samples/stats.pas", "symbols samples/factorial.pas", "symbols samples/copy.asm"] {
        let rows = |locale| main_rows(&folder.sicpas(&format!("show {view} -f json --locale {locale}")).ok());
        assert_eq!(rows("zh-TW"), rows("en"), "{view}");
    }
    assert!(folder.sicpas("show symbols samples/copy.asm --locale zh-TW").ok().contains("相對"));
}

/// Whichever language the key is in, and whichever it is checked in.
#[test]
fn what_a_view_prints_in_chinese_is_a_right_answer() {
    let folder = Folder::new();
    for question in [
        "show symbols samples/copy.asm",
        "show symbols samples/blocks.pas",
        "grammar sets samples/expression.bnf",
        "show calls samples/blocks.pas",
        "show shift-reduce -e 'READ(V)'",
        "show precedence-trace -e 'A + B * C'",
        "grammar table samples/expression.bnf --method slr",
        "grammar parse book-descent --method descent --start stmt -e 'A := B'",
        "automaton dfa -e '(a|b)*abb'",
    ] {
        for (locale, format) in [("zh-TW", "text"), ("zh-CN", "markdown"), ("zh-CN", "csv")] {
            let key = folder.sicpas(&format!("{question} --locale {locale} -f {format}")).ok();
            assert!(has_chinese(&key), "{key}");
            let checked = folder.feed(&format!("{question} --answer -"), key.as_str());
            assert_eq!(checked.status, 0, "{question}\n{key}\n{}{}", checked.stdout, checked.stderr);
        }
    }
}

#[test]
fn a_wrong_answer_earns_the_same_in_every_language() {
    let folder = Folder::new();
    // It is the trace of another statement, so some of its steps are in no row of the key.
    let verdict = |written_in: &str, checked_in: &str| {
        let other = "show shift-reduce -e 'A := B * C - D' -f csv --locale";
        let answer = folder.sicpas(&format!("{other} {written_in}")).ok();
        let check = format!("show shift-reduce -e 'A := B + C * D' --answer - -f json --locale {checked_in}");
        let row = main_rows(&folder.feed(&check, answer).stdout).remove(0);
        ["verdict", "score", "row", "column"].map(|key| row[key].clone())
    };
    let english = verdict("en", "en");
    assert!(english[0] == "wrong" && english[1] != 0.0, "{english:?}");
    for (written_in, checked_in) in [("zh-TW", "en"), ("zh-CN", "zh-TW"), ("en", "zh-CN")] {
        assert_eq!(verdict(written_in, checked_in), english, "{written_in} in {checked_in}");
    }
}

#[test]
fn an_assignment_of_every_kind_is_set_in_chinese_and_marked_in_english() {
    let folder = Folder::new().with("class.csv", "007,王小明\n");
    let kinds = main_rows(&folder.sicpas("exercise -f json").ok());
    let block = |kind: &Value| format!("```sicpas exercise {} --level 2\n```\n\n", kind["kind"].as_str().unwrap());
    folder.write("week.md", format!("---\nseed: tea\n---\n{}", kinds.iter().map(block).collect::<String>()));
    for (locale, format) in CHINESE.into_iter().zip(["markdown", "text"]) {
        folder.sicpas(&format!("report week.md --roster class.csv -o {locale} -f {format} --locale {locale}")).ok();
        let marks = |files: &str| {
            let grade = format!("grade {locale}/{files} --assignment week.md --roster class.csv --details -f json");
            main_rows(&folder.sicpas(&grade).ok())
        };
        for (files, verdict) in [("keys", "right"), ("forms", "unanswered"), ("sheets", "unread")] {
            let marks = marks(files);
            assert_eq!(marks.len(), kinds.len());
            for mark in marks {
                assert_eq!(mark["verdict"], verdict, "{locale} {files} {mark}");
            }
        }
    }
    assert!(has_chinese(folder.read("zh-TW/keys/007.md").lines().nth(4).unwrap()));
}
