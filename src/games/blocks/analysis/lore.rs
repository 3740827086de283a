//! Records and facts about Tetris, whose rules Blocks follows. Each has its source.

use crate::language::Phrase;

/// A notable score in the version for Nintendo's NES console. It need not have been the record at
/// its year's end.
pub(crate) struct Milestone {
    /// The month, from 1, if the source gives it.
    pub month: Option<u8>,
    /// The date as a number of years, for a chart. A year without a month stands at its middle.
    pub year: f32,
    pub score: i64,
    pub precision: Precision,
    pub player: &'static str,
    /// A sentence on why to take the figure with care.
    pub caveat: Option<Phrase>,
    /// The address of the page that reports it.
    pub source: &'static str,
}

impl Milestone {
    /// Returns its year, with its month if that is known.
    pub fn date(&self) -> String {
        let year = (self.year as u32).to_string();
        match self.month {
            Some(month) => tr!("blocks-month-of-year", month, year),
            None => year,
        }
    }
}

/// How exactly a source gives a score.
pub(crate) enum Precision {
    Exact,
    Over,
    About,
}

/// A curious fact about the game.
pub(crate) struct Fact {
    pub text: Phrase,
    /// The address of the page that reports it.
    pub source: &'static str,
}

/// The source for the records of 2023 and January 2024.
const TIME_EXTENSION: &str =
    "https://timeextension.com/news/2024/02/the-tetris-world-record-has-been-obliterated";
/// The source for the record of October 2024, and for the bug at level 235.
const PC_GAME_SHOTS: &str =
    "https://pcgameshots.com/news/16-year-old-breaks-tetris-record-with-amazing-high-score";
/// The source for the game's origin and its flight to Mir.
const BIG_FISH: &str = "https://www.bigfishgames.com/blog/stats/first-video-game-in-space/";

/// The milestones, from the oldest and lowest to the newest and highest.
pub(crate) const MILESTONES: [Milestone; 9] = [
    Milestone {
        month: Some(4),
        year: 2009.3,
        score: 999_999,
        precision: Precision::Exact,
        player: "Harry Hong",
        caveat: Some(phrase!("blocks-caveat-display")),
        source: "https://www.guinnessworldrecords.com/world-records/92231-first-perfect-score-on-tetris-nes-version",
    },
    Milestone {
        month: None,
        year: 2017.5,
        score: 1_200_000,
        precision: Precision::Over,
        player: "Harry Hong",
        caveat: Some(phrase!("blocks-caveat-second-hand")),
        source: "https://coconote.app/notes/0e5a42b4-68e1-43fe-b9f8-a36470aa2a38",
    },
    Milestone {
        month: Some(6),
        year: 2018.45,
        score: 1_245_200,
        precision: Precision::Exact,
        player: "Jonas Neubauer",
        caveat: Some(phrase!("blocks-caveat-second-hand")),
        source: "https://profilpelajar.com/de/Jonas_Neubauer",
    },
    Milestone {
        month: Some(9),
        year: 2021.7,
        score: 1_620_000,
        precision: Precision::Over,
        player: "Jounce",
        caveat: Some(phrase!("blocks-caveat-no-year")),
        source: "https://www.ginx.tv/en/video-games/tetris-player-breaks-classic-world-record-during-tournament-surpasses-1-6-million-points",
    },
    Milestone {
        month: None,
        year: 2022.5,
        score: 6_000_000,
        precision: Precision::About,
        player: "EricICX",
        caveat: Some(phrase!("blocks-caveat-second-hand-no-year")),
        source: "https://gamebastion.com/n/tetris-has-finally-been-beaten-after-34/395753",
    },
    Milestone {
        month: Some(12),
        year: 2023.95,
        score: 6_850_560,
        precision: Precision::Exact,
        player: "Blue Scuti",
        caveat: None,
        source: TIME_EXTENSION,
    },
    Milestone {
        month: Some(1),
        year: 2024.05,
        score: 8_952_432,
        precision: Precision::Exact,
        player: "PixelAndy",
        caveat: None,
        source: TIME_EXTENSION,
    },
    Milestone {
        month: Some(4),
        year: 2024.3,
        score: 16_700_000,
        precision: Precision::Over,
        player: "Alex Thach",
        caveat: Some(phrase!("blocks-caveat-modified")),
        source: "https://indiannewspapersociety.org/2024/05/01/15-year-old-sets-6-tetris-world-records-with-highest-ever-score",
    },
    Milestone {
        month: Some(10),
        year: 2024.8,
        score: 29_486_164,
        precision: Precision::Exact,
        player: "Michael Artiaga",
        caveat: Some(phrase!("blocks-caveat-mended")),
        source: PC_GAME_SHOTS,
    },
];

/// The facts, in the order in which they are shown.
pub(crate) const FACTS: [Fact; 6] = [
    Fact { text: phrase!("blocks-fact-name"), source: BIG_FISH },
    Fact { text: phrase!("blocks-fact-space"), source: BIG_FISH },
    Fact {
        text: phrase!("blocks-fact-hard"),
        source: "https://sciweavers.org/publications/tetris-hard-even-approximate",
    },
    Fact {
        text: phrase!("blocks-fact-crash"),
        source: "https://arstechnica.com/gaming/2024/01/someone-has-finally-beaten-nes-tetris/",
    },
    Fact { text: phrase!("blocks-fact-bug"), source: PC_GAME_SHOTS },
    Fact {
        text: phrase!("blocks-fact-accident"),
        source: "https://www.slashgear.com/tetris-speedrunning-world-record-beaten-by-accident-03513472/",
    },
];
