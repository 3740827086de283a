//! The `.replay` file, for any game.
//!
//! A replay holds its whole level, and new behaviour is switched on by a level's fields or version.
//! So an older replay plays as it did, and there is only ever one set of rules to keep.

use ron::value::RawValue;
use serde::Deserialize;

use super::{
    FileText, FormatError, GameFiles,
    file_text::quoted,
    versions::{GameVersions, Newer, REPLAY_VERSION, other_rules},
};
use crate::{
    engine::{Checksum, Replay, Setup},
    language::Message,
};

/// The fields of a replay file, after its header.
#[derive(Deserialize)]
struct ReplayFile {
    /// The game's `RULES_VERSION`. A replay with any other number is refused.
    rules: u32,
    seed: u64,
    /// The x and y of the cell where the game began, if not at the level's own start. It is
    /// `Setup::start_at`.
    #[serde(default)]
    from: Option<(i32, i32)>,
    /// A whole level file, with its own version.
    level: Box<RawValue>,
    /// The inputs, in the game's notation.
    inputs: String,
    /// The checksum, in hexadecimal.
    checksum: String,
}

/// Reads a replay of one game, without playing it.
pub(crate) fn read<G: GameFiles>(text: &FileText<'_>) -> Result<Replay<G>, FormatError> {
    if !text.header.is_replay() {
        return Err(FormatError::new(message!("files-level-not-replay")));
    }
    text.check_header(G::ID, REPLAY_VERSION)?;
    if let Some(newer) = Newer::in_replay(&text.raw_fields(), GameVersions::of::<G>()) {
        return Err(text.error_at(newer.field(), newer.refusal().cause));
    }
    // A replay is never edited, so no fields are offered as corrections and warnings are dropped.
    let (file, _) = text.read::<ReplayFile>(&[])?;
    if file.rules != G::RULES_VERSION {
        let cause = other_rules(file.rules.into(), G::RULES_VERSION.into());
        return Err(text.error_at("rules", cause));
    }
    let in_level =
        |error| text.error_at("level", message!("files-in-level", error = Message::of(error)));
    let in_inputs =
        |error| text.error_at("inputs", message!("files-in-inputs", error = Message::of(error)));
    let level = FileText::new(file.level.get_ron()).and_then(|level| G::read_level(&level));
    let checksum = u64::from_str_radix(&file.checksum, 16)
        .map_err(|_| text.error_at("checksum", message!("files-bad-checksum")))?;
    Ok(Replay {
        level: level.map_err(in_level)?.level,
        setup: Setup { seed: file.seed, start_at: file.from.map(Into::into) },
        inputs: G::read_inputs(&file.inputs).map_err(in_inputs)?.collect(),
        checksum: Checksum(checksum),
    })
}

/// Returns the text of a replay's file.
pub(crate) fn write<G: GameFiles>(replay: &Replay<G>) -> String {
    let mut fields = vec![
        format!("version: {REPLAY_VERSION}"),
        format!("game: {}", quoted(G::ID)),
        format!("rules: {}", G::RULES_VERSION),
        format!("seed: {}", replay.setup.seed),
    ];
    if let Some([x, y]) = replay.setup.start_at {
        fields.push(format!("from: ({x}, {y})"));
    }
    let Checksum(checksum) = replay.checksum;
    fields.push(format!("checksum: \"{checksum:016x}\""));
    fields.push(format!("inputs: {}", quoted(&G::write_inputs(&replay.inputs))));
    // The level's own lines are not indented, which would change a text of several lines.
    fields.push(format!("level: {}", G::write_level(&replay.level).trim_end()));
    format!("(\n    {},\n)\n", fields.join(",\n    "))
}
