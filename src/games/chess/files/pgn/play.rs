//! Playing a game from a PGN file by the rules, to make a replay of it.
//!
//! A [`Record`] is the game as it is written. A *tag* is a fact written above the moves, as `[Name
//! "value"]`, and the *main line* is the moves that were played. A *score* is the result, such as
//! `1-0`. A *ply* is one side's move. `language` is that of the pieces' letters.

use super::{
    record::{DERIVED_TAGS, Fault, MAX_QUOTED_CHARS, Record},
    score::Score,
};
use crate::{
    engine::{Replay, Setup, wording::excerpt},
    games::chess::rules::{Chess, Color, Input, Language, Level, Position, Refusal, State},
    language::Message,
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
    /// The game's result.
    pub score: Score,
    /// What to tell the user if the tag, the result after the moves and the board disagree.
    pub result_warning: Option<Message>,
    /// What to tell the user about the first move that may have lost its piece's capital.
    pub case_warning: Option<Message>,
}

/// The moves of a written game that has been played.
#[derive(Default)]
struct MainLine {
    /// The moves, in standard notation.
    inputs: Vec<Input>,
    /// See [`PlayedGame::case_warning`].
    case_warning: Option<Message>,
}

impl Record<'_> {
    /// Plays the game. A fault in its tags is placed at its start, and one in a move at the move.
    pub fn play(&self, language: Language) -> Result<PlayedGame, Fault> {
        self.check_syntax()?;
        let at_start = |cause| Fault { offset: self.offset, cause };
        let position = self.starting_position().map_err(at_start)?;
        let mut state = State::new(&position).map_err(|errors| at_start(Message::of(errors)))?;
        let MainLine { mut inputs, case_warning } = self.play_moves(&mut state, language)?;

        let stated = self.stated_score();
        if let Some(declaration) = stated.and_then(Score::declaration)
            && !is_redundant_result(&state, declaration)
        {
            state.step(declaration).map_err(|refusal| at_start(refusal.reason))?;
            inputs.push(declaration);
        }
        let mut tags = self.kept_tags();
        if stated == Some(Score::Unfinished) && has_unclaimed_draw(&state) {
            tags.extend(unfinished_tags(inputs.len()));
        }
        let level = Level { tags: tags.into(), ..Level::new(&self.title(), position) };
        let score = score_after(&level, inputs.len(), &state);
        let result_warning = self.result_warning(score, &state);
        let replay = Replay::new(level, Setup::default(), inputs, &state);
        Ok(PlayedGame { replay, last_state: state, score, result_warning, case_warning })
    }

    /// Returns a warning if the text contradicts itself or the board about the result. `score` is
    /// the one that the game was given, and `last` is its last state.
    fn result_warning(&self, score: Score, last: &State) -> Option<Message> {
        let overruled =
            self.stated_score().filter(|&stated| stated != score && stated != Score::Unfinished);
        let conflict = match overruled.zip(last.ending()) {
            Some((stated, ending)) => {
                message!(
                    "chess-pgn-overruled-result",
                    stated = stated.to_string(),
                    ending = ending.message()
                )
            }
            None => self.result_tag_warning()?,
        };
        Some(message!("chess-pgn-result-taken", conflict, score = score.to_string()))
    }

    /// Returns the position that the tags set up, or why the game is not one of chess.
    fn starting_position(&self) -> Result<Position, Message> {
        let variant = self.tag("Variant").unwrap_or_default();
        let plain_variant = variant.to_lowercase().replace([' ', '-'], "");
        if !STANDARD_VARIANTS.contains(&plain_variant.as_str()) {
            let variant = excerpt(variant, MAX_QUOTED_CHARS);
            return Err(message!("chess-pgn-variant", variant));
        }
        match self.tag("FEN") {
            Some(fen) => Position::from_fen(fen),
            None => Ok(Position::standard()),
        }
    }

    /// Plays the main line on a state, and returns it.
    fn play_moves(&self, state: &mut State, language: Language) -> Result<MainLine, Fault> {
        let mut line = MainLine::default();
        for word in &self.moves {
            let input = word.parse(language)?;
            if is_redundant_result(state, input) {
                break;
            }
            let number = move_number(state);
            if let Some(other) = state.capitalised_reading(word.text, language) {
                line.case_warning.get_or_insert(message!(
                    "chess-pgn-letter-case",
                    number,
                    word = excerpt(word.text, MAX_QUOTED_CHARS),
                    other = other.to_text(language)
                ));
            }
            let standard = play_input(state, input).map_err(|refusal| Fault {
                offset: word.offset,
                cause: message!(
                    "chess-pgn-refused-move",
                    number,
                    word = input.to_text(language),
                    cause = refusal.reason
                ),
            })?;
            line.inputs.push(standard);
        }
        Ok(line)
    }

    /// Returns the name and value of each tag, but for those that follow from the position and the
    /// moves.
    fn kept_tags(&self) -> Vec<(String, String)> {
        let is_derived = |name: &str| DERIVED_TAGS.iter().any(|tag| tag.eq_ignore_ascii_case(name));
        let kept = self.tags.iter().filter(|tag| !is_derived(&tag.name));
        kept.map(|tag| (tag.name.clone(), tag.value.clone())).collect()
    }
}

/// Returns whether the state is a draw that players may leave unclaimed and play on, such as a
/// repetition.
fn has_unclaimed_draw(state: &State) -> bool {
    state.ending().is_some_and(|ending| ending.can_be_played_past())
}

/// Returns the names and values of the tags that mark a level's game as left unfinished after
/// `plies` plies. They are needed since no input can say that a draw was not claimed.
fn unfinished_tags(plies: usize) -> [(String, String); 2] {
    [("Result".into(), Score::Unfinished.to_string()), ("PlyCount".into(), plies.to_string())]
}

/// Returns the result of a game that reached the state `last` after `plies` plies. It is unfinished
/// if the level's tags say that a draw at that point was not claimed.
pub(super) fn score_after(level: &Level, plies: usize, last: &State) -> Score {
    let was_left_unfinished = unfinished_tags(plies).iter().all(|tag| level.tags.contains(tag));
    if was_left_unfinished && has_unclaimed_draw(last) {
        Score::Unfinished
    } else {
        Score::of(last)
    }
}

/// Returns whether an input declares a result in a game that the moves have already ended. After a
/// draw that may go unclaimed, such as a repetition, a resignation still counts.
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
