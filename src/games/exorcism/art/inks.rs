//! The colours of actors and beams in pictures: dark in a plain room, and bright in one that has a
//! *look*, which is a night-time theme such as the crypt.

use crate::{
    games::exorcism::rules::Level,
    picture::{Colour, DANGER, FADED, PLAYERS, VIOLET, hex},
};

/// The colours of what is drawn over a room.
pub(crate) struct Inks {
    /// The colour of each player.
    pub players: [Colour; 8],
    /// The colour of the special ghost, whose death ends the round, and of ghosts' paths.
    pub special: Colour,
    /// The colour of every other ghost.
    pub ordinary: Colour,
    /// The colour of ghosts' beams.
    pub danger: Colour,
}

impl Inks {
    /// The colours for the light floor of a plain room.
    pub const DAY: Self =
        Self { players: PLAYERS, special: VIOLET, ordinary: FADED, danger: DANGER };

    /// The colours for the dark floor of a look.
    pub const NIGHT: Self = Self {
        players: [
            hex(0x4FD1E8),
            hex(0x8FDB6B),
            hex(0xFFA45C),
            hex(0xFF8FC7),
            hex(0x7FA8FF),
            hex(0xE8DC7A),
            hex(0x5FE0B7),
            hex(0xD9BFA6),
        ],
        special: hex(0xB79CFF),
        ordinary: FADED,
        danger: hex(0xFF7B72),
    };

    /// Returns the colours that stand out from a level's floor.
    pub fn of(level: &Level) -> &'static Self {
        if level.look.is_some() { &Self::NIGHT } else { &Self::DAY }
    }
}
