//! Optimised code may have lost the value of a variable, but a debugger must never be given a wrong one.

use sicpas_assembler::isa::Register;
use sicpas_compiler::check::typed::{Program, Storage};
use sicpas_compiler::driver::{self, Options};
use sicpas_compiler::executable::{Executable, Location};
use sicpas_compiler::optimise::Level;
use sicpas_compiler::value::Scalar;
use sicpas_simulator::{Engine, Machine, Stop};

use super::generator::{Generated, generate};
use crate::disk::WithDisk;
use crate::observe::{loaded, scanned, state};

const MOST_STOPS: usize = 40;

#[test]
fn a_variable_has_its_true_value_or_none() {
    let (mut shown, mut lost) = (0, 0);
    for seed in 0..16 {
        let generated = generate(seed);
        let level = Level::ALL[1 + seed as usize % 3];
        let [plain, optimised] = [Level::O0, level].map(|level| values(&generated, level));
        assert_eq!(plain.len(), optimised.len(), "seed {seed}");
        for ((name, truth), (_, value)) in plain.iter().zip(&optimised) {
            assert!(value.is_none() || value == truth, "seed {seed}, {level:?}: {name} is {value:?}, not {truth:?}");
            *if value.is_some() { &mut shown } else { &mut lost } += 1;
        }
    }
    assert!(shown > 1000 && lost > 0, "{shown} values were shown and {lost} lost");
}

/// The integers of the program and of each active routine, just before each line of output is ended.
fn values(generated: &Generated, level: Level) -> Vec<(String, Option<i32>)> {
    let mut options = Options::default();
    options.level = level;
    let compilation = driver::compile(&scanned(&generated.source), &options).0.unwrap();
    let (program, executable) =
        (compilation.program.unwrap(), Executable::link(compilation.assembly, None, 0).unwrap());
    let (mut machine, mut devices) = (loaded(&executable), WithDisk::new(&generated.input));
    let rows = compilation.quadruples.rows();
    for row in rows.iter().filter(|row| row.op1 == "XWRLN") {
        let start = executable.sites().find(|(_, site)| Some(site.row) == row.number && site.span == row.span);
        if let Some((address, _)) = start {
            machine.set_stop(address, true);
        }
    }
    let mut values = Vec::new();
    for stop in 0..MOST_STOPS {
        if machine.run(Engine::Fast, &mut devices, 5_000_000) != Stop::Address
            || executable.fault_at_stop(&state(&machine)).is_some()
        {
            break;
        }
        values.extend(
            visible(&program, &executable, &machine)
                .into_iter()
                .map(|(name, value)| (format!("{name} at stop {stop}"), value)),
        );
    }
    values
}

fn visible(program: &Program, executable: &Executable, machine: &Machine) -> Vec<(String, Option<i32>)> {
    let (state, mut values) = (state(machine), Vec::new());
    let chain = executable.activations(&state);
    for (id, variable) in program.variables.iter_enumerated() {
        let is_set =
            variable.storage != Storage::Automatic || program.routines[variable.owner].parameters.contains(&id);
        let is_integer =
            program.types.scalar(variable.ty) == Some(Scalar::Word) && program.types.bounds(variable.ty).is_some();
        if variable.hidden || variable.storage == Storage::Reference || !is_set || !is_integer {
            continue;
        }
        for position in (0..chain.len()).filter(|&at| chain[at].routine == variable.owner) {
            let value = match executable.location(id, &chain, position, &state) {
                Location::Memory(address) => machine.word(address),
                Location::Register(register) if register != Register::F => {
                    Some(state.registers[usize::from(register.number())])
                }
                _ => None,
            };
            values.push((variable.name.clone(), value));
        }
    }
    values
}
