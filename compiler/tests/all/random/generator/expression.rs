//! Places, values and calls. Every operation is in parentheses, so any text here can stand for any other of its type.

use super::{ANY, DEPTH, Features, Generator, MAXINT, PASSED_COST, Parameter, Range, Routine, SMALL, Type, Variable};

/// How many statements the calls at one place may execute in all.
const CALL_BUDGET: u32 = 500;

/// An integer expression, and a range that its value is sure to lie in.
#[derive(Clone)]
pub(super) struct Integer {
    pub(super) text: String,
    pub(super) range: Range,
}

impl Integer {
    pub(super) fn constant(value: i64) -> Self {
        Self { text: if value < 0 { format!("({value})") } else { value.to_string() }, range: (value, value) }
    }

    fn magnitude(&self) -> i64 {
        self.range.0.abs().max(self.range.1.abs())
    }

    fn is_within(&self, (low, high): Range) -> bool {
        low <= self.range.0 && self.range.1 <= high
    }

    /// `+`, `-` or `*`, with the range of the true result.
    pub(super) fn with(&self, operator: char, other: &Self) -> Self {
        let ((a, b), (c, d)) = (self.range, other.range);
        let ends = match operator {
            '+' => [a + c, a + c, b + d, b + d],
            '-' => [a - d, a - d, b - c, b - c],
            _ => [a * c, a * d, b * c, b * d],
        };
        let range = (ends.into_iter().fold(i64::MAX, i64::min), ends.into_iter().fold(i64::MIN, i64::max));
        Self { text: format!("({} {operator} {})", self.text, other.text), range }
    }

    pub(super) fn plus(self, constant: i64) -> Self {
        match constant {
            0 => self,
            1.. => self.with('+', &Self::constant(constant)),
            _ => self.with('-', &Self::constant(-constant)),
        }
    }

    /// The same expression, or one made from it that lies in the range.
    pub(super) fn reduced(self, (low, high): Range) -> Self {
        let Self { text, range } = &self;
        let count = high - low + 1;
        match () {
            () if self.is_within((low, high)) => self,
            () if low == -high => Self { text: format!("({text} mod {})", high + 1), range: (low, high) },
            () if range.0 >= 0 => Self { text: format!("({text} mod {count})"), range: (0, count - 1) }.plus(low),
            () if count.count_ones() == 1 => {
                Self { text: format!("({text} and {})", count - 1), range: (0, count - 1) }.plus(low)
            }
            () => Self { text: format!("abs({text} mod {count})"), range: (0, count - 1) }.plus(low),
        }
    }
}

impl Type {
    fn range(self) -> Range {
        match self {
            Self::Small => SMALL,
            Self::Digit => (0, 7),
            Self::Counter(range) => range,
            _ => ANY,
        }
    }
}

impl Generator {
    /// Whether to leave out what keeps a value within its bounds.
    pub(super) fn slips(&mut self) -> bool {
        self.features.breaks_bounds && self.chance(4)
    }

    fn holds(&self, whole: Type, part: Type) -> bool {
        whole == part
            || self.dimensions(whole).is_some_and(|(_, element)| self.holds(element, part))
            || whole.fields().iter().any(|&(_, field)| field != whole && self.holds(field, part))
    }

    /// A variable, or a part of one, that may be assigned. The program has one of each type that it uses.
    pub(super) fn place(&mut self, ty: Type, depth: u32) -> String {
        let used = self.scope.places.iter().filter(|place| place.ty == ty).cloned().collect::<Vec<_>>();
        if let Some(place) = self.pick_recent(used).filter(|_| self.chance(30)) {
            return place.name;
        }
        let plain = depth == 0 || self.chance(35);
        let suits = |variable: &&Variable| if plain { variable.ty == ty } else { self.holds(variable.ty, ty) };
        let variables: Vec<_> = self.scope.variables.iter().filter(suits).cloned().collect();
        let Some(variable) = self.pick_recent(variables) else { return self.place(ty, 1) };
        let cost = self.cost;
        let name = self.part(variable, ty, depth.saturating_sub(1));
        if cost == self.cost {
            self.scope.places.push(Variable { name: name.clone(), ty });
        }
        name
    }

    fn part(&mut self, Variable { name, ty }: Variable, wanted: Type, depth: u32) -> String {
        if let Some((bounds, element)) = self.dimensions(ty).filter(|_| ty != wanted) {
            let subscripts: Vec<_> = bounds.into_iter().map(|bounds| self.subscript(bounds, depth)).collect();
            return self.part(
                Variable { name: format!("{name}[{}]", subscripts.join(", ")), ty: element },
                wanted,
                depth,
            );
        }
        let fields: Vec<_> = ty.fields().iter().filter(|(_, field)| self.holds(*field, wanted)).collect();
        if ty == wanted && (fields.is_empty() || self.chance(60)) {
            return name;
        }
        let &(field, ty) = self.pick(&fields);
        self.part(Variable { name: name + field, ty }, wanted, depth)
    }

    /// A subscript, where possible one that moves in step with a loop.
    pub(super) fn subscript(&mut self, (low, high): Range, depth: u32) -> String {
        let counter = self.counter().filter(|_| self.chance(80));
        let moving = counter.map(|counter| match self.rng.u32(..8) {
            0 => Integer::constant(0).with('-', &counter),
            1 => counter.with('*', &Integer::constant(2)),
            2 => self.counter().map_or(counter.clone(), |other| counter.with('+', &other)),
            _ => counter,
        });
        match moving.filter(|moving| moving.range.1 - moving.range.0 <= high - low && moving.magnitude() < MAXINT - 20)
        {
            Some(moving) if self.slips() => {
                moving.clone().plus(self.pick(&[low - moving.range.0 - 1, high - moving.range.1 + 1])).text
            }
            Some(moving) if moving.is_within((low, high)) && self.chance(70) => moving.text,
            Some(moving) => moving.clone().plus(self.rng.i64(low - moving.range.0..=high - moving.range.1)).text,
            None if self.chance(40) => self.rng.i64(low..=high).to_string(),
            None if self.slips() => self.place(Type::Small, 0),
            None => self.integer(depth.min(1)).reduced((low, high)).text,
        }
    }

    /// The counter of an open loop, or a depth of recursion.
    fn counter(&mut self) -> Option<Integer> {
        let counters =
            self.scope.variables.iter().filter(|variable| matches!(variable.ty, Type::Counter(range) if range != ANY));
        let counters: Vec<_> =
            counters.map(|counter| Integer { text: counter.name.clone(), range: counter.ty.range() }).collect();
        self.pick_recent(counters)
    }

    pub(super) fn constant(&mut self, ty: Type) -> String {
        match ty {
            Type::Boolean => self.rng.bool().to_string(),
            Type::Char => format!("'{}'", self.rng.lowercase()),
            Type::Real => self.pick(&["0.0", "1.0", "0.1", "2.5", "(-0.75)", "3.0", "1e-3", "12345.678"]).to_owned(),
            Type::Set => {
                let [a, b, c, d] = [1, 3, 4, 7].map(member);
                self.pick(&["[]".to_owned(), format!("[{a}, {b}]"), format!("[{a}..{d}]"), format!("[{b}..{c}, {d}]")])
            }
            Type::String => self.pick(&["''", "'ab'", "'pascal'"]).to_owned(),
            Type::Large if self.features.extremes => self.extreme().text,
            Type::Digit => self.rng.i64(0..=7).to_string(),
            _ => self.number().text,
        }
    }

    fn number(&mut self) -> Integer {
        let any = self.rng.i64(-12..=99);
        Integer::constant(self.pick(&[0, 1, 1, 2, 2, 3, 4, 5, 8, -1, any, any]))
    }

    /// A number at the edge of a word, or of an instruction's address field.
    pub(super) fn extreme(&mut self) -> Integer {
        let edge = self.pick(&[MAXINT, MAXINT, MAXINT / 2 + 2, 1 << 20, 4097, 2049]) - self.rng.i64(0..=2);
        Integer::constant(if self.chance(35) { -edge } else { edge })
    }

    /// An expression that may be assigned to a place of this type.
    pub(super) fn value(&mut self, ty: Type, depth: u32) -> String {
        match ty {
            Type::Digit if self.slips() => self.place(Type::Small, 1),
            Type::Small | Type::Large | Type::Digit | Type::Counter(_) => self.integer(depth).reduced(ty.range()).text,
            Type::Boolean => self.condition(depth),
            Type::Real => self.real(depth),
            Type::Link if self.slips() => "nil".to_owned(),
            _ if let Some(call) = self.function_call(ty, depth, 25) => call,
            Type::Char if self.chance(50) => format!("chr({})", self.integer(depth).reduced((65, 80)).text),
            Type::Set if depth > 0 && self.chance(60) => {
                let (set, operator) = (self.value(ty, depth - 1), self.pick(&['+', '-', '*']));
                let listed = format!("[{}, {}]", member(self.integer(1).reduced((0, 7)).text), member(5));
                format!("({set} {operator} {})", if self.chance(50) { listed } else { self.value(ty, depth - 1) })
            }
            Type::String if self.chance(50) => format!("copy({} + {}, 2, 9)", self.place(ty, 0), self.constant(ty)),
            Type::Char | Type::Set | Type::String if self.chance(30) => self.constant(ty),
            _ => self.place(ty, depth),
        }
    }

    pub(super) fn integer(&mut self, depth: u32) -> Integer {
        if let Some(again) = self.pick_recent(self.scope.expressions.clone()).filter(|_| self.chance(14)) {
            return again;
        }
        if depth == 0 || self.chance(15) {
            return self.operand(depth);
        }
        let cost = self.cost;
        let made = self.operation(depth - 1);
        let made = if made.is_within(ANY) { made } else { Integer { range: ANY, ..made } };
        if cost == self.cost && made.text.len() < 60 {
            self.scope.expressions.push(made.clone());
        }
        made
    }

    fn operand(&mut self, depth: u32) -> Integer {
        let ty = match self.rng.u32(..20) {
            0..4 => return self.number(),
            4..9 if let Some(counter) = self.counter() => return counter,
            9 if self.features.extremes => return self.extreme(),
            10 => Type::Large,
            11 => Type::Digit,
            12 if self.chance(40) => Type::Counter(ANY),
            _ => Type::Small,
        };
        Integer { text: self.place(ty, depth + 1), range: ty.range() }
    }

    fn operation(&mut self, depth: u32) -> Integer {
        if let Some(text) = self.function_call(Type::Small, depth + 1, 15) {
            return Integer { text, range: SMALL };
        }
        let left = self.integer(depth);
        let (text, most) = (&left.text, left.magnitude());
        let (text, range) = match self.rng.u32(..30) {
            0..3 => (format!("({text} div {})", self.divisor(depth)), (-most, most.min(MAXINT))),
            3..5 => (format!("({text} mod {})", self.divisor(depth)), (-most, most.min(MAXINT))),
            5 => (format!("({text} {} {})", self.pick(&["and", "or", "xor"]), self.integer(depth).text), ANY),
            6 if self.rng.bool() => (format!("({text} shr {})", self.integer(0).reduced((0, 23)).text), ANY),
            6 => (format!("({} shl {})", left.reduced(SMALL).text, self.integer(0).reduced((0, 13)).text), ANY),
            7 => (format!("(-{text})"), (-left.range.1, -left.range.0)),
            8 => (format!("abs({text})"), (0, most)),
            9 => (format!("sqr({})", left.reduced(SMALL).text), (0, 999 * 999)),
            10 => (format!("ord({})", self.condition(depth)), (0, 1)),
            11 if self.features.characters => (format!("ord({})", self.value(Type::Char, depth)), (0, 255)),
            12 if self.features.book_style => {
                (format!("({} ** {})", self.pick(&["2", "3", "(-2)"]), left.reduced((0, 7)).text), (-2187, 2187))
            }
            13 if self.features.sets_and_strings => (format!("length({})", self.place(Type::String, 0)), (0, 12)),
            _ => return self.arithmetic(left, depth),
        };
        Integer { text, range }
    }

    fn arithmetic(&mut self, left: Integer, depth: u32) -> Integer {
        let (operator, right) = (self.pick(&['+', '+', '-', '*']), self.integer(depth));
        let exact = left.with(operator, &right);
        if exact.is_within(ANY) || self.features.overflows && self.chance(25) && exact.range.0 != exact.range.1 {
            return exact;
        }
        let room = if operator == '*' { (-2895, 2895) } else { (-MAXINT / 2, MAXINT / 2) };
        left.reduced(room).with(operator, &right.reduced(room))
    }

    fn divisor(&mut self, depth: u32) -> String {
        match self.rng.u32(..10) {
            0 if self.features.overflows => self.place(Type::Small, 1),
            0..3 => format!("({} or 1)", self.integer(depth).text),
            _ => Integer::constant(self.pick(&[1, 2, 2, 3, 4, 7, 8, 10, 256, -2, -3, 4096])).text,
        }
    }

    pub(super) fn condition(&mut self, depth: u32) -> String {
        let (relation, inner) = (self.pick(&["=", "<>", "<", "<=", ">", ">="]), depth.saturating_sub(1));
        let Features { reals, pointers, characters, sets_and_strings, .. } = self.features;
        let compared = match self.rng.u32(..22) {
            0..4 if depth > 0 => {
                return format!("({} {} {})", self.condition(inner), self.pick(&["and", "or"]), self.condition(inner));
            }
            4 if depth > 0 => return format!("(not {})", self.condition(inner)),
            5 | 6 => {
                return self
                    .function_call(Type::Boolean, depth, 60)
                    .unwrap_or_else(|| self.place(Type::Boolean, depth));
            }
            7 => return format!("odd({})", self.integer(inner).text),
            8 => return format!("({} in [0, 2..5, 9, 20..40])", self.integer(inner).reduced((0, 63)).text),
            9 if sets_and_strings && self.chance(50) => {
                let relation = self.pick(&["=", "<>", "<=", ">="]);
                return format!("({} {relation} {})", self.place(Type::Set, 0), self.value(Type::Set, inner));
            }
            9 if sets_and_strings => {
                return format!("({} in {})", member(self.integer(0).reduced((0, 7)).text), self.place(Type::Set, 0));
            }
            10 if pointers => return format!("({} = {})", self.place(Type::Link, 1), self.place(Type::Link, 1)),
            11 | 12 if reals => Type::Real,
            13 if characters => Type::Char,
            14 if depth > 0 => Type::Boolean,
            _ => Type::Large,
        };
        format!("({} {relation} {})", self.value(compared, inner), self.value(compared, inner))
    }

    /// Nothing here multiplies two reals that vary, so values grow slowly.
    fn real(&mut self, depth: u32) -> String {
        let inner = depth.saturating_sub(1);
        match self.rng.u32(if depth == 0 { 0..5 } else { 0..14 }) {
            0 => self.constant(Type::Real),
            1 => format!("({} / 4)", self.integer(inner).text),
            2..5 => self.function_call(Type::Real, depth, 40).unwrap_or_else(|| self.place(Type::Real, depth)),
            5..9 => format!("({} {} {})", self.real(inner), self.pick(&['+', '-']), self.real(inner)),
            9 => format!("({} + {})", self.integer(inner).text, self.real(inner)),
            10 => format!("({} * {})", self.real(inner), self.constant(Type::Real)),
            11 => format!("({} / (abs({}) + 0.5))", self.real(inner), self.real(inner)),
            12 => format!("(-{})", self.real(inner)),
            _ => format!("sqrt(abs({}))", self.real(inner)),
        }
    }

    /// The routines whose cost is known and can be met here.
    pub(super) fn affordable(&self) -> Vec<Routine> {
        let suits = |routine: &&Routine| {
            routine.cost.is_some_and(|cost| cost.saturating_mul(self.scope.iterations) <= CALL_BUDGET)
        };
        self.scope.routines.iter().filter(suits).cloned().collect()
    }

    fn function_call(&mut self, ty: Type, depth: u32, percent: u32) -> Option<String> {
        if depth == 0 || self.scope.calls_open > 1 || !self.chance(percent) {
            return None;
        }
        let function = self.pick_recent(self.affordable().into_iter().filter(|routine| routine.result == Some(ty)))?;
        Some(self.call(&function, None))
    }

    /// A call. A recursive one says how much deeper it may go.
    pub(super) fn call(&mut self, routine: &Routine, deeper: Option<String>) -> String {
        self.cost += routine.cost.unwrap_or(1) * self.scope.iterations;
        self.scope.calls_open += 1;
        let arguments = routine.parameters.iter().map(|&parameter| match parameter {
            Parameter::Value(DEPTH) => deeper.clone().unwrap_or_else(|| self.value(DEPTH, 0)),
            Parameter::Value(ty) => self.value(ty, 1),
            Parameter::Var(ty) => self.place(ty, 1),
            Parameter::Function => self.function_argument(),
        });
        let call = format!("{}({})", routine.name, arguments.collect::<Vec<_>>().join(", "));
        self.scope.calls_open -= 1;
        call
    }

    fn function_argument(&mut self) -> String {
        let suits = |routine: &&Routine| {
            let is_cheap = routine.cost.is_some_and(|cost| cost <= PASSED_COST);
            is_cheap && routine.parameters == [Parameter::Value(Type::Small)] && routine.result == Some(Type::Small)
        };
        let names: Vec<_> = self.scope.routines.iter().filter(suits).map(|routine| routine.name.clone()).collect();
        self.pick_recent(names).unwrap_or_else(|| "halve".to_owned())
    }
}

/// The member of a set that a number from 0 to 7 stands for.
pub(super) fn member(number: impl std::fmt::Display) -> String {
    format!("member(spread * ({number}))")
}
