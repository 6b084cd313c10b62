//! The machine's state inside native code: variables, which Cranelift puts into SSA form and then into the host's
//! registers. They are loaded from the frame as a region is entered, and stored there as it is left.

use std::mem::offset_of;

use cranelift_codegen::ir::types::{F64, I32, I64};
use cranelift_codegen::ir::{InstBuilder, Type, Value};
use cranelift_frontend::{FunctionBuilder, Variable};
use sicpas_base::word::Word;

use super::emit::CHECKED;
use super::native::Frame;
use super::region::Region;

/// How many shadows the host has registers to spare for. The others stay in the frame.
const SHADOWS_IN_REGISTERS: usize = 3;

pub(super) struct Variables {
    /// A to T, by number.
    pub(super) words: [Variable; 6],
    /// Which of those the region changes. The others need not be kept until it is left.
    pub(super) is_changed: [bool; 6],
    pub(super) compared: [Variable; 2],
    pub(super) f: Variable,
    pub(super) fuel: Variable,
    /// The busiest shadows.
    pub(super) shadows: Vec<Variable>,
}

impl Variables {
    pub(super) fn declare(builder: &mut FunctionBuilder, region: &Region) -> Self {
        Self {
            words: [I32; 6].map(|ty| builder.declare_var(ty)),
            is_changed: [false; 6],
            compared: [I32; 2].map(|ty| builder.declare_var(ty)),
            f: builder.declare_var(F64),
            fuel: builder.declare_var(I64),
            shadows: region.shadows.iter().take(SHADOWS_IN_REGISTERS).map(|_| builder.declare_var(I32)).collect(),
        }
    }

    pub(super) fn load(&self, builder: &mut FunctionBuilder, frame: Value) {
        for (variable, ty, offset) in self.layout() {
            let value = builder.ins().load(ty, CHECKED, frame, offset);
            builder.def_var(variable, value);
        }
    }

    pub(super) fn store(&self, builder: &mut FunctionBuilder, frame: Value) {
        let unchanged = |variable| self.words.iter().zip(self.is_changed).any(|it| it == (&variable, false));
        for (variable, _, offset) in self.layout().filter(|&(variable, ..)| !unchanged(variable)) {
            let value = builder.use_var(variable);
            builder.ins().store(CHECKED, value, frame, offset);
        }
    }

    /// Each one with its type and its place in the frame.
    fn layout(&self) -> impl Iterator<Item = (Variable, Type, i32)> {
        let arrays = [
            (&self.words[..], offset_of!(Frame, cpu.words)),
            (&self.compared, offset_of!(Frame, cpu.compared)),
            (&self.shadows, offset_of!(Frame, shadows)),
        ];
        let words = arrays.into_iter().flat_map(|(variables, start)| {
            variables.iter().enumerate().map(move |(index, &variable)| (variable, I32, element(start, index)))
        });
        words.chain([(self.f, F64, offset_of!(Frame, cpu.f) as i32), (self.fuel, I64, offset_of!(Frame, fuel) as i32)])
    }
}

/// The place in the frame of a word of the array that is at `start`.
pub(super) fn element(start: usize, index: usize) -> i32 {
    (start + index * size_of::<Word>()) as i32
}
