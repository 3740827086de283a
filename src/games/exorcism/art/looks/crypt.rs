//! The crypt: worn flagstones, walls of cold stone with skulls and torches in them, and tombs.
//!
//! Each function draws in one cell, its [`Site`], in coordinates from 0 to 1 with y downwards.
//! [`Dice`] give random choices that are always the same for that cell, and `site.beat(n)` counts
//! from 0 to n - 1 along rows and columns, for patterns. A wall shows a *top*, and below it a
//! *front* if no wall stands to its south.

use super::{
    brush::{BLACK, Bounds, Brush, Fade, Layer, WHITE, away},
    dice::Dice,
    masonry::{self, Masonry},
    props::{self, FIRELIGHT},
    site::Site,
    style::Style,
};
use crate::picture::{Colour, Point, hex, mixed};

/// The crypt's colours, and the function that draws each part of it.
pub(super) const STYLE: Style = Style {
    floor: hex(0x222B33),
    wall: hex(0x74838C),
    ground: hex(0x141A20),
    paving,
    litter,
    body,
    top,
    front,
    pillar: tomb,
};

/// The shape and the colours of the crypt's walls.
const WALLS: Masonry = Masonry {
    height: 0.45,
    radius: 0.09,
    outline: hex(0x0D1116),
    front: hex(0x3A4552),
    edge: hex(0x9FAEB3),
    top: hex(0x59666F),
};

const BONE: Colour = hex(0xE2DCC4);
const MOSS: Colour = hex(0x6B8F62);
/// The dark inside a niche or an eye socket.
const HOLLOW: Colour = hex(0x151A21);

/// Draws one, two or three flagstones.
fn paving(brush: &mut Brush, _: Site, dice: &mut Dice) {
    let cut = dice.pick([0.4, 0.5, 0.6]);
    let stones: &[Bounds] = match dice.below(if brush.is_fine() { 9 } else { 1 }) {
        6 => &[[0.0, 0.0, 1.0, cut], [0.0, cut, 1.0, 1.0]],
        7 => &[[0.0, 0.0, cut, 1.0], [cut, 0.0, 1.0, 1.0]],
        8 => &[[0.0, 0.0, 1.0, cut], [0.0, cut, 0.5, 1.0], [0.5, cut, 1.0, 1.0]],
        _ => &[[0.0, 0.0, 1.0, 1.0]],
    };
    let tone = mixed(hex(0x1F2730), hex(0x263138), dice.between(0.0, 1.0));
    for &[left, top, right, bottom] in stones {
        // The joints between cells are the widest, so that cells can be counted.
        let gap = |edge: f32| if edge.fract() == 0.0 { 0.03 } else { 0.012 };
        let stone = [left + gap(left), top + gap(top), right - gap(right), bottom - gap(bottom)];
        if brush.is_fine() {
            let radii = [0; 4].map(|_| dice.pick([0.05, 0.05, 0.08, 0.15]));
            brush.rounded(stone, radii, mixed(tone, WHITE, dice.between(0.0, 0.025)));
            brush
                .rect([stone[0] + 0.12, stone[1], stone[2] - 0.12, stone[1] + 0.025], WHITE)
                .fade(0.05);
        } else {
            brush.rect(stone, tone);
        }
    }
}

/// Draws a crack, moss, a puddle, an old bone or grit on some floor cells, and cobwebs in corners.
fn litter(brush: &mut Brush, site: Site, dice: &mut Dice) {
    let has_web = !dice.one_in(3);
    let [x, y] = dice.point(0.3);
    match dice.below(26) {
        0..=3 => props::crack(brush, dice, STYLE.ground, 0.9),
        4..=6 => {
            for _ in 0..6 {
                let speck = away([x, y], dice.angle(), dice.between(0.0, 0.2));
                brush.disc(speck, dice.between(0.03, 0.08), MOSS).fade(0.17);
            }
        }
        7 => {
            brush.ellipse([0.48, 0.55], [0.3, 0.15], hex(0x1B3140));
            brush.ellipse([0.62, 0.44], [0.18, 0.1], hex(0x1B3140));
            brush.rect([0.34, 0.52, 0.52, 0.545], hex(0x8FC4DC)).fade(0.25);
        }
        8 => bone(brush, [x, y], dice.angle(), hex(0x4A5051)),
        9..=11 => {
            for _ in 0..3 {
                brush.diamond(dice.point(0.18), dice.between(0.025, 0.045), WHITE).fade(0.09);
            }
        }
        _ => {}
    }
    for (side, corner) in [(-1, 0.0), (1, 1.0)] {
        if has_web && site.is_wall(0, -1) && site.is_wall(side, 0) {
            cobweb(brush, corner);
        }
    }
}

/// Draws a cobweb in a top corner of the cell. `corner` is its x: 0 for the left, 1 for the right.
fn cobweb(brush: &mut Brush, corner: f32) {
    let spokes = [0.08, 0.55, 1.02, 1.49]
        .map(|angle: f32| if corner == 0.0 { angle } else { std::f32::consts::PI - angle });
    let on = |spoke: f32, distance: f32| away([corner, 0.0], spoke, distance);
    for spoke in spokes {
        brush.line([on(spoke, 0.0), on(spoke, 0.56)], 0.018, WHITE).fade(0.22);
    }
    for pair in spokes.windows(2) {
        for distance in [0.24, 0.44] {
            brush.line([on(pair[0], distance), on(pair[1], distance)], 0.018, WHITE).fade(0.22);
        }
    }
}

/// Draws a bone, from its middle.
fn bone(brush: &mut Brush, middle: Point, angle: f32, colour: Colour) {
    let ends = [-0.13, 0.13].map(|distance| away(middle, angle, distance));
    brush.line(ends, 0.045, colour);
    for end in ends {
        for side in [-0.028, 0.028] {
            brush.disc(away(end, angle + std::f32::consts::FRAC_PI_2, side), 0.034, colour);
        }
    }
}

/// Draws a skull of some radius, from its middle.
fn skull(brush: &mut Brush, [x, y]: Point, radius: f32) {
    brush.disc([x, y], radius, BONE);
    brush.rounded([x - radius * 0.58, y, x + radius * 0.58, y + radius * 1.3], [0.0; 4], BONE);
    for side in [-0.42, 0.42] {
        brush.disc([x + radius * side, y + radius * 0.15], radius * 0.29, HOLLOW);
    }
    brush.diamond([x, y + radius * 0.66], radius * 0.17, HOLLOW);
}

/// Draws a wall, with packed earth in the middle of a thick one.
fn body(brush: &mut Brush, site: Site, _: &mut Dice) {
    if brush.is_fine() {
        WALLS.draw(brush, site);
    } else {
        Masonry { top: hex(0x82919A), front: hex(0x56636F), ..WALLS }.draw(brush, site);
    }
    masonry::core(brush, site, 0.1, [hex(0x414B55), hex(0x655F5A)]);
}

/// Draws the stones of a wall's top and what lies on them, or the bones in the middle of a thick
/// wall.
fn top(brush: &mut Brush, site: Site, dice: &mut Dice) {
    if site.is_deep(0, 0) {
        burial(brush, dice);
        return;
    }
    coping(brush, site, dice);
    let [x, y] = props::middle(WALLS.top_bounds(site, 0.1));
    match dice.below(20) {
        0 => {
            brush.ellipse([x + 0.03, y + 0.14], [0.16, 0.06], BLACK).fade(0.3);
            skull(brush, [x, y - 0.02], 0.125);
        }
        1 => {
            props::candle(brush, [x - 0.09, y + 0.08], 0.17);
            props::candle(brush, [x + 0.08, y + 0.14], 0.1);
        }
        2..=5 => {
            let patch = [x + dice.between(-0.2, 0.2), y];
            for _ in 0..7 {
                let speck = away(patch, dice.angle(), dice.between(0.0, 0.15));
                brush.disc(
                    speck,
                    dice.between(0.03, 0.075),
                    mixed(MOSS, WHITE, dice.between(0.0, 0.12)),
                );
            }
        }
        _ => {}
    }
}

/// Draws the blocks that a wall's top is made of.
fn coping(brush: &mut Brush, site: Site, dice: &mut Dice) {
    let [left, top, right, bottom] = WALLS.top_bounds(site, 0.02);
    let cuts = [dice.between(0.35, 0.65), dice.between(0.35, 0.65)];
    let rows = [[top, 0.53], [0.53, bottom]];
    brush.on(Layer::Texture);
    for ([top, bottom], cut) in
        rows.into_iter().zip(cuts).filter(|([top, bottom], _)| bottom - top > 0.1)
    {
        let blocks: &[[f32; 2]] =
            if dice.one_in(3) { &[[left, right]] } else { &[[left, cut], [cut, right]] };
        for &[left, right] in blocks {
            let tone = mixed(hex(0x6D7C87), hex(0x85949A), dice.between(0.0, 1.0));
            brush.rounded(
                [left + 0.018, top + 0.018, right - 0.018, bottom - 0.018],
                [0.06; 4],
                tone,
            );
            brush.rect([left + 0.07, top + 0.025, right - 0.07, top + 0.05], WHITE).fade(0.16);
        }
    }
    brush.on(Layer::Ornament);
}

/// Draws the stones and the bones in the earth that fills the middle of a thick wall.
fn burial(brush: &mut Brush, dice: &mut Dice) {
    for _ in 0..5 {
        let tone = dice.pick([hex(0x57524F), hex(0x787169), hex(0x837E78)]);
        brush.ellipse(dice.point(0.08), [dice.between(0.05, 0.11), 0.05], tone);
    }
    match dice.below(4) {
        0 => skull(brush, dice.point(0.3), 0.13),
        1 | 2 => bone(brush, dice.point(0.25), dice.angle(), hex(0xCBC4AD)),
        _ => {}
    }
}

/// Draws a wall's front: two rows of bricks, on some cells with a torch or a skull in a niche.
fn front(brush: &mut Brush, site: Site, dice: &mut Dice) {
    let [left, top, right, _] = WALLS.front_bounds(site);
    for (row, joints) in [(0.0, &[0.0, 0.5, 1.0][..]), (0.2, &[-0.25, 0.25, 0.75, 1.25][..])] {
        for pair in joints.windows(2) {
            // A brick that two cells share has one tone.
            let is_shared = pair[0] < 0.0 || pair[1] > 1.0;
            let tone = mixed(
                hex(0x505D6C),
                hex(0x616F7C),
                if is_shared { 0.4 } else { dice.between(0.0, 1.0) },
            );
            let [start, end] = [(pair[0] + 0.025_f32).max(left), pair[1].min(right)];
            brush.rect([start, top + row + 0.025, end, top + row + 0.2], tone);
        }
    }
    WALLS.shade_front(brush, site);
    if site.beat(4) == 2 {
        brush.on(Layer::Ornament);
        brush.polygon(&[[0.42, 0.72], [0.58, 0.72], [0.52, 0.93], [0.48, 0.93]], hex(0x1B1715));
        props::flame(brush, [0.5, 0.73], 0.27);
        props::light_floor(brush, site, FIRELIGHT, 0.16);
    } else if site.beat(2) == 0 || dice.one_in(5) {
        brush.rounded([0.26, 0.6, 0.74, 0.95], [0.2, 0.2, 0.0, 0.0], hex(0x6B7883));
        brush.rounded([0.3, 0.635, 0.7, 0.925], [0.17, 0.17, 0.0, 0.0], HOLLOW);
        skull(brush, [0.5, 0.795], 0.1);
    }
}

/// Draws a tomb, with a cross or a skull and crossbones on its lid.
fn tomb(brush: &mut Brush, _: Site, dice: &mut Dice) {
    props::pillar_shadow(brush);
    brush.rounded([0.02, 0.02, 0.98, 1.0], [0.14, 0.14, 0.05, 0.05], WALLS.outline);
    brush.rect([0.05, 0.875, 0.95, 0.975], hex(0x5A6773));
    brush.rect([0.1, 0.6, 0.9, 0.875], hex(0x4A5663));
    for left in [0.18, 0.42, 0.66] {
        brush.arch([left, 0.72, left + 0.16, 0.875], hex(0x262E38));
    }
    brush.rounded([0.045, 0.045, 0.955, 0.69], [0.12, 0.12, 0.05, 0.05], hex(0x66747E));
    brush.rounded([0.045, 0.045, 0.955, 0.63], [0.12, 0.12, 0.05, 0.05], WALLS.edge);
    brush.rounded([0.11, 0.105, 0.89, 0.57], [0.08; 4], hex(0x82919A));
    if dice.one_in(3) {
        bone(brush, [0.5, 0.4], 0.45, hex(0x56636D));
        bone(brush, [0.5, 0.4], -0.45, hex(0x56636D));
        skull(brush, [0.5, 0.29], 0.125);
        return;
    }
    for (shift, colour) in [(0.025, hex(0x4E5A64)), (0.0, hex(0xC5D0CF))] {
        brush.rect([0.45 + shift, 0.15 + shift, 0.55 + shift, 0.5 + shift], colour);
        brush.rect([0.35 + shift, 0.25 + shift, 0.65 + shift, 0.325 + shift], colour);
    }
    if dice.one_in(2) {
        props::candle(brush, [0.79, 0.5], 0.13);
    }
}
