//! Diagnostics and their quick fixes, as the protocol has them.

use std::collections::HashMap;

use ls_types::{
    CodeAction, CodeActionKind, Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, NumberOrString, TextEdit,
    WorkspaceEdit,
};
use sicpas_base::message;
use sicpas_course::codes;
use sicpas_course::editor::Problem;

use super::buffers::{Buffer, Buffers};

/// The notes and the advice follow the message, each on a line of its own.
pub(super) fn diagnostic(problem: &Problem, buffer: &Buffer, buffers: &Buffers) -> Diagnostic {
    let found = &problem.diagnostic;
    let said = codes::message_of(found);
    let mut text = match &problem.elsewhere {
        Some(place) => {
            let line = place.file.written_line(place.bytes.start as u32);
            message!("mistake-elsewhere", file = file_name(&place.file.name), line, mistake = said).to_string()
        }
        None => said.to_string(),
    };
    for remark in found.notes.iter().chain(&found.help) {
        text += &format!("\n{remark}");
    }
    let location = problem.elsewhere.as_ref().and_then(|place| buffers.location(place));
    Diagnostic {
        range: buffer.text.range(&problem.bytes),
        severity: Some(if found.is_error() { DiagnosticSeverity::ERROR } else { DiagnosticSeverity::WARNING }),
        code: codes::of(found).map(|code| NumberOrString::String(code.to_owned())),
        source: Some("sicpas".to_owned()),
        message: text,
        related_information: location
            .map(|location| vec![DiagnosticRelatedInformation { location, message: said.to_string() }]),
        ..Default::default()
    }
}

pub(super) fn quick_fix(problem: &Problem, buffer: &Buffer, buffers: &Buffers) -> Option<CodeAction> {
    let (title, replacement) = problem.fix.as_ref()?;
    let edit = TextEdit::new(buffer.text.range(&problem.bytes), replacement.clone());
    Some(CodeAction {
        title: title.to_string(),
        kind: Some(CodeActionKind::QUICKFIX),
        diagnostics: Some(vec![diagnostic(problem, buffer, buffers)]),
        edit: Some(WorkspaceEdit::new(HashMap::from([(buffer.uri.clone(), vec![edit])]))),
        ..Default::default()
    })
}

/// A path without its folder.
pub(super) fn file_name(path: &str) -> &str {
    path.rsplit(std::path::is_separator).next().unwrap_or(path)
}
