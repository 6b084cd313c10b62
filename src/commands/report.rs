//! `sicpas report`: several views of a program in one document.

use clap::Args;

use super::arguments::{Destination, Program};
use crate::diagnostics;
use crate::failure::{Failure, Outcome};
use crate::files::Files;
use crate::input::{self, Input};
use crate::options::{Codegen, Options};
use crate::render::Format;
use crate::request::{Request, ViewOptions};
use crate::source::Language;
use crate::views::{self, View};

/// A fragment or a program up to this long has a parse tree that fits a page.
const SHORT_BYTES: usize = 600;

#[derive(Args)]
#[command(after_help = "\
Examples:
  sicpas report stats.pas -o stats.html
  sicpas report stats.pas --views tokens,quads,flow-graph -o answer.tex")]
pub(super) struct Report {
    #[command(flatten)]
    program: Program,
    #[command(flatten)]
    destination: Destination,
    /// The views, in order [default: the main ones that do not run the program]
    #[arg(long, visible_alias = "view", value_name = "VIEW,...", value_delimiter = ',')]
    views: Vec<String>,
    /// The document's title [default: the file's name]
    #[arg(long)]
    title: Option<String>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    view_options: ViewOptions,
}

impl Report {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let format = self.destination.format()?.unwrap_or(Format::Markdown);
        if format.is_picture() {
            return Err(Failure::usage("a report has tables, and SVG and DOT hold only pictures")
                .with_help("write it as HTML, Markdown or LaTeX"));
        }
        let units = self.program.require(files)?;
        let input = Input::new(input::open(files, self.options.run.input.as_deref(), &units)?);
        let request = Request::new(units, self.options, self.view_options, input);
        let names =
            if self.views.is_empty() { usual(&request)? } else { self.views.iter().map(String::as_str).collect() };
        let chosen = names.into_iter().map(views::find).collect::<Outcome<Vec<&View>>>()?;
        views::check(&chosen, &request)?;
        let name = self.program.files.first().and_then(|file| file.file_name()).map(|name| name.to_string_lossy());
        let title = self.title.as_deref().or(name.as_deref()).unwrap_or("Report");
        let written = self
            .destination
            .write_as(format, title, files, |page| chosen.iter().try_for_each(|view| (view.show)(&request, page)));
        diagnostics::print(&request.take_warnings());
        written
    }
}

/// The views of a report for which none were chosen.
fn usual(request: &Request) -> Outcome<Vec<&'static str>> {
    let unit = request.unit()?;
    let scanning: &[_] = if unit.source.bytes().len() <= SHORT_BYTES { &["tokens", "parse-tree"] } else { &[] };
    Ok(match unit.language {
        Language::Pascal if request.options.compile.codegen == Some(Codegen::OnePass) => {
            [&["source"], scanning, &["symbols", "routines", "code"]].concat()
        }
        Language::Pascal => [&["source"], scanning, &["symbols", "quads", "blocks", "flow-graph", "code"]].concat(),
        Language::Quadruples => vec!["quads", "blocks", "flow-graph", "next-use", "code"],
        Language::Assembly => vec!["listing", "symbols", "sections", "encoding"],
        Language::Object => vec!["source", "load-map"],
        Language::Pcode => vec!["pcode"],
    })
}
