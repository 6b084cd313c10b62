//! A machine's screens on their way to the page, and its keys on their way back.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};

use crate::screen::{Kind, OTHER_KEY, Screen, colour_of, key_code};

/// What the page paints. The pixels go as they are in memory, with the red, green and blue of each possible one.
pub(super) fn to_json(screens: &[Screen]) -> Value {
    let mut both = json!({ "text": null, "colour": null });
    for screen in screens {
        let (columns, is_blank) = (screen.columns, screen.is_blank());
        match screen.kind {
            Kind::Text => both["text"] = json!({ "columns": columns, "isBlank": is_blank, "lines": screen.lines() }),
            Kind::Colour => {
                let palette: Vec<u8> = (0..=u8::MAX).flat_map(colour_of).collect();
                let [pixels, palette] = [&screen.bytes, &palette].map(|bytes| BASE64_STANDARD.encode(bytes));
                both["colour"] =
                    json!({ "columns": columns, "isBlank": is_blank, "pixels": pixels, "palette": palette });
            }
        }
    }
    both
}

/// The byte for the key that a browser calls by this name.
pub(super) fn key_named(name: &str) -> u8 {
    match name {
        "Enter" => b'\n',
        "Backspace" => 0x08,
        "Escape" => 0x1B,
        "Delete" => 0x7F,
        _ => name.parse().map_or(OTHER_KEY, key_code),
    }
}
