//! Exercises on the assembler. Each program has just the features that its level is about, in a different order.

use std::collections::BTreeSet;

use sicpas_base::{Message, message};

use super::program::{
    ARITHMETIC, BUFFERS, LOOPS, Program, Statement, TABLES, TEXTS, WORDS, bytes, characters, labelled, line,
    starting_at,
};
use crate::answers::assembling::{expressions, listing, object, tables};
use crate::exercises::dice::Dice;
use crate::exercises::{Level, Problem};
use crate::failure::Outcome;
use crate::session::Session;
use crate::settings::Setting;
use crate::table::Table;
use crate::views;

const SIC: &[(Setting, &str)] = &[(Setting::Machine, "sic")];
const XE: &[(Setting, &str)] = &[(Setting::Machine, "xe")];

/// A loop over a table, for plain SIC.
fn sic_program(dice: &mut Dice) -> Program {
    let (names, table, again) = (dice.sample(&WORDS, 3), dice.pick(&TABLES), dice.pick(&LOOPS));
    let count = dice.within(10..=40);
    let start = dice.within(0x10..=0x4F) << 8;
    let mut program = Program::starting(dice, start);
    program.add([
        labelled("FIRST", "LDA", names[0]),
        labelled(again, dice.pick(&ARITHMETIC), format!("{table},X")),
        line("TIX", names[1]),
        line("JLT", again),
        line("STA", names[2]),
        line("RSUB", ""),
    ]);
    let mut data = [labelled(names[0], "WORD", dice.within(10..=99)), labelled(names[2], "RESW", 1)];
    dice.shuffle(&mut data);
    // A constant follows the table, so that the table's length matters.
    program.add(data.into_iter().chain([labelled(table, "RESW", count), labelled(names[1], "WORD", count)]));
    program
}

/// A loop for SIC/XE. From level 2 it needs the base register, and at level 3 it has every mode of addressing.
fn xe_program(dice: &mut Dice, level: Level) -> Program {
    let (names, table, buffer, again) =
        (dice.sample(&WORDS, 3), dice.pick(&TABLES), dice.pick(&BUFFERS), dice.pick(&LOOPS));
    let (register, count) = (dice.pick(&["S", "T"]), dice.within(11..=60));
    let limit = line(&format!("LD{register}"), format!("#{count}"));
    let mut start = vec![limit, line("LDA", names[0])];
    let mut data = vec![labelled(names[0], "WORD", dice.within(10..=99)), labelled(table, "RESW", dice.within(4..=30))];
    let mut body = vec![line(dice.pick(&ARITHMETIC), format!("{table},X"))];
    let mut far = vec![labelled(names[1], "RESW", 1)];
    let mut end = vec![line("STA", names[1]), line("RSUB", "")];
    if level == Level::One {
        body.push(line(dice.pick(&["ADDR", "SUBR", "MULR"]), format!("{register},A")));
    } else {
        body.extend([line("TIXR", register), line("JLT", again)]);
        far.insert(0, labelled(buffer, "RESB", 100 * dice.within(22..=38)));
    }
    if level == Level::Three {
        start.push(line(dice.pick(&["+LDX", "+ADD"]), format!("#{}", 500 * dice.within(9..=40))));
        body.insert(1, line("SHIFTL", format!("A,{}", dice.within(1..=8))));
        data.push(labelled("RETADR", "RESW", 1));
        end = vec![line("STA", names[1]), line("+STX", names[2]), line("J", "@RETADR")];
        far.extend([line("RESB", 1000 * dice.within(2..=9)), labelled(names[2], "RESW", 1)]);
    }
    dice.shuffle(&mut start[..2]);
    if level >= Level::Two {
        let base = dice.pick(&[table, buffer]);
        start.splice(0..0, [line("LDB", format!("#{base}")), line("BASE", base)]);
        body = starting_at(again, body);
    }
    if level == Level::Three {
        start.insert(0, line("STL", "RETADR"));
    }
    let mut program = Program::starting(dice, 0);
    program.add([starting_at("FIRST", start), body, end].concat());
    program.add_shuffled(dice, data);
    program.add(far);
    program
}

fn ended(mut program: Program) -> Program {
    program.add([line("END", "FIRST")]);
    program
}

/// The opcode of each instruction in a program.
fn opcodes(session: &Session) -> Outcome<Message> {
    let assembly = views::assembler::assembled(session)?;
    let used = assembly.lines.iter().filter_map(|line| line.opcode());
    let opcodes: BTreeSet<String> = used.map(|opcode| format!("{opcode}={:02X}", opcode.code())).collect();
    Ok(message!("opcodes-wording", opcodes = Message::all_of(opcodes)))
}

/// The program with its locations.
fn located(session: &Session) -> Outcome<Table> {
    let listing = views::tables("listing", session)?.swap_remove(0).without("object code").without("comment");
    Ok(Table { title: message!("located-title"), notes: Vec::new(), ..listing })
}

pub(super) fn locations(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let mut program = if level == Level::One { sic_program(dice) } else { xe_program(dice, level) };
    let length = dice.within(1..=2) as usize;
    let mut data = vec![labelled("MSG", "BYTE", characters(dice))];
    if level >= Level::Two {
        data.push(labelled("DEVICE", "BYTE", bytes(dice, length)));
    }
    program.add_shuffled(dice, data);
    program.add([labelled("LAST", "RESB", 1)]);
    let program = ended(program);
    let checker = listing::first_pass(&program.session(if level == Level::One { SIC } else { XE })?)?;
    let wording = message!("locations-wording", machine = level.choose(["SIC", "SIC/XE", "SIC/XE"]));
    Ok(Problem::new(wording, checker).with_code(&program.to_string()))
}

pub(super) fn encode(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let session = ended(xe_program(dice, level)).session(XE)?;
    let wording = message!("encode-wording");
    let problem = Problem::new(wording, listing::object_code(&session)?).with_table(located(&session)?);
    Ok(problem.with_prose(opcodes(&session)?).with_prose(message!("register-numbers-wording")))
}

pub(super) fn object(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let program = ended(match level {
        Level::One => sic_program(dice),
        Level::Two => calling_program(dice),
        Level::Three => xe_program(dice, Level::Three),
    });
    let session = program.session(if level == Level::One { SIC } else { XE })?;
    let wording = message!("object-wording", machine = level.choose(["SIC", "SIC/XE", "SIC/XE"]));
    let problem =
        Problem::new(wording, object::object(&session)?).with_code(&program.to_string()).with_prose(opcodes(&session)?);
    if level == Level::One {
        return Ok(problem);
    }
    let relocatable = message!("relocatable-wording");
    Ok(problem.with_prose(message!("register-numbers-wording")).with_prose(relocatable))
}

/// A call of a subroutine that lies beyond a buffer. Of its two instructions in format 4, one needs relocating.
fn calling_program(dice: &mut Dice) -> Program {
    let (names, buffer, routine) =
        (dice.sample(&WORDS, 2), dice.pick(&BUFFERS), dice.pick(&["CHECK", "SCALE", "ADJUST"]));
    let mut start =
        vec![line("LDA", names[0]), line(dice.pick(&["+LDT", "+LDS"]), format!("#{}", 500 * dice.within(9..=40)))];
    dice.shuffle(&mut start);
    let mut program = Program::starting(dice, 0);
    program.add(starting_at("FIRST", start));
    program.add([line("+JSUB", routine), line("STA", names[1]), labelled("HALT", "J", "HALT")]);
    let data = vec![labelled(names[0], "WORD", dice.within(10..=99)), labelled(names[1], "RESW", 1)];
    program.add_shuffled(dice, data);
    program.add([
        labelled(buffer, "RESB", 256 * dice.within(16..=40)),
        labelled(routine, dice.pick(&ARITHMETIC), format!("#{}", dice.within(10..=30))),
        line("RSUB", ""),
    ]);
    program
}

pub(super) fn expressions(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let (word, table, buffer) = (dice.pick(&WORDS), dice.pick(&TABLES), dice.pick(&BUFFERS));
    let mut program = Program::starting(dice, 0);
    program.add([
        labelled("FIRST", "RESW", dice.within(2..=9)),
        labelled(word, "RESW", 1),
        labelled(table, "RESW", dice.within(5..=20)),
        labelled(buffer, "RESB", 16 * dice.within(4..=32)),
        labelled("BUFEND", "EQU", "*"),
    ]);
    let (small, factor) = (dice.within(10..=30), dice.within(2..=4));
    let (low, high) = (dice.pick(&[word, table]), dice.pick(&[buffer, "BUFEND"]));
    let mut operands =
        vec![format!("{high}-{low}"), format!("{table}+{small}"), format!("BUFEND-{}", dice.within(1..=12))];
    let illegal = [format!("{high}+{low}"), format!("{}-{low}", 100 * factor), format!("{factor}*{high}")];
    match level {
        Level::One => operands.push(format!("{small}*{factor}")),
        Level::Two => operands.extend([format!("BUFEND-{buffer}+{low}"), dice.pick(&illegal)]),
        Level::Three => {
            operands = vec![
                format!("BUFEND-{buffer}+{low}"),
                format!("BUFEND-{table}+{buffer}-{word}"),
                format!("({buffer}-{table})/3"),
                format!("{table}+{factor}*({table}-{word})"),
                format!("{high}-{word}-{table}"),
                dice.pick(&illegal),
            ];
        }
    }
    dice.shuffle(&mut operands);
    let symbols = located(&Program(program.0.iter().cloned().chain([line("END", "")]).collect()).session(XE)?)?;
    let equates: Vec<Statement> =
        (1..).zip(operands).map(|(number, operand)| labelled(&format!("E{number}"), "EQU", operand)).collect();
    let shown = Program(equates.clone()).to_string();
    program.add(equates.into_iter().chain([line("END", "")]));
    let wording = message!("expressions-wording");
    Ok(Problem::new(wording, expressions::expressions(&program.session(XE)?)?).with_table(symbols).with_code(&shown))
}

pub(super) fn literals(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let (names, buffer) = (dice.sample(&WORDS, 2), dice.pick(&BUFFERS));
    let texts: Vec<String> = dice.sample(&TEXTS, 3).iter().map(|text| format!("=C'{text}'")).collect();
    let device = format!("={}", bytes(dice, 1));
    let mut first = vec![line("LDA", &texts[0]), line("STA", names[0]), line("TD", &device)];
    let mut second = vec![line("LDCH", &texts[1]), line("STCH", buffer)];
    if level >= Level::Two {
        first.extend([line("WD", &device), line("CLEAR", "X")]);
    }
    if level == Level::Three {
        first.push(line("+LDT", &texts[2]));
        second.extend([line("AND", format!("={}", bytes(dice, 3))), line("COMP", &texts[1])]);
    }
    if dice.one_in(2) {
        first.insert(2, line("STL", names[1]));
    }
    let mut program = Program::starting(dice, 0);
    program.add(starting_at("FIRST", first));
    if level >= Level::Two {
        program.add([line("J", "PART2"), line("LTORG", "")]);
        second = starting_at("PART2", second);
    }
    program.add(second.into_iter().chain([line("RSUB", "")]));
    program.add([
        labelled(names[0], "RESW", 1),
        labelled(names[1], "RESW", 1),
        labelled(buffer, "RESB", dice.within(10..=99)),
    ]);
    let program = ended(program);
    let wording = message!("literals-wording");
    let problem = Problem::new(wording, tables::literals(&program.session(XE)?)?).with_code(&program.to_string());
    Ok(problem.with_prose(message!("ascii-wording")))
}

pub(super) fn blocks(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let (names, table, buffer) = (dice.sample(&WORDS, 3), dice.pick(&TABLES), dice.pick(&BUFFERS));
    let mut program = Program::starting(dice, 0);
    let mut start = vec![line("LDA", names[0]), line(dice.pick(&ARITHMETIC), names[1])];
    start.extend(dice.pick(&[vec![], vec![line("CLEAR", "X")], vec![line("LDX", "#0")], vec![line("+LDT", "#4096")]]));
    program.add(starting_at("FIRST", start));
    program.add([
        line("USE", "CDATA"),
        labelled(names[0], "WORD", dice.within(1..=99)),
        labelled(names[1], "RESW", dice.within(1..=9)),
    ]);
    if level >= Level::Two {
        program.add([line("USE", "CBLKS"), labelled(buffer, "RESB", 64 * dice.within(2..=16))]);
    }
    program.add([line("USE", ""), line("STA", names[2])]);
    if level == Level::Three {
        program.add([line("+COMP", format!("={}", characters(dice))), line("TD", format!("={}", bytes(dice, 1)))]);
    }
    program.add([
        line("RSUB", ""),
        line("USE", "CDATA"),
        labelled(names[2], "RESW", 1),
        labelled("MSG", "BYTE", characters(dice)),
    ]);
    if level == Level::Three {
        program.add([line("LTORG", ""), line("USE", "CBLKS"), labelled(table, "RESW", dice.within(10..=50))]);
    }
    let program = ended(program);
    let wording = message!("blocks-wording");
    Ok(Problem::new(wording, tables::sections(&program.session(XE)?)?).with_code(&program.to_string()))
}

pub(super) fn sections(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let (names, table, buffer) = (dice.sample(&WORDS, 2), dice.pick(&TABLES), dice.pick(&BUFFERS));
    let routine = dice.pick(&["RDREC", "WRREC", "GETC", "PUTC"]);
    let defined = level.choose([names[0].to_owned(), format!("{},{table}", names[0]), format!("{},{table}", names[0])]);
    let referred =
        level.choose([routine.to_owned(), format!("{routine},{buffer}"), format!("{routine},{buffer},BUFEND")]);
    let mut code = vec![line("LDA", names[0]), line("+JSUB", routine)];
    let mut data = vec![labelled(names[0], "WORD", dice.within(10..=99)), labelled(table, "RESW", dice.within(4..=30))];
    if level >= Level::Two {
        code.push(line("+STCH", format!("{buffer},X")));
    }
    if level == Level::Three {
        code.extend([line("+LDT", format!("{buffer}+{}", dice.within(10..=30))), line("+STA", table)]);
        data.push(labelled(names[1], "WORD", format!("BUFEND-{buffer}")));
    }
    dice.shuffle(&mut code);
    let mut program = Program::starting(dice, 0);
    program.add([line("EXTDEF", defined), line("EXTREF", referred)]);
    program.add(starting_at("FIRST", code).into_iter().chain([line("RSUB", "")]));
    program.add_shuffled(dice, data);
    let program = ended(program);
    let session = program.session(XE)?;
    let wording = message!("sections-wording");
    Ok(Problem::new(wording, object::object(&session)?).with_code(&program.to_string()).with_prose(opcodes(&session)?))
}
