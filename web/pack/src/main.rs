//! `sicpas-pack MODULE FOLDER NAME` writes `NAME.js`, which calls a module, and `NAME.bin`, the module compressed.
//!
//! The script is that of the `wasm-bindgen` command, which must have exactly the version of the library in the module.
//! As a crate of this workspace it has, and nobody has to install it. The compression is xz: the module is then a
//! quarter smaller than with gzip, and as small on a web space that compresses nothing.

use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::{env, fs};

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [module, folder, name] = arguments.as_slice() else {
        return Err("usage: sicpas-pack MODULE FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.omit_default_module_path(true).remove_name_section(true);
    bindgen.generate(folder)?;

    // The dictionary of this preset, 8 MiB, spans the module, and the browser has to find room for no more.
    let mut options = XzOptions::with_preset(6);
    options.set_check_sum_type(CheckType::Crc32);
    // WebAssembly is a stream of bytes, with nothing aligned.
    options.lzma_options.pb = 0;
    options.lzma_options.lc = 4;
    let mut compressed = XzWriter::new(Vec::new(), options)?;
    compressed.write_all(&fs::read(Path::new(folder).join(format!("{name}_bg.wasm")))?)?;
    Ok(fs::write(Path::new(folder).join(format!("{name}.bin")), compressed.finish()?)?)
}
