//! Reading a level, in each format: time and memory must grow in line with the room.

#![allow(clippy::unwrap_used, reason = "a broken benchmark should panic")]

mod common;

use std::process::ExitCode;

use common::{Targets, measure};
use ghostwright::bench::exorcism::bench;

/// The allocator, which also counts the bytes in use.
#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

/// A cell of the large room may cost twice as much, as it no longer fits the processor's cache.
const TARGET: f64 = 0.5;

/// What reading costs for each cell. Both are none if the timing was filtered out.
struct CostOfCell {
    nanoseconds: Option<f64>,
    bytes: Option<f64>,
}

fn main() -> ExitCode {
    let mut criterion = common::criterion();
    let mut targets = Targets::default();
    let folder = tempfile::tempdir().unwrap();
    for extension in ["ron", "json", "tmx", "tmj", "csv", "txt", "png"] {
        let [small, large] = [100, 1024].map(|side| {
            let path = folder.path().join(format!("{side}.{extension}"));
            let cells = f64::from(side * side);
            bench::write_level(&bench::noisy_level(side, 25, "right 3, fire"), &path);
            let before = HEAP.current_usage();
            HEAP.reset_peak_usage();
            assert_eq!(bench::size(&bench::read_level(&path)), (side, side));
            let bytes = (HEAP.peak_usage() - before) as f64;
            let ms = measure(&mut criterion, &format!("{extension} {side}"), || {
                bench::read_level(&path)
            });
            CostOfCell {
                nanoseconds: ms.map(|ms| ms * 1e6 / cells),
                bytes: ms.map(|_| bytes / cells),
            }
        });
        targets.compare(
            &format!("{extension}, ns a cell"),
            large.nanoseconds,
            small.nanoseconds,
            TARGET,
        );
        targets.compare(&format!("{extension}, bytes a cell"), large.bytes, small.bytes, TARGET);
    }
    targets.report()
}
