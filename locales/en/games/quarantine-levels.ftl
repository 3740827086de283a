### The words in the built-in levels of Quarantine Mission. Each must read exactly as it does in `levels/`.

## Quarantine Mission

quarantine-stored-level-quarantine-mission-name = Quarantine Mission

## The first floor

quarantine-stored-level-first-floor-name = The first floor
quarantine-stored-level-first-floor-notes = Easy. Three classrooms and one source.
quarantine-stored-level-first-floor-briefing-1 = Thank heavens you came. They switched on some artwork upstairs, and its light has turned half the faculty into things that bite. Then the power went. And my dog Chispa ran inside.
quarantine-stored-level-first-floor-briefing-2 = Take this torch: you can only hit what you can see. Walk into a door to open it, but be ready, for I cannot say who is in there with the teachers. Shut it behind you, and it holds them for a while.
quarantine-stored-level-first-floor-briefing-3 = Bring out whoever you can, and put out any lamp that burns violet. There is an extinguisher down the corridor. I will wait right here.
quarantine-stored-level-first-floor-debriefing-1 = I will take these people out to the street. No sign of Chispa? She must have gone up to the second floor.
quarantine-stored-level-first-floor-clue-1 = The lights are not on our network. Something else is driving them.
quarantine-stored-level-first-floor-clue-2 = Whoever looks at it for long starts to bite.
quarantine-stored-level-first-floor-clue-3 = There was barking on my tape before the hum began.
quarantine-stored-level-first-floor-clue-4 = Foam freezes them, and then a blow hurts them twice as much.
quarantine-stored-level-first-floor-clue-5 = Every screen in the lab turned violet at nine sharp.
quarantine-stored-level-first-floor-clue-6 = It was only meant to be an installation for the end-of-year show.
quarantine-stored-level-first-floor-clue-7 = I recorded the hum. It gets louder with every floor.
quarantine-stored-level-first-floor-clue-8 = The lamps hum just too high for us. Only a dog would hear it.
quarantine-stored-level-first-floor-sign-1 = Computing lab
quarantine-stored-level-first-floor-sign-2 = Common room
quarantine-stored-level-first-floor-sign-3 = Sound studio

## The second floor

quarantine-stored-level-second-floor-name = The second floor
quarantine-stored-level-second-floor-notes = Medium. Four classrooms, two sources, and some of them run.
quarantine-stored-level-second-floor-briefing-1 = The second floor, where the studios are. Mind yourselves: I have heard some of them running, and a shot brings them from a long way off.
quarantine-stored-level-second-floor-briefing-2 = Save your rounds. Pick up a chair, a keyboard, anything, and swing it. The faculty will not miss it.
quarantine-stored-level-second-floor-debriefing-1 = More of them safe. I heard Chispa howl just now, from the third floor or higher. She never howls.
quarantine-stored-level-second-floor-clue-1 = Somebody stayed with it all night, to see that it was a success.
quarantine-stored-level-second-floor-clue-2 = The master lamp was carried up to the roof. Nobody saw who took it.
quarantine-stored-level-second-floor-clue-3 = They walked straight past the dog. But one gunshot, and they all came running.
quarantine-stored-level-second-floor-clue-4 = The first test failed. Then the janitor's dog wandered in, and it worked.
quarantine-stored-level-second-floor-clue-5 = The quick ones used to be the football team.
quarantine-stored-level-second-floor-clue-6 = We built the lamps, but we never built the thing that feeds them.
quarantine-stored-level-second-floor-sign-1 = Multimedia arts
quarantine-stored-level-second-floor-sign-2 = Reading room
quarantine-stored-level-second-floor-sign-3 = Semiology
quarantine-stored-level-second-floor-sign-4 = Workshop
quarantine-stored-level-second-floor-clue-7 = They are not hunting at random. They are guarding something above us.
quarantine-stored-level-second-floor-clue-8 = The flicker is a sign, and it repeats. It reads like a command: come.
quarantine-stored-level-second-floor-clue-9 = There are paw prints on the stairs, and they glow.
quarantine-stored-level-second-floor-clue-10 = Something went upstairs under the stage curtain, and it was growing.

## The third floor

quarantine-stored-level-third-floor-name = The third floor
quarantine-stored-level-third-floor-notes = Hard. Five classrooms, three sources, and the big ones.
quarantine-stored-level-third-floor-briefing-1 = The third floor is the last with people on it, and the worst. Some of those things are the size of a wardrobe, and you have not the rounds for them all.
quarantine-stored-level-third-floor-briefing-2 = There is an extinguisher in the visual-project room. Freeze them with foam when they crowd you, and then hit them with whatever you have. Do not let them get hold of you, and shut every door behind you.
quarantine-stored-level-third-floor-debriefing-1 = That is everyone who can still walk. Only the roof is left. Bring her back to me.
quarantine-stored-level-third-floor-clue-1 = The old accounts all mention a stray that never fell ill.
quarantine-stored-level-third-floor-clue-2 = A door holds even the big ones for a good while. Shut it behind you.
quarantine-stored-level-third-floor-clue-3 = The big ones were the sculpture class.
quarantine-stored-level-third-floor-clue-4 = It said that the show would open on time, whatever it cost.
quarantine-stored-level-third-floor-clue-5 = In 1871 the fever came to La Boca with a violet light over the river. I took it for a legend.
quarantine-stored-level-third-floor-clue-6 = Whatever is on the roof still talks to itself. I almost knew the voice.
quarantine-stored-level-third-floor-sign-1 = History
quarantine-stored-level-third-floor-sign-2 = Library
quarantine-stored-level-third-floor-sign-3 = Sculpture
quarantine-stored-level-third-floor-sign-4 = Visual project
quarantine-stored-level-third-floor-sign-5 = Lecture hall
quarantine-stored-level-third-floor-clue-7 = Please tell the janitor that we are sorry about his dog.
quarantine-stored-level-third-floor-clue-8 = The dog is up there. Her eyes were shining.
quarantine-stored-level-third-floor-clue-9 = It charges in a straight line. Step aside.
quarantine-stored-level-third-floor-clue-10 = The great lamp cannot be put out while its keeper lives.
quarantine-stored-level-third-floor-clue-11 = In every photograph of the test, the glow is brightest at knee height.
quarantine-stored-level-third-floor-clue-12 = The lamps only copy a light. The original is something else.
quarantine-stored-level-third-floor-clue-13 = Keep moving when it raises its arms.
quarantine-stored-level-third-floor-clue-14 = The door to the roof is warm.

## The roof

quarantine-stored-level-the-roof-name = The roof
quarantine-stored-level-the-roof-notes = No corridor, no classrooms. The greatest source, and its keeper.
quarantine-stored-level-the-roof-briefing-1 = Holy mother. What is that under the stage curtain? It is as tall as the water tank, and it will not leave that lamp.
quarantine-stored-level-the-roof-briefing-2 = Stay out of its reach, and step aside when it lowers its head. Then put that thing out, and fetch my Chispa.
quarantine-stored-level-the-roof-debriefing-1 = I know that tie. That was Dean Ocampo under there! He sat up with the lamp all night, so that the show would open on time. He is breathing, at least.
quarantine-stored-level-the-roof-debriefing-2 = Chispa! Come here, girl. Not a scratch on her, would you believe it?
quarantine-stored-level-the-roof-debriefing-3 = The faculty is dark, and La Boca can sleep. Funny, though: I could swear that her collar was looser this morning.
quarantine-stored-level-the-roof-debriefing-4 = What became of her is told in Canine Contagion.
quarantine-stored-level-the-roof-clue-1 = She licks your hand. Her eyes are violet, and she seems very well.

## Names that the floors once had, which old records hold

quarantine-stored-level-former-name-1 = Ground floor
quarantine-stored-level-former-name-2 = First floor
quarantine-stored-level-former-name-3 = Second floor
