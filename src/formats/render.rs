//! What each kind of picture shows, for any game.

use super::FormatError;
use crate::{
    analysis::Analysis,
    engine::{Game, Job, Setup, wording::grouped},
    picture::{self, Art, MOST_FRAMES, PictureFormat},
};

/// A level, and perhaps a game on it whose inputs are all legal.
pub(crate) struct Subject<G: Game> {
    pub level: G::Level,
    pub game: Option<(Setup, Vec<G::Input>)>,
}

pub(crate) struct Rendering {
    pub bytes: Vec<u8>,
    pub notice: Option<String>,
}

/// A still shows the level, or the end of the game. A GIF shows the game, or one that the level suggests.
pub(crate) fn render<G: Art + Analysis>(
    subject: Subject<G>,
    format: PictureFormat,
    job: &Job,
) -> Result<Rendering, FormatError> {
    let Subject { level, game } = subject;
    let start =
        |setup| G::start(&level, setup).map_err(|errors| FormatError::new(errors.to_string()));
    let mut picture = G::scenery(&level);
    if format == PictureFormat::Gif {
        let mut state = start(game.as_ref().map(|&(setup, _)| setup).unwrap_or_default())?;
        let inputs = game.map_or_else(|| G::demonstration(&state, job), |(_, inputs)| inputs);
        let stride = G::TEMPO.steps_to_a_frame;
        job.expect(MOST_FRAMES.min(inputs.len().div_ceil(stride) + 1));
        let first = G::draw_state(&state, &[]);
        let later = inputs.chunks(stride).map_while(|inputs| {
            let before = state.clone();
            let events =
                inputs.iter().try_fold(Vec::new(), |_, &input| G::step(&mut state, input)).ok()?;
            // The step that ends a round is seen landing, as the next round would hide it.
            let ending = G::begins_round(&state).then(|| G::draw_state(&before, &events));
            let events = if ending.is_some() { &[][..] } else { &events };
            Some(ending.into_iter().chain([G::draw_state(&state, events)]))
        });
        let mut frames = std::iter::once(first).chain(later.flatten());
        let bytes = picture::gif(&picture, frames.by_ref(), G::TEMPO, job)?;
        let notice = frames
            .next()
            .map(|_| format!("The GIF stops at its limit of {} frames", grouped(MOST_FRAMES)));
        return Ok(Rendering { bytes, notice });
    }
    picture.shapes.extend(match game {
        None => G::draw_level(&level),
        Some((setup, inputs)) => {
            let mut state = start(setup)?;
            inputs.into_iter().for_each(|input| _ = G::step(&mut state, input));
            G::draw_state(&state, &[])
        }
    });
    let bytes =
        if format == PictureFormat::Svg { picture.svg().into_bytes() } else { picture.png()? };
    Ok(Rendering { bytes, notice: None })
}
