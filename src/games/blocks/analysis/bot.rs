//! The bot that plays demonstrations and the `autoplay` command.

use crate::games::blocks::rules::{
    Input, State,
    puzzle::{Player, SearchResult, solve},
};

/// A bot for one game. It keeps the stack of fallen pieces tidy, and once few enough pieces are
/// left it searches for a way to win with them.
#[derive(Default)]
pub(super) struct Bot {
    /// The part that chooses each key press. It follows the search's plan, if one was found.
    player: Player,
    /// Whether the search has been made. It is made only once, whatever it finds.
    has_searched: bool,
}

impl Bot {
    /// Returns the input for the next step.
    pub fn choose(&mut self, state: &State) -> Input {
        if !self.has_searched
            && Player::is_press_due(state)
            && let Some(result) = solve(state)
        {
            self.has_searched = true;
            if let SearchResult::Solved(plan) = result {
                self.player.follow(plan, state);
            }
        }
        self.player.choose(state)
    }
}
