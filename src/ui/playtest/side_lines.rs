//! Looking at other lines of play during a match, and taking its moves back.
//!
//! A *match* is a game between players chosen on the console, which is stored in the records after every move.
//! A *line* is a sequence of inputs on the timeline, and the match is one of them. Every other is a
//! *side line*: nothing that is played on it is stored, and it does not count as help that stops
//! the match from ranking. Only [`Playtest::take_back`] puts another line in the match's place.

use super::state::{Mode, Playtest};
use crate::{engine::Game, profile::Settings};

impl<G: Game> Playtest<G> {
    /// Returns whether this is a match, and the timeline is on another line than the match's own.
    pub fn is_on_side_line(&self) -> bool {
        self.recording.is_match() && self.timeline.line_number() != self.match_line
    }

    /// Returns whether this is a match, and the board shows anything but its latest position.
    pub fn is_away_from_match(&self) -> bool {
        let is_looking_back = self.recording.is_match() && self.timeline.next_input().is_some();
        is_looking_back || self.is_on_side_line()
    }

    /// Returns whether an input would turn off from a match's own line, on to a side line.
    pub fn would_leave_match(&self, input: G::Input) -> bool {
        self.recording.is_match()
            && !self.is_on_side_line()
            && self.timeline.next_input().is_some_and(|next| next != input)
    }

    /// Returns how many of the match's steps a take-back would remove: those that a side line does
    /// not share, or on the match's own line those after the cursor.
    pub fn steps_to_take_back(&self) -> usize {
        match self.match_branch().map(|index| &self.timeline.branches()[index]) {
            Some(branch) => branch.inputs.len() - self.timeline.shared_steps(branch),
            None => self.timeline.len() - self.timeline.cursor(),
        }
    }

    /// Leaves a side line for the match's latest position.
    pub fn return_to_match(&mut self, settings: &Settings) {
        if let Some(index) = self.match_branch() {
            self.return_to_branch(index, settings);
        }
    }

    /// Makes the whole of the side line the match, which then does not rank. The players must have
    /// been asked. A match that has ended keeps its result, and the line becomes another game.
    pub fn take_back(&mut self, settings: &Settings) {
        if !self.is_on_side_line() {
            return;
        }
        if self.timeline.next_input().is_some() {
            self.seek(usize::MAX, settings);
        }
        self.match_line = self.timeline.line_number();
        self.recording.is_assisted = true;
        self.recording.note_step(G::is_over(self.state()));
    }

    /// Removes the steps after `step` from the game, which goes on from there and does not rank. A
    /// game that has ended keeps its result, and what is left becomes another game.
    pub fn take_back_to(&mut self, step: usize, settings: &Settings) {
        self.seek(step, settings);
        self.timeline.branch_at_cursor();
        if self.recording.is_match() {
            self.timeline.forget_branches();
        }
        self.match_line = self.timeline.line_number();
        self.mode = Mode::Live;
        self.recording.is_assisted = true;
        // `false` says that this does not end the game.
        self.recording.note_step(false);
        self.forget_last_step();
    }

    /// Returns the index among the timeline's branches of the match's own line, if it has been
    /// left.
    fn match_branch(&self) -> Option<usize> {
        self.timeline.branches().iter().position(|branch| branch.number == self.match_line)
    }
}
