//! Numbers as spreadsheets write them, with either decimal mark and perhaps with their thousands
//! set apart.
//!
//! A *mark* here is a point or a comma within a number. `1,200` and `1.200` are *ambiguous*: each
//! may be 1200 or 1.2.

/// The characters that can only set thousands apart: spaces of several widths, and apostrophes.
const THOUSANDS_SPACERS: [char; 6] = [' ', '\u{a0}', '\u{2009}', '\u{202f}', '\'', '’'];

/// A character that marks either decimals or thousands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Point,
    Comma,
}

impl Mark {
    pub fn symbol(self) -> char {
        match self {
            Self::Point => '.',
            Self::Comma => ',',
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Point => Self::Comma,
            Self::Comma => Self::Point,
        }
    }
}

/// A finite number from a cell.
#[derive(Clone, Copy)]
pub(super) enum Number {
    /// One that can be read in only one way. `decimal_mark` is the decimal mark that its spelling
    /// implies, or `None` if it has neither a point nor a comma.
    Certain { value: f64, decimal_mark: Option<Mark> },
    /// An ambiguous one. `value` takes its mark for a decimal one.
    Ambiguous { value: f64, mark: Mark },
}

impl Number {
    /// Reads a cell, or returns `None` if it holds no finite number.
    pub fn parse(cell: &str) -> Option<Self> {
        let last = match cell.chars().rfind(|letter| matches!(letter, '.' | ',')) {
            Some('.') => Mark::Point,
            Some(_) => Mark::Comma,
            None => {
                let value = parse_with(cell, Mark::Point)?;
                return Some(Self::Certain { value, decimal_mark: None });
            }
        };
        match (parse_with(cell, last), parse_with(cell, last.other())) {
            (Some(value), Some(_)) => Some(Self::Ambiguous { value, mark: last }),
            (Some(value), None) => Some(Self::Certain { value, decimal_mark: Some(last) }),
            (None, value) => {
                Some(Self::Certain { value: value?, decimal_mark: Some(last.other()) })
            }
        }
    }

    /// Returns the value, given the mark that sets thousands apart in ambiguous numbers, if any.
    pub fn value(self, thousands_mark: Option<Mark>) -> f64 {
        match self {
            Self::Ambiguous { value, mark } if Some(mark) == thousands_mark => {
                (value * 1000.0).round()
            }
            Self::Certain { value, .. } | Self::Ambiguous { value, .. } => value,
        }
    }

    /// Returns whether its spelling shows that a mark is the decimal one.
    pub fn proves_decimal(self, mark: Mark) -> bool {
        matches!(self, Self::Certain { decimal_mark, .. } if decimal_mark == Some(mark))
    }

    /// Returns whether it is ambiguous, and has this mark.
    pub fn is_ambiguous_by(self, wanted: Mark) -> bool {
        matches!(self, Self::Ambiguous { mark, .. } if mark == wanted)
    }
}

/// Reads a number on the assumption that `decimal_mark` marks decimals and the other mark
/// thousands. Returns `None` if it cannot be read that way.
fn parse_with(cell: &str, decimal_mark: Mark) -> Option<f64> {
    let (whole, fraction) = cell.split_at(cell.find(decimal_mark.symbol()).unwrap_or(cell.len()));
    let is_spacer = |letter: char| {
        letter == decimal_mark.other().symbol() || THOUSANDS_SPACERS.contains(&letter)
    };
    if whole.contains(is_spacer) && !are_thousands(whole.split(is_spacer)) {
        return None;
    }
    let plain = whole.replace(is_spacer, "") + &fraction.replace(',', ".");
    plain.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Returns whether the parts of a whole number are those of `12,345,678`, perhaps with a sign.
pub(super) fn are_thousands<'a>(mut groups: impl Iterator<Item = &'a str>) -> bool {
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let first = groups.next().unwrap_or_default().trim_start_matches(['-', '+']);
    (1..=3).contains(&first.len())
        && is_digits(first)
        && !first.starts_with('0')
        && groups.all(|group| group.len() == 3 && is_digits(group))
}
