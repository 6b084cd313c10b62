//! `sicpas lsp`: the language server, for an editor to start.

use clap::Args;
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::settings::{Setting, Settings};

use crate::files::Files;

#[derive(Args)]
pub(super) struct Lsp {
    #[arg(long, value_name = "NAME", value_parser = ["sictools"])]
    dialect: Option<String>,
    #[arg(long)]
    stdio: bool,
}

impl Lsp {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let mut settings = Settings::default();
        if let Some(dialect) = self.dialect {
            settings.give(Setting::Dialect, vec![dialect]).map_err(Failure::usage)?;
        }
        crate::lsp::serve(files, settings)
    }
}
