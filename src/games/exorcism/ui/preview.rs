//! Small pictures of a level, for the level browser, the generator's gallery and the minimap.
//!
//! A *look* is the theme that a room is drawn in, such as the crypt.

use egui::{
    Color32, ColorImage, Context, Painter, Pos2, Rect, StrokeKind, TextureFilter, TextureHandle,
    TextureOptions, Vec2, pos2,
};

use super::{drawing::MAX_MARKS, night};
use crate::{
    games::exorcism::{
        art::looks,
        rules::{Actor, Level},
    },
    grid::Cell,
    picture::DetailLimits,
    ui::{
        canvas::{RoomThumbnail, View},
        shapes::Thumbnail,
        style::theme::{Palette, colours},
    },
};

/// The most pixels along one side of a thumbnail in a look.
const MAX_PIXELS: i32 = 264;

/// Returns a picture of the room in its look, with a dot for each actor.
pub(super) fn thumbnail(ctx: &Context, level: &Level) -> Thumbnail {
    let Some(texture) = texture_in_look(ctx, level) else {
        return marked_thumbnail(ctx, level, Vec::new());
    };
    let level = level.clone();
    Box::new(move |painter, within| {
        let view = View::fitted(within, level.room.size());
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        painter.image(
            texture.id(),
            view.screen_rect(level.room.size().area()),
            whole,
            Color32::WHITE,
        );
        paint_dots(painter, view, &level);
    })
}

/// Returns a picture of the room in flat colours, with a dot for each actor and a frame round each
/// of some cells.
pub(super) fn marked_thumbnail(ctx: &Context, level: &Level, marked: Vec<Cell>) -> Thumbnail {
    let picture = RoomThumbnail::new(ctx, &level.room);
    let level = level.clone();
    Box::new(move |painter, within| {
        let colours = colours_of(painter.ctx(), &level);
        let view = picture.paint(painter, within, colours);
        paint_dots(painter, view, &level);
        for &cell in &marked {
            let frame =
                Rect::from_center_size(view.centre(cell), Vec2::splat(view.cell_size.max(6.0)));
            painter.rect_stroke(frame, 1, (2.0, colours.accent_line), StrokeKind::Outside);
        }
    })
}

/// Returns a texture of a level's room, or `None` if it has no look or is too large for any detail.
fn texture_in_look(ctx: &Context, level: &Level) -> Option<TextureHandle> {
    let look = level.look?;
    let size = level.room.size();
    let scale = (MAX_PIXELS / size.width.max(size.height)) as u32;
    DetailLimits::PICTURE.detail(size.cell_count(), scale as f32)?;
    let pixmap = looks::picture(look, &level.room, scale).rasterise(scale).ok()?;
    let pixels = [pixmap.width() as usize, pixmap.height() as usize];
    let image = ColorImage::from_rgba_premultiplied(pixels, pixmap.data());
    let filter = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
    Some(ctx.load_texture("look", image, filter))
}

/// Returns the colours of a level's look, or else of the theme.
fn colours_of(ctx: &Context, level: &Level) -> &'static Palette {
    level.look.map_or(colours(ctx), |look| &night::room_art(look).colours)
}

/// Paints a dot for each of a level's actors.
fn paint_dots(painter: &Painter, view: View, level: &Level) {
    for (cell, colour) in actor_dots(level, colours_of(painter.ctx(), level)) {
        painter.circle_filled(view.centre(cell), (view.cell_size * 0.42).max(2.0), colour);
    }
}

/// Returns the cell and the colour of each actor that is inside the room.
pub(super) fn actor_dots(level: &Level, colours: &Palette) -> Vec<(Cell, Color32)> {
    let colour_of = |actor| match actor {
        Actor::Spawn(index) => colours.players[index % level.players.get()],
        Actor::Ghost(_) => colours.ghost,
    };
    let inside = level.actors().rev().filter(|(_, pose)| level.room.size().contains(pose.at));
    inside.take(MAX_MARKS).map(|(actor, pose)| (pose.at, colour_of(actor))).collect()
}
