//! Semantic analysis: from the tree to the typed tree.
//!
//! One walk over the tree does three things. It looks each name up, in its own block and then in the surrounding ones
//! (Fig. 5.31); it works out the type of each expression; and it spells out what the source leaves unsaid, such as
//! conversions, range checks and calls of the library.
//!
//! A function that finds a mistake reports it and returns `None`, which its callers pass on in silence up to the end of
//! the statement. A name or type with a mistake is remembered as unknown, and is silent wherever it is used. So one
//! mistake gives one message.
//!
//! | To read about | See |
//! |---|---|
//! | names | `scope`, `predefined`, `names`, `units`, `advice` |
//! | declarations | `declarations`, `type_syntax`, `constants`, `routines` |
//! | expressions | `expressions`, `operators`, `conversion`, `strings`, `sets` |
//! | statements | `statements`, `conditionals`, `loops`, `calls`, `standard`, `utilities` |
//! | input and output | `reading`, `writing`, `files` |
//! | integers of 32 and 64 bits | `wide`, `estimates`, `wide_code` |
//! | arrays and routines as arguments, and addresses | `schemas`, `procedural`, `addresses` |
//! | warnings | `usage`, `order`, `reaching`, `unset` |
//! | bounds that are letters, for an exercise | `symbolic` |
//! | expressions that are typed in a debugger | `watch` |
//! | what is made | `typed`, `types`, `build`, `library`, `sequence` |

#[macro_use]
mod build;

mod addresses;
mod advice;
mod calls;
mod casts;
mod conditionals;
mod constants;
mod conversion;
mod declarations;
mod estimates;
mod expressions;
mod files;
mod library;
mod loops;
mod names;
mod operators;
mod order;
mod predefined;
mod procedural;
mod reaching;
mod reading;
mod routines;
mod schemas;
pub mod scope;
mod sequence;
mod set_assignment;
mod set_sizes;
mod sets;
mod standard;
mod statements;
mod string_assignment;
mod strings;
pub mod symbolic;
#[cfg(test)]
mod tests;
mod type_syntax;
pub mod typed;
pub mod types;
mod units;
mod unset;
mod usage;
mod utilities;
pub mod watch;
mod wide;
mod wide_code;
mod writing;

use index_vec::IndexVec;
use rustc_hash::{FxHashMap, FxHashSet};

#[cfg(test)]
pub(crate) use self::library::library_names;
pub(crate) use self::library::{library, library_source};
pub use self::sets::set_ranges;
use self::typed::Program;
use self::types::Types;
use crate::ids::{MAIN, RoutineId, VariableId};
use crate::syntax::tree;
use sicpas_base::{Diagnostic, Message, Phase, Span, stack};

/// What an exercise may change about storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The bytes of an integer. Only a program with 3 can run.
    pub word_size: u32,
    /// How the elements of an array with several subscripts follow each other.
    pub array_order: ArrayOrder,
    /// Whether each routine has one fixed activation record (Fig. 5.29), so that recursion deserves a warning.
    pub static_storage: bool,
    /// Whether an array in a fragment may have [letters for bounds](symbolic). It must not be compiled then.
    pub symbolic_bounds: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { word_size: 3, array_order: ArrayOrder::Row, static_storage: false, symbolic_bounds: false }
    }
}

/// The two orders of Fig. 5.25.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ArrayOrder {
    /// The last subscript varies fastest.
    #[default]
    Row,
    /// The first subscript varies fastest.
    Column,
}

/// The names that every program may use without declaring them.
pub fn predefined_names() -> impl Iterator<Item = &'static str> {
    predefined::SYSTEM.iter().map(|&(name, _)| name)
}

/// What the checker found out about a program.
#[derive(Debug)]
pub struct Checked {
    /// The typed tree. After an error it still has every name and type that could be worked out, but it must not be
    /// run.
    pub program: Program,
    /// Whether there was no error, either here or left in the tree by the parser.
    pub is_correct: bool,
    /// The errors and warnings, in the order of the source.
    pub diagnostics: Vec<Diagnostic>,
}

/// Checks a program.
pub fn check(tree: &tree::SyntaxTree, options: &Options) -> Checked {
    Checker::after_walk(tree, *options, None, &|| None).into_checked()
}

/// What the program does somewhere, that changes how it is translated everywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Habits {
    /// It may connect `input` to a file, so that any `read` may be from one.
    redirects_input: bool,
    redirects_output: bool,
    /// It looks at `ioresult`, so that `{$I-}` matters.
    asks_ioresult: bool,
    /// It applies `@` to a variable, so that a pointer may lead outside the heap.
    takes_addresses: bool,
    /// It names a wide type, so that `trunc` and `round` may give large numbers.
    has_wide_types: bool,
}

/// All that the walk has to remember.
struct Checker {
    options: Options,
    /// The text, if this is a file of the library, which may call the primitives.
    library: Option<&'static str>,
    program: Program,
    diagnostics: Vec<Diagnostic>,
    failed: bool,
    /// Which diagnostic was the last about an operator's operands; the expression around it may know a better cause.
    misapplication: Option<usize>,
    /// The names in text that the parser passed over, in lower case.
    skipped: FxHashSet<String>,
    /// The habits that this walk takes the program to have, and those that it has come across.
    assumed: Habits,
    found: Habits,
    units: units::Units,
    schemas: schemas::Schemas,
    procedurals: procedural::Procedurals,
    switches: tree::SwitchesAt,
    /// The block being checked.
    here: RoutineId,
    body: statements::Body,
    routines: routines::Headings,
    made: type_syntax::Made,
    labels: IndexVec<crate::ids::LabelId, statements::Label>,
    usage: usage::Usage,
    order: order::Order,
    /// The bytes that each block's variables take so far.
    storage: FxHashMap<RoutineId, u32>,
    /// Each error about a block whose variables do not fit, by its place among the diagnostics.
    overfull: Vec<(usize, RoutineId)>,
    /// Parameters that were declared CONST.
    read_only: FxHashSet<VariableId>,
    /// Only if the walk is for the sake of a watch expression.
    watch: Option<watch::Notes>,
}

impl Checker {
    fn new(tree: &tree::SyntaxTree, options: Options, library: Option<&'static str>) -> Self {
        let program = Program {
            book_style: tree.dialect == tree::Dialect::Book,
            fragment: tree.form != tree::Form::Program,
            outline: tree.form == tree::Form::Outline,
            types: Types::new(options.word_size),
            variables: IndexVec::new(),
            typed_constants: Vec::new(),
            routines: IndexVec::new(),
            labels: IndexVec::new(),
            live_counters: FxHashSet::default(),
            allocations: FxHashMap::default(),
            files: Vec::new(),
            units: IndexVec::new(),
        };
        Self {
            options,
            library,
            program,
            diagnostics: Vec::new(),
            failed: false,
            misapplication: None,
            skipped: tree.skipped.iter().map(|name| scope::key(&name.text)).collect(),
            assumed: Habits::default(),
            found: Habits::default(),
            units: Default::default(),
            schemas: Default::default(),
            procedurals: Default::default(),
            switches: tree.switches.clone(),
            here: MAIN,
            body: Default::default(),
            routines: Default::default(),
            made: Default::default(),
            labels: IndexVec::new(),
            usage: usage::Usage { has_unchecked_text: !tree.skipped.is_empty(), ..Default::default() },
            order: Default::default(),
            storage: Default::default(),
            overfull: Vec::new(),
            read_only: Default::default(),
            watch: None,
        }
    }

    /// A habit may first show at the end of the text. The walk is then made again, with it known from the start.
    fn after_walk(
        tree: &tree::SyntaxTree,
        options: Options,
        library: Option<&'static str>,
        notes: &dyn Fn() -> Option<watch::Notes>,
    ) -> Self {
        let walk = |assumed| {
            let mut checker = Self { assumed, watch: notes(), ..Self::new(tree, options, library) };
            checker.walk(tree);
            checker
        };
        let first = walk(Habits::default());
        if first.found == first.assumed { first } else { walk(first.found) }
    }

    fn into_checked(mut self) -> Checked {
        self.diagnostics.sort_by_key(Diagnostic::start);
        Checked { program: self.program, is_correct: !self.failed, diagnostics: self.diagnostics }
    }

    fn walk(&mut self, tree: &tree::SyntaxTree) {
        stack::with_room(|| {
            self.number_blocks(&tree.name.clone().unwrap_or_default(), &tree.block, None, None);
            self.check_units(tree);
            self.block(&tree.block, &tree.files);
            self.write_dispatchers();
            self.name_largest_variables();
            if !self.failed && self.skipped.is_empty() && !self.program.outline {
                self.give_first_values();
                self.warn_of_usage();
                self.warn_of_order();
            }
        });
    }

    fn types(&self) -> &Types {
        &self.program.types
    }

    /// Reports an error, and gives up on what is being checked.
    fn error<T>(&mut self, span: Span, message: Message) -> Option<T> {
        self.error_with(span, message, None)
    }

    /// Reports an error with advice on how to mend it, if there is any.
    fn error_with<T>(&mut self, span: Span, message: Message, help: Option<Message>) -> Option<T> {
        self.diagnostics.push(Diagnostic::error(Phase::Semantic, span, message).with_help(help));
        self.give_up()
    }

    /// Reports a feature that is left out. However often the program uses it, it is told once.
    fn refuse<T>(&mut self, span: Span, message: Message, help: Message) -> Option<T> {
        if self.diagnostics.iter().any(|earlier| earlier.message.entry() == message.entry()) {
            return self.give_up();
        }
        self.error_with(span, message, Some(help))
    }

    /// Gives up in silence, because the mistake has been reported.
    fn give_up<T>(&mut self) -> Option<T> {
        self.failed = true;
        None
    }

    fn warn(&mut self, span: Span, message: Message, help: Message) {
        self.diagnostics.push(Diagnostic::warning(Phase::Semantic, span, message).with_help(help));
    }
}
