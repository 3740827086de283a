//! Which commands can run in the tab's present state.
//!
//! The *playhead* is the step of the selected ghost's script that the editor shows, and a *word* is
//! one action of a script with its count. To *record* is to write a script by playing its moves.

use super::state::ExorcismUi;
use crate::{
    games::exorcism::{
        rules::Exorcism,
        ui::{
            command_list::ExorcismCommand,
            tools::{GHOST, GUARD, PATH, SPAWN, START_HERE},
        },
    },
    ui::{document::session::Session, input::commands::Command, tools},
};

impl ExorcismUi {
    /// Returns whether a command that is not one of Exorcism's own can run.
    pub(super) fn can_run_shared(&self, command: Command, session: &Session<Exorcism>) -> bool {
        let can_edit = self.tools_are_active(session);
        match command {
            Command::Apply if self.end_card_has_keys(session) => true,
            Command::Player(player, _) => self.takes_keys_of(player, session),
            Command::OpenWalls | Command::FillPockets => can_edit && self.cache.is_disconnected(),
            Command::Pin => self.can_pin(session),
            Command::NextProblem => !self.problems(session).is_empty(),
            Command::Cut | Command::Copy | Command::DuplicateSelection => self.room.has_selection(),
            Command::Paste
            | Command::SelectAll
            | Command::Delete
            | Command::Reorient(_)
            | Command::ReorientLevel(_)
            | Command::Resize
            | Command::Cursor(_)
            | Command::CursorJump(_)
            | Command::CursorDraw(_)
            | Command::Apply
            | Command::ApplySecondary => can_edit,
            Command::Tool(SPAWN | GHOST | GUARD | PATH | START_HERE) | Command::RealTime => true,
            // Outside a playtest, these work the ghost's timeline.
            Command::ToStart
            | Command::StepBack
            | Command::StepForward
            | Command::ToEnd
            | Command::PlayPause => true,
            _ => tools::offers(command) || session.can_run(command),
        }
    }

    /// Returns whether there is a game to pin: the playtest so far, or in the editor the best route.
    pub(super) fn can_pin(&self, session: &Session<Exorcism>) -> bool {
        match &session.playtest {
            Some(playtest) => playtest.can_be_pinned(),
            None => self.rounds.has_win(session.history.level()),
        }
    }

    /// Returns whether one of Exorcism's own commands can run.
    pub(super) fn can_run_own(
        &self,
        command: ExorcismCommand,
        session: &Session<Exorcism>,
    ) -> bool {
        let playtest = session.playtest.as_ref();
        let is_editing = playtest.is_none();
        let level = session.history.level();
        match command {
            ExorcismCommand::Hint | ExorcismCommand::FinishRound => {
                playtest.is_some_and(|playtest| {
                    !playtest.state().is_over() && playtest.level_errors().is_none()
                })
            }
            ExorcismCommand::LastChance => {
                playtest.is_some_and(|playtest| self.play.help.last_chance(playtest).is_some())
            }
            ExorcismCommand::WatchSolution => is_editing && self.rounds.has_win(level),
            ExorcismCommand::PlayFromRound => {
                is_editing && self.rounds.chosen_round(level).is_some()
            }
            ExorcismCommand::KeepStamp => self.room.has_selection(),
            ExorcismCommand::Stamps => self.tools_are_active(session),
            ExorcismCommand::UsePar => is_editing && self.rounds.proposed_par(level).is_some(),
            ExorcismCommand::NextRound
            | ExorcismCommand::PreviousRound
            | ExorcismCommand::Suggest(_) => is_editing && !self.cache.has_errors(),
            ExorcismCommand::WatchFarm => is_editing && self.simulation.farm(level).is_some(),
            ExorcismCommand::Overlay(_)
            | ExorcismCommand::Analysis
            | ExorcismCommand::EditScript => is_editing,
            ExorcismCommand::NextGhost | ExorcismCommand::PreviousGhost => {
                is_editing && !level.guards.is_empty()
            }
            ExorcismCommand::Record | ExorcismCommand::Insert(_) => {
                is_editing && self.cache.is_script_editable()
            }
            ExorcismCommand::DeleteWord
            | ExorcismCommand::RaiseCount
            | ExorcismCommand::LowerCount
            | ExorcismCommand::MoveWordEarlier
            | ExorcismCommand::MoveWordLater => {
                is_editing && self.playhead.word(&self.cache).is_some()
            }
            ExorcismCommand::Generate
            | ExorcismCommand::PlayFromCell
            | ExorcismCommand::Forecast
            | ExorcismCommand::GhostPath
            | ExorcismCommand::Look
            | ExorcismCommand::BestRoute
            | ExorcismCommand::RoundsStrip
            | ExorcismCommand::Guide => true,
        }
    }

    /// Returns whether the players' keys and Enter work the buttons on the card that ends a game.
    pub(super) fn end_card_has_keys(&self, session: &Session<Exorcism>) -> bool {
        let is_over = session.playtest.as_ref().is_some_and(|playtest| playtest.state().is_over());
        is_over && self.takes_keys_of(0, session)
    }

    /// Returns whether a player's keys are in use, either to play the game or to record the ghost.
    fn takes_keys_of(&self, player: usize, session: &Session<Exorcism>) -> bool {
        let Some(playtest) = &session.playtest else {
            return player == 0 && self.playhead.is_recording();
        };
        // While the cell cursor paints in a pause, it has the keys.
        let cursor_has_keys = playtest.is_paused() && self.room.canvas.cursor().is_some();
        !cursor_has_keys && player < playtest.state().players().len()
    }
}
