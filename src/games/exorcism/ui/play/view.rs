//! What the views of a playtest keep between frames.

use egui::Color32;

use super::{
    dead_end::DeadEnd, help::Help, pointing::Pointing, scene::PlayScene, timeline::GameTimeline,
    touch::TouchPlay,
};
use crate::{
    games::exorcism::rules::{Exorcism, State},
    grid::Cell,
    profile::Settings,
    ui::{
        canvas::{Scene, Spot},
        context::{Page, Workspace},
        form_factor::FormFactor,
        playtest::Playtest,
    },
};

/// The state of a playtest's views. Each playtest begins with a new one.
#[derive(Default)]
pub(crate) struct PlayView {
    /// The solver's hints, and its search for where a round was lost.
    pub help: Help,
    /// The watch for a round that could not be won even from its start.
    pub dead_end: DeadEnd,
    pub timeline: GameTimeline,
    /// Which ghost the user points at.
    pub pointing: Pointing,
    pub touch: TouchPlay,
    scene: PlayScene,
    /// Whether the game was over in the last frame.
    was_over: bool,
    /// Whether this is the first frame of the card that ends the game.
    pub(super) has_just_ended: bool,
}

impl PlayView {
    /// Turns the solver's help and the forecast off, as a pack does, or on again.
    pub fn withhold_help(&mut self, is_withheld: bool) {
        self.help.is_withheld = is_withheld;
        self.scene.hides_forecast = is_withheld;
    }

    /// Begins a frame. When the game ends, the side panel turns to the page that has the card.
    pub fn begin_frame(&mut self, state: &State, workspace: &mut Workspace) {
        self.pointing.begin_frame(state);
        self.has_just_ended = state.is_over() && !self.was_over;
        self.was_over = state.is_over();
        // Whoever is going through players' attempts keeps the list.
        if self.has_just_ended && workspace.page != Page::Attempts {
            workspace.page = Page::Main;
        }
    }

    /// Draws the game and any hint, and returns the living actors as dots for the minimap.
    ///
    /// `pointer` is the place on the canvas that is pointed at.
    pub fn draw(
        &mut self,
        scene: &Scene,
        playtest: &Playtest<Exorcism>,
        pointer: Option<Spot>,
        settings: &Settings,
    ) -> Vec<(Cell, Color32)> {
        let is_touch = FormFactor::of(scene.painter.ctx()).is_touch;
        let pointer = if is_touch { self.touch.tapped } else { pointer };
        let dots = self.scene.draw(scene, playtest, &mut self.pointing, pointer, settings);
        if is_touch {
            self.touch.mark_player(scene, playtest.state());
        }
        if let Some(hint) = self.help.hint(playtest) {
            hint.draw(scene);
        }
        dots
    }
}
