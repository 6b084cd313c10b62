//! What `--help` says, from the catalogue.

use clap::{Arg, Command};
use sicpas_base::message;
use sicpas_course::choice::Choice;
use sicpas_course::settings::{Group, Setting};

use super::options::{EXECUTING, TRANSLATING};

/// A command with its descriptions, and those of its subcommands.
pub(super) fn described(mut command: Command) -> Command {
    command.build();
    describe(command)
}

fn describe(mut command: Command) -> Command {
    let name = command.get_name().to_owned();
    if let Some(about) = text(format!("help-{name}")) {
        command = command.about(about);
    }
    if let Some(examples) = text(format!("help-{name}.examples")) {
        command = command.after_help(examples);
    }
    command.mut_args(|argument| describe_argument(&name, argument)).mut_subcommands(describe)
}

fn describe_argument(command: &str, argument: Arg) -> Arg {
    let id = argument.get_id().as_str();
    if let Some(help) = text(format!("help-{command}.{id}")).or_else(|| text(format!("help-shared.{id}"))) {
        return argument.help(help);
    }
    match Setting::named(id) {
        Some(setting) => argument.help(setting.about().to_string()).help_heading(heading(setting)),
        None => argument,
    }
}

fn heading(setting: Setting) -> String {
    let is_in = |groups: &[Group]| groups.concat().contains(&setting);
    let heading = if is_in(TRANSLATING) || matches!(setting, Setting::Carets | Setting::Library) {
        message!("heading-compiling")
    } else if is_in(EXECUTING) {
        message!("heading-running")
    } else {
        message!("heading-views")
    };
    heading.to_string()
}

fn text(entry: String) -> Option<String> {
    crate::CATALOGUE.look_up(entry).map(|text| text.to_string())
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn every_command_and_argument_is_described() {
        for command in super::described(crate::commands::CommandLine::command()).get_subcommands() {
            assert!(command.get_about().is_some(), "{command}");
            for argument in command.get_arguments() {
                assert!(argument.get_help().is_some(), "{command} {}", argument.get_id());
            }
        }
    }
}
