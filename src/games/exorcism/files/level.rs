//! Exorcism behind the traits for level files: its built-in levels, what is shown about a level,
//! and the formats that one is read from and written to.

use super::{level_file, sketching, version_2, vocabulary};
use crate::{
    formats::{
        BuiltInLevels, FileText, FormatError, LevelFormat, LevelInfo, Loaded, Opened,
        export::Format,
        import::{Imports, MapImporter},
        sketch::{Sketch, Vocabulary},
        text,
    },
    games::exorcism::rules::{Exorcism, Input, Level},
    grid::Regions,
    language::Message,
};

impl Level {
    /// Reads the text of a level file. A level with problems still loads; see [`Level::check`].
    ///
    /// # Errors
    /// If the text is not an Exorcism level of a known version.
    pub fn from_ron(text: &str) -> Result<Self, FormatError> {
        let text = text::normalised(text);
        let loaded = level_file::read(&FileText::new(&text)?)?;
        Ok(loaded.level)
    }

    /// Returns the text of its level file.
    pub fn to_ron(&self) -> String {
        level_file::write(self)
    }
}

impl BuiltInLevels for Exorcism {
    const SHIPPED: &'static [&'static str] = &[
        include_str!("../../../../levels/exorcism/first-light.ron"),
        include_str!("../../../../levels/exorcism/catacombs.ron"),
        include_str!("../../../../levels/exorcism/four-pillars.ron"),
        include_str!("../../../../levels/exorcism/cloister.ron"),
        include_str!("../../../../levels/exorcism/rose-window.ron"),
        include_str!("../../../../levels/exorcism/twin-chapels.ron"),
        include_str!("../../../../levels/exorcism/ossuary.ron"),
        include_str!("../../../../levels/exorcism/hourglass.ron"),
        include_str!("../../../../levels/exorcism/bell-tower.ron"),
        include_str!("../../../../levels/exorcism/crossing.ron"),
        include_str!("../../../../levels/exorcism/long-gallery.ron"),
        include_str!("../../../../levels/exorcism/confessional.ron"),
    ];

    fn starter() -> Level {
        Level::starter()
    }
}

impl LevelInfo for Exorcism {
    fn level_name(level: &Level) -> &str {
        level.name()
    }

    fn set_level_name(level: &mut Level, name: &str) {
        level.name = name.into();
    }

    fn level_notes(level: &Level) -> &str {
        &level.notes
    }

    fn without_metadata(level: &Level) -> Level {
        level.without_metadata()
    }

    /// The pinned games are left out, since they give the solution away.
    fn for_players(level: &Level) -> Level {
        Level { pins: [].into(), ..level.clone() }
    }

    fn figures(level: &Level) -> Vec<(&'static str, serde_json::Value)> {
        vec![("regions", Regions::new(level.room.floor()).count().into())]
    }
}

impl LevelFormat for Exorcism {
    const VERSION: u64 = level_file::VERSION;
    const FORMATS: &'static [Format] = &[
        Format::Ron,
        Format::Tmx,
        Format::Tmj,
        Format::Json,
        Format::Csv,
        Format::Tsv,
        Format::Text,
        Format::Png,
    ];
    const VOCABULARY: Vocabulary = vocabulary::VOCABULARY;

    fn read_level(text: &FileText<'_>) -> Result<Loaded<Level>, FormatError> {
        level_file::read(text)
    }

    fn write_level(level: &Level) -> String {
        level.to_ron()
    }

    fn write_own(level: &Level, _: &[Input], format: Format) -> Option<String> {
        (format == Format::Json).then(|| level_file::write_json(level))
    }

    fn export_warning(level: &Level, format: Format) -> Option<Message> {
        version_2::warning_of_bare_room(level).filter(|_| format.keeps_only_room())
    }

    fn sketch(level: &Level) -> Option<Sketch> {
        Some(sketching::to_sketch(level))
    }
}

impl Imports for Exorcism {
    const MAP_IMPORTER: Option<MapImporter> = Some(MapImporter {
        vocabulary: vocabulary::VOCABULARY,
        make_level: |sketch| {
            let (level, notices) = sketching::from_sketch(sketch)?;
            Ok(Opened::level::<Self>(level, notices))
        },
    });

    #[cfg(any(test, fuzzing))]
    fn read_other_texts(text: &str) {
        use crate::games::exorcism::rules::script::Script;

        _ = Script::parse(&text.into());
    }
}
