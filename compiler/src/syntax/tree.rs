//! The syntax tree: a program as it was written, with the punctuation gone.
//!
//! Nothing here knows what a name means. `READ`, `INTEGER`, `string`, `break` and `true` are names like any other,
//! because a program may redeclare them, and `f(x)` may turn out to be a call or a conversion. Where the parser met a
//! mistake that it could not mend it leaves an `Error` node, so that the checker can go on with the rest.

use sicpas_base::Span;

/// A program, or a piece of one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SyntaxTree {
    /// How much of a program it is.
    pub form: Form,
    /// Whose conventions it follows.
    pub dialect: Dialect,
    /// The name in its heading, if it has a heading.
    pub name: Option<Name>,
    /// The files in its heading.
    pub files: Vec<Name>,
    /// The units after USES.
    pub uses: Vec<Name>,
    /// The units that were read from files, each after those that it was the first to use.
    pub units: Vec<Unit>,
    /// Its declarations and statements.
    pub block: Block,
    /// The names in any text that the parser passed over after a mistake. That text may have declared or set them.
    pub skipped: Vec<Name>,
    /// What its directives ask for.
    pub switches: SwitchesAt,
}

/// Freeing a tree recurses as deeply as walking it does.
impl Drop for SyntaxTree {
    fn drop(&mut self) {
        sicpas_base::stack::with_room(|| {
            self.block = Block::default();
            self.units.clear();
        });
    }
}

/// Declarations in a file of their own, some of which other files may use.
#[derive(Clone, Debug, PartialEq)]
pub struct Unit {
    /// The name in its heading.
    pub name: Name,
    /// What follows INTERFACE. A routine there has only its heading, as if it were `forward`.
    pub interface: UnitPart,
    /// What follows IMPLEMENTATION.
    pub implementation: UnitPart,
    /// What it does before the program starts.
    pub initialization: Option<Block>,
    /// What it does after the program has ended.
    pub finalization: Option<Block>,
    /// Its text.
    pub span: Span,
}

/// The interface or the implementation of a unit.
#[derive(Clone, Debug, PartialEq)]
pub struct UnitPart {
    /// The units after USES.
    pub uses: Vec<Name>,
    /// In the order written.
    pub declarations: Vec<Declaration>,
}

/// The directives that change what the text after them means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Switches {
    /// `{$B+}`: AND and OR evaluate both their operands.
    pub complete_booleans: bool,
    /// `{$H+}`: the program expects a `string` to hold any number of characters.
    pub long_strings: bool,
    /// `{$I-}`: an operation on a file that fails leaves its code for `ioresult`, and the program goes on.
    pub quiet_files: bool,
    /// `{$MODE TP}` or `DELPHI`: a function's bare name in an expression calls it.
    pub bare_calls: bool,
    /// The same modes: comments do not nest.
    pub flat_comments: bool,
    /// `{$MODE OBJFPC}` or `DELPHI`: in a function `Result` is its result, whatever is declared outside.
    pub own_result: bool,
}

/// The switches at each place in a source.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SwitchesAt {
    /// The offsets at which they change, ascending.
    changes: Vec<(u32, Switches)>,
}

impl SyntaxTree {
    pub(super) fn of(form: Form, dialect: Dialect, block: Block) -> Self {
        let mut program = Self::default();
        (program.form, program.dialect, program.block) = (form, dialect, block);
        program
    }
}

impl SwitchesAt {
    pub(super) fn set(&mut self, offset: u32, switches: Switches) {
        self.changes.push((offset, switches));
    }

    /// The switches where a span starts.
    pub fn at(&self, span: Span) -> Switches {
        let count = self.changes.partition_point(|&(offset, _)| offset <= span.start);
        self.changes[..count].last().map(|&(_, switches)| switches).unwrap_or_default()
    }
}

/// How much of a program a text is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// All of one.
    #[default]
    Program,
    /// Declarations, statements, an expression, or the first followed by one of the others. Its undeclared names are
    /// INTEGER variables. A bare list of names is a declaration without a type.
    Fragment,
    /// A fragment in which some routine has no BEGIN, as in Fig. 5.31. Its routines need no `forward`.
    Outline,
}

/// The two styles of Pascal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dialect {
    /// As in Fig. 5.1: WRITE ends the line, a variable needs no type, and `**` is a power.
    Book,
    /// ISO 7185 with the everyday parts of Free Pascal.
    #[default]
    Standard,
}

/// An identifier. Letter case does not tell two apart.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name {
    /// As it was spelt. It is empty where the parser supplied a missing name.
    pub text: String,
    /// Where it stands.
    pub span: Span,
}

/// The body of a program or routine.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Block {
    /// In the order written.
    pub declarations: Vec<Declaration>,
    /// What it does.
    pub statements: Vec<Statement>,
    /// Its BEGIN, or the first token after its declarations if it has none.
    pub begin: Span,
    /// Its END, or its last token if it has none.
    pub end: Span,
}

/// Something that gives names a meaning.
#[derive(Clone, Debug, PartialEq)]
pub enum Declaration {
    /// `label 1, done`. A number is spelt without leading zeros.
    Labels(Vec<Name>),
    /// `n = 10`.
    Constant(Name, Expression),
    /// `primes: array[1..3] of integer = (2, 3, 5)`.
    TypedConstant(Name, Type, Initializer),
    /// One TYPE section, within which a pointer may name a type that comes later.
    Types(Vec<(Name, Type)>),
    /// `a, b: integer`.
    Variables(Variables),
    /// A procedure or function.
    Routine(Box<Routine>),
}

/// Variables that are declared together.
#[derive(Clone, Debug, PartialEq)]
pub struct Variables {
    /// At least one.
    pub names: Vec<Name>,
    /// Only the book's dialect may leave it out, and then means INTEGER.
    pub ty: Option<Type>,
    /// What follows `=`.
    pub initializer: Option<Initializer>,
}

/// The first value of a typed constant or a variable.
#[derive(Clone, Debug, PartialEq)]
pub enum Initializer {
    /// A constant expression. The list `(1)` for an array of one element looks like this too.
    Value(Expression),
    /// `(2, 3, 5)`.
    Elements(Vec<Initializer>, Span),
    /// `(x: 1; y: 2)`.
    Fields(Vec<(Name, Initializer)>, Span),
}

/// A procedure or function.
#[derive(Clone, Debug, PartialEq)]
pub struct Routine {
    /// How it is called.
    pub heading: Heading,
    /// None for `forward`.
    pub block: Option<Block>,
}

/// The first line of a routine. After a `forward` declaration it may lack the parameters and the result.
#[derive(Clone, Debug, PartialEq)]
pub struct Heading {
    /// Whether it starts with FUNCTION.
    pub is_function: bool,
    /// The routine's name.
    pub name: Name,
    /// What stands between the parentheses.
    pub parameters: Vec<Parameters>,
    /// The type after the colon.
    pub result: Option<Type>,
}

/// What stands between two semicolons of a parameter list.
#[derive(Clone, Debug, PartialEq)]
pub enum Parameters {
    /// `var a, b: integer`.
    Data(Passing, Vec<Name>, Type),
    /// `function f(x: real): real`.
    Routine(Heading),
}

/// How an argument is passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    /// As a copy.
    Value,
    /// As the variable itself.
    Var,
    /// As a value that the routine may not change.
    Const,
}

/// A type as it was written.
#[derive(Clone, Debug, PartialEq)]
pub struct Type {
    /// What it says. PACKED changes nothing on this machine, and is dropped.
    pub kind: TypeKind,
    /// Its text.
    pub span: Span,
}

/// The ways to write a type.
#[derive(Clone, Debug, PartialEq)]
pub enum TypeKind {
    /// `integer`.
    Named(Name),
    /// `string[20]`. The parser takes any name before the bracket.
    Sized(Name, Box<Expression>),
    /// `(red, green)`.
    Enumeration(Vec<Name>),
    /// `1..n`.
    Subrange(Box<Expression>, Box<Expression>),
    /// The index types and the element type.
    Array(Vec<Type>, Box<Type>),
    /// `record ... end`.
    Record(Fields),
    /// `set of char`.
    Set(Box<Type>),
    /// `^node`.
    Pointer(Name),
    /// `stacks.item`: a unit, and a type that it declares.
    Qualified(Name, Name),
    /// `file of item`.
    File(Box<Type>),
    /// `array of integer`.
    Open(Box<Type>),
    /// `array[first..last: integer] of real`: each subscript's bounds with the name of their type, and the element type.
    Conformant(Vec<(Type, Name)>, Box<Type>),
    /// `function(x: real): real`. The heading's name is empty.
    Procedural(Box<Heading>),
    /// A mistake that has been reported.
    Error,
}

/// The fields of a record, or of one of its variants.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields {
    /// Those that are always there.
    pub fixed: Vec<(Vec<Name>, Type)>,
    /// Those after CASE.
    pub variants: Option<Box<Variants>>,
}

/// `case kind: shape of circle: (r: real); square: (side: real)`.
#[derive(Clone, Debug, PartialEq)]
pub struct Variants {
    /// The field that says which variant holds, if there is one.
    pub tag: Option<Name>,
    /// The type of the labels.
    pub ty: Type,
    /// The labels and fields of each variant.
    pub arms: Vec<(Vec<Range>, Fields)>,
}

/// `first` or `first..last`, in a set or before an arm of a CASE.
#[derive(Clone, Debug, PartialEq)]
pub struct Range {
    /// The lowest value.
    pub first: Expression,
    /// The highest, if there are several.
    pub last: Option<Expression>,
}

/// A statement and its place in the source.
#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    /// What it says.
    pub kind: StatementKind,
    /// For a structured statement only its heading, such as `while i < n do`, or its BEGIN or REPEAT.
    pub span: Span,
}

/// The kinds of statement.
#[derive(Clone, Debug, PartialEq)]
pub enum StatementKind {
    /// Nothing. Lists of statements leave these out.
    Empty,
    /// `target := value`. The checker decides whether the target is a variable.
    Assign(Expression, Expression),
    /// `target += value` and its kin.
    Update(Expression, Operator, Expression),
    /// `p` or `p(a, b)`. At the end of a fragment it may name a variable or function, and is then a [`Self::Value`].
    Call(Name, Vec<Argument>),
    /// `stacks.push(1)` or `steps[i]`: a call of what a selector leads to.
    SelectedCall(Expression, Vec<Argument>),
    /// `begin ... end`.
    Compound(Vec<Statement>),
    /// The condition, the THEN part and the ELSE part.
    If(Expression, Box<Statement>, Option<Box<Statement>>),
    /// The selector, the arms, and what follows ELSE or OTHERWISE.
    Case(Expression, Vec<(Vec<Range>, Statement)>, Option<Vec<Statement>>),
    /// `while condition do body`.
    While(Expression, Box<Statement>),
    /// `repeat body until condition`.
    Repeat(Vec<Statement>, Expression),
    /// `for i := 1 to n do body`.
    For(Box<For>),
    /// `for c in line do body`.
    ForIn(Name, Expression, Box<Statement>),
    /// `with a, b do body`.
    With(Vec<Expression>, Box<Statement>),
    /// `label: statement`.
    Labelled(Name, Box<Statement>),
    /// `goto label`.
    Goto(Name),
    /// The expression that ends a fragment.
    Value(Expression),
    /// A mistake that has been reported.
    Error,
}

/// A FOR statement.
#[derive(Clone, Debug, PartialEq)]
pub struct For {
    /// The control variable.
    pub variable: Name,
    /// Its first value.
    pub from: Expression,
    /// Whether it is DOWNTO.
    pub down: bool,
    /// Its last value.
    pub to: Expression,
    /// What each iteration does.
    pub body: Statement,
}

/// `value`, `value:width` or `value:width:decimals`. The parser allows all three in any call.
#[derive(Clone, Debug, PartialEq)]
pub struct Argument {
    /// What is passed.
    pub value: Expression,
    /// What follows the first colon.
    pub width: Option<Expression>,
    /// What follows the second.
    pub decimals: Option<Expression>,
}

/// An expression and its place in the source.
#[derive(Clone, Debug, PartialEq)]
pub struct Expression {
    /// What it says.
    pub kind: ExpressionKind,
    /// Its text.
    pub span: Span,
}

/// The kinds of expression.
#[derive(Clone, Debug, PartialEq)]
pub enum ExpressionKind {
    /// `12` or `$FF`, without a sign. It may be too large for a word.
    Integer(i64),
    /// A whole number from `i64::MAX` up. Past `i128::MAX` it stays there.
    LargeInteger(i128),
    /// `1.5` or `1e6`, without a sign. It may be too large for the machine, even infinite.
    Real(f64),
    /// The bytes of `'it''s'#13`. One byte may be a character.
    Text(Vec<u8>),
    /// `nil`.
    Nil,
    /// A variable, a constant, a routine or a type.
    Name(Name),
    /// `f(a, b)` or `f()`.
    Call(Name, Vec<Argument>),
    /// `stacks.top()` or `table[i].apply(1, 2)`: a call of what a selector leads to.
    SelectedCall(Box<Expression>, Vec<Argument>),
    /// `@total`.
    Address(Box<Expression>),
    /// `a[i, j]`.
    Element(Box<Expression>, Vec<Expression>),
    /// `r.field`.
    Field(Box<Expression>, Name),
    /// `p^`.
    Target(Box<Expression>),
    /// `[1, 3..5]`.
    Set(Vec<Range>),
    /// `(a)`, which is no longer a variable.
    Parenthesised(Box<Expression>),
    /// `-a`. It binds tighter than any binary operator but `**`.
    Unary(Prefix, Box<Expression>),
    /// `a + b`, with the place of the operator.
    Binary(Operator, Span, Box<Expression>, Box<Expression>),
    /// A mistake that has been reported.
    Error,
}

/// An operator before one operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prefix {
    /// `+`.
    Plus,
    /// `-`.
    Minus,
    /// NOT.
    Not,
}

/// An operator between two operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    /// `=`.
    Equal,
    /// `<>`.
    NotEqual,
    /// `<`.
    Less,
    /// `<=`.
    LessOrEqual,
    /// `>`.
    Greater,
    /// `>=`.
    GreaterOrEqual,
    /// IN.
    In,
    /// `+`.
    Add,
    /// `-`.
    Subtract,
    /// OR.
    Or,
    /// XOR.
    Xor,
    /// `*`.
    Multiply,
    /// `/`.
    Divide,
    /// DIV.
    Div,
    /// MOD.
    Mod,
    /// AND.
    And,
    /// SHL.
    Shl,
    /// SHR.
    Shr,
    /// `**`, which only the book's dialect has.
    Power,
}

impl Operator {
    /// How it is written.
    pub fn spelling(self) -> &'static str {
        match self {
            Self::Equal => "=",
            Self::NotEqual => "<>",
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Greater => ">",
            Self::GreaterOrEqual => ">=",
            Self::In => "in",
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Or => "or",
            Self::Xor => "xor",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Div => "div",
            Self::Mod => "mod",
            Self::And => "and",
            Self::Shl => "shl",
            Self::Shr => "shr",
            Self::Power => "**",
        }
    }
}
