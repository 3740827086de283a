//! The row of small pictures that chooses a level's *look*, which is the theme that its room is
//! drawn in, such as the crypt. A level with none is plain.

use egui::{Align2, Painter, Rect, Sense, StrokeKind, Ui, Vec2, vec2};
use strum::VariantArray;

use crate::{
    engine::History,
    games::exorcism::{
        art::looks,
        rules::{Level, Look},
        ui::fitting::paint_within,
    },
    grid::{Area, Cell, Room, Size, Tile},
    language::Phrase,
    picture::Detail,
    ui::{
        canvas::{RoomView, Scene, View},
        shapes,
        style::theme::{self, RADIUS, colours},
        widgets::decorate_button,
    },
};

/// The side, in cells, of the sample room that the pictures show a part of.
const SAMPLE_SIDE: i32 = 5;
/// The cell of that room's pillar.
const PILLAR: Cell = Cell::new(2, 2);
/// The side of the part that is shown, in cells. It has the top wall and the pillar.
const SHOWN_SIDE: f32 = 3.0;
/// The margin round a picture within its button, in points.
const PADDING: f32 = 3.0;
/// The largest side of a button's picture with its padding, in points.
const MAX_SIDE: f32 = 72.0;
/// The height of the name under a picture, in points.
const NAME_HEIGHT: f32 = 16.0;

/// Shows a button for the plain look and for each other. Returns whether one was clicked.
pub(super) fn show(ui: &mut Ui, history: &mut History<Level>) -> bool {
    let choices = || [None].into_iter().chain(Look::VARIANTS.iter().copied().map(Some));
    let side = (ui.available_width() / choices().count() as f32).floor().min(MAX_SIDE);
    let mut picked = None;
    ui.weak(tr!("exorcism-menu-look"));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for look in choices() {
            if show_choice(ui, look, look == history.level().look, side) {
                picked = Some(look);
            }
        }
    });
    if let Some(look) = picked {
        history.edit(message!("exorcism-property-change-look"), |level| level.look = look);
    }
    picked.is_some()
}

/// Shows one look as its picture over its name, and returns whether it was clicked. `look` is
/// `None` for the plain one, and `side` is the button's width in points.
fn show_choice(ui: &mut Ui, look: Option<Look>, is_chosen: bool, side: f32) -> bool {
    let name = name_of(look).text();
    let (rect, response) = ui.allocate_exact_size(vec2(side, side + NAME_HEIGHT), Sense::click());
    decorate_button(
        ui,
        &response,
        &tr!("exorcism-property-look-button", name),
        Some(is_chosen),
        RADIUS,
    );
    let picture = Rect::from_min_size(rect.min, Vec2::splat(side)).shrink(PADDING);
    paint_sample(&ui.painter_at(picture), picture, look);

    let colours = colours(ui);
    if is_chosen {
        ui.painter().rect_stroke(picture, 1, (2.0, colours.accent_line), StrokeKind::Outside);
    }
    let font = if is_chosen { theme::strong(11.0) } else { theme::small() };
    let colour = if is_chosen { colours.text } else { colours.muted };
    let under = picture.center_bottom() + vec2(0.0, PADDING + 1.0);
    paint_within(ui.painter(), (under, Align2::CENTER_TOP), side - 2.0, name, font, colour);
    response.clicked()
}

/// Paints a piece of wall, some floor and a pillar, to fill a square.
fn paint_sample(painter: &Painter, square: Rect, look: Option<Look>) {
    let mut room = Room::walled(Size::new(SAMPLE_SIDE, SAMPLE_SIDE));
    room.paint([Area::from_cell(PILLAR)], Tile::Wall);
    let cell_side = square.width() / SHOWN_SIDE;
    let origin = square.min - vec2(cell_side, 0.0);
    if let Some(look) = look {
        let shown = Area::spanning(Cell::new(1, 0), PILLAR + Cell::new(1, 0));
        let layers = looks::layers(look, &room, shown, Detail::Fine);
        shapes::paint(painter, &layers.concat(), origin, cell_side);
    } else {
        let whole = Rect::from_min_size(origin, Vec2::splat(cell_side * SAMPLE_SIDE as f32));
        let scene = Scene::new(painter.clone(), View::fitted(whole, room.size()));
        RoomView::default().draw(&scene, &room, None, false);
    }
}

/// Returns the name of a look, or of having none.
fn name_of(look: Option<Look>) -> Phrase {
    match look {
        None => phrase!("exorcism-property-look-plain"),
        Some(Look::Crypt) => phrase!("exorcism-property-look-crypt"),
        Some(Look::Chapel) => phrase!("exorcism-property-look-chapel"),
        Some(Look::Garden) => phrase!("exorcism-property-look-garden"),
        Some(Look::Library) => phrase!("exorcism-property-look-library"),
    }
}
