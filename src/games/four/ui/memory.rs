//! The solver's memory, which the hint, the editor's verdict and the bots all share.

use crate::{games::four::analysis::Memory, ui::HAS_EDITOR};

/// The size to which it grows. A web page may be on a phone, and only its bots use it.
const MEGABYTES: usize = if HAS_EDITOR { 128 } else { 32 };

/// There is one for the whole program, so that it takes no more room with many tabs than with one,
/// and so that a web page's worker keeps it from one move to the next.
pub(super) static MEMORY: Memory = Memory::new(MEGABYTES);
