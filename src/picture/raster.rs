//! A picture as pixels, and as PNG.

use std::fmt::Display;

use tiny_skia::{
    Color, FillRule, GradientStop, Paint, Path, PathBuilder, Pixmap, RadialGradient, Rect, Shader,
    SpreadMode, Transform,
};

use super::{GLOW_FALLOFF, Outline, Picture, Point, Shape, room_note, scene::MAX_STILL_SIDE};
use crate::language::Message;

/// The key under which a PNG file states its scale, so that it opens again as the same room.
pub(crate) const CELL_SIZE_KEY: &str = "Pixels per cell";
/// The fraction of a pixel by which an edge may fall short of a whole pixel through rounding error.
const ROUNDING_SLACK: f32 = 0.01;
/// The longest text that a PNG file holds uncompressed, in bytes.
const MAX_PLAIN_TEXT: usize = 4096;

/// The reason why a picture cannot be made.
#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("engine-picture-failed", cause = .0))]
pub(crate) struct PictureError(Message);

impl PictureError {
    pub(super) fn new(cause: impl Display) -> Self {
        Self(Message::verbatim(cause.to_string()))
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
        let scale = scale.to_string();
        let note = self.night_room.as_ref().map(|room| room_note::write(room, &samples));
        let mut texts = vec![(CELL_SIZE_KEY, scale.as_str())];
        texts.extend(note.as_deref().map(|note| (room_note::KEY, note)));
        encode_png(size, png::ColorType::Rgba, &samples, &texts)
    }

    /// Paints the picture on a clear background, with `scale` pixels to a cell.
    pub fn rasterise(&self, scale: u32) -> Result<Pixmap, PictureError> {
        let width = self.size.width as u32 * scale;
        let height = self.size.height as u32 * scale;
        let mut pixmap = Pixmap::new(width, height)
            .ok_or_else(|| PictureError(message!("engine-picture-empty")))?;
        paint(&self.shapes, scale, &mut pixmap);
        Ok(pixmap)
    }
}

/// Encodes rows of 8-bit samples as a PNG file. Each of `texts` is the key and the content of a
/// text chunk.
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
        let added = if text.len() > MAX_PLAIN_TEXT {
            encoder.add_ztxt_chunk(key.into(), text.into())
        } else {
            encoder.add_text_chunk(key.into(), text.into())
        };
        added.map_err(PictureError::new)?;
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
    let mut paint = Paint::default();
    paint.set_color(colour_of(shape, 1.0));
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
        Outline::Glow { centre, radius, ref rim } => {
            let Some(shader) = glow_shader(shape, centre, radius) else { return };
            paint.shader = shader;
            polygon_path(rim)
        }
    };
    if let Some(path) = path {
        let to_pixels = Transform::from_scale(scale, scale);
        pixmap.fill_path(&path, &paint, FillRule::Winding, to_pixels, None);
    }
}

/// Returns a shape's colour, at a fraction of its opacity.
fn colour_of(shape: &Shape, strength: f32) -> Color {
    let [red, green, blue] = shape.colour;
    let mut colour = Color::from_rgba8(red, green, blue, u8::MAX);
    colour.set_alpha(shape.opacity * strength);
    colour
}

/// Returns the gradient of a glow, or `None` if it has no size.
fn glow_shader(shape: &Shape, [x, y]: Point, radius: f32) -> Option<Shader<'static>> {
    let stops =
        GLOW_FALLOFF.map(|(at, strength)| GradientStop::new(at, colour_of(shape, strength)));
    let centre = tiny_skia::Point::from_xy(x, y);
    RadialGradient::new(
        centre,
        centre,
        radius,
        stops.into(),
        SpreadMode::Pad,
        Transform::identity(),
    )
}

/// Converts a rectangle from cells to whole pixels, keeping it at least one pixel wide and high.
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
