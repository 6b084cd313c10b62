//! One run of a program for one test: what it is given, and whether it leaves what is expected.

use std::sync::Arc;

use sicpas_base::{Message, Source, message};
use sicpas_compiler::check::types::Types;
use sicpas_simulator::{Buffers, Machine, Stop, Stream};

use super::judge::{Mark, Rules, Stage, Verdict};
use super::output::Recorder;
use super::suite::{Test, TestFile};
use crate::disk::{Disk, Drive, MemoryFiles, Mounted, Volume};
use crate::failure::{Failure, Outcome, Status};
use crate::program::LoadedProgram;
use crate::program::variables::{ValueShape, Variable, Variables};

pub(super) fn run(program: &LoadedProgram, test: &Test, rules: &Rules) -> Stage<Mark> {
    let mut machine = program.machine();
    if !test.presets.is_empty() {
        for (address, bytes) in program.variables().presets(&test.presets).map_err(|it| Verdict::WrongOutput.of(&it))? {
            machine.write(address, &bytes).expect("a variable lies within memory");
        }
    }
    // A program sees text in the encoding of its own literals, whichever the teacher's files are in.
    let input = match (program.compiled(), &test.input_text) {
        (Some(_), Some(text)) => &as_seen_by(program, text),
        _ => &test.input_bytes,
    };
    let room = rules.max_output.saturating_add(test.output.as_ref().map_or(0, |text| text.bytes().len()));
    let mut devices = Recorder::new(Buffers { room, ..Buffers::new(input) });
    let files = Arc::new(MemoryFiles::default());
    for TestFile { name, bytes, text } in &test.supplied {
        files.supply(
            name,
            text.as_ref().filter(|_| !bytes.is_ascii()).map_or_else(|| bytes.clone(), |text| as_seen_by(program, text)),
        );
    }
    let mut drive = Drive::new(Disk::kept(Volume { storage: files.clone(), ..program.volume.clone() }));
    let mut mounted = Mounted { devices: &mut devices, drive: program.has_files().then_some(&mut drive) };
    let stop = program.run_on_keys(&mut machine, &mut mounted, &test.keys, rules.max_steps);
    let ending = drive.disk.save().and(drive.disk.explain(program.ending(&machine, stop)));
    let mark = assess(program, test, rules, &machine, (stop, ending), devices)
        .and_then(|()| compare_files(program, test, rules, &files));
    let mark = mark.err().unwrap_or_else(|| Verdict::Passed.because(None));
    Ok(Mark { steps: Some(machine.steps()), ..mark })
}

fn as_seen_by(program: &LoadedProgram, text: &Source) -> Vec<u8> {
    let is_ascii = program.compiled().is_some_and(|compiled| compiled.unit.source.text().is_ascii());
    let own = program.encoding().encode(text.text()).ok().filter(|_| !is_ascii);
    own.or_else(|| text.encoding.encode(text.text()).ok()).unwrap_or_default()
}

fn assess(
    program: &LoadedProgram,
    test: &Test,
    rules: &Rules,
    machine: &Machine,
    (stop, ending): (Stop, Outcome),
    mut devices: Recorder,
) -> Stage {
    if let Stop::Refused { device } = stop
        && devices.buffers.room == 0
        && matches!(Stream::of(device), Some(Stream::Output | Stream::Error))
    {
        let written = devices.buffers.output.len() + devices.buffers.errors.len();
        return Err(Verdict::WrongOutput.because(message!("output-limit", written)));
    }
    let status = match ending {
        Ok(()) => 0,
        Err(Failure { status: Status::Halted(status), .. }) => status,
        // A program that is played by keys is right to be waiting for the next.
        Err(_) if stop == Stop::StepLimit && test.screens.is_some() && !test.keys.is_empty() => 0,
        Err(failure) if failure.status == Status::StepLimit => return Err(Verdict::StepLimit.of(&failure)),
        Err(failure) => return Err(Verdict::RunTimeError.of(&failure)),
    };
    if let Some(expected) = &test.output {
        devices.buffers.output.extend(program.compiled().map(|it| it.results(machine)).unwrap_or_default().bytes());
        if let Some(detail) = devices.difference(expected, program.encoding(), rules.compare) {
            return Err(Verdict::WrongOutput.because(detail));
        }
    }
    if let Some(expected) = &test.screens
        && let Some(detail) = expected.difference(&program.wiring.screens(machine.memory()))
    {
        return Err(Verdict::WrongOutput.because(detail));
    }
    if !test.values.is_empty() {
        let variables = program.variables();
        for (name, value) in &test.values {
            let checked = has_value(&variables, machine.memory(), name, value);
            checked.map_err(|reason| Verdict::WrongOutput.because(message!("wrong-variable", name, reason)))?;
        }
    }
    let expected = test.status.unwrap_or(0);
    if status != expected {
        return Err(Verdict::WrongStatus.because(message!("wrong-status", expected, status)));
    }
    Ok(())
}

/// A text is compared as the output is, and any other file byte for byte.
fn compare_files(program: &LoadedProgram, test: &Test, rules: &Rules, files: &MemoryFiles) -> Stage {
    for TestFile { name, bytes, text } in &test.expected {
        let difference = match (files.contents(name), text) {
            (None, _) => Some(message!("file-not-written")),
            (Some(written), _) if written == *bytes => None,
            (Some(output), Some(text)) => Recorder::new(Buffers { output, ..Buffers::new(b"") }).difference(
                text,
                program.encoding(),
                rules.compare,
            ),
            (Some(written), None) => {
                let offset = written.iter().zip(bytes).take_while(|(own, expected)| own == expected).count();
                Some(message!("file-bytes-differ", offset))
            }
        };
        if let Some(difference) = difference {
            return Err(Verdict::WrongOutput.because(message!("wrong-file", name, difference)));
        }
    }
    Ok(())
}

/// Reals need agree only in the digits that are shown of them.
fn has_value(variables: &Variables, memory: &[u8], name: &str, value: &str) -> Result<(), Message> {
    let variable = variables.find(name)?;
    let expected = variables.encode(variable.shape, value)?;
    let actual = &memory[variable.address as usize..][..expected.len()];
    let show = |bytes| variables.show(&Variable { address: 0, ..variable.clone() }, bytes);
    match variable.shape {
        _ if actual == expected => Ok(()),
        ValueShape::Floats(_) | ValueShape::Typed(Types::REAL) if show(actual) == show(&expected) => Ok(()),
        ValueShape::Typed(_) => Err(message!("wrong-value", value, actual = variables.show(&variable, memory))),
        _ => Err(message!("wrong-value", value, actual = show(actual))),
    }
}
