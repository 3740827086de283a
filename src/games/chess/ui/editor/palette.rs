//! The editor's tools, and the panel that chooses among them.

use egui::{Panel, Sense, Ui, Vec2};

use super::palette_drag::Tile;
use crate::{
    games::chess::{
        rules::{Color, Piece},
        ui::pieces::{ColouredPiece, describe_piece, paint_tile},
    },
    ui::{
        style::{
            icons::Icon,
            theme::{self, colours},
        },
        widgets,
    },
};

/// The side of each of the palette's buttons, in points.
const TILE: f32 = 38.0;

/// What a click or a drag on the board does.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tool {
    /// Carries a piece to another square, or off the board.
    #[default]
    Move,
    /// Places or removes pieces on each square that a drag crosses.
    Paint(Brush),
}

/// What a stroke, which is one press and drag, does to each square that it crosses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Brush {
    Erase,
    Place(ColouredPiece),
}

impl Brush {
    /// Returns what the brush leaves on a square.
    pub fn piece(self) -> Option<ColouredPiece> {
        match self {
            Self::Erase => None,
            Self::Place(piece) => Some(piece),
        }
    }
}

/// Shows the tools at the left of the window: the hand, the eraser, and the pieces from the king
/// down. Returns the pieces' tiles, from which they can be dragged.
pub(super) fn show_palette(ui: &mut Ui, selected: &mut Tool) -> Vec<Tile> {
    let mut tiles = Vec::new();
    let panel = Panel::left("pieces").exact_size(2.0 * TILE + 20.0).resizable(false);
    panel.frame(theme::panel(ui, 8, 8)).show(ui, |ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        ui.horizontal(|ui| {
            icon_button(ui, selected, Tool::Move, Icon::Select, tr!("chess-tool-move"));
            icon_button(
                ui,
                selected,
                Tool::Paint(Brush::Erase),
                Icon::Eraser,
                tr!("chess-tool-remove"),
            );
        });
        ui.separator();
        for kind in Piece::ALL.into_iter().rev() {
            ui.horizontal(|ui| {
                for side in Color::ALL {
                    tiles.push(piece_button(ui, selected, (kind, side)));
                }
            });
        }
    });
    tiles
}

/// Shows the button of a tool that has an icon.
fn icon_button(ui: &mut Ui, selected: &mut Tool, tool: Tool, icon: Icon, name: &str) {
    let button = widgets::icon_button(ui, icon, name, TILE, Some(*selected == tool));
    if button.on_hover_text(name).clicked() {
        *selected = tool;
    }
}

/// Shows the button of the tool that places a piece.
fn piece_button(ui: &mut Ui, selected: &mut Tool, piece: ColouredPiece) -> Tile {
    let tool = Tool::Paint(Brush::Place(piece));
    let is_selected = *selected == tool;
    let name = describe_piece(piece);
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(TILE), Sense::click());
    widgets::decorate_button(ui, &response, &name, Some(is_selected), theme::RADIUS);
    if is_selected {
        ui.painter().rect_filled(rect, 6, colours(ui).accent_line);
    }
    let border = if is_selected { 3.0 } else { 2.0 };
    paint_tile(ui.painter(), piece, rect.shrink(border));
    if response.on_hover_text(name).clicked() {
        *selected = tool;
    }
    Tile { piece, rect }
}
