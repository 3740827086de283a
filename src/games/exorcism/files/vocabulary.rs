//! The words that other editors' maps use for spawns and ghosts.

use crate::{
    formats::sketch::{ObjectType, Vocabulary},
    games::exorcism::{
        art::{figures::Figure, inks::Inks},
        rules::Guard,
    },
};

/// The type of object where a player starts.
pub(super) const SPAWN: &str = "spawn";
/// The type of object where the first ghost or a guard starts.
pub(super) const GHOST: &str = "ghost";
/// The most objects of that type that are read: the first ghost and the guards.
pub(super) const MAX_GHOSTS: usize = 1 + Guard::MAX_COUNT;
/// The property that makes a ghost a guard, wherever it stands in the order of the objects.
pub(super) const GUARD_FLAG: &str = "guard";
/// The properties that may say which way an actor faces.
pub(super) const FACING_NAMES: [&str; 3] = ["facing", "direction", "dir"];

/// The types of object that a map may have, and the properties that an object may take from its
/// Tiled tile or template.
pub(super) const VOCABULARY: Vocabulary = Vocabulary {
    types: &[
        ObjectType {
            name: SPAWN,
            aliases: &["player", "start", "playerstart", "playerspawn", "spawnpoint"],
            symbols: &['@', 'P', 'p', 'S', 's'],
            whole_count: 0,
            draw: |_, cell| Figure::Player(0).shapes(cell, None, &Inks::DAY),
        },
        ObjectType {
            name: GHOST,
            aliases: &[],
            symbols: &['G', 'g'],
            whole_count: MAX_GHOSTS,
            draw: |_, cell| Figure::Ghost { is_special: true }.shapes(cell, None, &Inks::DAY),
        },
    ],
    inherited_properties: &[
        FACING_NAMES[0],
        FACING_NAMES[1],
        FACING_NAMES[2],
        "script",
        GUARD_FLAG,
    ],
    ..Vocabulary::EMPTY
};
