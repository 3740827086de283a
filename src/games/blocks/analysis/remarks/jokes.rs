//! The remarks on a game that is not a new best, by what happened in it.
//!
//! Each must be true of every game that its topic fits.

use super::{
    situation::{Situation, Topic},
    wording::wordings,
};

/// The topics, the most particular first. The last three fit every game between them.
pub(super) const JOKES: &[Topic] = &[
    Topic {
        fits: |game| game.past.games == 0 && game.result.is_some(),
        remarks: wordings![
            message!("blocks-joke-first-game-1"),
            message!("blocks-joke-first-game-2"),
            message!("blocks-joke-first-game-3", result),
        ],
    },
    Topic {
        fits: |game| game.past.games == 0 && !game.is_won,
        remarks: wordings![
            message!("blocks-joke-first-try-1"),
            message!("blocks-joke-first-try-2"),
        ],
    },
    Topic {
        fits: |game| game.gain() == Some(0.0),
        remarks: wordings![message!("blocks-joke-tie-1"), message!("blocks-joke-tie-2", result),],
    },
    Topic {
        fits: Situation::is_near_miss,
        remarks: wordings![
            message!("blocks-joke-near-miss-1", gap),
            message!("blocks-joke-near-miss-2", gap),
            message!("blocks-joke-near-miss-3"),
            message!("blocks-joke-near-miss-4", gap),
        ],
    },
    Topic {
        fits: |game| !game.is_won && game.lines >= 10 && matches!(game.lines_left, Some(1..=5)),
        remarks: wordings![
            message!("blocks-joke-nearly-won-1", lines_left),
            message!("blocks-joke-nearly-won-2", lines_left),
            message!("blocks-joke-nearly-won-3", lines, lines_left),
        ],
    },
    Topic {
        fits: |game| game.is_won && game.past.losses >= 3,
        remarks: wordings![message!("blocks-joke-at-last-1"), message!("blocks-joke-at-last-2"),],
    },
    Topic {
        fits: |game| game.is_assisted,
        remarks: wordings![
            message!("blocks-joke-helped-1"),
            message!("blocks-joke-helped-2"),
            message!("blocks-joke-helped-3"),
        ],
    },
    Topic {
        fits: |game| game.is_won && game.pieces <= 10,
        remarks: wordings![
            message!("blocks-joke-solved-1", pieces),
            message!("blocks-joke-solved-2", pieces),
            message!("blocks-joke-solved-3"),
            message!("blocks-joke-solved-4", pieces),
        ],
    },
    Topic {
        fits: |game| game.ran_out,
        remarks: wordings![
            message!("blocks-joke-ran-out-1", attempt),
            message!("blocks-joke-ran-out-2"),
            message!("blocks-joke-ran-out-3"),
            message!("blocks-joke-ran-out-4"),
            message!("blocks-joke-ran-out-5"),
            message!("blocks-joke-ran-out-6"),
        ],
    },
    Topic {
        fits: |game| game.spins >= 2,
        remarks: wordings![
            message!("blocks-joke-spins-1", spins),
            message!("blocks-joke-spins-2", spins),
            message!("blocks-joke-spins-3", spins),
        ],
    },
    Topic {
        fits: |game| game.quads >= 2,
        remarks: wordings![
            message!("blocks-joke-quads-1", quads),
            message!("blocks-joke-quads-2", quads),
            message!("blocks-joke-quads-3", quads),
        ],
    },
    Topic {
        fits: |game| game.combo >= 4,
        remarks: wordings![
            message!("blocks-joke-combo-1", combo),
            message!("blocks-joke-combo-2", combo),
            message!("blocks-joke-combo-3", combo),
        ],
    },
    Topic {
        fits: |game| game.drought >= 20,
        remarks: wordings![
            message!("blocks-joke-drought-1", drought),
            message!("blocks-joke-drought-2", drought),
            message!("blocks-joke-drought-3", drought),
        ],
    },
    Topic {
        fits: |game| game.topped_out() && game.lines == 0 && game.pieces > 5 && game.seconds <= 20,
        remarks: wordings![
            message!("blocks-joke-tower-1", seconds),
            message!("blocks-joke-tower-2", seconds),
            message!("blocks-joke-tower-3", seconds),
            message!("blocks-joke-tower-4", seconds),
            message!("blocks-joke-tower-5", pieces, seconds),
            message!("blocks-joke-tower-6"),
            message!("blocks-joke-tower-7", seconds),
        ],
    },
    Topic {
        fits: |game| game.losses() >= 3,
        remarks: wordings![
            message!("blocks-joke-streak-1", losses),
            message!("blocks-joke-streak-2", losses),
            message!("blocks-joke-streak-3", losses),
            message!("blocks-joke-streak-4", losses),
        ],
    },
    Topic {
        fits: |game| game.spins == 1,
        remarks: wordings![message!("blocks-joke-spin-1"), message!("blocks-joke-spin-2"),],
    },
    Topic {
        fits: |game| game.quads == 1,
        remarks: wordings![message!("blocks-joke-quad-1"), message!("blocks-joke-quad-2"),],
    },
    Topic {
        fits: |game| game.topped_out() && game.lines == 0 && game.pieces >= 2,
        remarks: wordings![
            message!("blocks-joke-no-lines-1", pieces),
            message!("blocks-joke-no-lines-2"),
            message!("blocks-joke-no-lines-3"),
            message!("blocks-joke-no-lines-4", pieces),
        ],
    },
    Topic {
        fits: |game| game.topped_out() && game.holes >= Some(12),
        remarks: wordings![
            message!("blocks-joke-holes-1", holes),
            message!("blocks-joke-holes-2", holes),
            message!("blocks-joke-holes-3", holes),
            message!("blocks-joke-holes-4", holes),
            message!("blocks-joke-holes-5", holes),
        ],
    },
    Topic {
        fits: |game| game.is_timed() && game.share_above_average() >= 0.05,
        remarks: wordings![
            message!("blocks-joke-quicker-1", result),
            message!("blocks-joke-quicker-2"),
            message!("blocks-joke-quicker-3"),
        ],
    },
    Topic {
        fits: |game| game.is_timed() && game.share_above_average() <= -0.15,
        remarks: wordings![
            message!("blocks-joke-slower-1", result),
            message!("blocks-joke-slower-2"),
            message!("blocks-joke-slower-3"),
        ],
    },
    Topic {
        fits: |game| !game.is_timed() && game.share_above_average() >= 0.2,
        remarks: wordings![
            message!("blocks-joke-above-1"),
            message!("blocks-joke-above-2"),
            message!("blocks-joke-above-3", result),
        ],
    },
    Topic {
        fits: |game| !game.is_timed() && game.share_above_average() < -0.5,
        remarks: wordings![
            message!("blocks-joke-below-1"),
            message!("blocks-joke-below-2"),
            message!("blocks-joke-below-3"),
        ],
    },
    Topic {
        fits: |game| game.pieces >= 30 && game.pace.per_second() >= 2.0,
        remarks: wordings![
            message!("blocks-joke-fast-1", pace),
            message!("blocks-joke-fast-2", pace),
        ],
    },
    Topic {
        fits: |game| game.pieces >= 10 && game.pace.per_second() < 0.4,
        remarks: wordings![message!("blocks-joke-slow-1", pace), message!("blocks-joke-slow-2"),],
    },
    Topic {
        fits: |game| game.seconds >= 300,
        remarks: wordings![
            message!("blocks-joke-long-1", minutes),
            message!("blocks-joke-long-2", minutes),
        ],
    },
    Topic {
        fits: |game| game.holds == Some(0) && game.pieces >= 20,
        remarks: wordings![
            message!("blocks-joke-no-holds-1", pieces),
            message!("blocks-joke-no-holds-2"),
            message!("blocks-joke-no-holds-3"),
        ],
    },
    Topic {
        fits: |game| game.pieces >= 20 && game.holds >= Some(game.pieces / 2),
        remarks: wordings![
            message!("blocks-joke-holds-1", holds),
            message!("blocks-joke-holds-2", holds),
        ],
    },
    Topic {
        fits: |game| game.topped_out() && game.quads == 0 && game.lines >= 10,
        remarks: wordings![
            message!("blocks-joke-no-quads-1", lines),
            message!("blocks-joke-no-quads-2", lines),
        ],
    },
    Topic {
        fits: |game| game.is_classic && game.topped_out(),
        remarks: wordings![message!("blocks-joke-classic-1"), message!("blocks-joke-classic-2"),],
    },
    Topic {
        fits: |game| game.is_won,
        remarks: wordings![
            message!("blocks-joke-won-1"),
            message!("blocks-joke-won-2"),
            message!("blocks-joke-won-3"),
            message!("blocks-joke-won-4", lines),
            message!("blocks-joke-won-5"),
            message!("blocks-joke-won-6"),
            message!("blocks-joke-won-7"),
            message!("blocks-joke-won-8", pieces),
            message!("blocks-joke-won-9"),
        ],
    },
    Topic {
        fits: Situation::topped_out,
        remarks: wordings![
            message!("blocks-joke-topped-out-1"),
            message!("blocks-joke-topped-out-2"),
            message!("blocks-joke-topped-out-3"),
            message!("blocks-joke-topped-out-4"),
            message!("blocks-joke-topped-out-5"),
            message!("blocks-joke-topped-out-6"),
            message!("blocks-joke-topped-out-7"),
            message!("blocks-joke-topped-out-8"),
            message!("blocks-joke-topped-out-9"),
        ],
    },
    Topic {
        fits: |game| game.ran_out,
        remarks: wordings![
            message!("blocks-joke-unsolved-1"),
            message!("blocks-joke-unsolved-2"),
            message!("blocks-joke-unsolved-3"),
            message!("blocks-joke-unsolved-4"),
        ],
    },
];
