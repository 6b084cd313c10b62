//! The tests: files of one name, whose extensions say what each is for.

use std::fs;
use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use sicpas_assembler::object;

use super::{entries, extension, stem};
use crate::failure::{Failure, Outcome};
use crate::message::Message;
use crate::program::linked;
use crate::{files, options};

/// Names and values, as `--set` takes them.
pub(super) type Assignments = Vec<(String, String)>;

#[derive(Default)]
pub(crate) struct Test {
    pub(crate) name: String,
    pub(crate) files: Vec<PathBuf>,
    /// The input as text, which is how Pascal reads it.
    pub(super) input_text: Vec<u8>,
    /// The input as it is, for assembly.
    pub(super) input_bytes: Vec<u8>,
    pub(super) presets: Assignments,
    pub(super) output: Option<Vec<u8>>,
    pub(super) values: Assignments,
    /// In the assembler's own spelling.
    pub(super) object: Option<String>,
}

/// The bytes that a program reads or writes for a text.
fn as_printed(source: &crate::source::Source) -> Vec<u8> {
    source.encoding.encode(source.text()).unwrap_or_else(|_| source.bytes().to_vec())
}

impl Test {
    /// Whether the program has to be executed.
    pub(super) fn needs_a_run(&self) -> bool {
        self.output.is_some() || !self.values.is_empty()
    }

    fn add(&mut self, file: PathBuf) -> Outcome {
        match extension(&file).as_str() {
            "in" => {
                self.input_text = as_printed(&files::read(&file)?);
                self.input_bytes = fs::read(&file).map_err(|error| files::cannot("read", &file, &error))?;
            }
            "set" => self.presets = assignments(&file)?,
            "out" => self.output = Some(as_printed(&files::read(&file)?)),
            "expect" => self.values = assignments(&file)?,
            "obj" => self.object = Some(object::write(&linked::read_object(&files::read(&file)?)?)),
            _ => return Ok(()),
        }
        self.files.push(file);
        Ok(())
    }
}

/// A fault in a test is the teacher's, so it stops the batch before any student is marked by it.
pub(crate) fn read(folder: &Path) -> Outcome<Vec<Test>> {
    let mut tests = IndexMap::new();
    for entry in entries(folder).map_err(|error| files::cannot("read the folder", folder, &error))? {
        let name = stem(&entry.path());
        tests.entry(name.clone()).or_insert_with(|| Test { name, ..Test::default() }).add(entry.path())?;
    }
    let tests: Vec<Test> = tests.into_values().filter(|test| !test.files.is_empty()).collect();
    if let Some(Test { name, files, .. }) = tests.iter().find(|test| !test.needs_a_run() && test.object.is_none()) {
        return Err(Failure::input(format!("the test {} expects nothing", files[0].display()))
            .with_help(format!("put the right output in {name}.out, or the right values in {name}.expect")));
    }
    if tests.is_empty() {
        return Err(Failure::input(format!("there are no tests in {}", folder.display()))
            .with_help("a test is a file NAME.out, and NAME.in if it has input; the submissions are named first"));
    }
    Ok(tests)
}

/// Reads lines of `NAME = VALUE`, which is also what `run --print` writes.
fn assignments(file: &Path) -> Outcome<Assignments> {
    let source = files::read(file)?;
    let text = source.text().replace("\r\n", "\n");
    let lines = (1..).zip(text.split(['\n', '\r']).map(str::trim));
    let assignment = |(number, line)| match options::assignment(line) {
        Ok((name, value)) => Ok((name, value.trim().to_owned())),
        Err(reason) => Err(vec![Message::error(reason).at(source.whole_line(number))].into()),
    };
    lines.filter(|(_, line)| !line.is_empty() && !line.starts_with(['.', '#'])).map(assignment).collect()
}
