//! Conversions between units.

use crate::engine::TICKS_PER_SECOND;

/// The length of one step, in seconds.
pub(super) const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// The factor that converts m/s to km/h.
pub(crate) const KMH: f32 = 3.6;
