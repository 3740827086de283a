//! The checks that the fuzzer in `fuzz/` runs on arbitrary bytes: no reader may panic, and whatever
//! is read must survive being written and read again.

use std::path::Path;

use super::{
    FileTable, GameFiles, Opened,
    attempts::Attempts,
    export::{self, Format},
    import::{Choices, File, Imports},
    pack::Pack,
    room_text::Clip,
    text,
};

/// The most inputs that are taken from a moves file, which may stand for millions.
const MAX_INPUTS: usize = 1000;

/// One input from the fuzzer, and what the readers that all games share made of it.
pub(crate) struct Sample<'a> {
    bytes: &'a [u8],
    /// The bytes, decoded.
    text: String,
    /// The level or replay that the bytes hold, if any reader accepted them.
    opened: Option<Opened>,
    /// The readers of all the games, with which a written level is opened again.
    table: &'a FileTable,
}

/// [`read_as`] for one game.
pub(crate) type Reader = fn(&Sample<'_>);

/// Reads bytes with the shared readers, and then with each game's.
pub(crate) fn read_with_each(bytes: &[u8], table: &FileTable, readers: &[Reader]) {
    // The readers that an extension selects take texts that would not be recognised without it.
    let by_extension = || ["sok", "map"].into_iter().find_map(|known| open(bytes, known, table));
    let opened = open(bytes, "", table).or_else(by_extension);
    let sample = Sample { bytes, text: text::decode(bytes), opened, table };
    _ = Clip::from_text(&sample.text);
    _ = table.newer_version(&sample.text);
    read_as_pack(&sample.text);
    for read in readers {
        read(&sample);
    }
}

/// Reads a text as a pack, and checks that writing the pack and reading it again gives the same.
fn read_as_pack(text: &str) {
    let Ok(loaded) = Pack::from_ron(text) else { return };
    let pack = loaded.level;
    for path in pack.levels() {
        path.in_folder(Path::new("/packs"));
    }
    assert_eq!(Pack::from_ron(&pack.to_ron()).expect("what we write can be read").level, pack);
}

/// Reads a text as attempts, down to the levels and inputs of one game, and checks that they come
/// back from being written.
fn read_as_attempts<G: GameFiles>(text: &str) {
    let Ok(attempts) = Attempts::from_ron(text) else { return };
    for (level, attempt) in attempts.all() {
        _ = attempts.levels()[*level].read::<G>().and_then(|level| attempt.to_replay::<G>(&level));
    }
    let back = Attempts::from_ron(&attempts.to_ron()).expect("what we write can be read");
    assert_eq!(back.to_ron(), attempts.to_ron());
}

/// Reads a sample as one game's moves, replay and level, and checks that a level can be written.
pub(crate) fn read_as<G: GameFiles + Imports>(sample: &Sample<'_>) {
    G::read_other_texts(&sample.text);
    read_as_attempts::<G>(&sample.text);
    if let Ok(inputs) = G::read_inputs(&sample.text) {
        inputs.take(MAX_INPUTS).count();
    }
    let Some(Ok(contents)) = sample.opened.as_ref().map(Opened::contents) else { return };
    _ = contents.replay::<G>();
    if let Ok(loaded) = contents.level::<G>() {
        // The length picks one format, so that the fuzzer reaches them all without trying each.
        let format = G::FORMATS[sample.bytes.len() % G::FORMATS.len()];
        check_round_trip::<G>(&loaded.level, format, sample.table);
    }
}

/// Checks that writing a level in a format and reading it again gives the same level, or the same
/// room if the format holds no more.
fn check_round_trip<G: GameFiles>(level: &G::Level, format: Format, table: &FileTable) {
    let written = export::game::<G>(level, &[], format).expect("any level can be written");
    let room = |level| G::sketch(level).map(|sketch| sketch.room);
    let is_lossless = matches!(format, Format::Ron | Format::Json | Format::Tmx | Format::Tmj);
    if !is_lossless && room(level).is_none() {
        return;
    }
    let opened = open(&written.bytes, "", table);
    let back = opened.and_then(|opened| opened.contents().ok()?.level::<G>().ok());
    let back = back.expect("what we write can be read").level;
    assert_eq!(room(&back), room(level), "{}", format.extension());
    if is_lossless {
        assert_eq!(G::write_level(&back), G::write_level(level), "{}", format.extension());
    }
}

/// Opens bytes as a file with some extension. If that raises a question, such as which layer holds
/// the walls, it tries once more with the first of the possible answers.
fn open(bytes: &[u8], extension: &str, table: &FileTable) -> Option<Opened> {
    // A file that this one refers to, such as a tileset, is given the same bytes.
    let file = File { bytes, stem: "a", extension, neighbours: &|_| Ok(bytes.to_vec()) };
    match table.open(&file, &Choices::default()) {
        Ok(opened) => Some(opened),
        Err(error) => {
            let question = error.question?;
            let choices = Choices::default().with(question.topic, question.candidates.first()?);
            table.open(&file, &choices).ok()
        }
    }
}
