//! Embeds the samples, so that an installed `sicpas` needs no other file.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    // A package has them through the link `samples`, which a checkout on Windows lacks.
    let folder = std::path::absolute(if Path::new("samples").is_dir() { "samples" } else { "../samples" })?;
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let (name, path) = entry.map(|entry| (entry.file_name(), entry.path()))?;
        if !name.as_encoded_bytes().starts_with(b".") {
            entries.push(format!("({name:?}, include_str!({path:?})),\n"));
        }
    }
    entries.sort();
    let output = Path::new(&env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join("samples.rs");
    fs::write(output, format!("&[\n{}]", entries.concat()))
}
