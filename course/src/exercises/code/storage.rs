//! Where things are kept: the elements of an array, the fields of an activation record, and the display.

use sicpas_base::message;

use super::super::{Dice, Level};
use super::pascal;
use super::{Problem, checker};
use crate::failure::Outcome;
use crate::settings::Setting;

/// One dimension; two, by rows; two or three, by columns, with other elements and at an address.
pub(super) fn array(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let name = dice.pick(&["A", "B", "C", "D", "E", "M", "T"]);
    let dimensions = level.choose([1, 2, 3]);
    let bounds: Vec<(i32, i32)> = (0..dimensions).map(|_| pascal::bounds(dice)).collect();
    let is_real = level > Level::One && dice.one_in(2);
    let is_by_columns = level == Level::Three && !dice.one_in(3) || level == Level::Two && dice.one_in(3);
    let mut elements: Vec<String> = Vec::new();
    while elements.len() < 2 {
        let subscripts: Vec<String> =
            bounds.iter().map(|&(low, high)| dice.within(low + 1..=high).to_string()).collect();
        elements.push(format!("{name}[{}]", subscripts.join(",")));
        elements.dedup();
    }
    let ranges: Vec<String> = bounds.iter().map(|(low, high)| format!("{low}..{high}")).collect();
    let declaration = format!("{name} : ARRAY[{}] OF {}", ranges.join(", "), if is_real { "REAL" } else { "INTEGER" });
    let text = format!("{declaration}; {} := {}", elements[0], elements[1]);
    let base = (100 * dice.within(10..=90)).to_string();
    let mut settings = vec![(Setting::ArrayOrder, if is_by_columns { "column" } else { "row" })];
    if level > Level::One {
        settings.extend([(Setting::BaseAddress, base.as_str()), (Setting::Decimal, "")]);
    }
    let general = format!("{name}[{}]", ["s1", "s2", "s3"][..dimensions].join(","));
    let (first, second) = (&elements[0], &elements[1]);
    let bytes = if is_real { 6 } else { 3 };
    let (wording, notation) = match level {
        Level::One => (
            message!("exercise-array", bytes, general, first, second),
            message!("exercise-array-notation", general, first),
        ),
        _ => (
            message!("exercise-array-at-address", is_by_columns, base, bytes, general, first, second),
            message!("exercise-array-notation", general, first),
        ),
    };
    Ok(Problem::new(wording, checker("layout", &text, &settings)?).with_code(&declaration).with_prose(notation))
}

/// Simple variables; parameters and an array; a function, with arrays by reference and of two dimensions.
pub(super) fn activation(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let names = pascal::names(dice);
    let routine = dice.pick(&["SCAN", "MERGE", "SCALE", "UPDATE", "SEARCH"]);
    let scalar = |dice: &mut Dice| dice.pick(&["INTEGER", "REAL", "REAL", "CHAR"]).to_owned();
    let array = |dice: &mut Dice, dimensions: usize| {
        let ranges: Vec<String> =
            (0..dimensions).map(|_| pascal::bounds(dice)).map(|(low, high)| format!("{low}..{high}")).collect();
        format!("ARRAY[{}] OF {}", ranges.join(", "), dice.pick(&["INTEGER", "REAL"]))
    };
    let mut types = String::new();
    let mut parameters = vec![format!("{} : {}", names[0], scalar(dice))];
    let mut locals = vec![scalar(dice), array(dice, level.choose([1, 1, 2]))];
    if level >= Level::Two {
        parameters.push(format!("VAR {} : REAL", names[1]));
        locals.push(scalar(dice));
    }
    if level == Level::Three {
        types = format!("TYPE LIST = {};\n", array(dice, 1));
        parameters.push(format!("VAR {} : LIST", names[2]));
    }
    dice.shuffle(&mut parameters);
    dice.shuffle(&mut locals);
    let heading = match level {
        Level::Three => format!("FUNCTION {routine}({}) : {};", parameters.join("; "), dice.pick(&["INTEGER", "REAL"])),
        _ => format!("PROCEDURE {routine}({});", parameters.join("; ")),
    };
    let locals: String = names[3..].iter().zip(locals).map(|(name, ty)| format!("    {name} : {ty};\n")).collect();
    let shown = format!("{types}{heading}\n  VAR\n{locals}");
    let text = format!("PROGRAM MAIN;\n{shown}BEGIN END;\nBEGIN END.");
    let wording = message!("exercise-activation", routine);
    let checker = checker("frames", &text, &[(Setting::Routine, routine)])?;
    let blank = checker.blank();
    Ok(Problem::new(wording, checker)
        .with_code(&shown)
        .with_prose(message!("exercise-activation-rules"))
        .with_table(blank))
}

/// Calls alone; a recursive call and a return; more blocks, and more of both.
pub(super) fn display(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let mut names =
        dice.pick(&[["A", "B", "C", "D", "E", "F"], ["P", "Q", "R", "S", "T", "U"], ["G", "H", "K", "L", "M", "N"]]);
    dice.shuffle(&mut names[1..]);
    let (outline, steps) = loop {
        let outline = Outline::new(dice, level.choose([4, 5, 6]));
        if let Some(steps) = outline.walk(dice, level) {
            break (outline, steps);
        }
    };
    let text = outline.text(0, &names);
    let sequence: Vec<&str> = steps.iter().map(|step| step.map_or("return", |callee| names[callee])).collect();
    let checker = checker("calls", &text, &[(Setting::Sequence, &sequence.join(","))])?;
    let blank = checker.blank();
    let wording = message!("exercise-display");
    Ok(Problem::new(wording, checker)
        .with_code(&text)
        .with_prose(message!("exercise-display-notation"))
        .with_table(blank))
}

/// The procedure that surrounds each, in the order of the text. The first surrounds them all.
struct Outline(Vec<Option<usize>>);

impl Outline {
    fn new(dice: &mut Dice, count: usize) -> Self {
        let mut outline = Self(vec![None]);
        for previous in 0..count - 1 {
            let open: Vec<usize> =
                outline.surroundings(previous).filter(|&it| outline.surroundings(it).count() < 4).collect();
            outline.0.push(Some(dice.pick(&open)));
        }
        outline
    }

    /// A procedure, and then those around it.
    fn surroundings(&self, procedure: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(procedure), |&inner| self.0[inner])
    }

    fn text(&self, procedure: usize, names: &[&str]) -> String {
        let indent = "  ".repeat(self.surroundings(procedure).count() - 1);
        let inner = (0..self.0.len()).filter(|&inner| self.0[inner] == Some(procedure));
        let inner: String = inner.map(|inner| self.text(inner, names)).collect();
        format!("{indent}PROCEDURE {};\n{inner}{indent}END;\n", names[procedure])
    }

    /// A callee for each call and nothing for each return, if chance gives a sequence that has what the level is about.
    fn walk(&self, dice: &mut Dice, level: Level) -> Option<Vec<Option<usize>>> {
        let (mut stack, mut steps) = (vec![0], vec![Some(0)]);
        let (mut deepest, mut goes_out, mut recurs) = (0, false, false);
        for _ in 0..level.choose([3, 6, 8]) {
            let running = stack[stack.len() - 1];
            if level > Level::One && stack.len() > 3 && dice.one_in(2) {
                stack.pop();
                steps.push(None);
                continue;
            }
            // A procedure can call its own, and those of the blocks around it that are declared by then.
            let is_visible = |&callee: &usize| {
                self.0[callee] == Some(running)
                    || callee <= running && self.surroundings(running).any(|it| self.0[callee] == Some(it))
            };
            let callee = dice.pick(&(1..self.0.len()).filter(is_visible).collect::<Vec<_>>());
            goes_out |= self.0[callee] != Some(running) && callee != running;
            recurs |= stack.contains(&callee);
            deepest = deepest.max(self.surroundings(callee).count());
            stack.push(callee);
            steps.push(Some(callee));
        }
        let returns = steps.iter().filter(|step| step.is_none()).count();
        (goes_out
            && deepest >= level.choose([3, 3, 4])
            && recurs == (level > Level::One)
            && returns >= level.choose([0, 1, 2]))
        .then_some(steps)
    }
}
