//! Undo and redo, for any level.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

/// A value that can be stored compactly beside a similar one.
pub(crate) trait Pack: Clone + PartialEq {
    type Packed;

    fn pack(&self, beside: &Self) -> Self::Packed;

    /// `beside` must equal what was given to [`Pack::pack`].
    fn unpack(packed: &Self::Packed, beside: &Self) -> Self;
}

/// A value so small that each step keeps all of it.
pub(crate) trait Whole: Clone + PartialEq {}

impl<T: Whole> Pack for T {
    type Packed = Self;

    fn pack(&self, _: &Self) -> Self {
        self.clone()
    }

    fn unpack(packed: &Self, _: &Self) -> Self {
        packed.clone()
    }
}

/// Says which edits merge into one undo step, such as the letters typed into one field.
/// It is never shown, so that a step's name can be reworded or translated freely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MergeKey {
    kind: &'static str,
    item: u64,
}

impl MergeKey {
    /// Returns the key for one kind of edit.
    pub const fn new(kind: &'static str) -> Self {
        Self { kind, item: 0 }
    }

    /// Narrows the key to one of several fields or things, whose edits stay apart.
    pub fn of_item(self, item: impl Hash) -> Self {
        Self { item: BuildHasherDefault::<DefaultHasher>::default().hash_one(item), ..self }
    }
}

struct Step<L: Pack> {
    name: String,
    /// Names the level after this step.
    revision: u64,
    /// The level on the far side of this step from the present.
    other_side: L::Packed,
}

/// A level with its named steps. A gesture changes a draft, which ends as one step or none.
pub(crate) struct History<L: Pack> {
    present: L,
    draft: Option<L>,
    steps: Vec<Step<L>>,
    applied: usize,
    last_revision: u64,
    saved_revision: Option<u64>,
    /// The key of the edits that the last step still absorbs, if it absorbs any.
    merging: Option<MergeKey>,
}

impl<L: Pack> History<L> {
    pub fn new(level: L) -> Self {
        Self {
            present: level,
            draft: None,
            steps: Vec::new(),
            applied: 0,
            last_revision: 0,
            saved_revision: Some(0),
            merging: None,
        }
    }

    /// The level to show: the draft while there is one.
    pub fn level(&self) -> &L {
        self.draft.as_ref().unwrap_or(&self.present)
    }

    /// The level without the gesture under way.
    pub fn committed(&self) -> &L {
        &self.present
    }

    pub fn draft(&mut self) -> &mut L {
        self.draft.get_or_insert_with(|| self.present.clone())
    }

    pub fn abort(&mut self) {
        self.draft = None;
    }

    /// Makes the draft a step, unless it changed nothing.
    pub fn commit(&mut self, name: &str) -> bool {
        let Some(draft) = self.draft.take().filter(|draft| *draft != self.present) else {
            return false;
        };
        self.last_revision += 1;
        self.steps.truncate(self.applied);
        self.steps.push(Step {
            name: name.to_owned(),
            revision: self.last_revision,
            other_side: self.present.pack(&draft),
        });
        self.applied += 1;
        self.present = draft;
        self.merging = None;
        true
    }

    pub fn edit(&mut self, name: &str, change: impl FnOnce(&mut L)) -> bool {
        change(self.draft());
        self.commit(name)
    }

    /// Like [`History::edit`], but a run of these with one key is one step until it is sealed.
    pub fn edit_more(&mut self, key: MergeKey, name: &str, change: impl FnOnce(&mut L)) {
        let mut changed = self.level().clone();
        change(&mut changed);
        if changed == self.present {
            return;
        }
        if self.merging == Some(key) {
            self.undo();
            self.steps.truncate(self.applied);
        }
        self.draft = Some(changed);
        self.merging = self.commit(name).then_some(key);
    }

    pub fn seal(&mut self) {
        self.merging = None;
    }

    pub fn undo(&mut self) {
        self.go_to(self.applied.saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.go_to(self.applied + 1);
    }

    /// Undoes or redoes until `applied` steps are in effect.
    pub fn go_to(&mut self, applied: usize) {
        self.draft = None;
        self.merging = None;
        while self.applied > applied {
            self.applied -= 1;
            self.cross(self.applied);
        }
        while self.applied < applied.min(self.steps.len()) {
            self.cross(self.applied);
            self.applied += 1;
        }
    }

    fn cross(&mut self, index: usize) {
        let step = &mut self.steps[index];
        let arrived = L::unpack(&step.other_side, &self.present);
        step.other_side = self.present.pack(&arrived);
        self.present = arrived;
    }

    pub fn applied(&self) -> usize {
        self.applied
    }

    pub fn len(&self) -> usize {
        self.steps.len()
    }

    pub fn name(&self, index: usize) -> Option<&str> {
        self.steps.get(index).map(|step| step.name.as_str())
    }

    /// Differs between any two versions of the committed level.
    pub fn revision(&self) -> u64 {
        self.applied.checked_sub(1).map_or(0, |last| self.steps[last].revision)
    }

    pub fn is_modified(&self) -> bool {
        self.saved_revision != Some(self.revision())
    }

    /// For a level that is in no file as it stands.
    pub fn mark_unsaved(&mut self) {
        self.saved_revision = None;
    }

    pub fn mark_saved(&mut self) {
        self.saved_revision = Some(self.revision());
        self.merging = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Pack for i32 {
        type Packed = i32;

        fn pack(&self, beside: &Self) -> i32 {
            self - beside
        }

        fn unpack(packed: &i32, beside: &Self) -> Self {
            packed + beside
        }
    }

    #[test]
    fn an_edit_that_changes_nothing_keeps_redo() {
        let mut history = History::new(0);
        history.edit("add", |n| *n += 1);
        history.undo();
        assert!(!history.edit("nothing", |_| {}));
        history.redo();
        assert_eq!((*history.level(), history.len()), (1, 1));
    }

    #[test]
    fn a_run_is_one_step_until_it_is_sealed_or_saved() {
        let mut history = History::new(0);
        history.edit_more(super::MergeKey::new("typing"), "type", |n| *n += 1);
        history.edit_more(super::MergeKey::new("typing"), "type", |n| *n += 1);
        history.mark_saved();
        history.edit_more(super::MergeKey::new("typing"), "type", |n| *n += 1);
        history.seal();
        history.edit_more(super::MergeKey::new("typing"), "type", |n| *n += 1);
        assert_eq!((*history.level(), history.len()), (4, 3));
        history.go_to(1);
        assert_eq!((*history.level(), history.is_modified()), (2, false));
    }

    #[test]
    fn another_edit_at_the_saved_depth_is_modified() {
        let mut history = History::new(0);
        history.edit("add", |n| *n += 1);
        history.mark_saved();
        history.undo();
        history.edit("add", |n| *n += 2);
        assert!(history.is_modified());
    }
}
