//! What the name of a centre line's column says: its meaning, and its unit.
//!
//! A *centre line* is a CSV table of the points along the middle of a track.

use crate::language::Message;

/// The words that add nothing to the meaning of a name.
const FILLERS: [&str; 29] = [
    "axis",
    "border",
    "bound",
    "boundary",
    "center",
    "centerline",
    "centre",
    "centreline",
    "coord",
    "coordinate",
    "coords",
    "dist",
    "distance",
    "edge",
    "full",
    "in",
    "line",
    "of",
    "point",
    "pos",
    "position",
    "ref",
    "road",
    "side",
    "the",
    "to",
    "total",
    "tr",
    "track",
];
/// The words in Spanish, German and French that add nothing to the meaning of a name.
const OTHER_FILLERS: [&str; 12] = [
    "à", "de", "del", "der", "en", "fahrbahn", "gesamt", "la", "pista", "piste", "strecken",
    "totale",
];
/// The length of the longest word that is tried as two words run together, in bytes.
const MAX_COMPOUND_BYTES: usize = 24;

/// What a column of a centre line holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    X,
    Y,
    /// The third axis, which is either the height or takes the place of y.
    Z,
    /// The width to the right of the line.
    Right,
    /// The width to the left of the line.
    Left,
    /// The width from edge to edge.
    Width,
    /// The width to each side of the line.
    HalfWidth,
}

impl Column {
    /// Returns the name that we write.
    pub fn name(self) -> &'static str {
        match self {
            Self::X => "x_m",
            Self::Y => "y_m",
            Self::Z => "z_m",
            Self::Right => "w_tr_right_m",
            Self::Left => "w_tr_left_m",
            Self::Width => "width",
            Self::HalfWidth => "half width",
        }
    }

    /// Returns what a message calls it: the name that we write, or words if we write no such column.
    pub fn label(self) -> Message {
        match self {
            Self::Width => message!("grand-prix-csv-width"),
            Self::HalfWidth => message!("grand-prix-csv-half-width"),
            _ => Message::verbatim(self.name()),
        }
    }
}

/// A unit that a column's numbers may be in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Unit {
    /// A unit of length, with the number of metres in it.
    Length(f64),
    /// Degrees of longitude or latitude.
    Degrees,
}

impl Unit {
    pub const METRE: Self = Self::Length(1.0);
    const INCH: Self = Self::Length(0.0254);

    /// Returns the unit that a cell such as `[km]` names, if that is all that it holds.
    pub fn named(cell: &str) -> Option<Self> {
        match words_of(cell)[..] {
            [Word::Unit(unit)] => Some(unit),
            _ => None,
        }
    }
}

/// One word of a name.
#[derive(Clone, Copy, PartialEq)]
enum Word {
    /// A word that gives a meaning by itself.
    Column(Column),
    /// `r` or `l`, which mean a side only beside a word for width.
    Initial(Column),
    /// A word for longitude, which stands for the column x, or for latitude, which stands for y.
    Angle(Column),
    /// A word for "half", as in `half width`.
    Half,
    Unit(Unit),
    /// A word that adds nothing to the meaning, such as `track`.
    Filler,
    Unknown,
}

impl Word {
    /// Looks up a word that is in lower case.
    fn of(word: &str) -> Self {
        match word {
            "x" | "east" | "easting" => Self::Column(Column::X),
            "y" | "north" | "northing" => Self::Column(Column::Y),
            "z" => Self::Column(Column::Z),
            "right" | "derecha" | "derecho" | "dcha" | "rechts" | "rechte" | "droite" | "droit"
            | "destra" | "direita" => Self::Column(Column::Right),
            "left" | "izquierda" | "izquierdo" | "izq" | "izda" | "links" | "linke" | "gauche"
            | "sinistra" | "esquerda" => Self::Column(Column::Left),
            "w" | "width" | "ancho" | "anchura" | "breite" | "largeur" | "larghezza"
            | "largura" => Self::Column(Column::Width),
            "r" => Self::Initial(Column::Right),
            "l" => Self::Initial(Column::Left),
            "lon" | "lng" | "longitude" => Self::Angle(Column::X),
            "lat" | "latitude" => Self::Angle(Column::Y),
            "half" | "semi" | "halb" | "halbe" | "demi" => Self::Half,
            "m" | "metre" | "metres" | "meter" | "meters" | "metros" | "mètres" => {
                Self::Unit(Unit::METRE)
            }
            "inch" | "inches" => Self::Unit(Unit::INCH),
            "km" | "kilometres" | "kilometers" => Self::Unit(Unit::Length(1000.0)),
            "cm" | "centimetres" | "centimeters" => Self::Unit(Unit::Length(0.01)),
            "mm" | "millimetres" | "millimeters" => Self::Unit(Unit::Length(0.001)),
            "ft" | "foot" | "feet" | "pies" | "pieds" => Self::Unit(Unit::Length(0.3048)),
            "yd" | "yds" | "yard" | "yards" => Self::Unit(Unit::Length(0.9144)),
            "mi" | "mile" | "miles" => Self::Unit(Unit::Length(1609.344)),
            "deg" | "degrees" => Self::Unit(Unit::Degrees),
            _ if FILLERS.contains(&word) || OTHER_FILLERS.contains(&word) => Self::Filler,
            _ => Self::Unknown,
        }
    }

    /// Returns the special meaning that a word has when only units follow it, if it has one. `in`
    /// is inches in `x (in)`, but not in `x in m`. `has_unit` says whether the name has a unit
    /// elsewhere.
    fn of_last(word: &str, has_unit: bool) -> Option<Self> {
        match word {
            "in" if !has_unit => Some(Self::Unit(Unit::INCH)),
            "der" | "d" => Some(Self::Initial(Column::Right)),
            "g" => Some(Self::Initial(Column::Left)),
            _ => None,
        }
    }
}

/// Returns the words of a name. Two known ones may be run together, as in `trackwidth`.
fn words_of(name: &str) -> Vec<Word> {
    let mut spaced = String::new();
    for (at, letter) in name.char_indices() {
        // Words may be parted by a capital alone, as in `leftTrackWidth`.
        if letter.is_uppercase() && name[..at].ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
    }
    let mut words = Vec::new();
    let parts = spaced.split(|letter: char| !letter.is_alphabetic());
    let texts: Vec<&str> = parts.filter(|text| !text.is_empty()).collect();
    let is_unit = |text: &&str| matches!(Word::of(text), Word::Unit(_));
    let has_unit = texts.iter().any(is_unit);
    let last = texts.iter().rposition(|text| !is_unit(text));
    for (index, text) in texts.into_iter().enumerate() {
        let as_last = Word::of_last(text, has_unit).filter(|_| Some(index) == last);
        match (as_last.unwrap_or_else(|| Word::of(text)), compound(text)) {
            (Word::Unknown, Some(parts)) => words.extend(parts),
            (word, _) => words.push(word),
        }
    }
    words
}

/// Splits a word into two known words, or returns `None` if it is not made of two.
fn compound(word: &str) -> Option<[Word; 2]> {
    (1..word.len().min(MAX_COMPOUND_BYTES))
        .filter_map(|at| word.split_at_checked(at))
        .map(|(first, second)| [Word::of(first), Word::of(second)])
        .find(|parts| !parts.contains(&Word::Unknown))
}

/// What the name of a column says.
#[derive(Clone, Copy)]
pub(super) struct Label {
    pub column: Column,
    /// The unit that the name states, if any.
    pub unit: Option<Unit>,
    /// Whether the name has other words too, which may give it another meaning.
    pub is_doubtful: bool,
}

impl Label {
    /// Reads a name such as `x_m`, `Y (ft)` or `left track width`, unless it is of no known column.
    pub fn of(name: &str) -> Option<Self> {
        let words = words_of(name);
        let has = |column| words.contains(&Word::Column(column));
        let is_width = has(Column::Width);
        let is_side = |side| has(side) || is_width && words.contains(&Word::Initial(side));
        // `x_d` may be anything, since an initial means a side only beside a word for width.
        let has_stray_initial =
            !is_width && words.iter().any(|word| matches!(word, Word::Initial(_)));
        let has_unknown = words.contains(&Word::Unknown) || has_stray_initial;
        let unit = words.iter().find_map(|&word| match word {
            Word::Unit(unit) => Some(unit),
            _ => None,
        });
        let side = [Column::Right, Column::Left].into_iter().find(|&side| is_side(side));
        for column in [Column::X, Column::Y, Column::Z] {
            if has(column) {
                // `x_left` is a point of an edge, and not of the centre line.
                let is_doubtful = has_unknown || side.is_some() || is_width;
                return Some(Self { column, unit, is_doubtful });
            }
            if words.contains(&Word::Angle(column)) {
                return Some(Self { column, unit: Some(Unit::Degrees), is_doubtful: true });
            }
        }
        let column = match side {
            // `left kerb` is not a width, but `left lane width` is.
            Some(side) if is_width || !has_unknown => side,
            None if is_width && words.contains(&Word::Half) => Column::HalfWidth,
            None if is_width => Column::Width,
            _ => return None,
        };
        Some(Self { column, unit, is_doubtful: has_unknown })
    }
}
