//! Statements on files. Between any two of them each file is open for writing, and holds only small integers.

use super::{Generator, KEEP, Type};

pub(super) const DECLARATIONS: &str =
    "var journal, absent: text; store: file of integer; octets: file of byte; rows: file of vector; datum: integer;";

impl Generator {
    pub(super) fn has_files(&self) -> bool {
        self.features.files && !self.features.book_style
    }

    pub(super) fn open_files(&mut self) {
        if self.has_files() {
            self.line(format!("assign(journal, 'journal'); assign(absent, 'absent'); rewrite(journal); {KEEP}"));
            self.line(format!("rewrite(store); write(store, 1); rewrite(octets); rewrite(rows); {KEEP}"));
        }
    }

    pub(super) fn file_statement(&mut self) {
        let (target, small) = (self.place(Type::Small, 1), self.value(Type::Small, 1));
        // A routine that an operand calls may use the files too, so a text is given only values that are ready.
        let log = format!("datum := {small}; writeln(journal, datum:{});", self.rng.u32(..7));
        let statement = match self.rng.u32(..10) {
            0 => format!("write(store, {small}); writeln(filepos(store), ' ', filesize(store));"),
            1 => format!("seek(store, abs({small}) mod filesize(store)); read(store, {target});"),
            2 => format!("datum := {small}; store^ := datum; put(store); truncate(store);"),
            3 => format!("reset(store); datum := store^; get(store); writeln(eof(store)); {target} := datum;"),
            4 => log,
            5 => format!(
                "{log} close(journal); reset(journal); read(journal, datum); append(journal); {target} := datum;"
            ),
            6 => format!(
                "{log} reset(journal); while not seekeof(journal) do begin readln(journal, datum); writeln(datum) end; \
                 rewrite(journal);"
            ),
            7 => "{$I-} reset(absent); {$I+} writeln(ioresult);".to_owned(),
            8 => format!("write(octets, ({small}) and 255); seek(octets, filesize(octets) div 2); writeln(octets^);"),
            _ => {
                let (from, to) = (self.place(Type::Vector, 1), self.place(Type::Vector, 1));
                format!("write(rows, {from}); seek(rows, filepos(rows) div 2); read(rows, {to});")
            }
        };
        self.cost += 30 * self.scope.iterations;
        self.line(statement);
    }
}
