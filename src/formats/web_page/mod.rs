//! A game as one web page: the levels, and the built player that plays them.

mod bundle;
// The player itself writes no pages, and cannot hold a copy of itself.
#[cfg(not(target_arch = "wasm32"))]
mod export;
#[cfg(test)]
mod tests;

pub(crate) use bundle::Bundle;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use export::BuiltPlayer;

/// The words by which a built player says which source it was built from. `build/` takes the
/// checksum.
#[cfg(any(test, target_arch = "wasm32"))]
pub(crate) const SOURCE_STAMP: &str = concat!("built from source ", env!("PLAYER_SOURCE_CHECKSUM"));
