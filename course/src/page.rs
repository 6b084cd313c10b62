//! What a view makes: tables and pictures, one after another, as values.
//!
//! A page keeps them for whoever asked. A trace, though, adds rows for as long as the program runs. So a page may be
//! given a [`Sink`], to which the rows leave in batches: a million steps then need no more memory than a thousand.

use std::sync::Arc;

use sicpas_base::{Message, message};

use crate::failure::{Failure, Outcome, Status};
use crate::graph::Graph;
use crate::markup::Block;
use crate::table::{Growth, Row, Table};

/// How many rows of a growing table are held back, to be lined up with each other.
pub(crate) const BATCH: usize = 500;

/// The most rows in the tables that an answer is held against.
const MOST_KEPT: usize = 50_000;

/// One thing on a page.
#[derive(Clone, Debug)]
pub enum Figure {
    /// Rows and columns.
    Table(Table),
    /// Nodes and edges.
    Picture(Graph),
    /// Words that stand between those.
    Passage(Passage),
}

/// Text on a page.
#[derive(Clone, Debug)]
pub enum Passage {
    /// A paragraph.
    Prose(Message),
    /// Lines of a program or a grammar, to be shown as they are.
    Code(String),
    /// An author's own text, with its headings, lists and images.
    Markup(Arc<[Block]>),
}

/// What a page is for. Some views have both a table and a picture, and give whichever suits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Medium {
    /// Plain text, in which a large picture is of little use.
    #[default]
    Text,
    /// A document, with tables and pictures.
    Document,
    /// Rows for another program to read.
    Data,
    /// Pictures and nothing else.
    Picture,
    /// One automaton, regular expression or grammar, in JFLAP's XML.
    Jflap,
}

/// Where a batch of rows stands in its table. A table that comes whole is both first and last.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// Whether the table starts here.
    pub first: bool,
    /// Whether it ends here.
    pub last: bool,
}

/// What takes figures as they are made.
pub trait Sink {
    /// Takes a table with some of its rows.
    fn table(&mut self, table: &Table, part: Part) -> Outcome;

    /// Takes a picture.
    fn picture(&mut self, graph: &Graph) -> Outcome;

    /// Takes some text.
    fn passage(&mut self, passage: &Passage) -> Outcome;
}

/// A page that is being filled.
pub struct Page<'a> {
    medium: Medium,
    sink: Option<&'a mut dyn Sink>,
    /// The finished figures, if there is no sink to take them.
    figures: Vec<Figure>,
    has_picture: bool,
    has_jflap_file: bool,
    /// The latest table, with those of its rows that are still here.
    growing: Option<Table>,
    /// Whether earlier rows of that table have left.
    continued: bool,
    /// How many more rows there is room for.
    room: usize,
    /// Whether a trace is to say how its tree grows.
    is_for_playing: bool,
}

impl Default for Page<'_> {
    fn default() -> Self {
        Self::new(Medium::Text)
    }
}

impl<'a> Page<'a> {
    /// A page that keeps its figures.
    pub fn new(medium: Medium) -> Self {
        Self {
            medium,
            sink: None,
            figures: Vec::new(),
            has_picture: false,
            has_jflap_file: false,
            growing: None,
            continued: false,
            room: usize::MAX,
            is_for_playing: false,
        }
    }

    /// A page that passes its figures on.
    pub fn streaming(medium: Medium, sink: &'a mut dyn Sink) -> Self {
        Self { sink: Some(sink), ..Self::new(medium) }
    }

    /// The same page, closed to further rows once it has this many.
    pub fn with_room_for(self, rows: usize) -> Self {
        Self { room: rows, ..self }
    }

    /// The same page, for traces that will be played step by step. It must keep its figures.
    pub(crate) fn for_playing(self) -> Self {
        Self { is_for_playing: true, ..self }
    }

    pub(crate) fn medium(&self) -> Medium {
        self.medium
    }

    /// Whether it holds pictures and nothing else.
    pub(crate) fn is_picture(&self) -> bool {
        self.medium == Medium::Picture
    }

    /// Lets `fill` put things on the page. What it has put there stays, even if it then fails.
    pub(crate) fn fill<T>(mut self, fill: impl FnOnce(&mut Self) -> Outcome<T>) -> (Vec<Figure>, Outcome<T>) {
        let filled = fill(&mut self);
        if filled.is_ok() && self.is_picture() && !self.has_picture {
            let failure = Failure::usage(message!("no-picture"));
            return (Vec::new(), Err(failure.with_help(message!("no-picture.help"))));
        }
        if filled.is_ok() && self.medium == Medium::Jflap && !self.has_jflap_file {
            return (Vec::new(), Err(not_for_jflap()));
        }
        let ended = self.end_table();
        (self.figures, filled.and_then(|made| ended.and(Ok(made))))
    }

    /// The tables that `fill` puts on a page of data.
    pub(crate) fn tables_of<T>(fill: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<Vec<Table>> {
        let (figures, outcome) = Self::new(Medium::Data).with_room_for(MOST_KEPT).fill(fill);
        if outcome.as_ref().is_err_and(|failure| failure.status == Status::Closed) {
            return Err(Failure::input(message!("key-too-long", most = MOST_KEPT)));
        }
        let table = |figure| match figure {
            Figure::Table(table) => Some(table),
            Figure::Picture(graph) => Some(graph.to_table()),
            Figure::Passage(_) => None,
        };
        outcome.map(|_| figures.into_iter().filter_map(table).collect())
    }

    pub(crate) fn table(&mut self, mut table: Table) -> Outcome {
        self.end_table()?;
        let is_cut = table.rows.len() > self.room;
        table.rows.truncate(self.room);
        self.room -= table.rows.len();
        self.growing = Some(table);
        if is_cut { self.full() } else { Ok(()) }
    }

    /// Adds a row to the latest table.
    pub(crate) fn row(&mut self, row: Row) -> Outcome {
        if self.room == 0 {
            return self.full();
        }
        self.room -= 1;
        let table = self.growing.as_mut().expect("a row follows a table");
        if let Some(sink) = &mut self.sink
            && table.rows.len() >= BATCH
        {
            sink.table(table, Part { first: !self.continued, last: false })?;
            table.rows.clear();
            self.continued = true;
        }
        table.push(row);
        Ok(())
    }

    /// Says what the step in the latest row does to the parser's tree.
    pub(crate) fn grow(&mut self, growth: impl FnOnce() -> Vec<Growth>) {
        if let Some(table) = self.growing.as_mut().filter(|_| self.is_for_playing) {
            let row = table.rows.len().saturating_sub(1);
            table.growth.extend(growth().into_iter().map(|change| (row, change)));
        }
    }

    /// Adds a remark below the latest table.
    pub(crate) fn note(&mut self, note: Message) {
        self.growing.as_mut().expect("a note follows a table").notes.push(note);
    }

    /// Adds a picture. CSV and JSON list its nodes instead, unless a table has come before it.
    pub(crate) fn picture(&mut self, graph: &Graph) -> Outcome {
        self.end_table()?;
        self.has_picture = true;
        match &mut self.sink {
            Some(sink) => sink.picture(graph)?,
            None => self.figures.push(Figure::Picture(graph.clone())),
        }
        Ok(())
    }

    /// Adds the whole text of a JFLAP file.
    pub(crate) fn jflap_file(&mut self, xml: String) -> Outcome {
        self.has_jflap_file = true;
        self.figure(&Figure::Passage(Passage::Code(xml)))
    }

    /// Adds a figure of any kind.
    pub(crate) fn figure(&mut self, figure: &Figure) -> Outcome {
        match figure {
            Figure::Table(table) => self.table(table.clone()),
            Figure::Picture(graph) => self.picture(graph),
            Figure::Passage(passage) => {
                self.end_table()?;
                match &mut self.sink {
                    Some(sink) => sink.passage(passage)?,
                    None => self.figures.push(figure.clone()),
                }
                Ok(())
            }
        }
    }

    fn full(&mut self) -> Outcome {
        self.note(message!("page-full"));
        Err(Failure::quiet(Status::Closed))
    }

    fn end_table(&mut self) -> Outcome {
        let Some(table) = self.growing.take() else { return Ok(()) };
        let part = Part { first: !std::mem::take(&mut self.continued), last: true };
        match &mut self.sink {
            Some(sink) => sink.table(&table, part)?,
            None => self.figures.push(Figure::Table(table)),
        }
        Ok(())
    }
}

/// The refusal to write anything else as a JFLAP file.
pub(crate) fn not_for_jflap() -> Failure {
    Failure::usage(message!("not-for-jflap")).with_help(message!("not-for-jflap.help"))
}
