//! A picture whose pixels are each wall or floor, and the size of its cells.

use super::shades::Shades;

/// The fewest cells along the longer side of a room whose cell size is detected.
const MIN_ROOM_SIDE: usize = 3;

/// A picture whose pixels are each wall or floor.
pub(super) struct Bitmap {
    /// The width in pixels.
    pub width: usize,
    /// The height in pixels.
    pub height: usize,
    /// The pixels in reading order: 1 for wall and 0 for floor. They are bytes so that whole rows
    /// can be compared quickly.
    pixels: Vec<u8>,
}

impl Bitmap {
    /// Makes walls of the shades up to `threshold`, or of those above it if `light_is_wall`.
    pub fn new(shades: Shades, threshold: u8, light_is_wall: bool) -> Self {
        let Shades { width, mut pixels, .. } = shades;
        for pixel in &mut pixels {
            let is_light = *pixel > threshold;
            *pixel = u8::from(is_light == light_is_wall);
        }
        Self { width, height: pixels.len() / width, pixels }
    }

    /// Returns one row of pixels: 1 for wall and 0 for floor.
    #[inline]
    pub fn row(&self, y: usize) -> &[u8] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// Returns the size in pixels of the largest square cells whose grid lines include every edge
    /// between wall and floor.
    ///
    /// It is 1 if there is no edge. It is kept small enough for the room's longer side to have
    /// [`MIN_ROOM_SIDE`] cells, if the picture has that many pixels.
    pub fn exact_cell_size(&self) -> usize {
        let mut divisor = greatest_common_divisor(self.width, self.height);
        let mut has_edge = false;
        for y in 0..self.height {
            if divisor == 1 {
                break;
            }
            let row = self.row(y);
            if y > 0 {
                if row == self.row(y - 1) {
                    continue;
                }
                divisor = greatest_common_divisor(divisor, y);
                has_edge = true;
            }
            for x in 1..self.width {
                if row[x] != row[x - 1] {
                    divisor = greatest_common_divisor(divisor, x);
                    has_edge = true;
                }
            }
        }
        if !has_edge {
            return 1;
        }
        let longer_side = self.width.max(self.height);
        let fits =
            |&side: &usize| divisor.is_multiple_of(side) && longer_side / side >= MIN_ROOM_SIDE;
        (1..=divisor).rev().find(fits).unwrap_or(1)
    }
}

/// Returns the largest number that divides both, by Euclid's algorithm.
fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
