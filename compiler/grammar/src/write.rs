//! Writes the rules of a grammar as text that reads back as the same rules.

use crate::{Grammar, Symbol};

/// A rule that is longer than this has a line for each alternative.
const WIDTH: usize = 100;

impl Grammar {
    /// The rules, in BNF or with arrows. Terminals are quoted only if they would be misread otherwise.
    pub fn to_text(&self) -> String {
        let plain = self.write(false);
        let reads_back =
            |read: Grammar| read.write(true) == self.write(true) && read.warnings.len() == read.undefined().len();
        if Grammar::read(&plain).is_ok_and(reads_back) { plain } else { self.write(true) }
    }

    fn write(&self, quoting: bool) -> String {
        let spell = |symbol: Symbol| match (symbol, self.name(symbol)) {
            (Symbol::Terminal(_), name) if quoting && name.contains('"') => format!("'{name}'"),
            (Symbol::Terminal(_), name) if quoting => format!("\"{name}\""),
            // A name with blanks, from ISO EBNF, needs brackets anywhere else.
            (Symbol::Nonterminal(_), name) if name.contains(' ') && !name.starts_with('<') => format!("<{name}>"),
            (_, name) => name.to_owned(),
        };
        let indent = self.nonterminals().map(|it| spell(it.into()).chars().count()).max().unwrap_or(0).min(WIDTH / 4);
        let rule = |nonterminal| {
            let rights = self.alternatives(nonterminal).iter().map(|&production| match &self[production].right[..] {
                [] => "ε".to_owned(),
                right => right.iter().copied().map(spell).collect::<Vec<_>>().join(" "),
            });
            let rights: Vec<_> = rights.collect();
            let fits = indent + rights.iter().map(|right| right.chars().count() + 3).sum::<usize>() <= WIDTH;
            let bar = if fits { " | ".into() } else { format!("\n{:1$}| ", "", indent + self.arrow.len()) };
            format!("{:indent$} {} {}\n", spell(nonterminal.into()), self.arrow, rights.join(&bar))
        };
        self.nonterminals().map(rule).collect()
    }
}
