//! Putting a page together, from the sources under `web/` and the built player under `assets/web/`.

use base64::{Engine, prelude::BASE64_STANDARD};
use quick_xml::escape::escape;

use super::Bundle;
use crate::formats::FormatError;

/// The player, as WebAssembly in gzip.
pub(super) const PLAYER: &[u8] = include_bytes!("../../../assets/web/player.wasm.gz");

impl Bundle {
    /// Returns the page that plays it.
    pub fn to_html(&self) -> Result<String, FormatError> {
        let name = self.pack.name.trim();
        Ok(format!(
            include_str!("../../../web/page.html"),
            title = escape(if name.is_empty() { "Untitled" } else { name }),
            icon = BASE64_STANDARD.encode(include_bytes!("../../../assets/ghostwright.svg")),
            style = include_str!("../../../web/page.css"),
            licences = escape(include_str!("../../../assets/web/licences.txt")),
            game = self.to_json()?,
            player = BASE64_STANDARD.encode(PLAYER),
            bindings = include_str!("../../../assets/web/bindings.js"),
            host = include_str!("../../../web/host.js"),
            start = include_str!("../../../web/start.js"),
        ))
    }

    /// Reads the bundle in a page, as the page's script does.
    #[cfg(test)]
    pub fn from_html(html: &str) -> Result<Self, FormatError> {
        let (_, rest) = html.split_once(r#"<script id="game" type="application/json">"#).unwrap();
        Self::from_json(rest.split_once("</script").unwrap().0)
    }
}
