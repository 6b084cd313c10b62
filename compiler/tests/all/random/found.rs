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

#[test]
fn a_routine_is_passed_only_by_one_that_is_never_called() {
    agrees(
        "program p;
        var n: integer;
        function halve(z: integer): integer; begin halve := z div 2 end;
        function unused(function f(z: integer): integer): integer;
        label 1;
          function leave(z: integer): integer; begin leave := z; goto 1 end;
        begin n := unused(leave); 1: unused := f(n) end;
        function apply(k: integer; function f(z: integer): integer): integer;
        begin if k > 0 then apply := apply(k - 1, f) + f(k) else apply := 0 end;
        begin writeln(apply(5, halve)) end.",
    );
}

#[test]
fn no_register_holds_a_variable_where_a_goto_lands() {
    agrees(
        "label 18, 19;
        type vector = array[0..7] of integer; row = array[7..18] of integer;
        type flags = array[1..9] of boolean; letters = array[0..7] of char; reals = array[1..4] of real;
        type link = ^node; node = record x, y: integer; next: link; v: vector end;
        var fuel: integer; spare: link; done: boolean; pairs: array[0..7, 0..1] of integer;
        var k1, j1, i1, n1: integer;
        var let13: letters;
        var a15: integer;
        var a16: integer;
          procedure p20(var u21: letters);
          var k22, j22, i22, n22: integer;
          var fla23: flags;
          var lin27: link;
          begin
            for i22 := 1 to 9 do fla23[i22] := true;
            new(lin27); lin27^.next := lin27;
            for i22 := 0 to 7 do lin27^.v[i22] := i22 * 5;
          end;
          function f31(u32: integer): integer;
          var k33, j33, i33, n33: integer;
          begin
            for i33 := 18 downto 7 do begin
              repeat
                j33 := j33 - 1;
                if (fuel > 0) and odd(1) then begin fuel := fuel - 1; goto 18 end;
              until not (j33 >= 2);
            end;
          end;
        begin
          fuel := 6;
          18: ;
          for i1 := 1 to 7 do begin
            a15 := a16;
          end;
          p20(let13);
          a16 := f31(1);
          writeln(a15);
        end.",
    );
}

#[test]
fn a_constant_argument_of_a_surrounding_routine_outlasts_a_goto() {
    agrees(
        "program p;
        procedure outer(k: integer);
          procedure middle; label 1;
            procedure inner; begin goto 1 end;
          begin inner; exit; 1: writeln(k) end;
        begin middle end;
        begin outer(7) end.",
    );
}
