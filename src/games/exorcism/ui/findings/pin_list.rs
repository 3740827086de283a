//! Exorcism's pinned games in the editor: pinning one, checking them, and their list.

use std::cell::LazyCell;

use egui::{Button, Ui};

use crate::{
    engine::{Break, History, Job},
    games::exorcism::rules::{Input, Level, Milestones, Pin, State},
    ui::{
        context::{CommandSender, Messages},
        input::commands::Command,
        pins::{PinChecker, PinEditor, PinnedStep, refuse_long_game},
        widgets,
    },
};

/// The way to a level's pins.
const PINS: PinEditor<Level, Milestones> =
    PinEditor { get: |level| &level.pins, set: |level, pins| level.pins = pins.into() };

/// Pins a game, whose inputs must be legal from the level's start.
pub(crate) fn add_pin(inputs: &[Input], history: &mut History<Level>, messages: &mut Messages) {
    let Ok(start) = State::new(history.level()) else { return };
    if refuse_long_game(inputs.len(), messages) {
        return;
    }
    let mut pin = Pin::new(String::new(), &start, inputs);
    let (rounds, steps) = (pin.milestones.wins.len(), inputs.len());
    pin.name = message!("exorcism-stored-pin-name", rounds, steps).english();
    PINS.add(pin, history, messages);
}

/// Replays each of a level's pins. None of them breaks in a level that cannot be played.
pub(crate) fn find_breaks(level: &Level, _: &Job) -> Vec<Option<Break>> {
    // Starting a game in a large room takes megabytes, so it is done only if there is a pin.
    let start = LazyCell::new(|| State::new(level).ok());
    level.pins.iter().map(|pin| pin.first_break(start.as_ref()?)).collect()
}

/// Lists the pinned games. If one is to be watched, returns its start or the step where it breaks.
///
/// `can_pin` enables the button that pins the best route.
pub(crate) fn show_pin_list(
    ui: &mut Ui,
    checker: &PinChecker<Level>,
    history: &mut History<Level>,
    can_pin: bool,
    commands: &mut CommandSender,
) -> Option<PinnedStep> {
    widgets::section(ui, tr!("exorcism-findings-pins"), |ui| {
        commands.bind(
            ui.add_enabled(can_pin, Button::new(tr!("exorcism-findings-pin-best"))),
            Command::Pin,
        );
    });
    PINS.show_list(ui, checker, history)
}
