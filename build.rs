//! Embeds the samples and the workbench's page, so that an installed `sicpas` needs no other file, and links it so that
//! it starts quickly.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    link_statically()?;
    embed("samples", "samples.rs")?;
    embed("src/workbench/page", "page.rs")
}

/// Links the C library into the program, on a Linux machine that has its archives. Most runs last a few milliseconds,
/// of which the dynamic loader would take a fifth.
///
/// This is what `-C target-feature=+crt-static` does, but a package cannot ask for that. So each shared library that
/// `rustc` names is hidden behind a linker script of the same name, which leads to the archives.
fn link_statically() -> io::Result<()> {
    const SHARED: [&str; 7] = ["c", "m", "dl", "pthread", "rt", "util", "gcc_s"];
    const ARCHIVES: [&str; 8] = ["c", "m", "dl", "pthread", "rt", "util", "gcc_eh", "gcc"];
    let setting = |name| env::var(name).unwrap_or_default();
    let is_for_this_linux = setting("TARGET") == setting("HOST") && setting("TARGET").ends_with("-linux-gnu");
    if !is_for_this_linux || setting("CARGO_CFG_TARGET_FEATURE").contains("crt-static") {
        return Ok(());
    }
    let Some(archives) = ARCHIVES.into_iter().map(archive).collect::<Option<Vec<_>>>() else { return Ok(()) };
    for name in SHARED {
        fs::write(out_dir().join(format!("lib{name}.so")), format!("GROUP(\"{}\")", archives.join("\" \"")))?;
    }
    for argument in ["-static", "-no-pie", &format!("-L{}", out_dir().display())] {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    Ok(())
}

/// Where the C compiler finds a library's archive.
fn archive(name: &str) -> Option<String> {
    let answer = Command::new("cc").arg(format!("-print-file-name=lib{name}.a")).output().ok()?;
    Some(str::from_utf8(&answer.stdout).ok()?.trim().to_owned()).filter(|path| Path::new(path).is_absolute())
}

fn out_dir() -> PathBuf {
    env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR").into()
}

/// Writes a slice with the name and the text of each file in `folder`.
fn embed(folder: &str, output: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut files = Vec::new();
    list(&env::current_dir()?.join(folder), "", &mut files)?;
    files.sort();
    let entries: String = files.iter().map(|(name, path)| format!("({name:?}, include_str!({path:?})),\n")).collect();
    fs::write(out_dir().join(output), format!("&[\n{entries}]"))
}

fn list(folder: &Path, prefix: &str, files: &mut Vec<(String, PathBuf)>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        match entry.path() {
            _ if name.starts_with('.') => {}
            path if path.is_dir() => list(&path, &format!("{prefix}{name}/"), files)?,
            path => files.push((format!("{prefix}{name}"), path)),
        }
    }
    Ok(())
}
