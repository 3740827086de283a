//! A short fingerprint of some bytes.

use serde::{Deserialize, Serialize};

use super::Checksum;

/// Tells one content of a file from another. Recovery files and records hold it, so it never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Stamp(pub u64);

impl Stamp {
    pub fn of(bytes: &[u8]) -> Self {
        let (words, rest) = bytes.as_chunks();
        let mut sum = Checksum::EMPTY;
        words.iter().for_each(|&word| sum.add(u64::from_le_bytes(word)));
        rest.iter().for_each(|&byte| sum.add(byte.into()));
        sum.add(bytes.len() as u64);
        Self(sum.0)
    }
}
