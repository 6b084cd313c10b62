//! Typed constants, counters that reach the end of their type, neighbours, and records that hold a machine's state.

use super::{Generator, Type};

pub(super) const DECLARATIONS: [&str; 6] = [
    "const steps: vector = (1, -1, 0, 2, -2, 0, 1, -1); spoilt: vector = (3, 1, 4, 1, 5, 9, 2, 6); unit_step: integer = 1;",
    "type pile = record top: integer; items: vector; last: char; sum: record odd: boolean; all: integer end end;",
    "var turn: digit; across, down: integer; heap: pile;",
    "procedure add(var total: integer; n: integer); begin total := (total + n) mod 1000 end;",
    "procedure push(var p: pile; n: integer); begin p.top := (p.top + 1) mod 8; p.items[p.top] := n; \
     p.last := chr(48 + p.top); with p.sum do begin odd := not odd; add(all, n) end end;",
    "procedure spill(var p: pile; var v: vector); begin while p.top > 0 do begin v[p.top] := p.items[p.top]; \
     p.top := p.top - 1 end; push(p, v[1]) end;",
];

impl Generator {
    /// Nothing here calls a routine of the program's own, so all of them can share the counters.
    pub(super) fn use_tables(&mut self) {
        let [target, point] = [(); 2].map(|()| self.pick_plain(Type::Small));
        let vector = self.pick_plain(Type::Vector);
        let table = self.pick(&["steps", "steps", "spoilt"]);
        let turns = self.pick(&["0 to 7", "7 downto 0", "5 to 7", "7 to 7", "2 downto 0"]);
        let centre = format!("(abs({point}) mod 4 + 2)");
        let statement = match self.rng.u32(..9) {
            0 => format!("for turn := {turns} do add({target}, {vector}[{centre} + steps[turn]] * {table}[turn]);"),
            1 => format!(
                "for turn := {turns} do if {vector}[turn] > {table}[turn] then {target} := turn; writeln(turn);"
            ),
            2 => format!("spoilt[{centre}] := unit_step; {target} := {table}[3];"),
            3 => format!(
                "across := {centre}; for down := across - 1 to across + 1 do \
                 if ({vector}[down - 1] > {vector}[down + 1]) or (pairs[down, 1] = 0) then {vector}[down] := down;"
            ),
            4 => {
                format!("across := {}; for down := across + 1 downto across - 1 do writeln(down);", self.near_the_end())
            }
            5 => format!("spill(heap, {vector});"),
            6 => format!("{target} := heap.sum.all + ord(heap.sum.odd) * heap.top; writeln(ord(heap.last));"),
            _ => format!("push(heap, {point});"),
        };
        self.line(statement);
    }

    fn near_the_end(&mut self) -> String {
        if self.features.overflows { self.extreme().text } else { self.pick_plain(Type::Small) }
    }
}
