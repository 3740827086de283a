//! The importers of PGN, FEN and EPD.
//!
//! PGN is the standard text for whole games. FEN is the standard line of text for one position, and
//! EPD is a FEN with notes.

mod collection;
mod epd;
mod games;
mod importers;
mod positions;
mod summaries;
#[cfg(test)]
mod tests;
