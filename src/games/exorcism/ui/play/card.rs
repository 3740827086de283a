//! The card that ends a game. It stands in the panel beside the room, and so covers nothing.

use egui::{Frame, Ui};

use super::{game_over::show_game_over, view::PlayView, win_card::show_win_card};
use crate::{
    games::exorcism::rules::Exorcism,
    ui::{
        context::{CommandSender, Workspace},
        playtest::Playtest,
        style::theme::{self, ROW, colours},
    },
};

/// Shows the card of a win or of a loss in the whole width of `ui`, if the game is over.
pub(super) fn show_end_card(
    ui: &mut Ui,
    playtest: &Playtest<Exorcism>,
    view: &PlayView,
    commands: &mut CommandSender,
    workspace: &mut Workspace,
) {
    let state = playtest.state();
    if !state.is_over() {
        return;
    }
    let colours = colours(ui);
    let edge = if state.is_won() { colours.success } else { colours.error };
    let frame = Frame::new().fill(colours.canvas).stroke((1.0, edge)).corner_radius(6);
    let card = frame.inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        theme::stand_out_from_canvas(ui);
        if state.is_won() {
            show_win_card(ui, playtest, commands, workspace);
        } else {
            show_game_over(ui, playtest, &view.help, commands, workspace);
        }
    });
    if view.has_just_ended {
        let rect = card.response.rect;
        ui.scroll_to_rect(rect.with_max_y(rect.min.y + ROW), None);
    }
    ui.add_space(4.0);
}
