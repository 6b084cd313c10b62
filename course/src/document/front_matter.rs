//! The lines `key: value` that may stand between two lines `---` at the top of a document.

/// What a document says about itself. Keys that are for other programs, such as Pandoc, do no harm.
#[derive(Default)]
pub(super) struct FrontMatter<'a> {
    fields: Vec<(&'a str, &'a str)>,
    /// How many bytes of the document it takes.
    pub(super) length: usize,
}

impl<'a> FrontMatter<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        Self::find(text).unwrap_or_default()
    }

    fn find(text: &'a str) -> Option<Self> {
        let rest = text.trim_start();
        let mut lines = rest.split_inclusive('\n');
        let opening = lines.next().filter(|line| line.trim_end() == "---")?;
        let mut front = Self { fields: Vec::new(), length: text.len() - rest.len() + opening.len() };
        for line in lines {
            front.length += line.len();
            match line.split_once([':', '：']) {
                _ if matches!(line.trim_end(), "---" | "...") => return Some(front).filter(|it| !it.fields.is_empty()),
                _ if line.trim().is_empty() || line.starts_with('#') => {}
                Some((key, value)) if !key.trim().contains(' ') => front.fields.push((key.trim(), value.trim())),
                // A list or a long value goes on below its key.
                _ if line.starts_with([' ', '\t', '-']) && !front.fields.is_empty() => {}
                // The first line was only a rule.
                _ => return None,
            }
        }
        None
    }

    /// The value of a key, without any quotes around it.
    pub(super) fn value(&self, key: &str) -> Option<String> {
        let &(_, value) = self.fields.iter().find(|(name, _)| name.eq_ignore_ascii_case(key))?;
        let unquoted = ['"', '\''].into_iter().find_map(|quote| value.strip_prefix(quote)?.strip_suffix(quote));
        Some(unquoted.unwrap_or(value).to_owned()).filter(|value| !value.is_empty())
    }
}
