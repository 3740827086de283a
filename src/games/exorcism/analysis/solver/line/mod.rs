//! The best line: the fewest steps in all that clear several rounds.
//!
//! A route is the inputs that win one round, and a line is one route after another. Each route
//! becomes the next round's ghost. So a slower route, whose ghost walks where the next player can
//! shoot it, often makes a shorter line than the quickest wins do.
//!
//! `best` runs the search. It begins with the quickest wins (`chain`), improves on them with
//! `beam`, and proves the result with `exhaustive`. Those two get their routes from `routes`.

mod beam;
mod best;
mod bounds;
mod chain;
mod corridor;
mod exhaustive;
mod pose_set;
mod reach;
mod routes;
mod sampling;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use best::{LineQuery, LineSolution};
pub(crate) use chain::{Chain, ChainEnd, Line};
pub(super) use sampling::routes_of_length;
