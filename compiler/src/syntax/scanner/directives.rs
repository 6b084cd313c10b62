//! Compiler directives: comments that start with `$`, and speak to the scanner.
//!
//! Conditional compilation needs a set of defined names and a stack with an entry for each open `$IFDEF`, much as a macro
//! processor's IF does (section 4.2.3). Text is read while every entry says so. A directive that would change what a
//! program means is obeyed or refused; only those that make no difference are passed over.

use rustc_hash::FxHashSet;
use sicpas_base::{Diagnostic, Message, Phase, Span, message, spelling};

use crate::syntax::tree::{Switches, SwitchesAt};

/// The names that every program finds defined. Where Pascals differ, this one follows Free Pascal.
const PREDEFINED: [&str; 2] = ["FPC", "SICPAS"];

const OBEYED: &str =
    "DEFINE UNDEF IFDEF IFNDEF ELSE ENDIF INCLUDE BOOLEVAL IOCHECKS LONGSTRINGS MODE MODESWITCH ERROR FATAL STOP";

/// Directives about checks, which `--no-checks` governs, and about the host's code, linker and messages.
const HARMLESS: &str = "ALIGN APPID APPNAME APPTYPE ASMMODE ASSERTIONS BITPACKING CALLING CHECKPOINTER CODEALIGN CODEPAGE \
    COPERATORS COPYRIGHT DEBUGINFO DESCRIPTION ENDREGION EXTENDEDSYNTAX FPUTYPE GOTO HINT HINTS IMPLICITEXCEPTIONS \
    IMPORTEDDATA INFO INLINE INTERFACES LIBRARYPATH LOCALSYMBOLS MAXFPUREGISTERS MAXSTACKSIZE MEMORY MINENUMSIZE \
    MINSTACKSIZE MMX NOTE NOTES OBJECTCHECKS OBJECTPATH OPENSTRINGS OPTIMIZATION OVERFLOWCHECKS PACKENUM PACKRECORDS \
    PACKSET POINTERMATH PROFILE RANGECHECKS REFERENCEINFO REGION RESOURCE SAFEFPUEXCEPTIONS SCOPEDENUMS SMARTLINK \
    STACKCHECKS STACKFRAMES STATIC TYPEDADDRESS TYPEINFO UNITPATH VARSTRINGCHECKS VERSION WARN WARNING WARNINGS \
    WRITEABLECONST";

/// Directives that choose other text, other code or other arithmetic.
const UNSUPPORTED: &str = "ELSEC ELSEIF ENDC EXCESSPRECISION IF IFC IFEND IFOPT INCLUDEPATH LINK LINKLIB \
    MACRO MINFPCONSTPREC SATURATION SETC";

/// What the directives so far have said.
pub(super) struct Directives {
    defined: FxHashSet<String>,
    open: Vec<Conditional>,
    now: Switches,
    /// What each `$PUSH` has put aside.
    pushed: Vec<Switches>,
    pub switches: SwitchesAt,
    pub diagnostics: Vec<Diagnostic>,
}

/// What the directives of a file have said, put aside while a unit is read.
pub(super) struct Said {
    defined: FxHashSet<String>,
    switches: Switches,
}

/// An `$IFDEF` whose `$ENDIF` is still to come.
struct Conditional {
    span: Span,
    /// Whether the text around it is read.
    outer: bool,
    /// Whether the current branch is the chosen one.
    chosen: bool,
    has_else: bool,
}

impl Directives {
    pub(super) fn new() -> Self {
        Self {
            defined: PREDEFINED.map(str::to_owned).into_iter().collect(),
            open: Vec::new(),
            now: Switches::default(),
            pushed: Vec::new(),
            switches: SwitchesAt::default(),
            diagnostics: Vec::new(),
        }
    }

    /// Whether the text here is part of the program.
    pub(super) fn is_reading(&self) -> bool {
        self.open.last().is_none_or(|innermost| innermost.outer && innermost.chosen)
    }

    pub(super) fn comments_nest(&self) -> bool {
        !self.now.flat_comments
    }

    /// Obeys a comment if it is a directive. Gives the name of the file that it includes, if it does.
    pub(super) fn obey<'a>(&mut self, comment: &'a str, span: Span) -> Option<&'a str> {
        let braced = comment.strip_prefix("{$").and_then(|rest| rest.strip_suffix('}'));
        let text = braced.or_else(|| comment.strip_prefix("(*$")?.strip_suffix("*)"))?;
        let (name, rest) = first_word(text);
        let argument = first_word(rest.trim_start()).0;
        let is_switch = rest.starts_with(['+', '-']);
        match name.as_str() {
            "IFDEF" | "IFNDEF" | "IF" | "IFOPT" => {
                if matches!(name.as_str(), "IF" | "IFOPT") {
                    self.refuse(&name, span);
                } else if argument.is_empty() && self.is_reading() {
                    self.error(span, message!("directive-lacks-name", name));
                }
                let chosen = self.defined.contains(&argument) == (name == "IFDEF");
                self.open.push(Conditional { span, outer: self.is_reading(), chosen, has_else: false });
            }
            "ELSE" | "ELSEIF" | "ENDIF" | "IFEND" => self.continue_conditional(&name, span),
            _ if !self.is_reading() => {}
            "DEFINE" | "UNDEF" if argument.is_empty() => self.error(span, message!("directive-lacks-name", name)),
            "DEFINE" if rest.contains(":=") => self.refuse("MACRO", span),
            "DEFINE" => drop(self.defined.insert(argument)),
            "UNDEF" => drop(self.defined.remove(&argument)),
            "I" | "INCLUDE" if !is_switch => return self.included(rest.trim(), span),
            "L" if !is_switch && !argument.is_empty() => self.refuse("LINK", span),
            "ERROR" | "FATAL" | "STOP" => self.error(span, message!("directive-stops", text = text.trim())),
            "MESSAGE" if matches!(argument.as_str(), "ERROR" | "FATAL") => {
                self.error(span, message!("directive-stops", text = text.trim()));
            }
            _ => {
                self.set_switches(&name, &argument, text, span);
                self.switches.set(span.end, self.now);
            }
        }
        None
    }

    /// A unit starts with none of what its user has said.
    pub(super) fn enter_unit(&mut self, offset: u32) -> Said {
        self.switches.set(offset, Switches::default());
        Said {
            defined: std::mem::replace(&mut self.defined, Self::new().defined),
            switches: std::mem::take(&mut self.now),
        }
    }

    pub(super) fn leave_unit(&mut self, Said { defined, switches }: Said, offset: u32) {
        self.defined = defined;
        self.now = switches;
        self.switches.set(offset, switches);
    }

    /// Notes what is still open at the end of the text.
    pub(super) fn finish(&mut self) {
        if let Some(Conditional { span, .. }) = self.open.pop() {
            self.error(span, message!("conditional-never-closed"));
        }
    }

    fn continue_conditional(&mut self, name: &str, span: Span) {
        let Some(mut innermost) = self.open.pop() else {
            return self.error(span, message!("conditional-never-opened", name));
        };
        match name {
            "ELSEIF" => self.refuse(name, span),
            "ELSE" if innermost.has_else => self.error(span, message!("conditional-has-second-else")),
            "ELSE" => {
                innermost.chosen = !innermost.chosen;
                innermost.has_else = true;
            }
            _ => return,
        }
        self.open.push(innermost);
    }

    fn included<'a>(&mut self, file: &'a str, span: Span) -> Option<&'a str> {
        let file = file.trim_matches(['\'', '"']);
        if file.is_empty() || file.starts_with('%') {
            self.error(span, message!("include-lacks-file"));
            return None;
        }
        Some(file)
    }

    fn set_switches(&mut self, name: &str, argument: &str, text: &str, span: Span) {
        let is_on = argument == "ON" || argument.is_empty() && text.trim_end().ends_with('+');
        let is_off = || ["-", "OFF"].iter().any(|end| text.trim_end().to_ascii_uppercase().ends_with(end));
        match (name, argument) {
            ("BOOLEVAL", _) => self.now.complete_booleans = is_on,
            ("IOCHECKS", _) => self.now.quiet_files = !is_on,
            ("LONGSTRINGS", _) => self.now.long_strings = is_on,
            ("MODE", "OBJFPC" | "FPC" | "DEFAULT" | "TP" | "DELPHI") => {
                self.now.long_strings |= argument == "DELPHI";
                self.now.bare_calls = matches!(argument, "TP" | "DELPHI");
                self.now.flat_comments = self.now.bare_calls;
                self.now.own_result = matches!(argument, "OBJFPC" | "DELPHI");
            }
            ("MODE", _) => self.refuse(&format!("MODE {argument}"), span),
            ("MODESWITCH", "ANSISTRINGS") => self.now.long_strings = !is_off(),
            ("MODESWITCH", "NESTEDCOMMENTS") => self.now.flat_comments = is_off(),
            ("MODESWITCH", "UNICODESTRINGS" | "ISOIO" | "ISOMOD" | "ISOUNARYMINUS" | "ISOPROGRAMPARAS") => {
                self.refuse(&format!("MODESWITCH {argument}"), span);
            }
            ("PUSH", _) => self.pushed.push(self.now),
            ("POP", _) => self.now = self.pushed.pop().unwrap_or(self.now),
            ("MODESWITCH" | "MESSAGE", _) => {}
            // `{$R+,B-}`, `{$A4}` and `{$M 16384,0,655360}`.
            _ if name.trim_end_matches(|digit: char| digit.is_ascii_digit()).len() <= 1 => {
                for switch in text.to_ascii_uppercase().split(',') {
                    match switch.trim().as_bytes() {
                        [b'B', sign @ (b'+' | b'-'), ..] => self.now.complete_booleans = *sign == b'+',
                        [b'I', sign @ (b'+' | b'-'), ..] => self.now.quiet_files = *sign == b'-',
                        [b'H', sign @ (b'+' | b'-'), ..] => self.now.long_strings = *sign == b'+',
                        _ => {}
                    }
                }
            }
            _ if lists(HARMLESS, name) => {}
            _ if lists(UNSUPPORTED, name) => self.refuse(name, span),
            _ => {
                let guess = spelling::did_you_mean(name, OBEYED.split(' ').chain(HARMLESS.split(' ')));
                let warning = Diagnostic::warning(Phase::Lexical, span, message!("directive-unknown", name));
                self.diagnostics.push(warning.with_help(guess));
            }
        }
    }

    fn refuse(&mut self, name: &str, span: Span) {
        if self.is_reading() {
            let error = Diagnostic::error(Phase::Lexical, span, message!("directive-unsupported", name));
            self.diagnostics.push(error.with_help(message!("directive-unsupported.help")));
        }
    }

    pub(super) fn error(&mut self, span: Span, message: Message) {
        self.diagnostics.push(Diagnostic::error(Phase::Lexical, span, message));
    }
}

fn lists(names: &str, name: &str) -> bool {
    names.split(' ').any(|listed| listed == name)
}

/// The word that starts a text, in capitals, and what follows it.
fn first_word(text: &str) -> (String, &str) {
    let rest = text.trim_start_matches(|character: char| character.is_alphanumeric() || character == '_');
    (text[..text.len() - rest.len()].to_uppercase(), rest)
}
