//! A mistake as the code that reads a field finds it. A `Report` puts it on its line.

use sicpas_base::Message;

/// A mistake in some text, found by code that does not know which line the text is on.
#[derive(Debug)]
pub(crate) struct Mistake<'a> {
    pub(crate) at: &'a [u8],
    /// `None` if this only follows from a mistake that has been reported.
    pub(crate) message: Option<Message>,
    pub(crate) help: Option<Message>,
    pub(crate) is_warning: bool,
}

pub(crate) type Checked<'a, T> = Result<T, Mistake<'a>>;

impl<'a> Mistake<'a> {
    pub(crate) fn new(at: &'a [u8], message: Message) -> Self {
        Self { message: Some(message), ..Self::consequence() }.at(at)
    }

    pub(crate) fn warning(at: &'a [u8], message: Message) -> Self {
        Self::new(at, message).into_warning()
    }

    pub(crate) fn into_warning(self) -> Self {
        Self { is_warning: true, ..self }
    }

    pub(crate) fn consequence() -> Self {
        Self { at: &[], message: None, help: None, is_warning: false }
    }

    pub(crate) fn help(self, help: Message) -> Self {
        self.maybe_help(Some(help))
    }

    pub(crate) fn maybe_help(self, help: Option<Message>) -> Self {
        Self { help, ..self }
    }

    /// The same mistake, pointing at other text.
    pub(crate) fn at(self, at: &[u8]) -> Mistake<'_> {
        Mistake { at, message: self.message, help: self.help, is_warning: self.is_warning }
    }
}

/// Source text as a message quotes it: not too long, and with nothing in it that a terminal would act on.
pub(crate) fn shown(text: &[u8]) -> String {
    const LONGEST: usize = 60;
    let text = String::from_utf8_lossy(text);
    let start = &text[..text.floor_char_boundary(LONGEST)];
    let printable = start.replace('\t', " ").replace(char::is_control, "\u{FFFD}");
    if text.len() > LONGEST { printable + "..." } else { printable }
}
