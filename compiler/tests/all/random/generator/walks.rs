//! Subscripts that wander, flags that end loops, and long CASEs: what scaling, threading and jump tables work on.

use super::{Generator, KEEP, Type, Variable};

impl Generator {
    /// A loop in which one or two cursors move about the subscripts of a vector, by steps that the data choose.
    pub(super) fn walk(&mut self, first: &str, depth: u32) {
        let second = self.scope.counters.pop();
        let cursors: Vec<String> = [first.to_owned()].into_iter().chain(second.clone()).collect();
        for cursor in &cursors {
            let start = self.integer(1).reduced((0, 7)).text;
            self.line(format!("{cursor} := {start}; {KEEP}"));
        }
        let test = cursors.iter().map(|cursor| format!(" and ({cursor} >= 0) and ({cursor} <= 7)")).collect::<String>();
        let test = if self.chance(50) {
            format!("not done and (fuel > 0){test}")
        } else {
            format!("(fuel > 0){test} and not done")
        };
        self.line(format!("done := false; {KEEP}"));
        self.compound(&format!("while {test} do"), |this| {
            this.line(format!("fuel := fuel - 1; {KEEP}"));
            this.scope
                .variables
                .extend(cursors.iter().map(|it| Variable { name: it.clone(), ty: Type::Counter((0, 7)) }));
            (this.scope.may_break, this.scope.may_continue) = (true, true);
            this.scope.iterations *= 4;
            for _ in 0..this.rng.u32(1..=3) {
                let [target, source] = [(); 2].map(|()| this.element(&cursors));
                this.line(format!("{target} := {source};"));
            }
            if this.chance(30) {
                this.statement(depth.min(1));
            }
            let [left, right] = [(); 2].map(|()| this.element(&cursors));
            let relation = this.pick(&["<", "<=", "=", "<>"]);
            let [then, otherwise] = [(); 2].map(|()| this.stride(&cursors));
            this.line(format!("if {left} {relation} {right} then {then} else {otherwise};"));
        });
        for cursor in &cursors {
            if self.chance(50) {
                let statement = self.print(cursor, Type::Large);
                self.line(statement);
            }
        }
        self.scope.counters.extend(second);
    }

    fn element(&mut self, cursors: &[String]) -> String {
        let (vector, cursor) = (self.place(Type::Vector, 0), self.pick(cursors));
        if self.chance(20) { format!("pairs[{cursor}, 1]") } else { format!("{vector}[{cursor}]") }
    }

    /// A move of a cursor, which may take it so far that a multiple of it would wrap.
    fn stride(&mut self, cursors: &[String]) -> String {
        let [cursor, other] = [(); 2].map(|()| self.pick(cursors));
        match self.rng.u32(..12) {
            0..3 => format!("{cursor} := {cursor} + {}", self.rng.u32(1..=2)),
            3..5 => format!("{cursor} := {cursor} - 1"),
            5 => format!("{cursor} := 2 * {other} + 1"),
            6 => format!("{cursor} := {}", self.element(cursors)),
            7 => format!("{cursor} := {cursor} + {}", self.pick(&[2_796_203, 4_194_304, 5_592_406, 8_388_600])),
            8 => format!("begin if {cursor} < {other} then {cursor} := {other} else {cursor} := {cursor} + 3 end"),
            _ => "done := true".to_owned(),
        }
    }

    /// A CASE with enough labels for a jump table, on a selector that may or may not be known to lie among them.
    pub(super) fn long_case(&mut self) {
        let (low, count) = (self.pick(&[0, 0, 1, -3, 97]), self.pick(&[8, 12, 24]));
        let selector = self.integer(1).text;
        let selector = match self.rng.u32(..3) {
            0 => format!("({selector}) and {}", count - 1),
            1 => format!("({selector}) mod {} + {low}", count + 2),
            _ => format!("abs(({selector}) mod {count}) + {low}"),
        };
        self.line(format!("case {selector} of"));
        self.nested(|this| {
            for label in low..low + count {
                if this.chance(90) {
                    let target = this.place(Type::Small, 0);
                    this.line(format!("{label}: {target} := {label};"));
                }
            }
            this.compound(&format!("{}:", low + count), |this| this.statement(0));
        });
        self.line("end;");
    }
}
