//! Each game's level and rules. Pure, and no game imports another.

pub(crate) mod blocks;
pub(crate) mod chess;
pub(crate) mod contagion;
pub(crate) mod exorcism;
pub(crate) mod four;
pub(crate) mod grand_prix;
pub(crate) mod quarantine;
pub(crate) mod starfall;
