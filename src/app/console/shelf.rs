//! The first screen: a row of cartridges, and what can be done with the one in the slot.

use std::cell::OnceCell;

use egui::{Color32, CornerRadius, Id, Key, Rect, Role, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use super::{
    Screen, Step,
    levels::{Levels, Purpose},
    lobby,
    players::Register,
    records::RecordsPage,
};
use crate::{
    app::{
        catalogue::{self, Listing},
        library,
    },
    profile::Settings,
    ui::{
        cartridge::Contest,
        context::AppContext,
        retro::{self, Item, Menu},
        shapes::Thumbnail,
    },
};

const SHELL: Color32 = Color32::from_rgb(0x8E, 0x8C, 0x9C);
const GROOVE: Color32 = Color32::from_rgb(0x66, 0x64, 0x75);
/// The room that the tagline and the menu take.
const BELOW: f32 = 222.0;

#[derive(Clone, Copy)]
enum Action {
    Play,
    Edit,
    Records,
    Statistics,
    Players,
    Leave,
}

pub(super) struct Shelf {
    slot: usize,
    labels: Vec<OnceCell<Thumbnail>>,
    menu: Menu,
}

impl Shelf {
    pub fn at(game: &str) -> Self {
        let slot = catalogue::listings()
            .iter()
            .position(|listing| listing.cartridge.id == game)
            .unwrap_or(0);
        Self {
            slot,
            labels: catalogue::listings().iter().map(|_| OnceCell::new()).collect(),
            menu: Menu::default(),
        }
    }

    fn cartridges(&mut self, ui: &mut Ui, settings: &Settings) {
        let count = catalogue::listings().len();
        self.slot = (self.slot
            + retro::pressed(ui, Key::ArrowRight)
            + retro::pressed(ui, Key::ArrowLeft) * (count - 1))
            % count;
        let (_, row) = ui.allocate_space(vec2(
            ui.available_width(),
            (ui.available_height() - BELOW).clamp(90.0, 380.0),
        ));
        let seconds = if settings.reduced_motion { 0.0 } else { 0.16 };
        let slot = ui.animate_value_with_time(
            Id::unique("cartridge in the slot"),
            self.slot as f32,
            seconds,
        );
        let full = vec2(0.86, 1.0) * (row.height() - 28.0);
        let pitch = full.x * 0.98;
        // The row stands still if all of it fits, and otherwise follows the slot.
        let reach = ((row.width() - full.x) / pitch / 2.0).min((count - 1) as f32 / 2.0);
        let middle = slot.clamp(reach, (count - 1) as f32 - reach);
        for (index, listing) in catalogue::listings().iter().enumerate() {
            let nearness = (1.0 - (index as f32 - slot).abs()).max(0.0);
            let centre = row.center() + vec2((index as f32 - middle) * pitch, -8.0);
            let rect = Rect::from_center_size(centre, full * (0.76 + 0.24 * nearness));
            // The pips show that the row goes on past the screen.
            let pip =
                row.center_bottom() + vec2((index as f32 - (count - 1) as f32 / 2.0) * 18.0, -4.0);
            ui.painter().circle_filled(
                pip,
                2.5 + 2.0 * nearness,
                retro::DIM.lerp_to_gamma(listing.cartridge.colour, nearness),
            );
            if !ui.is_rect_visible(rect) {
                continue;
            }
            let response = ui.interact(rect, ui.make_persistent_id(index), Sense::CLICK);
            response.widget_info(|| {
                WidgetInfo::selected(
                    Role::Button,
                    true,
                    index == self.slot,
                    listing.cartridge.title,
                )
            });
            let label = self.labels[index].get_or_init(|| label(ui, listing));
            paint_cartridge(
                ui,
                rect,
                listing,
                label,
                if response.hovered() { nearness.max(0.6) } else { nearness },
            );
            if response.clicked() {
                self.slot = index;
                ui.request_repaint();
            }
        }
    }
}

fn label(ui: &Ui, listing: &Listing) -> Thumbnail {
    let level = listing.levels().find_map(|(source, text)| {
        library::open_text(text)
            .ok()
            .filter(|_| library::describe(&source).0 == listing.cartridge.cover)
    });
    level.unwrap_or_else(listing.blank).preview(ui).0
}

fn paint_cartridge(ui: &Ui, rect: Rect, listing: &Listing, picture: &Thumbnail, light: f32) {
    let (painter, game, unit) = (ui.painter(), listing.cartridge, rect.width() / 100.0);
    let at = |left: f32, top: f32, right: f32, bottom: f32| {
        Rect::from_min_max(rect.min + vec2(left, top) * unit, rect.min + vec2(right, bottom) * unit)
    };
    let corners = CornerRadius { nw: 10, ne: 10, sw: 3, se: 3 };
    painter.rect_filled(at(12.0, 106.0, 88.0, 116.0), 2, GROOVE);
    for pin in 0..14u8 {
        let left = 15.0 + 5.15 * f32::from(pin);
        painter.rect_filled(
            at(left, 110.0, left + 3.0, 116.0),
            0,
            Color32::from_rgb(0xD9, 0xB2, 0x4C),
        );
    }
    painter.rect_filled(at(0.0, 0.0, 100.0, 108.0), corners, SHELL);
    for top in [3.5, 7.0] {
        painter.rect_filled(at(10.0, top, 90.0, top + 1.4), 1, GROOVE);
    }
    painter.rect_filled(at(7.0, 12.0, 93.0, 102.0), 5, game.colour);
    painter.rect_filled(at(10.0, 28.0, 90.0, 99.0), 3, retro::GLASS);
    picture(painter, at(13.0, 31.0, 87.0, 96.0));
    // A long title goes on two lines.
    let lines = game
        .title
        .split_once(' ')
        .filter(|_| game.title.len() > 13)
        .map_or(vec![game.title], |(first, second)| vec![first, second]);
    for (line, nth) in lines.iter().zip(0u8..) {
        let height = 15.0 / lines.len() as f32;
        let top = 12.5 + height * f32::from(nth);
        let (band, width) = (at(10.0, top, 90.0, top + height), retro::lettering_width(line));
        let pixel =
            (band.width() / width).min(band.height() / if lines.len() > 1 { 8.0 } else { 9.5 });
        let pixel = if pixel < 2.0 { pixel } else { pixel.floor() };
        retro::lettering(
            painter,
            band.center() - vec2(width, 7.0) * pixel / 2.0,
            line,
            pixel,
            retro::GLASS,
        );
    }
    let shade = retro::GLASS.gamma_multiply(0.55 * (1.0 - light));
    painter.rect_filled(at(0.0, 0.0, 100.0, 108.0), corners, shade);
    painter.rect_filled(at(12.0, 108.0, 88.0, 116.0), 0, shade);
}

impl Screen for Shelf {
    fn banner(&self) -> (String, Color32) {
        let game = catalogue::listings()[self.slot].cartridge;
        (game.title.into(), game.colour)
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step> {
        let before = self.slot;
        self.cartridges(ui, &app.settings);
        if self.slot != before {
            ui.request_repaint();
        }
        let listing = &catalogue::listings()[self.slot];
        let game = listing.cartridge;
        ui.vertical_centered(|ui| retro::text(ui, game.tagline, retro::DIM));
        ui.add_space(4.0);
        let rest = ui.available_rect_before_wrap();
        let ui = &mut ui.new_child(
            UiBuilder::new()
                .max_rect(rest.shrink2(vec2((rest.width() - 300.0).max(0.0) / 2.0, 0.0))),
        );
        let mut items = vec![
            Item::new("Play", Action::Play),
            Item::new("Edit", Action::Edit),
            Item::new("Records", Action::Records),
            Item::new("Players", Action::Players),
            Item::new("Leave the console", Action::Leave),
        ];
        items.splice(3..3, game.statistics.map(|_| Item::new("Statistics", Action::Statistics)));
        Some(match self.menu.show(ui, game.colour, items)? {
            Action::Play if let Contest::Matches(sides) = game.contest => {
                Step::open(lobby::sign_in(listing, sides))
            }
            Action::Play => Step::open(Levels::new(listing, Purpose::Play)),
            Action::Edit => Step::open(Levels::new(listing, Purpose::Edit)),
            Action::Records => Step::open(RecordsPage::new(game, None)),
            Action::Statistics => Step::open(super::statistics::Statistics::new(game, None)),
            Action::Players => Step::open(Register::default()),
            Action::Leave => Step::Back,
        })
    }
}
