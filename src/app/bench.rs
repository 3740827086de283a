//! Handles on internals for `benches/`. Nothing here is promised to stay.

pub use crate::games::blocks::ui::bench::*;
pub use crate::games::chess::ui::bench::*;
pub use crate::games::contagion::ui::bench::*;
pub use crate::games::exorcism::ui::bench::*;
pub use crate::games::four::ui::bench::*;
pub use crate::games::quarantine::ui::bench::*;
pub use crate::games::starfall::ui::bench::*;
