//! The garage as a popup: the medal times, the rows, and the field for the second player's name.

use egui::{FontId, Key, TextEdit, Ui};

use super::rows::{Briefing, Row};
use crate::{
    games::grand_prix::ui::{
        drivers::LONGEST_NAME,
        medal_row::add_medal_row,
        palette::{ACCENT, SKIN},
        settings::{Garage, GrandPrixSettings},
    },
    profile::Settings,
    ui::{
        retro::{self, Item, Menu},
        widgets,
    },
};

/// The width of the menu, in points.
const WIDTH: f32 = 480.0;

/// The ways out of the garage.
#[derive(Clone, Copy)]
pub(crate) enum Exit {
    StartRace,
    Cancel,
}

/// The state of the garage while it is open.
#[derive(Default)]
pub(crate) struct GarageMenu {
    menu: Menu,
    /// Whether the second player's name is being typed, in place of the rows.
    is_naming: bool,
}

impl GarageMenu {
    /// Shows the garage. Returns how it was left, if it was left in this frame.
    pub fn show(
        &mut self,
        ui: &Ui,
        settings: &mut Settings,
        briefing: &Briefing<'_>,
    ) -> Option<Exit> {
        retro::popup(ui, tr!("grand-prix-garage-title"), WIDTH, SKIN, |ui| {
            if self.is_naming {
                self.is_naming = !ask_for_name(ui, settings);
                return None;
            }
            let medals = briefing.lap.medals(briefing.laps(Garage::of(settings)));
            add_medal_row(ui, medals, retro::BRIGHT);
            match self.show_rows(ui, settings, briefing) {
                Some(Row::Start) => return Some(Exit::StartRace),
                Some(Row::SecondPlayer) => {
                    self.is_naming = true;
                    Garage::of_mut(settings).second_player = None;
                    ui.request_repaint();
                }
                Some(row) => {
                    row.adjust(settings, briefing, 1);
                    ui.request_repaint();
                }
                None => {}
            }
            (retro::take_presses(ui, Key::Escape) > 0).then_some(Exit::Cancel)
        })
    }

    /// Shows the rows under the selected one's advice, and lets the left and right keys adjust it.
    /// Returns the row that was chosen, if any.
    fn show_rows(
        &mut self,
        ui: &mut Ui,
        settings: &mut Settings,
        briefing: &Briefing<'_>,
    ) -> Option<Row> {
        let selected = Row::all(Garage::of(settings), briefing).get(self.menu.selected).copied();
        let selected = selected.unwrap_or(Row::Start);
        for (key, by) in [(Key::ArrowRight, 1), (Key::ArrowLeft, -1)] {
            for _ in 0..retro::take_presses(ui, key) {
                selected.adjust(settings, briefing, by);
            }
        }
        let garage = Garage::of(settings);
        retro::text(ui, selected.advice(garage, briefing), retro::DIM);
        let item = |row: Row| {
            let value = row.value(settings, briefing).map(|value| format!("← {value} →"));
            Item::new(row.label(), row).aside(value.unwrap_or_default())
        };
        self.menu.show(ui, ACCENT, Row::all(garage, briefing).into_iter().map(item).collect())
    }
}

/// Shows the field for the second player's name, and returns whether it has been left.
fn ask_for_name(ui: &mut Ui, settings: &mut Settings) -> bool {
    retro::text(ui, tr!("grand-prix-garage-ask-name"), retro::DIM);
    let name = &mut settings.game_mut::<GrandPrixSettings>().second_driver_name;
    let field = TextEdit::singleline(name)
        .id_salt("second driver")
        .font(FontId::monospace(24.0))
        .char_limit(LONGEST_NAME)
        // Enter is left for the menu.
        .return_key(None)
        .desired_width(f32::INFINITY)
        .margin(10);
    let response = ui.add(field).accessible_name(tr!("grand-prix-garage-name-field"));
    if !response.has_focus() {
        widgets::focus_with_all_selected(&response, name);
    }
    let is_done = Menu::default()
        .show(ui, ACCENT, vec![Item::new(tr!("grand-prix-garage-done"), ())])
        .is_some()
        || retro::take_presses(ui, Key::Escape) > 0;
    if is_done {
        widgets::release_focus(ui);
        ui.request_repaint();
    }
    is_done
}
