//! The built-in packs, held to what the solver, the rating and the checks say of their rooms.

mod ideas;
mod languages;
mod other_rules;
mod packs;
mod rooms;
mod shipped;
