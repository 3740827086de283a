//! What stops the game: choosing the squad, the story, the notebook, and the janitor between floors.

use egui::{Key, ScrollArea, Ui, vec2};

use super::{
    QuarantineUi,
    settings::{Mission, Progress, QuarantineSettings},
};
use crate::{
    engine::{
        Vector, vector,
        wording::{counted, excerpt, grouped},
    },
    games::quarantine::{
        art,
        rules::{Character, Role, State, Thing},
    },
    grid::{Cell, Room},
    picture::people,
    profile::Settings,
    ui::{
        arcade::story,
        cartridge::{Dial, cycle, dial_menu},
        context::{CommandSender, Request},
        document::GameUi,
        retro::{self, BRIGHT, DIM, Item, Menu},
        shapes,
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Card {
    Squad,
    /// Each has the line that it has got to.
    Briefing(usize),
    Debriefing(usize),
    Notebook,
}

static DIALS: [Dial; 2] = [
    Dial {
        name: "Player 1",
        value: |settings| settings.game::<QuarantineSettings>().mission.first.name().into(),
        turn: |settings, by| {
            let Mission { first, second, .. } =
                &mut settings.game_mut::<QuarantineSettings>().mission;
            cycle(
                first,
                &Character::ALL
                    .into_iter()
                    .filter(|&badge| Some(badge) != *second)
                    .collect::<Vec<_>>(),
                by,
            );
        },
    },
    Dial {
        name: "Player 2",
        value: |settings| {
            settings
                .game::<QuarantineSettings>()
                .mission
                .second
                .map_or("nobody", Character::name)
                .into()
        },
        turn: |settings, by| {
            let Mission { first, second, .. } =
                &mut settings.game_mut::<QuarantineSettings>().mission;
            cycle(
                second,
                &[None]
                    .into_iter()
                    .chain(Character::ALL.into_iter().filter(|badge| badge != first).map(Some))
                    .collect::<Vec<_>>(),
                by,
            );
        },
    },
];

pub(super) fn notebook(state: &State, earlier: &Progress) -> Vec<String> {
    earlier
        .notebook
        .iter()
        .cloned()
        .chain(state.clues().map(|(role, clue)| format!("{}: {clue}", role.name())))
        .collect()
}

pub(super) fn victory(state: &State, earlier: &Progress) -> &'static str {
    if state.level.next.is_empty() && !earlier.floor.is_empty() {
        "Mission complete"
    } else {
        "Floor cleared"
    }
}

fn squad(ui: &mut Ui, menu: &mut Menu, earlier: &Progress, settings: &mut Settings) -> bool {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), 146.0));
    for (badge, column) in Character::ALL.into_iter().zip([0.125, 0.375, 0.625, 0.875]) {
        let (at, mission) =
            (row.lerp_inside(vec2(column, 0.37)), &settings.game::<QuarantineSettings>().mission);
        let is_chosen = mission.first == badge || mission.second == Some(badge);
        ui.painter().rect_filled(
            egui::Rect::from_center_size(
                at + vec2(0.0, 18.0),
                vec2(row.width() / 4.0 - 6.0, 142.0),
            ),
            6,
            if is_chosen { DIM.gamma_multiply(0.45) } else { retro::PLATE },
        );
        shapes::paint(
            ui.painter(),
            &people::officer(badge as usize, Vector::ZERO, 1.0, vector(0.9, 0.4), 0.0, None),
            at,
            62.0,
        );
        ui.painter().text(
            at + vec2(0.0, 34.0),
            egui::Align2::CENTER_TOP,
            format!(
                "{}\n{}\nhit {}, reach {}",
                badge.name(),
                badge.gun().name,
                badge.gun().damage,
                badge.gun().reach
            ),
            egui::FontId::monospace(12.0),
            BRIGHT,
        );
    }
    if !earlier.floor.is_empty() {
        retro::text(
            ui,
            format!(
                "So far: {} points, {} and {} spare rounds.",
                grouped(earlier.score as usize),
                counted(earlier.notebook.len(), "clue"),
                earlier.spare_rounds
            ),
            DIM,
        );
    }
    dial_menu(
        ui,
        menu,
        QuarantineUi::CARTRIDGE.colour,
        settings,
        vec![Item::new("Go in", ())],
        &[&DIALS[0], &DIALS[1]],
    )
    .is_some()
}

fn janitor(ui: &mut Ui, text: &str) {
    story::speech(ui, &art::draw_thing(&Thing::Exit, Cell::default(), &Room::default()), 1.0, text);
}

impl Card {
    /// Gives the card to show from now on.
    pub fn show(
        self,
        ui: &Ui,
        menu: &mut Menu,
        state: &State,
        earlier: &Progress,
        commands: &mut CommandSender,
        settings: &mut Settings,
    ) -> Option<Self> {
        let (level, colour) = (&state.level, QuarantineUi::CARTRIDGE.colour);
        let title = match self {
            Self::Squad => "Your squad",
            Self::Briefing(_) => "The janitor",
            Self::Debriefing(_) => victory(state, earlier),
            Self::Notebook => "Notebook",
        };
        retro::popup(ui, title, 580.0, colour, |ui| {
            let mut goes_on = |ui: &mut Ui, label: &str| {
                menu.show(ui, colour, vec![Item::new(label, ())]).is_some()
            };
            let briefing =
                |line: usize| story::card(&level.briefing, line).map(|_| Self::Briefing(line));
            let next = match self {
                Self::Squad => squad(ui, menu, earlier, settings).then(|| briefing(0)),
                Self::Briefing(line) => {
                    janitor(ui, story::card(&level.briefing, line).unwrap_or_default());
                    goes_on(ui, "Go on").then(|| briefing(line + 1))
                }
                Self::Debriefing(line) if let Some(text) = story::card(&level.debriefing, line) => {
                    janitor(ui, text);
                    goes_on(ui, "Go on").then_some(Some(Self::Debriefing(line + 1)))
                }
                Self::Debriefing(_) => {
                    let (count, total) = (
                        state.rescued.len(),
                        grouped(earlier.score.saturating_add(state.score) as usize),
                    );
                    let led = match &state.rescued[..] {
                        [only] if only.role == Role::Dog => "his dog".into(),
                        _ => counted(count, "survivor"),
                    };
                    let rounds = if level.next.is_empty() {
                        String::new()
                    } else {
                        format!(" He brings {} rounds for each of you.", State::JANITORS_ROUNDS)
                    };
                    janitor(
                        ui,
                        &format!(
                            "The janitor leads {led} out: a bonus of {} points, which makes {total} in all.{rounds}",
                            grouped(count * State::BONUS_PER_SURVIVOR as usize)
                        ),
                    );
                    let onward = (!level.next.is_empty())
                        .then(|| Item::new(format!("On to {}", excerpt(&level.next, 40)), true));
                    menu.show(
                        ui,
                        colour,
                        onward.into_iter().chain([Item::new("See the scores", false)]).collect(),
                    )
                    .map(|goes_on| {
                        if goes_on {
                            commands.request(Request::PlayNextLevel(level.next.to_string()));
                        }
                        None
                    })
                }
                Self::Notebook => {
                    let clues = notebook(state, earlier);
                    if clues.is_empty() {
                        retro::text(
                            ui,
                            "Nothing yet. Everyone whom you rescue has something to tell.",
                            DIM,
                        );
                    }
                    ScrollArea::vertical()
                        .max_height(ui.ctx().content_rect().height() - 220.0)
                        .stick_to_bottom(true)
                        .show(ui, |ui| {
                            clues
                                .iter()
                                .for_each(|clue| retro::text(ui, excerpt(clue, 400), BRIGHT))
                        });
                    (goes_on(ui, "Close") || retro::pressed(ui, Key::C) > 0).then_some(None)
                }
            };
            next.unwrap_or(
                (self == Self::Squad || retro::pressed(ui, Key::Escape) == 0).then_some(self),
            )
        })
    }
}
