//! The examples in `--help`.

use clap::Command;

/// In an order in which they can be run. Each command's own help has its examples, and the program's has the first of each.
const EXAMPLES: &[(&str, &str)] = &[
    ("play chess", "open the games console"),
    ("new exorcism room.ron", "write a level to start from"),
    ("new grand-prix track.ron", "write a track to start from"),
    ("check room.ron", "list a level's problems"),
    ("check . --json", "check every level in a folder"),
    ("run room.ron \"right 2, fire\"", "play moves and print the last state"),
    ("solve room.ron", "find the shortest way to win round 1"),
    ("solve track.ron --downforce low", "find a track's ideal lap"),
    ("autoplay room.ron --replay a.replay", "let a bot play, and keep the game"),
    ("run a.replay --trace", "verify a replay, and print every state"),
    ("difficulty room.ron --games 20", "see how long bots survive"),
    ("generate maze.ron --style maze", "write a maze that can be won"),
    ("convert room.ron map.tmx", "export to Tiled"),
    ("convert map.tmx back.ron", "import from Tiled"),
    ("render room.ron win.gif", "animate the shortest win"),
    ("completions bash", "print the completions for a shell"),
];

const STATUSES: &str = "Exit status: 0 yes; 1 no (problems, an illegal move, no solution); 2 bad usage or an unusable file.";

fn listed<'a>(examples: impl Iterator<Item = &'a (&'a str, &'a str)>) -> String {
    let lines =
        examples.map(|(words, meaning)| format!("\n  ghostwright {words:<35}  # {meaning}"));
    format!("Examples:{}", lines.collect::<String>())
}

pub(super) fn added_to(program: Command) -> Command {
    let of = |command: &Command| {
        let name = command.get_name().to_owned();
        EXAMPLES.iter().filter(move |(words, _)| words.split(' ').next() == Some(&name))
    };
    let firsts = program.get_subcommands().filter_map(|command| of(command).next());
    let overview = listed([&("", "open the editor")].into_iter().chain(firsts));
    program.after_help(format!("{overview}\n\n{STATUSES}")).mut_subcommands(|command| {
        let help = listed(of(&command));
        command.after_help(help)
    })
}
