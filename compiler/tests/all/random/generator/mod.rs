//! Makes a valid Pascal program from a seed, out of the things that optimisers get wrong.
//!
//! A program does nothing undefined. Every variable is set before it is read; the generator knows a range for each
//! integer expression, and reduces it where a subscript or a result would not fit; loops are counted; and whatever
//! could go round for ever (a GOTO, a call of a surrounding routine) spends some of the program's `fuel`. Each program
//! uses only some of the features, so that each feature meets the others often in a small space.
//!
//! There is one statement on a line, so a fault's line tells which it was.

mod expression;
mod extensions;
mod files;
mod loops;
mod searches;
mod statement;
mod tables;
mod units;
mod walks;

use expression::Integer;
use fastrand::Rng;
pub(super) use units::unit_name;

/// Marks a line that gives a first value, without which the program would be undefined.
pub(super) const KEEP: &str = "{keep}";

const MAXINT: i64 = 8_388_607;

/// The least and the greatest value.
type Range = (i64, i64);

const ANY: Range = (-MAXINT - 1, MAXINT);
const SMALL: Range = (-999, 999);

pub(super) struct Generated {
    /// The program, after its unit if it has one.
    pub(super) source: String,
    pub(super) input: String,
    /// Whether it may break a bound or follow `nil`, which only checks make defined.
    pub(super) needs_checks: bool,
}

pub(super) fn generate(seed: u64) -> Generated {
    let mut rng = Rng::with_seed(seed);
    let mut some = |percent| rng.u32(..100) < percent;
    let features = Features {
        book_style: some(10),
        reals: some(25),
        records: some(45),
        pointers: some(35),
        characters: some(40),
        sets_and_strings: some(10),
        gotos: some(35),
        routine_parameters: some(25),
        extremes: some(40),
        overflows: some(15),
        breaks_bounds: some(15),
        extensions: seed % 4 == 3,
        files: seed % 5 == 1,
        unit: seed % 7 == 2,
    };
    let low = rng.i64(-6..=12);
    let mut generator = Generator { rng, features, row: (low, low + 11), ..Generator::default() };
    generator.program(seed);
    let input = (0..3).map(|_| format!("{}\n", generator.rng.i64(-20..=40))).collect();
    Generated { source: generator.lines.concat(), input, needs_checks: features.breaks_bounds }
}

#[derive(Clone, Copy, Default)]
struct Features {
    book_style: bool,
    reals: bool,
    records: bool,
    pointers: bool,
    characters: bool,
    sets_and_strings: bool,
    gotos: bool,
    routine_parameters: bool,
    /// Values near `maxint`.
    extremes: bool,
    overflows: bool,
    breaks_bounds: bool,
    /// Wide integers, array parameters, procedural values and addresses.
    extensions: bool,
    files: bool,
    /// Some of the variables and routines are in a unit.
    unit: bool,
}

/// The types that every program declares.
#[derive(Clone, Copy, PartialEq)]
enum Type {
    /// An integer that always stays [`SMALL`].
    Small,
    Large,
    Digit,
    Boolean,
    Char,
    Real,
    Set,
    String,
    Vector,
    Row,
    Grid,
    Cube,
    Flags,
    Letters,
    Reals,
    Record,
    Records,
    Link,
    /// An integer that may only be read, and its range.
    Counter(Range),
}

impl Type {
    fn name(self) -> &'static str {
        match self {
            Self::Small | Self::Large | Self::Counter(_) => "integer",
            Self::Digit => "digit",
            Self::Boolean => "boolean",
            Self::Char => "char",
            Self::Real => "real",
            Self::Set => "digits",
            Self::String => "phrase",
            Self::Vector => "vector",
            Self::Row => "row",
            Self::Grid => "grid",
            Self::Cube => "cube",
            Self::Flags => "flags",
            Self::Letters => "letters",
            Self::Reals => "reals",
            Self::Record => "item",
            Self::Records => "items",
            Self::Link => "link",
        }
    }

    fn fields(self) -> &'static [(&'static str, Type)] {
        match self {
            Self::Record => &[(".x", Self::Small), (".c", Self::Char), (".v", Self::Vector), (".y", Self::Small)],
            Self::Link => &[("^.x", Self::Small), ("^.y", Self::Small), ("^.next", Self::Link), ("^.v", Self::Vector)],
            _ => &[],
        }
    }
}

#[derive(Clone)]
struct Variable {
    name: String,
    ty: Type,
}

#[derive(Clone, Copy, PartialEq)]
enum Parameter {
    Value(Type),
    Var(Type),
    /// A function from one small integer to another.
    Function,
}

#[derive(Clone)]
struct Routine {
    name: String,
    parameters: Vec<Parameter>,
    result: Option<Type>,
    /// About how many statements a call executes; it is not known until the body has been made.
    cost: Option<u32>,
}

/// What may be named where the generator is.
#[derive(Clone, Default)]
struct Scope {
    variables: Vec<Variable>,
    routines: Vec<Routine>,
    /// The labels at the top level of this routine and of those around it.
    labels: Vec<u32>,
    /// Expressions and places that have been used, to use again.
    expressions: Vec<Integer>,
    places: Vec<Variable>,
    /// The counters that no open loop is using.
    counters: Vec<String>,
    /// A counter that inner routines read.
    shared_counter: Option<String>,
    /// How often the place is reached in one call of its routine.
    iterations: u32,
    /// How many calls the place is in the arguments of.
    calls_open: u32,
    may_break: bool,
    may_continue: bool,
}

#[derive(Default)]
struct Generator {
    rng: Rng,
    features: Features,
    /// The bounds of [`Type::Row`].
    row: Range,
    lines: Vec<String>,
    indent: usize,
    scope: Scope,
    /// The count of names and labels, which makes each new one different.
    names: u32,
    /// The labels that the current routine must declare.
    declared_labels: Vec<u32>,
    /// The cost of the current routine so far.
    cost: u32,
}

impl Generator {
    fn chance(&mut self, percent: u32) -> bool {
        self.rng.u32(..100) < percent
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())].clone()
    }

    /// One of the items that suit, more often a late one.
    fn pick_recent<T: Clone>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let items: Vec<T> = items.into_iter().collect();
        let count = items.len().max(1);
        items.get(self.rng.usize(..count).max(self.rng.usize(..count))).cloned()
    }

    fn line(&mut self, text: impl AsRef<str>) {
        self.lines.push(format!("{}{}\n", "  ".repeat(self.indent), text.as_ref()));
    }

    fn fresh(&mut self, stem: &str) -> String {
        self.names += 1;
        format!("{stem}{}", self.names)
    }

    fn label(&mut self) -> u32 {
        self.names += 1;
        self.declared_labels.push(self.names);
        self.names
    }

    /// Makes what is inside something, whose names end with it.
    fn nested(&mut self, inside: impl FnOnce(&mut Self)) {
        let outer = self.scope.clone();
        self.indent += 1;
        inside(self);
        self.indent -= 1;
        self.scope = outer;
    }

    /// The bounds of an array, and the type of its elements.
    fn dimensions(&self, ty: Type) -> Option<(Vec<Range>, Type)> {
        Some(match ty {
            Type::Vector => (vec![(0, 7)], Type::Small),
            Type::Row => (vec![self.row], Type::Small),
            Type::Grid => (vec![(1, 4), (-1, 2)], Type::Small),
            Type::Cube => (vec![(0, 1), (1, 3), (2, 3)], Type::Small),
            Type::Flags => (vec![(1, 9)], Type::Boolean),
            Type::Letters => (vec![(0, 7)], Type::Char),
            Type::Reals => (vec![(1, 4)], Type::Real),
            Type::Records => (vec![(1, 3)], Type::Record),
            _ => return None,
        })
    }

    fn types(&self) -> Vec<Type> {
        use Type::*;
        let Features { reals, records, pointers, characters, sets_and_strings, .. } = self.features;
        let groups: [(bool, &[Type]); 6] = [
            (true, &[Small, Large, Digit, Boolean, Vector, Row, Grid]),
            (reals, &[Real, Real, Reals]),
            (records, &[Record, Records, Cube]),
            (pointers, &[Link, Link]),
            (characters, &[Char, Flags, Letters]),
            (sets_and_strings, &[Set, Set, String]),
        ];
        groups.into_iter().filter(|(chosen, _)| *chosen).flat_map(|(_, types)| types).copied().collect()
    }

    fn program(&mut self, seed: u64) {
        let types = [self.types(), vec![Type::Small; 3], vec![Type::Vector]].concat();
        if self.has_unit() {
            self.unit(seed, &types);
            self.line(format!("program random; uses {};", unit_name(seed)));
            return self.block(self.lines.len(), &types, None);
        }
        self.line(if self.features.book_style { "program random" } else { "program random;" });
        let heading = self.lines.len();
        self.common_declarations();
        self.block(heading, &types, None);
    }

    /// What every program declares, by its features.
    fn common_declarations(&mut self) {
        let (low, high) = self.row;
        // A set has one word, two or eleven, and its eight possible members are spread over them.
        let enumeration =
            |count| format!("({})", (0..count).map(|n| format!("tint{n}")).collect::<Vec<_>>().join(", "));
        let members = [enumeration(24), "0..21".to_owned(), enumeration(43), "0..42".to_owned(), "0..255".to_owned()];
        let (member, spread) = self.pick(&members.into_iter().zip([3, 3, 6, 6, 36]).collect::<Vec<_>>());
        for declaration in [
            &format!("const spread = {spread}; type member = {member};"),
            "type digit = 0..7; digits = set of member; phrase = string[12];",
            &format!("type vector = array[0..7] of integer; row = array[{low}..{high}] of integer;"),
            "type grid = array[1..4, -1..2] of integer; cube = array[0..1, 1..3, 2..3] of integer;",
            "type flags = array[1..9] of boolean; letters = array[0..7] of char; reals = array[1..4] of real;",
            "type item = record x: integer; c: char; v: vector; y: integer end; items = array[1..3] of item;",
            "type link = ^node; node = record x, y: integer; next: link; v: vector end;",
            "var fuel: integer; spare: link; done: boolean; pairs: array[0..7, 0..1] of integer;",
            "function gcd(a, b: integer): integer; begin if b = 0 then gcd := a else gcd := gcd(b, a mod b) end;",
            "function halve(z: integer): integer; begin halve := z div 2 end;",
        ] {
            self.line(declaration);
        }
        searches::DECLARATIONS.iter().chain(&tables::DECLARATIONS).for_each(|declaration| self.line(declaration));
        if self.has_extensions() {
            extensions::DECLARATIONS.iter().for_each(|declaration| self.line(declaration));
        }
        if self.has_files() {
            self.line(files::DECLARATIONS);
        }
    }

    /// The declarations and the body of a routine, or of the program.
    fn block(&mut self, heading: usize, types: &[Type], routine: Option<&Routine>) {
        let outer_labels = std::mem::take(&mut self.declared_labels);
        let variables = self.declare(types);
        let labels: Vec<_> = (0..self.rng.u32(..3)).filter(|_| self.features.gotos).collect();
        let labels: Vec<_> = labels.into_iter().map(|_| self.label()).collect();
        self.scope.labels.extend(&labels);
        let inner = [self.rng.u32(..4), self.rng.u32(..4) / 2, self.rng.u32(..4) / 3, 0][self.indent.min(3)];
        (0..inner).for_each(|_| self.routine());

        let outer_cost = std::mem::take(&mut self.cost);
        self.line("begin");
        self.nested(|this| this.body(&variables, &labels, routine));
        self.line(if routine.is_some() { "end;" } else { "end." });
        let labels: Vec<_> =
            std::mem::replace(&mut self.declared_labels, outer_labels).iter().map(u32::to_string).collect();
        if !labels.is_empty() {
            self.lines.insert(heading, format!("{}label {};\n", "  ".repeat(self.indent), labels.join(", ")));
        }
        self.cost += outer_cost;
    }

    fn declare(&mut self, types: &[Type]) -> Vec<Variable> {
        let mut variables = Vec::new();
        if self.chance(6) {
            // What follows this is too far from the start of the record for a displacement.
            let name = self.fresh("far");
            self.line(format!("var {name}: array[1..1400] of integer;"));
            variables.push(Variable { name: format!("{name}[1400]"), ty: Type::Small });
        }
        let shared = self.fresh("n");
        self.scope.counters = ["k", "j", "i"].map(|stem| format!("{stem}{}", self.names)).to_vec();
        self.line(format!("var {}, {shared}: integer;", self.scope.counters.join(", ")));
        variables.push(Variable { name: shared.clone(), ty: Type::Counter(ANY) });
        self.scope.shared_counter = Some(shared);
        for &ty in types {
            let name = self.fresh(if ty == Type::Small { "a" } else { &ty.name()[..3] });
            self.line(format!("var {name}: {};", ty.name()));
            variables.push(Variable { name, ty });
        }
        self.scope.variables.extend(variables.iter().cloned());
        variables
    }

    fn routine(&mut self) {
        let parameters = self.parameters();
        let result = if parameters == [Parameter::Value(Type::Small)] { Type::Small } else { self.some_type() };
        let result = Some(result).filter(|&ty| self.dimensions(ty).is_none() && self.chance(70));
        let name = self.fresh(if result.is_some() { "f" } else { "p" });
        let routine = Routine { name, parameters, result, cost: None };
        self.scope.routines.push(routine.clone());

        let cost_before = self.cost;
        self.nested(|this| {
            this.heading(&routine);
            let types: Vec<_> = (0..this.pick(&[0, 1, 2, 3, 7])).map(|_| this.some_type()).collect();
            this.block(this.lines.len(), &types, Some(&routine));
        });
        let cost = std::mem::replace(&mut self.cost, cost_before) - cost_before;
        self.scope.routines.last_mut().expect("it was pushed above").cost = Some(cost + 2);
    }

    fn some_type(&mut self) -> Type {
        let types = self.types();
        if self.chance(55) { Type::Small } else { self.pick(&types) }
    }

    fn parameters(&mut self) -> Vec<Parameter> {
        if self.features.routine_parameters && self.chance(45) {
            return vec![Parameter::Value(Type::Small)];
        }
        let mut parameters: Vec<_> = self.chance(30).then_some(Parameter::Value(DEPTH)).into_iter().collect();
        for _ in 0..self.pick(&[0, 1, 1, 2, 2, 3, 6]) {
            let ty = self.some_type();
            parameters.push(if self.chance(40) { Parameter::Var(ty) } else { Parameter::Value(ty) });
        }
        if self.features.routine_parameters && self.chance(60) {
            parameters.push(Parameter::Function);
        }
        parameters
    }

    fn heading(&mut self, routine: &Routine) {
        let mut formals = Vec::new();
        for &parameter in &routine.parameters {
            let name = if parameter == Parameter::Value(DEPTH) { depth_of(routine) } else { self.fresh("u") };
            match parameter {
                Parameter::Value(ty) | Parameter::Var(ty) => {
                    let mode = if parameter == Parameter::Var(ty) { "var " } else { "" };
                    formals.push(format!("{mode}{name}: {}", ty.name()));
                    self.scope.variables.push(Variable { name, ty });
                }
                Parameter::Function => {
                    formals.push(format!("function {name}(z: integer): integer"));
                    let parameters = vec![Parameter::Value(Type::Small)];
                    self.scope.routines.push(Routine {
                        name,
                        parameters,
                        result: Some(Type::Small),
                        cost: Some(PASSED_COST),
                    });
                }
            }
        }
        let head = format!("{}({})", routine.name, formals.join("; ")).replace("()", "");
        self.line(routine.result.map_or(format!("procedure {head};"), |ty| format!("function {head}: {};", ty.name())));
    }

    fn body(&mut self, variables: &[Variable], labels: &[u32], routine: Option<&Routine>) {
        self.scope.iterations = 1;
        for variable in variables {
            // Some are left to start as zero.
            let can_be_unset = matches!(
                variable.ty,
                Type::Small | Type::Large | Type::Boolean | Type::Real | Type::Set | Type::String
            );
            // An array is cleared only with checks on.
            if !(can_be_unset && self.chance(20)) || variable.name.ends_with(']') {
                self.initialise(variable);
            }
        }
        match routine {
            Some(Routine { name, result: Some(ty), .. }) => self.initialise(&Variable { name: name.clone(), ty: *ty }),
            Some(_) => {}
            None => {
                self.line("fuel := 6;");
                if !self.has_unit() {
                    self.open_files();
                }
                for variable in variables.iter().filter(|variable| variable.ty == Type::Small).take(3) {
                    self.line(format!("read({});", variable.name));
                }
            }
        }
        let count = if routine.is_some() { self.pick(&[1, 1, 2, 2, 4]) } else { self.rng.u32(2..6) };
        let depth = self.pick(&[1, 2, 2, 3]);
        for label in labels.iter().map(Some).chain([None]) {
            (0..count.div_ceil(labels.len() as u32 + 1)).for_each(|_| self.statement(depth));
            if let Some(label) = label {
                self.line(format!("{label}: ; {KEEP}"));
            }
        }
        match routine {
            Some(routine) => self.finish(routine),
            None => self.finish_program(variables),
        }
    }

    /// Recurses if the routine has a depth to count down, and sets its result.
    fn finish(&mut self, routine: &Routine) {
        if routine.parameters.first() == Some(&Parameter::Value(DEPTH)) {
            let calls = self.rng.u32(1..=2);
            self.line(format!("if {} > 0 then begin", depth_of(routine)));
            self.nested(|this| {
                for _ in 0..calls {
                    let call = this.call(routine, Some(format!("{} - 1", depth_of(routine))));
                    this.use_call(&call, routine.result);
                    this.statement(0);
                }
            });
            self.line("end;");
            self.cost *= [4, 15][calls as usize - 1];
        }
        if let Some(ty) = routine.result {
            let value = self.value(ty, 2);
            self.line(format!("{} := {value};", routine.name));
        }
    }

    /// Calls what may not have been called, and prints most of the variables.
    fn finish_program(&mut self, variables: &[Variable]) {
        for routine in self.scope.routines.clone() {
            let call = self.call(&routine, None);
            self.use_call(&call, routine.result);
        }
        for variable in variables {
            if self.chance(85) {
                self.each_part(variable, 0, &mut |this, part| this.print(&part.name, part.ty));
            }
        }
    }

    fn initialise(&mut self, variable: &Variable) {
        let name = &variable.name;
        if variable.ty == Type::Link {
            self.line(format!("new({name}); {name}^.next := {name}; {KEEP}"));
        }
        self.each_part(variable, 0, &mut |this, part| {
            let value = match part.ty {
                Type::Small if part.name.contains("[i") => {
                    format!("{} * {}", this.scope.counters[2], this.rng.i64(1..9))
                }
                ty => this.constant(ty),
            };
            format!("{} := {value}; {KEEP}", part.name)
        });
    }

    /// Writes a statement for each scalar in a variable, in loops over its arrays.
    fn each_part(
        &mut self,
        variable: &Variable,
        loops: usize,
        statement: &mut dyn FnMut(&mut Self, &Variable) -> String,
    ) {
        let Variable { name, ty } = variable;
        if let Some((bounds, ty)) = self.dimensions(*ty) {
            let counters: Vec<_> = self.scope.counters.iter().rev().skip(loops).take(bounds.len()).cloned().collect();
            let headings = counters
                .iter()
                .zip(&bounds)
                .map(|(counter, (low, high))| format!("for {counter} := {low} to {high} do "));
            let headings: String = headings.collect();
            let element = Variable { name: format!("{name}[{}]", counters.join(", ")), ty };
            self.each_part(&element, loops + bounds.len(), &mut |this, part| headings.clone() + &statement(this, part));
        } else if ty.fields().is_empty() {
            let text = statement(self, variable);
            self.line(text);
        }
        for &(field, ty) in ty.fields().iter().filter(|(_, ty)| *ty != Type::Link) {
            self.each_part(&Variable { name: format!("{name}{field}"), ty }, loops, statement);
        }
    }
}

/// The parameter that a recursive routine counts down.
const DEPTH: Type = Type::Counter((0, 3));

/// The greatest cost of a function that is passed as an argument.
const PASSED_COST: u32 = 60;

fn depth_of(routine: &Routine) -> String {
    format!("depth_{}", routine.name)
}
