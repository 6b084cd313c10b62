//! Spoils a good input a little, so that what it becomes is often still good enough to get past the first phase.

use fastrand::Rng;

/// Numbers at the edges of bytes, fields, words and the host's own integers.
const NUMBERS: &str = "0 1 -1 255 256 2048 4095 4096 32768 1048575 1048576 8388607 -8388608 16777216 2147483647 \
                       4294967296 99999999999999999999 1e308 FFFFF FFFFFF";

const ODDITIES: &[&[u8]] = &[
    b"\0",
    b"\r",
    b"\n",
    b"\t",
    b"'",
    b"\"",
    b"\\",
    b"(",
    b")",
    b"[",
    b"]",
    b"{",
    b"}",
    b"<",
    b"|",
    b"*",
    b"&",
    b"#",
    b"@",
    b"=",
    b",",
    b".",
    b"-",
    b"\xFF",
    b"\xE4",
    "\u{FEFF}".as_bytes(),
    "\u{FF1B}".as_bytes(),
    "\u{4E2D}".as_bytes(),
    "\u{3B5}".as_bytes(),
];

/// `other` is another good input to borrow from.
pub(super) fn text(rng: &mut Rng, input: &[u8], other: &[u8]) -> Vec<u8> {
    let (mut words, borrowed) = (words_of(input), words_of(other));
    for _ in 0..[1, 1, 1, 2, 2, 5][rng.usize(..6)] {
        let Some(at) = rng.choice(0..words.len()) else { break };
        let stretch = at..words.len().min(at + [1, 1, 2, 5, 20][rng.usize(..5)]);
        let line = |words: &[&[u8]], at: usize| {
            let start = words[..at].iter().rposition(|word| *word == b"\n").map_or(0, |end| end + 1);
            start..words[at..].iter().position(|word| *word == b"\n").map_or(words.len(), |end| at + end + 1)
        };
        match rng.u32(..16) {
            0..4 => {
                let alike = words.iter().filter(|word| class(word[0]) == class(words[at][0])).collect::<Vec<_>>();
                words[at] = alike[rng.usize(..alike.len())];
            }
            4..7 => {
                let number = (at..words.len()).find(|&at| words[at][0].is_ascii_digit()).unwrap_or(at);
                words[number] = rng.choice(NUMBERS.split(' ').collect::<Vec<_>>()).unwrap().as_bytes();
            }
            7 => words.insert(at, ODDITIES[rng.usize(..ODDITIES.len())]),
            8 => _ = words.drain(stretch),
            9 | 10 => _ = words.drain(line(&words, at)),
            11 => _ = words.splice(at..at, words[stretch].repeat([1, 2, 40, 300][rng.usize(..4)])),
            12 | 13 => {
                let (to, copied) = (line(&words, at).start, words[line(&words, rng.usize(..words.len()))].to_vec());
                words.splice(to..to, copied);
            }
            14 if let Some(from) = rng.choice(0..borrowed.len()) => {
                _ = words.splice(line(&words, at), borrowed[line(&borrowed, from)].iter().copied());
            }
            _ => words.truncate(at),
        }
    }
    words.concat()
}

/// Changes a few bytes in place, from `start` on, to some of these.
pub(super) fn bytes(rng: &mut Rng, input: &mut [u8], start: usize, alphabet: &[u8]) {
    for _ in 0..rng.u32(1..4) {
        input[rng.usize(start..input.len())] = alphabet[rng.usize(..alphabet.len())];
    }
}

/// Runs of letters and digits, runs of spaces, and single other bytes.
fn words_of(text: &[u8]) -> Vec<&[u8]> {
    text.chunk_by(|a, b| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric() || *a == b' ' && *b == b' ').collect()
}

fn class(first: u8) -> [bool; 3] {
    [first.is_ascii_alphabetic(), first.is_ascii_digit(), first.is_ascii_whitespace()]
}
