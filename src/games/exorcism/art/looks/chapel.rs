//! The chapel: a marble floor, pale stone with a gilt band, stained glass, banners and columns.
//!
//! Each function draws in one cell, its [`Site`], in coordinates from 0 to 1 with y downwards.
//! [`Dice`] give random choices that are always the same for that cell, and `site.beat(n)` counts
//! from 0 to n - 1 along rows and columns, for patterns. A wall shows a *top*, and below it a
//! *front* if no wall stands to its south.

use std::f32::consts::{FRAC_PI_4, TAU};

use super::{
    brush::{Bounds, Brush, Fade, Layer, WHITE, away},
    dice::Dice,
    masonry::{self, Masonry},
    props::{self, BRASS},
    site::Site,
    style::Style,
};
use crate::picture::{Colour, Point, Shape, hex, mixed};

/// The chapel's colours, and the function that draws each part of it.
pub(super) const STYLE: Style = Style {
    floor: hex(0x25233D),
    wall: hex(0xAFA08C),
    ground: hex(0x161427),
    paving,
    litter,
    body,
    top,
    front,
    pillar: column,
};

/// The shape and the colours of the chapel's walls.
const WALLS: Masonry = Masonry {
    height: 0.55,
    radius: 0.04,
    outline: hex(0x120F1D),
    front: hex(0x7A6C6C),
    edge: hex(0xDCD0B8),
    top: hex(0xB5A691),
};

/// The colours of stained glass.
const GLASS: [Colour; 4] = [hex(0x58A8F5), hex(0xF5C04E), hex(0xE5608A), hex(0x54D0B0)];
/// The lead between panes.
const LEAD: Colour = hex(0x231C33);
/// The colour of the carved strips that frame a wall's front.
const MOULDING: Colour = hex(0xA4958A);

/// Draws a marble tile of a chequered floor.
fn paving(brush: &mut Brush, site: Site, dice: &mut Dice) {
    let marble = if site.beat(2) == 0 { hex(0x2C2A47) } else { hex(0x1F1D35) };
    let tone = mixed(marble, hex(0x3A2E4A), dice.between(0.0, 0.16));
    if !brush.is_fine() {
        brush.rect([0.0, 0.0, 1.0, 1.0], tone);
        return;
    }
    brush.rect([0.025, 0.025, 1.0, 1.0], tone);
    brush.polygon(&[[0.025, 0.025], [0.7, 0.025], [0.025, 0.7]], WHITE).fade(0.016);
}

/// Draws a small diamond where four floor tiles meet, and on some tiles a vein, a brass star or
/// fallen petals.
fn litter(brush: &mut Brush, site: Site, dice: &mut Dice) {
    if site.is_free(-1, 0) && site.is_free(0, -1) && site.is_free(-1, -1) {
        brush.diamond([0.012, 0.012], 0.14, STYLE.ground);
        brush.diamond([0.012, 0.012], 0.1, hex(0x4D4157));
    }
    match dice.below(30) {
        0..=8 => props::crack(brush, dice, WHITE, 0.05),
        9 => {
            for ray in 0..8 {
                let length = if ray % 2 == 0 { 0.33 } else { 0.2 };
                let angle = FRAC_PI_4 * ray as f32;
                let base =
                    [-1.0, 1.0].map(|side| away([0.51, 0.51], angle + side * FRAC_PI_4, 0.08));
                let corners = [[0.51, 0.51], base[0], away([0.51, 0.51], angle, length), base[1]];
                brush.polygon(&corners, BRASS).fade(0.13);
            }
        }
        10 | 11 => {
            for _ in 0..3 {
                brush.leaf(dice.point(0.22), dice.angle(), 0.11, hex(0xD9A8C4)).fade(0.24);
            }
        }
        _ => {}
    }
}

/// Draws a wall with its gilt band, and a roof over the middle of a thick one.
fn body(brush: &mut Brush, site: Site, _: &mut Dice) {
    WALLS.draw(brush, site);
    WALLS.inlay(brush, site, 0.12, [hex(0xA8822F), hex(0x8D7D72)]);
    let roof = masonry::core(brush, site, 0.03, [hex(0xDCD0B8), hex(0x4F7472)]);
    if let Some(bounds) = roof.filter(|_| brush.is_fine()) {
        shingles(brush, site, bounds);
    }
}

/// Draws a cell's rows of copper shingles, within the bounds of the roof.
fn shingles(brush: &mut Brush, site: Site, [left, top, right, bottom]: Bounds) {
    let mut dice = Dice::new(site.cell, 7);
    brush.on(Layer::Ornament);
    let height = (bottom - top) / 4.0;
    for row in 0..4 {
        let upper = top + height * row as f32;
        for column in -1..4 {
            let start = (column as f32 + if row % 2 == 0 { 0.0 } else { 0.5 }) / 3.0;
            let end = start + 1.0 / 3.0;
            let bounds = [
                (start + 0.012).max(left),
                upper,
                (end - 0.012).min(right),
                upper + height - 0.025,
            ];
            let is_cut = [start < left, end > right];
            let roll = dice.between(0.0, 1.0);
            if bounds[2] - bounds[0] > 0.06 {
                let tone = mixed(
                    hex(0x659590),
                    hex(0x7FADA1),
                    if is_cut == [false; 2] { roll } else { 0.5 },
                );
                let [near, far] = is_cut.map(|is_cut| if is_cut { 0.0 } else { 0.13 });
                brush.rounded(bounds, [0.0, 0.0, far, near], tone);
            }
        }
    }
}

/// Draws a wall's top: its stones, with a round window where four walls meet, and elsewhere a
/// carved stud or candles.
fn top(brush: &mut Brush, site: Site, dice: &mut Dice) {
    if site.is_deep(0, 0) {
        return;
    }
    ashlar(brush, site, dice);
    if site.is_junction() && site.beat(2) == 0 {
        rose(brush, [1.0, 0.75]);
    }
    let is_by_junction =
        [(0, 0), (-1, 0), (0, -1), (-1, -1)].iter().any(|&(x, y)| site.beside(x, y).is_junction());
    if is_by_junction || site.is_by_core() {
        return;
    }
    let y =
        if site.has_front() || site.is_wall(-1, 0) || site.is_wall(1, 0) { 0.2375 } else { 0.5 };
    if site.beat(4) == 3 && dice.one_in(2) {
        brush.rect([0.3, y + 0.075, 0.7, y + 0.125], BRASS);
        for (x, height) in [(0.34, 0.1), (0.5, 0.16), (0.66, 0.1)] {
            props::candle(brush, [x, y + 0.08], height);
        }
    } else if site.has_front() || y < 0.5 {
        brush.diamond([0.5, y], 0.06, hex(0xE8D9B0));
    } else {
        for petal in 0..4 {
            brush.disc(away([0.5, y], TAU * petal as f32 / 4.0, 0.1), 0.085, hex(0x857468));
        }
        brush.diamond([0.5, y], 0.075, hex(0xE8D9B0));
    }
}

/// Draws the squared stones that fill a wall's top, inside its gilt band.
fn ashlar(brush: &mut Brush, site: Site, dice: &mut Dice) {
    let [left, top, right, bottom] = WALLS.top_bounds(site, 0.155);
    // Beside a front, the band turns within the cell's lower part.
    let rows = [[top, bottom.min(0.295)], [0.295, bottom]];
    brush.on(Layer::Texture);
    for ([top, bottom], y) in rows.into_iter().zip([-1, 1]) {
        for ([left, right], x) in [[left, 0.5], [0.5, right]].into_iter().zip([-1, 1]) {
            let tone = mixed(hex(0x9F8F7D), hex(0xB0A18B), dice.between(0.0, 1.0));
            let is_turn = site.is_wall(x, 0) && site.is_wall(0, y) && !site.is_wall(x, y);
            let left = if is_turn && x < 0 { 0.18 } else { left };
            let right = if is_turn && x > 0 { 0.82 } else { right };
            if bottom - top > 0.05 {
                brush.rect([left + 0.025, top + 0.025, right, bottom], tone);
            }
        }
    }
    brush.on(Layer::Ornament);
}

/// Draws a round window of eight panes, around `centre`.
fn rose(brush: &mut Brush, centre: Point) {
    brush.disc(centre, 0.43, WALLS.edge);
    brush.disc(centre, 0.37, LEAD);
    for pane in 0..8 {
        let angle = TAU * pane as f32 / 8.0;
        brush.leaf(away(centre, angle, 0.1), angle, 0.26, GLASS[pane % 2 * 2]);
        brush.disc(away(centre, angle + TAU / 16.0, 0.31), 0.035, GLASS[1]);
    }
    brush.disc(centre, 0.08, GLASS[1]);
    brush.glow(centre, 0.7, hex(0xC9D8FF)).fade(0.22);
}

/// Draws a wall's front: a stone frame around a window, a banner or two shallow arches.
fn front(brush: &mut Brush, site: Site, dice: &mut Dice) {
    let [left, top, right, bottom] = WALLS.front_bounds(site);
    brush.rect([left, top, 0.075, bottom], MOULDING).fade(0.6);
    brush.rect([0.925, top, right, bottom], MOULDING).fade(0.6);
    brush.rect([left, 0.9, right, bottom], MOULDING).fade(0.7);
    if site.beat(2) == 0 {
        window(brush, site, dice);
    } else if site.beat(4) == 1 {
        brush.polygon(&[[0.33, top], [0.67, top], [0.67, 0.8], [0.5, 0.92], [0.33, 0.8]], BRASS);
        brush.polygon(
            &[[0.36, top], [0.64, top], [0.64, 0.78], [0.5, 0.88], [0.36, 0.78]],
            hex(0x3C4596),
        );
        brush.diamond([0.5, 0.67], 0.08, hex(0xF3E3B5));
    } else {
        for left in [0.2, 0.54] {
            brush.arch([left, 0.56, left + 0.26, 0.9], hex(0x544854));
        }
    }
    WALLS.shade_front(brush, site);
}

/// Draws a window of stained glass, and the light that falls through it.
fn window(brush: &mut Brush, site: Site, dice: &mut Dice) {
    let first = dice.below(GLASS.len());
    let pane = |index: usize| GLASS[(first + index) % GLASS.len()];
    brush.arch([0.23, 0.46, 0.77, 0.95], WALLS.top);
    brush.arch([0.28, 0.505, 0.72, 0.925], LEAD);
    brush.arch([0.315, 0.66, 0.485, 0.9], pane(0));
    brush.arch([0.515, 0.66, 0.685, 0.9], pane(1));
    brush.diamond([0.5, 0.625], 0.075, pane(2));
    brush.rect([0.3, 0.8, 0.7, 0.825], LEAD).fade(0.7);
    brush.glow([0.5, 0.75], 0.5, pane(0)).fade(0.3);
    if site.is_free(0, 1) {
        for (index, left) in [0.27, 0.52].into_iter().enumerate() {
            let corners = [[0.0, 1.12], [0.21, 1.12], [0.35, 1.68], [0.29, 1.84], [0.14, 1.68]];
            let corners = corners.map(|[x, y]| brush.place([left + x, y]));
            brush.add_light(Shape::polygon(corners.into_iter(), pane(index))).fade(0.11);
        }
        brush.glow([0.55, 1.25], 0.9, hex(0xB8C4FF)).fade(0.12);
    }
}

/// Draws a short column on a square base, which bears candles or a basin of water.
fn column(brush: &mut Brush, _: Site, dice: &mut Dice) {
    props::pillar_shadow(brush);
    brush.rounded([0.02, 0.36, 0.98, 1.0], [0.05; 4], WALLS.outline);
    brush.rect([0.05, 0.85, 0.95, 0.975], WALLS.front);
    brush.rounded([0.05, 0.39, 0.95, 0.87], [0.04; 4], hex(0x9C8D80));
    brush.ellipse([0.52, 0.7], [0.41, 0.17], hex(0x61555A));
    brush.ellipse([0.5, 0.67], [0.38, 0.16], WALLS.edge);
    brush.ellipse([0.5, 0.64], [0.3, 0.13], WALLS.top);
    let shades = [0xB5A691, 0xDCD0B8, 0xC7B9A2, 0xA99A88, 0x8D7E76];
    for (index, shade) in shades.into_iter().enumerate() {
        let left = 0.2 + 0.12 * index as f32;
        let foot = 0.76 - 0.025 * (index as f32 - 2.0).powi(2);
        brush.rounded([left - 0.005, 0.25, left + 0.125, foot], [0.0, 0.0, 0.04, 0.04], hex(shade));
    }
    brush.ellipse([0.5, 0.33], [0.33, 0.16], hex(0x61555A));
    brush.ellipse([0.5, 0.225], [0.425, 0.225], WALLS.outline);
    brush.ellipse([0.5, 0.245], [0.4, 0.195], hex(0xB08C42));
    brush.ellipse([0.5, 0.195], [0.4, 0.175], WALLS.edge);
    brush.ellipse([0.5, 0.195], [0.3, 0.12], hex(0x8D7E76));
    if dice.one_in(2) {
        brush.ellipse([0.5, 0.215], [0.28, 0.1], hex(0x5FA9DD));
        brush.rect([0.375, 0.175, 0.525, 0.2], WHITE).fade(0.7);
        brush.glow([0.5, 0.2], 0.6, GLASS[0]).fade(0.2);
    } else {
        for (foot, height) in [([0.35, 0.25], 0.08), ([0.65, 0.25], 0.1), ([0.5, 0.29], 0.16)] {
            props::candle(brush, foot, height);
        }
    }
}
