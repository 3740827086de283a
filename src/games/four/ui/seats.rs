//! Who sits in each seat, with which colour and shape, and how the rack looks.

use egui::{ComboBox, Painter, Pos2, Sense, Ui, Vec2};

use super::{
    art::{self, paint_disc, paint_token},
    settings::{FourSettings, Hue, Look, Sitter, Token},
};
use crate::{
    games::four::analysis::Strength,
    profile::{
        Settings,
        records::{Player, Records, Seat},
    },
    ui::{
        style::theme::{self, colours},
        widgets,
    },
};

fn seat_among(sitter: Sitter, players: &[Player], settings: &Settings) -> Seat {
    let id = match sitter {
        Sitter::Bot(strength) => return Seat::unregistered(&format!("{} bot", strength.name())),
        Sitter::Own => settings.player,
        Sitter::Guest => None,
        Sitter::Player(id) => Some(id),
    };
    players.iter().find(|player| Some(player.id) == id).map_or_else(Seat::guest, Seat::from)
}

pub(super) fn seat_of(sitter: Sitter, records: &mut dyn Records, settings: &Settings) -> Seat {
    seat_among(sitter, &records.players().unwrap_or_default(), settings)
}

#[derive(Default)]
pub(super) struct Seats {
    /// As of a pass, and read again after a gap, in which the console may have changed them.
    players: Option<(u64, Vec<Player>)>,
}

impl Seats {
    pub fn refresh(&mut self, ui: &Ui, records: &mut dyn Records) {
        let pass = ui.cumulative_pass_nr();
        let known =
            self.players.take().filter(|&(last, _)| pass <= last + 1).map(|(_, players)| players);
        self.players = Some((pass, known.unwrap_or_else(|| records.players().unwrap_or_default())));
    }

    fn players(&self) -> &[Player] {
        self.players.as_ref().map_or(&[], |(_, players)| players)
    }

    /// A guest goes by their colour.
    pub fn name(&self, seat: usize, settings: &Settings) -> String {
        let (table, guest) = (&settings.game::<FourSettings>().four, Seat::guest());
        let sitter = seat_among(table.sitters[seat], self.players(), settings);
        if sitter == guest { format!("{:?}", table.hues[seat]) } else { sitter.name }
    }

    pub fn show(&self, ui: &mut Ui, count: usize, settings: &mut Settings) {
        for seat in 0..count {
            self.sitter(ui, seat, settings);
            let table = &mut settings.game_mut::<FourSettings>().four;
            let (colour, token) = (art::colour(table.hues[seat]), table.tokens[seat]);
            pick(ui, seat, &mut table.hues, Hue::ALL, |painter, hue, at| {
                paint_token(painter, token, art::colour(hue), at, 10.0)
            });
            pick(ui, seat, &mut table.tokens, Token::ALL, |painter, token, at| {
                paint_token(painter, token, colour, at, 10.0)
            });
            ui.separator();
        }
        looks(ui, settings);
    }

    fn sitter(&self, ui: &mut Ui, seat: usize, settings: &mut Settings) {
        let name = |sitter| seat_among(sitter, self.players(), settings).name;
        let people = self.players().iter().map(|player| {
            if seat == 0 && settings.player == Some(player.id) {
                Sitter::Own
            } else {
                Sitter::Player(player.id)
            }
        });
        let guest =
            if seat == 0 && settings.player.is_none() { Sitter::Own } else { Sitter::Guest };
        let choices = [guest].into_iter().chain(Strength::ALL.map(Sitter::Bot)).chain(people);
        let mut chosen = settings.game::<FourSettings>().four.sitters[seat];
        ui.horizontal(|ui| {
            let (_, rect) = ui.allocate_space(Vec2::splat(28.0));
            paint_disc(
                ui.painter(),
                &settings.game::<FourSettings>().four,
                seat,
                rect.center(),
                30.0,
            );
            let menu = ComboBox::from_id_salt(("sitter", seat))
                .width(ui.available_width())
                .height(320.0)
                .truncate();
            let menu = menu.selected_text(name(chosen)).show_ui(ui, |ui| {
                choices
                    .for_each(|sitter| _ = ui.selectable_value(&mut chosen, sitter, name(sitter)));
            });
            menu.response.accessible_name(format!("Seat {}", seat + 1));
        });
        settings.game_mut::<FourSettings>().four.sitters[seat] = chosen;
    }
}

/// No two seats have the same, so taking another's swaps with them.
fn pick<T: Copy + PartialEq + std::fmt::Debug>(
    ui: &mut Ui,
    seat: usize,
    held: &mut [T; 3],
    choices: [T; 6],
    paint: impl Fn(&Painter, T, Pos2),
) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        ui.add_space(if ui.available_width() > 220.0 { 36.0 } else { 0.0 });
        for choice in choices {
            let ((rect, response), is_held) =
                (ui.allocate_exact_size(Vec2::splat(28.0), Sense::click()), held[seat] == choice);
            let name = format!("{choice:?} for player {}", seat + 1);
            widgets::dress(ui, &response, &name, Some(is_held), theme::RADIUS);
            if is_held {
                ui.painter().rect_stroke(
                    rect,
                    theme::RADIUS,
                    (1.5, colours(ui).accent_line),
                    egui::StrokeKind::Inside,
                );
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

pub(super) fn looks(ui: &mut Ui, settings: &mut Settings) {
    widgets::section(ui, "Look", |_| {});
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        Look::ALL.into_iter().for_each(|look| {
            _ = ui.selectable_value(
                &mut settings.game_mut::<FourSettings>().four.look,
                look,
                format!("{look:?}"),
            )
        });
    });
}
