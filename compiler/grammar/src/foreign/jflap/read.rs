//! Reads a `.jff` file. It may have no document type, so it defines no entity, and nothing else is ever opened for it.

use std::ops::Range;

use indexmap::{IndexMap, IndexSet};
use roxmltree::{Document, Node, ParsingOptions};
use rustc_hash::FxHashSet;
use sicpas_base::stack::with_room;
use sicpas_base::{Diagnostic, Message, message};

use super::{EMPTY, NOTHING};
use crate::automaton::{CharSet, Nfa, NfaState, Source};
use crate::errors::{self, NESTING_LIMIT};
use crate::read::draft::{Draft, DraftRule, Look, Name, SIZE_LIMIT};
use crate::{Grammar, STATE_LIMIT};

/// The most attributes in a tag, and namespaces in a file. The parser compares each with all the others.
const ATTRIBUTE_LIMIT: usize = 100;

/// The XML of a file.
struct File<'t> {
    document: Document<'t>,
    /// The place at which it starts, since nothing may stand before `<?xml`.
    start: usize,
}

impl<'t> File<'t> {
    fn new(text: &'t str) -> Result<Self, Diagnostic> {
        let xml = text.trim_start();
        let start = text.len() - xml.len();
        let has_too_many = |tag: &str| tag.matches('=').count() > ATTRIBUTE_LIMIT;
        if xml.matches("xmlns").count() > ATTRIBUTE_LIMIT
            || xml.split('<').any(|tag| !tag.starts_with('!') && has_too_many(without_text(tag)))
        {
            return Err(Diagnostic::new(message!("too-many-attributes")));
        }
        let options = ParsingOptions { allow_dtd: false, ..ParsingOptions::default() };
        let document = Document::parse_with_options(xml, options).map_err(|error| {
            let position = error.pos();
            let line: usize = xml.split_inclusive('\n').take(position.row as usize - 1).map(str::len).sum();
            let column: usize = xml[line..].chars().take(position.col as usize - 1).map(char::len_utf8).sum();
            match error {
                roxmltree::Error::DtdDetected => Diagnostic::new(message!("xml-has-doctype")),
                _ => errors::at(
                    start + line + column..start + line + column,
                    message!("bad-xml", reason = error.to_string()),
                ),
            }
        })?;
        let mut level = vec![document.root()];
        for _ in 0..=NESTING_LIMIT {
            level = level.iter().flat_map(Node::children).filter(Node::is_element).collect();
        }
        if let Some(deep) = level.first() {
            return Err(errors::too_deep(start + deep.range().start..start + deep.range().start + 1));
        }
        Ok(Self { document, start })
    }

    /// The bytes of an element, or of its first line.
    fn span(&self, node: Node) -> Range<usize> {
        let line = self.document.input_text()[node.range()].lines().next().unwrap_or_default();
        self.start + node.range().start..self.start + node.range().start + line.len()
    }

    fn error(&self, node: Node, message: Message) -> Diagnostic {
        errors::at(self.span(node), message)
    }

    fn child<'d>(&self, parent: Node<'d, 't>, name: &'static str) -> Result<Node<'d, 't>, Diagnostic> {
        children(parent, name).next().ok_or_else(|| self.error(parent, message!("element-missing", name)))
    }

    /// What the file holds, if that is one of the `wanted` kinds.
    fn kind(&self, wanted: &[&'static str]) -> Result<&'static str, Diagnostic> {
        let root = self.document.root_element();
        let Some(node) = children(root, "type").next().filter(|_| root.has_tag_name("structure")) else {
            return Err(self.error(root, message!("not-jflap")));
        };
        let kind = text(node);
        let kind = kind.trim();
        wanted.iter().copied().find(|&it| it == kind).ok_or_else(|| {
            let help = match kind {
                "grammar" => message!("jflap-holds.grammar"),
                "fa" | "re" => message!("jflap-holds.automaton"),
                _ => message!("jflap-holds.other"),
            };
            self.error(node, message!("jflap-holds", kind)).with_help(help)
        })
    }
}

/// What follows a `<`, up to the first `>` that is not in quotes.
fn without_text(tag: &str) -> &str {
    let mut quote = None;
    for (at, character) in tag.char_indices() {
        match (character, quote) {
            ('>', None) => return &tag[..at],
            ('"' | '\'', None) => quote = Some(character),
            _ if quote == Some(character) => quote = None,
            _ => {}
        }
    }
    tag
}

fn children<'d, 't>(parent: Node<'d, 't>, name: &'static str) -> impl Iterator<Item = Node<'d, 't>> {
    parent.children().filter(move |node| node.has_tag_name(name))
}

/// The text of an element, without the line ends that an editor may have put round it.
fn text(element: Node) -> String {
    let text: String = element.children().filter(Node::is_text).filter_map(|node| node.text()).collect();
    if text.len() > 1 && text.contains(['\n', '\r']) { text.trim().into() } else { text }
}

/// Adds a warning, unless there is one like it.
fn warn(warnings: &mut Vec<Diagnostic>, warning: Diagnostic) {
    if warnings.iter().all(|other| other.code() != warning.code()) {
        warnings.push(warning);
    }
}

pub(in crate::foreign) fn read_grammar(text_of_file: &str) -> Result<Grammar, Diagnostic> {
    let file = File::new(text_of_file)?;
    file.kind(&["grammar"])?;
    let mut draft = Draft::default();
    let mut size = 0;
    for production in children(file.document.root_element(), "production") {
        let (left_node, right_node) = (file.child(production, "left")?, file.child(production, "right")?);
        let (left, right) = (text(left_node), text(right_node));
        let variable = match left.trim().chars().collect::<Vec<_>>()[..] {
            [] if right.is_empty() => continue,
            [variable] if variable.is_uppercase() => variable,
            _ => return Err(file.error(left_node, message!("not-context-free", left))),
        };
        size += 1 + right.len();
        if size > 4 * SIZE_LIMIT {
            return Err(errors::too_large());
        }
        if let Some(sign) = right.chars().find(|&it| it == '|' || it == ' ') {
            let warning = message!("jflap-takes-as-symbol", sign = format!("{sign:?}"));
            warn(&mut draft.warnings, file.error(right_node, warning));
        }
        let span = file.span(right_node);
        let symbols = right.chars().filter(|it| !"λε".contains(*it)).map(|it| symbol(it, span.clone()));
        draft.rules.push(DraftRule::new(symbol(variable, file.span(left_node)), symbols.collect()));
    }
    draft.start = draft.rules.first().map(|rule| rule.left.clone());
    draft.finish("->")
}

fn symbol(character: char, span: Range<usize>) -> Name {
    let is_unseen = character.is_whitespace() || character.is_control();
    let text = if is_unseen { format!("{character:?}") } else { character.into() };
    Name { text, look: if character.is_uppercase() { Look::Construct } else { Look::Quoted }, span }
}

/// Reads a finite automaton or a regular expression, and gives any warnings too.
pub fn read_automaton(text_of_file: &str) -> Result<(Source, Vec<Diagnostic>), Diagnostic> {
    let file = File::new(text_of_file)?;
    let mut warnings = Vec::new();
    let automaton = match file.kind(&["fa", "re"])? {
        "fa" => Source::Table(finite_automaton(&file, &mut warnings)?),
        _ => with_room(|| expression(&file, &mut warnings))?,
    };
    Ok((automaton, warnings))
}

/// Translates the expression into the usual notation, and reads that.
fn expression(file: &File, warnings: &mut Vec<Diagnostic>) -> Result<Source, Diagnostic> {
    let node = file.child(file.document.root_element(), "expression")?;
    let written = text(node);
    if written.trim().contains(char::is_whitespace) {
        warnings.push(file.error(node, message!("jflap-blanks-ignored")));
    }
    let written: String = written.split_whitespace().collect();
    // The usual notation would take a missing operand for the empty string.
    let enclosed = format!("({written})");
    if ["(+", "+)", "++"].iter().any(|pair| enclosed.contains(pair)) {
        return Err(file.error(node, message!("jflap-plus")));
    }
    if written.contains('|') {
        warnings.push(file.error(node, message!("jflap-takes-as-symbol", sign = "'|'")));
    }
    let translate = |character: char| match character {
        '+' => "|".into(),
        '(' | ')' | '*' => character.into(),
        '"' | '\\' => format!("\\{character}"),
        _ if EMPTY.contains(&character) => "ε".into(),
        _ if NOTHING.contains(&character) => "∅".into(),
        _ => format!("\"{character}\""),
    };
    if written.len() > 10 * STATE_LIMIT {
        return Err(Diagnostic::new(message!("nfa-too-large")));
    }
    Source::expression(&written.chars().map(translate).collect::<String>()).map_err(|it| file.error(node, it.message))
}

fn finite_automaton(file: &File, warnings: &mut Vec<Diagnostic>) -> Result<Nfa, Diagnostic> {
    // Older versions have no `<automaton>` round the states.
    let root = file.document.root_element();
    let parent = children(root, "automaton").next().unwrap_or(root);
    let is_initial = |state: &Node| children(*state, "initial").next().is_some();
    let (initial, others): (Vec<_>, Vec<_>) = children(parent, "state").partition(is_initial);
    match initial[..] {
        [] => return Err(Diagnostic::new(message!("no-initial-state"))),
        [_] => {}
        [_, second, ..] => return Err(file.error(second, message!("two-start-states"))),
    }

    let mut builder = Builder::default();
    let mut places = IndexMap::new();
    for state in initial.into_iter().chain(others) {
        let id = state.attribute("id").ok_or_else(|| file.error(state, message!("state-without-id")))?.trim();
        let name = state.attribute("name").filter(|name| !name.trim().is_empty());
        let place = builder.state(name.map_or_else(|| format!("q{id}"), str::to_owned))?;
        builder.states[place].accepts = children(state, "final").next().map(|_| 0);
        if places.insert(id, place).is_some() {
            return Err(file.error(state, message!("state-without-id")));
        }
    }
    for transition in children(parent, "transition") {
        let end = |name| {
            let node = file.child(transition, name)?;
            let id = text(node);
            places.get(id.trim()).copied().ok_or_else(|| file.error(node, message!("no-such-state-id", id)))
        };
        let (from, to) = (end("from")?, end("to")?);
        let node = file.child(transition, "read")?;
        let read = text(node);
        let sets = match read.chars().collect::<Vec<_>>()[..] {
            ['[', first, '-', last, ']'] if first <= last => vec![CharSet::of([(first, last)])],
            ['λ' | 'ε'] => {
                warn(warnings, file.error(node, message!("jflap-typed-lambda", sign = read)));
                Vec::new()
            }
            [_, .., _] if read.contains([',', '+', '|', '[', ' ']) => {
                let warning = file.error(node, message!("jflap-reads-string", read));
                warn(warnings, warning.with_help(message!("jflap-reads-string.help")));
                read.chars().take(STATE_LIMIT + 1).map(CharSet::one).collect()
            }
            _ => read.chars().take(STATE_LIMIT + 1).map(CharSet::one).collect(),
        };
        builder.path(from, sets, to)?;
    }
    for state in &mut builder.states {
        state.empty_moves.sort_unstable();
        state.empty_moves.dedup();
    }
    Nfa::new(builder.states, &builder.sets, &[])
}

#[derive(Default)]
struct Builder {
    states: Vec<NfaState>,
    names: FxHashSet<String>,
    sets: IndexSet<CharSet>,
}

impl Builder {
    /// JFLAP lets two states have one name, which a table cannot. The second gets its place as well.
    fn state(&mut self, mut name: String) -> Result<usize, Diagnostic> {
        let place = self.states.len();
        if place == STATE_LIMIT {
            return Err(Diagnostic::new(message!("nfa-too-large")));
        }
        while !self.names.insert(name.clone()) {
            name = format!("{name}_{place}");
        }
        self.states.push(NfaState { name, ..NfaState::default() });
        Ok(place)
    }

    /// A transition may read a whole string, and then needs a state after each character but the last.
    fn path(&mut self, from: usize, sets: Vec<CharSet>, to: usize) -> Result<(), Diagnostic> {
        if sets.is_empty() {
            self.states[from].empty_moves.push(to);
        }
        let length = sets.len();
        let mut state = from;
        for (number, set) in (1..).zip(sets) {
            let next = if number == length { to } else { self.state(format!("_{}", self.states.len()))? };
            self.states[state].moves.push((self.sets.insert_full(set).0, next));
            state = next;
        }
        Ok(())
    }
}
