//! The examples in `--help`.

use clap::Command;

use super::catalogue;
use crate::{analysis::Example, language::Phrase};

/// The examples that suit any game. They follow the games' own, which write the files named here.
const SHARED_EXAMPLES: &[Example] = &[
    Example::new("play night.pack", phrase!("cli-example-play")),
    Example::new("check room.ron", phrase!("cli-example-check")),
    Example::new("check . --json", phrase!("cli-example-check-folder")),
    Example::new("autoplay room.ron --replay a.replay", phrase!("cli-example-autoplay")),
    Example::new("run a.replay --trace", phrase!("cli-example-run")),
    Example::new("export room.ron game.html", phrase!("cli-example-export")),
    Example::new("completions bash", phrase!("cli-example-completions")),
];

/// The last line of the program's help.
const STATUSES: Phrase = phrase!("cli-statuses");

/// Adds each command's examples to its help, and the first example of each command to the program's
/// help.
pub(super) fn add_to(program: Command) -> Command {
    let mut overview = vec![Example::new("", phrase!("cli-example-editor"))];
    for command in program.get_subcommands() {
        overview.extend(examples_of(command).first());
    }
    let program = program.after_help(format!("{}\n\n{STATUSES}", section(&overview)));
    program.mut_subcommands(|command| {
        let help = section(&examples_of(&command));
        command.after_help(help)
    })
}

/// Returns the examples of one command.
fn examples_of(command: &Command) -> Vec<Example> {
    let all = catalogue::listings().iter().flat_map(|game| game.examples).chain(SHARED_EXAMPLES);
    all.copied()
        .filter(|example| example.arguments.split(' ').next() == Some(command.get_name()))
        .collect()
}

/// Lays examples out under their heading.
fn section(examples: &[Example]) -> String {
    let mut section = String::from(tr!("cli-heading-examples"));
    for Example { arguments, purpose } in examples {
        section += &format!("\n  ghostwright {arguments:<35}  # {purpose}");
    }
    section
}
