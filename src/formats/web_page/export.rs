//! Putting a page together, from the sources under `web/` and a built player under `assets/web/`.

use base64::{Engine, prelude::BASE64_STANDARD};
use quick_xml::escape::escape;
use serde_json::{Map, Value, json};

use super::Bundle;
use crate::{
    engine::wording::UNTITLED,
    formats::FormatError,
    language::{Locale, level_words},
};

/// One build of the program that plays a page's game.
pub(crate) struct BuiltPlayer {
    /// The program, as WebAssembly in gzip.
    pub(super) packed: &'static [u8],
    /// The script through which it calls the browser.
    bindings: &'static str,
}

impl BuiltPlayer {
    /// The player of every game.
    pub const ALL_GAMES: Self = Self {
        packed: include_bytes!("../../../assets/web/all-games/player.wasm.gz"),
        bindings: include_str!("../../../assets/web/all-games/bindings.js"),
    };
    /// The player of the catalogue's first game alone, which is smaller and starts sooner.
    pub const FIRST_GAME: Self = Self {
        packed: include_bytes!("../../../assets/web/first-game/player.wasm.gz"),
        bindings: include_str!("../../../assets/web/first-game/bindings.js"),
    };
}

impl Bundle {
    /// Returns the page that plays it with a player, which must know its levels' games.
    pub fn to_html(&self, player: &BuiltPlayer) -> Result<String, FormatError> {
        let name = Some(self.pack.name.trim()).filter(|name| !name.is_empty()).unwrap_or(UNTITLED);
        Ok(format!(
            include_str!("../../../web/page.html"),
            title = escape(name),
            no_script = Locale::all().map(no_script_paragraph).collect::<String>(),
            words = words_in_every_language(name),
            icon = BASE64_STANDARD.encode(include_bytes!("../../../assets/ghostwright.svg")),
            style = include_str!("../../../web/page.css"),
            licences = escape(include_str!("../../../assets/web/licences.txt")),
            game = self.to_json()?,
            player = BASE64_STANDARD.encode(player.packed),
            bindings = player.bindings,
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

/// Returns the paragraph that a browser without scripts shows. Such a page cannot choose a language,
/// so it has one for each.
fn no_script_paragraph(locale: Locale) -> String {
    let words = locale.during(|| tr!("page-no-script"));
    format!("<p lang=\"{}\">{}</p>\n", escape(locale.code()), escape(words))
}

/// Returns the JSON of the page's own words by language, which is safe inside a script element. The
/// scripts fill in what is left in braces.
fn words_in_every_language(name: &str) -> String {
    let words = || {
        json!({
            "title": level_words(name),
            "loading": tr!("page-loading"),
            "noWebGl": tr!("page-no-webgl"),
            "notStarted": tr!("page-not-started", error = "{error}"),
            "notDrawn": tr!("page-not-drawn"),
            "crashed": tr!("page-crashed"),
            "licences": tr!("pack-licences"),
            "close": tr!("page-close"),
            "attempts": tr!("page-your-attempts"),
            "copyAttempts": tr!("page-copy-attempts", name = "{name}"),
        })
    };
    let all: Map<String, Value> =
        Locale::all().map(|locale| (locale.code().into(), locale.during(words))).collect();
    Value::Object(all).to_string().replace('<', "\\u003c")
}
