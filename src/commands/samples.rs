//! `sicpas samples`: the sample programs, for those with no checkout.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use sicpas_base::message;
use sicpas_base::spelling::guess_and_advise;

use super::arguments::terminal_width;
use crate::failure::{Failure, Outcome};
use crate::files;
use crate::files::Files;
use crate::render::{Format, Page};
use crate::samples::{self, SAMPLES};
use crate::table::{Table, row};

#[derive(Args)]
#[command(after_help = "\
Examples:
  sicpas samples
  sicpas samples stats.pas
  sicpas samples -o samples")]
pub(super) struct Samples {
    /// The sample to print or write [default: all]
    name: Option<String>,
    /// Write the samples and their inputs into this folder; a file that has been changed is never overwritten
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

impl Samples {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let chosen = self.name.as_deref().map(find).transpose()?;
        match (chosen, &self.output) {
            (None, None) => files.write(None, |out| {
                let rows = samples::programs().map(|(name, text)| row![name, samples::summary(text)]);
                let table = Table::new("Samples", ["sample", "about"]).with_rows(rows);
                let table = table.with_note("`sicpas samples -o FOLDER` writes them out.");
                Page::new(out, Format::Text, terminal_width()).fill(|page| page.table(table))
            }),
            (Some((_, text)), None) => files.write(None, |out| Ok(out.write_all(text.as_bytes())?)),
            (chosen, Some(folder)) => {
                let wanted = |name: &str| chosen.is_none_or(|(chosen, _)| samples::stem(chosen) == samples::stem(name));
                write(files, folder, SAMPLES.iter().copied().filter(|(name, _)| wanted(name)).collect())
            }
        }
    }
}

/// The sample of this name, with or without its extension.
fn find(typed: &str) -> Outcome<(&'static str, &'static str)> {
    let exact = SAMPLES.iter().copied().find(|(name, _)| name.eq_ignore_ascii_case(typed));
    exact.or_else(|| samples::programs().find(|(name, _)| samples::stem(name).eq_ignore_ascii_case(typed))).ok_or_else(
        || {
            let help =
                guess_and_advise(typed, samples::programs().map(|(name, _)| name), message!("unknown-sample.help"));
            Failure::usage(format!("there is no sample called `{typed}`")).with_help(help)
        },
    )
}

fn write(files: &Files, folder: &Path, samples: Vec<(&str, &str)>) -> Outcome {
    let differs = |(name, text): &&(&str, &str)| fs::read(folder.join(name)).is_ok_and(|old| old != text.as_bytes());
    if let Some((name, _)) = samples.iter().find(differs) {
        return Err(Failure::input(format!("{} exists, and is not the sample", folder.join(name).display()))
            .with_help("move it away, or name another folder"));
    }
    for (name, text) in &samples {
        let path = folder.join(name);
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent).map_err(|error| files::cannot("make", parent, &error))?;
        files.write(Some(&path), |out| Ok(out.write_all(text.as_bytes())?))?;
    }
    files.write(None, |out| {
        Ok(samples.iter().try_for_each(|(name, _)| writeln!(out, "{}", folder.join(name).display()))?)
    })
}
