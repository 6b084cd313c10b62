//! The debugger's commands, named as in gdb. One table gives their meanings and their completion.
//! The help for each is the catalogue's entry `about-command-NAME`.

use sicpas_base::spelling::guess_and_advise;
use sicpas_base::{Message, message};

use super::{Conversation, Reply};
use crate::debugger::Move::{self, Continue, Finish, Next, Step, Until};
use crate::settings::Stride::{self, Instruction, Line, Quadruple};

pub(super) struct Command {
    /// The full name, then the short ones. Any unambiguous start of the full name will do as well.
    pub(super) names: &'static [&'static str],
    /// What follows the name: nothing if this is empty, and something if it is not in brackets.
    pub(super) argument: &'static str,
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
pub(super) const TOPICS: [&str; 6] = ["breakpoints", "display", "registers", "locals", "variables", "output"];

const fn motion(names: &'static [&'static str], kind: Move, stride: Stride) -> Command {
    Command { names, argument: "[N]", action: Action::Move(kind, stride) }
}

const fn command(
    names: &'static [&'static str],
    argument: &'static str,
    action: fn(&mut Conversation, &str) -> Reply,
) -> Command {
    Command { names, argument, action: Action::Do(action) }
}

pub(super) const COMMANDS: &[Command] = &[
    motion(&["step", "s"], Step, Line),
    motion(&["next", "n"], Next, Line),
    motion(&["stepq", "sq"], Step, Quadruple),
    motion(&["nextq", "nq"], Next, Quadruple),
    motion(&["stepi", "si"], Step, Instruction),
    motion(&["nexti", "ni"], Next, Instruction),
    Command { names: &["until", "u"], argument: "[PLACE]", action: Action::Move(Until, Line) },
    motion(&["finish", "fin"], Finish, Line),
    motion(&["continue", "c"], Continue, Line),
    command(&["run", "r"], "", Conversation::run),
    command(&["start"], "", Conversation::restart),
    command(&["break", "b", "br"], "[PLACE] [if COND]", Conversation::add_breakpoint),
    command(&["tbreak", "tb"], "[PLACE] [if COND]", Conversation::add_temporary_breakpoint),
    command(&["watch"], "WHAT [if COND]", Conversation::add_watchpoint),
    command(&["delete", "d"], "[N...]", Conversation::delete),
    command(&["print", "p"], "WHAT", Conversation::print),
    command(&["set"], "WHAT = VALUE", Conversation::set),
    command(&["info", "i"], "TOPIC", Conversation::info),
    command(&["backtrace", "bt", "where"], "[N]", Conversation::backtrace),
    command(&["frame", "f"], "[N]", Conversation::frame),
    command(&["up"], "[N]", Conversation::up),
    command(&["down"], "[N]", Conversation::down),
    command(&["stack"], "", Conversation::stack),
    command(&["screen"], "", Conversation::screen),
    command(&["key"], "KEY", Conversation::key),
    command(&["display"], "[WHAT]", Conversation::display),
    command(&["undisplay"], "[N...]", Conversation::undisplay),
    command(&["explain", "e"], "", Conversation::explain),
    command(&["list", "l"], "[PLACE]", Conversation::list),
    command(&["disassemble"], "[PLACE]", Conversation::disassemble),
    command(&["x"], "[/NU] ADDRESS", Conversation::examine),
    command(&["help", "h", "?"], "[COMMAND]", Conversation::help),
    Command { names: &["quit", "q", "exit"], argument: "", action: Action::Quit },
];

/// The command that `word` names, and whether it is to go backwards.
pub(super) fn find(word: &str) -> Result<(&'static Command, bool), Message> {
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
        return motion.map(|motion| (motion, true)).ok_or(message!("no-reverse", name));
    }
    match COMMANDS.iter().filter(|command| command.names[0].starts_with(&word)).collect::<Vec<_>>().as_slice() {
        [command] => Ok((command, false)),
        [] => {
            let help = guess_and_advise(&word, COMMANDS.iter().map(|it| it.names[0]), message!("unknown-command.help"));
            Err(message!("unknown-command", word, help))
        }
        several => {
            let names = several.iter().map(|it| Message::verbatim(it.names[0]));
            let names = names.reduce(|others, last| Message::one_of([others, last])).expect("there are several");
            Err(message!("ambiguous-command", word, names))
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
