//! Running commands and measuring them.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use tempfile::TempDir;
use wait4::Wait4;

pub(crate) const SICPAS: &str = env!("CARGO_BIN_EXE_sicpas");

/// What a command took, with the processes that it started, and what it printed.
pub(crate) struct Measured {
    pub(crate) cpu_ms: f64,
    pub(crate) wall_ms: f64,
    pub(crate) megabytes: f64,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

/// A temporary folder to run commands in.
pub(crate) struct Bench(TempDir);

impl Bench {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().expect("a temporary folder can be made"))
    }

    pub(crate) fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    pub(crate) fn run(&self, command: &[&str]) -> Measured {
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| File::create(self.path(name)).unwrap());
        let mut process = Command::new(command[0]);
        process.args(&command[1..]).current_dir(&self.0).stdin(Stdio::null()).stdout(stdout).stderr(stderr);
        let start = Instant::now();
        let used = process.spawn().and_then(Wait4::wait4).unwrap_or_else(|error| panic!("{}: {error}", command[0]));
        let wall_ms = start.elapsed().as_secs_f64() * 1e3;
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| fs::read_to_string(self.path(name)).unwrap());
        assert!(used.status.success(), "{command:?} failed:\n{stdout}{stderr}");
        let cpu_ms = (used.rusage.utime + used.rusage.stime).as_secs_f64() * 1e3;
        Measured { cpu_ms, wall_ms, megabytes: used.rusage.maxrss as f64 / 1e6, stdout, stderr }
    }

    /// The least times of each command. They take turns, so that a busy moment slows them all.
    pub(crate) fn race(&self, rounds: usize, commands: &[Vec<&str>]) -> Vec<Measured> {
        let mut best: Vec<Measured> = commands.iter().map(|command| self.run(command)).collect();
        for _ in 1..rounds {
            for (best, command) in best.iter_mut().zip(commands) {
                let again = self.run(command);
                (best.cpu_ms, best.wall_ms) = (best.cpu_ms.min(again.cpu_ms), best.wall_ms.min(again.wall_ms));
            }
        }
        best
    }
}

impl Measured {
    /// The count that `plain_sim` and `--stats` both end with.
    pub(crate) fn instructions(&self) -> u64 {
        self.stderr.split_whitespace().next_back().and_then(|count| count.parse().ok()).expect("a count was printed")
    }
}

/// A program to measure.
pub(crate) struct Program {
    pub(crate) name: String,
    pub(crate) path: String,
}

impl Program {
    /// A speed counts only if the answer is right.
    pub(crate) fn check(&self, run: &Measured) {
        let expected = fs::read_to_string(Path::new(&self.path).with_extension("out")).unwrap();
        assert!(run.stdout.lines().eq(expected.lines()), "{} printed {}", self.name, run.stdout);
    }
}

pub(crate) fn in_repository(relative: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative).display().to_string()
}

/// The programs in a folder of the repository, by name.
pub(crate) fn programs(folder: &str) -> Vec<Program> {
    let mut paths: Vec<PathBuf> = fs::read_dir(in_repository(folder)).unwrap().map(|it| it.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension != "out"));
    paths.sort();
    let program = |path: PathBuf| Program {
        name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        path: path.display().to_string(),
    };
    paths.into_iter().map(program).collect()
}
