//! Drawing a *look* on the canvas: its art and colours, the light of lanterns, and the glow of
//! beams.
//!
//! A look is a night-time theme for a room, such as the crypt. `scene.is_night` says that one is
//! being drawn, and a room without one is *plain*.

use egui::{Color32, Pos2, Theme};

use crate::{
    games::exorcism::{
        art::looks::{self, REACH},
        rules::Look,
    },
    grid::{Area, Cell, Room},
    picture::{Detail, Point, Shape},
    ui::{
        canvas::{MaskLayer, RoomArt, Scene},
        shapes::{self, to_color32},
        style::theme::{night_palette, palette},
    },
};

/// The opacity of a [`Veil`].
const VEIL_OPACITY: f32 = 0.7;

/// Returns how the canvas draws a look.
pub(super) fn room_art(look: Look) -> &'static RoomArt {
    static CRYPT: RoomArt =
        art_of(Look::Crypt, |room, area, detail| looks::layers(Look::Crypt, room, area, detail));
    static CHAPEL: RoomArt =
        art_of(Look::Chapel, |room, area, detail| looks::layers(Look::Chapel, room, area, detail));
    static GARDEN: RoomArt =
        art_of(Look::Garden, |room, area, detail| looks::layers(Look::Garden, room, area, detail));
    static LIBRARY: RoomArt = art_of(Look::Library, |room, area, detail| {
        looks::layers(Look::Library, room, area, detail)
    });
    match look {
        Look::Crypt => &CRYPT,
        Look::Chapel => &CHAPEL,
        Look::Garden => &GARDEN,
        Look::Library => &LIBRARY,
    }
}

/// Joins a look's colours to the function that draws it.
const fn art_of(look: Look, layers: fn(&Room, Area, Detail) -> Vec<Vec<Shape>>) -> RoomArt {
    let flat = looks::flat_colours(look);
    let colours = night_palette(to_color32(flat.floor), to_color32(flat.wall));
    RoomArt { colours, reach: REACH, layers }
}

/// A grey layer that dims a look while an analysis overlay is shown. The overlay's tints would
/// otherwise be lost among the look's colours.
#[derive(Default)]
pub(super) struct Veil {
    floor: MaskLayer,
}

impl Veil {
    /// Fades a look most of the way to the dark theme's plain room. A plain room is left alone.
    pub fn draw(&mut self, scene: &Scene, room: &Room) {
        if scene.is_night {
            let plain = palette(Theme::Dark);
            let whole = scene.view.screen_rect(room.size().area());
            scene.painter.rect_filled(whole, 0, plain.wall.gamma_multiply(VEIL_OPACITY));
            self.floor.fill(scene, room.floor(), plain.canvas.gamma_multiply(VEIL_OPACITY));
        }
    }
}

/// Draws the light of lanterns at some places on the screen. A plain room has none.
pub(super) fn draw_lanterns(scene: &Scene, room: &Room, places: impl Iterator<Item = Pos2>) {
    if scene.is_night {
        let places: Vec<Point> = places.map(|place| in_cells(scene, place)).collect();
        let painter = scene.painter.with_clip_rect(scene.view.screen_rect(room.size().area()));
        let origin = scene.view.corner(Cell::default());
        shapes::paint(&painter, &looks::lanterns(room, &places), origin, scene.view.cell_size);
    }
}

/// Draws the glow of a beam between two places on the screen, at an opacity from 0 to 1. A plain
/// room has none.
pub(super) fn draw_beam_glow(scene: &Scene, ends: [Pos2; 2], colour: Color32, opacity: f32) {
    if scene.is_night {
        let [red, green, blue, _] = colour.to_srgba_unmultiplied();
        let mut glow = looks::beam_glow(ends.map(|end| in_cells(scene, end)), [red, green, blue]);
        for shape in &mut glow {
            shape.opacity *= opacity;
        }
        let origin = scene.view.corner(Cell::default());
        shapes::paint(&scene.painter, &glow, origin, scene.view.cell_size);
    }
}

/// Converts a place on the screen to the room's coordinates, which are in cells.
fn in_cells(scene: &Scene, place: Pos2) -> Point {
    scene.view.spot(place).exact.into()
}
