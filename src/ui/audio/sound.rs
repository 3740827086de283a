//! The list of sound effects.

/// A sound effect that any game may play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub(crate) enum Sound {
    /// A soft footstep.
    Step,
    /// A low thud.
    Bump,
    /// A high, falling tone.
    Shot,
    /// A lower and rougher shot.
    EnemyShot,
    /// A rising tone.
    Hit,
    /// Two slow, falling tones.
    Death,
    /// Four rising notes.
    Fanfare,
    /// Rising notes that end on a chord.
    Victory,
    /// A very short tick.
    Click,
    /// A shot that is short and quiet enough to repeat rapidly.
    QuickShot,
    /// A rumble.
    Blast,
    /// Two bright notes.
    Chime,
    /// A moment of a motor's hum, this many hertz above its idling pitch.
    Engine(u8),
}
