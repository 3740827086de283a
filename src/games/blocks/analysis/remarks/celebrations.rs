//! The remarks on a player's best game yet on a level. None of them teases.

use super::situation::Topic;

/// The topics for a new best, the most particular first. Such a game gets no other remark.
pub(super) const CELEBRATIONS: &[Topic] = &[
    Topic {
        fits: |game| game.past.best.is_none(),
        remarks: &[
            "A time on the board: {result}. The clock knows your name now.",
            "Your first time here is {result}. Frame it, then beat it.",
            "{result}, and the stopwatch has a new favourite.",
        ],
    },
    Topic {
        fits: |game| game.past.losses >= 3 && game.is_won,
        remarks: &[
            "A win and a new best at once. So that is what the other games were for.",
            "After all those tries, {result}. Stubbornness is a strategy.",
        ],
    },
    Topic {
        fits: |game| !game.is_timed() && game.gain() >= game.past.best.map(|best| best as f64),
        remarks: &[
            "At least double your old best. It can only see you with a telescope.",
            "Up by {gap}. The chart has asked for a taller page.",
        ],
    },
    Topic {
        fits: |game| game.is_timed() && game.gain().is_some(),
        remarks: &[
            "You shaved {gap} off your best. Spend them on something nice.",
            "{result}! The stopwatch would like to see that again, slowly.",
            "Your quickest yet, by {gap}. The pieces are still catching their breath.",
            "{result}. Your old best is somewhere back there, waving.",
            "Faster than you have ever been here. Gravity is taking notes.",
            "A new best of {result}. Even the clock stopped to look.",
        ],
    },
    Topic {
        fits: |game| !game.is_timed(),
        remarks: &[
            "Your best yet, by {gap}. The old record asks not to be contacted.",
            "{result}! Somebody ring a small bell.",
            "Up by {gap}. The scoreboard is standing a little straighter.",
            "A new best of {result}. The pieces will tell their grandchildren.",
            "{gap} better than ever. Take the rest of the minute off.",
            "{result}. That one goes on the fridge.",
        ],
    },
    Topic {
        fits: |_| true,
        remarks: &[
            "A new best. The bar has been raised, and for once that is good news here.",
            "You have beaten the one rival who knows all your tricks.",
            "Your best game here so far. The well is pretending to have something in its eye.",
            "A personal best. Please accept this rectangle as a trophy.",
            "Never better, and we have the records to prove it.",
        ],
    },
];
