//! The workbench's server. It hands out the page, puts the page's questions to the engine, and answers no other page.

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use sicpas_base::message;
use sicpas_course::workbench::Workbench;

use crate::{locale, page};

/// A question carries the files of all the tabs.
const MAX_BODY_BYTES: usize = 32 << 20;
/// How many questions are worked on at once.
const WORKERS: usize = 8;

struct Server {
    port: u16,
    workbench: Workbench,
}

type Shared = State<Arc<Server>>;

/// Answers requests until the process ends.
pub(crate) fn serve(listener: TcpListener, workbench: Workbench) -> io::Result<()> {
    let server = Arc::new(Server { port: listener.local_addr()?.port(), workbench });
    let routes = Router::new()
        .route("/", get(|| async { Html(page::for_server(locale::chosen())) }))
        .route("/api", post(reply))
        .route("/{*name}", get(file))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(server.clone(), guard))
        .with_state(server);
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().max_blocking_threads(WORKERS);
    listener.set_nonblocking(true)?;
    runtime.build()?.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await })
}

/// Works away from the thread that takes requests, so that a slow compilation holds up no other.
async fn reply(State(server): Shared, question: String) -> Response {
    match tokio::task::spawn_blocking(move || server.workbench.reply(&question)).await {
        Ok(reply) => ([(header::CONTENT_TYPE, "application/json")], reply).into_response(),
        Err(error) => {
            let reason = message!("internal-fault", error = error.to_string());
            (StatusCode::INTERNAL_SERVER_ERROR, reason.to_string()).into_response()
        }
    }
}

/// A translation, or a script or a style sheet of the page that has not been bundled.
async fn file(Path(name): Path<String>) -> Response {
    if let Some(bytes) = page::translation(&name) {
        return bytes.into_response();
    }
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => return StatusCode::NOT_FOUND.into_response(),
    };
    match page::file(&name) {
        Some(bytes) => ([(header::CONTENT_TYPE, kind)], bytes).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

/// Whether a request is free of any other site, which might ask under its own name or under ours.
fn is_own(headers: &HeaderMap, own_port: u16) -> bool {
    let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
    let is_here = |host: &str| {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        matches!(name, "127.0.0.1" | "localhost") && port == own_port.to_string()
    };
    text(header::HOST).is_some_and(is_here)
        && text(header::ORIGIN).is_none_or(|origin| origin.strip_prefix("http://").is_some_and(is_here))
}

async fn guard(State(server): Shared, request: Request, next: Next) -> Response {
    if !is_own(request.headers(), server.port) {
        return (StatusCode::FORBIDDEN, message!("foreign-page").to_string()).into_response();
    }
    let mut response = next.run(request).await;
    if response.status() == StatusCode::PAYLOAD_TOO_LARGE {
        let reason = message!("request-too-large", limit = MAX_BODY_BYTES >> 20);
        response = (StatusCode::PAYLOAD_TOO_LARGE, reason.to_string()).into_response();
    }
    let headers = response.headers_mut();
    // The rest of the policy is in the page, which has to keep it on any web space.
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static("frame-ancestors 'none'"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}
