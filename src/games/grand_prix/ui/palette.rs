//! The colours that the editor, the race and the statistics share. No theme changes them.

use egui::Color32;

use crate::{
    language::Phrase,
    ui::style::{skin::Skin, theme::rgb, trim::Trim},
};

/// The game's colour on the console and in its menus.
pub(super) const ACCENT: Color32 = Color32::from_rgb(0xFF, 0x6B, 0x63);
/// The look of its cards and menus.
pub(super) const SKIN: &Skin = &Skin::new(
    ACCENT,
    rgb(0x261315),
    Trim::Chequers { rows: 3, colours: [rgb(0xF4F4F4), rgb(0x0A0A0A)] },
);
/// The white of the lines that are painted on the track.
pub(super) const PAINT: Color32 = Color32::from_rgb(0xF2, 0xF2, 0xEE);
/// The colour of flags and other warnings.
pub(super) const YELLOW: Color32 = Color32::from_rgb(0xFF, 0xD4, 0x2A);
/// The colour of acceleration and of time gained.
pub(super) const GREEN: Color32 = Color32::from_rgb(0x5C, 0xE0, 0x8A);
/// The colour of braking, kerbs and errors.
pub(super) const RED: Color32 = Color32::from_rgb(0xF0, 0x44, 0x3C);

/// The names of the first car and the second, after their colours, as they stand in a sentence.
pub(super) const CAR_NAMES: [Phrase; 2] =
    [phrase!("grand-prix-car-red"), phrase!("grand-prix-car-blue")];
