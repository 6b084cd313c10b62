//! Assembly in an editor: the rows of the assembler's own tables, beside the lines that they are about.

mod symbols;

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use sicpas_assembler::{Assembly, Line, Role, object};
use sicpas_base::{Diagnostic, Source};

use self::symbols::{Fields, Symbols};
use super::index::{DefinitionId, Kind};
use super::workspace::Workspace;
use super::{Analysis, Completion, Hover, LineHint, Translation};
use crate::hints;
use crate::program::linked;
use crate::session::Session;
use crate::source::{Language, Unit};
use crate::views::assembler::{location, source_lines, statement};

/// The most bytes of object code in a hint.
const MOST_BYTES: usize = 12;

/// The most lines of an expansion in a hover.
const MOST_LINES: usize = 30;

pub(super) struct Assembled {
    session: Session,
    /// There is none if the macros could not be expanded.
    assembly: Option<Assembly>,
    symbols: Symbols,
}

pub(super) fn analyse(file: Source, workspace: &dyn Workspace) -> Analysis {
    let session = Session::new(vec![Unit::new(Language::Assembly, file.clone())], workspace.settings());
    let (assembly, diagnostics) = linked::assemble_anyway(&session, &file);
    let (index, symbols) = Symbols::find(&file, assembly.as_ref(), session.settings.assembly_dialect());
    let translation = Translation::Assembly(Box::new(Assembled { session, assembly, symbols }));
    Analysis { whole: file.clone(), file, diagnostics, index, translation }
}

impl Assembled {
    /// The symbol of this name that EXTDEF offers or EXTREF asks for.
    pub(super) fn external_named(&self, name: &str) -> Option<DefinitionId> {
        self.symbols.externals.get(&name.to_ascii_uppercase()).copied()
    }

    /// Whether every line has the same object code in both.
    pub(super) fn has_code_of(&self, other: &Self) -> bool {
        let code = |assembly: &Assembly| assembly.lines.iter().map(|line| assembly.code(line).to_vec()).collect();
        let own: Option<Vec<_>> = self.assembly.as_ref().map(code);
        own == other.assembly.as_ref().map(code)
    }

    /// A symbol has its row of SYMTAB, a macro call its expansion, and the rest of an instruction its encoding.
    pub(super) fn hover(&self, analysis: &Analysis, cursor: usize) -> Option<Hover> {
        let number = analysis.file.written_line(cursor as u32);
        let fields = self.symbols.lines.get(number as usize - 1)?;
        if let Some(mention) = analysis.mention_at(cursor)
            && let Some(id) = mention.definition
        {
            let (code, facts) = match analysis.index[id].kind {
                Kind::Routine => (self.macro_text(analysis, id, number), None),
                _ => (analysis.index[id].name.clone(), self.symbol_facts(analysis, id)),
            };
            return Some(Hover { bytes: mention.span.range(), code, facts: Vec::from_iter(facts) });
        }
        let bytes = fields.statement();
        if !(bytes.start..=bytes.end).contains(&cursor) {
            return None;
        }
        let text = analysis.file.written();
        let mut facts =
            hints::instruction(&self.session, text[fields.operation.clone()].trim_start_matches('+'), number)?;
        // The line's own encoding is what is wanted most.
        facts.reverse();
        let code = format!("{} {}", &text[fields.operation.clone()], &text[fields.operand.clone()]);
        Some(Hover { bytes, code: code.trim_end().to_owned(), facts })
    }

    fn symbol_facts(&self, analysis: &Analysis, id: DefinitionId) -> Option<hints::Facts> {
        let section = self.assembly.as_ref()?.sections.get(*self.symbols.sections.get(&id)?)?;
        let name = &analysis.index[id].name;
        let name = if section.symbols().any(|(own, _)| own == name) { name.clone() } else { name.to_ascii_uppercase() };
        hints::facts("symbols", &self.session, |cell| cell("name") == name && cell("section") == section.name)
    }

    /// A macro's prototype, and the listing of what the call on a line generates.
    fn macro_text(&self, analysis: &Analysis, id: DefinitionId, number: u32) -> String {
        let mut text = analysis.file.line_text(analysis.file.line(analysis.index[id].span)).trim().to_owned();
        let Some(assembly) = &self.assembly else { return text };
        let is_generated = |line: &&Line| line.number() == number && line.model_line().is_some() && is_placed(line);
        let mut generated = assembly.lines.iter().filter(is_generated).filter(|line| line.role != Role::Literal);
        for line in generated.by_ref().take(MOST_LINES) {
            let label = String::from_utf8_lossy(assembly.parts(line).label);
            let (address, code) = (location(line.address), abridged(assembly.code(line)));
            text += format!("\n{address}  {label:8} {:20} {code}", statement(assembly, line)).trim_end();
        }
        if generated.next().is_some() {
            text += "\n...";
        }
        text
    }

    /// Operations and macros before the operand, and in it the symbols of the section.
    pub(super) fn completions(&self, analysis: &Analysis, cursor: usize) -> Vec<Completion> {
        let index = &analysis.index;
        let line = analysis.file.written_line(cursor as u32) as usize - 1;
        let fields = self.symbols.lines.get(line).cloned().unwrap_or_default();
        let is_within = |field: &Range<usize>| !field.is_empty() && field.start < cursor;
        if is_within(&fields.comment) {
            return Vec::new();
        }
        let own = |id: DefinitionId| Completion {
            word: index[id].name.clone(),
            kind: Some(index[id].kind),
            detail: String::new(),
        };
        if is_within(&fields.operation) && cursor > fields.operation.end {
            return self.symbols.visible(&fields).into_iter().map(own).collect();
        }
        let mut completions: Vec<_> = index.ids().filter(|&id| index[id].kind == Kind::Routine).map(own).collect();
        for (word, detail) in hints::own_words(Language::Assembly) {
            completions.push(Completion { word, kind: None, detail });
        }
        completions
    }

    /// A macro call has the code of all that it generates, and LTORG or END that of its literals.
    pub(super) fn line_hints(&self, diagnostics: &[Diagnostic]) -> Vec<LineHint> {
        let Some(assembly) = &self.assembly else { return Vec::new() };
        let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
        let faulty: HashSet<u32> = errors.filter_map(|error| Some(error.excerpt.as_ref()?.line)).collect();
        let mut placed: BTreeMap<u32, (u32, Vec<u8>)> = BTreeMap::new();
        for (line, number) in assembly.lines.iter().zip(source_lines(assembly)) {
            let address = match (line.role, line.value) {
                (Role::Equate, Some(value)) if line.model_line().is_none() => value as u32,
                _ if is_placed(line) => line.address,
                _ => continue,
            };
            let (_, code) = placed.entry(number).or_insert((address, Vec::new()));
            if !faulty.contains(&number) {
                code.extend(assembly.code(line));
            }
        }
        let hint = |(line, (address, code)): (u32, (u32, Vec<u8>))| {
            let text = format!("{} {}", location(address), abridged(&code));
            LineHint { line, text: text.trim_end().to_owned() }
        };
        placed.into_iter().map(hint).collect()
    }
}

impl Fields {
    /// The operation with its operand.
    fn statement(&self) -> Range<usize> {
        self.operation.start..self.operand.end.max(self.operation.end)
    }
}

/// Whether the listing gives a line a location.
fn is_placed(line: &Line) -> bool {
    !matches!(line.role, Role::Comment | Role::Definition | Role::Call | Role::Directive | Role::Equate)
}

fn abridged(code: &[u8]) -> String {
    object::hex(&code[..code.len().min(MOST_BYTES)]) + if code.len() > MOST_BYTES { "…" } else { "" }
}
