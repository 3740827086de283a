//! Opening the levels that a page holds.

use crate::{
    engine::Job,
    formats::{Contents, FileText, pack::LevelPath, web_page::Bundle},
    games::catalogue::open_contents,
    language::Message,
    ui::pack_game::{BrokenLevel, Opening, PlayableLevel, Playlist},
};

/// Where every page says that its pack is. Each game's progress is stored apart, so one will do.
const PLACE: &str = "web page";

/// Opens each of a bundle's levels.
pub(super) fn playlist_of(bundle: &Bundle) -> Playlist {
    let levels = bundle.pack.levels().zip(&bundle.levels).map(|(label, text)| open(label, text));
    if bundle.is_chain {
        Playlist::of_levels(PLACE, levels.collect())
    } else {
        Playlist::of_pack(&bundle.pack, PLACE, levels.collect())
    }
}

/// Opens a level's text. `label` is what to call it if it cannot be played.
fn open(label: &LevelPath, text: &str) -> Opening {
    let opened =
        FileText::new(text).and_then(|text| open_contents(&Contents::Text(text), &Job::default()));
    match opened {
        Ok(tab) => PlayableLevel::of(&*tab, label.as_str()),
        Err(error) => Err(BrokenLevel { label: label.to_string(), cause: Message::of(error) }),
    }
}
