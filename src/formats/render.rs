//! Draws a level or a played game as a PNG, SVG or GIF file, for any game.
//!
//! The scenery is the part of a picture that stays the same throughout a game. A state that is
//! drawn with `&[]` shows no events, such as shots.

use std::iter;

use super::FormatError;
use crate::{
    analysis::Analysis,
    engine::{Game, Job, Setup},
    language::Message,
    picture::{self, Art, MAX_FRAMES, PictureFormat, Shape},
};

/// What a picture shows: a level, and perhaps a game on it.
pub(crate) struct Subject<G: Game> {
    pub level: G::Level,
    pub game: Option<PlayedGame<G>>,
}

/// A game whose inputs are all legal.
pub(crate) struct PlayedGame<G: Game> {
    /// The seed and the starting place that it was played with.
    pub setup: Setup,
    pub inputs: Vec<G::Input>,
}

/// A picture's file.
pub(crate) struct Rendering {
    pub bytes: Vec<u8>,
    /// A message about what was left out, as when a GIF reaches its limit of frames.
    pub notice: Option<Message>,
}

/// Draws a subject. A still shows the level, or the end of the game. A GIF shows the game, or else
/// a demonstration of the level, whose inputs the game's analysis supplies.
pub(crate) fn render<G: Art + Analysis>(
    subject: Subject<G>,
    format: PictureFormat,
    job: &Job,
) -> Result<Rendering, FormatError> {
    if let Some(problem) = G::why_undrawable(&subject.level) {
        return Err(FormatError::new(Message::joined(
            [message!("files-undrawable"), Message::of(problem)],
            "\n  ",
        )));
    }
    if format == PictureFormat::Gif {
        return animate(subject, job);
    }
    let mut picture = G::scenery(&subject.level);
    picture.shapes.extend(match subject.game {
        None => G::draw_level(&subject.level),
        Some(game) => draw_end::<G>(start::<G>(&subject.level, game.setup)?, &game.inputs),
    });
    let bytes =
        if format == PictureFormat::Svg { picture.svg().into_bytes() } else { picture.png()? };
    Ok(Rendering { bytes, notice: None })
}

/// Plays some inputs, and draws the game as they leave it. If the last input ends the last round,
/// it draws the state before that input with its events, since the next state shows a fresh round.
fn draw_end<G: Art>(mut state: G::State, inputs: &[G::Input]) -> Vec<Shape> {
    let Some((&last, earlier)) = inputs.split_last() else { return G::draw_state(&state, &[]) };
    for &input in earlier {
        _ = G::step(&mut state, input);
    }
    let before = state.clone();
    match G::step(&mut state, last) {
        Ok(events) if is_past_last_round::<G>(&state) => G::draw_state(&before, &events),
        _ => G::draw_state(&state, &[]),
    }
}

/// Returns whether a state is the start of a round that is never played, as the game is over.
fn is_past_last_round<G: Game>(state: &G::State) -> bool {
    G::begins_round(state) && G::is_over(state)
}

/// Starts a game, or says why the level cannot be played.
fn start<G: Game>(level: &G::Level, setup: Setup) -> Result<G::State, FormatError> {
    G::start(level, setup).map_err(|errors| FormatError::new(Message::of(errors)))
}

/// Draws a subject as a GIF.
fn animate<G: Art + Analysis>(subject: Subject<G>, job: &Job) -> Result<Rendering, FormatError> {
    let Subject { level, game } = subject;
    let scenery = G::scenery(&level);
    let setup = game.as_ref().map(|game| game.setup).unwrap_or_default();
    let mut state = start::<G>(&level, setup)?;
    let inputs = game.map_or_else(|| G::demonstration(&state, job), |game| game.inputs);
    let stride = G::TEMPO.steps_per_frame;
    job.add_parts(MAX_FRAMES.min(inputs.len().div_ceil(stride) + 1));

    let first = G::draw_state(&state, &[]);
    let later = inputs.chunks(stride).map_while(|inputs| next_frames::<G>(&mut state, inputs));
    let mut frames = iter::once(first).chain(later.flatten());
    let bytes = picture::encode_gif(&scenery, frames.by_ref(), G::TEMPO, job)?;
    let notice = frames.next().map(|_| message!("files-gif-cut-short", limit = MAX_FRAMES));
    Ok(Rendering { bytes, notice })
}

/// Plays one frame's inputs, and returns the frames that show them, or `None` if one is refused.
fn next_frames<G: Art>(state: &mut G::State, inputs: &[G::Input]) -> Option<Vec<Vec<Shape>>> {
    let before = state.clone();
    let mut events = Vec::new();
    for &input in inputs {
        events = G::step(state, input).ok()?;
    }
    if is_past_last_round::<G>(state) {
        Some(vec![G::draw_state(&before, &events)])
    } else if G::begins_round(state) {
        // The step that ends a round gets a frame of its own, as the next round would hide it.
        Some(vec![G::draw_state(&before, &events), G::draw_state(state, &[])])
    } else {
        Some(vec![G::draw_state(state, &events)])
    }
}
