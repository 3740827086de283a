//! Who sits in each seat, with which colour and shape.
//!
//! An *occupant* is whoever plays a seat: a guest, a bot or a registered player. The *table* is the
//! settings of the board's look and of each seat's occupant, colour and shape.

use std::fmt::Display;

use egui::{ComboBox, Painter, Pos2, Sense, StrokeKind, Ui, Vec2};
use strum::VariantArray;

use crate::{
    games::four::{
        analysis::Strength,
        ui::{
            rack::choose_look,
            settings::{Occupant, Table},
            tokens::{paint_disc, paint_token},
        },
    },
    profile::{
        Settings,
        records::{Player, PlayerId, Seat},
    },
    ui::{
        form_factor::FormFactor,
        records::{Fetched, RecordsQueue},
        style::theme::{self, colours},
        widgets,
    },
};

/// The side of the button that chooses a colour or a shape, in points.
const SWATCH_SIZE: f32 = 28.0;
/// The radius of the token on that button, in points.
const SWATCH_RADIUS: f32 = 10.0;
/// The indent that puts those buttons under the occupant's name, in points.
const SWATCH_INDENT: f32 = 36.0;
/// The width of panel above which there is room for that indent, in points.
const WIDTH_FOR_INDENT: f32 = 220.0;

/// Returns the seat under which an occupant's game is stored.
pub(in crate::games::four::ui) fn seat_to_store(
    occupant: Occupant,
    current_player: Option<PlayerId>,
) -> Seat {
    match occupant {
        Occupant::Bot(strength) => Seat::unregistered(&format!("{} bot", strength.name())),
        Occupant::CurrentPlayer => Seat::chosen(current_player),
        Occupant::Guest => Seat::guest(),
        Occupant::Player(id) => Seat::chosen(Some(id)),
    }
}

/// Returns an occupant's seat with their name. A person who is not among `players` is a guest.
fn seat_of(occupant: Occupant, players: &[Player], current_player: Option<PlayerId>) -> Seat {
    let seat = seat_to_store(occupant, current_player);
    if seat.player.is_some() { Seat::among(players, seat.player) } else { seat }
}

/// The controls of the seats, with the registered players whom they offer.
#[derive(Default)]
pub(super) struct Seats {
    players: Fetched<Vec<Player>>,
    /// The number of egui's pass in which the game was last shown.
    last_pass: Option<u64>,
}

impl Seats {
    /// Reads the players again if the game has been off the screen, since the console may have
    /// changed them. It must be called in every pass.
    pub fn refresh(&mut self, ui: &Ui, records: &RecordsQueue) {
        let pass = ui.cumulative_pass_nr();
        if self.last_pass.is_none_or(|last| pass > last + 1) {
            self.players.refresh(records.read(|records, _| records.players()));
        }
        // Everyone is shown as a guest if the players cannot be read.
        self.players.poll();
        self.last_pass = Some(pass);
    }

    /// Returns the name of a seat's occupant. A guest goes by their colour.
    pub fn name(&self, seat: usize, settings: &Settings) -> String {
        let table = Table::of(settings);
        let recorded = seat_of(table.occupants[seat], self.players.value(), settings.player);
        if recorded == Seat::guest() { table.hues[seat].to_string() } else { recorded.name }
    }

    /// Shows the occupant, colour and shape of each of the first `count` seats, and then the looks.
    pub fn show(&self, ui: &mut Ui, count: usize, settings: &mut Settings) {
        let current_player = settings.player;
        let table = Table::of_mut(settings);
        let form = FormFactor::of(ui);
        form.size_controls(ui);
        // Where little is in view, the occupants come first, since they matter most.
        if form.is_handheld() {
            for seat in 0..count {
                self.choose_occupant(ui, seat, table, current_player);
            }
        }
        for seat in 0..count {
            if form.is_handheld() {
                ui.weak(format!("Discs of player {}", seat + 1));
            } else {
                self.choose_occupant(ui, seat, table, current_player);
            }
            let own_hue = table.hues[seat];
            let own_token = table.tokens[seat];
            choose_unique(ui, seat, &mut table.hues, |painter, hue, centre| {
                paint_token(painter, own_token, hue, centre, SWATCH_RADIUS);
            });
            choose_unique(ui, seat, &mut table.tokens, |painter, token, centre| {
                paint_token(painter, token, own_hue, centre, SWATCH_RADIUS);
            });
            ui.separator();
        }
        choose_look(ui, &mut table.look);
    }

    /// Shows a seat's disc, beside a menu of those who could sit there.
    fn choose_occupant(
        &self,
        ui: &mut Ui,
        seat: usize,
        table: &mut Table,
        current_player: Option<PlayerId>,
    ) {
        let name = |occupant| seat_of(occupant, self.players.value(), current_player).name;
        ui.horizontal(|ui| {
            let (_, emblem) = ui.allocate_space(Vec2::splat(SWATCH_SIZE));
            paint_disc(ui.painter(), table, seat, emblem.center(), 30.0);
            let chosen = &mut table.occupants[seat];
            let menu = ComboBox::from_id_salt(("occupant", seat))
                .width(ui.available_width())
                .height(320.0)
                .truncate()
                .selected_text(name(*chosen));
            let shown = menu.show_ui(ui, |ui| {
                FormFactor::of(ui).size_controls(ui);
                for occupant in self.candidates(seat, current_player) {
                    ui.selectable_value(chosen, occupant, name(occupant));
                }
            });
            shown.response.accessible_name(format!("Seat {}", seat + 1));
        });
    }

    /// Returns those who could sit in a seat: a guest, the bots, and the registered players.
    ///
    /// In the first seat, the console's player is offered as [`Occupant::CurrentPlayer`], so the
    /// seat changes hands when another player is chosen on the console.
    fn candidates(&self, seat: usize, current_player: Option<PlayerId>) -> Vec<Occupant> {
        let person = |id: Option<PlayerId>| {
            if seat == 0 && id == current_player {
                Occupant::CurrentPlayer
            } else {
                id.map_or(Occupant::Guest, Occupant::Player)
            }
        };
        let mut candidates = vec![person(None)];
        candidates.extend(Strength::VARIANTS.iter().copied().map(Occupant::Bot));
        candidates.extend(self.players.value().iter().map(|player| person(Some(player.id))));
        candidates
    }
}

/// Shows a row of buttons that choose one seat's entry in `held`, which has an entry for each seat.
/// Choosing another seat's entry swaps the two. `paint` draws a choice at its button's centre.
fn choose_unique<T: Copy + PartialEq + Display + VariantArray>(
    ui: &mut Ui,
    seat: usize,
    held: &mut [T],
    paint: impl Fn(&Painter, T, Pos2),
) {
    let form = FormFactor::of(ui);
    let size = Vec2::splat(form.control_height(SWATCH_SIZE));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        let is_indented = ui.available_width() > WIDTH_FOR_INDENT && !form.is_handheld();
        ui.add_space(if is_indented { SWATCH_INDENT } else { 0.0 });
        for &choice in T::VARIANTS {
            let is_held = held[seat] == choice;
            let name = format!("{choice} for player {}", seat + 1);
            let (rect, response) = ui.allocate_exact_size(size, Sense::click());
            widgets::decorate_button(ui, &response, &name, Some(is_held), theme::RADIUS);
            if is_held {
                let ring = (1.5, colours(ui).accent_line);
                ui.painter().rect_stroke(rect, theme::RADIUS, ring, StrokeKind::Inside);
            }
            paint(ui.painter(), choice, rect.center());
            if response.on_hover_text(name).clicked() {
                match held.iter().position(|&other| other == choice) {
                    Some(owner) => held.swap(seat, owner),
                    None => held[seat] = choice,
                }
            }
        }
    });
}
