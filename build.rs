//! Embeds the samples and the workbench's page, so that an installed `sicpas` needs no other file, and links it so that
//! it starts quickly.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    link_for_a_quick_start();
    embed("samples", "samples.rs")?;
    embed("src/workbench/page", "page.rs")
}

/// Most runs last a few milliseconds, so the dynamic loader's work shows. On Linux it is spared a library, by taking the
/// unwinder from the C compiler's archive, and thousands of relocations, by giving the program a fixed address. The
/// stack, the heap, the libraries and the JIT's code still lie at random addresses.
fn link_for_a_quick_start() {
    let target = |key| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    if target("OS") == "linux" && target("ENV") == "gnu" && !target("FEATURE").contains("crt-static") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    }
}

/// Writes a slice with the name and the text of each file in `folder`.
fn embed(folder: &str, output: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let mut files = Vec::new();
    list(&env::current_dir()?.join(folder), "", &mut files)?;
    files.sort();
    let entries: String = files.iter().map(|(name, path)| format!("({name:?}, include_str!({path:?})),\n")).collect();
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    fs::write(out_dir.join(output), format!("&[\n{entries}]"))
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
