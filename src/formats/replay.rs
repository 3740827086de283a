//! The `.replay` file, for any game.

use ron::value::RawValue;
use serde::Deserialize;

use super::{FileText, FormatError, GameFiles, file_text::quoted};
use crate::engine::{Checksum, Replay, Setup};

pub(crate) const VERSION: u64 = 1;

#[derive(Deserialize)]
struct ReplayFile {
    rules: u32,
    seed: u64,
    #[serde(default)]
    from: Option<(i32, i32)>,
    /// A whole level file, with its own version.
    level: Box<RawValue>,
    inputs: String,
    checksum: String,
}

pub(crate) fn read<G: GameFiles>(text: &FileText<'_>) -> Result<Replay<G>, FormatError> {
    if !text.header.is_replay() {
        return Err(FormatError::new("this is a level, not a replay"));
    }
    text.expect(G::ID, VERSION)?;
    let (file, _) = text.read::<ReplayFile>(&[])?;
    if file.rules != G::RULES_VERSION {
        let (theirs, ours) = (file.rules, G::RULES_VERSION);
        let cause = format!(
            "it was played by version {theirs} of the rules, and this program has version {ours}"
        );
        return Err(text.error_at("rules", cause));
    }
    let within =
        |field: &'static str| move |error| text.error_at(field, format!("in its {field}: {error}"));
    let level = FileText::new(file.level.get_ron()).and_then(|level| G::read_level(&level));
    let checksum = u64::from_str_radix(&file.checksum, 16).map_err(|_| {
        text.error_at("checksum", "the checksum is not 16 hexadecimal digits".into())
    })?;
    Ok(Replay {
        level: level.map_err(within("level"))?.level,
        setup: Setup { seed: file.seed, from: file.from.map(Into::into) },
        inputs: G::read_inputs(&file.inputs).map_err(within("inputs"))?.collect(),
        checksum: Checksum(checksum),
    })
}

pub(crate) fn write<G: GameFiles>(replay: &Replay<G>) -> String {
    let from = replay.setup.from.map(|[x, y]| format!("    from: ({x}, {y}),\n"));
    // The level is not indented, which would change a script of several lines.
    format!(
        "(\n    version: {VERSION},\n    game: {},\n    rules: {},\n    seed: {},\n{}    checksum: \"{:016x}\",\n    inputs: {},\n    level: {},\n)\n",
        quoted(G::ID),
        G::RULES_VERSION,
        replay.setup.seed,
        from.unwrap_or_default(),
        replay.checksum.0,
        quoted(&G::write_inputs(&replay.inputs)),
        G::write_level(&replay.level).trim_end(),
    )
}
