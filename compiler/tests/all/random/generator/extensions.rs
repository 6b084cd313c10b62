//! Statements that use what goes beyond the core of the language. The checker turns them into plainer ones, with
//! hidden variables, addresses and calls of the runtime that nothing else gives the optimiser.

use super::{Generator, Type};

pub(super) const DECLARATIONS: [&str; 7] = [
    "type mapping = function(z: integer): integer;",
    "var long, tick: longint; huge: int64; chosen: mapping; alias: ^integer; each: integer;",
    "function negate(z: integer): integer; begin negate := -z end;",
    "function ends(const w: array of integer): integer; begin ends := (w[0] - w[high(w)]) div 2 end;",
    "function spoil(w: array of integer): integer; begin w[0] := w[0] div 3; spoil := ends(w) end;",
    "procedure shift(var w: array of integer); var z: integer; begin for z := 1 to high(w) do w[z - 1] := w[z] end;",
    "procedure mirror(var w: array[lo..hi: integer] of integer); begin w[lo] := -w[hi] end;",
];

impl Generator {
    pub(super) fn has_extensions(&self) -> bool {
        self.features.extensions && !self.features.book_style
    }

    pub(super) fn extension(&mut self) {
        let (target, small) = (self.place(Type::Small, 1), self.value(Type::Small, 1));
        let (list, vector) = (self.pick(&[Type::Vector, Type::Row]), self.place(Type::Vector, 1));
        let list = self.place(list, 1);
        let statement = match self.rng.u32(..11) {
            0 => format!("long := (long * 31 + 40000000 + ({small})) mod 1000000007; writeln(long);"),
            1 => format!("huge := huge mod 999999937 * long - ({small}); {target} := huge mod 1000;"),
            2 => "for tick := long to long + 2 do huge := huge div 3 + tick * long; writeln(huge);".to_owned(),
            3 => format!("{target} := {}({list});", self.pick(&["ends", "spoil"])),
            4 => format!("{target} := ends([7, {small}]);"),
            5 => format!("{}({list});", self.pick(&["shift", "mirror"])),
            6 => format!("chosen := @{}; {target} := chosen({small});", self.pick(&["halve", "negate"])),
            7 => format!("alias := @{target}; alias^ := (alias^ + 17) mod 1000;"),
            8 => format!("for each in {list} do long := (long + each * each) mod 1000000007;"),
            9 => format!("fillchar({vector}, sizeof(vector), {});", self.pick(&[0, 255])),
            _ => format!("move({vector}, {}, sizeof(vector));", self.place(Type::Vector, 1)),
        };
        self.cost += 8 * self.scope.iterations;
        self.line(statement);
    }
}
