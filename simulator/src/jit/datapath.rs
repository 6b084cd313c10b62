//! The datapath that emits code. Its words are Cranelift values, laid out like a [`Word`]: in the top 24 bits of 32.

use std::cmp::Ordering;

use cranelift_codegen::ir::condcodes::{FloatCC, IntCC};
use cranelift_codegen::ir::types::{F64, I32, I64};
use cranelift_codegen::ir::{AbiParam, Endianness, InstBuilder, InstructionData, MemFlagsData, Signature, Type, Value};
use sicpas_assembler::isa::Register;
use sicpas_base::word::{Operation, SPARE_BITS, Word};

use super::addresses::Place;
use super::emit::{CHECKED, Emitter};
use super::native;
use crate::registers::status_word;
use crate::semantics::Datapath;
use crate::stop::Fault;

pub(super) const LITTLE_ENDIAN: MemFlagsData = CHECKED.with_endianness(Endianness::Little);

/// An instruction that always faults is known to when it is translated.
pub(super) type Emitted<T> = Result<T, Fault>;

impl Datapath for Emitter<'_> {
    type Word = Value;
    type Float = Value;
    type Failure = Fault;

    fn constant(&mut self, word: Word) -> Value {
        self.builder.ins().iconst(I32, i64::from(word.bits()))
    }

    fn get(&mut self, register: Register) -> Value {
        self.builder.use_var(self.registers.words[register as usize])
    }

    fn set(&mut self, register: Register, word: Value) {
        self.registers.is_changed[register as usize] = true;
        self.builder.def_var(self.registers.words[register as usize], word);
    }

    fn get_f(&mut self) -> Value {
        self.builder.use_var(self.registers.f)
    }

    fn set_f(&mut self, float: Value) {
        self.builder.def_var(self.registers.f, float);
    }

    fn status_word(&mut self) -> Value {
        let equal = self.constant(Word::new(status_word(Ordering::Equal)));
        [Ordering::Less, Ordering::Greater].into_iter().fold(equal, |otherwise, cc| {
            let holds = self.condition_code_is(cc);
            let word = self.constant(Word::new(status_word(cc)));
            self.builder.ins().select(holds, word, otherwise)
        })
    }

    fn load_word(&mut self, address: Value) -> Emitted<Value> {
        match self.locate(address)? {
            Place::Shadow(index) => Ok(self.load_shadow(index)),
            Place::Memory(place, offset) if self.only_loads => {
                let bytes = self.builder.ins().load(I32, LITTLE_ENDIAN, place, offset);
                let (bytes, first_three) = (self.builder.ins().bswap(bytes), self.constant(Word::new(-1)));
                Ok(self.and(bytes, first_three))
            }
            // A load that overlaps a recent store of another shape has to wait for it: see `Word::read`.
            Place::Memory(place, offset) => {
                let high = self.builder.ins().uload16(I32, LITTLE_ENDIAN, place, offset);
                let high = self.builder.ins().bswap(high);
                let low = self.builder.ins().uload8(I32, CHECKED, place, offset + 2);
                let low = self.word_of(low);
                Ok(self.or(high, low))
            }
        }
    }

    fn load_byte(&mut self, address: Value) -> Emitted<Value> {
        let (place, offset) = self.locate_in_memory(address)?;
        let byte = self.builder.ins().uload8(I32, CHECKED, place, offset);
        Ok(self.word_of(byte))
    }

    fn load_float(&mut self, address: Value) -> Emitted<Value> {
        let bytes = self.pointer_to(address)?;
        Ok(self.call(native::load_float as *const (), &[bytes], &[F64])[0])
    }

    fn store_word(&mut self, address: Value, word: Value) -> Emitted<()> {
        match self.locate(address)? {
            Place::Shadow(index) => self.store_shadow(index, word),
            Place::Memory(place, offset) => {
                let (high, low) = (self.builder.ins().bswap(word), self.low_byte(word));
                self.builder.ins().istore16(LITTLE_ENDIAN, high, place, offset);
                self.builder.ins().istore8(CHECKED, low, place, offset + 2);
            }
        }
        Ok(())
    }

    fn store_byte(&mut self, address: Value, word: Value) -> Emitted<()> {
        let (place, offset) = self.locate_in_memory(address)?;
        let byte = self.low_byte(word);
        self.builder.ins().istore8(CHECKED, byte, place, offset);
        Ok(())
    }

    fn store_float(&mut self, address: Value, float: Value) -> Emitted<()> {
        let bytes = self.pointer_to(address)?;
        self.call(native::store_float as *const (), &[bytes, float], &[]);
        Ok(())
    }

    fn offset(&mut self, address: Value, offset: Value) -> Value {
        self.builder.ins().iadd(address, offset)
    }

    fn calculate(&mut self, op: Operation, left: Value, right: Value) -> Emitted<Value> {
        let (left, right) = match op {
            Operation::Add | Operation::Subtract => (left, right),
            Operation::Multiply => (left, self.signed(right)),
            Operation::Divide => (self.quotient(left, right)?, self.constant(Word::new(1))),
        };
        let traps = self.instruction.traps;
        let emit = self.builder.ins();
        let (result, overflowed) = match (op, traps) {
            (Operation::Add, false) => return Ok(emit.iadd(left, right)),
            (Operation::Subtract, false) => return Ok(emit.isub(left, right)),
            (Operation::Multiply | Operation::Divide, false) => return Ok(emit.imul(left, right)),
            (Operation::Add, true) => emit.sadd_overflow(left, right),
            (Operation::Subtract, true) => emit.ssub_overflow(left, right),
            (Operation::Multiply | Operation::Divide, true) => emit.smul_overflow(left, right),
        };
        self.escape_if(overflowed);
        Ok(result)
    }

    fn and(&mut self, left: Value, right: Value) -> Value {
        self.builder.ins().band(left, right)
    }

    fn or(&mut self, left: Value, right: Value) -> Value {
        self.builder.ins().bor(left, right)
    }

    fn rotate_left(&mut self, word: Value, places: u8) -> Value {
        let [up, down] = [places, 32 - places].map(|places| self.builder.ins().iconst(I32, i64::from(places)));
        let (kept, carried) = (self.builder.ins().ishl(word, up), self.builder.ins().ushr(word, down));
        let carried = self.word_of(carried);
        self.or(kept, carried)
    }

    fn shift_right(&mut self, word: Value, places: u8) -> Value {
        let places = self.builder.ins().iconst(I32, i64::from(u32::from(places) + SPARE_BITS));
        let shifted = self.builder.ins().sshr(word, places);
        self.word_of(shifted)
    }

    fn compare(&mut self, left: Value, right: Value) {
        self.builder.def_var(self.registers.compared[0], left);
        self.builder.def_var(self.registers.compared[1], right);
    }

    /// A division by zero gives an infinity or a NaN, which does not round.
    fn calculate_f(&mut self, op: Operation, left: Value, right: Value) -> Emitted<Value> {
        let exact = match op {
            Operation::Add => self.builder.ins().fadd(left, right),
            Operation::Subtract => self.builder.ins().fsub(left, right),
            Operation::Multiply => self.builder.ins().fmul(left, right),
            Operation::Divide => self.builder.ins().fdiv(left, right),
        };
        let result = self.call(native::round as *const (), &[exact], &[F64])[0];
        let failed = self.builder.ins().fcmp(FloatCC::Unordered, result, result);
        self.escape_if(failed);
        Ok(result)
    }

    fn compare_f(&mut self, left: Value, right: Value) {
        let [greater, less] = [FloatCC::GreaterThan, FloatCC::LessThan].map(|relation| {
            let holds = self.builder.ins().fcmp(relation, left, right);
            let holds = self.builder.ins().uextend(I32, holds);
            self.word_of(holds)
        });
        self.compare(greater, less);
    }

    fn float(&mut self, word: Value) -> Value {
        let number = self.signed(word);
        self.builder.ins().fcvt_from_sint(F64, number)
    }

    fn fix(&mut self, float: Value) -> Emitted<Value> {
        let whole = self.builder.ins().fcvt_to_sint_sat(I32, float);
        let word = self.word_of(whole);
        let kept = self.signed(word);
        let overflowed = self.builder.ins().icmp(IntCC::NotEqual, kept, whole);
        self.escape_if(overflowed);
        Ok(word)
    }

    fn jump(&mut self, condition: Option<Ordering>, target: Value) -> Emitted<()> {
        self.jump = Some((condition, target));
        Ok(())
    }

    fn read_device(&mut self, device: Value) -> Emitted<Value> {
        let arguments = [self.frame, self.unsigned(device)];
        let byte = self.transfer(native::read_device as *const (), &arguments);
        Ok(self.word_of(byte))
    }

    fn write_device(&mut self, device: Value, word: Value) -> Emitted<()> {
        let arguments = [self.frame, self.unsigned(device), self.unsigned(word)];
        self.transfer(native::write_device as *const (), &arguments);
        Ok(())
    }
}

impl Emitter<'_> {
    pub(super) fn compare_with(&mut self, relation: IntCC, value: Value, constant: i64) -> Value {
        let ty = self.builder.func.dfg.value_type(value);
        let constant = self.builder.ins().iconst(ty, constant);
        self.builder.ins().icmp(relation, value, constant)
    }

    fn spare_bits(&mut self) -> Value {
        self.builder.ins().iconst(I32, i64::from(SPARE_BITS))
    }

    fn word_of(&mut self, number: Value) -> Value {
        let places = self.spare_bits();
        self.builder.ins().ishl(number, places)
    }

    fn signed(&mut self, word: Value) -> Value {
        let places = self.spare_bits();
        self.builder.ins().sshr(word, places)
    }

    pub(super) fn unsigned(&mut self, word: Value) -> Value {
        let places = self.spare_bits();
        self.builder.ins().ushr(word, places)
    }

    /// The unsigned value of a word, if that is a constant.
    pub(super) fn fixed(&self, word: Value) -> Option<u32> {
        let flow = &self.builder.func.dfg;
        match flow.insts[flow.value_def(word).inst()?] {
            InstructionData::UnaryImm { imm, .. } => Some(imm.bits() as u32 >> SPARE_BITS),
            _ => None,
        }
    }

    /// A number that ends in the low byte of a word. Unlike a shift, a rotation need not destroy its operand on x86.
    fn low_byte(&mut self, word: Value) -> Value {
        let places = self.spare_bits();
        self.builder.ins().rotr(word, places)
    }

    /// The quotient of two words, as a plain number.
    fn quotient(&mut self, left: Value, right: Value) -> Emitted<Value> {
        match self.fixed(right) {
            Some(0) => return Err(Fault::DivisionByZero),
            Some(_) => {}
            None => {
                let is_zero = self.compare_with(IntCC::Equal, right, 0);
                self.escape_if(is_zero);
            }
        }
        let (left, right) = (self.signed(left), self.signed(right));
        Ok(self.builder.ins().sdiv(left, right))
    }

    fn transfer(&mut self, function: *const (), arguments: &[Value]) -> Value {
        let answer = self.call(function, arguments, &[I32])[0];
        let is_refused = self.compare_with(IntCC::SignedLessThan, answer, 0);
        self.escape_if(is_refused);
        answer
    }

    /// Calls one of the functions in `native`.
    fn call(&mut self, function: *const (), arguments: &[Value], results: &[Type]) -> &[Value] {
        let params = arguments.iter().map(|&argument| self.builder.func.dfg.value_type(argument));
        let signature = Signature {
            params: params.map(AbiParam::new).collect(),
            returns: results.iter().copied().map(AbiParam::new).collect(),
            call_conv: self.host.default_call_conv,
        };
        let signature = self.builder.import_signature(signature);
        let function = self.builder.ins().iconst(I64, function as i64);
        let call = self.builder.ins().call_indirect(signature, function, arguments);
        self.builder.inst_results(call)
    }
}
