//! What the console and the pause menu know of chess.

use egui::Color32;

use super::{command_list::ChessCommand, settings::ChessSettings};
use crate::{
    engine::Game,
    games::chess::rules::Chess,
    ui::{
        game_info::{GameInfo, GameOption, Ranking},
        input::{
            commands::{Command, Control},
            keymap::Keymap,
        },
        style::{skin::Skin, theme::rgb, trim::Trim},
    },
};

/// The name of each side in the order of the players' seats. It is also the tag that names that
/// player in a game's PGN file.
pub(super) const SIDES: [&str; 2] = ["White", "Black"];

/// The game's own colour.
const ACCENT: Color32 = Color32::from_rgb(0xE8, 0xC0, 0x7D);

/// The game's title, goal, controls and options.
pub(super) const GAME_INFO: GameInfo = GameInfo {
    id: Chess::ID,
    title: phrase!("chess-title"),
    tagline: phrase!("chess-tagline"),
    colour: ACCENT,
    skin: &Skin::new(
        ACCENT,
        rgb(0x2A1C12),
        Trim::Chequers { rows: 2, colours: [rgb(0xEBD8B4), rgb(0x9A6B44)] },
    ),
    cover_level: "Standard",
    options: &[LETTERS],
    statistics: None,
    ranking: Ranking::Matches([phrase!("chess-white"), phrase!("chess-black")]),
    goal: phrase!("chess-goal"),
    controls,
    touch_controls: &[
        (phrase!("chess-control-tap"), phrase!("chess-control-pick")),
        (phrase!("chess-control-drag"), phrase!("chess-control-move")),
        (phrase!("chess-button-undo"), phrase!("chess-control-take-back")),
    ],
};

/// The option that chooses the language of the pieces' letters.
const LETTERS: GameOption = GameOption {
    name: phrase!("chess-letters"),
    value: |settings| settings.game::<ChessSettings>().letters().label().into(),
    adjust: |settings, _| {
        let chess = settings.game_mut::<ChessSettings>();
        chess.chosen_letters = Some(chess.letters().other());
    },
};

/// Returns each key or gesture, with what it does.
fn controls(keymap: &Keymap) -> Vec<(String, &'static str)> {
    let pick = keymap.hint(Command::Player(0, Control::Fire));
    vec![
        (tr!("chess-control-pointer").into(), tr!("chess-control-move")),
        (tr!("chess-control-example").into(), tr!("chess-control-type")),
        (format!("{} {pick}", keymap.movement_hint(0)), tr!("chess-control-pick")),
        (keymap.hint(Command::StepBack), tr!("chess-control-look-back")),
        (keymap.movement_hint(0), tr!("chess-control-step")),
        (keymap.hint(ChessCommand::Hint), tr!("chess-control-analyst")),
        (keymap.hint(ChessCommand::FlipBoard), tr!("chess-command-flip-board")),
    ]
}
