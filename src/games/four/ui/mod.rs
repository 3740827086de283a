//! Four in a Row's editor and game.

mod analysis;
mod art;
#[cfg(feature = "bench")]
pub mod bench;
mod command_list;
mod editor;
mod game;
mod seats;
#[cfg(feature = "editor")]
pub(crate) mod settings;
#[cfg(test)]
mod tests;

use egui::{Color32, Context, Ui};

use super::rules::{Column, Four, Level};
use crate::{
    engine::{Game, wording::counted},
    profile::records::Seat,
    ui::{
        board::{self, BoardInput},
        cartridge::{Cartridge, Contest},
        context::AppContext,
        document::{GameUi, HasUi, Status, session::Session},
        input::commands::{Command, Control, GameCommand},
        playtest::Pace,
        shapes::Thumbnail,
    },
};
use command_list::FourCommand;
use settings::FourSettings;

#[derive(Default)]
pub(crate) struct FourUi {
    input: BoardInput,
    editor: editor::Editor,
    game: game::Table,
}

impl HasUi for Four {
    type Ui = FourUi;
}

impl GameUi for FourUi {
    type Game = Four;
    type Settings = FourSettings;

    const PACE: Pace<Column> = Pace::Turns;
    const CARTRIDGE: &'static Cartridge = &Cartridge {
        id: Four::ID,
        title: "Four in a Row",
        tagline: "Drop, block, line up. For two or three, people or bots.",
        colour: Color32::from_rgb(0x6F, 0xA8, 0xFF),
        cover: "One way to win",
        dials: &[],
        statistics: None,
        contest: Contest::Wins,
        goal: "Take turns to drop a disc down a column. The first to make a line across, upright or aslant wins. Beside the board, choose who sits in each seat: a person or a bot.",
        controls: |keymap| {
            vec![
                ("Click, 1–9".into(), "Drop a disc in that column"),
                (
                    format!(
                        "{} {}",
                        keymap.moves(0),
                        keymap.hint(Command::Player(0, Control::Fire))
                    ),
                    "Aim, then drop",
                ),
                (
                    keymap.hint(FourCommand::Hint),
                    "With two players, show what each column is worth",
                ),
                (keymap.hint(Command::StepBack), "Look back; to move there takes it back"),
            ]
        },
    };

    fn new(_: &Level) -> Self {
        Self::default()
    }

    fn seats(level: &Level, app: &mut AppContext) -> Vec<Seat> {
        (0..level.players)
            .map(|seat| {
                seats::seat_of(
                    app.settings.game::<FourSettings>().four.sitters[seat],
                    &mut *app.records,
                    &app.settings,
                )
            })
            .collect()
    }

    fn preview(_: &Context, level: &Level) -> (Thumbnail, String) {
        let caption = format!(
            "{} · {} · line of {}",
            level.board.size(),
            counted(level.players, "player"),
            level.line_length
        );
        (crate::ui::shapes::thumbnail::<Four>(level), caption)
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Four>, app: &mut AppContext) {
        // Whichever is not on show stops its search.
        if session.playtest.is_some() {
            self.editor.rest();
            self.game.show(ui, &mut self.input, session, app);
        } else {
            self.game = game::Table::default();
            self.editor.show(ui, &mut self.input, session, app);
        }
    }

    fn commands() -> Vec<Command> {
        FourCommand::commands()
    }

    fn offers(command: Command) -> bool {
        board::offers(command)
    }

    fn can(&self, command: Command, session: &Session<Four>, _: &AppContext) -> bool {
        match FourCommand::of(command) {
            Some(FourCommand::Hint) => {
                session.playtest.as_ref().is_some_and(|playtest| playtest.state().players() == 2)
            }
            None => board::can(command, session),
        }
    }

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Four>,
        app: &mut AppContext,
    ) {
        match command {
            _ if command == FourCommand::Hint.into() => self.game.shows_values ^= true,
            Command::Cancel if session.playtest.is_none() => self.input.cursor = None,
            _ if self.input.take(command) => {}
            _ => {
                self.game.shows_values &= command != Command::Restart;
                session.run(command, ctx, app);
            }
        }
    }

    fn settle(&mut self, session: &mut Session<Four>) {
        self.editor.stroke.end(&mut session.history);
    }

    fn status(&self, session: &Session<Four>, app: &AppContext) -> Status {
        let key = |command| app.commands.keymap.hint(command);
        let figures = session.history.level().board.size().to_string();
        if session.playtest.is_none() {
            return Status {
                mode: "Board",
                hints: format!("{} · right-click clears", self.editor.hint()),
                figures,
            };
        }
        let hints = format!(
            "Click a column or type its number · {} shows values · {} looks back · {} to edit",
            key(FourCommand::Hint.into()),
            key(Command::StepBack),
            key(Command::Cancel)
        );
        Status { mode: "Playtest", hints, figures }
    }
}
