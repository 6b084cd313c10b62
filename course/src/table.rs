//! The one model of a table. Every view fills it in, and [`render`](crate::render) writes it in any format.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt;

use serde::{Serialize, Serializer};
use sicpas_base::{Locale, Message};

/// What stands in one column of one row. Text may have several lines.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Cell {
    /// Nothing.
    #[default]
    Empty,
    /// A whole number.
    Number(i64),
    /// Any other number.
    Real(f64),
    /// Text that is not empty.
    Text(String),
    /// Words of ours, which get their language when they are printed.
    Message(Message),
    /// One of a few fixed words, such as a verdict. Scripts compare it, so in JSON it is English in every locale.
    Term(#[serde(serialize_with = "in_english")] Message),
}

fn in_english<S: Serializer>(term: &Message, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&term.in_locale(Locale::English))
}

/// The words for a fixed name, which are the catalogue's entry `term-NAME`.
pub(crate) fn term(name: &str) -> Message {
    let term = crate::CATALOGUE.look_up(format!("term-{}", name.replace([' ', '/'], "-")));
    debug_assert!(term.is_some(), "the term `{name}` is not in the catalogue");
    term.unwrap_or_else(|| Message::verbatim(name))
}

impl Cell {
    pub(crate) fn term(name: &str) -> Self {
        Self::Term(term(name))
    }

    pub(crate) fn yes_or_no(is_so: bool) -> Self {
        Self::term(if is_so { "yes" } else { "no" })
    }

    /// "yes", or nothing.
    pub(crate) fn yes_if(is_so: bool) -> Self {
        if is_so { Self::term("yes") } else { Self::Empty }
    }

    /// Whether it has anything but a number.
    pub(crate) fn is_text(&self) -> bool {
        matches!(self, Self::Text(_) | Self::Message(_) | Self::Term(_))
    }
}

/// The label of one of our own columns, which is the catalogue's entry `column-NAME`.
pub(crate) fn label(name: &str) -> Option<Message> {
    crate::CATALOGUE.look_up(format!("column-{}", name.replace([' ', '/'], "-")))
}

/// One cell for each column.
pub type Row = Vec<Cell>;

/// Makes a [`Row`] of strings, numbers and options of them.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($crate::table::Cell::from($cell)),*] };
}
pub(crate) use row;

/// What heads a column.
#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// Its name in JSON, which is the same in every language. No two in a table are alike.
    pub key: String,
    /// What people read.
    pub label: Message,
}

impl Column {
    /// A column that is named after something of the user's, such as a terminal of a grammar.
    pub(crate) fn verbatim(name: impl Into<String>) -> Self {
        let key = name.into();
        Self { label: Message::verbatim(&key), key }
    }
}

/// A column of our own, by its key.
///
/// One English word may need two translations. Then a sense follows the key, and chooses the label: `first` is a
/// grammar's set, and `first/row` is where a block starts.
impl From<&'static str> for Column {
    fn from(name: &'static str) -> Self {
        let key = name.split_once('/').map_or(name, |(key, _)| key);
        let label = label(name);
        debug_assert!(label.is_some(), "the column `{name}` has no label");
        Self { key: key.to_owned(), label: label.unwrap_or_else(|| Message::verbatim(key)) }
    }
}

/// Rows and columns, with a title above them.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// It may be empty.
    pub title: Message,
    /// From left to right.
    pub columns: Vec<Column>,
    /// From top to bottom.
    pub rows: Vec<Row>,
    /// Remarks to print below the rows.
    pub notes: Vec<Message>,
    /// Whether a student is to fill it in, and so needs room to write.
    pub is_form: bool,
    /// In a trace that is to be played, what the steps do to the tree, each with the index of its row.
    pub(crate) growth: Vec<(usize, Growth)>,
}

/// One change to the tree that a parser is building. A new node goes below the *open* one or, with none, at the top.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Growth {
    /// A token.
    Leaf { name: String, spelling: String },
    /// A node that takes so many of the latest in its place as its children, and becomes the open one.
    Open { name: String, adopts: usize },
    /// The open node is finished, and its parent is open again.
    Close,
    /// Top-down, the leftmost symbol that is still expected gets these children.
    Expand(Vec<String>),
    /// Or that symbol is found, with this spelling.
    Match(String),
}

impl Growth {
    /// A reduction.
    pub(crate) fn join(name: impl Into<String>, length: usize) -> Vec<Self> {
        vec![Self::Open { name: name.into(), adopts: length }, Self::Close]
    }
}

impl Table {
    pub(crate) fn new(title: Message, columns: impl IntoIterator<Item = impl Into<Column>>) -> Self {
        Self {
            title,
            columns: columns.into_iter().map(Into::into).collect(),
            rows: Vec::new(),
            notes: Vec::new(),
            is_form: false,
            growth: Vec::new(),
        }
    }

    /// A table that answers a command of the debugger, and so needs no title.
    pub(crate) fn untitled(columns: impl IntoIterator<Item = impl Into<Column>>) -> Self {
        Self::new(Message::verbatim(""), columns)
    }

    /// A remark that stands where a table would.
    pub(crate) fn of_note(note: Message) -> Self {
        Self::untitled(Vec::<Column>::new()).with_note(note)
    }

    /// A table with headings that come from the user, and may be alike. A repeated one is put in quotes.
    pub(crate) fn with_distinct_columns(title: Message, columns: impl IntoIterator<Item = Column>) -> Self {
        let mut keys = HashSet::new();
        let distinct = |mut column: Column| {
            while !keys.insert(column.key.clone()) {
                column = Column::verbatim(format!("'{}'", column.key));
            }
            column
        };
        Self::new(title, columns.into_iter().map(distinct))
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().map(|column| column.key.as_str())
    }

    /// The headings, as people read them.
    pub(crate) fn labels(&self) -> Vec<String> {
        self.columns.iter().map(|column| column.label.to_string()).collect()
    }

    /// The name of a column: its key for scripts, and for people its label, which is this table's if it has the column.
    pub(crate) fn naming_column(&self, key: &str) -> Cell {
        let own = self.columns.iter().find(|column| column.key == key);
        match own.map(|column| column.label.clone()).or_else(|| label(key)) {
            Some(label) if label.entry().is_some() && label.in_locale(Locale::English) == key => Cell::Term(label),
            _ => key.into(),
        }
    }

    /// Adds a row. Cells missing from its end are empty.
    pub(crate) fn push(&mut self, mut row: Row) {
        debug_assert!(row.len() <= self.columns.len(), "a row of `{}` has too many cells", self.title);
        row.resize(self.columns.len(), Cell::Empty);
        self.rows.push(row);
    }

    pub(crate) fn with_rows(mut self, rows: impl IntoIterator<Item = Row>) -> Self {
        for row in rows {
            self.push(row);
        }
        self
    }

    pub(crate) fn with_note(mut self, note: Message) -> Self {
        self.notes.push(note);
        self
    }

    /// The same table without one of its columns.
    pub(crate) fn without(mut self, column: &str) -> Self {
        if let Some(index) = self.columns.iter().position(|it| it.key == column) {
            self.columns.remove(index);
            for row in &mut self.rows {
                row.remove(index);
            }
        }
        self
    }

    /// The same table, for a student to fill in.
    pub(crate) fn into_form(self) -> Self {
        Self { is_form: true, ..self }
    }

    /// Whether a student is to fill in the whole of a column.
    pub(crate) fn is_blank(&self, column: usize) -> bool {
        self.is_form && self.rows.iter().all(|row| row[column] == Cell::Empty)
    }

    /// Whether a column holds numbers and no text, and so lines up on the right.
    pub(crate) fn is_numeric(&self, column: usize) -> bool {
        let mut cells = self.rows.iter().map(|row| &row[column]).filter(|cell| **cell != Cell::Empty).peekable();
        cells.peek().is_some() && cells.all(|cell| !cell.is_text())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Number(number) => number.fmt(f),
            Self::Real(real) => real.fmt(f),
            Self::Text(text) => text.fmt(f),
            Self::Message(message) | Self::Term(message) => message.fmt(f),
        }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        if text.is_empty() { Self::Empty } else { Self::Text(text) }
    }
}

impl From<f64> for Cell {
    fn from(real: f64) -> Self {
        Self::Real(real)
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Empty, Into::into)
    }
}

macro_rules! text_cells {
    ($($text:ty),*) => {$(
        impl From<$text> for Cell {
            fn from(text: $text) -> Self {
                text.to_string().into()
            }
        }
    )*};
}
text_cells!(&str, &String, Cow<'_, str>, char);

macro_rules! number_cells {
    ($($number:ty),*) => {$(
        impl From<$number> for Cell {
            fn from(number: $number) -> Self {
                i64::try_from(number).map_or_else(|_| number.to_string().into(), Self::Number)
            }
        }
    )*};
}
number_cells!(u8, u16, u32, u64, usize, i32, i64);

impl From<&Message> for Cell {
    fn from(message: &Message) -> Self {
        message.clone().into()
    }
}

impl From<Message> for Cell {
    fn from(message: Message) -> Self {
        if message.entry().is_some() { Self::Message(message) } else { message.to_string().into() }
    }
}
