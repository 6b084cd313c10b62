//! Embeds the translations and the workbench's page, so that an installed `sicpas` needs no other file.
//!
//! The page is that which `web/build` has left in `web/dist`, unless a source has changed since. Otherwise it is the
//! page's own modules as they are, which need no tool but work only with `sicpas serve`. `SICPAS_PLAIN_PAGE` asks for
//! those in any case, so that both kinds of binary can be tested from one checkout.

#[path = "course/embed.rs"]
mod embed;

use std::path::Path;
use std::time::SystemTime;
use std::{env, fs, io};

const BUILT: &str = "web/dist";
const PLAIN: &str = "web/page";
/// What the built page is made of.
const SOURCES: [&str; 8] =
    ["assembler", "base", "compiler", "course", "samples", "simulator", "web/module", "web/page"];

/// The folder and the name of each crate that has messages.
const CRATES: [(&str, &str); 7] = [
    (".", "sicpas"),
    ("assembler", "sicpas-assembler"),
    ("base", "sicpas-base"),
    ("compiler", "sicpas-compiler"),
    ("compiler/grammar", "sicpas-grammar"),
    ("course", "sicpas-course"),
    ("simulator", "sicpas-simulator"),
];

/// Writes a slice with the locale, the crate, the name and the text of each file of messages that is not English.
fn translations() -> io::Result<()> {
    let mut entries = String::new();
    for (folder, package) in CRATES {
        let folder = format!("{folder}/messages");
        for (name, path) in embed::files(&folder)? {
            match name.strip_suffix(".ftl").and_then(|name| name.split_once('/')) {
                Some(("en", _)) | None => {}
                Some((locale, file)) => {
                    entries += &format!("({locale:?}, {package:?}, {file:?}, include_str!({path:?})),\n")
                }
            }
        }
    }
    embed::write("translations.rs", &entries)
}

/// When anything in a folder was last changed.
fn changed(path: &Path) -> Option<SystemTime> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().filter_map(|entry| changed(&entry.path())).max(),
        Err(_) => fs::metadata(path).ok()?.modified().ok(),
    }
}

fn main() -> io::Result<()> {
    translations()?;
    println!("cargo::rerun-if-env-changed=SICPAS_PLAIN_PAGE");
    if env::var_os("SICPAS_PLAIN_PAGE").is_some() {
        println!("cargo::rerun-if-changed={PLAIN}");
        return embed::folder(PLAIN, "include_bytes", "page.rs");
    }
    for path in SOURCES.into_iter().chain([BUILT]) {
        println!("cargo::rerun-if-changed={path}");
    }
    let built = changed(&Path::new(BUILT).join("index.html"));
    let is_fresh = built.is_some() && SOURCES.iter().all(|source| changed(source.as_ref()) <= built);
    if built.is_some() && !is_fresh {
        println!("cargo::warning={BUILT} is older than the sources, so it is left out; `web/build` renews it");
    }
    embed::folder(if is_fresh { BUILT } else { PLAIN }, "include_bytes", "page.rs")
}
