//! Reading a stopped machine as a Pascal program: who called whom, where each variable is, and what went wrong.
//!
//! Each instruction's [`Site`] says whether its routine has a record yet, and whether the return address is still in L.
//! That is enough to find the caller's instruction and the caller's B, and so on down the stack.

use sicpas_assembler::isa::Register;
use sicpas_base::Span;
use sicpas_base::word::Word;

use super::{Executable, Section};
use crate::codegen::{DebugInfo, FrameField, FrameKind, Part, Site, Whereabouts};
use crate::fault::{Caller, Fault, FaultKind, Offender};
use crate::ids::{MAIN, RoutineId, VariableId};
use crate::quad::{NameId, Role};

/// A machine that has stopped.
#[derive(Clone, Copy, Debug)]
pub struct State<'a> {
    /// The next instruction.
    pub pc: u32,
    /// A, X, L, B, S and T, signed.
    pub registers: [i32; 6],
    /// F.
    pub f: f64,
    /// All of memory.
    pub memory: &'a [u8],
}

/// A routine that has been called and has not yet returned.
#[derive(Clone, Copy, Debug)]
pub struct Activation {
    /// Which.
    pub routine: RoutineId,
    /// What it is executing.
    pub span: Span,
    /// The instruction that it is at, or the call that it is in.
    pub address: u32,
    /// Where its record starts, if it has one on the stack by now.
    pub record: Option<u32>,
    /// Whether its call was replaced by its body, so that it has no record or variables of its own.
    pub is_inlined: bool,
    site: Site,
    /// B, as this routine has it.
    base: i32,
    /// Whether it is waiting for a call to return.
    is_caller: bool,
}

/// Where the value of a variable is. For a VAR parameter, that value is an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    /// In memory, from this address on.
    Memory(u32),
    /// Only in a register.
    Register(Register),
    /// Nowhere: the code does not keep it at this point.
    OptimisedOut,
}

impl State<'_> {
    fn register(&self, register: Register) -> i32 {
        self.registers.get(usize::from(register.number())).copied().unwrap_or(0)
    }

    fn word(&self, address: u32) -> Option<i32> {
        let &[high, middle, low] = self.memory.get(address as usize..)?.first_chunk()?;
        Some(Word::read(&[high, middle, low]).signed())
    }
}

impl Executable {
    /// The program's own active routines, innermost first.
    pub fn activations(&self, state: &State) -> Vec<Activation> {
        let mut chain: Vec<Activation> = Vec::new();
        let mut address = state.pc;
        let mut base = state.register(Register::B);
        let mut is_caller = false;
        let mut fixed = Vec::new();
        // No stack can hold more records than this, though one that has been overwritten may seem to.
        for _ in 0..state.memory.len() / 3 {
            let Some(section) = self.section_at(address) else { break };
            let in_l = Some(state.register(Register::L)).filter(|_| !is_caller);
            let caller = match (section.site(address), section.debug_info()) {
                (Some(site), info) => {
                    let is_fixed = info.is_some_and(|info| info.record(site.routine).0 == FrameKind::Static);
                    if is_fixed && fixed.contains(&site.routine) {
                        break; // Fig. 5.29: the second call has overwritten the way back from the first.
                    }
                    if is_fixed {
                        fixed.push(site.routine);
                    }
                    push_with_inlined(&mut chain, Activation::new(address, site, base, is_caller, info), info);
                    info.filter(|_| site.routine != MAIN)
                        .and_then(|info| section.caller(info, &site, base, in_l, state))
                }
                _ => section.kept_return(address, state).or(in_l).map(|back| (back, base)),
            };
            let Some((back @ 1.., callers_base)) = caller else { break };
            (address, base, is_caller) = (back as u32 - 1, callers_base, true);
        }
        chain
    }

    /// The same, as names and places in the source.
    pub fn call_chain(&self, state: &State) -> Vec<Caller> {
        let caller = |activation: Activation| Caller {
            routine: self.routine_name(activation.routine).to_owned(),
            span: activation.span,
        };
        self.activations(state).into_iter().map(caller).collect()
    }

    /// The fault that the machine has found, if it has come to one of the [`stops`](Self::stops).
    pub fn fault_at_stop(&self, state: &State) -> Option<Fault> {
        let (kind, offender) = match self.site(state.pc).and_then(|site| site.failed) {
            Some(failed) if matches!(failed.kind, FaultKind::Nil | FaultKind::Disposed | FaultKind::Stack) => {
                (failed.kind, Offender::None)
            }
            Some(failed) => {
                let [value, low, high] =
                    [state.register(failed.register), failed.range.0, failed.range.1].map(|word| word / failed.scale);
                (failed.kind, Offender::Outside { value, low, high })
            }
            None if self.fault_entry() == Some(state.pc) => {
                let kind = FaultKind::from_code(state.register(Register::A))?;
                (kind, Offender::of_primitive(kind, state.f))
            }
            None => return None,
        };
        Some(Fault { kind, offender, chain: self.call_chain(state) })
    }

    /// The display's entries, that of level 1 first. Those above the present level are out of date.
    pub fn display(&self, state: &State) -> Vec<u32> {
        let entries = self.sections[0].debug_info().map_or(&[][..], DebugInfo::display);
        entries.iter().filter_map(|&entry| Some(state.word(self.sections[0].address_of(entry)?)? as u32)).collect()
    }

    /// Where a field of an activation's [`Frame`](crate::codegen::Frame) is, if it is anywhere yet.
    pub fn field_address(&self, activation: &Activation, field: &FrameField) -> Option<u32> {
        match field.offset {
            Some(offset) => Some(activation.record? + offset),
            None => self.sections[0].address_of(field.id),
        }
    }

    /// Where a variable is, as the activation at that position of the chain sees it.
    pub fn location(&self, variable: VariableId, chain: &[Activation], position: usize, state: &State) -> Location {
        self.find(variable, chain, position, state).unwrap_or(Location::OptimisedOut)
    }

    /// The registers in which the running routine has a copy of a variable. `None` if the code is also going to take
    /// some other value from one of them, or a caller has a copy too, so that the variable cannot be changed by itself.
    pub fn copies(&self, variable: VariableId, chain: &[Activation]) -> Option<Vec<Register>> {
        let Some(info) = self.sections[0].debug_info() else { return Some(Vec::new()) };
        let name = info.steps.names.all.position(|name| name.role == Role::Variable(Some(variable)));
        match (name, chain.first()) {
            (Some(name), _) if chain.iter().any(|it| it.is_caller && info.is_held_across_call(name, &it.site)) => None,
            (Some(name), Some(running)) if !running.is_caller && running.site.part == Part::Body => {
                info.copies(name, &running.site)
            }
            _ => Some(Vec::new()),
        }
    }

    fn find(&self, variable: VariableId, chain: &[Activation], position: usize, state: &State) -> Option<Location> {
        let (section, Some(info)) = (&self.sections[0], self.sections[0].debug_info()) else {
            return self
                .words()
                .iter()
                .find(|word| word.variable == Some(variable))
                .map(|word| Location::Memory(word.address));
        };
        let id = info.steps.names.all.position(|name| name.role == Role::Variable(Some(variable)))?;
        let name = &info.steps.names[id];
        if chain.is_empty() && !info.outlasts_the_program(id) {
            return None;
        }
        let owner = if name.is_static {
            None
        } else {
            Some(self.owner(name.owner, chain, position, state).filter(|&at| !chain[at].is_inlined)?)
        };
        // The calls that were made since may have the latest value, unless they have a variable of that name to
        // themselves.
        let has_its_own = |at: &usize| owner.is_some_and(|owner| owner != *at && chain[*at].routine == name.owner);
        let last = owner.unwrap_or(chain.len().saturating_sub(1));
        let first = (0..last).rev().find(has_its_own).map_or(0, |at| at + 1);
        for activation in chain.iter().take(last + 1).skip(first).filter(|activation| !activation.is_inlined) {
            match info.whereabouts(id, &activation.site, activation.is_caller) {
                Whereabouts::Register(register) => return Some(Location::Register(register)),
                Whereabouts::Lost => return None,
                Whereabouts::Memory => break,
                Whereabouts::Untouched => {}
            }
        }
        let start = section.address_in_memory(info, id, owner.map_or(0, |owner| chain[owner].base))?;
        Some(Location::Memory(start + name.data_type.start() as u32))
    }

    /// The activation of a surrounding routine: the one that the display names, or else the latest.
    fn owner(&self, routine: RoutineId, chain: &[Activation], position: usize, state: &State) -> Option<usize> {
        let mut candidates = (position..chain.len()).filter(|&at| chain[at].routine == routine);
        let level = self.sections[0].debug_info()?.steps.routines[routine].level as usize;
        let is_current = position == 0 && chain.first()?.site.part == Part::Body && chain[0].routine != routine;
        let entry = self.display(state).get(level - 1).copied().filter(|_| is_current);
        candidates
            .clone()
            .find(|&at| Some(chain[at].base as u32) == entry && chain[at].record.is_some())
            .or_else(|| candidates.next())
    }
}

impl Activation {
    fn new(address: u32, site: Site, base: i32, is_caller: bool, info: Option<&DebugInfo>) -> Self {
        let stored = info.map(|info| info.record(site.routine));
        let (kind, size) = stored.map_or((FrameKind::Static, 0), |(kind, size, _)| (kind, size));
        let is_in_red_zone = kind == FrameKind::Unlinked && !site.framed;
        let base = if is_in_red_zone { base + size as i32 } else { base };
        let has_record = kind != FrameKind::Static && (site.framed || is_in_red_zone && site.part == Part::Body);
        let record = info.filter(|_| has_record).map(|info| (base + info.record_start(site.routine)) as u32);
        Self { routine: site.routine, span: site.span, address, record, is_inlined: false, site, base, is_caller }
    }
}

fn push_with_inlined(chain: &mut Vec<Activation>, mut activation: Activation, info: Option<&DebugInfo>) {
    let mut inlined = activation.site.inlined;
    while let Some((routine, call)) = inlined.zip(info).map(|(inlined, info)| info.steps.inlined[inlined]) {
        chain.push(Activation { routine, record: None, is_inlined: true, ..activation });
        (activation.span, inlined) = (call.span, call.inlined);
    }
    chain.push(activation);
}

impl Section {
    /// The return address of the routine that is at a site, and B as its caller has it.
    fn caller(&self, info: &DebugInfo, site: &Site, base: i32, in_l: Option<i32>, state: &State) -> Option<(i32, i32)> {
        let (kind, size, return_address) = info.record(site.routine);
        let pushed = if kind == FrameKind::Unlinked && !site.framed { base + size as i32 } else { base };
        let back =
            if site.return_in_l { in_l } else { state.word(self.address_in_memory(info, return_address, pushed)?) };
        let callers_base = match kind {
            FrameKind::Linked if site.framed => state.word(base as u32).filter(|&previous| previous < base)?,
            FrameKind::Unlinked if site.framed => base - size as i32,
            _ => base,
        };
        Some((back?, callers_base))
    }

    fn address_in_memory(&self, info: &DebugInfo, name: NameId, base: i32) -> Option<u32> {
        info.displacement(name)
            .map_or_else(|| self.address_of(name), |displacement| u32::try_from(base + displacement).ok())
    }

    /// A section of the runtime that changes L starts by keeping it.
    fn kept_return(&self, address: u32, state: &State) -> Option<i32> {
        state.word(self.kept_return.filter(|_| address > self.range.start)?)
    }
}
