//! The players' discs, in each of their colours and shapes.
//!
//! A *token* is a disc's shape, and a *hue* its colour. The `Table` holds each player's choices.
//! Radii are in points unless they are said to be in cells. The *rack* is the upright board that
//! holds the discs.

use std::f32::consts::TAU;

use egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2};

use super::settings::{Hue, Table, Token};

/// The radius of each hole in the rack, in cells.
pub(super) const HOLE_RADIUS: f32 = 0.43;
/// The radius of a disc, in cells.
pub(super) const DISC_RADIUS: f32 = HOLE_RADIUS - 0.02;

impl Hue {
    pub fn colour(self) -> Color32 {
        match self {
            Self::Red => Color32::from_rgb(0xF0, 0x48, 0x4E),
            Self::Yellow => Color32::from_rgb(0xFF, 0xC9, 0x33),
            Self::Green => Color32::from_rgb(0x3C, 0xC4, 0x7E),
            Self::Sky => Color32::from_rgb(0x45, 0xC4, 0xF0),
            Self::Violet => Color32::from_rgb(0xB1, 0x84, 0xFF),
            Self::Orange => Color32::from_rgb(0xFF, 0x8A, 0x3C),
        }
    }
}

/// Paints a player's disc, as large as it is in a cell of `cell_size` points.
pub(super) fn paint_disc(
    painter: &Painter,
    table: &Table,
    player: usize,
    centre: Pos2,
    cell_size: f32,
) {
    paint_token(painter, table.tokens[player], table.hues[player], centre, cell_size * DISC_RADIUS);
}

/// Paints a disc of any shape and colour.
pub(super) fn paint_token(painter: &Painter, token: Token, hue: Hue, centre: Pos2, radius: f32) {
    let colour = hue.colour();
    let dark = colour.lerp_to_gamma(Color32::BLACK, 0.28);
    let light = colour.lerp_to_gamma(Color32::WHITE, 0.3);
    let pen = TokenPainter { painter, centre, radius, colour, dark, light };
    match token {
        Token::Disc => pen.disc(),
        Token::Ring => pen.ring(),
        Token::Star => pen.star(),
        Token::Diamond => pen.polygon(4, 0.0),
        Token::Square => pen.polygon(4, 0.125),
        Token::Triangle => pen.polygon(3, 0.0),
    }
}

/// A painter of one disc, with its position, its radius and the three shades of its colour.
struct TokenPainter<'a> {
    painter: &'a Painter,
    centre: Pos2,
    radius: f32,
    colour: Color32,
    dark: Color32,
    light: Color32,
}

impl TokenPainter<'_> {
    /// Paints a disc with a rim and a groove.
    fn disc(&self) {
        let Self { colour, dark, light, .. } = *self;
        for (reach, fill) in
            [(1.0, dark), (0.9, colour), (0.66, dark), (0.6, light), (0.54, colour)]
        {
            self.painter.circle_filled(self.centre, self.radius * reach, fill);
        }
    }

    fn ring(&self) {
        let Self { painter, centre, radius, .. } = *self;
        painter.circle_stroke(centre, radius * 0.48, (radius * 0.52, self.dark));
        painter.circle_stroke(centre, radius * 0.56, (radius * 0.36, self.colour));
    }

    /// Paints a star of five arms, with one half of each in shadow.
    fn star(&self) {
        self.painter.circle_filled(self.centre, self.radius * 0.48, self.dark);
        for arm in 0..5u8 {
            let turns = f32::from(arm) / 5.0;
            let left = self.point(turns - 0.1, 0.54);
            let tip = self.point(turns, 1.04);
            let right = self.point(turns + 0.1, 0.54);
            self.fill(vec![self.centre, left, tip, right], self.colour);
            self.fill(vec![self.centre, tip, right], self.dark);
        }
    }

    /// Paints a regular polygon with a dark edge and a light middle. Its first corner is
    /// `first_corner` of a full turn clockwise from the top.
    fn polygon(&self, sides: u8, first_corner: f32) {
        for (reach, fill) in [(1.0, self.dark), (0.86, self.colour), (0.46, self.light)] {
            let corner =
                |index| self.point(first_corner + f32::from(index) / f32::from(sides), reach);
            self.fill((0..sides).map(corner).collect(), fill);
        }
    }

    /// Returns the point that is `turns` of a full turn clockwise from the top, and `reach` radii
    /// from the centre.
    fn point(&self, turns: f32, reach: f32) -> Pos2 {
        self.centre + Vec2::angled(TAU * (turns - 0.25)) * self.radius * reach
    }

    fn fill(&self, corners: Vec<Pos2>, colour: Color32) {
        self.painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }
}
