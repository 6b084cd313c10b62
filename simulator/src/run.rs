//! The main loop. It runs translated code for as long as it can, and leaves each unusual instruction to `step`.

use std::ops::ControlFlow;

use crate::devices::Devices;
use crate::machine::Machine;
use crate::memory::Mark;
use crate::stop::Stop;
use crate::translate::{Exit, Hardware};

/// A way of running the machine. All give the same output, state and instruction count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Engine {
    /// Decodes each instruction every time that it is executed.
    Step,
    /// Decodes instructions once, and executes the common sequences as one.
    #[cfg_attr(not(feature = "jit"), default)]
    Fast,
    /// Translates hot code to the host's own instructions, and leaves the rest to `Fast`.
    #[cfg(feature = "jit")]
    #[default]
    Jit,
}

impl Machine {
    /// Runs until something stops it, or until [`Machine::steps`] reaches `limit`. It can always be called again.
    ///
    /// A run stops on *arriving* at a stop address, so one that starts at a stop address moves on.
    pub fn run(&mut self, engine: Engine, devices: &mut dyn Devices, limit: u64) -> Stop {
        if engine == Engine::Step {
            return self.observe(devices, limit, |_, _| ControlFlow::Continue(()));
        }
        loop {
            if let Some(stop) = self.pause(limit) {
                return stop;
            }
            let before = self.steps;
            let next_signal = self.signal();
            let exit = self.run_translated(engine, devices, limit.min(next_signal) - self.steps);
            let stop = match exit {
                _ if self.steps > before && self.memory.has(Mark::STOP, self.cpu.pc, 1) => Some(Stop::Address),
                Exit::Paused => None,
                Exit::Unusual => self.step(devices).map_or_else(Some, |executed| executed.stop),
                Exit::Refused(device) => Some(Stop::Refused { device }),
            };
            if let Some(stop) = stop {
                return stop;
            }
        }
    }

    /// Executes at most `allowance` instructions.
    fn run_translated(&mut self, engine: Engine, devices: &mut dyn Devices, allowance: u64) -> Exit {
        let Self { cpu, memory, steps, translations, .. } = self;
        let hardware = &mut Hardware { cpu, memory, steps, devices };
        match engine {
            #[cfg(feature = "jit")]
            Engine::Jit => {
                translations.jit.run(&mut translations.traces, &mut translations.translator, hardware, allowance)
            }
            _ => translations.traces.run(&mut translations.translator, hardware, allowance),
        }
    }
}
