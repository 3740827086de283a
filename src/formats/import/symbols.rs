//! The customary meanings of single characters, in a table's cells and in a drawn map alike.

use super::legend::{Grid, Meaning};
use crate::{
    engine::wording::{excerpt, list_with_and},
    formats::sketch::Vocabulary,
    language::Message,
};

/// Returns whether a character customarily stands for a wall.
pub(super) fn is_wall(symbol: char) -> bool {
    matches!(symbol, '#' | 'X' | 'x' | 'W' | 'w' | '1' | '█' | '▓' | '■' | '×')
}

/// Returns whether a character customarily stands for a free cell.
pub(super) fn is_free(symbol: char) -> bool {
    matches!(symbol, '.' | ' ' | '_' | '0' | '·' | '░' | '□')
}

/// Returns what a character stands for: a wall, a free cell or one of a game's objects.
pub(super) fn meaning_of(symbol: char, vocabulary: Vocabulary) -> Meaning {
    if is_wall(symbol) {
        Meaning::Wall
    } else if is_free(symbol) {
        Meaning::Free
    } else {
        vocabulary.type_drawn_as(symbol).map_or(Meaning::Unknown, Meaning::actor)
    }
}

/// Takes a grid's only unknown value as the opposite of its only known one, with a notice. In a map
/// of `#` and `o`, for example, `o` is free. It also gives a notice if several values are walls.
pub(super) fn infer_opposite(grid: &mut Grid, notices: &mut Vec<Message>) {
    let walls = grid.count(Meaning::Wall);
    if walls > 1 {
        let names = quoted_names(grid, Meaning::Wall);
        notices.push(message!("import-all-read-as-walls", names = list_with_and(names)));
        return;
    }
    if grid.count(Meaning::Unknown) != 1 {
        return;
    }
    // Among numbers without a 0, 1 is as likely to be the floor.
    let has_one = grid.values.iter().any(|value| value.name == "1");
    let meaning = match (walls, grid.count(Meaning::Free)) {
        (0, 1) => Meaning::Wall,
        (1, 0) if !has_one => Meaning::Free,
        _ => return,
    };
    for name in quoted_names(grid, Meaning::Unknown) {
        notices.push(message!("import-read-as", name, is_wall = meaning == Meaning::Wall));
    }
    grid.define_unknown(meaning);
}

/// Returns the names of the values that have a meaning, as a notice quotes them.
fn quoted_names(grid: &Grid, meaning: Meaning) -> Vec<Message> {
    let values = grid.values.iter().filter(|value| value.meaning == meaning);
    values.map(|value| Message::verbatim(format!("`{}`", excerpt(&value.name, 32)))).collect()
}
