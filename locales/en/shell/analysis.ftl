### What bots and solvers say of a level, in any game.

## Whether a level can be won

analysis-par = par { $par }
analysis-unplayable = It cannot be played
analysis-endless = It goes on until it is lost
analysis-cannot-tell = This game cannot tell whether a level can be won
analysis-bot-wins-it = The bot wins it in { $time }
# $cause is what befalls the bot, in the present tense, such as "runs out of ships".
analysis-never-wins-lost = The bot never wins, though a player may: it { $cause } after { $time }
analysis-never-wins-stopped = The bot never wins, though a player may: it is still playing at { $time }

## Skills and ratings

analysis-skill-beginner = Beginner
    .lower = beginner
analysis-skill-average = Average
    .lower = average
analysis-skill-expert = Expert
    .lower = expert
analysis-rating-easy = Easy
    .lower = easy
analysis-rating-medium = Medium
    .lower = medium
analysis-rating-hard = Hard
    .lower = hard
analysis-rating = { $value }, { $band-lower }

## How the bots fare

# What a winner has left, such as "2 ships". The unit has its singular as `.one`.
analysis-reserve = { $amount ->
        [one] { $amount } { $unit-one }
       *[other] { $amount } { $unit }
    }
analysis-games = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
analysis-bot-lasts = { $or_more ->
        [yes] The bot lasts { $time } or more, and scores { $score }
       *[no] The bot lasts { $time }, and scores { $score }
    }
analysis-bot-wins = The bot wins { $won } of { $played }
analysis-bot-wins-none = { analysis-bot-wins }, and lasts { $time }
analysis-bot-wins-in = { analysis-bot-wins }, in { $time }
analysis-bot-wins-with = { analysis-bot-wins }, in { $time }, with { $reserve }
analysis-loses-games = It { $cause } in { analysis-games }
analysis-still-playing = It is still playing { analysis-games } at { $time }

## The report of `difficulty`

analysis-simulated = Simulated: { analysis-games } at each skill, seed { $seed }
analysis-rating-line = Rating from 1 to 10: { $rating }
analysis-earliest-losses = Its earliest losses: { $moments }
analysis-where-it-fails = Where the { $skill-lower } bot fails:
analysis-loss-in-stage = { $time } in stage { $stage }
analysis-loss-at = { $time } at { $cell }

## Options that games add to the commands

analysis-option-skill = In a real-time game, the bot whose games are reported in full [default: average]
analysis-option-seed = Seeds all chance, such as the bots' mistakes
analysis-option-games = How many games the bots play [default: 300, or in real time 10 at each skill]
analysis-number-outside = it must be a number from { $least } to { $most }
analysis-number-empty = cannot parse integer from empty string
analysis-number-invalid = invalid digit found in string
analysis-number-too-large = number too large to fit in target type
analysis-number-zero = number would be zero for non-zero type
# These follow a number of steps, to say which games have that limit.
analysis-limit-turns = in turns
analysis-limit-real-time = in real time
analysis-option-skill-value = SKILL
