//! Errors are data: a phase notes what is wrong and where, and goes on. Drawing them is the caller's job.

/// A stretch of the source, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    /// The first byte.
    pub start: u32,
    /// The byte after the last.
    pub end: u32,
}

impl Span {
    /// The stretch from the start of `self` to the end of `last`.
    pub fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end.max(self.start) }
    }

    /// The same stretch, for slicing the source.
    pub fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// Whether a diagnostic stops the compilation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The program cannot be compiled.
    Error,
    /// The program compiles, but probably does not mean what it says.
    Warning,
}

/// The phase that found a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The scanner.
    Lexical,
    /// A parser.
    Syntax,
    /// The checks of scope and type, and of what fits the machine.
    Semantic,
}

/// One mistake in a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// Error or warning.
    pub severity: Severity,
    /// Who found it.
    pub phase: Phase,
    /// Where it is.
    pub span: Span,
    /// What is wrong, in a student's words.
    pub message: String,
    /// How to mend it, where that is known.
    pub help: Option<String>,
}

impl Diagnostic {
    pub(crate) fn error(phase: Phase, span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, phase, span, message: message.into(), help: None }
    }

    pub(crate) fn warning(phase: Phase, span: Span, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(phase, span, message) }
    }

    /// A fault of the compiler's own, which one of its self-checks has caught.
    pub(crate) fn internal(span: Span, fault: &str) -> Self {
        Self::error(Phase::Semantic, span, sicpas_base::message!("internal-error", fault).to_string())
    }

    pub(crate) fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }
}

/// Where each line of a source starts. LF, CR LF and a lone CR each end a line.
#[derive(Clone, Debug)]
pub struct Lines {
    starts: Vec<u32>,
}

impl Lines {
    /// Finds the lines of `source`.
    pub fn new(source: &[u8]) -> Self {
        let ends_line = |&at: &usize| source[at] == b'\n' || source[at] == b'\r' && source.get(at + 1) != Some(&b'\n');
        let later = (0..source.len()).filter(ends_line).map(|at| at as u32 + 1);
        Self { starts: std::iter::once(0).chain(later).collect() }
    }

    /// The line, counted from 1, on which `span` starts.
    pub fn line(&self, span: Span) -> u32 {
        self.starts.partition_point(|&start| start <= span.start) as u32
    }

    /// The text of a line without its line end; empty if there is no such line.
    pub fn text<'a>(&self, source: &'a [u8], line: u32) -> &'a [u8] {
        let start = (line as usize).checked_sub(1).and_then(|index| self.starts.get(index));
        let rest = start.and_then(|&start| source.get(start as usize..)).unwrap_or_default();
        rest.split(|byte| matches!(byte, b'\r' | b'\n')).next().unwrap_or_default()
    }
}
