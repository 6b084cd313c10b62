//! Writes the rules of a grammar as text that reads back as the same rules.
//!
//! The reader of BNF judges a sign by its neighbours, so the one sure test of a text is to read it. The plainest form is
//! tried first, and then ever more guarded ones.

use index_vec::IndexVec;
use rustc_hash::FxHashSet;

use crate::{Grammar, Nonterminal, Symbol, Terminal};

/// A rule that is longer than this has a line for each alternative.
const WIDTH: usize = 100;

/// The signs of a notation.
pub(crate) struct Layout<'a> {
    pub definer: &'a str,
    pub bar: &'a str,
    pub empty: &'a str,
    /// What ends a rule.
    pub end: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Plain,
    /// Terminals are in quotes.
    Quoted,
    /// Nonterminals are in angle brackets too, without any sign that cannot stand there.
    Bracketed,
}

impl Grammar {
    /// The rules, in BNF or with arrows. Terminals are quoted only if they would be misread otherwise.
    pub fn to_text(&self) -> String {
        let quoted = self.write(Form::Quoted);
        let reads_back = |text: &str| {
            Grammar::read(text)
                .is_ok_and(|read| read.write(Form::Quoted) == quoted && read.warnings.len() == read.undefined().len())
        };
        let plain = self.write(Form::Plain);
        if reads_back(&plain) {
            plain
        } else if reads_back(&quoted) {
            quoted
        } else {
            self.write(Form::Bracketed)
        }
    }

    fn write(&self, form: Form) -> String {
        let bracketed = self.names_made_of(for_angle_brackets, "_");
        let spell = |symbol: Symbol| match (symbol, self.name(symbol)) {
            (Symbol::Terminal(terminal), name) if form != Form::Plain && self.alias(terminal).is_none() => {
                quote(self.literal(terminal).unwrap_or(name))
            }
            (Symbol::Nonterminal(it), _) if form == Form::Bracketed => format!("<{}>", bracketed[it]),
            // A name with blanks, from ISO EBNF, needs brackets anywhere else.
            (Symbol::Nonterminal(_), name) if name.contains(' ') && !name.starts_with('<') => format!("<{name}>"),
            (_, name) => name.to_owned(),
        };
        let declaration = |it| Some(format!("%token {} {}\n", self.name(it), quote(self.alias(it)?)));
        let declarations: String = self.terminals().filter_map(declaration).collect();
        declarations + &self.write_rules(&Layout { definer: self.arrow, bar: "|", empty: "ε", end: "" }, &spell)
    }

    /// The `+` of `%token PLUS "+"`.
    fn alias(&self, terminal: Terminal) -> Option<&str> {
        let entry = &self.terminals[terminal];
        let is_word = entry.name.chars().all(|it| it.is_alphanumeric() || it == '_');
        entry.spelling.as_deref().filter(|spelling| {
            is_word && !spelling.is_empty() && !spelling.contains(char::is_control) && self.terminal(spelling).is_none()
        })
    }

    /// The `x` of YACC's `'x'`, which has kept its quotes only because a nonterminal has that name.
    fn literal(&self, terminal: Terminal) -> Option<&str> {
        let spelling = self.terminals[terminal].spelling.as_deref()?;
        self.nonterminal(spelling).and(self.terminal(spelling).is_none().then_some(spelling))
    }

    /// A rule for each nonterminal.
    pub(crate) fn write_rules(&self, layout: &Layout, spell: &dyn Fn(Symbol) -> String) -> String {
        let Layout { definer, bar, empty, end } = layout;
        let indent = self.nonterminals().map(|it| spell(it.into()).chars().count()).max().unwrap_or(0).min(WIDTH / 4);
        let rule = |nonterminal| {
            let rights = self.alternatives(nonterminal).iter().map(|&production| match &self[production].right[..] {
                [] => empty.to_string(),
                right => right.iter().copied().map(spell).collect::<Vec<_>>().join(" "),
            });
            let rights: Vec<_> = rights.collect();
            let fits = indent + rights.iter().map(|right| right.chars().count() + 3).sum::<usize>() <= WIDTH;
            let bar = if fits { format!(" {bar} ") } else { format!("\n{:1$}{bar} ", "", indent + definer.len()) };
            format!("{:indent$} {definer} {}{end}\n", spell(nonterminal.into()), rights.join(&bar))
        };
        self.nonterminals().map(rule).collect()
    }

    /// A name for each nonterminal that `adapt` makes of its own. Where two would differ only in letter case or not at
    /// all, the second gets the `joint` and its number.
    pub(crate) fn names_made_of(&self, adapt: fn(&str) -> String, joint: &str) -> IndexVec<Nonterminal, String> {
        let mut taken = FxHashSet::default();
        let mut names = IndexVec::from_vec(vec![String::new()]);
        for nonterminal in self.nonterminals() {
            let mut name = adapt(self.name(nonterminal));
            while !taken.insert(name.to_lowercase()) {
                name = format!("{name}{joint}{}", nonterminal.index());
            }
            names.push(name);
        }
        names
    }
}

/// No quotes can hold both kinds, so such a terminal has to change its name.
fn quote(text: &str) -> String {
    if !text.contains('"') {
        format!("\"{text}\"")
    } else if !text.contains('\'') {
        format!("'{text}'")
    } else {
        format!("\"{}\"", text.replace('"', "\\x22"))
    }
}

fn for_angle_brackets(name: &str) -> String {
    let fit = |sign: char| if sign.is_alphanumeric() || "-.'".contains(sign) { sign } else { '_' };
    let name: String = name.trim_matches(['<', '>']).chars().map(fit).take(100).collect();
    if name.starts_with(char::is_alphabetic) { name } else { format!("n{name}") }
}
