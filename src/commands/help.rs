//! What `--help` says, from the catalogue.

use clap::{Arg, Command};
use sicpas_base::{Locale, Message, message};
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
    command = command.mut_args(|argument| describe_argument(&name, argument));
    if Locale::current() != Locale::English {
        command = translate(command);
    }
    command.mut_subcommands(describe)
}

/// Replaces the English that `clap` adds by itself. Its other headings are left to [`usage`](super::usage).
fn translate(mut command: Command) -> Command {
    if command.get_name() == "help" {
        command = command.about(message!("meaning-of-help-command").to_string());
    }
    // Beside a visible alias `clap` would write an English word.
    let aliases: Vec<String> = command.get_visible_aliases().map(str::to_owned).collect();
    if !aliases.is_empty() {
        let about = command.get_about().map(ToString::to_string).unwrap_or_default();
        let remark = message!("remark-aliases", names = Message::list(&aliases));
        command = command.visible_alias(None).aliases(aliases).about(format!("{about} {remark}"));
    }
    command.subcommand_help_heading(message!("heading-commands").to_string()).mut_args(translate_argument)
}

fn translate_argument(mut argument: Arg) -> Arg {
    let mut help = match argument.get_id().as_str() {
        "help" => message!("meaning-of-help-option").to_string(),
        "version" => message!("meaning-of-version-option").to_string(),
        "subcommand" => message!("meaning-of-help-command").to_string(),
        _ => argument.get_help().map(ToString::to_string).unwrap_or_default(),
    };
    if argument.get_action().takes_values() {
        if let [value] = argument.get_default_values() {
            help += &format!(" {}", message!("remark-default", value = value.to_string_lossy()));
        }
        let values = argument.get_possible_values();
        // Values that have descriptions are listed one below another.
        if !values.is_empty() && values.iter().all(|value| value.get_help().is_none()) {
            let names = Message::list(values.iter().map(|value| value.get_name()));
            help += &format!(" {}", message!("remark-values", names));
            argument = argument.hide_possible_values(true);
        }
        argument = argument.hide_default_value(true);
    }
    if let Some(aliases) = argument.get_visible_aliases().filter(|aliases| !aliases.is_empty()) {
        let aliases: Vec<String> = aliases.into_iter().map(str::to_owned).collect();
        let names = Message::list(aliases.iter().map(|alias| format!("--{alias}")));
        help += &format!(" {}", message!("remark-aliases", names));
        argument = argument.visible_alias(None).aliases(aliases);
    }
    argument.help(help).long_help(None)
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
