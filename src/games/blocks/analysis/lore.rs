//! Records and facts about Tetris, whose rules Blocks follows. Each has its source.

/// A notable score in the version for Nintendo's NES console. It need not have been the record at
/// its year's end.
pub(crate) struct Milestone {
    /// The year, after its month if the source gives that.
    pub when: &'static str,
    /// The same as a number of years, for a chart. A year without a month stands at its middle.
    pub year: f32,
    pub score: i64,
    /// The word `over` or `about`, if the source gives no exact score.
    pub qualifier: Option<&'static str>,
    pub player: &'static str,
    /// A sentence on why to take the figure with care, or an empty string.
    pub caveat: &'static str,
    /// The address of the page that reports it.
    pub source: &'static str,
}

/// A curious fact about the game.
pub(crate) struct Fact {
    pub text: &'static str,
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
        when: "April 2009",
        year: 2009.3,
        score: 999_999,
        qualifier: None,
        player: "Harry Hong",
        caveat: "It is the most that the game's display can show.",
        source: "https://www.guinnessworldrecords.com/world-records/92231-first-perfect-score-on-tetris-nes-version",
    },
    Milestone {
        when: "2017",
        year: 2017.5,
        score: 1_200_000,
        qualifier: Some("over"),
        player: "Harry Hong",
        caveat: "The source is second-hand.",
        source: "https://coconote.app/notes/0e5a42b4-68e1-43fe-b9f8-a36470aa2a38",
    },
    Milestone {
        when: "June 2018",
        year: 2018.45,
        score: 1_245_200,
        qualifier: None,
        player: "Jonas Neubauer",
        caveat: "The source is second-hand.",
        source: "https://profilpelajar.com/de/Jonas_Neubauer",
    },
    Milestone {
        when: "September 2021",
        year: 2021.7,
        score: 1_620_000,
        qualifier: Some("over"),
        player: "Jounce",
        caveat: "The source gives no year, so that is inferred.",
        source: "https://www.ginx.tv/en/video-games/tetris-player-breaks-classic-world-record-during-tournament-surpasses-1-6-million-points",
    },
    Milestone {
        when: "2022",
        year: 2022.5,
        score: 6_000_000,
        qualifier: Some("about"),
        player: "EricICX",
        caveat: "The source is second-hand, and the year is inferred.",
        source: "https://gamebastion.com/n/tetris-has-finally-been-beaten-after-34/395753",
    },
    Milestone {
        when: "December 2023",
        year: 2023.95,
        score: 6_850_560,
        qualifier: None,
        player: "Blue Scuti",
        caveat: "",
        source: TIME_EXTENSION,
    },
    Milestone {
        when: "January 2024",
        year: 2024.05,
        score: 8_952_432,
        qualifier: None,
        player: "PixelAndy",
        caveat: "",
        source: TIME_EXTENSION,
    },
    Milestone {
        when: "April 2024",
        year: 2024.3,
        score: 16_700_000,
        qualifier: Some("over"),
        player: "Alex Thach",
        caveat: "It was played on a modified cartridge.",
        source: "https://indiannewspapersociety.org/2024/05/01/15-year-old-sets-6-tetris-world-records-with-highest-ever-score",
    },
    Milestone {
        when: "October 2024",
        year: 2024.8,
        score: 29_486_164,
        qualifier: None,
        player: "Michael Artiaga",
        caveat: "It was played on a version that was mended so as not to crash.",
        source: PC_GAME_SHOTS,
    },
];

/// The facts, in the order in which they are shown.
pub(crate) const FACTS: [Fact; 6] = [
    Fact {
        text: "Alexey Pajitnov made Tetris in 1984, and built its name out of “tetra” and tennis.",
        source: BIG_FISH,
    },
    Fact {
        text: "A Game Boy copy flew to the Mir station in 1993. Back on Earth, it fetched $1,220 in 2011.",
        source: BIG_FISH,
    },
    Fact {
        text: "Even if you know every piece to come, playing perfectly is NP-complete. So it is not just you.",
        source: "https://sciweavers.org/publications/tetris-hard-even-approximate",
    },
    Fact {
        text: "The first person to outlast the NES game was 13. It crashed on 21 December 2023, 1,511 lines in.",
        source: "https://arstechnica.com/gaming/2024/01/someone-has-finally-beaten-nes-tetris/",
    },
    Fact {
        text: "Thanks to a bug, level 235 of the NES game goes on for 810 lines.",
        source: PC_GAME_SHOTS,
    },
    Fact {
        text: "Jonas Neubauer once set a speed record without meaning to: 300,000 points in 1:57.",
        source: "https://www.slashgear.com/tetris-speedrunning-world-record-beaten-by-accident-03513472/",
    },
];
