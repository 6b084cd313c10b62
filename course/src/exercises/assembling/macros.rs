//! An exercise on the macro processor: one definition, and two calls of it.

use sicpas_base::message;

use super::program::{BUFFERS, LOOPS, Program, Statement, TABLES, WORDS, labelled, line};
use crate::answers::assembling::macros;
use crate::exercises::dice::Dice;
use crate::exercises::{Level, Problem};
use crate::failure::Outcome;

/// A macro: its name, parameters and body, and the arguments of two calls.
struct Macro {
    name: &'static str,
    parameters: String,
    body: Vec<Statement>,
    calls: [String; 2],
}

/// Parameters alone. One of them is an operation.
fn arithmetic(dice: &mut Dice) -> Macro {
    let mut parameters = ["&OP", "&LEFT", "&RIGHT", "&DEST"].into_iter().enumerate().collect::<Vec<_>>();
    dice.shuffle(&mut parameters);
    let call = |dice: &mut Dice| {
        let names = dice.sample(&WORDS, 3);
        let arguments = [dice.pick(&["ADD", "SUB", "MUL", "DIV"]), names[0], names[1], names[2]];
        parameters.iter().map(|&(index, _)| arguments[index]).collect::<Vec<_>>().join(",")
    };
    let scale = line(dice.pick(&["ADD", "MUL"]), format!("#{}", dice.within(2..=9)));
    Macro {
        name: dice.pick(&["CALC", "APPLY", "EVAL"]),
        parameters: parameters.iter().map(|&(_, name)| name).collect::<Vec<_>>().join(","),
        body: vec![line("LDA", "&LEFT"), line("&OP", "&RIGHT"), scale, line("STA", "&DEST")],
        calls: [call(dice), call(dice)],
    }
}

/// A loop, which needs a label of its own, and a name that is made by concatenation.
fn transfer(dice: &mut Dice) -> Macro {
    let (again, is_input) = (format!("${}", dice.pick(&LOOPS)), dice.one_in(2));
    let moves = if is_input {
        [line("RD", "=X'&DEV'"), line("STCH", "&BUF,X")]
    } else {
        [line("LDCH", "&BUF,X"), line("WD", "=X'&DEV'")]
    };
    let mut body = vec![line("CLEAR", "X"), labelled(&again, "TD", "=X'&DEV'"), line("JEQ", &again)];
    body.extend(moves.into_iter().chain([line("TIX", "N&ID->1"), line("JLT", &again)]));
    let devices = dice.sample(if is_input { &["F1", "F2", "F3"] } else { &["04", "05", "06"] }, 2);
    let (buffers, letters) = (dice.sample(&BUFFERS, 2), dice.sample(&["A", "B", "P", "Q", "R"], 2));
    Macro {
        name: if is_input { "RDBUFF" } else { "WRBUFF" },
        parameters: "&DEV,&BUF,&ID".to_owned(),
        body,
        calls: [0, 1].map(|call| format!("{},{},{}", devices[call], buffers[call], letters[call])),
    }
}

/// Keyword parameters, a condition that holds in one call only, and a macro-time loop.
fn total(dice: &mut Dice) -> Macro {
    let (names, tables, counts) = (dice.sample(&WORDS, 3), dice.sample(&TABLES, 2), dice.sample(&[1, 2, 3], 2));
    let body = vec![
        line("IF", "(&FROM EQ '')"),
        line("LDA", format!("#{}", dice.within(0..=9))),
        line("ELSE", ""),
        line("LDA", "&FROM"),
        line("ENDIF", ""),
        labelled("&I", "SET", 1),
        line("WHILE", "(&I LE &N)"),
        line(dice.pick(&["ADD", "SUB", "OR"]), "&ROW->&I"),
        labelled("&I", "SET", "&I+1"),
        line("ENDW", ""),
        line("COMP", "#0"),
        line(dice.pick(&["JEQ", "JLT"]), "$SKIP"),
        line("STA", "&TO"),
        labelled("$SKIP", "CLEAR", "A"),
    ];
    let rows = tables.iter().map(|table| &table[..3]).collect::<Vec<_>>();
    let mut calls =
        [format!("ROW={},FROM={}", rows[0], names[1]), format!("N={},TO={},ROW={}", counts[1], names[2], rows[1])];
    dice.shuffle(&mut calls);
    Macro {
        name: dice.pick(&["ACCUM", "GATHER", "FOLD"]),
        parameters: format!("&ROW=,&N={},&FROM=,&TO={}", counts[0], names[0]),
        body,
        calls,
    }
}

pub(super) fn expansion(dice: &mut Dice, level: Level) -> Outcome<Problem> {
    let Macro { name, parameters, body, calls } = level.choose([arithmetic, transfer, total])(dice);
    let label = dice.pick(&["FIRST", "BEGIN", "HERE"]);
    let labels = dice.pick(&[[label, ""], ["", label]]);
    let mut program = Program(vec![labelled(name, "MACRO", parameters)]);
    program.add(body.into_iter().chain([line("MEND", "")]));
    program.add(labels.iter().zip(calls).map(|(label, arguments)| labelled(label, name, arguments)));
    let wording = message!("macro-wording");
    let problem = Problem::new(wording, macros::expansion(&program.session(&[])?)?).with_code(&program.to_string());
    Ok(match level {
        Level::One => problem,
        _ => problem.with_prose(message!("macro-labels-wording")),
    })
}
