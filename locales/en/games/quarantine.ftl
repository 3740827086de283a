### Quarantine Mission. A floor is a level, and a source is a burning light that brings out the infected.

## The game

quarantine-title = Quarantine Mission
quarantine-tagline = An arts faculty in La Boca, a strange light, and the janitor's dog.
quarantine-goal = Walk up to survivors to rescue them, put out the burning lights with an extinguisher, and go back to the janitor. Aiming is automatic, at whatever is lit. Step out of a red ring before it fills.
quarantine-example-import = import it as a floor
quarantine-control-walk = Walk
quarantine-control-fire = Fire
quarantine-control-use = Use a door, a prop or the extinguisher
quarantine-control-notebook = Open the notebook
quarantine-control-second-walks = Player 2 walks
quarantine-control-second-fires = Player 2 fires, and uses
quarantine-preview = Rescue { $quota } · menace { $menace }
quarantine-target = Rescue { $quota }

## Things. `.lower` is the name within a sentence.

quarantine-thing-start = Start
    .lower = start
quarantine-thing-exit = Exit
    .lower = exit
quarantine-thing-door = Door
    .lower = door
quarantine-thing-source = Source
    .lower = source
quarantine-thing-great-source = Great source
    .lower = great source
quarantine-thing-extinguisher = Extinguisher
    .lower = extinguisher
quarantine-thing-kit = First-aid kit
    .lower = first-aid kit
quarantine-thing-ammunition = Ammunition
    .lower = ammunition
quarantine-breed-shambler = Shambler
    .lower = shambler
quarantine-breed-runner = Runner
    .lower = runner
quarantine-breed-brute = Brute
    .lower = brute
quarantine-breed-boss = Boss
    .lower = boss
quarantine-prop-projector = Projector
    .lower = projector
quarantine-prop-chair = Chair
    .lower = chair
quarantine-prop-keyboard = Keyboard
    .lower = keyboard
quarantine-prop-loudspeaker = Loudspeaker
    .lower = loudspeaker

## Survivors. Saved notebooks hold these names in English, so that must not change.

quarantine-stored-role-student = Student
    .lower = student
quarantine-stored-role-computing = Computing teacher
    .lower = computing teacher
quarantine-stored-role-sound = Sound teacher
    .lower = sound teacher
quarantine-stored-role-multimedia = Multimedia-arts teacher
    .lower = multimedia-arts teacher
quarantine-stored-role-semiology = Semiology teacher
    .lower = semiology teacher
quarantine-stored-role-history = History teacher
    .lower = history teacher
quarantine-stored-role-visual-project = Visual-project teacher
    .lower = visual-project teacher
quarantine-stored-role-dog = The dog
    .lower = the dog

## Weapons

quarantine-weapon-pistol = Pistol
quarantine-weapon-rifle = Rifle
quarantine-weapon-shotgun = Shotgun
quarantine-weapon-submachine-gun = Submachine gun
quarantine-weapon-baton = Baton

## The editor

quarantine-look-classrooms = Classrooms
quarantine-look-roof = Roof
quarantine-rules-classic = Classic
quarantine-rules-blackout = Blackout
quarantine-editor-who = Who
quarantine-editor-clue = Clue
quarantine-editor-kind = Kind
quarantine-editor-sign = Sign
quarantine-editor-sign-hint = A room number
quarantine-editor-quota = Rescue
quarantine-editor-menace = Menace
quarantine-editor-rules = Rules
quarantine-editor-look = Look
quarantine-editor-next-help = A built-in floor's name, or a file beside this one
quarantine-editor-next-renamed = It leads to “{ $present }”, which once had that name
quarantine-editor-next-missing = No built-in floor, and no file beside this one, has that name
quarantine-editor-next = Next floor
quarantine-editor-quota-noun = quota
quarantine-editor-menace-noun = menace
quarantine-undo-look = Change the look
quarantine-undo-rules = Change the rules

## Problems

quarantine-no-exit = There is no exit
quarantine-no-extinguisher = No extinguisher can be reached
quarantine-too-few-survivors = { $quota } must be rescued, but only { $survivors ->
        [one] { $survivors } survivor
       *[other] { $survivors } survivors
    } can be reached

## Cards

quarantine-player-1 = Player 1
quarantine-player-2 = Player 2
quarantine-squad-nobody = nobody
quarantine-squad-go-in = Go in
quarantine-squad-so-far = So far: { $score } points, { $clues ->
        [one] { $clues } clue
       *[other] { $clues } clues
    } and { $rounds ->
        [one] { $rounds } spare round
       *[other] { $rounds } spare rounds
    }.
quarantine-squad-gun = hit { $damage }, reach { $reach }
quarantine-card-squad = Your squad
quarantine-card-janitor = The janitor
quarantine-card-notebook = Notebook
quarantine-card-no-clues = Nothing yet. Everyone whom you rescue has something to tell.
quarantine-card-close = Close
quarantine-card-go-on = Go on
quarantine-card-next = Next
quarantine-card-scores = See the scores
quarantine-card-on-to = On to { $floor }
quarantine-bonus = The janitor leads { $count ->
        [one] { $count } survivor
       *[other] { $count } survivors
    } out: a bonus of { $bonus } points, which makes { $total } in all.
quarantine-bonus-dog = The janitor leads his dog out: a bonus of { $bonus } points, which makes { $total } in all.
quarantine-bonus-rounds = He brings { $rounds } rounds for each of you.

## In play

quarantine-room-sign = Room { $number }
quarantine-clue-and-more = { $clue } ({ $count } more)
quarantine-objectives = Rescued { $rescued } of { $quota } · sources { $sources } · score { $score }
quarantine-boss-health = The boss: { $health }
quarantine-only-a-dog = No people on this floor, but a dog
quarantine-people = { $count ->
        [0] No people on this floor
        [one] { $count } person on this floor
       *[other] { $count } people on this floor
    }
quarantine-task-go-back = Cleared: go back to the janitor
quarantine-task-dog = Fetch the dog
quarantine-task-survivors = Find more survivors
quarantine-task-doors = Open doors to find the burning lights
quarantine-task-boss = The great source burns while the boss lives
quarantine-task-sources = Put out the burning lights
quarantine-task-extinguisher = Find an extinguisher
quarantine-shots-left = { $gun }: { $count ->
        [one] { $count } shot
       *[other] { $count } shots
    }
quarantine-blows-left = { $prop }: { $count ->
        [one] { $count } blow
       *[other] { $count } blows
    }
quarantine-foam-left = Extinguisher: { $percent }%
quarantine-effect-rescued = Rescued
quarantine-effect-turned = Lost to the light
quarantine-effect-put-out = Put out
quarantine-effect-boss-falls = The curtain falls

## What the use key would do. Each follows the key's name.

quarantine-prompt-open = open the door
quarantine-prompt-shut = shut the door
quarantine-prompt-put-out = hold to put it out
quarantine-prompt-spray = spray foam
quarantine-prompt-swing = swing the { $prop-lower }

## Endings

quarantine-end-mission = Mission complete
quarantine-end-floor = Floor cleared
quarantine-end-overrun = Overrun
quarantine-end-too-few = Too few left
quarantine-end-total = With the floors before: { $score }
quarantine-stored-cleared = Cleared in { $time }, with { $rescued } rescued
quarantine-stored-lost = Lost in { $time }, with { $rescued } rescued

## The simulated verdict. A cause of loss follows "the bot".

quarantine-reserve = health
    .one = health
quarantine-loss-survivors = loses too many survivors
quarantine-loss-overrun = is overrun

## Files

quarantine-file-menace = a menace of { $menace } is not from 1 to the limit of { $limit }
quarantine-import-no-quota = The map has no `quota`, so its { $survivors ->
        [one] { $survivors } survivor
       *[other] { $survivors } survivors
    } must be rescued
quarantine-too-large-subject = A floor
# The words of a moves file, which are typed in English.
quarantine-known-moves = left, right, up, down, fire, use, officer: with lucia, marta, bruno or tomas (each perhaps after 2.), rounds: with 0 to 255
