//! The remarks on a game that is not a new best, by what happened in it.
//!
//! Each must be true of every game that its topic fits.

use super::situation::{Situation, Topic};

/// The topics, the most particular first. The last three fit every game between them.
pub(super) const JOKES: &[Topic] = &[
    Topic {
        fits: |game| game.past.games == 0 && game.result.is_some(),
        remarks: &[
            "Your first game here, and so your best and your worst at once.",
            "One game played. Statisticians call this a promising sample.",
            "A first score of {result}. Every chart begins as a lonely dot.",
        ],
    },
    Topic {
        fits: |game| game.past.games == 0 && !game.is_won,
        remarks: &[
            "A first try. The well is always shy with strangers.",
            "Call that one the guided tour. The gift shop is on your left.",
        ],
    },
    Topic {
        fits: |game| game.gain() == Some(0.0),
        remarks: &[
            "Exactly your best. Are you a recording?",
            "{result} again. You have tied with a very worthy opponent.",
        ],
    },
    Topic {
        fits: Situation::is_near_miss,
        remarks: &[
            "Only {gap} from your best. That will come back to you at three in the morning.",
            "Your best survives by {gap}, and needs to sit down.",
            "So close that your record has started packing.",
            "{gap} from glory. Glory says to call again.",
        ],
    },
    Topic {
        fits: |game| !game.is_won && game.lines >= 10 && matches!(game.lines_left, Some(1..=5)),
        remarks: &[
            "{lines left} to go. The finish line saw you, and hid.",
            "Just {lines left} short. The cake had already been ordered.",
            "{lines} down and {lines left} left. Rounding says that you won.",
        ],
    },
    Topic {
        fits: |game| game.is_won && game.past.losses >= 3,
        remarks: &[
            "A win at last. The losing streak leaves no forwarding address.",
            "There it is. The earlier games were research.",
        ],
    },
    Topic {
        fits: |game| game.is_assisted,
        remarks: &[
            "Help was had, so the scoreboard is looking the other way.",
            "This one does not rank, but it did happen, and we saw it.",
            "A game with a little help. What happens in the well stays in the well.",
        ],
    },
    Topic {
        fits: |game| game.is_won && game.pieces <= 10,
        remarks: &[
            "Solved with {pieces}. Do try to look as if it was hard.",
            "{pieces}, no fuss. The level had prepared a much longer speech.",
            "Click. That is the sound of a level running out of secrets.",
            "Done in {pieces}. Brevity is the soul of fit.",
        ],
    },
    Topic {
        fits: |game| game.ran_out,
        remarks: &[
            "That was attempt {attempt}. The puzzle has nowhere else to be.",
            "Out of pieces. The box swears that they were all there.",
            "All the right pieces, and some bold new places to put them.",
            "You have ruled out one more way. Science thanks you.",
            "No pieces left, and no, they are not behind the sofa.",
            "The pieces have gone home. The goal is working late.",
        ],
    },
    Topic {
        fits: |game| game.spins >= 2,
        remarks: &[
            "{spins} T-spins. Nobody asked how those got in there, and it is better so.",
            "{spins} T-spins. The T would like a moment for the room to stop.",
            "{spins} T-spins. You must be a wonder at parallel parking.",
        ],
    },
    Topic {
        fits: |game| game.quads >= 2,
        remarks: &[
            "{quads} quads. You kept the door open, and the long piece kept calling.",
            "{quads} quads. Why buy lines singly when they come by the crate?",
            "The long piece turned up {quads} times when it mattered. Write and thank it.",
        ],
    },
    Topic {
        fits: |game| game.combo >= 4,
        remarks: &[
            "A combo of {combo}. For a moment there it looked like a plan.",
            "A combo of {combo}. The rows were queueing up to leave.",
            "A combo of {combo}, like pulling one thread and losing the jumper.",
        ],
    },
    Topic {
        fits: |game| game.drought >= 20,
        remarks: &[
            "{drought} pieces without a long one. It sends its apologies.",
            "No long piece for {drought} turns. It was stuck in traffic, lengthways.",
            "{drought} pieces in a row, and not one of them straight with you.",
        ],
    },
    Topic {
        fits: |game| game.topped_out() && game.lines == 0 && game.pieces > 5 && game.seconds <= 20,
        remarks: &[
            "A tower in {seconds}. The architects are impressed; the rules are not.",
            "{seconds}. The kettle has not even noticed that you left.",
            "You reached the top in {seconds}. In most careers that is good.",
            "Over in {seconds}. The pieces had barely taken their coats off.",
            "{pieces} in {seconds}, all going up. Have you thought about lifts?",
            "A short game, but a tall one.",
            "{seconds} from floor to ceiling. No planning permission was sought.",
        ],
    },
    Topic {
        fits: |game| game.losses() >= 3,
        remarks: &[
            "{losses} losses in a row. In this game, a full row ought to vanish.",
            "That makes {losses} running. The comeback will make a better film for it.",
            "{losses} in a row. The well has started saving you a seat.",
            "{losses} losses on the trot, and still here. That is the part that matters.",
        ],
    },
    Topic {
        fits: |game| game.spins == 1,
        remarks: &[
            "One T-spin. We shall all agree that you meant it.",
            "A T-spin! It went in sideways, like a sofa up a staircase.",
        ],
    },
    Topic {
        fits: |game| game.quads == 1,
        remarks: &[
            "Four lines at once. You may now mention it at dinner.",
            "One quad. Small collections are the most exclusive.",
        ],
    },
    Topic {
        fits: |game| game.topped_out() && game.lines == 0 && game.pieces >= 2,
        remarks: &[
            "{pieces} and no lines. You were too fond of them to let any go.",
            "No rows were harmed in the making of this game.",
            "Not one line cleared. As a storage business, a triumph.",
            "{pieces} in, none out. A hotel would be delighted.",
        ],
    },
    Topic {
        fits: |game| game.topped_out() && game.holes >= Some(12),
        remarks: &[
            "{holes} holes. In Switzerland that would be a cheese.",
            "The stack ended with {holes} holes. Lovely ventilation.",
            "{holes} holes: enough for golf, and somewhere to keep the sandwiches.",
            "Less a wall than a lace curtain, with {holes} holes in it.",
            "{holes} holes. A family of mice has asked about the rent.",
        ],
    },
    Topic {
        fits: |game| game.is_timed() && game.share_above_average() >= 0.05,
        remarks: &[
            "{result} is quicker than your average. The clock had to jog.",
            "Ahead of your usual time. What will you do with the rest of the day?",
            "Quicker than usual. Somebody has been oiling the arrow keys.",
        ],
    },
    Topic {
        fits: |game| game.is_timed() && game.share_above_average() <= -0.15,
        remarks: &[
            "{result}. You took the scenic route, and the scenery was bricks.",
            "Slower than usual, but every piece felt listened to.",
            "You beat the level. The clock would rather not discuss it.",
        ],
    },
    Topic {
        fits: |game| !game.is_timed() && game.share_above_average() >= 0.2,
        remarks: &[
            "Well above your average. The average is taking it personally.",
            "Better than your usual. Whatever you had for breakfast, have it again.",
            "{result}. Your trend line has just sat up.",
        ],
    },
    Topic {
        fits: |game| !game.is_timed() && game.share_above_average() < -0.5,
        remarks: &[
            "Under half your usual. Let us agree that this was the warm-up.",
            "A game like this makes the others look so good. How generous.",
            "Your average has dropped, but so does everything here.",
        ],
    },
    Topic {
        fits: |game| game.pieces >= 30 && game.pace.per_second() >= 2.0,
        remarks: &[
            "{pace} pieces a second. Gravity never got a word in.",
            "{pace} pieces a second. The keyboard has asked for a chair.",
        ],
    },
    Topic {
        fits: |game| game.pieces >= 10 && game.pace.per_second() < 0.4,
        remarks: &[
            "{pace} pieces a second. Each one was placed by appointment.",
            "An unhurried game. Cathedrals were built this way.",
        ],
    },
    Topic {
        fits: |game| game.seconds >= 300,
        remarks: &[
            "{minutes} minutes in the well. Do remember to blink.",
            "After {minutes} minutes of this, you will see gaps in the bathroom tiles.",
        ],
    },
    Topic {
        fits: |game| game.holds == Some(0) && game.pieces >= 20,
        remarks: &[
            "{pieces} and not one hold. You take life as it falls.",
            "The hold box stayed empty. It had dusted specially.",
            "No holds. No holds barred, either: the key does work.",
        ],
    },
    Topic {
        fits: |game| game.pieces >= 20 && game.holds >= Some(game.pieces / 2),
        remarks: &[
            "{holds} holds. The other piece always looks greener.",
            "{holds} holds. Your call is important to us.",
        ],
    },
    Topic {
        fits: |game| game.topped_out() && game.quads == 0 && game.lines >= 10,
        remarks: &[
            "{lines} and not one quad. Slow and steady topped out anyway.",
            "{lines}, all in small change.",
        ],
    },
    Topic {
        fits: |game| game.is_classic && game.topped_out(),
        remarks: &[
            "No hold, no shadow, no sympathy. They built them that way in the eighties.",
            "The classic rules win this one. They have had decades of practice.",
        ],
    },
    Topic {
        fits: |game| game.is_won,
        remarks: &[
            "Goal met. The well would like a rematch.",
            "Everything fell into place, which is rare outside this well.",
            "A win. All that work, and it vanished as you did it.",
            "{lines} cleared. If only the kitchen worked like this.",
            "Won. The pieces have been given the afternoon off.",
            "Job done. Gravity would like some of the credit.",
            "You came, you saw, you tidied up.",
            "A win with {pieces}. Flat-pack furniture holds no fears for you.",
            "The goal has been met, and says that it was a pleasure.",
        ],
    },
    Topic {
        fits: Situation::topped_out,
        remarks: &[
            "The ceiling remains unbeaten.",
            "The pieces were clearly in the wrong order.",
            "Successes vanish and mistakes pile up. It is only a game, honestly.",
            "There was plenty of room, just all in the wrong places.",
            "Gravity was unmoved, but it always is.",
            "The very next piece would have fixed everything. It always would.",
            "The well is full. By the standards of wells, a success.",
            "It was going so well, and then it was all over the well.",
            "Think of it as a sculpture.",
        ],
    },
    Topic {
        fits: |game| game.ran_out,
        remarks: &[
            "The goal is still there. It is very patient.",
            "Close the box, shake it, and look at it sideways.",
            "Somewhere there is an order in which all this makes sense.",
            "The level says that it has enjoyed your visit.",
        ],
    },
];
