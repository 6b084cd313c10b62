//! `serve`, over a real connection to a server that the test starts.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::support::{BINARY, Folder};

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

    #[track_caller]
    fn post(&self, question: Value) -> Value {
        let (status, reply) = self.ask("POST /api", &format!("Host: {}", self.host), question.to_string().as_bytes());
        assert_eq!(status, 200, "{reply}");
        serde_json::from_str::<Value>(&reply).unwrap()["answer"].take()
    }
}

#[test]
fn the_page_and_its_catalogue_are_built_in() {
    let server = Server::start();
    let get = |path| server.ask(&format!("GET {path}"), &format!("Host: {}", server.host), b"");
    assert!(get("/").1.contains(r#"<meta name="sicpas-server" content="">"#));
    assert_eq!([get("/../Cargo.toml").0, get("/../bundle.js").0], [404, 404]);

    let catalogue = server.post(json!({ "ask": "catalogue" }));
    assert_eq!(catalogue["served"]["text"], server.folder.read("samples/factorial.pas"));
    let listed: Value = serde_json::from_str(&server.folder.sicpas("show --format json").ok()).unwrap();
    let names = |list: &Value, key| list.as_array().unwrap().iter().map(|item| item[key].clone()).collect::<Vec<_>>();
    assert!(names(&catalogue["views"], "name").starts_with(&names(&listed["tables"][0]["rows"], "view")));
}

#[test]
fn another_host_or_origin_is_refused() {
    let server = Server::start();
    let host = &server.host;
    let status = |headers: String| server.ask("POST /api", &headers, b"").0;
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
fn a_program_reaches_no_file() {
    let server = Server::start();
    let text = "P START 0\n WD DEV\nH J H\nDEV BYTE X'33'\n END P";
    let draft = json!({ "name": "p.asm", "kind": "asm", "text": text, "settings": {}, "input": "", "beside": [] });
    server.post(json!({ "ask": "load", "machine": "m", "draft": draft }));
    let order = json!({ "motion": { "move": "continue", "stride": "line", "back": false } });
    assert_eq!(server.post(json!({ "ask": "command", "machine": "m", "order": order }))["state"], "ended");
    assert!(!server.folder.path("33.dev").exists());
}

#[test]
fn each_question_is_answered_in_its_own_language() {
    let server = Server::start();
    let headings = |locale: &str| server.post(json!({ "ask": "exercises", "locale": locale }))["labels"].to_string();
    assert!(headings("zh-TW").contains('章') && headings("en").contains("chapter"));
}
