//! One view or exercise: as figures for the page, or as a file in any format.

use serde_json::{Value, json};
use sicpas_base::{Diagnostic, Message, message};
use sicpas_simulator::Clock;

use super::messages;
use super::output::{self, Bounded, MOST_ROWS};
use super::practice::Grid;
use crate::engine::{self, Product, Request};
use crate::failure::{Failure, Outcome, Status};
use crate::graph::{Graph, Kind};
use crate::page::{Figure, Medium, Page};
use crate::render::{Document, Fonts, Format};

/// The figures, and either messages or else a notice that the view does not apply. There is no answer if this build
/// cannot make or draw one of them.
pub(super) fn in_page(request: Outcome<Request>, clock: Clock) -> Option<Value> {
    let page = Page::new(Medium::Document).with_room_for(MOST_ROWS).for_playing();
    let (figures, outcome, warnings) = match request {
        Ok(request) => {
            let response = engine::respond(Request { clock: Some(clock), ..request }, page);
            (response.figures, response.outcome.map(drop), response.warnings)
        }
        Err(failure) => (Vec::new(), Err(failure), Vec::new()),
    };
    let is_layered =
        |figure: &Figure| matches!(figure, Figure::Picture(Graph { kind: Kind::Flow | Kind::Automaton, .. }));
    if !crate::IS_WHOLE && (figures.iter().any(is_layered) || outcome.as_ref().is_err_and(Failure::is_left_out)) {
        return None;
    }
    let mut notice = outcome.as_ref().err().and_then(notice);
    let errors = outcome.err().filter(|_| notice.is_none()).map(|failure| failure.diagnostics).unwrap_or_default();
    if figures.is_empty() && errors.is_empty() {
        notice.get_or_insert(message!("nothing-to-show"));
    }
    let figures: Value = figures.into_iter().map(figure).collect();
    Some(json!({ "figures": figures, "messages": messages::of(&[errors, warnings].concat()), "notice": notice }))
}

/// What to say of a failure that is no mistake in the source.
fn notice(failure: &Failure) -> Option<Message> {
    let Diagnostic { message, help, .. } = failure.diagnostics.first()?;
    match (failure.status, help) {
        _ if message.entry() == Some("outside-book-grammar") => Some(message!("beyond-the-book", why = message)),
        (Status::Usage, Some(help)) => Some(message!("notice-with-help", message, help)),
        (Status::Usage, None) => Some(message.clone()),
        _ => None,
    }
}

fn figure(mut figure: Figure) -> Value {
    let mut trace = Value::Null;
    if let Figure::Table(table) = &mut figure {
        if table.rows.is_empty() && table.notes.is_empty() {
            table.notes.push(message!("table-is-empty"));
        }
        if !table.growth.is_empty() {
            trace = json!(Grid::of(table));
            trace["growth"] = json!(table.growth);
        }
    }
    json!({ "html": output::html(&[figure]).unwrap_or_default(), "trace": trace })
}

/// The bytes that the command line would write. A run that fails still has its table up to there.
pub(super) fn as_file(request: Request, format: Format, fonts: Fonts, clock: Clock) -> Outcome<Value> {
    let mut out = Bounded::default();
    let mut document = Document::new(&mut out, format, None).with_fonts(fonts);
    let page = Page::streaming(format.medium(), &mut document);
    let response = engine::respond(Request { clock: Some(clock), ..request }, page);
    let closed = match response.outcome {
        Ok(Product::File(bytes)) => return Ok(output::file(&bytes, &response.warnings)),
        outcome => document.close(outcome.map(drop)),
    };
    match closed {
        Err(failure) if out.bytes.is_empty() || out.has_overflowed => Err(failure),
        Err(failure) => Ok(output::file(&out.bytes, &[failure.diagnostics, response.warnings].concat())),
        Ok(()) => Ok(output::file(&out.bytes, &response.warnings)),
    }
}
