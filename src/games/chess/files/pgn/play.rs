//! Playing a written game by the rules.
//!
//! A tag is a fact written above the moves, as `[Name "value"]`, and the main line is the moves
//! that were played. `language` is that of the pieces' letters.

use super::record::{DERIVED_TAGS, Fault, Record};
use crate::{
    engine::{Replay, Setup, wording::excerpt},
    games::chess::rules::{Chess, Color, Input, Language, Level, Position, Refusal, State},
};

/// The values of the tag `Variant` that mean chess or Chess960, which shuffles the first rank. They
/// are in lower case, without spaces or hyphens.
const STANDARD_VARIANTS: [&str; 8] = [
    "",
    "standard",
    "normal",
    "chess",
    "fromposition",
    "chess960",
    "fischerandom",
    "fischerrandom",
];

/// A written game that has been played to its end.
pub(crate) struct PlayedGame {
    /// The game, with its moves in standard notation.
    pub replay: Replay<Chess>,
    pub last_state: State,
}

impl Record<'_> {
    /// Plays the game. A fault in its tags is placed at its start, and one in a move at the move.
    pub fn play(&self, language: Language) -> Result<PlayedGame, Fault> {
        let at_start = |cause: String| Fault { offset: self.offset, cause };
        let position = self.starting_position().map_err(at_start)?;
        let mut state = State::new(&position).map_err(|errors| at_start(errors.to_string()))?;
        let inputs = self.play_moves(&mut state, language)?;
        let replay = Replay::new(self.level(position), Setup::default(), inputs, &state);
        Ok(PlayedGame { replay, last_state: state })
    }

    /// Returns the position that the tags set up, or why the game is not one of chess.
    fn starting_position(&self) -> Result<Position, String> {
        let variant = self.tag("Variant").unwrap_or_default();
        let plain_variant = variant.to_lowercase().replace([' ', '-'], "");
        if !STANDARD_VARIANTS.contains(&plain_variant.as_str()) {
            let variant = excerpt(variant, 32);
            return Err(format!(
                "the variant `{variant}` is not played here; only chess and Chess960 are"
            ));
        }
        match self.tag("FEN") {
            Some(fen) => Position::from_fen(fen),
            None => Ok(Position::standard()),
        }
    }

    /// Plays the main line on a state, and returns its inputs in standard notation.
    fn play_moves(&self, state: &mut State, language: Language) -> Result<Vec<Input>, Fault> {
        let mut inputs = Vec::new();
        for word in self.input_words() {
            let input = word.parse(language)?;
            if is_redundant_result(state, input) {
                break;
            }
            let number = move_number(state);
            let standard = play_input(state, input).map_err(|refusal| Fault {
                offset: word.offset,
                cause: format!("{number} {}: {refusal}", input.to_text(language)),
            })?;
            inputs.push(standard);
        }
        Ok(inputs)
    }

    /// Returns the level that the game starts from, without the tags that follow from its position
    /// and its moves.
    fn level(&self, position: Position) -> Level {
        let is_derived = |name: &str| DERIVED_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name));
        let kept = self.tags.iter().filter(|tag| !is_derived(&tag.name));
        let tags = kept.map(|tag| (tag.name.clone(), tag.value.clone())).collect();
        Level { tags, ..Level::new(&self.title(), position) }
    }
}

/// Returns whether an input is a result that adds nothing, since the moves have brought it about.
/// After a draw that need not be claimed, such as a repetition, a resignation still counts.
fn is_redundant_result(state: &State, input: Input) -> bool {
    if input.is_move() {
        return false;
    }
    state.ending().is_some_and(|ending| !ending.can_be_played_past() || input == Input::AgreeDraw)
}

/// Plays an input, and returns it in standard notation.
pub(super) fn play_input(state: &mut State, input: Input) -> Result<Input, Refusal> {
    let standard = state.standardise(input)?;
    state.step(standard)?;
    Ok(standard)
}

/// Returns the number of the next move, with `.` for White and `...` for Black.
pub(super) fn move_number(state: &State) -> String {
    let dots = if state.turn() == Color::White { "." } else { "..." };
    format!("{}{dots}", state.move_number())
}
