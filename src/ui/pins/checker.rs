//! Replaying a level's pinned games after each edit, and finding the edit that broke one.
//!
//! A pin holds while its game plays as it was recorded, and breaks at the first step that differs.

use std::{collections::HashMap, sync::Arc};

use egui::{Context, Ui};

use crate::{
    engine::{Break, History, Job, Pin, Problem, Undoable},
    language::Message,
    ui::{
        background::Background,
        style::{icons::Icon, theme::colours},
        widgets,
    },
};

/// A step of one of a level's pinned games.
#[derive(Clone, Copy)]
pub(crate) struct PinnedStep {
    /// The pin's index in the level.
    pub index: usize,
    /// The step of its game, where 0 is the start.
    pub step: usize,
}

/// What was found when a pinned game was last replayed.
enum LastCheck {
    /// It played as pinned, with this many edits in effect.
    Held { edits_applied: usize },
    /// It broke. `blame` is a sentence that names the edit, or `None` if an undo caused the break.
    Broke { blame: Option<Message> },
}

/// The checker of a level's pinned games.
pub(crate) struct PinChecker<L> {
    /// For each pin of a level, where its game first differs, if it does.
    breaks: Background<L, Vec<Option<Break>>>,
    /// The last check of each pin, by its moves.
    last_checks: HashMap<Arc<str>, LastCheck>,
}

impl<L> Default for PinChecker<L> {
    fn default() -> Self {
        Self { breaks: Background::default(), last_checks: HashMap::new() }
    }
}

/// In these methods, `pins` are those of the level that is given, or of the committed one.
impl<L: Undoable + Send + 'static> PinChecker<L> {
    /// Keeps replaying the pins of the committed level. `find_breaks` plays each of a level's pins.
    pub fn refresh<M>(
        &mut self,
        ctx: &Context,
        history: &History<L>,
        pins: &[Pin<M>],
        find_breaks: fn(&L, &Job) -> Vec<Option<Break>>,
    ) {
        if pins.is_empty() {
            self.last_checks.clear();
            return;
        }
        let level = history.committed();
        self.breaks.request(ctx, level, move |level, job| Some(find_breaks(level, job)));
        let Some(breaks) = self.breaks.answer(level) else { return };
        for (pin, broken) in pins.iter().zip(breaks) {
            let check = match (broken, self.last_checks.get(&pin.moves)) {
                (None, _) => LastCheck::Held { edits_applied: history.applied_steps() },
                (Some(_), Some(&LastCheck::Held { edits_applied })) => {
                    LastCheck::Broke { blame: blame(history, edits_applied) }
                }
                (Some(_), _) => continue,
            };
            self.last_checks.insert(Arc::clone(&pin.moves), check);
        }
    }

    /// Returns where each pin breaks, if it does, or `None` until the level has been checked.
    pub(super) fn breaks(&self, level: &L) -> Option<&[Option<Break>]> {
        self.breaks.answer(level).map(Vec::as_slice)
    }

    /// Says that the pinned games still play. A broken one is listed as a problem instead.
    pub fn show_summary<M>(&self, ui: &mut Ui, level: &L, pins: &[Pin<M>]) {
        if pins.is_empty() {
            return;
        }
        let text = tr!("editing-pins-hold", count = pins.len());
        let Some(breaks) = self.breaks(level) else {
            widgets::icon_message(
                ui,
                Icon::Clock,
                colours(ui).muted,
                tr!("editing-replaying-pins"),
            );
            return;
        };
        if breaks.iter().all(Option::is_none) {
            widgets::icon_message(ui, Icon::Tick, colours(ui).success, &text);
        }
    }

    /// Returns a problem for each pin that is known to be broken.
    pub fn problems<M>(&self, level: &L, pins: &[Pin<M>]) -> Vec<Problem> {
        let breaks = self.breaks(level).unwrap_or_default();
        let mut problems = Vec::new();
        for (index, (pin, broken)) in pins.iter().zip(breaks).enumerate() {
            let Some(broken) = broken else { continue };
            let mut problem = pin.problem(index, broken);
            if let Some(LastCheck::Broke { blame: Some(blame) }) = self.last_checks.get(&pin.moves)
            {
                problem.message = Message::joined([problem.message, blame.clone()], ". ");
            }
            problems.push(problem);
        }
        problems
    }
}

/// Returns a sentence that names the first edit since a pin last held, or `None` if an undo broke
/// it. `held_at` is the number of edits that were in effect when it held.
///
/// There are several such edits if they came faster than the pin was checked.
fn blame<L: Undoable>(history: &History<L>, held_at: usize) -> Option<Message> {
    if held_at > history.applied_steps() {
        return None;
    }
    let last = history.applied_steps().checked_sub(1)?;
    let suspect = held_at.min(last);
    let name = history.step_name(suspect)?;
    Some(message!("editing-pin-blame", number = suspect + 1, name, is_certain = suspect == last))
}
