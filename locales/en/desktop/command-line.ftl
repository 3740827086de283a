cli-example-play-a-pack-as-a = play a pack as a game
cli-example-list-a-levels-problems = list a level's problems
cli-example-check-every-level-in-a = check every level in a folder
cli-example-let-a-bot-play-and = let a bot play, and keep the game
cli-example-verify-a-replay-and-print = verify a replay, and print every state
cli-example-make-a-web-page-that = make a web page that plays it
cli-example-print-the-completions-for-a = print the completions for a shell
cli-example-open-the-editor = open the editor
