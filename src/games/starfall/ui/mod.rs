//! Starfall's editor and game.

#[cfg(feature = "bench")]
pub mod bench;
mod command_list;
mod curve;
mod editor;
mod game;
mod inspector;
mod sky;
#[cfg(test)]
mod tests;
mod timeline;

use egui::{Color32, Context, Ui};

use super::rules::{Input, Level, Starfall};
use crate::{
    engine::{Game, wording::counted},
    profile::NoSettings,
    ui::{
        arcade,
        cartridge::{Cartridge, Contest},
        context::AppContext,
        document::{GameUi, HasUi, Status, session::Session},
        input::commands::{Command, Control, GameCommand},
        playtest::Pace,
        shapes::{self, Thumbnail},
    },
};
use command_list::StarfallCommand;

#[derive(Default)]
pub(crate) struct StarfallUi {
    editor: editor::Editor,
    game: game::Cockpit,
}

impl HasUi for Starfall {
    type Ui = StarfallUi;
}

impl GameUi for StarfallUi {
    type Game = Starfall;
    type Settings = NoSettings;

    const PACE: Pace<Input> = Pace::Frames(Input::WAIT);
    const CARTRIDGE: &'static Cartridge = &Cartridge {
        id: Starfall::ID,
        title: "Starfall",
        tagline: "They fly in, they form up, they dive. You have one small ship.",
        colour: Color32::from_rgb(0xFF, 0x8A, 0x6B),
        cover: "Hive",
        contest: Contest::Scores,
        goal: "Dodge or destroy all that falls. A diving enemy is worth double or more, and the higher your score the harder they come. Catch what a beaten wave leaves behind.",
        controls: |keymap| {
            vec![
                (keymap.moves(0), "Fly, or move the mouse"),
                (
                    keymap.hint(Command::Player(0, Control::Fire)),
                    "Hold to fire, or hold the mouse button",
                ),
                (keymap.hint(Command::StepBack), "Rewind"),
            ]
        },
        dials: &[],
        statistics: None,
    };

    fn new(_: &Level) -> Self {
        Self::default()
    }

    fn preview(_: &Context, level: &Level) -> (Thumbnail, String) {
        (
            shapes::thumbnail::<Starfall>(level),
            counted(level.waves.len(), "wave") + if level.is_endless { " · endless" } else { "" },
        )
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Starfall>, app: &mut AppContext) {
        if session.playtest.is_some() {
            self.game.show(ui, session, app);
        } else {
            self.game = game::Cockpit::default();
            self.editor.show(ui, session, app);
        }
    }

    fn commands() -> Vec<Command> {
        StarfallCommand::commands()
    }

    fn offers(command: Command) -> bool {
        editor::takes(command) || arcade::offers(command, 1)
    }

    fn can(&self, command: Command, session: &Session<Starfall>, _: &AppContext) -> bool {
        session.playtest.is_none() && editor::takes(command) || arcade::can(command, session)
    }

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Starfall>,
        app: &mut AppContext,
    ) {
        if session.playtest.is_none() && editor::takes(command) {
            self.editor.run(command, session, &mut app.messages);
        } else {
            self.game.arcade.run(command, ctx, session, app);
        }
    }

    fn settle(&mut self, session: &mut Session<Starfall>) {
        self.editor.settle(&mut session.history);
    }

    fn status(&self, session: &Session<Starfall>, app: &AppContext) -> Status {
        let figures = counted(session.history.level().waves.len(), "wave");
        if session.playtest.is_some() {
            return Status::of_playtest(Self::CARTRIDGE, &app.commands.keymap, figures);
        }
        let (mode, hints) = self.editor.hint();
        Status { mode, hints, figures }
    }
}
