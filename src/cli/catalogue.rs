//! What each game adds to the command line, as a table with the games' types erased.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use crate::{
    analysis::{CommandLineOption, Example, FromOptions, StepLimit},
    games::{self, CompleteGame, Visitor},
    language::Locale,
};

/// One game's row in the table.
pub(super) struct Listing {
    pub id: &'static str,
    /// The game's examples for `--help`.
    pub examples: &'static [Example],
    /// The number of steps after which `autoplay` stops, unless `--steps` is given.
    pub step_limit: StepLimit,
    /// The options for reading and printing the game's moves.
    pub notation_options: Vec<CommandLineOption>,
    /// The options that `autoplay` passes to the game's bot.
    pub bot_options: Vec<CommandLineOption>,
    pub solver: Option<Tool>,
    pub generator: Option<Tool>,
    pub difficulty_meter: Option<Tool>,
}

/// A game's solver, generator or difficulty meter, as far as the arguments need to know it.
pub(super) struct Tool {
    /// The words that the command's help uses: what the solver finds, what the generator makes, or
    /// the title of the game that the meter measures.
    pub phrase: &'static str,
    pub options: Vec<CommandLineOption>,
}

impl Tool {
    fn new(phrase: &'static str, options: fn() -> Vec<CommandLineOption>) -> Self {
        Self { phrase, options: options() }
    }
}

impl Visitor for Listing {
    type Output = Self;

    fn visit<G: CompleteGame>() -> Self {
        Self {
            id: G::ID,
            examples: G::EXAMPLES,
            step_limit: G::STEP_LIMIT,
            notation_options: G::notation_options(),
            bot_options: G::BotOptions::options(),
            solver: G::SOLVER.map(|solver| Tool::new(solver.finds.text(), solver.options)),
            generator: G::GENERATOR
                .map(|generator| Tool::new(generator.makes.text(), generator.options)),
            difficulty_meter: G::DIFFICULTY_METER
                .map(|meter| Tool::new(meter.title.text(), meter.options)),
        }
    }
}

/// Returns every game, in the catalogue's order.
pub(super) fn listings() -> &'static [Listing] {
    // They hold words, so each language has its own.
    static LISTINGS: Mutex<BTreeMap<&str, &[Listing]>> = Mutex::new(BTreeMap::new());
    let mut made = LISTINGS.lock().unwrap_or_else(PoisonError::into_inner);
    made.entry(Locale::current().code()).or_insert_with(|| games::each::<Listing>().leak())
}

/// Returns the id of every game.
pub(super) fn ids() -> Vec<&'static str> {
    listings().iter().map(|game| game.id).collect()
}

/// Returns the game that `generate` is for: the first that has a generator.
pub(super) fn generated_game() -> Option<&'static Listing> {
    listings().iter().find(|game| game.generator.is_some())
}
