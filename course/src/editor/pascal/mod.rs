//! Pascal in an editor: which program a file is a part of, and what to say of its names.
//!
//! Completion has to know what could stand where nothing has been typed yet, and half a statement does not parse. So it
//! types a made-up name at the cursor, analyses that text, and asks what was in scope when the name was met.

mod declarations;
mod resolver;
mod statements;

use std::cell::OnceCell;
use std::collections::HashSet;
use std::path::Path;

use sicpas_base::{Source, Span, message};
use sicpas_compiler::check::scope::Meaning;
use sicpas_compiler::check::typed::Program;
use sicpas_compiler::check::types::Types;
use sicpas_compiler::ids::{MAIN, VariableId};
use sicpas_compiler::syntax::{self, Class, Scanned};
use sicpas_compiler::{check, driver};

use self::resolver::{Names, Resolver, Sense};
use super::index::{DefinitionId, Index, Mention};
use super::workspace::{self, Edited, Workspace};
use super::{Analysis, Completion, Hover, Location, Translation};
use crate::hints;
use crate::program::LoadedProgram;
use crate::session::Session;
use crate::settings::Settings;
use crate::source::{Language, Unit, least_user};
use crate::table::{Cell, Row, Table, row};
use crate::views::assembler::location;
use crate::views::scopes;

/// What completion types at the cursor.
const MADE_UP_NAME: &str = "zz";

/// What is tried after that, with the open brackets closed, if the parser can make nothing of the statement as it is.
const ENDINGS: [&str; 6] = [";", " then;", " do;", " of end;", " := 0 to 0 do;", " until true;"];

pub(super) struct Pascal {
    session: Session,
    /// The typed tree, as far as the checker got.
    program: Program,
    names: Names,
    /// Only an address needs the code, so it is not made before one is asked for.
    loaded: OnceCell<Option<LoadedProgram>>,
}

/// An included file has no analysis unless a file beside it includes it. `cursor` is where completion is wanted.
pub(super) fn analyse(file: Source, workspace: &dyn Workspace, cursor: Option<usize>) -> Option<Analysis> {
    let unit = if workspace::is_included(file.name.as_ref()) {
        let stem = Path::new(&file.name).file_stem()?.to_str()?;
        let candidates = workspace::neighbours(workspace, &file, Language::Pascal).into_iter();
        let mut programs = candidates.filter(|it| workspace::spells(it, stem)).map(|it| program_of(&it, workspace));
        programs.find(|program| has_text_of(program, &file))?
    } else {
        program_of(&file, workspace)
    };
    let whole = unit.source.clone();
    let options = driver::Options::default();
    let (tree, mut diagnostics) = syntax::parse(unit.scanned(), &options.syntax);
    let mut checked = check::check(&tree, &options.check);
    checked.program.types.encoding = whole.encoding.clone();
    diagnostics.append(&mut checked.diagnostics);
    diagnostics.sort_by_key(|diagnostic| diagnostic.start());

    let lexemes = syntax::lexemes(unit.scanned()).0;
    let words: Vec<Span> = lexemes.iter().filter(|it| it.class == Class::Name).map(|it| it.span).collect();
    let is_at = |span: Span, cursor| Location::of(&whole, span).has_cursor(&file.name, cursor);
    let probe = match cursor {
        // In a comment or a string there is nothing to complete.
        Some(cursor) => Some(*words.iter().find(|&&word| is_at(word, cursor + 1))?),
        None => None,
    };
    let (mut index, names) = Resolver::resolve(&tree, &checked.program, probe);
    if diagnostics.iter().any(|diagnostic| diagnostic.is_error()) {
        let read: HashSet<Span> = index.mentions.iter().map(|mention| mention.span).collect();
        index.unread.extend(words.into_iter().filter(|word| !read.contains(word)));
    }
    let session = Session::new(vec![unit], Settings::default());
    let pascal = Pascal { session, program: checked.program, names, loaded: OnceCell::new() };
    Some(Analysis { file, whole, diagnostics, index, translation: Translation::Pascal(Box::new(pascal)) })
}

/// A program with all that it uses; or, for a unit, the least program that uses it.
fn program_of(file: &Source, workspace: &dyn Workspace) -> Unit {
    let Some(name) = unit_name(file) else {
        return Unit::including(Language::Pascal, file.clone(), &|path| workspace.read(path));
    };
    // The unit is this text, even if it has not yet been saved under the right name.
    let own_path = Path::new(&file.name).with_file_name(format!("{name}.pas"));
    let read = |path: &Path| if path == own_path { Some(Ok(file.clone())) } else { workspace.read(path) };
    let user = Source::new(own_path.with_file_name("<program>").display().to_string(), least_user(name));
    Unit::including(Language::Pascal, user.with_encoding(file.encoding.clone()), &read)
}

/// The name after `unit`, if that is how a file starts.
fn unit_name(file: &Source) -> Option<&str> {
    let lexemes = syntax::lexemes(&Scanned::alone(file.clone())).0;
    let mut tokens = lexemes.iter().filter(|lexeme| lexeme.class != Class::Comment);
    let is_unit = file.text_of(tokens.next()?.span).eq_ignore_ascii_case("unit");
    tokens.next().filter(|name| is_unit && name.class == Class::Name).map(|name| file.text_of(name.span))
}

fn has_text_of(program: &Unit, file: &Source) -> bool {
    let lexemes = syntax::lexemes(program.scanned()).0;
    lexemes.iter().any(|lexeme| program.source.origin(lexeme.span.start).0.name == file.name)
}

/// The names in scope at a cursor and the words of Pascal; or, after a dot, the fields.
pub(super) fn completions(file: &Source, cursor: usize, workspace: &dyn Workspace) -> Vec<Completion> {
    let (before, after) = file.written().split_at(cursor);
    let (closers, rest) = (closers(before), after.trim_start_matches(is_letter));
    let finished = |ending: &str| {
        let typed = workspace::rewritten(file, format!("{before}{MADE_UP_NAME}{ending}{rest}"));
        let edited = Edited { before: workspace, changed: vec![typed.clone()] };
        match analyse(typed, &edited, Some(cursor))? {
            Analysis { index, translation: Translation::Pascal(pascal), .. } => Some((index, pascal)),
            _ => None,
        }
    };
    let Some(as_typed) = finished("") else { return Vec::new() };
    let (index, pascal) = if as_typed.1.names.is_probe_reached {
        as_typed
    } else {
        let mut mended = ENDINGS.iter().filter_map(|ending| finished(&format!("{closers}{ending}")));
        mended.find(|(_, pascal)| pascal.names.is_probe_reached).unwrap_or(as_typed)
    };
    let before_word = before.trim_end_matches(is_letter);
    let is_after_dot = before_word.ends_with('.') && !before_word.ends_with("..");
    if is_after_dot && !pascal.names.is_probe_reached {
        return Vec::new();
    }
    let mut completions: Vec<_> = pascal.names.offered.iter().map(|&id| pascal.completion(&index, id)).collect();
    if !is_after_dot {
        let words = hints::own_words(Language::Pascal).into_iter();
        completions.extend(words.map(|(word, detail)| Completion { word, kind: None, detail }));
    }
    completions
}

fn is_letter(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// What would close the brackets that are open on the last line of a text.
fn closers(text: &str) -> String {
    let mut open = Vec::new();
    let line = text.rsplit(['\n', '\r']).next().unwrap_or_default();
    for character in line.split('\'').step_by(2).flat_map(str::chars) {
        match character {
            '(' => open.push(')'),
            '[' => open.push(']'),
            ')' | ']' => _ = open.pop(),
            _ => {}
        }
    }
    open.into_iter().rev().collect()
}

impl Pascal {
    fn completion(&self, index: &Index, id: DefinitionId) -> Completion {
        let ty = self.names.type_of(id, &self.program).filter(|&ty| ty != Types::UNKNOWN);
        let detail = ty.map(|ty| self.program.types.describe(ty)).unwrap_or_default();
        Completion { word: index[id].name.clone(), kind: Some(index[id].kind), detail }
    }

    /// A name's row of the symbol table, with its place in memory.
    pub(super) fn hover(&self, analysis: &Analysis, mention: Mention) -> Option<Hover> {
        let place = analysis.locate(mention.span);
        let Some(id) = mention.definition else {
            let name = check::predefined_names().find(|name| name.eq_ignore_ascii_case(place.text()))?;
            let facts = facts(row![message!("predefined-word").to_string()]);
            return Some(Hover { bytes: place.bytes, code: name.to_owned(), facts });
        };
        let types = &self.program.types;
        let mut code = analysis.index[id].name.clone();
        let row = match self.names.senses.get(&id) {
            Some(Sense::Declared(meaning @ Meaning::Variable(variable))) => {
                [scopes::meaning(&self.program, meaning), self.storage(analysis, *variable)].concat()
            }
            Some(Sense::Declared(meaning @ Meaning::Routine(_))) => {
                if let Some(&span) = self.names.headings.get(&id) {
                    code = analysis.whole.text_of(span).to_owned();
                    // The tree keeps no punctuation, so the span of a procedure's heading ends before its `)`.
                    code += &")".repeat(code.matches('(').count().saturating_sub(code.matches(')').count()));
                }
                scopes::meaning(&self.program, meaning)
            }
            Some(Sense::Declared(Meaning::Type(Types::UNKNOWN))) | None => Row::new(),
            Some(Sense::Declared(meaning)) => scopes::meaning(&self.program, meaning),
            Some(Sense::Field(field)) => {
                row!["", types.describe(field.ty), "", types.size(field.ty), "", "", field.offset]
            }
        };
        Some(Hover { bytes: place.bytes, code, facts: facts(row) })
    }

    /// A variable's block, and its address or its offset in the activation record, as `sicpas run` would lay them out.
    fn storage(&self, analysis: &Analysis, variable: VariableId) -> Row {
        let owner = self.program.variables[variable].owner;
        let block = (owner != MAIN).then(|| self.program.routines[owner].name.as_str());
        let loaded = self.loaded.get_or_init(|| LoadedProgram::load(&self.session).ok());
        let Some(compiled) = loaded.as_ref().and_then(LoadedProgram::compiled) else { return row![block] };
        // Where a unit lies depends on the program that uses it.
        let is_program = analysis.whole.name == analysis.file.name;
        let global = compiled.executable.globals().into_iter().find(|global| global.variable == Some(variable));
        let address = global.filter(|_| is_program).map(|global| location(global.address));
        let frames = compiled.executable.assembly().frames();
        let field = frames.iter().flat_map(|frame| &frame.fields).find(|field| field.variable == Some(variable));
        row![block, address, field.map(|field| field.offset)]
    }
}

fn facts(mut row: Row) -> Vec<hints::Facts> {
    let columns = ["kind", "type", "value", "bytes", "block/scope", "address", "offset"];
    row.resize(columns.len(), Cell::Empty);
    Vec::from_iter(hints::facts_in(&Table::untitled(columns).with_rows([row]), |_| true))
}
