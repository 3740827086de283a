//! The catalogue of games, which the commands and the window both read.
//!
//! Each game is one folder here, and no game imports another. Nothing else in the program names a
//! game: it visits the catalogue, and makes what it needs from each game's traits.

pub(crate) mod blocks;
pub(crate) mod chess;
pub(crate) mod contagion;
pub(crate) mod exorcism;
pub(crate) mod four;
pub(crate) mod grand_prix;
pub(crate) mod quarantine;
pub(crate) mod starfall;

#[cfg(feature = "editor")]
use crate::ui::document::HasUi;
use crate::{analysis::Analysis, formats::GameFiles, picture::Art};

/// Returns what a visitor makes of each game. The first game is the one that the program opens in.
pub(crate) fn each<V: Visitor>() -> Vec<V::Output> {
    vec![
        V::visit::<exorcism::Exorcism>(),
        V::visit::<chess::Chess>(),
        V::visit::<four::Four>(),
        V::visit::<blocks::Blocks>(),
        V::visit::<starfall::Starfall>(),
        V::visit::<grand_prix::GrandPrix>(),
        V::visit::<quarantine::Quarantine>(),
        V::visit::<contagion::Contagion>(),
    ]
}

/// A function that is generic over the game, to be applied to each game in the catalogue.
pub(crate) trait Visitor {
    /// What it makes of a game, such as a row of a table.
    type Output;

    /// Makes the output for one game.
    fn visit<G: CompleteGame>() -> Self::Output;
}

/// A game that has everything that the program asks of one.
pub(crate) trait CompleteGame: GameFiles + Art + Analysis + HasUi {}

impl<G: GameFiles + Art + Analysis + HasUi> CompleteGame for G {}

/// In a build without the editor, a game needs no user interface.
#[cfg(not(feature = "editor"))]
pub(crate) trait HasUi {}

#[cfg(not(feature = "editor"))]
impl<G> HasUi for G {}
