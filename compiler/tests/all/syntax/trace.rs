//! The steps of the real parser.

use sicpas_compiler::syntax::{Event, Scanned, Trace, trace};

/// A row for each step: the stack before it, the next token and the action.
fn rows(source: &str) -> Vec<String> {
    let Trace { grammar, tokens, steps, .. } = &trace(&Scanned::of(source), None);
    let mut stack = Vec::new();
    let mut rows = Vec::new();
    for step in steps {
        let next = tokens.get(step.next).map_or("$", |token| grammar.name(token.0));
        let (popped, pushed, action) = match &step.event {
            Event::Shift(_) => (0, next, "shift"),
            &Event::Reduce(it, _) => (grammar[it].right.len(), grammar.name(grammar[it].left), "reduce"),
            Event::HandOver => (0, "$", "hand over"),
            Event::OperatorShift(relation) => (0, next, relation.sign()),
            Event::OperatorReduce { length, .. } => (*length, "N", ">"),
            Event::HandBack(_) => (2, "<expression>", "hand back"),
            Event::Accept => (0, "", "accept"),
            Event::Stuck(_) => (0, "", "stuck"),
        };
        rows.push(format!("{} | {next} | {action}", stack.join(" ")));
        stack.splice(stack.len() - popped.., [pushed]);
    }
    rows
}

#[test]
fn an_expression_is_handed_over_and_back() {
    let rows = rows("begin if -(a) then end. ignored");
    let shown: Vec<_> = rows.iter().filter_map(|row| Some(row.split_once("BEGIN IF ")?.1)).collect();
    let expected = [
        "| - | hand over",
        "$ | - | <",
        "$ - | ( | <",
        "$ - ( | id | <",
        "$ - ( id | ) | >",
        "$ - ( N | ) | =",
        "$ - ( N ) | THEN | >",
        "$ - N | THEN | >",
        "$ N | THEN | hand back",
        "<expression> | THEN | shift",
    ];
    assert_eq!(shown[..expected.len()], expected);
    assert_eq!(rows.last().unwrap(), "<program> | $ | accept");
}

#[test]
fn it_sticks_where_the_compiler_does() {
    for (source, last) in [
        ("program t; var x, y: integer; begin x : y end.", "BEGIN id | : | stuck"),
        ("begin x := 1 + end.", "$ N + | END | stuck"),
        ("begin x := (1 end.", "$ ( int | END | stuck"),
        ("program p; begin", "BEGIN | $ | stuck"),
    ] {
        assert!(rows(source).last().unwrap().ends_with(last), "{:?}", rows(source));
        assert!(trace(&Scanned::of(source), None).tree().is_err());
    }
}
