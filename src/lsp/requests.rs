//! A function for each kind of request. One about a file that is not open, or in no known language, is answered with
//! nothing.

use std::collections::HashMap;

use ls_types::{
    CodeActionOrCommand, CodeActionParams, CodeActionResponse, CompletionItem, CompletionItemKind, CompletionParams,
    CompletionResponse, DocumentSymbol, DocumentSymbolParams, DocumentSymbolResponse, GotoDefinitionParams,
    GotoDefinitionResponse, Hover, HoverContents, HoverParams, InlayHint, InlayHintLabel, InlayHintParams, Location,
    MarkupContent, MarkupKind, PrepareRenameResponse, ReferenceParams, RenameParams, SymbolKind,
    TextDocumentPositionParams, TextEdit, WorkspaceEdit,
};
use sicpas_base::{Message, message};
use sicpas_course::editor::{self, Analysis, Heading, Kind, Refusal};

use super::positions::Text;
use super::problems::{self, file_name};
use super::{Server, markdown};

/// A result, or a reason that the editor shows to its user.
pub(super) type Reply<T> = Result<T, Message>;

impl Server<'_> {
    /// The text and the analysis of a file, and the offset of a cursor in it.
    fn cursor(&self, at: &TextDocumentPositionParams) -> Option<(&Text, &Analysis, usize)> {
        let (buffer, analysis) = self.buffers.analysed(&at.text_document.uri)?;
        Some((&buffer.text, analysis, buffer.text.offset(at.position)))
    }

    fn locations(&self, places: &[editor::Location]) -> Vec<Location> {
        places.iter().filter_map(|place| self.buffers.location(place)).collect()
    }

    pub(super) fn hover(&self, asked: HoverParams) -> Reply<Option<Hover>> {
        let Some((text, analysis, cursor)) = self.cursor(&asked.text_document_position_params) else { return Ok(None) };
        let Some(hover) = analysis.hover(cursor) else { return Ok(None) };
        let formats = self.client.text_document.as_ref().and_then(|it| it.hover.as_ref()?.content_format.as_ref());
        let contents = if formats.is_some_and(|formats| formats.contains(&MarkupKind::Markdown)) {
            MarkupContent { kind: MarkupKind::Markdown, value: markdown::formatted(&hover) }
        } else {
            MarkupContent { kind: MarkupKind::PlainText, value: markdown::plain(&hover) }
        };
        Ok(Some(Hover { contents: HoverContents::Markup(contents), range: Some(text.range(&hover.bytes)) }))
    }

    pub(super) fn definition(&self, asked: GotoDefinitionParams) -> Reply<Option<GotoDefinitionResponse>> {
        let Some((_, analysis, cursor)) = self.cursor(&asked.text_document_position_params) else { return Ok(None) };
        Ok(Some(self.locations(&analysis.definitions(cursor, &self.buffers)).into()))
    }

    pub(super) fn references(&self, asked: ReferenceParams) -> Reply<Option<Vec<Location>>> {
        let Some((_, analysis, cursor)) = self.cursor(&asked.text_document_position) else { return Ok(None) };
        let mut places = analysis.references(cursor, &self.buffers);
        if !asked.context.include_declaration {
            let definitions = analysis.definitions(cursor, &self.buffers);
            places.retain(|place| !definitions.contains(place));
        }
        Ok(Some(self.locations(&places)))
    }

    pub(super) fn prepare_rename(&self, asked: TextDocumentPositionParams) -> Reply<Option<PrepareRenameResponse>> {
        let Some((text, analysis, cursor)) = self.cursor(&asked) else { return Ok(None) };
        let bytes = analysis.renamable(cursor).map_err(|refusal| reason(refusal, ""))?;
        Ok(Some(PrepareRenameResponse::Range(text.range(&bytes))))
    }

    pub(super) fn rename(&self, asked: RenameParams) -> Reply<Option<WorkspaceEdit>> {
        let Some((_, analysis, cursor)) = self.cursor(&asked.text_document_position) else { return Ok(None) };
        let name = &asked.new_name;
        let renaming = analysis.rename(cursor, name, &self.buffers).map_err(|refusal| reason(refusal, name))?;
        let mut changes: HashMap<_, Vec<TextEdit>> = HashMap::new();
        for Location { uri, range } in self.locations(&renaming.places) {
            changes.entry(uri).or_default().push(TextEdit::new(range, renaming.text.clone()));
        }
        Ok(Some(WorkspaceEdit::new(changes)))
    }

    pub(super) fn completion(&self, asked: CompletionParams) -> Reply<Option<CompletionResponse>> {
        let Some((text, analysis, cursor)) = self.cursor(&asked.text_document_position) else { return Ok(None) };
        let (typed, completions) = analysis.completions(cursor, &self.buffers);
        let range = text.range(&typed);
        let item = |(rank, completion): (usize, editor::Completion)| CompletionItem {
            kind: Some(completion.kind.map_or(CompletionItemKind::KEYWORD, |kind| icons(kind).0)),
            detail: Some(completion.detail).filter(|detail| !detail.is_empty()),
            sort_text: Some(format!("{rank:06}")),
            text_edit: Some(TextEdit::new(range, completion.word.clone()).into()),
            label: completion.word,
            ..Default::default()
        };
        Ok(Some(CompletionResponse::Array(completions.into_iter().enumerate().map(item).collect())))
    }

    /// The fixes for the mistakes on the lines that are asked about.
    pub(super) fn fixes(&self, asked: CodeActionParams) -> Reply<Option<CodeActionResponse>> {
        let Some((buffer, analysis)) = self.buffers.analysed(&asked.text_document.uri) else { return Ok(None) };
        let mut actions = Vec::new();
        for problem in analysis.problems() {
            if (asked.range.start.line..=asked.range.end.line).contains(&buffer.text.position(problem.bytes.start).line)
                && let Some(action) = problems::quick_fix(&problem, buffer, &self.buffers)
            {
                actions.push(CodeActionOrCommand::CodeAction(action));
            }
        }
        Ok(Some(actions))
    }

    pub(super) fn outline(&self, asked: DocumentSymbolParams) -> Reply<Option<DocumentSymbolResponse>> {
        let Some((buffer, analysis)) = self.buffers.analysed(&asked.text_document.uri) else { return Ok(None) };
        Ok(Some(DocumentSymbolResponse::Nested(symbols(analysis.outline(), &buffer.text))))
    }

    /// Each hint stands at the end of its line, where it moves no column of the program.
    pub(super) fn inlay_hints(&self, asked: InlayHintParams) -> Reply<Option<Vec<InlayHint>>> {
        let Some((buffer, analysis)) = self.buffers.analysed(&asked.text_document.uri) else { return Ok(None) };
        let mut hints = Vec::new();
        for hint in analysis.line_hints() {
            let position = buffer.text.position(buffer.text.source.line_range(hint.line).end);
            if (asked.range.start..=asked.range.end).contains(&position) {
                hints.push(InlayHint {
                    position,
                    label: InlayHintLabel::String(hint.text),
                    kind: None,
                    text_edits: None,
                    tooltip: None,
                    padding_left: Some(true),
                    padding_right: None,
                    data: None,
                });
            }
        }
        Ok(Some(hints))
    }
}

fn symbols(headings: Vec<Heading>, text: &Text) -> Vec<DocumentSymbol> {
    #[expect(deprecated, reason = "the field has to be given, though it says nothing")]
    let symbol = |heading: Heading| DocumentSymbol {
        name: heading.name,
        detail: None,
        kind: icons(heading.kind).1,
        tags: None,
        deprecated: None,
        range: text.range(&heading.extent),
        selection_range: text.range(&heading.bytes),
        children: Some(symbols(heading.parts, text)),
    };
    headings.into_iter().map(symbol).collect()
}

/// The nearest that the protocol has to a kind of name, in a list of completions and in an outline.
fn icons(kind: Kind) -> (CompletionItemKind, SymbolKind) {
    match kind {
        Kind::Constant => (CompletionItemKind::CONSTANT, SymbolKind::CONSTANT),
        Kind::Type => (CompletionItemKind::STRUCT, SymbolKind::STRUCT),
        Kind::Variable | Kind::Parameter => (CompletionItemKind::VARIABLE, SymbolKind::VARIABLE),
        Kind::Field => (CompletionItemKind::FIELD, SymbolKind::FIELD),
        Kind::Routine | Kind::Rule => (CompletionItemKind::FUNCTION, SymbolKind::FUNCTION),
        Kind::Label | Kind::External => (CompletionItemKind::REFERENCE, SymbolKind::KEY),
        Kind::Unit | Kind::Section => (CompletionItemKind::MODULE, SymbolKind::MODULE),
    }
}

/// Why something cannot be given the new `name`.
fn reason(refusal: Refusal, name: &str) -> Message {
    let line = |place: &editor::Location| place.file.written_line(place.bytes.start as u32);
    match refusal {
        Refusal::NoDefinition => message!("rename-nothing"),
        Refusal::Unit => message!("rename-unit"),
        Refusal::Linked(None) => message!("rename-external"),
        Refusal::Linked(Some(path)) => message!("rename-exported", file = file_name(&path)),
        Refusal::Unread(place) => message!("rename-unread", file = file_name(&place.file.name), line = line(&place)),
        Refusal::NotAName => message!("rename-not-a-name", name),
        Refusal::Capture(place) => {
            message!("rename-capture", word = place.text(), file = file_name(&place.file.name), line = line(&place))
        }
        Refusal::Error(error) => message!("rename-error", error),
        Refusal::Meaning => message!("rename-meaning"),
    }
}
