//! Contrast between walls, floor and actors, to full colour vision and to the colour-blind.
//!
//! Contrast is WCAG's ratio of luminances, for which 3 is enough in a drawing.

use std::sync::LazyLock;

use strum::VariantArray;

use super::sample_room;
use crate::{
    games::exorcism::{
        art::{inks::Inks, looks},
        rules::Look,
    },
    grid::{Cell, Size},
    picture::{Colour, Detail, Picture},
};

/// The pixels to a cell.
const SCALE: usize = 20;

/// A kind of colour vision: its name, and what it makes of linear red, green and blue.
type Vision = (&'static str, [[f32; 3]; 3]);

/// Full colour vision, and the three dichromacies in the model of Machado, Oliveira and Fernandes.
const VISIONS: [Vision; 4] = [
    ("full vision", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.28, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];

/// Returns a colour's luminance, from 0 to 1, as some vision sees it.
fn luminance(colour: Colour, (_, matrix): Vision) -> f32 {
    let linear = colour.map(|channel| match f32::from(channel) / 255.0 {
        value if value <= 0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    });
    let dot = |row: [f32; 3], with: [f32; 3]| (0..3).map(|at| row[at] * with[at]).sum::<f32>();
    dot([0.2126, 0.7152, 0.0722], matrix.map(|row| dot(row, linear).clamp(0.0, 1.0)))
}

/// Returns how many times as light one luminance is as another.
fn contrast(lighter: f32, darker: f32) -> f32 {
    (lighter + 0.05) / (darker + 0.05)
}

/// The pixels of the sample room in one look.
struct Rendered {
    look: Look,
    size: Size,
    /// The bytes of red, green, blue and alpha.
    samples: Vec<u8>,
}

impl Rendered {
    /// Draws the sample room, with lanterns on some cells.
    fn new(look: Look, detail: Detail, lanterns: &[Cell]) -> Self {
        let room = sample_room();
        let size = room.size();
        let mut shapes = looks::layers(look, &room, size.area(), detail).concat();
        let places: Vec<_> = lanterns.iter().map(|cell| cell.centre().into()).collect();
        shapes.extend(looks::lanterns(&room, &places));
        let pixmap = Picture { size, shapes, ..Picture::default() }.rasterise(SCALE as u32);
        Self { look, size, samples: pixmap.unwrap().take() }
    }

    /// Returns the luminances of a cell's pixels.
    fn luminances(&self, cell: Cell, vision: Vision) -> impl Iterator<Item = f32> {
        (0..SCALE * SCALE).map(move |index| {
            let x = cell.x as usize * SCALE + index % SCALE;
            let y = cell.y as usize * SCALE + index / SCALE;
            let at = 4 * (y * self.size.width as usize * SCALE + x);
            luminance([self.samples[at], self.samples[at + 1], self.samples[at + 2]], vision)
        })
    }

    /// Returns the mean luminance of each of some cells, from the darkest to the lightest.
    fn means(&self, cells: impl Iterator<Item = Cell>, vision: Vision) -> Vec<f32> {
        let mean = |cell| self.luminances(cell, vision).sum::<f32>() / (SCALE * SCALE) as f32;
        let mut means: Vec<f32> = cells.map(mean).collect();
        means.sort_by(f32::total_cmp);
        means
    }
}

/// Returns every look in each detail, without lanterns.
fn unlit() -> &'static [Rendered] {
    static ALL: LazyLock<Vec<Rendered>> = LazyLock::new(|| {
        let of = |&look| [Detail::Fine, Detail::Coarse].map(|it| Rendered::new(look, it, &[]));
        Look::VARIANTS.iter().flat_map(of).collect()
    });
    &ALL
}

#[test]
fn the_flat_colours_of_wall_and_floor_stand_apart() {
    for &look in Look::VARIANTS {
        let flat = looks::flat_colours(look);
        for vision in VISIONS {
            let ratio = contrast(luminance(flat.wall, vision), luminance(flat.floor, vision));
            assert!(ratio >= 3.0, "{} in {}: {ratio}", look.name(), vision.0);
        }
    }
}

#[test]
fn every_wall_is_clearly_lighter_than_every_free_cell() {
    let room = sample_room();
    for rendered in unlit() {
        for vision in VISIONS {
            let walls = rendered.means(room.walls().cells(), vision);
            let floor = rendered.means(room.floor().cells(), vision);
            let usual = contrast(walls[walls.len() / 2], floor[floor.len() / 2]);
            let least = contrast(walls[0], floor[floor.len() - 1]);
            let name = format!("{} in {}", rendered.look.name(), vision.0);
            assert!(usual >= 3.0, "{name}: a usual wall has {usual}");
            assert!(least >= 1.7, "{name}: the darkest wall has {least}");
        }
    }
}

#[test]
fn nothing_on_the_floor_is_both_as_light_as_a_wall_and_large() {
    let room = sample_room();
    for rendered in unlit() {
        let wall = luminance(looks::flat_colours(rendered.look).wall, VISIONS[0]);
        for cell in room.floor().cells() {
            let light = rendered.luminances(cell, VISIONS[0]).filter(|&pixel| pixel > wall * 0.75);
            let percent = 100 * light.count() / (SCALE * SCALE);
            assert!(percent <= 3, "{percent}% of {cell} in the {}", rendered.look.name());
        }
    }
}

#[test]
fn actors_stand_out_from_the_floor_under_a_crowd_of_lanterns() {
    let room = sample_room();
    let crowd = [(4, 4), (5, 4), (5, 5), (4, 5), (6, 4), (6, 1), (7, 1), (8, 1)];
    let Inks { players, special, ordinary, .. } = Inks::NIGHT;
    for &look in Look::VARIANTS {
        let rendered = Rendered::new(look, Detail::Fine, &crowd.map(|(x, y)| Cell::new(x, y)));
        for vision in VISIONS {
            let lightest = *rendered.means(room.floor().cells(), vision).last().unwrap();
            for ink in players.into_iter().chain([special, ordinary]) {
                let ratio = contrast(luminance(ink, vision), lightest);
                assert!(ratio >= 3.0, "{ink:?} on the {} in {}: {ratio}", look.name(), vision.0);
            }
        }
    }
}

#[test]
fn a_beam_stands_out_from_the_floor_even_without_its_white_core() {
    let room = sample_room();
    for rendered in unlit() {
        for vision in VISIONS {
            let lightest = *rendered.means(room.floor().cells(), vision).last().unwrap();
            let ratio = contrast(luminance(Inks::NIGHT.danger, vision), lightest);
            assert!(ratio >= 3.0, "the {} in {}: {ratio}", rendered.look.name(), vision.0);
        }
    }
}
