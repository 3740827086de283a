//! A picture as pixels, and as PNG.

use tiny_skia::{FillRule, Paint, PathBuilder, Pixmap, Rect, Transform};

use super::{CELL_SIZE_KEY, Outline, Picture, Shape};

/// Why a picture cannot be made.
#[derive(Debug, thiserror::Error)]
#[error("the picture cannot be made: {0}")]
pub(crate) struct PictureError(String);

pub(super) fn not_drawn(cause: impl std::fmt::Display) -> PictureError {
    PictureError(cause.to_string())
}

pub(super) fn paint(shapes: &[Shape], scale: u32, pixmap: &mut Pixmap) {
    let scale = scale as f32;
    for Shape { outline, colour: [red, green, blue] } in shapes {
        let mut paint = Paint::default();
        paint.set_color_rgba8(*red, *green, *blue, 255);
        let path = match outline {
            Outline::Rectangle(min, max) => {
                // On whole pixels, and never thinner than one.
                let [left, top] = min.map(|along| (along * scale + 0.01).floor());
                let [right, bottom] = max.map(|along| (along * scale).round());
                let rect = Rect::from_ltrb(left, top, right.max(left + 1.0), bottom.max(top + 1.0));
                paint.anti_alias = false;
                rect.into_iter()
                    .for_each(|rect| pixmap.fill_rect(rect, &paint, Transform::identity(), None));
                continue;
            }
            &Outline::Circle([x, y], radius) => PathBuilder::from_circle(x, y, radius),
            Outline::Polygon(points) => {
                let mut path = PathBuilder::new();
                points.iter().take(1).for_each(|&[x, y]| path.move_to(x, y));
                points.iter().skip(1).for_each(|&[x, y]| path.line_to(x, y));
                path.finish()
            }
        };
        let to_pixels = Transform::from_scale(scale, scale);
        path.into_iter()
            .for_each(|path| pixmap.fill_path(&path, &paint, FillRule::Winding, to_pixels, None));
    }
}

pub(crate) fn encode_png(
    [width, height]: [u32; 2],
    colours: png::ColorType,
    samples: &[u8],
    texts: &[(&str, &str)],
) -> Result<Vec<u8>, PictureError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(colours);
    texts
        .iter()
        .try_for_each(|&(key, text)| encoder.add_text_chunk(key.into(), text.into()))
        .map_err(not_drawn)?;
    let mut writer = encoder.write_header().map_err(not_drawn)?;
    writer.write_image_data(samples).and_then(|()| writer.finish()).map_err(not_drawn)?;
    Ok(bytes)
}

impl Picture {
    pub(super) fn pixmap(&self, scale: u32) -> Result<Pixmap, PictureError> {
        let pixmap = Pixmap::new(self.size.width as u32 * scale, self.size.height as u32 * scale);
        let mut pixmap = pixmap.ok_or_else(|| not_drawn("it has no size"))?;
        paint(&self.shapes, scale, &mut pixmap);
        Ok(pixmap)
    }

    pub fn png(&self) -> Result<Vec<u8>, PictureError> {
        self.png_at(self.scale_for(2048))
    }

    pub(crate) fn png_at(&self, scale: u32) -> Result<Vec<u8>, PictureError> {
        let pixmap = self.pixmap(scale)?;
        let pixels = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
        let samples: Vec<u8> = pixels
            .flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
            .collect();
        let size = [pixmap.width(), pixmap.height()];
        encode_png(size, png::ColorType::Rgba, &samples, &[(CELL_SIZE_KEY, &scale.to_string())])
    }
}
