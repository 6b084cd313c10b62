//! Times the LALR(1) table of a grammar of C, from file to text, against Bison's on the same file.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const GRAMMAR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/c.y");
const ROUNDS: usize = 20;

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder can be made");
    let time = |program: &str, arguments: &[&str]| {
        let start = Instant::now();
        let mut command = Command::new(program);
        let status = command.args(arguments).current_dir(&folder).stdout(Stdio::null()).stderr(Stdio::null()).status();
        assert!(status.is_ok_and(|status| status.success()), "{program} must be installed, and succeed");
        start.elapsed()
    };
    // They take turns, so that a busy moment slows both.
    let (mut ours, mut bison) = (Duration::MAX, Duration::MAX);
    for _ in 0..ROUNDS {
        ours = ours.min(time(env!("CARGO_BIN_EXE_sicpas"), &["grammar", "table", GRAMMAR, "--method", "lalr"]));
        bison = bison.min(time("bison", &[GRAMMAR]));
    }
    println!("sicpas {ours:.1?}, bison {bison:.1?}: {:.2} of Bison's time", ours.div_duration_f64(bison));
}
