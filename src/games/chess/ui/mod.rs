//! Chess's presentation: its editor and its game. The rules and the storage lie below, and know nothing of it.

mod editor;
mod game;
mod panel;
mod question;
#[cfg(test)]
mod tests;
mod view;

use egui::{Color32, Context, Ui};

use super::rules::{Chess, Color, Input, Level, side_name};
use crate::{
    engine::Game,
    storage::records::{GameRow, Seat},
    ui::{
        board,
        cartridge::{Cartridge, Contest, Dial},
        document::{GameUi, HasUi, Status, session::Session},
        input::commands::{Command, Control},
        playtest::Pace,
        shapes::{self, Thumbnail},
        shell::Shell,
    },
};

#[derive(Default)]
pub(crate) struct ChessUi {
    view: view::BoardView,
    editor: editor::Editor,
    game: game::Table,
}

/// The PGN tag of each side, which is also what it is called.
const SIDES: [&str; 2] = ["White", "Black"];

impl HasUi for Chess {
    type Ui = ChessUi;
}

impl GameUi for ChessUi {
    type Game = Chess;

    const PACE: Pace<Input> = Pace::Turns;
    const CARTRIDGE: &'static Cartridge = &Cartridge {
        id: Chess::ID,
        title: "Chess",
        tagline: "Sign in, make your move, and come back to it any day.",
        colour: Color32::from_rgb(0xE8, 0xC0, 0x7D),
        cover: "Standard",
        dials: &[Dial {
            name: "Letters",
            value: |settings| settings.chess_letters.name().into(),
            turn: |settings, _| settings.chess_letters = settings.chess_letters.other(),
        }],
        statistics: None,
        contest: Contest::Matches(SIDES),
        goal: "Checkmate the other king. To castle, move your king two squares or on to its rook. Each move between registered players is stored at once.",
        controls: |keymap| {
            vec![
                ("Drag, click".into(), "Move a piece"),
                ("Nf3 Enter".into(), "Type the piece's letter and its square"),
                (
                    format!(
                        "{} {}",
                        keymap.moves(0),
                        keymap.hint(Command::Player(0, Control::Fire))
                    ),
                    "Pick a piece, then its square",
                ),
                (keymap.hint(Command::StepBack), "Look back; to move there takes it back"),
                (keymap.hint(Command::FlipBoard), "Turn the board round"),
            ]
        },
    };

    fn new(_: &Level) -> Self {
        Self::default()
    }

    fn seats(_: &Level, _: &mut Shell) -> Vec<Seat> {
        vec![Seat::guest(); 2]
    }

    fn label(level: &mut Level, game: &GameRow) {
        let names =
            SIDES.into_iter().zip(&game.seats).map(|(side, seat)| (side, seat.name.clone()));
        let date = game.played.split(' ').next().unwrap_or_default().replace('-', ".");
        let own: Vec<_> = names
            .chain([("Date", date), ("Round", game.ticket.number.to_string())])
            .map(|(tag, value)| (tag.to_owned(), value))
            .collect();
        let others = level.tags.iter().filter(|(tag, _)| own.iter().all(|(known, _)| known != tag));
        level.tags = own.iter().chain(others).cloned().collect();
    }

    fn preview(_: &Context, level: &Level) -> (Thumbnail, String) {
        let (pieces, turn) =
            (level.position.pieces().count(), side_name(level.position.0.side_to_move));
        (shapes::thumbnail::<Chess>(level), format!("{pieces} pieces · {turn} to move"))
    }

    fn show(&mut self, ui: &mut Ui, session: &mut Session<Chess>, shell: &mut Shell) {
        if session.playtest.is_some() {
            self.game.show(ui, &mut self.view, session, shell);
        } else {
            self.game = game::Table::default();
            self.editor.show(ui, &mut self.view, session, shell);
        }
    }

    fn can(&self, command: Command, session: &Session<Chess>, _: &Shell) -> bool {
        match command {
            Command::FlipBoard | Command::Copy => true,
            Command::Paste => session.playtest.is_none(),
            Command::Resign | Command::OfferDraw => {
                session.playtest.as_ref().is_some_and(|playtest| {
                    !Chess::is_over(playtest.state()) && !playtest.recording.is_of_the_past()
                })
            }
            _ => board::can(command, session),
        }
    }

    fn run(
        &mut self,
        command: Command,
        ctx: &Context,
        session: &mut Session<Chess>,
        shell: &mut Shell,
    ) {
        match command {
            Command::FlipBoard => self.view.is_turned ^= true,
            Command::Copy => {
                let played = session.playtest.as_ref().map(|playtest| playtest.state().position());
                ctx.copy_text(
                    played.as_ref().unwrap_or(&session.history.level().position).to_string(),
                );
                shell.say("Copied the position as FEN");
            }
            Command::Resign => self.game.question = Some(question::Question::resign()),
            Command::OfferDraw => self.game.question = Some(question::Question::draw()),
            Command::Cancel if self.view.put_down() => {}
            _ if self.view.input.take(command) => {}
            _ => {
                self.view.put_down();
                session.run(command, ctx, shell);
            }
        }
    }

    fn paste(&mut self, text: &str, session: &mut Session<Chess>, shell: &mut Shell) {
        editor::set_fen(text, &mut session.history, shell);
    }

    fn settle(&mut self, session: &mut Session<Chess>) {
        self.editor.end_stroke(&mut session.history);
    }

    fn has_dialog(&self) -> bool {
        self.game.question.is_some()
    }

    fn status(&self, session: &Session<Chess>, shell: &Shell) -> Status {
        let key = |command| shell.keymap.hint(command);
        let Some(playtest) = &session.playtest else {
            let count = |side: Color| {
                session
                    .history
                    .level()
                    .position
                    .pieces()
                    .filter(|&(.., owner)| owner == side)
                    .count()
            };
            let figures = format!("{} white · {} black", count(Color::White), count(Color::Black));
            let hints = format!(
                "{} · right-click removes · {} pastes a FEN",
                self.editor.hint(),
                key(Command::Paste)
            );
            return Status { mode: "Position", hints, figures };
        };
        let hints = format!(
            "Drag, click or type a move · {} looks back · {} to edit",
            key(Command::StepBack),
            key(Command::Cancel)
        );
        Status {
            mode: "Playtest",
            hints,
            figures: format!("Move {}", playtest.state().move_number()),
        }
    }
}
