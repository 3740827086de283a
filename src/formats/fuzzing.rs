//! The way in for `fuzz/`, which is not part of any other build.

use super::{
    FileText, LevelFormat, Notation,
    export::{self, Format},
    import::{self, Choices, File},
    replay,
    room_text::Clip,
    text,
};
use crate::games::exorcism::rules::{Exorcism, Level, script::Script};

fn level_in(bytes: &[u8], choices: &Choices) -> Option<Level> {
    // Any file that it names is itself again.
    let file = File { bytes, stem: "a", extension: "", neighbours: &|_| Ok(bytes.to_vec()) };
    let opened = match import::open(&file, choices) {
        Ok(opened) => opened,
        Err(error) => {
            let question = error.question.filter(|_| *choices == Choices::default())?;
            return level_in(
                bytes,
                &Choices::default().with(question.topic, question.candidates.first()?),
            );
        }
    };
    let text = FileText::in_syntax(&opened.text, opened.syntax).ok()?;
    _ = replay::read::<Exorcism>(&text);
    Some(Exorcism::read_level(&text).ok()?.level)
}

/// Panics if a reader does, or if a level that was read does not survive being written.
pub fn read_every_way(bytes: &[u8]) {
    let text = text::decode(bytes);
    _ = (Clip::from_text(&text), Script::parse(&text.as_str().into()));
    _ = Exorcism::read_inputs(&text).map(|inputs| inputs.take(1000).count());
    let Some(level) = level_in(bytes, &Choices::default()) else { return };
    let format = Exorcism::FORMATS[bytes.len() % Exorcism::FORMATS.len()];
    let written = export::game::<Exorcism>(&level, &[], format).expect("any level can be written");
    let back = level_in(&written.bytes, &Choices::default()).expect("what we write can be read");
    assert_eq!(back.room, level.room, "{format:?}");
    assert!(
        back == level || matches!(format, Format::Csv | Format::Tsv | Format::Text | Format::Png)
    );
}
