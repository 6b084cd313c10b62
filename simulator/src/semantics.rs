//! What each instruction does: the one definition that every engine follows.
//!
//! [`execute`] describes an instruction as a few operations of a [`Datapath`]. An interpreter's datapath performs them
//! on the spot, and its words are numbers; a translator's emits code that will perform them, and its words are names
//! for values that do not exist yet.
//!
//! Whatever can fail comes before whatever changes the machine, so an instruction that fails has had no effect.

use std::cmp::Ordering;

use sicpas_assembler::isa::Register::{A, B, L, X};
use sicpas_assembler::isa::{Mode, Opcode, Register};
use sicpas_base::word::Operation::{Add, Divide, Multiply, Subtract};
use sicpas_base::word::{Operation, Word};

use crate::decode::Decoded;
use crate::stop::Fault;

/// The hardware that instructions drive. A byte is a word below 256.
pub(crate) trait Datapath {
    type Word: Copy;
    type Float: Copy;
    /// Why an instruction could not be completed.
    type Failure: From<Fault>;

    fn constant(&mut self, word: Word) -> Self::Word;
    fn get(&mut self, register: Register) -> Self::Word;
    fn set(&mut self, register: Register, word: Self::Word);
    fn get_f(&mut self) -> Self::Float;
    fn set_f(&mut self, float: Self::Float);
    fn status_word(&mut self) -> Self::Word;

    fn load_word(&mut self, address: Self::Word) -> Result<Self::Word, Self::Failure>;
    fn load_byte(&mut self, address: Self::Word) -> Result<Self::Word, Self::Failure>;
    fn load_float(&mut self, address: Self::Word) -> Result<Self::Float, Self::Failure>;
    fn store_word(&mut self, address: Self::Word, word: Self::Word) -> Result<(), Self::Failure>;
    /// Stores the low byte of a word.
    fn store_byte(&mut self, address: Self::Word, word: Self::Word) -> Result<(), Self::Failure>;
    fn store_float(&mut self, address: Self::Word, float: Self::Float) -> Result<(), Self::Failure>;

    /// The adder for target addresses, which always wraps.
    fn offset(&mut self, address: Self::Word, offset: Self::Word) -> Self::Word;
    fn calculate(&mut self, op: Operation, left: Self::Word, right: Self::Word) -> Result<Self::Word, Self::Failure>;
    fn and(&mut self, left: Self::Word, right: Self::Word) -> Self::Word;
    fn or(&mut self, left: Self::Word, right: Self::Word) -> Self::Word;
    fn rotate_left(&mut self, word: Self::Word, places: u8) -> Self::Word;
    fn shift_right(&mut self, word: Self::Word, places: u8) -> Self::Word;
    fn compare(&mut self, left: Self::Word, right: Self::Word);

    fn calculate_f(
        &mut self,
        op: Operation,
        left: Self::Float,
        right: Self::Float,
    ) -> Result<Self::Float, Self::Failure>;
    fn compare_f(&mut self, left: Self::Float, right: Self::Float);
    fn float(&mut self, word: Self::Word) -> Self::Float;
    fn fix(&mut self, float: Self::Float) -> Result<Self::Word, Self::Failure>;

    /// Makes `target` the next instruction, always or if the condition code is `condition`.
    fn jump(&mut self, condition: Option<Ordering>, target: Self::Word) -> Result<(), Self::Failure>;

    fn read_device(&mut self, device: Self::Word) -> Result<Self::Word, Self::Failure>;
    /// Sends the low byte of a word.
    fn write_device(&mut self, device: Self::Word, word: Self::Word) -> Result<(), Self::Failure>;
}

/// Drives the datapath through one instruction.
///
/// The opcode is the instruction's own. It comes separately so that, where it is a constant, only its arm is inlined.
#[inline(always)]
pub(crate) fn execute<D: Datapath>(opcode: Opcode, datapath: &mut D, instruction: &Decoded) -> Result<(), D::Failure> {
    let Decoded { r1, r2, value, .. } = *instruction;
    let mut it = Control { d: datapath, instruction };
    match opcode {
        Opcode::Lda | Opcode::Ldx | Opcode::Ldl | Opcode::Ldb | Opcode::Lds | Opcode::Ldt => {
            let word = it.word()?;
            it.set(r1, word)
        }
        Opcode::Sta | Opcode::Stx | Opcode::Stl | Opcode::Stb | Opcode::Sts | Opcode::Stt => {
            let (address, word) = (it.destination()?, it.d.get(r1));
            it.d.store_word(address, word)
        }
        Opcode::Stsw => {
            let (address, sw) = (it.destination()?, it.d.status_word());
            it.d.store_word(address, sw)
        }
        Opcode::Ldch => {
            let byte = it.byte()?;
            it.set_low_byte_of_a(byte)
        }
        Opcode::Stch => {
            let (address, a) = (it.destination()?, it.d.get(A));
            it.d.store_byte(address, a)
        }

        Opcode::Add => it.accumulate(Add),
        Opcode::Sub => it.accumulate(Subtract),
        Opcode::Mul => it.accumulate(Multiply),
        Opcode::Div => it.accumulate(Divide),
        Opcode::And | Opcode::Or => {
            let (a, word) = (it.d.get(A), it.word()?);
            let result = if opcode == Opcode::And { it.d.and(a, word) } else { it.d.or(a, word) };
            it.set(A, result)
        }

        Opcode::Addr => it.combine(Add, r1, r2),
        Opcode::Subr => it.combine(Subtract, r1, r2),
        Opcode::Mulr => it.combine(Multiply, r1, r2),
        Opcode::Divr => it.combine(Divide, r1, r2),
        Opcode::Rmo => {
            let word = it.d.get(r1);
            it.set(r2, word)
        }
        Opcode::Clear => {
            let zero = it.constant(0);
            it.set(r1, zero)
        }
        Opcode::Shiftl | Opcode::Shiftr => {
            let (word, places) = (it.d.get(r1), value.unsigned() as u8);
            let result =
                if opcode == Opcode::Shiftl { it.d.rotate_left(word, places) } else { it.d.shift_right(word, places) };
            it.set(r1, result)
        }

        Opcode::Comp => {
            let word = it.word()?;
            it.compare(A, word)
        }
        Opcode::Compr => {
            let word = it.d.get(r2);
            it.compare(r1, word)
        }
        Opcode::Tix => {
            // The operand comes first: an indexed one is found with the old X.
            let word = it.word()?;
            it.increment_x()?;
            it.compare(X, word)
        }
        Opcode::Tixr => {
            it.increment_x()?;
            let word = it.d.get(r1);
            it.compare(X, word)
        }

        Opcode::J => it.jump(None),
        Opcode::Jeq => it.jump(Some(Ordering::Equal)),
        Opcode::Jgt => it.jump(Some(Ordering::Greater)),
        Opcode::Jlt => it.jump(Some(Ordering::Less)),
        Opcode::Jsub => {
            it.jump(None)?;
            let next = it.constant(instruction.next() as i32);
            it.set(L, next)
        }
        Opcode::Rsub => {
            let l = it.d.get(L);
            it.d.jump(None, l)
        }

        Opcode::Ldf => {
            let float = it.float()?;
            it.set_f(float)
        }
        Opcode::Stf => {
            let (address, f) = (it.destination()?, it.d.get_f());
            it.d.store_float(address, f)
        }
        Opcode::Addf => it.accumulate_f(Add),
        Opcode::Subf => it.accumulate_f(Subtract),
        Opcode::Mulf => it.accumulate_f(Multiply),
        Opcode::Divf => it.accumulate_f(Divide),
        Opcode::Compf => {
            let (f, float) = (it.d.get_f(), it.float()?);
            it.d.compare_f(f, float);
            Ok(())
        }
        Opcode::Float => {
            let a = it.d.get(A);
            let float = it.d.float(a);
            it.set_f(float)
        }
        Opcode::Fix => {
            let f = it.d.get_f();
            let word = it.d.fix(f)?;
            it.set(A, word)
        }
        // F holds a value, not bits, and is always stored in normal form.
        Opcode::Norm => Ok(()),

        Opcode::Td => {
            // Every device is ready, which is the condition code `<`.
            let (_device, less, more) = (it.byte()?, it.constant(0), it.constant(1));
            it.d.compare(less, more);
            Ok(())
        }
        Opcode::Rd => {
            let device = it.byte()?;
            let byte = it.d.read_device(device)?;
            it.set_low_byte_of_a(byte)
        }
        Opcode::Wd => {
            let (device, a) = (it.byte()?, it.d.get(A));
            it.d.write_device(device, a)
        }

        Opcode::Svc | Opcode::Lps | Opcode::Sti | Opcode::Ssk | Opcode::Sio | Opcode::Hio | Opcode::Tio => {
            Err(Fault::Unsupported(opcode).into())
        }
    }
}

/// The target address: the constant part, plus B, plus X.
#[inline(always)]
pub(crate) fn target_address<D: Datapath>(datapath: &mut D, instruction: &Decoded) -> D::Word {
    let mut address = datapath.constant(instruction.value);
    if instruction.based {
        let b = datapath.get(B);
        address = datapath.offset(address, b);
    }
    if instruction.indexed {
        let x = datapath.get(X);
        address = datapath.offset(address, x);
    }
    address
}

/// The control unit: the addressing modes, and the steps that several instructions share.
struct Control<'a, D> {
    d: &'a mut D,
    instruction: &'a Decoded,
}

impl<D: Datapath> Control<'_, D> {
    /// The target address, or for `@m` the address that is kept there.
    #[inline(always)]
    fn address(&mut self) -> Result<D::Word, D::Failure> {
        let target = target_address(self.d, self.instruction);
        if self.instruction.mode == Mode::Indirect { self.d.load_word(target) } else { Ok(target) }
    }

    #[inline(always)]
    fn is_immediate(&self) -> bool {
        self.instruction.mode == Mode::Immediate
    }

    /// Where a store or a jump goes.
    #[inline(always)]
    fn destination(&mut self) -> Result<D::Word, D::Failure> {
        if self.is_immediate() { Err(Fault::ImmediateDestination.into()) } else { self.address() }
    }

    #[inline(always)]
    fn word(&mut self) -> Result<D::Word, D::Failure> {
        let address = self.address()?;
        if self.is_immediate() { Ok(address) } else { self.d.load_word(address) }
    }

    #[inline(always)]
    fn byte(&mut self) -> Result<D::Word, D::Failure> {
        let (address, low_byte) = (self.address()?, self.constant(0xFF));
        if self.is_immediate() { Ok(self.d.and(address, low_byte)) } else { self.d.load_byte(address) }
    }

    #[inline(always)]
    fn float(&mut self) -> Result<D::Float, D::Failure> {
        let address = self.address()?;
        if self.is_immediate() { Ok(self.d.float(address)) } else { self.d.load_float(address) }
    }

    #[inline(always)]
    fn constant(&mut self, value: i32) -> D::Word {
        self.d.constant(Word::new(value))
    }

    #[inline(always)]
    fn set(&mut self, register: Register, word: D::Word) -> Result<(), D::Failure> {
        self.d.set(register, word);
        Ok(())
    }

    #[inline(always)]
    fn set_f(&mut self, float: D::Float) -> Result<(), D::Failure> {
        self.d.set_f(float);
        Ok(())
    }

    #[inline(always)]
    fn set_low_byte_of_a(&mut self, byte: D::Word) -> Result<(), D::Failure> {
        let (a, high_bytes) = (self.d.get(A), self.constant(!0xFF));
        let rest = self.d.and(a, high_bytes);
        let word = self.d.or(rest, byte);
        self.set(A, word)
    }

    /// `register = register op word`.
    #[inline(always)]
    fn update(&mut self, register: Register, op: Operation, word: D::Word) -> Result<(), D::Failure> {
        let old = self.d.get(register);
        let result = self.d.calculate(op, old, word)?;
        self.set(register, result)
    }

    #[inline(always)]
    fn accumulate(&mut self, op: Operation) -> Result<(), D::Failure> {
        let word = self.word()?;
        self.update(A, op, word)
    }

    #[inline(always)]
    fn combine(&mut self, op: Operation, r1: Register, r2: Register) -> Result<(), D::Failure> {
        let word = self.d.get(r1);
        self.update(r2, op, word)
    }

    #[inline(always)]
    fn increment_x(&mut self) -> Result<(), D::Failure> {
        let one = self.constant(1);
        self.update(X, Add, one)
    }

    #[inline(always)]
    fn accumulate_f(&mut self, op: Operation) -> Result<(), D::Failure> {
        let (f, float) = (self.d.get_f(), self.float()?);
        let result = self.d.calculate_f(op, f, float)?;
        self.set_f(result)
    }

    #[inline(always)]
    fn compare(&mut self, register: Register, right: D::Word) -> Result<(), D::Failure> {
        let left = self.d.get(register);
        self.d.compare(left, right);
        Ok(())
    }

    #[inline(always)]
    fn jump(&mut self, condition: Option<Ordering>) -> Result<(), D::Failure> {
        let target = self.destination()?;
        self.d.jump(condition, target)
    }
}
