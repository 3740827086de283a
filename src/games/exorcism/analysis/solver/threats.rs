//! The ghosts that a search takes into account.
//!
//! The special ghost is the newest one, whose death ends the round. All the others are ordinary,
//! and a threat is an ordinary ghost that a search knows of.

use crate::games::exorcism::rules::State;

/// A set of killed threats, in which bit `n` stands for the `n`th of [`Threats::ghosts`].
pub(super) type KillSet = u64;

/// The ordinary ghosts that a search knows of. It always knows of the special ghost too.
pub(super) struct Threats {
    /// The ghosts' indices in the state.
    pub ghosts: Vec<usize>,
    /// Whether the search may kill them, or must dodge them.
    pub killable: bool,
}

impl Threats {
    /// The most threats that a search can have if they are killable.
    pub const MAX_KILLABLE: usize = KillSet::BITS as usize;
    /// No threats. Any that are added can be killed.
    pub const NONE: Self = Self { ghosts: Vec::new(), killable: true };

    /// Returns every living ordinary ghost, to be dodged and never killed.
    pub fn all(state: &State) -> Self {
        let living = (0..state.special_ghost()).filter(|&ghost| state.ghost(ghost).alive);
        Self { ghosts: living.collect(), killable: false }
    }

    /// Returns the ghosts that are not in `killed`.
    pub fn survivors(&self, killed: KillSet) -> impl Iterator<Item = usize> {
        // Threats that cannot be killed may outnumber the bits.
        let is_alive = move |bit: usize| killed.unbounded_shr(bit as u32) & 1 == 0;
        let ghosts = self.ghosts.iter().enumerate();
        ghosts.filter(move |&(bit, _)| is_alive(bit)).map(|(_, &ghost)| ghost)
    }

    /// Returns the number of steps after which these ghosts and the special one all repeat their
    /// walks together, or `None` if that number overflows.
    pub fn common_period(&self, state: &State) -> Option<usize> {
        let special = state.tape(state.special_ghost()).period();
        let mut periods = self.ghosts.iter().map(|&ghost| state.tape(ghost).period());
        periods.try_fold(special, least_common_multiple)
    }
}

/// Returns the least common multiple of two positive numbers, or `None` if it overflows.
fn least_common_multiple(a: usize, b: usize) -> Option<usize> {
    (a / greatest_common_divisor(a, b)).checked_mul(b)
}

/// Returns the greatest common divisor, by Euclid's algorithm.
fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}
