//! The one model of a table. Every view fills it in, and [`render`](crate::render) writes it in any format.

use std::borrow::Cow;
use std::fmt;

use indexmap::IndexSet;
use serde::Serialize;

/// What stands in one column of one row. Text may have several lines.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Cell {
    #[default]
    Empty,
    Number(i64),
    Real(f64),
    Text(String),
}

/// One cell for each column.
pub(crate) type Row = Vec<Cell>;

/// Makes a [`Row`] of strings, numbers and options of them.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($crate::table::Cell::from($cell)),*] };
}
pub(crate) use row;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Table {
    pub(crate) title: String,
    /// The headings, which are also the keys of a row in JSON: no two are alike.
    pub(crate) columns: Vec<String>,
    pub(crate) rows: Vec<Row>,
    /// Remarks to print below the rows.
    pub(crate) notes: Vec<String>,
}

impl Table {
    pub(crate) fn new(title: impl Into<String>, columns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { title: title.into(), columns: columns.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// A table whose headings come from the user, and may be alike. A repeated one is put in quotes.
    pub(crate) fn with_distinct_columns<'a>(
        title: impl Into<String>,
        columns: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        let mut distinct = IndexSet::new();
        for column in columns {
            let mut heading = column.to_owned();
            while !distinct.insert(heading.clone()) {
                heading = format!("'{heading}'");
            }
        }
        Self::new(title, distinct)
    }

    /// Adds a row. Cells missing from its end are empty.
    pub(crate) fn push(&mut self, mut row: Row) {
        debug_assert!(row.len() <= self.columns.len(), "a row of `{}` has too many cells", self.title);
        row.resize(self.columns.len(), Cell::Empty);
        self.rows.push(row);
    }

    pub(crate) fn with_rows(mut self, rows: impl IntoIterator<Item = Row>) -> Self {
        rows.into_iter().for_each(|row| self.push(row));
        self
    }

    pub(crate) fn with_note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// The same table without one of its columns.
    pub(crate) fn without(mut self, column: &str) -> Self {
        if let Some(index) = self.columns.iter().position(|name| name == column) {
            self.columns.remove(index);
            self.rows.iter_mut().for_each(|row| drop(row.remove(index)));
        }
        self
    }

    /// Whether a column holds numbers and no text, and so lines up on the right.
    pub(crate) fn is_numeric(&self, column: usize) -> bool {
        let mut cells = self.rows.iter().map(|row| &row[column]).filter(|cell| **cell != Cell::Empty).peekable();
        cells.peek().is_some() && cells.all(|cell| !matches!(cell, Cell::Text(_)))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => Ok(()),
            Self::Number(number) => number.fmt(f),
            Self::Real(real) => real.fmt(f),
            Self::Text(text) => text.fmt(f),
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

impl From<&sicpas_base::Message> for Cell {
    fn from(message: &sicpas_base::Message) -> Self {
        message.to_string().into()
    }
}
