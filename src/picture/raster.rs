//! A picture as pixels, and as PNG.

use std::fmt::Display;

use tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Rect, Transform};

use super::{Outline, Picture, Point, Shape, scene::MAX_STILL_SIDE};

/// The key under which a PNG file states its scale, so that it opens again as the same room.
pub(crate) const CELL_SIZE_KEY: &str = "Pixels per cell";
/// The fraction of a pixel by which an edge may fall short of a whole pixel through rounding error.
const ROUNDING_SLACK: f32 = 0.01;

/// The reason why a picture cannot be made.
#[derive(Debug, thiserror::Error)]
#[error("the picture cannot be made: {0}")]
pub(crate) struct PictureError(String);

impl PictureError {
    pub(super) fn new(cause: impl Display) -> Self {
        Self(cause.to_string())
    }
}

impl Picture {
    /// Returns the picture as a PNG file, at a scale that suits its size.
    pub fn png(&self) -> Result<Vec<u8>, PictureError> {
        self.png_at(self.scale_within(MAX_STILL_SIDE))
    }

    /// Returns the picture as a PNG file with `scale` pixels to a cell.
    pub fn png_at(&self, scale: u32) -> Result<Vec<u8>, PictureError> {
        let pixmap = self.rasterise(scale)?;
        let pixels = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
        let samples: Vec<u8> = pixels
            .flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
            .collect();
        let size = [pixmap.width(), pixmap.height()];
        encode_png(size, png::ColorType::Rgba, &samples, &[(CELL_SIZE_KEY, &scale.to_string())])
    }

    /// Paints the picture on a clear background, with `scale` pixels to a cell.
    pub(super) fn rasterise(&self, scale: u32) -> Result<Pixmap, PictureError> {
        let width = self.size.width as u32 * scale;
        let height = self.size.height as u32 * scale;
        let mut pixmap =
            Pixmap::new(width, height).ok_or_else(|| PictureError::new("it has no size"))?;
        paint(&self.shapes, scale, &mut pixmap);
        Ok(pixmap)
    }
}

/// Encodes rows of 8-bit samples as a PNG file, with a text chunk for each key and text.
pub(crate) fn encode_png(
    [width, height]: [u32; 2],
    colour_type: png::ColorType,
    samples: &[u8],
    texts: &[(&str, &str)],
) -> Result<Vec<u8>, PictureError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(colour_type);
    for &(key, text) in texts {
        encoder.add_text_chunk(key.into(), text.into()).map_err(PictureError::new)?;
    }
    let mut writer = encoder.write_header().map_err(PictureError::new)?;
    writer.write_image_data(samples).map_err(PictureError::new)?;
    writer.finish().map_err(PictureError::new)?;
    Ok(bytes)
}

/// Paints shapes in order over what a pixmap holds, with `scale` pixels to a cell.
pub(super) fn paint(shapes: &[Shape], scale: u32, pixmap: &mut Pixmap) {
    for shape in shapes {
        paint_shape(shape, scale as f32, pixmap);
    }
}

/// Paints one shape. Rectangles are crisp, and the rest are anti-aliased.
fn paint_shape(shape: &Shape, scale: f32, pixmap: &mut Pixmap) {
    let [red, green, blue] = shape.colour;
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    let path = match shape.outline {
        Outline::Rectangle(min, max) => {
            paint.anti_alias = false;
            if let Some(rect) = snap_to_pixels(min, max, scale) {
                pixmap.fill_rect(rect, &paint, Transform::identity(), None);
            }
            return;
        }
        Outline::Circle([x, y], radius) => PathBuilder::from_circle(x, y, radius),
        Outline::Polygon(ref corners) => polygon_path(corners),
    };
    if let Some(path) = path {
        let to_pixels = Transform::from_scale(scale, scale);
        pixmap.fill_path(&path, &paint, FillRule::Winding, to_pixels, None);
    }
}

/// Returns a rectangle on whole pixels, which is never thinner than one.
fn snap_to_pixels(min: Point, max: Point, scale: f32) -> Option<Rect> {
    let [left, top] = min.map(|cells| (cells * scale + ROUNDING_SLACK).floor());
    let [right, bottom] = max.map(|cells| (cells * scale).round());
    Rect::from_ltrb(left, top, right.max(left + 1.0), bottom.max(top + 1.0))
}

/// Returns the path through a polygon's corners, or `None` if there are too few.
fn polygon_path(corners: &[Point]) -> Option<Path> {
    let (&[x, y], rest) = corners.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(x, y);
    for &[x, y] in rest {
        path.line_to(x, y);
    }
    path.finish()
}
