//! The solver in a playtest: a hint, the rest of the round played out, and where it was lost.
//!
//! A lost round's *last chance* is the last step from which it could still be won.

use egui::{Context, Ui};

use super::clock::round_start;
use crate::{
    analysis::Solvable,
    games::exorcism::{
        analysis::{Answer, Budget, LastChance, Query, Solution, last_chance},
        rules::{Action, Exorcism},
        ui::command_list::ExorcismCommand,
    },
    grid::Cell,
    profile::Settings,
    ui::{
        background::Background,
        canvas::Scene,
        context::{CommandSender, Messages},
        playtest::Playtest,
        style::icons::Icon,
    },
};

/// What the player wants done with a solution.
#[derive(Clone, Copy)]
pub(crate) enum HelpKind {
    /// Show its first move.
    Hint,
    /// Play all of it.
    FinishRound,
}

/// A key for one state of a playtest, which is cheaper to compare than the state.
#[derive(Clone, Copy, PartialEq)]
struct Moment {
    /// The timeline's version, which changes when its game does, but not when the cursor moves.
    timeline_version: u64,
    /// The number of inputs that lead to the state.
    cursor: usize,
}

impl Moment {
    fn of(playtest: &Playtest<Exorcism>) -> Self {
        let timeline = playtest.timeline();
        Self { timeline_version: timeline.version(), cursor: timeline.cursor() }
    }
}

/// A request for help that waits for the solver.
#[derive(Clone, Copy)]
struct HelpRequest {
    kind: HelpKind,
    moment: Moment,
}

/// The next move of a shortest win.
pub(super) struct Hint {
    /// The cell beside the player that is marked.
    cell: Cell,
    icon: Icon,
    /// The move in words.
    pub text: String,
}

impl Hint {
    /// Marks the move on the room.
    pub fn draw(&self, scene: &Scene) {
        let centre = scene.view.centre(self.cell);
        let size = scene.view.cell_size.max(18.0);
        scene.painter.circle_filled(centre, size * 0.4, scene.colours.panel);
        self.icon.paint(&scene.painter, centre, size * 0.6, scene.colours.success);
    }
}

/// The solver's help in one playtest. Each answer holds only until the game moves on.
#[derive(Default)]
pub(crate) struct Help {
    /// Whether the game is played in a pack, where the solver says nothing.
    pub is_withheld: bool,
    /// The request that the solver has not answered yet.
    request: Option<HelpRequest>,
    /// The moment at which a hint is shown.
    hinted: Option<Moment>,
    /// The search for the shortest win from the present step.
    solutions: Background<Moment, Answer>,
    /// The search for the last step from which a lost round could still be won.
    last_chances: Background<Moment, LastChance>,
}

impl Help {
    /// Stops the clock and asks the solver. The game then counts as assisted.
    pub fn ask(
        &mut self,
        kind: HelpKind,
        playtest: &mut Playtest<Exorcism>,
        messages: &mut Messages,
        settings: &Settings,
    ) {
        playtest.stop_clock(settings);
        playtest.recording.is_assisted = true;
        self.request = Some(HelpRequest { kind, moment: Moment::of(playtest) });
        messages.inform(message!("exorcism-assist-solving"));
    }

    /// Keeps the solver working on the request, and on the last chance of a round that is lost.
    pub fn refresh(
        &mut self,
        ctx: &Context,
        playtest: &mut Playtest<Exorcism>,
        messages: &mut Messages,
    ) {
        self.answer_request(ctx, playtest, messages);
        if self.is_withheld || !self.is_lost(playtest) {
            self.last_chances.cancel();
            return;
        }
        self.last_chances.request_with(ctx, &Moment::of(playtest), || {
            let timeline = playtest.timeline();
            let first_step = round_start(playtest);
            let start = timeline.state_at(first_step);
            let inputs = timeline.inputs()[first_step..timeline.cursor()].to_vec();
            move |_, job| Some(last_chance(&start, &inputs, Budget::FULL.until(job)))
        });
    }

    /// Returns the hint for the present step, if one has been asked for and found.
    pub(super) fn hint(&self, playtest: &Playtest<Exorcism>) -> Option<Hint> {
        let now = Moment::of(playtest);
        if self.hinted != Some(now) {
            return None;
        }
        let Solution::Solved { inputs, .. } = self.solution_at(now)? else { return None };
        let player = inputs.iter().find_map(|input| input.actor())?;
        let pose = playtest.state().players().nth(player)?.pose;
        let (icon, direction, action) = match inputs[0].action() {
            Action::Move(way) => (Icon::Arrow(way), way, way.name()),
            Action::Fire => (Icon::Burst, pose.facing, "fire"),
            Action::Wait => (Icon::Clock, pose.facing, "wait"),
        };
        let text = tr!("exorcism-assist-hint", player = player + 1, action, count = inputs.len());
        Some(Hint { cell: pose.at.step(direction), icon, text })
    }

    /// Returns the last step of the game from which a lost round could be won, if one is known.
    pub fn last_chance(&self, playtest: &Playtest<Exorcism>) -> Option<usize> {
        match self.last_chances.answer(&Moment::of(playtest))? {
            LastChance::AtStep(step) => Some(round_start(playtest) + step),
            LastChance::Never | LastChance::Unknown => None,
        }
    }

    /// Says where the round was lost, if it is lost.
    pub(super) fn show_last_chance(
        &self,
        ui: &mut Ui,
        playtest: &Playtest<Exorcism>,
        commands: &mut CommandSender,
    ) {
        if self.is_withheld || !self.is_lost(playtest) {
            return;
        }
        ui.horizontal_wrapped(|ui| match self.last_chances.answer(&Moment::of(playtest)) {
            None => {
                ui.weak(tr!("exorcism-assist-looking"));
            }
            Some(&LastChance::AtStep(step)) => {
                ui.label(tr!("exorcism-assist-last-chance", step));
                commands
                    .bind(ui.button(tr!("exorcism-assist-go-there")), ExorcismCommand::LastChance);
            }
            Some(LastChance::Never) => {
                ui.label(tr!("exorcism-assist-no-chance"));
            }
            Some(LastChance::Unknown) => {
                ui.weak(tr!("exorcism-assist-chance-unknown"));
            }
        });
    }

    /// Returns the solver's answer on the round at a moment of the game, once it has one.
    fn solution_at(&self, moment: Moment) -> Option<&Solution> {
        match self.solutions.answer(&moment)? {
            Answer::ThisRound(solution) => Some(solution),
            Answer::Rounds(..) => None,
        }
    }

    /// Returns whether every player is dead, or the solver has found that the round cannot be won.
    fn is_lost(&self, playtest: &Playtest<Exorcism>) -> bool {
        let state = playtest.state();
        (state.is_over() && !state.is_won())
            || self.solution_at(Moment::of(playtest)) == Some(&Solution::Impossible)
    }

    /// Answers the request once the solver has, or drops it if the game has moved on.
    fn answer_request(
        &mut self,
        ctx: &Context,
        playtest: &mut Playtest<Exorcism>,
        messages: &mut Messages,
    ) {
        let Some(HelpRequest { kind, moment }) = self.request else { return };
        if moment != Moment::of(playtest) {
            *self = Self::default();
            return;
        }
        self.solutions.request_with(ctx, &moment, || {
            let state = playtest.state().clone();
            move |_, job| Some(Exorcism::solve(&state, &Query::ThisRound, job))
        });
        let Some(Answer::ThisRound(solution)) = self.solutions.answer(&moment) else { return };
        self.request = None;
        ctx.request_repaint();
        match solution {
            Solution::Solved { inputs, .. } => {
                messages.notice = None;
                match kind {
                    HelpKind::Hint => self.hinted = Some(moment),
                    HelpKind::FinishRound => playtest.watch(inputs),
                }
            }
            Solution::Impossible => messages.warn(message!("exorcism-assist-lost")),
            Solution::Unknown => messages.warn(message!("exorcism-assist-too-large")),
        }
    }
}
