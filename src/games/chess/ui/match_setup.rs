//! What the console needs for chess's matches: the computer's strengths, and pictures of games.

use std::path::Path;

use super::{rival::Rival, settings::ENGINE};
use crate::{
    formats::{FileText, replay},
    games::chess::{
        art::draw_from_side,
        rules::{Chess, Color},
    },
    picture::Art,
    ui::{
        match_setup::{ComputerOpponent, MatchSetup},
        shapes::{self, Thumbnail},
    },
};

/// Chess's computer opponents and pictures.
pub(super) const MATCH_SETUP: MatchSetup = MatchSetup { engine: &ENGINE, opponents, picture };

/// Returns our own bot at each strength, and then the engine at each level if there is one.
fn opponents(engine: Option<&Path>) -> Vec<ComputerOpponent> {
    let rivals = Rival::bots().chain(engine.into_iter().flat_map(Rival::engines));
    let describe =
        |rival: Rival| ComputerOpponent { seat: rival.seat(), description: rival.description() };
    rivals.map(describe).collect()
}

/// Returns a picture of a replay's last position, with the side in a seat at the bottom.
fn picture(text: &str, seat: usize) -> Option<Thumbnail> {
    let game = replay::read::<Chess>(&FileText::new(text).ok()?).ok()?;
    let state = game.verify(|_| {}).ok()?;
    let pieces = draw_from_side(&state, Color::try_index(seat)?);
    Some(shapes::thumbnail_of_picture(Chess::scenery(&game.level), pieces))
}
