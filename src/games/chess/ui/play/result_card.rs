//! What the end card says of a game of chess, and where on the board it stands.

use egui::{Rect, Ui};

use super::players::own_name;
use crate::{
    engine::wording::excerpt,
    games::chess::{
        rules::{Chess, Color, State, cell_of, side_name},
        ui::{
            command_list::ChessCommand,
            info::GAME_INFO,
            sides::{can_rematch, side_against_computer},
        },
    },
    profile::Settings,
    ui::{
        board::BoardGrid,
        context::{CommandSender, Workspace},
        end_card::EndCard,
        playtest::Playtest,
    },
};

/// The most characters of the winner's name.
const MAX_NAME_CHARS: usize = 32;

/// Shows who won and how, once the game is over.
pub(super) fn show_result_card(
    ui: &Ui,
    grid: BoardGrid,
    playtest: &Playtest<Chess>,
    commands: &mut CommandSender,
    settings: &Settings,
    workspace: &mut Workspace,
) {
    let state = playtest.state();
    let Some(ending) = state.ending() else { return };
    let title = match ending.winner() {
        Some(side) => title_of_win(side, playtest),
        None => tr!("chess-result-draw").to_owned(),
    };
    let timeline = playtest.timeline();
    let half_moves = timeline.inputs()[..timeline.cursor()].iter().filter(|input| input.is_move());
    let count = half_moves.count().div_ceil(2);
    let remark = playtest.is_on_side_line().then(|| tr!("chess-result-side-line").into());
    let mut card = EndCard::new(&GAME_INFO, &title)
        .outcome(tr!("chess-result-outcome", ending = ending.message(), count))
        .remark(remark);
    let has_rivals = playtest.recording.is_match() || side_against_computer(playtest).is_some();
    if has_rivals && can_rematch(playtest) {
        card = card.again(tr!("chess-command-rematch"), ChessCommand::Rematch);
    }
    card.show(ui, quiet_half(grid, state), playtest, commands, settings, workspace);
}

/// Returns the card's title, which names the winner or else the winning side.
fn title_of_win(side: Color, playtest: &Playtest<Chess>) -> String {
    match own_name(side, playtest) {
        Some(name) => tr!("chess-result-player-wins", name = excerpt(&name, MAX_NAME_CHARS)),
        None => tr!("chess-result-side-wins", side = side_name(side)),
    }
}

/// Returns the half of the board, upper or lower, that does not have the king of the side to move.
/// A card there leaves a mate or a stalemate in view.
fn quiet_half(grid: BoardGrid, state: &State) -> Rect {
    let king = grid.cell_rect(cell_of(state.board().king(state.turn())));
    let (upper, lower) = grid.rect.split_top_bottom_at_fraction(0.5);
    if upper.contains(king.center()) { lower } else { upper }
}
