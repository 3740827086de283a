//! Who sits in each seat, with which colour and shape.
//!
//! An *occupant* is whoever plays a seat: a guest, a bot or a registered player. The *table* is the
//! settings of the board's look and of each seat's occupant, colour and shape.

use egui::{ComboBox, Painter, Pos2, Sense, StrokeKind, Ui, Vec2};
use strum::VariantArray;

use super::lineup::{Lineup, named_seat};
use crate::{
    games::four::{
        analysis::Strength,
        ui::{
            rack::choose_look,
            settings::{Hue, Occupant, Table, Token},
            tokens::{paint_disc, paint_token},
        },
    },
    language::Phrase,
    profile::records::{Player, PlayerId},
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

/// Where one player is.
#[derive(Clone, Copy)]
struct Position {
    /// Their index in the table's lists.
    place: usize,
    /// Their number in the game on show, from 0.
    seat: usize,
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

    /// Returns the registered players.
    pub fn registered(&self) -> &[Player] {
        self.players.value()
    }

    /// Shows each player's occupant, colour and shape, and then the looks. The lists of `table` are
    /// in the order of the settings, so that a player's controls stay put in a rematch.
    pub fn show(&self, ui: &mut Ui, lineup: &Lineup, table: &mut Table, current: Option<PlayerId>) {
        let form = FormFactor::of(ui);
        form.size_controls(ui);
        let positions =
            (0..lineup.players()).map(|place| Position { place, seat: lineup.seat_of(place) });
        // Where little is in view, the occupants come first, since they matter most.
        if form.is_handheld() {
            for position in positions.clone() {
                self.choose_occupant(ui, position, table, current);
            }
        }
        for position in positions {
            if form.is_handheld() {
                ui.weak(tr!("four-seat-discs", player = position.seat + 1));
            } else {
                self.choose_occupant(ui, position, table, current);
            }
            let own_hue = table.hues[position.place];
            let own_token = table.tokens[position.place];
            choose_unique(ui, position, &mut table.hues, Hue::name, |painter, hue, centre| {
                paint_token(painter, own_token, hue, centre, SWATCH_RADIUS);
            });
            choose_unique(
                ui,
                position,
                &mut table.tokens,
                Token::name,
                |painter, token, centre| {
                    paint_token(painter, token, own_hue, centre, SWATCH_RADIUS);
                },
            );
            ui.separator();
        }
        choose_look(ui, &mut table.look);
    }

    /// Shows a player's disc, beside a menu of those who could sit there.
    fn choose_occupant(
        &self,
        ui: &mut Ui,
        Position { place, seat }: Position,
        table: &mut Table,
        current_player: Option<PlayerId>,
    ) {
        let name = |occupant| {
            named_seat(occupant, self.players.value(), current_player).shown_name().text()
        };
        ui.horizontal(|ui| {
            let (_, emblem) = ui.allocate_space(Vec2::splat(SWATCH_SIZE));
            paint_disc(ui.painter(), table, place, emblem.center(), 30.0);
            let chosen = &mut table.occupants[place];
            let menu = ComboBox::from_id_salt(("occupant", place))
                .width(ui.available_width())
                .height(320.0)
                .truncate()
                .selected_text(name(*chosen));
            let shown = menu.show_ui(ui, |ui| {
                FormFactor::of(ui).size_controls(ui);
                for occupant in self.candidates(place, current_player) {
                    ui.selectable_value(chosen, occupant, name(occupant));
                }
            });
            shown.response.accessible_name(tr!("four-seat", number = seat + 1));
        });
    }

    /// Returns those who could have a place: a guest, the bots, and the registered players.
    ///
    /// In the first place, the console's player is offered as [`Occupant::CurrentPlayer`], so the
    /// place changes hands when another player is chosen on the console.
    fn candidates(&self, place: usize, current_player: Option<PlayerId>) -> Vec<Occupant> {
        let person = |id: Option<PlayerId>| {
            if place == 0 && id == current_player {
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

/// Shows a row of buttons that choose one player's entry in `held`, which has one for each place.
/// Choosing another player's entry swaps the two. `paint` draws a choice at its button's centre.
fn choose_unique<T: Copy + PartialEq + VariantArray>(
    ui: &mut Ui,
    Position { place, seat }: Position,
    held: &mut [T],
    name_of: fn(T) -> Phrase,
    paint: impl Fn(&Painter, T, Pos2),
) {
    let form = FormFactor::of(ui);
    let size = Vec2::splat(form.control_height(SWATCH_SIZE));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        let is_indented = ui.available_width() > WIDTH_FOR_INDENT && !form.is_handheld();
        ui.add_space(if is_indented { SWATCH_INDENT } else { 0.0 });
        for &choice in T::VARIANTS {
            let is_held = held[place] == choice;
            let name = tr!("four-seat-choice", choice = name_of(choice), player = seat + 1);
            let (rect, response) = ui.allocate_exact_size(size, Sense::click());
            widgets::decorate_button(ui, &response, &name, Some(is_held), theme::RADIUS);
            if is_held {
                let ring = (1.5, colours(ui).accent_line);
                ui.painter().rect_stroke(rect, theme::RADIUS, ring, StrokeKind::Inside);
            }
            paint(ui.painter(), choice, rect.center());
            if response.on_hover_text(name).clicked() {
                match held.iter().position(|&other| other == choice) {
                    Some(owner) => held.swap(place, owner),
                    None => held[place] = choice,
                }
            }
        }
    });
}
