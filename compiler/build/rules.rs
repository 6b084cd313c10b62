//! Turns a grammar into Rust types, so that code which does not fit the grammar does not compile.
//!
//! `src/syntax/rules.rs` shows what comes out.

use std::collections::HashMap;

use sicpas_grammar::{Grammar, Nonterminal, Production, Symbol};

use crate::grammars;
use crate::kind::Kind;

const DERIVE: &str = "#[derive(Clone, Copy)] pub(crate)";

/// The types for the text of a grammar, as Rust.
pub(crate) fn source(text: &str) -> String {
    let rules = Rules { grammar: grammars::read(text), given_names: given_names(text) };
    let mut items: Vec<_> = rules.grammar.nonterminals().map(|left| rules.nonterminal(left)).collect();
    items.extend([rules.phrase(), rules.productions()]);
    items.join("\n")
}

/// The comment after a production, by the production's left and right sides.
fn given_names(text: &str) -> HashMap<(&str, &str), &str> {
    let mut names = HashMap::new();
    let mut left = "";
    for line in text.lines() {
        if let Some((before, _)) = line.split_once("::=") {
            left = before.split_whitespace().last().unwrap_or_default();
        }
        if let Some((code, name)) = line.split_once("//") {
            let right = code.rsplit_once('|').or(code.rsplit_once("::=")).unwrap_or_default().1;
            names.insert((left, right.trim()), name.trim());
        }
    }
    names
}

struct Rules<'a> {
    grammar: Grammar,
    given_names: HashMap<(&'a str, &'a str), &'a str>,
}

impl Rules<'_> {
    /// An enum with a variant for each production, or a struct if there is only one.
    fn nonterminal(&self, left: Nonterminal) -> String {
        let name = self.name(left.into());
        let alternatives = self.grammar.alternatives(left);
        let (mut variants, mut arms) = (String::new(), String::new());
        for &production in alternatives {
            let right = &self.grammar[production].right;
            let (pattern, children) = match right[..] {
                [Symbol::Nonterminal(inner)] => (self.makers(inner), "tree.get(id)".to_owned()),
                _ => {
                    let children: Vec<_> = (0..right.len()).map(|at| format!("tree.get(children[{at}])")).collect();
                    (production.index().to_string(), children.join(", "))
                }
            };
            let types: Vec<_> = right.iter().map(|&symbol| self.child_type(symbol)).collect();
            let variant = self.variant(production);
            if alternatives.len() == 1 {
                variants = format!("struct {name}(pub(crate) {});", types.join(", pub(crate) "));
                arms = format!("{pattern} => Self({children}),");
            } else if right.is_empty() {
                variants += &format!("{variant},");
                arms += &format!("{pattern} => Self::{variant},");
            } else {
                variants += &format!("{variant}({}),", types.join(", "));
                arms += &format!("{pattern} => Self::{variant}({children}),");
            }
        }
        let definition = if alternatives.len() == 1 { variants } else { format!("enum {name} {{ {variants} }}") };
        format!("{DERIVE} {definition}\n{}\n{}", from_node(&name, &arms), self.list(left).unwrap_or_default())
    }

    /// Marks `<list> ::= <item> | <list> separator <item>` as a list.
    fn list(&self, left: Nonterminal) -> Option<String> {
        let &[one, more] = self.grammar.alternatives(left) else { return None };
        let &[list, separator @ Symbol::Terminal(_), item] = &self.grammar[more].right[..] else { return None };
        (list == left.into() && self.grammar[one].right == [item]).then(|| {
            let list = self.name(list);
            let item = self.child_type(item);
            let separator = self.name(separator);
            format!("impl List for {list} {{ type Item = {item}; const SEPARATOR: Kind = Kind::{separator}; }}")
        })
    }

    /// An enum with a variant for each nonterminal.
    fn phrase(&self) -> String {
        let (mut variants, mut arms) = (String::new(), String::new());
        for left in self.grammar.nonterminals() {
            let name = self.name(left.into());
            variants += &format!("{name}(Node<{name}>),");
            for production in self.grammar.alternatives(left) {
                arms += &format!("{} => Self::{name}(tree.get(id)),", production.index());
            }
        }
        format!("{DERIVE} enum Phrase {{ {variants} }}\n{}", from_node("Phrase", &arms))
    }

    /// An enum with a variant for each production of the grammar, under the production's number.
    fn productions(&self) -> String {
        let (mut variants, mut all) = (String::new(), String::new());
        for production in self.grammar.productions() {
            let left = self.grammar[production].left;
            let mut name = self.name(left.into());
            if self.grammar.alternatives(left).len() > 1 {
                name += &self.variant(production);
            }
            variants += &format!("{name} = {},", production.index());
            all += &format!("Self::{name},");
        }
        format!("{DERIVE} enum Rule {{ {variants} }}\nimpl Rule {{ pub(crate) const ALL: &[Self] = &[{all}]; }}")
    }

    /// A pattern for the productions that can make the node of a nonterminal. A chain rule makes no node.
    fn makers(&self, left: Nonterminal) -> String {
        let maker = |&production: &Production| match self.grammar[production].right[..] {
            [Symbol::Nonterminal(inner)] => self.makers(inner),
            _ => production.index().to_string(),
        };
        self.grammar.alternatives(left).iter().map(maker).collect::<Vec<_>>().join(" | ")
    }

    /// The name that the grammar gives it, or else that of its keywords, its terminals or its nonterminals.
    fn variant(&self, production: Production) -> String {
        let rule = &self.grammar[production];
        if let Some(name) = self.given_names.get(&(self.grammar.name(rule.left), &self.grammar.spell(&rule.right))) {
            return name.to_string();
        }
        let names = |wanted: fn(Option<Kind>) -> bool| -> String {
            rule.right.iter().filter(|&&symbol| wanted(kind(symbol))).map(|&symbol| self.name(symbol)).collect()
        };
        let choices = [names(|it| it.is_some_and(Kind::is_keyword)), names(|it| it.is_some()), names(|_| true)];
        choices.into_iter().find(|name| !name.is_empty()).unwrap_or("Empty".to_owned())
    }

    /// `IdList` for `<id-list>`, and `Plus` for `+`.
    fn name(&self, symbol: Symbol) -> String {
        let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
        match kind(symbol) {
            Some(kind) => format!("{kind:?}"),
            None => self.grammar.name(symbol).trim_matches(['<', '>']).split('-').map(capitalised).collect(),
        }
    }

    fn child_type(&self, symbol: Symbol) -> String {
        if kind(symbol).is_some() { "Token".to_owned() } else { format!("Node<{}>", self.name(symbol)) }
    }
}

fn kind(symbol: Symbol) -> Option<Kind> {
    symbol.terminal().map(|terminal| Kind::ALL[terminal.index()])
}

fn from_node(name: &str, arms: &str) -> String {
    format!(
        "impl FromNode for {name} {{ #[inline] fn from_node(tree: &ParseTree, id: NodeId) -> Self {{
            let (production, children) = tree.phrase(id);
            match production.index() {{ {arms} _ => unreachable!(\"not a node of {name}\") }}
        }} }}"
    )
}
