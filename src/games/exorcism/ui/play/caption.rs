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
    wording::{describe_controls, describe_ghost, player_name, replayed_round},
};
use crate::{
    engine::wording::{capitalise, group_digits, join_with_and, pluralise},
    games::exorcism::rules::{Event, Exorcism, GhostNumber, State},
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
    Some(Caption { text: format!("The game cannot go on: {problem}"), tone: Tone::Bad })
}

/// Says where an edit first changes the game, if it does.
fn difference(playtest: &Playtest<Exorcism>) -> Option<Caption> {
    let step = group_digits(playtest.difference()?.step);
    let mut text = format!("Game step {step} is the first that differs (rings: as it was)");
    let stranded = playtest.timeline().unplayable_inputs();
    if stranded > 0 {
        text += &format!("; {} can no longer be played", pluralise(stranded, "later step"));
    }
    Some(Caption { text, tone: Tone::Warning })
}

/// Describes the ghost that is pointed at, or names those that a count stands for.
fn pointed(state: &State, pointing: &Pointing) -> Option<Caption> {
    let Some(ghost) = pointing.ghost(state) else { return hidden(state, pointing.hidden()) };
    let name = capitalised_name(state, ghost);
    let text = if !state.ghost(ghost).alive {
        format!("{name} has been shot, and is out for the rest of this round")
    } else if ghost == state.special_ghost() {
        format!(
            "{name} is {}. Shoot it to end the round",
            describe_ghost(state, ghost, state.steps())
        )
    } else {
        format!("{name} is {}", describe_ghost(state, ghost, state.steps()))
    };
    Some(Caption { text, tone: Tone::Plain })
}

/// Names the ghosts for which their cell has no room, if there are any.
fn hidden(state: &State, ghosts: &[usize]) -> Option<Caption> {
    let named = ghosts.iter().take(MAX_NAMED).map(|&ghost| GhostNumber::of(state, ghost).short());
    let mut names: Vec<String> = named.collect();
    if ghosts.len() > MAX_NAMED {
        names.push(format!("{} more", group_digits(ghosts.len() - MAX_NAMED)));
    }
    let text = format!("Also on this cell: {}", join_with_and(&names));
    (!ghosts.is_empty()).then_some(Caption { text, tone: Tone::Plain })
}

/// Says that the level is won, if it is.
fn win(state: &State) -> Option<Caption> {
    state.is_won().then(|| Caption { text: "The room is cleared".into(), tone: Tone::Good })
}

/// Says who fired, in the step of a death.
fn death(state: &State) -> Option<Caption> {
    let (player, ghost) = state.latest_deaths().next()?;
    let text = format!(
        "{} shot {}. It is {}",
        capitalised_name(state, ghost),
        player_name(state, player),
        describe_ghost(state, ghost, state.steps())
    );
    Some(Caption { text, tone: Tone::Bad })
}

/// Says that the round could not be won even from its start.
fn dead_end() -> Caption {
    let text = "This round has no win. Step back, and win the last one another way".into();
    Caption { text, tone: Tone::Warning }
}

/// Says which round the crowned ghost replays, at the start of each round after the first.
fn new_round(state: &State) -> Option<Caption> {
    let replayed = replayed_round(state, state.special_ghost()).filter(|_| state.steps() == 0)?;
    let round = group_digits(state.round());
    let text = format!("Round {round}: the crowned ghost replays {replayed}");
    Some(Caption { text, tone: Tone::NewRound })
}

/// Says how to go on, while the playtest is paused.
fn pause(playtest: &Playtest<Exorcism>, play_only: bool) -> Option<Caption> {
    let advice =
        if play_only { "move to play on" } else { "paint to see what changes, or move to play on" };
    playtest.is_paused().then(|| Caption { text: format!("Paused: {advice}"), tone: Tone::Plain })
}

/// Gives the goal and the controls, before the game's first step.
fn first_step(playtest: &Playtest<Exorcism>, keymap: Option<&Keymap>) -> Option<Caption> {
    (playtest.timeline().cursor() == 0).then(|| Caption {
        text: match keymap {
            Some(keymap) => format!("Shoot the crowned ghost.   {}", describe_controls(0, keymap)),
            None => {
                "Shoot the crowned ghost. Move with the buttons, and fire the way that you face"
                    .into()
            }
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
    let text = format!(
        "{} is aiming at {}, and fires on the next step. A player's shot lands first",
        capitalised_name(state, ghost),
        player_name(state, player)
    );
    Some(Caption { text, tone: Tone::Bad })
}

/// Says why the round goes on, in a step that killed a ghost.
fn wrong_ghost(playtest: &Playtest<Exorcism>) -> Option<Caption> {
    let ghost = playtest.transition()?.events.iter().find_map(|event| match *event {
        Event::GhostKilled { ghost, .. } => Some(ghost),
        _ => None,
    })?;
    let name = capitalised_name(playtest.state(), ghost);
    let text = format!("{name} is out for this round. Only the crowned ghost ends it");
    Some(Caption { text, tone: Tone::Plain })
}

/// Says why a player cannot hit the crowned ghost, while they stand on its cell.
fn shared_cell(state: &State) -> Option<Caption> {
    let target = state.ghost(state.special_ghost()).pose.at;
    state.living_players().any(|(_, pose)| pose.at == target).then(|| Caption {
        text: "A shot misses a ghost on your own cell: step away first".into(),
        tone: Tone::Plain,
    })
}

/// Explains the line of a coming shot, in the first rounds.
fn coming_shot(state: &State) -> Option<Caption> {
    let (ghost, _) = state.coming_shots().find(|(_, beam)| beam.length > 0)?;
    let name = capitalised_name(state, ghost);
    let text = format!("{name} fires on the next step: keep off the cells with arrows");
    (state.round() <= LAST_TEACHING_ROUND).then_some(Caption { text, tone: Tone::Warning })
}

/// Says which ghost ends the round.
fn target(state: &State) -> Caption {
    let name = GhostNumber::of(state, state.special_ghost());
    Caption { text: format!("Shoot {name}, the crowned one, to end the round"), tone: Tone::Plain }
}

fn capitalised_name(state: &State, ghost: usize) -> String {
    capitalise(&GhostNumber::of(state, ghost).to_string())
}
