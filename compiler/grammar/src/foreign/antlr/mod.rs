//! Reads a grammar of ANTLR 4: its parser rules become productions, and its lexer rules scan the sentences.
//!
//! [`syntax`] reads each file. A grammar may take rules from others, and where two define a name the first counts.
//! [`vocabulary`] finds the token that each literal stands for, [`precedence`] ranks the operators of left-recursive
//! rules, and [`lexer`] runs the lexer rules on a [`machine`].

mod class;
mod lexer;
mod machine;
mod precedence;
mod syntax;
mod vocabulary;

use std::sync::Arc;

use rustc_hash::FxHashSet;
use sicpas_base::stack::with_room;
use sicpas_base::{Diagnostic, Source, message};

use self::lexer::Lexer;
use self::syntax::{Atom, File, Right, Rule, is_token_name};
use self::vocabulary::Vocabulary;
use super::ebnf::{Expression, Lowering};
use super::{Reading, placed};
use crate::read::c::blanks;
use crate::{Production, errors};

/// Whether a text starts with `grammar Name;`, perhaps after `lexer` or `parser`.
pub(super) fn has_heading(text: &str) -> bool {
    fn word(text: &str) -> (&str, &str) {
        let text = blanks(text);
        text.split_at(text.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(text.len()))
    }
    let (keyword, rest) = match word(text) {
        ("lexer" | "parser", rest) => word(rest),
        other => other,
    };
    let (name, rest) = word(rest);
    keyword == "grammar" && !name.is_empty() && blanks(rest).starts_with(';')
}

/// The names of the files that a grammar of ANTLR's takes rules from: its lexer grammar, and those that it imports.
pub fn imports(text: &str) -> Vec<String> {
    let names = |file: File| file.vocabulary.into_iter().chain(file.imports).map(|name| name.text).collect();
    let names: Vec<String> = with_room(|| syntax::read(text, 0).map(names).unwrap_or_default());
    names.iter().map(|name| format!("{}.g4", last_part(name))).collect()
}

/// `tokenVocab` may have a folder or a package before the name. Only the grammar's own folder is looked in.
fn last_part(name: &str) -> &str {
    name.rsplit(|it: char| !it.is_alphanumeric() && it != '_').next().unwrap_or(name)
}

pub(super) fn read(sources: &[Source]) -> Result<Reading, Diagnostic> {
    let files = placed(sources).into_iter().map(|(source, start)| syntax::read(source.text(), start));
    let files = files.collect::<Result<Vec<_>, _>>()?;
    if let Some(missing) =
        files.iter().flat_map(|file| &file.imports).find(|it| files.iter().all(|file| file.name != it.text))
    {
        return Err(errors::at(missing.span.clone(), message!("import-missing", name = missing.text)));
    }
    let (lexer_rules, mut parser_rules): (Vec<_>, Vec<_>) =
        merged_rules(&files)?.into_iter().partition(|rule| is_token_name(&rule.name.text));
    if parser_rules.is_empty() {
        return Err(Diagnostic::new(message!("no-parser-rules")).with_help(message!("no-parser-rules.help")));
    }
    let start = drop_final_ends(&mut parser_rules).unwrap_or(0);

    let mut vocabulary = Vocabulary::new(&files, &lexer_rules, &parser_rules);
    let mut lowering = Lowering::new(&parser_rules[start].name, parser_rules.iter().map(|it| it.name.text.clone()));
    let mut grouping_right = Vec::new();
    for rule in &parser_rules {
        for alternative in &rule.alternatives {
            let right = alternative.right.substitute(&mut |atom| vocabulary.symbol(atom))?;
            let productions = lowering.rule(&rule.name, &right)?;
            if alternative.groups_right {
                grouping_right.extend(productions.map(Production::new));
            }
        }
    }
    lowering.draft.warnings = warnings(&files, &lexer_rules);
    let mut grammar = lowering.finish()?;
    precedence::declare(&mut grammar, &grouping_right);
    if lexer_rules.is_empty() {
        return Ok(grammar.into());
    }
    let ignores_case = files.iter().any(|file| file.ignores_case);
    let lexer = Lexer::new(&files[0].name, vocabulary.rules_for_literals(), lexer_rules, ignores_case)?;
    Ok(Reading { grammar, lexicon: Some(Arc::new(lexer)) })
}

fn merged_rules(files: &[File]) -> Result<Vec<Rule>, Diagnostic> {
    let mut rules = Vec::new();
    let mut defined = FxHashSet::default();
    for file in files {
        let mut own = FxHashSet::default();
        for rule in &file.rules {
            if !own.insert(&rule.name.text) {
                return Err(errors::at(rule.name.span.clone(), message!("rule-defined-twice", name = rule.name.text)));
            }
            if defined.insert(&rule.name.text) {
                rules.push(rule.clone());
            }
        }
    }
    Ok(rules)
}

/// A rule that no other uses may end with `EOF`, to ask for the whole input. Every parse here does that, so such an `EOF`
/// is dropped. ANTLR names no start symbol, but the first of these rules is surely meant as one, and is returned.
fn drop_final_ends(rules: &mut [Rule]) -> Option<usize> {
    let mut used = FxHashSet::default();
    for atom in rules.iter().flat_map(|rule| &rule.alternatives).flat_map(|it| it.right.atoms()) {
        if let Atom::Name(name) = atom {
            used.insert(name.text.clone());
        }
    }
    let is_end = |right: &Right| matches!(right, Expression::Atom(Atom::Name(name)) if name.text == "EOF");
    let mut start = None;
    for (number, rule) in rules.iter_mut().enumerate().filter(|(_, rule)| !used.contains(&rule.name.text)) {
        for alternative in &mut rule.alternatives {
            match &mut alternative.right {
                Expression::Sequence(parts) if parts.last().is_some_and(is_end) => _ = parts.pop(),
                whole if is_end(whole) => *whole = Expression::EMPTY,
                _ => continue,
            }
            start.get_or_insert(number);
        }
    }
    start
}

/// One warning for each kind of thing that is passed over.
fn warnings(files: &[File], lexer_rules: &[Rule]) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    let actions: Vec<_> = files.iter().flat_map(|file| &file.actions).collect();
    if let Some(&first) = actions.first() {
        warnings.push(errors::at(first.clone(), message!("actions-passed-over", count = actions.len())));
    }
    let predicates: Vec<_> = files.iter().flat_map(|file| &file.predicates).collect();
    if let Some(&first) = predicates.first() {
        warnings.push(errors::at(first.clone(), message!("predicates-passed-over", count = predicates.len())));
    }
    if let Some(lexer) = files[0].vocabulary.as_ref().filter(|_| files.len() == 1 || lexer_rules.is_empty()) {
        let warning = errors::at(lexer.span.clone(), message!("import-missing", name = last_part(&lexer.text)));
        warnings.push(warning.with_help(message!("import-missing.lexer")));
    }
    let atoms = lexer_rules.iter().flat_map(|rule| &rule.alternatives).flat_map(|it| it.right.atoms());
    let mut members =
        atoms.flat_map(|atom| if let Atom::Not(excepted, _) = atom { excepted } else { std::slice::from_ref(atom) });
    warnings.extend(members.find_map(|atom| {
        let Atom::Class(class, span) = atom else { return None };
        Some(errors::at(span.clone(), message!("unknown-property", name = class.unknown_property()?)))
    }));
    warnings
}
