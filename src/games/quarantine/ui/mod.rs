//! Quarantine Mission's editor and game.

#[cfg(feature = "bench")]
pub mod bench;
mod cards;
mod editor;
mod game;
mod ground;
mod hud;
#[cfg(feature = "editor")]
pub(crate) mod settings;
#[cfg(test)]
mod tests;

use egui::{Color32, Context, Ui};

use super::rules::{Breed, Input, Level, Quarantine, Thing};
use crate::{
    engine::Game,
    profile::{Settings, records::Seat},
    ui::{
        arcade,
        cartridge::{Cartridge, Contest},
        context::AppContext,
        document::{GameUi, HasUi, Status, session::Session},
        input::{
            commands::{Command, Control, Spare},
            tool::Tool,
        },
        playtest::Pace,
        shapes::{self, Thumbnail},
        tools::{self, FurnishedEditor},
    },
};
use settings::QuarantineSettings;

#[derive(Default)]
pub(crate) struct QuarantineUi {
    editor: FurnishedEditor<Level>,
    game: game::Floor,
}

impl HasUi for Quarantine {
    type Ui = QuarantineUi;
}

impl GameUi for QuarantineUi {
    type Game = Quarantine;
    type Settings = QuarantineSettings;

    const PACE: Pace<Input> = Pace::Frames(Input::WAIT);
    const CARTRIDGE: &'static Cartridge = &Cartridge {
        id: Quarantine::ID,
        title: "Quarantine Mission",
        tagline: "An arts faculty in La Boca, a strange light, and the janitor's dog.",
        colour: Color32::from_rgb(0xA8, 0xDC, 0x6E),
        cover: "Ground floor",
        contest: Contest::Scores,
        goal: "Walk up to survivors to rescue them, put out the burning lights with an extinguisher, and go back to the janitor. Aiming is automatic. Step out of a red ring before it fills.",
        controls: |keymap| {
            let key = |player, control| keymap.hint(Command::Player(player, control));
            vec![
                (keymap.moves(0), "Walk"),
                (key(0, Control::Fire), "Fire"),
                (
                    keymap.hint(Command::Spare(Spare::TurnRight)),
                    "Use a door, a prop or the extinguisher",
                ),
                (keymap.hint(Command::Spare(Spare::Hold)), "Open the notebook"),
                (keymap.moves(1), "Player 2 walks"),
                (
                    format!("{}, {}", key(1, Control::Fire), key(1, Control::Wait)),
                    "Player 2 fires, and uses",
                ),
            ]
        },
        dials: &[],
        statistics: None,
    };

    fn new(_: &Level) -> Self {
        Self::default()
    }

    fn seats(_: &Level, app: &mut AppContext) -> Vec<Seat> {
        [app.own_seat()]
            .into_iter()
            .chain(app.settings.game::<QuarantineSettings>().mission.second.map(|_| Seat::guest()))
            .collect()
    }

    fn levels_reached(settings: &Settings) -> Vec<String> {
        let campaigns = &settings.game::<QuarantineSettings>().mission.campaigns;
        campaigns.iter().rev().map(|progress| progress.floor.clone()).collect()
    }

    fn preview(_: &Context, level: &Level) -> (Thumbnail, String) {
        // Who the boss is stays a secret until he is met.
        let mut shown = level.clone();
        level
            .layout
            .cells_with(|thing| *thing == Thing::Infected(Breed::Boss))
            .for_each(|cell| _ = shown.layout.put(cell, None));
        (
            shapes::thumbnail::<Quarantine>(&shown),
            format!("Rescue {} · menace {}", level.quota, level.menace),
        )
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Quarantine>, app: &mut AppContext) {
        if session.playtest.is_some() {
            self.game.show(ui, session, app);
        } else {
            self.game = game::Floor::default();
            self.editor.show(ui, session, app);
        }
    }

    fn offers(command: Command) -> bool {
        tools::offers(command)
            || command == Command::Tool(Tool::Place)
            || arcade::offers(command, 2)
    }

    fn can(&self, command: Command, session: &Session<Quarantine>, app: &AppContext) -> bool {
        session.playtest.is_none() && self.editor.takes(command)
            || arcade::can_with_second(
                command,
                session,
                app.settings.game::<QuarantineSettings>().mission.second.is_some(),
            )
    }

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Quarantine>,
        app: &mut AppContext,
    ) {
        match command {
            _ if session.playtest.is_none() && self.editor.takes(command) => self.editor.run(
                command,
                ctx,
                &mut session.history,
                &mut app.messages,
                &mut app.workspace.toolbox,
            ),
            Command::Spare(Spare::Hold) => self.game.card = Some(cards::Card::Notebook),
            _ => self.game.arcade.run(command, ctx, session, app),
        }
    }

    fn paste(&mut self, text: &str, session: &mut Session<Quarantine>, app: &mut AppContext) {
        self.editor.room.paste(
            text,
            &mut session.history,
            &mut app.messages,
            &mut app.workspace.toolbox,
        );
    }

    fn settle(&mut self, session: &mut Session<Quarantine>) {
        self.editor.settle(&mut session.history);
    }

    fn has_dialog(&self) -> bool {
        self.game.card.is_some() && !self.game.lobby.is_hidden || self.editor.room.has_dialog()
    }

    fn status(&self, session: &Session<Quarantine>, app: &AppContext) -> Status {
        self.editor.status(session, &app.commands.keymap, &app.workspace.toolbox, Self::CARTRIDGE)
    }
}
