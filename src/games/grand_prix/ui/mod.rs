//! Grand Prix's track editor, race and statistics.

mod camera;
mod drivers;
mod editor;
mod game_ui;
mod garage;
mod info;
mod medal_row;
mod palette;
mod race;
mod scene;
mod settings;
mod statistics;
#[cfg(test)]
mod tests;
