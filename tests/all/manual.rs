//! The `console` blocks of the README and the manual are true: each command prints what is shown below it.
//!
//! A page's commands share one folder, which has `samples/`. In the output, a line `...` stands for any lines. These
//! commands are understood, with no shell:
//!
//! - `sicpas ARGUMENTS`, perhaps with `< FILE` or `> FILE`, or after `echo TEXT |` or `printf TEXT |`;
//! - `cat FILE`, which makes the file from what is shown if there is none;
//! - `echo $?`, the status of the command before. Without it, a command that fails must be shown saying so.

use std::fs::{self, File};
use std::io::{self, Read};
use std::process::Command;

use pretty_assertions::StrComparison;

use crate::support::{BINARY, Folder, files, path};

#[test]
fn the_commands_print_what_is_shown() {
    let mut wrong = Vec::new();
    for page in files("docs", "md").into_iter().chain([path("README.md")]).filter(|page| page.exists()) {
        let mut session = Session { folder: Folder::new(), status: 0 };
        for (command, shown) in examples(&fs::read_to_string(&page).unwrap()) {
            let printed = session.run(&command, &shown);
            let silent_failure = session.status != 0 && shown.iter().all(|line| *line == "...");
            if silent_failure || !matches(&shown, &printed.lines().map(str::trim_end).collect::<Vec<_>>()) {
                let shown = shown.join("\n") + "\n";
                wrong.push(format!("{}: {command}\n{}", page.display(), StrComparison::new(&shown, &printed)));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Each command of a page, and the lines shown below it.
fn examples(page: &str) -> Vec<(String, Vec<&str>)> {
    let mut examples: Vec<(String, Vec<&str>)> = Vec::new();
    let mut lines = page.lines().map(str::trim_end);
    while lines.any(|line| line == "```console") {
        for line in lines.by_ref().take_while(|line| *line != "```") {
            match (line.strip_prefix("$ "), examples.last_mut()) {
                (Some(command), _) => examples.push((command.to_owned(), Vec::new())),
                (None, Some((command, _))) if command.ends_with('\\') => {
                    *command = command[..command.len() - 1].to_owned() + line
                }
                (None, Some((_, shown))) => shown.push(line),
                (None, None) => panic!("a console block starts with a command, not with {line:?}"),
            }
        }
    }
    examples
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        [""] if printed.is_empty() => true,
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && matches(rest, &printed[1..]),
    }
}

struct Session {
    folder: Folder,
    status: i32,
}

impl Session {
    fn run(&mut self, command: &str, shown: &[&str]) -> String {
        let words = shlex::split(command).unwrap_or_else(|| panic!("the quotes do not match in {command}"));
        let words: Vec<_> = words.iter().map(String::as_str).collect();
        let status = std::mem::take(&mut self.status);
        match words[..] {
            ["echo", "$?"] => format!("{status}\n"),
            ["cat", file] => {
                if !self.folder.path(file).exists() {
                    self.folder.write(file, shown.join("\n") + "\n");
                }
                self.folder.read(file)
            }
            _ => match words.split_at(words.iter().position(|word| *word == "sicpas").unwrap_or(0)) {
                ([], ["sicpas", arguments @ ..]) => self.sicpas(arguments, ""),
                (["echo", text @ .., "|"], [_, arguments @ ..]) => self.sicpas(arguments, &(text.join(" ") + "\n")),
                (["printf", text, "|"], [_, arguments @ ..]) => self.sicpas(arguments, &text.replace("\\n", "\n")),
                _ => panic!("`{command}` cannot be checked; put it in a block marked sh"),
            },
        }
    }

    /// Both streams go to one pipe, so that they interleave as in a terminal.
    fn sicpas(&mut self, mut words: &[&str], input: &str) -> String {
        let (mut reader, writer) = io::pipe().unwrap();
        self.folder.write(".input", input);
        let mut command = Command::new(BINARY);
        command
            .stdin(File::open(self.folder.path(".input")).unwrap())
            .stdout(writer.try_clone().unwrap())
            .stderr(writer);
        while let [before @ .., sign @ ("<" | ">"), file] = words {
            match *sign {
                "<" => command.stdin(File::open(self.folder.path(file)).unwrap()),
                _ => command.stdout(File::create(self.folder.path(file)).unwrap()),
            };
            words = before;
        }
        let mut child = command.args(words).current_dir(self.folder.path("")).spawn().unwrap();
        drop(command);
        let mut printed = Vec::new();
        reader.read_to_end(&mut printed).unwrap();
        self.status = child.wait().unwrap().code().expect("no signal ended it");
        String::from_utf8_lossy(&printed).into_owned()
    }
}
