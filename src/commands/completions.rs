//! `sicpas completions`: a script that teaches a shell the commands, the options and the views.

use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, Command};
use clap_complete::Shell;
use sicpas_course::failure::Outcome;
use sicpas_course::views;

use crate::files::Files;

#[derive(Args)]
pub(super) struct Completions {
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self, files: &Files, command: Command) -> Outcome {
        let mut command = command.mut_subcommand("show", |show| show.mut_args(offer_views));
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "sicpas", &mut script);
        files.write(None, |out| Ok(out.write_all(&script)?))
    }
}

/// `show` takes any word for its view, so as to answer a wrong one itself. The shell needs the list.
fn offer_views(arg: Arg) -> Arg {
    match arg.get_id().as_str() {
        "view" => arg.value_parser(PossibleValuesParser::new(views::names())),
        _ => arg,
    }
}
