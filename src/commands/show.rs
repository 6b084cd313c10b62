//! `sicpas show`: one view of a program.

use clap::Args;

use super::arguments::{Destination, Program};
use crate::diagnostics;
use crate::failure::{Failure, Outcome};
use crate::files::Files;
use crate::input::{self, Input};
use crate::options::Options;
use crate::request::{Request, ViewOptions};
use crate::table::{Table, row};
use crate::views::{self, VIEWS};

#[derive(Args)]
#[command(after_help = "\
Examples:
  sicpas show
  sicpas show quads -e 'Z := 3*X - 5*Y'
  sicpas show flow-graph stats.pas -o flow.svg")]
pub(super) struct Show {
    /// What to show
    view: Option<String>,
    #[command(flatten)]
    program: Program,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    view_options: ViewOptions,
}

impl Show {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let Some(name) = &self.view else {
            if !self.program.read(files)?.is_empty() {
                let help = "name one, as in `sicpas show quads -e TEXT`; `sicpas show` lists them";
                return Err(Failure::usage("there is no view to show").with_help(help));
            }
            return self.destination.write(files, |page| page.table(list()));
        };
        let view = views::find(name)?;
        let units = self.program.read(files)?;
        let input = Input::new(input::open(files, self.options.run.input.as_deref(), &units)?);
        let request = Request::new(units, self.options, self.view_options, input);
        views::check(&[view], &request)?;
        let shown = self.destination.write(files, |page| (view.show)(&request, page));
        diagnostics::print(&request.take_warnings());
        shown
    }
}

fn list() -> Table {
    Table::new("Views", ["view", "shows"]).with_rows(VIEWS.iter().map(|view| row![view.name, view.summary]))
}
