//! The border between Rust and native code. All of the JIT's `unsafe` is here.

#![allow(unsafe_code)]

use std::mem::{ManuallyDrop, transmute};

use cranelift_codegen::settings::{self, Configurable};
use cranelift_jit::{JITBuilder, JITModule};
use cranelift_module::{Module, default_libcall_names};
use sicpas_assembler::float;
use sicpas_base::word::Word;

use super::emit;
use super::profile::Profile;
use super::region::Region;
use super::shadows::MAX_SHADOWS;
use crate::devices::{Devices, Refused};
use crate::memory::Cells;
use crate::registers::Cpu;
use crate::translate::Exit;

/// What native code reads when it starts and writes when it ends.
pub(super) struct Frame<'a> {
    pub(super) cpu: Cpu,
    /// Goes down by one for each instruction. Native code ends at the first entry at which it is negative.
    pub(super) fuel: i64,
    /// A store from here on touches nothing that is guarded.
    pub(super) guarded_end: u32,
    pub(super) shadows: [Word; MAX_SHADOWS],
    devices: &'a mut dyn Devices,
    refused: Option<u8>,
}

impl<'a> Frame<'a> {
    pub(super) fn new(cpu: Cpu, fuel: u64, guarded_end: u32, devices: &'a mut dyn Devices) -> Self {
        Self { cpu, fuel: fuel as i64, guarded_end, shadows: [Word::new(0); MAX_SHADOWS], devices, refused: None }
    }

    fn answer(&mut self, device: u32, result: Result<u8, Refused>) -> i32 {
        self.refused = result.is_err().then_some(device as u8);
        result.map_or(-1, i32::from)
    }
}

/// A compiled region. It answers whether the next instruction is one for `step`.
type Function = unsafe extern "C" fn(&mut Frame, &mut Cells) -> bool;

/// A compiled region and the memory that holds it.
pub(super) struct Native {
    module: ManuallyDrop<JITModule>,
    function: Function,
    pub(super) bytes: usize,
}

impl Native {
    pub(super) fn compile(region: &Region, profile: &Profile) -> Option<Self> {
        let mut flags = settings::builder();
        flags.set("opt_level", "speed").ok()?;
        flags.set("enable_verifier", if cfg!(test) { "true" } else { "false" }).ok()?;
        let host = cranelift_native::builder().ok()?.finish(settings::Flags::new(flags)).ok()?;
        let mut module = JITModule::new(JITBuilder::with_isa(host, default_libcall_names()));
        let mut context = module.make_context();
        emit::function(region, profile, &mut context.func, module.target_config());
        let id = module.declare_anonymous_function(&context.func.signature).ok()?;
        let defined = module.define_function(id, &mut context);
        // A region that Cranelift refuses is interpreted, which would hide the mistake from a test.
        assert!(defined.is_ok() || !cfg!(test), "{defined:?}");
        defined.ok()?;
        module.finalize_definitions().ok()?;
        // SAFETY: `emit::function` gave it the signature of `Function`, in the host's C calling convention.
        let function = unsafe { transmute::<*const u8, Function>(module.get_finalized_function(id)) };
        let bytes = context.compiled_code()?.code_buffer().len();
        Some(Self { module: ManuallyDrop::new(module), function, bytes })
    }

    pub(super) fn run(&self, frame: &mut Frame, cells: &mut Cells) -> Exit {
        // SAFETY: the code lives as long as `self`. It touches only the numbers in the frame, for which any bits are
        // valid, and cells at addresses that it has checked (see `addresses`).
        let is_unusual = unsafe { (self.function)(frame, cells) };
        frame.refused.map_or(if is_unusual { Exit::Unusual } else { Exit::Paused }, Exit::Refused)
    }
}

impl Drop for Native {
    fn drop(&mut self) {
        // SAFETY: the function is not running, since that borrows `self`, and neither field is used again.
        unsafe { ManuallyDrop::take(&mut self.module).free_memory() }
    }
}

// What native code calls. A negative integer, or a NaN, says that the instruction is one for `step`.

pub(super) extern "C" fn read_device(frame: &mut Frame, device: u32) -> i32 {
    let result = frame.devices.read(device as u8);
    frame.answer(device, result)
}

pub(super) extern "C" fn write_device(frame: &mut Frame, device: u32, byte: u32) -> i32 {
    let result = frame.devices.write(device as u8, byte as u8);
    frame.answer(device, result.map(|()| 0))
}

pub(super) extern "C" fn load_float(bytes: &[u8; float::SIZE]) -> f64 {
    float::from_bytes(*bytes)
}

pub(super) extern "C" fn store_float(bytes: &mut [u8; float::SIZE], value: f64) {
    *bytes = float::to_bytes(value);
}

pub(super) extern "C" fn round(value: f64) -> f64 {
    float::round(value).unwrap_or(f64::NAN)
}
