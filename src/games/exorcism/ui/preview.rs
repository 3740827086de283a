//! Small pictures of a level, for the browser, the gallery and the minimap.

use egui::{Color32, Context, Rect, StrokeKind, Vec2};

use super::drawing::MAX_MARKS;
use crate::{
    games::exorcism::rules::{Actor, Level},
    grid::Cell,
    ui::{
        canvas::RoomThumbnail,
        shapes::Thumbnail,
        style::theme::{Palette, colours},
    },
};

/// Returns a picture of the room, with a dot for each actor.
pub(super) fn thumbnail(ctx: &Context, level: &Level) -> Thumbnail {
    marked_thumbnail(ctx, level, Vec::new())
}

/// Returns a [`thumbnail`] with a frame round each of some cells.
pub(super) fn marked_thumbnail(ctx: &Context, level: &Level, marked: Vec<Cell>) -> Thumbnail {
    let picture = RoomThumbnail::new(ctx, &level.room);
    let level = level.clone();
    Box::new(move |painter, within| {
        let view = picture.paint(painter, within);
        for (cell, colour) in actor_dots(&level, colours(painter.ctx())) {
            painter.circle_filled(view.centre(cell), (view.cell_size * 0.42).max(2.0), colour);
        }
        for &cell in &marked {
            let frame =
                Rect::from_center_size(view.centre(cell), Vec2::splat(view.cell_size.max(6.0)));
            painter.rect_stroke(
                frame,
                1,
                (2.0, colours(painter.ctx()).accent_line),
                StrokeKind::Outside,
            );
        }
    })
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
