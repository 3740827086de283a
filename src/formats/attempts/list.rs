//! One player's attempts, kept within a size that a browser will store.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::{
    engine::{Checksum, Replay, Setup},
    formats::{FileText, FormatError, GameFiles, versions::other_rules},
    language::Message,
};

/// The most bytes of recorded attempts that are kept, not counting the newest one's level.
pub(super) const KEPT_BYTES: usize = 512 << 10;
/// The most bytes that a level or an attempt takes in a file, besides its text.
const FIELD_BYTES: usize = 200;

/// How an attempt came to its end. The names of the variants are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum Ending {
    Won,
    /// The level or a bot won.
    Lost,
    Drawn,
    /// One of several players died, and that was taken back before the game ended.
    TakenBack,
    /// The player began the level again before the game was over.
    Restarted,
    /// The player left the level before the game was over.
    Left,
    /// The player went on from a level that need not be won, or left it between two rounds.
    Stopped,
    /// The game was under way when the attempts were saved.
    Unfinished,
}

impl Ending {
    /// Returns whether the game had been played to its end.
    pub fn is_game_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost | Self::Drawn)
    }

    /// Returns the name that a file has for it.
    pub(super) fn file_name(self) -> &'static str {
        match self {
            Self::Won => "Won",
            Self::Lost => "Lost",
            Self::Drawn => "Drawn",
            Self::TakenBack => "TakenBack",
            Self::Restarted => "Restarted",
            Self::Left => "Left",
            Self::Stopped => "Stopped",
            Self::Unfinished => "Unfinished",
        }
    }
}

/// A level as it was when it was played.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct PlayedLevel {
    /// The id of its game.
    pub game: String,
    /// The game's `RULES_VERSION`.
    pub rules: u32,
    /// The text of the level's file.
    pub text: String,
}

impl PlayedLevel {
    pub fn of<G: GameFiles>(level: &G::Level) -> Self {
        Self { game: G::ID.into(), rules: G::RULES_VERSION, text: G::write_level(level) }
    }

    /// Reads the level, which is refused if it was played by other rules than this program's.
    pub fn read<G: GameFiles>(&self) -> Result<G::Level, FormatError> {
        if self.rules != G::RULES_VERSION {
            return Err(FormatError::new(other_rules(self.rules.into(), G::RULES_VERSION.into())));
        }
        Ok(G::read_level(&FileText::new(&self.text)?)?.level)
    }
}

/// One game, from the level's start to wherever it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    /// An arbitrary number, by which two copies of one attempt are told from two games with the
    /// same moves.
    pub id: u32,
    pub ending: Ending,
    pub seed: u64,
    /// The number of its inputs.
    pub steps: usize,
    /// The number of its first steps that repeat the attempt before it. It is above 0 if the player
    /// rewound that attempt and played on from there.
    pub shared: usize,
    /// The checksum, as a replay has it.
    pub checksum: Checksum,
    /// The inputs, in the game's notation.
    pub inputs: String,
}

impl Attempt {
    /// Returns a game from its level's start as an attempt, with the id 0 and no shared steps.
    pub fn of<G: GameFiles>(game: &Replay<G>, ending: Ending) -> Self {
        Self {
            id: 0,
            ending,
            seed: game.setup.seed,
            steps: game.inputs.len(),
            shared: 0,
            checksum: game.checksum,
            inputs: G::write_inputs(&game.inputs),
        }
    }

    /// Returns the attempt as a replay on its level, without playing it.
    pub fn to_replay<G: GameFiles>(&self, level: &G::Level) -> Result<Replay<G>, FormatError> {
        let inputs = G::read_inputs(&self.inputs).map_err(|error| {
            FormatError::new(message!("files-in-inputs", error = Message::of(error)))
        })?;
        // A short text can stand for millions of inputs, and only `steps` is within the limit.
        let inputs: Vec<G::Input> = inputs.take(self.steps.saturating_add(1)).collect();
        if inputs.len() != self.steps {
            return Err(FormatError::new(message!("files-attempt-wrong-length")));
        }
        let setup = Setup { seed: self.seed, start_at: None };
        Ok(Replay { level: level.clone(), setup, inputs, checksum: self.checksum })
    }
}

/// One player's attempts, oldest first. They hold nothing about who played, or when.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Attempts {
    /// Each level that has an attempt, once.
    pub(super) levels: Vec<PlayedLevel>,
    /// Each attempt, paired with the index of its level in `levels`.
    pub(super) attempts: Vec<(usize, Attempt)>,
    /// The number of attempts that were dropped to keep within the limits.
    pub(super) dropped: usize,
}

impl Attempts {
    /// The most attempts in a file.
    pub const MAX_ATTEMPTS: usize = 5000;
    /// The most steps in all of a file's attempts.
    pub const MAX_STEPS: usize = 2_000_000;
    /// The most bytes in a file.
    pub const MAX_BYTES: usize = 4 << 20;

    pub fn is_empty(&self) -> bool {
        self.attempts.is_empty()
    }

    /// Returns the number of attempts.
    pub fn len(&self) -> usize {
        self.attempts.len()
    }

    /// Returns how many older attempts were dropped to make room.
    pub fn dropped(&self) -> usize {
        self.dropped
    }

    /// Returns the levels that were played.
    pub fn levels(&self) -> &[PlayedLevel] {
        &self.levels
    }

    /// Returns each attempt, paired with the index of its level in [`Self::levels`].
    pub fn all(&self) -> &[(usize, Attempt)] {
        &self.attempts
    }

    /// Returns the steps of all the attempts together.
    pub fn steps(&self) -> usize {
        self.attempts.iter().fold(0, |sum, (_, attempt)| sum.saturating_add(attempt.steps))
    }

    /// Adds an attempt, and drops the oldest until the rest fit. If the new one is too large for a
    /// file by itself, it is dropped and the others stay.
    pub fn push(&mut self, level: PlayedLevel, attempt: Attempt) {
        let level_bytes = bytes_of(&level.text);
        let attempt_bytes = bytes_of(&attempt.inputs);
        if attempt.steps > Self::MAX_STEPS || level_bytes + attempt_bytes > Self::MAX_BYTES / 2 {
            self.dropped = self.dropped.saturating_add(1);
            return;
        }
        let index = self.levels.iter().position(|known| *known == level).unwrap_or_else(|| {
            self.levels.push(level);
            self.levels.len() - 1
        });
        self.attempts.push((index, attempt));
        self.keep_newest(self.newest_that_fit());
    }

    /// Returns these attempts, followed by those of a list with the same beginning, such as another
    /// tab of the page has kept. Where both have an attempt, the one that went further is taken.
    pub fn joined_with(&self, other: &Self) -> Self {
        let progress = |attempt: &Attempt| (attempt.ending != Ending::Unfinished, attempt.steps);
        let mut latest: BTreeMap<u32, (&PlayedLevel, &Attempt)> = BTreeMap::new();
        let mut order = Vec::new();
        for list in [self, other] {
            for (level, attempt) in &list.attempts {
                let known = latest.get(&attempt.id).map(|&(_, known)| progress(known));
                if known.is_none() {
                    order.push(attempt.id);
                }
                if known < Some(progress(attempt)) {
                    latest.insert(attempt.id, (&list.levels[*level], attempt));
                }
            }
        }
        let mut joined = Self { dropped: self.dropped.max(other.dropped), ..Self::default() };
        for (level, attempt) in order.iter().map(|id| latest[id]) {
            joined.push(level.clone(), attempt.clone());
        }
        joined
    }

    /// Returns how many of the newest attempts fit within the limits. The very newest always does.
    fn newest_that_fit(&self) -> usize {
        let mut is_counted = vec![false; self.levels.len()];
        let mut bytes = 0;
        let mut steps = 0;
        for (newer, (level, attempt)) in self.attempts.iter().rev().enumerate() {
            if !is_counted[*level] && newer > 0 {
                bytes += bytes_of(&self.levels[*level].text);
            }
            is_counted[*level] = true;
            bytes += bytes_of(&attempt.inputs);
            steps += attempt.steps;
            if bytes > KEPT_BYTES || steps > Self::MAX_STEPS || newer == Self::MAX_ATTEMPTS {
                return newer.max(1);
            }
        }
        self.len()
    }

    /// Drops all but some of the newest attempts, and the levels that then have none.
    fn keep_newest(&mut self, count: usize) {
        let excess = self.len() - count;
        if excess == 0 {
            return;
        }
        self.attempts.drain(..excess);
        self.dropped = self.dropped.saturating_add(excess);
        // The steps that the oldest one shared are now in no other.
        if let Some((_, oldest)) = self.attempts.first_mut() {
            oldest.shared = 0;
        }
        let mut new_indices = vec![None; self.levels.len()];
        let mut levels = Vec::new();
        for (level, _) in &mut self.attempts {
            let old = *level;
            *level = *new_indices[old].get_or_insert_with(|| {
                levels.push(self.levels[old].clone());
                levels.len() - 1
            });
        }
        self.levels = levels;
    }
}

/// Returns the most bytes that a level or an attempt with this text takes in a file.
fn bytes_of(text: &str) -> usize {
    let escapes = text.bytes().filter(|byte| matches!(byte, b'"' | b'\\')).count();
    FIELD_BYTES + text.len() + escapes
}
