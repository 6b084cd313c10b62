//! Which handlers exist, and which of them a trace gets.
//!
//! Passing from one handler to the next costs more than most instructions do, so the fewer handlers the better. The
//! sequences that have one are given by classes of instruction, and the macros make every combination. Each new form
//! in a class therefore adds a good many functions to compile: measure before adding one.

use sicpas_assembler::isa::Opcode;

use super::form::{Known, Nothing, OperandPattern, classify};
use super::handler::{Handler, general, sequence};
use super::trace::Item;

type Kind = (Opcode, OperandPattern);

/// Declares classes of forms. `class!(kind, F => body)` is `body` if the kind is in the class, with the type `F`
/// standing for its form, and otherwise `None`. `class!(number n, ...)` is the same for the form's number.
macro_rules! classes {
    ($d:tt $($class:ident { $($opcode:ident: $($pattern:ident)*,)* })*) => {$(
        macro_rules! $class {
            (number $d number:expr, $d form:ident => $d body:expr) => {
                match $d number {
                    $($(<Known<{ Opcode::$opcode as u8 }, { OperandPattern::$pattern as usize }>>::NUMBER => {
                        type $d form = Known<{ Opcode::$opcode as u8 }, { OperandPattern::$pattern as usize }>;
                        $d body
                    })*)*
                    _ => None,
                }
            };
            ($d kind:expr, $d form:ident => $d body:expr) => {
                match $d kind {
                    $($((Opcode::$opcode, OperandPattern::$pattern) => {
                        type $d form = Known<{ Opcode::$opcode as u8 }, { OperandPattern::$pattern as usize }>;
                        $d body
                    })*)*
                    _ => None,
                }
            };
        }
    )*};
}

classes! { $
    load { Lda: Immediate Direct Based Indexed, Rmo: XA RA, }
    operate { Add: Immediate Direct Based Indexed, Sub: Immediate Direct Based, Mul: Immediate Direct, }
    store { Sta: Direct Based Indexed, Rmo: AX AR, }
    prepare { Lda: Direct Based Indexed, Rmo: RA, Ldch: Indexed, Sta: Direct, }
    compare_a { Comp: Immediate Direct Based Indexed, }
    advance { Addr: RX, Stch: Indexed, Sta: Indexed, }
    compare_x { Compr: XR, Tix: Immediate Direct, Tixr: RA, }
    element { Stch: Indexed, Sta: Indexed, Sts: Indexed, Add: Immediate Indexed, Addr: AR RR, }
    step_x { Addr: RX, }
    limit_x { Compr: XR, }
    load_variable { Lda: Direct Based, }
    step_a { Add: Immediate, Sub: Immediate, }
    store_variable { Sta: Direct Based, }
    compare_constant { Comp: Immediate, }
    constant { Lda: Immediate, }
    character { Ldch: Indexed, }
    compare {
        Comp: Immediate Direct Based Indexed BasedIndexed Indirect,
        Compr: AX AR XA XR RA RX RR,
        Tix: Immediate Direct Based,
        Tixr: RA,
    }
    branch { Jeq: Direct Followed, Jgt: Direct Followed, Jlt: Direct Followed, }
    common {
        Lda: Immediate Direct Based Indexed BasedIndexed,
        Ldx: Direct Based,
        Lds: Immediate Direct Based Indirect ViaA,
        Sta: Direct Based Indexed,
        Sts: Based Indirect ViaA,
        Stch: Indexed,
        Add: Immediate Direct Based,
        Sub: Immediate,
        Mul: Immediate Indexed,
        Addr: AR RA RX RR,
        Rmo: AX AR XA RA RX,
    }
    single {
        Lda: Immediate Direct Based Indexed BasedIndexed Indirect BasedIndirect BasedImmediate ViaA,
        Ldx: Immediate Direct Based Indexed BasedIndexed Indirect,
        Lds: Immediate Direct Based Indexed BasedIndexed Indirect BasedIndirect BasedImmediate ViaA,
        Sta: Direct Based Indexed BasedIndexed Indirect BasedIndirect,
        Stx: Direct Based Indexed Indirect,
        Sts: Direct Based Indexed BasedIndexed Indirect BasedIndirect ViaA,
        Ldch: Direct Based Indexed BasedIndexed Indirect,
        Stch: Direct Based Indexed BasedIndexed Indirect,
        Add: Immediate Direct Based Indexed BasedIndexed Indirect,
        Sub: Immediate Direct Based Indexed BasedIndexed Indirect,
        Mul: Immediate Direct Based Indexed BasedIndexed,
        Div: Immediate Direct Based,
        And: Immediate Direct,
        Or: Immediate Direct,
        Comp: Immediate Direct Based Indexed BasedIndexed Indirect,
        Tix: Immediate Direct Based,
        Addr: AA AX AR XA XX XR RA RX RR,
        Subr: AX AR XA XR RA RX RR,
        Mulr: AA AX AR XA XR RA RX RR,
        Divr: AR XA RA RR,
        Compr: AX AR XA XR RA RX RR,
        Rmo: AX AR XA XR RA RX RR,
        Tixr: AA XA RA,
        Shiftl: AA XA RA,
        Shiftr: AA XA RA,
        J: Direct Indexed Indirect BasedIndirect,
        Jeq: Direct Followed, Jgt: Direct Followed, Jlt: Direct Followed,
        Rsub: AA,
        Ldf: Direct Based Indexed, Stf: Direct Based Indexed, Compf: Direct Based,
        Addf: Direct Based Indexed, Subf: Direct Based Indexed, Mulf: Direct Based Indexed, Divf: Direct Based,
        Float: AA, Fix: AA,
        Td: Immediate Direct, Rd: Immediate Direct, Wd: Immediate Direct,
    }
}

/// The forms that have a place in the jump table.
pub(super) use single as numbered;

/// A handler for each item, such that the fewest are executed from any item to the end of the trace.
pub(super) fn handlers(items: &[Item]) -> Vec<Handler> {
    let kinds: Vec<Kind> = items.iter().map(classify).collect();
    let mut handlers: Vec<Handler> = kinds.iter().map(|&kind| for_one(kind)).collect();
    let mut fewest = vec![0; items.len() + 1];
    for index in (0..items.len()).rev() {
        fewest[index] = fewest[index + 1] + 1;
        for (length, handler) in sequences(&kinds[index..]) {
            if fewest[index + length] < fewest[index] {
                (handlers[index], fewest[index]) = (handler, fewest[index + length] + 1);
            }
        }
    }
    handlers
}

fn for_one(kind: Kind) -> Handler {
    single!(kind, F => Some(sequence::<F, Nothing, Nothing, Nothing, Nothing> as Handler)).unwrap_or(general)
}

/// The handlers for sequences that these kinds start with, each with its length.
fn sequences(kinds: &[Kind]) -> impl Iterator<Item = (usize, Handler)> {
    let kind = |index: usize| kinds.get(index).copied().unwrap_or((Opcode::Svc, OperandPattern::AA));
    macro_rules! of {
        ($a:ident $b:ident) => {
            $a!(kind(0), A => $b!(kind(1), B => Some((2, sequence::<A, B, Nothing, Nothing, Nothing> as Handler))))
        };
        ($a:ident $b:ident $c:ident) => {
            $a!(kind(0), A => $b!(kind(1), B => $c!(kind(2), C =>
                Some((3, sequence::<A, B, C, Nothing, Nothing> as Handler)))))
        };
        ($a:ident $b:ident $c:ident $d:ident) => {
            $a!(kind(0), A => $b!(kind(1), B => $c!(kind(2), C => $d!(kind(3), D =>
                Some((4, sequence::<A, B, C, D, Nothing> as Handler))))))
        };
        ($a:ident $b:ident $c:ident $d:ident $e:ident) => {
            $a!(kind(0), A => $b!(kind(1), B => $c!(kind(2), C => $d!(kind(3), D => $e!(kind(4), E =>
                Some((5, sequence::<A, B, C, D, E> as Handler)))))))
        };
    }
    let found = [
        of!(common common),
        of!(compare branch),
        of!(load operate store),
        of!(prepare compare_a branch),
        of!(advance compare_x branch),
        // A range check, and a test of a character.
        of!(compare_constant branch compare_constant branch),
        of!(constant character compare_constant branch),
        // The end of a loop that counts in X, and of one that counts in a variable.
        of!(element step_x limit_x branch),
        of!(load_variable step_a store_variable compare_constant branch),
    ];
    found.into_iter().flatten()
}
