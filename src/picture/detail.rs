//! How much of a room's art is worth drawing.

/// The smallest cell that has fine detail, in pixels.
const MIN_FINE_CELL: f32 = 12.0;
/// The smallest cell that has coarse detail, in pixels.
const MIN_COARSE_CELL: f32 = 8.0;

/// A level of detail. Where not even `Coarse` is drawn, walls and floor are two flat colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    /// The tiles of the floor and the bodies of the walls.
    Coarse,
    /// The floor and the walls with their props, ornaments and lights as well.
    Fine,
}

/// The most cells that may be drawn at each level of detail. These limits bound the time taken,
/// whatever the size of a room.
#[derive(Clone, Copy)]
pub(crate) struct DetailLimits {
    pub fine: usize,
    pub coarse: usize,
}

impl DetailLimits {
    /// The limits of a picture, which is drawn once.
    pub const PICTURE: Self = Self { fine: 64 * 64, coarse: 128 * 128 };

    /// Returns the detail in which to draw `cells` cells that are each `cell_pixels` wide, or
    /// `None` for flat colours.
    pub fn detail(self, cells: usize, cell_pixels: f32) -> Option<Detail> {
        if cells <= self.fine && cell_pixels >= MIN_FINE_CELL {
            Some(Detail::Fine)
        } else {
            (cells <= self.coarse && cell_pixels >= MIN_COARSE_CELL).then_some(Detail::Coarse)
        }
    }
}
