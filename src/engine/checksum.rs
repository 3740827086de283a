//! The hash that replays carry.

/// The multiplier of 64-bit FNV.
const FNV_PRIME: u64 = 0x0100_0000_01b3;

/// A 64-bit FNV-1a hash of a sequence of numbers. Stored files depend on it, so it must never
/// change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Checksum(pub u64);

impl Checksum {
    /// The checksum of no numbers, which is FNV's offset basis.
    pub const EMPTY: Self = Self(0xcbf2_9ce4_8422_2325);

    /// Adds a number to the sequence, as eight little-endian bytes.
    pub fn add(&mut self, number: u64) {
        for byte in number.to_le_bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        }
    }
}

/// A value that can be added to a [`Checksum`].
///
/// It gives the same result on every platform, which `Hash` does not promise.
pub(crate) trait Digest {
    /// Adds this value to `sum`.
    fn digest(&self, sum: &mut Checksum);
}
