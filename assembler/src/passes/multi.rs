//! The multi-pass assembler: an EQU may use symbols that are defined further down (Fig. 2.21).
//!
//! ```text
//! HALF  EQU  SIZE/2          HALF  &1 SIZE/2
//! SIZE  EQU  LAST-AREA       SIZE  &2 LAST-AREA   -> HALF
//!                            LAST  *              -> SIZE
//!                            AREA  *              -> SIZE
//! ```
//!
//! Such a definition is put off. It keeps a count of its undefined symbols, the book's `&n`, and joins the *dependency
//! list* of each. When a symbol is defined, every count on its list goes down. A definition whose count reaches 0 is
//! carried out, which defines another symbol, and so on. The further passes are thus over these lists alone, and not
//! over the program.

use std::collections::HashMap;
use std::mem;

use indexmap::IndexSet;
use sicpas_base::{Message, message};

use super::first::Pass;
use super::scope::Scope;
use crate::assembly::SymbolKind;
use crate::expression::symbols_in;
use crate::forward::{Countdown, Deferred, Dependencies};
use crate::mistake::{Checked, Mistake};

/// The most names in the message about a circle of definitions.
const NAMES_SHOWN: usize = 8;

/// The dependency lists of one control section. A definition is known by its index.
#[derive(Default)]
pub(super) struct Waiting {
    /// For each undefined symbol, the definitions that depend on it.
    lists: HashMap<String, Vec<usize>>,
    /// The definition of each symbol that has been put off.
    by_name: HashMap<String, usize>,
    /// All of those definitions.
    all: Vec<usize>,
    /// How many entries of SYMTAB have had their lists dealt with. The rest are the worklist.
    announced: usize,
}

impl Waiting {
    /// Whether the definition of a symbol has been put off.
    pub(super) fn has(&self, name: &str) -> bool {
        self.by_name.contains_key(name)
    }
}

impl<'a> Pass<'a, '_> {
    /// Carries out the EQU in the line with this index, or puts it on the list of each symbol that it lacks.
    pub(super) fn equate_or_defer(&mut self, line: usize) -> Checked<'a, ()> {
        let parts = self.layout.lines[line].statement.parts(self.text);
        let mut used = symbols_in(parts.operand, &self.layout.encoding);
        used.retain(|name| self.scope(line).find(name).is_none());
        let awaited: IndexSet<String> =
            used.into_iter().map(|name| self.layout.dialect.key(name).into_owned()).collect();
        if awaited.is_empty() {
            return self.equate(line);
        }
        let name = self.layout.dialect.name(parts.label)?.into_owned();
        let Dependencies { definitions, countdowns } = &mut self.layout.dependencies;
        let definition = definitions.len();
        for symbol in &awaited {
            self.waiting.lists.entry(symbol.clone()).or_default().push(definition);
        }
        self.waiting.by_name.entry(name.clone()).or_insert(definition);
        self.waiting.all.push(definition);
        let undefined = awaited.len();
        definitions.push(Deferred { name, line, awaited: awaited.into_iter().collect(), undefined });
        countdowns.push(Countdown { line, definition, cause: None, undefined });
        Ok(())
    }

    /// Goes through the list of each newly defined symbol, those that this defines in turn included.
    pub(super) fn resume_definitions(&mut self) {
        let line = self.line_index();
        loop {
            let next = self.waiting.announced;
            let Some((symbol, _)) = self.section().symbols.get_index(next) else { return };
            let symbol = symbol.clone();
            self.waiting.announced += 1;
            for definition in self.waiting.lists.remove(&symbol).unwrap_or_default() {
                let Dependencies { definitions, countdowns } = &mut self.layout.dependencies;
                definitions[definition].undefined -= 1;
                let Deferred { line: own_line, undefined, .. } = definitions[definition];
                countdowns.push(Countdown { line, definition, cause: Some(symbol.clone()), undefined });
                if undefined == 0
                    && let Err(mistake) = self.equate(own_line)
                {
                    self.fail(own_line, mistake);
                }
            }
        }
    }

    /// At the end of a section, a definition that still waits has an undefined symbol, is in a circle, or depends on
    /// one such. Only the first two are worth a message.
    pub(super) fn abandon_definitions(&mut self) {
        let mut waiting = mem::take(&mut self.waiting);
        waiting.all.retain(|&definition| self.layout.dependencies.definitions[definition].undefined > 0);
        let mut circles = self.circles(&waiting);
        let mut mistakes = Vec::new();
        for &definition in &waiting.all {
            let line = self.layout.dependencies.definitions[definition].line;
            let operand = self.layout.lines[line].statement.parts(self.text).operand;
            let gives_advice = self.report.wants_advice() && mistakes.len() < NAMES_SHOWN;
            let scope = Scope { gives_advice, ..self.scope(line) };
            let is_unknown = |name: &&[u8]| scope.find(name).is_none() && !waiting.has(&self.layout.dialect.key(name));
            let unknown = symbols_in(operand, &self.layout.encoding).into_iter().find(is_unknown);
            let mistake = match (unknown, circles.remove(&definition)) {
                (Some(name), _) => scope.undefined(name),
                (None, Some(circle)) => Mistake::new(operand, circle).help(message!("circular-definition.help")),
                (None, None) => Mistake::consequence(),
            };
            mistakes.push((line, mistake));
        }
        for (line, mistake) in mistakes {
            let label = self.layout.lines[line].statement.parts(self.text).label;
            let defined = self.define(line, label, 0, SymbolKind::Absolute);
            self.fail(line, defined.err().unwrap_or(mistake));
        }
    }

    /// Follows each definition to one that it waits for, and describes every circle at the definition that closes it.
    fn circles(&self, waiting: &Waiting) -> HashMap<usize, Message> {
        let definitions = &self.layout.dependencies.definitions;
        let next = |definition: usize| {
            let mut undefined = definitions[definition].awaited.iter().filter(|name| waiting.lists.contains_key(*name));
            undefined.find_map(|name| waiting.by_name.get(name).copied())
        };
        let mut circles = HashMap::new();
        let mut visited = IndexSet::new();
        for &start in &waiting.all {
            let path_start = visited.len();
            let mut at = Some(start);
            while let Some(definition) = at {
                let (position, is_new) = visited.insert_full(definition);
                if !is_new && position >= path_start {
                    let circle = visited[position..].iter().take(NAMES_SHOWN);
                    let names = Message::all_of(circle.map(|&member| Message::code(&definitions[member].name)));
                    let count = visited.len() - position;
                    circles.insert(definition, message!("circular-definition", names, count));
                }
                at = if is_new { next(definition) } else { None };
            }
        }
        circles
    }
}
