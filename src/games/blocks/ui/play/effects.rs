//! The sounds, sparks and rising words with which the playtest shows a game's events.
//!
//! The *well* is the pit that pieces fall into, and a *tile* is one filled cell of it. A *caption*
//! is a few words on what a piece scored. Sizes are in *units*: see [`UNITS_PER_CELL`].

use egui::{Color32, Vec2, vec2};

use crate::{
    games::blocks::{
        rules::{Clear, Ending, Event, Piece, Position, Spin, Stack, VISIBLE_ROWS, WIDTH},
        ui::paint::{self, ACCENT},
    },
    language::Message,
    ui::{arcade::Effects, audio::Sound},
};

/// The side of one of the well's cells, in units. Positions are measured from the well's top left.
pub(super) const UNITS_PER_CELL: f32 = 16.0;

/// How hard the well shakes when a piece is dropped all the way at once, in units.
const HARD_DROP_SHAKE: f32 = 1.2;
/// The number of sparks that each cleared tile bursts into.
const SPARKS_PER_TILE: usize = 3;
/// How far those sparks fly, in units.
const SPARK_REACH: f32 = 26.0;
/// The height of a caption's letters, in units.
const CAPTION_SIZE: f32 = 13.0;
/// The distance from one caption down to the next, in units.
const CAPTION_SPACING: f32 = 15.0;
/// How long a caption lasts.
const CAPTION_SECONDS: f32 = 1.1;
/// The height of the letters that announce a new speed, in units.
const SPEED_NOTICE_SIZE: f32 = 18.0;
/// How long the announcement of a new speed lasts.
const SPEED_NOTICE_SECONDS: f32 = 1.4;

/// Returns the sound of an event.
pub(super) fn sound_of(event: Event) -> Sound {
    match event {
        Event::Shifted => Sound::Step,
        Event::Turned | Event::Held => Sound::Click,
        Event::Dropped { .. } => Sound::Bump,
        Event::Locked { clear, .. } => match clear.lines {
            0 => Sound::Bump,
            1..4 if clear.spin == Spin::None => Sound::Hit,
            _ => Sound::Chime,
        },
        Event::SpedUp(_) => Sound::Chime,
        Event::Ended(Ending::Won) => Sound::Fanfare,
        Event::Ended(Ending::ToppedOut | Ending::OutOfPieces) => Sound::Death,
    }
}

/// Adds an event's sparks, words and shaking. `stack` is the filled cells, and still holds any rows
/// that the event completed.
pub(super) fn add_sparks(effects: &mut Effects, event: Event, stack: &Stack) {
    match event {
        Event::Dropped { .. } => effects.shake(HARD_DROP_SHAKE),
        Event::Locked { piece, clear, points } => {
            burst_full_rows(effects, stack);
            add_captions(effects, piece, captions(clear, points));
            if clear.lines > 1 {
                effects.shake(clear.lines as f32);
            }
        }
        Event::SpedUp(speed) => {
            let right_of_middle = centre_of(Position { x: WIDTH / 2, y: VISIBLE_ROWS - 4 });
            let middle = right_of_middle - vec2(UNITS_PER_CELL / 2.0, 0.0);
            let text = message!("blocks-sped-up", speed);
            effects.rising_text(middle, ACCENT, SPEED_NOTICE_SIZE, SPEED_NOTICE_SECONDS, text);
        }
        Event::Shifted | Event::Turned | Event::Held | Event::Ended(_) => {}
    }
}

/// Returns the centre of a cell, in units.
fn centre_of(Position { x, y }: Position) -> Vec2 {
    vec2(x as f32 + 0.5, (VISIBLE_ROWS - y) as f32 - 0.5) * UNITS_PER_CELL
}

/// Bursts each tile of each full row into sparks of its own colour.
fn burst_full_rows(effects: &mut Effects, stack: &Stack) {
    for y in stack.full_rows() {
        for x in 0..WIDTH {
            let position = Position { x, y };
            let colour = stack.get(position).map_or(Color32::WHITE, paint::tile_colour);
            effects.burst(centre_of(position), colour, SPARKS_PER_TILE, SPARK_REACH);
        }
    }
}

/// Writes captions down the middle of the well, from five rows above a piece if there is room.
fn add_captions(effects: &mut Effects, piece: Piece, captions: Vec<Message>) {
    let above_piece = centre_of(piece.cells()[0]).y - 5.0 * UNITS_PER_CELL;
    let top = vec2(WIDTH as f32 * UNITS_PER_CELL / 2.0, above_piece.max(2.0 * UNITS_PER_CELL));
    for (row, caption) in captions.into_iter().enumerate() {
        let centre = top + vec2(0.0, row as f32 * CAPTION_SPACING);
        effects.rising_text(centre, Color32::WHITE, CAPTION_SIZE, CAPTION_SECONDS, caption);
    }
}

/// Returns the lines that say what a piece achieved and scored as it came to rest. There may be
/// none.
fn captions(clear: Clear, points: u64) -> Vec<Message> {
    let mut captions = Vec::new();
    captions.extend(clear_name(clear));
    if clear.is_back_to_back {
        captions.push(message!("blocks-back-to-back"));
    }
    if clear.combo > 0 {
        captions.push(message!("blocks-combo", count = clear.combo));
    }
    if points > 0 {
        captions.push(message!("blocks-points-gained", points));
    }
    captions
}

/// Returns the name of a T-spin, which is a T turned into a tight gap, or of a clear of two rows or
/// more.
fn clear_name(clear: Clear) -> Option<Message> {
    let rows = clear.lines;
    match clear.spin {
        Spin::None if rows < 2 => None,
        Spin::None => Some(message!("blocks-clear", rows)),
        Spin::Mini => Some(message!("blocks-mini-spin", rows)),
        Spin::Full => Some(message!("blocks-spin", rows)),
    }
}
