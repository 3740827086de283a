//! The colours that pictures share. Pictures go into documents, so these are dark on light in any
//! theme.

/// An opaque colour, as red, green and blue.
pub(crate) type Colour = [u8; 3];

/// The off-white of the floor, and of the background.
pub(crate) const FLOOR: Colour = [0xFB, 0xFA, 0xF6];
/// The slate of a wall.
pub(crate) const WALL: Colour = [0x3A, 0x42, 0x54];
/// The darker tiles of a chequered floor.
pub(super) const DARK_TILE: Colour = [0xF0, 0xEF, 0xEA];
/// The violet of a figure that stands out from the rest.
pub(crate) const VIOLET: Colour = [0x70, 0x48, 0xD6];
/// The grey of something that matters less.
pub(crate) const FADED: Colour = [0xA3, 0xAD, 0xC0];
/// The red of danger.
pub(crate) const DANGER: Colour = [0xE0, 0x4A, 0x3F];
/// The gold of a face or a crown.
pub(crate) const GOLD: Colour = [0xF0, 0xB4, 0x14];
/// The colour of each player.
pub(crate) const PLAYERS: [Colour; 8] = [
    [0x08, 0x7C, 0x94],
    [0x3B, 0x80, 0x20],
    [0xB8, 0x5A, 0x0A],
    [0xC0, 0x32, 0x7F],
    [0x2F, 0x62, 0xD0],
    [0x80, 0x73, 0x0A],
    [0x0B, 0x80, 0x62],
    [0x85, 0x66, 0x4A],
];

/// Returns a colour at a percentage of its brightness. Above 100 it is lighter, and no channel may
/// pass 255.
pub(crate) fn shaded(colour: Colour, percent: u16) -> Colour {
    colour.map(|channel| (u16::from(channel) * percent / 100) as u8)
}

/// Returns the colour that is written as `0xRRGGBB`.
pub(crate) const fn hex(code: u32) -> Colour {
    let [_, red, green, blue] = code.to_be_bytes();
    [red, green, blue]
}

/// Returns the colour that is a fraction of the way from one colour to another.
pub(crate) fn mixed(from: Colour, to: Colour, fraction: f32) -> Colour {
    let channel = |index: usize| {
        let start = f32::from(from[index]);
        (start + (f32::from(to[index]) - start) * fraction).round() as u8
    };
    [channel(0), channel(1), channel(2)]
}
