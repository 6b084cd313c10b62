//! Writes a `.jff` file. JFLAP has no classes of characters, so each character gets a transition or an alternative.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;
use sicpas_base::stack::with_room;
use sicpas_base::{Diagnostic, message};

use super::{EMPTY, NOTHING};
use crate::automaton::{CharSet, Dfa, Nfa, NfaState, Regex, RegexKind, Source};
use crate::{Grammar, Symbol};

/// The most characters that one class is written out as.
const CLASS_LIMIT: u32 = 256;

/// The most bytes in a file, which is as much as can be read again.
const FILE_LIMIT: usize = 8 << 20;

/// The distance between two states, in JFLAP's pixels.
const SPACING: usize = 120;

/// A regular expression as such, and any other automaton as it was read.
pub fn write_automaton(automaton: &Source) -> Result<String, Diagnostic> {
    let Source::Expression(_, regex) = automaton else { return write_nfa(automaton.nfa()) };
    let expression = with_room(|| operand(regex, Binding::Choice))?;
    structure("re", &format!("\t<expression>{}</expression>\n", escaped(&expression)?))
}

/// A finite automaton whose states are numbered from 1.
pub fn write_dfa(dfa: &Dfa) -> Result<String, Diagnostic> {
    let states = dfa.states.iter().zip(1..).map(|(state, number): (_, usize)| NfaState {
        name: number.to_string(),
        moves: state.moves.iter().enumerate().filter_map(|(symbol, target)| Some((symbol, (*target)?))).collect(),
        empty_moves: Vec::new(),
        accepts: state.accepts,
    });
    write_nfa(&Nfa { alphabet: dfa.alphabet.clone(), states: states.collect() })
}

/// A finite automaton.
pub fn write_nfa(nfa: &Nfa) -> Result<String, Diagnostic> {
    nfa.alphabet.refuse_start_conditions()?;
    let mut xml = String::from("\t<automaton>\n");
    for (id, (state, (x, y))) in nfa.states.iter().zip(positions(nfa)).enumerate() {
        let initial = if id == 0 { "<initial/>" } else { "" };
        let last = if state.accepts.is_some() { "<final/>" } else { "" };
        let name = escaped(&state.name)?;
        xml += &format!("\t\t<state id=\"{id}\" name=\"{name}\"><x>{x}.0</x><y>{y}.0</y>{initial}{last}</state>\n");
    }
    for (from, state) in nfa.states.iter().enumerate() {
        let mut transitions: Vec<_> = state.empty_moves.iter().map(|&to| (String::new(), to)).collect();
        for &(symbol, to) in &state.moves {
            for character in listed(&nfa.alphabet.sets()[symbol], "λε")? {
                transitions.push((escaped(&character.to_string())?, to));
            }
        }
        for (read, to) in transitions {
            xml += &format!("\t\t<transition><from>{from}</from><to>{to}</to><read>{read}</read></transition>\n");
        }
        within_limit(xml.len())?;
    }
    structure("fa", &(xml + "\t</automaton>\n"))
}

/// A column for each distance from the start, and a last one for the states that it does not lead to. Every other column
/// is lowered, so that an arrow which passes a state is not hidden by it.
fn positions(nfa: &Nfa) -> Vec<(usize, usize)> {
    let mut columns = vec![None; nfa.states.len()];
    let mut pending = VecDeque::from([(0, 0)]);
    while let Some((state, column)) = pending.pop_front() {
        if columns[state].is_none() {
            columns[state] = Some(column);
            let NfaState { moves, empty_moves, .. } = &nfa.states[state];
            pending.extend(moves.iter().map(|(_, to)| to).chain(empty_moves).map(|&to| (to, column + 1)));
        }
    }
    let last: usize = columns.iter().flatten().max().map_or(0, |furthest| furthest + 1);
    let mut heights = vec![0; last + 1];
    let mut positions = Vec::new();
    for column in columns.into_iter().map(|column| column.unwrap_or(last)) {
        heights[column] += 1;
        positions.push(((column + 1) * SPACING, heights[column] * SPACING + column % 2 * SPACING / 2));
    }
    positions
}

/// How tightly an expression holds together, from the loosest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Binding {
    Choice,
    Sequence,
    Star,
    Atom,
}

/// An expression, in brackets if it binds less tightly than is `needed`.
fn operand(regex: &Regex, needed: Binding) -> Result<String, Diagnostic> {
    let each = |parts: &[Regex], needed| parts.iter().map(|it| operand(it, needed)).collect::<Result<Vec<_>, _>>();
    let (parts, joint, binding) = match &*regex.kind {
        RegexKind::Set(set) if set.size() == 0 => return Ok(NOTHING[0].into()),
        RegexKind::Set(set) => {
            let reserved: String =
                EMPTY.iter().chain(&NOTHING).chain(&['+', '*', '(', ')', ' ', '\t', '\n', '\r']).collect();
            let characters: Vec<_> = listed(set, &reserved)?.into_iter().map(String::from).collect();
            let binding = if characters.len() == 1 { Binding::Atom } else { Binding::Choice };
            (characters, "+", binding)
        }
        RegexKind::Choice(alternatives) => (each(alternatives, Binding::Choice)?, "+", Binding::Choice),
        RegexKind::Sequence(parts) => (each(parts, Binding::Sequence)?, "", Binding::Sequence),
        RegexKind::Repeat(_, _, Some(0)) => (Vec::new(), "", Binding::Sequence),
        // JFLAP has only the star, so `x+` is `xx*` and `x?` is `(x+!)`.
        RegexKind::Repeat(part, least, most) => {
            let once = operand(part, Binding::Atom)?;
            within_limit((once.len() + 4).saturating_mul(most.unwrap_or(*least).saturating_add(1)))?;
            let rest = match most {
                None => vec![format!("{once}*")],
                Some(most) => vec![format!("({once}+!)"); most - least],
            };
            let parts = [vec![once; *least], rest].concat();
            let binding = if parts.len() == 1 { Binding::Star } else { Binding::Sequence };
            (parts, "", binding)
        }
    };
    within_limit(parts.iter().map(String::len).sum())?;
    Ok(match parts.join(joint) {
        text if text.is_empty() => EMPTY[0].into(),
        text if binding < needed => format!("({text})"),
        text => text,
    })
}

/// The characters of a class, of which none may be `reserved`.
fn listed(class: &CharSet, reserved: &str) -> Result<Vec<char>, Diagnostic> {
    if class.size() > CLASS_LIMIT {
        return Err(
            Diagnostic::new(message!("jflap-class-too-large")).with_help(message!("jflap-class-too-large.help"))
        );
    }
    match class.characters().find(|&character| reserved.contains(character)) {
        Some(character) => Err(unwritable(character)),
        None => Ok(class.characters().collect()),
    }
}

/// A symbol that has another name in JFLAP.
pub type Renaming = (Symbol, char);

/// A grammar, with the symbols that had to be given other names.
pub fn write_grammar(grammar: &Grammar) -> Result<(String, Vec<Renaming>), Diagnostic> {
    let (letters, renamed) = letters(grammar)?;
    let mut productions: Vec<_> = grammar.productions().map(|production| &grammar[production]).collect();
    // The first production names the start symbol.
    productions.sort_by_key(|rule| rule.left != grammar.start());
    let mut xml = String::new();
    for rule in productions {
        let left = letters[&rule.left.into()];
        let right = escaped(&rule.right.iter().map(|symbol| letters[symbol]).collect::<String>())?;
        xml += &format!("\t<production><left>{left}</left><right>{right}</right></production>\n");
    }
    Ok((structure("grammar", &xml)?, renamed))
}

/// A character for each symbol: its own name if that will do, else its first letter, else any that is free.
fn letters(grammar: &Grammar) -> Result<(FxHashMap<Symbol, char>, Vec<Renaming>), Diagnostic> {
    let suits = |symbol: Symbol, letter: char| match symbol {
        Symbol::Nonterminal(_) => letter.is_ascii_uppercase(),
        Symbol::Terminal(_) => !letter.is_uppercase() && !letter.is_control() && !" |λε".contains(letter),
    };
    let symbols = grammar.nonterminals().map(Symbol::from).chain(grammar.terminals().map(Symbol::from));
    let mut letters = FxHashMap::default();
    let mut others = Vec::new();
    for symbol in symbols {
        match grammar.name(symbol).parse() {
            Ok(letter) if suits(symbol, letter) => _ = letters.insert(symbol, letter),
            _ => others.push(symbol),
        }
    }
    let mut renamed = Vec::new();
    for symbol in others {
        let own = grammar.name(symbol).trim_start_matches(['<', '[']).chars().take(1);
        let own = own.flat_map(|letter| [letter.to_ascii_uppercase(), letter.to_ascii_lowercase()]);
        let is_free = |&letter: &char| suits(symbol, letter) && !letters.values().any(|&taken| taken == letter);
        let letter = own.chain('a'..='z').chain('A'..='Z').chain('0'..='9').chain('!'..='~').find(is_free);
        let letter = letter.ok_or_else(|| Diagnostic::new(message!("jflap-too-many-symbols")))?;
        letters.insert(symbol, letter);
        renamed.push((symbol, letter));
    }
    Ok((letters, renamed))
}

fn structure(kind: &str, content: &str) -> Result<String, Diagnostic> {
    let xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<structure>\n\t<type>{kind}</type>\n{content}</structure>\n"
    );
    within_limit(xml.len()).and(Ok(xml))
}

fn within_limit(bytes: usize) -> Result<(), Diagnostic> {
    if bytes > FILE_LIMIT { Err(Diagnostic::new(message!("jflap-file-too-large"))) } else { Ok(()) }
}

/// A text as it stands in an element or an attribute. XML has no way to write most control characters.
fn escaped(text: &str) -> Result<String, Diagnostic> {
    let escape = |character: char| match character {
        '&' | '<' | '>' | '"' | '\t' | '\n' | '\r' => Ok(format!("&#{};", u32::from(character))),
        '\0'..='\x1F' | '\u{FFFE}' | '\u{FFFF}' => Err(unwritable(character)),
        _ => Ok(character.into()),
    };
    text.chars().map(escape).collect()
}

fn unwritable(character: char) -> Diagnostic {
    Diagnostic::new(message!("jflap-cannot-hold", character = format!("{character:?}")))
}
