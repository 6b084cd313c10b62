//! `sicpas serve`: the workbench.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;

use clap::Args;
use sicpas_base::message;
use sicpas_course::failure::{Failure, Outcome};
use sicpas_course::source::Language;
use sicpas_course::workbench;

use super::options;
use crate::files::Files;
use crate::server;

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
        let unit = self.file.as_deref().map(|file| files.read_unit(file, self.lang)).transpose()?;
        let served = unit.as_ref().map(workbench::Document::of).transpose()?;
        let listen = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
        let listener =
            self.port.map_or_else(|| listen(USUAL_PORT).or_else(|_| listen(0)), listen).map_err(|error| {
                Failure::input(message!("cannot-listen", error, port = self.port.unwrap_or(USUAL_PORT)))
                    .with_help(message!("cannot-listen.help"))
            })?;
        writeln!(io::stdout(), "http://{}/", listener.local_addr()?)?;
        writeln!(io::stderr(), "{}", message!("serving"))?;
        server::serve(listener, served, files.hint.clone())
            .map_err(|error| Failure::input(message!("server-stopped", error)))
    }
}
