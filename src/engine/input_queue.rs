//! Fair turns for players who press keys at once, in a game where one player acts in each step.

use std::collections::VecDeque;

/// The most inputs that one player may have waiting. With more, the game would lag behind the keys.
const MAX_WAITING: usize = 3;

/// The inputs that wait to be played, handed out to each player in turn.
pub(crate) struct InputQueue<I> {
    /// Each player's inputs, oldest first.
    waiting: Vec<VecDeque<I>>,
    /// The players, starting with the one whose last turn was longest ago.
    turn_order: Vec<usize>,
}

impl<I> Default for InputQueue<I> {
    fn default() -> Self {
        Self { waiting: Vec::new(), turn_order: Vec::new() }
    }
}

impl<I> InputQueue<I> {
    /// Queues an input, or drops it if the player has too many waiting. Players count from 0.
    pub fn push(&mut self, player: usize, input: I) {
        // A player who has not had a turn yet goes to the front.
        for new_player in self.waiting.len()..=player {
            self.turn_order.insert(0, new_player);
            self.waiting.push(VecDeque::new());
        }
        if self.waiting[player].len() < MAX_WAITING {
            self.waiting[player].push_back(input);
        }
    }

    pub fn has_input_from(&self, player: usize) -> bool {
        self.waiting.get(player).is_some_and(|inputs| !inputs.is_empty())
    }

    /// Takes the oldest input of the player who has waited longest for a turn.
    pub fn pop(&mut self) -> Option<I> {
        let position = self.turn_order.iter().position(|&player| self.has_input_from(player))?;
        let player = self.turn_order.remove(position);
        self.turn_order.push(player);
        self.waiting[player].pop_front()
    }

    /// Drops every waiting input, and keeps the order of turns.
    pub fn clear(&mut self) {
        for inputs in &mut self.waiting {
            inputs.clear();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pressing_keys_faster_earns_no_extra_turns() {
        let mut queue = InputQueue::default();
        let mut turns = [0; 3];
        for _ in 0..30 {
            for player in [0, 0, 0, 0, 1, 2] {
                queue.push(player, player);
            }
            turns[queue.pop().unwrap()] += 1;
        }
        assert_eq!(turns, [10, 10, 10]);
    }
}
