//! JFLAP's `.jff`. It holds what a table or a picture is made from, so the view writes the XML, which is only passed on.

use std::io::{self, Write};

use super::Writer;
use crate::failure::Outcome;
use crate::graph::Graph;
use crate::page::{Passage, not_for_jflap};

pub(super) struct Jflap;

impl Writer for Jflap {
    fn picture(&mut self, _out: &mut dyn Write, _graph: &Graph) -> Outcome {
        Err(not_for_jflap())
    }

    fn passage(&mut self, out: &mut dyn Write, passage: &Passage) -> io::Result<()> {
        match passage {
            Passage::Code(xml) => out.write_all(xml.as_bytes()),
            Passage::Prose(_) | Passage::Markup(_) => Ok(()),
        }
    }
}
