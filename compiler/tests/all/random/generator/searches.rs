//! Searches, state machines and sweeps between variable limits: what versions of blocks and of loops are made for.

use super::{Generator, KEEP, Type, Variable};

/// Routines short enough to be inlined, whose VAR parameters are often given a part of something.
pub(super) const DECLARATIONS: [&str; 2] = [
    "function agree(var a, b: vector; n: integer): integer; var j: integer; \
     begin j := 0; while (j <= n) and (a[j] = b[j]) do j := j + 1; if j > n then agree := -1 else agree := j end;",
    "procedure shuffle(var a, b: vector; i, j: integer); begin a[i] := b[j]; b[i] := a[j]; a[j] := halve(b[i]) end;",
];

impl Generator {
    /// A loop that gives its state nothing but constants, unless a statement in it happens to do more.
    pub(super) fn state_machine(&mut self, counter: &str, depth: u32) {
        let (state, vector) = (self.pick_plain(Type::Small), self.place(Type::Vector, 0));
        let states = self.rng.u32(2..7);
        if self.chance(80) {
            let first = self.rng.u32(..states);
            self.line(format!("{state} := {first};"));
        }
        self.compound(&format!("for {counter} := 0 to 7 do"), |this| {
            this.enter(counter, (0, 7), true, true);
            this.line(format!("case {state} of"));
            for own in 0..states {
                this.compound(&format!("{own}:"), |this| {
                    if this.chance(30) {
                        this.statement(depth.min(1));
                    }
                    let [next, other, divisor] = [states + 1, states, 3].map(|limit| this.rng.u32(..limit));
                    let otherwise = if this.chance(40) { format!(" else {state} := {other}") } else { String::new() };
                    this.line(format!(
                        "if {vector}[{counter}] mod {} = 0 then {state} := {next}{otherwise};",
                        divisor + 2
                    ));
                    let statement = this.print(&own.to_string(), Type::Small);
                    this.line(statement);
                });
            }
            this.line("end;");
        });
    }

    /// Subscripts that are the counter with something added or taken away, and that may slip out of their bounds.
    pub(super) fn sweep(&mut self, counter: &str) {
        let Some(shift) = self.scope.counters.pop() else { return self.assignment() };
        let slip = i64::from(self.features.breaks_bounds && self.chance(30));
        let [amount, low, high] =
            [(0, 2), (2 - slip, 4), (2, 5 + slip)].map(|range| self.integer(1).reduced(range).text);
        self.line(format!("{shift} := {amount}; {KEEP}"));
        let bounds = if self.chance(30) { format!("{high} downto {low}") } else { format!("{low} to {high}") };
        self.compound(&format!("for {counter} := {bounds} do"), |this| {
            this.enter(counter, (2 - slip, 5 + slip), true, true);
            this.scope.variables.push(Variable { name: shift.clone(), ty: Type::Counter((0, 2)) });
            let subscripts = ["@", "@ + 2", "@ - 2", "7 - @", "@ + $", "@ - $", "5 - @ + $", "$ + 5"];
            for _ in 0..this.rng.u32(1..=3) {
                let [target, source] = [(); 2].map(|()| {
                    let subscript = this.pick(&subscripts).replace('@', counter).replace('$', &shift);
                    format!("{}[{subscript}]", this.place(Type::Vector, 0))
                });
                let test = if this.chance(30) { format!("if {source} > {target} then ") } else { String::new() };
                this.line(format!("{test}{target} := {source};"));
            }
            if this.chance(40) {
                this.statement(0);
            }
        });
        self.scope.counters.push(shift);
    }

    pub(super) fn use_parts(&mut self) {
        let [a, b] = [(); 2].map(|()| self.place(Type::Vector, 1));
        let [i, j] = [(); 2].map(|()| self.subscript((0, 7), 0));
        let target = self.pick_plain(Type::Small);
        let statement = match self.chance(50) {
            true => format!("{target} := agree({a}, {b}, {i});"),
            false => format!("shuffle({a}, {b}, {i}, {j});"),
        };
        self.line(statement);
    }

    /// A difference that only a comparison of its operands keeps in range, or very nearly.
    pub(super) fn use_difference(&mut self) {
        let [a, b, target] = [(); 3].map(|()| self.pick_plain(Type::Small));
        let (vector, step) = (self.pick_plain(Type::Vector), i64::from(self.features.breaks_bounds && self.chance(30)));
        let (relation, least) = self.pick(&[(">", 1), (">=", 0), ("=", 0)]);
        let test = format!("({a} {relation} {b}) and ({a} - {b} < 8)");
        self.line(format!("if {test} then {target} := {vector}[{a} - {b} - {}];", least + step));
    }
}
