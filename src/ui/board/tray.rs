//! The tray that takes the place of a board game's side panel on a small or touched screen.
//!
//! It is a panel below or beside the board, with a scrolling *body* and a *foot* of buttons.

use egui::{Button, Ui, vec2};

use crate::{
    engine::{Game, wording::excerpt},
    formats::LevelInfo,
    language::level_words,
    ui::{
        context::CommandSender, form_factor::FormFactor, handheld::Tray, input::commands::Command,
        playtest::Playtest, widgets::ButtonGrid,
    },
};

/// The share of the screen's width, or of its height, that the tray takes.
const SHARE: f32 = 0.36;
/// The least width of the tray beside the board, in points.
const MIN_WIDTH: f32 = 212.0;
/// Its greatest width, and its greatest height below the board, in points.
const MAX_SIDE: f32 = 340.0;
/// The most characters of a level's notes that are shown.
const NOTES_LENGTH: usize = 1000;

/// A button at the tray's foot.
pub(crate) struct TrayButton {
    pub label: &'static str,
    pub command: Command,
    /// How many times a press runs the command. The button is disabled if this is 0.
    pub runs: usize,
}

impl TrayButton {
    /// Returns a button that runs a command once, if it `is_enabled`.
    pub fn new(label: &'static str, command: impl Into<Command>, is_enabled: bool) -> Self {
        Self { label, command: command.into(), runs: is_enabled.into() }
    }
}

/// Shows the tray with `buttons` at its foot, or once the game is over with only the button
/// that brings back its end card. The caller fills the body of the tray that is returned.
pub(crate) fn show_tray<G: Game>(
    ui: &mut Ui,
    playtest: &Playtest<G>,
    buttons: &[TrayButton],
    commands: &mut CommandSender,
) -> Tray {
    let size =
        (ui.content_rect().size() * SHARE).clamp(vec2(MIN_WIDTH, 0.0), vec2(MAX_SIDE, MAX_SIDE));
    let way_back = [TrayButton::new(tr!("board-show-result"), Command::EndCard, true)];
    let buttons = match (G::is_over(playtest.state()), playtest.is_end_card_aside) {
        (false, _) => buttons,
        (true, true) => &way_back,
        (true, false) => &[],
    };
    let form = FormFactor::of(ui);
    let grid = |width| ButtonGrid::new(form, buttons.len(), width);
    let mut tray = Tray::show(ui, size, |width| grid(width).height());
    let responses = grid(tray.foot.available_width()).show(&mut tray.foot, |ui, index| {
        let TrayButton { label, runs, .. } = buttons[index];
        ui.add_enabled(runs > 0, Button::new(label))
    });
    for (button, _) in buttons.iter().zip(responses).filter(|(_, response)| response.clicked()) {
        for _ in 0..button.runs {
            commands.send(button.command);
        }
    }
    tray
}

/// Shows the notes of the level in play, if it has any.
pub(crate) fn show_notes<G: LevelInfo>(ui: &mut Ui, playtest: &Playtest<G>) {
    let notes = G::level_notes(playtest.timeline().level());
    if !notes.is_empty() {
        ui.label(excerpt(level_words(notes), NOTES_LENGTH));
    }
}
