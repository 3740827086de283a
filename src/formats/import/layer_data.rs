//! Decodes the numbers in the cells of a map's layer, in every encoding that the Tiled and LDtk
//! editors write.

use std::{borrow::Cow, fmt, io::Read};

use base64::{Engine as _, prelude::BASE64_STANDARD};
use flate2::read::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;
use serde::{
    Deserialize, Deserializer,
    de::{Error, SeqAccess, Visitor},
};

use crate::{
    engine::wording::excerpt,
    formats::{FormatError, MAX_BYTES, error::to_serde, past_byte_limit},
};

/// The most numbers in one layer.
const MAX_NUMBERS: usize = MAX_BYTES / size_of::<u32>();

/// The numbers in a layer's cells, as the file holds them.
pub(super) enum LayerData {
    /// A JSON list.
    Listed(Vec<u32>),
    /// A string, whose encoding and compression other fields of the layer name.
    Encoded(String),
}

impl LayerData {
    /// Returns the numbers in reading order. A list ignores `encoding` and `compression`.
    pub fn decode(&self, encoding: &str, compression: &str) -> Result<Cow<'_, [u32]>, FormatError> {
        let text = match self {
            Self::Listed(numbers) => return Ok(numbers.into()),
            Self::Encoded(text) => text,
        };
        let numbers = match encoding.to_lowercase().as_str() {
            "base64" => decode_base64(text, compression)?,
            "csv" | "" => decode_csv(text)?,
            other => {
                return Err(FormatError::new(message!(
                    "import-unknown-encoding",
                    name = excerpt(other, 24)
                )));
            }
        };
        if numbers.len() > MAX_NUMBERS {
            return Err(too_large());
        }
        Ok(numbers.into())
    }
}

impl Default for LayerData {
    fn default() -> Self {
        Self::Listed(Vec::new())
    }
}

impl<'de> Deserialize<'de> for LayerData {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ListOrString)
    }
}

/// A visitor that reads a string or a list, and refuses a list as soon as it is too long.
struct ListOrString;

impl<'de> Visitor<'de> for ListOrString {
    type Value = LayerData;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(phrase!("import-stored-layer-data").english())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<LayerData, E> {
        Ok(LayerData::Encoded(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<LayerData, A::Error> {
        let mut numbers = Vec::new();
        while let Some(number) = list.next_element()? {
            if numbers.len() == MAX_NUMBERS {
                return Err(to_serde(too_large().cause));
            }
            numbers.push(number);
        }
        Ok(LayerData::Listed(numbers))
    }
}

/// Reads numbers between commas and line ends, up to one more than the limit.
///
/// Tiled calls this CSV, but it is one flat list with no records and no quotes.
fn decode_csv(text: &str) -> Result<Vec<u32>, FormatError> {
    let parse = |cell: &str| {
        cell.parse()
            .map_err(|_| FormatError::new(message!("import-not-a-tile", text = excerpt(cell, 24))))
    };
    let cells = text.split([',', '\n']).map(str::trim).filter(|cell| !cell.is_empty());
    cells.take(MAX_NUMBERS + 1).map(parse).collect()
}

/// Reads little-endian 32-bit numbers from Base64, which may be compressed.
fn decode_base64(text: &str, compression: &str) -> Result<Vec<u32>, FormatError> {
    let letters: Vec<u8> = text.bytes().filter(|letter| !letter.is_ascii_whitespace()).collect();
    // Tiled writes an empty layer of an infinite map as no text at all, whatever its compression.
    if letters.is_empty() {
        return Ok(Vec::new());
    }
    let compressed = BASE64_STANDARD.decode(letters).map_err(damaged)?;
    let bytes = decompress(compressed, compression)?;
    let (words, _remainder) = bytes.as_chunks();
    Ok(words.iter().copied().map(u32::from_le_bytes).collect())
}

/// Decompresses bytes by the method that Tiled names, and stops as soon as they pass the limit.
fn decompress(compressed: Vec<u8>, compression: &str) -> Result<Vec<u8>, FormatError> {
    let reader: Box<dyn Read + '_> = match compression.to_lowercase().as_str() {
        "" => return Ok(compressed),
        "zlib" => Box::new(ZlibDecoder::new(compressed.as_slice())),
        "gzip" => Box::new(GzDecoder::new(compressed.as_slice())),
        "zstd" => Box::new(StreamingDecoder::new(compressed.as_slice()).map_err(damaged)?),
        other => {
            return Err(FormatError::new(message!(
                "import-unknown-compression",
                name = excerpt(other, 24)
            )));
        }
    };
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
    if bytes.len() > MAX_BYTES {
        return Err(too_large());
    }
    Ok(bytes)
}

/// Returns the error for a layer that is past the limit.
fn too_large() -> FormatError {
    past_byte_limit(message!("import-stored-layer-decompressed"))
}

/// Returns the error for data that a decoder has refused.
fn damaged(error: impl fmt::Display) -> FormatError {
    FormatError::new(message!("import-layer-damaged", error = error.to_string()))
}
