//! The picture of how a stored game ended, with each player's own discs.

use egui::Vec2;

use super::last_move::paint_marks;
use crate::{
    games::four::{
        rules::Four,
        ui::{
            rack::paint_bare_rack,
            settings::{FourSettings, Person, Table},
        },
    },
    profile::Settings,
    ui::{board::BoardGrid, document::EndPainter},
};

/// The room that the rim needs round the cells, for both sides together, in cells.
const RIM_ROOM: Vec2 = Vec2::splat(0.5);

/// Returns the function that draws a game's last board as its players saw it.
pub(in crate::games::four::ui) fn end_painter(settings: &Settings) -> EndPainter<Four> {
    let settings = settings.game::<FourSettings>().clone();
    Box::new(move |state, seats| {
        let people: Vec<Person> = seats.iter().map(Person::in_seat).collect();
        let table = Table::for_people(&settings, &people);
        Box::new(move |painter, rect| {
            let grid = BoardGrid::fitted(rect, state.board().size(), RIM_ROOM);
            paint_bare_rack(painter, grid, state.board(), &table, None);
            paint_marks(painter, grid, &state, table.look);
        })
    })
}
