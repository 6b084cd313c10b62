//! Loops, in the shapes that invite strength reduction, unrolling, jamming and the moving of invariants.

use super::expression::Integer;
use super::{Generator, KEEP, MAXINT, Range, SMALL, Type, Variable};

impl Generator {
    pub(super) fn loop_statement(&mut self, depth: u32) {
        let counter = self.scope.counters.pop().expect("the caller has looked");
        match self.rng.u32(..34) {
            31.. if let Some(inner) = self.scope.counters.last().cloned() => self.pairs(&counter, &inner),
            27.. => self.sweep(&counter),
            24.. => self.state_machine(&counter, depth),
            20.. => self.walk(&counter, depth),
            0..4 => self.adjacent_loops(&counter, depth),
            4..8 => self.stepping_loop(&counter, depth),
            8 | 9 if self.features.gotos => self.goto_loop(&counter, depth),
            10 if let Some(shared) = self.scope.shared_counter.take() => {
                self.for_loop(&shared, depth);
                self.line(format!("{shared} := 1; {KEEP}"));
                self.scope.shared_counter = Some(shared);
            }
            _ => self.for_loop(&counter, depth),
        }
        self.scope.counters.push(counter);
    }

    /// The values that a counter may take: often just those of a subscript.
    fn span(&mut self) -> Range {
        let (low, length) = (self.rng.i64(-3..=5), self.pick(&[0, 1, 2, 3, 4, 5, 6, 8, 12, 19]));
        if self.features.extremes && !self.features.book_style && self.chance(15) {
            return self.pick(&[(MAXINT - length, MAXINT), (-MAXINT - 1, -MAXINT - 1 + length), (4090, 4090 + length)]);
        }
        self.pick(&[
            (0, 7),
            (1, 7),
            (0, 6),
            self.row,
            (1, 4),
            (1, 3),
            (-1, 2),
            (low, low + length),
            (low, low + length),
        ])
    }

    /// One end of a span, or an expression for some value within it, which may leave the loop with no iterations.
    fn bound(&mut self, end: i64, span: Range) -> String {
        match self.rng.u32(..10) {
            0..3 if span.0.abs() < 5000 && span.0 < span.1 => self.integer(1).reduced(span).text,
            _ => Integer::constant(end).text,
        }
    }

    fn for_heading(&mut self, counter: &str) -> (String, Range) {
        let (low, high, span) = if self.chance(10) {
            let middle = self.pick_plain(Type::Digit);
            (format!("{middle} - 1"), format!("{middle} + 1"), (-1, 8))
        } else {
            let span = self.span();
            (self.bound(span.0, span), self.bound(span.1, span), span)
        };
        let bounds = if self.chance(30) { format!("{high} downto {low}") } else { format!("{low} to {high}") };
        (format!("for {counter} := {bounds} do"), span)
    }

    /// Makes the counter readable in the body that is being made.
    pub(super) fn enter(&mut self, counter: &str, span: Range, may_break: bool, may_continue: bool) {
        self.scope.variables.push(Variable { name: counter.to_owned(), ty: Type::Counter(span) });
        self.scope.iterations *= (span.1 - span.0 + 1) as u32;
        (self.scope.may_break, self.scope.may_continue) = (may_break, may_continue);
    }

    fn for_loop(&mut self, counter: &str, depth: u32) {
        let (heading, span) = self.for_heading(counter);
        self.compound(&heading, |this| {
            this.enter(counter, span, true, true);
            this.statements(depth);
        });
        if !self.features.book_style && self.chance(15) {
            self.line(format!("writeln({counter});"));
        }
    }

    /// Loops with one heading, whose bodies often use the same arrays at nearby subscripts.
    fn adjacent_loops(&mut self, counter: &str, depth: u32) {
        let (heading, span) = self.for_heading(counter);
        for _ in 0..self.rng.u32(2..=3) {
            self.compound(&heading, |this| {
                this.enter(counter, span, true, true);
                if this.chance(25) {
                    return this.statements(depth.min(1));
                }
                let [target, source] =
                    [(); 2].map(|()| format!("{}[{}]", this.place(Type::Vector, 0), this.subscript((0, 7), 0)));
                let source = Integer { text: source, range: SMALL }.with('+', &this.integer(0).reduced(SMALL));
                this.line(format!("{target} := {};", source.reduced(SMALL).text));
                this.cost += this.scope.iterations;
            });
        }
    }

    /// Two loops over pairs of elements, of which one stays in place in the inner loop, and may be the other.
    fn pairs(&mut self, outer: &str, inner: &str) {
        let [v, w, spare] = [Type::Vector, Type::Vector, Type::Small].map(|ty| self.pick_plain(ty));
        let (steady, moving) = (format!("{v}[{outer}]"), format!("{w}[{inner}]"));
        let bounds = self.pick(&["0 to 7", "I to 7", "I + 1 to 7", "0 to I", "0 to I - 1", "7 downto I + 1"]);
        let (before, body) = match self.rng.u32(..5) {
            0 => (String::new(), format!("{steady} := ({steady} + {moving}) mod 1000")),
            1 => (String::new(), format!("{moving} := ({moving} - {steady} * 3) mod 1000")),
            2 => (String::new(), format!("if {moving} > 0 then {steady} := {steady} div 2 else {moving} := {steady}")),
            3 => {
                let exchange = format!("{spare} := {steady}; {steady} := {moving}; {moving} := {spare}");
                (String::new(), format!("if {moving} < {steady} then begin {exchange} end"))
            }
            _ => (format!("{spare} := {outer}; "), format!("if {moving} < {v}[{spare}] then {spare} := {inner}")),
        };
        let bounds = bounds.replace('I', outer);
        self.line(format!("for {outer} := 0 to 7 do begin {before}for {inner} := {bounds} do {body} end;"));
        self.cost += 64 * self.scope.iterations;
    }

    /// A WHILE or a REPEAT that counts by some step in either direction, and uses its counter afterwards.
    fn stepping_loop(&mut self, counter: &str, depth: u32) {
        let (low, step) = (self.rng.i64(-2..=3), self.pick(&[1, 1, 1, 2, 3]));
        let span = (low, low + self.rng.i64(1..=9));
        let (first, last, sign, relations) = match self.chance(35) {
            true => (span.1, span.0, '-', [">", ">="]),
            false => (span.0, span.1, '+', ["<", "<="]),
        };
        let (first, last) = (self.bound(first, span), self.bound(last, span));
        let mut test = format!("({counter} {} {last})", self.pick(&relations));
        if self.chance(20) {
            test = format!("{test} and {}", self.condition(0));
        }
        let (repeats, steps_first) = (self.chance(35), self.chance(25));
        let stepping = format!("{counter} := {counter} {sign} {step}; {KEEP}");
        self.line(format!("{counter} := {first}; {KEEP}"));
        self.line(if repeats { "repeat".to_owned() } else { format!("while {test} do begin") });
        self.nested(|this| {
            if steps_first {
                this.line(&stepping);
                this.enter(counter, (span.0 - step, span.1 + step), true, true);
                this.statements(depth);
            } else {
                this.enter(counter, span, true, false);
                this.statements(depth);
                this.line(&stepping);
            }
        });
        self.line(if repeats { format!("until not ({test});") } else { "end;".to_owned() });
        if self.chance(40) {
            let target = self.place(Type::Small, 1);
            self.line(format!("{target} := {counter};"));
        }
    }

    /// A loop of GOTOs. With a second way in, it is no natural loop.
    fn goto_loop(&mut self, counter: &str, depth: u32) {
        let (top, middle, last) = (self.label(), self.label(), self.rng.i64(1..=7));
        self.line(format!("{counter} := 0; {KEEP}"));
        if self.chance(60) {
            let condition = self.condition(1);
            self.line(format!("if {condition} then goto {middle};"));
        }
        for label in [top, middle] {
            self.line(format!("{label}: ; {KEEP}"));
            self.compound("", |this| {
                this.enter(counter, (0, last), this.scope.may_break, this.scope.may_continue);
                this.statement(depth);
            });
        }
        self.line(format!("{counter} := {counter} + 1; if {counter} <= {last} then goto {top};"));
    }
}
