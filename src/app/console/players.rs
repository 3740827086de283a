//! The register of players: choosing, adding, renaming and removing them.

use egui::{Color32, Ui};

use super::{Screen, Step, prompt::Prompt};
use crate::{
    profile::records::{DocumentNumber, Player, RecordsError},
    ui::{
        context::AppContext,
        document::Tab,
        retro::{self, Item, Menu},
    },
};

const COLOUR: Color32 = Color32::from_rgb(0x4F, 0xD1, 0xE8);
pub(super) const DOCUMENT_NOTE: &str = "Dots, spaces and dashes make no difference. It is not a password, and it never leaves this machine.";

/// Asks for the name that goes with a new number, and registers the player.
pub(super) fn ask_name(
    document: DocumentNumber,
    colour: Color32,
    then: impl Fn(Player, &mut AppContext) -> Step + 'static,
) -> Step {
    let note = format!("Nobody has the number {document} yet. Give a name to register it.");
    let register = move |name: &str, app: &mut AppContext| {
        Ok(then(app.records.add_player(name, &document)?, app))
    };
    Step::Replace(Box::new(Prompt::new(("New player", colour), "Name", note, register)))
}

pub(super) fn add_player(colour: Color32) -> Step {
    Step::open(Prompt::new(
        ("New player", colour),
        "Document number",
        DOCUMENT_NOTE,
        move |text, app| {
            let document = text.parse()?;
            match app.records.player_with(&document)? {
                Some(player) => {
                    Err(RecordsError::Refused(format!("that is the number of {}", player.name)))
                }
                None => Ok(ask_name(document, colour, |_, _| Step::Back)),
            }
        },
    ))
}

enum Choice<'a> {
    Add,
    Guest,
    Player(&'a Player),
}

#[derive(Default)]
pub(super) struct Register {
    players: Vec<Player>,
    menu: Menu,
}

impl Screen for Register {
    fn banner(&self) -> (String, Color32) {
        ("Players".into(), COLOUR)
    }

    fn load(&mut self, app: &mut AppContext, _: &[Box<dyn Tab>]) -> Result<(), String> {
        self.players = app.records.players().map_err(|error| error.to_string())?;
        Ok(())
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step> {
        ui.set_max_width(ui.available_width().min(720.0));
        retro::text(ui, "Finished games go into the records of whoever is playing.", retro::DIM);
        let mut items = vec![
            Item::new("Add a player…", Choice::Add),
            Item::new("Play as a guest", Choice::Guest),
        ];
        items.extend(self.players.iter().map(|player| {
            let mark = if app.settings.player == Some(player.id) { "playing · " } else { "" };
            Item::new(&player.name, Choice::Player(player))
                .aside(format!("{mark}{}", player.document))
        }));
        Some(match self.menu.show(ui, COLOUR, items)? {
            Choice::Add => add_player(COLOUR),
            Choice::Guest => {
                app.settings.player = None;
                Step::Reload
            }
            Choice::Player(player) => Step::open(Card {
                player: player.clone(),
                is_removing: false,
                menu: Menu::default(),
            }),
        })
    }
}

enum Action {
    Play,
    Rename,
    AskToRemove,
    Remove,
    Back,
}

struct Card {
    player: Player,
    is_removing: bool,
    menu: Menu,
}

impl Screen for Card {
    fn banner(&self) -> (String, Color32) {
        ("Player".into(), COLOUR)
    }

    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step> {
        ui.set_max_width(ui.available_width().min(720.0));
        let &Player { id, ref name, ref document } = &self.player;
        retro::text(ui, format!("{name}, document {document}"), retro::BRIGHT);
        let items = if self.is_removing {
            retro::text(
                ui,
                "This would erase the number. The games would stay under this name, and an opponent could still finish theirs.",
                retro::ALARM,
            );
            vec![Item::new("Keep", Action::Back), Item::new("Remove for good", Action::Remove)]
        } else {
            vec![
                Item::new("Play as this player", Action::Play),
                Item::new("Rename…", Action::Rename),
                Item::new("Remove…", Action::AskToRemove),
            ]
        };
        Some(match self.menu.show(ui, COLOUR, items)? {
            Action::Play => {
                app.settings.player = Some(id);
                Step::Back
            }
            Action::Rename => {
                let rename = move |name: &str, app: &mut AppContext| {
                    app.records.rename_player(id, name).map(|()| Step::Back)
                };
                Step::Replace(Box::new(
                    Prompt::new(("Rename", COLOUR), "Name", "", rename).starting_with(name),
                ))
            }
            Action::AskToRemove => {
                (self.is_removing, self.menu) = (true, Menu::default());
                Step::Reload
            }
            Action::Remove => Step::or_fail(app.records.remove_player(id).map(|()| Step::Back)),
            Action::Back => Step::Back,
        })
    }
}
