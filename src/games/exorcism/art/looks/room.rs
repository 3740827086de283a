//! Drawing a room, or a part of one, in a look, which is a theme such as the crypt.

use super::{
    brush::{Brush, Layer},
    chapel, crypt,
    dice::Dice,
    garden, library, masonry,
    site::Site,
    style::{Part, Style},
};
use crate::{
    games::exorcism::rules::Look,
    grid::{Area, Room},
    picture::{Colour, Detail, DetailLimits, Picture, Shape},
};

/// The two colours that stand for a look where its cells are too small to draw.
#[derive(Clone, Copy)]
pub(crate) struct FlatColours {
    pub floor: Colour,
    pub wall: Colour,
}

/// Returns a look's colours and drawing functions.
const fn style(look: Look) -> &'static Style {
    match look {
        Look::Crypt => &crypt::STYLE,
        Look::Chapel => &chapel::STYLE,
        Look::Garden => &garden::STYLE,
        Look::Library => &library::STYLE,
    }
}

/// Returns a look's colours of floor and wall.
pub(crate) const fn flat_colours(look: Look) -> FlatColours {
    FlatColours { floor: style(look).floor, wall: style(look).wall }
}

/// Returns the shapes of an area of a room, in layers from the back to the front.
///
/// Shapes may reach out of the area. So a caller with several areas must draw one layer of all of
/// them before the next layer of any.
pub(crate) fn layers(look: Look, room: &Room, area: Area, detail: Detail) -> Vec<Vec<Shape>> {
    let style = style(look);
    let is_fine = detail == Detail::Fine;
    let mut brush = Brush::new(detail);
    brush.on(Layer::Floor).add(Shape::line(area, 1.0, style.ground));
    for cell in area.cells() {
        let site = Site { room, cell };
        brush.move_to(cell);
        let mut draw = |part: Part, layer: Layer, stream: u64| {
            part(brush.on(layer), site, &mut Dice::new(cell, stream));
        };
        if room.is_free(cell) {
            draw(style.paving, Layer::Floor, 0);
            if is_fine {
                draw(style.litter, Layer::Litter, 1);
            }
            draw(masonry::shadows, Layer::Litter, 2);
        } else if is_fine && site.is_pillar() {
            draw(style.paving, Layer::Floor, 0);
            draw(style.pillar, Layer::Ornament, 3);
        } else {
            draw(style.body, Layer::Top, 4);
            if is_fine {
                draw(style.top, Layer::Ornament, 5);
            }
            if is_fine && site.has_front() {
                draw(style.front, Layer::Relief, 6);
            }
        }
    }
    brush.into_layers()
}

/// Returns a picture of a whole room, in the detail that suits a number of pixels to a cell.
pub(crate) fn picture(look: Look, room: &Room, cell_pixels: u32) -> Picture {
    let size = room.size();
    let shapes = match DetailLimits::PICTURE.detail(size.cell_count(), cell_pixels as f32) {
        Some(detail) => layers(look, room, size.area(), detail).concat(),
        None => {
            let FlatColours { floor, wall } = flat_colours(look);
            let mut shapes = vec![Shape::line(size.area(), 1.0, floor)];
            shapes.extend(room.walls().runs().map(|run| Shape::line(run, 1.0, wall)));
            shapes
        }
    };
    Picture { size, shapes, night_room: Some(room.clone()), ..Picture::default() }
}
