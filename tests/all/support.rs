//! Running the command in a folder of its own.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;
use tempfile::TempDir;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_sicpas");

/// Far longer than any answer takes, even unoptimised on a busy machine.
const PATIENCE: Duration = Duration::from_secs(30);

/// A path in the repository.
pub(crate) fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

/// The files of a folder of the repository that have some extension, by name. There must be some.
pub(crate) fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let all = fs::read_dir(path(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = all.filter(|file| file.extension().is_some_and(|it| it == extension)).collect();
    assert!(!files.is_empty(), "{folder} has no .{extension} files");
    files.sort();
    files
}

/// What a command left.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Run {
    /// The output of a command that must have succeeded.
    #[track_caller]
    pub(crate) fn ok(self) -> String {
        assert_eq!(self.status, 0, "{}", self.stderr);
        self.stdout
    }

    /// The messages of a command that must have ended with this status.
    #[track_caller]
    pub(crate) fn failed(self, status: i32) -> String {
        assert_eq!(self.status, status, "{}", self.stderr);
        self.stderr
    }
}

/// A temporary folder, in which `samples/` is a copy of the samples.
pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.sicpas("samples -o samples").ok();
        folder
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The same folder with one more file.
    pub(crate) fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        self.write(name, contents);
        self
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let file = self.path(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, contents).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs `sicpas` here, with arguments quoted as in a shell.
    pub(crate) fn sicpas(&self, arguments: &str) -> Run {
        self.feed(arguments, "")
    }

    /// The status of a command that may be given anything, unless it crashed, hung, or blamed itself.
    pub(crate) fn survives(&self, arguments: &str) -> Result<i32, String> {
        let mut command = Command::new(BINARY);
        command.args(shlex::split(arguments).expect("the quotes match")).current_dir(&self.0);
        let output = command.write_stdin("5 3 1 4 1 5\nab\n").timeout(PATIENCE).output().unwrap();
        let messages = String::from_utf8_lossy(&output.stderr);
        match (output.status.code(), ["panicked at", "internal error"].iter().find_map(|sign| messages.find(sign))) {
            (_, Some(at)) => Err(format!("{:.300}", &messages[at..])),
            (Some(status), None) => Ok(status),
            (None, None) => Err(format!("it hung or crashed ({}) {messages:.200}", output.status)),
        }
    }

    /// A `show` command for each view that reads the kind of file with this name, with a step limit if it takes one.
    pub(crate) fn views_of(&self, file: &str) -> Vec<String> {
        self.write(file, "");
        let views = self.sicpas("show -f csv").ok();
        let command = |line: &str| {
            let plain = format!("show {} {file}", line.split(',').next()?);
            [format!("{plain} --max-steps 20000"), plain].into_iter().find(|command| self.sicpas(command).status != 2)
        };
        views.lines().skip(1).filter_map(command).collect()
    }

    /// The same as [`Self::sicpas`], with standard input.
    pub(crate) fn feed(&self, arguments: &str, input: impl Into<Vec<u8>>) -> Run {
        let words = shlex::split(arguments).expect("the quotes match");
        let output = Command::new(BINARY).args(words).current_dir(&self.0).write_stdin(input).output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let status = output.status.code().expect("no signal ended it");
        Run { status, stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }
}

/// Runs `sicpas` in a new folder.
pub(crate) fn sicpas(arguments: &str) -> Run {
    Folder::new().sicpas(arguments)
}

/// A zip file with these names and contents.
pub(crate) fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(contents).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
