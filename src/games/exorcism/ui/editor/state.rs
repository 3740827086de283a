//! What an Exorcism tab keeps between frames, apart from its level and its playtest.

use crate::{
    engine::History,
    games::exorcism::{
        rules::{Exorcism, Level},
        ui::{
            findings::{Overlays, PlayerMaps, RatingMeter, Simulation, WhatIfOverlay},
            gallery::Gallery,
            guide::Guide,
            level_cache::LevelCache,
            level_scene::LevelScene,
            night::Veil,
            play::PlayView,
            rounds::Rounds,
            script::{GhostTimeline, Playhead, ScriptEditor, ScriptView},
            spawn_list::SpawnList,
            stamps::{StampDialog, StampTool},
            suggestions::SuggestionDialog,
            tools::{ActorTool, PathTool},
        },
    },
    grid::Cell,
    ui::{context::Messages, document::session::Session, pins::PinChecker, tools::RoomEditor},
};

/// The editor and the playtest of one Exorcism level.
pub(crate) struct ExorcismUi {
    /// The canvas, with the tools that any room has.
    pub(crate) room: RoomEditor<Level>,
    /// The level's regions, parsed scripts, ghosts' paths and problems, and the selected ghost.
    pub(super) cache: LevelCache,
    /// The painter of the level on the canvas.
    pub(super) scene: LevelScene,
    /// The layer that dims the room's art while an overlay is on.
    pub(super) veil: Veil,
    /// The tool that places, moves and turns spawns, ghosts and guards.
    pub(super) actor_tool: ActorTool,
    /// The tool that edits the selected ghost's script by drawing on the room.
    pub(super) path_tool: PathTool,
    /// The tool that places a stamp, which is a saved piece of a room.
    pub(super) stamp_tool: StampTool,
    /// The list of the level's spawns in the side panel.
    pub(super) spawn_list: SpawnList,

    /// The step of the selected ghost's cycle that the editor shows.
    pub(super) playhead: Playhead,
    /// The text field of the selected ghost's script.
    pub(super) script_view: ScriptView,
    /// The panel under the canvas that shows the selected ghost's cycle.
    pub(super) timeline: GhostTimeline,

    /// The solver's answers on the rounds, and the round that is chosen.
    pub(super) rounds: Rounds,
    /// The level's rating of difficulty, worked out after each edit.
    pub(super) rating: RatingMeter,
    /// The map of what changing each cell would do to the chosen round.
    pub(super) what_if: WhatIfOverlay,
    /// The bots' games, which measure the level's difficulty.
    pub(super) simulation: Simulation,
    /// The check that the level's pins still play as they did.
    pub(super) pins: PinChecker<Level>,
    /// The maps that can be laid over the room.
    pub(super) overlays: Overlays,
    /// The maps of where real players walked, died and gave up.
    pub(super) player_maps: PlayerMaps,
    /// Whether there were attempts on the level in the last frame.
    pub(super) had_attempts: bool,
    /// How many times "Next problem" has been run.
    pub(super) problems_visited: usize,

    /// The state of the playtest's views.
    pub(super) play: PlayView,
    /// The beginner's guide above the canvas.
    pub(super) guide: Guide,
    /// The dialog that generates levels, while it is open.
    pub(super) gallery: Option<Box<Gallery>>,
    /// The dialog that suggests edits, while it is open.
    pub(super) suggestions: Option<Box<SuggestionDialog>>,
    /// The dialog that keeps or lists stamps, while it is open.
    pub(super) stamp_dialog: Option<StampDialog>,
}

impl ExorcismUi {
    /// Returns the state of a tab that has just opened the level.
    pub(super) fn open(level: &Level) -> Self {
        Self {
            room: RoomEditor::default(),
            cache: LevelCache::new(level),
            scene: LevelScene::default(),
            veil: Veil::default(),
            actor_tool: ActorTool::default(),
            path_tool: PathTool::default(),
            stamp_tool: StampTool::default(),
            spawn_list: SpawnList::default(),
            playhead: Playhead::default(),
            script_view: ScriptView::default(),
            timeline: GhostTimeline::default(),
            rounds: Rounds::default(),
            rating: RatingMeter::default(),
            what_if: WhatIfOverlay::default(),
            simulation: Simulation::default(),
            pins: PinChecker::default(),
            overlays: Overlays::default(),
            player_maps: PlayerMaps::default(),
            had_attempts: false,
            problems_visited: 0,
            play: PlayView::default(),
            guide: Guide::new(level),
            gallery: None,
            suggestions: None,
            stamp_dialog: None,
        }
    }

    /// Returns whether the tools work: in a playtest while it is paused, or else unless recording.
    pub(super) fn tools_are_active(&self, session: &Session<Exorcism>) -> bool {
        match &session.playtest {
            Some(playtest) => playtest.is_paused(),
            None => !self.playhead.is_recording(),
        }
    }

    /// Returns the cell under the pointer or the keyboard's cursor.
    pub(super) fn pointed_cell(&self) -> Option<Cell> {
        self.room.canvas.pointed_spot().map(|spot| spot.cell)
    }

    /// Returns the means of editing the selected ghost's script at the playhead.
    pub(super) fn script_editor<'a>(
        &'a mut self,
        history: &'a mut History<Level>,
        messages: &'a mut Messages,
    ) -> ScriptEditor<'a> {
        self.playhead.follow_selection(&self.cache);
        ScriptEditor { cache: &self.cache, playhead: &mut self.playhead, history, messages }
    }
}
