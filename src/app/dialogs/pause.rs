//! The pause menu, and the card that says how a game is played.

use egui::{Context, Key};

use super::Outcome;
use crate::{
    profile::Settings,
    ui::{
        cartridge::{Cartridge, Dial, dial_menu},
        input::{commands::Command, keymap::Keymap},
        retro::{self, Item, Menu},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Face {
    Menu,
    /// It goes back to the menu.
    Card,
    CardAlone,
}

enum Choice {
    Close,
    Turn(Face),
    Run(Command),
}

static SOUND: Dial = Dial {
    name: "Sound",
    value: |settings| if settings.muted { "off" } else { "on" }.into(),
    turn: |settings, _| settings.muted ^= true,
};

pub(crate) struct Pause {
    game: &'static Cartridge,
    face: Face,
    menu: Menu,
}

impl Pause {
    pub fn new(game: &'static Cartridge) -> Self {
        Self { game, face: Face::Menu, menu: Menu::default() }
    }

    pub fn how_to_play(game: &'static Cartridge) -> Self {
        Self { face: Face::CardAlone, ..Self::new(game) }
    }

    pub fn show(
        &mut self,
        ctx: &Context,
        keymap: &Keymap,
        settings: &mut Settings,
    ) -> Option<Outcome> {
        let (game, back) = (self.game, || {
            if self.face == Face::Card { Choice::Turn(Face::Menu) } else { Choice::Close }
        });
        let (title, width) =
            if self.face == Face::Menu { ("Paused", 340.0) } else { (game.title, 560.0) };
        let chosen = retro::popup(ctx, title, width, game.colour, |ui| {
            let chosen = if self.face == Face::Menu {
                let mut items = vec![
                    Item::new("Resume", Choice::Close),
                    Item::new("Restart", Choice::Run(Command::Restart)),
                    Item::new("How to play", Choice::Turn(Face::Card)),
                    Item::new("Records", Choice::Run(Command::Records)),
                    Item::new("Edit this level", Choice::Run(Command::Playtest)),
                    Item::new("Games console", Choice::Run(Command::Console)),
                ];
                items.extend(
                    game.statistics
                        .map(|_| Item::new("Statistics", Choice::Run(Command::Statistics))),
                );
                let dials: Vec<&Dial> =
                    game.dials.iter().chain(cfg!(feature = "sound").then_some(&SOUND)).collect();
                dial_menu(ui, &mut self.menu, game.colour, settings, items, &dials)
            } else {
                crate::ui::cartridge::how_to_play(ui, game, keymap);
                ui.add_space(6.0);
                Menu::default().show(ui, game.colour, vec![Item::new("Back", back())])
            };
            chosen.or((retro::pressed(ui, Key::Escape) > 0).then(back))
        });
        match chosen? {
            Choice::Close => return Some(Outcome::Closed),
            Choice::Run(command) => return Some(Outcome::Run(command)),
            Choice::Turn(face) => self.face = face,
        }
        ctx.request_repaint();
        None
    }
}
