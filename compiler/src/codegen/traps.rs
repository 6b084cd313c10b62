//! The table of the instructions at which an integer overflow is the program's fault.
//!
//! SIC/XE has no overflow flag, and a test after every addition would double the code. So the program only lists those
//! instructions, after its data, and a simulator that knows the list stops there. Any other simulator never looks at it.
//!
//! ```text
//! TRAPS    BYTE    C'TRAPS'    the mark, and its own address, by which a loader finds the table
//!          WORD    TRAPS
//!          WORD    1           how many entries
//!          WORD    OV1         the address of an instruction
//!          WORD    7           the line of the source that it was made for
//! ```

use compact_str::ToCompactString;
use sicpas_assembler::link::Image;
use sicpas_base::Span;

use super::assembly::Statement;
use super::labels::Labels;

const MARK: &str = "TRAPS";

/// An entry of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trap {
    /// Where the instruction is.
    pub address: u32,
    /// The line of the source that it was made for.
    pub line: u32,
}

/// The bytes that a table of so many entries takes.
pub(super) fn table_size(entries: usize) -> u64 {
    match entries {
        0 => 0,
        count => (MARK.len() + 6 + 6 * count) as u64,
    }
}

/// The bytes that one statement of the table takes.
pub(crate) fn trap_statement_size(statement: &Statement) -> u32 {
    match statement.operation.as_str() {
        "BYTE" => MARK.len() as u32,
        "WORD" => 3,
        _ => 0,
    }
}

/// Labels each instruction that traps, and writes the table before END.
pub(crate) fn write_trap_table(statements: &mut Vec<Statement>, labels: &mut Labels, line_of: impl Fn(Span) -> u32) {
    let mut entries = Vec::new();
    for statement in statements.iter_mut() {
        let Some(site) = statement.site.filter(|site| site.traps) else { continue };
        if statement.label.is_empty() {
            statement.label = labels.claim_numbered("OV");
        }
        entries.push([statement.label.clone(), line_of(site.span).to_compact_string()]);
    }
    if entries.is_empty() {
        return;
    }
    let label = labels.claim(MARK);
    let heading = [
        Statement::remark(""),
        Statement::remark("The instructions at which overflow is a run-time error, each with its line"),
        Statement::new(&label, "BYTE", format!("C'{MARK}'")),
        Statement::new("", "WORD", &label),
        Statement::new("", "WORD", entries.len().to_string()).noting("how many"),
    ];
    let end = statements.pop();
    statements.extend(heading);
    statements.extend(entries.into_iter().flatten().map(|word| Statement::new("", "WORD", word)));
    statements.extend(end);
}

/// The entries of the tables in a loaded program, which has one for each unit. One that no compiler made has none.
pub fn read_trap_table(image: &Image) -> Vec<Trap> {
    let mut traps = Vec::new();
    for (start, bytes) in image.segments() {
        for offset in 0..bytes.len() {
            let Some(table) = bytes[offset..].strip_prefix(MARK.as_bytes()) else { continue };
            let mut words =
                table.as_chunks().0.iter().map(|&[high, middle, low]| u32::from_be_bytes([0, high, middle, low]));
            if words.next() != Some(start + offset as u32) {
                continue;
            }
            for _ in 0..words.next().unwrap_or(0) {
                let (Some(address), Some(line)) = (words.next(), words.next()) else { break };
                if image.extent.contains(&address) {
                    traps.push(Trap { address, line });
                }
            }
        }
    }
    traps
}
