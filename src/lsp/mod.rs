//! The language server: the Language Server Protocol, on standard input and output.
//!
//! An editor tells of each change to its [`buffers`], and asks about places in them. The answers come from
//! [`sicpas_course::editor`]; [`requests`] and [`problems`] put them in the protocol's terms, with the [`positions`]
//! that it counts in.
//!
//! Messages are handled one at a time, in order, so an answer is always about the text that the editor had when it
//! asked. Diagnostics wait for a pause, so that fast typing is not analysed letter by letter.

mod buffers;
mod markdown;
mod positions;
mod problems;
mod requests;

use std::time::Duration;

use ls_types::notification::{self, Notification as _};
use ls_types::request::{self, Request as _};
use ls_types::{
    ClientCapabilities, CodeActionProviderCapability, CompletionOptions, HoverProviderCapability, OneOf,
    PublishDiagnosticsParams, RenameOptions, ServerCapabilities, TextDocumentSyncKind, TextDocumentSyncOptions,
    TextDocumentSyncSaveOptions,
};
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use serde_json::{Value, json};
use sicpas_base::message;
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::settings::Settings;

use self::buffers::Buffers;
use crate::files::Files;

/// How long the editor must be silent before its files are checked.
const PAUSE: Duration = Duration::from_millis(50);

/// Serves one editor until it says to exit.
pub(crate) fn serve(files: &Files, settings: Settings) -> Outcome {
    let broken = |error: &dyn std::fmt::Display| Failure::input(message!("lsp-broken", error = error.to_string()));
    let (connection, threads) = Connection::stdio();
    let (id, parameters) = connection.initialize_start().map_err(|error| broken(&error))?;
    let about = json!({ "name": "sicpas", "version": env!("CARGO_PKG_VERSION") });
    let result = json!({ "capabilities": capabilities(), "serverInfo": about });
    connection.initialize_finish(id, result).map_err(|error| broken(&error))?;

    let client = serde_json::from_value(parameters["capabilities"].clone()).unwrap_or_default();
    let mut server = Server { connection, client, buffers: Buffers::new(files, settings), is_stale: false };
    let was_shut_down = server.converse();
    drop(server);
    threads.join().map_err(|error| broken(&error))?;
    if was_shut_down { Ok(()) } else { Err(Failure::input(message!("lsp-not-shut-down"))) }
}

fn capabilities() -> ServerCapabilities {
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::FULL),
        save: Some(TextDocumentSyncSaveOptions::Supported(true)),
        ..Default::default()
    };
    ServerCapabilities {
        text_document_sync: Some(sync.into()),
        hover_provider: Some(HoverProviderCapability::Simple(true)),
        definition_provider: Some(OneOf::Left(true)),
        references_provider: Some(OneOf::Left(true)),
        rename_provider: Some(OneOf::Right(RenameOptions {
            prepare_provider: Some(true),
            work_done_progress_options: Default::default(),
        })),
        completion_provider: Some(CompletionOptions {
            trigger_characters: Some(vec![".".into()]),
            ..Default::default()
        }),
        code_action_provider: Some(CodeActionProviderCapability::Simple(true)),
        document_symbol_provider: Some(OneOf::Left(true)),
        inlay_hint_provider: Some(OneOf::Left(true)),
        ..Default::default()
    }
}

struct Server<'a> {
    connection: Connection,
    client: ClientCapabilities,
    buffers: Buffers<'a>,
    /// Whether anything has changed since the diagnostics were published.
    is_stale: bool,
}

impl Server<'_> {
    /// Handles messages until there are no more, and says whether the editor asked for a shutdown.
    fn converse(&mut self) -> bool {
        let mut is_shut_down = false;
        while let Some(message) = self.next_message() {
            match message {
                Message::Request(request) if is_shut_down => {
                    let reason = message!("lsp-shut-down").to_string();
                    self.send(Response::new_err(request.id, ErrorCode::InvalidRequest as i32, reason));
                }
                Message::Request(request) if request.method == request::Shutdown::METHOD => {
                    is_shut_down = true;
                    self.is_stale = false;
                    self.send(Response::new_ok(request.id, ()));
                }
                Message::Request(request) => self.send(self.answer(request)),
                Message::Notification(notification) if !is_shut_down => _ = self.heed(notification),
                Message::Notification(_) | Message::Response(_) => {}
            }
        }
        is_shut_down
    }

    fn next_message(&mut self) -> Option<Message> {
        if self.is_stale {
            if let Ok(message) = self.connection.receiver.recv_timeout(PAUSE) {
                return Some(message);
            }
            self.publish();
        }
        self.connection.receiver.recv().ok()
    }

    fn answer(&self, request: Request) -> Response {
        match request.method.as_str() {
            request::HoverRequest::METHOD => self.reply::<request::HoverRequest>(request, Self::hover),
            request::GotoDefinition::METHOD => self.reply::<request::GotoDefinition>(request, Self::definition),
            request::References::METHOD => self.reply::<request::References>(request, Self::references),
            request::PrepareRenameRequest::METHOD => {
                self.reply::<request::PrepareRenameRequest>(request, Self::prepare_rename)
            }
            request::Rename::METHOD => self.reply::<request::Rename>(request, Self::rename),
            request::Completion::METHOD => self.reply::<request::Completion>(request, Self::completion),
            request::CodeActionRequest::METHOD => self.reply::<request::CodeActionRequest>(request, Self::fixes),
            request::DocumentSymbolRequest::METHOD => {
                self.reply::<request::DocumentSymbolRequest>(request, Self::outline)
            }
            request::InlayHintRequest::METHOD => self.reply::<request::InlayHintRequest>(request, Self::inlay_hints),
            method => {
                let reason = message!("lsp-unknown-method", method).to_string();
                Response::new_err(request.id, ErrorCode::MethodNotFound as i32, reason)
            }
        }
    }

    fn reply<R: request::Request>(
        &self,
        Request { id, params, .. }: Request,
        handler: fn(&Self, R::Params) -> requests::Reply<R::Result>,
    ) -> Response {
        match serde_json::from_value(params).map(|parameters| handler(self, parameters)) {
            Ok(Ok(result)) => Response::new_ok(id, result),
            Ok(Err(refusal)) => Response::new_err(id, ErrorCode::RequestFailed as i32, refusal.to_string()),
            Err(error) => Response::new_err(id, ErrorCode::InvalidParams as i32, error.to_string()),
        }
    }

    /// A notification has no reply, so one that is unknown or malformed is dropped.
    fn heed(&mut self, Notification { method, params }: Notification) -> Option<()> {
        match method.as_str() {
            notification::DidOpenTextDocument::METHOD => {
                self.buffers.open(read::<notification::DidOpenTextDocument>(params)?.text_document);
            }
            notification::DidChangeTextDocument::METHOD => {
                let mut change = read::<notification::DidChangeTextDocument>(params)?;
                self.buffers.change(change.text_document, &change.content_changes.pop()?.text);
            }
            notification::DidCloseTextDocument::METHOD => {
                let uri = read::<notification::DidCloseTextDocument>(params)?.text_document.uri;
                self.buffers.close(&uri);
                self.notify(PublishDiagnosticsParams::new(uri, Vec::new(), None));
            }
            notification::DidSaveTextDocument::METHOD | notification::DidChangeWatchedFiles::METHOD => {
                self.buffers.notice_disk();
            }
            _ => return None,
        }
        self.is_stale = true;
        Some(())
    }

    /// A change to one file may mend or break any other, so all that are open are checked.
    fn publish(&mut self) {
        self.is_stale = false;
        for buffer in self.buffers.all() {
            let found = self.buffers.analysis(buffer).map(|analysis| analysis.problems()).unwrap_or_default();
            let diagnostics = found.iter().map(|problem| problems::diagnostic(problem, buffer, &self.buffers));
            self.notify(PublishDiagnosticsParams::new(buffer.uri.clone(), diagnostics.collect(), Some(buffer.version)));
        }
    }

    fn notify(&self, diagnostics: PublishDiagnosticsParams) {
        self.send(Notification::new(notification::PublishDiagnostics::METHOD.to_owned(), diagnostics));
    }

    fn send(&self, message: impl Into<Message>) {
        // If the editor has gone, its side of the connection ends too, and with it the conversation.
        let _ = self.connection.sender.send(message.into());
    }
}

fn read<N: notification::Notification>(parameters: Value) -> Option<N::Params> {
    serde_json::from_value(parameters).ok()
}
