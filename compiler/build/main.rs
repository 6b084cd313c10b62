//! Work that is the same for every compilation is done once, here.

#[expect(dead_code, unreachable_pub, reason = "the grammar for recursive descent is read at run time")]
#[path = "../src/syntax/grammars/mod.rs"]
mod grammars;
#[expect(dead_code, reason = "only the spellings are needed here")]
#[path = "../src/syntax/kind.rs"]
mod kind;
mod rules;
mod runtime;
mod tables;

use std::error::Error;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::var("OUT_DIR")?);
    std::fs::write(folder.join("tables.rs"), tables::source()?)?;
    std::fs::write(folder.join("pascal_rules.rs"), rules::source(grammars::PASCAL))?;
    std::fs::write(folder.join("book_rules.rs"), rules::source(grammars::BOOK))?;
    std::fs::write(folder.join("extended_rules.rs"), rules::source(grammars::BOOK_EXTENDED))?;
    std::fs::write(folder.join("runtime.rs"), runtime::source()?)?;
    println!("cargo::rerun-if-changed=runtime");
    Ok(())
}
