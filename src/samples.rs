//! The files of `samples/`, which are built into the program.

/// The name and the text of each, by name.
pub(crate) const SAMPLES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/samples.rs"));

/// A file's name without its extension, which a program shares with its input and its output.
pub(crate) fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// The samples proper, without the inputs and outputs that go with them.
pub(crate) fn programs() -> impl Iterator<Item = (&'static str, &'static str)> {
    SAMPLES.iter().copied().filter(|(name, _)| !name.ends_with(".in") && !name.ends_with(".out"))
}

/// What a sample reads.
pub(crate) fn input(name: &str) -> &'static str {
    let input = SAMPLES.iter().find(|(other, _)| other.strip_suffix(".in") == Some(stem(name)));
    input.map_or("", |(_, text)| text)
}

/// The first sentence of a sample's opening comment.
pub(crate) fn summary(text: &str) -> String {
    let opens = |line: &&str| ["{", "(*", "/*", "//", ".", "#"].iter().any(|mark| line.trim_start().starts_with(mark));
    let comment = text.lines().take(6).skip_while(|line| !opens(line)).take_while(|line| !line.trim().is_empty());
    let words =
        comment.flat_map(str::split_whitespace).filter(|word| !["{", "(*", "/*", "//", ".", "#"].contains(word));
    let mut sentence = Vec::new();
    for word in words.take_while(|word| !["}", "*)", "*/"].contains(word)) {
        sentence.push(word);
        if word.ends_with('.') && !word.contains("Fig") {
            break;
        }
    }
    sentence.join(" ").trim_end_matches('.').to_owned()
}
