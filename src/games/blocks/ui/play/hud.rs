//! The display at each side of the well: the held and the next pieces, and the game's figures.
//!
//! The *well* is the pit that pieces fall into. The *held* piece is one put aside for later. A
//! *tray* is a box that shows pieces, and a *figure* is a number with its name.

use egui::{Color32, Pos2, Rect, Ui, pos2, vec2};

use crate::{
    engine::wording::{format_ticks, group_digits},
    games::blocks::{
        analysis::Pace,
        rules::{Goal, Kind, Rules, State, Tile},
        ui::paint::{self, ACCENT},
    },
    ui::{arcade, board::BoardGrid, form_factor::FormFactor, retro},
};

/// The share of its usual size that the display has on a narrow screen.
const NARROW_SCALE: f32 = 0.8;
/// Where each figure begins there, from the well's left, in cells.
const NARROW_COLUMNS: [f32; 4] = [0.0, 4.2, 7.8, 10.8];
/// The most width of a name there, in cells.
const NARROW_NAME_WIDTH: f32 = 2.8;
/// The most width of a name on any other screen, in cells.
const COLUMN_WIDTH: f32 = 5.5;
/// The number of pieces to come that the modern rules show. The classic rules show one.
const MODERN_PREVIEWS: usize = 5;
/// The height of each piece's place in a tray, in cells.
const TRAY_SLOT_HEIGHT: f32 = 2.3;

/// Shows the display at both sides of the well. `speed` is the game's, or the one that it is about
/// to begin at.
pub(super) fn show(ui: &Ui, well: BoardGrid, state: &State, speed: u32) {
    if FormFactor::of(ui).is_narrow {
        show_narrow(ui, well, state, speed);
        return;
    }
    let cell = well.cell_size;
    let column_at =
        |x| Column { ui, top_left: pos2(x, well.rect.min.y), cell, width: COLUMN_WIDTH * cell };
    let mut left = column_at(well.rect.min.x - 6.0 * well.cell_size);
    add_held_piece(&mut left, state);
    for (name, value) in figures(state, speed) {
        left.add_figure(name, &value);
    }
    add_pace(&mut left, state);
    show_right(column_at(well.rect.max.x + 1.4 * well.cell_size), state);
}

/// Shows the figures in a row above the well, and all the pieces at its right.
fn show_narrow(ui: &Ui, well: BoardGrid, state: &State, speed: u32) {
    let cell = well.cell_size * NARROW_SCALE;
    let column_at = |x, y| Column {
        ui,
        top_left: well.rect.min + vec2(x, y) * well.cell_size,
        cell,
        width: NARROW_NAME_WIDTH * well.cell_size,
    };
    for ((name, value), left) in figures(state, speed).into_iter().zip(NARROW_COLUMNS) {
        column_at(left, -3.6).add_figure(name, &value);
    }
    let mut right = column_at(10.8, 0.0);
    add_pace(&mut right, state);
    add_held_piece(&mut right, state);
    show_right(right, state);
}

/// Adds the tray of the held piece to a column, if the rules have one.
fn add_held_piece(column: &mut Column<'_>, state: &State) {
    let level = state.level();
    if level.rules == Rules::Modern {
        // The held piece is grey while the falling one cannot be swapped for it.
        let is_greyed = state.piece().is_some() && state.piece_after_hold().is_none();
        let tray =
            Tray { name: tr!("blocks-figure-hold"), slots: 1, rules: level.rules, is_greyed };
        column.add_tray(tray, state.held);
    }
}

/// Adds the pieces per second to a column.
fn add_pace(column: &mut Column<'_>, state: &State) {
    column.add_figure(tr!("blocks-figure-pace"), &Pace::of_state(state).to_string());
}

/// Returns the score, the rows cleared, the speed and the time, each after its name.
fn figures(state: &State, speed: u32) -> [(&'static str, String); 4] {
    let level = state.level();
    let mut lines = group_digits(state.tally.lines as usize);
    if let Goal::Lines(goal) = level.goal {
        lines = format!("{lines}/{}", group_digits(goal as usize));
    }
    [
        (tr!("blocks-figure-score"), group_digits(state.tally.score as usize)),
        (tr!("blocks-figure-lines"), lines),
        (tr!("blocks-figure-speed"), speed.to_string()),
        (tr!("blocks-figure-time"), format_ticks(state.ticks)),
    ]
}

/// Shows the next pieces, the goal, and the number of pieces left if they can run out.
fn show_right(mut column: Column<'_>, state: &State) {
    let level = state.level();
    let slots = match level.rules {
        Rules::Modern => MODERN_PREVIEWS,
        Rules::Classic => 1,
    };
    let tray =
        Tray { name: tr!("blocks-figure-next"), slots, rules: level.rules, is_greyed: false };
    column.add_tray(tray, state.next_pieces());
    match level.goal {
        Goal::Score(score) => {
            column.add_figure(tr!("blocks-figure-goal"), &group_digits(score as usize));
        }
        Goal::Clear => column.add_figure(tr!("blocks-figure-goal"), tr!("blocks-figure-clear-all")),
        Goal::Lines(_) | Goal::Endless => {}
    }
    if let Some(pieces) = state.pieces_left() {
        column.add_figure(tr!("blocks-figure-pieces"), &pieces.to_string());
    }
}

/// A named box that shows pieces one above another.
struct Tray {
    name: &'static str,
    /// The number of pieces that it has room for.
    slots: usize,
    /// The rules that decide which way the pieces face.
    rules: Rules,
    /// Whether its pieces are grey, to show that they cannot be used now.
    is_greyed: bool,
}

/// One side of the display, which is filled from the top down.
struct Column<'a> {
    ui: &'a Ui,
    /// The place for the next item.
    top_left: Pos2,
    /// The side of one of the well's cells, in points. It sets the size of everything.
    cell: f32,
    /// The most width of a name, in points.
    width: f32,
}

impl Column<'_> {
    /// Adds a value under its name.
    fn add_figure(&mut self, name: &str, value: &str) {
        self.top_left =
            arcade::readout(self.ui, self.top_left, self.cell, self.width, name, value, ACCENT);
    }

    /// Adds a tray, with as many of the pieces as it has room for.
    fn add_tray(&mut self, tray: Tray, pieces: impl IntoIterator<Item = Kind>) {
        let painter = self.ui.painter();
        // The side of one dot of the tray's name, in points.
        let letter_pixel =
            retro::fitting_block(tray.name, self.width, (self.cell / 14.0).round().max(1.0));
        retro::paint_lettering(painter, self.top_left, tray.name, letter_pixel, ACCENT);

        let size = vec2(4.6, 0.6 + TRAY_SLOT_HEIGHT * tray.slots as f32) * self.cell;
        let rect = Rect::from_min_size(self.top_left + vec2(0.0, 10.0 * letter_pixel), size);
        painter.rect_filled(rect, 8, Color32::from_black_alpha(70));

        let tile_size = (self.cell * 0.8).round();
        for (slot, kind) in pieces.into_iter().take(tray.slots).enumerate() {
            let offset = vec2(0.0, 1.45 + TRAY_SLOT_HEIGHT * slot as f32) * self.cell;
            let tile = if tray.is_greyed { Tile::Stone } else { Tile::Piece(kind) };
            let centre = rect.center_top() + offset;
            paint::piece_icon(
                painter,
                kind,
                tray.rules,
                centre,
                tile_size,
                paint::tile_colour(tile),
            );
        }
        self.top_left = rect.left_bottom() + vec2(0.0, self.cell * 0.8);
    }
}
