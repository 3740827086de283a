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
        Example::new("new exorcism room.ron", phrase!("exorcism-example-new")),
        Example::new("run room.ron \"right 2, fire\"", phrase!("exorcism-example-run")),
        Example::new("solve room.ron", phrase!("exorcism-example-solve")),
        Example::new("solve room.ron --rounds 2", phrase!("exorcism-example-solve-rounds")),
        Example::new("what-if room.ron", phrase!("exorcism-example-what-if")),
        Example::new("suggest room.ron hard.ron --harder", phrase!("exorcism-example-suggest")),
        Example::new("difficulty room.ron --games 20", phrase!("exorcism-example-difficulty")),
        Example::new("generate maze.ron --style maze", phrase!("exorcism-example-generate")),
        Example::new("convert room.ron map.tmx", phrase!("exorcism-example-export")),
        Example::new("convert map.tmx back.ron", phrase!("exorcism-example-import")),
        Example::new("render room.ron win.gif", phrase!("exorcism-example-render")),
    ];
}
#[cfg(feature = "bench")]
pub use ui::bench;
