//! Holds every `message!` of the workspace against its crate's catalogue, and every translation against the English.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use sicpas_base::Locale;

type Names = BTreeSet<String>;

/// How the entries begin that are found by a name made at run time. Their own crates test that none is missing.
const LOOKED_UP: [&str; 4] = ["about-", "column-", "help-", "term-"];

const CRATES: [&str; 7] = [".", "assembler", "base", "compiler", "compiler/grammar", "course", "simulator"];

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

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

/// The entries of some files, each with the arguments that it takes.
fn entries(paths: &[PathBuf], faults: &mut Vec<String>) -> BTreeMap<String, Names> {
    let mut entries = BTreeMap::new();
    for path in paths {
        let text = fs::read_to_string(path).unwrap();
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
    let mut faults = Vec::new();
    for folder in CRATES {
        let folder = workspace().join(folder);
        let entries = entries(&files(&folder.join("messages/en"), "ftl"), &mut faults);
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

/// The name of such an entry is made from a string in the code, with a dash for each blank.
#[test]
fn the_code_names_every_column_and_term() {
    let course = workspace().join("course");
    let sources = files(&course.join("src"), "rs").into_iter().map(|path| fs::read_to_string(path).unwrap());
    let code = sources.collect::<String>().replace([' ', '/'], "-");
    let entries = entries(&files(&course.join("messages/en"), "ftl"), &mut Vec::new());
    let names = entries.keys().filter_map(|entry| entry.strip_prefix("column-").or(entry.strip_prefix("term-")));
    let unused: Vec<&str> = names.filter(|name| !code.contains(&format!("\"{name}\""))).collect();
    assert!(unused.is_empty(), "these are never used: {unused:?}");
}

#[test]
fn translations_have_the_entries_and_the_arguments_of_the_english() {
    let mut faults = Vec::new();
    for (folder, locale) in CRATES.into_iter().flat_map(|folder| Locale::ALL[1..].iter().map(move |it| (folder, it))) {
        let messages = workspace().join(folder).join("messages");
        let (originals, translations) = (messages.join("en"), messages.join(locale.tag()));
        let all = [files(&originals, "ftl"), files(&translations, "ftl")].concat();
        for name in all.iter().filter_map(|path| path.file_name()).collect::<BTreeSet<_>>() {
            let (original, translation) = (originals.join(name), translations.join(name));
            let place = translation.display().to_string();
            if !original.exists() || !translation.exists() {
                faults.push(format!("{place}: the file is in only one of the two languages"));
                continue;
            }
            let english = entries(&[original], &mut faults);
            let translated = entries(&[translation], &mut faults);
            for entry in english.keys().chain(translated.keys()).collect::<BTreeSet<_>>() {
                match (english.get(entry), translated.get(entry)) {
                    (_, None) => faults.push(format!("{place}: `{entry}` is missing")),
                    (None, _) => faults.push(format!("{place}: `{entry}` is never used")),
                    (Some(given), Some(taken)) if given != taken => {
                        faults.push(format!("{place}: `{entry}` takes {taken:?} and is given {given:?}"));
                    }
                    (Some(_), Some(_)) => {}
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
