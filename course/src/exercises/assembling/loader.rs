//! Exercises on the linking loader. The object programs are assembled from sections like those of Fig. 3.8.

use sicpas_assembler::object::RecordKind;
use sicpas_base::message;

use super::program::{Program, labelled, line};
use crate::answers::assembling::loader;
use crate::exercises::dice::Dice;
use crate::exercises::{Level, Problem};
use crate::failure::Outcome;
use crate::session::Session;
use crate::settings::Setting;
use crate::views;

const LETTERS: [char; 3] = ['A', 'B', 'C'];

/// What a section's own code refers to.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Uses {
    /// Its own list, three times.
    Own,
    /// Its own list and the next section's.
    Next,
    /// The next section's list, and in a word the length of that list.
    Difference,
}

/// Some sections, each with a list, and the address at which to load them.
fn sections(dice: &mut Dice, count: usize, uses: Uses) -> Outcome<(Session, String)> {
    let mut program = Program::default();
    for (index, own) in LETTERS.iter().take(count).enumerate() {
        let other = LETTERS[(index + 1) % count];
        let (list, end) = (format!("LIST{own}"), format!("END{own}"));
        let name = format!("PROG{own}");
        program.add([if index == 0 { labelled(&name, "START", 0) } else { labelled(&name, "CSECT", "") }]);
        let offset = |dice: &mut Dice| 3 * dice.within(1..=4);
        let mut code = vec![line(dice.pick(&["LDT", "LDS"]), format!("#{}", dice.within(1..=40)))];
        if uses == Uses::Own {
            code.extend([line("+LDA", &list), line("+ADD", format!("{list}+{}", offset(dice))), line("+STA", &end)]);
        } else {
            program.add([line("EXTDEF", format!("{list},{end}")), line("EXTREF", format!("LIST{other},END{other}"))]);
            code.push(line("+LDA", format!("LIST{other}+{}", offset(dice))));
            code.extend((uses == Uses::Next).then(|| line("+STA", &list)));
        }
        program.add_shuffled(dice, code);
        program.add([line("RSUB", "")]);
        program
            .add((uses == Uses::Difference).then(|| line("WORD", format!("END{other}-LIST{other}+{}", offset(dice)))));
        program.add([line("RESB", dice.within(0x10..=0x90)), labelled(&list, "RESW", dice.within(5..=20))]);
        program.add([labelled(&end, "RESW", dice.within(1..=6))]);
    }
    program.add([line("END", "")]);
    let address = format!("{:X}", dice.within(0x200..=0x7FF) << 4);
    Ok((program.session(&[(Setting::Machine, "xe"), (Setting::LoadAddress, &address)])?, address))
}

/// The records of some kinds, with an empty line after each section.
fn records(session: &Session, is_shown: fn(RecordKind) -> bool) -> Outcome<String> {
    let assembly = views::assembler::assembled(session)?;
    let of_section = |section: usize| {
        let records = assembly.records(section).into_iter().filter(|record| is_shown(record.kind));
        records.map(|record| record.with_carets() + "\n").collect::<String>() + "\n"
    };
    Ok((0..assembly.object.len()).map(of_section).collect())
}

pub(super) fn load_map(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let (session, address) =
        sections(dice, level.choose([2, 3, 3]), level.choose([Uses::Next, Uses::Next, Uses::Difference]))?;
    // At level 3 the student has to know which records matter.
    let shown = records(
        &session,
        match level {
            Level::Three => |_| true,
            _ => |kind| matches!(kind, RecordKind::Header | RecordKind::Define),
        },
    )?;
    let wording = message!("load-map-wording", address);
    Ok(Problem::new(wording, loader::load_map(&session)?).with_code(&shown))
}

pub(super) fn relocation(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let (session, address) =
        sections(dice, level.choose([1, 2, 2]), level.choose([Uses::Own, Uses::Next, Uses::Difference]))?;
    let wording = message!("relocation-wording", address);
    Ok(Problem::new(wording, loader::relocation(&session)?).with_code(&records(&session, |_| true)?))
}
