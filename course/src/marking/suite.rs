//! The tests: files of one name, whose extensions say what each is for.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use sicpas_assembler::object::Section;
use sicpas_base::{Diagnostic, Excerpt, Source, message};

use super::compare::first_difference;
use super::points::{MOST_POINTS, Points};
use super::screens::Expected;
use super::{Reader, extension, stem};
use crate::failure::{Failure, Outcome};
use crate::program::linked;
use crate::settings::values;
use crate::source::{Language, has_extension};

const EXTENSIONS: [&str; 9] = ["in", "keys", "set", "out", "screen", "expect", "status", "obj", "points"];

/// These come with pasted text.
const INVISIBLE: [char; 4] = ['\u{AD}', '\u{200B}', '\u{2060}', '\u{FEFF}'];

/// Names and values, as `--set` takes them.
pub(super) type Assignments = Vec<(String, String)>;

/// Gives the bytes of a file as they are.
type ByteReader<'r> = &'r dyn Fn(&Path) -> Outcome<Vec<u8>>;

/// The tests of an assignment.
pub struct Suite {
    pub(crate) tests: Vec<Test>,

    /// The assembly sources that lie among the tests.
    teachers_sources: Vec<Source>,
    /// The names of the other files and folders there, but for programs and documents. They may be meant as tests.
    pub(super) unused: Vec<String>,
}

#[derive(Default)]
pub(crate) struct Test {
    pub(crate) name: String,
    /// The input as text, which is how Pascal reads it.
    pub(super) input_text: Option<Source>,
    /// The input as it is, for assembly.
    pub(super) input_bytes: Vec<u8>,
    /// The keys that are pressed during the run.
    pub(super) keys: String,
    pub(super) presets: Assignments,
    pub(super) screens: Option<Expected>,
    pub(super) output: Option<Source>,
    pub(super) values: Assignments,
    /// The exit status, if the test states one.
    pub(super) status: Option<u8>,
    pub(super) object: Option<Vec<Section>>,
    /// The files that the program finds, and those that it must leave.
    pub(super) supplied: Vec<TestFile>,
    pub(super) expected: Vec<TestFile>,
    points: Option<Points>,
}

/// `TEST.reads.NAME` or `TEST.writes.NAME`.
pub(super) struct TestFile {
    /// What the program calls it.
    pub(super) name: String,
    pub(super) bytes: Vec<u8>,
    /// The same as text, if it is any.
    pub(super) text: Option<Source>,
}

/// The test that a file belongs to, whether the program is to write it, and what the program calls it.
fn file_of_a_test(file: &Path) -> Option<(String, bool, String)> {
    let whole = file.file_name()?.to_str()?;
    let marks = [(".reads.", false), (".writes.", true)].into_iter();
    let found = marks.filter_map(|(mark, is_written)| Some((whole.split_once(mark)?, is_written)));
    let ((test, name), is_written) = found.min_by_key(|((test, _), _)| test.len())?;
    Some((test.to_owned(), is_written, name.to_owned()))
}

impl Test {
    /// What it is worth.
    pub(super) fn points(&self) -> Points {
        self.points.unwrap_or(Points::ONE)
    }

    /// Whether the program has to be executed.
    pub(super) fn needs_a_run(&self) -> bool {
        self.output.is_some()
            || self.screens.is_some()
            || !self.values.is_empty()
            || self.status.is_some()
            || !self.expected.is_empty()
    }

    fn add(&mut self, extension: &str, file: &Path, read: Reader, read_bytes: ByteReader) -> Outcome {
        match extension {
            "in" => {
                self.input_text = Some(read(file)?);
                self.input_bytes = read_bytes(file)?;
            }
            "keys" => self.keys = read(file)?.text().replace("\r\n", "\n").trim_end_matches('\n').to_owned(),
            "screen" => self.screens = Some(Expected::read(&read(file)?)?),
            "set" => self.presets = assignments(&visible(read(file)?))?,
            "out" => self.output = Some(read(file)?),
            "expect" => self.values = assignments(&visible(read(file)?))?,
            "status" => self.status = Some(status(&read(file)?)?),
            "points" => self.points = Some(points(&read(file)?)?),
            _ => self.object = Some(linked::read_object(&read(file)?)?),
        }
        Ok(())
    }
}

impl Suite {
    /// The tests among the `files` of a folder. A fault in one is the teacher's, so it stops the batch before any
    /// student is marked by it.
    pub fn new(folder: &Path, files: &[PathBuf], read: Reader, read_bytes: ByteReader) -> Outcome<Self> {
        let (mut tests, mut unused) = (IndexMap::new(), Vec::new());

        for file in files {
            if let Some((name, is_written, called)) = file_of_a_test(file) {
                let (_, test) = tests.entry(name.clone()).or_insert_with(|| (file, Test { name, ..Test::default() }));
                let bytes = read_bytes(file)?;
                // A file of records has zero bytes, and so has UTF-16, which starts with a mark.
                let is_text = !bytes.contains(&0) || bytes.starts_with(b"\xFF\xFE");
                let own = TestFile { name: called, text: is_text.then(|| read(file).ok()).flatten(), bytes };
                if is_written {
                    test.expected.push(own)
                } else {
                    test.supplied.push(own)
                }
                continue;
            }
            // Notepad saves `a.in` as `a.in.txt`, and Windows then hides what it has added.
            let shortened = file.with_extension("");
            let meant = if extension(file) == "txt" && !files.contains(&shortened) { &shortened } else { file };
            if EXTENSIONS.contains(&extension(meant).as_str()) {
                let name = stem(meant);
                let (_, test) = tests.entry(name.clone()).or_insert_with(|| (file, Test { name, ..Test::default() }));
                test.add(&extension(meant), file, read, read_bytes)?;
            } else if Language::of(file).is_none() && !has_extension(file, &["md", "pdf", "docx", "html"]) {
                unused.push(file.file_name().unwrap_or_default().to_string_lossy().into_owned());
            }
        }
        for (_, test) in tests.values_mut() {
            // A program may be meant to copy them from its input.
            if !test.input_text.as_ref().is_some_and(|input| input.text().contains(INVISIBLE)) {
                test.output = test.output.take().map(visible);
            }
        }
        let expects_nothing = |(_, test): &&(&PathBuf, Test)| !test.needs_a_run() && test.object.is_none();
        if let Some((file, Test { name, .. })) = tests.values().find(expects_nothing) {
            return Err(Failure::input(message!("test-expects-nothing", file = file.display()))
                .with_help(message!("test-expects-nothing.help", name)));
        }
        if tests.is_empty() {
            return Err(
                Failure::input(message!("no-tests", folder = folder.display())).with_help(message!("no-tests.help"))
            );
        }
        let sources = files.iter().filter(|file| Language::of(file) == Some(Language::Assembly));

        let teachers_sources = sources.filter_map(|file| read(file).ok()).collect();
        Ok(Self { tests: tests.into_values().map(|(_, test)| test).collect(), teachers_sources, unused })
    }

    /// The tests that expect an object program.
    pub(super) fn object_tests(&self) -> impl Iterator<Item = &Test> {
        self.tests.iter().filter(|test| test.object.is_some())
    }

    /// Whether a source is a copy of one of the teacher's.
    pub(super) fn has_original_of(&self, copy: &Source) -> bool {
        self.teachers_sources.iter().any(|original| first_difference(original.bytes(), copy.bytes()).is_none())
    }
}

/// A file without [invisible](INVISIBLE) characters, since no student could know to print one.
fn visible(source: Source) -> Source {
    let text = source.text().replace(INVISIBLE, "");
    Source::new(&source.name, text).with_encoding(source.encoding.clone())
}

fn status(source: &Source) -> Outcome<u8> {
    source.text().trim().parse().map_err(|_| {
        vec![Diagnostic::new(message!("invalid-status")).with_excerpt(Excerpt::whole_line(source, 1))].into()
    })
}

fn points(source: &Source) -> Outcome<Points> {
    source.text().trim().parse().ok().and_then(Points::new).ok_or_else(|| {
        let problem = message!("invalid-test-points", most = MOST_POINTS);
        vec![Diagnostic::new(problem).with_excerpt(Excerpt::whole_line(source, 1))].into()
    })
}

/// Reads lines of `NAME = VALUE`, which is also what `run --print` writes.
fn assignments(source: &Source) -> Outcome<Assignments> {
    let text = source.text().replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r']).map(str::trim));
    let assignment = |(number, line)| match values::assignment(line) {
        Ok((name, value)) => Ok((name, value.trim().to_owned())),
        Err(reason) => Err(vec![Diagnostic::new(reason).with_excerpt(Excerpt::whole_line(source, number))].into()),
    };
    lines.filter(|(_, line)| !line.is_empty() && !line.starts_with(['.', '#'])).map(assignment).collect()
}
