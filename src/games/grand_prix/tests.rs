//! The tests that every game must pass, run on this one, and tests of its pictures.

use std::num::NonZeroU8;

use super::{
    GrandPrix,
    analysis::{Bot, Line},
    rules::{Controls, Entry, Grid, Input, test_support::level},
};
use crate::{
    engine::Job,
    formats::{
        conformance::check_game,
        render::{Subject, render},
    },
    picture::PictureFormat,
};

#[test]
fn it_passes_the_tests_of_every_game() {
    let frozen = include_str!("../../../tests/frozen/grand-prix-v1.replay");
    let mut driver = None;
    check_game::<GrandPrix>(frozen, 10_000, |state, rng| {
        if state.ticks == 0 {
            driver = Some(Bot::new(Line::new(&state.track).into()));
        }
        let grid = Grid {
            second: Some(Entry::default()),
            shares_camera: true,
            laps: NonZeroU8::new(2),
            ..Grid::default()
        };
        let erratic = Controls::new(1.0, 0.0, rng.below(3) as f32 - 1.0);
        Input {
            cars: [driver.as_mut().unwrap().choose(state, 0), erratic],
            grid: (state.ticks == 0).then_some(grid),
        }
    });
}

/// Draws a track through some points, and returns the error if there is one.
fn refusal_to_draw(points: &[(f32, f32)], format: PictureFormat) -> Option<String> {
    let subject = Subject::<GrandPrix> { level: level(points), game: None };
    render(subject, format, &Job::default()).err().map(|error| error.to_string())
}

#[test]
fn a_track_that_cannot_be_laid_out_is_refused_as_any_picture() {
    for (points, cause) in [
        (
            &[(0.0, 0.0), (19_000.0, 0.0), (0.0, 19_000.0)][..],
            "The track is past the limit of 30,000 m",
        ),
        (&[(0.0, 0.0), (5.0, 0.0), (0.0, 5.0)], "The track is under 400 m long"),
        (&[(0.0, 0.0), (900.0, 0.0)], "A track needs at least 3 points"),
    ] {
        for format in [PictureFormat::Svg, PictureFormat::Png, PictureFormat::Gif] {
            let expected = format!("the level cannot be drawn:\n  {cause}");
            assert_eq!(refusal_to_draw(points, format), Some(expected));
        }
    }
}

#[test]
fn a_track_that_crosses_itself_is_still_drawn() {
    let eight = [(0.0, 0.0), (400.0, 300.0), (400.0, 0.0), (0.0, 300.0)];
    assert_eq!(refusal_to_draw(&eight, PictureFormat::Svg), None);
}
