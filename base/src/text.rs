//! From a file's bytes to text, and back.
//!
//! A scanner that reads bytes goes wrong on Big5 and GBK, where the second byte of a character may be that of a brace
//! or a bar. So every input is decoded first, here. What the file was like is remembered as its [`Encoding`], because a
//! program must print a literal as the file had it, and an editor must save a file as it found it.

use std::collections::BTreeMap;
use std::sync::Arc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

/// What is known of a file's encoding before it is read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The user has named it.
    Named(Encoding),
    /// It is to be guessed, as a browser would for a page from this country's domain.
    Country(String),
}

impl Hint {
    /// The hint for a locale such as `zh-TW` or `de_DE.UTF-8`.
    ///
    /// A short comment is too little to guess from, and most of our files that are not UTF-8 are Chinese. Hong Kong and
    /// Singapore are the countries from which the detector expects both Big5 and GBK, each with its own first choice.
    pub fn of_locale(locale: &str) -> Self {
        let locale = locale.to_ascii_lowercase();
        let parts: Vec<&str> = locale.split(|character: char| !character.is_ascii_alphabetic()).collect();
        let country = match parts[..] {
            ["zh", "tw" | "hk" | "mo" | "hant", ..] => "hk",
            [language, country, ..] if !matches!(language, "zh" | "en") && country.len() == 2 => country,
            _ => "sg",
        };
        Self::Country(country.to_owned())
    }
}

impl Default for Hint {
    fn default() -> Self {
        Self::of_locale("")
    }
}

/// How a file's characters are stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encoding {
    standard: &'static encoding_rs::Encoding,
    /// Whether the file starts with one.
    pub has_byte_order_mark: bool,
    /// Whether the detector chose it.
    pub is_guessed: bool,
    /// The bytes that the file has for each character outside ASCII. Big5 has two codes for some characters, and the
    /// standard encoder writes none of Hong Kong's.
    pub codes: Arc<BTreeMap<char, Vec<u8>>>,
}

/// The bytes of a file are not those of the encoding that its byte-order mark, or the user, has named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Malformed {
    /// That encoding's name.
    pub encoding: &'static str,
    /// The first line with such bytes, counted from 1.
    pub line: usize,
}

/// Turns the bytes of a file into text. A byte-order mark outranks the hint, and is dropped.
pub fn decode(bytes: &[u8], hint: &Hint) -> Result<(String, Encoding), Malformed> {
    let expected = match hint {
        _ if str::from_utf8(bytes).is_ok() && !matches!(hint, Hint::Named(named) if named.is_utf_16()) => UTF_8,
        Hint::Named(named) => named.standard,
        Hint::Country(country) => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(Some(country.as_bytes()), Utf8Detection::Allow)
        }
    };
    let (text, standard, is_malformed) = expected.decode(bytes);
    if is_malformed {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(Malformed { encoding: standard.name(), line: before.matches('\n').count() + 1 });
    }
    let has_byte_order_mark = encoding_rs::Encoding::for_bom(bytes).is_some();
    let is_guessed = matches!(hint, Hint::Country(_)) && standard.output_encoding() != UTF_8;
    Ok((
        text.into_owned(),
        Encoding { standard, has_byte_order_mark, is_guessed, codes: codes(bytes, standard).into() },
    ))
}

/// The first code that a file uses for each character outside ASCII. Unicode has only one, so it needs no such table.
fn codes(bytes: &[u8], standard: &'static encoding_rs::Encoding) -> BTreeMap<char, Vec<u8>> {
    let mut codes = BTreeMap::new();
    if standard.output_encoding() == UTF_8 {
        return codes;
    }
    let mut decoder = standard.new_decoder_without_bom_handling();
    let mut decoded = String::with_capacity(16);
    let mut start = 0;
    for end in 1..=bytes.len() {
        let _ = decoder.decode_to_string(&bytes[end - 1..end], &mut decoded, false);
        if decoded.is_empty() {
            continue;
        }
        if let Ok(character) = decoded.parse::<char>()
            && !character.is_ascii()
        {
            codes.entry(character).or_insert_with(|| bytes[start..end].to_vec());
        }
        decoded.clear();
        start = end;
    }
    codes
}

impl Encoding {
    /// The encoding of a name such as `big5`, `gbk`, `latin1` or `utf-16`.
    pub fn named(name: &str) -> Option<Self> {
        let standard = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes())?;
        // ISO-2022-JP has shift states, so that a character has no bytes of its own.
        let is_stateless = standard != encoding_rs::ISO_2022_JP;
        is_stateless.then(|| Self { standard, has_byte_order_mark: false, is_guessed: false, codes: Arc::default() })
    }

    /// Its usual name.
    pub fn name(&self) -> &'static str {
        self.standard.name()
    }

    fn is_utf_16(&self) -> bool {
        self.standard == UTF_16LE || self.standard == UTF_16BE
    }

    /// The bytes that a literal has in a program: those of its file, or UTF-8 for a file in UTF-16. The error is the
    /// first character that the encoding lacks, which cannot be one of the file's own.
    pub fn encode(&self, text: &str) -> Result<Vec<u8>, char> {
        if text.is_ascii() || self.standard.output_encoding() == UTF_8 {
            return Ok(text.as_bytes().to_vec());
        }
        let mut bytes = Vec::with_capacity(text.len());
        for character in text.chars() {
            if let Some(code) = self.codes.get(&character) {
                bytes.extend(code);
                continue;
            }
            let mut buffer = [0; 4];
            let (code, _, is_lacking) = self.standard.encode(character.encode_utf8(&mut buffer));
            if is_lacking {
                return Err(character);
            }
            bytes.extend(&*code);
        }
        Ok(bytes)
    }

    /// The reverse of [`Encoding::encode`], for showing a program's strings and output. What is no character, such as
    /// half of one, becomes U+FFFD.
    pub fn show(&self, bytes: &[u8]) -> String {
        self.standard.output_encoding().decode_without_bom_handling(bytes).0.into_owned()
    }

    /// The same for bytes that come a few at a time.
    pub fn decoder(&self) -> Decoder {
        Decoder(self.standard.output_encoding().new_decoder_without_bom_handling())
    }

    /// The character that some bytes of a program start with, if they do, and how many bytes it has.
    pub fn first_character(&self, bytes: &[u8]) -> Option<(char, usize)> {
        let standard = self.standard.output_encoding();
        (1..=bytes.len().min(4)).find_map(|length| {
            let text = standard.decode_without_bom_handling_and_without_replacement(&bytes[..length])?;
            Some((text.parse().ok()?, length))
        })
    }

    /// The hint for another file of the same author, such as a program's input.
    pub fn as_hint(&self) -> Hint {
        if self.standard.output_encoding() == UTF_8 { Hint::default() } else { Hint::Named(self.clone()) }
    }

    /// The bytes of a whole file in this encoding, with its byte-order mark if it had one.
    pub fn save(&self, text: &str) -> Result<Vec<u8>, char> {
        let mark = if self.has_byte_order_mark { "\u{FEFF}" } else { "" };
        let text = format!("{mark}{text}");
        if self.standard == UTF_16LE {
            Ok(text.encode_utf16().flat_map(u16::to_le_bytes).collect())
        } else if self.standard == UTF_16BE {
            Ok(text.encode_utf16().flat_map(u16::to_be_bytes).collect())
        } else {
            self.encode(&text)
        }
    }
}

/// Turns a program's output into text as it comes.
pub struct Decoder(encoding_rs::Decoder);

impl Decoder {
    /// The characters that these bytes complete. The start of one more is kept for next time.
    pub fn feed(&mut self, bytes: &[u8]) -> String {
        let mut text = String::with_capacity(self.0.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let _ = self.0.decode_to_string(bytes, &mut text, false);
        text
    }
}

/// UTF-8, with no byte-order mark.
impl Default for Encoding {
    fn default() -> Self {
        Self { standard: UTF_8, has_byte_order_mark: false, is_guessed: false, codes: Arc::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str, encoding: &str, locale: &str) -> String {
        let bytes = Encoding::named(encoding).unwrap().save(text).unwrap();
        let (read, encoding) = decode(&bytes, &Hint::of_locale(locale)).unwrap();
        assert_eq!(encoding.save(&read).unwrap(), bytes, "{text} is saved as it was found");
        read
    }

    #[test]
    fn one_short_comment_is_enough() {
        let big5 = "主程式 開始 結束 輸出 迴圈 陣列 許功蓋 程 開 和 總分 回傳";
        let gbk = "主程序 开始 结束 输出 循环 数组 请输入 和 函数 计数器 平均";
        for locale in ["", "C.UTF-8", "en_US.UTF-8", "zh-TW", "zh_CN.GBK"] {
            for (encoding, words) in [("big5", big5), ("gbk", gbk)] {
                for word in words.split(' ') {
                    let text = format!("program p; {{ {word} }} begin end.");
                    assert_eq!(read(&text, encoding, locale), text, "{encoding} under {locale:?}");
                }
            }
        }
    }

    #[test]
    fn the_locale_decides_between_equally_likely_readings() {
        assert_eq!(read("{ 變數 }", "big5", "zh_TW.Big5"), "{ 變數 }");
        assert_eq!(read("{ 变量 }", "gbk", "zh-CN"), "{ 变量 }");
        assert_eq!(read("{ Größe }", "windows-1252", "de_DE"), "{ Größe }");
        assert_eq!(read("{ un café, un résultat }", "windows-1252", ""), "{ un café, un résultat }");
    }

    #[test]
    fn a_character_with_two_codes_keeps_the_one_that_it_had() {
        // 十 by its second code, and a character of Hong Kong.
        let bytes = b"'\xA2\xCC\x9D\xEF'";
        let (text, encoding) = decode(bytes, &Hint::Named(Encoding::named("big5").unwrap())).unwrap();
        assert_eq!(text, "'十嘅'");
        assert_eq!(encoding.encode(&text).unwrap(), bytes);
        assert_eq!(encoding.encode("这"), Err('这'));
    }

    #[test]
    fn a_byte_order_mark_is_dropped_and_saved_again() {
        for bytes in [&b"\xEF\xBB\xBFa\xC3\xA9"[..], b"\xFF\xFEa\0\xE9\0", b"\xFE\xFF\0a\0\xE9"] {
            let (text, encoding) = decode(bytes, &Hint::default()).unwrap();
            assert_eq!(text, "aé");
            assert_eq!(encoding.encode(&text).unwrap(), "aé".as_bytes());
            assert_eq!(encoding.save(&text).unwrap(), bytes);
        }
    }

    #[test]
    fn bytes_that_contradict_the_named_encoding_are_refused() {
        let hint = Hint::Named(Encoding::named("utf-8").unwrap());
        assert_eq!(decode(b"a\nb\xE9", &hint), Err(Malformed { encoding: "UTF-8", line: 2 }));
    }
}
