//! The debugger's commands, named as in gdb. One table gives their meanings, their help and their completion.

use sicpas_base::message;
use sicpas_base::spelling::guess_and_advise;

use super::{Conversation, Reply};
use crate::debugger::Move::{self, Continue, Finish, Next, Step};
use crate::settings::Stride::{self, Instruction, Line, Quadruple};

pub(super) struct Command {
    /// The full name, then the short ones. Any unambiguous start of the full name will do as well.
    pub(super) names: &'static [&'static str],
    /// What follows the name: nothing if this is empty, and something if it is not in brackets.
    pub(super) argument: &'static str,
    pub(super) help: &'static str,
    pub(super) action: Action,
}

#[derive(Clone, Copy)]
pub(super) enum Action {
    /// After `reverse-` or `r`, it goes backwards.
    Move(Move, Stride),
    Do(fn(&mut Conversation, &str) -> Reply),
    Quit,
}

/// What `info` can tell.
pub(super) const TOPICS: [&str; 5] = ["breakpoints", "registers", "locals", "variables", "output"];

const fn motion(names: &'static [&'static str], help: &'static str, kind: Move, stride: Stride) -> Command {
    Command { names, argument: "[N]", help, action: Action::Move(kind, stride) }
}

const fn command(
    names: &'static [&'static str],
    argument: &'static str,
    help: &'static str,
    action: fn(&mut Conversation, &str) -> Reply,
) -> Command {
    Command { names, argument, help, action: Action::Do(action) }
}

pub(super) const COMMANDS: &[Command] = &[
    motion(&["step", "s"], "run to the next line, into calls", Step, Line),
    motion(&["next", "n"], "run to the next line, over calls", Next, Line),
    motion(&["stepq", "sq"], "one quadruple, into calls", Step, Quadruple),
    motion(&["nextq", "nq"], "one quadruple, over calls", Next, Quadruple),
    motion(&["stepi", "si"], "one instruction", Step, Instruction),
    motion(&["nexti", "ni"], "one instruction, over a JSUB", Next, Instruction),
    motion(&["finish", "fin"], "run until the routine returns", Finish, Line),
    motion(&["continue", "c"], "run to a breakpoint, a watchpoint or the end", Continue, Line),
    command(&["run", "r"], "", "start again, and continue", Conversation::run),
    command(&["start"], "", "go back to the start", Conversation::restart),
    command(
        &["break", "b", "br"],
        "[PLACE]",
        "stop at LINE, FILE:LINE, a routine, a label or *ADDRESS",
        Conversation::add_breakpoint,
    ),
    command(&["watch"], "WHAT", "stop when a variable, *ADDRESS or $REGISTER changes", Conversation::add_watchpoint),
    command(&["delete", "d"], "[N...]", "remove those breakpoints or watchpoints, or all", Conversation::delete),
    command(&["print", "p"], "WHAT", "show an expression, a label, *ADDRESS or $REGISTER", Conversation::print),
    command(&["set"], "WHAT = VALUE", "change a variable, *ADDRESS or $REGISTER", Conversation::set),
    command(&["info", "i"], "TOPIC", "breakpoints, registers, locals, variables or output", Conversation::info),
    command(&["backtrace", "bt", "where"], "[N]", "list the calls that are under way", Conversation::backtrace),
    command(&["frame", "f"], "[N]", "choose whose variables `print` sees", Conversation::frame),
    command(&["up"], "[N]", "choose the caller's frame", Conversation::up),
    command(&["down"], "[N]", "choose the frame that it called", Conversation::down),
    command(&["stack"], "", "draw the activation records", Conversation::stack),
    command(&["display"], "", "show where each entry of the display points", Conversation::display),
    command(&["explain", "e"], "", "take the next instruction apart", Conversation::explain),
    command(&["list", "l"], "[PLACE]", "show the source", Conversation::list),
    command(&["disassemble"], "[PLACE]", "show the instructions", Conversation::disassemble),
    command(
        &["x"],
        "[/NU] ADDRESS",
        "dump N units of memory: b bytes, w words, f floats, i instructions",
        Conversation::examine,
    ),
    command(&["help", "h", "?"], "[COMMAND]", "list the commands, or explain one", Conversation::help),
    Command { names: &["quit", "q", "exit"], argument: "", help: "leave", action: Action::Quit },
];

/// The command that `word` names, and whether it is to go backwards.
pub(super) fn find(word: &str) -> Result<(&'static Command, bool), String> {
    let word = word.to_lowercase();
    let exactly = |name: &str| COMMANDS.iter().find(|command| command.names.contains(&name));
    let is_motion = |command: &&Command| matches!(command.action, Action::Move(..));
    if let Some(command) = exactly(&word) {
        return Ok((command, false));
    }
    if let Some(motion) = word.strip_prefix('r').and_then(exactly).filter(is_motion) {
        return Ok((motion, true));
    }
    if let Some(name) = word.strip_prefix("reverse-") {
        let motion =
            COMMANDS.iter().filter(is_motion).find(|motion| motion.names[0].starts_with(name) && !name.is_empty());
        return motion
            .map(|motion| (motion, true))
            .ok_or(format!("`{name}` is not a way of running, so it has no reverse"));
    }
    match COMMANDS.iter().filter(|command| command.names[0].starts_with(&word)).collect::<Vec<_>>().as_slice() {
        [command] => Ok((command, false)),
        [] => {
            let help = guess_and_advise(
                &word,
                COMMANDS.iter().map(|command| command.names[0]),
                message!("unknown-command.help"),
            );
            Err(message!("unknown-command", word, help).to_string())
        }
        several => {
            Err(format!("`{word}` could be {}", several.iter().map(|it| it.names[0]).collect::<Vec<_>>().join(" or ")))
        }
    }
}

/// The words that could complete what has been typed, and where they would start: a command, or one of `names`.
pub fn complete(typed: &str, names: &std::collections::BTreeSet<String>) -> (usize, Vec<String>) {
    let command = typed.trim_start().split_once(' ').map(|(command, _)| command);
    let (start, candidates): (&str, Vec<&str>) = match command {
        None | Some("h" | "help") => {
            (typed.trim_end_matches(|c| c != ' '), COMMANDS.iter().map(|it| it.names[0]).collect())
        }
        Some("i" | "info") => (typed.trim_end_matches(|c| c != ' '), TOPICS.to_vec()),
        Some(_) => (
            typed.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_'),
            names.iter().map(String::as_str).collect(),
        ),
    };
    let word = typed[start.len()..].to_lowercase();
    let matching = candidates.into_iter().filter(|name| name.to_lowercase().starts_with(&word));
    (start.len(), matching.map(str::to_owned).collect())
}
