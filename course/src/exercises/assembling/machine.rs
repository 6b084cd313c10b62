//! Exercises on the machine: reading instructions, following them, and writing floating-point numbers.

use sicpas_assembler::isa::{Address, Fields, Instruction, Mode, Opcode};
use sicpas_assembler::object::hex;
use sicpas_base::message;

use super::program::{Program, TABLES, WORDS, characters, labelled, line};
use crate::answers::assembling::float::{self, Conversion};
use crate::answers::assembling::{decode, trace};
use crate::exercises::dice::Dice;
use crate::exercises::{Level, Problem, session};
use crate::failure::Outcome;
use crate::settings::Setting;
use crate::source::Language;
use crate::table::{Table, row};

/// As in Fig. 1.1: some LDA instructions, each in another addressing mode.
pub(super) fn decode(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    // The three regions are apart, so that no two instructions reach one word by chance.
    let (pc, b, x) = (dice.within(0x20..=0x3F) << 8, dice.within(0x50..=0x6F) << 8, dice.within(1..=15) << 4);
    let mut displacements = dice.sample(&[0x100, 0x200, 0x300, 0x400, 0x500, 0x600], 6).into_iter();
    let mut displacement = |dice: &mut Dice| (displacements.next().unwrap_or(0x700) + 3 * dice.within(0..=3)) as u16;
    let mut modes = vec![
        (Mode::Simple, false, Address::PcRelative(displacement(dice) as i16)),
        (Mode::Immediate, false, Address::Direct(dice.within(0x10..=0xFF) as u16)),
        (Mode::Simple, level > Level::One, Address::BaseRelative(displacement(dice))),
    ];
    if level >= Level::Two {
        modes.push((Mode::Indirect, false, Address::PcRelative(displacement(dice) as i16)));
        modes.push((Mode::Simple, false, Address::Extended(dice.within(0xA00..=0xFFF) as u32 * 0x10)));
    }
    if level == Level::Three {
        modes[0].2 = Address::PcRelative(-(displacement(dice) as i16));
        modes[1].2 = Address::PcRelative(displacement(dice) as i16);
        modes.push((Mode::Simple, dice.one_in(2), Address::Sic(0x7800 + displacement(dice))));
    }
    dice.shuffle(&mut modes);

    let (mut code, mut memory) = (String::new(), Vec::new());
    for (mode, indexed, address) in modes {
        let mut bytes = Vec::new();
        Instruction { opcode: Opcode::Lda, fields: Fields::Memory { mode, indexed, address } }.encode(&mut bytes);
        code += &format!("{}\n", hex(&bytes));
        let target = address.target(pc as u32, b as u32) as i32;
        // Where X is added, the word without it is there too, so that memory does not give the answer away.
        let mut addresses = vec![target];
        addresses.extend(indexed.then_some(target + x));
        if mode == Mode::Indirect {
            let operand = dice.within(0x80..=0x9F) << 8;
            memory.push((target, operand));
            addresses = vec![operand];
        }
        memory.extend(addresses.into_iter().map(|address| (address, dice.within(0x100..=0xFFFF) << 4)));
    }
    memory.sort_unstable();

    let registers = [("B", b), ("PC", pc), ("X", x)].map(|(name, word)| format!("{name}={word:06X}"));
    let words = memory.iter().map(|(address, word)| format!("{address:06X}={word:06X}"));
    let given: Vec<String> = registers.into_iter().chain(words).collect();
    let settings: Vec<_> = given.iter().map(|it| (Setting::Set, it.as_str())).collect();
    let checker = decode::decode(&session(Language::Hex, &code, &settings)?)?;
    let [b, pc, x] = [b, pc, x].map(|word| format!("{word:06X}"));
    let wording = message!("decode-wording", b, x, pc);
    let rows = memory.iter().map(|(address, word)| row![format!("{address:06X}"), format!("{word:06X}")]);
    let memory = Table::new(message!("decode-memory-title"), ["address", "contents"]).with_rows(rows);
    Ok(Problem::new(wording, checker).with_code(&code).with_table(memory))
}

/// A few instructions with no jump.
pub(super) fn registers(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let (names, table) = (dice.sample(&WORDS, 4), dice.pick(&TABLES));
    let (first, second) = (dice.within(20..=60), dice.within(5..=19));
    let immediate = |dice: &mut Dice| format!("#{}", dice.within(2..=12));
    let [one, other] = dice.pick(&[["S", "T"], ["T", "S"]]);
    let mut code = vec![
        line("LDA", names[0]),
        line(&format!("LD{one}"), immediate(dice)),
        line(dice.pick(&["ADD", "SUB"]), names[1]),
        line(dice.pick(&["ADDR", "MULR"]), format!("{one},A")),
        line("RMO", format!("A,{other}")),
    ];
    let mut data = vec![labelled(names[0], "WORD", first), labelled(names[1], "WORD", second)];
    if level >= Level::Two {
        code.extend([
            line("LDX", format!("#{}", 3 * dice.within(1..=2))),
            line("LDA", format!("{table},X")),
            line("SUBR", format!("{other},A")),
            line("COMP", names[1]),
        ]);
        data.push(labelled(table, "WORD", dice.within(1..=4)));
        // The element is less than any sum above, so that the difference is negative.
        data.extend([line("WORD", -dice.within(1..=9)), line("WORD", -dice.within(10..=19))]);
    }
    if level == Level::Three {
        code.extend([
            line("LDCH", format!("{},X", names[2])),
            line(dice.pick(&["SHIFTL", "SHIFTR"]), format!("A,{}", dice.pick(&[4, 8]))),
            line("LDB", format!("@{}", names[3])),
            line("TIXR", one),
        ]);
        let text = format!("{}{}", characters(dice).trim_end_matches('\''), "SYSTEM'");
        data.extend([labelled(names[2], "BYTE", text), labelled(names[3], "WORD", dice.pick(&names[..2]))]);
    }
    let steps = format!("1..{}", code.len());
    let mut program = Program::starting(dice, 0);
    program.add(code.into_iter().chain([line("RSUB", "")]).chain(data).chain([line("END", "")]));
    let checker = trace::trace(&program.session(&[(Setting::Range, &steps)])?)?;
    let wording = message!("registers-wording");
    let mut problem = Problem::new(wording, checker).with_code(&program.to_string());
    if level >= Level::Two {
        problem = problem.with_prose(message!("registers-code-wording"));
    }
    Ok(if level == Level::Three { problem.with_prose(message!("ascii-wording")) } else { problem })
}

/// Numbers whose fractions have few bits.
pub(super) fn float(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let mut odd = dice.sample(&[3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31], 4).into_iter().map(f64::from);
    let mut number = |dice: &mut Dice, scales: &[f64]| odd.next().unwrap_or(1.0) * dice.pick(scales);
    let conversions = match level {
        Level::One => {
            vec![Conversion::ToBytes(number(dice, &[1.0, 2.0, 4.0])), Conversion::ToBytes(number(dice, &[0.5]))]
        }
        Level::Two => vec![
            Conversion::ToBytes(number(dice, &[0.25, 0.5])),
            Conversion::ToBytes(number(dice, &[-1.0, -2.0, -0.5])),
            Conversion::ToDecimal(number(dice, &[1.0, 4.0, 8.0])),
        ],
        Level::Three => vec![
            Conversion::ToBytes(number(dice, &[-0.125, -0.25]) - 64.0),
            Conversion::ToBytes(number(dice, &[1.0 / 64.0, 1.0 / 128.0])),
            Conversion::ToDecimal(number(dice, &[-1.0 / 64.0])),
            Conversion::ToDecimal(number(dice, &[0.125]) + 128.0),
        ],
    };
    let checker = float::conversions(conversions);
    let wording = message!("float-wording");
    let given = checker.blank().without("result");
    Ok(Problem::new(wording, checker).with_table(given))
}
