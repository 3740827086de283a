### Canine Contagion. A city is a level, and a form is one of the five sizes that the dog grows through.

## The game

contagion-title = Canine Contagion
contagion-tagline = The dog was the source, and you are the dog.
contagion-goal = Eat to grow and to keep your energy up. People are worth most, then small vehicles, then signs. Step out of the red marks. Reach the fifth form to win.
contagion-control-run = Run
contagion-control-bite = Bite, for as long as it is held
contagion-control-pounce = Pounce, from the second form
contagion-control-howl = Howl, from the third
contagion-preview = { $size } · { $food ->
        [one] { $food } thing
       *[other] { $food } things
    } to eat
contagion-target = Take the city

## The dog's forms. `.lower` is the name within a sentence.

contagion-form-stray = Stray
    .lower = stray
contagion-form-hound = Hound
    .lower = hound
contagion-form-beast = Beast
    .lower = beast
contagion-form-behemoth = Behemoth
    .lower = behemoth
contagion-form-colossus = Colossus
    .lower = colossus

## Tiles and things

contagion-tile-buildings = Buildings
    .lower = buildings
contagion-tile-street = Street
    .lower = street
contagion-tile-pavement = Pavement
    .lower = pavement
contagion-tile-park = Park
    .lower = park
contagion-food-civilian = Civilian
    .lower = civilian
contagion-food-scooter = Scooter
    .lower = scooter
contagion-food-hatchback = Hatchback
    .lower = hatchback
contagion-food-traffic-light = Traffic light
    .lower = traffic light
contagion-food-road-sign = Road sign
    .lower = road sign
contagion-start = Start
    .lower = start
contagion-entry-students = Entry for the students
    .lower = entry for the students
contagion-entry-police = Entry for the police
    .lower = entry for the police
contagion-entry-army = Entry for the army
    .lower = entry for the army
contagion-force-students = Students
    .lower = students
contagion-force-police = Police
    .lower = police
contagion-force-army = Army
    .lower = army

## The editor

contagion-editor-growth = The growth that fills each form
contagion-editor-kind = Kind
contagion-editor-worth = It gives { $worth } growth, { $worth } energy and { $points } points
contagion-editor-force = For
contagion-editor-rules = Rules
contagion-editor-head-start = Head start
contagion-editor-head-start-help = No enemy comes for this long, unless she grows first
contagion-editor-easy-prey = Easy prey
contagion-editor-easy-prey-help = Civilians come to greet her until she eats one, and then run slowly until she grows
contagion-editor-solid = Solid vehicles
contagion-editor-solid-help = Vehicles push one another aside, and never overlap
contagion-editor-growth-of = Growth of the { $form-lower }
contagion-editor-growth-help = As much as { $civilians ->
        [one] { $civilians } civilian
       *[other] { $civilians } civilians
    }
contagion-undo-growth = Change the growth of the { $form-lower }
contagion-undo-head-start = Change the head start
contagion-undo-easy-prey = Switch easy prey
contagion-undo-solid = Switch solid vehicles

## Problems

contagion-no-food = There is nothing to eat
contagion-no-entry = There is no entry for the enemies
contagion-shared-entry = With no entry for the { $force-lower }, they use the others
contagion-disconnected = The streets do not connect: they are in { $parts } parts, and the one at { $cell } is cut off
contagion-too-large-subject = A city
contagion-entry-off-street = { $thing } at { $cell } is not on a street

## In play

contagion-go-on = Go on
contagion-energy = Energy { $energy } of { $most }
contagion-growth = { $form }, form { $number } of { $count }
contagion-officers-left = Officers left: { $officers }
contagion-score = Score { $score }
contagion-score-streak = Score { $score }  streak ×{ $multiplier }
contagion-pounce = Pounce
contagion-howl = Howl

## The news of each form. $key is the name of a key.

contagion-news-students-here = The students have found their bicycles.
contagion-news-students-due = The students come in { $seconds } s.
# $students is one of the two sentences above.
contagion-news-trusted = Nobody fears a stray: { $key } bites whoever comes close. { $students }
contagion-news-hungry = She is hungry. { $students }
contagion-news-hound = A hound! { $key } pounces, and nothing can hurt her in the air. Somebody has called the police.
contagion-news-beast = A beast! { $key } howls, which stuns and blows bullets away. The army is on its way.
contagion-news-behemoth = A behemoth! She tramples: walk through buildings, and over food.
contagion-news-officers = Lucía, Marta, Bruno and Tomás carried her down from that roof. They have come to put it right.
contagion-news-colossus = A colossus! Nothing is left of the dog but her collar, and the plague rolls out.

## Endings

contagion-end-won = The city is hers
contagion-end-lost = Out of energy
contagion-stored-won = The city fell in { $time }
contagion-stored-stopped = Stopped at { $time }, as a { $form ->
        [Stray] stray
        [Hound] hound
        [Beast] beast
        [Behemoth] behemoth
       *[Colossus] colossus
    }

## The simulated verdict. A cause of loss follows "the bot".

contagion-reserve = energy
    .one = energy
contagion-loss-starved = starves
contagion-loss-officers = falls to the officers
contagion-loss-hunted = is hunted down

## Files

contagion-file-head-start = a head start of { $seconds } seconds is not from 0 to the limit of { $limit }
contagion-file-growth = growth is four numbers, each from 1 to the limit of { $limit }
contagion-import-paved = Made pavement, as cut off from the streets: { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, the first at { $first }
