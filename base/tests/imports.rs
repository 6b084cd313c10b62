//! Imports run one way: within a crate, no module reaches itself through the others.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::TokenTree::{Group, Ident, Punct};
use proc_macro2::{TokenStream, TokenTree};

type Imports = BTreeMap<String, BTreeSet<String>>;

/// The first names of the paths that start at the crate's root, which `depth` times `super` also reaches.
fn roots(tokens: TokenStream, depth: usize, found: &mut BTreeSet<String>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut supers = 0;
    for (at, token) in tokens.iter().enumerate() {
        match token {
            Group(group) if group.stream().to_string() == "cfg (test)" => {
                if matches!(tokens.get(at + 3), Some(Group(_))) {
                    return;
                }
            }
            Group(group) => roots(group.stream(), depth, found),
            Ident(name) if name == "super" => supers += 1,
            Punct(colon) if colon.as_char() == ':' => continue,
            _ => supers = 0,
        }
        if matches!(token, Ident(name) if name == "crate" || name == "super" && supers == depth) {
            match &tokens[at + 1..] {
                [Punct(_), Punct(_), Ident(first), ..] => _ = found.insert(first.to_string()),
                [Punct(_), Punct(_), Group(list), ..] => {
                    found.extend(list.stream().into_iter().map(|it| it.to_string()))
                }
                _ => {}
            }
        }
    }
}

fn read(path: &Path, depth: usize, found: &mut BTreeSet<String>) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            let inner = entry.unwrap().path();
            read(&inner, depth + usize::from(!inner.ends_with("mod.rs")), found);
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("tests.rs") {
        roots(fs::read_to_string(path).unwrap().parse().unwrap(), depth, found);
    }
}

/// What each module in a folder imports from the others there.
fn imports(folder: &Path) -> Imports {
    let mut imports = Imports::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let mut found = BTreeSet::new();
        read(&path, 1, &mut found);
        found.remove(&module);
        imports.insert(module, found);
    }
    imports
}

/// A chain of imports that comes back to its start, if there is one.
fn circle(imports: &Imports) -> Option<Vec<&str>> {
    fn extend<'a>(imports: &'a Imports, path: &mut Vec<&'a str>, seen: &mut BTreeSet<&'a str>) -> bool {
        for next in imports.get(path[path.len() - 1]).into_iter().flatten() {
            path.push(next);
            if next == path[0] || seen.insert(next) && extend(imports, path, seen) {
                return true;
            }
            path.pop();
        }
        false
    }
    imports.keys().find_map(|start| {
        let mut path = vec![start.as_str()];
        extend(imports, &mut path, &mut BTreeSet::new()).then_some(path)
    })
}

#[test]
fn no_crate_has_a_circle_of_imports() {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let mut circles = Vec::new();
    for folder in [".", "assembler", "base", "compiler", "compiler/grammar", "course", "simulator"] {
        let imports = imports(&workspace.join(folder).join("src"));
        circles.extend(circle(&imports).map(|circle| format!("{folder}: {}", circle.join(" -> "))));
    }
    assert_eq!(circles, [""; 0]);
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let of = |text: &str, depth| {
        let mut found = BTreeSet::new();
        roots(text.parse().unwrap(), depth, &mut found);
        found
    };
    let imports = Imports::from([
        ("a".to_owned(), of("use crate::{b, d};", 1)),
        ("b".to_owned(), of("fn f() { super::super::c::g() }", 2)),
        ("c".to_owned(), of("use crate::a::A;", 1)),
    ]);
    assert_eq!(circle(&imports), Some(vec!["a", "b", "c", "a"]));
}
