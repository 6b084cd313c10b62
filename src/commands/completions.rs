//! `sicpas completions`: a script that teaches a shell the commands, the options and the views.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, Command};
use clap_complete::Shell;

use super::show::Show;
use crate::failure::Outcome;
use crate::files::Files;
use crate::views::VIEWS;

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
    pub(super) fn run(self, files: &Files, command: Command) -> Outcome {
        let mut command =
            command.mut_subcommand("show", |show| show.defer(|show| Show::augment_args(show).mut_args(offer_views)));
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "sicpas", &mut script);
        files.write(None, |out| Ok(out.write_all(&script)?))
    }
}

/// `show` takes any word for its view, so as to answer a wrong one itself. The shell needs the list.
fn offer_views(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "view" => arg.value_parser(PossibleValuesParser::new(VIEWS.iter().map(|view| view.name))),
        _ => arg,
    }
}
