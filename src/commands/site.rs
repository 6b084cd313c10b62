//! `sicpas site`: the workbench as static files.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use sicpas_base::message;
use sicpas_course::failure::{Failure, Outcome};

use crate::files::{self, Files};
use crate::page;

#[derive(Args)]
pub(super) struct Site {
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
}

impl Site {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let lacking = || Failure::input(message!("no-module")).with_help(message!("no-module.help"));
        let output = self.output.as_path();
        if files::is_standard(output) || files::has_extension(output, &["html", "htm"]) {
            let page = page::in_one_file().ok_or_else(lacking)?;
            spare_another_page(output)?;
            return files.write(Some(output), |out| Ok(out.write_all(page.as_bytes())?));
        }
        let site = page::site().ok_or_else(lacking)?;
        spare_another_page(&output.join("index.html"))?;
        fs::create_dir_all(output)
            .map_err(|error| Failure::input(message!("cannot-make-site", error, folder = output.display())))?;
        site.into_iter()
            .try_for_each(|(name, bytes)| files.write(Some(&output.join(name)), |out| Ok(out.write_all(&bytes)?)))
    }
}

/// A web space often has a page of its own already, which must not be lost.
fn spare_another_page(path: &Path) -> Outcome {
    match fs::read(path) {
        Ok(bytes) if !bytes.is_empty() && !page::is_own(&bytes) => {
            Err(Failure::input(message!("another-page", file = path.display()))
                .with_help(message!("another-page.help")))
        }
        _ => Ok(()),
    }
}
