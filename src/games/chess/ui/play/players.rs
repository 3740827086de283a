//! The players: their names, whose move it is, the pieces that each has taken, and who is ahead.
//!
//! A *plate* is the row that shows those for one side. It stands on that side of the board.

use std::cmp::Reverse;

use egui::{
    Align, Label, Layout, Rect, RichText, Role, Sense, TextStyle, Ui, UiBuilder, Vec2, WidgetInfo,
    vec2,
};

use crate::{
    engine::wording::{excerpt, list_with_and},
    games::chess::{
        rules::{Chess, Color, Piece, State, piece_name, side_name},
        ui::{
            info::SIDES,
            pieces::{ColouredPiece, paint_piece, paint_tile, tile_colour},
            view::frame_of,
        },
    },
    ui::{
        board::BoardGrid,
        form_factor::FormFactor,
        playtest::Playtest,
        style::theme::{self, colours},
        widgets,
    },
};

/// The height of a plate, in points.
const PLATE_HEIGHT: f32 = 34.0;
/// The least height of a small screen, in widths, at which the plates stand by the board.
const LEAST_TALLNESS: f32 = 1.9;
/// What a game's PGN file has in place of a name that is not known.
const UNKNOWN_NAME: &str = "?";
/// The most characters of a name that are laid out.
const MAX_NAME_CHARS: usize = 80;
/// The size of a captured piece, and of the king before a name, in points.
const PIECE_SIZE: f32 = 24.0;
/// The greatest distance between the centres of two captured pieces, in points.
const MAX_CAPTURE_PITCH: f32 = 16.0;
/// The greatest share of a plate's width that the captured pieces take.
const CAPTURES_SHARE: f32 = 0.38;
/// The least width of a plate that has the words "to move", in points.
const WIDTH_FOR_TURN: f32 = 420.0;

/// Returns the name of a side's player, if the records or the level's tags know it. The tags are
/// the facts that came with an imported game.
pub(super) fn player_name(side: Color, playtest: &Playtest<Chess>) -> Option<String> {
    let recorded = playtest.recording.seat(side as usize).map(|seat| seat.shown_name().text());
    let tagged = || playtest.timeline().level().tag(SIDES[side as usize]).map(Into::into);
    recorded.or_else(tagged).filter(|name| name != UNKNOWN_NAME && !name.trim().is_empty())
}

/// Returns the name of a side's player, if it tells them from the other side's.
pub(super) fn own_name(side: Color, playtest: &Playtest<Chess>) -> Option<String> {
    let rival = player_name(!side, playtest);
    player_name(side, playtest).filter(|name| Some(name) != rival.as_ref())
}

/// Returns whether the plates stand above and below the board. On a small screen they do only if
/// the board need not shrink for them.
pub(super) fn are_plates_by_board(ui: &Ui) -> bool {
    let screen = ui.content_rect().size();
    !FormFactor::of(ui).is_small() || screen.y >= LEAST_TALLNESS * screen.x
}

/// Returns the part of the canvas that the plates leave for the board.
pub(super) fn room_for_board(ui: &Ui) -> Rect {
    let margin = if are_plates_by_board(ui) { PLATE_HEIGHT } else { 0.0 };
    ui.max_rect().shrink2(vec2(0.0, margin))
}

/// Returns the side at the top of a board and then the one at its bottom.
pub(super) fn sides_from_top(is_turned: bool) -> [Color; 2] {
    if is_turned { [Color::White, Color::Black] } else { [Color::Black, Color::White] }
}

/// Shows each side's plate along its own edge of the board, if there is room for that.
pub(super) fn show_plates_by_board(ui: &mut Ui, grid: BoardGrid, playtest: &Playtest<Chess>) {
    if !are_plates_by_board(ui) {
        return;
    }
    let frame = frame_of(grid).shrink2(vec2(4.0, 0.0));
    let above = frame.with_min_y(frame.min.y - PLATE_HEIGHT).with_max_y(frame.min.y);
    let below = frame.with_min_y(frame.max.y).with_max_y(frame.max.y + PLATE_HEIGHT);
    for (side, rect) in sides_from_top(grid.is_flipped).into_iter().zip([above, below]) {
        show_plate_in(ui, rect, side, playtest);
    }
}

/// Shows a side's plate as a row of a panel.
pub(super) fn show_plate(ui: &mut Ui, side: Color, playtest: &Playtest<Chess>) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), PIECE_SIZE));
    show_plate_in(ui, rect, side, playtest);
}

/// Shows a side's king and name, and at the right its captures and its lead.
fn show_plate_in(ui: &mut Ui, rect: Rect, side: Color, playtest: &Playtest<Chess>) {
    let state = playtest.state();
    let layout = Layout::left_to_right(Align::Center);
    let mut ui =
        ui.new_child(UiBuilder::new().id_salt(SIDES[side as usize]).max_rect(rect).layout(layout));
    let accent = colours(&ui).accent_line;
    let is_to_move = state.turn() == side && state.ending().is_none();
    let (_, emblem) = ui.allocate_space(Vec2::splat(PIECE_SIZE));
    if is_to_move {
        ui.painter().rect_filled(emblem.expand(2.5), theme::RADIUS + 2, accent);
    }
    paint_tile(ui.painter(), (Piece::King, side), emblem);
    widgets::at_right(&mut ui, |ui| {
        show_lead(ui, side, state);
        show_captures(ui, rect.width() * CAPTURES_SHARE, side, state);
        let has_turn = is_to_move && rect.width() >= WIDTH_FOR_TURN;
        ui.with_layout(layout, |ui| {
            show_name(ui, side, playtest, has_turn);
            if has_turn {
                ui.label(RichText::new(tr!("chess-plate-turn")).color(accent));
            }
        });
    });
}

/// Shows a player's name, cut short if need be. If it `leaves_room`, a word or two fit after it.
fn show_name(ui: &mut Ui, side: Color, playtest: &Playtest<Chess>, leaves_room: bool) {
    let name = own_name(side, playtest).unwrap_or_else(|| side_name(side).into());
    let name = excerpt(&name, MAX_NAME_CHARS);
    let size = if FormFactor::of(ui).is_small() { 13.0 } else { 15.0 };
    ui.scope(|ui| {
        let room = if leaves_room { width_of_turn(ui) } else { 0.0 };
        ui.set_max_width((ui.available_width() - room).max(0.0));
        ui.add(Label::new(RichText::new(name).font(theme::strong(size))).truncate());
    });
}

/// Returns the width of the words that say whose move it is, with the gaps on both sides of them.
fn width_of_turn(ui: &Ui) -> f32 {
    let font = TextStyle::Body.resolve(ui.style());
    let words = ui.painter().layout_no_wrap(tr!("chess-plate-turn").into(), font, colours(ui).text);
    words.size().x + 2.0 * ui.spacing().item_spacing.x
}

/// Shows by how many pawns' worth a side is ahead, if it is.
fn show_lead(ui: &mut Ui, side: Color, state: &State) {
    let lead = material(side, state).saturating_sub(material(!side, state));
    if lead > 0 {
        let label = ui.label(RichText::new(format!("+{lead}")).font(theme::strong(13.0)));
        let words = tr!("chess-plate-lead", side = side_name(side), lead);
        label.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
    }
}

/// Returns the worth of a side's pieces on the board, in pawns, so that a promotion counts too.
fn material(side: Color, state: &State) -> u32 {
    let worth = |piece| match piece {
        Piece::Pawn => 1,
        Piece::Knight | Piece::Bishop => 3,
        Piece::Rook => 5,
        Piece::Queen => 9,
        Piece::King => 0,
    };
    Piece::ALL
        .into_iter()
        .map(|piece| worth(piece) * state.board().colored_pieces(side, piece).len())
        .sum()
}

/// Shows the pieces that a side has taken, the most valuable first. They stand on a light strip,
/// and overlap as much as they must to fit in `max_width` points.
fn show_captures(ui: &mut Ui, max_width: f32, side: Color, state: &State) {
    let mut taken: Vec<ColouredPiece> =
        state.captured().iter().copied().filter(|&(_, owner)| owner != side).collect();
    if taken.is_empty() {
        return;
    }
    taken.sort_by_key(|&(piece, _)| Reverse(piece));
    let pitch = ((max_width - PIECE_SIZE) / taken.len() as f32).clamp(0.0, MAX_CAPTURE_PITCH);
    let size = vec2(PIECE_SIZE + pitch * (taken.len() - 1) as f32, PIECE_SIZE);
    let (strip, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, summarise(side, &taken)));
    ui.painter().rect_filled(strip, theme::RADIUS, tile_colour());
    for (index, &piece) in taken.iter().enumerate() {
        let centre = strip.left_center() + vec2(PIECE_SIZE / 2.0 + pitch * index as f32, 0.0);
        paint_piece(ui.painter(), piece, centre, PIECE_SIZE);
    }
}

/// Returns a side's captures in words, for a screen reader.
fn summarise(side: Color, taken: &[ColouredPiece]) -> String {
    let name = |&(piece, owner): &ColouredPiece| {
        message!("chess-coloured-piece-in-list", side = side_name(owner), piece = piece_name(piece))
    };
    tr!("chess-captures", side = side_name(side), pieces = list_with_and(taken.iter().map(name)))
}
