//! Traditional and Simplified Chinese: how a language is chosen, and what must not depend on it.

use std::process::Command;

use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::support::{BINARY, Folder, path};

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
        "show blocks samples/stats.pas",
        "show tokens samples/stats.pas",
        "show pass1 samples/copy.asm",
        "show sections samples/sections.asm",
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

/// Each view of a Pascal program and of an assembly program. Where it does not read one, its complaint is tested.
fn every_view(folder: &Folder) -> Vec<String> {
    let mut commands = Vec::new();
    for view in main_rows(&folder.sicpas("show -f json").ok()) {
        for file in ["blocks.pas", "gcd.asm"] {
            commands.push(format!("show {} samples/{file}", view["view"].as_str().unwrap()));
        }
    }
    for view in ["summary", "sets", "conflicts -m precedence", "items -m precedence"] {
        commands.push(format!("grammar {view} samples/expression.bnf"));
    }
    commands
}

#[test]
fn no_blank_stands_between_chinese_characters() {
    let folder = Folder::new();
    for command in every_view(&folder) {
        for locale in CHINESE {
            let run = folder.sicpas(&format!("{command} -f csv --locale {locale}"));
            let characters: Vec<char> = run.stdout.chars().chain(run.stderr.chars()).collect();
            for three in characters.windows(3).filter(|three| three[1] == ' ') {
                let is_stray = has_chinese(&three[0].to_string()) && has_chinese(&three[2].to_string());
                assert!(!is_stray, "{command} in {locale} has {three:?}");
            }
        }
    }
}

#[test]
fn the_only_english_headings_are_the_books() {
    let columns = |locale: &str| {
        let text = std::fs::read_to_string(path(&format!("course/messages/{locale}/columns.ftl"))).unwrap();
        let entries = text.lines().filter_map(|line| line.strip_prefix("column-")?.split_once(" = "));
        entries.map(|(name, label)| (name.to_owned(), label.to_owned())).collect::<Vec<_>>()
    };
    for (name, label) in CHINESE.into_iter().flat_map(columns) {
        let is_books =
            label.len() == 1 || label == label.to_uppercase() || ["op1", "op2", "goto"].contains(&label.as_str());
        assert!(has_chinese(&label) || is_books, "{name} is `{label}`");
    }
}

#[test]
fn a_key_with_two_senses_has_a_heading_for_each() {
    let folder = Folder::new();
    for (command, key, headings) in [
        ("show blocks samples/stats.pas", "first", ["第一列", "首行"]),
        ("grammar sets samples/expression.bnf", "first", ["FIRST", "FIRST"]),
        ("show descent -e 'A := B'", "calls", ["呼叫堆疊", "调用栈"]),
        ("show profile samples/gcd.asm", "instructions", ["指令數", "指令数"]),
        ("show registers -e 'A := B'", "instructions", ["指令", "指令"]),
        ("show tokens -e 'A := B'", "code", ["代碼", "种别码"]),
        ("show decode -e 032600", "code", ["機器碼", "机器码"]),
    ] {
        let first_line = |locale: &str| {
            let csv = folder.sicpas(&format!("{command} -f csv --locale {locale}")).ok();
            let line = csv.trim_start_matches('\u{FEFF}').lines().next().unwrap();
            line.split(',').map(str::to_owned).collect::<Vec<_>>()
        };
        let column = first_line("en").iter().position(|heading| heading == key).unwrap();
        assert_eq!(CHINESE.map(|locale| first_line(locale)[column].clone()), headings, "{command}");
        let json = folder.sicpas(&format!("{command} -f json --locale zh-TW")).ok();
        assert!(main_rows(&json)[0].get(key).is_some(), "{json}");
    }
}

#[test]
fn a_verdict_names_columns_and_quotes_cells_as_the_table_has_them() {
    let folder = Folder::new();
    // Each answer is the key with one change.
    for (question, right, wrong, said) in [
        ("show symbols samples/gcd.asm", "相對", "絕對", "類型,「類型」不是 `絕對`"),
        ("show descent -e 'A := B'", "呼叫 EXP", "從 TERM 返回", "`從 TERM 返回`"),
        ("show shift-reduce -e 'A := B'", "<factor> ::= id（規則 12）", "<exp> ::= <term>（規則 10）", "（規則 10）`"),
    ] {
        let key = folder.sicpas(&format!("{question} -f csv --locale zh-TW")).ok();
        assert!(key.contains(right), "{key}");
        let check = format!("{question} --answer - -f csv --locale zh-TW");
        let verdict = folder.feed(&check, key.replacen(right, wrong, 1)).stdout;
        assert!(verdict.contains(said), "{question}\n{verdict}");
    }
    let sections = "show sections samples/sections.asm -f csv --locale zh-TW";
    let key = folder.sicpas(sections).ok();
    let without_first_row = key.replace(key.lines().nth(1).unwrap(), "");
    let verdict = folder.feed(&format!("{sections} --answer -"), without_first_row).stdout;
    assert!(verdict.contains("少了 `MAIN （預設） 0` 那一列"), "{verdict}");

    let complaint = folder.feed("exercise basic-blocks --answer - --locale zh-TW", "1\n").failed(1);
    assert!(complaint.contains("含有「區塊」、「第一列」、「最後一列」和「後繼」各欄"), "{complaint}");
}
