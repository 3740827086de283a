//! The list of a level's pinned games, and the edits that add, rename and remove them.
//!
//! A pin *breaks* at the first step at which an edit makes its game play differently.

use egui::{Margin, TextEdit, Ui};

use super::{PinChecker, PinnedStep};
use crate::{
    engine::{History, Pin, Undoable, history::MergeKey},
    language::Message,
    ui::{
        context::Messages,
        style::{
            icons::Icon,
            theme::{ROW, colours},
        },
        widgets,
    },
};

/// Warns that a game of some steps is too long to pin, and returns whether it is.
pub(crate) fn refuse_long_game(steps: usize, messages: &mut Messages) -> bool {
    let limit = <Pin>::MAX_STEPS;
    if steps > limit {
        messages.warn(message!("editing-pin-too-long", limit));
    }
    steps > limit
}

/// The way to read and replace a level's pins, with the edits that are made through it.
pub(crate) struct PinEditor<L, M> {
    pub get: fn(&L) -> &[Pin<M>],
    pub set: fn(&mut L, Vec<Pin<M>>),
}

impl<L: Undoable + Send + 'static, M: Clone + PartialEq> PinEditor<L, M> {
    /// Adds a pin as one undo step, unless the level has the same game pinned.
    pub fn add(&self, pin: Pin<M>, history: &mut History<L>, messages: &mut Messages) {
        let is_same =
            |other: &Pin<M>| other.moves == pin.moves && other.milestones == pin.milestones;
        if (self.get)(history.level()).iter().any(is_same) {
            messages.inform(message!("editing-pinned-already"));
            return;
        }
        let name = Message::from_stored(&pin.name);
        messages.inform(message!("editing-pinned", name));
        history
            .edit(message!("editing-pin-step"), |level| self.change(level, |pins| pins.push(pin)));
    }

    /// Lists the pinned games. If one is to be watched, returns its start or the step where it
    /// breaks.
    pub fn show_list(
        &self,
        ui: &mut Ui,
        checker: &PinChecker<L>,
        history: &mut History<L>,
    ) -> Option<PinnedStep> {
        let colours = colours(ui);
        let level = history.committed().clone();
        if (self.get)(&level).is_empty() {
            ui.weak(tr!("editing-pins-help"));
        }
        let breaks = checker.breaks(&level).unwrap_or_default();
        let mut watched = None;
        for (index, pin) in (self.get)(&level).iter().enumerate() {
            let (icon, colour, step) = match breaks.get(index) {
                None => (Icon::Clock, colours.muted, 0),
                Some(None) => (Icon::Tick, colours.success, 0),
                Some(Some(broken)) => (Icon::Alert, colours.warning, broken.step),
            };
            ui.horizontal(|ui| {
                widgets::icon(ui, icon, colour);
                if widgets::at_right(ui, |ui| self.show_controls(ui, index, &pin.name, history)) {
                    watched = Some(PinnedStep { index, step });
                }
            });
        }
        watched
    }

    /// Shows a pin's buttons and name, from right to left, and returns whether Watch was clicked.
    fn show_controls(
        &self,
        ui: &mut Ui,
        index: usize,
        name: &str,
        history: &mut History<L>,
    ) -> bool {
        let shown = Message::from_stored(name).text();
        ui.spacing_mut().item_spacing.x = 2.0;
        let mut button = |icon, tooltip: &str, label: String| {
            // `None` says that the button has no selected state.
            let button = widgets::icon_button(ui, icon, &label, ROW, None);
            button.on_hover_text(tooltip).clicked()
        };
        let unpin_clicked =
            button(Icon::Trash, tr!("editing-unpin"), tr!("editing-unpin-named", name = &shown));
        let watch_clicked = button(
            Icon::Play,
            tr!("editing-watch-pin"),
            tr!("editing-watch-pin-named", name = &shown),
        );
        let id = ui.make_persistent_id(("typed pin", index));
        let (_, edited) = widgets::translated_field(ui, id, name, shown, |ui, text| {
            let field = TextEdit::singleline(text).desired_width(f32::INFINITY);
            ui.add(field.margin(Margin::symmetric(8, 4))).accessible_name(tr!("editing-pin-name"))
        });
        if let Some(name) = edited {
            let key = MergeKey::new("rename-pinned-game").of_item(index);
            history.edit_merging(key, message!("editing-rename-pin"), |level| {
                self.change(level, |pins| pins[index].name = name);
            });
        } else if unpin_clicked {
            history.edit(message!("editing-unpin-step"), |level| {
                self.change(level, |pins| _ = pins.remove(index));
            });
        }
        watch_clicked
    }

    /// Replaces a level's shared list of pins with an edited copy.
    fn change(&self, level: &mut L, edit: impl FnOnce(&mut Vec<Pin<M>>)) {
        let mut pins = (self.get)(level).to_vec();
        edit(&mut pins);
        (self.set)(level, pins);
    }
}
