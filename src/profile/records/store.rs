//! The interface to wherever the records are kept.

use super::{
    DocumentNumber, GameRecord, LevelKey, NewRecord, Player, PlayerId, RecordVersion, Result,
    UnstoredGame,
};
use crate::{engine::Job, language::Message};

/// The database of players and their games. Each `game` argument is the id of a kind of game.
///
/// A request may be slow, so the window makes its requests on another thread.
pub(crate) trait Records: Send {
    /// Makes the requests that follow report to a job. A long list of games then shows its
    /// progress, and fails if the job is cancelled.
    fn report_to(&mut self, job: &Job);

    /// Adds a game, or with `last_seen` updates the stored one. The update fails if the game has
    /// been stored again since that version.
    fn store(&mut self, played: &NewRecord, last_seen: Option<RecordVersion>)
    -> Result<GameRecord>;

    /// Returns a stored game and the text of its replay, read together so that they agree.
    fn game_with_replay(&mut self, game: &str, number: i64) -> Result<(GameRecord, String)>;

    /// Returns a player's unfinished games, the one played last first.
    fn unfinished_games(&mut self, game: &str, player: PlayerId) -> Result<Vec<GameRecord>>;

    /// Returns every stored game, finished or not, the latest first.
    fn all_games(&mut self, game: &str) -> Result<Vec<GameRecord>>;

    /// Returns the finished games on one level, or for `None` on all, in the order of their
    /// numbers. A game with a winning time against the clock counts, even if it was not played to
    /// its end.
    fn finished_games(&mut self, game: &str, level: Option<LevelKey>) -> Result<Vec<GameRecord>>;

    /// Returns the key and the latest name of each level that has finished games, the latest first.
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
    fn take_damage_notice(&mut self) -> Option<Message>;

    /// Keeps a copy of games that could not be stored, in place of any earlier copy, where it
    /// outlasts the program.
    fn keep_unstored(&mut self, games: &[UnstoredGame]) -> Result<()>;

    /// Takes over the games that earlier runs kept, oldest first, with a message about each copy
    /// that cannot be read. The copies stay until the next [`Records::keep_unstored`].
    fn adopt_unstored(&mut self) -> (Vec<UnstoredGame>, Vec<Message>);

    /// Returns the player who has a document number, if one has.
    fn player_with_document(&mut self, document: &DocumentNumber) -> Result<Option<Player>> {
        Ok(self.players()?.into_iter().find(|player| player.document == *document))
    }
}
