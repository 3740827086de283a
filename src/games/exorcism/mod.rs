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
        Example::new("new exorcism room.ron", phrase!("exorcism-example-write-a-level-to-start")),
        Example::new(
            "run room.ron \"right 2, fire\"",
            phrase!("exorcism-example-play-moves-and-print-the"),
        ),
        Example::new("solve room.ron", phrase!("exorcism-example-find-the-shortest-way-to")),
        Example::new(
            "solve room.ron --rounds 2",
            phrase!("exorcism-example-find-the-shortest-way-through"),
        ),
        Example::new("what-if room.ron", phrase!("exorcism-example-see-what-each-cell-would")),
        Example::new(
            "suggest room.ron hard.ron --harder",
            phrase!("exorcism-example-make-it-harder-by-three"),
        ),
        Example::new(
            "difficulty room.ron --games 20",
            phrase!("exorcism-example-rate-it-and-see-how"),
        ),
        Example::new(
            "generate maze.ron --style maze",
            phrase!("exorcism-example-write-a-maze-that-can"),
        ),
        Example::new("convert room.ron map.tmx", phrase!("exorcism-example-export-to-tiled")),
        Example::new("convert map.tmx back.ron", phrase!("exorcism-example-import-from-tiled")),
        Example::new(
            "render room.ron win.gif",
            phrase!("exorcism-example-animate-the-shortest-win"),
        ),
    ];
}
#[cfg(feature = "bench")]
pub use ui::bench;
