### A pack as it is played: its title, its map of levels, its story and its end.

## The title screen

pack-keep-progress = Keep it
pack-erase-progress = Erase it
pack-play = Play
pack-continue = Continue
pack-start = Start
pack-levels = Levels
pack-ending = The ending
pack-start-over = Start over…
pack-player = Player
pack-licences = Licences
pack-ask-erase = Erase your progress in this game?
pack-ask-erase-player = Erase the progress of { $player } on these levels, in any pack that has them?
pack-broken-levels = { $count ->
        [one] { $count } level cannot be played. The list of levels says why.
       *[other] { $count } levels cannot be played. The list of levels says why.
    }
pack-author = by { $author }
pack-save-attempts = Save my attempts
pack-escape-to = Esc  { $way_back }
pack-not-opened = { $level } could not be opened

## The map of levels

pack-map-keys = Arrows choose · Enter plays
pack-title = Title
# $tally is `pack-tally`.
pack-done = { $tally } done
pack-chapter = Chapter { $number }
pack-tally = { $done } of { $playable }
pack-result-medal = { $medal ->
        [gold] gold medal
        [silver] silver medal
       *[bronze] bronze medal
    }
pack-result-won = won
pack-result-played = played
pack-medal-count = { $medal ->
        [gold] { $count } gold
        [silver] { $count } silver
       *[bronze] { $count } bronze
    }
pack-state-broken = cannot be played
pack-state-next = next
pack-state-open = open
pack-state-locked = locked
pack-next = Next
pack-locked-hint = Win the levels before it to open it.
pack-detail-changed = the level has changed since
pack-detail-no-win = no win needed
pack-detail-best = best { $measure }
pack-detail-par = par { count-steps }

## The story

pack-left-out = { $level } is left out. { $cause }
pack-left-out-more = And { $more } more.
pack-story-go-on = Go on
pack-story-keys = Enter goes on
pack-story-skip = Skip

## In a level

pack-again = Play again
pack-take-back = Take it back
pack-keyboard-title = Keys needed
pack-keyboard-needed = { $title } runs in real time, and needs a keyboard.
pack-keyboard-have = I have a keyboard
pack-keyboard-skip = Skip this level

## The end

pack-back-to-title = Back to the title
pack-menu-keys = Arrows choose · Enter picks
pack-end = The end
pack-farewell = { $done } done. Thank you for playing.
pack-farewell-short-of-gold = { $done } done, with { $lesser } still short of gold. Thank you for playing.
pack-credit = { $pack }, by { $author }
