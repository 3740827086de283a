//! The built-in packs and their rooms, read once for all the tests.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use crate::{
    formats::pack::Pack,
    games::exorcism::{
        analysis::{Budget, Chain, Line},
        rules::{Level, State},
    },
};

/// The campaign for one player.
pub(super) static LONG_NIGHT: LazyLock<ShippedPack> =
    LazyLock::new(|| ShippedPack::read("the-long-night"));
/// The rooms for two players.
pub(super) static TWO_LANTERNS: LazyLock<ShippedPack> =
    LazyLock::new(|| ShippedPack::read("two-lanterns"));

/// Returns both packs.
pub(super) fn packs() -> [&'static ShippedPack; 2] {
    [&LONG_NIGHT, &TWO_LANTERNS]
}

/// Returns the rooms of both packs, in playing order.
pub(super) fn rooms() -> impl Iterator<Item = &'static ShippedRoom> {
    packs().into_iter().flat_map(|pack| &pack.rooms)
}

/// A built-in pack, with its rooms.
pub(super) struct ShippedPack {
    /// The text of its file.
    pub text: String,
    pub pack: Pack,
    /// The folder that holds its rooms.
    pub folder: PathBuf,
    pub rooms: Vec<ShippedRoom>,
}

impl ShippedPack {
    /// Reads the pack whose file and folder have a name.
    fn read(name: &str) -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/exorcism");
        let folder = root.join(name);
        let text = fs::read_to_string(folder.with_extension(Pack::EXTENSION)).unwrap();
        let pack = Pack::from_ron(&text).unwrap().level;
        let rooms = pack.levels().map(|path| ShippedRoom::read(&path.in_folder(&root))).collect();
        Self { text, pack, folder, rooms }
    }
}

/// A room of a built-in pack. Reading it fails unless it has a goal, a par and a pinned game.
pub(super) struct ShippedRoom {
    /// The text of its file.
    pub text: String,
    pub level: Level,
    pub start: State,
    /// The rounds of its goal.
    pub rounds: usize,
    pub par: usize,
    /// The line of its first pinned game.
    pub gold: Line,
}

impl ShippedRoom {
    fn read(path: &Path) -> Self {
        let text = fs::read_to_string(path).unwrap();
        let level = Level::from_ron(&text).unwrap();
        let start = State::new(&level).unwrap();
        let goal = level.goal.expect("a room has a goal");
        let par = goal.par.expect("a room has a par");
        let gold = Line::played(&start, &level.pins[0].inputs().unwrap());
        Self { text, level, start, rounds: goal.rounds, par, gold }
    }

    pub fn name(&self) -> &str {
        self.level.name()
    }

    /// Returns the state in which a round of the pinned game begins. Rounds are counted from 1.
    pub fn start_of(&self, round: usize) -> State {
        self.gold.round_starts(&self.start).swap_remove(round - 1)
    }

    /// Returns the solver's quickest win of each round in turn.
    pub fn chain(&self) -> Chain {
        Chain::find(&self.start, self.rounds, Budget::FULL)
    }
}
