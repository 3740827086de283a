//! The colours of Starfall.

use crate::{
    games::starfall::rules::{Gift, Kind},
    picture::Colour,
};

/// The colour of the ship's shots and its shield.
pub(crate) const FRIENDLY: Colour = [0x62, 0xE6, 0xFF];
/// The colour of the enemies' shots.
pub(crate) const DANGER: Colour = [0xFF, 0x5C, 0x7A];
/// The lightest colour, for hulls and the flash of a hit.
pub(super) const WHITE: Colour = [0xF4, 0xF7, 0xFF];
/// The darkest colour, for eyes and markings.
pub(super) const INK: Colour = [0x1A, 0x14, 0x2C];
/// The colour of the ship's exhaust, of glowing eyes and of a falling star.
pub(crate) const FLAME: Colour = [0xFF, 0xB3, 0x47];

/// Returns the main colour of a kind of enemy.
pub(crate) fn enemy_colour(kind: Kind) -> Colour {
    match kind {
        Kind::Moth => [0x6F, 0xE3, 0xA5],
        Kind::Wasp => [0xFF, 0xD0, 0x4D],
        Kind::Leader => [0xC0, 0x8C, 0xFF],
        Kind::Boss => [0xFF, 0x7A, 0x59],
        Kind::Asteroid => [0xA3, 0x98, 0x8E],
    }
}

/// Returns the colour of a gift, which is a falling power-up.
pub(crate) fn gift_colour(gift: Gift) -> Colour {
    match gift {
        Gift::Gun => FLAME,
        Gift::Shield => FRIENDLY,
        Gift::Life => [0xFF, 0x8F, 0xC7],
    }
}
