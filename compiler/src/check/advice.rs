//! What to say about a name that is not declared: it may be misspelt, out of reach, or a part of Free Pascal that this
//! compiler leaves out.

use sicpas_base::spelling::nearest;
use sicpas_base::{Message, message};

use super::Checker;
use super::names::{UNKNOWN, Wanted};
use super::predefined::{self, Predefined};
use super::scope::{Meaning, key};
use super::typed::Routine;
use super::types::TypeKind;
use super::units::Import;
use crate::syntax::tree::Name;

/// Advice takes a search of every name, so only the errors that anyone will read get it.
const ADVISED_ERRORS: usize = 100;

/// The error for a name from a part of Free Pascal that is left out, and what to do without it.
fn unsupported(name: &str) -> Option<(Message, Message)> {
    Some(match key(name).as_str() {
        "blockread" | "blockwrite" | "settextbuf" | "filemode" => {
            (message!("no-blocks", name), message!("no-blocks.help"))
        }
        "comp" | "currency" => (message!("no-currency", name), message!("no-currency.help")),
        "ansistring" | "widestring" | "unicodestring" | "utf8string" | "widechar" | "pchar" => {
            (message!("no-long-strings", name), message!("no-long-strings.help"))
        }
        "tobject" | "tlist" | "tstringlist" | "exception" | "self" | "freeandnil" => {
            (message!("no-classes", name), message!("no-classes.help"))
        }
        "getmem" | "freemem" | "fillword" | "filldword" | "mark" | "release" | "variant" | "ptrint" | "ptruint" => {
            (message!("no-untyped-memory", name), message!("no-untyped-memory.help"))
        }
        "runerror" | "textattr" | "gettime" | "getdate" | "formatfloat" | "floattostrf" => {
            (message!("no-rare-routines", name), message!("no-rare-routines.help"))
        }
        "paramstr" | "paramcount" => (message!("no-arguments", name), message!("no-arguments.help")),
        "randseed" => (message!("no-randseed", name), message!("no-randseed.help")),
        _ => return None,
    })
}

/// Those of them that stand for a value without arguments.
const UNSUPPORTED_VALUES: [&str; 5] = ["self", "paramcount", "randseed", "textattr", "filemode"];

impl Checker {
    pub(super) fn report_undeclared(&mut self, name: &Name, wanted: Wanted) -> Option<()> {
        let (text, lower) = (&name.text, key(&name.text));
        // `mark` or `hi` in an expression is more likely a variable that was forgotten.
        let could_be_it =
            matches!(wanted, Wanted::Type | Wanted::Routine) || UNSUPPORTED_VALUES.contains(&lower.as_str());
        // It may well be one of the names of a unit that has been reported.
        if self.usage.lacks_unit {
            return self.give_up();
        }
        if let Some((message, help)) = unsupported(text).filter(|_| could_be_it) {
            return self.refuse(name.span, message, help);
        }

        let advice = self.gives_advice().then(|| self.advice(name, wanted)).flatten();
        let help = match (advice, wanted) {
            (Some(advice), _) => advice,
            (None, Wanted::Value) if lower == "default" => message!("undeclared-name.default"),
            (None, Wanted::Routine) => message!("undeclared-name.routine"),
            (None, Wanted::Type) => message!("undeclared-name.type", text),
            (None, Wanted::Label) => message!("undeclared-name.label", text),
            (None, _) => message!("undeclared-name.variable", text),
        };
        self.error_with(name.span, message!("undeclared-name", text), Some(help))
    }

    pub(super) fn gives_advice(&self) -> bool {
        self.diagnostics.len() < ADVISED_ERRORS
    }

    /// What the name may have been meant as.
    fn advice(&self, name: &Name, wanted: Wanted) -> Option<Message> {
        let (text, lower) = (&name.text, key(&name.text));
        let declares = |routine: &&Routine| routine.scope.get(&lower).is_some_and(|symbol| symbol.meaning != UNKNOWN);
        let comes_later = |block| self.routines.all_names.contains(&(block, self.unit(), lower.clone()));
        Some(if self.program.surroundings(self.here).any(comes_later) {
            message!("undeclared-name.later", text, is_routine = wanted == Wanted::Routine)
        } else if let Some(unit) = self.predefined_unit_with(name, wanted) {
            message!("undeclared-name.unit", text, unit)
        } else if let Some(unit) =
            self.program.units.iter().find(|unit| unit.scope.get(&lower).is_some_and(|it| it.meaning != UNKNOWN))
        {
            message!("undeclared-name.private", text, unit = unit.name)
        } else if self.program.fragment && wanted == Wanted::Structure {
            message!("undeclared-name.fragment", text)
        } else if let Some(owner) = self.program.routines.iter().find(declares) {
            message!("undeclared-name.out-of-scope", text, owner = owner.name)
        } else if let Some(meant) = in_pascal(text, wanted).or_else(|| nearest(text, self.visible_names(wanted))) {
            message!("name-meant", meant)
        } else if self.is_field_name(text) && matches!(wanted, Wanted::Value | Wanted::Structure) {
            message!("undeclared-name.field", text)
        } else {
            return None;
        })
    }

    /// The unit without a file that has this name. A variable called `max` is more likely to have been forgotten.
    fn predefined_unit_with(&self, name: &Name, wanted: Wanted) -> Option<&'static str> {
        let has_it = |&&(unit, table): &&(&str, predefined::Table)| {
            predefined::find(table, &name.text).is_some() && (unit == "crt" || wanted == Wanted::Routine)
        };
        predefined::UNITS.iter().find(has_it).map(|&(unit, _)| unit).filter(|_| !self.is_being_set(name))
    }

    /// The names that could stand here, innermost first.
    fn visible_names(&self, wanted: Wanted) -> impl Iterator<Item = &str> {
        let fields = self.body.withs.iter().flat_map(|record| match self.types().kind(record.ty) {
            TypeKind::Record(fields) => fields.as_slice(),
            _ => &[],
        });
        let symbols =
            self.program.surroundings(self.here).flat_map(|block| self.program.scope(block, self.here).values());
        let declared = symbols.filter(move |symbol| match symbol.meaning {
            UNKNOWN => false,
            Meaning::Label(_) => wanted == Wanted::Label,
            Meaning::Type(_) => wanted == Wanted::Type,
            Meaning::Routine(_) => !matches!(wanted, Wanted::Type | Wanted::Label),
            Meaning::Constant(_) | Meaning::Variable(_) => matches!(wanted, Wanted::Value | Wanted::Structure),
        });
        let tables: Vec<_> = self
            .imports()
            .filter_map(|(_, import)| if let Import::Predefined(table) = import { Some(table) } else { None })
            .collect();
        let predefined = tables.into_iter().rev().flatten().filter(move |(_, meaning)| match meaning {
            Predefined::Type(_) | Predefined::Integers(..) => wanted == Wanted::Type,
            Predefined::Function(_) | Predefined::Procedure(_) => wanted == Wanted::Routine,
            Predefined::Word(..) | Predefined::Wide(_) | Predefined::Text(_) | Predefined::Pi | Predefined::File(_) => {
                wanted == Wanted::Value
            }
        });
        let fields = fields.map(|field| field.name.as_str());
        fields.chain(declared.map(|symbol| symbol.name.as_str())).chain(predefined.map(|&(name, _)| name))
    }
}

/// Pascal's word for a name from another language.
pub(super) fn in_pascal(name: &str, wanted: Wanted) -> Option<&'static str> {
    Some(match (key(name).as_str(), wanted) {
        ("int" | "long", Wanted::Type) => "integer",
        ("float", Wanted::Type) => "real",
        ("str", Wanted::Type) => "string",
        ("character", Wanted::Type) => "char",
        ("print" | "println" | "printf", Wanted::Routine) => "writeln",
        ("scanf", Wanted::Routine) => "readln",
        ("return", Wanted::Routine) => "exit",
        ("len" | "strlen", Wanted::Routine) => "length",
        ("null", Wanted::Value) => "nil",
        _ => return None,
    })
}
