//! `sicpas completions`: a script that teaches a shell the commands, the options and the views.

use clap::builder::PossibleValuesParser;
use clap::{Args, Command};
use clap_complete::Shell;

use crate::failure::Outcome;
use crate::files;
use crate::views::VIEWS;

/// Print a completion script for a shell
#[derive(Args)]
#[command(after_help = "\
Examples:
  source <(sicpas completions bash)
  sicpas completions fish > ~/.config/fish/completions/sicpas.fish
  sicpas completions powershell | Out-String | Invoke-Expression")]
pub(super) struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, command: Command) -> Outcome {
        let views = PossibleValuesParser::new(VIEWS.iter().map(|view| view.name));
        let mut command = command.mut_subcommand("show", |show| {
            show.mut_arg("view", |view| view.value_parser(views).index(1)).mut_arg("files", |files| files.index(2))
        });
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "sicpas", &mut script);
        files::write(None, &[], |out| Ok(out.write_all(&script)?))
    }
}
