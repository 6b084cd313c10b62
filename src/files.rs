//! Reading sources and writing results.
//!
//! A result goes to a temporary file that takes the output's name only when it is whole, so a failure leaves neither
//! half a file nor a damaged older one.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;
use sicpas_base::text::{self, Hint, Malformed};
use sicpas_compiler::interpret::pcode::PcodeFile;
use sicpas_compiler::syntax::Scanned;

use crate::failure::{Failure, Outcome, Status};
use crate::source::{Language, Source, Unit};

const MAX_SOURCE_MIB: u64 = 8;

/// Whether a path is `-`, which names standard input or output.
pub(crate) fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// Whether a file's extension is one of these, in any letter case.
pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

pub(crate) fn cannot(verb: &str, path: &Path, error: &io::Error) -> Failure {
    Failure::input(format!("cannot {verb} {}: {error}", path.display()))
}

/// Drops a byte-order mark and turns UTF-16 into UTF-8. All other bytes pass as they are.
pub(crate) fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// Reads a text of any kind from a file, or from standard input.
pub(crate) fn read(path: &Path) -> Outcome<Source> {
    let (name, bytes) = read_bytes(path)?;
    text(&name, &bytes)
}

/// A file's name, as messages give it, and its contents.
pub(crate) fn read_bytes(path: &Path) -> Outcome<(String, Vec<u8>)> {
    if is_standard(path) {
        return Ok(("<stdin>".to_owned(), bytes_of("<stdin>", io::stdin())?));
    }
    let file = File::open(path).map_err(|error| cannot("read", path, &error))?;
    let name = path.display().to_string();
    let bytes = bytes_of(&name, file)?;
    Ok((name, bytes))
}

pub(crate) fn read_from(name: &str, reader: impl Read) -> Outcome<Source> {
    text(name, &bytes_of(name, reader)?)
}

fn bytes_of(name: &str, reader: impl Read) -> Outcome<Vec<u8>> {
    let limit = MAX_SOURCE_MIB << 20;
    let mut bytes = Vec::with_capacity(8192);
    reader.take(limit + 1).read_to_end(&mut bytes).map_err(|error| cannot("read", name.as_ref(), &error))?;
    within_limit(name, bytes.len())?;
    Ok(bytes)
}

fn hint() -> Hint {
    Hint::of_locale(&sys_locale::get_locale().unwrap_or_default())
}

pub(crate) fn text(name: &str, bytes: &[u8]) -> Outcome<Source> {
    // TextEdit and WordPad save this under any name, and Pascal would take all of it for a comment.
    if bytes.starts_with(br"{\rtf") {
        return Err(Failure::input(format!("{name} is a rich text document")).with_help("save it as plain text"));
    }
    let (text, encoding) = text::decode(bytes, &hint()).map_err(|Malformed { encoding, line }| {
        Failure::input(format!("line {line} of {name} is not text in {encoding}"))
    })?;
    // DOS editors end a file with a Ctrl-Z.
    let text = text.strip_suffix('\x1A').unwrap_or(&text);
    Ok(Source(sicpas_base::Source::new(name, text).with_encoding(encoding)))
}

/// Reads the file that `{$I name}` asks for, from the folder of the file that asks.
fn include(outer: &sicpas_base::Source, name: &str) -> Result<sicpas_base::Source, sicpas_base::Message> {
    let path = Path::new(&outer.name).with_file_name("").join(name.replace('\\', "/"));
    let completed = ["inc", "pp", "pas"].map(|extension| path.with_added_extension(extension));
    let found = [&path].into_iter().chain(&completed).find(|path| path.is_file());
    let found = found.ok_or_else(|| format!("there is no file {} to include", path.display()))?;
    read(found).map(|source| source.0).map_err(|failure| failure.messages[0].text.clone().into())
}

/// Refuses something of this size if it is too large to be read.
pub(crate) fn within_limit(name: &str, size: usize) -> Outcome {
    if size as u64 > MAX_SOURCE_MIB << 20 {
        return Err(Failure::input(format!("{name} is larger than the limit of {MAX_SOURCE_MIB} MiB for a source")));
    }
    Ok(())
}

/// Reads a program in the language of its extension, or else in `otherwise`. Standard input is Pascal by default.
pub(crate) fn read_unit(path: &Path, otherwise: Option<Language>) -> Outcome<Unit> {
    let is_text = || !path.exists() && path.to_string_lossy().contains(['=', '(', ';', ',', '*', '+']);
    let hint = |failure: Failure| {
        if is_text() { failure.with_help("a program on the command line needs `-e` before it") } else { failure }
    };
    let (name, bytes) = read_bytes(path).map_err(hint)?;
    let language = Language::of(path).or(otherwise).or(is_standard(path).then_some(Language::Pascal));
    let language = language.ok_or_else(|| {
        Failure::usage(format!("the name {} does not say what language the file is in", path.display()))
            .with_help("add `--lang pascal` or `--lang asm`, or end the name with .pas, .quad, .asm or .obj")
    })?;
    Ok(match language {
        Language::Pascal => Unit::pascal(Scanned::new(text(&name, &bytes)?.0, &include)),
        Language::Pcode => {
            let PcodeFile { code, source } = PcodeFile::load(&bytes, &self::hint()).map_err(|error| {
                Failure::input(format!("cannot load {name}: {}", error.message()))
                    .with_help("`sicpas compile NAME.pas -o NAME.pcode` makes it again")
            })?;
            let mut unit = Unit::new(language, Source(source));
            unit.pcode = Some(code);
            unit
        }
        _ => Unit::new(language, text(&name, &bytes)?),
    })
}

/// Gives `produce` the file `output` to write to, or standard output. `inputs` are the files not to overwrite.
///
/// The file is kept if `produce` succeeds, or if what failed was a program whose run it was recording.
pub(crate) fn write(
    output: Option<&Path>,
    inputs: &[PathBuf],
    produce: impl FnOnce(&mut dyn Write) -> Outcome,
) -> Outcome {
    let Some(path) = output.filter(|path| !is_standard(path)) else {
        return buffered(io::stdout().lock(), produce);
    };
    let failed = |error: io::Error| cannot("write", path, &error);
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let existing = fs::metadata(&target).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a pipe cannot be replaced, and has no old contents to lose.
        return buffered(File::create(&target).map_err(failed)?, produce);
    }
    if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == target)) {
        return Err(Failure::usage(format!("the output would overwrite the input {}", path.display())));
    }
    if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        return Err(failed(io::ErrorKind::PermissionDenied.into()));
    }
    let folder = target.parent().unwrap_or(Path::new("."));
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name)).map_err(failed)?;
    let outcome = buffered(draft.as_file_mut(), produce);
    if !outcome.as_ref().is_err_and(|failure| matches!(failure.status, Status::Input | Status::Usage)) {
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions()).map_err(failed)?;
        }
        draft.persist(&target).map_err(|error| failed(error.error))?;
    }
    outcome
}

fn buffered(out: impl Write, produce: impl FnOnce(&mut dyn Write) -> Outcome) -> Outcome {
    let mut out = BufWriter::new(out);
    let outcome = produce(&mut out);
    match out.flush() {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => outcome,
    }
}
