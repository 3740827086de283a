//! What a screen of the console is, and what it can ask for.
//!
//! The *console* is the television from which games are chosen. It keeps a stack of screens, and
//! shows the top one. A [`Step`] here is a move between screens, and not a step of a game.

use egui::{Color32, Key, Ui};

use crate::{
    engine::Job,
    language::Message,
    profile::{
        LevelSource,
        records::{RecordsError, Seat},
    },
    ui::{
        context::AppContext,
        document::{Tab, TabMaker},
        records::{Loading, RecordsQueue, Reply},
        retro,
    },
};

/// The most width that a screen of one menu takes, in points.
const MAX_MENU_WIDTH: f32 = 720.0;

/// One page of the console.
pub(super) trait Screen {
    /// Returns the heading to show above the screen.
    fn banner(&self) -> Banner;

    /// Returns what the window's title calls the screen.
    fn title(&self) -> String {
        self.banner().title.text()
    }

    /// Finds what the screen lists, or asks the records for it. It runs whenever the screen comes
    /// to the top.
    fn load(&mut self, _app: &AppContext, _tabs: &[Box<dyn Tab>]) {}

    /// Returns whether it only sets one game up, so that it is closed when that game is left.
    fn is_set_up(&self) -> bool {
        false
    }

    /// Takes the records' answer if it has come. The screen is not shown while it waits.
    fn poll(&mut self) -> Loading {
        Loading::Done
    }

    /// Shows the screen for one frame, and returns a step if the user has chosen something.
    fn show(&mut self, ui: &mut Ui, app: &mut AppContext) -> Option<Step>;
}

/// The heading of a screen.
#[derive(Clone)]
pub(super) struct Banner {
    /// The title. It may use only the plain letters that the console's lettering has.
    pub title: Message,
    /// The colour of the title, and of the television's glow.
    pub colour: Color32,
}

impl Banner {
    pub fn new(title: impl Into<Message>, colour: Color32) -> Self {
        Self { title: title.into(), colour }
    }
}

/// What a screen asks the console to do.
pub(super) enum Step {
    /// Put another screen on top of this one.
    Open(Box<dyn Screen>),
    /// Put another screen in this one's place.
    Replace(Box<dyn Screen>),
    /// Close this screen.
    Back,
    /// Keep this screen, which has changed what it shows.
    Stay,
    /// Keep this screen until the records answer, and then take the step that follows from that.
    Wait(Action),
    /// Keep this screen, and show this message above it.
    Fail(Message),
    /// Leave it to the window to do something, such as playing a level.
    Exit(Exit),
}

impl Step {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn replace(screen: impl Screen + 'static) -> Self {
        Self::Replace(Box::new(screen))
    }

    pub fn fail(error: RecordsError) -> Self {
        Self::Fail(Message::of(error))
    }

    /// Returns the step that waits for a reply from the records, and then takes the step that
    /// `next` makes of it. A failure is shown above the screen.
    pub fn after<T: 'static>(
        reply: Reply<T>,
        next: impl Fn(T, &mut AppContext) -> Self + 'static,
    ) -> Self {
        let job = reply.job().clone();
        let poll = move |app: &mut AppContext| {
            Some(reply.take()?.map_or_else(Self::fail, |answer| next(answer, app)))
        };
        Self::Wait(Action { job, poll: Box::new(poll) })
    }

    /// Returns the step that loads the recorded game with this number, and plays it. `tab` is any
    /// tab of the same game.
    pub fn play_record(tab: &dyn Tab, number: i64, records: &RecordsQueue) -> Self {
        Self::after(tab.open_record(number, records), |tab, _| Self::Exit(Exit::Play(tab)))
    }
}

/// A function that returns the step that follows a request, or `None` until the records have
/// answered it.
type NextStep = Box<dyn Fn(&mut AppContext) -> Option<Step>>;

/// A request to the records that the user waits for. Dropping it cancels the request.
pub(super) struct Action {
    /// The job that has the request's progress.
    pub job: Job,
    /// Called in each frame, to see whether the answer has come.
    pub poll: NextStep,
}

/// What the console asks the window to do.
pub(crate) enum Exit {
    /// Close the console.
    Back,
    /// Play or watch this tab's game in the whole window. The console comes back afterwards.
    Play(Box<dyn Tab>),
    /// Go on with the game that was last left unfinished.
    Resume,
    /// Open this level, and play it likewise. The console stays open until it is ready.
    PlayLevel(ChosenLevel),
    /// Open this pack, and play it. The console comes back afterwards.
    PlayPack(LevelSource),
    /// Add this tab, and edit it.
    EditNew(Box<dyn Tab>),
    /// Open this source, and edit it.
    Edit(LevelSource),
    /// Edit the open tab with this index.
    EditTab(usize),
    /// Export the records of the game with this id. The console stays open.
    ExportRecords(&'static str),
}

/// A level that the user has chosen to play.
pub(crate) struct ChosenLevel {
    pub name: String,
    pub make_tab: TabMaker,
    /// The player on each side, if it is to be a match.
    pub seats: Option<Vec<Seat>>,
}

/// Keeps the rest of a screen narrow enough for a menu's labels and the dim text at their right to
/// be read together.
pub(super) fn limit_to_menu_width(ui: &mut Ui) {
    ui.set_max_width(ui.available_width().min(MAX_MENU_WIDTH));
}

/// Takes this frame's presses of Left and Right, and returns how many places forwards they move a
/// selection that wraps round among `count` places.
///
/// A step back counts as `count - 1` steps forwards. `count` must not be 0.
pub(super) fn take_sideways_steps(ui: &Ui, count: usize) -> usize {
    let forwards = retro::take_presses(ui, Key::ArrowRight);
    let backwards = retro::take_presses(ui, Key::ArrowLeft);
    forwards + backwards * (count - 1)
}
