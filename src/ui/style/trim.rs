//! The patterns that run along the top of a game's cards and menus.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::theme::{INK, PAPER};

/// The heights of the columns in [`Trim::Stack`], in blocks.
const STACK_HEIGHTS: [u8; 13] = [2, 3, 3, 1, 2, 2, 3, 0, 1, 2, 1, 3, 2];
/// The heights of the stars in [`Trim::Stars`], as shares of the band's.
const STAR_HEIGHTS: [f32; 7] = [0.5, 0.25, 0.72, 0.4, 0.2, 0.78, 0.6];

/// A pattern for a band. The colours that a variant holds are taken in turn.
#[derive(Clone, Copy)]
pub(crate) enum Trim {
    /// Rows of squares in two colours.
    Chequers { rows: u8, colours: [Color32; 2] },
    /// Discs in a rack, with some holes left empty.
    Discs([Color32; 2]),
    /// Uneven columns of blocks.
    Stack(&'static [Color32]),
    /// Stars, some of them falling.
    Stars,
    /// The slanting stripes of a warning tape.
    Stripes,
    /// A trail of paw prints.
    Paws,
    /// Small ghosts in a line.
    Ghosts,
}

impl Trim {
    /// Paints the pattern in a band. `colour` is the game's own.
    pub fn paint(self, painter: &Painter, band: Rect, colour: Color32) {
        let painter = &painter.with_clip_rect(band);
        let height = band.height();
        let wanted_width = match self {
            Self::Chequers { rows, .. } => height / f32::from(rows),
            Self::Stack(_) => height / 3.0,
            Self::Discs(_) | Self::Stars | Self::Stripes => height,
            Self::Paws | Self::Ghosts => height * 1.3,
        };
        let count = (band.width() / wanted_width).round().max(1.0);
        let size = vec2(band.width() / count, height);
        for index in 0..count as usize {
            let tile = Rect::from_min_size(band.min + vec2(size.x * index as f32, 0.0), size);
            match self {
                Self::Chequers { rows, colours } => chequers(painter, tile, index, rows, colours),
                Self::Discs(colours) => disc(painter, tile, index, colour, colours),
                Self::Stack(colours) => column(painter, tile, index, colours),
                Self::Stars => star(painter, tile, index, colour),
                Self::Stripes => stripe(painter, tile, colour),
                Self::Paws => paw(painter, tile, index, colour),
                Self::Ghosts => ghost(painter, tile, index, colour),
            }
        }
    }
}

/// Paints one column of chequers.
fn chequers(painter: &Painter, tile: Rect, index: usize, rows: u8, colours: [Color32; 2]) {
    let size = vec2(tile.width(), tile.height() / f32::from(rows));
    for row in 0..rows {
        let square = Rect::from_min_size(tile.min + vec2(0.0, size.y * f32::from(row)), size);
        painter.rect_filled(square, 0, colours[(index + usize::from(row)) % 2]);
    }
}

/// Paints one hole of a rack: four discs of one colour, then a gap, then the other colour's.
fn disc(painter: &Painter, tile: Rect, index: usize, rack: Color32, discs: [Color32; 2]) {
    painter.rect_filled(tile, 0, rack.lerp_to_gamma(INK, 0.35));
    let colour = if index % 5 == 4 { INK } else { discs[index / 5 % 2] };
    painter.circle_filled(tile.center(), tile.height() * 0.36, colour);
}

/// Paints one column of blocks, which hangs from the top.
fn column(painter: &Painter, tile: Rect, index: usize, colours: &[Color32]) {
    let size = vec2(tile.width(), tile.height() / 3.0);
    for row in 0..STACK_HEIGHTS[index % STACK_HEIGHTS.len()] {
        let block = Rect::from_min_size(tile.min + vec2(0.0, size.y * f32::from(row)), size);
        let piece = (index + usize::from(row)) / 3;
        painter.rect_filled(block.shrink(0.5), 1, colours[piece % colours.len()]);
    }
}

/// Paints a star. Every third is large, and has a tail.
fn star(painter: &Painter, tile: Rect, index: usize, colour: Color32) {
    let centre = tile.lerp_inside(vec2(0.5, STAR_HEIGHTS[index % STAR_HEIGHTS.len()]));
    if index % 3 != 1 {
        painter.circle_filled(centre, 1.1, PAPER);
        return;
    }
    let centre = pos2(centre.x, tile.center().y + 2.0);
    painter.line_segment([centre, centre + vec2(-20.0, -11.0)], (1.5, colour.gamma_multiply(0.5)));
    for along in [vec2(6.5, 0.0), vec2(0.0, 6.5)] {
        let across = along.rot90() * 0.3;
        fill(painter, [along, across, -along, -across].map(|offset| centre + offset), colour);
    }
}

/// Paints one slanting stripe.
fn stripe(painter: &Painter, tile: Rect, colour: Color32) {
    let corners = [(0.5, 0.0), (1.0, 0.0), (0.5, 1.0), (0.0, 1.0)];
    fill(painter, corners.map(|corner| tile.lerp_inside(Vec2::from(corner))), colour);
}

/// Paints a paw print that points to the right, above or below the one before.
fn paw(painter: &Painter, tile: Rect, index: usize, colour: Color32) {
    let unit = tile.height() / 20.0;
    let side = if index.is_multiple_of(2) { -2.5 } else { 2.5 };
    let pad = tile.center() + vec2(-3.0, side) * unit;
    painter.circle_filled(pad, 3.6 * unit, colour);
    for toe in [vec2(3.4, -5.2), vec2(6.6, -2.0), vec2(6.6, 2.0), vec2(3.4, 5.2)] {
        painter.circle_filled(pad + toe * unit, 1.6 * unit, colour);
    }
}

/// Paints a ghost. Every third is bright, and the others fade behind it.
fn ghost(painter: &Painter, tile: Rect, index: usize, colour: Color32) {
    let colour = colour.lerp_to_gamma(INK, [0.6, 0.35, 0.0][index % 3]);
    let radius = tile.height() * 0.36;
    let head = tile.center() - vec2(0.0, radius * 0.2);
    let at = |x: f32, y: f32| head + vec2(x, y) * radius;
    painter.circle_filled(head, radius, colour);
    painter.rect_filled(Rect::from_min_max(at(-1.0, 0.0), at(1.0, 1.0)), 0, colour);
    for hem in [-0.67, 0.0, 0.67] {
        painter.circle_filled(at(hem, 1.0), radius / 3.0, colour);
    }
    for eye in [-0.15, 0.5] {
        painter.circle_filled(at(eye, 0.0), radius * 0.2, INK);
    }
}

/// Fills a convex shape with four corners.
fn fill(painter: &Painter, corners: [Pos2; 4], colour: Color32) {
    painter.add(Shape::convex_polygon(corners.to_vec(), colour, Stroke::NONE));
}
