//! Members of sets: testing, adding or taking out one of them needs no call of the runtime.
//!
//! Member M is bit `M MOD 8` of byte `M DIV 8`, and the bit comes from a table. No set has a member outside 0..255; `checks`
//! can often drop the tests for that.
//!
//! ```text
//! before                  after
//! CALL   XSETON           JLT  M      #0     (9)
//! PARAM  S                JGT  M      #255   (9)
//! PARAM  M                AND  M      #7     i1
//!                         :=   BITS[i1]      i2
//!                         DIV  M      #8     i3
//!                         OR   S[i3]  i2     i4
//!                         :=   i4            S[i3]
//! ```

use sicpas_base::message;

use super::work::{Whole, Work};
use crate::quad::{
    Address, Binary, Block, BlockId, Branch, Callee, DataType, Exit, Expression, NameId, Names, Operand, Origin, Quad,
    QuadKind, Relation, Role,
};
use crate::value::Scalar;

/// About how many more quadruples there are for each call.
const GROWTH: usize = 8;

#[derive(Clone, Copy)]
enum Action {
    /// The name is given the answer.
    Test(NameId),
    Add,
    Remove,
}

struct Use {
    action: Action,
    set: Address,
    member: Operand,
    origin: Origin,
}

pub(super) fn run(whole: &mut Whole) {
    let mut table = None;
    for routine in whole.program.routines.indices() {
        if !whole.program.routines[routine].quads().any(|quad| use_of(quad).is_some()) {
            continue;
        }
        let bits = *table.get_or_insert_with(|| add_table(&mut whole.program.names));
        whole.work_on(routine, |work| {
            let mut placed = Vec::new();
            for block in work.routine.blocks.indices() {
                placed.extend(replace_call(work, block, bits).into_iter().flatten().map(|added| (block, added)));
            }
            work.routine.place_around(&[], &placed);
        });
    }
}

/// The eight bits of a byte, under a name that the program does not use.
fn add_table(names: &mut Names) -> NameId {
    let mut spelling = "BITS".to_owned();
    while names.all.iter().any(|name| name.spelling.eq_ignore_ascii_case(&spelling)) {
        spelling.push('_');
    }
    let table = names.add_static(spelling, Role::Variable(None), DataType::Block(8));
    names.all[table].initial = (0..8).map(|bit| 1 << bit).collect();
    table
}

fn use_of(quad: &Quad) -> Option<Use> {
    let QuadKind::Call { callee: Callee::Runtime(name), ref arguments, result } = quad.kind else { return None };
    let (action, set, member) = match (name, arguments.as_slice()) {
        ("XSETIN", &[member, Operand::Address(set)]) => (Action::Test(result?), set, member),
        ("XSETON", &[Operand::Address(set), member]) => (Action::Add, set, member),
        ("XSETOF", &[Operand::Address(set), member]) => (Action::Remove, set, member),
        _ => return None,
    };
    Some(Use { action, set, member, origin: quad.origin })
}

/// Returns the blocks that must follow this one, if it has such a call and there is room for more code.
fn replace_call(work: &mut Work, id: BlockId, bits: NameId) -> Option<impl Iterator<Item = BlockId> + use<>> {
    let mut quads = work.routine.blocks[id].quads.iter().enumerate();
    let (at, Use { action, set, member, origin }) = quads.find_map(|(at, quad)| Some((at, use_of(quad)?)))?;
    *work.room = work.room.checked_sub(GROWTH)?;
    work.notes.add(origin, |row| message!("pass-member", row));

    let held = work.names.temporary(DataType::Word, work.routine.id);
    let [high, inside, present, absent, after] = std::array::from_fn(|n| work.routine.blocks.next_idx() + n);
    let unless = |left, relation, bound, otherwise| {
        Exit::Branch(Branch { relation, left, right: Operand::Word(bound), taken: absent, otherwise })
    };
    let answer = |truth| match action {
        Action::Test(result) => vec![Quad::assign(result, Expression::Copy(Operand::Word(truth)), origin)],
        Action::Add | Action::Remove => Vec::new(),
    };
    let mut quads = Vec::new();
    let value = operate(work, &mut quads, &Use { action, set, member: Operand::Name(held), origin }, bits);
    let onward = match action {
        Action::Test(_) => unless(value, Relation::Equal, 0, present),
        Action::Add | Action::Remove => Exit::Fall(present),
    };

    let block = &mut work.routine.blocks[id];
    let rest = Block::new(block.quads.split_off(at + 1), block.exit, block.exit_origin);
    block.quads[at] = Quad::assign(held, Expression::Copy(member), origin);
    (block.exit, block.exit_origin) = (unless(Operand::Name(held), Relation::Less, 0, high), origin);
    work.routine.blocks.extend([
        Block::new(Vec::new(), unless(Operand::Name(held), Relation::Greater, 255, inside), origin),
        Block::new(quads, onward, origin),
        Block::new(answer(1), Exit::Fall(after), origin),
        Block::new(answer(0), Exit::Fall(after), origin),
        rest,
    ]);
    Some([high, inside, present, absent, after].into_iter())
}

/// Adds the quadruples that combine the member's bit with its byte, and returns what comes of that.
fn operate(
    work: &mut Work,
    quads: &mut Vec<Quad>,
    &Use { action, set, member, origin }: &Use,
    bits: NameId,
) -> Operand {
    let position = work.compute(quads, Binary::And, member, Operand::Word(7), origin);
    let bit = work.names.temporary(DataType::Word, work.routine.id);
    let entry = Operand::Memory(Address { index: position.name(), ..Address::of(bits, 0) }, Scalar::Byte);
    quads.push(Quad::assign(bit, Expression::Copy(entry), origin));
    let offset = work.compute(quads, Binary::Divide, member, Operand::Word(8), origin);
    let index = work.compute(quads, Binary::Add, offset, set.index.map_or(Operand::Word(0), Operand::Name), origin);
    let byte = Operand::Memory(Address { index: index.name(), ..set }, Scalar::Byte);
    let mut with_bit = |operator, left| work.compute(quads, operator, left, Operand::Name(bit), origin);
    let value = match action {
        Action::Test(_) => return with_bit(Binary::And, byte),
        Action::Add => with_bit(Binary::Or, byte),
        Action::Remove => {
            let added = with_bit(Binary::Or, byte);
            with_bit(Binary::Subtract, added)
        }
    };
    quads.push(Quad { kind: QuadKind::Store { to: byte, from: value }, origin });
    value
}
