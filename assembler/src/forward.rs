//! What had to wait for a symbol that is defined further down.
//!
//! The one-pass assembler lets a *field of the object code* wait, and the multi-pass assembler a *definition*. Both keep
//! a list for each undefined symbol. These are their records of those lists, from which a list can be shown as it stood
//! after any line. A line is known by its index in the listing.

/// An entry of a forward reference list.
#[derive(Clone, Debug)]
pub struct ForwardReference {
    /// The symbol or literal whose list it is on.
    pub name: String,
    /// The index of the line that uses it.
    pub line: usize,
    /// The address of the field that was left blank. BASE has none.
    pub field: Option<u32>,
    /// The index of the line that was being read when it joined the list.
    pub since: usize,
    /// The index of the line that defined the symbol, if any did.
    pub until: Option<usize>,
}

/// What the multi-pass assembler put off, and how it came back to it.
#[derive(Clone, Debug, Default)]
pub struct Dependencies {
    /// In the order of their lines.
    pub definitions: Vec<Deferred>,
    /// In the order in which they happened.
    pub countdowns: Vec<Countdown>,
}

/// An EQU that could not be carried out where it stands.
#[derive(Clone, Debug)]
pub struct Deferred {
    /// The symbol that it defines.
    pub name: String,
    /// The index of its line.
    pub line: usize,
    /// The symbols of its expression that were undefined there.
    pub awaited: Vec<String>,
    /// How many of them still are.
    pub(crate) undefined: usize,
}

/// A new value of one definition's count of undefined symbols.
#[derive(Clone, Debug)]
pub struct Countdown {
    /// The index of the line that was being read.
    pub line: usize,
    /// The index of the definition.
    pub definition: usize,
    /// The symbol that has just been defined; `None` when the definition is first put off.
    pub cause: Option<String>,
    /// The count. At 0 the definition is carried out.
    pub undefined: usize,
}
