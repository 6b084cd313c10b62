//! What to say about a name that is not declared: it may be misspelt, out of reach, or a part of Free Pascal that this
//! compiler leaves out.

use super::Checker;
use super::names::{UNKNOWN, Wanted};
use super::predefined::{self, Predefined};
use super::scope::{Meaning, key};
use super::typed::Routine;
use super::types::TypeKind;
use crate::syntax::tree::Name;

/// Advice takes a search of every name, so only the errors that anyone will read get it.
const ADVISED_ERRORS: usize = 100;

/// Names from Free Pascal, the feature that they belong to, and what to do without it.
const UNSUPPORTED: &[(&str, &str, &str)] = &[
    (
        "text textfile assign assignfile reset rewrite append close closefile seek filepos filesize erase rename \
         blockread blockwrite ioresult fileexists stderr seekeof seekeoln",
        "files other than `input` and `output`",
        "read and write without a file, and redirect the program's input and output",
    ),
    (
        "int64 qword uint64 comp currency nativeint sizeint ptrint",
        "64-bit integers",
        "a word has 24 bits: use `integer`, or `real` for whole numbers of up to 10 digits",
    ),
    (
        "ansistring widestring unicodestring utf8string widechar pchar",
        "long and wide strings",
        "use `string`, which holds 255 characters",
    ),
    ("tobject tlist tstringlist exception self freeandnil", "classes", "use records and procedures"),
    (
        "pointer getmem freemem addr sizeof fillchar fillbyte fillword move mark release variant",
        "untyped pointers and raw memory",
        "use typed pointers with `new` and `dispose`, and set an array's elements in a loop",
    ),
    ("inttostr floattostr format formatfloat", "the routines of the unit `sysutils`", "use `str`"),
    ("strtoint strtofloat trystrtoint", "the routines of the unit `sysutils`", "use `val`"),
    ("uppercase", "the routines of the unit `sysutils`", "use `upcase`"),
    ("trim leftstr rightstr", "the routines of the unit `sysutils`", "use `copy` or `delete`"),
    (
        "power intpower floor ceil tan arcsin arccos log10 log2 hypot",
        "the routines of the unit `math`",
        "write it with `exp`, `ln`, `sqrt`, `sin`, `cos`, `arctan` or `trunc`",
    ),
    (
        "hi lo stringofchar space binstr octstr hexstr runerror textattr gettime getdate",
        "the rarer routines and variables of Free Pascal",
        "the manual's page on the language lists the predefined names",
    ),
    ("paramstr paramcount", "command-line arguments", "read the values from the input"),
    ("randseed", "seeds that the program sets", "call `randomize`, and run the program with `--seed`"),
];

/// Those of them that stand for a value without arguments.
const UNSUPPORTED_VALUES: [&str; 8] =
    ["ioresult", "stderr", "seekeof", "seekeoln", "self", "paramcount", "randseed", "textattr"];

impl Checker {
    pub(super) fn report_undeclared(&mut self, name: &Name, wanted: Wanted) -> Option<()> {
        let (text, lower) = (&name.text, key(&name.text));
        let unsupported = UNSUPPORTED.iter().find(|(names, ..)| names.split(' ').any(|known| known == lower));
        // `text` or `mark` in an expression is more likely a variable that was forgotten.
        let could_be_it =
            matches!(wanted, Wanted::Type | Wanted::Routine) || UNSUPPORTED_VALUES.contains(&lower.as_str());
        if let Some((_, feature, help)) = unsupported.filter(|_| could_be_it) {
            return self.error_with(
                name.span,
                format!("{feature} are unsupported, so there is no `{text}`"),
                Some(*help),
            );
        }
        let advice = self.gives_advice().then(|| self.advice(name, wanted)).flatten();
        let help = match (advice, wanted) {
            (Some(advice), _) => advice,
            (None, Wanted::Routine) if self.usage.lacks_unit => return self.give_up(),
            (None, Wanted::Routine) => "declare it as a procedure or function before this use".to_owned(),
            (None, Wanted::Type) => format!("declare it before this use, as in `type {text} = ...;`"),
            (None, Wanted::Label) => format!("declare it before `begin`: `label {text};`"),
            (None, _) => format!("declare it before `begin`, as in `var {text}: integer;`"),
        };
        self.error_with(name.span, format!("`{text}` is not declared"), Some(help))
    }

    pub(super) fn gives_advice(&self) -> bool {
        self.diagnostics.len() < ADVISED_ERRORS
    }

    /// What the name may have been meant as.
    fn advice(&self, name: &Name, wanted: Wanted) -> Option<String> {
        let (text, lower) = (&name.text, key(&name.text));
        let declares = |routine: &&Routine| routine.scope.get(&lower).is_some_and(|symbol| symbol.meaning != UNKNOWN);
        let comes_later = |block| self.routines.all_names.contains(&(block, lower.clone()));
        Some(if self.program.surroundings(self.here).any(comes_later) {
            let otherwise = if wanted == Wanted::Routine { ", or declare it `forward` first" } else { "" };
            format!("the declaration of `{text}` is not complete until further down: move it up{otherwise}")
        } else if predefined::find(predefined::CRT, text).is_some() && !self.is_being_set(name) {
            format!("`{text}` belongs to the unit crt: write `uses crt;` after the program's heading")
        } else if self.program.fragment && wanted == Wanted::Structure {
            format!(
                "only a plain integer needs no declaration; start with one like `{text} : ARRAY[1..10] OF INTEGER;`"
            )
        } else if let Some(owner) = self.program.routines.iter().find(declares) {
            format!("`{}` declares `{text}`, but nothing outside that routine can see it", owner.name)
        } else if let Some(meant) = in_pascal(text, wanted).or_else(|| nearest(text, self.visible_names(wanted))) {
            format!("did you mean `{meant}`?")
        } else if self.is_field_name(text) && matches!(wanted, Wanted::Value | Wanted::Structure) {
            format!("a field needs its record: write `r.{text}`, or use `with r do`")
        } else {
            return None;
        })
    }

    /// The names that could stand here, innermost first.
    fn visible_names(&self, wanted: Wanted) -> impl Iterator<Item = &str> {
        let fields = self.body.withs.iter().flat_map(|record| match self.types().kind(record.ty) {
            TypeKind::Record(fields) => fields.as_slice(),
            _ => &[],
        });
        let symbols =
            self.program.surroundings(self.here).flat_map(|block| self.program.routines[block].scope.values());
        let declared = symbols.filter(move |symbol| match symbol.meaning {
            UNKNOWN => false,
            Meaning::Label(_) => wanted == Wanted::Label,
            Meaning::Type(_) => wanted == Wanted::Type,
            Meaning::Routine(_) => !matches!(wanted, Wanted::Type | Wanted::Label),
            Meaning::Constant(_) | Meaning::Variable(_) => matches!(wanted, Wanted::Value | Wanted::Structure),
        });
        let crt = if self.uses_crt { predefined::CRT } else { &[] };
        let predefined = predefined::SYSTEM.iter().chain(crt).filter(move |(_, meaning)| match meaning {
            Predefined::Type(_) | Predefined::Integers(..) => wanted == Wanted::Type,
            Predefined::Function(_) | Predefined::Procedure(_) => wanted == Wanted::Routine,
            Predefined::Word(..) | Predefined::Pi | Predefined::File => wanted == Wanted::Value,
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

/// The candidate that a few slips of the finger turn into `name`, or that it abbreviates.
pub(super) fn nearest<'a>(name: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST: usize = 64;
    let name = key(name);
    let allowed = name.len().div_ceil(3).min(name.len().saturating_sub(2));
    let distance = |candidate: &str| {
        let candidate = key(candidate);
        let abbreviated = name.len() >= 3 && candidate.starts_with(&name);
        let slips = strsim::osa_distance(&name, &candidate);
        if abbreviated { slips.min(allowed) } else { slips }
    };
    let short = candidates.filter(|candidate| candidate.len().max(name.len()) <= LONGEST);
    let scored = short.map(|candidate| (distance(candidate), candidate)).filter(|&(slips, _)| slips <= allowed);
    scored.min_by_key(|&(slips, _)| slips).map(|(_, candidate)| candidate)
}
