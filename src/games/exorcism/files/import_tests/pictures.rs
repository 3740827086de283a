//! Pictures, read as levels.

use png::ColorType;

use super::*;
use crate::{
    games::exorcism::rules::Look,
    grid::{Room, Size},
    picture::{Art, CELL_SIZE_KEY, encode_png, room_note},
};

/// The width of [`ROOM`], in cells.
const COLUMNS: usize = 5;
/// The height of [`ROOM`], in cells.
const ROWS: usize = 4;

/// Returns whether a cell is a wall of [`ROOM`]. One outside it is not.
fn is_wall(x: usize, y: usize) -> bool {
    ROOM.split(' ').nth(y).and_then(|row| row.chars().nth(x)) == Some('#')
}

/// Returns a PNG file whose pixels have the samples that `pixel` gives for each x and y.
fn png<'a>(
    width: usize,
    height: usize,
    mode: ColorType,
    pixel: impl Fn(usize, usize) -> &'a [u8],
) -> Vec<u8> {
    let mut samples = Vec::new();
    for y in 0..height {
        for x in 0..width {
            samples.extend_from_slice(pixel(x, y));
        }
    }
    encode_png([width as u32, height as u32], mode, &samples, &[]).unwrap()
}

/// Asserts that [`ROOM`] is read, with a notice, from a picture that is not quite regular.
///
/// It has `scale` pixels to a cell and a white margin. The pixel at index `fleck` is inverted.
#[track_caller]
fn assert_read_roughly(scale: f64, margin: usize, fleck: Option<usize>) {
    let pixels = |cells: usize| (cells as f64 * scale).ceil() as usize + 2 * margin;
    let cell = |pixel: usize| ((pixel - margin) as f64 / scale) as usize;
    let width = pixels(COLUMNS);
    let picture = png(width, pixels(ROWS), ColorType::Grayscale, |x, y| {
        let is_on_wall = x >= margin && y >= margin && is_wall(cell(x), cell(y));
        let is_fleck = fleck == Some(y * width + x);
        if is_on_wall == is_fleck { &[255] } else { &[0] }
    });
    let imported = read(picture).unwrap();
    assert_eq!(rows(&imported.level), ROOM);
    assert_says(&imported.notices, "roughly");
}

#[test]
fn a_picture_is_read_in_any_colour_mode_and_at_any_scale() {
    let modes: [(ColorType, &[u8], &[u8]); 5] = [
        (ColorType::Grayscale, &[0], &[255]),
        (ColorType::Grayscale, &[10], &[70]),
        (ColorType::GrayscaleAlpha, &[0, 255], &[0, 0]),
        (ColorType::Rgb, &[120, 0, 90], &[250, 240, 100]),
        (ColorType::Rgba, &[9, 9, 9, 255], &[0, 0, 0, 0]),
    ];
    for (mode, wall, free) in modes {
        for scale in [1, 7] {
            let pixel = |x, y| if is_wall(x / scale, y / scale) { wall } else { free };
            let Imported { level, notices } =
                read(png(COLUMNS * scale, ROWS * scale, mode, pixel)).unwrap();
            assert_eq!(rows(&level), ROOM, "{mode:?} at scale {scale}");
            assert_eq!(notices.contains("7 × 7 pixels"), scale == 7, "{notices}");
        }
    }
}

#[test]
fn a_stray_pixel_is_ignored() {
    assert_read_roughly(8.0, 0, Some(500));
}

#[test]
fn a_margin_is_ignored() {
    assert_read_roughly(8.0, 3, None);
}

#[test]
fn the_scale_need_not_be_whole() {
    assert_read_roughly(7.5, 0, None);
}

#[test]
fn equally_dark_colours_are_refused() {
    let red_and_green = encode_png([2, 1], ColorType::Rgb, &[255, 0, 0, 0, 128, 0], &[]).unwrap();
    assert_refused(red_and_green, "equally dark");
}

#[test]
fn our_own_picture_gives_its_room() {
    let level = Level::starter();
    let mut picture = Exorcism::scenery(&level);
    picture.shapes.extend(Exorcism::draw_level(&level));
    assert_eq!(read(picture.png().unwrap()).unwrap().level.room, level.room);
}

#[test]
fn our_own_picture_in_a_look_gives_its_room() {
    // The note of the larger room is compressed.
    for size in [Size::new(5, 4), Size::new(140, 130)] {
        let room = Room::walled(size);
        let level = Level { look: Some(Look::Crypt), ..Level::of_room("Night", room) };
        let picture = Exorcism::scenery(&level).png_at(4).unwrap();
        assert_eq!(read(picture).unwrap().level.room, level.room);
    }
}

#[test]
fn a_picture_in_a_look_that_was_drawn_on_is_refused_with_the_cause() {
    let note = format!("{}0123456789abcdef\n#.", room_note::PREFIX);
    let picture = encode_png([2, 1], ColorType::Rgb, &[9; 6], &[(room_note::KEY, &note)]).unwrap();
    assert_says(&read(picture).unwrap_err(), "in a look has been changed");
}

#[test]
fn our_own_picture_gives_its_room_after_another_program_has_saved_it() {
    let resaved = read(tmx::case("rendered-resaved.png")).unwrap().level;
    assert_eq!(resaved.room, Level::starter().room);
}

/// Returns [`ROOM`] at some pixels to a cell, with a compressed text after the pixels which states
/// that a cell is one pixel.
fn resaved_picture(scale: usize) -> Vec<u8> {
    let width = COLUMNS * scale;
    let shade = |index| if is_wall(index % width / scale, index / width / scale) { 0 } else { 255 };
    let samples: Vec<u8> = (0..width * ROWS * scale).map(shade).collect();
    let mut bytes = Vec::new();
    let encoder = png::Encoder::new(&mut bytes, width as u32, (ROWS * scale) as u32);
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&samples).unwrap();
    writer.write_text_chunk(&png::text_metadata::ZTXtChunk::new(CELL_SIZE_KEY, "1")).unwrap();
    writer.finish().unwrap();
    bytes
}

#[test]
fn a_resaved_room_whose_features_are_all_thick_keeps_its_size() {
    let imported = read(resaved_picture(2)).unwrap();
    assert_eq!(imported.level.room.size().to_string(), "10 × 8");
    assert_says(&imported.notices, "if it was enlarged, that is 2");
}

#[test]
fn an_enlarged_picture_s_stated_cell_size_no_longer_holds() {
    assert_eq!(read_rows(resaved_picture(8)).as_deref(), Ok(ROOM));
}
