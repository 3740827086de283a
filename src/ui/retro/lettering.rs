//! Our own block letters, on a grid of 5 × 7.
//!
//! A block is one square of that grid. Accents stand above it. Text that the letters cannot spell
//! is set in a font, in the same room.

use egui::{Align2, Color32, FontId, Mesh, Painter, Pos2, Rect, Vec2, emath::GuiRounding, vec2};

/// The height of a letter, in blocks.
const LETTER_HEIGHT: f32 = 7.0;
/// The width of a letter, in blocks. A gap of one follows it.
const LETTER_WIDTH: usize = 5;
/// The blocks by which an accent rises above its letter: two of its own, and a gap of one.
const ACCENT_RISE: f32 = 3.0;
/// The size, in blocks, at which the font's capitals are about as large as ours.
const FONT_SIZE: f32 = 10.0;

/// The columns of each letter from the left, with the top block in the lowest bit.
#[rustfmt::skip]
const LETTERS: [(char, [u8; 5]); 36] = [
    ('A', [0x7E, 0x7F, 0x09, 0x09, 0x7E]), ('B', [0x7F, 0x7F, 0x49, 0x49, 0x36]), ('C', [0x3E, 0x7F, 0x41, 0x41, 0x22]),
    ('D', [0x7F, 0x7F, 0x41, 0x41, 0x3E]), ('E', [0x7F, 0x7F, 0x49, 0x49, 0x41]), ('F', [0x7F, 0x7F, 0x09, 0x09, 0x01]),
    ('G', [0x3E, 0x7F, 0x41, 0x49, 0x7A]), ('H', [0x7F, 0x7F, 0x08, 0x08, 0x7F]), ('I', [0x41, 0x7F, 0x7F, 0x41, 0x00]),
    ('J', [0x30, 0x40, 0x41, 0x7F, 0x3F]), ('K', [0x7F, 0x7F, 0x1C, 0x36, 0x63]), ('L', [0x7F, 0x7F, 0x40, 0x40, 0x40]),
    ('M', [0x7F, 0x06, 0x1C, 0x06, 0x7F]), ('N', [0x7F, 0x7E, 0x0C, 0x18, 0x7F]), ('O', [0x3E, 0x7F, 0x41, 0x41, 0x3E]),
    ('P', [0x7F, 0x7F, 0x11, 0x11, 0x0E]), ('Q', [0x3E, 0x7F, 0x41, 0x21, 0x5E]), ('R', [0x7F, 0x7F, 0x11, 0x31, 0x4E]),
    ('S', [0x46, 0x4F, 0x49, 0x79, 0x31]), ('T', [0x01, 0x7F, 0x7F, 0x01, 0x01]), ('U', [0x3F, 0x7F, 0x40, 0x40, 0x3F]),
    ('V', [0x1F, 0x3F, 0x60, 0x20, 0x1F]), ('W', [0x7F, 0x30, 0x1C, 0x30, 0x7F]), ('X', [0x63, 0x36, 0x1C, 0x36, 0x63]),
    ('Y', [0x07, 0x0F, 0x78, 0x08, 0x07]), ('Z', [0x71, 0x79, 0x4D, 0x47, 0x43]), ('0', [0x3E, 0x7F, 0x49, 0x45, 0x3E]),
    ('1', [0x42, 0x7F, 0x7F, 0x40, 0x00]), ('2', [0x62, 0x71, 0x59, 0x4F, 0x46]), ('3', [0x22, 0x41, 0x49, 0x7F, 0x36]),
    ('4', [0x1F, 0x10, 0x10, 0x7F, 0x7F]), ('5', [0x4F, 0x49, 0x49, 0x79, 0x31]), ('6', [0x3E, 0x7F, 0x49, 0x49, 0x30]),
    ('7', [0x01, 0x71, 0x79, 0x0F, 0x07]), ('8', [0x36, 0x7F, 0x49, 0x49, 0x36]), ('9', [0x06, 0x49, 0x49, 0x7F, 0x3E]),
];

/// The columns of the space and of each sign, many of which are narrower than a letter.
#[rustfmt::skip]
const SIGNS: [(char, &[u8]); 30] = [
    (' ', &[0; LETTER_WIDTH]), ('!', &[0x5F, 0x5F]), ('¡', &[0x7D, 0x7D]),
    ('?', &[0x02, 0x51, 0x59, 0x0F, 0x06]), ('¿', &[0x30, 0x78, 0x4D, 0x45, 0x20]),
    ('.', &[0x60, 0x60]), (',', &[0xA0, 0x60]), (':', &[0x36, 0x36]), (';', &[0xB6, 0x76]),
    ('…', &[0x60, 0x60, 0x00, 0x60, 0x60, 0x00, 0x60, 0x60]), ('·', &[0x18, 0x18]),
    ('\'', &[0x05, 0x03]), ('’', &[0x05, 0x03]), ('"', &[0x07, 0x00, 0x07]),
    ('“', &[0x06, 0x05, 0x00, 0x06, 0x05]), ('”', &[0x05, 0x03, 0x00, 0x05, 0x03]),
    ('«', &[0x08, 0x14, 0x2A, 0x14, 0x22]), ('»', &[0x22, 0x14, 0x2A, 0x14, 0x08]),
    ('(', &[0x3E, 0x7F, 0x41]), (')', &[0x41, 0x7F, 0x3E]),
    ('-', &[0x08; 3]), ('–', &[0x08; 5]), ('—', &[0x08; 7]),
    ('+', &[0x08, 0x08, 0x3E, 0x08, 0x08]), ('×', &[0x22, 0x14, 0x08, 0x14, 0x22]), ('=', &[0x14; 4]),
    ('/', &[0x60, 0x38, 0x0E, 0x03]), ('%', &[0x63, 0x13, 0x08, 0x64, 0x63]),
    ('&', &[0x36, 0x4F, 0x59, 0x26, 0x50]), ('#', &[0x14, 0x7F, 0x14, 0x7F, 0x14]),
];

/// The columns of the accents, which are two blocks high.
const ACUTE: &[u8] = &[0, 2, 3, 1];
const TILDE: &[u8] = &[2, 1, 3, 2, 1];
const DIAERESIS: &[u8] = &[2, 2, 0, 2, 2];

/// Each accented letter, with its plain letter and its accent.
const ACCENTED: [(char, char, &[u8]); 7] = [
    ('Á', 'A', ACUTE),
    ('É', 'E', ACUTE),
    ('Í', 'I', ACUTE),
    ('Ó', 'O', ACUTE),
    ('Ú', 'U', ACUTE),
    ('Ü', 'U', DIAERESIS),
    ('Ñ', 'N', TILDE),
];

/// The columns of one character, and of its accent if it has one.
struct Glyph {
    body: &'static [u8],
    accent: &'static [u8],
}

impl Glyph {
    /// Returns the glyph of a digit, a sign, or a letter in either case.
    fn of(symbol: char) -> Option<Self> {
        // A letter whose capital is several, such as ß, has no glyph.
        let mut capitals = symbol.to_uppercase();
        let capital = capitals.next().filter(|_| capitals.len() == 0)?;
        let accented = ACCENTED.iter().find(|&&(letter, ..)| letter == capital);
        let (_, plain, accent) = accented.copied().unwrap_or((capital, capital, &[]));
        let letters = LETTERS.iter().map(|(letter, columns)| (*letter, columns.as_slice()));
        let (_, body) = letters.chain(SIGNS).find(|&(known, _)| known == plain)?;
        Some(Self { body, accent })
    }
}

/// Returns whether the block letters have every character of a text.
pub(crate) fn can_letter(text: &str) -> bool {
    text.chars().all(|symbol| Glyph::of(symbol).is_some())
}

/// Returns the width of some text in block letters, in blocks. It is at least 1.
pub(crate) fn lettering_width(text: &str) -> f32 {
    let advance = |symbol| Glyph::of(symbol).map_or(LETTER_WIDTH, |glyph| glyph.body.len()) + 1;
    text.chars().map(advance).sum::<usize>().saturating_sub(1).max(1) as f32
}

/// Returns the blocks that must be kept clear above some text, for its accents.
pub(crate) fn lettering_rise(text: &str) -> f32 {
    let is_plain = |symbol| Glyph::of(symbol).is_some_and(|glyph| glyph.accent.is_empty());
    if text.chars().all(is_plain) { 0.0 } else { ACCENT_RISE }
}

/// Returns the side of the largest block, up to `largest`, at which text fits in a width. All are
/// in points. It is a whole number, which is sharper, unless even 1 is too large.
pub(crate) fn fitting_block(text: &str, width: f32, largest: f32) -> f32 {
    let block = largest.min(width / lettering_width(text));
    if block < 1.0 { block.max(0.1) } else { block.floor() }
}

/// Paints text in block letters, with `block` points to each block.
///
/// `corner` is the top left of the letters themselves. Accents stand [`lettering_rise`] above it.
pub(crate) fn paint_lettering(
    painter: &Painter,
    corner: Pos2,
    text: &str,
    block: f32,
    colour: Color32,
) {
    let mut corner = corner.round_to_pixels(painter.pixels_per_point());
    if !can_letter(text) {
        paint_in_font(painter, corner, text, block, colour);
        return;
    }
    let mut mesh = Mesh::default();
    let mut add_columns = |corner: Pos2, columns: &[u8]| {
        for (x, column) in columns.iter().enumerate() {
            for y in (0..u8::BITS).filter(|y| column & (1 << y) != 0) {
                let at = corner + vec2(x as f32, y as f32) * block;
                mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(block)), colour);
            }
        }
    };
    for glyph in text.chars().filter_map(Glyph::of) {
        add_columns(corner, glyph.body);
        add_columns(corner - vec2(0.0, ACCENT_RISE * block), glyph.accent);
        corner.x += (glyph.body.len() + 1) as f32 * block;
    }
    painter.add(mesh);
}

/// Paints text in a font's capitals, no wider than block letters would be.
fn paint_in_font(painter: &Painter, corner: Pos2, text: &str, block: f32, colour: Color32) {
    let room = Rect::from_min_size(corner, vec2(lettering_width(text), LETTER_HEIGHT) * block);
    let lay_out = |size: f32| {
        painter.layout_no_wrap(text.to_uppercase(), FontId::monospace(size.max(1.0)), colour)
    };
    let size = (FONT_SIZE * block).floor();
    let mut galley = lay_out(size);
    if galley.size().x > room.width() {
        galley = lay_out((size * room.width() / galley.size().x).floor());
    }
    let place = Align2::LEFT_CENTER.anchor_size(room.left_center(), galley.size());
    painter.galley(place.min, galley, colour);
}

#[cfg(test)]
mod tests {
    use egui::{Context, RawInput, Shape, pos2};

    use super::*;

    /// The signs that mark arguments, code and the commands' usage.
    const NEVER_IN_TITLES: [char; 4] = ['{', '`', '|', '['];

    /// Returns what is painted for a text at (0, 100), with blocks of 4 points.
    fn painted(text: &str) -> Shape {
        let mut output = Context::default().run_ui(RawInput::default(), |ui| {
            paint_lettering(ui.painter(), pos2(0.0, 100.0), text, 4.0, Color32::WHITE);
        });
        output.textures_delta.clear();
        output.shapes.pop().unwrap().shape
    }

    #[test]
    fn spanish_is_spelt_in_either_case() {
        assert!(can_letter("¿Añó, pingüino? ¡ÁÉÍÓÚÜÑ áéíú! «Sí»: (1-2)…"));
        assert!(!can_letter("Straße"));
        assert!(!can_letter("Жора"));
    }

    /// Any message of a few words may be a title or a figure's name, so all of those are tried.
    #[test]
    fn every_short_message_in_english_and_spanish_can_be_spelt() {
        let entries = ["locales/en", "locales/es"].into_iter().flat_map(walkdir::WalkDir::new);
        let files = entries.filter_map(|entry| std::fs::read_to_string(entry.unwrap().path()).ok());
        let all: String = files.collect();
        let messages = all.lines().filter_map(|line| Some(line.split_once(" = ")?.1));
        let is_title = |text: &&str| text.chars().count() <= 30 && !text.contains(NEVER_IN_TITLES);
        let titles: Vec<&str> = messages.filter(is_title).collect();
        assert!(titles.contains(&"Misión Cuarentena"));
        assert!(titles.contains(&"¡Prepárate!"));
        assert_eq!(Vec::from_iter(titles.into_iter().filter(|title| !can_letter(title))), [""; 0]);
    }

    #[test]
    fn an_accent_is_clear_of_its_letter_and_within_the_rise() {
        for (letter, plain, _) in ACCENTED {
            let text = letter.to_string();
            let Shape::Mesh(mesh) = painted(&text) else { panic!("{letter} is not in blocks") };
            assert_eq!(mesh.calc_bounds().max.y, 128.0);
            assert!(mesh.calc_bounds().min.y >= 100.0 - 4.0 * lettering_rise(&text));
            let tops: Vec<f32> = mesh.vertices.chunks(4).map(|block| block[0].pos.y).collect();
            assert!(tops.contains(&92.0), "{letter}");
            assert!(!tops.contains(&96.0), "{letter}");
            assert_eq!(lettering_rise(&plain.to_string()), 0.0);
        }
    }

    #[test]
    fn text_that_cannot_be_spelt_is_set_in_a_font_in_the_same_width() {
        let Shape::Text(text) = painted("Жора wins") else { panic!("it is not in a font") };
        assert_eq!(text.galley.text(), "ЖОРА WINS");
        assert!(text.galley.size().x <= 4.0 * lettering_width("Жора wins"));
    }

    #[test]
    fn a_title_shrinks_until_it_fits() {
        let title = "Misión Cuarentena";
        assert_eq!(fitting_block(title, 1000.0, 4.0), 4.0);
        for width in [300.0, 120.0, 60.0] {
            assert!(fitting_block(title, width, 4.0) * lettering_width(title) <= width + 0.01);
        }
    }
}
