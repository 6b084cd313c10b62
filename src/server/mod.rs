//! The workbench's server. It hands the questions of the page in `page/` to the engine, and answers no other page.
//!
//! Every request but those of the debugger carries the whole program, so the server remembers nothing and two tabs
//! cannot disturb each other.
//!
//! | Route under `/api` | Answers with |
//! |---|---|
//! | `catalogue` | the views, options, formats and samples |
//! | `open/NAME`, `save` | a file's bytes as a document, and the reverse |
//! | `translate` | colours, messages, quadruples and assembly |
//! | `show` | one view |
//! | `machines`, `machines/ID` | a new machine; its state after an order |

mod machines;

use std::io;
use std::net::TcpListener;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Serialize;
use sicpas_base::message;
use sicpas_base::text::Hint;
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::workbench::{self, Document};

use self::machines::Machines;
use crate::clock::clock;

/// The name and the text of each file of the page.
const PAGE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/page.rs"));

const MAX_BODY_BYTES: usize = 1 << 20;
/// How many requests are worked on at once.
const WORKERS: usize = 8;

/// The page may load its own files and talk to its own server, and nothing else.
const POLICY: &str = "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

struct Server {
    port: u16,
    /// The file named on the command line.
    served: Option<Document>,
    hint: Hint,
    machines: Machines,
}

type Shared = State<Arc<Server>>;

/// Answers requests until the process ends.
pub(crate) fn serve(listener: TcpListener, served: Option<Document>, hint: Hint) -> io::Result<()> {
    let server = Arc::new(Server { port: listener.local_addr()?.port(), served, hint, machines: Machines::default() });
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    runtime.enable_all().max_blocking_threads(WORKERS);
    listener.set_nonblocking(true)?;
    runtime.build()?.block_on(async { axum::serve(tokio::net::TcpListener::from_std(listener)?, routes(server)).await })
}

fn routes(server: Arc<Server>) -> Router {
    let api = Router::new()
        .route(
            "/catalogue",
            post(|State(server): Shared| answer(move || Ok(workbench::catalogue(server.served.as_ref())))),
        )
        .route(
            "/open/{name}",
            post(|State(server): Shared, Path(name): Path<String>, bytes: Bytes| {
                answer(move || Document::open(&name, &bytes, &server.hint))
            }),
        )
        .route("/save", post(|Json(document): Json<Document>| answer(move || document.save())))
        .route("/translate", post(|Json(program)| answer(|| workbench::translate(program))))
        .route("/show", post(|Json(question)| answer(|| workbench::show(question, clock))))
        .route("/machines", post(|State(server): Shared, Json(load)| answer(move || server.machines.load(load))))
        .route(
            "/machines/{id}",
            post(|State(server): Shared, Path(id): Path<String>, Json(order)| {
                answer(move || server.machines.command(&id, order))
            }),
        );
    Router::new()
        .route("/", get(|| file(Path("index.html".to_owned()))))
        .route("/{name}", get(file))
        .nest("/api", api)
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(server.clone(), guard))
        .with_state(server)
}

/// Does some work away from the thread that takes requests, so that a slow compilation holds up no other.
async fn answer<T: Serialize + Send + 'static>(work: impl FnOnce() -> Outcome<T> + Send + 'static) -> Response {
    let outcome = tokio::task::spawn_blocking(work).await;
    match outcome.unwrap_or_else(|error| Err(Failure::input(message!("internal-fault", error = error.to_string())))) {
        Ok(value) => Json(value).into_response(),
        Err(failure) => {
            (StatusCode::UNPROCESSABLE_ENTITY, Json(workbench::messages(&failure.diagnostics))).into_response()
        }
    }
}

async fn file(Path(name): Path<String>) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "text/html; charset=utf-8",
    };
    match PAGE.iter().find(|(known, _)| *known == name) {
        Some(&(_, text)) => ([(header::CONTENT_TYPE, kind)], text).into_response(),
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
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}
