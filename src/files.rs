//! Reading sources and writing results, so that no file is ever lost.
//!
//! Every file that a command reads is opened through its one [`Files`], which therefore knows what no output may land
//! on, under any name. A result goes to a temporary file that takes the output's name only when it is whole, so a
//! failure leaves neither half a file nor a damaged older one.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use encoding_rs_io::DecodeReaderBytesBuilder;
use same_file::Handle;
use sicpas_base::text::{Encoding, Hint};
use sicpas_base::{Message, Source, message};
use sicpas_course::answers::Answer;
use sicpas_course::failure::{Failure, Outcome, Status};
use sicpas_course::marking::roster::Roster;
pub(crate) use sicpas_course::source::has_extension;
use sicpas_course::source::{self, Language, Unit, decode, within_limit};

/// The files of one command. A clone protects the same ones, now and later.
#[derive(Clone)]
pub(crate) struct Files {
    pub(crate) hint: Hint,
    /// Those that it reads.
    inputs: Arc<Mutex<Vec<PathBuf>>>,
}

impl Files {
    /// `encoding` is the one that the user has named.
    pub(crate) fn new(encoding: Option<Encoding>) -> Self {
        let of_locale = || Hint::of_locale(&sys_locale::get_locale().unwrap_or_default());
        Self { hint: encoding.map_or_else(of_locale, Hint::Named), inputs: Arc::default() }
    }

    /// Another that protects the files which have been read so far.
    pub(crate) fn copy(&self) -> Self {
        let inputs = self.inputs.lock().unwrap_or_else(PoisonError::into_inner).clone();
        Self { hint: self.hint.clone(), inputs: Arc::new(Mutex::new(inputs)) }
    }

    /// Keeps every output away from a file.
    pub(crate) fn protect(&self, path: &Path) {
        self.inputs.lock().unwrap_or_else(PoisonError::into_inner).push(path.to_owned());
    }

    /// Refuses to write a file that is read, be it by a link or as standard input.
    pub(crate) fn guard(&self, output: &Path) -> Outcome {
        if self.inputs.lock().unwrap_or_else(PoisonError::into_inner).iter().any(|input| are_same(input, output)) {
            return Err(Failure::usage(message!("output-is-input", file = output.display()))
                .with_help(message!("output-is-input.help")));
        }
        Ok(())
    }

    /// Opens a file, or standard input.
    pub(crate) fn open(&self, path: &Path) -> Outcome<Box<dyn Read + Send>> {
        self.protect(path);
        if is_standard(path) {
            return Ok(Box::new(io::stdin()));
        }
        Ok(Box::new(File::open(path).map_err(|error| cannot_read(path, error))?))
    }

    /// All the bytes of a file, as they are.
    pub(crate) fn read_data(&self, path: &Path) -> Outcome<Vec<u8>> {
        self.protect(path);
        fs::read(path).map_err(|error| cannot_read(path, error))
    }

    /// Reads a text of any kind from a file, or from standard input.
    pub(crate) fn read(&self, path: &Path) -> Outcome<Source> {
        self.read_as(&name_of(path), path)
    }

    /// The same, for a file that messages call by another name.
    pub(crate) fn read_as(&self, name: &str, path: &Path) -> Outcome<Source> {
        decode(name, &self.bytes(name, path)?, &self.hint)
    }

    /// Reads a student's answer: text or a spreadsheet.
    pub(crate) fn read_answer(&self, path: &Path) -> Outcome<Answer> {
        if is_standard(path)
            && self.inputs.lock().unwrap_or_else(PoisonError::into_inner).iter().any(|it| is_standard(it))
        {
            return Err(Failure::usage(message!("standard-input-twice")));
        }
        let name = name_of(path);
        Answer::read(&name, &self.bytes(&name, path)?, &self.hint)
    }

    /// Reads the list of a class: text or a spreadsheet.
    pub(crate) fn read_roster(&self, path: &Path) -> Outcome<Roster> {
        let name = name_of(path);
        Roster::read(&name, &self.bytes(&name, path)?, &self.hint)
    }

    /// The bytes of a file that is within the limit of a source.
    pub(crate) fn bytes(&self, name: &str, path: &Path) -> Outcome<Vec<u8>> {
        let mut bytes = Vec::with_capacity(8192);
        let mut limited = self.open(path)?.take(source::MAX_BYTES as u64 + 1);
        limited.read_to_end(&mut bytes).map_err(|error| cannot_read(name.as_ref(), error))?;
        within_limit(Message::verbatim(name), bytes.len())?;
        Ok(bytes)
    }

    /// Reads a program in the language of its extension, or else in `otherwise`. Standard input is Pascal by default.
    pub(crate) fn read_unit(&self, path: &Path, otherwise: Option<Language>) -> Outcome<Unit> {
        let name = name_of(path);
        let bytes = self.bytes(&name, path).map_err(|failure| {
            let is_text = !path.exists() && name.contains(['=', '(', ';', ',', '*', '+']);
            if is_text { failure.with_help(message!("cannot-read.help")) } else { failure }
        })?;
        let language = Language::of(path).or(otherwise).or(is_standard(path).then_some(Language::Pascal));
        let language = language.ok_or_else(|| {
            Failure::usage(message!("language-unclear", name)).with_help(message!("language-unclear.help"))
        })?;
        if language != Language::Pcode {
            return Ok(self.unit(language, decode(&name, &bytes, &self.hint)?));
        }
        Unit::of_pcode(&name, &bytes, &self.hint)
    }

    /// Reads the libraries at some paths. A folder stands for its object and assembly files, in the order of their names.
    pub(crate) fn read_libraries(&self, paths: &[PathBuf]) -> Outcome<Vec<Unit>> {
        let mut units = Vec::new();
        for path in paths {
            if !path.is_dir() {
                units.push(self.read_unit(path, Some(Language::Object))?);
                continue;
            }
            let entries = fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
            let mut members: Vec<PathBuf> = entries.map_err(|error| cannot_read(path, error))?;
            members.retain(|file| {
                file.is_file() && matches!(Language::of(file), Some(Language::Object | Language::Assembly))
            });
            members.sort();
            for file in members {
                units.push(self.read_unit(&file, None)?);
            }
        }
        Ok(units)
    }

    /// A program with the files that it includes.
    pub(crate) fn unit(&self, language: Language, source: Source) -> Unit {
        let read = |path: &Path| path.is_file().then(|| self.read(path));
        Unit::including(language, source, &read)
    }

    /// Gives `produce` the file `output` to write to, or standard output.
    ///
    /// The file is kept if `produce` succeeds, or if what failed was a program whose run it was recording.
    pub(crate) fn write(&self, output: Option<&Path>, produce: impl FnOnce(&mut dyn Write) -> Outcome) -> Outcome {
        let Some(path) = output.filter(|path| !is_standard(path)) else {
            return buffered(io::stdout().lock(), produce);
        };
        refuse_pdf(path)?;
        self.replace(path, produce)
    }

    /// The same, for a file of any name.
    pub(crate) fn replace(&self, path: &Path, produce: impl FnOnce(&mut dyn Write) -> Outcome) -> Outcome {
        let failed = |error: io::Error| cannot_write(path, error);
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let existing = fs::metadata(&target).ok();
        if is_stream(path) || existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            // A device or a pipe cannot be replaced.
            return buffered(File::options().append(true).open(path).map_err(failed)?, produce);
        }
        self.guard(path)?;
        if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
            return Err(failed(io::ErrorKind::PermissionDenied.into()));
        }
        let folder = target.parent().unwrap_or(Path::new("."));
        let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name)).map_err(failed)?;
        let outcome = buffered(draft.as_file_mut(), produce);
        if !outcome.as_ref().is_err_and(|failure| matches!(failure.status, Status::Input | Status::Usage)) {
            // `produce` may have read more files.
            self.guard(path)?;
            if let Some(existing) = existing {
                draft.as_file().set_permissions(existing.permissions()).map_err(failed)?;
            }
            draft.persist(&target).map_err(|error| failed(error.error))?;
        }
        outcome
    }
}

/// Refuses an output that is named as a PDF file, and says how to get one.
pub(crate) fn refuse_pdf(output: &Path) -> Outcome {
    if has_extension(output, &["pdf"]) {
        return Err(Failure::usage(message!("no-pdf"))
            .with_help(message!("no-pdf.help", stem = output.with_extension("").display())));
    }
    Ok(())
}

fn buffered(out: impl Write, produce: impl FnOnce(&mut dyn Write) -> Outcome) -> Outcome {
    let mut out = BufWriter::with_capacity(64 << 10, out);
    let outcome = produce(&mut out);
    match out.flush() {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => outcome,
    }
}

/// Whether two names lead to one ordinary file. Nothing else is opened, since a named pipe would wait for a writer.
pub(crate) fn are_same(first: &Path, second: &Path) -> bool {
    let handle = |path: &Path| match is_standard(path) {
        true => Handle::stdin().ok(),
        false => path.is_file().then(|| Handle::from_path(path).ok()).flatten(),
    };
    handle(second).is_some_and(|second| handle(first) == Some(second))
}

/// Whether a path is `-`, which names standard input or output.
pub(crate) fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether a path names a stream that is open already. The shell may have put a log behind it, to be added to.
pub(crate) fn is_stream(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|stream| path.starts_with(stream))
}

/// What messages call an input.
fn name_of(path: &Path) -> String {
    if is_standard(path) { "<stdin>".to_owned() } else { path.display().to_string() }
}

pub(crate) fn cannot_read(path: &Path, error: io::Error) -> Failure {
    Failure::input(message!("cannot-read", error, file = path.display()))
}

pub(crate) fn cannot_write(path: &Path, error: io::Error) -> Failure {
    Failure::input(message!("cannot-write", error, file = path.display()))
}

/// Drops a stream's byte-order mark and turns UTF-16 into UTF-8. All other bytes pass as they are.
pub(crate) fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}
