//! A run that someone watches: a slice of instructions, a look at the screens, perhaps a key, and so on.

use sicpas_simulator::{Machine, Stop};

use super::run::Terminal;
use crate::failure::Outcome;
use crate::program::{Drawing, LoadedProgram};
use crate::screen::Screen;

/// What shows the screens of a running program, takes keys for it, and keeps it to a pace.
pub trait Monitor {
    /// Whether the user has chosen a speed, which then holds from the first instruction.
    fn has_own_speed(&self) -> bool;

    /// Whether it has anywhere to show the screens.
    fn can_show(&self) -> bool;

    /// Shows any `screens`, and waits until it is time to go on from this count of instructions.
    fn refresh(&mut self, screens: &[Screen], steps: u64) -> Outcome<Turn>;

    /// Gives the terminal back, with a last picture. Says whether the monitor had taken it.
    fn close(&mut self, screens: &[Screen]) -> Outcome<bool>;
}

/// What happens until the next refresh.
pub struct Turn {
    /// The key that has gone down, if any has.
    pub key: Option<u8>,
    /// How many instructions to execute.
    pub steps: u64,
}

/// Runs a machine on a terminal until it stops, or until a count of instructions.
pub(super) type Runner<'r> = &'r mut dyn FnMut(&mut Machine, &mut dyn Terminal, u64) -> Stop;

/// Runs a program, under the terminal's monitor from the moment that it draws.
pub(super) fn watch(
    program: &LoadedProgram,
    machine: &mut Machine,
    terminal: &mut dyn Terminal,
    run: Runner,
    limit: u64,
) -> Outcome<Stop> {
    let Some(has_own_speed) = terminal.monitor().map(|monitor| monitor.has_own_speed()) else {
        return Ok(run(machine, terminal, limit));
    };
    let (drawing, wiring) = (program.drawing(), &program.wiring);
    match drawing {
        _ if has_own_speed => {}
        Drawing::Never => return Ok(run(machine, terminal, limit)),
        Drawing::Perhaps if wiring.drawn(machine.memory()).is_empty() => {
            for area in wiring.areas() {
                machine.set_watch(area.addresses(), true);
            }
            let stop = run(machine, terminal, limit);
            if !matches!(stop, Stop::Watch { .. }) {
                return Ok(stop);
            }
            for area in wiring.areas() {
                machine.set_watch(area.addresses(), false);
            }
        }
        Drawing::Perhaps | Drawing::Surely => {}
    }

    let screens = |machine: &Machine| match drawing {
        Drawing::Never => Vec::new(),
        _ => wiring.screens(machine.memory()),
    };
    while let Some(monitor) = terminal.monitor() {
        let Turn { key, steps } = monitor.refresh(&screens(machine), machine.steps())?;
        if let Some(key) = key {
            wiring.press(machine, key);
        }
        let mut stop = run(machine, terminal, limit.min(machine.steps() + steps));
        let is_paused = |stop, machine: &Machine| stop == Stop::StepLimit && machine.steps() < limit;
        if is_paused(stop, machine) {
            continue;
        }
        let was_open = terminal.monitor().map_or(Ok(false), |monitor| monitor.close(&screens(machine)))?;
        // A line of input cannot be typed while the monitor has the keys, so the terminal has refused. Now it can.
        if was_open && matches!(stop, Stop::Refused { .. }) {
            terminal.take_refusal();
            stop = run(machine, terminal, machine.steps() + 1);
        }
        if !is_paused(stop, machine) {
            return Ok(stop);
        }
    }
    Ok(run(machine, terminal, limit))
}
