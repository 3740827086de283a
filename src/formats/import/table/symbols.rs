//! The customary meanings of single characters, in a table's cells and in a drawn map alike.

use crate::{
    engine::wording::{excerpt, listed},
    formats::{
        import::legend::{Grid, Meaning},
        sketch::Role,
    },
};

/// Returns what a character customarily stands for.
pub(in crate::formats::import) fn meaning_of(symbol: char) -> Meaning {
    match symbol {
        '#' | 'X' | 'x' | 'W' | 'w' | '1' | '█' | '▓' | '■' | '×' => Meaning::Wall,
        '.' | ' ' | '_' | '0' | '·' | '░' | '□' => Meaning::Free,
        '@' | 'P' | 'p' | 'S' | 's' => Meaning::Actor(Role::Spawn),
        'G' | 'g' => Meaning::Actor(Role::Ghost),
        _ => Meaning::Unknown,
    }
}

/// Takes a grid's only unknown value as the opposite of its only known one, with a notice.
///
/// It also gives a notice if several values are walls.
pub(in crate::formats::import) fn infer_opposite(grid: &mut Grid, notices: &mut Vec<String>) {
    let walls = grid.count(Meaning::Wall);
    if walls > 1 {
        let names = quoted_names(grid, Meaning::Wall);
        notices.push(format!("{} were all read as walls", listed(&names)));
        return;
    }
    if grid.count(Meaning::Unknown) != 1 {
        return;
    }
    // Among numbers without a 0, 1 is as likely to be the floor.
    let has_one = grid.values.iter().any(|value| value.name == "1");
    let (meaning, word) = match (walls, grid.count(Meaning::Free)) {
        (0, 1) => (Meaning::Wall, "wall"),
        (1, 0) if !has_one => (Meaning::Free, "free"),
        _ => return,
    };
    for name in quoted_names(grid, Meaning::Unknown) {
        notices.push(format!("{name} was read as {word}"));
    }
    grid.settle_unknown(meaning);
}

/// Returns the names of the values that have a meaning, as a notice quotes them.
fn quoted_names(grid: &Grid, meaning: Meaning) -> Vec<String> {
    let values = grid.values.iter().filter(|value| value.meaning == meaning);
    values.map(|value| format!("`{}`", excerpt(&value.name, 32))).collect()
}
