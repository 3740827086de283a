//! Stepping through a game with the arrows.
//!
//! The arrows also move the *cell cursor*, the highlighted square with which the keys make moves.
//! They step only while that is hidden, and Space or Enter shows it.

use egui::{Event, Key, Ui};

use crate::{
    games::chess::{rules::Chess, ui::view::BoardView},
    ui::{
        board,
        input::{
            HeldInput,
            commands::Command,
            keymap::{Chord, Keymap},
        },
        playtest::Playtest,
    },
};

/// What decides whether the arrows step.
#[derive(Default)]
pub(super) struct Stepping {
    /// The version of the timeline, if it has been looked through or has ended since its last move.
    browsed_version: Option<u64>,
}

impl Stepping {
    /// Notes whether the game is being looked through. The move that ends a game hides the cell
    /// cursor, which has no more to do. Looking back puts the end card aside, or it would take the
    /// arrows on reaching the end again.
    pub fn follow(&mut self, view: &mut BoardView, playtest: &mut Playtest<Chess>) {
        playtest.is_end_card_aside |= playtest.timeline().next_input().is_some();
        let timeline = playtest.timeline();
        let is_over = playtest.state().ending().is_some();
        if is_over {
            view.input.cursor = None;
        }
        if is_over || timeline.next_input().is_some() {
            self.browsed_version = Some(timeline.version());
        }
    }

    /// Returns whether the arrows step. They do from when a game is opened, has ended or is looked
    /// back through, until a new move is made.
    pub fn is_on(&self, view: &BoardView, playtest: &Playtest<Chess>) -> bool {
        self.browsed_version == Some(playtest.timeline().version()) && view.input.cursor.is_none()
    }

    /// Returns the command of the timeline that a key's command stands for, or else that command.
    pub fn meaning_of(
        &self,
        command: Command,
        view: &BoardView,
        playtest: &Playtest<Chess>,
    ) -> Command {
        if self.is_on(view, playtest) { board::as_step(command) } else { command }
    }
}

/// Returns the step that Home or End goes to, if one is pressed in this frame.
///
/// They are no commands, since Home is already that of fitting a room, which a board has no use
/// for. They give way to a dialog, a field, and any other command that the user has put on them.
pub(super) fn step_by_end_keys(ui: &Ui, held: &HeldInput, keymap: &Keymap) -> Option<usize> {
    if held.is_blocked || ui.text_edit_focused() {
        return None;
    }
    let step_of = |event: &Event| {
        let Event::Key { key, modifiers, pressed: true, .. } = *event else { return None };
        let step = match key {
            Key::Home => 0,
            Key::End => usize::MAX,
            _ => return None,
        };
        let chord = Chord::new(modifiers, key);
        keymap.commands_for(chord, chord).all(|command| command == Command::Fit).then_some(step)
    };
    // The window has taken Home out of the frame's other list of events.
    ui.input(|input| input.raw.events.iter().find_map(step_of))
}
