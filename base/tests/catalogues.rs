//! Holds every `message!` of the workspace against its crate's catalogue.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

type Names = BTreeSet<String>;

/// How the entries begin that are found by a name made at run time. Their own crates test that none is missing.
const LOOKED_UP: [&str; 3] = ["about-", "column-", "help-"];

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            found.extend(files(&path, extension));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push(path);
        }
    }
    found
}

fn pattern_variables(pattern: &Pattern<&str>, names: &mut Names) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name.to_owned());
        }
        if let Expression::Select { variants, .. } = expression {
            for variant in variants {
                pattern_variables(&variant.value, names);
            }
        }
    }
}

/// The entries of a crate's catalogue, each with the arguments that it takes.
fn entries(folder: &Path, faults: &mut Vec<String>) -> BTreeMap<String, Names> {
    let mut entries = BTreeMap::new();
    for path in files(&folder.join("messages/en"), "ftl") {
        let text = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(resource, _)| resource);
        for entry in resource.body {
            let message = match entry {
                Entry::Message(message) => message,
                Entry::Junk { content } => {
                    faults.push(format!("{}: this is not Fluent: {content}", path.display()));
                    continue;
                }
                _ => continue,
            };
            let value = message.value.iter().map(|pattern| (message.id.name.to_owned(), pattern));
            let attributes =
                message.attributes.iter().map(|it| (format!("{}.{}", message.id.name, it.id.name), &it.value));
            for (name, pattern) in value.chain(attributes) {
                let mut names = Names::new();
                pattern_variables(pattern, &mut names);
                if entries.insert(name.clone(), names).is_some() {
                    faults.push(format!("{}: `{name}` is defined twice", path.display()));
                }
            }
        }
    }
    entries
}

/// Every `message!` among some tokens: its entry, and the arguments that it gives.
fn uses(tokens: proc_macro2::TokenStream, found: &mut Vec<(String, Names)>) {
    use proc_macro2::TokenTree::{Group, Ident, Literal, Punct};
    let tokens: Vec<_> = tokens.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let Group(group) = token else { continue };
        uses(group.stream(), found);
        let inside: Vec<_> = group.stream().into_iter().collect();
        if let [.., Ident(name), Punct(bang)] = &tokens[..at]
            && name == "message"
            && bang.as_char() == '!'
            && let [Literal(entry), arguments @ ..] = &inside[..]
        {
            let arguments = arguments.split(|token| matches!(token, Punct(comma) if comma.as_char() == ','));
            let names = arguments.filter_map(|argument| Some(argument.first()?.to_string())).collect();
            found.push((entry.to_string().trim_matches('"').to_owned(), names));
        }
    }
}

#[test]
fn code_and_catalogues_agree() {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let mut faults = Vec::new();
    for folder in [".", "assembler", "base", "compiler", "compiler/grammar", "course", "simulator"] {
        let folder = workspace.join(folder);
        let entries = entries(&folder, &mut faults);
        let is_looked_up = |entry: &str| LOOKED_UP.iter().any(|prefix| entry.starts_with(prefix));
        let mut unused: BTreeSet<&String> = entries.keys().filter(|entry| !is_looked_up(entry)).collect();
        for path in files(&folder.join("src"), "rs") {
            let mut found = Vec::new();
            uses(fs::read_to_string(&path).unwrap().parse().unwrap(), &mut found);
            for (entry, given) in found {
                unused.remove(&entry);
                match entries.get(&entry) {
                    None => faults.push(format!("{}: there is no entry `{entry}`", path.display())),
                    Some(taken) if *taken != given => {
                        faults.push(format!("{}: `{entry}` takes {taken:?} and is given {given:?}", path.display()));
                    }
                    Some(_) => {}
                }
            }
        }
        faults.extend(unused.iter().map(|entry| format!("{}: `{entry}` is never used", folder.display())));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
