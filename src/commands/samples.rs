//! `sicpas samples`: the sample programs, for those with no checkout.

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use sicpas_base::message;
use sicpas_course::engine::{Request, Task};
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::samples::{self, SAMPLES};

use super::arguments::Destination;
use crate::files::Files;

#[derive(Args)]
pub(super) struct Samples {
    name: Option<String>,
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

impl Samples {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let chosen = self.name.as_deref().map(samples::find).transpose()?;
        match (chosen, &self.output) {
            (None, None) => Destination { output: None, format: None }.write(files, Request::new(Task::ListSamples)),
            (Some((_, text)), None) => files.write(None, |out| Ok(out.write_all(text.as_bytes())?)),
            (chosen, Some(folder)) => {
                let wanted = |name: &str| chosen.is_none_or(|(chosen, _)| samples::stem(chosen) == samples::stem(name));
                write(files, folder, SAMPLES.iter().copied().filter(|(name, _)| wanted(name)).collect())
            }
        }
    }
}

fn write(files: &Files, folder: &Path, samples: Vec<(&str, &str)>) -> Outcome {
    let differs = |(name, text): &&(&str, &str)| fs::read(folder.join(name)).is_ok_and(|old| old != text.as_bytes());
    if let Some((name, _)) = samples.iter().find(differs) {
        return Err(Failure::input(message!("sample-in-the-way", file = folder.join(name).display()))
            .with_help(message!("sample-in-the-way.help")));
    }
    for (name, text) in &samples {
        let path = folder.join(name);
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent)
            .map_err(|error| Failure::input(message!("cannot-make-folder", error, folder = parent.display())))?;
        files.write(Some(&path), |out| Ok(out.write_all(text.as_bytes())?))?;
    }
    files.write(None, |out| {
        Ok(samples.iter().try_for_each(|(name, _)| writeln!(out, "{}", folder.join(name).display()))?)
    })
}
