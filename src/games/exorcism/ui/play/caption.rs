//! The one sentence that says what matters most at this step of a playtest.
//!
//! The *crowned* ghost is the newest one, whose death ends the round. The rules call it the special
//! ghost. Where a cell has no room to draw all of its ghosts, a *count* stands for the rest.
//!
//! Most functions here return one possible caption, or `None` if it does not apply now.

use egui::Color32;

use super::{
    clock::won_round,
    pointing::Pointing,
    view::PlayView,
    wording::{describe_controls, describe_ghost, replayed_round},
};
use crate::{
    engine::wording::list_with_and,
    games::exorcism::{
        rules::{Event, Exorcism, GhostNumber, State},
        ui::names::{ghost_mention, ghost_subject},
    },
    language::Message,
    ui::{input::keymap::Keymap, playtest::Playtest, style::theme::Palette},
};

/// The most ghosts that a caption names.
const MAX_NAMED: usize = 10;
/// The last round in which every coming shot is explained, and not only one that would hit.
const LAST_TEACHING_ROUND: usize = 2;

/// The kind of thing that a caption says, which decides its colour.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tone {
    Plain,
    NewRound,
    Good,
    Warning,
    Bad,
}

impl Tone {
    pub fn colour(self, colours: &Palette) -> Color32 {
        match self {
            Self::Plain => colours.text,
            Self::NewRound => colours.ghost,
            Self::Good => colours.success,
            Self::Warning => colours.warning,
            Self::Bad => colours.error,
        }
    }
}

/// The text of the banner above the room.
pub(super) struct Caption {
    pub text: String,
    pub tone: Tone,
}

impl Caption {
    /// Returns the most pressing thing to say.
    ///
    /// `play_only` is set when the game has the whole window, with no editor to paint in.
    /// There is no `keymap` on a touch screen, where no key is named.
    pub fn of(
        playtest: &Playtest<Exorcism>,
        view: &PlayView,
        keymap: Option<&Keymap>,
        play_only: bool,
    ) -> Self {
        let won_round = won_round(playtest);
        let state = playtest.state();
        obstacle(playtest)
            .or_else(|| Some(Self { text: view.help.hint(playtest)?.text, tone: Tone::Good }))
            .or_else(|| difference(playtest))
            .or_else(|| pointed(won_round.as_ref().unwrap_or(state), &view.pointing))
            .or_else(|| win(state))
            .or_else(|| view.dead_end.is_reached().then(dead_end))
            .or_else(|| death(state))
            .or_else(|| new_round(state))
            .or_else(|| pause(playtest, play_only))
            .or_else(|| first_step(playtest, keymap))
            .or_else(|| threat(state))
            .or_else(|| wrong_ghost(playtest))
            .or_else(|| shared_cell(state))
            .or_else(|| coming_shot(state))
            .unwrap_or_else(|| target(state))
    }
}

/// Names the error that stops the game, if an edit has made one.
fn obstacle(playtest: &Playtest<Exorcism>) -> Option<Caption> {
    let problem = playtest.level_errors()?.problems().first()?;
    Some(Caption {
        text: tr!("exorcism-banner-obstacle", problem = problem.to_string()),
        tone: Tone::Bad,
    })
}

/// Says where an edit first changes the game, if it does.
fn difference(playtest: &Playtest<Exorcism>) -> Option<Caption> {
    let step = playtest.difference()?.step;
    let text = match playtest.timeline().unplayable_inputs() {
        0 => tr!("exorcism-banner-difference", step),
        count => tr!("exorcism-banner-difference-strands", step, count),
    };
    Some(Caption { text, tone: Tone::Warning })
}

/// Describes the ghost that is pointed at, or names those that a count stands for.
fn pointed(state: &State, pointing: &Pointing) -> Option<Caption> {
    let Some(ghost) = pointing.ghost(state) else { return hidden(state, pointing.hidden()) };
    let subject = subject_of(state, ghost);
    let description = || describe_ghost(state, ghost, state.steps());
    let text = if !state.ghost(ghost).alive {
        tr!("exorcism-banner-pointed-dead", subject)
    } else if ghost == state.special_ghost() {
        tr!("exorcism-banner-pointed-special", subject, description = description())
    } else {
        tr!("exorcism-banner-pointed", subject, description = description())
    };
    Some(Caption { text, tone: Tone::Plain })
}

/// Names the ghosts for which their cell has no room, if there are any.
fn hidden(state: &State, ghosts: &[usize]) -> Option<Caption> {
    let named = ghosts.iter().take(MAX_NAMED).map(|&ghost| GhostNumber::of(state, ghost).short());
    let mut names: Vec<Message> = named.map(Message::verbatim).collect();
    if ghosts.len() > MAX_NAMED {
        names.push(message!("list-more", count = ghosts.len() - MAX_NAMED));
    }
    let text = tr!("exorcism-banner-hidden", ghosts = list_with_and(names));
    (!ghosts.is_empty()).then_some(Caption { text, tone: Tone::Plain })
}

/// Says that the level is won, if it is.
fn win(state: &State) -> Option<Caption> {
    state.is_won().then(|| Caption { text: tr!("exorcism-banner-won").into(), tone: Tone::Good })
}

/// Says who fired, in the step of a death.
fn death(state: &State) -> Option<Caption> {
    let (player, ghost) = state.latest_deaths().next()?;
    let (subject, alone) = (subject_of(state, ghost), state.players().len() == 1);
    let description = describe_ghost(state, ghost, state.steps());
    let text = tr!("exorcism-banner-death", subject, alone, player = player + 1, description);
    Some(Caption { text, tone: Tone::Bad })
}

/// Says that the round could not be won even from its start.
fn dead_end() -> Caption {
    let text = tr!("exorcism-banner-dead-end").into();
    Caption { text, tone: Tone::Warning }
}

/// Says which round the crowned ghost replays, at the start of each round after the first.
fn new_round(state: &State) -> Option<Caption> {
    let replayed = replayed_round(state, state.special_ghost()).filter(|_| state.steps() == 0)?;
    let round = state.round();
    let text = tr!("exorcism-banner-new-round", round, replayed);
    Some(Caption { text, tone: Tone::NewRound })
}

/// Says how to go on, while the playtest is paused.
fn pause(playtest: &Playtest<Exorcism>, play_only: bool) -> Option<Caption> {
    let text = if play_only {
        tr!("exorcism-banner-paused")
    } else {
        tr!("exorcism-banner-paused-in-editor")
    };
    playtest.is_paused().then(|| Caption { text: text.into(), tone: Tone::Plain })
}

/// Gives the goal and the controls, before the game's first step.
fn first_step(playtest: &Playtest<Exorcism>, keymap: Option<&Keymap>) -> Option<Caption> {
    (playtest.timeline().cursor() == 0).then(|| Caption {
        text: match keymap {
            Some(keymap) => tr!("exorcism-banner-start", controls = describe_controls(0, keymap)),
            None => tr!("exorcism-banner-start-by-touch").into(),
        },
        tone: Tone::Plain,
    })
}

/// Warns a player who stands in the line of a coming shot.
fn threat(state: &State) -> Option<Caption> {
    let (ghost, player) = state.coming_shots().find_map(|(ghost, beam)| {
        let covered = beam.area()?;
        let (player, _) = state.living_players().find(|(_, pose)| covered.contains(pose.at))?;
        Some((ghost, player))
    })?;
    let (subject, alone) = (subject_of(state, ghost), state.players().len() == 1);
    let text = tr!("exorcism-banner-threat", subject, alone, player = player + 1);
    Some(Caption { text, tone: Tone::Bad })
}

/// Says why the round goes on, in a step that killed a ghost.
fn wrong_ghost(playtest: &Playtest<Exorcism>) -> Option<Caption> {
    let ghost = playtest.transition()?.events.iter().find_map(|event| match *event {
        Event::GhostKilled { ghost, .. } => Some(ghost),
        _ => None,
    })?;
    let subject = subject_of(playtest.state(), ghost);
    let text = tr!("exorcism-banner-wrong-ghost", subject);
    Some(Caption { text, tone: Tone::Plain })
}

/// Says why a player cannot hit the crowned ghost, while they stand on its cell.
fn shared_cell(state: &State) -> Option<Caption> {
    let target = state.ghost(state.special_ghost()).pose.at;
    state
        .living_players()
        .any(|(_, pose)| pose.at == target)
        .then(|| Caption { text: tr!("exorcism-banner-shared-cell").into(), tone: Tone::Plain })
}

/// Explains the line of a coming shot, in the first rounds.
fn coming_shot(state: &State) -> Option<Caption> {
    let (ghost, _) = state.coming_shots().find(|(_, beam)| beam.length > 0)?;
    let subject = subject_of(state, ghost);
    let text = tr!("exorcism-banner-coming-shot", subject);
    (state.round() <= LAST_TEACHING_ROUND).then_some(Caption { text, tone: Tone::Warning })
}

/// Says which ghost ends the round.
fn target(state: &State) -> Caption {
    let ghost = ghost_mention(GhostNumber::of(state, state.special_ghost()));
    Caption { text: tr!("exorcism-banner-target", ghost), tone: Tone::Plain }
}

fn subject_of(state: &State, ghost: usize) -> String {
    ghost_subject(GhostNumber::of(state, ghost))
}
