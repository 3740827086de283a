//! Four in a Row's editor and game.

mod analysis;
mod art;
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
    storage::records::Seat,
    ui::{
        board::{self, BoardInput},
        cartridge::{Cartridge, Contest},
        document::{GameUi, HasUi, Status, session::Session},
        input::commands::{Command, Control},
        playtest::Pace,
        shapes::Thumbnail,
        shell::Shell,
    },
};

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
                (keymap.hint(Command::Hint), "With two players, show what each column is worth"),
                (keymap.hint(Command::StepBack), "Look back; to move there takes it back"),
            ]
        },
    };

    fn new(_: &Level) -> Self {
        Self::default()
    }

    fn seats(level: &Level, shell: &mut Shell) -> Vec<Seat> {
        (0..level.players)
            .map(|seat| seats::seat_of(shell.settings.four.sitters[seat], shell))
            .collect()
    }

    fn preview(_: &Context, level: &Level) -> (Thumbnail, String) {
        let caption = format!(
            "{} · {} · line of {}",
            level.board.size(),
            counted(level.players, "player"),
            level.line
        );
        (crate::ui::shapes::thumbnail::<Four>(level), caption)
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Four>, shell: &mut Shell) {
        // Whichever is not on show stops its search.
        if session.playtest.is_some() {
            self.editor.rest();
            self.game.show(ui, &mut self.input, session, shell);
        } else {
            self.game = game::Table::default();
            self.editor.show(ui, &mut self.input, session, shell);
        }
    }

    fn can(&self, command: Command, session: &Session<Four>, _: &Shell) -> bool {
        match command {
            Command::Hint => {
                session.playtest.as_ref().is_some_and(|playtest| playtest.state().players() == 2)
            }
            _ => board::can(command, session),
        }
    }

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Four>,
        shell: &mut Shell,
    ) {
        match command {
            Command::Hint => self.game.shows_values ^= true,
            Command::Cancel if session.playtest.is_none() => self.input.cursor = None,
            _ if self.input.take(command) => {}
            _ => {
                self.game.shows_values &= command != Command::Restart;
                session.run(command, ctx, shell);
            }
        }
    }

    fn settle(&mut self, session: &mut Session<Four>) {
        self.editor.stroke.end(&mut session.history);
    }

    fn status(&self, session: &Session<Four>, shell: &Shell) -> Status {
        let key = |command| shell.keymap.hint(command);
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
            key(Command::Hint),
            key(Command::StepBack),
            key(Command::Cancel)
        );
        Status { mode: "Playtest", hints, figures }
    }
}
