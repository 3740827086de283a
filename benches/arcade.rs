//! A step of each real-time game at its most crowded, against the frame that it must fit in.

mod common;

use std::process::ExitCode;

use common::{Targets, measure};
use ghostwright::bench::{blocks, contagion, quarantine, starfall};

/// The time that one frame has, at sixty a second.
const FRAME_MS: Option<f64> = Some(1000.0 / 60.0);

fn main() -> ExitCode {
    let mut criterion = common::criterion();
    let mut targets = Targets::default();
    let mut starfall = starfall::bench::crowded_starfall();
    let things = starfall();
    assert!(things >= 1000, "only {things} things are in the sky");
    targets.compare(
        "Starfall, ms a step",
        measure(&mut criterion, "starfall", starfall),
        FRAME_MS,
        10.0,
    );
    let mut blocks = blocks::bench::crowded_blocks();
    assert_eq!(blocks(), 4);
    targets.compare(
        "Blocks, ms from a drop to the next piece",
        measure(&mut criterion, "blocks", blocks),
        FRAME_MS,
        10.0,
    );
    let mut quarantine = quarantine::bench::crowded_quarantine();
    assert_eq!(quarantine(), 500);
    targets.compare(
        "Quarantine Mission, ms a step",
        measure(&mut criterion, "quarantine", quarantine),
        FRAME_MS,
        4.0,
    );
    let mut contagion = contagion::bench::crowded_contagion();
    assert_eq!(contagion(), 500);
    targets.compare(
        "Canine Contagion, ms a step",
        measure(&mut criterion, "contagion", contagion),
        FRAME_MS,
        4.0,
    );
    targets.report()
}
