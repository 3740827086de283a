//! Exorcism: every kill adds a ghost that replays the killer.

pub(crate) mod analysis;
pub(crate) mod art;
pub(crate) mod files;
pub(crate) mod rules;
#[cfg(test)]
mod tests;
#[cfg(feature = "editor")]
pub(crate) mod ui;

pub(crate) use rules::Exorcism;

use crate::analysis::{Example, HelpExamples};

impl HelpExamples for Exorcism {
    const EXAMPLES: &'static [Example] = &[
        Example::new("new exorcism room.ron", "write a level to start from"),
        Example::new("run room.ron \"right 2, fire\"", "play moves and print the last state"),
        Example::new("solve room.ron", "find the shortest way to win round 1"),
        Example::new("solve room.ron --rounds 2", "find the shortest way through two rounds"),
        Example::new("what-if room.ron", "see what each cell would do to round 1"),
        Example::new("suggest room.ron hard.ron --harder", "make it harder by three small edits"),
        Example::new("difficulty room.ron --games 20", "rate it, and see how long bots survive"),
        Example::new("generate maze.ron --style maze", "write a maze that can be won"),
        Example::new("convert room.ron map.tmx", "export to Tiled"),
        Example::new("convert map.tmx back.ron", "import from Tiled"),
        Example::new("render room.ron win.gif", "animate the shortest win"),
    ];
}
#[cfg(feature = "bench")]
pub use ui::bench;
