//! The basic shapes of walls, which join up with their neighbours, and their shadows.
//!
//! A wall is seen from above and a little from the south. Within its cell it shows its *top*, and
//! below that its *front* if no wall stands to the south. A wall is *deep* if all eight cells round
//! it are walls, and such cells make up the *core* of a thick wall.
//!
//! Lengths are in cells. A parameter `joins(x, y)` says whether the shape goes on into the
//! neighbour at that offset.

use super::{
    brush::{BLACK, Bounds, Brush, Fade, Layer},
    dice::Dice,
    site::Site,
};
use crate::picture::Colour;

/// The width of the dark line round a wall, in cells.
pub(super) const OUTLINE: f32 = 0.025;
/// The width of the lit edge of a wall's top, in cells.
const EDGE: f32 = 0.04;
/// How far a patch overlaps the next, in cells, so that no seam shows at any scale.
const OVERLAP: f32 = 0.02;

/// One cell's part of a flat shape that runs through many cells, such as the top of a long wall.
#[derive(Clone, Copy)]
pub(super) struct Patch {
    /// The gap to each side of the cell at which the shape ends. A negative one overhangs.
    pub inset: f32,
    /// The extra gap at the bottom, which leaves room for a wall's front.
    pub lift: f32,
    /// The radius of its outer corners.
    pub radius: f32,
}

impl Patch {
    /// Returns the rectangle that the patch spans in its cell.
    pub fn bounds(self, joins: impl Fn(i32, i32) -> bool) -> Bounds {
        [
            if joins(-1, 0) { 0.0 } else { self.inset },
            if joins(0, -1) { 0.0 } else { self.inset },
            if joins(1, 0) { 1.0 } else { 1.0 - self.inset },
            if joins(0, 1) { 1.0 } else { 1.0 - self.inset - self.lift },
        ]
    }

    /// Fills the patch, as a band across the cell and an arm to each neighbour above and below.
    pub fn fill(self, brush: &mut Brush, joins: impl Fn(i32, i32) -> bool, colour: Colour) {
        let left = |goes_on: bool| if goes_on { -OVERLAP } else { self.inset };
        let right = |goes_on: bool| 1.0 - left(goes_on);
        let arm = |y: i32| [left(joins(-1, 0) && joins(-1, y)), right(joins(1, 0) && joins(1, y))];
        let across = [left(joins(-1, 0)), right(joins(1, 0))];
        let mut top = self.inset;
        let mut bottom = 1.0 - self.inset - self.lift;
        // An arm that is as wide as the band is drawn as part of it.
        if joins(0, -1) && arm(-1) == across {
            top = -OVERLAP;
        } else if joins(0, -1) {
            let [left, right] = arm(-1);
            brush.rounded([left, -OVERLAP, right, top + OVERLAP * 2.0], [0.0; 4], colour);
        }
        if joins(0, 1) && arm(1) == across {
            bottom = 1.0 + OVERLAP;
        } else if joins(0, 1) {
            let [left, right] = arm(1);
            brush.rounded([left, bottom - OVERLAP * 2.0, right, 1.0 + OVERLAP], [0.0; 4], colour);
        }
        let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)];
        let radii =
            corners.map(|(x, y)| if joins(x, 0) || joins(0, y) { 0.0 } else { self.radius });
        brush.rounded([across[0], top, across[1], bottom], radii, colour);
    }
}

/// The shape and the colours of the walls of one look, which is a theme such as the crypt.
pub(super) struct Masonry {
    /// The height of a front, in cells.
    pub height: f32,
    /// The radius of an outer corner, in cells.
    pub radius: f32,
    /// The colour of the dark line round a wall.
    pub outline: Colour,
    pub front: Colour,
    /// The colour of the lit rim of a wall's top.
    pub edge: Colour,
    pub top: Colour,
}

impl Masonry {
    /// Returns the patch that lies a distance inside the outline of a wall's top.
    pub fn top_patch(&self, inset: f32) -> Patch {
        let radius = (self.radius - inset / 2.0).max(0.0);
        Patch { inset: OUTLINE + inset, lift: self.height - OUTLINE, radius }
    }

    /// Returns the bounds of a wall's top, less a margin at each side where the wall ends.
    pub fn top_bounds(&self, site: Site, margin: f32) -> Bounds {
        self.top_patch(margin).bounds(|x, y| site.is_wall(x, y))
    }

    /// Returns the bounds of a wall's front.
    pub fn front_bounds(&self, site: Site) -> Bounds {
        let [left, _, right, _] = self.top_bounds(site, 0.0);
        [left, 1.0 - self.height, right, 1.0 - OUTLINE]
    }

    /// Draws a wall's outline, front and top.
    pub fn draw(&self, brush: &mut Brush, site: Site) {
        let joins = |x, y| site.is_wall(x, y);
        let whole = Patch { inset: 0.0, lift: 0.0, radius: self.radius };
        if !site.is_deep(0, 0) {
            if brush.is_fine() {
                whole.fill(brush.on(Layer::Outline), joins, self.outline);
                self.top_patch(0.0).fill(brush.on(Layer::Edge), joins, self.edge);
            }
            if !(-1..=1).all(|x| joins(x, 1)) {
                Patch { inset: OUTLINE, ..whole }.fill(brush.on(Layer::Front), joins, self.front);
            }
        }
        let inset = if brush.is_fine() { EDGE } else { 0.0 };
        self.top_patch(inset).fill(brush.on(Layer::Top), joins, self.top);
    }

    /// Draws a band that is set into a wall's top a distance from its edge, within a thin border.
    pub fn inlay(&self, brush: &mut Brush, site: Site, inset: f32, [border, fill]: [Colour; 2]) {
        if brush.is_fine() {
            let joins = |x, y| site.is_wall(x, y);
            self.top_patch(inset).fill(brush.on(Layer::Border), joins, border);
            self.top_patch(inset + 0.035).fill(brush.on(Layer::Inlay), joins, fill);
        }
    }

    /// Draws the shadow under the lip of a wall's top, and the dark at the foot of its front.
    pub fn shade_front(&self, brush: &mut Brush, site: Site) {
        let [left, top, right, bottom] = self.front_bounds(site);
        brush.rect([left, top, right, top + 0.05], BLACK).fade(0.32);
        brush.rect([left, bottom - 0.05, right, bottom], BLACK).fade(0.2);
    }
}

/// Draws a cell's part of a core, in `fill` within a `border`, with corners rounded by `radius`.
/// Returns the bounds of the fill, or `None` if the cell is not deep.
pub(super) fn core(
    brush: &mut Brush,
    site: Site,
    radius: f32,
    [border, fill]: [Colour; 2],
) -> Option<Bounds> {
    if !site.is_deep(0, 0) {
        return None;
    }
    let joins = |x, y| site.is_deep(x, y);
    Patch { inset: -0.16, lift: 0.16, radius }.fill(brush.on(Layer::Kerb), joins, border);
    let inner = Patch { inset: -0.08, lift: 0.16, radius: radius * 0.8 };
    inner.fill(brush.on(Layer::Core), joins, fill);
    Some(inner.bounds(joins))
}

/// Draws the shadows that walls cast on a free cell, from above and from the left.
pub(super) fn shadows(brush: &mut Brush, site: Site, _: &mut Dice) {
    let is_fine = brush.is_fine();
    // A pillar draws a shadow of its own shape.
    let casts = |x, y| site.is_wall(x, y) && !(is_fine && site.beside(x, y).is_pillar());
    let depths: &[f32] = if is_fine { &[0.1, 0.225] } else { &[0.2] };
    for &depth in depths {
        if casts(0, -1) {
            brush.rect([0.0, 0.0, 1.0, depth], BLACK).fade(0.2);
        }
        if is_fine && casts(-1, 0) {
            brush.rect([0.0, 0.0, depth * 0.66, 1.0], BLACK).fade(0.16);
        } else if is_fine && casts(-1, -1) && !casts(0, -1) {
            brush.polygon(&[[0.0, 0.0], [depth * 0.66, 0.0], [0.0, depth]], BLACK).fade(0.2);
        }
    }
}
