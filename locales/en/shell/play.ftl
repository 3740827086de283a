### What every game shows round its play: banners, the pause menu, the end card and common controls.

## Banners and captions over a game

play-stopped = Stopped
play-ready = Ready
play-paused-caption = Paused. The game's keys play on from here, { $resume } resumes, and { $back } goes back
play-bot-caption = The bot is playing. Press a key to take over

## The bars round a game

play-pause = Pause
play-time = Time
play-time-of = { $now } of { $whole }
play-restart = Restart

## The pause menu

play-paused = Paused
play-resume = Resume
play-how-to-play = How to play
play-back = Back
play-sound = Sound
play-sound-off = off
play-sound-on = on
play-pause-menu = Pause menu
play-escape-key = Esc
play-dismiss = Dismiss

## The card that ends a game

play-on-to = On to { $level }
play-see-board = See the board
play-hide = Hide
play-yourself = Play it yourself
play-again = Play again
play-records = Records
play-statistics = Statistics
play-show-result = Show the result
play-best-of-level = New best on this level!
play-personal-best = New personal best!

## Common controls

play-history-start = As opened
play-history-undone = undone
# The buttons beside a number. $noun is what it counts, such as “rows”.
play-lower = Lower the { $noun }
play-raise = Raise the { $noun }
play-drawing = Drawing…
play-no-picture = No picture
# What the window shows in place of a pair of backticks.
play-quote-open = “
play-quote-close = ”
