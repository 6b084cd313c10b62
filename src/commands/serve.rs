//! `sicpas serve`: the workbench.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};

use clap::Args;
use sicpas_base::message;
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::source::Language;
use sicpas_course::workbench::{Document, Workbench};

use super::{arguments, options};
use crate::clock::clock;
use crate::files::Files;
use crate::{locale, server};

const USUAL_PORT: u16 = 5210;

#[derive(Args)]
pub(super) struct Serve {
    file: Option<PathBuf>,
    #[arg(long, requires = "file", value_parser = options::choice::<Language>())]
    lang: Option<Language>,
    #[arg(long)]
    port: Option<u16>,
}

impl Serve {
    pub(super) fn run(self, files: &Files) -> Outcome {
        let mut workbench = Workbench::new(clock);
        (workbench.hint, workbench.fonts) = (Some(files.hint.clone()), arguments::fonts);
        workbench.served = self.file.as_deref().map(|file| self.open(file, files)).transpose()?;
        let listen = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener =
            self.port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen).map_err(|error| {
                Failure::input(message!("cannot-listen", error, port = self.port.unwrap_or(USUAL_PORT)))
                    .with_help(message!("cannot-listen.help"))
            })?;
        writeln!(io::stdout(), "http://{}/", listener.local_addr()?)?;
        writeln!(io::stderr(), "{}", message!("serving").in_locale(locale::of_stderr()))?;
        server::serve(listener, workbench).map_err(|error| Failure::input(message!("server-stopped", error)))
    }

    fn open(&self, file: &Path, files: &Files) -> Outcome<Document> {
        let name = file.to_string_lossy();
        let document = Document::open(&name, &files.bytes(&name, file)?, &files.hint)?;
        Ok(match self.lang.filter(|_| Language::of(file).is_none()) {
            Some(language) => document.written_in(language),
            None => document,
        })
    }
}
