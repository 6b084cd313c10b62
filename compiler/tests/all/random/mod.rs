//! Random programs, run in every way that there is. The tree interpreter says what is right.
//!
//! `docs/testing.md` gives the command for the long run. A failure is reported with its seed, and shrunk.

mod found;
mod generator;
mod shrink;
mod triples;
mod variables;

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use fastrand::Rng;
use generator::{Generated, generate, unit_name};
use sicpas_assembler::isa::Register;
use sicpas_compiler::check::ArrayOrder;
use sicpas_compiler::driver::Options;
use sicpas_compiler::fault::FaultKind;
use sicpas_compiler::interpret::Translation;
use sicpas_compiler::interpret::pcode::Pcode;
use sicpas_compiler::optimise::{Level, Pass};

use crate::observe::{End, Seen, Trial, checked, unit_and_program};

/// Far more steps of the tree than the generator aims at.
const TREE_STEPS: u64 = 400_000;

/// Each program is compiled in a few of the ways, so every way gets some tens of programs.
#[test]
fn every_way_of_running_agrees() {
    compare_all(0..200, 3);
}

#[test]
#[ignore = "takes many minutes"]
fn every_way_of_running_agrees_on_many_programs() {
    let most_ways = std::env::var("WAYS").map_or(usize::MAX, |ways| ways.parse().expect("WAYS is a number"));
    compare_all(chosen_seeds("0..20000"), most_ways);
}

/// Saves the programs that end, with their input, for `tests/llvm/run` to try.
#[test]
#[ignore = "writes files"]
fn save_programs() {
    let folder = std::path::PathBuf::from(std::env::var("FOLDER").expect("FOLDER says where"));
    std::fs::create_dir_all(&folder).unwrap();
    for seed in chosen_seeds("0..500") {
        let generated = generate(seed);
        if Expected::of(&generated.source, &generated).is_some() {
            let (unit, program) = unit_and_program(&generated.source);
            if let Some(unit) = unit {
                std::fs::write(folder.join(format!("{}.pp", unit_name(seed))), unit).unwrap();
            }
            std::fs::write(folder.join(format!("{seed}.pas")), program).unwrap();
            std::fs::write(folder.join(format!("{seed}.in")), &generated.input).unwrap();
        }
    }
}

fn chosen_seeds(default: &str) -> Range<u64> {
    let seeds = std::env::var("SEEDS").unwrap_or(default.to_owned());
    let (first, end) = seeds.split_once("..").expect("SEEDS is FIRST..END");
    first.parse().unwrap()..end.parse().unwrap()
}

/// One way to run a program.
#[derive(Clone)]
struct Way {
    /// As the command line has it.
    flags: String,
    options: Options,
    is_pcode: bool,
    /// Whether the quadruples are interpreted, and not compiled.
    is_quadruples: bool,
}

/// P-code and every level, with checks and without; every pass alone; some passes in any order; the accumulator alone.
fn ways(rng: &mut Rng) -> Vec<Way> {
    let way = |flags: String, checks: bool, choose: &dyn Fn(&mut Options)| {
        let mut options = Options::default();
        (options.checks, options.verify) = (checks, true);
        choose(&mut options);
        Way {
            is_pcode: flags.contains("pcode"),
            is_quadruples: flags.contains("quadruples"),
            flags: flags + if checks { "" } else { " --no-checks" },
            options,
        }
    };
    let mut ways = Vec::new();
    for checks in [true, false] {
        ways.push(way("--engine pcode".to_owned(), checks, &|_| {}));
        ways.extend(Level::ALL.map(|level| way(format!("-{level:?}"), checks, &|options| options.level = level)));
    }
    for level in [Level::O0, Level::O3] {
        ways.push(way(format!("-{level:?}, as quadruples"), rng.bool(), &|options| options.level = level));
    }
    let all: Vec<_> = Pass::all().collect();
    let medley = (0..8).map(|_| all[rng.usize(..all.len())]).collect();
    for passes in all.iter().map(|&pass| vec![pass]).chain([medley]) {
        let names: Vec<_> = passes.iter().map(|pass| pass.name()).collect();
        ways.push(way(format!("--pass {}", names.join(",")), rng.bool(), &|options| {
            options.passes = Some(passes.clone())
        }));
    }
    for level in [Level::O0, Level::O3] {
        ways.push(way(format!("-{level:?} --registers A"), rng.bool(), &|options| {
            (options.level, options.registers) = (level, Some(vec![Register::A]));
        }));
    }
    ways.push(way("-O3 --array-order column".to_owned(), rng.bool(), &|options| {
        (options.level, options.check.array_order) = (Level::O3, ArrayOrder::Column);
    }));
    ways
}

/// What a program should do.
struct Expected {
    checked: Seen,
    /// Nothing is expected of a program that does something which only a check defines.
    unchecked: Option<Seen>,
}

impl Expected {
    /// `None` if the program does not compile or does not end.
    fn of(source: &str, generated: &Generated) -> Option<Self> {
        let (program, trial) =
            (checked(source).ok()?, Trial { source, input: &generated.input, max_steps: TREE_STEPS });
        let run = |checks| {
            Some(trial.tree(&program, Translation { checks, static_storage: false }))
                .filter(|seen| seen.end != End::StepLimit)
        };
        let checked = run(true)?;
        let is_defined = match checked.end {
            End::Fault(FaultKind::Overflow | FaultKind::DivisionByZero, _) => !generated.needs_checks,
            End::Fault(..) => false,
            _ => true,
        };
        Some(Self { checked, unchecked: if is_defined { run(false) } else { None } })
    }

    /// What this way does instead, if it is wrong.
    fn contradiction(&self, source: &str, input: &str, way: &Way) -> Option<String> {
        let expected = if way.options.checks { &self.checked } else { self.unchecked.as_ref()? };
        let trial = Trial { source, input, max_steps: 50 * TREE_STEPS };
        let run = || match way.is_pcode {
            true => trial.pcode(
                &Pcode::new(
                    &checked(source).unwrap(),
                    Translation { checks: way.options.checks, static_storage: false },
                )
                .unwrap(),
            ),
            false if way.is_quadruples => trial.quadruples(&way.options),
            false => trial.compiled(&way.options),
        };
        let seen = std::panic::catch_unwind(run)
            .unwrap_or(Seen { output: String::new(), end: End::Other("a panic".to_owned()) });
        // Without checks a division whose value is never used may be dropped, and then the program goes further.
        let optimises = way.options.level != Level::O0 || way.options.passes.is_some();
        let may_go_on = optimises && !way.options.checks && matches!(expected.end, End::Fault(..));
        let goes_on = seen.output.starts_with(&expected.output) && !matches!(seen.end, End::Other(_));
        (seen != *expected && !(may_go_on && goes_on)).then(|| difference(expected, &seen))
    }
}

fn difference(expected: &Seen, seen: &Seen) -> String {
    let lines = expected.output.lines().zip(seen.output.lines());
    match lines.enumerate().find(|(_, (wanted, got))| wanted != got) {
        Some((n, (wanted, got))) => format!("line {} of the output is {got}, not {wanted}", n + 1),
        None => {
            let summary = |seen: &Seen| format!("{:?} after {} lines", seen.end, seen.output.lines().count());
            format!("it ends with {}, not {}", summary(seen), summary(expected))
        }
    }
}

/// Runs one program in at most so many ways. Gives how it should end, or a report of the first way that is wrong.
fn compare(seed: u64, most_ways: usize) -> Result<End, String> {
    let (generated, mut rng) = (generate(seed), Rng::with_seed(seed));
    let Generated { source, input, .. } = &generated;
    checked(source).map_err(|errors| format!("seed {seed} is not valid: {errors:?}\n{source}"))?;
    let Some(expected) = Expected::of(source, &generated) else { return Ok(End::StepLimit) };
    let mut ways = ways(&mut rng);
    if most_ways < ways.len() {
        // The first is always -O3, which does the most that can go wrong.
        rng.shuffle(&mut ways);
        let highest = ways.iter().position(|way| way.options.level == Level::O3).expect("every level is there");
        ways.swap(0, highest);
    }
    let Some(way) = ways.iter().take(most_ways).find(|way| expected.contradiction(source, input, way).is_some()) else {
        return Ok(expected.checked.end);
    };
    eprintln!("seed {seed} goes wrong with {}; shrinking it", way.flags);
    let wrong = |source: &str| Expected::of(source, &generated)?.contradiction(source, input, way);
    let small = shrink::shrink(source, |source| wrong(source).is_some());
    Err(format!(
        "seed {seed}, with {} and the input {input:?}: {}\n{small}",
        way.flags,
        wrong(&small).unwrap_or_default()
    ))
}

fn compare_all(seeds: Range<u64>, most_ways: usize) {
    let next = AtomicU64::new(seeds.start);
    let work = || {
        let mine =
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|seed| seeds.contains(seed));
        let results = mine.map(|seed| compare(seed, most_ways));
        results.map(|result| result.inspect_err(|report| eprintln!("{report}")).ok()).collect::<Vec<_>>()
    };
    let ends: Vec<_> = std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });

    let count = |wanted: fn(&Option<End>) -> bool| ends.iter().filter(|end| wanted(end)).count();
    let (halted, faulted) =
        (count(|end| matches!(end, Some(End::Halted(_)))), count(|end| matches!(end, Some(End::Fault(..)))));
    eprintln!("of {} programs, {halted} ran to their end and {faulted} to a fault", ends.len());
    assert_eq!(count(Option::is_none), 0, "programs went wrong");
    assert!(
        ends.len() < 100 || halted > ends.len() * 3 / 4 && faulted > ends.len() / 40,
        "the programs test too little"
    );
}
