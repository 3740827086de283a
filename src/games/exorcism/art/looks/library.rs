//! The library: a parquet floor, oak bookcases with reading lamps on them, and desks.
//!
//! Each function draws in one cell, its [`Site`], in coordinates from 0 to 1 with y downwards.
//! [`Dice`] give random choices that are always the same for that cell, and `site.beat(n)` counts
//! from 0 to n - 1 along rows and columns, for patterns. A wall shows a *top*, and below it a
//! *front* if no wall stands to its south. Here the walls are bookcases.

use std::f32::consts::FRAC_PI_2;

use super::{
    brush::{BLACK, Bounds, Brush, Fade, Layer, WHITE, away},
    dice::Dice,
    masonry::{self, Masonry},
    props::{self, BRASS},
    site::Site,
    style::Style,
};
use crate::picture::{Colour, Point, Shape, hex, mixed};

/// The library's colours, and the function that draws each part of it.
pub(super) const STYLE: Style = Style {
    floor: hex(0x2E211D),
    wall: hex(0xB08050),
    ground: hex(0x1A1211),
    paving,
    litter,
    body,
    top,
    front,
    pillar: desk,
};

/// The shape and the colours of the bookcases.
const WALLS: Masonry = Masonry {
    height: 0.6,
    radius: 0.03,
    outline: hex(0x140C0A),
    front: hex(0x8E5F39),
    edge: hex(0xD0A068),
    top: hex(0xB08050),
};

/// The colours of books' covers.
const COVERS: [Colour; 7] = [
    hex(0xB5483E),
    hex(0x3F8272),
    hex(0x4A6FA8),
    hex(0xD3A548),
    hex(0xD9CBA8),
    hex(0x8A5590),
    hex(0x8F3A3A),
];
const PAPER: Colour = hex(0xF0E4C4);
/// The dark at the back of a shelf.
const RECESS: Colour = hex(0x2A1A13);
/// The leather of a table's top.
const LEATHER: Colour = hex(0x4A7F66);
/// The colour of a reading lamp's light.
const LAMPLIGHT: Colour = hex(0xFFDF94);

/// Draws a square of parquet, whose boards run across those of its neighbours.
fn paving(brush: &mut Brush, site: Site, dice: &mut Dice) {
    let is_level = site.beat(2) == 0;
    let wood = if is_level { hex(0x33251F) } else { hex(0x2A1E1B) };
    if !brush.is_fine() {
        brush.rect([0.0, 0.0, 1.0, 1.0], wood);
        return;
    }
    for (from, to) in [(0.025, 0.325), (0.35, 0.65), (0.675, 1.0)] {
        let board = if is_level { [0.025, from, 1.0, to] } else { [from, 0.025, to, 1.0] };
        brush.rect(board, mixed(wood, hex(0x402B20), dice.between(0.0, 0.35)));
    }
}

/// Draws a knot in the wood, a loose page or a quill.
fn litter(brush: &mut Brush, _: Site, dice: &mut Dice) {
    let at = dice.point(0.32);
    let angle = dice.angle();
    match dice.below(30) {
        0..=3 => brush.ellipse(at, [0.045, 0.035], STYLE.ground).fade(0.55),
        4 | 5 => {
            let across = |along: f32, half: f32| {
                [-half, half].map(|side| away(away(at, angle, along), angle + FRAC_PI_2, side))
            };
            brush.line(across(0.0, 0.11), 0.28, hex(0x51443A));
            for along in [-0.07, 0.0, 0.07] {
                brush.line(across(along, 0.07), 0.02, hex(0x362B25));
            }
        }
        6 => {
            brush.line([away(at, angle, -0.16), at], 0.02, hex(0x5A4E44));
            brush.leaf(away(at, angle, -0.05), angle, 0.26, hex(0x564A42));
        }
        _ => {}
    }
}

/// Draws a bookcase with a panel in its top, and a table in the middle of a thick one.
fn body(brush: &mut Brush, site: Site, _: &mut Dice) {
    WALLS.draw(brush, site);
    WALLS.inlay(brush, site, 0.085, [hex(0x855B37), hex(0xA6764A)]);
    masonry::core(brush, site, 0.08, [BRASS, LEATHER]);
}

/// Draws what has been left on top of a bookcase or a table. A case that runs from north to south
/// shows no front, so its books are drawn from above.
fn top(brush: &mut Brush, site: Site, dice: &mut Dice) {
    let is_run = !site.is_wall(-1, 0) && !site.is_wall(1, 0) && !site.has_front();
    let centre = props::middle(WALLS.top_bounds(site, 0.0));
    grain(brush, site, dice);
    if is_run && site.beat(4) != 0 {
        books_from_above(brush, WALLS.top_bounds(site, 0.12), dice);
    } else if site.has_front() {
        if site.beat(4) == 0 {
            lamp(brush, [0.5, 0.3]);
            props::light_floor(brush, site, LAMPLIGHT, 0.12);
        } else if dice.one_in(3) {
            pile(brush, [dice.between(0.35, 0.65), 0.31], dice);
        } else if dice.one_in(5) {
            scroll(brush, [0.5, 0.21]);
        }
    } else {
        match dice.below(if is_run { 3 } else { 8 }) {
            0 | 1 => open_book(brush, centre),
            2 => lamp(brush, [centre[0], centre[1] + 0.14]),
            3 => pile(brush, [centre[0], centre[1] + 0.1], dice),
            4 => scroll(brush, centre),
            _ => {}
        }
    }
}

/// Draws a few lines of wood grain on a bookcase's top.
fn grain(brush: &mut Brush, site: Site, dice: &mut Dice) {
    let [left, top, right, bottom] = WALLS.top_bounds(site, 0.16);
    brush.on(Layer::Texture);
    for _ in 0..if site.has_front() { 1 } else { 4 } {
        // The grain keeps clear of the corners, where the panel may turn.
        let start = dice.between(left.max(0.19), 0.45);
        let end = dice.between(0.55, right.min(0.81));
        let y = dice.between(top, bottom - 0.025);
        brush.rect([start, y, end, y + 0.025], dice.pick([hex(0x996A40), hex(0xB28253)]));
    }
    brush.on(Layer::Ornament);
}

/// Draws a row of books that runs down the cell, as it is seen from above.
fn books_from_above(brush: &mut Brush, [left, top, right, bottom]: Bounds, dice: &mut Dice) {
    let [top, bottom] = [top.max(0.05), bottom.min(0.95)];
    brush.rect([left, top, right, bottom], hex(0x54361F));
    let mut y = top + 0.025;
    while y < bottom - 0.1 {
        let next = (y + dice.pick([0.125, 0.15, 0.175])).min(bottom);
        let margin = dice.pick([0.025, 0.05, 0.1]);
        brush.rect([left + margin, y, right - margin, next - 0.025], dice.pick(COVERS));
        for band in [left + 0.15, right - 0.175] {
            brush.rect([band, y, band + 0.025, next - 0.025], PAPER).fade(0.55);
        }
        y = next;
    }
}

/// Draws a lamp with a green shade, from its foot.
fn lamp(brush: &mut Brush, [x, y]: Point) {
    brush.add(Shape::glow(brush.place([x, y]), 0.5, LAMPLIGHT)).fade(0.6);
    brush.ellipse([x + 0.02, y + 0.015], [0.16, 0.055], BLACK).fade(0.3);
    brush.ellipse([x, y], [0.11, 0.04], BRASS);
    brush.rect([x - 0.025, y - 0.15, x + 0.025, y], BRASS);
    brush.ellipse([x, y - 0.125], [0.17, 0.045], hex(0xFFF6CF));
    brush.rounded([x - 0.2, y - 0.28, x + 0.2, y - 0.13], [0.12, 0.12, 0.0, 0.0], hex(0x1F7A57));
    brush.rect([x - 0.1, y - 0.25, x + 0.06, y - 0.225], hex(0x7FDDAE));
    brush.glow([x, y + 0.05], 0.9, LAMPLIGHT).fade(0.16);
}

/// Draws a pile of books, from its foot.
fn pile(brush: &mut Brush, [x, y]: Point, dice: &mut Dice) {
    brush.rect([x - 0.17, y - 0.04, x + 0.23, y + 0.03], BLACK).fade(0.3);
    for index in 0..2 + dice.below(2) {
        let [x, y] = [x + dice.between(-0.04, 0.04), y - 0.09 * index as f32];
        brush.rect(
            [x - 0.18, y - 0.09, x + 0.18, y],
            dice.pick([COVERS[0], COVERS[1], COVERS[2], COVERS[5]]),
        );
        brush.rect([x - 0.12, y - 0.06, x + 0.18, y - 0.03], PAPER);
    }
}

/// Draws a rolled scroll, from its middle.
fn scroll(brush: &mut Brush, [x, y]: Point) {
    brush.line([[x - 0.2, y + 0.07], [x + 0.24, y + 0.01]], 0.1, BLACK).fade(0.25);
    brush.line([[x - 0.22, y + 0.03], [x + 0.22, y - 0.03]], 0.1, PAPER);
    brush.disc([x + 0.22, y - 0.03], 0.05, hex(0xBFA982));
    brush.line([[x - 0.03, y + 0.004], [x + 0.02, y - 0.003]], 0.11, COVERS[0]);
}

/// Draws an open book, from its middle.
fn open_book(brush: &mut Brush, [x, y]: Point) {
    brush.rounded([x - 0.27, y - 0.15, x + 0.27, y + 0.19], [0.03; 4], hex(0x6B2A28));
    for side in [-1.0, 1.0] {
        let [inner, outer] = [x + side * 0.008, x + side * 0.24];
        brush.polygon(
            &[[inner, y - 0.14], [outer, y - 0.18], [outer, y + 0.13], [inner, y + 0.16]],
            PAPER,
        );
        for line in [-0.08, -0.01, 0.06] {
            brush.line(
                [[x + side * 0.05, y + line + 0.01], [x + side * 0.2, y + line - 0.01]],
                0.02,
                hex(0x9A8868),
            );
        }
    }
}

/// Draws two shelves of books, with a ladder against some.
fn front(brush: &mut Brush, site: Site, dice: &mut Dice) {
    for (top, bottom) in [(0.425, 0.675), (0.7, 0.95)] {
        shelf(brush, [0.075, top, 0.925, bottom], dice);
    }
    let [left, top, right, _] = WALLS.front_bounds(site);
    brush.rect([left, top, right, top + 0.05], BLACK).fade(0.25);
    if site.beat(4) == 2 && dice.one_in(3) {
        for rung in [0.5, 0.65, 0.8] {
            brush.rect([0.35, rung, 0.65, rung + 0.05], WALLS.edge);
        }
        for rail in [0.325, 0.625] {
            brush.rect([rail + 0.05, 0.4, rail + 0.075, 0.975], BLACK).fade(0.5);
            brush.rect([rail, 0.4, rail + 0.05, 0.975], WALLS.edge);
        }
    }
}

/// Fills a shelf with books of many sizes, and leaves a gap here and there.
fn shelf(brush: &mut Brush, bounds: Bounds, dice: &mut Dice) {
    let [mut x, top, right, bottom] = bounds;
    brush.rect(bounds, RECESS);
    while x < right - 0.06 {
        let next = (x + dice.pick([0.075, 0.1, 0.125])).min(right);
        let cover = mixed(dice.pick(COVERS), WHITE, dice.between(0.0, 0.1));
        let head = top + dice.pick([0.025, 0.05, 0.075]);
        if dice.one_in(12) && next < right - 0.08 {
            brush.line([[x + 0.13, bottom - 0.01], [x + 0.04, head]], 0.07, cover);
            x = next + 0.075;
            continue;
        }
        brush.rect([x, head, next, bottom], cover);
        if dice.one_in(2) {
            brush.rect([x, head + 0.05, next, head + 0.075], WHITE).fade(0.35);
        }
        x = next;
    }
}

/// Draws a desk with drawers, and a globe or a book on it.
fn desk(brush: &mut Brush, _: Site, dice: &mut Dice) {
    props::pillar_shadow(brush);
    brush.rounded([0.0, 0.03, 1.0, 1.0], [0.06; 4], WALLS.outline);
    brush.rect([0.05, 0.65, 0.95, 0.975], WALLS.front);
    for left in [0.1, 0.525] {
        brush.rect([left, 0.75, left + 0.375, 0.925], hex(0xA6764A));
        brush.disc([left + 0.19, 0.835], 0.032, hex(0xF0D080));
    }
    brush.rect([0.05, 0.675, 0.95, 0.725], BLACK).fade(0.3);
    brush.rounded([0.025, 0.055, 0.975, 0.68], [0.05; 4], WALLS.edge);
    brush.rounded([0.06, 0.09, 0.94, 0.645], [0.03; 4], WALLS.top);
    brush.rect([0.125, 0.15, 0.875, 0.575], LEATHER);
    if dice.one_in(2) {
        open_book(brush, [0.43, 0.36]);
        props::candle(brush, [0.79, 0.42], 0.15);
        return;
    }
    brush.ellipse([0.53, 0.53], [0.2, 0.06], BLACK).fade(0.3);
    brush.ellipse([0.5, 0.52], [0.13, 0.045], BRASS);
    brush.disc([0.5, 0.27], 0.245, BRASS);
    brush.disc([0.49, 0.255], 0.215, hex(0x4F8FB8));
    for (centre, radii) in
        [([0.42, 0.19], [0.085, 0.07]), ([0.46, 0.3], [0.05, 0.09]), ([0.61, 0.25], [0.055, 0.08])]
    {
        brush.ellipse(centre, radii, hex(0xDDD09A));
    }
}
