//! Finds and reads the chosen level of an LDtk project.
//!
//! `choices` are the user's answers about which level, layers and values to take.

use super::{
    level::read_level,
    model::{Node, properties},
};
use crate::{
    engine::wording::excerpt,
    formats::{
        FormatError,
        error::from_json,
        file_text::check_structure,
        import::{Choices, Neighbours, importer::VocabularyFor},
        sketch::Sketch,
        text,
    },
    language::Message,
};

/// Reads the chosen level of a project, or the one in a level file. `neighbours` reads the file of
/// a level that is saved separately.
pub(crate) fn read(
    json: &str,
    neighbours: Neighbours<'_>,
    vocabulary_for: VocabularyFor<'_>,
    choices: &Choices,
) -> Result<Sketch, FormatError> {
    let project: Node = serde_json::from_str(json).map_err(from_json)?;
    let level = pick_level(&project, choices)?;
    let read = |level: &Node| {
        let vocabulary = vocabulary_for(&properties(&level.field_instances))?;
        read_level(level, &project.defs, vocabulary, choices)
    };
    let (Some(path), None) = (&level.external_rel_path, &level.layer_instances) else {
        return read(level);
    };
    let separate = text::decode(&neighbours(path).map_err(FormatError::new)?);
    let level = check_structure(&separate)
        .and_then(|_| serde_json::from_str::<Node>(&separate).map_err(from_json))
        .map_err(|error| {
            FormatError::new(message!("import-in-file", path, error = Message::of(error)))
        })?;
    read(&level)
}

/// Returns the chosen level, from among a project's own and its worlds'.
fn pick_level<'a>(project: &'a Node, choices: &Choices) -> Result<&'a Node, FormatError> {
    let mut levels: Vec<&Node> = project.levels.iter().collect();
    if project.layer_instances.is_some() {
        levels.push(project);
    }
    let mut names: Vec<String> = levels.iter().map(|level| level.identifier.clone()).collect();
    for world in &project.worlds {
        for level in &world.levels {
            names.push(format!("{}/{}", excerpt(&world.identifier, 200), level.identifier));
            levels.push(level);
        }
    }
    Ok(levels[choices.pick_level(&names)?])
}
