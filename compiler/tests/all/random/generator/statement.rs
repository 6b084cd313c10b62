//! Statements other than loops.

use super::expression::Integer;
use super::expression::member;
use super::{ANY, Generator, KEEP, SMALL, Type, Variable};

impl Generator {
    pub(super) fn statements(&mut self, depth: u32) {
        (0..self.pick(&[1, 1, 1, 2, 2, 4])).for_each(|_| self.statement(depth));
    }

    /// A statement with others inside it to at most this depth.
    pub(super) fn statement(&mut self, depth: u32) {
        self.cost += self.scope.iterations;
        let may_loop = !self.scope.counters.is_empty() && self.scope.iterations < 40;
        match self.rng.u32(if depth == 0 { 0..50 } else { 0..100 }) {
            0..5 => self.print_something(),
            5..11 => self.call_statement(),
            11..15 => self.accumulate(),
            15..17 => self.guarded(),
            17..20 => self.leave(),
            20 if self.features.extremes => self.probe(),
            21 if self.features.pointers => self.allocate(),
            22 => self.exchange(),
            39 => self.long_case(),
            41 | 42 => self.test_again(),
            43 => self.rework_elements(),
            44 | 45 => self.use_parts(),
            46 => self.use_difference(),
            47 | 48 if self.features.sets_and_strings => self.change_member(),
            37 | 38 | 49 if !self.features.book_style => self.use_tables(),
            40 => {
                let [target, a, b] = [1, 0, 0].map(|depth| self.place(Type::Small, depth));
                self.line(format!("{target} := gcd({a}, {b});"));
            }
            23..31 if self.has_extensions() => self.extension(),
            31..39 if self.has_files() => self.file_statement(),
            50..62 => self.if_statement(depth - 1),
            62..65 => self.case_statement(depth - 1),
            65..68 if self.features.records || self.features.pointers => self.with_statement(depth - 1),
            68..70 if self.features.gotos => self.skip(depth - 1),
            70.. if may_loop => self.loop_statement(depth - 1),
            _ => self.assignment(),
        }
    }

    pub(super) fn compound(&mut self, heading: &str, inside: impl FnOnce(&mut Self)) {
        self.line(format!("{heading} begin"));
        self.nested(inside);
        self.line("end;");
    }

    pub(super) fn assignment(&mut self) {
        // A deep expression needs more registers than there are.
        let (ty, depth) = (self.some_type(), self.pick(&[0, 1, 1, 2, 2, 2, 3, 4]));
        let ty = self.dimensions(ty).filter(|_| self.chance(80)).map_or(ty, |(_, element)| element);
        let (place, value) = (self.place(ty, 2), self.value(ty, depth));
        self.line(format!("{place} := {value};"));
    }

    /// Adds to a variable without reducing it, which may make it an induction variable.
    fn accumulate(&mut self) {
        let (sum, term) = (self.place(Type::Large, 0), self.integer(1).reduced(SMALL).text);
        let (operator, term) =
            (self.pick(&['+', '-']), if self.chance(40) { self.constant(Type::Digit) } else { term });
        let guard = if self.features.extremes {
            format!("if ({sum} < 8000000) and ({sum} > -8000000) then ")
        } else {
            String::new()
        };
        self.line(format!("{guard}{sum} := {sum} {operator} {term};"));
    }

    fn change_member(&mut self) {
        let (set, member) = (self.place(Type::Set, 0), member(self.integer(1).reduced((0, 7)).text));
        let operator = self.pick(&['+', '-']);
        self.line(format!("{set} := {set} {operator} [{member}];"));
    }

    fn exchange(&mut self) {
        let [a, b, spare] = [1, 1, 0].map(|depth| self.place(Type::Small, depth));
        self.line(format!("{spare} := {a}; {a} := {b}; {b} := {spare};"));
    }

    /// What a test or an assignment has shown of a place may no longer hold after another statement.
    fn test_again(&mut self) {
        let (place, bound) = (self.place(Type::Small, 0), self.constant(Type::Digit));
        let test = format!("{place} {} {bound}", self.pick(&["<", ">", "=", "<>"]));
        let sets = self.chance(40);
        self.compound(&if sets { String::new() } else { format!("if {test} then") }, |this| {
            if sets {
                this.line(format!("{place} := {bound};"));
            }
            this.statement(0);
            let statement = this.print(&test, Type::Boolean);
            this.line(statement);
        });
    }

    /// Two elements of one array, which may be the same.
    fn rework_elements(&mut self) {
        let (vector, spare) = (self.pick_plain(Type::Vector), self.pick_plain(Type::Small));
        let [a, b] = [(); 2].map(|()| format!("{vector}[{}]", self.subscript((0, 7), 0)));
        let statement = match self.rng.u32(..4) {
            0 => format!("{spare} := {a}; {a} := {b}; {b} := {spare};"),
            1 => format!("{a} := ({a} - {b} * 3) mod 1000; {spare} := {b};"),
            2 => format!("{a} := abs({b}) mod 8 + 1; if ({b} > 0) and ({b} < 9) then {spare} := {vector}[{b} - 1];"),
            _ => {
                let flag = self.place(Type::Boolean, 0);
                format!("{flag} := {a} < {b}; if {flag} then {a} := {b};")
            }
        };
        self.line(statement);
    }

    /// The statement that prints a scalar.
    pub(super) fn print(&mut self, value: &str, ty: Type) -> String {
        let book = self.features.book_style;
        let items = match ty {
            Type::Set => {
                let [a, b, c, d] = [1, 3, 5, 7].map(member);
                format!("ord({a} in {value}) + 2 * ord({b} in {value}) + 4 * ord([{c}, {d}] <= {value})")
            }
            Type::Real if book => format!("ord({value} < 3)"),
            Type::Real => format!("{value}:0:4"),
            Type::String if book => format!("length({value})"),
            Type::Boolean | Type::Char => format!("ord({value})"),
            _ => value.to_owned(),
        };
        format!("{}({items});", if book { "write" } else { "writeln" })
    }

    fn print_something(&mut self) {
        let ty = self.pick(&[Type::Large, Type::Large, Type::Large, Type::Boolean]);
        let value = self.value(ty, 2);
        let statement = self.print(&value, ty);
        self.line(statement);
    }

    /// Arithmetic near the ends of the integers, whose overflow must be reported at every level.
    fn probe(&mut self) {
        let (large, small) = (self.place(Type::Large, 0), self.place(Type::Small, 0));
        let (large, extreme) = (Integer { text: large, range: ANY }, self.extreme());
        let sum = self.pick(&[large, extreme]).with(self.pick(&['+', '-']), &Integer { text: small, range: SMALL });
        let statement = self.print(&sum.text, Type::Large);
        self.line(statement);
    }

    /// Something that is safe only because of a test, so it may be neither moved nor left unchecked.
    fn guarded(&mut self) {
        let (value, target) = (self.pick_plain(Type::Small), self.place(Type::Small, 0));
        let (low, high) = (self.row.0 - i64::from(self.slips()), self.row.1 + i64::from(self.slips()));
        let row = self.pick_plain(Type::Row);
        let statement = match self.rng.u32(..6) {
            0 => format!("if {value} <> 0 then {target} := 999 div {value};"),
            1 => format!("if ({value} >= {low}) and ({value} <= {high}) then {target} := {row}[{value}];"),
            2 => format!("if ({value} > {}) and ({} > {value}) then {row}[{value}] := {target};", low - 1, high + 1),
            3 => format!("if ({value} < {low}) or ({value} > {high}) or ({row}[{value}] > 9) then {target} := 7;"),
            4 if self.features.reals => {
                let real = self.pick_plain(Type::Real);
                format!("if abs({real}) < 900 then {target} := {}({real});", self.pick(&["trunc", "round"]))
            }
            _ => format!("if {value} < 990 then inc({value}, 3) else dec({value});"),
        };
        self.line(statement);
    }

    pub(super) fn pick_plain(&mut self, ty: Type) -> String {
        let variables: Vec<_> = self.scope.variables.iter().filter(|variable| variable.ty == ty).cloned().collect();
        self.pick_recent(variables).expect("the program has a variable of each type").name
    }

    fn allocate(&mut self) {
        let (link, old) = (self.place(Type::Link, 1), self.place(Type::Link, 1));
        let then = if self.chance(50) { format!("{link} := spare") } else { "dispose(spare)".to_owned() };
        self.line(format!("new(spare); spare^ := {old}^; {then};"));
    }

    fn call_statement(&mut self) {
        let open = self.scope.routines.iter().filter(|routine| routine.cost.is_none()).cloned().collect::<Vec<_>>();
        if let Some(routine) = self.pick_recent(open).filter(|_| self.chance(25)) {
            return self.compound("if fuel > 0 then", |this| {
                this.line(format!("fuel := fuel - 1; {KEEP}"));
                let call = this.call(&routine, None);
                this.use_call(&call, routine.result);
            });
        }
        let Some(routine) = self.pick_recent(self.affordable()) else { return self.assignment() };
        let call = self.call(&routine, None);
        self.use_call(&call, routine.result);
    }

    pub(super) fn use_call(&mut self, call: &str, result: Option<Type>) {
        let target = result.map(|ty| self.place(ty, 1) + " := ");
        self.line(format!("{}{call};", target.unwrap_or_default()));
    }

    /// BREAK, CONTINUE, EXIT, or a GOTO that may leave loops and routines.
    fn leave(&mut self) {
        let label = self.pick_recent(self.scope.labels.clone());
        let in_routine = self.scope.routines.iter().any(|routine| routine.cost.is_none());
        let (guard, jump) = match (self.rng.u32(..5), label) {
            (0 | 1, Some(label)) => ("(fuel > 0) and ", format!("begin fuel := fuel - 1; goto {label} end")),
            (0..3, _) if self.scope.may_break => ("", "break".to_owned()),
            (3, _) if self.scope.may_continue => ("", "continue".to_owned()),
            _ if in_routine => ("", "exit".to_owned()),
            _ => return self.assignment(),
        };
        let condition = self.condition(1);
        self.line(format!("if {guard}{condition} then {jump};"));
    }

    fn skip(&mut self, depth: u32) {
        let (label, condition) = (self.label(), self.condition(1));
        self.line(format!("if {condition} then goto {label};"));
        self.statements(depth);
        self.line(format!("{label}: ; {KEEP}"));
    }

    fn if_statement(&mut self, depth: u32) {
        let condition = self.condition(2);
        self.line(format!("if {condition} then begin"));
        self.nested(|this| this.statements(depth));
        if self.chance(50) {
            self.line("end else begin");
            self.nested(|this| this.statements(depth));
        }
        self.line("end;");
    }

    fn case_statement(&mut self, depth: u32) {
        let selector = self.integer(1).reduced((-9, 9)).text;
        self.line(format!("case {selector} of"));
        self.nested(|this| {
            let mut next = this.rng.i64(-6..=1);
            for _ in 0..this.pick(&[1, 2, 3, 7]) {
                let (labels, count) = this.pick(&[
                    (format!("{next}"), 1),
                    (format!("{next}..{}", next + 2), 3),
                    (format!("{next}, {}", next + 2), 3),
                ]);
                next += count + this.rng.i64(0..2);
                this.compound(&format!("{labels}:"), |this| this.statement(depth.min(1)));
            }
            if this.chance(50) {
                this.compound("else", |this| this.statement(0));
            }
        });
        self.line("end;");
    }

    /// The record stays the same even if the body changes what chose it.
    fn with_statement(&mut self, depth: u32) {
        let on_heap = self.features.pointers && (!self.features.records || self.chance(50));
        let record = if on_heap { self.place(Type::Link, 1) + "^" } else { self.place(Type::Record, 2) };
        self.compound(&format!("with {record} do"), |this| {
            let fields = [("v", Type::Vector), ("x", Type::Small), ("y", Type::Small)];
            this.scope.variables.extend(fields.map(|(name, ty)| Variable { name: name.to_owned(), ty }));
            this.statements(depth);
        });
    }
}
