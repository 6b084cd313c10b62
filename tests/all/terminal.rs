//! What someone sees and types at a terminal, which here is a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;

use pretty_assertions::assert_eq;
use rustix::pty::{self, OpenptFlags};
use sicpas_base::text::Encoding;

use crate::support::{BINARY, Folder};

const GREETING: &str = "var s: string;
begin readln(s); if s = '許功蓋' then writeln('你好，', s, length(s)) else writeln('?') end.";

/// All that a terminal shows of a command on `GREETING` in Big5, the echo of what is typed included.
fn shown(arguments: &[&str], typed: impl AsRef<[u8]>, lang: &str) -> Vec<u8> {
    let folder = Folder::new().with("p.pas", big5(GREETING));
    let master = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    pty::grantpt(&master).and_then(|()| pty::unlockpt(&master)).unwrap();
    let name = pty::ptsname(&master, Vec::new()).unwrap().into_string().unwrap();
    let terminal = || File::options().read(true).write(true).open(&name).unwrap();
    let mut child = Command::new(BINARY)
        .args(arguments)
        .args(["--encoding", "big5", "--locale", "en"])
        .arg(folder.path("p.pas"))
        .envs([("LC_ALL", lang), ("TERM", "dumb")])
        .stdin(terminal())
        .stdout(terminal())
        .stderr(terminal())
        .spawn()
        .unwrap();
    let (mut master, mut shown) = (File::from(master), Vec::new());
    master.write_all(typed.as_ref()).unwrap();
    // On Linux, the end of a pseudo-terminal is an error.
    let _ = master.read_to_end(&mut shown);
    child.wait().unwrap();
    shown
}

fn big5(text: &str) -> Vec<u8> {
    Encoding::named("big5").unwrap().save(text).unwrap()
}

#[test]
fn a_program_in_big5_reads_and_writes_characters() {
    for engine in ["fast", "tree"] {
        let shown = shown(&["run", "--engine", engine], "許功蓋\n", "C.UTF-8");
        assert_eq!(String::from_utf8_lossy(&shown), "許功蓋\r\n你好，許功蓋6\r\n");
    }
    let shown = String::from_utf8(shown(&["debug"], "continue\n们\n許功蓋\nquit\n", "C.UTF-8")).unwrap();
    assert!(shown.contains("Big5, which has no `们`") && shown.contains("你好，許功蓋6"), "{shown}");
}

#[test]
fn a_character_that_the_programs_encoding_lacks_is_named() {
    let shown = String::from_utf8(shown(&["run"], "们\n", "C.UTF-8")).unwrap();
    assert!(shown.contains("Big5, which has no `们`"), "{shown}");
}

#[test]
fn a_terminal_that_is_set_to_big5_gets_the_bytes() {
    assert_eq!(shown(&["run"], big5("許功蓋\n"), "zh_TW.Big5"), big5("許功蓋\r\n你好，許功蓋6\r\n"));
}
