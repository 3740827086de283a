//! The card that ends a game. It stands in the panel beside the room, and so covers nothing.

use egui::{Rect, Ui, vec2};

use super::{game_over::show_game_over, view::PlayView, win_card::show_win_card};
use crate::{
    games::exorcism::{rules::Exorcism, ui::info::GAME_INFO},
    profile::Settings,
    ui::{
        context::{CommandSender, Workspace},
        end_card,
        playtest::Playtest,
        style::theme::ROW,
    },
};

/// Shows the card of a win or of a loss in the whole width of `ui`, if the game is over.
pub(super) fn show_end_card(
    ui: &mut Ui,
    playtest: &Playtest<Exorcism>,
    view: &PlayView,
    commands: &mut CommandSender,
    settings: &Settings,
    workspace: &mut Workspace,
) {
    let state = playtest.state();
    if !state.is_over() {
        return;
    }
    let top = ui.cursor().min;
    end_card::show_framed(ui, GAME_INFO.skin, |ui| {
        if state.is_won() {
            show_win_card(ui, playtest, commands, settings, workspace);
        } else {
            show_game_over(ui, playtest, &view.help, commands, settings, workspace);
        }
    });
    if view.has_just_ended {
        ui.scroll_to_rect(Rect::from_min_size(top, vec2(ui.available_width(), ROW)), None);
    }
    ui.add_space(4.0);
}
