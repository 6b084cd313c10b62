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
        // Word's Symbol font lies in the private use area, with its digits and most signs in the order of ASCII.
        '\u{F020}' => " ",
        '\u{F021}'
        | '\u{F023}'
        | '\u{F025}'
        | '\u{F026}'
        | '\u{F028}'..='\u{F03F}'
        | '\u{F05B}'
        | '\u{F05D}'
        | '\u{F07B}'..='\u{F07D}' => {
            let index = character as usize - 0xF021;
            &PRINTABLE[index..=index]
        }
        '\u{F0BD}' | '\u{F0E7}' | '\u{F0EF}' | '\u{F0F4}' => "|",
        '\u{F0A2}' => "'",
        '\u{F0E1}' => "<",
        '\u{F0F1}' => ">",
        '\u{F064}' => "δ",
        '\u{F06C}' | '𝜆' => "λ",
        '\u{F0C6}' | '⌀' => "∅",
        '\u{F0C8}' | '⋃' => "∪",
        '\u{F0CE}' | '∊' => "∈",
        '\u{F065}' | '𝜀' | '𝜖' | '𝛆' | '𝜺' | 'ℇ' | 'Ɛ' => "ε",
        '\u{F0AE}' | '\u{F0E0}' | '\u{F0E8}' | '⟶' | '➔' | '➝' | '➞' | '➜' | '⭢' | '🡪' | '🡺' | '￫' => {
            "→"
        }
        '\u{F0DE}' | '⟹' => "⇒",
        // An equation editor has alphabets of its own, each from A to Z and then from a to z.
        '𝐀'..='𝚣' => {
            let letter = (character as usize - '𝐀' as usize) % 52;
            let index =
                if letter < 26 { usize::from(b'A' - b'!') + letter } else { usize::from(b'a' - b'!') + letter - 26 };
            &PRINTABLE[index..=index]
        }
        'ℎ' => "h",
        '\u{2061}'..='\u{2064}' | '\u{2066}'..='\u{2069}' | '\u{FE0E}' | '\u{FE0F}' => "",
        '∷' => "::",
        '⩴' => "::=",
        '﹛' => "{",
        '﹜' => "}",
        '﹖' => "?",
        '―' | '⁃' => "-",
        '⋆' | '✱' => "*",
        '⏐' | '❘' | '┃' | '￨' => "|",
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
