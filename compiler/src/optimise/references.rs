//! A VAR parameter whose argument is known, by `inline` or `arguments`: one that is given a part of an array becomes an
//! offset into that array.
//!
//! The addresses that are made from it then name the array. So they need not add its start, and a store into them is
//! known to leave everything else alone.
//!
//! ```text
//! before                     after
//! :=   #T[i1]     ROW        :=   i1         ROW
//! +    ROW    i2  i3         +    ROW    i2  i3
//! :=   #0         @i3        :=   #0         T[i3]
//! ```

use index_vec::IndexVec;

use crate::flow::{Mentions, Set};
use crate::quad::{Address, Base, Binary, Block, BlockId, Expression, NameId, Names, Operand, Quad, QuadKind};

/// Rewrites the body if it can, and gives the value with which the parameter must start.
pub(super) fn bind(
    body: &mut IndexVec<BlockId, Block>,
    parameter: NameId,
    argument: Operand,
    names: &Names,
) -> Operand {
    let Operand::Address(Address { base, index, offset }) = argument else { return argument };
    let is_a_part = !matches!(base, Base::Name(name) if names[name].data_type.scalar().is_some());
    let Some(references) = is_a_part.then(|| made_from(parameter, body, names)).flatten() else { return argument };
    for block in body {
        let operands = block.quads.iter_mut().flat_map(Quad::operands_mut).chain(block.exit.operands_mut());
        for address in operands.filter_map(Operand::address_mut).filter(|address| is_through(**address, &references)) {
            *address = Address { base, ..address.plus(offset) };
        }
    }
    index.map_or(Operand::Word(0), Operand::Name)
}

fn is_through(address: Address, references: &Set<NameId>) -> bool {
    address.base == Base::Unknown && address.index.is_some_and(|index| references.contains(index))
}

/// The parameter and the temporaries that copy it or add something to it, if they serve for nothing but addresses.
fn made_from(parameter: NameId, body: &IndexVec<BlockId, Block>, names: &Names) -> Option<Set<NameId>> {
    let mentions = Mentions::in_blocks(body.iter(), names);
    let quads = || body.iter().flat_map(|block| &block.quads);
    let mut references = Set::from_iter([parameter]);
    let mut additions = 0;
    for quad in quads() {
        if let QuadKind::Assign { to, value, traps: false } = quad.kind
            && let Expression::Binary(Binary::Add, Operand::Name(from), _) | Expression::Copy(Operand::Name(from)) =
                value
            && references.contains(from)
            && mentions.is_set_once(to)
        {
            references.insert(to);
            additions += 1;
        }
    }
    let is_reference = |operand: &Operand| operand.used_name().is_some_and(|name| references.contains(name));
    let is_address = |operand: &Operand| operand.address().is_some_and(|address| address.base == Base::Unknown);
    let other_uses = body.iter().flat_map(Block::operands).filter(is_reference).filter(|it| !is_address(it)).count();
    let is_set = !names.is_temporary(parameter) || quads().any(|quad| quad.result() == Some(parameter));
    (other_uses == additions && !is_set).then_some(references)
}
