//! Draws a game as a cartridge, for the console: the screen, styled as an old television, on which
//! games are chosen.

use egui::{Color32, CornerRadius, Painter, Rect, vec2};

use crate::{
    app::preview::LazyPreview,
    ui::{game_info::GameInfo, retro},
};

/// The colour of the cartridge's body.
const PLASTIC: Color32 = Color32::from_rgb(0x8E, 0x8C, 0x9C);
/// The colour of its grooves and its connector.
const DARK_PLASTIC: Color32 = Color32::from_rgb(0x66, 0x64, 0x75);
/// The colour of the connector's pins.
const GOLD: Color32 = Color32::from_rgb(0xD9, 0xB2, 0x4C);
/// The rounding of the body's corners.
const BODY_CORNERS: CornerRadius = CornerRadius { nw: 10, ne: 10, sw: 3, se: 3 };
/// The number of pins on the connector.
const PIN_COUNT: u8 = 14;
/// The length, in characters, of the longest title that stays on one line.
const MAX_ONE_LINE_TITLE: usize = 13;
/// The height of a letter of the console's lettering, in the square pixels that letters are made
/// of.
const LETTER_HEIGHT: f32 = 7.0;

/// The place where a cartridge is drawn. Its parts are measured in hundredths of its width.
#[derive(Clone, Copy)]
struct Outline(Rect);

impl Outline {
    /// Returns the rectangle on screen of a part with these edges, which are in hundredths of the
    /// width from the top left corner.
    fn part(self, left: f32, top: f32, right: f32, bottom: f32) -> Rect {
        let Self(rect) = self;
        let unit = rect.width() / 100.0;
        Rect::from_min_max(rect.min + vec2(left, top) * unit, rect.min + vec2(right, bottom) * unit)
    }
}

/// Paints a game's cartridge, with a picture on its label. `brightness` runs from 0, in shadow, to
/// 1.
pub(super) fn paint(
    painter: &Painter,
    rect: Rect,
    game: &GameInfo,
    picture: &LazyPreview,
    brightness: f32,
) {
    let outline = Outline(rect);
    paint_connector(painter, outline);

    let body = outline.part(0.0, 0.0, 100.0, 108.0);
    painter.rect_filled(body, BODY_CORNERS, PLASTIC);
    for top in [3.5, 7.0] {
        let groove = outline.part(10.0, top, 90.0, top + 1.4);
        painter.rect_filled(groove, 1, DARK_PLASTIC);
    }

    let label = outline.part(7.0, 12.0, 93.0, 102.0);
    let picture_frame = outline.part(10.0, 28.0, 90.0, 99.0);
    painter.rect_filled(label, 5, game.colour);
    painter.rect_filled(picture_frame, 3, retro::GLASS);
    picture.paint(painter, outline.part(13.0, 31.0, 87.0, 96.0), game.colour);
    paint_title(painter, outline, game.title.text());

    let shadow = retro::GLASS.gamma_multiply(0.55 * (1.0 - brightness));
    let exposed_connector = outline.part(12.0, 108.0, 88.0, 116.0);
    painter.rect_filled(body, BODY_CORNERS, shadow);
    painter.rect_filled(exposed_connector, 0, shadow);
}

/// Paints the row of pins that sticks out below the body.
fn paint_connector(painter: &Painter, outline: Outline) {
    painter.rect_filled(outline.part(12.0, 106.0, 88.0, 116.0), 2, DARK_PLASTIC);
    for pin in 0..PIN_COUNT {
        let left = 15.0 + 5.15 * f32::from(pin);
        painter.rect_filled(outline.part(left, 110.0, left + 3.0, 116.0), 0, GOLD);
    }
}

/// Paints the title above the picture, as large as fits. A long one goes on two lines.
fn paint_title(painter: &Painter, outline: Outline, title: &str) {
    let lines = match title.split_once(' ') {
        Some((first, rest)) if title.chars().count() > MAX_ONE_LINE_TITLE => vec![first, rest],
        _ => vec![title],
    };
    // A band is the strip for one line. It is a little taller than a letter's 7 pixels and its
    // accents.
    let plain_band = if lines.len() > 1 { 8.0 } else { 9.5 };
    let all_pixels: f32 = lines.iter().map(|line| plain_band + retro::lettering_rise(line)).sum();
    let mut top = 12.5;
    for line in lines {
        let rise = retro::lettering_rise(line);
        let pixels_per_band = plain_band + rise;
        let bottom = top + 15.0 * pixels_per_band / all_pixels;
        let band = outline.part(10.0, top, 90.0, bottom);
        top = bottom;
        let width_in_pixels = retro::lettering_width(line);
        let largest = (band.width() / width_in_pixels).min(band.height() / pixels_per_band);
        // Whole points are sharper, but rounding would shrink small letters too much.
        let pixel_size = if largest < 2.0 { largest } else { largest.floor() };
        let corner = band.center() - vec2(width_in_pixels, LETTER_HEIGHT - rise) * pixel_size / 2.0;
        retro::paint_lettering(painter, corner, line, pixel_size, retro::GLASS);
    }
}
