//! Embeds the workbench's page, so that an installed `sicpas` needs no other file.
//!
//! The page is that which `web/build` has left in `web/dist`, unless a source has changed since. Otherwise it is the
//! page's own modules as they are, which need no tool but work only with `sicpas serve`. `SICPAS_PLAIN_PAGE` asks for
//! those in any case, so that both kinds of binary can be tested from one checkout.

use std::path::Path;
use std::time::SystemTime;
use std::{env, fs, io};

const BUILT: &str = "web/dist";
const PLAIN: &str = "web/page";
/// What the built page is made of.
const SOURCES: [&str; 9] =
    ["assembler", "base", "compiler", "course", "samples", "simulator", "web/messages", "web/module", "web/page"];

/// When anything in a folder was last changed.
fn changed(path: &Path) -> Option<SystemTime> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().filter_map(|entry| changed(&entry.path())).max(),
        Err(_) => fs::metadata(path).ok()?.modified().ok(),
    }
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=SICPAS_PLAIN_PAGE");
    if env::var_os("SICPAS_PLAIN_PAGE").is_some() {
        println!("cargo::rerun-if-changed={PLAIN}");
        return embed(PLAIN);
    }
    for path in SOURCES.into_iter().chain([BUILT]).filter(|path| Path::new(path).exists()) {
        println!("cargo::rerun-if-changed={path}");
    }
    let built = changed(&Path::new(BUILT).join("index.html"));
    let is_fresh = built.is_some() && SOURCES.iter().all(|source| changed(source.as_ref()) <= built);
    if built.is_some() && !is_fresh {
        println!("cargo::warning={BUILT} is older than the sources, so it is left out; `web/build` renews it");
    }
    embed(if is_fresh { BUILT } else { PLAIN })
}

/// Writes a slice with the name and the bytes of each file in the folder, for the crate to `include!`.
fn embed(folder: &str) -> io::Result<()> {
    let mut entries = Vec::new();
    list(&std::path::absolute(folder)?, "", &mut entries)?;
    entries.sort();
    let output = Path::new(&env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join("page.rs");
    fs::write(output, format!("&[\n{}]", entries.concat()))
}

fn list(folder: &Path, prefix: &str, entries: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        match entry.path() {
            _ if name[prefix.len()..].starts_with('.') => {}
            path if path.is_dir() => list(&path, &format!("{name}/"), entries)?,
            path => entries.push(format!("({name:?}, include_bytes!({path:?})),\n")),
        }
    }
    Ok(())
}
