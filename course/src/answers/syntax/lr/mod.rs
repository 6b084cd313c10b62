//! The states of an LR parser, as sets of items and as a table. Their numbers mean nothing, so the student's states are
//! first paired with the key's.

mod items;
mod table;

pub(super) use self::items::ItemSets;
pub(super) use self::table::LrTable;
use crate::answers::meaning::words;

/// The one spelling of a state's name: `3`, `I3`, `I₃` and `state 3` are the same.
fn state_name(text: &str) -> String {
    let digit =
        |it: char| "₀₁₂₃₄₅₆₇₈₉".chars().position(|low| low == it).map_or(it, |value| char::from(b'0' + value as u8));
    let name: String = words(text).chars().map(digit).collect();
    let name = name.trim_end_matches([':', '=']).trim_start_matches("STATE");
    let number = name.trim_start_matches(['I', 'S', 'Q', '_']);
    if number.parse::<u32>().is_ok() { number } else { name }.to_owned()
}

/// Whether a text can name a state: it is a number, or a letter or two, perhaps with a number.
fn is_state_name(text: &str) -> bool {
    let name = state_name(text);
    let letters = name.chars().filter(|it| !it.is_ascii_digit()).count();
    !name.is_empty() && letters <= 2 && name.chars().all(|it| it.is_alphanumeric() || "_-".contains(it))
}
