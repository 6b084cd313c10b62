//! Lexical errors: what the text that is no token was probably meant to be.

use rustc_hash::FxHashSet;
use sicpas_base::{Diagnostic, Message, Phase, Span, lookalike, message};

use super::{Recognised, is_line_end, symbol};
use crate::syntax::kind::Kind;

/// After this many mistakes an unclosed comment takes the rest of the text, as each one costs a search to the end.
const PATIENCE: usize = 10;

/// It cannot be seen, and comes with a word that is copied from a web page or a PDF file.
pub(super) const SOFT_HYPHEN: char = '\u{AD}';

/// Symbols of other languages, and Pascal's word for each.
const FOREIGN: [(&str, Kind); 15] = [
    ("===", Kind::Equal),
    ("!==", Kind::NotEqual),
    ("~=", Kind::NotEqual),
    ("~", Kind::Not),
    ("==", Kind::Equal),
    ("!=", Kind::NotEqual),
    ("=>", Kind::GreaterOrEqual),
    ("=<", Kind::LessOrEqual),
    ("&&", Kind::And),
    ("||", Kind::Or),
    ("&", Kind::And),
    ("|", Kind::Or),
    ("!", Kind::Not),
    ("%", Kind::Mod),
    ("\\", Kind::Div),
];

/// Quotation marks that open no Pascal string, and those that may close each.
const QUOTES: [(char, &[char]); 9] = [
    ('「', &['」']),
    ('"', &['"']),
    ('`', &['`', '\'']),
    ('´', &['´', '\'']),
    ('‘', &['’', '‘', '\'']),
    ('’', &['’', '‘', '\'']),
    ('“', &['”', '“', '"']),
    ('”', &['”', '“', '"']),
    ('＇', &['＇', '\'']),
];

/// The lexical errors of one source.
#[derive(Default)]
pub(super) struct Mistakes {
    pub found: Vec<Diagnostic>,
    /// A bad name or blank is one mistake, however often it appears.
    seen: FxHashSet<String>,
    /// The start of the last line that had a full-width character.
    wide_line: Option<u32>,
}

/// One stretch of text that is no token.
struct Mistake {
    length: usize,
    /// The token to go on with, if any.
    meant: Option<Kind>,
    message: Message,
    help: Message,
}

impl Mistake {
    fn new(length: usize, meant: Option<Kind>, message: Message, help: Message) -> Self {
        Self { length, meant, message, help }
    }
}

impl Mistakes {
    /// Notes the mistake that starts `input`. Gives its length, and the token that should take its place.
    pub(super) fn read(
        &mut self,
        input: &[u8],
        start: u32,
        line_start: u32,
        previous: Option<Kind>,
    ) -> (usize, Option<Kind>) {
        let mistake = comment(input, self.found.len() >= PATIENCE)
            .or_else(|| fence(input))
            .or_else(|| string(input))
            .or_else(|| number(input, previous))
            .or_else(|| operator(input, previous))
            .or_else(|| hash_comment(input).filter(|_| start == line_start))
            .or_else(|| look_alike(input))
            .or_else(|| name(input))
            .unwrap_or_else(|| stray(input));
        if input[0] == b'\'' {
            // The quotes of this line are out of step, so what seemed wrong on it was probably meant as text.
            self.found.truncate(self.found.partition_point(|earlier| earlier.start() < line_start));
        }
        let recurs = mistake.meant == Some(Kind::Identifier) || first_char(input).is_some_and(char::is_whitespace);
        let is_new = match first_char(input) {
            _ if recurs => self.seen.insert(mistake.message.to_string().to_lowercase()),
            // A keyboard that was left in another mode is one mistake for each line.
            Some('\u{3000}'..) => self.wide_line.replace(line_start) != Some(line_start),
            _ => true,
        };
        if is_new {
            let span = Span::new(start as usize..start as usize + line(&input[..mistake.length]).len());
            self.found.push(Diagnostic::error(Phase::Lexical, span, mistake.message).with_help(mistake.help));
        }
        (mistake.length, mistake.meant)
    }
}

/// The character that starts `input`, if that is UTF-8.
pub(super) fn first_char(input: &[u8]) -> Option<char> {
    input[..input.len().min(4)].utf8_chunks().next()?.valid().chars().next()
}

fn line(input: &[u8]) -> &[u8] {
    &input[..input.iter().position(|&byte| is_line_end(byte)).unwrap_or(input.len())]
}

fn find(input: &[u8], text: &str) -> Option<usize> {
    input.windows(text.len()).position(|window| window == text.as_bytes())
}

/// Recognises what would otherwise pass for two of Pascal's symbols.
pub(super) fn foreign_symbol(input: &[u8]) -> Recognised<'_, ()> {
    let opens = |text: &str| text.as_bytes().first() == input.first() && input.starts_with(text.as_bytes());
    let foreign = opens("/*") || FOREIGN.iter().any(|(text, _)| opens(text));
    if foreign { Ok((input, ())) } else { Err(nom::Err::Error(())) }
}

fn comment(input: &[u8], hopeless: bool) -> Option<Mistake> {
    let unclosed = || if hopeless { input.len() } else { prose(input) };
    if input.starts_with(b"/*") {
        let length = find(&input[2..], "*/").map_or_else(unclosed, |at| at + 4);
        return Some(Mistake::new(length, None, message!("c-comment", opener = "/*"), message!("c-comment.help")));
    }
    let (open, close) = [("{", "}"), ("(*", "*)")].into_iter().find(|(open, _)| input.starts_with(open.as_bytes()))?;
    let help = match find(input, close) {
        Some(_) => message!("unclosed-comment.nested", close, open),
        None => message!("unclosed-comment.help", close),
    };
    Some(Mistake::new(unclosed(), None, message!("unclosed-comment"), help))
}

/// Where an unclosed comment was probably meant to end: before the first later line that looks like Pascal.
fn prose(input: &[u8]) -> usize {
    const OPENERS: [&str; 8] = ["begin", "end", "var", "const", "type", "procedure", "function", "repeat"];
    let mut length = line(input).len();
    while length < input.len() {
        let next = line(&input[length + 1..]);
        let text = String::from_utf8_lossy(next).trim().to_lowercase();
        let ends_as_code = [";", " then", " do", " of", "begin", "end."].iter().any(|end| text.ends_with(end));
        if ends_as_code || text.contains(":=") || text.starts_with("write") || OPENERS.contains(&text.as_str()) {
            break;
        }
        length += 1 + next.len();
    }
    length
}

fn string(input: &[u8]) -> Option<Mistake> {
    let open = first_char(input)?;
    let unclosed = || without_ending(line(input)).len();
    if open == '\'' {
        let help = message!("unclosed-string.help");
        return Some(Mistake::new(unclosed(), Some(Kind::Error), message!("unclosed-string"), help));
    }
    let (_, closers) = QUOTES.iter().find(|(quote, _)| *quote == open)?;
    let inside = (open.len_utf8()..input.len()).take_while(|&at| !is_line_end(input[at]));
    let mut closes =
        inside.filter_map(|at| Some(at + first_char(&input[at..]).filter(|c| closers.contains(c))?.len_utf8()));
    let message = match open {
        '"' => message!("double-quotes"),
        _ => message!("curly-quotes", open),
    };
    Some(Mistake::new(
        closes.next().unwrap_or_else(unclosed),
        Some(Kind::Error),
        message,
        message!("double-quotes.help"),
    ))
}

/// A line without the brackets, semicolons and keywords at its end, which were hardly meant to be part of a string.
fn without_ending(mut line: &[u8]) -> &[u8] {
    const ENDINGS: [&str; 10] = [" ", "\t", ";", ")", " end", " end.", " begin", " then", " do", " of"];
    let ends_with = |line: &[u8], ending: &str| {
        line.len() > ending.len() && line[line.len() - ending.len()..].eq_ignore_ascii_case(ending.as_bytes())
    };
    while let Some(ending) = ENDINGS.iter().find(|ending| ends_with(line, ending)) {
        line = &line[..line.len() - ending.len()];
    }
    line
}

fn number(input: &[u8], previous: Option<Kind>) -> Option<Mistake> {
    let digits = input[1..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (message, help) = match input[0] {
        _ if digits == 0 => return None,
        b'#' => (message!("character-code-too-large"), message!("character-code-too-large.help")),
        b'%' | b'&' if !previous.is_some_and(Kind::ends_operand) => {
            (message!("binary-number"), message!("binary-number.help"))
        }
        _ => return None,
    };
    Some(Mistake::new(1 + digits, Some(Kind::Error), message, help))
}

fn operator(input: &[u8], previous: Option<Kind>) -> Option<Mistake> {
    let &(text, meant) = FOREIGN.iter().find(|(text, _)| input.starts_with(text.as_bytes()))?;
    // Pascal's word would not mend `readln(&n)`, `n!` or `n %= 2`.
    let is_infix = previous.is_some_and(Kind::ends_operand);
    let (meant, help) = if is_infix == (meant == Kind::Not) || input.get(text.len()) == Some(&b'=') {
        (Kind::Error, message!("foreign-operator.no-equivalent"))
    } else {
        (meant, message!("foreign-operator.help", meant = meant.terminal().to_lowercase()))
    };
    Some(Mistake::new(text.len(), Some(meant), message!("foreign-operator", text), help))
}

fn fence(input: &[u8]) -> Option<Mistake> {
    input
        .starts_with(b"```")
        .then(|| Mistake::new(line(input).len(), None, message!("markdown-fence"), message!("markdown-fence.help")))
}

fn hash_comment(input: &[u8]) -> Option<Mistake> {
    (input[0] == b'#')
        .then(|| Mistake::new(line(input).len(), None, message!("c-comment", opener = "#"), message!("c-comment.help")))
}

fn look_alike(input: &[u8]) -> Option<Mistake> {
    let first = first_char(input)?;
    if first.is_whitespace() {
        let message = message!("wide-space", code = format!("{:04X}", first as u32));
        return Some(Mistake::new(first.len_utf8(), None, message, message!("wide-space.help")));
    }
    let (mut text, mut length) = (lookalike::meant(first)?.to_owned(), first.len_utf8());
    let meant = |text: &str| symbol(text.as_bytes()).ok().filter(|(rest, _)| rest.is_empty()).map(|(_, kind)| kind);
    if let Some(second) = first_char(&input[length..]) {
        let pair = format!("{text}{}", lookalike::meant(second).map_or_else(|| second.into(), str::to_owned));
        if meant(&pair).is_some() {
            (text, length) = (pair, length + second.len_utf8());
        }
    }
    let written = String::from_utf8_lossy(&input[..length]);
    let (message, help) = match first {
        '\u{3000}'.. => (message!("full-width-character", written), message!("full-width-character.help", text)),
        _ => (message!("look-alike", written), message!("look-alike.help", text)),
    };
    Some(Mistake::new(length, meant(&text).or(Some(Kind::Error)), message, help))
}

/// A word with a letter from outside the English alphabet.
fn name(input: &[u8]) -> Option<Mistake> {
    let mut length = 0;
    while let Some(next) =
        first_char(&input[length..]).filter(|&next| next.is_alphanumeric() || next == '_' || next == SOFT_HYPHEN)
    {
        length += next.len_utf8();
    }
    if String::from_utf8_lossy(&input[..length]).contains(SOFT_HYPHEN) {
        return Some(Mistake::new(length, Some(Kind::Error), message!("soft-hyphen"), message!("soft-hyphen.help")));
    }
    let message = message!("foreign-letter", name = super::super::excerpt(&input[..length]));
    (length > 0).then(|| Mistake::new(length, Some(Kind::Identifier), message, message!("foreign-letter.help")))
}

fn stray(input: &[u8]) -> Mistake {
    match first_char(input).unwrap_or_default() {
        character if character.is_control() => {
            let repeats = input.iter().take_while(|&&byte| byte == input[0] && byte.is_ascii()).count();
            let message = message!("control-character", code = character as u32);
            Mistake::new(repeats.max(character.len_utf8()), None, message, message!("control-character.help"))
        }
        '}' => Mistake::new(1, None, message!("unopened-comment"), message!("unopened-comment.help")),
        character => {
            let message = message!("stray-character", character);
            let help = message!("stray-character.help");
            Mistake::new(character.len_utf8(), Some(Kind::Error), message, help)
        }
    }
}
