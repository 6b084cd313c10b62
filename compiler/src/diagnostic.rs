//! The error for a fault of the compiler's own.

use sicpas_base::message;
pub use sicpas_base::{Diagnostic, Phase, Severity, Span};

/// A fault that one of the compiler's self-checks has caught.
pub(crate) fn internal(span: Span, fault: &str) -> Diagnostic {
    Diagnostic::error(Phase::Semantic, span, message!("internal-error", fault))
}
