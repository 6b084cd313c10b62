//! Work that is the same for every compilation is done once, here.

mod runtime;
mod tables;

use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::var("OUT_DIR")?);
    std::fs::write(folder.join("tables.rs"), tables::source()?)?;
    std::fs::write(folder.join("runtime.rs"), runtime::source()?)?;
    println!("cargo::rerun-if-changed=runtime");
    Ok(())
}
