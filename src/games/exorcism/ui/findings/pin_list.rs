//! The list of a level's pinned games, and the edits that add, rename and remove them.
//!
//! A pin *breaks* at the first step at which an edit makes its game play differently.

use egui::{Button, Margin, TextEdit, Ui};

use super::pins::{PinChecker, PinnedStep};
use crate::{
    engine::{
        History,
        history::MergeKey,
        wording::{group_digits, pluralise},
    },
    games::exorcism::{
        rules::{Input, Level, Pin, State},
        ui::command_list::ExorcismCommand,
    },
    ui::{
        context::{CommandSender, Messages},
        style::{icons::Icon, theme::colours},
        widgets,
    },
};

/// Pins a game, whose inputs must be legal from the level's start.
pub(crate) fn add_pin(inputs: &[Input], history: &mut History<Level>, messages: &mut Messages) {
    let Ok(start) = State::new(history.level()) else { return };
    if inputs.len() > Pin::MAX_STEPS {
        messages
            .warn(format!("A pinned game is limited to {} steps", group_digits(Pin::MAX_STEPS)));
        return;
    }
    let mut pin = Pin::new(String::new(), &start, inputs);
    let is_same_game = |other: &Pin| other.moves == pin.moves && other.milestones == pin.milestones;
    if history.level().pins.iter().any(is_same_game) {
        messages.inform("This game is pinned already");
        return;
    }
    let rounds = pluralise(pin.milestones.wins.len(), "round");
    pin.name = format!("{rounds} in {}", pluralise(inputs.len(), "step"));
    messages
        .inform(format!("Pinned “{}”. An edit that changes this game is now flagged", pin.name));
    history.edit("Pin a game", |level| edit_pins(level, |pins| pins.push(pin)));
}

/// Lists the pinned games. If one is to be watched, returns its start or the step where it breaks.
///
/// `can_pin` enables the button that pins the best route.
pub(crate) fn show_pin_list(
    ui: &mut Ui,
    checker: &PinChecker,
    history: &mut History<Level>,
    can_pin: bool,
    commands: &mut CommandSender,
) -> Option<PinnedStep> {
    widgets::section(ui, "Pinned games", |ui| {
        let button = ui.add_enabled(can_pin, Button::new("Pin the best route"));
        commands.bind(button, ExorcismCommand::Pin);
    });
    let colours = colours(ui);
    let level = history.committed().clone();
    if level.pins.is_empty() {
        ui.weak("Pin a playtest, and any edit that changes how it plays is flagged.");
    }
    let breaks = checker.breaks(&level).unwrap_or_default();
    let mut watched = None;
    for (index, pin) in level.pins.iter().enumerate() {
        let (icon, colour, step) = match breaks.get(index) {
            None => (Icon::Clock, colours.muted, 0),
            Some(None) => (Icon::Tick, colours.success, 0),
            Some(Some(broken)) => (Icon::Alert, colours.warning, broken.step),
        };
        ui.horizontal(|ui| {
            widgets::icon(ui, icon, colour);
            if widgets::at_right(ui, |ui| show_pin_controls(ui, index, pin, history)) {
                watched = Some(PinnedStep { index, step });
            }
        });
    }
    watched
}

/// Shows a pin's buttons and name, from right to left, and returns whether Watch was clicked.
fn show_pin_controls(ui: &mut Ui, index: usize, pin: &Pin, history: &mut History<Level>) -> bool {
    ui.spacing_mut().item_spacing.x = 2.0;
    let mut button = |icon, verb: &str| {
        let name = format!("{verb} {}", pin.name);
        // The button is 24 points square, and has no selected state.
        widgets::icon_button(ui, icon, &name, 24.0, None).on_hover_text(verb).clicked()
    };
    let unpin_clicked = button(Icon::Trash, "Unpin");
    let watch_clicked = button(Icon::Play, "Watch");
    let mut name = pin.name.clone();
    let field = TextEdit::singleline(&mut name)
        .desired_width(f32::INFINITY)
        .margin(Margin::symmetric(8, 4));
    if ui.add(field).accessible_name("Name of the pinned game").changed() {
        let key = MergeKey::new("rename-pinned-game");
        history.edit_merging(key, "Rename a pinned game", |level| {
            edit_pins(level, |pins| pins[index].name = name);
        });
    } else if unpin_clicked {
        history.edit("Unpin a game", |level| {
            edit_pins(level, |pins| {
                pins.remove(index);
            });
        });
    }
    watch_clicked
}

/// Replaces a level's shared list of pins with an edited copy.
fn edit_pins(level: &mut Level, edit: impl FnOnce(&mut Vec<Pin>)) {
    let mut pins = level.pins.to_vec();
    edit(&mut pins);
    level.pins = pins.into();
}
