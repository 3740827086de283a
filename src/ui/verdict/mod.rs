//! The bots' verdict on a real-time level, which is worked out in the background after each edit.

mod lanes;
mod live;
mod marks;
mod section;

pub(crate) use lanes::SimulatedStep;
pub(crate) use live::LiveVerdict;
pub(crate) use marks::paint_failures;
pub(crate) use section::{verdict_details, verdict_summary};
