//! Canine Contagion's editor and game.

#[cfg(feature = "bench")]
pub mod bench;
mod editor;
mod game;
mod hud;
#[cfg(test)]
mod tests;

use egui::{Color32, Context, Ui};

use super::rules::{Contagion, Input, Level, Thing};
use crate::{
    engine::{Game, wording::counted},
    profile::NoSettings,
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

const BITE: Command = Command::Player(0, Control::Fire);
const POUNCE: Command = Command::Spare(Spare::TurnRight);
const HOWL: Command = Command::Spare(Spare::TurnLeft);

#[derive(Default)]
pub(crate) struct ContagionUi {
    editor: FurnishedEditor<Level>,
    game: game::Rampage,
}

impl HasUi for Contagion {
    type Ui = ContagionUi;
}

impl GameUi for ContagionUi {
    type Game = Contagion;
    type Settings = NoSettings;

    const PACE: Pace<Input> = Pace::Frames(Input::WAIT);
    const CARTRIDGE: &'static Cartridge = &Cartridge {
        id: Contagion::ID,
        title: "Canine Contagion",
        tagline: "The dog was the source, and you are the dog.",
        colour: Color32::from_rgb(0xE8, 0x7C, 0xFF),
        cover: "La Boca",
        contest: Contest::Scores,
        goal: "Eat to grow and to keep your energy up. People are worth most, then small vehicles, then signs. Step out of the red marks. Reach the fifth form to win.",
        controls: |keymap| {
            vec![
                (keymap.moves(0), "Run"),
                (keymap.hint(BITE), "Bite, for as long as it is held"),
                (keymap.hint(POUNCE), "Pounce, from the second form"),
                (keymap.hint(HOWL), "Howl, from the third"),
            ]
        },
        dials: &[],
        statistics: None,
    };

    fn new(_: &Level) -> Self {
        Self::default()
    }

    fn preview(_: &Context, level: &Level) -> (Thumbnail, String) {
        let food = level.layout.cells_with(|thing| matches!(thing, Thing::Food(_))).count();
        (
            shapes::thumbnail::<Contagion>(level),
            format!("{} · {} to eat", level.layout.room.size(), counted(food, "thing")),
        )
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Contagion>, app: &mut AppContext) {
        if session.playtest.is_some() {
            self.game.show(ui, session, app);
        } else {
            self.game = game::Rampage::default();
            self.editor.show(ui, session, app);
        }
    }

    fn offers(command: Command) -> bool {
        tools::offers(command)
            || command == Command::Tool(Tool::Place)
            || arcade::offers(command, 1)
    }

    fn can(&self, command: Command, session: &Session<Contagion>, _: &AppContext) -> bool {
        session.playtest.is_none() && self.editor.takes(command) || arcade::can(command, session)
    }

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Contagion>,
        app: &mut AppContext,
    ) {
        if session.playtest.is_none() && self.editor.takes(command) {
            self.editor.run(
                command,
                ctx,
                &mut session.history,
                &mut app.messages,
                &mut app.workspace.toolbox,
            );
        } else {
            self.game.arcade.run(command, ctx, session, app);
        }
    }

    fn paste(&mut self, text: &str, session: &mut Session<Contagion>, app: &mut AppContext) {
        self.editor.room.paste(
            text,
            &mut session.history,
            &mut app.messages,
            &mut app.workspace.toolbox,
        );
    }

    fn settle(&mut self, session: &mut Session<Contagion>) {
        self.editor.settle(&mut session.history);
    }

    fn has_dialog(&self) -> bool {
        self.game.card.is_some() || self.editor.room.has_dialog()
    }

    fn status(&self, session: &Session<Contagion>, app: &AppContext) -> Status {
        self.editor.status(session, &app.commands.keymap, &app.workspace.toolbox, Self::CARTRIDGE)
    }
}
