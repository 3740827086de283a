//! The garden: a mown lawn, flowering hedges hung with lanterns, lily ponds and clipped trees.
//!
//! Each function draws in one cell, its [`Site`], in coordinates from 0 to 1 with y downwards.
//! [`Dice`] give random choices that are always the same for that cell, and `site.beat(n)` counts
//! from 0 to n - 1 along rows and columns, for patterns. A wall shows a *top*, and below it a
//! *front* if no wall stands to its south. Here the walls are hedges.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::{
    brush::{BLACK, Brush, Fade, Layer, WHITE, away},
    dice::Dice,
    masonry::{self, Masonry, Patch},
    props,
    site::Site,
    style::Style,
};
use crate::picture::{Colour, Point, hex, mixed};

/// The garden's colours, and the function that draws each part of it.
pub(super) const STYLE: Style = Style {
    floor: hex(0x162D2D),
    wall: hex(0x53935B),
    ground: hex(0x142929),
    paving,
    litter,
    body,
    top,
    front,
    pillar: topiary,
};

/// The shape and the colours of the hedges.
const WALLS: Masonry = Masonry {
    height: 0.375,
    radius: 0.24,
    outline: hex(0x0B1A19),
    front: hex(0x2A5C44),
    edge: hex(0x53935B),
    top: hex(0x53935B),
};

/// The leaves that the moon catches.
const LIT_LEAF: Colour = hex(0x83B96F);
/// The leaves that lie under others.
const SHADED_LEAF: Colour = hex(0x3C774E);
/// The colours of blossom.
const BLOSSOM: [Colour; 3] = [hex(0xFFF3E0), hex(0xF7A8C8), hex(0xFFDC7A)];
/// The water of a pond.
const WATER: Colour = hex(0x427FA3);
/// The colour of a lantern's paper.
const LANTERN: Colour = hex(0xFFD27A);

/// Draws one cell of a lawn that is mown in a chequered pattern.
fn paving(brush: &mut Brush, site: Site, dice: &mut Dice) {
    let grass = if site.beat(2) == 0 { hex(0x193331) } else { STYLE.ground };
    brush.rect([0.0, 0.0, 1.0, 1.0], mixed(grass, hex(0x213826), dice.between(0.0, 0.2)));
}

/// Draws tufts of grass, and daisies, clover, fallen leaves or a firefly.
fn litter(brush: &mut Brush, _: Site, dice: &mut Dice) {
    for _ in 0..dice.below(3) {
        let [x, y] = dice.point(0.2);
        for (lean, height) in [(-0.075, 0.1), (0.0, 0.15), (0.075, 0.11)] {
            let foot = x + lean * 0.5;
            brush.polygon(
                &[[foot - 0.022, y], [x + lean * 1.3, y - height], [foot + 0.022, y]],
                hex(0x27493C),
            );
        }
    }
    let patch = dice.point(0.32);
    match dice.below(22) {
        0..=2 => {
            let colour = dice.pick([hex(0x6F8886), hex(0x526E8C)]);
            for _ in 0..3 {
                brush.disc(away(patch, dice.angle(), dice.between(0.08, 0.22)), 0.03, colour);
            }
        }
        3 | 4 => {
            for sprig in [patch, away(patch, dice.angle(), 0.2)] {
                for leaf in 0..3 {
                    brush.disc(
                        away(sprig, TAU * leaf as f32 / 3.0 - FRAC_PI_2, 0.042),
                        0.038,
                        hex(0x254A3A),
                    );
                }
            }
        }
        5 | 6 => {
            for _ in 0..2 {
                brush.leaf(
                    dice.point(0.25),
                    dice.angle(),
                    0.16,
                    dice.pick([hex(0x4A4A2C), hex(0x34502F)]),
                );
            }
        }
        7 => {
            brush.disc(patch, 0.025, hex(0xE6F59A));
            brush.glow(patch, 0.3, hex(0xD4F06E)).fade(0.26);
        }
        _ => {}
    }
}

/// Draws a hedge, with a pond in the middle of a thick one.
fn body(brush: &mut Brush, site: Site, dice: &mut Dice) {
    if brush.is_fine() {
        let joins = |x, y| site.is_wall(x, y);
        let whole = Patch { inset: 0.0, lift: 0.0, radius: WALLS.radius };
        whole.fill(brush.on(Layer::Outline), joins, WALLS.outline);
        Patch { inset: 0.04, ..whole }.fill(brush.on(Layer::Front), joins, WALLS.front);
        WALLS.top_patch(0.08).fill(brush.on(Layer::Top), joins, WALLS.top);
        fringe(brush, site, dice);
    } else {
        Masonry { front: hex(0x346A4A), ..WALLS }.draw(brush, site);
    }
    let water = masonry::core(brush, site, 0.36, [hex(0x97A39B), WATER]);
    if let Some([left, top, right, _]) = water.filter(|_| !site.is_deep(0, -1)) {
        // The bank shades the water below it.
        let radii = [left, 1.0 - right].map(|edge| if edge < 0.0 { 0.14 } else { 0.0 });
        let [left, right] = [left + radii[0] * 0.5, right - radii[1] * 0.5];
        brush
            .on(Layer::Ornament)
            .rounded([left, top, right, top + 0.14], [radii[0], radii[1], 0.0, 0.0], BLACK)
            .fade(0.16);
    }
}

/// Draws the round clumps of leaves along each side at which a hedge ends.
fn fringe(brush: &mut Brush, site: Site, dice: &mut Dice) {
    let [left, top, right, bottom] = WALLS.top_bounds(site, 0.125);
    let spread = |from: f32, to: f32, index: usize| {
        // Where the hedge ends, the last clump sits at its end. Where it goes on, the clump is half
        // a spacing from the cell's edge, to keep the spacing even.
        let start = if from == 0.0 { 0.125 } else { from + 0.03 };
        let end = if to == 1.0 { 0.875 } else { to - 0.03 };
        start + (end - start) * index as f32 / 3.0
    };
    for index in 0..4 {
        let [x, y] = [spread(left, right, index), spread(top, bottom, index)];
        let sides = [
            ((0, -1), [x, top]),
            ((-1, 0), [left, y]),
            ((1, 0), [right, y]),
            ((0, 1), [x, bottom + 0.05]),
        ];
        for ((across, down), [x, y]) in sides {
            let radius = dice.between(0.125, 0.16);
            if !site.is_wall(across, down) {
                let rim = if down == 1 { hex(0x1F4632) } else { LIT_LEAF };
                let shift = if down == 1 { 0.035 } else { 0.0 };
                brush.on(Layer::Edge).disc(
                    [x, y + shift],
                    radius,
                    if across == 1 { SHADED_LEAF } else { rim },
                );
                let [inward_x, inward_y] = [across, down.min(0)].map(|way| way as f32 * -0.04);
                brush.on(Layer::Top).disc([x + inward_x, y + inward_y], radius, WALLS.top);
            }
        }
    }
    // Where the hedge turns round a corner of the floor, clumps carry its side on to the next cell.
    for (across, x) in [(-1, 0.13), (1, 0.87)] {
        for (down, ys) in [(-1, &[0.06][..]), (1, &[0.62, 0.86][..])] {
            if site.is_wall(across, 0) && site.is_wall(0, down) && !site.is_wall(across, down) {
                for &y in ys {
                    brush.on(Layer::Top).disc([x, y], 0.145, WALLS.top);
                }
            }
        }
    }
}

/// Draws a hedge's leaves and blossom, or what floats on a pond.
fn top(brush: &mut Brush, site: Site, dice: &mut Dice) {
    if site.is_deep(0, 0) {
        pond(brush, dice);
        return;
    }
    let [left, top, right, bottom] = WALLS.top_bounds(site, 0.14);
    let spot = |dice: &mut Dice| {
        [
            dice.between(left.max(0.08), right.min(0.92)),
            dice.between(top.max(0.08), bottom.min(0.9)),
        ]
    };
    brush.on(Layer::Texture);
    for _ in 0..if site.has_front() { 2 } else { 4 } {
        let [x, y] = spot(dice);
        let radius = dice.between(0.1, 0.15);
        brush.disc([x + 0.015, y + 0.045], radius, SHADED_LEAF);
        brush.disc([x, y], radius, mixed(WALLS.top, LIT_LEAF, dice.between(0.05, 0.4)));
    }
    for _ in 0..3 {
        brush.leaf(spot(dice), dice.between(-2.4, -0.7), 0.11, LIT_LEAF);
    }
    if dice.one_in(3) && !site.is_by_core() {
        let colour = dice.pick(BLOSSOM);
        for _ in 0..2 + dice.below(2) {
            flower(brush, spot(dice), colour);
        }
    }
}

/// Draws a flower of five petals, from its middle.
fn flower(brush: &mut Brush, centre: Point, colour: Colour) {
    for petal in 0..5 {
        brush.disc(away(centre, TAU * petal as f32 / 5.0 - FRAC_PI_2, 0.046), 0.035, colour);
    }
    brush.disc(centre, 0.026, hex(0xD9822B));
}

/// Draws ripples, and a lily pad or a fish.
fn pond(brush: &mut Brush, dice: &mut Dice) {
    for _ in 0..2 {
        let [x, y] = dice.point(0.2);
        brush.rect([x - 0.12, y, x + 0.12, y + 0.025], WHITE).fade(0.3);
    }
    let at = dice.point(0.3);
    let angle = dice.angle();
    if dice.one_in(4) {
        brush.leaf(away(at, angle, 0.14), angle + TAU / 2.0, 0.28, hex(0xF59A56));
        brush.polygon(
            &[away(at, angle, 0.1), away(at, angle - 0.3, 0.25), away(at, angle + 0.3, 0.25)],
            BLOSSOM[0],
        );
    } else if !dice.one_in(4) {
        brush.disc([at[0] + 0.02, at[1] + 0.03], 0.18, hex(0x376F8C));
        brush.disc(at, 0.18, LIT_LEAF);
        brush.polygon(&[at, away(at, angle - 0.3, 0.2), away(at, angle + 0.3, 0.2)], WATER);
        if dice.one_in(2) {
            flower(brush, away(at, angle, -0.06), BLOSSOM[1]);
        }
    }
}

/// Draws the leaves on a hedge's side, with a lantern in some.
fn front(brush: &mut Brush, site: Site, dice: &mut Dice) {
    for index in 0..5 {
        let stalk = [0.16 + 0.17 * index as f32, dice.between(0.68, 0.8)];
        brush.leaf(stalk, dice.between(1.1, 2.0), 0.15, dice.pick([hex(0x3A7045), hex(0x346842)]));
    }
    if site.beat(5) == 3 {
        brush.on(Layer::Ornament);
        brush.rect([0.45, 0.6, 0.55, 0.95], hex(0x3A2A1E));
        brush.ellipse([0.5, 0.775], [0.145, 0.135], hex(0xF09E45));
        brush.ellipse([0.5, 0.775], [0.085, 0.135], hex(0xFFE9AC));
        brush.glow([0.5, 0.775], 0.7, LANTERN).fade(0.45);
        props::light_floor(brush, site, LANTERN, 0.13);
    }
}

/// Draws a round clipped tree in a stone planter.
fn topiary(brush: &mut Brush, _: Site, dice: &mut Dice) {
    props::pillar_shadow(brush);
    brush.rounded([0.04, 0.5, 0.96, 1.0], [0.07; 4], WALLS.outline);
    brush.rect([0.1, 0.8, 0.9, 0.975], hex(0x6E7A74));
    brush.rounded([0.065, 0.53, 0.935, 0.86], [0.05; 4], hex(0xB3BBAA));
    brush.rect([0.15, 0.6, 0.85, 0.8], hex(0x4A4436));
    let crown = [0.5, 0.4];
    let clumps = || (0..9).map(move |clump| away(crown, TAU * clump as f32 / 9.0, 0.26));
    for [x, y] in clumps() {
        brush.disc([x, y + 0.02], 0.175, hex(0x1F4632));
    }
    for clump in clumps() {
        brush.disc(clump, 0.15, if clump[1] > 0.45 { SHADED_LEAF } else { WALLS.top });
    }
    brush.disc([0.48, 0.35], 0.28, WALLS.top);
    for (centre, radius) in [([0.38, 0.25], 0.14), ([0.54, 0.19], 0.1), ([0.28, 0.38], 0.07)] {
        brush.disc(centre, radius, mixed(WALLS.top, LIT_LEAF, 0.7));
    }
    let fruit = dice.pick(BLOSSOM);
    let turn = dice.angle();
    for index in 0..5 {
        brush.disc(
            away(crown, turn + 2.4 * index as f32, 0.12 + 0.045 * index as f32),
            0.04,
            fruit,
        );
    }
}
