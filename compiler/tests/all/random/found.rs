//! Programs that were once miscompiled, as the shrinker left them. Each is run in every way.

use fastrand::Rng;

use super::generator::Generated;
use super::{Expected, ways};

#[track_caller]
fn agrees(source: &str) {
    let program = Generated { source: source.to_owned(), input: String::new(), needs_checks: false };
    let wrong = {
        let expected = Expected::of(source, &program).expect("it compiles and ends");
        let judge = |way| Some((expected.contradiction(source, "", &way)?, way.flags));
        ways(&mut Rng::with_seed(0)).into_iter().filter_map(judge).collect::<Vec<_>>()
    };
    assert_eq!(wrong, []);
}

#[test]
fn the_books_write_of_a_byte_in_a_record() {
    agrees("program p var r: record x: integer; c: char end; begin r.c := 't'; write(ord(r.c)) end.");
}

#[test]
fn arguments_in_forbidden_registers_are_saved_in_the_new_record() {
    agrees(
        "program p;
        procedure q(depth, n: integer); begin if depth > 0 then q(depth - 1, n + 1); write(n) end;
        begin q(2, 5) end.",
    );
}

#[test]
fn subscripts_are_evaluated_from_the_left_in_column_order_too() {
    agrees(
        "program p; var n: integer; m: array[1..2, 1..3] of integer;
        function next: integer; begin n := n + 1; next := n end;
        begin m[next, next] := 7; writeln(m[1, 2], ' ', m[2, 1]) end.",
    );
}
