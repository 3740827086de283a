//! Tests of the game through the window's real widgets.

mod clipboard;
mod editor;
mod languages;
mod playtest;
mod replays;
mod verdict;

use super::game_ui::ContagionUi;

/// The fields of a small city, in which the scooter beside the dog is enough to make her a hound.
const LANE: &str = r#"game: "contagion", growth: [6, 500, 500, 500], room: [".......", ".......", "......."],
    things: [(0, 1, Start), (1, 1, Food(Scooter)), (6, 1, Entry(Students))]"#;
