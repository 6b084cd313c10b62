//! P-code as a file, in the format that `docs/engines.md` describes.
//!
//! A checksum finds a file that was damaged. Every number is also checked as it is read, so that even a file that no
//! compiler wrote can only run, or be refused.

use std::ops::RangeInclusive;

use sicpas_base::text::{self, Hint};
use sicpas_base::{Source, Span, message, word};

use super::instruction::{Field, INSTRUCTIONS, Instruction, Op};
use super::{Pcode, Routine};
use crate::fault::FaultKind;
use crate::interpret::memory::{LINKS, SIZE};
use crate::primitive::Primitive;

const MAGIC: &[u8] = b"PCODE\0";
/// Each version has only added instructions, primitives and faults, so one reader serves them all.
const VERSION: u8 = 3;

/// More static links than the deepest nesting of routines needs.
const MAX_DEPTH: i32 = 2000;

/// The contents of a P-code file.
#[derive(Clone, Debug)]
pub struct PcodeFile {
    /// The program.
    pub code: Pcode,
    /// The file that it was compiled from, which listings and run-time errors quote.
    pub source: Source,
}

/// Why a file cannot be loaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// It does not start as a P-code file does.
    NotPcode,
    /// It is in another version of the format.
    Version(u8),
    /// It has been changed or cut short.
    Damaged,
}

impl LoadError {
    /// The error in words.
    pub fn message(self) -> sicpas_base::Message {
        match self {
            Self::NotPcode => message!("not-pcode"),
            Self::Version(version) => message!("pcode-version", version, latest = VERSION),
            Self::Damaged => message!("pcode-damaged"),
        }
    }
}

impl PcodeFile {
    /// The bytes of the file.
    pub fn save(&self) -> Vec<u8> {
        let Pcode { instructions, spans, routines, data } = &self.code;
        let mut file = Writer([MAGIC, &[VERSION]].concat());
        file.bytes(self.source.name.as_bytes());
        file.bytes(self.source.written().as_bytes());
        file.numbers([instructions.len(), routines.len(), data.len()].map(|count| count as i32));
        for routine in routines {
            file.bytes(routine.name.as_bytes());
            file.numbers([routine.entry, routine.record_size, routine.arguments]);
            file.numbers([routine.traps.into(), routine.is_library.into()]);
        }
        instructions.iter().for_each(|instruction| file.instruction(instruction));
        for span in spans {
            let [start, end] = [span.start, span.end].map(|offset| self.source.written_offset(offset) as i32);
            file.numbers([start, end - start]);
        }
        file.data(data);
        let checksum = crc32fast::hash(&file.0);
        [file.0.as_slice(), &checksum.to_be_bytes()].concat()
    }

    /// Reads the bytes of a file. The hint is for a source in it that is not in UTF-8.
    pub fn load(bytes: &[u8], hint: &Hint) -> Result<Self, LoadError> {
        match bytes.strip_prefix(MAGIC).ok_or(LoadError::NotPcode)? {
            [] | [1..=VERSION, ..] => {}
            [version, ..] => return Err(LoadError::Version(*version)),
        }
        let intact =
            bytes.split_last_chunk().filter(|(contents, sum)| crc32fast::hash(contents).to_be_bytes() == **sum);
        let contents = intact.and_then(|(contents, _)| contents.get(MAGIC.len() + 1..));
        let mut file = Reader(contents.ok_or(LoadError::Damaged)?);

        let source_name = file.name()?;
        let source = file.bytes()?;
        let counts = Counts { instructions: file.number(1..=file.left())?, routines: file.number(1..=file.left())? };
        let data_size = file.number(0..=SIZE)?;
        let mut code = Pcode {
            routines: (0..counts.routines).map(|_| file.routine(counts)).collect::<Result<_, _>>()?,
            instructions: (0..counts.instructions).map(|_| file.instruction(counts)).collect::<Result<_, _>>()?,
            spans: (0..counts.instructions).map(|_| file.span(source.len() as i32)).collect::<Result<_, _>>()?,
            data: file.data(data_size)?,
        };
        if file.left() > 0 || code.instructions.last().is_none_or(|last| last.op != Op::Return) {
            return Err(LoadError::Damaged);
        }
        let source = decode_source(source_name, source, hint, &mut code.spans);
        Ok(Self { code, source })
    }
}

/// The source in a file may be in any encoding. Decoding moves its offsets and keeps its lines, so each span moves
/// with its line, and takes all of a line that has characters outside ASCII.
fn decode_source(name: String, bytes: &[u8], hint: &Hint, spans: &mut [Span]) -> Source {
    if let Ok(text) = str::from_utf8(bytes) {
        return Source::new(name, text);
    }
    let (text, encoding) =
        text::decode(bytes, hint).unwrap_or_else(|_| (String::from_utf8_lossy(bytes).into(), <_>::default()));
    let source = Source::new(name, text).with_encoding(encoding);
    let ascii: String = bytes.iter().map(|&byte| if byte.is_ascii() { byte.into() } else { '?' }).collect();
    let undecoded = Source::new("", ascii);
    for span in spans {
        let line = undecoded.line(*span);
        let is_unmoved = undecoded.line_text(line) == source.line_text(line);
        let [old, new] = [&undecoded, &source].map(|text| text.line_range(line));
        let moved = |offset: u32| new.start + (offset as usize - old.start).min(new.len());
        *span = Span::new(if is_unmoved { moved(span.start)..moved(span.end) } else { new });
    }
    source
}

impl Pcode {
    /// The bytes that the instructions take in a file.
    pub fn size(&self) -> usize {
        let mut code = Writer(Vec::new());
        self.instructions.iter().for_each(|instruction| code.instruction(instruction));
        code.0.len()
    }
}

struct Writer(Vec<u8>);

impl Writer {
    fn numbers(&mut self, numbers: impl IntoIterator<Item = i32>) {
        for number in numbers {
            leb128::write::signed(&mut self.0, number.into()).expect("a vector takes any bytes");
        }
    }

    fn bytes(&mut self, bytes: &[u8]) {
        self.numbers([bytes.len() as i32]);
        self.0.extend(bytes);
    }

    fn instruction(&mut self, instruction: &Instruction) {
        self.0.push(instruction.op.code() as u8);
        self.numbers(instruction.fields().map(|(_, value)| value));
    }

    /// Most of the data is zeros, so it is written as pairs: a count of zeros, and the other bytes that follow them.
    fn data(&mut self, data: &[u8]) {
        for run in data.chunk_by(|&before, &byte| before == 0 || byte != 0) {
            let zeros = run.iter().take_while(|&&byte| byte == 0).count();
            self.numbers([zeros as i32]);
            self.bytes(&run[zeros..]);
        }
    }
}

#[derive(Clone, Copy)]
struct Counts {
    instructions: i32,
    routines: i32,
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn left(&self) -> i32 {
        self.0.len().try_into().unwrap_or(i32::MAX)
    }

    fn number(&mut self, range: RangeInclusive<i32>) -> Result<i32, LoadError> {
        let number = leb128::read::signed(&mut self.0).ok().and_then(|number| i32::try_from(number).ok());
        number.filter(|number| range.contains(number)).ok_or(LoadError::Damaged)
    }

    fn bytes(&mut self) -> Result<&'a [u8], LoadError> {
        let length = self.number(0..=i32::MAX)?;
        self.0.split_off(..length as usize).ok_or(LoadError::Damaged)
    }

    fn name(&mut self) -> Result<String, LoadError> {
        Ok(String::from_utf8_lossy(self.bytes()?).into_owned())
    }

    fn routine(&mut self, counts: Counts) -> Result<Routine, LoadError> {
        Ok(Routine {
            name: self.name()?,
            entry: self.number(0..=counts.instructions - 1)?,
            record_size: self.number(LINKS..=SIZE)?,
            arguments: self.number(0..=counts.instructions)?,
            traps: self.number(0..=1)? == 1,
            is_library: self.number(0..=1)? == 1,
        })
    }

    fn instruction(&mut self, counts: Counts) -> Result<Instruction, LoadError> {
        let row = self.0.split_off_first().and_then(|&opcode| INSTRUCTIONS.get(usize::from(opcode)));
        let row = row.ok_or(LoadError::Damaged)?;
        let mut operands = [0; 3];
        for (operand, field) in operands.iter_mut().zip(row.fields) {
            let range = match field {
                Field::Word => word::MININT..=word::MAXINT,
                Field::Amount => 0..=word::MAXINT,
                Field::Depth => 0..=MAX_DEPTH,
                Field::Target => 0..=counts.instructions - 1,
                Field::Routine => 0..=counts.routines - 1,
                Field::Primitive => 0..=Primitive::ALL.len() as i32 - 1,
                Field::Fault => 0..=FaultKind::ALL.len() as i32 - 1,
            };
            *operand = self.number(range)?;
        }
        Ok(Instruction { op: row.op, operands })
    }

    fn span(&mut self, source_length: i32) -> Result<Span, LoadError> {
        let start = self.number(0..=source_length)?;
        let length = self.number(0..=source_length - start)?;
        Ok(Span::new(start as usize..(start + length) as usize))
    }

    fn data(&mut self, size: i32) -> Result<Vec<u8>, LoadError> {
        let mut data = Vec::new();
        while data.len() < size as usize {
            let zeros = self.number(0..=size)?;
            data.resize(data.len() + zeros as usize, 0);
            data.extend(self.bytes()?);
        }
        if data.len() == size as usize { Ok(data) } else { Err(LoadError::Damaged) }
    }
}
