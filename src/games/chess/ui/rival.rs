//! The computer as a player: our own bot at some strength, or an outside engine at some level.
//!
//! The records keep only a seat's name, so the name says all that is needed to go on with a game.

use std::path::Path;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    engine::wording::capitalise,
    games::chess::{analysis::Strength, uci::EngineLevel},
    language::{Message, Phrase},
    profile::records::Seat,
};

/// What stands between an engine's name and its level in the name of its seat. It is stored, and
/// never changes.
const LEVEL_SEPARATOR: &str = ", level ";
/// The most characters of an engine's name.
const MAX_ENGINE_NAME_CHARS: usize = 20;

/// The computer in one side's seat. The settings store the names of the variants and the fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Rival {
    /// Our own bot.
    Bot(Strength),
    /// The UCI engine that is installed or chosen. The name is only a label, and never selects the
    /// program.
    Engine { name: String, level: EngineLevel },
}

impl Rival {
    /// Returns our own bot at each of its strengths, the weakest first.
    pub fn bots() -> impl Iterator<Item = Self> {
        Strength::VARIANTS.iter().copied().map(Self::Bot)
    }

    /// Returns the engine in a program's file at each level, the weakest first.
    pub fn engines(program: &Path) -> impl Iterator<Item = Self> {
        let name = engine_name(program);
        EngineLevel::VARIANTS.iter().map(move |&level| Self::Engine { name: name.clone(), level })
    }

    /// Returns the computer that has a seat, or `None` if a person has it.
    pub fn in_seat(seat: &Seat) -> Option<Self> {
        if seat.player.is_some() {
            return None;
        }
        let Some((name, number)) = seat.name.rsplit_once(LEVEL_SEPARATOR) else {
            return Self::bots().find(|bot| bot.stored_name() == seat.name);
        };
        let level = EngineLevel::with_number(number.parse().ok()?)?;
        Some(Self::Engine { name: name.into(), level })
    }

    /// Returns the seat under which its games are stored.
    pub fn seat(&self) -> Seat {
        Seat::unregistered(&self.stored_name())
    }

    /// Returns the name under which its games are stored, and by which it is found again. It is
    /// English in every language.
    fn stored_name(&self) -> String {
        match self {
            Self::Bot(strength) => format!("{} bot", strength.name()),
            Self::Engine { name, level } => format!("{name}{LEVEL_SEPARATOR}{}", level.number()),
        }
    }

    /// Returns its name as it is shown.
    pub fn name(&self) -> Message {
        match self {
            Self::Bot(Strength::Novice) => message!("chess-stored-bot-novice"),
            Self::Bot(Strength::Casual) => message!("chess-stored-bot-casual"),
            Self::Bot(Strength::Club) => message!("chess-stored-bot-club"),
            Self::Bot(Strength::Strong) => message!("chess-stored-bot-strong"),
            Self::Bot(Strength::Master) => message!("chess-stored-bot-master"),
            Self::Engine { name, level } => {
                message!("chess-stored-engine", name, level = level.number())
            }
        }
    }

    /// Returns how it plays, in a few words.
    pub fn description(&self) -> Phrase {
        match self {
            Self::Bot(strength) => strength.description(),
            Self::Engine { level, .. } => level.description(),
        }
    }

    /// Returns the strength of our own bot that is nearest to it.
    pub fn nearest_strength(&self) -> Strength {
        match self {
            Self::Bot(strength) => *strength,
            Self::Engine { level: EngineLevel::One, .. } => Strength::Casual,
            Self::Engine { level: EngineLevel::Two, .. } => Strength::Club,
            Self::Engine { level: EngineLevel::Three, .. } => Strength::Strong,
            Self::Engine { .. } => Strength::Master,
        }
    }
}

/// Returns an engine's name, which is the first word of its file's. So `stockfish-17-avx2.exe` is
/// "Stockfish", and stays the same opponent from one version to the next.
pub(super) fn engine_name(program: &Path) -> String {
    let file = program.file_name().unwrap_or_default().to_string_lossy();
    let mut words = file.split(|symbol: char| !symbol.is_alphanumeric());
    let word = words.find(|word| !word.is_empty()).unwrap_or("engine");
    capitalise(&word.chars().take(MAX_ENGINE_NAME_CHARS).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::profile::records::PlayerId;

    #[test]
    fn every_rival_is_recognised_by_its_seat() {
        for rival in Rival::bots().chain(Rival::engines(Path::new("/usr/games/stockfish"))) {
            assert_eq!(Rival::in_seat(&rival.seat()), Some(rival));
        }
    }

    #[test]
    fn the_stored_names_of_the_seats_never_change() {
        let rivals = Rival::bots().chain(Rival::engines(Path::new("fruit")).step_by(4));
        let names: Vec<String> = rivals.map(|rival| rival.stored_name()).collect();
        let bots = ["Novice bot", "Casual bot", "Club bot", "Strong bot", "Master bot"];
        assert_eq!(names, [&bots[..], &["Fruit, level 1", "Fruit, level 5"]].concat());
    }

    #[test]
    fn a_person_is_never_taken_for_the_computer() {
        let namesake = Seat { player: Some(PlayerId(7)), ..Seat::unregistered("Club bot") };
        let removed = ["Ana Sample", "Ana, level best", "Ana, level 9"].map(Seat::unregistered);
        for seat in [namesake, Seat::guest()].iter().chain(&removed) {
            assert_eq!(Rival::in_seat(seat), None, "{}", seat.name);
        }
    }

    #[test]
    fn an_engine_is_named_by_the_first_word_of_its_file() {
        let files = ["a/stockfish-windows-x86-64.exe", "lc0", "_my engine.sh", "--"];
        let names = files.map(|file| engine_name(Path::new(file)));
        assert_eq!(names, ["Stockfish", "Lc0", "My", "Engine"]);
    }

    #[test]
    fn each_stored_name_is_shown_in_spanish_as_its_rival_is() {
        let spanish = crate::language::Locale::of_tag("es").unwrap();
        for rival in Rival::bots().chain(Rival::engines(Path::new("stockfish"))) {
            let stored = spanish.during(|| rival.seat());
            assert_eq!(stored.name, rival.name().english());
            spanish.during(|| {
                assert_eq!(Message::from_stored(&stored.name).text(), rival.name().text());
                assert_ne!(stored.name, rival.name().text());
                assert_eq!(Rival::in_seat(&stored), Some(rival));
            });
        }
    }
}
