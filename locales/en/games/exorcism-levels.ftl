### The words in the built-in levels of Exorcism. Each must read exactly as it does in `levels/`.

## Bell tower

exorcism-stored-level-bell-tower-name = Bell tower
exorcism-stored-level-bell-tower-notes = The stair winds inwards, and each flight is a shooting range. Use the gaps in the wall.
exorcism-stored-level-bell-tower-pin-1 = The first three rounds

## Catacombs

exorcism-stored-level-catacombs-name = Catacombs
exorcism-stored-level-catacombs-notes = Narrow ways and short sight lines. Each round begins somewhere new.

## Cloister

exorcism-stored-level-cloister-name = Cloister
exorcism-stored-level-cloister-notes = A walk round a closed garden. The alcoves are safe, until you have fired into one.

## Confessional

exorcism-stored-level-confessional-name = Confessional
exorcism-stored-level-confessional-notes = Two boxes, one aisle, and no room to spare.

## The crossing

exorcism-stored-level-crossing-name = The crossing
exorcism-stored-level-crossing-notes = Four short aisles meet under one ghost. Your own shots will soon fill them.

## First light

exorcism-stored-level-first-light-name = First light
exorcism-stored-level-first-light-notes = This ghost never fires. Line up, shoot it, and then keep out of the way of your own shot.

## Four pillars

exorcism-stored-level-four-pillars-name = Four pillars
exorcism-stored-level-four-pillars-notes = The ghost fires once on its way out, and once backwards on its way home. Pillars stop beams.

## Hourglass

exorcism-stored-level-hourglass-name = Hourglass
exorcism-stored-level-hourglass-notes = Two halls and one neck. Slip through between the shots, or wait for the ghost to come to you.

## Long gallery

exorcism-stored-level-long-gallery-name = Long gallery
exorcism-stored-level-long-gallery-notes = One beam covers the whole gallery. Count the shots, and cross from niche to niche.

## Ossuary

exorcism-stored-level-ossuary-name = Ossuary
exorcism-stored-level-ossuary-notes = Every other row and column is a firing line. The crossings are the places to die.

## Rose window

exorcism-stored-level-rose-window-name = Rose window
exorcism-stored-level-rose-window-notes = An open hall with little cover. You begin each round on the safest cell that is left.

## Twin chapels

exorcism-stored-level-twin-chapels-name = Twin chapels
exorcism-stored-level-twin-chapels-notes = An arena for two. Only one of you acts in a step, and whoever makes the kill becomes the next ghost.

## The long night

exorcism-stored-level-the-long-night-name = The long night
exorcism-stored-level-the-long-night-chapter-1 = The garden at dusk
exorcism-stored-level-the-long-night-card-1 = The abbey is haunted, and the monks have gone to stay with their sisters. They left you a lantern and a note: “Only the one ghost. Should not take long.”
exorcism-stored-level-the-long-night-chapter-2 = The chapel by candlelight
exorcism-stored-level-the-long-night-card-2 = That was more than one ghost, and one of them had your walk. In the chapel, every sound comes back.
exorcism-stored-level-the-long-night-chapter-3 = The library at midnight
exorcism-stored-level-the-long-night-card-3 = The last exorcist left a diary. It has one entry: “Be kind to whoever comes after you. It is going to be you.”
exorcism-stored-level-the-long-night-chapter-4 = The crypt before dawn
exorcism-stored-level-the-long-night-card-4 = Behind the last shelf, a stair goes down. The dead have kept watch here for six hundred years, and nobody has told them that they may stop.
exorcism-stored-level-the-long-night-card-5 = A cock crows. One by one the ghosts put down their lanterns. The last has your face, and it gives you a small nod, as one professional to another.
exorcism-stored-level-the-long-night-card-6 = The monks are back for breakfast. “Was it only the one ghost?” asks the abbot. You think it over. “Mostly,” you say.

## Chain letter

exorcism-stored-level-chain-letter-name = Chain letter
exorcism-stored-level-chain-letter-notes = Each round is a letter to the next.
exorcism-stored-level-chain-letter-pin-1 = Gold

## Changing the guard

exorcism-stored-level-changing-the-guard-name = Changing the guard
exorcism-stored-level-changing-the-guard-notes = They are on the way to their posts. A beam does not stop at the first ghost.

## Cockcrow

exorcism-stored-level-cockcrow-name = Cockcrow
exorcism-stored-level-cockcrow-notes = All that you have learnt, and everyone you have been.

## Evensong

exorcism-stored-level-evensong-name = Evensong
exorcism-stored-level-evensong-notes = Four voices, and the old ones keep singing.

## Footprints

exorcism-stored-level-footprints-name = Footprints
exorcism-stored-level-footprints-notes = Two rounds. Your own walk comes back as the next ghost, shot and all.

## Precedence

exorcism-stored-level-precedence-name = Precedence
exorcism-stored-level-precedence-notes = Two guards, and each expects to be seen first.

## The aisle

exorcism-stored-level-the-aisle-name = The aisle
exorcism-stored-level-the-aisle-notes = Remember where you fired, and when.

## The bookmark

exorcism-stored-level-the-bookmark-name = The bookmark
exorcism-stored-level-the-bookmark-notes = The next reader is a little behind you.

## The doorkeeper

exorcism-stored-level-the-doorkeeper-name = The doorkeeper
exorcism-stored-level-the-doorkeeper-notes = There is no outrunning this one.

## The easy shot

exorcism-stored-level-the-easy-shot-name = The easy shot
exorcism-stored-level-the-easy-shot-notes = Where does a beam go afterwards?

## The gardeners

exorcism-stored-level-the-gardeners-name = The gardeners
exorcism-stored-level-the-gardeners-notes = Only the ghost with the crown ends a round. The others are guards: shoot them, or slip past.

## The gate

exorcism-stored-level-the-gate-name = The gate
exorcism-stored-level-the-gate-notes = Walk until you face the ghost, then fire.

## The last word

exorcism-stored-level-the-last-word-name = The last word
exorcism-stored-level-the-last-word-notes = Every ghost returns in every round, even one that you interrupted.

## The lectern

exorcism-stored-level-the-lectern-name = The lectern
exorcism-stored-level-the-lectern-notes = A ghost spends a long time where it finishes.

## The long shelf

exorcism-stored-level-the-long-shelf-name = The long shelf
exorcism-stored-level-the-long-shelf-notes = Two ways round. Who will be watching?

## The priest hole

exorcism-stored-level-the-priest-hole-name = The priest hole
exorcism-stored-level-the-priest-hole-notes = A ghost that hides well enough can never be shot.

## The reading room

exorcism-stored-level-the-reading-room-name = The reading room
exorcism-stored-level-the-reading-room-notes = The quickest round does not always make the quickest game.

## The scarecrow

exorcism-stored-level-the-scarecrow-name = The scarecrow
exorcism-stored-level-the-scarecrow-notes = Ghosts fire too, and show their line one step before. Time moves only when you do, and waiting is a step.

## The sundial

exorcism-stored-level-the-sundial-name = The sundial
exorcism-stored-level-the-sundial-notes = You aim the way you last stepped.

## The transept

exorcism-stored-level-the-transept-name = The transept
exorcism-stored-level-the-transept-notes = By the third round there are two of you, and both are armed.

## The verger

exorcism-stored-level-the-verger-name = The verger
exorcism-stored-level-the-verger-notes = A shot at a guard comes back too.

## The west door

exorcism-stored-level-the-west-door-name = The west door
exorcism-stored-level-the-west-door-notes = It is not safe behind you, either.

## There and back

exorcism-stored-level-there-and-back-name = There and back
exorcism-stored-level-there-and-back-notes = A ghost rests, then walks its path backwards. On the way back it fires the other way.

## Your own grave

exorcism-stored-level-your-own-grave-name = Your own grave
exorcism-stored-level-your-own-grave-notes = The crown is not the only thing to worry about. You have been here before.

## Two lanterns

exorcism-stored-level-two-lanterns-name = Two lanterns
exorcism-stored-level-two-lanterns-card-1 = A year later the abbey is haunted again. This time you bring a friend, so that there is somebody else to blame.
exorcism-stored-level-two-lanterns-card-2 = You walk home at sunrise, arguing about who shot whom. Far behind you, two ghosts are having the same argument, backwards.

## After you

exorcism-stored-level-after-you-name = After you
exorcism-stored-level-after-you-notes = Only one of you acts in a step. Whoever makes the kill becomes the next ghost.

## Cover me

exorcism-stored-level-cover-me-name = Cover me
exorcism-stored-level-cover-me-notes = One of you has the short way, and one has the clear view.
exorcism-stored-level-cover-me-pin-1 = Together

## Friendly fire

exorcism-stored-level-friendly-fire-name = Friendly fire
exorcism-stored-level-friendly-fire-notes = You cannot hurt each other. Your ghosts can.

## No, after you

exorcism-stored-level-no-after-you-name = No, after you
exorcism-stored-level-no-after-you-notes = Which of you would make the easier ghost?

## Ringing the changes

exorcism-stored-level-ringing-the-changes-name = Ringing the changes
exorcism-stored-level-ringing-the-changes-notes = Four rounds. Whose turn is it?

## Watch my back

exorcism-stored-level-watch-my-back-name = Watch my back
exorcism-stored-level-watch-my-back-notes = A beam passes through a friend.
