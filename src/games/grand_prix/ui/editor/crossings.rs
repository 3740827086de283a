//! The side panel's list of the track's crossings, where bridges are built and removed.
//!
//! A *pass* is one of the two stretches of track through a crossing.

use egui::Ui;

use crate::{
    engine::History,
    games::grand_prix::rules::{Crossing, Level, Survey, Track},
    language::Phrase,
    ui::widgets::{property, section},
};

/// The most crossings that are listed. Those with no bridge come first.
const MOST_LISTED: usize = 12;

/// Shows the list, if the track has any crossing or any bridge. `survey` must be of its level.
pub(super) fn crossings_section(ui: &mut Ui, history: &mut History<Level>, survey: &Survey) {
    let Some(track) = &survey.track else { return };
    let has_idle_bridges = !history.level().idle_bridges(track).is_empty();
    if survey.crossings.is_empty() && !has_idle_bridges {
        return;
    }
    section(ui, tr!("grand-prix-bridge-crossings"), |_| {});
    let mut crossings = survey.crossings.clone();
    if crossings.len() > MOST_LISTED {
        crossings.sort_by_key(|&crossing| upper_pass(track, crossing).is_some());
    }
    for &crossing in crossings.iter().take(MOST_LISTED) {
        crossing_row(ui, history, track, crossing);
    }
    if has_idle_bridges && ui.button(tr!("grand-prix-bridge-remove-idle")).clicked() {
        history.edit(phrase!("grand-prix-undo-idle-bridges"), |level| {
            level.remove_idle_bridges(track);
        });
    }
    ui.separator();
}

/// Returns the pass that goes over at a crossing, if there is a bridge.
fn upper_pass(track: &Track, crossing: Crossing) -> Option<usize> {
    let bridge = track.bridges.iter().find(|bridge| bridge.crossing == crossing)?;
    Some(bridge.upper.middle as usize)
}

/// Shows how far into the lap a crossing is, with the buttons for its bridge.
fn crossing_row(ui: &mut Ui, history: &mut History<Level>, track: &Track, crossing: Crossing) {
    let [earlier, later] = crossing.passes;
    let label = tr!("grand-prix-bridge-at", metres = (earlier as f32 * track.spacing()) as usize);
    let mut set = |step_name: Phrase, over: Option<usize>| {
        history.edit(step_name, |level| level.set_bridge(track, crossing, over));
    };
    property(ui, &label, |ui| {
        let Some(upper) = upper_pass(track, crossing) else {
            if ui.button(tr!("grand-prix-bridge-build")).clicked() {
                set(phrase!("grand-prix-bridge-build"), Some(later));
            }
            return;
        };
        if ui
            .button(tr!("grand-prix-bridge-swap"))
            .on_hover_text(tr!("grand-prix-bridge-swap-help"))
            .clicked()
        {
            set(
                phrase!("grand-prix-undo-swap-bridge"),
                Some(if upper == later { earlier } else { later }),
            );
        }
        if ui.button(tr!("grand-prix-bridge-none")).clicked() {
            set(phrase!("grand-prix-undo-remove-bridge"), None);
        }
    });
}
