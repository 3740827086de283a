//! Undo and redo, for any level.
//!
//! A *step* here is one edit that can be undone, and a *revision* is a number that identifies one
//! version of the level. A *gesture* is an edit under way, such as a drag of the pencil.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use crate::language::Message;

/// A value that can be stored compactly, as its difference from a similar one.
pub(crate) trait Undoable: Clone + PartialEq {
    /// The compact form.
    type Delta: Send;

    /// Returns what is needed to rebuild this value from `base`.
    fn delta_from(&self, base: &Self) -> Self::Delta;

    /// Rebuilds a value. `base` must equal the one that was given to [`Undoable::delta_from`].
    fn rebuild(delta: &Self::Delta, base: &Self) -> Self;
}

/// A value so small that each undo step keeps all of it.
pub(crate) trait StoredWhole: Clone + PartialEq + Send {}

impl<T: StoredWhole> Undoable for T {
    type Delta = Self;

    fn delta_from(&self, _: &Self) -> Self {
        self.clone()
    }

    fn rebuild(delta: &Self, _: &Self) -> Self {
        delta.clone()
    }
}

/// A key that says which edits merge into one undo step, such as the letters typed into one field.
/// It is never shown, so that a step's name can be reworded or translated freely.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MergeKey {
    /// The kind of edit.
    kind: &'static str,
    /// A hash of the field or thing that is edited, or 0.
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

/// One edit that can be undone and redone.
struct Step<L: Undoable> {
    /// What the user sees it called.
    name: Message,
    /// The number that identifies the level after this step.
    revision: u64,
    /// The level before this step while it is applied, and the level after it while it is undone.
    /// It is stored as its difference from the level at the other end of the step.
    level_delta: L::Delta,
}

/// A level with its undo steps.
///
/// A gesture changes a draft, which ends as one step or none. Only the committed level is kept
/// whole, and the others are rebuilt from it a step at a time. A new step discards those that
/// have been undone.
pub(crate) struct History<L: Undoable> {
    /// The level after the steps that are applied.
    committed: L,
    /// The level as the gesture under way has left it, if there is one.
    draft: Option<L>,
    /// Every step, oldest first, including those that have been undone.
    steps: Vec<Step<L>>,
    /// How many of the steps are in effect.
    applied: usize,
    /// The last revision number that was given out. None is given twice.
    last_revision: u64,
    /// The revision that the level's file holds, if a file holds any. The level before any step is
    /// revision 0.
    saved_revision: Option<u64>,
    /// The key of the edits that would still merge into the last step, or `None` if none would.
    merging: Option<MergeKey>,
}

impl<L: Undoable> History<L> {
    /// Returns a history with no steps, whose level counts as saved.
    pub fn new(level: L) -> Self {
        Self {
            committed: level,
            draft: None,
            steps: Vec::new(),
            applied: 0,
            last_revision: 0,
            saved_revision: Some(0),
            merging: None,
        }
    }

    /// Returns the level to show, which is the draft while there is one.
    pub fn level(&self) -> &L {
        self.draft.as_ref().unwrap_or(&self.committed)
    }

    /// Returns the level without the gesture under way.
    pub fn committed(&self) -> &L {
        &self.committed
    }

    /// Returns whether there is a draft, and it differs from the committed level.
    pub fn has_changed_draft(&self) -> bool {
        self.draft.as_ref().is_some_and(|draft| *draft != self.committed)
    }

    /// Returns the draft to be changed, and starts one if there is none.
    pub fn draft_mut(&mut self) -> &mut L {
        self.draft.get_or_insert_with(|| self.committed.clone())
    }

    /// Discards the draft.
    pub fn discard_draft(&mut self) {
        self.draft = None;
    }

    /// Makes the draft a step, unless it changed nothing. Returns whether there is a new step.
    pub fn commit(&mut self, name: impl Into<Message>) -> bool {
        let Some(draft) = self.draft.take().filter(|draft| *draft != self.committed) else {
            return false;
        };
        self.last_revision += 1;
        self.steps.truncate(self.applied);
        self.steps.push(Step {
            name: name.into(),
            revision: self.last_revision,
            level_delta: self.committed.delta_from(&draft),
        });
        self.applied += 1;
        self.committed = draft;
        self.merging = None;
        true
    }

    /// Changes the level as one step called `name`, which takes in any draft. Returns whether there
    /// is a new step.
    pub fn edit(&mut self, name: impl Into<Message>, change: impl FnOnce(&mut L)) -> bool {
        change(self.draft_mut());
        self.commit(name)
    }

    /// Changes the level like [`History::edit`], but merges a run of edits with one key into one
    /// step.
    pub fn edit_merging(
        &mut self,
        key: MergeKey,
        name: impl Into<Message>,
        change: impl FnOnce(&mut L),
    ) {
        let mut changed = self.level().clone();
        change(&mut changed);
        if changed == self.committed {
            return;
        }
        // The last step is undone, and made again with this change in it.
        if self.merging == Some(key) {
            self.undo();
            self.steps.truncate(self.applied);
        }
        self.draft = Some(changed);
        let has_new_step = self.commit(name);
        self.merging = has_new_step.then_some(key);
    }

    /// Ends a run of merging edits, so that the next one is a step of its own.
    pub fn stop_merging(&mut self) {
        self.merging = None;
    }

    /// Discards any draft, and undoes a step if there is one.
    pub fn undo(&mut self) {
        self.go_to(self.applied.saturating_sub(1));
    }

    /// Discards any draft, and redoes a step if one has been undone.
    pub fn redo(&mut self) {
        self.go_to(self.applied + 1);
    }

    /// Discards any draft, and undoes or redoes until `applied` steps are in effect.
    pub fn go_to(&mut self, applied: usize) {
        self.draft = None;
        self.merging = None;
        while self.applied > applied {
            self.applied -= 1;
            self.swap_with_step(self.applied);
        }
        while self.applied < applied.min(self.steps.len()) {
            self.swap_with_step(self.applied);
            self.applied += 1;
        }
    }

    /// Exchanges the committed level for the one that a step holds, which undoes or redoes the
    /// step.
    fn swap_with_step(&mut self, index: usize) {
        let step = &mut self.steps[index];
        let restored = L::rebuild(&step.level_delta, &self.committed);
        step.level_delta = self.committed.delta_from(&restored);
        self.committed = restored;
    }

    /// Returns how many steps are in effect.
    pub fn applied_steps(&self) -> usize {
        self.applied
    }

    /// Returns how many steps there are, including those that have been undone.
    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// Returns the name of a step, counting from the oldest.
    pub fn step_name(&self, index: usize) -> Option<&Message> {
        self.steps.get(index).map(|step| &step.name)
    }

    /// Returns a number that differs between any two versions of the committed level.
    pub fn revision(&self) -> u64 {
        self.applied.checked_sub(1).map_or(0, |last| self.steps[last].revision)
    }

    /// Returns whether the committed level is a different revision from the saved one.
    pub fn is_modified(&self) -> bool {
        self.saved_revision != Some(self.revision())
    }

    /// Records that no file holds any revision of the level.
    pub fn mark_unsaved(&mut self) {
        self.saved_revision = None;
    }

    /// Records that the committed level has been saved. No later edit merges into its step.
    pub fn mark_saved(&mut self) {
        self.saved_revision = Some(self.revision());
        self.merging = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TYPING: MergeKey = MergeKey::new("typing");

    impl Undoable for i32 {
        type Delta = i32;

        fn delta_from(&self, base: &Self) -> i32 {
            self - base
        }

        fn rebuild(delta: &i32, base: &Self) -> Self {
            delta + base
        }
    }

    fn add_one(number: &mut i32) {
        *number += 1;
    }

    #[test]
    fn an_edit_that_changes_nothing_keeps_redo() {
        let mut history = History::new(0);
        history.edit("add", add_one);
        history.undo();
        assert!(!history.edit("nothing", |_| {}));
        history.redo();
        assert_eq!((*history.level(), history.step_count()), (1, 1));
    }

    #[test]
    fn a_run_is_one_step_until_merging_is_stopped_or_the_level_is_saved() {
        let mut history = History::new(0);
        history.edit_merging(TYPING, "type", add_one);
        history.edit_merging(TYPING, "type", add_one);
        history.mark_saved();
        history.edit_merging(TYPING, "type", add_one);
        history.stop_merging();
        history.edit_merging(TYPING, "type", add_one);
        assert_eq!((*history.level(), history.step_count()), (4, 3));
        history.go_to(1);
        assert_eq!((*history.level(), history.is_modified()), (2, false));
    }

    #[test]
    fn edits_with_one_name_and_different_keys_stay_apart() {
        let mut history = History::new(0);
        for key in [MergeKey::new("dragging"), TYPING, TYPING.of_item(1), TYPING.of_item(2)] {
            history.edit_merging(key, "change", add_one);
        }
        assert_eq!(history.step_count(), 4);
    }

    #[test]
    fn edits_with_one_key_and_different_names_merge_under_the_last_name() {
        let mut history = History::new(0);
        history.edit_merging(TYPING.of_item(1), "first", add_one);
        history.edit_merging(TYPING.of_item(1), "second", add_one);
        assert_eq!((*history.level(), history.step_count()), (2, 1));
        assert_eq!(history.step_name(0).unwrap(), "second");
    }

    #[test]
    fn another_edit_at_the_saved_depth_is_modified() {
        let mut history = History::new(0);
        history.edit("add", add_one);
        history.mark_saved();
        history.undo();
        history.edit("add", |number| *number += 2);
        assert!(history.is_modified());
    }
}
