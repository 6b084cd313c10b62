//! Exercises on chapters 1 to 4.

mod assembler;
mod loader;
mod machine;
mod macros;
mod program;
#[cfg(test)]
mod tests;

use super::Kind;

pub(super) const KINDS: &[Kind] = &[
    Kind { name: "decode", chapter: 1, generators: &[machine::decode] },
    Kind { name: "registers", chapter: 1, generators: &[machine::registers] },
    Kind { name: "float", chapter: 1, generators: &[machine::float] },
    Kind { name: "locations", chapter: 2, generators: &[assembler::locations] },
    Kind { name: "encode", chapter: 2, generators: &[assembler::encode] },
    Kind { name: "object", chapter: 2, generators: &[assembler::object] },
    Kind { name: "expressions", chapter: 2, generators: &[assembler::expressions] },
    Kind { name: "literals", chapter: 2, generators: &[assembler::literals] },
    Kind { name: "blocks", chapter: 2, generators: &[assembler::blocks] },
    Kind { name: "sections", chapter: 2, generators: &[assembler::sections] },
    Kind { name: "load-map", chapter: 3, generators: &[loader::load_map] },
    Kind { name: "relocation", chapter: 3, generators: &[loader::relocation] },
    Kind { name: "macro", chapter: 4, generators: &[macros::expansion] },
];
