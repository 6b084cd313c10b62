//! The cross-reference table of an assembly program. Like the assembler it takes two passes, as a symbol may be used
//! above its definition.
//!
//! A label belongs to its control section, and crosses to another only by EXTDEF and EXTREF. A name that starts with `&`
//! or `$` belongs to the macro that it is in. Any other name in a macro belongs to the section of the macro's first call.

use std::collections::HashMap;
use std::ops::Range;

use indexmap::IndexMap;
use sicpas_assembler::isa::{Opcode, Operands};
use sicpas_assembler::{Assembly, Dialect, Role};
use sicpas_base::{Source, Span};

use crate::editor::index::{DefinitionId, Index, Kind};

/// Where the fields of a line are, and what it lies within.
#[derive(Clone, Default)]
pub(super) struct Fields {
    pub(super) label: Range<usize>,
    pub(super) operation: Range<usize>,
    pub(super) operand: Range<usize>,
    pub(super) comment: Range<usize>,
    section: usize,
    /// The macros whose definitions it is in, the innermost last.
    macros: Vec<DefinitionId>,
}

/// Where a name can be seen.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Scope {
    Section(usize),
    Macro(DefinitionId),
    /// The names of macros, which are a table apart.
    Operations,
}

#[derive(Default)]
pub(super) struct Symbols {
    /// One for each line of the source.
    pub(super) lines: Vec<Fields>,
    /// The section whose SYMTAB has each symbol.
    pub(super) sections: HashMap<DefinitionId, usize>,
    /// The names that the loader sees, in upper case.
    pub(super) externals: HashMap<String, DefinitionId>,
    table: IndexMap<(Scope, String), DefinitionId>,
}

struct Finder<'a> {
    text: &'a str,
    dialect: Dialect,
    index: Index,
    symbols: Symbols,
}

impl Symbols {
    pub(super) fn find(file: &Source, assembly: Option<&Assembly>, dialect: Dialect) -> (Index, Self) {
        let mut finder = Finder { text: file.text(), dialect, index: Index::default(), symbols: Self::default() };
        let mut lines = read_lines(file, assembly);
        finder.define_labels(&mut lines);
        finder.link(&lines);
        for line in &lines {
            finder.note_uses(line);
        }
        (finder.index, Self { lines, ..finder.symbols })
    }

    /// The symbols that an operand on a line could name.
    pub(super) fn visible(&self, line: &Fields) -> Vec<DefinitionId> {
        let scopes: Vec<Scope> = line.scopes().collect();
        self.table.iter().filter(|((scope, _), _)| scopes.contains(scope)).map(|(_, &id)| id).collect()
    }
}

impl Fields {
    /// From the innermost outwards.
    fn scopes(&self) -> impl Iterator<Item = Scope> {
        self.macros.iter().rev().map(|&id| Scope::Macro(id)).chain([Scope::Section(self.section)])
    }
}

/// The assembler's reader cuts the lines into fields, and its listing says which section each is in.
fn read_lines(file: &Source, assembly: Option<&Assembly>) -> Vec<Fields> {
    let mut sections = HashMap::new();
    for line in assembly.iter().flat_map(|assembly| &assembly.lines) {
        if !matches!(line.role, Role::Definition | Role::Literal) {
            sections.entry(line.model_line().unwrap_or(line.number())).or_insert(line.section);
        }
    }
    let place = |field: &[u8]| {
        let start = field.first().and_then(|first| file.bytes().element_offset(first)).unwrap_or(0);
        Some(start..start + field.len()).filter(|bytes| file.text().get(bytes.clone()).is_some()).unwrap_or_default()
    };
    let mut section = 0;
    let mut lines = Vec::new();
    for (number, parts) in (1..).zip(sicpas_assembler::outline(file)) {
        section = sections.get(&number).copied().unwrap_or(section);
        let [label, operation, operand, comment] =
            [parts.label, parts.operation, parts.operand, parts.comment].map(place);
        lines.push(Fields { label, operation, operand, comment, section, macros: Vec::new() });
    }
    lines
}

impl<'a> Finder<'a> {
    /// The first pass.
    fn define_labels(&mut self, lines: &mut [Fields]) {
        let mut macros: Vec<Option<DefinitionId>> = Vec::new();
        let mut section: Option<DefinitionId> = None;
        for line in lines {
            line.macros = macros.iter().flatten().copied().collect();
            let owner = line.macros.last().copied().or(section);
            let operation = self.operation(line);
            match operation.as_str() {
                "MACRO" => {
                    let id = self.define(Scope::Operations, line.label.clone(), Kind::Routine, owner);
                    macros.push(id);
                    line.macros.extend(id);
                    self.define_parameters(line, id);
                }
                "MEND" => _ = macros.pop(),
                "START" | "CSECT" => section = self.define_section(line),
                _ => self.define_label(line, &operation, owner),
            }
            for &around in line.macros.iter().chain(&section).filter(|_| !line.operation.is_empty()) {
                self.index[around].extent = Span::new(line.operation.end..line.operand.end.max(line.operation.end));
            }
        }
    }

    fn define_parameters(&mut self, prototype: &Fields, id: Option<DefinitionId>) {
        let Some(id) = id else { return };
        for word in words(self.text, prototype.operand.clone()) {
            if self.text[word.clone()].starts_with('&') && !self.text[..word.start].ends_with('=') {
                self.define(Scope::Macro(id), word, Kind::Parameter, Some(id));
            }
        }
    }

    fn define_section(&mut self, line: &Fields) -> Option<DefinitionId> {
        let name = self.whole_word(line.label.clone())?;
        let id = self.index.define(name, Kind::Section, Span::new(line.label.clone()), None);
        self.symbols.sections.insert(id, line.section);
        self.symbols.externals.entry(name.to_ascii_uppercase()).or_insert(id);
        Some(id)
    }

    fn define_label(&mut self, line: &Fields, operation: &str, owner: Option<DefinitionId>) {
        let kind = match operation {
            "EQU" => Kind::Constant,
            "BYTE" | "WORD" | "FLOT" | "RESB" | "RESW" | "RESF" | "SET" => Kind::Variable,
            _ => Kind::Label,
        };
        let label = &self.text[line.label.clone()];
        let scope = match line.macros.last() {
            // A parameter as a label defines whatever its argument is.
            _ if label.starts_with('&') && (operation != "SET" || self.look_up(line, label).is_some()) => return,
            Some(&id) if label.starts_with(['&', '$']) => Scope::Macro(id),
            _ => Scope::Section(line.section),
        };
        self.define(scope, line.label.clone(), kind, owner);
    }

    /// A name that is defined twice is one symbol. The assembler says whether that is an error.
    fn define(
        &mut self,
        scope: Scope,
        word: Range<usize>,
        kind: Kind,
        owner: Option<DefinitionId>,
    ) -> Option<DefinitionId> {
        let name = self.whole_word(word.clone())?;
        let (key, span) = ((scope, self.key(scope, name)), self.span(word));
        if let Some(&earlier) = self.symbols.table.get(&key) {
            self.index.mention(span, Some(earlier));
            return Some(earlier);
        }
        let id = self.index.define(name, kind, span, owner);
        self.symbols.table.insert(key, id);
        if let Scope::Section(section) = scope {
            self.symbols.sections.insert(id, section);
        }
        Some(id)
    }

    /// Lets each section see what it names in EXTREF.
    fn link(&mut self, lines: &[Fields]) {
        for (line, word) in self.operands_of("EXTDEF", lines) {
            if let Some(id) = self.look_up(line, &self.text[word.clone()]) {
                self.symbols.externals.insert(self.text[word].to_ascii_uppercase(), id);
            }
        }
        for (line, word) in self.operands_of("EXTREF", lines) {
            let name = &self.text[word.clone()];
            let known = self.symbols.externals.get(&name.to_ascii_uppercase()).copied();
            let id = known.unwrap_or_else(|| self.index.define(name, Kind::External, Span::new(word), None));
            self.symbols.externals.insert(name.to_ascii_uppercase(), id);
            self.symbols.sections.entry(id).or_insert(line.section);
            let scope = Scope::Section(line.section);
            let key = (scope, self.key(scope, name));
            self.symbols.table.entry(key).or_insert(id);
        }
    }

    fn operands_of<'l>(&self, directive: &str, lines: &'l [Fields]) -> Vec<(&'l Fields, Range<usize>)> {
        let mut operands = Vec::new();
        for line in lines.iter().filter(|line| self.operation(line) == directive) {
            operands.extend(words(self.text, line.operand.clone()).into_iter().map(|word| (line, word)));
        }
        operands
    }

    /// The second pass, for one line.
    fn note_uses(&mut self, line: &Fields) {
        let operation = self.operation(line);
        let called = self.symbols.table.get(&(Scope::Operations, operation.clone())).copied();
        if called.is_some() {
            self.index.mention(Span::new(line.operation.clone()), called);
        }
        let opcode = Opcode::from_mnemonic(operation.trim_start_matches('+'));
        let takes_symbols = match opcode.map(Opcode::operands) {
            Some(Operands::OneRegister | Operands::TwoRegisters) => false,
            _ => !matches!(operation.as_str(), "START" | "USE"),
        };
        for field in [&line.label, &line.operation, &line.operand] {
            for word in words(self.text, field.clone()) {
                let name = &self.text[word.clone()];
                let before = self.text[field.start..word.start].trim_end();
                let is_register = match opcode.map(Opcode::operands) {
                    Some(Operands::RegisterAndCount) => before.is_empty(),
                    _ => opcode.is_some() && before.ends_with(',') && name.eq_ignore_ascii_case("X"),
                };
                let found = match called {
                    _ if name.starts_with('&') => self.look_up(line, name),
                    _ if *field != line.operand || !takes_symbols || is_register => continue,
                    Some(id) if self.text[word.end..].starts_with('=') => {
                        self.symbols.table.get(&(Scope::Macro(id), format!("&{}", name.to_ascii_uppercase()))).copied()
                    }
                    _ if operation == "END" => self.look_up(&Fields::default(), name),
                    _ => self.look_up(line, name),
                };
                self.index.mention(self.span(word), found);
            }
        }
    }

    fn look_up(&self, line: &Fields, name: &str) -> Option<DefinitionId> {
        let in_table = line.scopes().find_map(|scope| self.symbols.table.get(&(scope, self.key(scope, name))));
        let own_section = || {
            let id = self.symbols.externals.get(&name.to_ascii_uppercase())?;
            (self.index[*id].kind == Kind::Section && self.symbols.sections[id] == line.section).then_some(id)
        };
        in_table.or_else(own_section).copied()
    }

    /// Only SicTools tells `Loop` from `LOOP`.
    fn key(&self, scope: Scope, name: &str) -> String {
        match (self.dialect, scope) {
            (Dialect::SicTools, Scope::Section(_)) => name.to_owned(),
            _ => name.to_ascii_uppercase(),
        }
    }

    fn operation(&self, line: &Fields) -> String {
        self.text[line.operation.clone()].to_ascii_uppercase()
    }

    /// A parameter's span leaves out its `&`, as a keyword argument names it without one.
    fn span(&self, word: Range<usize>) -> Span {
        Span::new(word.start + usize::from(self.text[word.clone()].starts_with('&'))..word.end)
    }

    /// The text of a field that is one name and nothing else.
    fn whole_word(&self, field: Range<usize>) -> Option<&'a str> {
        (words(self.text, field.clone()).first() == Some(&field)).then(|| &self.text[field])
    }
}

/// The names in a field. Within quotes only a parameter is one, and a piece that is joined to a parameter is none.
fn words(text: &str, field: Range<usize>) -> Vec<Range<usize>> {
    let is_letter = |character: char| character.is_ascii_alphanumeric() || character == '_' || character == '$';
    let mut words = Vec::new();
    let mut closer: Option<&str> = None;
    let mut at = field.start;
    while let Some(first) = text[at..field.end].chars().next() {
        let start = at;
        at += first.len_utf8();
        if is_letter(first) || first == '&' {
            at = field.end - text[at..field.end].trim_start_matches(is_letter).len();
            let is_piece = text[at..].starts_with(['&', '\'', '"', '‘', '’']) || text[..start].ends_with("->");
            let is_symbol = closer.is_none() && !is_piece && !first.is_ascii_digit();
            let is_name = if first == '&' { at > start + 1 } else { is_symbol };
            if is_name {
                words.push(start..at);
            }
            continue;
        }
        closer = match (closer, first) {
            (Some(quotes), _) if quotes.contains(first) => None,
            (None, '"') => Some("\""),
            (None, '\'' | '‘' | '’') => Some("'‘’"),
            _ => closer,
        };
    }
    words
}
