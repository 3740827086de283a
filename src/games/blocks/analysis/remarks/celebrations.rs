//! The remarks on a player's best game yet on a level. None of them teases.

use super::{situation::Topic, wording::wordings};

/// The topics for a new best, the most particular first. Such a game gets no other remark.
pub(super) const CELEBRATIONS: &[Topic] = &[
    Topic {
        fits: |game| game.past.best.is_none(),
        remarks: wordings![
            message!("blocks-cheer-first-time-1", result),
            message!("blocks-cheer-first-time-2", result),
            message!("blocks-cheer-first-time-3", result),
        ],
    },
    Topic {
        fits: |game| game.past.losses >= 3 && game.is_won,
        remarks: wordings![
            message!("blocks-cheer-at-last-1"),
            message!("blocks-cheer-at-last-2", result),
        ],
    },
    Topic {
        fits: |game| !game.is_timed() && game.gain() >= game.past.best.map(|best| best as f64),
        remarks: wordings![
            message!("blocks-cheer-double-1"),
            message!("blocks-cheer-double-2", gap),
        ],
    },
    Topic {
        fits: |game| game.is_timed() && game.gain().is_some(),
        remarks: wordings![
            message!("blocks-cheer-quicker-1", gap),
            message!("blocks-cheer-quicker-2", result),
            message!("blocks-cheer-quicker-3", gap),
            message!("blocks-cheer-quicker-4", result),
            message!("blocks-cheer-quicker-5"),
            message!("blocks-cheer-quicker-6", result),
        ],
    },
    Topic {
        fits: |game| !game.is_timed(),
        remarks: wordings![
            message!("blocks-cheer-higher-1", gap),
            message!("blocks-cheer-higher-2", result),
            message!("blocks-cheer-higher-3", gap),
            message!("blocks-cheer-higher-4", result),
            message!("blocks-cheer-higher-5", gap),
            message!("blocks-cheer-higher-6", result),
        ],
    },
    Topic {
        fits: |_| true,
        remarks: wordings![
            message!("blocks-cheer-best-1"),
            message!("blocks-cheer-best-2"),
            message!("blocks-cheer-best-3"),
            message!("blocks-cheer-best-4"),
            message!("blocks-cheer-best-5"),
        ],
    },
];
