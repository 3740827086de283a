//! The cards, or dialogs, that stop the game to tell the dog's story.

use egui::{Key, Ui};

use super::info::{ACCENT, GAME_INFO};
use crate::{
    games::contagion::{
        art,
        rules::{Dog, Form, Level, State},
    },
    grid::Cell,
    language::level_words,
    ui::{
        arcade::story,
        retro::{self, Item, Menu},
    },
};

/// The width of a card, in points.
const CARD_WIDTH: f32 = 580.0;
/// The cells that the dog's portrait spans, for each cell of her radius.
const PORTRAIT_SPAN: f32 = 2.8;
/// The same for her last form, which has wings.
const WINGED_PORTRAIT_SPAN: f32 = 3.8;

/// A card, which tells one line of the story. Lines are counted from 0.
#[derive(Clone, Copy)]
pub(super) enum Card {
    /// A line that is told before play.
    Briefing { line: usize },
    /// A line that is told after a win.
    Debriefing { line: usize },
}

impl Card {
    /// Returns its words, or `None` if the story has ended before it.
    fn text(self, level: &Level) -> Option<&str> {
        match self {
            Self::Briefing { line } => story::card(&level.briefing, line),
            Self::Debriefing { line } => story::card(&level.debriefing, line),
        }
    }

    fn next(self) -> Self {
        match self {
            Self::Briefing { line } => Self::Briefing { line: line + 1 },
            Self::Debriefing { line } => Self::Debriefing { line: line + 1 },
        }
    }
}

/// The card that is open, if any, and the state of its menu.
#[derive(Default)]
pub(super) struct Cards {
    pub current: Option<Card>,
    menu: Menu,
}

impl Cards {
    /// Shows the open card beside the dog's portrait. Escape skips the rest of the story.
    pub fn show(&mut self, ui: &Ui, state: &State) {
        let Some(card) = self.current else { return };
        let Some(text) = card.text(&state.level) else {
            self.current = None;
            return;
        };
        let form = state.dog.form;
        // She is drawn at her present size, standing still.
        let portrait = art::draw_dog(&Dog { form, ..Dog::new(Cell::default().centre()) }, 0.0);
        let span = if form == Form::Colossus { WINGED_PORTRAIT_SPAN } else { PORTRAIT_SPAN };
        retro::popup(ui, form.name().text(), CARD_WIDTH, GAME_INFO.skin, |ui| {
            story::speech(ui, &portrait, span * form.radius(), level_words(text));
            if self.menu.show(ui, ACCENT, vec![Item::new(tr!("contagion-go-on"), ())]).is_some() {
                self.current = Some(card.next());
                ui.request_repaint();
            }
            if retro::take_presses(ui, Key::Escape) > 0 {
                self.current = None;
            }
        });
    }
}
