//! The examples in `--help`.

use clap::Command;

use super::catalogue;
use crate::analysis::Example;

/// The examples that suit any game. They follow the games' own, which write the files named here.
const SHARED_EXAMPLES: &[Example] = &[
    Example::new("play night.pack", "play a pack as a game"),
    Example::new("check room.ron", "list a level's problems"),
    Example::new("check . --json", "check every level in a folder"),
    Example::new("autoplay room.ron --replay a.replay", "let a bot play, and keep the game"),
    Example::new("run a.replay --trace", "verify a replay, and print every state"),
    Example::new("export room.ron game.html", "make a web page that plays it"),
    Example::new("completions bash", "print the completions for a shell"),
];

/// The last line of the program's help.
const STATUSES: &str = "Exit status: 0 yes; 1 no (problems, an illegal move, no solution); \
                        2 bad usage or an unusable file.";

/// Adds each command's examples to its help, and the first example of each command to the program's
/// help.
pub(super) fn add_to(program: Command) -> Command {
    let mut overview = vec![Example::new("", "open the editor")];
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
    let mut section = String::from("Examples:");
    for Example { arguments, purpose } in examples {
        section += &format!("\n  ghostwright {arguments:<35}  # {purpose}");
    }
    section
}
