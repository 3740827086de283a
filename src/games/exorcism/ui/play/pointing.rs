//! Which ghost the user points at, on the canvas or in a list.
//!
//! Ghosts are known by their indices in the state. Where a cell has no room to draw all of its
//! ghosts, a *count* stands for the rest. A *lane* is a ghost's row in the timeline.

use egui::{Context, Pos2};

use super::crowd::{Crowd, Holder, Occupant};
use crate::{games::exorcism::rules::State, ui::canvas::Spot};

/// What is pointed at. A ghost on the canvas stays chosen as it walks away, until the pointer
/// moves.
#[derive(Default)]
pub(crate) struct Pointing {
    /// The ghost whose row or lane is under the pointer in this frame.
    in_list: Option<usize>,
    /// The ghost that the pointer last came to rest on.
    on_canvas: Option<usize>,
    /// The ghosts that the count under the pointer stands for.
    hidden: Vec<usize>,
    /// The pointer's last place on the canvas, in cells.
    last_place: Option<Pos2>,
    /// The round of the last frame, and whether the game was over.
    stage: (usize, bool),
}

impl Pointing {
    /// Forgets the lists' ghost, and that of the canvas too if a round or the game has ended.
    pub(super) fn begin_frame(&mut self, state: &State) {
        self.in_list = None;
        let stage = (state.round(), state.is_over());
        if stage != self.stage {
            self.stage = stage;
            self.on_canvas = None;
            self.hidden.clear();
        }
    }

    /// Notes that the pointer is on a ghost's row or lane.
    pub(super) fn point_in_list(&mut self, ghost: usize) {
        self.in_list = Some(ghost);
    }

    /// Follows the pointer on the canvas. The banner is drawn earlier, so a change takes a repaint.
    pub(super) fn follow(&mut self, ctx: &Context, pointer: Option<Spot>, crowd: &Crowd) {
        let holder = pointer.and_then(|spot| crowd.ghosts_at(spot));
        let place = pointer.map(|spot| spot.exact);
        let has_moved = place != self.last_place;
        self.last_place = place;
        let hidden = match holder {
            Some(Holder::Rest(ghosts)) if has_moved || !self.hidden.is_empty() => ghosts.as_slice(),
            _ => &[],
        };
        let ghost = match holder {
            _ if !has_moved => self.on_canvas,
            Some(&Holder::One(Occupant::Ghost(ghost))) => Some(ghost),
            _ => None,
        };
        if ghost != self.on_canvas || hidden != self.hidden {
            self.on_canvas = ghost;
            self.hidden = hidden.to_vec();
            ctx.request_repaint();
        }
    }

    /// Returns the ghost that is pointed at, if a state has it.
    pub(super) fn ghost(&self, state: &State) -> Option<usize> {
        self.in_list.or(self.on_canvas).filter(|&ghost| ghost < state.ghosts().len())
    }

    /// Returns the ghosts that the count under the pointer stands for, oldest first.
    pub(super) fn hidden(&self) -> &[usize] {
        &self.hidden
    }
}
