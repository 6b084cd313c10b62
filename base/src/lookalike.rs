//! Signs that look like ASCII and are not.
//!
//! A Chinese keyboard types `，` for `,`, a word processor turns `-` into `–`, and text that is copied from a slide
//! brings invisible characters along. Every reader consults this one table, and then either reads the sign as what was
//! meant or says what to type.

/// What a character was typed for, if it is a look-alike. For an invisible character that is nothing at all.
pub fn meant(character: char) -> Option<&'static str> {
    const PRINTABLE: &str =
        r##"!"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_`abcdefghijklmnopqrstuvwxyz{|}~"##;
    Some(match character {
        // The full-width forms lie in the order of ASCII.
        '！'..='～' => {
            let index = character as usize - '！' as usize;
            &PRINTABLE[index..=index]
        }
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}' | '\u{FEFF}' => "",
        '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{205F}' | '\u{3000}' => " ",
        '。' | '﹒' | '․' => ".",
        '、' | '﹐' | '﹑' => ",",
        '\u{37E}' | '﹔' => ";",
        '∶' | '︰' | '﹕' => ":",
        '﹙' => "(",
        '﹚' => ")",
        '【' | '〔' => "[",
        '】' | '〕' => "]",
        '《' | '〈' | '⟨' | '‹' | '\u{2329}' | '﹤' => "<",
        '》' | '〉' | '⟩' | '›' | '\u{232A}' | '﹥' => ">",
        '−' | '–' | '—' | '‐' | '‑' | '‒' | '﹣' => "-",
        '﹢' => "+",
        '﹦' => "=",
        '×' | '∗' | '⁎' | '﹡' => "*",
        '÷' | '∕' | '⁄' => "/",
        '∣' | '│' | '¦' | '︱' | 'ǀ' => "|",
        '‘' | '’' | '´' | '′' => "'",
        '“' | '”' | '″' => "\"",
        '≤' | '≦' => "<=",
        '≥' | '≧' => ">=",
        '≠' => "<>",
        '←' | '≔' => ":=",
        '…' => "..",
        '↑' | 'ˆ' => "^",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn full_width_forms_are_their_ascii() {
        let plain: Option<String> = "！（Ａ，ｚ｜０）～".chars().map(meant).collect();
        assert_eq!(plain.as_deref(), Some("!(A,z|0)~"));
    }

    #[test]
    fn letters_of_other_scripts_are_no_look_alikes() {
        assert_eq!(['一', 'ε', 'é', '-'].map(meant), [None; 4]);
    }
}
