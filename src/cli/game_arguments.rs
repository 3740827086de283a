//! The options that games declare, as arguments of the commands.

use std::{collections::BTreeSet, marker::PhantomData};

use clap::{Arg, ArgMatches, Args, FromArgMatches};

use super::{
    catalogue::{self, Listing, Tool},
    status::Failure,
};
use crate::{
    analysis::{CommandLineOption, OptionValues, ValueRule},
    engine::wording::list_with_and,
    language::Message,
};

/// A use that games declare options for, such as solving. Each is a marker type that selects those
/// options.
pub(super) trait Purpose {
    /// Returns the options that one game has for it.
    fn options(game: &'static Listing) -> &'static [CommandLineOption];
}

/// The options for reading and printing moves.
pub(super) struct ForNotation;
/// The options of `autoplay`.
pub(super) struct ForBots;
/// The options of `solve`.
pub(super) struct ForSolvers;
/// The options of `generate`.
pub(super) struct ForGenerator;
/// The options of `difficulty`.
pub(super) struct ForDifficulty;

impl Purpose for ForNotation {
    fn options(game: &'static Listing) -> &'static [CommandLineOption] {
        &game.notation_options
    }
}

impl Purpose for ForBots {
    fn options(game: &'static Listing) -> &'static [CommandLineOption] {
        &game.bot_options
    }
}

impl Purpose for ForSolvers {
    fn options(game: &'static Listing) -> &'static [CommandLineOption] {
        options_of(game.solver.as_ref())
    }
}

impl Purpose for ForGenerator {
    fn options(game: &'static Listing) -> &'static [CommandLineOption] {
        let generated = catalogue::generated_game().filter(|first| first.id == game.id);
        options_of(generated.and_then(|game| game.generator.as_ref()))
    }
}

impl Purpose for ForDifficulty {
    fn options(game: &'static Listing) -> &'static [CommandLineOption] {
        options_of(game.difficulty_meter.as_ref())
    }
}

/// Returns the options of a game's solver, generator or difficulty meter, or none if it lacks that
/// tool.
fn options_of(tool: Option<&Tool>) -> &[CommandLineOption] {
    tool.map_or(&[], |tool| &tool.options)
}

/// The values of every game's options for one purpose.
pub(super) struct GameArguments<P> {
    pub values: OptionValues,
    purpose: PhantomData<P>,
}

impl<P: Purpose> GameArguments<P> {
    /// Returns the values of one game's own options. An option that only other games have is
    /// refused if it has no default, since the user then chose something that would be ignored.
    pub fn for_game(&self, id: &str) -> Result<OptionValues, Failure> {
        let games = catalogue::listings();
        let own = games.iter().find(|game| game.id == id).map_or(&[][..], P::options);
        for game in games {
            let exclusive = || {
                let undefaulted = P::options(game).iter().filter(|option| option.default.is_none());
                undefaulted.filter(|option| !has_option(own, option.name))
            };
            if let Some(given) = exclusive().find(|option| self.values.get(option.name).is_some()) {
                let owners = games.iter().filter(|game| has_option(P::options(game), given.name));
                let games = list_with_and(owners.map(|game| Message::verbatim(game.id)));
                let flags: Vec<_> = exclusive()
                    .map(|option| Message::verbatim(format!("--{}", option.name)))
                    .collect();
                let count = flags.len();
                let flags = list_with_and(flags);
                return Err(Failure::Unusable(tr!(
                    "cli-other-games-options",
                    flags,
                    count,
                    games,
                    id
                )));
            }
        }
        Ok(self.values.restricted_to(own))
    }

    /// Returns every game's options for this purpose. One that several games have comes once.
    fn all_options() -> impl Iterator<Item = &'static CommandLineOption> {
        let mut names = BTreeSet::new();
        let all = catalogue::listings().iter().flat_map(P::options);
        all.filter(move |option| names.insert(option.name))
    }
}

/// Returns whether one of some options has this name.
fn has_option(options: &[CommandLineOption], name: &str) -> bool {
    options.iter().any(|option| option.name == name)
}

/// Returns the argument that stands for a game's option.
fn argument(option: &'static CommandLineOption) -> Arg {
    let argument = Arg::new(option.name)
        .long(option.name)
        .value_name(option.value_name)
        .help(&option.help)
        .help_heading(option.heading.as_deref())
        .default_values(option.default.as_deref());
    match option.rule {
        ValueRule::OneOf(ref words) => argument.value_parser(words.clone()).ignore_case(true),
        ValueRule::Checked(check) => {
            argument.value_parser(move |text: &str| check(text).map(|()| text.to_owned()))
        }
    }
}

impl<P: Purpose> Args for GameArguments<P> {
    fn augment_args(command: clap::Command) -> clap::Command {
        command.args(Self::all_options().map(argument))
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl<P: Purpose> FromArgMatches for GameArguments<P> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut arguments = Self { values: OptionValues::default(), purpose: PhantomData };
        arguments.update_from_arg_matches(matches)?;
        Ok(arguments)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for option in Self::all_options() {
            if let Some(value) = matches.get_one::<String>(option.name) {
                self.values.set(option.name, value.clone());
            }
        }
        Ok(())
    }
}
