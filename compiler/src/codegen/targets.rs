//! The labels of the code. Only one that something jumps to is written, as L1, L2 and so on.

use compact_str::CompactString;
use index_vec::IndexVec;
use rustc_hash::FxHashMap;

use super::instruction::{Item, ItemKind, Label};
use super::labels::Labels;
use crate::ids::RoutineId;

index_vec::define_index_type! {
    /// Names a [`Target`].
    pub(super) struct TargetId = u32;
}

#[derive(Default)]
pub(super) struct Target {
    pub(super) spelling: CompactString,
    /// The statement of its control section that it marks.
    pub(super) statement: usize,
}

#[derive(Default)]
pub(super) struct Targets {
    ids: FxHashMap<Label, TargetId>,
    pub(super) all: IndexVec<TargetId, Target>,
}

impl Targets {
    /// The entries of the routines have their spellings already. Labels that mark one instruction share a spelling.
    pub(super) fn of<'a>(
        items: impl Iterator<Item = &'a Item>,
        entries: Vec<(RoutineId, String)>,
        labels: &mut Labels,
    ) -> Self {
        let mut targets = Self::default();
        for (routine, spelling) in entries {
            targets.add(Label::Entry(routine)).spelling = spelling.into();
        }
        // Each label that is defined, and whether it comes straight after another.
        let mut defined = Vec::new();
        let mut is_after_label = false;
        for item in items {
            if let ItemKind::Label(label) = item.kind {
                defined.push((label, is_after_label));
            } else if let Some(label) = item.kind.argument().and_then(|argument| argument.label()) {
                targets.add(label);
            }
            is_after_label = matches!(item.kind, ItemKind::Label(_));
        }
        for together in defined.chunk_by(|_, &(_, is_after_label)| is_after_label) {
            let mut previous = None;
            for id in together.iter().filter_map(|(label, _)| targets.ids.get(label)) {
                let spelling = &mut targets.all[*id].spelling;
                if spelling.is_empty() {
                    *spelling = previous.unwrap_or_else(|| labels.claim_numbered("L"));
                }
                previous = Some(spelling.clone());
            }
        }
        targets
    }

    fn add(&mut self, label: Label) -> &mut Target {
        let id = *self.ids.entry(label).or_insert_with(|| self.all.push(Target::default()));
        &mut self.all[id]
    }

    /// `None` if nothing jumps to the label.
    pub(super) fn find(&self, label: Label) -> Option<TargetId> {
        self.ids.get(&label).copied()
    }

    /// That of a label which an instruction names.
    pub(super) fn id(&self, label: Label) -> TargetId {
        self.ids[&label]
    }

    pub(super) fn spelling(&self, label: Label) -> &str {
        &self.all[self.id(label)].spelling
    }
}
