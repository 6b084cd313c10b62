//! Every reader gets spoilt input, through every command and view that takes it, and must answer in good order.
//!
//! Each input follows from its reader and its seed. `docs/testing.md` gives the command for a long run.

mod mutate;

use std::fs;
use std::ops::Range;

use fastrand::Rng;

use crate::support::{Folder, files};

const STEPS: &str = "--max-steps 20000";
const FORMATS: &[&str] = &["text", "text", "text", "json", "markdown", "csv", "latex", "html", "svg", "dot"];
const COMPILING: &[&str] =
    &["", "-O1", "-O2", "-O3", "-O3 --no-checks", "--registers A", "--pass strength,unroll,jam,cse"];
const PASCAL: &[&str] = &[
    "--engine tree",
    "--engine pcode",
    "--engine pcode --no-checks",
    "--storage static",
    "--array-order column",
    "--codegen one-pass",
    "--parser descent",
    "--parser pratt",
    "--parser precedence",
    "--dialect book",
];

const REGEXES: &[&str] =
    &["(a|b)*abb", "[A-Z](_?[A-Z0-9])*", "a{2,5}(b+|c?)\\.[^x-z]", "(0|1(01*0)*1)*", "\"if\"|.\\n"];
const ABNF: &str =
    "sum = term *( %x2B / \"-\" term ) ; terms\nterm = 1*3DIGIT [ %s\"e\" 2BIT ]\nterm =/ \"(\" sum \")\" / <prose>\n";
const ISO_EBNF: &str = "(* sums *) sum = term, { ('+' | \"-\"), term }-;\nterm = 2 * a digit - '00' ! (/ ? sign ? /), '(', sum, ')'.\n\
    a digit = '0' | ... | '9';\n";
const ANTLR: &str = "grammar G; options { caseInsensitive = true; } @members { int n; }\n\
    s[int n] returns [int v] : {n > 0}? x+=~('+' | Q)*? (. | EOF) { f(); } # One ;\n\
    Q : '(' (Q | ~[()\\u0000-\\u001F\\p{Lu}])*? ')' ; W : ' ' -> channel(HIDDEN) ; D : '0'..'9' -> more, pushMode(M) ;\n\
    mode M; E : . -> popMode, type(Q) ;\n";
const CONDITIONS: &str =
    "%x C\n%s D\n%%\n^S BEGIN(C);\n<C>{\n  U { yy_push_state(D); }\n  <D>. ;\n}\n<*>_ yy_pop_state();\n";
const TRANSCRIPT: &str = "break 8\ncontinue\nstep 3\nnext\nsq 2\nsi 40\nexplain\nprint n + 1\nprint $A\nprint *0x30\nwatch n\nc\nbt 2\n\
    up\nframe 0\ninfo locals\ninfo breakpoints\nstack\ndisplay\nset n = 3\nset $PC = 9\nset $B = 300\nx /4w 0\nx /3i 6\nrs 2\nlist 4\n\
    disassemble\nfinish\nrc\ndelete 1\nwatch $X\n\nrfin\nhelp x\nrun\ninfo variables\nprint a[1].x^\nstart\n";

/// A kind of input, and what reads it.
struct Reader {
    /// The file that the commands name.
    file: &'static str,
    good: Vec<Vec<u8>>,
    spoil: fn(&mut Rng, &[u8], &[u8]) -> Vec<u8>,
    commands: Vec<String>,
    /// Options to add to a command, which are dropped again if it refuses them.
    options: Vec<&'static str>,
}

fn read_all(folders: &[&str], extension: &str) -> Vec<Vec<u8>> {
    folders.iter().flat_map(|folder| files(folder, extension)).map(|file| fs::read(file).unwrap()).collect()
}

/// What a command writes to `output` for each of some samples.
fn made(folder: &Folder, command: &str, samples: &[&str], output: &str) -> Vec<Vec<u8>> {
    let make = |sample: &&str| {
        folder.sicpas(&format!("{command} samples/{sample} -o {output}")).ok();
        fs::read(folder.path(output)).unwrap()
    };
    samples.iter().map(make).collect()
}

fn reader(name: &str, folder: &Folder) -> Reader {
    let pascal_samples = ["stats.pas", "factorial.pas", "pointers.pas", "blocks.pas", "records.pas"];
    let program = |file, good, spoil, others: &[&str], options: &[&[&'static str]]| {
        // Running is as likely as all the views together.
        let mut commands = folder.views_of(file);
        let others = others.iter().map(|command| format!("{command} {file}")).chain([format!("run {file} {STEPS}")]);
        commands.extend(others.cycle().take(commands.len()));
        Reader { file, good, spoil, commands, options: options.concat() }
    };
    let plain = |file, good, commands: Vec<String>, options: &[&'static str]| Reader {
        file,
        good,
        spoil: mutate::text,
        commands,
        options: options.to_vec(),
    };
    let each = |words: &str, command: &dyn Fn(&str) -> String| words.split(' ').map(command).collect::<Vec<_>>();
    match name {
        "pascal" => {
            let folders = ["book", "book-typed", "core", "errors", "everyday", "faults", "full"]
                .map(|name| format!("tests/programs/{name}"));
            let fragments =
                ["Z := 3*X - 5*Y", "A, B, C", "B : ARRAY[0..3,1..6] OF INTEGER; B[2,5] := -B[I,J] ** 2"].map(Vec::from);
            let good = [
                read_all(&folders.each_ref().map(String::as_str), "pas"),
                fragments.into_iter().cycle().take(18).collect(),
            ]
            .concat();
            program("f.pas", good, mutate::text, &[], &[COMPILING, PASCAL])
        }
        "quadruples" => {
            let good =
                [made(folder, "show quads -f text", &pascal_samples[..1], "f.txt"), read_all(&["samples"], "quad")]
                    .concat();
            program("f.quad", good, mutate::text, &[], &[COMPILING])
        }
        "assembly" => program(
            "f.asm",
            read_all(&["samples", "simulator/tests/programs"], "asm"),
            mutate::text,
            &["asm", "link"],
            &[&["", "--machine sic", "--dialect sictools", "--overflow trap", "--load-address FFF00"]],
        ),
        "object" => {
            let good = [
                made(folder, "asm", &["copy.asm", "sections.asm"], "f.obj"),
                made(folder, "compile", &pascal_samples, "f.obj"),
            ];
            program(
                "f.obj",
                good.concat(),
                spoil_object,
                &["disasm", "link"],
                &[&["", "--engine step", "--load-address FFF00"]],
            )
        }
        "pcode" => program(
            "f.pcode",
            made(folder, "compile", &pascal_samples, "f.pcode"),
            spoil_pcode,
            &[],
            &[&["", "--runtime"]],
        ),
        "grammar" => {
            let views = each("summary sets items table conflicts rewrite parse", &|view| format!("grammar {view} f.y"));
            let commands =
                views.into_iter().map(|command| command.replace("parse", "parse -e 'id + id * ( id )'")).collect();
            let good = [
                read_all(&["samples"], "y"),
                read_all(&["samples"], "bnf"),
                vec![folder.sicpas("grammar source book-descent").ok().into()],
            ];
            plain("f.y", good.concat(), commands, &["", "-m ll1", "-m precedence", "-m lr0", "-m slr", "-m lr1"])
        }
        "notation" => {
            let commands = each("summary table rewrite parse=--text=1+2 source=-o=out.jff", &|view| {
                format!("grammar {} f.g", view.replacen('=', " ", 1))
            });
            let good = [
                read_all(&["samples"], "g4"),
                made(folder, "grammar source", &["expression.bnf"], "f.jff"),
                [ABNF, ISO_EBNF, ANTLR].map(Vec::from).into(),
            ];
            plain("f.g", good.concat(), commands, &[""])
        }
        "jflap" => {
            let commands = each("nfa minimal run=--on=SUM_1 equal=--against=a* source=-o=out.jff", &|view| {
                format!("automaton {} f.jff", view.replacen('=', " ", 1))
            });
            let made_of = |command: &str| folder.sicpas(&format!("automaton {command} -f jff")).ok().into();
            let good = ["source -e '(a|b)*c?'", "nfa -e 'a|b*'", "minimal -e '(ab)+'"].map(made_of);
            plain("f.jff", good.into(), commands, &[""])
        }
        "automaton" => {
            let views = "nfa dfa minimal run=--on=SUM_1 equal=--against=a*";
            let commands = each(views, &|view| format!("automaton {} f.fsa", view.replacen('=', " ", 1)));
            let good = [read_all(&["samples"], "fsa"), read_all(&["samples"], "l"), vec![CONDITIONS.into()]];
            plain("f.fsa", good.concat(), commands, &[""])
        }
        "regex" => {
            let commands = each("nfa dfa minimal run=--on=abb equal=--against=a*", &|view| {
                format!("automaton {} --text=INPUT", view.replacen('=', " ", 1))
            });
            plain("f.regex", REGEXES.iter().map(|&regex| regex.into()).collect(), commands, &[""])
        }
        "debugger" => {
            let programs = "factorial.pas pointers.pas blocks.pas records.pas gcd.asm powers.quad";
            let commands = each(programs, &|program| {
                format!("debug samples/{program} -x f.gdb --input samples/factorial.in {STEPS}")
            });
            plain("f.gdb", vec![TRANSCRIPT.into()], commands, &["", "-O3"])
        }
        _ => panic!("there is no reader called {name}"),
    }
}

/// Most often changes digits, which leaves the records whole and the program strange.
fn spoil_object(rng: &mut Rng, input: &[u8], other: &[u8]) -> Vec<u8> {
    let mut spoilt = input.to_vec();
    mutate::bytes(rng, &mut spoilt, 0, b"0123456789ABCDEFF");
    if rng.u32(..4) == 0 { mutate::text(rng, input, other) } else { spoilt }
}

/// Changes what follows the source, and mends the checksum so that the loader reads on.
fn spoil_pcode(rng: &mut Rng, input: &[u8], _: &[u8]) -> Vec<u8> {
    let mut spoilt = input[..input.len() - 4].to_vec();
    let code = spoilt.windows(4).rposition(|word| word.eq_ignore_ascii_case(b"end.")).unwrap_or(0);
    mutate::bytes(rng, &mut spoilt, code, &(0..70).chain([0x7F, 0x80, 0xFF]).collect::<Vec<_>>());
    [&spoilt[..], &crc32fast::hash(&spoilt).to_be_bytes()].concat()
}

/// Tries these seeds, and tells how many of the inputs were accepted.
fn fuzz(name: &str, seeds: Range<u64>) -> usize {
    let folder = Folder::new();
    let (reader, mut accepted, mut failures) = (reader(name, &folder), 0, 0);
    for seed in seeds {
        let mut rng = Rng::with_seed(seed);
        let [input, other] = [(); 2].map(|()| rng.choice(&reader.good).unwrap());
        let input = (reader.spoil)(&mut rng, input, other);
        folder.write(reader.file, &input);
        let quoted = shlex::try_quote(&String::from_utf8_lossy(&input).replace('\0', "")).unwrap().into_owned();
        let command = rng.choice(&reader.commands).unwrap().replace("INPUT", &quoted);
        let has_format = ["show", "grammar", "automaton"].iter().any(|word| command.starts_with(word));
        let format = if has_format { format!("-f {}", rng.choice(FORMATS).unwrap()) } else { String::new() };
        let options = rng.choice(&reader.options).unwrap();

        for command in [format!("{command} {options} {format}"), format!("{command} {format}"), command] {
            match folder.survives(&command) {
                Ok(2) => continue,
                Ok(status) => accepted += usize::from(status != 1),
                Err(what) => {
                    let kept =
                        std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{seed}-{}", reader.file));
                    fs::write(&kept, &input).unwrap();
                    eprintln!("{name} {seed}: sicpas {command}\n  with {}\n  {what}", kept.display());
                    failures += 1;
                }
            }
            break;
        }
    }
    assert_eq!(failures, 0, "{name}");
    accepted
}

const READERS: [&str; 11] = [
    "pascal",
    "quadruples",
    "assembly",
    "object",
    "pcode",
    "grammar",
    "notation",
    "automaton",
    "jflap",
    "regex",
    "debugger",
];

#[test]
fn every_reader_survives_spoilt_input() {
    for name in READERS {
        assert!(fuzz(name, 0..25) > 0, "no input got past the reader of {name}");
    }
}

#[test]
#[ignore = "takes some minutes for each reader"]
fn every_reader_survives_much_spoilt_input() {
    let seeds = std::env::var("SEEDS").unwrap_or("0..10000".to_owned());
    let (first, end) = seeds.split_once("..").expect("SEEDS is FIRST..END");
    for name in std::env::var("READERS").unwrap_or(READERS.join(",")).split(',') {
        eprintln!("{name}: {} inputs were accepted", fuzz(name, first.parse().unwrap()..end.parse().unwrap()));
    }
}
