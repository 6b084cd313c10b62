//! The workbench's routes, over a real connection to a server that the test starts.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::support::{BINARY, Folder};

const FACTORIAL: &str = "program p;
function f(n: integer): integer;
begin
  if n = 0 then f := 1
  else f := n * f(n - 1)
end;
var k: integer;
begin
  write('k? '); readln(k);
  writeln(f(k))
end.";

struct Server {
    process: Child,
    host: String,
    folder: Folder,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).unwrap();
    }
}

impl Server {
    fn start() -> Self {
        let folder = Folder::new();
        let mut command = Command::new(BINARY);
        command.args(["serve", "samples/factorial.pas", "--port", "0"]).current_dir(folder.path(""));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let host = address.strip_prefix("http://").unwrap().trim_end_matches('/').to_owned();
        assert!(host.starts_with("127.0.0.1:"), "{host}");
        Self { process, host, folder }
    }

    /// The status and the body of the answer to a request with these headers.
    fn ask(&self, request: &str, headers: &str, body: &[u8]) -> (u16, String) {
        let mut connection = TcpStream::connect(&self.host).unwrap();
        let common = format!("Connection: close\r\nContent-Type: application/json\r\nContent-Length: {}", body.len());
        write!(connection, "{request} HTTP/1.1\r\n{headers}\r\n{common}\r\n\r\n").unwrap();
        connection.write_all(body).unwrap();
        let mut answer = String::new();
        connection.read_to_string(&mut answer).unwrap();
        (answer[9..12].parse().unwrap(), answer.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    fn try_post(&self, route: &str, body: &[u8]) -> (u16, String) {
        self.ask(&format!("POST /api/{route}"), &format!("Host: {}", self.host), body)
    }

    #[track_caller]
    fn post(&self, route: &str, body: Value) -> Value {
        let (status, answer) = self.try_post(route, body.to_string().as_bytes());
        assert_eq!(status, 200, "{answer}");
        serde_json::from_str(&answer).unwrap()
    }

    fn load(&self, program: Value) -> String {
        let id = self.post("machines", json!({ "program": program, "input": "" }));
        format!("machines/{}", id.as_str().unwrap())
    }
}

fn pascal(text: &str, options: &[&str]) -> Value {
    let setting = |option: &&str| match option.trim_start_matches('-').split_once('=') {
        Some((name, value)) => (name.to_owned(), json!([value])),
        None => (option.trim_start_matches('-').to_owned(), json!([])),
    };
    let settings: serde_json::Map<_, _> = options.iter().map(setting).collect();
    json!({ "name": "p.pas", "language": "pascal", "text": text, "settings": settings })
}

fn motion(name: &str, back: bool) -> Value {
    json!({ "move": name, "stride": "line", "back": back })
}

#[test]
fn the_page_and_its_catalogue_are_built_in() {
    let server = Server::start();
    let get = |path| server.ask(&format!("GET {path}"), &format!("Host: {}", server.host), b"");
    assert!(get("/").1.contains("main.js"));
    assert_eq!([get("/main.js").0, get("/Cargo.toml").0], [200, 404]);

    let catalogue = server.post("catalogue", json!({}));
    assert_eq!(catalogue["served"]["text"], server.folder.read("samples/factorial.pas"));
    let listed: Value = serde_json::from_str(&server.folder.sicpas("show --format json").ok()).unwrap();
    let names = |list: &Value, key| list.as_array().unwrap().iter().map(|item| item[key].clone()).collect::<Vec<_>>();
    assert_eq!(names(&catalogue["views"], "name"), names(&listed["tables"][0]["rows"], "view"));
}

#[test]
fn another_host_or_origin_is_refused() {
    let server = Server::start();
    let host = &server.host;
    let status = |headers: String| server.ask("POST /api/catalogue", &headers, b"").0;
    assert_eq!(status(format!("Host: {host}\r\nOrigin: http://{host}")), 200);
    assert_eq!(status(format!("Host: {}", host.replace("127.0.0.1", "localhost"))), 200);
    assert_eq!(status(format!("Host: {}", host.replace("127.0.0.1", "example.test"))), 403);
    for origin in ["http://example.test", "http://127.0.0.1:1", "null"] {
        assert_eq!(status(format!("Host: {host}\r\nOrigin: {origin}")), 403, "{origin}");
    }
}

#[test]
fn a_port_in_use_is_named() {
    let server = Server::start();
    let port = server.host.rsplit(':').next().unwrap();
    assert!(server.folder.sicpas(&format!("serve --port {port}")).failed(1).contains(&format!("port {port}")));
}

#[test]
fn a_file_is_opened_as_on_the_command_line() {
    let server = Server::start();
    let utf16: Vec<u8> = "\u{FEFF} LDA #1".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let opened = server.try_post("open/P.ASM", &utf16).1;
    assert!(opened.starts_with(r#"{"name":"P.ASM","language":"asm","text":" LDA #1""#), "{opened}");
    assert_eq!(server.post("save", serde_json::from_str(&opened).unwrap()), json!(utf16));
    assert_eq!(server.try_post("open/big.pas", &vec![b' '; (1 << 20) + 1]).0, 413);
}

#[test]
fn rows_know_their_lines_and_errors_their_places() {
    let server = Server::start();
    let panes = &server.post("translate", pascal("X := 1;\nY := X + 2", &[]))["panes"];
    let sum = &panes["quads"][1];
    assert_eq!((&sum["line"], &sum["quad"]), (&json!(2), &json!(2)));
    assert!(panes["code"].as_array().unwrap().iter().any(|row| row["quad"] == 2 && row.to_string().contains("ADD")));

    let broken = server.post("translate", pascal("program p; begin write('é', y) end.", &[]));
    assert_eq!(broken["panes"], Value::Null);
    assert_eq!(
        broken["messages"][0]["place"],
        json!({ "line": 1, "before": "program p; begin write('é', ", "marked": "y" })
    );
    assert_eq!(broken["colours"][0][0], json!(["keyword", "program"]));
}

#[test]
fn a_view_is_the_command_lines_and_its_text_is_not_markup() {
    let server = Server::start();
    let text = "WRITE('<b>')";
    let show = |format: Value| {
        server.post("show", json!({ "program": pascal(text, &[]), "view": "tokens", "input": "", "format": format }))
    };
    assert_eq!(show(json!("csv"))["document"], server.folder.sicpas(&format!("show tokens -f csv -e \"{text}\"")).ok());
    let html = show(Value::Null)["document"].to_string();
    assert!(html.contains("&lt;b&gt;") && !html.contains("<b>"), "{html}");
}

#[test]
fn a_machine_asks_for_input_stops_at_a_breakpoint_and_goes_back() {
    let server = Server::start();
    let [machine, other] = [(); 2].map(|()| server.load(pascal(FACTORIAL, &[])));
    let run = json!({ "breakpoints": [5], "panels": ["variables"], "motion": motion("continue", false) });
    let waiting = server.post(&machine, run.clone());
    assert_eq!((&waiting["state"], &waiting["output"]), (&json!("waiting"), &json!("k? ")));

    let first =
        server.post(&machine, json!({ "breakpoints": [5], "panels": ["variables"], "input": "3\n", "resume": true }));
    let second = server.post(&machine, run);
    assert_eq!((&first["line"], &second["line"]), (&json!(5), &json!(5)));
    assert_ne!(first["panels"], second["panels"]);
    let back = server
        .post(&machine, json!({ "breakpoints": [5], "panels": ["variables"], "motion": motion("continue", true) }));
    assert_eq!(back["panels"], first["panels"]);

    let ended = server.post(&machine, json!({ "motion": motion("continue", false) }));
    assert_eq!((&ended["state"], &ended["output"]), (&json!("ended"), &json!("k? 3\n6\n")));
    assert_eq!(server.post(&other, json!({}))["output"], "");
}

#[test]
fn run_stops_once_at_a_breakpoint_on_the_first_instruction() {
    let server = Server::start();
    let machine = server.load(json!({ "name": "p.asm", "language": "asm", "text": " LDA #1\n RSUB", "settings": {} }));
    let run = json!({ "breakpoints": [1], "motion": motion("continue", false) });
    let stopped = server.post(&machine, run.clone());
    assert_eq!((&stopped["state"], &stopped["line"]), (&json!("paused"), &json!(1)));
    assert_eq!(server.post(&machine, run)["state"], "ended");
}

#[test]
fn an_endless_program_is_bounded() {
    let server = Server::start();
    let endless = pascal("WHILE TRUE DO X := 1", &[]);
    let machine = server.load(endless.clone());
    assert_eq!(server.post(&machine, json!({ "motion": motion("continue", false) }))["state"], "running");
    assert_eq!(server.post(&machine, json!({ "resume": false }))["state"], "paused");
    let trace = server.post("show", json!({ "program": endless, "view": "trace", "input": "" }));
    assert!(trace["document"].as_str().unwrap().contains("The rest is left out"));

    (0..16).for_each(|_| drop(server.load(endless.clone())));
    assert_eq!(server.try_post(&machine, b"{}").0, 422, "the oldest machine has made room");
}

#[test]
fn a_program_reaches_no_file() {
    let server = Server::start();
    let text = "P START 0\n WD DEV\nH J H\nDEV BYTE X'33'\n END P";
    let machine = server.load(json!({ "name": "p.asm", "language": "asm", "text": text, "settings": {} }));
    assert_eq!(server.post(&machine, json!({ "motion": motion("continue", false) }))["state"], "ended");
    assert!(!server.folder.path("33.dev").exists());

    let question = json!({ "program": pascal("READ(X)", &["--input=samples/stats.in"]), "view": "trace", "input": "" });
    assert_eq!(server.try_post("show", question.to_string().as_bytes()).0, 422);
}
