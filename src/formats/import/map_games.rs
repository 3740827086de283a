//! Chooses the game that a map becomes a level of.
//!
//! A *map* is a room in a format that belongs to no game, such as Tiled's. It may *state* its game
//! in a property, as our exports do.

use super::{GameChoice, MapImporter, Question, Topic};
use crate::{
    engine::wording::{excerpt, quoted_list},
    formats::{
        FormatError, Opened,
        export::WRITER_KEY,
        sketch::{GAME_KEY, Properties, Sketch, Vocabulary},
    },
};

/// The games that make levels of maps, each by its id. A map goes to the first by default.
#[derive(Default)]
pub(crate) struct MapGames(pub Vec<(&'static str, MapImporter)>);

impl MapGames {
    pub fn ids(&self) -> Vec<&'static str> {
        self.0.iter().map(|&(id, _)| id).collect()
    }

    /// Returns the vocabulary of the game that a map with these properties goes to.
    pub(super) fn vocabulary(
        &self,
        properties: &Properties,
        choice: &GameChoice,
    ) -> Result<Vocabulary, FormatError> {
        self.pick(properties, choice).map(|(_, importer)| importer.vocabulary)
    }

    /// Has its game make a level of a map that has been read with that game's vocabulary.
    pub(super) fn make_level(
        &self,
        mut sketch: Sketch,
        choice: &GameChoice,
    ) -> Result<Opened, FormatError> {
        let (id, importer) = self.pick(&sketch.properties, choice)?;
        let other_game = self.stated_in(&sketch.properties).filter(|&stated| stated != id);
        if self.named_in(&sketch.properties).is_some() {
            sketch.properties.remove(GAME_KEY);
        }
        if let Some(other) = other_game {
            // To this game, it is like any map from elsewhere.
            sketch.properties.remove(WRITER_KEY);
            sketch.notices.insert(0, message!("import-made-for-other", other, id));
        }
        (importer.make_level)(sketch)
    }

    /// Returns the game that a map with these properties goes to. The error may ask for one.
    fn pick(
        &self,
        properties: &Properties,
        choice: &GameChoice,
    ) -> Result<(&'static str, MapImporter), FormatError> {
        let wanted = match (choice, self.stated_in(properties)) {
            (GameChoice::Named(id), _) => Some(id.as_str()),
            (GameChoice::Usual | GameChoice::AskUnlessStated, Some(stated)) => Some(stated),
            (GameChoice::Usual, None) => None,
            (GameChoice::AskUnlessStated | GameChoice::Ask, _) => {
                let candidates = self.ids().into_iter().map(String::from).collect();
                let question = Question { topic: Topic::Game, candidates };
                return Err(question.ask(message!("import-several-games")));
            }
        };
        let found = self.0.iter().find(|&&(id, _)| wanted.is_none_or(|wanted| wanted == id));
        found.copied().ok_or_else(|| {
            FormatError::new(message!(
                "import-game-reads-no-maps",
                game = excerpt(wanted.unwrap_or_default(), 32),
                others = quoted_list(&self.ids())
            ))
        })
    }

    /// Returns the game that a map states. Our exports for the first game have no such property.
    fn stated_in(&self, properties: &Properties) -> Option<&'static str> {
        let first = self.0.first().filter(|_| properties.contains_key(WRITER_KEY));
        self.named_in(properties).or(first.map(|&(id, _)| id))
    }

    /// Returns the game that the property for it names, if that is one of these.
    fn named_in(&self, properties: &Properties) -> Option<&'static str> {
        let stated = properties.get(GAME_KEY)?.trim();
        self.ids().into_iter().find(|id| id.eq_ignore_ascii_case(stated))
    }
}
