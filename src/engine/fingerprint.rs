//! A short fingerprint of some bytes.

use serde::{Deserialize, Serialize};

use super::Checksum;

/// A hash that tells one content of a file from another.
///
/// Recovery files and the records hold these, so the way that it is computed must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Fingerprint(pub u64);

impl Fingerprint {
    /// Returns the fingerprint of `bytes`.
    pub fn of(bytes: &[u8]) -> Self {
        let (words, remainder) = bytes.as_chunks();
        let mut sum = Checksum::EMPTY;
        for &word in words {
            sum.add(u64::from_le_bytes(word));
        }
        for &byte in remainder {
            sum.add(byte.into());
        }
        // Without the length, the byte 1 would hash like an eight-byte word of value 1.
        sum.add(bytes.len() as u64);
        Self(sum.0)
    }
}
