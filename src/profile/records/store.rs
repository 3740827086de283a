//! The interface to wherever the records are kept.

use super::{DocumentNumber, GameRow, LevelKey, Played, Player, PlayerId, Result, Ticket};

/// The players and their games. Each `game` argument is a game's id.
pub(crate) trait Records {
    /// Adds a game, or updates the stored one if it is given the version that was last seen.
    fn store(&mut self, played: &Played, last_seen: Option<Ticket>) -> Result<GameRow>;

    /// Returns a stored game and the text of its replay, as of one moment.
    // rename-to: game_with_replay
    fn game(&mut self, game: &str, number: i64) -> Result<(GameRow, String)>;

    /// Returns a player's unfinished games, the one played last first.
    // rename-to: unfinished_games
    fn unfinished(&mut self, game: &str, player: PlayerId) -> Result<Vec<GameRow>>;

    /// Returns every stored game, finished or not, the latest first.
    // rename-to: all_games
    fn attempts(&mut self, game: &str) -> Result<Vec<GameRow>>;

    /// Returns the finished games on one level or on all, in the order of their numbers.
    /// A game that has set a time counts, even if it was left.
    // rename-to: finished_games
    fn finished(&mut self, game: &str, level: Option<LevelKey>) -> Result<Vec<GameRow>>;

    /// Returns the levels that have finished games, the latest first, each with its last name.
    fn levels(&mut self, game: &str) -> Result<Vec<(LevelKey, String)>>;

    /// Returns the registered players, sorted by name.
    fn players(&mut self) -> Result<Vec<Player>>;

    /// Registers a player.
    fn add_player(&mut self, name: &str, document: &DocumentNumber) -> Result<Player>;

    /// Renames a player, in the games that they have played too.
    fn rename_player(&mut self, id: PlayerId, name: &str) -> Result<()>;

    /// Removes a player. Their games stay, under their name.
    fn remove_player(&mut self, id: PlayerId) -> Result<()>;

    /// Returns, once, the message that damaged records were set aside and new ones started.
    fn take_damage_notice(&mut self) -> Option<String>;

    /// Returns the player who has a document number, if one has.
    // rename-to: player_with_document
    fn player_with(&mut self, document: &DocumentNumber) -> Result<Option<Player>> {
        Ok(self.players()?.into_iter().find(|player| player.document == *document))
    }
}
