//! `sicpas lsp` as an editor talks to it, and `sicpas explain`. `tests/neovim/run` does the first with a real editor.

use std::io::BufReader;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use ls_types::Uri;
use lsp_server::{Message, Notification, Request};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::support::{BINARY, Folder, sicpas};

const PATIENCE: Duration = Duration::from_secs(30);

struct Editor {
    server: Child,
    messages: Receiver<Message>,
    folder: Folder,
}

impl Editor {
    fn start(folder: Folder, options: &[&str]) -> Self {
        let mut command = Command::new(BINARY);
        let mut server = command.arg("lsp").args(options).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(server.stdout.take().unwrap());
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || {
            while let Ok(Some(message)) = Message::read(&mut output) {
                let _ = sender.send(message);
            }
        });
        let mut editor = Self { server, messages, folder };
        let capabilities = json!({ "textDocument": { "hover": { "contentFormat": ["markdown"] } } });
        editor.request("initialize", json!({ "capabilities": capabilities })).unwrap();
        editor.notify("initialized", json!({}));
        editor
    }

    /// The URI of a file in the folder, unless the name is one already.
    fn uri(&self, name: &str) -> String {
        if name.contains(':') {
            name.to_owned()
        } else {
            Uri::from_file_path(self.folder.path(name)).unwrap().to_string()
        }
    }

    fn notify(&mut self, method: &str, parameters: Value) {
        let message = Message::from(Notification::new(method.to_owned(), parameters));
        message.write(self.server.stdin.as_mut().unwrap()).unwrap();
    }

    fn request(&mut self, method: &str, parameters: Value) -> Result<Value, (i32, String)> {
        let message = Message::from(Request::new(1.into(), method.to_owned(), parameters));
        message.write(self.server.stdin.as_mut().unwrap()).unwrap();
        loop {
            if let Message::Response(response) = self.messages.recv_timeout(PATIENCE).unwrap() {
                return response.response_result.map_err(|error| (error.code, error.message));
            }
        }
    }

    /// Asks about a place, with some more parameters.
    fn ask(&mut self, method: &str, name: &str, (line, character): (u32, u32), mut more: Value) -> Value {
        more["textDocument"] = json!({ "uri": self.uri(name) });
        more["position"] = json!({ "line": line, "character": character });
        self.request(&format!("textDocument/{method}"), more).unwrap_or_else(|(_, reason)| reason.into())
    }

    /// Opens a buffer, and gives its diagnostics.
    fn open(&mut self, name: &str, language: &str, text: &str) -> Value {
        let document = json!({ "uri": self.uri(name), "languageId": language, "version": 1, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
        self.diagnostics(name)
    }

    fn diagnostics(&mut self, name: &str) -> Value {
        loop {
            if let Message::Notification(published) = self.messages.recv_timeout(PATIENCE).unwrap()
                && published.params["uri"] == self.uri(name)
            {
                return published.params["diagnostics"].clone();
            }
        }
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

fn range(line: u32, start: u32, end: u32) -> Value {
    json!({ "start": { "line": line, "character": start }, "end": { "line": line, "character": end } })
}

#[test]
fn columns_are_counted_as_editors_count_them() {
    let mut editor = Editor::start(Folder::new(), &[]);
    // A Windows path, which is not on this disk and is given back as it was spelt.
    let name = "file:///c%3A/%E4%BD%9C%E6%A5%AD/a%20b.PAS";
    let found =
        editor.open(name, "", "\u{FEFF}program p; var total: char;\r\nbegin\r\n\t{中😀} totl := total end.\r\n");
    assert_eq!((&found[0]["range"], &found[0]["code"]), (&range(2, 7, 11), &json!("undeclared-name")));
    assert_eq!(editor.ask("definition", name, (2, 15), json!({})), json!([{ "uri": name, "range": range(0, 16, 21) }]));
    let asked = json!({ "range": range(2, 0, 0), "context": { "diagnostics": [] } });
    let fixes = editor.ask("codeAction", name, (0, 0), asked);
    assert_eq!(fixes[0]["edit"]["changes"][name], json!([{ "range": range(2, 7, 11), "newText": "total" }]));
    for outside in [(2, 4), (2, 999), (u32::MAX, u32::MAX)] {
        assert_eq!(editor.ask("hover", name, outside, json!({})), Value::Null);
    }
}

#[test]
fn an_unsaved_unit_counts_for_more_than_its_file() {
    let unit = "unit tools; interface const one = 1; implementation end.";
    let mut editor = Editor::start(Folder::new().with("作業 1/tools.pas", unit), &[]);
    let (main, tools) = ("作業 1/main.pas", "作業 1/tools.pas");
    assert_eq!(editor.open(main, "pascal", "program p; uses tools; begin write(one) end."), json!([]));
    let edits = editor.ask("rename", main, (0, 35), json!({ "newName": "uno" }));
    assert_eq!(edits["changes"][editor.uri(tools)], json!([{ "range": range(0, 28, 31), "newText": "uno" }]));
    assert_eq!(editor.ask("rename", main, (0, 35), json!({ "newName": "1" })), "`1` would not be read as a name here");

    editor.open(tools, "pascal", unit);
    let document = json!({ "uri": editor.uri(tools), "version": 2 });
    let changes = json!([{ "text": unit.replace("one", "two") }]);
    editor.notify("textDocument/didChange", json!({ "textDocument": document, "contentChanges": changes }));
    assert_eq!(editor.diagnostics(main)[0]["code"], "undeclared-name");
    editor.notify("textDocument/didClose", json!({ "textDocument": document }));
    assert_eq!(editor.diagnostics(main), json!([]));
}

#[test]
fn assembly_is_in_the_encoding_of_its_file_and_the_dialect_of_the_server() {
    let big5 = b"P START 16\nS BYTE C'\xA4\xA4`'\n END\n";
    let options = ["--dialect", "sictools", "--encoding", "big5"];
    let mut editor = Editor::start(Folder::new().with("a.asm", big5), &options);
    editor.open("a.asm", "asm", "P START 16\nS BYTE C'中`'\n END\n");
    let hints = editor.ask("inlayHint", "a.asm", (0, 0), json!({ "range": range(1, 0, 99) }));
    assert_eq!(
        hints,
        json!([{ "position": { "line": 1, "character": 12 }, "label": "0010 A4A460", "paddingLeft": true }])
    );
}

#[test]
fn a_hover_shows_the_users_text_as_text() {
    let mut editor = Editor::start(Folder::new(), &[]);
    editor.open("untitled:1", "bnf", "S -> \"```\" | \"[x](y)\"");
    let hover = editor.ask("hover", "untitled:1", (0, 0), json!({}));
    let text = hover["contents"]["value"].as_str().unwrap();
    assert!(text.starts_with("````\nS -> ") && text.contains("first ```` ``` [x](y) ```` ·"), "{text}");
}

#[test]
fn the_server_outlives_bad_requests_and_ends_when_told() {
    let mut editor = Editor::start(Folder::new(), &[]);
    editor.notify("textDocument/didOpen", json!({ "textDocument": 1 }));
    assert_eq!(editor.request("textDocument/hover", json!([])).unwrap_err().0, -32602);
    assert_eq!(editor.request("textDocument/formatting", json!({})).unwrap_err().0, -32601);
    assert_eq!(editor.ask("hover", "never-opened.pas", (0, 0), json!({})), Value::Null);
    assert_eq!(editor.open("notes.md", "markdown", "# Not a program"), json!([]));
    assert_eq!(editor.request("shutdown", Value::Null), Ok(Value::Null));
    editor.notify("exit", Value::Null);
    assert!(editor.server.wait().unwrap().success());
    assert!(sicpas("lsp").failed(1).contains("editor"));
}

#[test]
fn explain_answers_every_code_and_guesses_at_the_rest() {
    let folder = Folder::new();
    let shared = folder.sicpas("explain Undefined_Symbol").ok();
    assert!(shared.contains("(Assembly)") && shared.contains("(Grammars)") && shared.contains("error[assembler]"));
    assert!(folder.sicpas("explain").ok().contains("\n    out-of-reach\n"));
    assert!(folder.sicpas("explain label-never-placed").ok().contains("no statement has the label `...`\n"));
    assert!(folder.sicpas("explain label-never-plcaed").failed(2).contains("`label-never-placed`"));
    assert!(folder.sicpas("explain semantic").failed(2).contains("is the phase"));
}
