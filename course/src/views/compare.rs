//! What optimisation buys: the same program compiled in each way, run on the same input, and counted.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use sicpas_assembler::Role;
use sicpas_base::message;
use sicpas_compiler::driver::{self, Compilation, Options};
use sicpas_compiler::interpret::{Host, quadruples};
use sicpas_compiler::optimise::Level;
use sicpas_simulator::Counts;

use super::quadruples::READS;
use super::{Session, View};
use crate::IS_WHOLE;
use crate::failure::{Failure, Outcome};
use crate::page::Page;
use crate::program::{LoadedProgram, Silent};
use crate::settings::{PARSING, STORAGE, Setting};
use crate::source::Language;
use crate::table::{Row, Table, row};

pub(super) const COMPARE: View = View {
    name: "compare",
    reads: READS,
    takes: &[
        PARSING,
        STORAGE,
        &[
            Setting::Pass,
            Setting::Checks,
            Setting::NoChecks,
            Setting::Registers,
            Setting::Input,
            Setting::Set,
            Setting::MaxSteps,
            Setting::Seed,
        ],
    ],
    show: compare,
};

fn compare(session: &Session, page: &mut Page) -> Outcome {
    if !IS_WHOLE {
        return Err(Failure::left_out());
    }
    let columns = ["code", "quadruples", "bytes", "instructions executed", "memory references", "quadruples executed"];
    let note = message!("comparison-note");
    let mut table = Table::new(message!("comparison-title"), columns).with_note(note);
    let usual = session.driver(true);
    if usual.checks && usual.passes.is_some() {
        table.notes.push(message!("checks-in-counts-note"));
    }
    let varied = |vary: &dyn Fn(&mut Options)| {
        let mut options = usual.clone();
        options.passes = None;
        vary(&mut options);
        options
    };
    let mut ways = vec![("-O0".to_owned(), varied(&|_| {}))];
    match &usual.passes {
        None => ways.extend((1..Level::ALL.len()).map(|n| (format!("-O{n}"), varied(&|it| it.level = Level::ALL[n])))),
        Some(passes) => ways.extend((1..=passes.len()).map(|count| {
            let names: Vec<_> = passes[..count].iter().map(|pass| pass.name()).collect();
            (names.join(","), varied(&|options| options.passes = Some(passes[..count].to_vec())))
        })),
    }
    let one_pass = varied(&|options| options.one_pass = true);
    if session.unit()?.language == Language::Pascal && driver::compile(session.unit()?.scanned(), &one_pass).0.is_some()
    {
        ways.insert(0, ("one-pass".to_owned(), one_pass));
    }
    for (name, options) in ways {
        table.push(measure(session, name, &options)?);
    }
    page.table(table)
}

fn measure(session: &Session, name: String, options: &Options) -> Outcome<Row> {
    let compilation = session.compiled_with(options)?;
    let rows = compilation.quadruples.rows().iter().filter(|row| row.number.is_some()).count();
    let mut counts = Counts::default();
    let (program, steps) = run(session, compilation, |executed| counts.record(executed))?;
    let bytes = program.compiled().map(|compiled| {
        let lines = compiled.executable.assembled().lines.iter();
        lines.filter(|line| line.role == Role::Instruction).map(|line| line.length).sum::<u32>()
    });
    let (rows, executed) =
        if options.one_pass { (None, None) } else { (Some(rows), quadruples_executed(session, &program, options)?) };
    Ok(row![name, rows, bytes, steps, counts.reads + counts.writes, executed])
}

fn run(
    session: &Session,
    compilation: Compilation,
    mut observe: impl FnMut(&sicpas_simulator::Executed),
) -> Outcome<(LoadedProgram, u64)> {
    let program = LoadedProgram::of_compilation(session, compilation)?;
    let mut machine = program.machine();
    let stop = machine.observe(&mut Silent::of(session), session.max_steps(), |_, executed| {
        observe(executed);
        ControlFlow::Continue(())
    });
    // A program may halt with any status that it likes.
    machine.status().map_or_else(|| program.ending(&machine, stop), |_| Ok(()))?;
    Ok((program, machine.steps()))
}

/// A second run, by the interpreter of quadruples, from the same first values.
fn quadruples_executed(session: &Session, program: &LoadedProgram, options: &Options) -> Outcome<Option<u64>> {
    let Some(compiled) = program.compiled() else { return Ok(None) };
    let machine = program.machine();
    let mut first_values = Vec::new();
    for global in compiled.executable.globals() {
        if let Some(address) = quadruples::address_of(&compiled.quadruples, &global.name) {
            first_values.push((address, machine.memory()[global.address as usize..][..global.size as usize].to_vec()));
        }
    }
    let host = Host {
        console: &mut crate::program::interpreted::Standard(&mut Silent::of(session)),
        first_values: &first_values,
        seed: session.settings.seed() as i32,
        max_steps: u64::MAX,
        interrupt: &AtomicBool::new(false),
    };
    Ok(Some(session.unless_failed(quadruples::run(&compiled.quadruples, options.check.static_storage, host))?.rows))
}
